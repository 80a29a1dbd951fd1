"""The macros of nvcc and of hipcc."""

from translator.frontend.conditions import UNDEFINED, Undefined
from translator.model.facts import TOOLKIT_VERSIONS
from translator.rules.common.guards.cuda_macros import ARCH, HIP_MACROS

_NVCC_MACROS = frozenset(
    {"__CUDACC__", "__NVCC__", "__HIP_PLATFORM_NVIDIA__", "__HIP_PLATFORM_NVCC__"}
)
_HIPCC_MACROS = frozenset({"__HIP__", "__HIPCC__", "__HIP_PLATFORM_AMD__"})


def under_nvcc(name: str) -> int | Undefined | None:
    if name in _NVCC_MACROS:
        # The same file may also go to a host compiler, which defines none of these.
        return None
    return UNDEFINED if HIP_MACROS.fullmatch(name) else None


def under_hipcc(name: str) -> int | Undefined | None:
    if name in _HIPCC_MACROS:
        return 1
    is_nvidias = name in _NVCC_MACROS or name in TOOLKIT_VERSIONS or name in (ARCH, "__CUDA__")
    return UNDEFINED if is_nvidias else None
