"""CMake, Make and GCC, with which the tests build converted projects."""

import shutil
from pathlib import Path

from tools.toolchains.system import apt_install


def set_up_build_tools(_cache: Path) -> None:
    if missing := [name for name in ("cmake", "make", "g++") if not shutil.which(name)]:
        apt_install(*missing)


PARTS = {"CMake and Make": set_up_build_tools}
