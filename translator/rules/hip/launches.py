"""HIP has `<<<...>>>` too, but clang is stricter about it, and kernels cannot launch kernels."""

from translator.core.spans import Span
from translator.frontend.launches import Launch, text_among_brackets
from translator.model.expressions import callee_name
from translator.model.functions import Space
from translator.rules.common.entries import UNCLOSED_LAUNCH, UNSUPPORTED_FEATURE
from translator.rules.hip.macro_launches import rewrite_as_macro
from translator.rules.rule import rule
from translator.rules.unit import Unit

# What CUDA's device runtime offers to kernels.
_DEVICE_RUNTIME = (
    *("cudaMalloc", "cudaFree", "cudaMemcpyAsync", "cudaMemsetAsync", "cudaDeviceSynchronize"),
    *("cudaStreamCreateWithFlags", "cudaStreamDestroy", "cudaStreamWaitEvent"),
    *("cudaEventCreateWithFlags", "cudaEventRecord", "cudaEventDestroy", "cudaGraphLaunch"),
    *("cudaGetLastError", "cudaPeekAtLastError", "cudaGetErrorString", "cudaGetDevice"),
    "cudaDeviceGetAttribute",
)


@rule(codes=[UNCLOSED_LAUNCH])
def respell_launches(unit: Unit) -> None:
    scan = unit.scan
    for launch in unit.launches:
        for extent in launch.configuration[:2]:
            if scan.at(extent).startswith("{"):
                unit.replace(*extent, ["dim3(", Span(extent.start + 1, extent.end - 1), ")"])
        if not (unit.options.launch_macro and rewrite_as_macro(unit, launch)):
            _join_brackets(unit, launch)
        if not launch.closing and not scan.macro_at(launch.opening.start):
            unit.report(UNCLOSED_LAUNCH, launch.opening.start, "This launch needs its `>>>`.")


def _join_brackets(unit: Unit, launch: Launch) -> None:
    for brackets, joined in ((launch.opening, "<<<"), (launch.closing, ">>>")):
        if brackets and unit.scan.text[brackets.start : brackets.end] != joined:
            unit.replace(*brackets, joined + text_among_brackets(unit.scan, brackets).strip(" \t"))


@rule(words=["__global__", "__device__"], codes=[UNSUPPORTED_FEATURE])
def report_device_runtime(unit: Unit) -> None:
    model = unit.model
    starts = {each.opening.start: each.kernel.start for each in unit.launches}
    for offset in model.launch_places():
        if _runs_on_device(unit, offset):
            message = (
                "A kernel launches a kernel here (dynamic parallelism), which HIP cannot. "
                "Launch it from the host, or have this kernel do the work in a loop or from a "
                "queue."
            )
            unit.report(UNSUPPORTED_FEATURE, starts.get(offset, offset), message)
    if any(_runs_on_device(unit, each) for each in model.file.places_of(_DEVICE_RUNTIME)):
        for call in model.calls_to(_DEVICE_RUNTIME):
            if _runs_on_device(unit, call.site):
                message = (
                    f"Device code calls `{callee_name(call)}` (CUDA's device runtime), which HIP "
                    "has for the host alone. Move the call there; kernels do have `malloc` and "
                    "`free`."
                )
                unit.report(UNSUPPORTED_FEATURE, call.site, message)


def _runs_on_device(unit: Unit, offset: int) -> bool:
    """A function for both sides counts if device code calls it, and no `#if` tells them apart."""
    model, space = unit.model, unit.model.space_at(offset)
    function = model.function_at(offset) if space == Space.BOTH else None
    if not function or unit.scan.is_conditional(offset):
        return space == Space.DEVICE
    return any(model.space_around(each) == Space.DEVICE for each in model.callers(function))
