"""Keeps idle threads from the statements between barriers, other than those that they must run."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from translator.frontend.lexer import skip_space
from translator.frontend.syntax import ancestors, callee_of, child, descendants, holds, text_of
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.nodes import LOOPS, lambda_around, spelling_of
from translator.rules.lockstep.variables import Variable
from translator.rules.sycl.divergence import Divergence

if TYPE_CHECKING:
    from tree_sitter import Node

_PURE = re.compile(
    r"u?l*(?:min|max|abs)|f(?:min|max|abs)f?|(?:sqrt|floor|ceil)f?|__u?mul24|make_\w+[1-4]|\w+_cast"
    r"|int|unsigned|float|double|size_t|this_thread_block|tiled_partition|thread_rank|size"
)
_NEVER_GUARDED = (
    "type_definition",
    "alias_declaration",
    "using_declaration",
    "static_assert",
    "struct_specifier",
    "class_specifier",
    "union_specifier",
    "enum_specifier",
    "namespace_alias",
)


class UnsafeError(Exception):
    """Its text completes "it is not rewritten since ..."."""


class IdleCode:
    """Collects the edits, each as its start, its end and its text."""

    def __init__(self, divergence: Divergence, function: Function, flag: str) -> None:
        self._divergence, self._function, self._flag = divergence, function, flag
        self._scan = function.program.scan
        self.edits: list[tuple[int, int, str]] = []

    def require_plain_steps(self, followed: set[str]) -> None:
        body = self._function.syntax.root
        for _, change in self._changes_of(followed):
            if lambda_around(change) or [change, *ancestors(change)][-1] != body:
                raise UnsafeError("a lambda or a macro changes what decides about a barrier")

    def require_harmless(self, node: Node) -> None:
        writes = (each for each in self._function.writes if holds(node, each.node))
        if any(self._function.memory_of(each.place) for each in writes) or any(
            each.type == "call_expression" or self._divergence.varies(self._function, each)
            for each in self.risks(node)
        ):
            raise UnsafeError("what decides about a barrier also depends on the thread or a call")

    def risks(self, node: Node) -> list[Node]:
        """The loads, calls and divisions in a node, which an idle thread must not make."""
        return [each for each in descendants(node) if self._is_risky(each)]

    def _is_risky(self, node: Node) -> bool:
        operator = text_of(child(node, "operator"))
        if node.type == "call_expression":
            return not _PURE.fullmatch(callee_of(node))
        if node.type == "identifier":
            if variable := self._function.variable(node):
                return "&" in variable.declaration and bool(variable.scope)
            return "[" in self._function.program.macros.expanded(text_of(node))
        if operator in ("/", "%", "/=", "%=") and (divisor := child(node, "right")):
            names = (each for each in descendants(divisor) if each.type == "identifier")
            return any((found := self._function.variable(e)) and found.scope for e in names)
        is_load = node.type == "pointer_expression" and operator == "*"
        return (
            is_load
            or operator == "->"
            or node.type in ("subscript_expression", "gnu_asm_expression")
        )

    def guard(self, node: Node, followed: set[str], *, may_leave: bool) -> None:
        """`followed` names the variables that idle threads must keep up to date."""
        if node.type == "declaration":
            self._guard_declaration(node, followed)
        elif hidden := self._hidden_declarations(node):
            if any(map(self.risks, hidden)):
                raise UnsafeError("a declaration in a macro cannot be skipped")
        elif self._changes(node, followed):
            if may_leave:
                raise UnsafeError("the threads that return also decide about a barrier")
            self.require_harmless(node)
        elif node.type.startswith(_NEVER_GUARDED) or may_leave or text_of(node) == ";":
            return
        elif node.type in ("compound_statement", *LOOPS) or _is_simple(node):
            self.insert_before(node, f"if ({self._flag}) ")
        elif not self.guard_condition(node):
            # A macro may be several statements, and an `else` must keep its `if`
            self.insert_before(node, f"if ({self._flag}) {{ ")
            self.insert(node.end_byte, " }")

    def _hidden_declarations(self, statement: Node) -> list[Node]:
        """All that a macro stands for, if it declares a variable that outlives it."""
        for macro in self._function.expansions:
            parts = macro.syntax.root.named_children[0].named_children
            if macro.start == statement.start_byte and any(e.type == "declaration" for e in parts):
                return parts
        return []

    def guard_condition(self, node: Node) -> bool:
        """Put the flag into a plain `if` that has no `else`."""
        condition = child(node, "condition") if node.type == "if_statement" else None
        value = child(condition, "value")
        if not condition or not value or child(node, "alternative"):
            return False
        if condition.named_child_count > 1 or value.type == "declaration":
            return False
        if text_of(node).startswith("ifconstexpr"):
            return False
        self.insert(value.start_byte, f"{self._flag} && (")
        self.insert(value.end_byte, ")")
        return True

    def _changes(self, node: Node, names: set[str]) -> bool:
        """Whether the statement changes one of these variables that was declared outside it."""
        return any(
            holds(node, change)
            for variable, change in self._changes_of(names)
            if not variable.scope or variable.start < node.start_byte
        )

    def _changes_of(self, names: set[str]) -> Iterator[tuple[Variable, Node]]:
        changes = self._divergence.changes(self._function)
        for name in names:
            for variable in self._function.variables_named(name):
                if "__shared__" not in variable.declaration:
                    yield from ((variable, each) for each in changes.certain(variable))

    def _guard_declaration(self, node: Node, followed: set[str]) -> None:
        if "constexpr" in self._scan.code[node.start_byte : node.end_byte]:
            return
        if self._may_construct_riskily(node):
            raise UnsafeError("a constructor before the barrier cannot be skipped")
        for declarator in node.children_by_field_name("declarator"):
            value, declared = child(declarator, "value"), child(declarator, "declarator")
            if not value or not declared or value.type == "lambda_expression":
                continue
            if re.sub(r"^\W+|\[.*", "", text_of(declared)) in followed:
                self.require_harmless(value)
            elif any(holds(value, each.node) for each in self._function.writes) or self.risks(
                value
            ):
                is_reference = declared.type == "reference_declarator"
                if (
                    is_reference
                    and self.risks(value) == [value]
                    and value.type != "call_expression"
                ):
                    continue  # only an address is worked out
                if is_reference or value.type in ("initializer_list", "argument_list"):
                    raise UnsafeError("a declaration before the barrier cannot be skipped")
                self.insert(value.start_byte, f"xlate::only_if({self._flag}, [&] {{ return ")
                self.insert(value.end_byte, "; })")

    def _may_construct_riskily(self, declaration: Node) -> bool:
        """Whether a constructor of the declared class touches memory, or calls anything."""
        declarators = map(text_of, declaration.children_by_field_name("declarator"))
        if all(each[0] in "*&" for each in declarators) or "__shared__" in text_of(declaration):
            return False
        program = self._function.program
        return any(
            self.risks(each.syntax.root) or "[" in each.head
            for record in program.records_in(spelling_of(child(declaration, "type")))
            for member in record.family()
            for each in program.definitions(member.name)
        )

    def insert(self, offset: int, text: str) -> None:
        # The parser may have been given a semicolon in place of the space after a macro.
        offset -= self._function.data[offset - 1] == ord(";") and self._scan.code[offset - 1] != ";"
        self.edits.append((offset, offset, text))

    def insert_before(self, node: Node, text: str) -> None:
        """And before its `#pragma unroll`, which must stay next to the loop."""
        scan, parsed = self._scan, self._function.data[: node.start_byte]
        start = skip_space(self._function.program.code, len(parsed.rstrip()))  # or a macro for one
        line_end = len(scan.code[:start].rstrip())
        directive = scan.directive_at(line_end - 1)
        if directive and directive.kind == "pragma":
            indent = self.new_line(node).lstrip("\r\n")
            line = scan.source.line_start(directive.start)
            self.insert(line, f"{indent}{text.rstrip()}{scan.source.newline}")
        else:
            self.insert(start, text)

    def new_line(self, node: Node) -> str:
        source = self._scan.source
        line = source.text[source.line_start(node.start_byte) : node.start_byte]
        return source.newline + line[: len(line) - len(line.lstrip())]


def _is_simple(statement: Node) -> bool:
    return statement.type == "expression_statement" and not text_of(statement)[:2].isupper()
