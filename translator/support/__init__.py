"""What supplies what a target lacks: C++ headers for the output's `xlate/`, and Triton's module."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
# HIP's headers also build on NVIDIA, so they serve the way back too. Those in `common` are plain
# C++, and learn of the compiler from the target's own `xlate/platform.h`.
_FOLDERS = {"hip": ("hip", "common"), "cuda": ("hip", "common"), "sycl": ("sycl", "common")}
# The sources are grouped by subject. The output has them all in one folder, as its users expect.
_SUBJECTS = ("runtime", "device", "matrix", "libraries")
# The response file of the options that give C++ nvcc's meaning. docs/porting.md explains each.
FLAGS_FILE = "xlate/flags"
# nvcc hands C to GCC, which takes an implicit `int` or an undeclared function. clang needs this.
OLDER_C_FLAG = "-Wno-error=implicit"
TRITON_HELPERS = "triton_tiles.py"  # it goes beside each file that imports it
# The flags for oneMKL, oneDNN and oneCCL, and how the names of the headers that need them start.
_LIBRARIES = {
    "-qmkl": ("xlate/mkl_", "xlate/dnnl_blaslt"),
    "-ldnnl": ("xlate/dnnl_",),
    "-lccl": ("xlate/ccl_",),
}
_LOCAL_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"]+)"', re.MULTILINE)


@cache
def _find(name: str, target: str) -> Path | None:
    name = name.removeprefix("xlate/")
    candidates = (
        _HERE / each / subject / name for each in _FOLDERS.get(target, ()) for subject in _SUBJECTS
    )
    return next((path for path in candidates if path.is_file()), None)


def is_support_header(path: str) -> bool:
    """Whether a project's file is one of ours, from an earlier run."""
    _, separator, name = ("/" + path).rpartition("/xlate/")
    if posixpath.basename(path) == TRITON_HELPERS:
        return True
    return bool(separator) and any(_find(f"xlate/{name}", target) for target in _FOLDERS)


def has_headers(support: Iterable[str]) -> bool:
    """Whether any of the support files is for the C++ compiler."""
    return any(name.startswith("xlate/") for name in support)


def port_flags(target: str) -> list[str]:
    """What `FLAGS_FILE` holds. nvcc needs nothing."""
    path = _find(FLAGS_FILE, target) if target != "cuda" else None
    return path.read_text().split() if path else []


def library_flags(headers: Iterable[str]) -> list[str]:
    """What DPC++ needs to link a program that includes these support headers."""
    names = list(headers)
    return [flag for flag, starts in _LIBRARIES.items() if any(n.startswith(starts) for n in names)]


def support_files(headers: Iterable[str], target: str) -> dict[str, bytes]:
    """The headers, such as `xlate/warp.h`, with all that they include."""
    files: dict[str, bytes] = {}
    pending = list(headers)
    while pending:
        name = posixpath.normpath(pending.pop())
        if posixpath.basename(name) == TRITON_HELPERS:
            files[name] = (_HERE / "triton" / TRITON_HELPERS).read_bytes()
        elif name not in files and name.startswith("xlate/") and (path := _find(name, target)):
            files[name] = path.read_bytes()
            if name.endswith(".hpp"):  # C's headers include them inside `extern "C"`
                files[name] = b'extern "C++" {\n' + files[name] + b"}\n"
            for included in map(bytes.decode, _LOCAL_INCLUDE.findall(files[name])):
                pending += (included, posixpath.join(posixpath.dirname(name), included))
    return dict(sorted(files.items()))
