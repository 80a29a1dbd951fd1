"""Which tests give the same for all threads, even for those that skip the code before them."""

from __future__ import annotations

from collections.abc import Callable

from translator.analysis.calls import variable_of
from translator.analysis.changes import changes_in
from translator.analysis.control import LOOPS, jumps_out_of, test_of
from translator.analysis.memory import is_private
from translator.analysis.program import Analysis
from translator.model.calls import operands_of
from translator.model.declarations import Declaration, Entity, declarations_in, function_around
from translator.model.syntax import Node


class Steadiness:
    def __init__(
        self,
        analysis: Analysis,
        function: Declaration,
        may_be_skipped: Callable[[Node], bool],
        is_skipped: bool,
    ) -> None:
        """`is_skipped` says that some threads bring no arguments to the function."""
        self._analysis, self._function = analysis, function
        self._may_be_skipped, self._is_skipped = may_be_skipped, is_skipped
        self._counters: set[Declaration] = set()

    def decides_alike(self, statement: Node, lanes: int) -> bool:
        """Of a branch, or of a `for` that counts its own rounds and has no other way out."""
        test, clause = test_of(statement), statement.child("condition")
        if not test or not clause or clause.child("initializer"):
            return False
        if self._analysis.uniformity.of(test).may_split(lanes):
            return False
        if statement.kind not in LOOPS:
            return self._is_steady([test], set())
        first, step = statement.child("initializer"), statement.child("update")
        if not first or not step or not self.steps_own_counter(statement):
            return False
        counters = set(declarations_in(first))
        changes = [e.node for each in counters for e in changes_in(each, self._function)]
        if changes != [step] or jumps_out_of(statement.child("body") or statement):
            return False
        sources = [test, *operands_of(step), *(each.initial or step for each in counters)]
        if self._is_steady(sources, counters):
            self._counters |= counters
        return counters <= self._counters

    def steps_own_counter(self, loop: Node) -> bool:
        """Whether a `for` has a step that any thread may take, since it ends with the loop."""
        first, step = loop.child("initializer"), loop.child("update")
        if not first or not step or step.kind not in ("assignment_expression", "update_expression"):
            return False
        counter, *amounts = operands_of(step)
        is_own = variable_of(counter) in declarations_in(first)
        divides = step.operator in ("/=", "%=") and amounts[0].kind != "number_literal"
        is_plain = is_own and not divides and not self._analysis.calls.targets(step)
        return is_plain and all(map(self._analysis.effects.is_harmless, (counter, *amounts)))

    def _is_steady(self, values: list[Node], own: set[Declaration]) -> bool:
        seen = own | self._counters
        for value in values:
            if not self._analysis.effects.is_harmless(value):
                return False
            for variable in filter(
                None, map(variable_of, value.find("identifier", "field_expression"))
            ):
                if variable in seen or not is_private(variable):
                    continue
                seen.add(variable)
                is_given = variable.kind is Entity.PARAMETER or not variable.scope
                is_captured = function_around(variable.node) is not self._function
                if (is_given or is_captured) and self._is_skipped:
                    return False
                changes = changes_in(variable, self._function)
                if any(e.is_escape or self._may_be_skipped(e.node) for e in changes):
                    return False
                if variable.initial and not is_given and self._may_be_skipped(variable.node):
                    values.append(variable.initial)
        return True
