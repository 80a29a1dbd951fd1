"""A Makefile or a shell script as lists of words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from translator.core.spans import Span
from translator.rules.build.words import Word

# What a file must hold to be worth parsing.
SIGN_OF_CUDA = re.compile(
    r"nvcc|cuda|nvidia|\.cu\b|-l(?:cu|nccl|nv|npp)|gencode|\bsm_|Xcompiler|Xptxas|nvc\+\+", re.I
)

_PLATFORM_SWITCH = re.compile(r"\bHIP_(?:PLATFORM|COMPILER|RUNTIME)\b")


class Assignment(NamedTuple):
    name: str
    words: Sequence[Word]
    appends: bool = False
    is_conditional: bool = False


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


def may_compile_gpu_code(text: str, compiler: str) -> bool:
    """Whether a file is worth parsing. One that has the target's compiler may lack our headers."""
    return bool(SIGN_OF_CUDA.search(text)) or compiler in text


def is_ported_branch(conditions: str, body: str, compiler: str) -> bool:
    """Whether a branch is written for the target, or is one of HIP's own two platforms."""
    is_for_target = re.search(rf"\b{compiler}\b", body) and "nvcc" not in body
    return bool(is_for_target or (compiler == "hipcc" and _PLATFORM_SWITCH.search(conditions)))
