"""The edits of one function, which are kept back until all of it could be rewritten."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from translator.analysis.calls import variable_of
from translator.analysis.memory import is_private
from translator.core.edits import Edit, Piece
from translator.core.spans import Span
from translator.frontend.directives import Macro
from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.model.declarations import Declaration
from translator.model.deduction import declared_type
from translator.model.facts import MEMORY_SPACES
from translator.model.names import is_outside
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.values import constant_of
from translator.rules.common.waiting import free_name
from translator.rules.unit import Unit

_BUILT_IN = ("threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize")
_WORD = regex(rf"(?<![\w.])(?:{'|'.join(_BUILT_IN)})\b")
_SPACE = regex(r"\s+")


class UnsafeError(Exception):
    """Its text completes "it cannot be rewritten, since ..."."""


class Statement(NamedTuple):
    """One, or all that a macro stands for."""

    nodes: list[Node]
    span: Span

    def holds(self, node: Node) -> bool:
        return any(each.holds(node) for each in self.nodes)


class Text:
    """Of edits with the same span, the later one lies outside."""

    def __init__(self, unit: Unit, body: Node) -> None:
        self.unit, self.edits, self.flag = unit, list[Edit](), free_name(unit, "active")
        self.is_in_macro = False
        # Where a macro defines the function, it is the macro's body that changes.
        own = [each.span for each in body.spellings if each.file is unit.model.file]
        self._at = next((e.start for e in own if unit.scan.code[e.start] == "{"), body.site)

    def find(self, node: Node, last: Node | None = None, *, starting: str = "") -> Span | None:
        """`starting` tells the node's own text from the use of a macro that stands for it."""
        span = self.unit.model.span_of(node, at=self._at, last=last)
        is_own = span and self.unit.scan.code.startswith(starting, span.start)
        return span if span and is_own and self.is_beside(span.start, span.end - 1) else None

    def is_from_macro(self, statement: Statement) -> bool:
        """Whether it is a block or several statements, of which no part stands here."""
        first, *others = statement.nodes
        is_block = first.kind in ("compound_statement", "do_statement")
        return bool(others) or (is_block and not self.find(first, starting=first.text[0]))

    @contextmanager
    def in_macro_of(self, statement: Statement) -> Iterator[Macro]:
        """Meanwhile, spans are those in the body of the macro that brings the statement."""
        scan, outer = self.unit.scan, (self._at, self.is_in_macro)
        name = words_in(scan.at(statement.span).partition("(")[0])
        macros = [macro for each in name for macro in scan.defines(each)]
        if len(macros) != 1:
            raise UnsafeError("a macro that cannot be changed holds a barrier or a shuffle")
        self._at, self.is_in_macro = macros[0].body.start, True
        yield macros[0]
        self._at, self.is_in_macro = outer

    def is_beside(self, first: int, second: int) -> bool:
        """Whether no `#if` parts two places."""
        file = self.unit.model.file
        return file.surely_precedes(first, second) and file.surely_precedes(second, first)

    def span(self, node: Node, starting: str = "") -> Span:
        span = self.find(node, starting=starting)
        if not span:
            raise UnsafeError("a macro or an `#if` hides a part of the code")
        return span

    def statements(self, nodes: list[Node]) -> Iterator[Statement]:
        group: list[Node] = []
        for node in nodes:
            group.append(node)
            if span := self.find(group[0], node):
                yield Statement(group, span._replace(start=self._with_pragma(group[0], span.start)))
                group = []
        if group:
            self.span(group[0])

    def _with_pragma(self, node: Node, start: int) -> int:
        """`#pragma unroll` must stay next to its loop."""
        scan, before = self.unit.scan, node.fragment.text[max(node.start - 80, 0) : node.start]
        _, word, rest = before.rpartition("_Pragma")
        if word and not rest.partition(")")[2].strip():
            return min(start, node.fragment.expansion.site(node.start - len(word + rest)))
        directive = scan.directive_at(len(scan.code[:start].rstrip()) - 1)
        return directive.start if directive and directive.kind == "pragma" else start

    def written_out(self, use: Span, *cuts: int, of: Node) -> list[str]:
        """Parts of a macro's expansion as SYCL, to replace its use. They must be plain."""
        text, entries = of.fragment.text, self.unit.context.vocabulary.tables.names
        names = (each for each in of.find("identifier", "type_identifier") if each.start < cuts[-1])
        for name in names:
            variable = variable_of(name)
            is_plain = (
                not variable or is_private(variable) or not variable.specifiers & MEMORY_SPACES
            )
            if not is_plain or (name.text in entries and name.text not in _BUILT_IN):
                raise UnsafeError(f"a macro or a default argument on the way uses `{name.text}`")
        if not {'"', "'"}.isdisjoint(text[cuts[0] : cuts[-1]]):
            raise UnsafeError("a macro or a default argument on the way has a literal")
        for offset, _ in self.unit.scan.find(_BUILT_IN):
            if use.start <= offset < use.end:
                self.unit.claim(offset)
        parts = (_SPACE.sub(" ", text[start:end]) for start, end in pairwise(cuts))
        return [_WORD.sub(lambda word: entries[word[0]].to or "", each) for each in parts]

    def default_argument(self, parameter: Declaration, value: Node) -> str:
        """As a call can spell it, wherever that stands."""
        type_, number = declared_type(parameter), constant_of(value)
        if isinstance(type_, Type) and type_.is_arithmetic and isinstance(number, int):
            return f"({type_.name}){number}".removeprefix("(int)")
        if not all(map(is_outside, value.find("identifier", "type_identifier"))):
            raise UnsafeError(f"a call leaves out the argument for `{parameter.name}`")
        return self.written_out(Span(0, 0), value.start, value.end, of=value)[0]

    def line(self, span: Span) -> str:
        is_pragma = self.unit.scan.code[span.start : span.end].lstrip().startswith("#")
        return self.unit.new_line_like(span.end - 1 if is_pragma else span.start)

    def name(self, wanted: str) -> str:
        return free_name(self.unit, wanted)

    def replace(self, span: Span, pieces: Sequence[Piece]) -> None:
        self.edits.append(Edit(*span, tuple(pieces)))

    def wrap(self, span: Span, before: str, after: str = "") -> None:
        if before and self.unit.scan.code[span.start : span.end].lstrip().startswith("#"):
            before = before.rstrip() + self.line(span)
        if before or after:
            self.replace(span, [before, span, after])

    def append(self, span: Span, statement: str) -> None:
        self.wrap(span, "", self.line(span) + statement)
