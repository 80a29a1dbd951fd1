"""nvcc, and the headers of CUDA's libraries."""

import shutil
import sys
import tempfile
from pathlib import Path

from translator.verify.setup.installing import conda_create, install_once, run

NVCC_WHEELS = ["cuda-toolkit[nvcc,cudart,cccl,crt,nvvm,nvtx,nvrtc,profiler]==13.0.*"]
CUDA_LIBRARY_HEADERS = [
    "libcublas-dev=13.1",
    "libcufft-dev=12.0",
    "libcurand-dev=10.4",
    "libcusparse-dev=12.6",
    "libcusolver-dev=12.0",
    "cuda-nvrtc-dev=13.0",
]


def install_nvcc(prefix: Path) -> None:
    with tempfile.TemporaryDirectory() as wheels:
        run(sys.executable, "-m", "pip", "install", "-q", "--target", wheels, *NVCC_WHEELS)
        shutil.move(Path(wheels, "nvidia/cu13"), prefix)
    (prefix / "lib64").symlink_to("lib")


def install_cuda_library_headers(prefix: Path) -> None:
    # Without their dependencies these packages are headers alone: megabytes, not gigabytes.
    conda_create(prefix, "--no-deps", *CUDA_LIBRARY_HEADERS)


def set_up_nvcc(cache: Path) -> None:
    if not shutil.which("nvcc"):
        install_once(cache / "cuda", install_nvcc)


def set_up_cuda_libraries(cache: Path) -> None:
    install_once(cache / "cuda-libraries", install_cuda_library_headers)


PARTS = {"nvcc": set_up_nvcc, "CUDA library headers": set_up_cuda_libraries}
