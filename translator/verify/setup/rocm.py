"""A HIP compiler for AMD's GPUs: Debian's clang, with ROCm 7's headers and device libraries.

The result is laid out like AMD's own installation, so that build systems find their way.
"""

import re
from functools import partial
from pathlib import Path

from translator.verify.setup import debian, link_stubs
from translator.verify.setup.installing import (
    Progress,
    UnavailableError,
    install_once,
    require_linux_with_gcc,
    write_script,
)

FOLDER = "rocm-7"
CLANG = 22

_OTHERWISE = "Install ROCm by AMD's instructions, or work in a container of Debian 12 or later"
# ROCm's packages enter Debian through the first of these suites and move on to the others.
SUITES = ("experimental", "sid", "forky")
_LIBRARIES = (
    "amdhip64 hipblas hipblas-common hipblaslt hipcub hipfft hiprand hipsolver hipsparse miopen "
    "rccl rocblas rocprim rocrand rocthrust roctx"
)
_PACKAGES = [f"rocm-device-libs-{CLANG}", *(f"lib{name}-dev" for name in _LIBRARIES.split())]
_AMD_SMI = "libamd-smi-dev"  # numbers its releases in its own way
_TOOLS = ("clang", "clang-offload-bundler", "ld.lld", "llc", "opt")
_LLVM_TOOLS = ("ar", "cxxfilt", "dis", "link", "nm", "objdump", "ranlib", "readelf", "symbolizer")
_PRIVATE_PACKAGES = ("amd_comgr", "hsa-runtime64")  # the runtime's own, which programs never link


def set_up(cache: Path, progress: Progress) -> Path:
    """Returns hipcc."""
    require_linux_with_gcc(_OTHERWISE)
    if not debian.is_debian():
        raise UnavailableError(f"the packages are Debian's, and this is no Debian. {_OTHERWISE}")
    clang, rocm = cache / f"clang-{CLANG}", cache / FOLDER
    install_once(clang, partial(_install_clang, progress))
    install_once(rocm, partial(_install_rocm, progress))
    llvm = clang / f"usr/lib/llvm-{CLANG}/bin"
    for tool in (*_TOOLS, *(f"llvm-{name}" for name in _LLVM_TOOLS)):
        write_script(rocm / "llvm/bin" / tool, "llvm-tool", root=clang, program=llvm / tool)
    write_script(rocm / "llvm/bin/clang++-plain", "llvm-tool", root=clang, program=llvm / "clang++")
    openmp = rocm / "lib/libomp.so.5"  # programs seek their libraries in that folder
    if not openmp.is_symlink():
        openmp.symlink_to(llvm.parent / "lib" / openmp.name)
    return write_drivers(
        rocm, rocm / "llvm/bin/clang++-plain", rocm / f"lib/llvm-{CLANG}/lib/clang/{CLANG}"
    )


def write_drivers(rocm: Path, clang: str | Path, device_libraries: Path) -> Path:
    """hipcc comes last: once it is there, the installation is found and used."""
    header = (rocm / "include/hip/hip_version.h").read_text()
    version = ".".join(re.findall(r"#define HIP_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", header))
    bitcode = device_libraries / "amdgcn/bitcode"
    for name in ("llvm/bin/clang++", "bin/hipconfig", "bin/hipcc"):
        path = rocm / name
        write_script(path, path.name, rocm=rocm, version=version, clang=clang, bitcode=bitcode)
    return rocm / "bin/hipcc"


def _install_clang(progress: Progress, prefix: Path) -> None:
    progress(f"Looking for clang {CLANG}")
    # CMake's HIP language links compiler-rt, whose 32-bit dependencies are of no use here.
    runtime = f"libclang-rt-{CLANG}-dev"
    programs = [f"{name}-{CLANG}" for name in ("clang", "clang-tools", "lld", "llvm")]
    libraries = [f"libllvm{CLANG}", f"libclang-cpp{CLANG}", f"libclang-common-{CLANG}-dev"]
    with debian.system_archive() as archive:
        if not all(archive.versions(programs).values()):
            raise UnavailableError(f"apt's sources have no clang-{CLANG}. {_OTHERWISE}")
        packages = {runtime, *programs, *libraries, *archive.missing_dependencies(programs)}
        openmp = f"libomp-{CLANG}-dev"  # which many builds ask for, with -fopenmp
        packages |= {openmp, *(each for each in archive.dependencies(openmp) if "libomp" in each)}
        progress(f"Downloading and unpacking clang {CLANG} (about 100 MB)")
        archive.unpack(sorted(packages), prefix)


def _install_rocm(progress: Progress, prefix: Path) -> None:
    progress("Looking for ROCm 7")
    with debian.other_suites(*SUITES) as archive:
        wanted = [_AMD_SMI]
        for package, versions in archive.versions(_PACKAGES).items():
            version = next((each for each in versions if each.startswith("7.")), None)
            if not version:
                raise UnavailableError(f"Debian has no {package} of ROCm 7. {_OTHERWISE}")
            wanted.append(f"{package}={version}")
        progress("Downloading and unpacking ROCm's headers and device libraries (3 MB)")
        archive.unpack(wanted, prefix)
    for name in ("include", "lib", "share"):
        (prefix / "usr" / name).rename(prefix / name)
    (prefix / "usr").rmdir()
    progress("Building libraries to link with")
    link_stubs.build_all(prefix)
    _expose_cmake_packages(prefix)


def _expose_cmake_packages(prefix: Path) -> None:
    """CMake looks in `lib/cmake`. Debian's files lie a folder deeper, and count on that."""
    for path in prefix.glob("lib/*/cmake/*/*-config*.cmake"):
        forwarder = prefix / "lib/cmake" / path.parent.name / path.name
        forwarder.parent.mkdir(parents=True, exist_ok=True)
        relative = path.relative_to(prefix / "lib")
        forwarder.write_text(f'include("${{CMAKE_CURRENT_LIST_DIR}}/../../{relative}")\n')
    for name in _PRIVATE_PACKAGES:
        (prefix / "lib/cmake" / name).mkdir()
        (prefix / "lib/cmake" / name / f"{name}-config.cmake").touch()
