"""Finds where a project names its `.cu` files, since those places must follow a new name."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from translator.checking.neighbours import Neighbours
from translator.core.options import Options
from translator.engine import Engine
from translator.frontend.scan import Scan
from translator.frontend.source import SOURCE_SUFFIXES, NotTextError, Source, suffix_of
from translator.rules.script import is_script

_CUDA_FILE = re.compile(r"(?<![\w./+*%-])([\w./+*%-]*)\.cu(?![\w+-])")


class Mention(NamedTuple):
    """Paths are absolute."""

    file: Path
    line: int
    column: int
    named: Path


def mentions(project: Path, start: Path, options: Options) -> Iterator[Mention]:
    """In includes and build files, as far from the folder `start` as a search goes."""
    neighbours, engine = Neighbours(project), Engine(options)
    files = list(neighbours.files_near(start))
    by_name = defaultdict(list)
    for path in files:
        if suffix_of(path.name) == ".cu":
            by_name[path.name].append(path)
    for path in files:
        is_build_file = is_script(path.name, options)
        if not (is_build_file or suffix_of(path.name) in SOURCE_SUFFIXES) or path.is_symlink():
            continue
        with suppress(OSError, NotTextError):
            data = path.read_bytes()
            source = Source(path.name, data)
            if not re.search(r"\.cu\b", source.text, re.IGNORECASE):
                continue
            if is_build_file:
                found = _built(path, source, engine, by_name)
            else:
                found = _included(path, source, neighbours)
            for offset, named in found:
                yield Mention(path, source.line_of(offset), source.column_of(offset), named)


def _included(path: Path, source: Source, neighbours: Neighbours) -> Iterator[tuple[int, Path]]:
    for include in Scan(source).includes:
        is_cuda = suffix_of(include.path) == ".cu"
        if is_cuda and (named := neighbours.resolve(path, include.path, include.angled)):
            yield include.name.start, named


def _built(
    path: Path, source: Source, engine: Engine, by_name: Mapping[str, list[Path]]
) -> Iterator[tuple[int, Path]]:
    """Only the names that the rules would change count: not those in comments, for one."""
    changes = engine.translate_alone(path.name, source.encode(source.text)).changes()
    for match in _CUDA_FILE.finditer(source.text):
        if any(each.start < match.end() and match.end(1) < each.end for each in changes):
            written = match[0].replace("%", "*")
            yield from ((match.start(), each) for each in _meant(written, path.parent, by_name))


def _meant(written: str, folder: Path, by_name: Mapping[str, list[Path]]) -> list[Path]:
    """`written` may be a pattern, or what follows a variable."""
    name = written.rpartition("/")[2]
    if "*" in name or name == ".cu":
        candidates = [path for paths in by_name.values() for path in paths]
    else:
        candidates = by_name.get(name, [])
    beside = Path(os.path.normpath(folder / written))
    if beside in candidates:
        return [beside]
    if written.startswith("../"):
        return [path for path in candidates if path.match(str(beside))]
    ending = written.lstrip("./") if name != ".cu" else "*.cu"
    candidates = [path for path in candidates if fnmatchcase(path.as_posix(), f"*/{ending}")]
    below = [path for path in candidates if path.is_relative_to(folder)]
    return below or (candidates if "/" in ending else [])
