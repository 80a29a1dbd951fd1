"""Finds clang, and keeps the compiled runtime and the generated headers in a cache."""

import atexit
import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from translator.core.errors import XlateError

RUNTIME = Path(__file__).with_name("runtime")
# The first whose LLVM IR has opaque pointers, which positions.py writes.
_OLDEST_CLANG = 15
_CLANG_NAMES = ("clang++", *(f"clang++-{version}" for version in range(25, _OLDEST_CLANG - 1, -1)))


def find_clang() -> str:
    chosen = os.environ.get("XLATE_HOST_CXX")
    for name in [chosen] if chosen else (*_CLANG_NAMES, "amdclang++"):
        path = shutil.which(name)
        version = re.search(r"clang version (\d+)", _version_of(path)) if path else None
        if path and version and int(version[1]) >= _OLDEST_CLANG:
            return path
    problem = f"XLATE_HOST_CXX names {chosen}, which is not one" if chosen else "none is on PATH"
    raise XlateError(
        f"running CUDA on the CPU needs clang++ {_OLDEST_CLANG} or newer, and {problem}; "
        "install clang, or set XLATE_HOST_CXX to it"
    )


@cache
def _version_of(compiler: str) -> str:
    try:
        return run(compiler, "--version").stdout
    except OSError:
        return ""


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )


def cached(kind: str, key: str, fill: Callable[[Path], None]) -> Path:
    """A folder that `fill` wrote for this key. It appears whole or not at all."""
    import fcntl  # Windows lacks it, and can still translate and compile

    name = f"{kind}-{hashlib.sha256(os.fsencode(key)).hexdigest()[:16]}"
    root = _cache_root()
    if (root / name).is_dir():
        return root / name
    try:
        root.mkdir(parents=True, exist_ok=True)
        lock = (root / f"{name}.lock").open("w")
    except OSError:  # a read-only home should only make things slower
        root = _passing_cache()
        lock = (root / f"{name}.lock").open("w")
    with lock, tempfile.TemporaryDirectory(dir=root) as staging:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (root / name).is_dir():  # otherwise another build got there first
            folder = Path(staging, name)
            folder.mkdir()
            fill(folder)
            folder.rename(root / name)
    return root / name


@cache
def _passing_cache() -> Path:
    folder = tempfile.mkdtemp(prefix="xlate-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _cache_root() -> Path:
    if chosen := os.environ.get("XLATE_CACHE_DIR"):
        return Path(chosen, "executor").absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "xlate", "executor")


def runtime_objects(clang: str) -> list[Path]:
    def compile_runtime(folder: Path) -> None:
        for source in sorted(RUNTIME.glob("*.cpp")):
            flags = ("-std=c++17", "-O2", "-fPIE")
            result = run(clang, *flags, "-c", source, "-o", folder / f"{source.stem}.o")
            if result.returncode:
                raise XlateError(f"{clang} cannot build the executor's runtime:\n{result.stdout}")

    sources = sorted(RUNTIME.iterdir())
    key = _version_of(clang) + "".join(source.read_text() for source in sources)
    return sorted(cached("runtime", key, compile_runtime).glob("*.o"))
