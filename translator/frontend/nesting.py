"""Finds which of many spans holds an offset, without trying them all."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Generic, TypeVar

from translator.core.spans import Span

Value = TypeVar("Value")


class Nesting(Generic[Value]):
    def __init__(self, items: Iterable[tuple[Span, Value]]) -> None:
        self._items = sorted(items, key=lambda item: item[0].start)
        self._starts = [span.start for span, _ in self._items]
        # For each span, the last one before it that ends later, or -1.
        self._outer: list[int] = []
        for index, (span, _) in enumerate(self._items):
            self._outer.append(self._last_past(span.end, index - 1))

    def innermost(self, offset: int) -> Value | None:
        """The value of the span that starts last, of those that hold the offset."""
        index = self._last_past(offset, bisect_right(self._starts, offset) - 1)
        return self._items[index][1] if index >= 0 else None

    def _last_past(self, offset: int, index: int) -> int:
        while index >= 0 and self._items[index][0].end <= offset:
            index = self._outer[index]
        return index
