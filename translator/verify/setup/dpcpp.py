"""Intel's DPC++ with its OpenCL CPU device, oneDPL's headers, and oneMKL where it is asked for."""

from pathlib import Path

from translator.verify.setup.installing import (
    Progress,
    conda_create,
    install_once,
    require_linux_with_gcc,
    unpack_wheels,
    write_script,
)

DPCPP = "dpcpp_linux-64=2025.3.2"
ONEDPL = "onedpl-devel==2022.10.0"
ONEMKL = [
    f"{name}==2025.3.1"
    for name in (
        "mkl",
        "mkl-include",
        "onemkl-sycl-include",
        "onemkl-sycl-blas",
        "onemkl-sycl-dft",
        "onemkl-sycl-rng",
    )
]


def set_up(cache: Path, progress: Progress) -> Path:
    """Returns icpx."""
    require_linux_with_gcc("Install Intel's oneAPI DPC++ by its instructions")

    def install_dpcpp(prefix: Path) -> None:
        progress("Downloading and unpacking DPC++ (3.4 GB on disk)")
        conda_create(prefix, DPCPP)

    def install_onedpl(prefix: Path) -> None:
        progress("Downloading and unpacking oneDPL's headers")
        unpack_wheels(prefix, ONEDPL)

    install_once(cache / "dpcpp", install_dpcpp)
    install_once(cache / "onedpl", install_onedpl)
    # The environment's own `bin` holds other programs too, so only this folder goes on PATH.
    launcher = cache / "dpcpp/launcher/icpx"
    write_script(launcher, "icpx", cache=cache)
    return launcher


def set_up_onemkl(cache: Path, progress: Progress) -> None:
    def install(prefix: Path) -> None:
        progress("Downloading and unpacking oneMKL (0.8 GB on disk)")
        unpack_wheels(prefix, *ONEMKL)

    install_once(cache / "onemkl", install)
