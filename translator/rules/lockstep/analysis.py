"""What the checks share for one file."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from translator.core.findings import Code
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.meetings import Meetings
from translator.rules.lockstep.program import Program
from translator.rules.lockstep.variation import Variation
from translator.rules.unit import Unit

if TYPE_CHECKING:
    from tree_sitter import Node


class Scheduling(NamedTuple):
    """How a target runs the threads of a block."""

    diverges: Callable[[Variation], bool]  # whether threads that run together can differ so
    who_shares: Callable[[Variation], str]  # starts a message's explanation


class Analysis:
    def __init__(self, unit: Unit, scheduling: Scheduling) -> None:
        self._unit = unit
        self.program = Program(unit)
        self.diverges, self.who_shares = scheduling

    @cached_property
    def variation(self) -> Callable[[Function, Node | None], Variation]:
        from translator.rules.lockstep.tracing import Variations  # most files never get this far

        return Variations().of

    @cached_property
    def meetings(self) -> Meetings:
        return Meetings(self.program)

    def has_barrier_between(self, function: Function, first: Node, second: Node) -> bool:
        barriers = self.meetings.barriers(function)
        index = bisect_left(barriers, first.end_byte, key=lambda each: each.start_byte)
        return index < len(barriers) and barriers[index].start_byte < second.start_byte

    def line_of(self, node: Node) -> int:
        return self._unit.scan.source.line_of(node.start_byte)

    def report(self, code: Code, node: Node, message: str) -> None:
        self._unit.report(code, node.start_byte, message)
