"""Rewrites a kernel so that it can return at each wait, and come back. See `xlate/turns.h`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from translator.core.spans import Span
from translator.model import written_types
from translator.model.declarations import Declaration, Entity, declarations_in
from translator.model.expressions import callee_of, object_of, uncast
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.common.partial_barriers.meetings import Kind, Meeting, is_last, kind_of
from translator.rules.ptx.layout import with_pragmas
from translator.rules.unit import Unit

_TURN = "xlate_turn"
_DECLARATIONS = frozenset(
    {"declaration", "type_definition", "alias_declaration", "using_declaration"}
    | {"static_assert_declaration", "struct_specifier", "enum_specifier"}
    | {"namespace_alias_definition"}
)
_NOT_IN_FRAME = frozenset({"static", "extern", "constexpr", "__shared__"})
_READS = ("call_expression", "subscript_expression", "pointer_expression", "lambda_expression")
_PLACES = ("identifier", "subscript_expression", "field_expression", "pointer_expression")
_OBJECT_BYTES, _ARRAY_BYTES = 128, 1024  # for those whose size is not known


class ObstacleError(Exception):
    """The message completes "It is not rewritten, since ..."."""


class _Wait(NamedTuple):
    meeting: Meeting
    way: tuple[Node, ...]  # the calls of helpers that lead to it, and then its own node


class Turns:
    """Works the edits out from `first`, a statement of the kernel's outermost block, to its end."""

    def __init__(
        self, unit: Unit, body: Node, first: Node, meetings: list[Meeting], *, with_helpers: bool
    ) -> None:
        self._follows_calls = with_helpers
        self._unit, self._model, self._site = unit, unit.model, body.site
        # The calls of functions that pause too, because they go on after a wait.
        self.helpers: dict[Node, Declaration] = {}
        self._waits = list(self._with_helpers([e for e in meetings if e.node.start >= first.start]))
        self._insertions: dict[int, str] = defaultdict(str)
        self._replacements: list[tuple[Span, str]] = []
        self._frame_bytes = 0
        statements = body.children[body.children.index(first) :]
        start, end = self._start_of(first), self._span(statements[-1]).end
        self._function(body, statements)
        head = f"xlate::take_turns<{self._frame_bytes}>([&](xlate::turn &{_TURN}) {{"
        self._insertions[start] = head + self._new_line(first) + self._insertions[start]
        self._insertions[end] += self._new_line(first) + "});"

    def apply(self) -> None:
        for offset, text in self._insertions.items():
            self._unit.insert(offset, text)
        for span, text in self._replacements:
            self._unit.replace(*span, text)

    def _with_helpers(self, meetings: Iterable[Meeting], *calls: Node) -> Iterator[_Wait]:
        for each in meetings:
            if each.kind & Kind.FIXED and each.inner and (helper := self._helper_at(each.node)):
                self.helpers[each.node] = helper
                yield from self._with_helpers(each.inner, *calls, each.node)
            elif each.kind is not Kind.ARRIVAL:
                yield _Wait(each, (*calls, each.node))

    def _helper_at(self, call: Node) -> Declaration | None:
        """A function of this file that nothing else uses, so that it can be given the turn."""
        model = self._model
        found = (
            model.callees(call) if self._follows_calls and call.kind == "call_expression" else []
        )
        is_statement = call.parent is not None and call.parent.kind == "expression_statement"
        if isinstance(found, Unknown) or len(found) != 1 or not is_statement:
            return None
        (helper,) = found
        is_alone = model.declarations_of(helper) == found and helper.name.isidentifier()
        is_own = helper.file is model.file and "void" in helper.specifiers
        return helper if is_alone and is_own and len(model.uses_of(helper)) == 1 else None

    def _function(self, body: Node, statements: list[Node]) -> None:
        span = Span(self._start_of(statements[0]), self._span(statements[-1]).end)
        conditions = self._unit.scan.directives_in(span)
        if any(each.kind.startswith(("if", "el", "endif")) for each in conditions):
            raise ObstacleError("there is an #if among the waits")
        for jump in body.find("goto_statement"):
            raise self._obstacle(jump, "has a goto")
        self._block(statements)

    def _call(self, statement: Node, call: Node) -> None:
        """It is made again on the way back, so its arguments must come out the same."""
        helper, given = self.helpers[call], call.child("arguments")
        listed = helper.signature and helper.signature.child("parameters")
        if not given or not listed or not helper.body:
            raise self._obstacle(call, "waits before it is over")
        if given.find("call_expression", "update_expression", "assignment_expression"):
            raise self._obstacle(call, "has an argument that may have an effect")
        self._insertions[self._span(given).start + 1] += _TURN + ", " * bool(given.children)
        opening, parameter = self._span(listed).start, f"xlate::turn &{_TURN}"
        if helper.parameters:
            self._insertions[opening + 1] += f"{parameter}, "
        else:
            self._replacements.append((self._span(listed), f"({parameter})"))
        reads = bool(given.find(*_READS))
        for each in helper.parameters:
            is_copy = each.name and not written_types.is_reference(each)
            if is_copy and (reads or self._model.changes_of(each) != []):
                keeper = self._new_line(helper.body.children[0]) + self._keeper(each)
                self._insertions[self._span(helper.body).start + 1] += keeper
        self._before(statement, "{ ")
        self._function(helper.body, helper.body.children)
        self._after(statement, f" if (!{_TURN}.runs()) return; }}")

    def _block(self, statements: list[Node]) -> None:
        """What follows the last wait is never on the way back, and stays as it is."""
        last = max(n for n, each in enumerate(statements) if self._numbers_in(each))
        for is_plain, group in groupby(statements[:last], self._is_plain):
            run = list(group)
            if is_plain:
                self._before(run[0], f"if ({_TURN}.runs()) {{ ")
                self._after(run[-1], " }")
                continue
            for each in run:
                self._skippable(each)
        self._statement(statements[last])

    def _is_plain(self, statement: Node) -> bool:
        return statement.kind not in _DECLARATIONS and not self._numbers_in(statement)

    def _skippable(self, statement: Node) -> None:
        numbers = self._numbers_in(statement)
        if not numbers:
            self._declaration(statement)
        elif self._is_one_wait(statement):
            self._wait(statement)
        else:
            self._before(statement, f"if ({_TURN}.enters({numbers[0]}, {numbers[-1]})) {{ ")
            self._statement(statement)
            self._after(statement, " }")

    def _statement(self, statement: Node) -> None:
        if not self._numbers_in(statement):
            return
        if self._is_one_wait(statement):
            self._wait(statement)
        elif statement.kind == "compound_statement":
            self._block(statement.children)
        elif statement.kind == "expression_statement" and statement.children[0] in self.helpers:
            self._call(statement, statement.children[0])
        elif statement.kind == "else_clause":
            self._statement(statement.children[-1])
        elif statement.kind == "if_statement":
            self._branch(statement)
        elif statement.kind in ("for_statement", "while_statement", "do_statement"):
            self._loop(statement)
        else:
            raise self._obstacle(statement, "waits before it is over")

    def _branch(self, branch: Node) -> None:
        chosen, other = branch.child("consequence"), branch.child("alternative")
        numbers = self._numbers_in(chosen)
        if not branch.text.startswith("if constexpr"):
            resumes = f"{_TURN}.resumes_in({numbers[0]}, {numbers[-1]})" if numbers else "false"
            self._condition(branch, f"{_TURN}.runs() ? bool(", f") : {resumes}")
        for arm in filter(None, (chosen, other)):
            self._statement(arm)

    def _loop(self, loop: Node) -> None:
        start = loop.child("initializer")
        if start and start.kind == "declaration":
            # `for (int i = 0; ...` becomes `{ int i = 0; for (; ...`, to keep `i` like any other.
            opening = Span(self._start_of(loop), self._span(start).start)
            self._replacements.append((opening, "{ "))
            self._declaration(start)
            head = self._unit.scan.text[slice(*opening)]
            self._after(start, f"{self._new_line(loop)}{head};")
        elif start:
            self._before(start, f"{_TURN}.runs() ? void((")
            self._after(start, ")) : void()")
        if loop.kind != "do_statement" and loop.child("condition"):
            self._condition(loop, f"!{_TURN}.runs() || (", ")")
        self._statement(loop.child("body") or loop)
        if start and start.kind == "declaration":
            self._after(loop, " }")

    def _condition(self, statement: Node, before: str, after: str) -> None:
        clause = statement.child("condition") or statement
        test = clause.child("value") or clause if clause.kind == "condition_clause" else clause
        if test.kind == "declaration" or clause.child("initializer") or self._numbers_in(test):
            raise self._obstacle(statement, "declares or waits in its condition")
        self._before(test, before)
        self._after(test, after)

    # Waits.

    def _numbers_in(self, node: Node | None) -> list[int]:
        return [
            n for n, each in enumerate(self._waits, 1) if node and any(map(node.holds, each.way))
        ]

    def _is_one_wait(self, statement: Node) -> bool:
        if any(map(statement.holds, self.helpers)):
            return False
        waits = [self._waits[n - 1].meeting for n in self._numbers_in(statement)]
        if kind_of(waits) & (Kind.FIXED | Kind.POLL):
            stuck = next(each for each in waits if each.kind & (Kind.FIXED | Kind.POLL))
            raise self._obstacle(stuck.node, "goes on after a wait, or waits for the whole block")
        is_whole = statement.kind != "else_clause"
        return is_whole and all(is_last(each.node, statement) for each in waits)

    def _wait(self, statement: Node) -> None:
        numbers = self._numbers_in(statement)
        self._before(statement, f"{{ if ({_TURN}.runs()) {{ ")
        for wait in (self._waits[n - 1].meeting for n in numbers):
            if wait.kind is Kind.BLOCK:
                self._before(wait.node, f"{_TURN}.sync_block([&] {{ ")
                self._after(wait.node, "; })")
            elif wait.kind is Kind.OBJECT:
                self._through_turn(wait.node)
        self._after(statement, f" }} if ({_TURN}.pauses({numbers[0]})) return; }}")

    def _through_turn(self, call: Node) -> None:
        subject, access = object_of(call) or call, callee_of(call) or call
        is_pointer = access.operator == "->"
        self._before(subject, f"{_TURN}.with(" + "*" * is_pointer)
        self._after(subject, ")")
        if is_pointer:
            arrow = self._unit.scan.code.index("->", self._span(subject).end)
            self._replacements.append((Span(arrow, arrow + 2), "."))

    # Variables.

    def _declaration(self, statement: Node) -> None:
        for keeper in list(filter(None, map(self._kept, declarations_in(statement)))):
            self._after(statement, self._new_line(statement) + keeper)

    def _kept(self, variable: Declaration) -> str:
        """Wraps its initialiser, and gives the declaration that keeps its later values."""
        if variable.kind is not Entity.VARIABLE or variable.specifiers & _NOT_IN_FRAME:
            return ""
        initial, is_reference = variable.initial, written_types.is_reference(variable)
        changes = not is_reference and (not initial or self._model.changes_of(variable) != [])
        if initial and not self._is_fixed(initial):
            is_list = initial.kind in ("initializer_list", "argument_list")
            if is_list and ("const" in variable.specifiers or initial.find("call_expression")):
                raise self._obstacle(variable.node, "has a list of values that cannot be kept")
            if is_reference and uncast(initial).kind not in _PLACES:
                raise self._obstacle(variable.node, "binds a reference to a result")
            changes = changes or is_list
            if not is_list:
                once = f"{_TURN}.once<{self._room_for(variable)}>([&] {{ return "
                self._before(initial, f"*{once}&" if is_reference else once)
                self._after(initial, "; })")
        return self._keeper(variable) if changes else ""

    def _keeper(self, variable: Declaration) -> str:
        name, room = f"xlate_kept{self._frame_bytes}", self._room_for(variable)
        return f"[[maybe_unused]] auto {name} = {_TURN}.keep<{room}>({variable.name});"

    def _room_for(self, variable: Declaration) -> str:
        """Its start and length in the frame. The compiler checks that the value fits."""
        type_ = self._model.declared_type(variable)
        size = self._model.size_of(type_)
        if isinstance(size, Unknown):
            size = _ARRAY_BYTES if isinstance(type_, Type) and type_.is_array else _OBJECT_BYTES
        start, room = self._frame_bytes, -(-size // 16) * 16
        self._frame_bytes += room
        return f"{start}, {room}"

    def _is_fixed(self, value: Node) -> bool:
        """Whether it comes out the same whenever it is evaluated."""
        if isinstance(self._model.constant_of(value), int):
            return True
        if value.find(*_READS) or any(e.operator == "->" for e in value.find("field_expression")):
            return False
        answers = list(map(self._model.resolve, value.find("identifier")))
        return all(
            not isinstance(found, Unknown) and all(map(self._never_changes, found))
            for found in answers
        )

    def _never_changes(self, declared: Declaration) -> bool:
        if declared.kind not in (Entity.VARIABLE, Entity.PARAMETER):
            return True
        if "constexpr" in declared.specifiers:
            return True
        is_own = (
            not written_types.is_reference(declared) and "__shared__" not in declared.specifiers
        )
        return is_own and self._model.changes_of(declared) == []

    # Text.

    def _span(self, node: Node) -> Span:
        if not (span := self._model.span_of(node, at=self._site)):
            raise self._obstacle(node, "comes from a macro that does more than wait")
        return span

    def _start_of(self, node: Node) -> int:
        return with_pragmas(self._unit, self._span(node)).start

    def _new_line(self, node: Node) -> str:
        return self._unit.source.newline + self._unit.source.indent_at(self._span(node).start)

    def _before(self, node: Node, text: str) -> None:
        start = self._start_of(node)
        self._insertions[start] += text + self._unit.source.newline * (
            start < self._span(node).start
        )

    def _after(self, node: Node, text: str) -> None:
        self._insertions[self._span(node).end] += text

    def _obstacle(self, node: Node, what: str) -> ObstacleError:
        return ObstacleError(f"line {self._unit.source.line_of(node.site)} {what}")
