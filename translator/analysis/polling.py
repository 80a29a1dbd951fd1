"""Loops that read one place again and again, until another thread of the block changes it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from translator.analysis.calls import variable_of
from translator.analysis.control import (
    LOOPS,
    branches_around,
    code_of,
    ends_with,
    jumps_out_of,
    left_by,
    test_of,
)
from translator.analysis.memory import ATOMICS, Region, base_of, is_atomic_read, region_of
from translator.analysis.program import Analysis
from translator.model.calls import operands_of
from translator.model.declarations import Declaration
from translator.model.deduction import type_of
from translator.model.expressions import arguments_of, callee_name, object_of
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import options_of
from translator.model.uses import changes_of

_LOCKING = {name for name, kind in ATOMICS.items() if kind in ("CAS", "Exch", "Or")}
_LOCKING |= {"exchange", "test_and_set"}
_LOADS = frozenset({"__ldcg", "__ldcv", "load"})
_PLACES = ("identifier", "subscript_expression", "field_expression", "pointer_expression")


class Poll(NamedTuple):
    loop: Node
    node: Node
    place: Node
    region: Region | None
    takes_lock: bool = False


def polls_in(analysis: Analysis, function: Declaration) -> Iterator[list[Poll]]:
    """For each loop that nothing but another thread can end, what it waits for."""
    for loop in code_of(function, *LOOPS[:3]):
        tests = [] if loop.child("update") else _deciding(loop)
        found = [poll for each in tests for poll in _polls(analysis, loop, each)]
        if found and not any(map(loop.holds, analysis.collectives.barriers(function))):
            yield [e for e in found if _is_fixed(e) and not _is_changed(analysis, function, e)]


def _changes(variable: Declaration | None, loop: Node) -> list[Node]:
    is_own = variable and "__shared__" not in variable.specifiers
    found = options_of(changes_of(variable)) if variable and is_own else ()
    stores = (e for each in found for e in each if e.kind.startswith(("assign", "update")))
    return list(filter(loop.holds, stores))


def _deciding(loop: Node) -> list[Node]:
    """The exit tests and what the loop computes them from; none if it counts its rounds."""
    body = loop.child("body") or loop

    def tests_around(node: Node) -> list[Node]:
        return [each.test for each in branches_around(node) if loop.holds(each.statement)]

    exits = [each for each in jumps_out_of(body) if each.kind != "continue_statement"]
    found = [*filter(None, [test_of(loop)]), *(e for each in exits for e in tests_around(each))]
    for expression in found:
        for variable in filter(None, map(variable_of, expression.find("identifier"))):
            sources = [variable.initial] if variable.initial and body.holds(variable.node) else []
            for change in _changes(variable, loop):
                if change.operator != "=":
                    return []
                sources += [*operands_of(change)[1:], *tests_around(change)]
            found += (each for each in sources if each not in found)
    return found


def _polls(analysis: Analysis, loop: Node, expression: Node) -> Iterator[Poll]:
    pending = [expression]
    while pending:
        node = pending.pop()
        if poll := _as_poll(analysis, loop, node):
            yield poll
        elif (node.kind, node.operator) != ("pointer_expression", "&"):
            pending += node.children


def _as_poll(analysis: Analysis, loop: Node, node: Node) -> Poll | None:
    if node.kind == "call_expression":
        name, place = callee_name(node), object_of(node) or next(iter(arguments_of(node)), None)
        is_load = is_atomic_read(node) or name in _LOADS
        if place and (is_load or name in _LOCKING):
            return Poll(loop, node, place, region_of(place, is_address=True), not is_load)
    elif node.kind in _PLACES and (region := region_of(node)):
        type_ = type_of(node)
        is_volatile = "volatile" in region.variable.specifiers | node.words
        is_fenced = any(each.startswith("__threadfence") for each in loop.words)
        if (type_.is_volatile if isinstance(type_, Type) else is_volatile) or (
            is_fenced and analysis.memory.is_shared(region)
        ):
            return Poll(loop, node, node, region)
    return None


def _repeats(loop: Node, node: Node) -> bool:
    """An arm that leaves the loop runs only when the whole wavefront has left it."""
    arms = (each.arm for each in branches_around(node) if loop.holds(each.statement))
    leaving = (each for each in arms if ends_with(each, "break", "return"))
    return loop.holds(node) and not any(
        left_by(jump) in (None, loop) for arm in leaving for jump in jumps_out_of(arm)[-1:]
    )


def _is_fixed(poll: Poll) -> bool:
    """A retry with a newer value, or a probe of the next slot, makes progress by itself."""
    variables = filter(None, map(variable_of, poll.node.find("identifier")))
    return not any(
        poll.loop.holds(each.node) or any(_repeats(poll.loop, e) for e in _changes(each, poll.loop))
        for each in variables
    )


def _is_changed(analysis: Analysis, function: Declaration, poll: Poll) -> bool:
    """By the loop itself, or by a function that it is given to."""
    stores = (e for e in analysis.memory.own(function) if e.is_write and e.region == poll.region)
    changes = [each.node for each in stores]
    for call in poll.loop.find("call_expression"):
        bases = (base_of(each)[0] for each in filter(None, [*arguments_of(call), object_of(call)]))
        is_poll = call.holds(poll.node) or _as_poll(analysis, poll.loop, call)
        changes += [call] if not is_poll and base_of(poll.place)[0] in bases else []
    return any(each != poll.node and _repeats(poll.loop, each) for each in changes)
