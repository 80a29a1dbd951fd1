"""Code that counts on 64 lanes. CUDA's warps have 32, and nvcc would not object."""

import re
from collections.abc import Iterator

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.conditions import evaluate
from translator.rules.unit import Unit

ASSUMES_64_LANES = Code(
    "assumes-64-lanes", Severity.WARNING, "The code seems to count on a wavefront of 64 lanes."
)

_SHUFFLES = [f"__shfl{kind}" for kind in ("", "_up", "_down", "_xor")]
_VOTES = ["__ballot", "__any", "__all"]
_LANE_OPERATIONS = [*_SHUFFLES, *_VOTES, *(f"{name}_sync" for name in _SHUFFLES + _VOTES)]
_NAMED_WIDTH = re.compile(
    r"\b(?i:\w*(?:warp|wave|wavefront|wf)_?(?:size|width)\w*)[ \t]*[= \t({][ \t(]*64[uU]?\b"
)
_LANE_ARITHMETIC = re.compile(r"(?:[%/]\s*64|&\s*(?:63|0x3[fF])|>>\s*6)[uU]?\b")
_THREAD_INDEX = re.compile(r"(?i)(?:threadIdx[._]x|\b\w*(?:tid|lane)\w*)[\s)]*$")
_WARP_SIZE = 32
_ADVICE = "A warp has 32 lanes under CUDA: use warpSize."


def apply(unit: Unit) -> None:
    scan = unit.scan
    suspects = [match.start() for match in _NAMED_WIDTH.finditer(scan.code) if "64" in scan.code]
    for offset, name in unit.uses(_LANE_OPERATIONS):
        function = scan.scopes.function_at(offset)
        body = function.body if function else Span(offset, offset)
        suspects += _lane_arithmetic(unit, body)
        if name.startswith("__shfl") and _reaches_past_warp(unit, offset, name, body):
            suspects.append(offset)
    for offset in suspects:
        unit.report(ASSUMES_64_LANES, offset, f"This counts on 64 lanes. {_ADVICE}")


def _lane_arithmetic(unit: Unit, body: Span) -> Iterator[int]:
    code = unit.scan.code
    for match in _LANE_ARITHMETIC.finditer(code, *body):
        if _THREAD_INDEX.search(code[max(match.start() - 40, body.start) : match.start()]):
            yield match.start()


def _reaches_past_warp(unit: Unit, offset: int, name: str, body: Span) -> bool:
    scan = unit.scan
    call = scan.call_after(offset + len(name))
    # After the mask and the value come the lane or distance, and then the width.
    rest = [scan.at(each) for each in call.arguments[1 + name.endswith("_sync") :]] if call else []
    lane, width = ([evaluate(each, lambda _: None) or 0 for each in rest] + [0, 0])[:2]
    if width or not rest:
        return width > _WARP_SIZE
    # An absolute lane wraps around in both APIs, but at another width.
    counter = re.escape(rest[0])
    halving, doubling = r"=\s*(?:32|64\s*/\s*2)", r"<\s*64|<=\s*32"
    loop = rf"\bfor\s*\([^()]*\b{counter}\s*(?:{halving}|{doubling})\s*;"
    return lane >= _WARP_SIZE or bool(re.search(loop, scan.code[body.start : offset]))
