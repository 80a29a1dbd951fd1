"""Libraries that have ROCm's names and none of its code, so that programs link.

Debian's builds of the real ones need a newer C library than its stable release has, and are of no
use without a GPU's driver. The stubs have the real ones' names, so a program can load those.
"""

import re
from pathlib import Path

from translator.verify.setup.installing import run

# For each library, the folder of its headers and how its functions' names begin.
_INTERFACES = {
    "amdhip64": ("hip", "hip"),
    "hiprtc": ("hip", "hiprtc"),
    "MIOpen": ("miopen", "miopen"),
    "amd_smi": ("amd_smi", "amdsmi_"),
    "hipblaslt": ("hipblaslt", "hipblasLt"),
    "rccl": ("rccl", "nccl"),
    "rocblas": ("rocblas", "rocblas_"),
    "rocrand": ("rocrand", "rocrand_"),
    "roctx64": ("roctracer", "roctx"),
    **{f"hip{name}": (f"hip{name}",) * 2 for name in ("blas", "fft", "rand", "solver", "sparse")},
}
_NAME_ENDING = r"(?:(?<=_)[a-z]|[A-Z])\w*"
# The compiler calls these, so no header declares them.
_REGISTRATION = [
    *(f"__hipRegister{kind}" for kind in ("FatBinary", "Function", "ManagedVar", "Var")),
    *("__hipRegisterSurface", "__hipRegisterTexture", "__hipUnregisterFatBinary"),
    *("__hipPushCallConfiguration", "__hipPopCallConfiguration"),
]
_DESCRIPTIONS = ("hipGetErrorString", "hipGetErrorName")
_MESSAGE = "no ROCm-capable device is detected: this ROCm, from `xlate setup`, only compiles"
# The runtime answers as the real one does with no GPU. No other library gets that far.
_SOURCE = f"""\
#include <stdio.h>
#include <stdlib.h>
static int no_device(void) {{ return 100; }}
static const char* description(void) {{ return "{_MESSAGE}"; }}
static int stop(void) {{ fprintf(stderr, "%s\\n", description()); exit(1); }}
"""


def build_all(prefix: Path) -> None:
    """Makes the files that the packages' links and CMake targets name, and links them in `lib`."""
    folder = prefix / "lib/x86_64-linux-gnu"
    targets = "".join(path.read_text() for path in folder.glob("cmake/*/*argets-*.cmake"))
    files = set(re.findall(rf"/{folder.name}/(lib[\w.-]+)", targets))
    files |= {link.readlink().name for link in folder.glob("*.so")}
    for library in sorted({name.partition(".")[0] for name in files}):
        soname, *others = sorted(name for name in files if name.partition(".")[0] == library)
        if (folder / soname).exists():
            continue
        source = folder / f"{library}.c"
        source.write_text(_source(library.removeprefix("lib"), prefix / "include"))
        flags = ["-shared", "-fPIC", "-w", f"-Wl,-soname,{soname}"]
        run("gcc", *flags, source, "-o", folder / soname)
        source.unlink()
        for name in others:
            (folder / name).symlink_to(soname)
    for path in folder.glob("*.so*"):
        (prefix / "lib" / path.name).symlink_to(Path(folder.name, path.name))


def _source(library: str, include: Path) -> str:
    if library not in _INTERFACES:
        return ""
    folder, start = _INTERFACES[library]
    headers = "".join(path.read_text(errors="replace") for path in (include / folder).rglob("*.h"))
    # Not only the names before a bracket: macros give functions the names of their versions.
    names = set(re.findall(rf"\b{start}{_NAME_ENDING}", headers))
    bodies = dict.fromkeys(sorted(names), "stop")
    if library in ("amdhip64", "roctx64"):
        bodies = dict.fromkeys([*bodies, *_REGISTRATION], "no_device")
        bodies |= dict.fromkeys(_DESCRIPTIONS, "description")
    aliases = (
        f'void {name}() __attribute__((alias("{body}")));\n' for name, body in bodies.items()
    )
    return _SOURCE + "".join(aliases)
