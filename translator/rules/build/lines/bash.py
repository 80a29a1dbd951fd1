"""Reads shell code: a script, or one line of a recipe."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from translator.core.spans import Span
from translator.rules.build.lines.model import Assignment, Command, Lines, is_ported_branch
from translator.rules.build.parsing import parse, walk
from translator.rules.build.words import Word, split_words, word_at

if TYPE_CHECKING:
    from tree_sitter import Node

_NOT_ARGUMENTS = ("variable_assignment", "file_redirect", "herestring_redirect", "comment")
_CHOICES = ("if_statement", "case_statement", "list")  # the last is `a && b`


class ShellReader:
    """Adds to `lines`. The code stands at `offset` in `text`, perhaps with parts of it masked."""

    def __init__(self, lines: Lines, text: str, compiler: str) -> None:
        self._lines, self._text, self._compiler = lines, text, compiler
        self._offset = 0

    def read(self, code: str, offset: int = 0, inputs: Sequence[Word] = ()) -> None:
        self._offset = offset
        changes_folder = False
        # The grammar takes a carriage return for a part of a word.
        code = re.sub(r"\\\r\n", " \\\n", code).replace("\r", " ")
        for node in walk(parse("bash", code)):
            if node.type == "command":
                words = self._words(n for n in node.children if n.type not in _NOT_ARGUMENTS)
                command = Command(words, inputs, changes_folder, *self._place(node))
                self._lines.commands.append(command)
                changes_folder |= bool(words) and words[0].text.lstrip("@-+") in ("cd", "pushd")
            elif node.type == "variable_assignment":
                self._assignment(node)
            elif node.type == "for_statement":
                name = self._words(node.children_by_field_name("variable"))
                values = self._words(node.children_by_field_name("value"))
                self._lines.assignments += [Assignment(each.text, values) for each in name]
            elif node.type == "test_command":
                self._lines.others.append(split_words(self._text, *self._span(node)))
            elif node.type in ("if_statement", "case_statement"):
                self._branches(node)
            elif node.is_error:
                self._lines.unread.append(self._span(node))

    def _place(self, command: "Node") -> tuple[bool, str]:
        """Whether its output is read, and the name of the function around it."""
        is_read, node = False, command.parent
        while node and node.type != "function_definition":
            is_read |= node.type in ("pipeline", "command_substitution")
            node = node.parent
        name = node.child_by_field_name("name") if node else None
        return is_read, self._text[slice(*self._span(name))] if name else ""

    def _span(self, node: "Node") -> Span:
        return Span(self._offset + node.start_byte, self._offset + node.end_byte)

    def _words(self, nodes: "Iterable[Node]") -> list[Word]:
        spans: list[Span] = []
        for span in map(self._span, nodes):
            if spans and spans[-1].end == span.start:
                spans[-1] = Span(spans[-1].start, span.end)
            elif span.end > span.start:
                spans.append(span)
        return [word_at(self._text, *span) for span in spans]

    def _assignment(self, node: "Node") -> None:
        name, value = node.child_by_field_name("name"), node.child_by_field_name("value")
        if name is None or value is None:
            return
        start, end = self._span(value)
        if value.type == "array":
            words: Sequence[Word] = self._words(n for n in value.named_children if not n.is_extra)
        elif value.type in ("string", "raw_string"):
            words = split_words(self._text, start + 1, end - 1)
        else:
            words = [word_at(self._text, start, end)]
        appends = self._text[start - 2 : start] == "+="
        self._lines.assignments.append(
            Assignment(self._text[slice(*self._span(name))], words, appends, _is_conditional(node))
        )

    def _branches(self, node: "Node") -> None:
        whole = self._span(node)
        clauses = [n for n in node.children if n.type.endswith(("_clause", "case_item"))]
        starts = [whole.start, *(self._span(each).start for each in clauses)]
        condition = self._text[whole.start : whole.end].partition("\n")[0]
        for start, end in zip(starts, [*starts[1:], whole.end], strict=True):
            if is_ported_branch(condition, self._text[start:end], self._compiler):
                self._lines.ported.append(Span(start, end))


def _is_conditional(node: "Node") -> bool:
    around = node.parent
    while around and around.type not in _CHOICES:
        around = around.parent
    return around is not None
