"""A HIP compiler for AMD's GPUs: Debian's clang, with ROCm's headers and device libraries."""

import os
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
    run,
    unpack_debian_packages,
)

# clang 22 does not build ROCm 6.4's headers. CMake's HIP language links compiler-rt.
CLANG_PACKAGES = ["clang-19", "lld-19", "clang-tools-19", "libclang-rt-19-dev"]
# The runtime is 6.3 because later builds do not load on Debian 12. It has no headers.
ROCM_BINARIES = ["rocm-device-libs=6.4.3", "hip-runtime-amd=6.3.3"]
# forky moves, so no version is pinned here and HIP's is read from its header.
ROCM_HEADERS_BY_SUITE = {
    "trixie": "libhipfft-dev libhipsolver-dev libhipsparse-dev libhiprand-dev librocrand-dev "
    "librccl-dev",
    "forky": "libamdhip64-dev libhipblas-dev libhipblas-common-dev libhipcub-dev librocprim-dev "
    "librocthrust-dev libroctx-dev",
}

CLANG_SCRIPT = """\
#!/bin/sh
# Stands in for ROCm's own clang, which knows where ROCm is. CMake's HIP language runs this.
rocm={rocm}
link="-L$rocm/lib -Wl,-rpath,$rocm/lib"
for argument; do
  case $argument in -c | -S | -E | -fsyntax-only | --version) link= ;; esac
done
exec clang++-19 -Wno-unused-command-line-argument --rocm-path="$rocm" --hip-version={version} \\
  --rocm-device-lib-path="$rocm/lib/amdgcn/bitcode" -D__HIP_PLATFORM_AMD__ \\
  -isystem "$rocm/include" "$@" $link
"""

HIPCC_SCRIPT = """\
#!/bin/sh
# Stands in for ROCm's hipcc: C++ is compiled as HIP unless -x says otherwise, and programs link
# the HIP runtime. With no --offload-arch and no GPU, both fall back on clang's default, gfx906.
link=-lamdhip64
language=
separable=
for argument; do
  shift
  kind=
  case $argument in
    -c | -S | -E | -M | -MM | -fsyntax-only | --version) link= ;;
    -x | -xc | -xc++ | -xhip) language=given ;;
    -fgpu-rdc) separable=--hip-link ;;
    -*) ;;
    *.cu | *.hip | *.cpp | *.cc | *.cxx) kind=hip ;;
    *.c) kind=c ;;
  esac
  if [ -n "$kind" ] && [ -z "$language" ]; then
    set -- "$@" -x $kind "$argument" -x none
  else
    set -- "$@" "$argument"
  fi
done
exec {rocm}/llvm/bin/clang++ "$@" ${{link:+$separable}} $link
"""

HIPCONFIG_SCRIPT = """\
#!/bin/sh
# Stands in for ROCm's hipconfig, as far as CMake asks it.
case $1 in
  --path | --rocmpath) printf %s {rocm} ;;
  --hipclangpath) printf %s {rocm}/llvm/bin ;;
  --platform) printf amd ;;
  --version) printf {version} ;;
  *) echo "hipconfig: this stand-in does not know $1" >&2; exit 1 ;;
esac
"""

LINK_FOLDER = """
# conda's runtime needs the libstdc++ beside it, which is newer than the system's.
set_property(TARGET hip::amdhip64 PROPERTY INTERFACE_LINK_DIRECTORIES "${hip_LIB_INSTALL_DIR}")
"""

SCRIPTS = {
    "llvm/bin/clang++": CLANG_SCRIPT,
    "bin/hipconfig": HIPCONFIG_SCRIPT,
    "bin/hipcc": HIPCC_SCRIPT,
}


def install_clang() -> None:
    has_programs = all(map(shutil.which, ["clang++-19", "ld.lld-19", "clang-offload-bundler-19"]))
    if not (has_programs and _has_compiler_rt()):
        apt_install("debian-archive-keyring", *CLANG_PACKAGES)


def _has_compiler_rt() -> bool:
    return Path(run("clang++-19", "-print-resource-dir").strip(), "lib/linux").exists()


def install_rocm(prefix: Path) -> None:
    conda_create(prefix, *ROCM_BINARIES)
    with tempfile.TemporaryDirectory() as unpacked:
        for suite, packages in ROCM_HEADERS_BY_SUITE.items():
            unpack_debian_packages(suite, packages.split(), Path(unpacked))
        shutil.copytree(Path(unpacked, "usr/include"), prefix / "include", dirs_exist_ok=True)


def install_cmake_package(prefix: Path) -> None:
    """conda's runtime has the targets of `find_package(hip)`, and Debian has the rest."""
    folder = prefix / "lib/cmake/hip"
    if (folder / "hip-config.cmake").exists():
        return
    with tempfile.TemporaryDirectory() as unpacked:
        unpack_debian_packages("forky", ["libamdhip64-dev"], Path(unpacked))
        for path in sorted(Path(unpacked).glob("usr/lib/*/cmake/hip/hip-config*.cmake")):
            # Debian keeps libraries one folder deeper.
            text = path.read_text().replace(f"lib/{path.parents[2].name}", "lib")
            text = text.replace("LIST_DIR}/../../../../", "LIST_DIR}/../../../")
            if path.name == "hip-config-amd.cmake":
                text += LINK_FOLDER
            (folder / path.name).write_text(text)


def write_scripts(prefix: Path) -> None:
    header = (prefix / "include/hip/hip_version.h").read_text()
    version = ".".join(re.findall(r"#define HIP_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", header))
    for name, script in SCRIPTS.items():
        # Each is replaced whole, since a shell may be reading it.
        draft = prefix / f"{name}.{os.getpid()}"
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(script.format(rocm=shlex.quote(str(prefix)), version=version))
        draft.chmod(0o755)
        draft.replace(prefix / name)


def set_up_hip(cache: Path) -> None:
    if not shutil.which("apt-get"):
        raise UnavailableError("ROCm's headers come from Debian; or install ROCm itself")
    install_clang()
    install_once(cache / "rocm", install_rocm)
    install_cmake_package(cache / "rocm")
    write_scripts(cache / "rocm")


PARTS = {"HIP compiler": set_up_hip}
