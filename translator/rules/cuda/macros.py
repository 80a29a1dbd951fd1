"""The compilers' own macros, as the way back to CUDA sees them."""

import re

from translator.frontend.conditions import UNDEFINED, Macros, Undefined
from translator.frontend.scan import Scan

CUDA_MACROS = re.compile(r"__CUDACC(?:_\w+)?__|__NVCC__|__CUDA(?:_ARCH)?__")
# These say that the GPU is AMD's, so they stay as they are, and are never true under nvcc.
AMD_MACROS = re.compile(r"__HIP_PLATFORM_(?:AMD|HCC)__|__AMDG(?:CN|PU)__|__gfx\w+__|__GFX\d+__")
NVIDIA_PLATFORM = frozenset({"__HIP_PLATFORM_NVIDIA__", "__HIP_PLATFORM_NVCC__"})

_HIP_COMPILER = re.compile(r"__HIP(?:CC|CC_RTC|_DEVICE_COMPILE)?__|HIP_VERSION\w*")


def under_hipcc(name: str) -> int | Undefined | None:
    return UNDEFINED if CUDA_MACROS.fullmatch(name) or name in NVIDIA_PLATFORM else None


def under_nvcc(name: str) -> int | Undefined | None:
    if name in ("__CUDACC__", "__NVCC__") or name in NVIDIA_PLATFORM:
        return 1
    return UNDEFINED if AMD_MACROS.fullmatch(name) or _HIP_COMPILER.fullmatch(name) else None


def once_translated(name: str) -> int | Undefined | None:
    return 1 if name in NVIDIA_PLATFORM else UNDEFINED if AMD_MACROS.fullmatch(name) else None


def translated_passes(_scan: Scan, _constants: Macros) -> list[Macros]:
    return [once_translated]
