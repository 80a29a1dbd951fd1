"""Ways to install into the cache folder, from the registries that the machine is set up for."""

import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from translator.verify.toolchains import cache_folder as cache_folder


class UnavailableError(Exception):
    """Why a part cannot be installed on this machine."""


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


def apt_install(*packages: str) -> None:
    if os.geteuid() != 0:
        raise UnavailableError(f"as root, run `apt-get install {' '.join(packages)}`")
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qqy", "--no-install-recommends", *packages)


def install_once(prefix: Path, install: Callable[[Path], None]) -> None:
    stamp = prefix / ".complete"
    if not stamp.exists():
        shutil.rmtree(prefix, ignore_errors=True)
        install(prefix)
        stamp.touch()
