"""What the checks share for one file."""

from __future__ import annotations

from bisect import bisect_left
from typing import TYPE_CHECKING

from translator.findings import Code
from translator.rules.hip.gpus import may_have_wide_waves
from translator.rules.hip.lockstep.function import Function
from translator.rules.hip.lockstep.meetings import Meetings
from translator.rules.hip.lockstep.program import Program
from translator.rules.hip.lockstep.variation import Variation, Variations
from translator.rules.unit import Unit

if TYPE_CHECKING:
    from tree_sitter import Node


class Analysis:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self.program = Program(unit)
        self.meetings = Meetings(self.program)
        self.variation = Variations(self.program).of
        self._wide_waves = may_have_wide_waves(unit.options.archs)

    def diverges(self, variation: Variation) -> bool:
        """Whether lanes of one wavefront can differ, on any of the GPUs that are asked for."""
        return variation.splits_wavefronts if self._wide_waves else variation.splits_warps

    def has_barrier_between(self, function: Function, first: Node, second: Node) -> bool:
        barriers = self.meetings.barriers(function)
        index = bisect_left(barriers, first.end_byte, key=lambda each: each.start_byte)
        return index < len(barriers) and barriers[index].start_byte < second.start_byte

    def line_of(self, node: Node) -> int:
        return self._unit.scan.source.line_of(node.start_byte)

    def report(self, code: Code, node: Node, message: str) -> None:
        self._unit.report(code, node.start_byte, message)


def who_shares(variation: Variation) -> str:
    """Starts a message's explanation."""
    if variation.splits_warps:
        return "The lanes of an AMD wavefront run in lockstep"
    return "Two warps share a 64-lane wavefront and run in lockstep"
