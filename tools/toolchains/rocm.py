"""A HIP compiler for AMD's GPUs: Debian's clang, with ROCm's headers and device libraries."""

import re
import shlex
import shutil
import tempfile
from pathlib import Path

from tools.toolchains.installing import (
    UnavailableError,
    apt_install,
    conda_create,
    install_once,
    unpack_debian_packages,
)

# clang 22 does not build ROCm 6.4's headers.
CLANG_PACKAGES = ["clang-19", "lld-19", "clang-tools-19"]
# The runtime is 6.3 because later builds do not load on Debian 12. It has no headers.
ROCM_BINARIES = ["rocm-device-libs=6.4.3", "hip-runtime-amd=6.3.3"]
# forky moves, so no version is pinned here and HIP's is read from its header.
ROCM_HEADERS_BY_SUITE = {
    "trixie": "libhipfft-dev libhipsolver-dev libhipsparse-dev libhiprand-dev librocrand-dev "
    "librccl-dev",
    "forky": "libamdhip64-dev libhipblas-dev libhipblas-common-dev libhipcub-dev librocprim-dev "
    "librocthrust-dev libroctx-dev",
}

HIPCC_SCRIPT = """\
#!/bin/sh
# Stands in for ROCm's hipcc: sources are compiled as HIP, and programs link the HIP runtime.
rocm={rocm}
link="-L$rocm/lib -Wl,-rpath,$rocm/lib -lamdhip64"
for argument; do
  shift
  case $argument in
    -c | -S | -E | -fsyntax-only | --version) link= ; set -- "$@" "$argument" ;;
    *.cu | *.hip | *.cpp | *.cc | *.cxx | *.c) set -- "$@" -x hip "$argument" -x none ;;
    *) set -- "$@" "$argument" ;;
  esac
done
exec clang++-19 -Wno-unused-command-line-argument --rocm-path="$rocm" --hip-version={version} \\
  --rocm-device-lib-path="$rocm/lib/amdgcn/bitcode" -D__HIP_PLATFORM_AMD__ \\
  -isystem "$rocm/include" "$@" $link
"""


def install_clang() -> None:
    if not all(map(shutil.which, ["clang++-19", "ld.lld-19", "clang-offload-bundler-19"])):
        apt_install("debian-archive-keyring", *CLANG_PACKAGES)


def install_rocm(prefix: Path) -> None:
    conda_create(prefix, *ROCM_BINARIES)
    with tempfile.TemporaryDirectory() as unpacked:
        for suite, packages in ROCM_HEADERS_BY_SUITE.items():
            unpack_debian_packages(suite, packages.split(), Path(unpacked))
        shutil.copytree(Path(unpacked, "usr/include"), prefix / "include", dirs_exist_ok=True)
    header = (prefix / "include/hip/hip_version.h").read_text()
    version = ".".join(re.findall(r"#define HIP_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", header))
    hipcc = prefix / "bin/hipcc"
    hipcc.unlink(missing_ok=True)
    hipcc.write_text(HIPCC_SCRIPT.format(rocm=shlex.quote(str(prefix)), version=version))
    hipcc.chmod(0o755)


def set_up_hip(cache: Path) -> None:
    if not shutil.which("apt-get"):
        raise UnavailableError("ROCm's headers come from Debian; or install ROCm itself")
    install_clang()
    install_once(cache / "rocm", install_rocm)


PARTS = {"HIP compiler": set_up_hip}
