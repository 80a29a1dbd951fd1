"""Reads a Makefile.

Each logical line is parsed alone, with its references masked: the grammar loses its way in whole
files that use functions freely, and one bad line must not hide the rest.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from translator.core.spans import Span
from translator.rules.build.lines.bash import ShellReader
from translator.rules.build.lines.model import Assignment, Command, Lines, is_ported_branch
from translator.rules.build.parsing import parse
from translator.rules.build.words import Word, end_of_reference, split_words

_LOGICAL_LINE = re.compile(r"(?:\\\r?\n|[^\n])+")
_COMMENT = re.compile(r"(?<!\\)#")
_DIRECTIVE = re.compile(
    r"\s*(?:(?:override|export)\s+(?=define))?"
    r"(ifn?eq|ifn?def|else|endif|define|endef|[-s]?include|vpath)(?![\w.-])(?!\s*[:+?]*=)"
)
_MODIFIERS = re.compile(r"\s*(?:(?:override|export|private)\s+)*")
_SUFFIX_RULE = re.compile(r"(\.\w+)(\.\w+)")


class _Branch(NamedTuple):
    start: int
    conditions: str


def read_makefile(text: str, compiler: str) -> Lines:
    reader = _Reader(text, compiler)
    for line in _LOGICAL_LINE.finditer(text):
        reader.read(line.start(), line.start() + len(line[0].rstrip("\r")))
    return reader.lines


def _masked(text: str) -> str:
    """Each reference becomes one plain word of the same length."""
    parts, position = [], 0
    while (dollar := text.find("$", position)) >= 0:
        is_long = text.startswith(("$(", "${"), dollar)
        end = end_of_reference(text, dollar, len(text)) if is_long else min(dollar + 2, len(text))
        end += text.startswith("$$<", dollar)  # in a rule that is evaluated twice
        parts += [text[position:dollar], "_$" if text[dollar:end] == "$$" else "_" * (end - dollar)]
        position = end
    return "".join([*parts, text[position:]])


class _Reader:
    def __init__(self, text: str, compiler: str) -> None:
        self.lines = Lines()
        self._text, self._compiler = text, compiler
        self._shell = ShellReader(self.lines, text, compiler)
        self._inputs: Sequence[Word] | None = None  # of the rule whose recipe may follow
        self._branches: list[_Branch] = []
        self._in_define = False

    def read(self, start: int, end: int) -> None:
        masked = _masked(self._text[start:end])
        directive = _DIRECTIVE.match(masked)
        if masked.startswith("\t") and self._inputs is not None:
            self._recipe(masked, start)
            return
        masked = re.sub(r"\\\r?\n", lambda m: " " * len(m[0]), _COMMENT.split(masked)[0]).rstrip()
        if directive:
            self._directive(directive[1], start + directive.end(), start + len(masked))
        elif masked and not self._statement(masked, start):
            if self._in_define:
                self._recipe(masked, start)
            else:
                self.lines.others.append(self._split(start, start + len(masked)))

    def _split(self, start: int, end: int) -> Sequence[Word]:
        words = split_words(self._text, start, end)
        self._calls(words)
        return words

    def _calls(self, words: Sequence[Word]) -> None:
        """`$(eval X += ...)` assigns, and `$(shell ...)` runs a command."""
        for call in (call for word in words for call in word.calls):
            inner = call.arguments[0]
            if call.name == "eval" and len(inner) > 1 and inner[1].text.endswith("="):
                self._assign(inner[0].text, inner[2:], appends=True)
            elif call.name == "shell":
                self.lines.commands.append(Command(inner, is_read=True))
            for argument in call.arguments:
                self._calls(argument)

    def _assign(self, name: str, words: Sequence[Word], *, appends: bool) -> None:
        self.lines.assignments.append(Assignment(name, words, appends, bool(self._branches)))

    def _recipe(self, masked: str, start: int) -> None:
        code = masked.lstrip("\t @+-")
        self._shell.read(code, start + len(masked) - len(code), self._inputs or ())

    def _directive(self, name: str, start: int, end: int) -> None:
        if name in ("else", "endif") and self._branches:
            branch = self._branches.pop()
            if is_ported_branch(
                branch.conditions, self._text[branch.start : start], self._compiler
            ):
                self.lines.ported.append(Span(branch.start, start))
            if name == "else":
                self._branches.append(_Branch(start, branch.conditions + self._text[start:end]))
        elif name.startswith("if"):
            self._branches.append(_Branch(start, self._text[start:end]))
        elif name in ("define", "endef"):
            self._in_define, self._inputs = name == "define", None
        if name.endswith("include"):
            self.lines.includes += split_words(self._text, start, end)
        elif name == "vpath":
            self.lines.names.append(self._split(start, end))
        elif comparison := re.fullmatch(r".*?\((.*)\)", _masked(self._text[start:end])):
            for side in re.finditer("[^,]+", comparison[1]):
                left = start + comparison.start(1)
                self.lines.others.append(self._split(left + side.start(), left + side.end()))
        elif name.startswith("if"):
            self.lines.others.append(self._split(start, end))

    def _statement(self, masked: str, start: int) -> bool:
        """An assignment or a rule. Only what precedes its operator need be understood."""
        modifiers = _MODIFIERS.match(masked)
        skipped = modifiers.end() if modifiers else 0
        operator = re.compile(r"[:+?!]*=|&?::?").search(masked, skipped)
        if operator is None:
            return False
        end = start + len(masked)
        head = masked[skipped : operator.start()]
        sign = "=" if operator[0].endswith("=") else ":"
        tree = parse("make", re.sub(r"[^\w\s.%/-]", "_", head) + f" {sign} _\n")
        if tree.has_error or not tree.named_children:
            if not self._in_define:
                self.lines.unread.append(Span(start, end))
            return False
        left = self._split(start + skipped, start + operator.start())
        if tree.named_children[0].type == "rule":
            self._rule(left, masked[operator.end() :], start + operator.end())
        else:
            words = self._split(start + operator.end(), end)
            self._assign(left[0].text, words, appends=operator[0] == "+=")
            self._inputs = None
        return True

    def _rule(self, targets: Sequence[Word], rest: str, start: int) -> None:
        self.lines.names.append(targets)
        prerequisites, semicolon, recipe = rest.partition(";")
        if "=" in prerequisites and self._statement(rest, start):
            return
        inputs = self._split(start, start + len(prerequisites))
        self.lines.names.append(inputs)
        # A static pattern rule has its targets' pattern first.
        after_pattern = start + prerequisites.rfind(":")
        self._inputs = [word for word in inputs if word.start > after_pattern]
        if len(targets) == 1 and (suffixes := _SUFFIX_RULE.fullmatch(targets[0].text)):
            self._inputs = self._inputs or [Word(start, start, f"%{suffixes[1]}")]
        if semicolon:
            self._recipe(recipe, start + len(prerequisites) + 1)
