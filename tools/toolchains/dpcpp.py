"""Intel's DPC++ with its OpenCL CPU device, oneDPL's headers, and oneMKL where it is asked for."""

import os
import shlex
import sys
from pathlib import Path

from tools.toolchains.installing import conda_create, install_once, run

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

# The environment's own `bin` holds other programs too, so only this goes on PATH.
ICPX_SCRIPT = """\
#!/bin/sh
# Runs DPC++ as if oneAPI's environment were set: programs find its libraries, and it finds oneDPL.
cache={cache}
linking=yes
mkl=
for argument; do
  shift
  case $argument in
    -c | -S | -E | -fsyntax-only | --version) linking= ;;
    -qmkl | -qmkl=* | -qmkl-ilp64*) mkl=$cache/onemkl; continue ;;
  esac
  set -- "$@" "$argument"
done
if [ -n "$mkl" ]; then
  if [ ! -e "$mkl/.complete" ]; then
    echo "icpx: error: -qmkl needs oneMKL; run: XLATE_MKL=1 python -m tools.toolchains" >&2
    exit 1
  fi
  set -- -DMKL_ILP64 -isystem "$mkl/include" "$@"
  # The wheels lack the unversioned names that the compiler's own -qmkl looks for. They also need
  # libOpenCL, which the program's search path finds only if the program itself links it.
  [ -z "$linking" ] || set -- "$@" "-L$mkl/lib" "-Wl,-rpath,$mkl/lib" \\
    -Wl,--no-as-needed "$cache/dpcpp/lib/libOpenCL.so.1" \\
    -l:libmkl_sycl_blas.so.5 -l:libmkl_sycl_dft.so.5 -l:libmkl_sycl_rng.so.5 \\
    -l:libmkl_intel_ilp64.so.2 -l:libmkl_sequential.so.2 -l:libmkl_core.so.2
fi
[ -z "$linking" ] || set -- "$@" "-Wl,-rpath,$cache/dpcpp/lib"
exec "$cache/dpcpp/bin/icpx" -isystem "$cache/onedpl/include" "$@"
"""


def wants_onemkl() -> bool:
    """oneMKL is large, so it and its tests are a tier of their own."""
    return os.environ.get("XLATE_MKL") == "1"


def unpack_wheels(prefix: Path, *wheels: str) -> None:
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--ignore-installed"]
    run(*pip, "--prefix", prefix, *wheels)


def set_up_dpcpp(cache: Path) -> None:
    install_once(cache / "dpcpp", lambda prefix: conda_create(prefix, DPCPP))
    install_once(cache / "onedpl", lambda prefix: unpack_wheels(prefix, ONEDPL))
    # The script is replaced whole, since a shell may be reading it.
    draft = cache / f"dpcpp/launcher/icpx.{os.getpid()}"
    draft.parent.mkdir(exist_ok=True)
    draft.write_text(ICPX_SCRIPT.format(cache=shlex.quote(str(cache))))
    draft.chmod(0o755)
    draft.replace(draft.with_name("icpx"))


def set_up_onemkl(cache: Path) -> None:
    install_once(cache / "onemkl", lambda prefix: unpack_wheels(prefix, *ONEMKL))


PARTS = {"SYCL compiler": set_up_dpcpp} | ({"oneMKL": set_up_onemkl} if wants_onemkl() else {})
