"""A project whose HIP branches count 64 lanes, while its shared code now counts 32."""

import re

from translator.core.findings import Code, Severity
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.model.regions import Region, regions_of
from translator.model.target import Target
from translator.rules.hip import gpus
from translator.rules.hip.own_port import has_own_port
from translator.rules.rule import rule
from translator.rules.unit import Unit

MIXED_WIDTHS = Code(
    "mixed-widths",
    Severity.WARNING,
    "A HIP branch works on whole wavefronts, beside logical warps.",
)

_WARP_WORDS = [
    f"__{name}{sync}"
    for name in ("shfl", "shfl_up", "shfl_down", "shfl_xor", "ballot", "any", "all")
    for sync in ("", "_sync")
] + ["warpSize", "__activemask"]
_WIDE_CONSTANT = regex(
    r"\b\w*(?:warp|wave)\w*\s*[=(\s]\s*\(?64\b|__AMDGCN_WAVEFRONT", re.IGNORECASE
)


@rule(words=_WARP_WORDS, codes=[MIXED_WIDTHS])
def report_mixed_widths(unit: Unit) -> None:
    if unit.options.warp != "logical" or not gpus.may_have_wide_waves(unit.options.archs):
        return
    uses = [] if has_own_port(unit) else unit.uses(_WARP_WORDS)
    first = next((offset for offset, _ in uses if unit.is_live(offset)), None)
    if first is None:
        return
    for path in unit.view.files:
        scan = unit.scan if path == unit.path else unit.context.files.scan(path)
        if (offset := _wide_hip_code(scan, unit.context.target)) is not None:
            message = (
                f"This now works on 32 lanes, but the HIP branch at {path}:"
                f"{scan.source.line_of(offset)} works on the whole wavefront. If the project "
                "handles 64 lanes itself, convert with --warp native; if not, remove that branch."
            )
            unit.report(MIXED_WIDTHS, first, message)
            return


@per_scan
def _wide_hip_code(scan: Scan, target: Target) -> int | None:
    if "HIP" not in scan.code and "ROCM" not in scan.code and "__AMD" not in scan.code:
        return None
    regions = regions_of(scan, target)
    places = [match.start() for match in _WIDE_CONSTANT.finditer(scan.code)]
    places += [offset for offset, _ in scan.find(_WARP_WORDS)]
    return min((offset for offset in places if regions.at(offset) is Region.NATIVE), default=None)
