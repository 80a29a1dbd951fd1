"""The compilers' own macros, and the CUDA that a translation to HIP stands in for."""

import re

from translator.frontend.conditions import UNDEFINED, Macros, Undefined, taken_branches
from translator.frontend.directives import Branch, Chain
from translator.frontend.lexer import Span
from translator.frontend.scan import Scan, blanked

ARCH = "__CUDA_ARCH__"
# Like AMD's GPUs, compute capability 6.1 has half types and double atomics, but neither tensor
# cores nor independent thread scheduling. A higher value would turn on code only NVIDIA can run.
BASE_ARCH = 610
_NEWER_ARCHS = (700, 720, 750, 800, 860, 890, 900, 1000, 1200)
# HIP's API follows CUDA 12.2: it lacks most later calls, and the signatures that 13 changed.
TOOLKIT_VERSIONS = {
    "CUDART_VERSION": 12020,
    "CUDA_VERSION": 12020,
    "__CUDART_API_VERSION": 12020,
    "__CUDACC_VER__": 120200,
    "__CUDACC_VER_MAJOR__": 12,
    "__CUDACC_VER_MINOR__": 2,
    "__CUDACC_VER_BUILD__": 0,
    "__CUDA_API_VER_MAJOR__": 12,
    "__CUDA_API_VER_MINOR__": 2,
    "CUBLAS_VERSION": 120200,
    "CUBLAS_VER_MAJOR": 12,
    "CUBLAS_VER_MINOR": 2,
    "CUSPARSE_VERSION": 12100,
    "CUSPARSE_VER_MAJOR": 12,
    "CUSPARSE_VER_MINOR": 1,
    "CUB_VERSION": 200100,
}

HIP_MACROS = re.compile(
    r"__HIP(?:CC|CC_RTC|_DEVICE_COMPILE|_PLATFORM_\w+?)?__|__AMDG(?:CN|PU)__|__gfx\w+__|HIP_VERSION\w*"
)
_NVCC_MACROS = frozenset(
    {"__CUDACC__", "__NVCC__", "__HIP_PLATFORM_NVIDIA__", "__HIP_PLATFORM_NVCC__"}
)
_HIPCC_MACROS = frozenset({"__HIP__", "__HIPCC__", "__HIP_PLATFORM_AMD__"})
# Including these libraries is an error, so code that waits for their guards is never compiled.
_GUARDS_WITHOUT_COUNTERPART = ("NV_NPPIDEFS_H", "NV_NPP_H", "NV_JPEG_HEADER", "__nvml_nvml_h__")
_FILLER = re.compile(r"\(\s*void\s*\)\s*\w+\s*;|[\s;{}]")
_REFUSAL = re.compile(r"(?:(?:assert|static_assert|printf|__trap|return)\b[^;]*;\s*)+")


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


def as_cuda(arch: int | None) -> Macros:
    """The macros of the device pass for an architecture, or of the host pass for None."""
    known: dict[str, int | Undefined] = {**TOOLKIT_VERSIONS, ARCH: arch or UNDEFINED}
    known |= dict.fromkeys(_GUARDS_WITHOUT_COUNTERPART, UNDEFINED)
    return known.get


def translated_passes(scan: Scan) -> list[Macros]:
    return [as_cuda(None), as_cuda(assumed_arch(scan))]


def assumed_arch(scan: Scan) -> int:
    """The lowest architecture, from the base up, that leaves the file with working code."""
    if ARCH not in scan.words:
        return BASE_ARCH
    chains = [chain for chain in scan.chains if tests_arch(scan, chain)]
    archs = (BASE_ARCH, *_NEWER_ARCHS)
    return min(archs, key=lambda arch: sum(leaves_nothing(scan, c, arch) for c in chains))


def tests_arch(scan: Scan, chain: Chain) -> bool:
    return any(ARCH in scan.at(branch.directive.body) for branch in chain.branches)


def leaves_nothing(scan: Scan, chain: Chain, arch: int) -> bool:
    """Whether the device pass meets an #error in the chain, or loses a whole function's body."""
    taken = taken_branches(scan.code, chain, as_cuda(arch))
    branches = list(zip(chain.branches, taken, strict=True))
    if any(is_taken and _has_error(scan, branch) for branch, is_taken in branches):
        return True
    skipped = [branch.body for branch, is_taken in branches if is_taken is False]
    lost = "".join(scan.statements[start:end] for start, end in skipped)
    function = scan.scopes.function_at(chain.start)
    if not function:
        kept = "".join(scan.at(b.body) for b, is_taken in branches if is_taken is not False)
        return "__global__" in lost and "__global__" not in kept
    start, end = function.body
    rest = blanked(scan.statements[start:end], (Span(a - start, b - start) for a, b in skipped))
    rest = _FILLER.sub("", _REFUSAL.sub("", rest)) if _FILLER.sub("", lost) else "kept"
    return not rest and not _computes(scan, branches)


def _has_error(scan: Scan, branch: Branch) -> bool:
    return any(each.kind == "error" for each in scan.directives_in(branch.body))


def _computes(scan: Scan, branches: list[tuple[Branch, bool | None]]) -> bool:
    """A fallback that returns more than a constant is a real implementation."""
    kept = "".join(scan.at(branch.body) for branch, is_taken in branches if is_taken is not False)
    return bool(re.search(r"\breturn\b[^;]*\b(?!false|nullptr|NULL)[A-Za-z_]", kept))
