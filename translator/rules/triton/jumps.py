"""Triton's loops have no `break`, `continue` or `return`, so flags skip what follows one."""

import ast
from collections.abc import Sequence

from translator.rules.triton.codes import UNTRANSLATED
from translator.rules.triton.editor import Editor
from translator.rules.triton.facts import Facts
from translator.rules.triton.flow import jumps_in
from translator.rules.triton.operators import Operators

_Flags = dict[type[ast.stmt], str]
_NAMES = {ast.Continue: "is_skipped", ast.Break: "is_done", ast.Return: "has_returned"}


class Jumps:
    def __init__(self, editor: Editor, facts: Facts, operators: Operators) -> None:
        self._editor, self._facts, self._operators = editor, facts, operators
        self._as_else: set[ast.stmt] = set()

    def rewrite(self, function: ast.FunctionDef) -> None:
        flags: _Flags = {}
        returns = [each for statement in function.body for each in jumps_in(statement)]
        if returns:
            flags[ast.Return] = self._editor.free_name(_NAMES[ast.Return])
            first = next(each for each in function.body if any(jumps_in(each)))
            self._editor.add_line(f"{flags[ast.Return]} = False", first)
        self._block(function.body, flags, in_loop=False)

    def _block(self, statements: Sequence[ast.stmt], flags: _Flags, *, in_loop: bool) -> None:
        for index, statement in enumerate(statements):
            self._statement(statement, flags, in_loop=in_loop)
            rest, next_line = statements[index + 1 :], (statement.end_lineno or 0) + 1
            if not rest or rest[0].lineno < next_line:
                continue
            jumps = list(jumps_in(statement, in_loop=in_loop))
            if self._as_else.intersection(jumps) or (not jumps and self._returns_early(statement)):
                self._editor.put_under("else:", rest, next_line)
            elif jumps:
                self._editor.put_under(f"if {self._none_of(jumps, flags)}:", rest, next_line)

    def _returns_early(self, statement: ast.stmt) -> bool:
        """Triton would go on to compile the rest, which need not fit these constants."""
        match statement:
            case ast.If(body=[*_, ast.Return()], orelse=[]):
                return bool(self._facts.value(statement.test).constant)
        return False

    @staticmethod
    def _none_of(jumps: Sequence[ast.stmt], flags: _Flags) -> str:
        return " and ".join(dict.fromkeys(f"not {flags[type(each)]}" for each in jumps))

    def _statement(self, node: ast.stmt, flags: _Flags, *, in_loop: bool) -> None:
        match node:
            case ast.Return(value=ast.expr()) if in_loop:
                message = "Triton cannot return a value from a loop. Assign it, and return after."
                self._editor.report(UNTRANSLATED, node, message)
            case ast.Continue() if node in self._as_else:
                self._editor.remove_statement(node)
            case ast.Break() | ast.Continue() | ast.Return() if in_loop:
                self._editor.replace(node, f"{flags[type(node)]} = True")
            case ast.If():
                self._block(node.body, flags, in_loop=in_loop)
                self._block(node.orelse, flags, in_loop=in_loop)
            case ast.For() | ast.While():
                self._loop(node, dict(flags))

    def _loop(self, loop: ast.For | ast.While, flags: _Flags) -> None:
        editor, first = self._editor, loop.body[0]
        for each in loop.body:
            match each, list(jumps_in(each, in_loop=True)):
                case ast.If(body=[*_, last], orelse=[]), [ast.Continue() as only] if only is last:
                    self._as_else.add(only)
        jumps = [
            x for each in loop.body for x in jumps_in(each, in_loop=True) if x not in self._as_else
        ]
        if loop.orelse or (jumps and not editor.starts_its_line(first)):
            editor.report(
                UNTRANSLATED, loop, "Triton has no loop of this form. Write it with a flag."
            )
            return
        for kind in (ast.Break, ast.Continue):
            if any(isinstance(each, kind) for each in jumps):
                flags[kind] = editor.free_name(_NAMES[kind])
        if any(isinstance(each, ast.Break) for each in jumps):
            editor.add_line(f"{flags[ast.Break]} = False", loop)
        if exits := [each for each in jumps if not isinstance(each, ast.Continue)]:
            goes_on = self._none_of(exits, flags)
            if isinstance(loop, ast.For):
                editor.put_under(f"if {goes_on}:", loop.body, first.lineno)
            elif isinstance(loop.test, ast.Constant) and loop.test.value:
                editor.replace(loop.test, goes_on)
            else:
                self._operators.require_no_effect(loop.test)
                editor.wrap(loop.test, f"{goes_on} and (", ")")
                self._operators.as_truth(loop.test)
        if any(isinstance(each, ast.Continue) for each in jumps):
            editor.add_line(f"{flags[ast.Continue]} = False", first)
        self._block(loop.body, flags, in_loop=True)
