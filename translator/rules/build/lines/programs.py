"""Tells which compiler a command runs."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from translator.rules.build.lines.model import Command
from translator.rules.build.lines.variables import REFERENCE, Reach, Variables, called, referenced
from translator.rules.build.words import Word
from translator.rules.common.building.flags import unquoted

NVCC = re.compile(r"(?!-?\w+=)(?:.*(?:bin|[)}]|\$\w+)[/\\]+)?nvcc(?:\.exe)?")

_HOST = re.compile(r"(?:.*[/)}-])?(?:[gc]\+\+|g?cc|clang(?:\+\+)?|icpc|icc)(?:-[\d.]+)?")
_MPI = re.compile(r"(?:.*/)?mpi(?:cc|cxx|CC|c\+\+)")
_LAUNCHER = re.compile(
    r"s?ccache|distcc|time|env|exec|eval|nice|sudo|xargs|@|\w+=.*|(?:\$[({]\w+[)}])+"
)
_TAKES_NO_COMMAND = re.compile(
    r"[@+-]*(?:echo|printf|c?make|grep|cp|ln|\$[({]?(?:MAKE|\w*ECHO)[)}]?)"
)
_ENDS_INNER_COMMAND = ("\\;", "';'", '";"', "+")  # as for `find -exec`
_NOT_LINKING = r"-(?:c|dc|dw|E|S|MM?|ptx|cubin|fatbin|lib)|--(?:compile|device-c|ptx|cubin|fatbin)"
SOURCE = r".*\.(?:cu|hip|c|cc|cpp|cxx|C|c\+\+)"


class Program(Enum):
    NVCC = auto()
    HOST = auto()
    MPI = auto()  # a wrapper, which must stay
    PORTED = auto()


class Invocation(NamedTuple):
    command: Command
    position: int  # of the compiler among the words
    programs: frozenset[Program]  # more than one if a variable chooses
    reach: Reach

    @property
    def compiler(self) -> Word:
        return self.command.words[self.position]

    @property
    def arguments(self) -> Sequence[Word]:
        rest = self.command.words[self.position + 1 :]
        return list(takewhile(lambda word: word.text not in _ENDS_INNER_COMMAND, rest))

    @property
    def end(self) -> int:
        return (self.compiler, *self.arguments)[-1].end

    @property
    def is_nvcc(self) -> bool:
        return Program.NVCC in self.programs

    @property
    def is_probe(self) -> bool:
        pattern = r"--version|-V|--help|-h|--list-gpu-\w+|-(?:arch|code)-ls"
        is_bare = not self.arguments and not self.reach.has(SOURCE) and not called(self.compiler)
        return is_bare or any(re.fullmatch(pattern, word.text) for word in self.arguments)

    @property
    def links(self) -> bool:
        return not self.reach.has(_NOT_LINKING)

    @property
    def sources(self) -> list[str]:
        return self.reach.matching(SOURCE)

    @property
    def compiles(self) -> bool:
        return self.reach.has(SOURCE) or not self.links or not self.reach.has(r".*\.(?:o|obj|a)")


class Programs:
    def __init__(self, variables: Variables, target_compiler: str) -> None:
        self._variables = variables
        self._target_compiler = target_compiler
        self._of_variables: dict[str, frozenset[Program]] = {}
        for name in variables.in_order_of_need():  # so that a long chain needs no deep recursion
            self.of_variable(name)

    def invocation(self, command: Command) -> Invocation | None:
        position, programs = self._first(command.words)
        if not programs:
            position, programs = self._wrapped(command.words)
        if not programs:
            return None
        reach = self._variables.reach(command.words[position:], command.inputs)
        return Invocation(command, position, programs, reach)

    def of_variable(self, name: str) -> frozenset[Program]:
        if name not in self._of_variables:
            self._of_variables[name] = frozenset()  # for where it refers to itself
            self._of_variables[name] = self._of_values(name)
        return self._of_variables[name]

    def _of_values(self, name: str) -> frozenset[Program]:
        values = [each.words for each in self._variables.values.get(name, ()) if not each.appends]
        found = frozenset[Program]().union(*(self._first(each)[1] for each in values))
        if found or (values and name not in ("CC", "CXX")):
            return found
        by_name = {"NVCC": Program.NVCC, "CC": Program.HOST, "CXX": Program.HOST}
        return frozenset({by_name[name]} if name in by_name else ())

    def _first(self, words: Sequence[Word]) -> tuple[int, frozenset[Program]]:
        for position, word in enumerate(words):
            if programs := self._of_word(word):
                return position, programs
            if not _LAUNCHER.fullmatch(word.text) or self._only_prints(word):
                break
        return 0, frozenset()

    def _wrapped(self, words: Sequence[Word]) -> tuple[int, frozenset[Program]]:
        """nvcc's command line as the arguments of another program, such as `srun` or `xargs`."""
        texts = [unquoted(word.text) for word in words]
        last = max((i for i, t in enumerate(texts) if re.fullmatch(r"-[co]|.*\.cu", t)), default=0)
        for position in (
            range(1, last) if last and not _TAKES_NO_COMMAND.fullmatch(texts[0]) else ()
        ):
            if Program.NVCC in (programs := self._of_word(words[position])):
                return position, programs
        return 0, frozenset()

    def _only_prints(self, word: Word) -> bool:
        return "ECHO" in word.text and self._variables.reach([word]).has("@?(?:echo|printf)")

    def _of_word(self, word: Word) -> frozenset[Program]:
        # In a rule that Make evaluates twice, a reference starts with `$$`.
        text = unquoted(word.text).strip("`").replace("$$(", "$(")
        if NVCC.fullmatch(text):
            return frozenset({Program.NVCC})
        if text.rpartition("/")[2] == self._target_compiler:
            return frozenset({Program.PORTED})
        if _MPI.fullmatch(text) or _HOST.fullmatch(text):
            return frozenset({Program.MPI if _MPI.fullmatch(text) else Program.HOST})
        # `$(shell which nvcc)`, `$(if ...)`, and the default in `${NVCC:-nvcc}`
        inner = [each for call in word.calls for part in call.arguments for each in part]
        inner += [Word(0, 0, match[2]) for match in REFERENCE.finditer(text) if match[2]]
        if word.calls and not text.endswith((")", "}")):
            return frozenset()
        if text.startswith(("which ", "command -v ")):
            inner.append(Word(0, 0, text.split()[-1]))
        found = [self._of_word(each) for each in inner]
        found += [self.of_variable(name) for name in called(word)]
        if not any(found) and not REFERENCE.sub("", text):
            found += [self.of_variable(name) for name in referenced(text)]
        return frozenset[Program]().union(*found)
