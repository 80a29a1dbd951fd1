"""Code that counts on 64 lanes. CUDA's warps have 32, and nvcc would not object."""

from translator.core.findings import Code, Severity
from translator.rules.common.lane_counts import (
    SHUFFLES,
    lane_arithmetic,
    named_widths,
    shuffle_reaches,
)
from translator.rules.rule import rule
from translator.rules.unit import Unit

ASSUMES_64_LANES = Code(
    "assumes-64-lanes", Severity.WARNING, "The code seems to count on a wavefront of 64 lanes."
)

_VOTES = [f"__{name}{sync}" for name in ("ballot", "any", "all") for sync in ("", "_sync")]


@rule(codes=[ASSUMES_64_LANES])
def report_assumed_lanes(unit: Unit) -> None:
    suspects = [offset for offset, _ in named_widths(unit, (64,))]
    if not unit.model.file.words.isdisjoint([*SHUFFLES, *_VOTES]):
        suspects += (each.site for each, lanes in shuffle_reaches(unit) if lanes > 32)
        found = lane_arithmetic(unit, 64, is_about_warps=True)
        suspects += (each.site for each in found if each.operator in ("%", "/", "&", ">>"))
    for offset in suspects:
        message = "This counts on 64 lanes. A warp has 32 lanes under CUDA: use warpSize."
        unit.report(ASSUMES_64_LANES, offset, message)
