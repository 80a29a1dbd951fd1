"""Reports cooperative groups that need more than a work-group's barrier or a whole sub-group."""

import re

from translator.rules.definitions import constant
from translator.rules.entries import BEHAVIOUR_DIFFERS, UNSUPPORTED_FEATURE
from translator.rules.sycl.device_library.warps import PARTIAL_ADVICE, PARTIAL_SUB_GROUP
from translator.rules.unit import Unit

_DIVERGENT = ("coalesced_threads", "binary_partition", "labeled_partition")
_GRID_VARIABLE = re.compile(
    r"\bgrid_group\b[\s&]*(?:const\b[\s&]*)?(\w+)|(\w+)\s*=[\s\w:]*this_grid"
)
_THIS_GRID = r"(?:\w*::)*this_grid\s*\(\s*\)"
_TILE_SIZE = re.compile(r"tiled_partition\s*<([^<>,]+)[,>]")


def apply(unit: Unit) -> None:
    if not any(each.startswith("cooperative_groups") for each in unit.view.external_includes):
        return
    for offset, name in unit.scan.find(_DIVERGENT):
        message = f"`{name}` makes a group of some of a warp's lanes. {PARTIAL_ADVICE}"
        unit.report(PARTIAL_SUB_GROUP, offset, message)
    _report_grid_barriers(unit)
    _report_wide_tiles(unit)


def _report_grid_barriers(unit: Unit) -> None:
    code = unit.scan.code
    if unit.scan.words.isdisjoint(("grid_group", "this_grid")):
        return
    names = {each[1] or each[2] for each in _GRID_VARIABLE.finditer(code)}
    grid = "(?:" + "|".join([_THIS_GRID, *sorted(names)]) + ")"
    barrier = rf"\b{grid}\s*\.\s*(?:sync|barrier_wait)\b|\b(?:sync|synchronize)\s*\(\s*{grid}\s*\)"
    for found in re.finditer(barrier, code):
        unit.report(
            UNSUPPORTED_FEATURE,
            found.start(),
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
