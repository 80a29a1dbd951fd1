"""Numbers and names that a program spells out itself, and that mean something else under HIP."""

from translator.frontend.patterns import regex
from translator.model.expressions import (
    arguments_of,
    bare,
    callee_name,
    object_of,
    whole_name,
)
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.common.entries import BEHAVIOUR_DIFFERS
from translator.rules.rule import rule
from translator.rules.unit import Unit

_RENUMBERED = (
    *("cublasOperation_t", "cublasFillMode_t", "cublasDiagType_t", "cublasSideMode_t"),
    *("cublasComputeType_t", "cublasGemmAlgo_t", "cublasMath_t", "curandRngType_t"),
    *("cudaDeviceAttr", "CUdevice_attribute"),
)
_SETTINGS = {
    "CUDA_LAUNCH_BLOCKING": "HIP_LAUNCH_BLOCKING",
    "CUDA_MODULE_LOADING": "HIP_ENABLE_DEFERRED_LOADING",
    "CUDA_DEVICE_MAX_CONNECTIONS": "GPU_MAX_HW_QUEUES",
}
_COMPARISONS = frozenset({"strcmp", "strncmp", "strstr", "compare", "find"})
_LINKED = regex(
    r'comment\s*\(\s*lib\s*,\s*"((?:cu(?:da|dart|blas|fft|rand|sparse|solver|dnn)|nvrtc)\w*)'
)


@rule(codes=[BEHAVIOUR_DIFFERS])
def report_numbers_cast_to_enumerations(unit: Unit) -> None:
    model = unit.model
    for node in model.expressions_from([e for e in _RENUMBERED if model.file.has_in_sight(e)]):
        value = node.child("value") if node.kind == "cast_expression" else None
        called = node.child("function")
        if called and (callee_name(node) == "static_cast" or model.is_type(bare(called))):
            value = next(iter(arguments_of(node)), None)
        made = model.type_of(node) if value else None
        if not value or not isinstance(made, Type) or made.name not in _RENUMBERED:
            continue
        given = model.type_of(value)
        is_named = bare(value).text in unit.context.vocabulary.identifiers
        if not is_named and not (isinstance(given, Type) and given.name == made.name):
            message = (
                f"HIP numbers the values of `{made.name}` differently (CUBLAS_OP_N is 0, "
                "HIPBLAS_OP_N is 111), so a number cast to it means something else. Choose the "
                "values by name."
            )
            unit.report(BEHAVIOUR_DIFFERS, node.site, message)


@rule(words=["ptxVersion", "binaryVersion"], codes=[BEHAVIOUR_DIFFERS])
def report_tests_of_code_versions(unit: Unit) -> None:
    for name in unit.model.named(["ptxVersion", "binaryVersion"]):
        test = whole_name(name).parent
        is_tested = test and test.operator in ("<", ">", "<=", ">=", "==", "!=")
        found = unit.model.resolve(name)
        if object_of(name) and is_tested and (not isinstance(found, list) or not found):
            message = f"Under HIP, `{name.text}` is no compute capability. Test the feature itself."
            unit.report(BEHAVIOUR_DIFFERS, name.site, message)


@rule(codes=[BEHAVIOUR_DIFFERS])
def report_names_in_strings(unit: Unit) -> None:
    scan = unit.scan
    for start, end in scan.strings:
        if scan.text.startswith(("CUDA_", "cudaError", "nvidia-smi", "nvcc "), start + 1):
            for literal in unit.model.nodes_at(start)[:1]:
                if message := _meaning_lost(unit, literal, scan.text[start + 1 : end - 1]):
                    unit.report(BEHAVIOUR_DIFFERS, start, message)
    for directive in scan.directives:
        if directive.kind == "pragma" and (linked := _LINKED.match(scan.text, *directive.body)):
            message = f"This links NVIDIA's {linked[1]}. Link its HIP counterpart instead."
            unit.report(BEHAVIOUR_DIFFERS, linked.start(1), message)


def _meaning_lost(unit: Unit, literal: Node, text: str) -> str:
    call = literal.around("call_expression")
    callee = callee_name(call) if call else ""
    variable = text.partition("=")[0]
    is_compared = callee in _COMPARISONS or (
        literal.parent and literal.parent.operator in ("==", "!=")
    )
    if variable in _SETTINGS and callee.lstrip("_").startswith(("setenv", "putenv")):
        return f"HIP ignores {variable}. Its nearest setting is {_SETTINGS[variable]}."
    if callee in ("system", "popen", "_popen"):
        return "This runs a program of NVIDIA's. AMD's are amd-smi and hipcc."
    if is_compared and "cudaGetErrorName" in unit.model.file.words and text.startswith("cudaError"):
        return "Under HIP, the names of errors begin with `hipError`. Compare the codes instead."
    return ""
