"""Expands a project's macros, well enough to see what they compute and where they branch."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import find_word, words_in
from translator.frontend.patterns import regex
from translator.frontend.syntax import Syntax
from translator.rules.lockstep.nodes import spelling_of

if TYPE_CHECKING:
    from tree_sitter import Node

    from translator.rules.lockstep.program import Program

_WORD = regex(r"\w+")
_OPENING = regex(r"\s*\(")
_MARK = regex(r"[(),]")
_STATEMENT = regex(r"\b(?:return|if|for|while)\b|[^=!<>]=[^=]|^\s*(?:\w+\s+\w|_Pragma|$)|[;}]\s*$")
_NO_CODE = regex(r"(?:\s*_Pragma\s*\(.*\))?")
_NO_SEMICOLON = regex(r"\s++[^;]")
# Macros that use each other twice over would grow without bound.
_LONGEST = 4000
_DEEPEST = 16


class Definition(NamedTuple):
    parameters: tuple[str, ...] | None
    body: str


class Expansion(NamedTuple):
    start: int
    end: int  # of the use, with its arguments
    syntax: Syntax  # whose offsets count on from `start`


class Macros:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._definitions: dict[str, Definition | None] = {}
        self._parsed: dict[tuple[str, int], Syntax] = {}
        self._places: dict[Node, int] = {}

    def definition(self, name: str) -> Definition | None:
        """The first that the target compiles."""
        if name not in self._definitions:
            found = (
                Definition(macro.parameters, file.scan.at(macro.body))
                for file in self._program.files_with(name)
                for macro in file.scan.defines(name)
                if file.is_compiled(macro.directive.start)
            )
            self._definitions[name] = next(found, None)
        return self._definitions[name]

    def mark_kernel(self, head: str) -> bool:
        return bool(self._for_kernels) and not self._for_kernels.isdisjoint(words_in(head))

    @cached_property
    def _for_kernels(self) -> set[str]:
        names, pending = set[str](), ["__global__"]
        while pending:
            word = pending.pop()
            scans = self._program.unit.scans_with(word)
            macros = (scan.macro_at(offset) for scan in scans for offset in scan.offsets(word))
            pending += (new := {each.name for each in macros if each} - names)
            names |= new
        return names

    def expanded(self, text: str, outer: tuple[str, ...] = ()) -> str:
        parts, position = list[str](), 0
        while word := _WORD.search(text, position):
            macro = None if word[0] in outer or len(outer) > _DEEPEST else self.definition(word[0])
            body, end = _substituted(macro, text, word.end()) if macro else (None, word.end())
            if body is not None and sum(map(len, parts)) + len(body) < _LONGEST:
                parts += (text[position : word.start()], self.expanded(body, (*outer, word[0])))
            else:
                parts.append(text[position:end])
            position = end
        return "".join(parts) + text[position:]

    def _parse(self, text: str, offset: int) -> Syntax:
        if (text, offset) not in self._parsed:
            data = bytes(offset) + f"{{{text};}}".encode("ascii", "replace")
            syntax = self._parsed[text, offset] = Syntax(data, Span(offset, len(data)))
            names = syntax.nodes("identifier", "type_identifier", "call_expression")
            self._places |= dict.fromkeys(names, offset)
        return self._parsed[text, offset]

    def place_of(self, name: Node) -> int:
        """Where a name stands in the file. For one that a macro brings, where that is used."""
        return self._places.get(name, name.start_byte)

    def meaning(self, use: Node, name: str) -> Node | None:
        """The expression that a name or a call stands for, if it is a macro's."""
        if use in self._places or not self.definition(name):
            return None
        spelled = spelling_of(use)
        return (
            None if self.expanded(spelled) == spelled else self.expression(spelled, use.start_byte)
        )

    def expression(self, text: str, offset: int) -> Node | None:
        """The text as one expression, with its macros expanded."""
        returns = self._parse(f"return {self.expanded(text)}", offset).nodes("return_statement")
        return next((value for each in returns[:1] for value in each.named_children), None)

    def calls_in(self, use: Node) -> list[Node]:
        return self._parse(self.expanded(spelling_of(use)), use.start_byte).nodes("call_expression")

    def uses_in(self, body: Span, words: set[str]) -> list[tuple[Span, str]]:
        """The macros among a function's words that may be statements, with their expansions."""
        code, found = self._program.code, []
        for name in sorted(each for each in words if each.isupper() or each in self._own):
            macro = self.definition(name)
            if macro and _STATEMENT.search(self.expanded(macro.body, (name,))):
                for start in find_word(code, name, *body):
                    end = _substituted(macro, code, start + len(name))[1]
                    found.append((Span(start, end), self.expanded(code[start:end]).strip()))
        return found

    def expansions(self, uses: list[tuple[Span, str]]) -> list[Expansion]:
        statements = (each for each in uses if not _NO_CODE.fullmatch(each[1]))
        return [Expansion(*span, self._parse(text, span.start)) for span, text in statements]

    def parsable(self, uses: list[tuple[Span, str]]) -> bytes:
        """The file without the macros for pragmas, and with the semicolons that macros bring."""
        if not uses:
            return self._program.data
        code, patched = self._program.code, bytearray(self._program.data)
        for (start, end), text in uses:
            if _NO_CODE.fullmatch(text):
                patched[start:end] = b" " * (end - start)
            elif text[-1] in ";}" and _NO_SEMICOLON.match(code, end):
                patched[end] = ord(";")
        return bytes(patched)

    @cached_property
    def _own(self) -> set[str]:
        return {macro.name for macro in self._program.scan.macros}


def _substituted(macro: Definition, text: str, position: int) -> tuple[str | None, int]:
    """The body for a use whose name ends at the position, and where its arguments end."""
    if macro.parameters is None:
        return macro.body, position
    opening = _OPENING.match(text, position)
    spans = list(_arguments(text, opening.end())) if opening else []
    if not spans:
        return None, position
    given = {name: text[a:b] for name, (a, b) in zip(macro.parameters, spans, strict=False)}
    if macro.parameters and (rest := spans[len(macro.parameters) - 1 :]):
        given["__VA_ARGS__"] = text[rest[0].start : rest[-1].end]
    body = _WORD.sub(lambda word: given.get(word[0], word[0]), macro.body)
    return re.sub(r"\s*##\s*|#", "", body), spans[-1].end + 1


def _arguments(text: str, start: int) -> Iterator[Span]:
    depth = 0
    for mark in _MARK.finditer(text, start):
        if not depth and mark[0] != "(":
            yield Span(start, mark.start())
            start = mark.end()
        depth += (mark[0] == "(") - (mark[0] == ")")
        if depth < 0:
            return
