"""Which threads may be idle where, and the jumps that make them so in place of jumping."""

from __future__ import annotations

from collections.abc import Iterable

from translator.analysis import control
from translator.analysis.control import LOOPS, code_of, left_by
from translator.analysis.effects import Effect
from translator.analysis.program import Analysis
from translator.core.edits import Piece
from translator.model.declarations import Declaration, declarations_in
from translator.model.deduction import declared_type, result_type, returns_of
from translator.model.functions import is_kernel
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.common.waiting import line_of
from translator.rules.sycl.idling.text import Statement, Text, UnsafeError

# What `activity::leave` is given: the number of the place where a thread rejoins, the name of a
# lambda that holds all that is left for it to do, or "" if it has finished.
Exit = int | str


class Jumps:
    def __init__(
        self,
        analysis: Analysis,
        text: Text,
        function: Declaration,
        leaving: list[Node],
        is_told: bool,
    ) -> None:
        """`leaving` are those that part the threads; `is_told`, that some come in idle."""
        self._analysis, self._text, self._function = analysis, text, function
        self.leaving, self.is_told = leaving, is_told
        self.exits: dict[Node, Exit] = {}  # of the branches and loops that are being voted on
        gotos = (each for each in leaving if each.kind == "goto_statement")
        self.labels = list(filter(None, map(left_by, gotos)))
        self._masked: list[Node] = []
        self.has_result = any(each.children for each in returns_of(function))
        self.result = ""  # the variable that keeps it for the threads which have returned

    def may_be_idle(self, node: Node) -> bool:
        if self.is_told or any(each.holds(node) for each in self.exits):
            return True
        return any(control.passes(each, node) for each in self.leaving)

    def may_resume(self) -> bool:
        """Whether a thread that is idle now may get back to work."""
        is_waiting = any(isinstance(each, int) for each in self.exits.values())
        return is_waiting or bool(self.labels) or not is_kernel(self._function)

    def place_after(self, statement: Node) -> int:
        """The next number is that of the end of a loop's body."""
        if statement.kind == "labeled_statement":
            return -1 - self.labels.index(statement)
        return 2 * [*self.exits, statement].index(statement) + 1

    def mask(self, statement: Statement, jumps: list[Node]) -> None:
        """A thread becomes idle until where the jump would have taken it."""
        text = self._text
        self.leaving += [each for each in jumps if each not in self.leaving]
        self._masked += jumps
        spans = [text.find(each, starting=each.kind[:4]) for each in jumps]
        exits = list(map(self._exit_of, jumps))
        if not all(spans):
            if any(each.kind != "return_statement" or each.children for each in jumps):
                raise UnsafeError("a macro hides a jump")
            stays = text.name("stays")
            before = f"{text.flag}.may_return([&](bool &{stays}) {{ "
            text.wrap(statement.span, before, f" {stays} = true; }});")
            return
        label = text.name(f"next_{line_of(jumps[0])}_{len(self.leaving)}")
        are_last = [control.is_last_in(statement.nodes[-1], each) for each in jumps]
        for jump, exit_, is_last in zip(jumps, exits, are_last, strict=True):
            pieces: list[Piece] = [f"{text.flag}.leave({exit_});"]
            if jump.kind == "return_statement" and jump.children:
                self.result = text.name("result")
                pieces[:0] = [f"{self.result} = ", text.span(jump.children[0]), "; "]
            pieces += [] if is_last else [f" goto {label};"]
            text.replace(text.span(jump), pieces if len(pieces) == 1 else ["{ ", *pieces, " }"])
        if not all(are_last):
            text.wrap(statement.span, "{ ", f" {label}:; }}")

    def _exit_of(self, jump: Node) -> Exit:
        goal = left_by(jump)
        self._require_no_destructor(jump, goal)
        if not goal:
            return ""
        is_forward = goal.parent == self._function.body and control.precedes(jump, goal)
        if goal in self.labels and is_forward:
            return self.place_after(goal)
        if goal.kind not in LOOPS or goal not in self.exits:
            raise UnsafeError("a `goto`, or a `break` in a `switch`, would have to be skipped")
        return self.exits[goal] if jump.kind == "break_statement" else self.place_after(goal) + 1

    def _require_no_destructor(self, jump: Node, goal: Node | None) -> None:
        statements = (e for e in code_of(self._function, "declaration") if e.start < jump.start)
        for variable in (each for statement in statements for each in declarations_in(statement)):
            scope, type_ = variable.scope, declared_type(variable)
            is_left = scope and scope.holds(jump) and (not goal or goal.holds(variable.node))
            effects = self._analysis.effects
            if is_left and effects.of_object(type_, only_ending=True) is Effect.ANY:
                raise UnsafeError(f"the destructor of `{variable.name}` would run too late")

    def require_no_goto_past(self, meetings: Iterable[Node]) -> None:
        """One that still jumps would leave the idle threads behind."""
        for jump in code_of(self._function, "goto_statement"):
            passed = (each for each in meetings if control.passes(jump, each))
            if jump not in self._masked and any(map(self.may_be_idle, passed)):
                raise UnsafeError("a `goto` leads past it")

    def last_return(self, *, is_at_end: bool) -> str:
        """For the idle threads, once they have passed the function's last collective."""
        leave = f"if (!{self._text.flag}) " * (not is_at_end)
        if self.result:
            return f"{leave}return {self.result};"
        has_left = self.is_told or any(each.kind == "return_statement" for each in self.leaving)
        return f"{leave}return{' {}' * self.has_result};" if has_left and leave else ""

    def result_declaration(self) -> str:
        type_ = result_type(self._function)
        if isinstance(type_, Type) and type_.is_arithmetic:
            return f"{type_.name} {self.result}{{}};"
        if not isinstance(type_, Type) and type_.parameter:
            return f"{type_.parameter.name} {self.result}{{}};"
        raise UnsafeError("threads return early with a value that is not a plain number")
