"""HIP has `<<<...>>>` too, but clang is stricter about it, and kernels cannot launch kernels."""

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.launches import Launch, text_among_brackets
from translator.frontend.lexer import token_after
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.definitions import declared_type, is_device_only
from translator.rules.unit import Unit

UNCLOSED_LAUNCH = Code("unclosed-launch", Severity.ERROR, "A launch has no closing `>>>`.")

# What CUDA's device runtime offers to kernels.
_DEVICE_RUNTIME = (
    *("cudaMalloc", "cudaFree", "cudaMemcpyAsync", "cudaMemsetAsync", "cudaDeviceSynchronize"),
    *("cudaStreamCreateWithFlags", "cudaStreamDestroy", "cudaStreamWaitEvent"),
    *("cudaEventCreateWithFlags", "cudaEventRecord", "cudaEventDestroy", "cudaGraphLaunch"),
    *("cudaGetLastError", "cudaPeekAtLastError", "cudaGetErrorString", "cudaGetDevice"),
    "cudaDeviceGetAttribute",
)


def apply(unit: Unit) -> None:
    scan = unit.scan
    for launch in unit.launches:
        _respell(unit, launch)
        macro = scan.macro_at(launch.opening.start)
        if not launch.closing and not macro:
            unit.report(UNCLOSED_LAUNCH, launch.opening.start, "This launch needs its `>>>`.")
        for offset in scan.offsets(macro.name) if macro else [launch.kernel.start]:
            if is_device_only(unit, offset):
                message = (
                    "A kernel launches a kernel here (dynamic parallelism), which HIP cannot. "
                    "Launch it from the host, or have this kernel do the work in a loop or from a "
                    "queue."
                )
                unit.report(UNSUPPORTED_FEATURE, offset, message)
    if any(unit.scans_with("__device__")) or "__global__" in scan.words:
        _report_device_runtime(unit)


def _respell(unit: Unit, launch: Launch) -> None:
    for brackets, joined in ((launch.opening, "<<<"), (launch.closing, ">>>")):
        if brackets and unit.scan.text[brackets.start : brackets.end] != joined:
            unit.replace(*brackets, joined + text_among_brackets(unit.scan, brackets).strip(" \t"))
    for extent in launch.configuration[:2]:
        text = unit.scan.at(extent)
        if text.startswith("{"):
            unit.replace(*extent, ["dim3(", Span(extent.start + 1, extent.end - 1), ")"])
        elif "uint3" in unit.scan.words and declared_type(unit.scan, text, extent.start) == "uint3":
            unit.replace(*extent, f"dim3({text}.x, {text}.y, {text}.z)")


def _report_device_runtime(unit: Unit) -> None:
    scan = unit.scan
    called = {name for offset, name in scan.find(_DEVICE_RUNTIME) if is_device_only(unit, offset)}
    for offset, name in unit.uses(called):
        is_call = token_after(scan.code, offset + len(name))[0] == "("
        if is_call and is_device_only(unit, offset):
            message = (
                f"Device code calls `{name}` (CUDA's device runtime), which HIP has for the host "
                "alone. Move the call there; kernels do have `malloc` and `free`."
            )
            unit.report(UNSUPPORTED_FEATURE, offset, message)
