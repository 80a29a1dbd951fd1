"""The functions of one file: where they are, who calls them, and their integer constants."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from translator.frontend.conditions import evaluate
from translator.frontend.lexer import Span, token_after, words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import blanked
from translator.frontend.scopes import Kind, Scope
from translator.frontend.syntax import callee_of, text_of, unwrapped
from translator.rules.lockstep.function import Function
from translator.rules.regions import Region
from translator.rules.unit import Unit

if TYPE_CHECKING:
    from tree_sitter import Node

WARP = 32
_WARP_SIZE = regex(r"_*k?warp_?(?:size|sz|width)_*", re.IGNORECASE)
_CONSTANT = regex(r"\bconst(?:expr)?\s+(?:\w+\s+)+(\w+)\s*=([^;,]+);")


class Program:
    def __init__(self, unit: Unit) -> None:
        self.unit, self.scan = unit, unit.scan
        self._functions: dict[int, Function] = {}
        self._by_name: dict[str, list[Function]] = {}
        self._constants: dict[str, int | None] = {}

    @cached_property
    def code(self) -> str:
        """The statements that the target compiles."""
        bodies = sorted(each.body for chain in self.scan.chains for each in chain.branches)
        skipped: list[Span] = []
        for body in bodies:
            is_nested = skipped and body.start < skipped[-1].end
            if not is_nested and self.unit.regions.at(body.start) in (Region.DEAD, Region.FOREIGN):
                skipped.append(body)
        return blanked(self.scan.statements, skipped)

    @cached_property
    def data(self) -> bytes:
        return self.code.encode("ascii", "replace")

    def function_at(self, offset: int) -> Function | None:
        """The outermost one, so a lambda belongs to the function that holds it."""
        scopes = [each for each in self.scan.scopes.around(offset) if each.kind is Kind.FUNCTION]
        return self._function(scopes[-1]) if scopes and not self.scan.directive_at(offset) else None

    def _function(self, scope: Scope) -> Function:
        if scope.body.start not in self._functions:
            self._functions[scope.body.start] = Function(self, scope)
        return self._functions[scope.body.start]

    def functions_using(self, words: Iterable[str]) -> list[Function]:
        found: list[Function] = []
        for offset, _ in self.scan.find(words):
            is_known = found and offset < found[-1].scope.body.end
            if not is_known and (function := self.function_at(offset)):
                found.append(function)
        return found

    def names_reaching(self, words: Iterable[str]) -> set[str]:
        """The words, with the file's functions and macros that lead to one of them."""
        names: set[str] = set()
        new = self.scan.words.intersection(words)
        while new:
            names |= new
            macros = {m.name for m in self.scan.macros if words_in(self.scan.at(m.body)) & new}
            functions = {each.name for each in self.functions_using(new) if not each.is_kernel}
            new = (macros | functions) - names - {""}
        return names

    def definitions(self, name: str) -> list[Function]:
        if name not in self._by_name:
            self._by_name[name] = self._find_definitions(name)
        return self._by_name[name]

    def _find_definitions(self, name: str) -> list[Function]:
        found = []
        for offset in self.scan.offsets(name):
            call = self.scan.call_after(offset + len(name))
            token, start = token_after(self.code, call.close + 1) if call else ("", 0)
            while token in ("const", "noexcept"):
                token, start = token_after(self.code, start + len(token))
            if token == "{" and (scope := self.scan.scopes.opened_at(start)).kind is Kind.FUNCTION:
                found.append(self._function(scope))
        return found

    def calls_of(self, function: Function) -> list[tuple[Function, Node]]:
        if function.is_kernel:
            return []
        return [
            (caller, call)
            for caller in self.functions_using([function.name])
            for call in caller.calls
            if callee_of(call) == function.name
        ]

    def number(self, expression: Node | None) -> int | None:
        return evaluate(text_of(unwrapped(expression)), self.constant) if expression else None

    def constant(self, name: str) -> int | None:
        """The value of a macro or a named constant, if the file gives it just one."""
        if name not in self._constants:
            self._constants[name] = None  # ends a definition that refers to itself
            values = {evaluate(text, self.constant) for text in self._definitions.get(name, ())}
            fallback = WARP if _WARP_SIZE.fullmatch(name) else None
            self._constants[name] = values.pop() if len(values) == 1 else fallback
        return self._constants[name]

    @cached_property
    def _definitions(self) -> dict[str, list[str]]:
        texts: dict[str, list[str]] = {}
        macros = [(m.name, self.scan.at(m.body)) for m in self.scan.macros if m.parameters is None]
        for name, text in macros + _CONSTANT.findall(self.code):
            texts.setdefault(name, []).append(text)
        return texts

    def declares_globally(self, qualifier: str, name: str) -> bool:
        """Whether a variable or a member outside any function has a qualifier, such as volatile."""
        rest = re.compile(rf"[^;(){{}}=]*\b{name}\s*[\[;,=]")
        return any(
            rest.match(self.code, offset) and not self.function_at(offset)
            for offset in self.scan.offsets(qualifier)
        )
