"""Finds one kind of operation, and what leads to it: calls, macros, lambdas and constructors."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.lexer import find_word, words_in
from translator.frontend.patterns import regex
from translator.frontend.syntax import arguments_of, callee_of, child, text_of
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.groups import group_of
from translator.rules.lockstep.links import CALL_OPERATOR, DEEPEST_CALLS, callees, closures
from translator.rules.lockstep.nodes import lambda_around
from translator.rules.lockstep.program import Program
from translator.rules.ptx import KEYWORDS

if TYPE_CHECKING:
    from re import Pattern

    from tree_sitter import Node

_BRANCHES = frozenset({"if", "for", "while", "switch"})
_CONTROL = regex(r"\b(?:if|else|for|while|do|switch)\b|\?")
_JUMP = regex(r"\b(?:return|goto|_*asm_*)\b")
_GROUP_WORDS = ("cg", "cooperative_groups", "thread_block")


class Operation(NamedTuple):
    names: frozenset[str]
    ptx: Pattern[str]
    group_calls: frozenset[str]  # these are the operation only on the groups for which it `counts`
    counts: Callable[[Function, Node], bool]


def _places_in_ptx(program: Program, kind: Operation) -> Iterator[tuple[Program, int]]:
    for file in {file for word in KEYWORDS for file in program.files_with(word)}:
        if kind.ptx.search(file.scan.text):
            from translator.rules.ptx.statements import find_statements  # slow to load

            for asm in find_statements(file.scan):
                if kind.ptx.search(asm.template) and file.is_compiled(asm.span.start):
                    yield file, asm.span.start


class Operations:
    def __init__(self, program: Program, kind: Operation) -> None:
        self._program, self._names, self._counts = program, kind.names, kind.counts
        self._group_calls = kind.group_calls if uses_groups(program) else frozenset()
        self._in_ptx = set(_places_in_ptx(program, kind))
        around_ptx = {file.name_around(offset) for file, offset in self._in_ptx} - {""}
        self._ptx_macros = {name for name in around_ptx if program.macros.definition(name)}
        self.words = program.names_reaching([*kind.names, *around_ptx, *self._group_calls])
        if self._in_ptx:
            self.words |= KEYWORDS
        self._found: dict[Function, list[Node]] = {}
        self._depth = 0

    def functions(self, *more_words: str) -> list[Function]:
        """Those of the file in which some threads may get past one."""
        program = self._program
        words = {*self.words, *more_words}
        if self.words and program.is_open and self._may_be_passed():
            words |= _BRANCHES  # a template may be given the function that holds one
        return [each for each in program.functions_using(words) if self._may_skip(each, words)]

    def _may_skip(self, function: Function, words: set[str]) -> bool:
        """False if each is a statement of the outermost block, with no jump before it."""
        scan, body = function.program.scan, function.scope.body
        if function.expansions:
            return True
        uses = [at for word in words & function.words for at in find_word(scan.code, word, *body)]
        return not function.words.isdisjoint(_BRANCHES) and any(
            scan.brackets.enclosing(at) != body.start
            or _CONTROL.search(scan.code, scan.scopes.statement_start(at), at + len("switch"))
            or _JUMP.search(scan.code, body.start, at)
            for at in uses
        )

    def _may_be_passed(self) -> bool:
        """Whether a functor or a lambda may hold one."""
        functors = self._program.definitions(CALL_OPERATOR)
        return any(each.owner in self.words for each in functors) or any(
            (scope := file.scan.scopes.function_at(offset)) and not scope.name
            for word in self.words
            for file in self._program.files_with(word, far=True)
            for offset in file.scan.offsets(word)
        )

    def of(self, function: Function, closure: Node | None = None) -> list[Node]:
        """In the function's own statements, or in those of one of its lambdas."""
        return [each for each in self.with_lambdas(function) if lambda_around(each) == closure]

    def with_lambdas(self, function: Function) -> list[Node]:
        if function not in self._found:
            if self._depth > DEEPEST_CALLS:
                return [each for each in function.calls if callee_of(each) in self.words]
            self._depth += 1
            found = self._found[function] = []  # a recursion sees what is known so far
            nodes = ("call_expression", "gnu_asm_expression", "expression_statement", "declaration")
            # A lambda comes before its calls, and an inner call before the one around it.
            for node in sorted(function.syntax.nodes(*nodes), key=lambda each: each.end_byte):
                if self.words and self._leads_to_one(function, node):
                    found.append(node)
            found.sort(key=lambda each: each.start_byte)
            self._depth -= 1
        return self._found[function]

    def _leads_to_one(self, function: Function, node: Node) -> bool:
        if node.type == "declaration":
            return self._constructs(function, node)
        if node.type == "expression_statement":
            return self._is_macro(text_of(node).removesuffix(";"))
        if (function.program, node.start_byte) in self._in_ptx:
            return True
        name, group = callee_of(node), group_of(node)
        if name in self._names or self._is_macro(name):
            return True
        if name in self._group_calls and group and self._counts(function, group):
            return True
        lambdas = closures(function, node)
        lambdas += [(function, e) for e in arguments_of(node) if e.type == "lambda_expression"]
        if any(self.of(*each) for each in lambdas):
            return not _is_launch(node)
        called = child(node, "function")
        if name not in self.words and not (called and function.variable(called)):
            return False
        found = callees(function, node)
        return bool(found) and all(self._runs_one(function, node, each) for each in found)

    def _runs_one(self, function: Function, call: Node, callee: Function) -> bool:
        """An operation on a parameter counts only if this call's group does."""
        for node in [] if callee.is_kernel or _is_launch(call) else self.of(callee):
            group = group_of(node) if callee_of(node) in self._group_calls else None
            parameter = callee.variable(group) if group else None
            given = arguments_of(call)[parameter.start :][:1] if parameter else []
            if not parameter or parameter.scope or all(self._counts(function, e) for e in given):
                return True
        return False

    def _is_macro(self, name: str) -> bool:
        macro = self._program.macros.definition(name) if name in self.words else None
        if not macro:
            return False
        words = words_in(self._program.macros.expanded(macro.body)) | words_in(macro.body) | {name}
        functions = (
            each for word in words & self.words for each in self._program.definitions(word)
        )
        return not words.isdisjoint(self._names | self._ptx_macros) or any(map(self.of, functions))

    def _constructs(self, function: Function, declaration: Node) -> bool:
        name = text_of(child(declaration, "type")).partition("<")[0].rpartition(":")[2]
        is_object = all(
            text_of(each)[:1] not in "*&"
            for each in declaration.children_by_field_name("declarator")
        )
        found = function.program.definitions(name) if name in self.words and is_object else []
        return any(self.of(each) for each in found if each.owner == name)


def _is_launch(call: Node) -> bool:
    return any(each.type == "kernel_call_syntax" for each in call.children)


def uses_groups(program: Program) -> bool:
    return any(program.files_with(word, far=program.is_open) for word in _GROUP_WORDS)
