"""Two ways to work out answers that rest on each other, with no recursion and each kept once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")
_Question = tuple[Callable[..., _Value], tuple[Hashable, ...]]

_MOST_STEPS = 50_000


def bottom_up(
    root: _Key,
    known: dict[_Key, _Value],
    parts_of: Callable[[_Key], Iterable[_Key]],
    summarise: Callable[[_Key], _Value],
) -> _Value:
    """Fills `known`, parts first. In a cycle, `summarise` finds one of them missing."""
    pending, entered = [root], set[_Key]()
    while pending:
        key = pending[-1]
        if key in known:
            pending.pop()
        elif key in entered:
            known[key] = summarise(key)
        else:
            entered.add(key)
            pending += (each for each in parts_of(key) if each not in entered)
    return known[root]


class Solver(Generic[_Value]):
    """Answers start at `least` and grow by `join`, until those in a cycle agree with each other."""

    def __init__(
        self, least: _Value, join: Callable[[list[_Value]], _Value], too_costly: _Value
    ) -> None:
        self._least, self._join, self._too_costly = least, join, too_costly
        self._answers: dict[_Question[_Value], _Value] = {}
        self._askers: dict[_Question[_Value], dict[_Question[_Value], None]] = defaultdict(dict)
        self._entered: set[_Question[_Value]] = set()
        self._pending: list[_Question[_Value]] = []
        self._current: _Question[_Value] | None = None

    def ask(self, work: Callable[..., _Value], *arguments: Hashable) -> _Value:
        """From inside a `work`, the answer may be too small; that work is then done again."""
        question = (work, arguments)
        if self._current:
            self._askers[question][self._current] = None
            if question not in self._entered:
                self._pending.append(question)
        elif question not in self._answers:
            self._solve(question)
        return self._answers.get(question, self._least)

    def _solve(self, root: _Question[_Value]) -> None:
        pending = self._pending = [root]
        steps = 0
        while pending:
            question = self._current = pending[-1]
            self._entered.add(question)
            height, steps = len(pending), steps + 1
            answer = question[0](*question[1]) if steps < _MOST_STEPS else self._too_costly
            if len(pending) > height:
                continue  # what it asked for comes first
            pending.pop()
            if question in self._answers:
                answer = self._join([self._answers[question], answer])
            if self._answers.get(question) != answer:
                self._answers[question] = answer
                pending += (each for each in self._askers[question] if each in self._answers)
        self._current = None
