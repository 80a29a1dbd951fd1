"""A Python file's syntax tree, with each node's place in the source text."""

import ast
import re
import warnings
from functools import cached_property

from translator.core.spans import Span

Placed = ast.expr | ast.stmt | ast.keyword | ast.arg | ast.alias

_NOT_CODE = re.compile(
    r"""#[^\n]*|('''|\"""|'|")(?:[^\\]|\\.)*?\1|\\(?=\r?\n)""", re.DOTALL | re.ASCII
)


class PythonSyntax:
    """`text` has one character for each byte. Raises what `ast.parse` raises."""

    def __init__(self, text: str) -> None:
        self.text = text
        # In ASCII, the parser's byte columns and the tokenizer's character columns are the same.
        self.ascii = re.sub(r"[^\0-\x7f]|\r(?!\n)", "_", text)
        self.line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        try:  # names may hold any letter, and only UTF-8 keeps their columns
            code = re.sub(r"\r(?!\n)", "_", text).encode("latin-1").decode()
        except UnicodeDecodeError:
            code = self.ascii
        with warnings.catch_warnings(action="ignore"):  # of the file's invalid escapes
            self.tree = ast.parse(code)

    def span(self, node: Placed) -> Span:
        end = self.line_starts[(node.end_lineno or node.lineno) - 1] + (node.end_col_offset or 0)
        return Span(self.line_starts[node.lineno - 1] + node.col_offset, end)

    def text_of(self, node: Placed) -> str:
        return self.text[slice(*self.span(node))]

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        parents: dict[ast.AST, ast.AST] = {}
        nodes: list[ast.AST] = [self.tree]
        for node in nodes:  # it grows
            for child in ast.iter_child_nodes(node):
                parents[child] = node
                nodes.append(child)
        return parents

    @cached_property
    def code(self) -> str:
        """The text at equal length, with spaces for comments and `_` for strings."""
        return _NOT_CODE.sub(lambda match: ("_" if match[1] else " ") * len(match[0]), self.ascii)

    def items_after(self, bracket: int) -> list[Span]:
        """What lies between the commas in the brackets that open there, with any parentheses."""
        items, depth, start = [], 0, bracket + 1
        for match in re.compile(r"[][(){},]").finditer(self.code, bracket):
            depth += (match[0] in "([{") - (match[0] in ")]}")
            if depth == 0 or (depth == 1 and match[0] == ","):
                items.append(self.trimmed(start, match.start()))
                start = match.end()
            if depth == 0:
                break
        return [item for item in items if item.start < item.end]

    def trimmed(self, start: int, end: int) -> Span:
        code = self.code[start:end]
        return Span(end - len(code.lstrip()), start + len(code.rstrip()))
