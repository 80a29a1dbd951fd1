"""An open document, and its positions in the units that the client counts."""

import os
import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

from translator.core.options import Options
from translator.frontend.source import SOURCE_SUFFIXES, suffix_of
from translator.library.publishing import to_bytes
from translator.library.results import Lines
from translator.rules.script import is_script

# The protocol has these line ends alone. pygls also splits at form feeds, so it is not asked.
_LINE_END = re.compile(r"\r\n?|\n")
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_SUFFIXES = {"cuda": ".cu", "cuda-cpp": ".cu", "cpp": ".cpp", "c": ".c", "hip": ".hip"}


@dataclass(frozen=True)
class Document:
    uri: str
    language: str
    version: int
    text: str
    encoding: str  # what a position's `character` counts

    @property
    def is_file(self) -> bool:
        return self.uri.lower().startswith("file:")

    @cached_property
    def path(self) -> Path:
        """A document that was never saved is given a name in the current folder."""
        if not self.is_file:
            name = self.uri.rpartition("/")[2].partition("?")[0]
            suffix = suffix_of(name) or _SUFFIXES.get(self.language, "")
            return Path.cwd() / f"untitled{suffix}"
        path = Path(to_fs_path(self.uri) or "")
        return Path(os.path.realpath(path.parent), path.name)

    @property
    def is_source(self) -> bool:
        has_suffix = suffix_of(self.path.name.removesuffix(".in")) in SOURCE_SUFFIXES
        return has_suffix or self.language.startswith("cuda")

    def is_checked(self, target: str) -> bool:
        return self.is_source or is_script(self.path.name, Options(target))

    @cached_property
    def data(self) -> bytes:
        return to_bytes(self.text)

    @cached_property
    def lines(self) -> Lines:
        """As xlate's findings count them."""
        return Lines(self.text)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(match.end() for match in _LINE_END.finditer(self.text))]

    def line_at(self, offset: int) -> tuple[int, int]:
        """The start and end of a line, without its line end."""
        start = self._starts[bisect_right(self._starts, offset) - 1]
        end = _LINE_END.search(self.text, start)
        return start, end.start() if end else len(self.text)

    def _units(self, text: str) -> int:
        codec, size = _CODECS[self.encoding]
        return len(text.encode(codec, "surrogatepass")) // size

    def position(self, offset: int) -> types.Position:
        line = bisect_right(self._starts, offset) - 1
        return types.Position(line, self._units(self.text[self._starts[line] : offset]))

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def offset(self, position: types.Position) -> int:
        if position.line >= len(self._starts):
            return len(self.text)
        start, end = self.line_at(self._starts[position.line])
        lengths = range(1, end - start + 1)
        return start + bisect_right(
            lengths, position.character, key=lambda n: self._units(self.text[start : start + n])
        )

    def byte_offset(self, offset: int) -> int:
        """As the engine counts, which leaves out a byte-order mark."""
        return len(to_bytes(self.text[:offset].removeprefix("\ufeff")))

    def changed(self, change: types.TextDocumentContentChangeEvent, version: int) -> "Document":
        text = change.text
        if isinstance(change, types.TextDocumentContentChangePartial):
            start, end = self.offset(change.range.start), self.offset(change.range.end)
            text = self.text[:start] + text + self.text[end:]
        return replace(self, text=text, version=version)
