"""What Makefiles and CMake files do when their user sets nothing: which of their lines run."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from translator.frontend.conditions import evaluate
from translator.frontend.patterns import regex
from translator.rules.build.cmake.reading import read_commands

# A switch for the GPU code as a whole. Whoever ports the code builds with it, whatever its default.
GPU_SWITCH = regex(r"(?i:(?:\w*_)?(?:GPUS?|CUDA|NVCC|NVIDIA)(?:_ENABLED?|_SUPPORT|_FOUND|_ON)?_*)")
# Spelled like what a user turns on, and unlike what a system or a library defines.
SWITCH = regex(r"(?:[A-Z]\w*_)?(?:(?:USE|WITH|ENABLE)_\w+|ENABLED)")

_REFERENCE = regex(r"\$[({](\w+)[)}]")
_MAKE_LINE = regex(r"(?:\\\r?\n|[^\n])+")
_MAKE_TEST = regex(r"\s*(else\b)?\s*(?:if(n?)(eq|def)\b(.*))?")
_MAKE_ASSIGNMENT = regex(r"\s*(?:(?:override|export)\s+)*(\w+)\s*([:+?!]*)=(.*)", re.DOTALL)
_CMAKE_OPERATORS = {"NOT": "!", "AND": "&&", "OR": "||", "(": "(", ")": ")"}
_CMAKE_FALSE = regex(r"(?i:|0|OFF|NO|FALSE|N|IGNORE|(?:.*-)?NOTFOUND)")


class Line(NamedTuple):
    offset: int
    text: str  # with the variables expanded whose values are known
    runs: bool | None  # None if that depends on the machine


class Defaults:
    """Reads the files of one build, in the order in which they run."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self._given = given
        self._values: dict[str, str | None] = {}  # None: set, but to what is not known
        self.options: set[str] = set()  # those of CMake's `option`
        # For each open `if`: whether its present branch runs, and whether an earlier one did.
        self._branches: list[tuple[bool | None, bool | None]] = []

    def value(self, name: str) -> str | None:
        if GPU_SWITCH.fullmatch(name):
            return None
        if name in self._given:
            return self._given[name]
        return self._values.get(name, "" if SWITCH.fullmatch(name) else None)

    def is_on(self, name: str) -> bool | None:
        """As CMake's `if` takes a variable."""
        value = self.value(name)
        return None if value is None else not _CMAKE_FALSE.fullmatch(value)

    def read_makefile(self, text: str) -> Iterator[Line]:
        self._branches, has_target = [], True
        for match in _MAKE_LINE.finditer(text):
            line = re.sub(r"\\\r?\n", " ", match[0]).partition("#")[0].rstrip()
            test, is_recipe = _MAKE_TEST.fullmatch(line), line.startswith("\t")
            if line.strip() == "endif":
                del self._branches[-1:]
            elif test and (test[1] or test[3]):
                holds = self._make_test(test[3], test[4]) if test[3] else True
                self._branch(_negated(holds) if test[2] else holds, is_first=not test[1])
            elif assignment := _MAKE_ASSIGNMENT.fullmatch(line):
                name, kind, value = assignment.groups()
                yield Line(match.start(), self._expanded(line), self._runs)
                if kind != "?" or name not in self._values:
                    self._set(name, None if kind in ("+", "!") else value.strip())
            elif line:
                line = self._expanded(line)
                has_target = has_target if is_recipe else not line.lstrip().startswith(":")
                yield Line(match.start(), line, self._runs if has_target else False)

    def read_cmake(self, text: str) -> Iterator[Line]:
        self._branches = []
        for command in read_commands(text)[0]:
            name, values, start = command.name, command.values, command.span.start
            if name in ("if", "elseif", "else"):
                condition = text[start + len(name) : command.span.end]
                self._branch(name == "else" or self._cmake_test(condition), is_first=name == "if")
            elif name in ("function", "macro", "foreach", "while"):
                self._branch(None, is_first=True)
            elif name in ("endif", "endfunction", "endmacro", "endforeach", "endwhile"):
                del self._branches[-1:]
            elif values:
                yield Line(start, self._expanded(" ".join([name, *values])), self._runs)
                self._run_cmake(name, values)

    def _run_cmake(self, command: str, values: Sequence[str]) -> None:
        name, *rest = values
        is_default = command == "option" or ("CACHE" in rest and "FORCE" not in rest)
        if is_default and name in self._values:
            return
        if command == "option":
            self.options.add(name)
            self._set(name, rest[1] if len(rest) > 1 else "OFF")
        elif command == "set":
            self._set(name, ";".join(rest[: rest.index("CACHE")] if "CACHE" in rest else rest))
        elif command == "find_package":
            self._set(f"{name}_FOUND", None)
            self._values.setdefault(f"{name}_FOUND", "")
        else:  # any other may set a switch that it names
            for each in filter(SWITCH.fullmatch, values):
                if command != "message" and not command.endswith("definitions"):
                    self._set(each, None)

    @property
    def _runs(self) -> bool | None:
        states = {state for state, _ in self._branches}
        return False if False in states else None if None in states else True

    def _branch(self, holds: bool | None, *, is_first: bool) -> None:
        earlier = False if is_first or not self._branches else self._branches.pop()[1]
        runs = False if earlier or holds is False else holds if earlier is False else None
        self._branches.append(
            (runs, earlier or holds or (None if None in (earlier, holds) else False))
        )

    def _set(self, name: str, written: str | None) -> None:
        value = written and self._expanded(written)
        value = None if value and "$" in value else value
        if self._runs or (self._runs is None and value == self.value(name)):
            self._values[name] = value
        elif self._runs is None:
            self._values[name] = None

    def _expanded(self, text: str) -> str:
        return _REFERENCE.sub(lambda m: m[0] if (v := self.value(m[1])) is None else v, text)

    def _make_test(self, kind: str, operands: str) -> bool | None:
        if kind == "def":
            value = self.value(operands.strip())
            return None if value is None else bool(value)
        text = self._expanded(re.sub(r"\$\(strip (\$\(\w+\))\)", r"\1", operands)).strip()
        sides = (
            text[1:-1].split(",") if text.startswith("(") else re.findall(r"[\"'](.*?)[\"']", text)
        )
        return None if "$" in text or len(sides) != 2 else sides[0].strip() == sides[1].strip()

    def _cmake_test(self, condition: str) -> bool | None:
        """Operands that stand side by side, as in `A MATCHES b`, are one that is not known."""
        condition = re.sub(r'"?\$\{(\w+)\}"?', r"\1", condition)
        parts = (each.strip() for each in re.split(r"(\bNOT\b|\bAND\b|\bOR\b|[()])", condition))
        states = {True: "1", False: "0", None: "unknown"}
        words = (_CMAKE_OPERATORS.get(each) or states[self.is_on(each)] for each in parts if each)
        value = evaluate(" ".join(words), lambda _: None)
        return None if value is None else bool(value)


def _negated(holds: bool | None) -> bool | None:
    return None if holds is None else not holds
