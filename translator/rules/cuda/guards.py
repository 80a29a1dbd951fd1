"""Tests of the platform and of the device pass, which nvcc would silently fail."""

import re

from translator.core.findings import Code, Severity
from translator.frontend.conditions import taken_branches
from translator.frontend.directives import Chain
from translator.frontend.lexer import token_after, token_before, words_in
from translator.model.regions import Region
from translator.rules.common.tested_names import is_only_asked_for
from translator.rules.cuda.forward import forward_tables
from translator.rules.cuda.macros import AMD_MACROS, NVIDIA_PLATFORM, once_translated
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

AMD_ONLY_CODE = Code(
    "amd-only-code", Severity.WARNING, "Code for AMD's GPUs has no branch for other GPUs."
)

_ARCH = "__CUDA_ARCH__"
# Every GPU that CUDA supports has all the features that these macros ask about.
_DEVICE_PASS = re.compile(r"__HIP_DEVICE_COMPILE__|__HIP_ARCH_HAS_\w+__")
_WAVE_SIZES = ("__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__")
_TRUTH_BEFORE = frozenset({"if", "elif", "(", "!", "&&", "||"})
_TRUTH_AFTER = re.compile(r"\s*(?:$|[)?]|&&|\|\||(?:>|[=!]=)\s*0\b)")


@rule(phase=Phase.CLAIM, codes=[AMD_ONLY_CODE])
def translate_guards(unit: Unit) -> None:
    scan = unit.scan
    for offset, name in scan.find(NVIDIA_PLATFORM):
        # HIP's build defines it, and there is no HIP any more.
        macro = scan.macro_at(offset)
        if not macro or macro.name != name:
            unit.replace(offset, offset + len(name), "__NVCC__", up_to=Region.FOREIGN)
    for offset, name in scan.find(filter(_DEVICE_PASS.fullmatch, scan.words)):
        _replace(unit, offset, name, _device_pass(unit, offset, name))
    for offset, name in scan.find(_WAVE_SIZES):
        _replace(unit, offset, name, _ARCH if is_only_asked_for(unit, offset) else "32")
    for offset in scan.offsets("HIP_VERSION"):
        if is_only_asked_for(unit, offset):
            _replace(unit, offset, "HIP_VERSION", "CUDART_VERSION")
    for chain in scan.chains:
        _drop_header_switch(unit, chain)
        _report_lost_code(unit, chain)


def _replace(unit: Unit, offset: int, name: str, new: str) -> None:
    unit.claim(offset)
    macro = unit.scan.macro_at(offset)
    if not macro or macro.name != name:
        unit.replace(offset, offset + len(name), new, up_to=Region.NATIVE)


def _device_pass(unit: Unit, offset: int, name: str) -> str:
    """HIP's macro is 1, and CUDA's is the architecture's number."""
    code, directive = unit.scan.code, unit.scan.directive_at(offset)
    if is_only_asked_for(unit, offset):
        return _ARCH
    end = offset + len(name)
    if directive and directive.kind in ("if", "elif"):
        is_truth = token_before(code, offset)[0] in _TRUTH_BEFORE
        if is_truth and _TRUTH_AFTER.match(code, end, directive.body.end):
            return _ARCH
    return _ARCH if token_after(code, end)[0] == "?" else f"({_ARCH} > 0)"


def _drop_header_switch(unit: Unit, chain: Chain) -> None:
    """`#ifndef HIPBLAS_V2`, `#define HIPBLAS_V2`, `#endif` only configure a header of HIP's."""
    scan = unit.scan
    text = scan.text[chain.start : chain.end]
    if re.fullmatch(r"#ifndef (\w+)\s+#define \1\s+#endif", text):
        following = re.compile(r"\r?\n(?=#\s*(?:ifndef|include))").match(scan.text, chain.end)
        if following and scan.at(chain.branches[0].directive.body) in _header_switches(unit):
            unit.replace(chain.start, following.end(), "")


def _header_switches(unit: Unit) -> set[str]:
    return {
        macro for entry in forward_tables(unit.options).headers.values() for macro in entry.define
    }


def _report_lost_code(unit: Unit, chain: Chain) -> None:
    scan = unit.scan
    tested = words_in(" ".join(scan.at(branch.directive.body) for branch in chain.branches))
    if not any(map(AMD_MACROS.fullmatch, tested)):
        return
    is_lost = all(taken is False for taken in taken_branches(scan.code, chain, once_translated))
    if is_lost and scan.statements[chain.start : chain.end].strip():
        message = "This code is for AMD's GPUs alone, so CUDA leaves it out. Check that it may."
        unit.report(AMD_ONLY_CODE, chain.start, message)
