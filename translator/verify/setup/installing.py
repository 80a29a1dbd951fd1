"""What every set-up needs: steps that can be interrupted, and the registries' own clients."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from translator.core.errors import XlateError

Progress = Callable[[str], None]

_SCRIPTS = Path(__file__).with_name("scripts")


class UnavailableError(XlateError):
    """Why a part cannot be installed on this machine."""


def require_linux_with_gcc(otherwise: str) -> None:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        system = f"{platform.system()} on {platform.machine()}"
        raise UnavailableError(f"the packages are for Linux on x86_64, not {system}. {otherwise}")
    if not shutil.which("g++"):
        raise UnavailableError(
            "g++ is not on PATH. The compiler needs its C++ library and linker, so install it "
            "with the system's package manager first"
        )


def run(*command: str | Path, cwd: Path | None = None) -> str:
    words = [str(word) for word in command]
    if not shutil.which(words[0]):
        raise UnavailableError(f"{words[0]} is not on PATH")
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C"}
    done = subprocess.run(
        words, cwd=cwd, env=environment, capture_output=True, errors="replace", check=False
    )
    if done.returncode:
        reason = (done.stderr or done.stdout).strip()[-600:]
        raise UnavailableError(f"{Path(words[0]).name} failed: {reason}")
    return done.stdout


def conda_create(prefix: Path, *arguments: str) -> None:
    client = next(filter(shutil.which, ["micromamba", "mamba", "conda"]), None)
    if not client:
        raise UnavailableError(
            "the package comes from conda-forge, and none of micromamba, mamba and conda is on "
            "PATH. Each of them installs without root"
        )
    channel = ["--override-channels", "-c", "conda-forge"]
    run(client, "create", "-qy", "-p", prefix, *channel, *arguments)


def unpack_wheels(prefix: Path, *wheels: str) -> None:
    import importlib.util

    # pipx and uv make environments that have no pip.
    pip = [sys.executable, "-m", "pip"] if importlib.util.find_spec("pip") else ["pip3"]
    run(*pip, "install", "-q", "--no-deps", "--ignore-installed", "--prefix", prefix, *wheels)


def is_installed(prefix: Path) -> bool:
    return (prefix / ".complete").exists()


def install_once(prefix: Path, install: Callable[[Path], None]) -> None:
    """What an interrupted run left has no stamp, so the next one starts that part again."""
    if is_installed(prefix):
        return
    with _lock(prefix.with_name(f"{prefix.name}.lock")):
        if not is_installed(prefix):
            shutil.rmtree(prefix, ignore_errors=True)
            install(prefix)
            (prefix / ".complete").touch()


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    import fcntl

    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def write_script(path: Path, template: str, **values: str | Path) -> None:
    """Fills in `@NAME@`. The script is replaced whole, since a shell may be reading it."""
    text = (_SCRIPTS / template).read_text()
    for name, value in values.items():
        text = text.replace(f"@{name.upper()}@", shlex.quote(str(value)))
    if path.exists() and path.read_text() == text:
        return
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.parent.mkdir(parents=True, exist_ok=True)
    draft.write_text(text)
    draft.chmod(0o755)
    draft.replace(path)
