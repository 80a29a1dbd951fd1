"""Has libclang parse one unit, as C++ with our stand-ins in place of CUDA's headers."""

import ctypes
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from clang import cindex

from translator.frontend.lexer import words_in
from translator.frontend.scan import Scan
from translator.model.libclang import stand_ins
from translator.model.libclang.database import Command
from translator.tables.vocabulary import Vocabulary

_PRELUDE = stand_ins.FOLDER / "xlate_names.h"
_NOT_FOUND = re.compile(r"'(.+)' file not found")
# The compiler's own headers that matter to no question, beside those in include/builtin.
_BUILTIN_HEADER = re.compile(r"\w*intrin\.h|omp\.h|std(?:bool|align)\.h|arm_neon\.h|cpuid\.h")
_MOST_ATTEMPTS = 12
_MEANING_ONLY = ("Semantic Issue", "Lambda Issue", "Inline Assembly Issue")


class UnparsedError(Exception):
    """The message says why."""


class Place(NamedTuple):
    path: str  # of a project's file; otherwise one of the two below
    offset: int


STAND_IN = "<stand-in>"
OUTSIDE = "<outside>"


class Request(NamedTuple):
    root: Path
    path: str
    command: Command
    scans: Mapping[str, Scan]  # the unit, and the project's files that it includes
    external_includes: frozenset[str]
    names: set[str]  # CUDA's, to be declared
    macros: Mapping[str, int]  # the compiler's own


class Parser:
    def __init__(self, request: Request, vocabulary: Vocabulary) -> None:
        self.request = request
        self._vocabulary = vocabulary
        self._paths = {_key(request.root / path): path for path in request.scans}
        self._places: dict[str, str] = {}
        self._emptied = set(filter(self._may_be_empty, request.external_includes))

    def parse(self) -> Any:
        """Stand-ins leave errors of meaning everywhere, so only those of syntax count."""
        for _ in range(_MOST_ATTEMPTS):
            unit = self._parse("", cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD)
            matches = (_NOT_FOUND.fullmatch(each.spelling) for each in unit.diagnostics)
            missing = {match[1] for match in matches if match and self._may_be_empty(match[1])}
            if missing <= self._emptied:
                break
            self._emptied |= missing
        for error in filter(self._is_failure, unit.diagnostics):
            file = error.location.file
            where = f"{Path(file.name).name}:{error.location.line}: " if file else ""
            raise UnparsedError(f"{where}{error.spelling}")
        return unit

    def expansions(self, texts: Sequence[str]) -> dict[str, str]:
        """What the preprocessor makes of each text, at the end of the unit."""
        probes = (f"auto xlate_probe_{n} = XLATE_EXPANDED({t});" for n, t in enumerate(texts))
        unit = self._parse("\n\n" + "\n".join(probes), 0)
        return {
            texts[int(probe.spelling.rpartition("_")[2])]: node.spelling.strip('"')
            for probe in unit.cursor.get_children()
            if probe.spelling.startswith("xlate_probe_")
            for node in probe.walk_preorder()
            if node.kind == cindex.CursorKind.STRING_LITERAL
        }

    def place(self, location: Any) -> Place:
        """Where a macro's argument is written, or else where the macro is used."""
        file, offset = cindex.c_object_p(), ctypes.c_uint()
        get_location = cindex.conf.lib.clang_getFileLocation
        get_location(location, ctypes.byref(file), None, None, ctypes.byref(offset))
        name = cindex.File(file).name if file else ""
        if name not in self._places:
            is_ours = _key(name).startswith(_key(stand_ins.FOLDER))
            self._places[name] = self._paths.get(_key(name), STAND_IN if is_ours else OUTSIDE)
        return Place(self._places[name], offset.value)

    def _may_be_empty(self, header: str) -> bool:
        return self._vocabulary.has_header(header) or bool(_BUILTIN_HEADER.fullmatch(header))

    def _parse(self, ending: str, options: int) -> Any:
        request = self.request
        prelude = "".join(f"#define {name} {value}\n" for name, value in request.macros.items())
        prelude += stand_ins.declarations(request.names, list(request.scans.values()))
        forced = (each for each in request.command.forced_includes if not self._may_be_empty(each))
        prelude += "".join(f'#include "{each}"\n' for each in forced)
        files = {_PRELUDE: prelude.encode()}
        files |= {stand_ins.FOLDER / header: b"\n" for header in self._emptied}
        for path, scan in request.scans.items():
            text = stand_ins.without_launches(scan) + ending * (path == request.path)
            files[request.root / path] = text.encode("latin-1")
        unsaved = [(str(path), content) for path, content in files.items()]
        try:
            return cindex.Index.create().parse(
                str(request.root / request.path), list(self._arguments()), unsaved, options
            )
        except (cindex.TranslationUnitLoadError, cindex.LibclangError) as error:
            raise UnparsedError(str(error)) from error

    def _arguments(self) -> Iterator[str]:
        command = self.request.command
        yield from ("-x", "c++", f"-std={command.standard}", "-Wno-everything", "-ferror-limit=0")
        yield from ("-fno-spell-checking", f"-include{_PRELUDE}")
        yield from command.macros
        for option, folder in command.folders:
            if not _is_toolkit(folder):
                yield f"{option}{folder}"
        yield from (f"-isystem{stand_ins.FOLDER}", f"-idirafter{stand_ins.FOLDER / 'builtin'}")

    def _is_failure(self, error: Any) -> bool:
        if error.severity != cindex.Diagnostic.Error:
            return bool(error.severity == cindex.Diagnostic.Fatal)
        path, offset = self.place(error.location)
        if path not in self.request.scans or error.category_name in _MEANING_ONLY:
            return False
        # The templates of CUDA's libraries are not declared, so their uses cannot be parsed.
        line = self.request.scans[path].source.line_text(offset)
        words = words_in(line.encode("ascii", "replace").decode())
        vocabulary = self._vocabulary
        return words.isdisjoint(vocabulary.roots) and not re.search(r"\w\s*(?:<|::)", line)


def _key(path: Path | str) -> str:
    return os.path.normcase(os.path.realpath(path))


def _is_toolkit(folder: Path) -> bool:
    marks = ("driver_types.h", "cub/cub.cuh", "thrust/version.h")
    return any(os.path.isfile(folder / mark) for mark in marks)  # noqa: PTH113
