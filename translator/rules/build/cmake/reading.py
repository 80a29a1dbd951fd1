"""Reads a CMake file into commands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from translator.frontend.lexer import Span
from translator.rules.build.parsing import parse, walk
from translator.rules.build.words import Word

if TYPE_CHECKING:
    from tree_sitter import Node

_OPENS = frozenset({"if", "foreach", "while", "function", "macro", "block"})
_TEMPLATE_LINE = re.compile(r"^[ \t]*@\w+@[ \t\r]*$", re.MULTILINE)


@dataclass
class Command:
    """A command, and what the rules have made of it so far."""

    span: Span
    written_name: str
    words: list[Word]  # the arguments, with their quotes
    block: tuple[int, ...]  # where each branch or body around it starts
    name: str = field(init=False)
    texts: list[str | None] = field(init=False)  # the arguments now; None for one that is removed
    before: list[str] = field(default_factory=list)  # lines to add
    after: list[str] = field(default_factory=list)
    is_removed: bool = False

    def __post_init__(self) -> None:
        self.name = self.written_name.lower()
        self.texts = [word.text for word in self.words]

    @cached_property
    def values(self) -> list[str]:
        """The arguments as they were written, without their quotes."""
        return [bare(word.text) for word in self.words]

    @property
    def variable_position(self) -> int:
        """Of the variable that it sets, if it is such a command."""
        return 1 if self.name in ("list", "string", "file") else 0

    @property
    def variable(self) -> str:
        first = self.values[:1]
        sets = self.name in (
            "set",
            "option",
            "foreach",
            "list",
            "find_library",
            "find_program",
        ) or (first in (["APPEND"], ["PREPEND"], ["CONCAT"], ["GLOB"], ["GLOB_RECURSE"]))
        has_name = len(self.words) > self.variable_position
        return self.values[self.variable_position] if sets and has_name else ""

    @property
    def value_positions(self) -> range:
        end = self.values.index("CACHE") if "CACHE" in self.values else len(self.words)
        return range(self.variable_position + 1, end)

    def precedes(self, other: "Command") -> bool:
        """Whether it has always run by the time the other does."""
        is_around = other.block[: len(self.block)] == self.block
        return is_around and self.span.start <= other.span.start


def bare(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == '"' == text[-1] else text


def read_commands(text: str) -> tuple[list[Command], list[Span]]:
    """The commands, and the parts that could not be parsed."""
    # A template's `@PACKAGE_INIT@` is no command.
    root = parse("cmake", _TEMPLATE_LINE.sub(lambda line: " " * len(line[0]), text))
    commands, unread = [], []
    block: tuple[int, ...] = ()
    for node in walk(root):
        span = Span(node.start_byte, node.end_byte)
        if node.is_error or (node.type.endswith("_command") and node.has_error):
            unread.append(span)
        elif node.type.endswith("_command"):
            name = text[span.start : node.children[0].end_byte]
            kind = name.lower()
            if kind.removeprefix("end") in _OPENS - {kind} or kind in ("else", "elseif"):
                block = block[:-1]
            commands.append(Command(span, name, list(_arguments(node, text)), block))
            if kind in _OPENS or kind in ("else", "elseif"):
                block = (*block, span.start)
    return commands, unread


def _arguments(command: "Node", text: str) -> Iterator[Word]:
    """The grammar splits `-DNAME="a b"`, and a generator expression at its spaces."""
    spans: list[Span] = []
    for node in walk(command):
        if node.type == "argument":
            last = text[spans[-1].start : node.start_byte] if spans else ""
            is_open = last.count("$<") > last.count(">") and not re.search('[#"]', last)
            is_joined = is_open or (bool(spans) and spans[-1].end == node.start_byte)
            spans.append(Span(spans.pop().start if is_joined else node.start_byte, node.end_byte))
    return (Word(start, end, text[start:end]) for start, end in spans)
