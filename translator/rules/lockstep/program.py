"""The functions and classes of one file, who calls them, and its integer constants."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from translator.core.spans import Span
from translator.frontend.conditions import evaluate
from translator.frontend.lexer import token_after, token_before, words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, blanked
from translator.frontend.scopes import Kind, Scope
from translator.frontend.syntax import text_of, unwrapped
from translator.model.regions import Region, regions_of
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.links import find_calls
from translator.rules.lockstep.macros import Macros
from translator.rules.lockstep.records import Record, initialised_class, initialisers
from translator.rules.lockstep.variation import WARP
from translator.rules.unit import Unit

if TYPE_CHECKING:
    from tree_sitter import Node

_WARP_SIZE = regex(r"_*k?warp_?(?:size|sz|width)_*", re.IGNORECASE)
_CONSTANT = regex(r"\bconst(?:expr)?\s+(?:\w+\s+)+(\w+)\s*=([^;,]+);")
_PARENTHESES = regex(r"\s*\(\s*\)")

# Gives the files that have a word.
Search = Callable[[str], Iterable[Scan]]


class Program:
    """`searches` lead to other files, the nearest first. With none, the file stands alone."""

    def __init__(self, unit: Unit, searches: Sequence[Search] = (), scan: Scan | None = None):
        self.unit, self.scan, self._searches = unit, scan or unit.scan, searches
        self._regions = regions_of(scan, unit.context.target) if scan else unit.regions
        self._files = {self.scan.source.path: self}  # shared by all that were found from one
        # A template may be given a type from the file that includes it.
        self.is_open = "template" in self.scan.words
        self.macros = Macros(self)
        self._functions: dict[int, Function] = {}
        self._by_name: dict[str, list[Function]] = {}
        self._calls: dict[Function, list[tuple[Function, Node]]] = {}
        self._constants: dict[str, int | None] = {}

    def files_with(self, word: str, *, far: bool = False) -> list[Program]:
        """This one first. `far` adds those that are not in sight, but may use this one."""
        found = [self] if word in self.scan.words else []
        for search in self._searches[: 1 + far]:
            for scan in search(word):
                if scan.source.path not in self._files:
                    other = self._files[scan.source.path] = Program(self.unit, self._searches, scan)
                    other._files = self._files
                if (file := self._files[scan.source.path]) not in found:
                    found.append(file)
        return found

    def is_compiled(self, offset: int) -> bool:
        return self._regions.at(offset) not in (Region.DEAD, Region.FOREIGN)

    @cached_property
    def code(self) -> str:
        """The statements that the target compiles."""
        bodies = sorted(each.body for chain in self.scan.chains for each in chain.branches)
        skipped: list[Span] = []
        for body in bodies:
            is_nested = skipped and body.start < skipped[-1].end
            if not is_nested and not self.is_compiled(body.start):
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
        """The words, with the functions, macros and classes that lead to one of them."""
        names, pending = set[str](), set(words)
        while pending:
            word = pending.pop()
            for file in self.files_with(word, far=self.is_open):
                names.add(word)
                pending |= set(map(file.name_around, file.scan.offsets(word))) - names - {""}
        return names

    def name_around(self, offset: int) -> str:
        """What other code must mention to run this. For an operator, that is its class."""
        if not self.is_compiled(offset):
            return ""
        if self.scan.directive_at(offset):
            return macro.name if (macro := self.scan.macro_at(offset)) else ""
        if function := self.function_at(offset):
            is_implicit = not function.name.isidentifier()
            return "" if function.is_kernel else function.owner if is_implicit else function.name
        is_value = token_before(self.scan.statements, offset)[0] in "=({,+-*/%&"
        return initialised_class(self.scan, offset) if is_value else ""

    def definitions(self, name: str) -> list[Function]:
        """Those in sight, or else those of the files that use this one."""
        for far in (False, True):
            files = self.files_with(name.partition("(")[0], far=far)
            if found := [function for file in files for function in file._own_definitions(name)]:
                return found
        return []

    def _own_definitions(self, name: str) -> list[Function]:
        if name not in self._by_name:
            self._by_name[name] = list(self._find_definitions(name))
        return self._by_name[name]

    def _find_definitions(self, name: str) -> Iterator[Function]:
        scan, word = self.scan, name.removesuffix("()")
        for offset in scan.offsets(word):
            end = offset + len(word)
            if word != name:
                end = marks.end() if (marks := _PARENTHESES.match(scan.code, end)) else offset
            if not (call := scan.call_after(end)) or scan.directive_at(offset):
                continue
            values = [span for _, span in initialisers(scan, call.close + 1)]
            token, start = token_after(self.code, values[-1].end if values else call.close + 1)
            while token in ("const", "noexcept"):
                token, start = token_after(self.code, start + len(token))
            if token != "{":
                continue
            # An initialiser's braces pass for the body of its constructor.
            first = next((each.start for each in values if scan.code[each.start] == "{"), start)
            if (scope := scan.scopes.opened_at(first)).kind is Kind.FUNCTION:
                yield self._function(scope._replace(body=scan.scopes.opened_at(start).body))

    def calls_of(self, function: Function) -> list[tuple[Function, Node]]:
        if function not in self._calls:
            self._calls[function] = []  # ends a recursion
            self._calls[function] = list(find_calls(function))
        return self._calls[function]

    def records_in(self, declaration: str) -> list[Record]:
        """The classes that a type names, outside its template arguments."""
        outer = re.sub(r"<.*>", " ", self.macros.expanded(declaration), flags=re.DOTALL)
        return [
            record
            for word in sorted(words_in(outer))
            for file in self.files_with(word)
            for record in file._all_records
            if record.name == word
        ]

    def records_with(self, member: str) -> list[Record]:
        files = self.files_with(member, far=True)
        return [each for file in files for each in file._all_records if member in each.members]

    @cached_property
    def _all_records(self) -> list[Record]:
        starts = (offset for offset, _ in self.scan.find(("struct", "class")))
        braces = {self.code.find("{", offset) for offset in starts} - {-1}
        scopes = map(self.scan.scopes.opened_at, sorted(braces))
        return [Record(self, each) for each in scopes if each.kind is Kind.CLASS and each.name]

    def number(self, expression: Node | None) -> int | None:
        return evaluate(text_of(unwrapped(expression)), self.constant) if expression else None

    def constant(self, name: str) -> int | None:
        """The value of a macro or a named constant, if it has just one."""
        if name not in self._constants:
            self._constants[name] = None  # ends a definition that refers to itself
            texts = (t for file in self.files_with(name) for t in file._definitions.get(name, ()))
            values = {evaluate(text, self.constant) for text in texts}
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
