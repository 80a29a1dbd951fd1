"""Warp operations that name no lanes, or a tile's, in code that only some lanes of a warp reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from translator.frontend.patterns import regex
from translator.rules.lockstep.groups import tile_size
from translator.rules.lockstep.meetings import OF_GROUPS
from translator.rules.lockstep.operations import Operation, Operations
from translator.rules.lockstep.variation import WARP
from translator.rules.sycl.device_library.warps import PARTIAL_ADVICE, PARTIAL_SUB_GROUP
from translator.rules.sycl.divergence import Divergence, by_lambda, whole_program
from translator.rules.unit import Unit

if TYPE_CHECKING:
    from tree_sitter import Node

    from translator.rules.lockstep.function import Function

_MASKLESS = frozenset(
    {"__any", "__all", "__ballot", *(f"__shfl{way}" for way in ("", "_up", "_down", "_xor"))}
)
# A mask that is written out as full is the program's word that every lane is there.
_PTX = regex(
    r"\b(?:shfl|vote|match|redux|activemask|bar\.warp)\.(?![^;]*(?:0[xX][fF]{8}[uU]?|-1)\s*;)"
)
_SIGNS = (*_MASKLESS, "asm", "__asm", "__asm__", "tiled_partition", "thread_block_tile")


def apply(unit: Unit) -> None:
    if unit.view.native or unit.scan.words.isdisjoint(("if", "for", "while", "switch")):
        return
    if not any(scan for word in _SIGNS for scan in unit.scans_with(word)):
        return
    kind = Operation(_MASKLESS, _PTX, OF_GROUPS, _is_narrow)
    operations = Operations(whole_program(unit), kind)
    divergence = Divergence(unit, kind, lambda way: way.splits_warps)
    for function in operations.functions():
        for meetings in by_lambda(operations.with_lambdas(function)):
            skips = divergence.skips(function, meetings)
            for start, cause in {each.meeting.start_byte: each.start for each in skips}.items():
                message = (
                    f"Line {unit.source.line_of(cause)} depends on the thread, so only some lanes "
                    f"of a warp may reach this shuffle or vote. {PARTIAL_ADVICE}"
                )
                unit.report(PARTIAL_SUB_GROUP, start, message)


def _is_narrow(function: Function, group: Node) -> bool:
    return (tile_size(function, group) or WARP) < WARP
