"""Turns what CMake and Make say of a failed build into findings in the original build files."""

import re
from collections.abc import Iterator
from pathlib import Path

from translator.core.findings import Code, Finding, Severity
from translator.rules.script import kind_of
from translator.verify.building import MISSING_LIBRARY
from translator.verify.diagnostics import Place, last_words
from translator.verify.workspace import Workspace

BUILD_FAILED = Code("build-failed", Severity.ERROR, "A step of the project's own build fails.")
BUILD_NEEDS = Code(
    "build-needs", Severity.WARNING, "The project's build needs a tool or package that is missing."
)

_CMAKE_ERROR = re.compile(
    r"^CMake Error(?: at (?P<path>.+?):(?P<line>\d+)(?: \(\w+\))?| in (?P<file>.+?))?:"
    r"(?P<message>.*\n(?:(?: .*)?\n)*)(?:Call Stack.*\n(?P<stack>(?: .*\n)*))?",
    re.MULTILINE,
)
_CMAKE_CALLER = re.compile(r" +(.+?):(\d+) ")
_MAKE = r"g?make(?:\[\d+\])?: "
_MAKE_FOLDER = re.compile(rf"{_MAKE}(Entering|Leaving) directory '(.+)'")
_FAILED_RECIPE = re.compile(rf"{_MAKE}\*\*\* \[(?:(.+?):(\d+)|<builtin>): (.+)\] (.+)")
_FAILED_LINE = re.compile(r"(.+?):(\d+): (?:\*\*\* (.+?)\.?(?:  Stop\.)?|(\S+: No such file.*))")
_NO_RULE = re.compile(
    rf"{_MAKE}\*\*\* (No rule to make target '(.+?)'.*?|No targets.*?)\.(?:  Stop\.)?"
)
_ABSENT = re.compile(
    r"Could NOT find (\w+)|package configuration file provided by \"(.+?)\""
    r"|(?:make(?:\[\d+\])?|sh: (?:line )?\d+): (\S+): (?:(?:command )?not found|No such file)"
    r"|No CMAKE_(\w+_COMPILER) could be found|(CMake [\d.]+) or higher is required"
)
_NVIDIAS = re.compile(r"cu(?!rl|ps|rses)|nv|nccl|thrust|bin2c|ptxas|fatbinary", re.IGNORECASE)
_AMDS = re.compile(r"hip|roc|rccl|miopen|amd", re.IGNORECASE)
_LONGEST_MESSAGE = 400


class BuildFailures:
    def __init__(self, workspace: Workspace, build_file: str) -> None:
        self._workspace = workspace
        self._top = Place(build_file, 1)
        self._source = workspace.file(build_file).parent

    def of_log(self, log: str, *, is_explained: bool = False) -> list[Finding]:
        """With `is_explained`, a compiler has said why a recipe failed. Otherwise, at least one."""
        findings = [*self._of_cmake(log), *self._of_make(log, is_explained)]
        return findings if findings or is_explained else [self._finding(self._top, last_words(log))]

    def of_refused_option(self, compiler: str, refusal: str) -> Finding:
        option = re.search(r"'(-[^']+)'", refusal) or re.search(r"'([^']+)'", refusal)
        place = self._mention_of(option[1]) if option else self._top
        return self._finding(place, f"`{compiler}` refuses an option of this build: {refusal}.")

    def of_library(self, name: str) -> Finding:
        """For one that the linker cannot find."""
        message = f"The build still links NVIDIA's `{name}`."
        place = self._mention_of(f"-l{name}", name)
        return self._finding(place, message, absent=name)

    def _mention_of(self, *words: str) -> Place:
        """The first place where the build files have one of the words."""
        tree = self._workspace.tree
        others = (name for name in (*self._workspace.translations, *tree.copies) if kind_of(name))
        whole_word = re.compile(rf"[^#]*?(?<![\w.-])({'|'.join(map(re.escape, words))})(?![\w-])")
        for name in (self._top.path, *others):
            lines = self._workspace.file(name).read_bytes().decode("latin-1").split("\n")
            for number, line in enumerate(lines, 1):
                if found := whole_word.match(line):
                    return Place(name, number, found.start(1) + 1)
        return self._top

    def _own(self, path: Path, line: str | None) -> Place | None:
        name = self._workspace.name_of(path)
        return Place(name, int(line or 1)) if name else None

    def _of_cmake(self, log: str) -> Iterator[Finding]:
        for error in _CMAKE_ERROR.finditer(log):
            written = [(error["path"] or error["file"] or "", error["line"])]
            written += _CMAKE_CALLER.findall(error["stack"] or "")
            places = (self._own(self._source / path, line) for path, line in written)
            message = " ".join(error["message"].split())
            yield self._finding(next(filter(None, places), self._top), f"CMake stops: {message}")

    def _of_make(self, log: str, is_explained: bool) -> Iterator[Finding]:
        folders, said = [self._source], ""
        for line in log.splitlines():
            if moved := _MAKE_FOLDER.fullmatch(line):
                folders = [*folders, Path(moved[2])] if moved[1] == "Entering" else folders[:-1]
            elif failed := _FAILED_LINE.fullmatch(line):
                if place := self._own(folders[-1] / failed[1], failed[2]):
                    yield self._finding(place, f"Make stops: {failed[3] or failed[4]}.")
                    is_explained = True
            elif (lacking := _NO_RULE.fullmatch(line)) and not is_explained:
                place = self._mention_of(Path(lacking[2]).name) if lacking[2] else self._top
                yield self._finding(place, f"Make stops: {lacking[1]}.")
                is_explained = True
            elif (failed := _FAILED_RECIPE.fullmatch(line)) and not is_explained:
                place = self._own(folders[-1] / (failed[1] or ""), failed[2])
                message = f"The step for `{failed[3]}` fails ({failed[4]}), after `{said}`."
                yield self._finding(place or self._top, message)
                is_explained = True  # the Makes above this one fail for the same reason
            elif line.strip():
                said = line.strip()[-200:]

    def _finding(self, place: Place, message: str, absent: str = "") -> Finding:
        """That this machine lacks something is no failure, unless the thing is NVIDIA's."""
        code = BUILD_FAILED
        if lack := _ABSENT.search(message):
            absent = Path(next(filter(None, lack.groups()))).name
        if absent and not _NVIDIAS.match(absent):
            code = MISSING_LIBRARY if _AMDS.match(absent) else BUILD_NEEDS
            message = (
                f"The build needs `{absent}`, which this machine lacks. That says nothing about "
                "the code: install it, or switch that part off with --build-option."
            )
        return self._workspace.finding(code, place, message[:_LONGEST_MESSAGE])
