"""How CMake and Make are run, and which of them builds a tree."""

import json
import posixpath
import re
import shlex
import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import ClassVar, NamedTuple

from translator.core.errors import XlateError
from translator.project.tree import Tree
from translator.verify.processes import Finished, run_tool

_BUILD_TIME_LIMIT = 24 * 3600.0  # a large project builds for hours
_PATH_ABOVE = re.compile(r"(?:(?<![\w./})])|(?<=-[IL])|(?<=_DIR\}/))\.\./[\w./+-]*")
_CMAKE_PROJECT = re.compile(rb"^[^#\n]*\bproject\s*\(", re.IGNORECASE | re.MULTILINE)
_PROGRAM_RUN = re.compile(r"\s*(?:(?:time|\w+=\S*)\s+)*\./(\S+)")
_WRITES_A_FILE = re.compile(r"\s-o\s*\S|\s-c\s|\b(?:ar|ranlib)\s")


@dataclass
class BuildSystem(ABC):
    tool: ClassVar[str]
    title: ClassVar[str]
    file_names: ClassVar[tuple[str, ...]]  # the first that exists is read

    source: Path
    scratch: Path
    options: Sequence[str]  # the user's
    environment: Mapping[str, str]
    jobs: int

    @staticmethod
    def stands_alone(path: Path) -> bool:
        """Whether a build can start from this file."""
        return True

    @property
    @abstractmethod
    def folder(self) -> Path:
        """Where the build runs, and its tests."""

    @abstractmethod
    def configure(self, settings: Mapping[str, str]) -> Finished | None:
        """`settings` are CMake's variables for the compilers. None if there is no such step."""

    @abstractmethod
    def build(self, targets: Sequence[str]) -> Finished:
        """It goes on after an error, so that one run shows them all."""

    @abstractmethod
    def command_of(self, target: str) -> str | None:
        """What runs a target such as `check`. None for one that is a program or a library."""

    def usual_targets(self) -> list[str]:
        """What is built if the user names nothing. With none, the build's own default is."""
        return []

    def test_command(self) -> str | None:
        """What runs the project's tests, if the build system knows of any."""
        return None

    def _run(self, *arguments: str | Path, folder: Path | None = None) -> Finished:
        command = [self.tool, *arguments]
        return run_tool(command, folder or self.folder, self.environment, _BUILD_TIME_LIMIT)


class CMake(BuildSystem):
    tool = "cmake"
    title = "CMake"
    file_names = ("CMakeLists.txt",)

    @staticmethod
    def stands_alone(path: Path) -> bool:
        """That of a subfolder needs what the files above it define."""
        return path.is_file() and bool(_CMAKE_PROJECT.search(path.read_bytes()))

    @property
    def folder(self) -> Path:
        return self.scratch / "build"

    def configure(self, settings: Mapping[str, str]) -> Finished:
        query = self.folder / ".cmake/api/v1/query/codemodel-v2"
        query.parent.mkdir(parents=True)
        query.touch()
        words = [f"-D{name}={value}" for name, value in settings.items()]
        words += ["--no-warn-unused-cli", *self.options, "-S", ".", "-B", str(self.folder)]
        return self._run(*words, folder=self.source)

    def build(self, targets: Sequence[str]) -> Finished:
        chosen = ["--target", *targets] if targets else []
        keep_going = "-k0" if (self.folder / "build.ninja").exists() else "-k"
        return self._run("--build", ".", f"-j{self.jobs}", *chosen, "--", keep_going)

    def command_of(self, target: str) -> str | None:
        replies = self.folder.glob(".cmake/api/v1/reply/target-*.json")
        described = (json.loads(path.read_bytes()) for path in replies)
        kind = next((each["type"] for each in described if each["name"] == target), None)
        if kind is None and target == "test":
            return self.test_command()
        return f"cmake --build . --target {shlex.quote(target)}" if kind == "UTILITY" else None

    def test_command(self) -> str | None:
        listing = run_tool(["ctest", "--show-only"], self.folder, self.environment).stdout
        return "ctest --verbose" if re.search(r"Total Tests: [1-9]", listing) else None


class Make(BuildSystem):
    tool = "make"
    title = "Make"
    file_names = ("GNUmakefile", "makefile", "Makefile")

    @property
    def folder(self) -> Path:
        return self.source

    def configure(self, settings: Mapping[str, str]) -> None:
        return None

    def build(self, targets: Sequence[str]) -> Finished:
        """One job at a time: many Makefiles lack the dependencies that more would need."""
        return self._run("--keep-going", "--print-directory", *self.options, *targets)

    def usual_targets(self) -> list[str]:
        """If the default ends by running what it built, which takes a GPU, then only that."""
        steps = self._steps()
        last = (_PROGRAM_RUN.match(step) for step in reversed(steps))
        programs = dict.fromkeys(run[1] for run in takewhile(bool, last) if run)
        return [name for name in programs if _writes(steps, name) and self._steps(name)]

    def command_of(self, target: str) -> str | None:
        steps = self._steps(target)
        if not steps or _writes(steps, target) or _WRITES_A_FILE.search(steps[-1]):
            return None
        return shlex.join(["make", *self.options, target])

    def _steps(self, *targets: str) -> list[str]:
        dry = self._run("--dry-run", "--no-print-directory", *self.options, *targets)
        return [] if dry.status else dry.stdout.replace("\\\n", " ").splitlines()


def _writes(steps: Sequence[str], name: str) -> bool:
    return any(re.search(rf"\s-o\s*(?:\S*/)?{re.escape(name)}(?!\S)", step) for step in steps)


# A Makefile beside a CMakeLists.txt is mostly a short way to run CMake.
SYSTEMS: dict[str, type[BuildSystem]] = {"cmake": CMake, "make": Make}


class BuildFile(NamedTuple):
    name: str  # in the tree
    system: type[BuildSystem]


def find_build_file(tree: Tree, source: Path, wanted: str | None) -> BuildFile | None:
    """The one at the top of the folder `source`, of the system `wanted` or of any."""
    if not source.is_dir():
        return None
    folder = source.resolve().relative_to(tree.root)
    present = {*tree.copies, *tree.links}
    files = (
        BuildFile((folder / name).as_posix(), system)
        for key, system in SYSTEMS.items()
        if wanted in (None, key)
        for name in system.file_names
    )
    found = (each for each in files if each.name in present)
    return next((e for e in found if wanted or e.system.stands_alone(tree.root / e.name)), None)


def require_tool(system: type[BuildSystem]) -> None:
    if not shutil.which(system.tool):
        raise XlateError(
            f"this project is built with {system.title}, and `{system.tool}` was not found. "
            "Install it, or pass --build none to compile the units without the build files"
        )


def paths_outside(tree: Tree, file: BuildFile) -> Iterator[str]:
    """What a build file or a source names above the tree. The translation's folder lacks it."""
    for name in (file.name, *tree.sources):
        try:
            lines = (tree.root / name).read_text(errors="replace").splitlines()
        except OSError:  # the translation reports it
            continue
        # A build file's comments start with this sign, and so do a source's includes.
        lines = [line for line in lines if line.lstrip().startswith("#") != (name == file.name)]
        for written in _PATH_ABOVE.findall("\n".join(lines)):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), written))
            if path.startswith("../") and (tree.root / path).exists():
                yield path
