"""Reads the declarations of a function's parameters and local variables."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from translator.core.spans import Span
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.frontend.syntax import Syntax, child, text_of
from translator.rules.lockstep.nodes import parameters_of, spelling_of

if TYPE_CHECKING:
    from tree_sitter import Node

_PARAMETER_NAME = regex(r"(\w+)\s*(?:\)?\s*\[[^\]]*\]\s*)*(?:=.*)?$", re.DOTALL)


class Variable(NamedTuple):
    name: str
    declaration: str  # its type and its declarator, as written
    scope: Node | None = None  # None for a parameter; the lambda for one of a lambda's
    start: int = -1  # of a local; a parameter's number
    initial: Node | None = None

    @property
    def is_indirect(self) -> bool:
        return "*" in self.declaration or "&" in self.declaration or "auto" in self.declaration

    @property
    def is_local_array(self) -> bool:
        return self.scope is not None and self.declaration.endswith("[]")


# The object of a method.
THIS = Variable("this", "*this")


def parameters_in(scan: Scan, head: Span) -> list[Variable]:
    found = []
    parameters = scan.scopes.parameters_of(head)
    spans = scan.brackets.split(parameters.start + 1, parameters.end - 1) if parameters else []
    for number, text in enumerate(map(scan.at, spans)):
        name = _PARAMETER_NAME.search(text)
        if text != "void":
            found.append(Variable(name[1] if name else "", text.replace("[", "*["), None, number))
    return found


def locals_in(syntax: Syntax) -> Iterator[Variable]:
    for declaration in syntax.nodes("declaration"):
        yield from _declared(declaration, declaration.parent, child(declaration, "value"))
    for loop in syntax.nodes("for_range_loop"):
        yield from _declared(loop, loop, child(loop, "right"))
    for closure in syntax.nodes("lambda_expression"):
        for parameter in parameters_of(closure):
            yield from _declared(parameter, closure, None)


def _declared(declaration: Node, scope: Node | None, value: Node | None) -> Iterator[Variable]:
    declarators = declaration.children_by_field_name("declarator")
    length = declarators[0].start_byte - declaration.start_byte if declarators else 0
    kind = spelling_of(declaration)[:length]
    for whole in declarators:
        # `Tile tile(row, column);` reads as a function's declaration.
        initial = child(whole, "value") or child(whole, "parameters")
        declarator = (child(whole, "declarator") if initial else None) or whole
        before, bracket, _ = text_of(declarator).partition("[")
        spelled = f"{kind} {before}{'[]' if bracket and before.strip('&') else ''}"
        for name in _names(declarator):
            yield Variable(name, spelled, scope, declarator.start_byte, initial or value)


def _names(declarator: Node) -> list[str]:
    while declarator.named_child_count:
        if declarator.type == "structured_binding_declarator":
            return list(map(text_of, declarator.named_children))
        declarator = child(declarator, "declarator") or declarator.named_children[0]
    return [text_of(declarator)]
