"""What HIP code can use without any name of HIP's, and CUDA does not have."""

import re
from collections.abc import Iterator

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.declarations import find_declarations
from translator.frontend.lexer import token_after, token_before
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.rules.common.entries import NO_EQUIVALENT, UNSUPPORTED_FEATURE
from translator.rules.unit import Unit

NEEDS_LANGUAGE_FLAG = Code(
    "needs-language-flag", Severity.WARNING, "nvcc does not take a file's suffix for CUDA."
)
VECTOR_OPERATOR = Code(
    "vector-operator", Severity.ERROR, "HIP has operators for `float4` and its like; CUDA has none."
)

_AMD_PROPERTIES = (
    *("gcnArchName", "gcnArch", "maxSharedMemoryPerMultiProcessor", "clockInstructionRate"),
    *("hdpMemFlushCntl", "hdpRegFlushCntl", "isLargeBar", "asicRevision"),
)
_AMD_INSTRUCTION = re.compile(r"(?:\"|\\[nt]|;)\s*(?:v|s|ds|global|flat|buffer|scratch)_[a-z]")
_VECTOR = r"u?(?:char|short|int|long|longlong|float|double)[1-4]"
_VECTOR_VARIABLE = re.compile(
    rf"\b{_VECTOR}\b(?:\s|const\b|&)*(\*?)(?:\s|const\b|__restrict_*)*(\w+)\s*(\[?)"
)
_ARITHMETIC = re.compile(r"\s*[-+*/](?![-+>])")


def apply(unit: Unit) -> None:
    _report_suffix(unit)
    _report_assembly(unit)
    scan = unit.scan
    for offset, name in scan.find(_AMD_PROPERTIES):
        if scan.is_member(offset) and not any(
            find_declarations(each, name) for each in unit.scans_with(name)
        ):
            message = f"cudaDeviceProp has no `{name}`. NVIDIA's GPUs go by `major` and `minor`."
            unit.report(NO_EQUIVALENT, offset, message)
    # With operators of the project's own in sight, only a compiler can tell which are missing.
    if not any(unit.scans_with("operator")) and not unit.view.missing_includes:
        for offset in _vector_arithmetic(unit):
            message = "CUDA has no arithmetic on vector types. Write it out for each component."
            unit.report(VECTOR_OPERATOR, offset, message)


def _report_suffix(unit: Unit) -> None:
    scan, suffix = unit.scan, suffix_of(unit.path)
    if suffix not in UNIT_SUFFIXES - {".cu"} or unit.context.index.includers(unit.path):
        return
    kernels = [at for at, _ in unit.uses(["__global__", "hipLaunchKernelGGL"])]
    kernels += [launch.opening.start for launch in unit.launches]
    kernels = [at for at in kernels if not scan.is_conditional(at) and not scan.directive_at(at)]
    if kernels or suffix == ".hip":
        message = f"nvcc compiles a {suffix} file as CUDA only with `-x cu`. Or rename it to .cu."
        unit.report(NEEDS_LANGUAGE_FLAG, min(kernels, default=0), message)


def _report_assembly(unit: Unit) -> None:
    scan = unit.scan
    for offset, _ in scan.find(["asm", "__asm", "__asm__"]):
        opening = scan.code.find("(", offset)
        close = scan.brackets.partner(opening) if opening >= 0 else None
        literals = scan.strings_in(Span(opening, close)) if close else []
        if any(_AMD_INSTRUCTION.search(scan.text, *each) for each in literals):
            message = "This is assembly for AMD's GPUs. Rewrite it in C++ or PTX."
            unit.report(UNSUPPORTED_FEATURE, offset, message)


def _vector_arithmetic(unit: Unit) -> Iterator[int]:
    """Operands that are plainly a vector variable, or an element of an array of vectors."""
    scan, code = unit.scan, unit.scan.statements
    for declared in _VECTOR_VARIABLE.finditer(code):
        name, is_array = declared[2], bool(declared[1] or declared[3])
        type_name = token_after(code, declared.start())[0]
        declarations = find_declarations(scan, name)
        reach = next((d.local for d in declarations if d.offset == declared.start(2)), None)
        if not reach or unit.ownership.is_own(type_name, declared.start()):
            continue
        hiding = [d.local for d in declarations if d.local and reach.start < d.offset < reach.end]
        for offset in scan.offsets(name):
            if not declared.end(2) < offset < reach.end or scan.is_member(offset):
                continue
            if any(span != reach and span.start <= offset < span.end for span in hiding):
                continue
            end = offset + len(name)
            following, bracket = token_after(code, end)
            if (following == "[") != is_array or token_before(code, offset)[0] in ("&", ")"):
                continue
            end = (scan.brackets.partner(bracket) or bracket) + 1 if is_array else end
            if _ARITHMETIC.match(code, end):
                yield offset
