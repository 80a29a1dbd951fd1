"""What HIP code can use without any name of HIP's, and CUDA does not have."""

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.patterns import regex
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.model.calls import operands_of
from translator.model.expressions import object_of, with_parentheses
from translator.model.facts import vector_names
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.common.entries import NO_EQUIVALENT, UNSUPPORTED_FEATURE
from translator.rules.rule import rule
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
_AMD_INSTRUCTION = regex(r"(?:\"|\\[nt]|;)\s*(?:v|s|ds|global|flat|buffer|scratch)_[a-z]")
_ARITHMETIC = ("+", "-", "*", "/", "+=", "-=", "*=", "/=")


@rule(words=_AMD_PROPERTIES, codes=[NO_EQUIVALENT])
def report_amd_properties(unit: Unit) -> None:
    for name in unit.model.named(_AMD_PROPERTIES):
        found = unit.model.resolve(name)
        is_own = unit.model.file.in_sight_named(name.text) if isinstance(found, Unknown) else found
        if object_of(name) and not is_own:
            message = (
                f"cudaDeviceProp has no `{name.text}`. NVIDIA's GPUs go by `major` and `minor`."
            )
            unit.report(NO_EQUIVALENT, name.site, message)


@rule(codes=[VECTOR_OPERATOR])
def report_vector_arithmetic(unit: Unit) -> None:
    model = unit.model
    # A header outside the tree may have the operators.
    for operand in model.expressions_from(vector_names()) if not unit.view.missing_includes else ():
        outer = with_parentheses(operand).parent
        if not outer or outer.operator not in _ARITHMETIC or outer.kind == "pointer_expression":
            continue
        type_ = model.type_of(operand)
        if isinstance(type_, Type) and type_.width and model.callees(outer) == []:
            message = "CUDA has no arithmetic on vector types. Write it out for each component."
            unit.report(VECTOR_OPERATOR, operands_of(outer)[0].site, message)


@rule(codes=[NEEDS_LANGUAGE_FLAG])
def report_suffix(unit: Unit) -> None:
    scan, suffix = unit.scan, suffix_of(unit.path)
    if suffix not in UNIT_SUFFIXES - {".cu"} or unit.context.index.includers(unit.path):
        return
    kernels = [at for at, _ in unit.uses(["__global__", "hipLaunchKernelGGL"])]
    kernels += [launch.opening.start for launch in unit.launches]
    kernels = [at for at in kernels if not scan.is_conditional(at) and not scan.directive_at(at)]
    if kernels or suffix == ".hip":
        message = f"nvcc compiles a {suffix} file as CUDA only with `-x cu`. Or rename it to .cu."
        unit.report(NEEDS_LANGUAGE_FLAG, min(kernels, default=0), message)


@rule(words=["asm", "__asm", "__asm__"], codes=[UNSUPPORTED_FEATURE])
def report_assembly(unit: Unit) -> None:
    scan = unit.scan
    for offset, _ in scan.find(["asm", "__asm", "__asm__"]):
        opening = scan.code.find("(", offset)
        close = scan.brackets.partner(opening) if opening >= 0 else None
        literals = scan.strings_in(Span(opening, close)) if close else []
        if any(_AMD_INSTRUCTION.search(scan.text, *each) for each in literals):
            message = "This is assembly for AMD's GPUs. Rewrite it in C++ or PTX."
            unit.report(UNSUPPORTED_FEATURE, offset, message)
