"""Set up the real compilers that the tests use, in a cache folder. No GPU is needed.

Each part is installed once. A part that this machine cannot get is named with the reason, and
the tests that need it are skipped; `--require` turns that into a failure.
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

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
NVCC_WHEELS = ["cuda-toolkit[nvcc,cudart,cccl,crt,nvvm,nvtx,nvrtc,profiler]==13.0.*"]
CUDA_LIBRARY_HEADERS = [
    "libcublas-dev=13.1",
    "libcufft-dev=12.0",
    "libcurand-dev=10.4",
    "libcusparse-dev=12.6",
    "libcusolver-dev=12.0",
    "cuda-nvrtc-dev=13.0",
]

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


class UnavailableError(Exception):
    """Why a part cannot be installed on this machine."""


def cache_folder() -> Path:
    if chosen := os.environ.get("XLATE_TOOLCHAINS"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "xlate", "toolchains")


def run(*command: str | Path, cwd: Path | None = None) -> str:
    words = [str(word) for word in command]
    if not shutil.which(words[0]):
        raise UnavailableError(f"{words[0]} is not on PATH")
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    done = subprocess.run(
        words, cwd=cwd, env=environment, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise UnavailableError(f"`{shlex.join(words)}` failed: {done.stderr.strip()[-400:]}")
    return done.stdout


def conda_create(prefix: Path, *arguments: str) -> None:
    client = next(filter(shutil.which, ["micromamba", "mamba", "conda"]), None)
    if not client:
        raise UnavailableError("none of micromamba, mamba and conda is on PATH")
    run(
        client,
        "create",
        "-qy",
        "-p",
        prefix,
        "--override-channels",
        "-c",
        "conda-forge",
        *arguments,
    )


def debian_mirror() -> str:
    query = ["indextargets", "--format", "$(REPO_URI)", "Origin: Debian", "Label: Debian"]
    mirrors = run("apt-get", *query).split()
    if not mirrors:
        run("apt-get", "update", "-qq")
        mirrors = run("apt-get", *query).split()
    if not mirrors:
        raise UnavailableError("apt lists no Debian mirror")
    return mirrors[0]


def unpack_debian_packages(suite: str, packages: list[str], destination: Path) -> None:
    """Unpack another suite's packages. apt gets a private state, so the system stays as it is."""
    with tempfile.TemporaryDirectory() as name:
        state = Path(name)
        (state / "lists/partial").mkdir(parents=True)
        (state / "status").touch()
        keyring = "/usr/share/keyrings/debian-archive-keyring.gpg"
        source = f"deb [signed-by={keyring}] {debian_mirror()} {suite} main\n"
        (state / "sources.list").write_text(source)
        settings = {
            "Dir::Etc::SourceList": state / "sources.list",
            "Dir::Etc::SourceParts": os.devnull,
            "Dir::State::Lists": state / "lists",
            "Dir::State::status": state / "status",
            "Dir::Cache": state / "cache",
            "APT::Sandbox::User": "root",
        }
        apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in settings.items())]
        run(*apt, "update")
        run(*apt, "download", *packages, cwd=state)
        for package in state.glob("*.deb"):
            run("dpkg", "-x", package, destination)


def install_clang() -> None:
    if all(map(shutil.which, ["clang++-19", "ld.lld-19", "clang-offload-bundler-19"])):
        return
    if os.geteuid() != 0:
        raise UnavailableError(f"as root, run `apt-get install {' '.join(CLANG_PACKAGES)}`")
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qqy", "debian-archive-keyring", *CLANG_PACKAGES)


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


def install_nvcc(prefix: Path) -> None:
    with tempfile.TemporaryDirectory() as wheels:
        run(sys.executable, "-m", "pip", "install", "-q", "--target", wheels, *NVCC_WHEELS)
        shutil.move(Path(wheels, "nvidia/cu13"), prefix)
    (prefix / "lib64").symlink_to("lib")


def install_cuda_library_headers(prefix: Path) -> None:
    # Without their dependencies these packages are headers alone: megabytes, not gigabytes.
    conda_create(prefix, "--no-deps", *CUDA_LIBRARY_HEADERS)


def install_once(prefix: Path, install: Callable[[Path], None]) -> None:
    stamp = prefix / ".complete"
    if not stamp.exists():
        shutil.rmtree(prefix, ignore_errors=True)
        install(prefix)
        stamp.touch()


def set_up_hip(cache: Path) -> None:
    if not shutil.which("apt-get"):
        raise UnavailableError("ROCm's headers come from Debian; or install ROCm itself")
    install_clang()
    install_once(cache / "rocm", install_rocm)


def set_up_nvcc(cache: Path) -> None:
    if not shutil.which("nvcc"):
        install_once(cache / "cuda", install_nvcc)


def set_up_cuda_libraries(cache: Path) -> None:
    install_once(cache / "cuda-libraries", install_cuda_library_headers)


PARTS = {
    "HIP compiler": set_up_hip,
    "nvcc": set_up_nvcc,
    "CUDA library headers": set_up_cuda_libraries,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--require", action="store_true", help="fail if a part is missing")
    arguments = parser.parse_args()
    cache = cache_folder()
    cache.mkdir(parents=True, exist_ok=True)
    complete = True
    for name, set_up in PARTS.items():
        try:
            set_up(cache)
        except UnavailableError as reason:
            complete = False
            print(f"{name}: not set up, so the tests that need it are skipped: {reason}")
        else:
            print(f"{name}: ready", flush=True)
    return 1 if arguments.require and not complete else 0


if __name__ == "__main__":
    sys.exit(main())
