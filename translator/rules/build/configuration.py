"""The macros and the units that the builds around one source have by default."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from translator.frontend.conditions import UNDEFINED, Undefined, parse_integer
from translator.frontend.patterns import regex
from translator.frontend.source import NotTextError
from translator.rules.build.defaults import Defaults, Line
from translator.rules.context import Context
from translator.rules.script import kind_of

_REMOVES = re.compile(r"REMOVE|EXCLUDE|filter-out")


class Setting(NamedTuple):
    value: int | Undefined | None  # None if it is not known
    origin: str = ""  # the file that decides it, if any does


class Configuration:
    def __init__(self, context: Context, folder: str) -> None:
        self._context, self._folder = context, folder
        given = {name: value or "" for name, value in context.options.macros}
        self._cmake, self._make = Defaults(given), Defaults(given)

    def macro(self, name: str) -> Setting | None:
        """None if no build file speaks of it."""
        flag = regex(rf"(?:[-/]D\s?|definitions .*?\b){re.escape(name)}\b(?:=(\S*))?")
        lines = ((path, line) for path, line in self._lines if name in line.text)
        found = [(path, line, m) for path, line in lines if (m := flag.search(line.text))]
        may_run = [(path, line, match) for path, line, match in found if line.runs is not False]
        if may_run:
            values = {parse_integer(match[1] or "1") for _, _, match in may_run}
            is_sure = len(values) == 1 and any(line.runs for _, line, _ in may_run)
            return Setting(values.pop() if is_sure else None, may_run[0][0])
        if found:
            return Setting(UNDEFINED, found[0][0])
        word = regex(rf"(?:\b|[-/]D){re.escape(name)}\b")
        path = next(
            (path for path, text in self._texts.items() if name in text and word.search(text)), None
        )
        if path and name in self._cmake.options and self._cmake.is_on(name) is False:
            return Setting(UNDEFINED, path)  # a configured header would have it, by #cmakedefine
        return Setting(None, path) if path else None

    @property
    def paths(self) -> list[str]:
        return list(self._texts)

    @property
    def exists(self) -> bool:
        return bool(self._texts)

    def file_that_leaves_out(self, unit: str) -> str | None:
        """The build file that names a unit only in lines which do not run."""
        name = posixpath.basename(unit)
        whole = regex(rf"(?<![\w.-]){re.escape(name)}\b")
        found = [(p, e) for p, e in self._lines if name in e.text and whole.search(e.text)]
        if not found or any(e.runs is not False or _REMOVES.search(e.text) for _, e in found):
            return None
        # If no CUDA is built by default, then the switch is the one for all of it.
        running = (line.text for _, line in self._lines if line.runs is not False)
        return found[0][0] if any(re.search(r"\.cu\b", each) for each in running) else None

    @cached_property
    def _lines(self) -> list[tuple[str, Line]]:
        readers = {"build.cmake": self._cmake.read_cmake, "build.make": self._make.read_makefile}
        return [
            (path, line)
            for path, text in self._texts.items()
            if (read := readers.get(kind_of(path) or ""))
            for line in read(text)
        ]

    @cached_property
    def _texts(self) -> dict[str, str]:
        return dict(self._read_build_files())

    def _read_build_files(self) -> Iterator[tuple[str, str]]:
        """Those of the folder and above it, outermost first, each followed by its modules."""
        homes = _build_files(self._context)
        above = (
            p for p, home in homes.items() if not home or f"{self._folder}/".startswith(f"{home}/")
        )
        for path in sorted(
            above, key=lambda each: (len(homes[each]), each.endswith(".cmake"), each)
        ):
            try:
                yield path, self._context.files.source(path).text
            except (OSError, NotTextError):
                continue  # translating that file reports it


def configuration_for(context: Context, source: str) -> Configuration:
    key = Configuration, posixpath.dirname(source)
    found: Configuration = context.remembered.setdefault(key, Configuration(context, key[1]))
    context.files.consulted.update(found.paths)  # it may have read them for another source
    return found


def _build_files(context: Context) -> dict[str, str]:
    """Each with its home. Of Python files, only those that build count."""
    if _build_files not in context.remembered:
        scripts = filter(kind_of, context.index.paths)
        paths = (each for each in scripts if not each.endswith(".py") or each.endswith("setup.py"))
        context.remembered[_build_files] = {each: _home_of(each) for each in paths}
    found: dict[str, str] = context.remembered[_build_files]
    return found


def _home_of(path: str) -> str:
    """The folder whose sources a build file may speak of."""
    folder = posixpath.dirname(path)
    if path.endswith((".cmake", ".mk")):
        return re.sub(r"(?i)(?:^|/)(?:cmake|make|mk)(?:/.*)?$", "", folder)
    return folder
