"""The ways in which some threads may get past a collective that the others wait at."""

from __future__ import annotations

from functools import cache, cached_property
from typing import NamedTuple

from translator.analysis.calls import Calls, is_anonymous
from translator.analysis.collectives import BLOCK, GRID, Collective, Collectives, assembly_of
from translator.analysis.control import JUMPS, code_of, guards_of, left_by, passes
from translator.analysis.uniformity import Uniformity
from translator.analysis.variation import WARP, Variation, combined
from translator.frontend.patterns import regex
from translator.model.declarations import Declaration, function_around
from translator.model.syntax import Node

_PTX_EXIT = regex(r"\bexit\s*;")


class Skip(NamedTuple):
    cause: Node  # a branch or a loop around the collective, or a jump
    collective: Collective
    is_sure: bool  # the test was traced to the thread's index; if not, it only may depend on it


class Skips:
    def __init__(self, calls: Calls, collectives: Collectives, uniformity: Uniformity) -> None:
        self._calls, self._collectives, self._uniformity = calls, collectives, uniformity
        self.of = cache(self._of)

    def meetings(self, function: Declaration) -> list[Collective]:
        """Those for a whole block, warp or tile. Any other mask says itself who is there."""
        return [
            each
            for each in self._collectives.of(function)
            if each.lanes != GRID and not (each.members and each.takes_mask)
        ]

    def _of(self, function: Declaration) -> list[Skip]:
        meetings = self.meetings(function)
        jumps = code_of(function, *JUMPS, "gnu_asm_expression") if meetings else []
        jumps = [e for e in jumps if e.kind in JUMPS or _PTX_EXIT.search(assembly_of(e))]
        found: list[Skip] = []
        for each in meetings:
            lanes = BLOCK if each.is_barrier else WARP
            ways = [(e.statement, self._uniformity.of_guard(e)) for e in guards_of(each.node)]
            ways += ((jump, self._of_jump(jump)) for jump in jumps if passes(jump, each.node))
            found += (
                Skip(cause, each, way.splits(lanes))
                for cause, way in ways
                if (way.splits(lanes) if each.needs_all else way.may_split(lanes))
            )
        return found

    def _of_jump(self, jump: Node) -> Variation:
        """How it varies whether a thread takes it, among those that are in its loop."""
        goal = None if jump.kind == "goto_statement" else left_by(jump)
        inner = (e for e in guards_of(jump) if not goal or not e.statement.holds(goal))
        return combined(map(self._uniformity.of_guard, inner))

    def sites(self, function: Declaration) -> list[Node]:
        """The calls of a function that has a collective."""
        if is_anonymous(function):
            return self._anonymous_sites.get(function, [])
        return self._calls.known_sites(function)

    @cached_property
    def _anonymous_sites(self) -> dict[Declaration, list[Node]]:
        functions = [each for each in self._collectives.leading if each.is_definition]
        found: dict[Declaration, list[Node]] = {}
        for each in (each for function in functions for each in self._collectives.of(function)):
            if each.callee:
                found.setdefault(each.callee, []).append(each.node)
                functions += [each.callee] * (each.callee not in functions)
        return found

    def is_skipped(self, function: Declaration) -> bool:
        """Whether some threads may get past a call of it, or of a function that leads to it."""
        for callee in (functions := [function]):
            for site in self.sites(callee):
                if caller := function_around(site):
                    if any(each.collective.node == site for each in self.of(caller)):
                        return True
                    is_meeting = any(each.node == site for each in self.meetings(caller))
                    functions += [caller] * (is_meeting and caller not in functions)
        return False
