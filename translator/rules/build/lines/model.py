"""A Makefile or a shell script as lists of words, and what its variables may hold."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from translator.core.spans import Span
from translator.rules.build.flags import unquoted
from translator.rules.build.words import Word

REFERENCE = re.compile(r"\$[({]([\w.-]+)(?:\[[@*]\])?(?::?[-=]([^(){}=]*))?[)}]|\$([A-Za-z_]\w*)")
# What a file must hold to be worth parsing.
SIGN_OF_CUDA = re.compile(
    r"nvcc|cuda|nvidia|\.cu\b|-l(?:cu|nccl|nv|npp)|gencode|\bsm_|Xcompiler|Xptxas|nvc\+\+", re.I
)

_SUBSTITUTION = re.compile(r"\$[({][\w.-]+:[^=]*=([^)}]*)[)}]")
# Of these functions, the argument that decides how the resulting words end.
_RESULT = {"patsubst": 1, "addsuffix": 0, "filter": 0, "filter-out": 1}
_INPUTS = re.compile(r"\$[({]?[<^+?]")
_PLATFORM_SWITCH = re.compile(r"\bHIP_(?:PLATFORM|COMPILER|RUNTIME)\b")


class Assignment(NamedTuple):
    name: str
    words: Sequence[Word]
    appends: bool = False


class Command(NamedTuple):
    words: Sequence[Word]
    inputs: Sequence[Word] = ()  # the prerequisites of its rule
    changes_folder: bool = False  # an earlier command may have
    is_read: bool = False  # what it prints goes to a variable or to another command
    function: str = ""  # the shell function that it is a part of


@dataclass
class Lines:
    assignments: list[Assignment] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    names: list[Sequence[Word]] = field(default_factory=list)  # targets and prerequisites
    others: list[Sequence[Word]] = field(default_factory=list)  # conditions, and bare calls
    unread: list[Span] = field(default_factory=list)
    includes: list[Word] = field(default_factory=list)
    ported: list[Span] = field(default_factory=list)

    @property
    def values_and_commands(self) -> list[Sequence[Word]]:
        return [each.words for each in self.assignments] + [each.words for each in self.commands]


def is_ported_branch(conditions: str, body: str, compiler: str) -> bool:
    """Whether a branch is written for the target, or is one of HIP's own two platforms."""
    is_for_target = re.search(rf"\b{compiler}\b", body) and "nvcc" not in body
    return bool(is_for_target or (compiler == "hipcc" and _PLATFORM_SWITCH.search(conditions)))


class Reach(NamedTuple):
    """All that some words may expand to, in whichever branch."""

    texts: list[str]
    variables: set[str]

    def has(self, pattern: str) -> bool:
        return any(map(re.compile(pattern).fullmatch, self.texts))


class Variables:
    def __init__(self, assignments: Iterable[Assignment]) -> None:
        self.values: dict[str, list[Assignment]] = defaultdict(list)
        for each in assignments:
            self.values[each.name].append(each)

    def words_of(self, name: str) -> list[Word]:
        return [word for each in self.values.get(name, ()) for word in each.words]

    def reach(self, words: Iterable[Word], inputs: Sequence[Word] = ()) -> Reach:
        reach = Reach([], set())
        pending = list(words)
        while pending:
            word = pending.pop()
            text = unquoted(word.text)
            if substitution := _SUBSTITUTION.fullmatch(text):
                reach.texts.append(substitution[1])
                continue
            reach.texts.append(text)
            if _INPUTS.search(text) and not word.calls:
                pending += inputs[:1] if "<" in text else inputs
                inputs = ()
            for call in word.calls:
                chosen = _RESULT.get(call.name)
                arguments = call.arguments if chosen is None else call.arguments[chosen:][:1]
                pending += (each for argument in arguments for each in argument)
            for name in called(word) if word.calls else referenced(text):
                if name not in reach.variables:
                    reach.variables.add(name)
                    pending += self.words_of(name)
        return reach


def called(word: Word) -> list[str]:
    """The variables that Make's `$(call ...)` expands."""
    return [name.text for call in word.calls if call.name == "call" for name in call.arguments[0]]


def referenced(text: str) -> list[str]:
    return [match[1] or match[3] for match in REFERENCE.finditer(text)]
