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
from typing import TYPE_CHECKING

from translator.frontend.syntax import child, descendants, holds, text_of
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.nodes import LOOPS, lambda_around, spelling_of
from translator.rules.sycl.divergence import Divergence, Skip, is_exit, left_by, sources_of
from translator.rules.sycl.idle_code import IdleCode, UnsafeError

if TYPE_CHECKING:
    from tree_sitter import Node

_PLAIN_BARRIER = re.compile(r"(?:__syncthreads\(\)|[\w:]*sync\([\w:()]*\)|[\w:()]+\.sync\(\));+")
_ANY = "sycl::any_of_group(xlate::work_group(), "
_JUMPS = ("return_statement", "break_statement", "continue_statement")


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
        self._any_active = f"{_ANY}{self._flag})"
        self._idle = IdleCode(divergence, function, self._flag)
        self._some_are_idle = False
        self._followed: list[Node] = []  # the tests and steps that idle threads go through too
        self._plain: list[Node] = []  # the statements between those

    def edits(self) -> list[tuple[int, int, str]]:
        root = self._function.syntax.root
        if not self._function.is_kernel or lambda_around(self._barriers[0]):
            raise UnsafeError("this is a function that a kernel calls")
        if root.has_error or self._has_hidden_jump():
            raise UnsafeError("the kernel has a `goto` or a macro that hides its structure")
        body = root.named_children[0]
        statements = [each for each in body.named_children if text_of(each) != ";"]
        last = max(n for n, each in enumerate(statements) if self._has_barrier(each))
        first = next(each for each in statements if self._splits(each))
        # What is added outside the statements must not depend on an #if.
        while last + 1 < len(statements) and self._is_conditional(statements[last]):
            last += 1
        declaration = f"bool {self._flag} = true;"
        if self._is_conditional(first):
            self._idle.insert(body.start_byte + 1, self._idle.new_line(statements[0]) + declaration)
        else:
            self._idle.insert_before(first, declaration + self._idle.new_line(first))
        for statement in statements[statements.index(first) : last + 1]:
            self._visit(statement, is_last=statement == statements[-1])
        for rest in statements[last + 1 : last + 2]:
            self._idle.insert(
                statements[last].end_byte, f"{self._idle.new_line(rest)}if (!{self._flag}) return;"
            )
        followed = sources_of(self._function, self._followed)
        self._idle.require_plain_steps(followed)
        for statement in self._plain:
            self._idle.guard(statement, followed, may_leave=bool(self._jumps_in(statement)))
        # At one offset, what closes a statement comes before what is added after it.
        return sorted(self._idle.edits, key=lambda edit: (*edit[:2], not edit[2].startswith(" }")))

    def _is_conditional(self, statement: Node) -> bool:
        start = self._function.scope.body.start
        return any(
            start < each.start < statement.start_byte < each.end for each in self._scan.chains
        )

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
            if not is_last or alternative or node.type == "do_statement":
                raise UnsafeError("a barrier lies in a branch or loop that depends on the thread")
            self._finish_at(node, condition)
        else:
            self._some_are_idle |= node.type in LOOPS and self._splits(node)
            for field in ("initializer", "condition", "update"):
                self._follow(child(node, field))
        arms = [child(node, "consequence") or child(node, "body")]
        for arm in filter(None, [*arms, *(alternative.named_children if alternative else ())]):
            needs_braces = arm.type != "compound_statement" and not self._has_barrier(arm)
            needs_braces = needs_braces and arm.type not in _JUMPS
            if needs_braces:
                self._idle.insert_before(arm, "{ ")
            self._visit(arm, is_last=is_last and node.type == "if_statement")
            if needs_braces:
                self._idle.insert(arm.end_byte, f"{self._idle.new_line(node)}}}")

    def _finish_at(self, statement: Node, condition: Node) -> None:
        """The threads that skip or leave the kernel's last statement have finished."""
        start, end = condition.start_byte, condition.end_byte
        if condition.type == "condition_clause":
            start, end = start + 1, end - 1
        is_loop, value = statement.type in LOOPS, child(condition, "value")
        steps = filter(None, (child(statement, each) for each in ("initializer", "update")))
        if child(condition, "initializer") or (value and value.type == "declaration"):
            raise UnsafeError("the test before a barrier declares a variable")
        if any(map(self._idle.risks, steps)):
            raise UnsafeError("the loop around a barrier loads or calls in its head")
        if is_loop:
            self._idle.insert(start, f"{_ANY}{self._flag} = {self._flag} && (")
            self._idle.insert(end, "))")
        else:
            self._idle.insert(start, f"{self._flag} = {f'{self._flag} && ' * self._some_are_idle}(")
            self._idle.insert(end, f"); {self._any_active}")
        self._some_are_idle = True

    def _is_plain_barrier(self, statement: Node) -> bool:
        expanded = self._function.program.macros.expanded(spelling_of(statement))
        return bool(_PLAIN_BARRIER.fullmatch("".join(expanded.split())))

    def _visit_leaving(self, node: Node, jumps: list[Node]) -> None:
        if any(each.type != "return_statement" or each.named_children for each in jumps):
            raise UnsafeError("the statement that returns can also leave in another way")
        are_tails = all(_is_tail(each, node) for each in jumps)
        needs_braces = self._some_are_idle and not (are_tails and self._idle.guard_condition(node))
        if needs_braces:
            self._idle.insert_before(node, f"if ({self._flag}) {{ ")
        if are_tails:
            self._idle.edits += [
                (e.start_byte, e.end_byte, f"{self._flag} = false;") for e in jumps
            ]
            closing = ""
        else:
            self._idle.insert_before(node, f"{self._flag} = [&] {{ ")
            self._idle.edits += [
                (each.start_byte, each.end_byte, "return false;") for each in jumps
            ]
            closing = " return true; }();"
        closing += " }" * needs_braces
        self._idle.insert(
            node.end_byte, f"{closing}{self._idle.new_line(node)}if (!{self._any_active}) return;"
        )
        self._plain += [node] if self._some_are_idle else []
        self._some_are_idle = True

    def _follow(self, node: Node | None) -> None:
        if node and self._some_are_idle:
            self._idle.require_harmless(node)
            self._followed.append(node)


def _is_tail(jump: Node, statement: Node) -> bool:
    """Whether nothing else in the statement would run if the jump were left out."""
    node = jump
    while node != statement and (parent := node.parent):
        is_last = parent.type == "compound_statement" and parent.named_children[-1] == node
        if not is_last and parent.type not in ("if_statement", "else_clause"):
            return False
        node = parent
    return True
