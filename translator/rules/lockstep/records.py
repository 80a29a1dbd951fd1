"""A project's classes: their data members, their bases, and what constructors put into them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import token_before, words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.frontend.scopes import Kind, Scope
from translator.rules.lockstep.function import Function

if TYPE_CHECKING:
    from translator.rules.lockstep.program import Program

_DECLARATOR = regex(r"\b(\w+)\s*(\[[^;=]*?\]\s*)?([=;,{])")
_NO_MEMBER = regex(r"\b(?:template|using|typedef|static|friend|operator)\b|^[^=]*\(")
_KEYWORDS = frozenset({"struct", "class", "union", "enum"})
_INITIALISER = regex(r"\s*(?:noexcept\s*)?[:,]\s*(?:\w+::)*(\w+)\s*(?:<[^(){}]*>\s*)?(?=[({])")
_CONSTRUCTOR = regex(r"\b(\w+)\s*(?:<[^()]*>\s*)?::\s*\1\s*\(")


class Member(NamedTuple):
    type: str
    is_array: bool
    default: list[Span]


class Record:
    def __init__(self, program: Program, scope: Scope) -> None:
        self.program, self.scope, self.name = program, scope, scope.name
        # What the members' default values are evaluated in.
        nowhere = Span(scope.body.start, scope.body.start)
        name = f"{self.name}::{self.name}"
        self.default_constructor = Function(program, Scope(Kind.FUNCTION, name, nowhere, nowhere))

    @cached_property
    def bases(self) -> list[Record]:
        listed = self.program.scan.at(self.scope.head).replace("::", " ").partition(":")[2]
        return self.program.records_in(" ".join(words_in(listed) - {self.name}))

    @cached_property
    def members(self) -> dict[str, Member]:
        """In the order of their declarations."""
        scan, code, found = self.program.scan, self.program.code, {}
        for match in _DECLARATOR.finditer(code, self.scope.body.start + 1, self.scope.body.end):
            if scan.brackets.enclosing(match.start()) != self.scope.body.start:
                continue
            before = code[scan.scopes.statement_start(match.start()) : match.start()]
            previous = token_before(code, match.start())[0]
            is_value = "=" in before and previous != ","
            is_type = before.count("<") > before.count(">") and "=" not in before
            if not (is_value or is_type or previous in _KEYWORDS or _NO_MEMBER.search(before)):
                found[match[1]] = Member(before, bool(match[2]), _default(scan, match.end() - 1))
        return found

    def constructors(self, count: int) -> list[Function]:
        """Those that take this many arguments."""
        functions = self.program.definitions(self.name)
        return [each for each in functions if each.owner == self.name and each.accepts(count)]

    def family(self) -> list[Record]:
        """With its bases, and theirs."""
        found = [self]
        for record in found:
            found += [each for each in record.bases if each not in found]
        return found


def _default(scan: Scan, mark: int) -> list[Span]:
    if scan.code[mark] == "{":
        return scan.brackets.split(mark + 1, scan.brackets.partner(mark) or mark + 1)
    if scan.code[mark] == "=":
        return scan.brackets.split(mark + 1, max(scan.code.find(";", mark), mark + 1))[:1]
    return []


def initialisers(scan: Scan, position: int) -> Iterator[tuple[str, Span]]:
    """Each `name(...)` after the parameters of a constructor, with the span of its brackets."""
    while found := _INITIALISER.match(scan.statements, position):
        close = scan.brackets.partner(found.end())
        if close is None:
            return
        position = close + 1
        yield found[1], Span(found.end(), position)


def initialised_class(scan: Scan, offset: int) -> str:
    """The class whose default values or initialisers hold an offset outside any function."""
    for scope in scan.scopes.around(offset):
        if scope.kind is Kind.CLASS:
            return scope.name
    start = scan.scopes.statement_start(scan.brackets.enclosing(offset) or offset)
    constructor = _CONSTRUCTOR.search(scan.statements, start, offset)
    return constructor[1] if constructor else ""
