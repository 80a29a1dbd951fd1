"""Where threads meet in a function, and what may keep some of them away."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import token_after, words_in
from translator.frontend.scan import Scan, blanked
from translator.frontend.source import Source
from translator.frontend.syntax import ancestors, callee_of, child, descendants, holds, text_of
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.macros import Expansion
from translator.rules.lockstep.meetings import BARRIER
from translator.rules.lockstep.nodes import LOOPS, guards_of, lambda_around, loops_around
from translator.rules.lockstep.operations import Operation, Operations
from translator.rules.lockstep.program import Program
from translator.rules.lockstep.tracing import Variations
from translator.rules.lockstep.variation import Variation
from translator.rules.sycl.device_code import device_code
from translator.rules.unit import Unit, per_unit

if TYPE_CHECKING:
    from tree_sitter import Node

_PASTE = re.compile(r"[ \t]*##[ \t]*")
_PTX_EXIT = re.compile(r'"\s*exit\s*;')


class Skip(NamedTuple):
    """A way in which some threads get past a meeting."""

    start: int
    meeting: Node
    statement: Node | None  # None where a macro or PTX hides it
    is_return: bool = False


@per_unit
def whole_program(unit: Unit) -> Program:
    """The file, with those in sight and those that include it."""
    return Program(unit, (unit.scans_with, device_code(unit).scans_using))


def functions_in_macros(unit: Unit, words: set[str]) -> Program | None:
    """The file with the bodies of its macros as plain code, where they define device functions."""
    scan, qualifiers = unit.scan, {"__global__", "__device__", *device_code(unit).qualifier_macros}
    macros = {macro for offset, _ in scan.find(words) if (macro := scan.macro_at(offset))}
    heads = [
        Span(each.directive.start, each.body.start)
        for each in macros
        if not qualifiers.isdisjoint(words_in(scan.at(each.body).partition("{")[0]))
    ]
    if not heads:
        return None
    code = _PASTE.sub(lambda paste: "_" * len(paste[0]), blanked(scan.code, sorted(heads)))
    opened = Scan(Source(unit.path, code.encode("latin-1")))
    return Program(unit, (unit.scans_with, device_code(unit).scans_using), opened)


@per_unit
def variations(_unit: Unit) -> Variations:
    return Variations()


class Divergence:
    """`splits` says whether a variation parts the threads that must meet."""

    def __init__(self, unit: Unit, kind: Operation, splits: Callable[[Variation], bool]) -> None:
        self._variations, self._names, self._splits = variations(unit), kind.names, splits
        self.changes = self._variations.objects.changes

    def varies(self, function: Function, node: Node | None) -> bool:
        return self._splits(self._variations.of(function, node))

    def deciders(self, function: Function, node: Node) -> list[Node]:
        """The branches and loops around a node that some threads take and others do not."""
        tests = [(g.statement, g.condition) for g in (*guards_of(node), *loops_around(node))]
        for loop in (each for each in ancestors(node) if each.type == "for_range_loop"):
            items = child(loop, "right")
            variable = function.variable(items) if items else None
            if items and not (variable and variable.is_local_array):
                tests.append((loop, items))
        return [statement for statement, test in tests if self.varies(function, test)]

    def skips(self, function: Function, meetings: list[Node]) -> list[Skip]:
        """For meetings that all lie in the function itself, or all in one of its lambdas."""
        closure = lambda_around(meetings[0])

        def own(*types: str) -> list[Node]:
            return [e for e in function.syntax.nodes(*types) if lambda_around(e) == closure]

        found = [
            Skip(statement.start_byte, meeting, statement)
            for meeting in meetings
            for statement in self.deciders(function, meeting)[-1:]
        ]
        for jump in own("return_statement", "break_statement", "continue_statement"):
            loop = None if jump.type == "return_statement" else left_by(jump) or jump
            meeting = next((each for each in meetings if _is_left_out(jump, each)), None)
            deciders = self.deciders(function, jump) if meeting else []
            if meeting and any(not loop or holds(loop, each) for each in deciders):
                found.append(Skip(jump.start_byte, meeting, jump, is_return=not loop))
        for jump in own("goto_statement"):
            meeting = _first_in(meetings, _jumped_over(function, jump))
            if meeting and self.deciders(function, jump):
                found.append(Skip(jump.start_byte, meeting, jump))
        for asm in own("gnu_asm_expression"):
            meeting = next((each for each in meetings if comes_before(asm, each)), None)
            if meeting and is_exit(function, asm) and self.deciders(function, asm):
                found.append(Skip(asm.start_byte, meeting, None, is_return=True))
        for macro in function.expansions:
            found += self._skips_in_macro(function, macro, meetings)
        return list({each.start: each for each in reversed(found)}.values())

    def _skips_in_macro(
        self, function: Function, macro: Expansion, meetings: list[Node]
    ) -> Iterator[Skip]:
        use = function.syntax.root.descendant_for_byte_range(macro.start, macro.start + 1)
        if not use or lambda_around(use) != lambda_around(meetings[0]):
            return
        meeting = next((each for each in meetings if comes_before(use, each)), None)
        for leave in macro.syntax.nodes("return_statement"):
            if meeting and (self.deciders(function, leave) or self.deciders(function, use)):
                yield Skip(macro.start, meeting, None, is_return=True)
        for own in (each for each in meetings if each.start_byte == macro.start):
            calls = macro.syntax.nodes("call_expression")
            if any(self.deciders(function, e) for e in calls if callee_of(e) in self._names):
                yield Skip(macro.start, own, None)
        # A macro such as FOR_EACH(i, n) is the head of the statement that follows it.
        last = macro.syntax.nodes("expression_statement")[-1:]
        if last and text_of(last[0]) == ";" and self.deciders(function, last[0]):
            scan = function.program.scan
            token, start = token_after(scan.statements, macro.end)
            end = scan.brackets.partner(start) if token == "{" else scan.code.find(";", start)
            if meeting := _first_in(meetings, Span(start, end or start)):
                yield Skip(macro.start, meeting, None)


class Barriers:
    """The block-wide ones, and the calls that lead to one."""

    # The methods of CUB's block classes that hold a barrier.
    _METHOD = re.compile(r"Reduce|Sum|(?:In|Ex)clusive(?:Sum|Scan)|Sort\w*|\w+edTo\w+ed")
    _CLASSES = frozenset({"BlockReduce", "BlockScan", "BlockRadixSort", "BlockExchange"})

    def __init__(self, program: Program) -> None:
        self._program = program
        self._operations = Operations(program, BARRIER)
        self.words = self._operations.words

    def functions(self) -> list[Function]:
        words = self._program.scan.words
        methods = () if words.isdisjoint(self._CLASSES) else filter(self._METHOD.fullmatch, words)
        return self._operations.functions(*methods)

    def of(self, function: Function) -> list[Node]:
        found = list(self._operations.with_lambdas(function))
        words = function.words
        if not words.isdisjoint(self._CLASSES) and not any(w.startswith("Warp") for w in words):
            found += (each for each in function.calls if self._METHOD.fullmatch(callee_of(each)))
        return sorted(set(found), key=lambda node: node.start_byte)


def by_lambda(nodes: list[Node]) -> list[list[Node]]:
    """Those of the function's own statements together, and those of each lambda."""
    groups: dict[Node | None, list[Node]] = {}
    for node in nodes:
        groups.setdefault(lambda_around(node), []).append(node)
    return list(groups.values())


def is_exit(function: Function, asm: Node) -> bool:
    return bool(_PTX_EXIT.search(function.program.scan.text, asm.start_byte, asm.end_byte))


def _first_in(nodes: list[Node], span: Span) -> Node | None:
    return next((each for each in nodes if span.start <= each.start_byte < span.end), None)


def _jumped_over(function: Function, jump: Node) -> Span:
    name = text_of(child(jump, "label"))
    labels = function.syntax.nodes("labeled_statement")
    targets = [each.start_byte for each in labels if text_of(child(each, "label")) == name]
    return Span(min([jump.start_byte, *targets]), max([jump.start_byte, *targets]))


def _is_left_out(jump: Node, meeting: Node) -> bool:
    if jump.type == "return_statement":
        return comes_before(jump, meeting) and not holds(jump, meeting)
    loop = left_by(jump)
    is_repeated = jump.type == "break_statement" and loop and loop.type != "switch_statement"
    return holds(loop, meeting) and bool(is_repeated or meeting.start_byte > jump.start_byte)


def sources_of(function: Function, nodes: list[Node]) -> set[str]:
    """The names in the nodes, and those from which their variables get their values."""
    names, pending = set[str](), list(nodes)
    changes = variations(function.program.unit).objects.changes(function)
    while pending:
        for node in descendants(pending.pop()):
            if node.type not in ("identifier", "type_identifier") or text_of(node) in names:
                continue
            names.add(text_of(node))
            if variable := function.variable(node):
                if "__shared__" in variable.declaration:
                    continue  # idle threads read what the others have stored
                pending += [variable.initial] if variable.initial else []
                for change in changes.certain(variable):
                    pending += [change, *(each.condition for each in guards_of(change))]
            elif function.program.macros.definition(text_of(node)):
                names |= words_in(function.program.macros.expanded(text_of(node)))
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
