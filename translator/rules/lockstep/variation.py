"""Works out how an expression's value varies among the threads of a block.

The analysis ignores the order of statements. What it cannot trace to the thread's index, it takes
to be the same for all threads, so it errs towards silence.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from math import gcd, lcm
from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.lexer import Span
from translator.frontend.patterns import regex
from translator.frontend.syntax import (
    Syntax,
    arguments_of,
    callee_of,
    child,
    object_of,
    text_of,
    unwrapped,
)
from translator.rules.lockstep.function import ATOMIC, Function, Variable, guards_of
from translator.rules.lockstep.program import WARP, Program

if TYPE_CHECKING:
    from tree_sitter import Node

WAVEFRONT = 64
_BROADCASTS = frozenset({"__shfl", "__shfl_sync", "shfl"})
_WARP_WIDE = ("__ballot", "__any", "__all", "__reduce_", "__activemask")
_WARP_WIDE_METHODS = frozenset({"ballot", "any", "all", "reduce"})
# Bounds the work, and the recursion, for generated code.
_DEEPEST = 40


class Variation(NamedTuple):
    run: int = 0  # this many threads in a row share the value; 0 if the whole block does
    counts: bool = False  # it is the run's number, so dividing or comparing it gives longer runs
    repeats: int = 0  # for such a number, after how many threads it starts again; 0 if never
    by_block: bool = False  # it differs between blocks

    @property
    def splits_wavefronts(self) -> bool:
        return self.run % WAVEFRONT != 0

    @property
    def splits_warps(self) -> bool:
        return self.run % WARP != 0


UNIFORM = Variation()
_LANE = Variation(1, counts=True, repeats=WARP)
_POSITION = regex(r"_*(?:get_?)?(lane|warp)_?id", re.IGNORECASE)
_BUILT_IN = {
    "threadIdx.x": Variation(1, counts=True),
    # A row of a block is most often one warp.
    "threadIdx.y": Variation(WARP),
    "threadIdx.z": Variation(WARP),
    "blockIdx": Variation(by_block=True),
}
_CALLS = {
    "thread_rank": Variation(1, counts=True),
    "thread_index": Variation(1),
    "meta_group_rank": Variation(WARP, counts=True),
    "group_index": Variation(by_block=True),
    "block_rank": Variation(by_block=True),
    **dict.fromkeys(["__syncthreads_and", "__syncthreads_or", "__syncthreads_count"], UNIFORM),
    **dict.fromkeys(["size", "num_threads", "meta_group_size"], UNIFORM),
}


def combined(parts: Iterable[Variation]) -> Variation:
    parts = list(parts)
    return Variation(gcd(*(each.run for each in parts)), by_block=any(e.by_block for e in parts))


def _either(parts: list[Variation]) -> Variation:
    return parts[0] if len(set(parts)) == 1 else combined(parts)


class Variations:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._known: dict[Hashable, Variation] = {}
        self._provisional: dict[Hashable, Variation] = {}
        self._depth = 0

    def of(self, function: Function, node: Node | None) -> Variation:
        if not node or self._depth > _DEEPEST:
            return UNIFORM
        self._depth += 1
        try:
            return self._of(function, unwrapped(node))
        finally:
            self._depth -= 1

    def _of(self, function: Function, node: Node) -> Variation:
        if node.type == "identifier":
            return self._of_name(function, node)
        if node.type == "call_expression":
            return self._of_call(function, node)
        if node.type == "binary_expression":
            return self._of_binary(function, node)
        if node.type == "assignment_expression":
            return self.of(function, child(node, "right"))
        if node.type == "field_expression" and text_of(node) in _BUILT_IN:
            return _BUILT_IN[text_of(node)]
        if node.type in ("sizeof_expression", "lambda_expression"):
            return UNIFORM
        return combined(self.of(function, each) for each in node.named_children)

    def _remembered(self, key: Hashable, work: Callable[[], Variation]) -> Variation:
        """A cycle is cut with a guess, so only the outermost answer is kept for good."""
        if key in self._known:
            return self._known[key]
        if key not in self._provisional:
            is_outermost = not self._provisional
            self._provisional[key] = UNIFORM
            self._provisional[key] = work()
            if is_outermost:
                self._known[key] = self._provisional[key]
                self._provisional.clear()
                return self._known[key]
        return self._provisional[key]

    def _of_name(self, function: Function, node: Node) -> Variation:
        if variable := function.variable(node):
            key = (function, variable.name, variable.start)
            return self._remembered(key, lambda: self._of_variable(function, variable))
        name = text_of(node)
        return _BUILT_IN.get(name) or self._of_macro(function, name)

    def _of_macro(self, function: Function, name: str) -> Variation:
        scan = self._program.scan
        macro = next((each for each in scan.macros if each.name == name), None)
        if not macro or "Idx" not in scan.at(macro.body):
            return UNIFORM
        # The semicolon makes a statement of the expression.
        body = f"{scan.at(macro.body)};".encode("ascii", "replace")
        statements = Syntax(body, Span(0, len(body))).nodes("expression_statement")
        value = statements[0].named_children[:1] if len(statements) == 1 else []
        return self._remembered(name, lambda: _either([self.of(function, each) for each in value]))

    def _of_variable(self, function: Function, variable: Variable) -> Variation:
        if "__shared__" in variable.declaration:
            return UNIFORM
        if variable.scope:
            parts = [self.of(function, variable.initial)] if variable.initial else []
        else:
            parts = [self.of(*each) for each in function.arguments_for(variable)]
        for assignment in function.assignments(variable):
            right = self.of(function, child(assignment, "right"))
            is_step = text_of(child(assignment, "operator")) != "="
            # A branch that also holds the declaration decides nothing about the value.
            guards = [g for g in guards_of(assignment) if g.arm.start_byte > variable.start]
            control = combined(self.of(function, guard.condition) for guard in guards)
            if right.run or control.run or not is_step:
                parts.append(combined([right, control]) if is_step or control.run else right)
        return _either(parts) if parts else UNIFORM

    def _of_call(self, function: Function, call: Node) -> Variation:
        name, arguments = callee_of(call), arguments_of(call)
        if name in _CALLS:
            return self._of_group_call(function, call)
        # These are often written in PTX, or in another file.
        if position := _POSITION.fullmatch(name):
            return _LANE if position[1].lower() == "lane" else Variation(WARP, counts=True)
        if ATOMIC.fullmatch(name):
            return Variation(1, by_block=True)
        if name in _BROADCASTS or name.startswith(_WARP_WIDE) or name in _WARP_WIDE_METHODS:
            source = arguments[1 + name.endswith("_sync") :][:1] if name in _BROADCASTS else []
            mask = arguments[:1] if name.endswith("_sync") else []
            if not any(self.of(function, each).splits_warps for each in source + mask):
                values = combined(self.of(function, each) for each in arguments)
                return values._replace(run=lcm(values.run, WARP))
        if definitions := self._program.definitions(name):
            return _either([self._of_result(each, function, arguments) for each in definitions])
        given = [self.of(function, each) for each in (*arguments, object_of(call))]
        return combined([*given, self._of_macro(function, name)])

    def _of_group_call(self, function: Function, call: Node) -> Variation:
        name, group = callee_of(call), object_of(call)
        size = function.tile_size(group) if group else None
        if name == "thread_rank" and size:
            return Variation(1, counts=True, repeats=size)
        return Variation(size, counts=True) if name == "meta_group_rank" and size else _CALLS[name]

    def _of_result(self, callee: Function, caller: Function, arguments: list[Node]) -> Variation:
        def returned() -> Variation:
            returns = callee.syntax.nodes("return_statement")
            return _either(
                [self.of(callee, value) for each in returns for value in each.named_children]
            )

        result = self._remembered(callee, returned)
        # The callee's parameters stand for the arguments of all its calls, not only of this one.
        given = combined(self.of(caller, each) for each in arguments)
        takes_thread = not callee.words.isdisjoint({"threadIdx", *_CALLS})
        return result if given.run or takes_thread or not arguments else given

    def _of_binary(self, function: Function, node: Node) -> Variation:
        operator = text_of(child(node, "operator"))
        sides = [child(node, "left"), child(node, "right")]
        left, right = (self.of(function, side) for side in sides)
        if operator in ("+", "&", "<", ">", "<=", ">=") and not left.run and right.run:
            sides.reverse()
            left, right = right, left
            operator = operator.translate(str.maketrans("<>", "><"))
        both = combined([left, right])
        if right.run or not left.run:
            return both
        number = self._program.number(sides[1])
        if operator in ("/", ">>") and number is None:
            # Threads are nearly always divided into whole warps.
            return both._replace(run=lcm(left.run, WARP))
        if not left.counts:
            return both
        if operator == "+" and number is None:
            return left._replace(by_block=both.by_block)
        if number is None:
            return both
        return _with_number(left, operator, number) or both


def _with_number(index: Variation, operator: str, number: int) -> Variation | None:
    """What becomes of a run's number when an operator combines it with a constant."""
    if operator in ("<=", ">"):
        operator, number = "<", number + 1
    if operator == ">>" and 0 <= number < WARP:
        operator, number = "/", 1 << number
    if operator == "&" and number > 0 and not number & (number + 1):
        operator, number = "%", number + 1
    if operator == "&" and number:
        return Variation(index.run * (number & -number), by_block=index.by_block)
    if number <= 0:
        return None
    if operator == "/":
        return index._replace(run=gcd(index.run * number, index.repeats))
    if operator == "%":
        return index._replace(repeats=index.run * number)
    if operator in ("<", ">="):
        return Variation(gcd(index.run * number, index.repeats), by_block=index.by_block)
    return None
