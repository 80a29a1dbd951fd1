"""HIP's macros for launches, symbols and dynamic shared memory, written out."""

import re

from translator.core.edits import Piece
from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.scan import Call
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

HIDDEN_MACRO_ARGUMENTS = Code(
    "hidden-macro-arguments", Severity.ERROR, "The arguments of a macro of HIP's cannot be seen."
)

_LAUNCH = "hipLaunchKernelGGL"
_WRITTEN_OUT = {
    _LAUNCH: "kernel<<<grid, block, shared, stream>>>(arguments)",
    "HIP_KERNEL_NAME": "the kernel's name alone",
    "HIP_SYMBOL": "the symbol's name alone",
    "HIP_DYNAMIC_SHARED": "extern __shared__ type name[];",
}
_CONFIGURATION_END = 5


@rule(words=_WRITTEN_OUT, phase=Phase.CLAIM, codes=[HIDDEN_MACRO_ARGUMENTS])
def write_out_macros(unit: Unit) -> None:
    for offset, name in unit.uses(_WRITTEN_OUT):
        unit.claim(offset)
        call = unit.scan.call_after(offset + len(name))
        macro = unit.scan.macro_at(offset)
        directive = unit.scan.directive_at(offset)
        if directive and (not macro or offset < macro.body.start):
            continue
        if call and (pieces := _written_out(unit, name, call)):
            unit.replace(offset, call.close + 1, pieces)
        else:
            message = f"CUDA has no `{name}`. Write {_WRITTEN_OUT[name]} in its place."
            unit.report(HIDDEN_MACRO_ARGUMENTS, offset, message)


def _written_out(unit: Unit, name: str, call: Call) -> list[Piece] | None:
    arguments = call.arguments
    if name == _LAUNCH:
        return _launch(unit, call)
    if name != "HIP_DYNAMIC_SHARED":
        return [Span(arguments[0].start, arguments[-1].end)] if arguments else None
    if len(arguments) != 2:
        return None
    has_semicolon = re.compile(r"\s*;").match(unit.scan.code, call.close + 1)
    return ["extern __shared__ ", arguments[0], " ", arguments[1], "[]" if has_semicolon else "[];"]


def _launch(unit: Unit, call: Call) -> list[Piece] | None:
    scan = unit.scan
    fixed, passed = call.arguments[:_CONFIGURATION_END], call.arguments[_CONFIGURATION_END:]
    if len(fixed) < _CONFIGURATION_END or any("__VA_ARGS__" in scan.at(each) for each in fixed):
        return None
    pieces: list[Piece] = [fixed[0], "<<<", Span(fixed[1].start, fixed[-1].end), ">>>("]
    if passed:
        # What follows the comma is kept, unless it is one space. `, ##__VA_ARGS__` loses its `##`.
        start = scan.code.index(",", fixed[-1].end) + 1
        lead = re.compile(r"\s*##\s*").match(scan.code, start)
        is_space = scan.text[start : passed[0].start] == " "
        pieces.append(Span(lead.end() if lead else start + is_space, call.close))
    return [*pieces, ")"]
