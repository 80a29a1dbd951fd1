"""Numbers and names that a program spells out itself, and that mean something else under HIP."""

from translator.frontend.lexer import token_after, token_before
from translator.frontend.patterns import regex
from translator.rules.common.entries import BEHAVIOUR_DIFFERS
from translator.rules.unit import Unit

_RENUMBERED = (
    *("cublasOperation_t", "cublasFillMode_t", "cublasDiagType_t", "cublasSideMode_t"),
    *("cublasComputeType_t", "cublasGemmAlgo_t", "cublasMath_t", "curandRngType_t"),
    *("cudaDeviceAttr", "CUdevice_attribute"),
)
_CAST = regex(r"\s*(?:\)\s*\(?|>\s*\(|\()\s*([\w(!-]+)")
_SETTINGS = {
    "CUDA_LAUNCH_BLOCKING": "HIP_LAUNCH_BLOCKING",
    "CUDA_MODULE_LOADING": "HIP_ENABLE_DEFERRED_LOADING",
    "CUDA_DEVICE_MAX_CONNECTIONS": "GPU_MAX_HW_QUEUES",
}
_COMPARISONS = frozenset({"strcmp", "strncmp", "strstr", "compare", "find"})
_LINKED = regex(
    r'comment\s*\(\s*lib\s*,\s*"((?:cu(?:da|dart|blas|fft|rand|sparse|solver|dnn)|nvrtc)\w*)'
)


def apply(unit: Unit) -> None:
    scan = unit.scan
    _report_casts(unit)
    for offset, name in scan.find(["ptxVersion", "binaryVersion"]):
        if scan.is_member(offset) and token_after(scan.code, offset + len(name))[0][:1] in "<>=!":
            message = f"Under HIP, `{name}` is no compute capability. Test the feature itself."
            unit.report(BEHAVIOUR_DIFFERS, offset, message)
    for start, end in scan.strings:
        text = scan.text[start + 1 : end - 1]
        if text.startswith(("CUDA_", "cudaError", "nvidia-smi", "nvcc ")):
            _report_string(unit, start, text)
    for directive in scan.directives:
        if directive.kind == "pragma" and (linked := _LINKED.match(scan.text, *directive.body)):
            message = f"This links NVIDIA's {linked[1]}. Link its HIP counterpart instead."
            unit.report(BEHAVIOUR_DIFFERS, linked.start(1), message)


def _report_casts(unit: Unit) -> None:
    scan = unit.scan
    for offset, name in unit.uses(_RENUMBERED):
        cast = _CAST.match(scan.code, offset + len(name))
        previous, start = token_before(scan.code, offset)
        taker = token_before(scan.code, start)[0]
        if previous == "(":
            is_cast = not taker.isidentifier() or taker == "return"
        else:
            is_cast = taker == "static_cast" or token_after(scan.code, offset + len(name))[0] == "("
        if cast and is_cast and cast[1] not in unit.context.vocabulary.identifiers:
            message = (
                f"HIP numbers the values of `{name}` differently (CUBLAS_OP_N is 0, HIPBLAS_OP_N "
                "is 111), so a number cast to it means something else. Choose the values by name."
            )
            unit.report(BEHAVIOUR_DIFFERS, offset, message)


def _report_string(unit: Unit, start: int, text: str) -> None:
    scan = unit.scan
    opening = scan.brackets.enclosing(start)
    callee = token_before(scan.code, opening)[0] if opening is not None else ""
    variable = text.partition("=")[0]
    is_compared = callee in _COMPARISONS or token_before(scan.code, start)[0] in ("==", "!=")
    if variable in _SETTINGS and callee.lstrip("_").startswith(("setenv", "putenv")):
        message = f"HIP ignores {variable}. Its nearest setting is {_SETTINGS[variable]}."
    elif callee in ("system", "popen", "_popen"):
        message = "This runs a program of NVIDIA's. AMD's are amd-smi and hipcc."
    elif is_compared and "cudaGetErrorName" in scan.words and text.startswith("cudaError"):
        message = "Under HIP, the names of errors begin with `hipError`. Compare the codes instead."
    else:
        return
    unit.report(BEHAVIOUR_DIFFERS, start, message)
