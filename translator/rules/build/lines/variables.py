"""What the variables of a Makefile or a shell script may hold, in whichever branch."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from translator.core.graphs import closure
from translator.rules.build.lines.model import Assignment
from translator.rules.build.words import Word
from translator.rules.common.building.flags import unquoted

REFERENCE = re.compile(r"\$[({]([\w.-]+)(?:\[[@*]\])?(?::?[-=]([^(){}=]*))?[)}]|\$([A-Za-z_]\w*)")

_SUBSTITUTION = re.compile(r"\$[({][\w.-]+:[^=]*=([^)}]*)[)}]")
# Of these functions, the argument that decides how the resulting words end.
_RESULT = {"patsubst": 1, "addsuffix": 0, "filter": 0, "filter-out": 1}
_FIRST_INPUT = r"(?!\$[({][a-z-]+\s).*\$[({]?<.*"
_ALL_INPUTS = r"(?!\$[({][a-z-]+\s).*\$[({]?[+?^].*"

# A pattern for a whole word, or a function of one. The answers are kept, so use the same again.
Test = str | Callable[[str], object]


class _Parts(NamedTuple):
    """Some words, before their variables are expanded."""

    texts: list[str]
    variables: set[str]


_NOTHING = _Parts([], set())


class Variables:
    """A question is answered once for all variables, so many commands may share a long one."""

    def __init__(self, assignments: Iterable[Assignment]) -> None:
        self.values: dict[str, list[Assignment]] = defaultdict(list)
        for each in assignments:
            self.values[each.name].append(each)
        self._holders: dict[Test, dict[str, list[str]]] = {}

    def words_of(self, name: str) -> list[Word]:
        return [word for each in self.values.get(name, ()) for word in each.words]

    def reach(self, words: Iterable[Word], inputs: Sequence[Word] = ()) -> "Reach":
        """`inputs` are the prerequisites of the rule that the words are a command of."""
        words = list(words)
        reach = Reach(self, _parts_of(words))
        used = inputs if inputs and reach.has(_ALL_INPUTS) else ()
        used = used or (inputs[:1] if inputs and reach.has(_FIRST_INPUT) else ())
        return Reach(self, _parts_of([*words, *used])) if used else reach

    def reach_of(self, name: str) -> "Reach":
        return Reach(self, _Parts([], {name}))

    def used_by(self, reaches: Iterable["Reach"]) -> set[str]:
        """The variables that any of them expands, directly or not."""
        starts = {name for reach in reaches for name in reach.parts.variables}
        return closure(starts, self.uses)

    def users_of(self, names: Iterable[str]) -> set[str]:
        """These variables, and those that expand one of them, directly or not."""
        return closure(names, lambda name: self._users.get(name, ()))

    def uses(self, name: str) -> set[str]:
        return self._parts.get(name, _NOTHING).variables

    def holders(self, test: Test) -> dict[str, list[str]]:
        """The variables that may expand to a word that passes, each with such words of its own."""
        if test not in self._holders:
            passes = _as_function(test)
            own = {name: list(filter(passes, parts.texts)) for name, parts in self._parts.items()}
            names = self.users_of(name for name in own if own[name])
            self._holders[test] = {name: own[name] for name in names}
        return self._holders[test]

    def in_order_of_need(self) -> Iterator[str]:
        """Each variable after those that it uses, where they do not form a loop."""
        seen = set()
        pending = [(name, False) for name in reversed(self.values)]
        while pending:
            name, is_ready = pending.pop()
            if is_ready:
                yield name
            elif name not in seen:
                seen.add(name)
                pending += [(name, True), *((each, False) for each in sorted(self.uses(name)))]

    @cached_property
    def _parts(self) -> dict[str, _Parts]:
        return {name: _parts_of(self.words_of(name)) for name in self.values}

    @cached_property
    def _users(self) -> dict[str, list[str]]:
        users = defaultdict(list)
        for user, parts in self._parts.items():
            for name in parts.variables:
                users[name].append(user)
        return users


class Reach(NamedTuple):
    """All that some words may expand to."""

    known: Variables
    parts: _Parts

    def has(self, test: Test) -> bool:
        holders = self.known.holders(test)
        is_held = any(name in holders for name in self.parts.variables)
        return is_held or any(map(_as_function(test), self.parts.texts))

    def matching(self, test: Test) -> list[str]:
        holders = self.known.holders(test)
        starts = filter(holders.__contains__, self.parts.variables)
        names = closure(starts, lambda name: filter(holders.__contains__, self.known.uses(name)))
        held = (text for name in sorted(names) for text in holders[name])
        return [*filter(_as_function(test), self.parts.texts), *held]


def called(word: Word) -> list[str]:
    """The variables that Make's `$(call ...)` expands."""
    return [name.text for call in word.calls if call.name == "call" for name in call.arguments[0]]


def referenced(text: str) -> list[str]:
    return [match[1] or match[3] for match in REFERENCE.finditer(text)]


def _as_function(test: Test) -> Callable[[str], object]:
    return re.compile(test).fullmatch if isinstance(test, str) else test


def _parts_of(words: Iterable[Word]) -> _Parts:
    parts = _Parts([], set())
    pending = list(words)
    while pending:
        word = pending.pop()
        text = unquoted(word.text)
        if substitution := _SUBSTITUTION.fullmatch(text):
            parts.texts.append(substitution[1])
            continue
        parts.texts.append(text)
        for call in word.calls:
            chosen = _RESULT.get(call.name)
            arguments = call.arguments if chosen is None else call.arguments[chosen:][:1]
            pending += (each for argument in arguments for each in argument)
        parts.variables.update(called(word) if word.calls else referenced(text))
    return parts
