"""ROCm 6.4, for the smaller set of tests that keeps `--rocm 6` working."""

import shutil
import tempfile
from pathlib import Path

from tools.toolchains.system import apt_install
from translator.verify.setup.debian import is_debian, other_suites
from translator.verify.setup.installing import UnavailableError, conda_create, install_once
from translator.verify.setup.rocm import write_drivers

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


def install_clang() -> None:
    has_programs = all(map(shutil.which, ["clang++-19", "ld.lld-19", "clang-offload-bundler-19"]))
    if not has_programs:
        apt_install("debian-archive-keyring", *CLANG_PACKAGES)


def install_rocm(prefix: Path) -> None:
    conda_create(prefix, *ROCM_BINARIES)
    with tempfile.TemporaryDirectory() as unpacked:
        for suite, packages in ROCM_HEADERS_BY_SUITE.items():
            with other_suites(suite) as archive:
                archive.unpack(packages.split(), Path(unpacked))
        shutil.copytree(Path(unpacked, "usr/include"), prefix / "include", dirs_exist_ok=True)


def set_up_rocm_6(cache: Path) -> None:
    if not is_debian():
        raise UnavailableError("its headers come from Debian")
    prefix = cache / "rocm"
    install_clang()
    install_once(prefix, install_rocm)
    write_drivers(prefix, "clang++-19", prefix / "lib")


PARTS = {"ROCm 6.4": set_up_rocm_6}
