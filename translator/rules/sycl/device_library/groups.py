"""Reports cooperative groups that need more than a work-group's barrier or a whole sub-group."""

import re

from translator.frontend.syntax import callee_of
from translator.rules.common.entries import BEHAVIOUR_DIFFERS, UNSUPPORTED_FEATURE
from translator.rules.definitions import constant
from translator.rules.lockstep.groups import group_of, may_be_grid
from translator.rules.sycl.device_library.warps import PARTIAL_ADVICE, PARTIAL_SUB_GROUP
from translator.rules.sycl.divergence import whole_program
from translator.rules.unit import Unit

_DIVERGENT = ("coalesced_threads", "binary_partition", "labeled_partition")
_WAITS = ("sync", "synchronize", "barrier_wait")
# All that can be told in a macro's body.
_GRID_BARRIER = re.compile(
    r"\bthis_grid\s*\(\s*\)\s*\.\s*sync\b|\bsync\s*\(\s*(?:\w*::)*this_grid\b"
)
_TILE_SIZE = re.compile(r"tiled_partition\s*<([^<>,]+)[,>]")


def apply(unit: Unit) -> None:
    if not unit.scan.words.isdisjoint(_WAITS):
        _report_grid_barriers(unit)
    if not any(each.startswith("cooperative_groups") for each in unit.view.external_includes):
        return
    for offset, name in unit.scan.find(_DIVERGENT):
        message = f"`{name}` makes a group of some of a warp's lanes. {PARTIAL_ADVICE}"
        unit.report(PARTIAL_SUB_GROUP, offset, message)
    _report_wide_tiles(unit)


def _report_grid_barriers(unit: Unit) -> None:
    """The grid may reach `sync` as a parameter, as a member, or as a template's type."""
    program = whole_program(unit)
    if not any(program.files_with(word, far=True) for word in ("grid_group", "this_grid")):
        return
    offsets = {each.start() for each in _GRID_BARRIER.finditer(unit.scan.code)}
    names = program.names_reaching(_WAITS)
    for function in program.functions_using(names):
        for use in function.calls:
            is_macro = callee_of(use) in names and program.macros.definition(callee_of(use))
            for call in program.macros.calls_in(use) if is_macro else [use]:
                group = group_of(call) if callee_of(call) in _WAITS else None
                if group and may_be_grid(function, group):
                    offsets.add(use.start_byte)
    for offset in {unit.source.line_of(each): each for each in offsets}.values():
        unit.report(
            UNSUPPORTED_FEATURE,
            offset,
            "SYCL has no barrier across the grid, so the kernel would stop here. Split it in two, "
            "and keep what crosses this line in global memory.",
        )


def _report_wide_tiles(unit: Unit) -> None:
    for offset in unit.scan.offsets("tiled_partition"):
        size = _TILE_SIZE.match(unit.scan.code, offset)
        if size and (constant(unit, size[1], offset) or 0) > 32:
            unit.report(
                BEHAVIOUR_DIFFERS,
                offset,
                "A tile of more than 32 threads waits for its whole work-group. Make sure that "
                "every tile of the block makes the same calls.",
            )
