"""Rewrites a function's branches and loops so that idle threads follow the active ones.

    if (i >= n) return;           if (i >= n) active.leave();
    while (i < m) {               while (active.block_enters(active && (i < m), 1)) {
      tile[i++] = 0;         ->     if (active) tile[i++] = 0;
      __syncthreads();              sycl::group_barrier(xlate::work_group());
    }                             }
                                  active.rejoin(1);

A branch or loop runs as long as any thread wants it to, which is right whether or not they agree.
An `exit_` is given where no barrier follows, so that those which do not want it can finish.
"""

from __future__ import annotations

from translator.analysis import control
from translator.analysis.collectives import BLOCK, Collective
from translator.analysis.control import JUMPS, LOOPS, arms_of, jumps_out_of, left_by, test_of
from translator.analysis.skips import Skip
from translator.analysis.steadiness import Steadiness
from translator.analysis.variation import WARP
from translator.core.edits import Edit, Piece
from translator.core.spans import Span
from translator.model.declarations import Declaration
from translator.model.deduction import returns_of
from translator.model.functions import bodies_of, is_kernel
from translator.model.syntax import Node
from translator.model.values import constant_of
from translator.rules.common.merged_arms import merged_arms
from translator.rules.common.waiting import analysis_of
from translator.rules.sycl.idling.flags import Flags, has_deduced_result
from translator.rules.sycl.idling.idle_code import IdleCode
from translator.rules.sycl.idling.jumps import Exit, Jumps
from translator.rules.sycl.idling.text import Statement, Text, UnsafeError
from translator.rules.unit import Unit

_DEEPEST = 40
_NOT_RUN = ("_definition", "_declaration", "_specifier")  # the endings of types, aliases and so on
_WHOLE = ("expression_statement", "compound_statement", *JUMPS)  # no `else` can attach to these


class Predication:
    def __init__(
        self,
        unit: Unit,
        flags: Flags,
        function: Declaration,
        meetings: list[Collective],
        skips: list[Skip],
    ) -> None:
        body, *variants = bodies_of(function)
        if variants or body.raw.has_error:
            raise UnsafeError("a macro or an `#if` hides the function's structure")
        analysis, text, is_told = analysis_of(unit), Text(unit, body), flags.is_taken_by(function)
        self._unit, self._function, self._body, self._text = unit, function, body, text
        self._barriers = analysis.collectives.barriers(function)
        self._causes = list(dict.fromkeys(each.cause for each in skips))
        if any(each.kind == "gnu_asm_expression" for each in self._causes):
            raise UnsafeError("they leave through inline PTX")
        leaving = [each for each in self._causes if each.kind in JUMPS]
        self._jumps = jumps = Jumps(analysis, text, function, leaving, is_told)
        self._idle = IdleCode(analysis, flags, text, meetings, jumps.may_resume)
        self._steady = Steadiness(analysis, function, jumps.may_be_idle, is_told)
        self._effects, self._flags, self._flag, self._depth = analysis.effects, flags, text.flag, 0
        # With a deduced type, idle threads can only get their result from the same `return`.
        self._returns = returns_of(function) if is_told and has_deduced_result(function) else []
        ifs = (each for each in self._causes if each.kind == "if_statement")
        self.merged = [each for each in ifs if merged_arms(unit, function, each)]
        # What parts threads at a barrier, until it is made to let them finish first as CUDA does.
        self.reordering = {
            each.cause
            for each in skips
            if each.collective.is_barrier and not any(e.holds(each.cause) for e in self.merged)
            if each.cause.kind != "return_statement" or not is_kernel(function)
        }

    def edits(self) -> list[Edit]:
        text, start = self._text, self._text.span(self._body, "{").start
        self._block(self._body, "" if is_kernel(self._function) else None)
        self._jumps.require_no_goto_past(self._idle.meetings)
        pieces = (piece for each in text.edits for piece in each.pieces if isinstance(piece, str))
        is_needed = not self._jumps.is_told and any(self._flag in each for each in pieces)
        first = [f"xlate::activity {self._flag};"] * is_needed
        first += [self._jumps.result_declaration()] if self._jumps.result else []
        line = text.line(next(text.statements(self._body.children)).span)
        text.wrap(Span(start, start + 1), "", "".join(line + each for each in first))
        return text.edits[::-1]

    def _has_barrier(self, node: Node) -> bool:
        return any(map(node.holds, self._barriers))

    def _vote(self, node: Node, question: str) -> str:
        return f"{self._flag}.{'block' if self._has_barrier(node) else 'warp'}_{question}"

    def _block(self, block: Node, exit_: str | None) -> None:
        text, jumps, span = self._text, self._jumps, self._text.span(block)
        statements = list(text.statements(block.children))
        needed = [*self._idle.meetings, *jumps.labels, *self._returns]
        last = max(n for n, each in enumerate(statements) if any(map(each.holds, needed)))
        is_body = block == self._body
        # What is added after the last of them must not depend on an `#if`.
        while statements[last + 1 :] and not text.is_beside(span.start, statements[last].span.end):
            last += 1
        for number, each in enumerate(statements):
            tail = statements[number + 1 :]
            if number == last and exit_ is not None and self._finishes(each, tail, span, exit_):
                return
            self._statement(each, None)
            if is_body and number == last:
                if after := jumps.last_return(is_at_end=not tail):
                    text.append(each.span, after)
                return
            returns = (e for e in jumps.leaving if e.kind == "return_statement")
            if is_body and not jumps.has_result and any(map(each.holds, returns)):
                text.append(each.span, f"if (!{self._vote(block, 'is_active')}()) return;")

    def _finishes(self, last: Statement, tail: list[Statement], block: Span, exit_: str) -> bool:
        """Under CUDA, threads that skip the last barriers run on, and finish before those open.

        So what follows the statement moves before it, into a lambda that they call as they leave.
        """
        text, scan = self._text, self._unit.scan
        inside = (e for e in self.reordering if last.holds(e))
        parted = (left_by(e) if e.kind == "break_statement" else e for e in inside)
        if self._jumps.labels or not any(each and _is_passed_once(each) for each in parted):
            return False
        nodes = [node for each in tail for node in each.nodes if node.text != ";"]
        if not nodes:
            self._statement(last, exit_)
            return True
        moved = Span(last.span.end, len(scan.text[: block.end - 1].rstrip("\\ \t\r\n")))
        inner = scan.directives_in(Span(last.span.start + 1, moved.end))
        is_movable = text.is_beside(block.start, last.span.start) and not any(
            each.kind in ("define", "undef") and each.start > block.start for each in inner
        )
        if not is_movable or any(map(self._has_barrier, nodes)):
            return False
        rest, line = text.name("rest" + "_of_arm" * self._depth), text.line(last.span)
        self._statement(last, rest)
        closing = f"{line}{exit_}();" * bool(exit_) + f"{line}}};{line}"
        pieces: list[Piece] = [f"const auto {rest} = [&] {{", moved, closing, last.span]
        text.replace(
            Span(last.span.start, moved.end), [*pieces, f"{line}{self._flag}.leave({rest});"]
        )
        return True

    def _arm(self, arm: Node, exit_: str | None, before: str = "", after: str = "") -> None:
        statement = next(self._text.statements([arm]))
        count = len(self._text.edits)
        self._statement(statement, exit_)
        is_braced = arm.kind in _WHOLE and self._idle.meets(arm)
        if before or after or (not is_braced and self._text.edits[count:]):
            self._text.wrap(statement.span, f"{{ {before}", f"{after} }}")

    def _statement(self, statement: Statement, exit_: str | None) -> None:
        node, self._depth = statement.nodes[0], self._depth + 1
        if self._depth > _DEEPEST:
            raise UnsafeError("it is nested too deeply")
        if node in self._jumps.labels:
            self._statement(next(self._text.statements(node.children[-1:])), exit_)
            self._text.wrap(
                statement.span, f"{self._flag}.rejoin({self._jumps.place_after(node)}); "
            )
        elif not any(map(self._idle.meets, statement.nodes)) and node not in self._returns:
            self._plain(statement)
        elif self._idle.only_waits(statement) and not any(map(statement.holds, self._causes)):
            pass
        elif self._text.is_from_macro(statement):
            self._in_macro(statement)
        elif node.kind == "compound_statement":
            self._block(node, exit_)
        elif node.kind == "if_statement":
            self._branch(statement, exit_ if self._has_barrier(node) else None)
        elif node.kind in LOOPS:
            self._loop(statement, exit_ if self._has_barrier(node) else None)
        elif node.kind == "switch_statement":
            self._switch(node)
        elif node.kind == "declaration":
            self._idle.declaration(node)
        elif node.kind == "expression_statement":
            self._idle.statement(node.children[0], statement.span)
        elif node.kind != "return_statement":
            self._arm(node.children[-1], exit_)  # it has a label or an attribute
        elif self._jumps.result or node.parent != self._body:
            raise UnsafeError("a barrier or a shuffle lies in one of several `return`s")
        else:
            self._idle.value(node.children[0])
        self._depth -= 1

    def _in_macro(self, statement: Statement) -> None:
        """A macro of this file can have its statements guarded, if all its users have the flag."""
        analysis, model = analysis_of(self._unit), self._unit.model
        with self._text.in_macro_of(statement) as macro:
            for file, offset in model.uses_of_macro(macro):
                user = model.function_at(offset) if file is model.file else None
                if not user or not (analysis.skips.of(user) or self._flags.is_taken_by(user)):
                    raise UnsafeError(
                        f"`{macro.name}` would have to change, and other code uses it"
                    )
            for node in map(_without_do, statement.nodes):
                if any(map(node.holds, self._causes)) or jumps_out_of(node):
                    raise UnsafeError("a macro holds a barrier or a shuffle, and a way past it")
                if not self._idle.only_waits(Statement([node], statement.span)):
                    self._statement(next(self._text.statements([node])), None)

    def _plain(self, statement: Statement) -> None:
        """One with no collective that idle threads take part in."""
        text, (nodes, span) = self._text, statement
        is_idle = any(map(self._jumps.may_be_idle, nodes))
        jumps = [each for node in nodes for each in jumps_out_of(node)]
        is_masked = bool(jumps) and (is_idle or any(each in self._jumps.leaving for each in jumps))
        if any(each.kind == "declaration" or each.kind.endswith(_NOT_RUN) for each in nodes):
            if is_masked:
                raise UnsafeError("a macro both declares a variable and leaves")
            for each in (each for each in nodes if is_idle and each.text != ";"):
                if each.kind == "declaration":
                    self._idle.declaration(each)
                elif not each.kind.endswith(_NOT_RUN):
                    text.wrap(text.span(each), f"if ({self._flag}) {{ ", " }")
            return
        if is_masked:
            self._jumps.mask(statement, jumps)
        if is_idle and (nodes[1:] or nodes[0].text != ";"):
            needs_braces = bool(nodes[1:]) or nodes[0].kind not in _WHOLE
            text.wrap(span, f"if ({self._flag}) " + "{ " * needs_braces, " }" * needs_braces)

    def _is_followed(self, node: Node) -> bool:
        """Whether all threads, idle or not, go the same way by themselves."""
        if node in self._causes or ((test := test_of(node)) and self._idle.meets(test)):
            return False
        if node.text.startswith("if constexpr"):
            return True
        is_left = node.kind in LOOPS and any(map(node.holds, self._jumps.leaving))
        if not is_left and not self._jumps.may_be_idle(node):
            return True
        return self._steady.decides_alike(node, BLOCK if self._has_barrier(node) else WARP)

    def _entering(self, node: Node, exit_: Exit, *, is_opposite: bool = False) -> list[Piece]:
        """The vote that takes the place of a test."""
        test, clause = test_of(node) or node, node.child("condition")
        if test.kind == "declaration" or (clause and clause.child("initializer")):
            raise UnsafeError("the test before a barrier or a shuffle declares a variable")
        is_guarded = self._jumps.may_be_idle(node) and not self._idle.meets(test)
        if self._idle.meets(test):
            self._idle.value(test)
        opening = f"{self._flag} && " * is_guarded + "!" * is_opposite
        closing = "))" if exit_ == "" else f"), {exit_})"
        return [
            f"{self._vote(node, 'enters')}({opening or 'bool'}(",
            self._text.span(test),
            closing,
        ]

    def _branch(self, statement: Statement, exit_: str | None) -> None:
        text, jumps, node = self._text, self._jumps, statement.nodes[0]
        arms, place, line = arms_of(node), jumps.place_after(node), text.line(statement.span)
        if node in self.merged:
            guard = self._flag * jumps.may_be_idle(node)
            text.replace(statement.span, merged_arms(self._unit, self._function, node, guard) or [])
            return
        if self._is_followed(node):
            for each in arms:
                self._arm(each, exit_)
            return
        # The threads that skip the barrier do their work before it opens.
        is_opposite = list(map(self._has_barrier, arms)) == [True, False]
        own_exit = place if exit_ is None else exit_
        if not arms[1:] and not text.find(node, starting="if"):
            self._enter(node, own_exit)
            self._write_out(statement, arms[0])
            self._arm(arms[0], exit_)
            self._leave(statement)
            return
        vote = self._entering(node, place if arms[1:] else own_exit, is_opposite=is_opposite)
        self._enter(node, own_exit)
        for each in arms:
            self._arm(each, exit_)
        if arms[1:]:
            first, second = (
                next(text.statements([e])).span for e in arms[:: -1 if is_opposite else 1]
            )
            between = f"{line}{self._flag}.leave({exit_});" * (exit_ is not None)
            between += f"{line}{self._flag}.change_arms({place});"
            between += f"{line}if ({self._vote(node, 'is_active')}()) "
            text.replace(text.span(node, "if"), ["if (", *vote, ") ", first, between, second])
        else:
            text.replace(text.span(test_of(node) or node), vote)
        self._leave(statement)

    def _loop(self, statement: Statement, exit_: str | None) -> None:
        text, jumps, node = self._text, self._jumps, statement.nodes[0]
        body, first, test = node.child("body") or node, node.child("initializer"), test_of(node)
        if self._is_followed(node):
            self._arm(body, None)
            return
        is_hidden = not text.find(node, starting=node.text[:2])
        if first and (jumps.may_be_idle(node) or self._idle.meets(first)):
            (self._idle.declaration if first.kind == "declaration" else self._idle.value)(first)
        place = jumps.place_after(node)
        self._enter(node, place if exit_ is None else exit_)
        if is_hidden:
            self._write_out(statement, body)
        elif test and node.kind == "for_range_loop":
            self._idle.value(test, "referent_if")
            more, exit_text = text.name("more"), f", {jumps.exits[node]}".removesuffix(", ")
            vote = f"[&](bool {more}) {{ return {self._vote(node, 'enters')}({more}{exit_text}); }}"
            start, end = f"xlate::in_step({self._flag}, {vote}, ", ")"
            if test.kind == "initializer_list":  # which would not outlive the call
                start, end = f"{start}std::to_array(", "))"
            text.wrap(text.span(test), start, end)
        elif test:
            text.replace(text.span(test), self._entering(node, jumps.exits[node]))
        if (step := node.child("update")) and not self._steady.steps_own_counter(node):
            self._idle.value(step)
        before = "" if test else f"if (!{self._vote(node, 'is_active')}()) break; "
        continues = any(each.kind == "continue_statement" for each in jumps_out_of(body))
        self._arm(body, None, before, f" {self._flag}.rejoin({place + 1});" * continues)
        self._leave(statement)

    def _write_out(self, statement: Statement, body: Node) -> None:
        """A macro such as `FOR_EACH(i, n)` is the statement's head, and serves other code too."""
        node, inner = statement.nodes[0], self._text.span(body)
        head, test = Span(self._text.span(node).start, inner.start), test_of(node)
        is_plain = node.kind in ("if_statement", "while_statement") or (
            self._steady.steps_own_counter(node)
            and all(map(self._effects.is_harmless, node.fields("initializer")))
        )
        is_after = inner.end == statement.span.end and inner.start > head.start
        if not test or not is_plain or not is_after or self._idle.meets(test):
            raise UnsafeError("a macro holds a barrier or a shuffle together with other code")
        before, own, after = self._text.written_out(
            head, node.start, test.start, test.end, body.start, of=node
        )
        exit_ = f", {self._jumps.exits[node]}".removesuffix(", ")
        vote = f"{self._vote(node, 'enters')}({self._flag} && ({own}){exit_})"
        self._text.replace(head, [f"{before}{vote}{after}".rstrip() + " "])

    def _enter(self, node: Node, exit_: Exit) -> None:
        if self._text.is_in_macro:  # the number of its place differs from use to use
            raise UnsafeError("a macro holds a branch or a loop that needs a vote")
        self._jumps.exits[node] = exit_
        if isinstance(exit_, str):
            self.reordering -= {node, *(e for e in node.find(JUMPS[1]) if left_by(e) == node)}

    def _leave(self, statement: Statement) -> None:
        place = self._jumps.exits.pop(statement.nodes[0])
        if isinstance(place, int):
            self._text.append(statement.span, f"{self._flag}.rejoin({place});")

    def _switch(self, node: Node) -> None:
        if not self._is_followed(node):
            raise UnsafeError("idle threads cannot follow a `switch` on the way")
        for case in (node.child("body") or node).children:
            for each in self._text.statements(case.children[bool(case.child("value")) :]):
                if each.nodes[0].kind != "break_statement":
                    self._statement(each, None)


def _is_passed_once(statement: Node) -> bool:
    is_control = statement.kind in ("if_statement", *LOOPS)
    return is_control and not any(each.kind in LOOPS for each in control.around(statement))


def _without_do(statement: Node) -> Node:
    is_once = statement.kind == "do_statement" and constant_of(statement.children[-1]) == 0
    return statement.children[0] if is_once else statement
