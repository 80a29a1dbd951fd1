"""A parsed Python file: its nodes' places, and what its names are imported as."""

import ast
import re
import warnings
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from translator.core.findings import Code
from translator.frontend.lexer import words_in
from translator.frontend.python import PythonSyntax
from translator.rules.python.flow import Flow, Placed
from translator.rules.python.literals import Literal, find_literals
from translator.rules.python.vendors import ported_nodes
from translator.rules.script import Script


class Module(PythonSyntax):
    def __init__(self, script: Script) -> None:
        super().__init__(script.text)
        self.script = script
        self.flow = Flow(self.tree)
        ported = ported_nodes(self.tree)
        # All but the branches that the project already keeps for one vendor.
        self.nodes = [node for node in ast.walk(self.tree) if node not in ported]
        self.words = words_in(self.ascii)
        self._imports: dict[str, set[str]] = defaultdict(set)
        for node in ast.walk(self.tree):
            for name, path in imported_names(node):
                self._imports[name].add(path)

    def report(self, code: Code, node: Placed, message: str) -> None:
        self.script.report(code, self.span(node).start, message)

    @cached_property
    def literals(self) -> list[Literal]:
        with warnings.catch_warnings(action="ignore"):
            return find_literals(self.ascii, self.line_starts)

    def paths(self, node: ast.expr) -> set[str]:
        """What the expression may be, such as `cupy.RawKernel` for `cp.RawKernel`."""
        if isinstance(node, ast.Attribute):
            return {f"{owner}.{node.attr}" for owner in self.paths(node.value)}
        if not isinstance(node, ast.Name):
            return set()
        if node.id in self._imports:
            return self._imports[node.id]
        paths = {path.removesuffix("*") + node.id for path in self._imports.get("*", ())}
        for value in self.flow.values(node):
            head = value
            while isinstance(head, ast.Attribute):
                head = head.value
            if isinstance(head, ast.Name) and head.id in self._imports:
                paths |= self.paths(value)
        return paths

    def calls(self, wanted: Collection[str]) -> Iterator[tuple[ast.Call, str]]:
        """The calls of any of the functions, each with its path."""
        for node in self.nodes:
            if isinstance(node, ast.Call):
                paths = self.paths(node.func)
                found = (
                    p for p in wanted if p in paths or (not paths and self._looks_like(node, p))
                )
                if path := next(found, None):
                    yield node, path

    def _looks_like(self, call: ast.Call, path: str) -> bool:
        """`xp.RawKernel(...)`, where the module is a parameter or was imported lazily."""
        library, *_, name = path.split(".")
        is_distinctive = not (name.isalpha() and name.islower())
        return (
            isinstance(call.func, ast.Attribute)
            and call.func.attr == name
            and is_distinctive
            and library in self.words
            and not self.flow.defines(name)
        )

    def add_keyword(self, call: ast.Call, text: str) -> None:
        given: list[Placed] = [*call.args, *call.keywords]
        start, last = max(map(self.span, given))
        indent = self.ascii[self.script.source.line_start(start) : start]
        space = self.script.source.newline + indent if indent.isspace() else " "
        close = self.span(call).end - 1
        # Parentheses around the last argument lie outside its span.
        tail = re.compile(r"(?:(?:\s|#.*)*\))*").match(self.ascii, last, close)
        self.script.insert(tail.end() if tail else last, f",{space}{text}")


def imported_names(node: ast.AST) -> Iterator[tuple[str, str]]:
    if isinstance(node, ast.Import):
        for alias in node.names:
            top = alias.name.partition(".")[0]
            yield (alias.asname, alias.name) if alias.asname else (top, top)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            yield alias.asname or alias.name, f"{'.' * node.level}{node.module}.{alias.name}"


def argument(call: ast.Call, name: str, positions: Sequence[str] = ()) -> ast.expr | None:
    """The argument for a parameter. None counts as no argument."""
    by_position = dict(zip(positions, call.args, strict=False))
    value = next((k.value for k in call.keywords if k.arg == name), by_position.get(name))
    return None if isinstance(value, ast.Constant) and value.value is None else value


def is_switched_on(value: ast.expr | None) -> bool:
    return value is not None and not (isinstance(value, ast.Constant) and not value.value)


def string_value(node: ast.AST | None) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
