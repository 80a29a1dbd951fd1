"""What the library returns. Each is immutable, and counts the caller's characters."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from translator.core.errors import XlateError

_LINE_END = re.compile(r"\n|\r(?!\r*+\n)")


@dataclass(frozen=True, order=True)
class Position:
    """`line` and `column` count from 1. `offset` counts from 0, and indexes the text."""

    line: int
    column: int
    offset: int


@dataclass(frozen=True)
class Edit:
    """`text` replaces the original from `start` up to `end`."""

    start: Position
    end: Position
    text: str


@dataclass(frozen=True, order=True)
class Finding:
    """Something to know about a place in the original. `xlate explain CODE` says more."""

    path: str
    line: int
    column: int
    code: str
    severity: Literal["error", "warning", "note"]
    message: str


@dataclass(frozen=True)
class Translation:
    """One file's translation. Applying `edits`, which never overlap, to `original` gives `text`."""

    path: str
    output_path: str  # SYCL needs another suffix for `.cu`
    original: str = field(repr=False)
    text: str = field(repr=False)
    data: bytes = field(repr=False)  # `text` in the file's own encoding
    edits: tuple[Edit, ...] = field(repr=False)
    findings: tuple[Finding, ...]
    support_headers: Mapping[str, str] = field(repr=False, hash=False)  # by include path

    def translated_position(self, line: int, column: int = 1) -> Position:
        """Where a place in `original` is in `text`. One within an edit goes to its start."""
        original, translated = self._lines
        offset = _across(original.offset(line, column), *self._spans)
        return translated.position(offset)

    def original_position(self, line: int, column: int = 1) -> Position:
        """Where a place in `text` came from. One within new text goes to its edit's start."""
        original, translated = self._lines
        offset = _across(translated.offset(line, column), *reversed(self._spans))
        return original.position(offset)

    @cached_property
    def _lines(self) -> tuple["Lines", "Lines"]:
        return Lines(self.original), Lines(self.text)

    @cached_property
    def _spans(self) -> tuple[list[range], list[range]]:
        """Each edit's place in the original, and in the translation."""
        old = [range(edit.start.offset, edit.end.offset) for edit in self.edits]
        new, shift = [], 0
        for span, edit in zip(old, self.edits, strict=True):
            new.append(range(span.start + shift, span.start + shift + len(edit.text)))
            shift += len(edit.text) - len(span)
        return old, new


@dataclass(frozen=True)
class TreeTranslation:
    """A folder's sources and build files. All other files stay as they are."""

    files: Mapping[str, Translation] = field(repr=False, hash=False)
    findings: tuple[Finding, ...]  # those of the files, and those about the folder itself
    support_headers: Mapping[str, str] = field(repr=False, hash=False)


class Lines:
    """Converts between offsets and positions. Lines end as they do for the findings."""

    def __init__(self, text: str) -> None:
        ends = _LINE_END.finditer(text)
        self._starts = [int(text.startswith("\ufeff")), *(match.end() for match in ends)]
        self._length = len(text)

    def position(self, offset: int) -> Position:
        line = max(bisect_right(self._starts, offset), 1)
        return Position(line, offset - self._starts[line - 1] + 1, offset)

    def offset(self, line: int, column: int) -> int:
        """A place past the end of its line, or of the text, is taken as that end."""
        if line < 1 or column < 1:
            raise XlateError(f"lines and columns count from 1, so there is no {line}:{column}")
        if line > len(self._starts):
            return self._length
        end = self._starts[line] - 1 if line < len(self._starts) else self._length
        return min(self._starts[line - 1] + column - 1, end)


def _across(offset: int, here: list[range], there: list[range]) -> int:
    index = bisect_right(here, offset, key=lambda span: span.start) - 1
    if index < 0:
        return offset
    if offset in here[index]:
        return there[index].start
    return there[index].stop + offset - here[index].stop
