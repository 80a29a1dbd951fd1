"""Expands macros, and keeps the way back from the result to the text that can be edited."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import skip_space
from translator.model.preprocessing import (
    END,
    START,
    TEXT,
    Origin,
    Token,
    TooLargeError,
    Use,
    is_solid,
    places_of,
    tokens_of,
)

if TYPE_CHECKING:
    from translator.model.files import File


class Written(NamedTuple):
    """Where some code stands in a file. Inside a macro's body, an edit changes every use."""

    file: File
    span: Span
    macro: str = ""


class Expansion:
    """Built from the left with `add`, and then read."""

    def __init__(self, file: File) -> None:
        self._file, self._macros, self._own = file, file.macros, Origin(file)
        self._parts: list[str] = []
        self.length = 0
        self.is_whole = True  # False if a macro was too large to expand
        # Where each run of the text starts, and where it came from.
        self._starts: list[int] = []
        self._runs: list[tuple[Origin, int, int]] = []  # with its offset and length
        self._edges: dict[tuple[int, int], list[tuple[Origin, int]]] = {}

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def add_filler(self, text: str) -> None:
        self._parts.append(text)
        self.length += len(text)

    def add(self, code: str, base: int, *, balanced: bool = False) -> None:
        """`code` stands at `base` in the file. `balanced` drops a use that opens a namespace."""
        macros, position = self._macros, 0
        for start, name in places_of(code, macros.names):
            if start >= position and (definition := macros.to_expand(name, base + start)):
                end = start + len(name)
                if definition.macro.parameters is not None:
                    end = self._call_end(code, base, end) or end
                tokens, end = self._expand_use(code, base, start, end)
                text = "".join(e[0] for e in tokens if e[3] < START) if balanced else ""
                self._emit([(code[position:start], self._own, base + position, TEXT)])
                self._emit(tokens if text.count("{") == text.count("}") else [])
                position = end
        self._emit([(code[position:], self._own, base + position, TEXT)])

    def _expand_use(self, code: str, base: int, start: int, end: int) -> tuple[list[Token], int]:
        names = self._macros.names
        while True:
            written = tokens_of(code[start:end], base + start, self._own, names)
            try:
                tokens = Use(self._macros, base + start).rescan(written)
            except TooLargeError:
                self.is_whole = False
                return written, end
            # A name at the end may take its arguments from the text that follows.
            last = next(filter(is_solid, reversed(tokens)), None)
            further = last and last[0] in names and self._call_end(code, base, end)
            if not further:
                return tokens, end
            end = further

    def _call_end(self, code: str, base: int, offset: int) -> int | None:
        """Just past the parentheses that follow, if any do."""
        opening = skip_space(code, offset)
        close = code.startswith("(", opening) and self._file.scan.brackets.partner(base + opening)
        return close - base + 1 if close and close - base < len(code) else None

    def _emit(self, tokens: list[Token]) -> None:
        parts, starts, runs, edges = self._parts, self._starts, self._runs, self._edges
        waiting: list[tuple[Origin, int]] = []  # the replacements that begin at the next token
        solid_end = length = self.length
        for text, origin, offset, kind in tokens:
            if kind == START:
                waiting.append((origin, offset))
            elif kind == END:
                if waiting:
                    waiting.pop()
                else:
                    edges.setdefault((solid_end, END), []).append((origin, offset))
            elif text:
                last, start, size = runs[-1] if runs else (None, 0, 0)
                if last is origin and start + size == offset >= 0 and starts[-1] + size == length:
                    runs[-1] = origin, start, size + len(text)
                else:
                    parts.append(" ")  # so that two tokens never run into one
                    length += 1
                    starts.append(length)
                    runs.append((origin, offset, len(text)))
                if solid := len(text.rstrip()):
                    if waiting:
                        edges[length + len(text) - len(text.lstrip()), START], waiting = waiting, []
                    solid_end = length + solid
                parts.append(text)
                length += len(text)
        self.length = length

    def _source_of(self, position: int) -> tuple[Origin, int]:
        if not self._runs:
            return self._own, -1
        index = bisect_right(self._starts, position, 1) - 1
        origin, offset, length = self._runs[index]
        inside = position - self._starts[index]
        if not 0 <= inside < length:
            inside = 0 if inside < 0 else length - 1
        return origin, offset + inside if offset >= 0 else -1

    def site(self, position: int) -> int:
        """The place in the file that gives rise to this one: itself, or the use of a macro."""
        origin, offset = self._source_of(position)
        return origin.site if origin.macro else offset

    def starts(self, position: int) -> list[tuple[Origin, int]]:
        """Where what begins here is written, from the outermost text to the innermost."""
        return [*self._edges.get((position, START), ()), self._source_of(position)]

    def written(self, start: int, end: int) -> Iterator[Written]:
        """Each text that stands for exactly this range, from the outermost to the innermost."""
        origin, offset = self._source_of(max(end - 1, start))
        last = (origin, offset + (end > start) if offset >= 0 else -1)
        ends = [last, *self._edges.get((end, END), ())][::-1]
        for origin, first in self.starts(start):
            for other, after in ends:
                if origin is other and 0 <= first <= after:
                    yield Written(origin.file, Span(first, after), origin.macro)
                    break

    def positions(self, file: File, offset: int) -> list[int]:
        """Where the character at a file's offset has gone, or what has replaced its token."""
        found = [
            position + offset - start
            for (start, end), positions in self._copies.get(file, {}).items()
            if start <= offset < end
            for position in positions
        ]
        return sorted(found or self._replacements.get((file, offset)) or ())

    @cached_property
    def _copies(self) -> dict[File, dict[tuple[int, int], list[int]]]:
        """Where each stretch of a file stands. One of a macro's body may do so many times."""
        copies: dict[File, dict[tuple[int, int], list[int]]] = defaultdict(dict)
        for position, (origin, start, length) in zip(self._starts, self._runs, strict=True):
            if start >= 0:
                copies[origin.file].setdefault((start, start + length), []).append(position)
        return copies

    @cached_property
    def _replacements(self) -> dict[tuple[File, int], set[int]]:
        found = defaultdict(set)
        for (position, kind), edges in self._edges.items():
            for origin, offset in edges if kind == START else ():
                found[origin.file, offset].add(position)
        return found
