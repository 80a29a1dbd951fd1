"""Facts about AMD's GPUs, by the name that `--arch` takes. A test asks the compiler for them."""

from collections.abc import Sequence

# With no --arch the output should suit any GPU; these stand for each family in messages.
TYPICAL_GPUS = ("gfx90a", "gfx942", "gfx1100")

_SHARED_KIB = 64
_LARGE_SHARED_KIB = {(9, 5): 160, (12, 5): 320}


def isa_version(arch: str) -> tuple[int, int]:
    """What the device properties `major` and `minor` read."""
    digits = arch.partition(":")[0].removeprefix("gfx")
    if "-" in digits:  # gfx9-4-generic, gfx11-generic
        major, minor, *_ = digits.split("-")
        return int(major), int(minor) if minor.isdigit() else 0
    return int(digits[:-2]), int(digits[-2], 16)


def may_have_wide_waves(archs: Sequence[str]) -> bool:
    """Whether the output may run on wavefronts of 64 lanes."""
    return not archs or any(isa_version(arch) < (10, 0) for arch in archs)


def lacks_textures(arch: str) -> bool:
    return isa_version(arch) in ((9, 4), (9, 5), (12, 5))


def flushes_matrix_operands(arch: str) -> bool:
    return arch.partition(":")[0] == "gfx90a"


def has_lesser_textures(arch: str) -> bool:
    """It cannot gather, and its runtime refuses linear filtering of floats (ROCm/clr#276)."""
    return arch.partition(":")[0] == "gfx90a"


def has_fnuz_fp8(arch: str) -> bool:
    return isa_version(arch) == (9, 4)


def shared_memory_limit(archs: Sequence[str]) -> int:
    """Bytes for one block, on the smallest of the GPUs."""
    sizes = (_LARGE_SHARED_KIB.get(isa_version(arch), _SHARED_KIB) for arch in archs)
    return min(sizes, default=_SHARED_KIB) * 1024


def supported_gpus(rocm: Sequence[int]) -> tuple[str, ...]:
    """Targets that together serve the GPUs that a ROCm release supports."""
    if rocm[0] >= 7:
        families = ("gfx10-3-generic", "gfx11-generic", "gfx12-generic")
        return ("gfx908", "gfx90a", "gfx942", "gfx950", *families)
    newer = ("gfx942",) * (rocm[0] >= 6) + ("gfx1200", "gfx1201") * (tuple(rocm[:2]) >= (6, 4))
    return ("gfx906", "gfx908", "gfx90a", "gfx1030", "gfx1100", "gfx1101", *newer)
