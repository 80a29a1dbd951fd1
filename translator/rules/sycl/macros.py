"""The macros of a SYCL compiler."""

import re

from translator.frontend.conditions import UNDEFINED, Undefined
from translator.rules.guards.cuda_macros import ARCH, TOOLKIT_VERSIONS
from translator.rules.hip.macros import HIP_MACROS

SYCL_MACROS = re.compile(r"(?:CL_)?SYCL_LANGUAGE_VERSION|__SYCL_\w+|__SPIR(?:V)?__")
_NVCC_MACROS = frozenset({"__CUDACC__", "__NVCC__", "__CUDA__", ARCH, *TOOLKIT_VERSIONS})


def under_nvcc(name: str) -> int | Undefined | None:
    return UNDEFINED if SYCL_MACROS.fullmatch(name) or HIP_MACROS.fullmatch(name) else None


def under_dpcpp(name: str) -> int | Undefined | None:
    if name.endswith("SYCL_LANGUAGE_VERSION"):
        return 202012
    return UNDEFINED if name in _NVCC_MACROS or HIP_MACROS.fullmatch(name) else None
