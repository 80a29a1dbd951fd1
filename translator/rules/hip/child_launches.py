"""Dynamic parallelism. The header overloads the calls that kernels may make of the runtime."""

from translator.model.expressions import callee_name
from translator.rules.common import child_launches
from translator.rules.common.child_launches import CHILD_LAUNCH, may_run_on_device
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

_HEADER = "xlate/child_launches.h"
# What CUDA's device runtime offers to kernels. The header has the first kind.
_OFFERED = (
    *("cudaStreamCreateWithFlags", "cudaStreamDestroy", "cudaStreamWaitEvent"),
    *("cudaEventCreateWithFlags", "cudaEventRecord", "cudaEventDestroy"),
    *("cudaGetLastError", "cudaPeekAtLastError", "cudaGetErrorString"),
    *("cudaMalloc", "cudaFree", *child_launches.QUEUED_CALLS),
)
_MISSING = (
    "cudaDeviceSynchronize",
    *("cudaGraphLaunch", "cudaGetDevice", "cudaDeviceGetAttribute"),
)


@rule(phase=Phase.CLAIM, codes=[UNSUPPORTED_FEATURE, CHILD_LAUNCH])
def queue_child_launches(unit: Unit) -> None:
    obstacle = "queueing it for the host needs ROCm 7" * (unit.options.rocm < (7, 0, 0))
    child_launches.queue_child_launches(unit, _HEADER, obstacle)
    child_launches.run_children_after_parents(unit, _HEADER)


@rule(words=["__global__", "__device__"], codes=[UNSUPPORTED_FEATURE])
def supply_device_runtime(unit: Unit) -> None:
    model, names = unit.model, (*_OFFERED, *_MISSING)
    if not any(may_run_on_device(unit, each) for each in model.file.places_of(names)):
        return
    for call in model.calls_to(names):
        name = callee_name(call)
        if not may_run_on_device(unit, call.site):
            continue
        if name in _OFFERED and unit.options.rocm >= (7, 0, 0):
            unit.include(_HEADER, for_offset=call.site)
            continue
        advice = (
            "Launches run only when their parent has ended, so move what follows into a kernel "
            "of its own, and launch that into `cudaStreamTailLaunch`."
            if name == "cudaDeviceSynchronize"
            else "Move the call there."
        )
        message = (
            f"Device code calls `{name}` (CUDA's device runtime), which HIP has for the host "
            f"alone. {advice}"
        )
        unit.report(UNSUPPORTED_FEATURE, call.site, message)
