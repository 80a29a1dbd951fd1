"""Reads a CMake file into commands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from translator.core.spans import Span
from translator.rules.build.parsing import parse
from translator.rules.build.words import Word

if TYPE_CHECKING:
    from tree_sitter import Node

_OPENS = frozenset({"if", "foreach", "while", "function", "macro", "block"})
_CLOSES = frozenset({"else", "elseif", *(f"end{name}" for name in _OPENS)})
# The commands that set a variable, with the position of its name.
_SETTERS = {
    **dict.fromkeys(
        ("set", "option", "foreach", "find_library", "find_program", "cuda_compile"), 0
    ),
    "list": 1,
    "cuda_wrap_srcs": 2,
}
_SETTING_MODES = ("APPEND", "PREPEND", "CONCAT", "GLOB", "GLOB_RECURSE")
# CMake's own commands, and those of its modules for checks and for CUDA.
_BUILT_IN = re.compile(
    r"(?:end)?(?:if|foreach|while|function|macro|block)|else(?:if)?|(?:un)?set|list|string|file"
    r"|message|option|project|install|export|math|return|source_group|separate_arguments"
    r"|configure_file|execute_process|mark_as_advanced|aux_source_directory"
    r"|add_(?:executable|library|subdirectory|test|dependencies|definitions)"
    r"|(?:add_(?:custom|compile|link)|target|include|link|set|get|find|try|cmake|check|cuda)_\w+"
    r"|include|enable_language"
)
_TEMPLATE_LINE = re.compile(r"^[ \t]*@\w+@[ \t\r]*$", re.MULTILINE)


@dataclass
class Command:
    """A command, and what the rules have made of it so far."""

    span: Span
    written_name: str
    words: list[Word]  # the arguments, with their quotes
    block: tuple[int, ...]  # where each branch or body around it starts
    name: str = field(init=False)
    values: list[str] = field(init=False)  # the arguments as they were, without their quotes
    variable: str = field(init=False)  # that it sets, if it is such a command
    variable_position: int = field(init=False)
    texts: list[str | None] = field(init=False)  # the arguments now; None for one that is removed
    before: list[str] = field(default_factory=list)  # lines to add
    after: list[str] = field(default_factory=list)
    is_removed: bool = False

    def __post_init__(self) -> None:
        self.name = self.written_name.lower()
        self.texts = [word.text for word in self.words]
        self.values = [bare(word.text) for word in self.words]
        self.variable_position = position = _SETTERS.get(
            self.name, int(self.name in ("string", "file"))
        )
        has_name = len(self.words) > position
        sets = has_name and (self.name in _SETTERS or self.values[0] in _SETTING_MODES)
        self.variable = self.values[position] if sets else ""

    @property
    def value_positions(self) -> range:
        end = self.values.index("CACHE") if "CACHE" in self.values else len(self.words)
        return range(self.variable_position + 1, end)

    @property
    def is_built_in(self) -> bool:
        return bool(_BUILT_IN.fullmatch(self.name))

    def keyword_before(self, position: int) -> str:
        """The nearest word in capitals, by which a function sorts its arguments."""
        earlier = reversed(self.values[:position])
        return next(filter(re.compile("[A-Z_]{3,}").fullmatch, earlier), "")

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
    pending = [root]
    while pending:
        node = pending.pop()
        is_command = node.type.endswith("_command")
        span = Span(node.start_byte, node.end_byte)
        if node.is_error or (is_command and node.has_error):
            unread.append(span)
        elif is_command:
            name = text[span.start : node.children[0].end_byte]
            kind = name.lower()
            if kind in _CLOSES:
                block = block[:-1]
            commands.append(Command(span, name, _arguments(node, text), block))
            if kind in _OPENS or kind in ("else", "elseif"):
                block = (*block, span.start)
            continue
        pending += reversed(node.named_children)
    return commands, unread


def _arguments(command: "Node", text: str) -> list[Word]:
    """The grammar splits `-DNAME="a b"`, and a generator expression at its spaces."""
    words: list[Word] = []
    for start, end in _argument_ranges(command):
        last = text[words[-1].start : start] if words else ""
        is_open = "$<" in last and last.count("$<") > last.count(">")
        is_joined = (is_open and not re.search('[#"]', last)) or (words and words[-1].end == start)
        first = words.pop().start if is_joined else start
        words.append(Word(first, end, text[first:end]))
    return words


def _argument_ranges(node: "Node") -> Iterator[tuple[int, int]]:
    for child in node.named_children:
        if child.type == "argument":
            yield child.byte_range
        elif child.type == "argument_list":
            yield from _argument_ranges(child)
