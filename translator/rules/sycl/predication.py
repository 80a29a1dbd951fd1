"""Rewrites a kernel so that threads which have finished still reach its barriers.

    if (i >= n) return;          bool active = true;
    tile[t] = in[i];             if (i >= n) active = false;
    __syncthreads();      ->     if (!sycl::any_of_group(xlate::work_group(), active)) return;
    out[i] = tile[u];            if (active) tile[t] = in[i];
                                 sycl::group_barrier(xlate::work_group());
                                 if (!active) return;
                                 out[i] = tile[u];

Idle threads must take the same way as the others through the loops and branches around a barrier.
So they also run whatever those depend on, which must be the same for all and have no other effect.
Since at least one thread is still at work, the memory that this reads is valid.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from translator.frontend.syntax import callee_of, child, descendants, holds, text_of
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.nodes import LOOPS, lambda_around, spelling_of
from translator.rules.lockstep.variables import Variable
from translator.rules.sycl.divergence import Divergence, Skip, is_exit, left_by, sources_of

if TYPE_CHECKING:
    from tree_sitter import Node

_PURE = re.compile(
    r"u?l*(?:min|max|abs)|f(?:min|max|abs)f?|(?:sqrt|floor|ceil)f?|__u?mul24|make_\w+[1-4]|\w+_cast"
    r"|int|unsigned|float|double|size_t|this_thread_block|tiled_partition|thread_rank|size"
)
_PLAIN_BARRIER = re.compile(r"(?:__syncthreads\(\)|[\w:]*sync\([\w:()]*\)|[\w:()]+\.sync\(\));+")
_NEVER_GUARDED = ("type_definition", "alias_declaration", "using_declaration", "static_assert")
_JUMPS = ("return_statement", "break_statement", "continue_statement")


class UnsafeError(Exception):
    """Its text completes "it is not rewritten since ..."."""


class Predication:
    def __init__(
        self, divergence: Divergence, function: Function, barriers: list[Node], skips: list[Skip]
    ) -> None:
        self._divergence, self._function = divergence, function
        self._barriers, self._skips = barriers, skips
        self._returns = [each.statement for each in skips if each.statement and each.is_return]
        self._scan = function.program.scan
        words = self._scan.words
        self._flag = next(n for n in (f"active{'_' * i}" for i in range(99)) if n not in words)
        self._any_active = f"sycl::any_of_group(xlate::work_group(), {self._flag})"
        self._edits: list[tuple[int, int, str]] = []
        self._some_are_idle = False
        self._followed: list[Node] = []  # the tests and steps that idle threads go through too
        self._plain: list[Node] = []  # the statements between those

    def edits(self) -> list[tuple[int, int, str]]:
        root = self._function.syntax.root
        if not self._function.is_kernel or lambda_around(self._barriers[0]):
            raise UnsafeError("this is a function that a kernel calls")
        if root.has_error or self._has_hidden_jump():
            raise UnsafeError("the kernel has a `goto` or a macro that hides its structure")
        statements = root.named_children[0].named_children
        last = max(n for n, each in enumerate(statements) if self._has_barrier(each))
        first = next(each for each in statements if self._splits(each))
        self._insert_before(first, f"bool {self._flag} = true;{self._new_line(first)}")
        for statement in statements[statements.index(first) : last + 1]:
            self._visit(statement, is_last=statement == statements[-1])
        for rest in statements[last + 1 : last + 2]:
            self._insert(
                statements[last].end_byte, f"{self._new_line(rest)}if (!{self._flag}) return;"
            )
        followed = sources_of(self._function, self._followed)
        if any(lambda_around(change) for _, change in self._changes_of(followed)):
            raise UnsafeError("a lambda changes what decides about a barrier")
        for statement in self._plain:
            self._guard(statement, followed)
        # At one offset, what closes a statement comes before what is added after it.
        return sorted(self._edits, key=lambda edit: (*edit[:2], not edit[2].startswith(" }")))

    def _has_hidden_jump(self) -> bool:
        function, end = self._function, self._barriers[-1].end_byte
        macros = (each for each in function.expansions if each.start < end)
        return (
            not all(each.statement for each in self._skips)
            or bool(function.syntax.nodes("goto_statement"))
            or any(each.syntax.nodes("return_statement") for each in macros)
            or any(is_exit(function, each) for each in function.syntax.nodes("gnu_asm_expression"))
        )

    def _has_barrier(self, node: Node) -> bool:
        return any(holds(node, each) for each in self._barriers)

    def _splits(self, node: Node) -> bool:
        inside = (each for each in self._barriers if holds(node, each))
        return (
            any(holds(node, each) for each in self._returns)
            or any(self._divergence.deciders(self._function, each) for each in inside)
            or any(map(self._is_divergent_jump, self._jumps_in(node)))
        )

    def _jumps_in(self, node: Node) -> list[Node]:
        """Those that decide whether a barrier is reached."""
        jumps = (
            each for each in descendants(node) if each.type in _JUMPS and not lambda_around(each)
        )
        return [
            each
            for each in jumps
            if each.type == "return_statement" or self._has_barrier(left_by(each) or each)
        ]

    def _is_divergent_jump(self, jump: Node) -> bool:
        deciders = self._divergence.deciders(self._function, jump)
        return jump.type != "return_statement" and any(holds(left_by(jump), e) for e in deciders)

    def _visit(self, node: Node, *, is_last: bool = False) -> None:
        jumps = self._jumps_in(node)
        if any(map(self._is_divergent_jump, jumps)):
            raise UnsafeError("some threads leave a loop that holds a barrier")
        if node.type == "compound_statement" and (jumps or self._has_barrier(node)):
            for each in node.named_children:
                self._visit(each, is_last=is_last and each == node.named_children[-1])
        elif self._has_barrier(node):
            self._visit_control(node, is_last=is_last)
        elif any(self._divergence.deciders(self._function, each) for each in jumps):
            self._visit_leaving(node, jumps)
        elif jumps and node not in jumps:
            self._visit_control(node, is_last=False)
        elif not jumps and self._some_are_idle:
            self._plain.append(node)

    def _visit_control(self, node: Node, *, is_last: bool) -> None:
        if node.type == "expression_statement" and self._is_plain_barrier(node):
            return
        if node.type not in ("if_statement", *LOOPS):
            raise UnsafeError("a barrier lies inside a call or an expression")
        condition, alternative = child(node, "condition"), child(node, "alternative")
        if condition and self._divergence.varies(self._function, condition):
            if not is_last or alternative or node.type != "if_statement":
                raise UnsafeError("a barrier lies in a branch or loop that depends on the thread")
            # The threads that skip the kernel's last statement have finished, as if by a return.
            still = f"{self._flag} && " * self._some_are_idle
            self._insert(condition.start_byte + 1, f"{self._flag} = {still}(")
            self._insert(condition.end_byte - 1, f"); {self._any_active}")
            self._some_are_idle = True
        else:
            self._some_are_idle |= node.type in LOOPS and self._splits(node)
            for field in ("initializer", "condition", "update"):
                self._follow(child(node, field))
        arms = [child(node, "consequence") or child(node, "body")]
        for arm in filter(None, [*arms, *(alternative.named_children if alternative else ())]):
            needs_braces = arm.type != "compound_statement" and not self._has_barrier(arm)
            needs_braces = needs_braces and arm.type not in _JUMPS
            if needs_braces:
                self._insert_before(arm, "{ ")
            self._visit(arm, is_last=is_last and node.type == "if_statement")
            if needs_braces:
                self._insert(arm.end_byte, f"{self._new_line(node)}}}")

    def _is_plain_barrier(self, statement: Node) -> bool:
        expanded = self._function.program.macros.expanded(spelling_of(statement))
        return bool(_PLAIN_BARRIER.fullmatch("".join(expanded.split())))

    def _visit_leaving(self, node: Node, jumps: list[Node]) -> None:
        if any(each.type != "return_statement" or each.named_children for each in jumps):
            raise UnsafeError("the statement that returns can also leave in another way")
        are_tails = all(_is_tail(each, node) for each in jumps)
        needs_braces = self._some_are_idle and not (are_tails and self._guard_condition(node))
        if needs_braces:
            self._insert_before(node, f"if ({self._flag}) {{ ")
        if are_tails:
            self._edits += [(e.start_byte, e.end_byte, f"{self._flag} = false;") for e in jumps]
            closing = ""
        else:
            self._insert_before(node, f"{self._flag} = [&] {{ ")
            self._edits += [(each.start_byte, each.end_byte, "return false;") for each in jumps]
            closing = " return true; }();"
        closing += " }" * needs_braces
        self._insert(
            node.end_byte, f"{closing}{self._new_line(node)}if (!{self._any_active}) return;"
        )
        self._plain += [node] if self._some_are_idle else []
        self._some_are_idle = True

    def _follow(self, node: Node | None) -> None:
        if node and self._some_are_idle:
            self._require_harmless(node)
            self._followed.append(node)

    def _require_harmless(self, node: Node) -> None:
        writes = (each for each in self._function.writes if holds(node, each.node))
        if any(self._function.memory_of(each.place) for each in writes) or any(
            each.type == "call_expression" or self._divergence.varies(self._function, each)
            for each in self._risks(node)
        ):
            raise UnsafeError("what decides about a barrier also depends on the thread or a call")

    def _risks(self, node: Node) -> list[Node]:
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

    def _guard(self, node: Node, followed: set[str]) -> None:
        if node.type == "declaration":
            self._guard_declaration(node, followed)
        elif self._changes(node, followed):
            if self._jumps_in(node):
                raise UnsafeError("the threads that return also decide about a barrier")
            self._require_harmless(node)
        elif node.type.startswith(_NEVER_GUARDED) or self._jumps_in(node) or text_of(node) == ";":
            return
        elif node.type in ("compound_statement", *LOOPS) or _is_simple(node):
            self._insert_before(node, f"if ({self._flag}) ")
        elif not self._guard_condition(node):
            # A macro may be several statements, and an `else` must keep its `if`
            self._insert_before(node, f"if ({self._flag}) {{ ")
            self._insert(node.end_byte, " }")

    def _guard_condition(self, node: Node) -> bool:
        """Put the flag into a plain `if` that has no `else`."""
        condition = child(node, "condition") if node.type == "if_statement" else None
        value = child(condition, "value")
        if not condition or not value or child(node, "alternative"):
            return False
        if condition.named_child_count > 1 or value.type == "declaration":
            return False
        if text_of(node).startswith("ifconstexpr"):
            return False
        self._insert(value.start_byte, f"{self._flag} && (")
        self._insert(value.end_byte, ")")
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
                self._require_harmless(value)
            elif any(holds(value, each.node) for each in self._function.writes) or self._risks(
                value
            ):
                is_reference = declared.type == "reference_declarator"
                if (
                    is_reference
                    and self._risks(value) == [value]
                    and value.type != "call_expression"
                ):
                    continue  # only an address is worked out
                if is_reference or value.type in ("initializer_list", "argument_list"):
                    raise UnsafeError("a declaration before the barrier cannot be skipped")
                self._insert(value.start_byte, f"xlate::only_if({self._flag}, [&] {{ return ")
                self._insert(value.end_byte, "; })")

    def _may_construct_riskily(self, declaration: Node) -> bool:
        """Whether a constructor of the declared class touches memory, or calls anything."""
        declarators = map(text_of, declaration.children_by_field_name("declarator"))
        if all(each[0] in "*&" for each in declarators) or "__shared__" in text_of(declaration):
            return False
        program = self._function.program
        return any(
            self._risks(each.syntax.root) or "[" in each.head
            for record in program.records_in(spelling_of(child(declaration, "type")))
            for member in record.family()
            for each in program.definitions(member.name)
        )

    def _insert(self, offset: int, text: str) -> None:
        self._edits.append((offset, offset, text))

    def _insert_before(self, node: Node, text: str) -> None:
        """And before its `#pragma unroll`, which must stay next to the loop."""
        scan, start = self._scan, node.start_byte
        line_end = len(scan.code[:start].rstrip())
        directive = scan.directive_at(line_end - 1)
        if directive and directive.kind == "pragma":
            indent = self._new_line(node).lstrip("\r\n")
            line = scan.source.line_start(directive.start)
            self._insert(line, f"{indent}{text.rstrip()}{scan.source.newline}")
        else:
            self._insert(start, text)

    def _new_line(self, node: Node) -> str:
        source = self._scan.source
        line = source.text[source.line_start(node.start_byte) : node.start_byte]
        return source.newline + line[: len(line) - len(line.lstrip())]


def _is_simple(statement: Node) -> bool:
    return statement.type == "expression_statement" and not text_of(statement)[:2].isupper()


def _is_tail(jump: Node, statement: Node) -> bool:
    """Whether nothing else in the statement would run if the jump were left out."""
    node = jump
    while node != statement and (parent := node.parent):
        is_last = parent.type == "compound_statement" and parent.named_children[-1] == node
        if not is_last and parent.type not in ("if_statement", "else_clause"):
            return False
        node = parent
    return True
