"""Everything besides the source that decides a translation."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from translator.errors import XlateError

Version = tuple[int, int, int]
Warp = Literal["logical", "native"]

TARGETS = ("hip", "sycl", "cuda")
DEFAULT_ROCM: Version = (7, 0, 0)


def parse_version(text: str) -> Version:
    match = re.fullmatch(r"(\d+)(?:\.(\d+))?(?:\.(\d+))?", text.strip())
    if not match:
        raise XlateError(f"'{text}' is not a version; write it like 6.4 or 7.0.2")
    major, minor, patch = (int(part or 0) for part in match.groups())
    return major, minor, patch


@dataclass(frozen=True, slots=True)
class Options:
    target: str = "hip"
    warp: Warp = "logical"
    archs: tuple[str, ...] = ()  # empty: the output should suit any GPU
    rocm: Version = DEFAULT_ROCM
    mappings: tuple[Path, ...] = ()
    compile_commands: Path | None = None  # lets libclang settle what text cannot
    launch_macro: bool = False  # write HIP's launches as hipLaunchKernelGGL
