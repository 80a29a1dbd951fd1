"""Unpacks Debian's packages into a folder. apt gets a private state, so it needs no root."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from translator.verify.setup.installing import UnavailableError, run

_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


def is_debian() -> bool:
    return bool(shutil.which("apt-get")) and _KEYRING.exists()


class Archive:
    """The packages of some suites, as apt knows them."""

    def __init__(self, state: Path, settings: dict[str, str | Path]) -> None:
        for folder in ("lists/partial", "cache/archives/partial"):
            (state / folder).mkdir(parents=True)
        private = {
            "Dir::State::Lists": state / "lists",
            "Dir::Cache": state / "cache",
            "Debug::NoLocking": "true",
            "APT::Sandbox::User": "root",  # that is, whoever runs it
            "Acquire::Languages": "none",
        }
        # The system's hooks tend the system's cache.
        (state / "apt.conf").write_text("#clear APT::Update;\n")
        self._options = ["-c", str(state / "apt.conf")]
        self._options += [f"-o{key}={value}" for key, value in (private | settings).items()]
        self._state = state
        self._apt("update")

    def _apt(self, *arguments: str, cwd: Path | None = None) -> str:
        return run("apt-get", "-q", *self._options, *arguments, cwd=cwd)

    def mirror(self) -> str | None:
        query = ["--format", "$(REPO_URI)", "Origin: Debian", "Label: Debian"]
        return next(iter(self._apt("indextargets", *query).split()), None)

    def versions(self, packages: Iterable[str]) -> dict[str, list[str]]:
        """The newest first."""
        found: dict[str, list[str]] = {package: [] for package in packages}
        for line in run("apt-cache", *self._options, "madison", *found).splitlines():
            package, version, _ = map(str.strip, line.split("|"))
            found[package].append(version)
        return found

    def dependencies(self, package: str) -> list[str]:
        listing = run("apt-cache", *self._options, "depends", "--important", package)
        return re.findall(r"^ +\S+: (\w\S*)", listing, re.MULTILINE)

    def missing_dependencies(self, packages: Iterable[str]) -> list[str]:
        plan = self._apt("install", "--simulate", "--no-install-recommends", *packages)
        # A package that is only upgraded has its old version in square brackets.
        return re.findall(r"^Inst (\S+) \(", plan, re.MULTILINE)

    def unpack(self, packages: Iterable[str], destination: Path) -> None:
        destination.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._state) as downloads:
            self._apt("download", *packages, cwd=Path(downloads))
            for package in sorted(Path(downloads).glob("*.deb")):
                run("dpkg", "-x", package, destination)


@contextmanager
def system_archive() -> Iterator[Archive]:
    """What the machine's own sources offer, which runs with its libraries."""
    with tempfile.TemporaryDirectory(prefix="xlate-apt-") as state:
        yield Archive(Path(state), {})


@contextmanager
def other_suites(*suites: str) -> Iterator[Archive]:
    """Other releases of Debian, from the machine's own mirror. The last one is preferred."""
    with system_archive() as system:
        mirror = system.mirror()
    if not mirror:
        raise UnavailableError("apt reaches no mirror of Debian")
    with tempfile.TemporaryDirectory(prefix="xlate-apt-") as name:
        state = Path(name)
        sources = (f"deb [signed-by={_KEYRING}] {mirror} {suite} main\n" for suite in suites)
        (state / "sources.list").write_text("".join(sources))
        (state / "status").touch()
        settings: dict[str, str | Path] = {
            "Dir::Etc::SourceList": state / "sources.list",
            "Dir::Etc::SourceParts": os.devnull,
            "APT::Default-Release": suites[-1],
            "Dir::State::status": state / "status",
        }
        yield Archive(state, settings)
