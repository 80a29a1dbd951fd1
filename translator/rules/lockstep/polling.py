"""Recognises a loop that reads one place again and again, until another thread changes it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.frontend.syntax import (
    ancestors,
    arguments_of,
    callee_of,
    child,
    descendants,
    holds,
    object_of,
    text_of,
)
from translator.rules.lockstep.analysis import Analysis
from translator.rules.lockstep.function import Function, is_atomic_read
from translator.rules.lockstep.nodes import LOOPS, base_of, ends_with, guards_of

if TYPE_CHECKING:
    from tree_sitter import Node

_LOCKING = regex(r"atomic(?:CAS|Exch|Or)\w*|exchange|test_and_set")
_LOADS = frozenset({"__ldcg", "__ldcv"})


class Poll(NamedTuple):
    node: Node
    place: Node
    takes_lock: bool = False


class Loop:
    def __init__(self, analysis: Analysis, function: Function, loop: Node) -> None:
        self._analysis, self._function, self._loop = analysis, function, loop
        self._writes = [write for write in function.writes if self._repeats(write.node)]

    def _repeats(self, node: Node) -> bool:
        """An arm that leaves the loop runs only when the whole wavefront has left it."""
        return holds(self._loop, node) and not any(
            holds(self._loop, guard.statement)
            and ends_with(guard.arm, "break", "return")
            and _innermost_loop(guard.statement) == self._loop
            for guard in guards_of(node)
        )

    def polls(self) -> list[Poll]:
        """What the loop waits for, if nothing but another thread can end it."""
        if child(self._loop, "update"):
            return []
        found = [poll for each in self._deciding() for poll in self._polls_in(each)]
        barriers = self._analysis.meetings.barriers(self._function) if found else []
        if any(holds(self._loop, barrier) for barrier in barriers):
            return []
        return [poll for poll in found if self._is_fixed(poll) and not self._changes(poll)]

    def _deciding(self) -> list[Node]:
        """The exit tests and what the loop computes them from; none if it counts its rounds."""
        function, loop = self._function, self._loop
        exits = [
            each
            for each in function.syntax.nodes("break_statement", "return_statement")
            if holds(loop, each)
            and (each.type == "return_statement" or _innermost_loop(each) == loop)
        ]
        pending = [
            g.condition for each in exits for g in guards_of(each) if holds(loop, g.statement)
        ]
        pending += filter(None, [child(loop, "condition")])
        deciding: list[Node] = []
        while pending:
            if (expression := pending.pop()) in deciding:
                continue
            deciding.append(expression)
            names = (each for each in descendants(expression) if each.type == "identifier")
            for variable in filter(None, map(function.variable, names)):
                if variable.initial and holds(child(loop, "body"), variable.initial):
                    pending.append(variable.initial)
                for change in function.assignments(variable):
                    if not holds(loop, change):
                        continue
                    if text_of(child(change, "operator")) != "=":
                        return []
                    pending += filter(None, [child(change, "right")])
                    pending += [g.condition for g in guards_of(change) if holds(loop, g.statement)]
        return deciding

    def _polls_in(self, expression: Node) -> Iterator[Poll]:
        pending = [expression]
        while pending:
            node = pending.pop()
            if poll := self._as_poll(node):
                yield poll
            else:
                pending += node.named_children

    def _as_poll(self, node: Node) -> Poll | None:
        function = self._function
        if node.type == "call_expression":
            name, first = callee_of(node), next(iter(arguments_of(node)), None)
            place = object_of(node) or first
            if place and (is_atomic_read(node) or name in _LOADS or name == "load"):
                return Poll(node, place)
            return (
                Poll(node, place, takes_lock=True) if place and _LOCKING.fullmatch(name) else None
            )
        base = base_of(node) if node.type != "binary_expression" else None
        if not base or text_of(node).startswith("&") or not function.memory_of(node):
            return None
        variable = function.variable(base)
        names = [text_of(base), text_of(child(node, "field"))]
        spelled = function.program.code[node.start_byte : node.end_byte]
        is_volatile = "volatile" in words_in(
            f"{spelled} {variable.declaration if variable else ''}"
        ) or any(function.program.declares_globally("volatile", name) for name in names if name)
        has_fence = "__threadfence" in text_of(self._loop)
        return Poll(node, node) if is_volatile or (has_fence and function.is_shared(node)) else None

    def _is_fixed(self, poll: Poll) -> bool:
        """A retry with a newer value, or a probe of the next slot, makes progress by itself."""
        changed = {text_of(base_of(w.place)) for w in self._writes if w.node != poll.node}
        for name in (each for each in descendants(poll.node) if each.type == "identifier"):
            variable = self._function.variable(name)
            is_new_each_round = (
                variable and variable.scope and variable.start > self._loop.start_byte
            )
            if is_new_each_round or text_of(name) in changed:
                return False
        return True

    def _changes(self, poll: Poll) -> bool:
        memory = self._function.memory_of(poll.place)
        places = [write.place for write in self._writes if write.node != poll.node]
        for call in self._function.calls:
            if self._repeats(call) and not holds(call, poll.node) and not self._as_poll(call):
                places += filter(None, [*arguments_of(call), object_of(call)])
        return any(self._function.memory_of(place) == memory for place in places)


def _innermost_loop(node: Node) -> Node | None:
    return next((e for e in ancestors(node) if e.type in (*LOOPS, "switch_statement")), None)
