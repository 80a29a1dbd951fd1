"""ROCm 7's run-time compiler. It needs a newer C library, so it comes with that and its loader."""

import sys
from pathlib import Path

from translator.verify.setup.debian import other_suites
from translator.verify.setup.installing import install_once, is_installed
from translator.verify.setup.rocm import SUITES

_LIBRARIES = "hiprtc-7/usr/lib/x86_64-linux-gnu"
_PACKAGES = ["libhiprtc7", "libhiprtc-builtins7", "libamd-comgr3"]


def install_hiprtc(prefix: Path) -> None:
    with other_suites(*SUITES) as archive:
        wanted = [f"{name}={found[0]}" for name, found in archive.versions(_PACKAGES).items()]
        needed = set(archive.missing_dependencies(wanted)) - set(_PACKAGES)
        archive.unpack([*wanted, *sorted(needed)], prefix)


def find_hiprtc(cache: Path) -> tuple[list[str], Path] | None:
    """The command of a Python that can load the library, and the library."""
    if not is_installed(cache / "hiprtc-7"):
        return None
    folder = cache / _LIBRARIES
    loader = [str(folder / "ld-linux-x86-64.so.2"), "--library-path", str(folder)]
    return [*loader, str(Path(sys.executable).resolve())], folder / "libhiprtc.so.7"


PARTS = {"hipRTC 7": lambda cache: install_once(cache / "hiprtc-7", install_hiprtc)}
