"""Intel's DPC++ with its OpenCL CPU device, and oneDPL's headers."""

import shlex
import sys
from pathlib import Path

from tools.toolchains.installing import conda_create, install_once, run

DPCPP = "dpcpp_linux-64=2025.3.2"
ONEDPL = "onedpl-devel==2022.10.0"

# The environment's own `bin` holds other programs too, so only this goes on PATH.
ICPX_SCRIPT = """\
#!/bin/sh
# Runs DPC++ as if oneAPI's environment were set: programs find its libraries, and it finds oneDPL.
cache={cache}
link="-Wl,-rpath,$cache/dpcpp/lib"
for argument; do
  case $argument in -c | -S | -E | -fsyntax-only | --version) link= ;; esac
done
exec "$cache/dpcpp/bin/icpx" -isystem "$cache/onedpl/include" "$@" $link
"""


def install_onedpl(prefix: Path) -> None:
    run(sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--prefix", prefix, ONEDPL)


def set_up_dpcpp(cache: Path) -> None:
    install_once(cache / "dpcpp", lambda prefix: conda_create(prefix, DPCPP))
    install_once(cache / "onedpl", install_onedpl)
    icpx = cache / "dpcpp/launcher/icpx"
    icpx.parent.mkdir(exist_ok=True)
    icpx.write_text(ICPX_SCRIPT.format(cache=shlex.quote(str(cache))))
    icpx.chmod(0o755)


PARTS = {"SYCL compiler": set_up_dpcpp}
