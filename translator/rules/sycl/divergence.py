"""Where a function's barriers are, and which of its conditions differ between threads."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from translator.frontend.lexer import words_in
from translator.frontend.scan import Scan
from translator.frontend.scopes import Kind
from translator.frontend.syntax import ancestors, callee_of, child, descendants, holds, text_of
from translator.rules.lockstep.function import LOOPS, Function, base_of, guards_of, is_in_lambda
from translator.rules.lockstep.meetings import BARRIERS, Meetings
from translator.rules.lockstep.program import Program
from translator.rules.lockstep.variation import Variations
from translator.rules.unit import Unit

if TYPE_CHECKING:
    from tree_sitter import Node

# The methods of CUB's block classes that hold a barrier.
_BLOCK_METHOD = re.compile(r"Reduce|Sum|(?:In|Ex)clusive(?:Sum|Scan)|Sort\w*|\w+edTo\w+ed")
_CONSTRUCTOR = re.compile(r"\b(\w+)\s*::\s*\1\s*\(")
_BLOCK_CLASSES = frozenset({"BlockReduce", "BlockScan", "BlockRadixSort", "BlockExchange"})


class Divergence:
    """Adds what other files define to the analysis of one file."""

    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self.program = Program(unit)
        self._meetings = Meetings(self.program)
        self._variation = Variations(self.program).of
        self._filled: dict[Function, set[str]] = {}
        self._imported_barriers = self._imported_names_reaching(BARRIERS)

    def _imported_names_reaching(self, words: Iterable[str]) -> set[str]:
        """The functions and macros of included files that lead to one of the words."""
        names, pending = set[str](), list(words)
        while pending:
            word = pending.pop()
            for scan in self._unit.scans_with(word):
                for offset in scan.offsets(word) if scan is not self._unit.scan else ():
                    macro = scan.macro_at(offset)
                    scopes = (s for s in scan.scopes.around(offset) if s.kind is Kind.FUNCTION)
                    called = (s.name for s in scopes if "__global__" not in scan.at(s.head))
                    name = macro.name if macro else next(called, "").rpartition(":")[2]
                    if name.isidentifier() and name not in names:
                        names.add(name)
                        pending.append(name)
        return names

    @cached_property
    def _imported_barrier_callers(self) -> set[str]:
        return self.program.names_reaching(self._imported_barriers)

    @cached_property
    def _hidden_positions(self) -> set[str]:
        """Names that bring in the thread's index where the analysis of values cannot follow."""
        imported = self._imported_names_reaching(["threadIdx"])
        reaching = self.program.names_reaching(["threadIdx", *imported]) | imported
        classes = {
            _class_at(scan, offset)
            for word in {"threadIdx", *reaching}
            for scan in self._unit.scans_with(word)
            for offset in scan.offsets(word)
        }
        return (imported | classes) & self._unit.scan.words

    def functions(self) -> list[Function]:
        words = self._meetings.barrier_words | self._imported_barrier_callers
        if not self._unit.scan.words.isdisjoint(_BLOCK_CLASSES):
            words |= set(filter(_BLOCK_METHOD.fullmatch, self._unit.scan.words))
        return self.program.functions_using(words)

    def barriers(self, function: Function) -> list[Node]:
        """Also the calls that lead to one."""
        uses_block_classes = not function.words.isdisjoint(_BLOCK_CLASSES) and not any(
            word.startswith("Warp") for word in function.words
        )
        imported = self._imported_barrier_callers
        calls = [
            call
            for call in function.calls
            if callee_of(call) in imported
            or (uses_block_classes and _BLOCK_METHOD.fullmatch(callee_of(call)))
        ]
        statements = function.syntax.nodes("expression_statement") if imported else ()
        calls += [each for each in statements if text_of(each)[:-1] in imported]
        found = {*self._meetings.barriers(function), *(c for c in calls if not is_in_lambda(c))}
        # A launch looks like a call, but the barriers are the kernel's own.
        launches = {each.kernel.start for each in self._unit.launches}
        reached = (each for each in found if each.start_byte not in launches)
        return sorted(reached, key=lambda node: node.start_byte)

    def is_plain_barrier(self, statement: Node) -> bool:
        """Whether the statement does nothing but wait."""
        spelled = text_of(statement).removesuffix(";")
        if re.fullmatch(r"__syncthreads\(\)|[\w:]*sync\([\w:()]*\)|[\w:()]+\.sync\(\)", spelled):
            return True
        name = spelled.removesuffix("()")
        scans = self._unit.scans_with(name) if name.isidentifier() else ()
        bodies = [scan.at(m.body) for scan in scans for m in scan.macros if m.name == name]
        return bool(bodies) and all(words_in(body) <= {"__syncthreads"} for body in bodies)

    def varies(self, function: Function, node: Node | None) -> bool:
        if not node:
            return False
        if self._variation(function, node).run:
            counters = self._even_counters(function, node)
            if counters.isdisjoint(map(text_of, descendants(node))):
                return True
            return any(self.varies(function, each) for each in node.named_children)
        hidden = (function.words & self._hidden_positions) | self._set_by_callees(function)
        return bool(hidden) and not hidden.isdisjoint(sources_of(function, [node]))

    def _set_by_callees(self, function: Function) -> set[str]:
        """The variables that a call such as `locate(row, column)` fills from the thread's index."""
        if function not in self._filled:
            names = self._filled[function] = set()
            for call, place in function.writes_with_callees():
                variable = function.variable(base_of(place) or place)
                if not variable or variable.is_indirect or "__shared__" in variable.declaration:
                    continue  # what a pointer leads to is not the thread's own
                is_call = call.type == "call_expression"
                callees = self.program.definitions(callee_of(call)) if is_call else []
                if any("threadIdx" in callee.words for callee in callees):
                    names.add(variable.name)
        return self._filled[function]

    def _even_counters(self, function: Function, node: Node) -> set[str]:
        """Variables that a loop around the node counts alike in all threads, whatever they held."""
        counters = set()
        for loop in (each for each in ancestors(node) if each.type == "for_statement"):
            start = child(loop, "initializer")
            counter = child(start, "left") if text_of(child(start, "operator")) == "=" else None
            if not counter or not (variable := function.variable(counter)):
                continue
            steps = [each for each in function.assignments(variable) if holds(loop, each)]
            is_in_head = not any(holds(child(loop, "body"), each) for each in steps)
            operands = (child(each, "right") for each in steps)
            if is_in_head and not any(self._variation(function, each).run for each in operands):
                counters.add(variable.name)
        return counters

    def deciders(self, function: Function, node: Node) -> list[Node]:
        """The branches and loops around a node that some threads take and others do not."""
        branches = [g.statement for g in guards_of(node) if self.varies(function, g.condition)]
        loops = [
            loop
            for loop in ancestors(node)
            if loop.type in LOOPS and self.varies(function, child(loop, "condition"))
        ]
        return branches + loops


def _class_at(scan: Scan, offset: int) -> str:
    """The class whose member holds the offset, inside its braces or outside; or else nothing."""
    for scope in scan.scopes.around(offset):
        if scope.kind is Kind.CLASS:
            return scope.name
        if scope.kind is Kind.FUNCTION and "::" in scope.name:
            return scope.name.split("::")[-2]
    head = scan.statements[
        scan.scopes.statement_start(scan.brackets.enclosing(offset) or offset) : offset
    ]
    constructor = _CONSTRUCTOR.search(head)
    return constructor[1] if constructor else ""


def sources_of(function: Function, nodes: Iterable[Node]) -> set[str]:
    """The names in the nodes, and those from which their variables get their types and values."""
    names, pending = set[str](), list(nodes)
    while pending:
        for node in descendants(pending.pop()):
            if node.type != "identifier" or text_of(node) in names:
                continue
            names.add(text_of(node))
            if variable := function.variable(node):
                names |= words_in(variable.declaration)
                pending += [variable.initial] if variable.initial else []
                for assignment in function.assignments(variable):
                    pending += [assignment, *(each.condition for each in guards_of(assignment))]
    return names


def left_by(jump: Node) -> Node | None:
    """The loop or switch that a `break` or `continue` refers to."""
    kinds = (*LOOPS, "for_range_loop", *(["switch_statement"] * (jump.type == "break_statement")))
    return next((each for each in ancestors(jump) if each.type in kinds), None)


def comes_before(node: Node, barrier: Node) -> bool:
    """Whether a thread could have gone on from the node to the barrier."""
    if any(each.type in LOOPS and holds(each, barrier) for each in ancestors(node)):
        return True
    in_other_arm = any(
        holds(guard.statement, barrier) and not holds(guard.arm, barrier)
        for guard in guards_of(node)
    )
    return node.start_byte < barrier.start_byte and not in_other_arm
