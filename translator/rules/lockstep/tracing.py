"""Works out how an expression's value varies among the threads of a block.

What it cannot trace to the thread's index, it takes to be the same for all threads, so it errs
towards silence. A `Path` asks about one member of an object, and an empty one about all of it.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import lcm
from typing import TYPE_CHECKING

from translator.frontend.syntax import arguments_of, callee_of, child, object_of, text_of, unwrapped
from translator.rules.definitions import template_parameters
from translator.rules.lockstep import vocabulary
from translator.rules.lockstep.changes import Path, place_of
from translator.rules.lockstep.frames import Frame
from translator.rules.lockstep.function import ATOMIC, Function
from translator.rules.lockstep.groups import tile_size
from translator.rules.lockstep.links import callees, closures
from translator.rules.lockstep.nodes import guards_of, lambda_around, loops_around, spelling_of
from translator.rules.lockstep.objects import VECTOR, Objects
from translator.rules.lockstep.variation import UNIFORM, WARP, Variation, combined, either, operated

if TYPE_CHECKING:
    from tree_sitter import Node

# These bound the recursion and the work for one question, in generated code.
_DEEPEST = 48
_MOST_STEPS = 10_000
_NAMES = ("identifier", "type_identifier")


class _TooDeepError(Exception):
    pass


class Variations:
    def __init__(self) -> None:
        self._known: dict[Hashable, Variation] = {}
        self._provisional: dict[Hashable, Variation] = {}
        self._depth = self._steps = 0
        self._gives_up = False
        self.objects = Objects(self)

    def of(self, function: Function, node: Node | None) -> Variation:
        self._steps = 0
        try:
            return self.value(Frame(function), node)
        except _TooDeepError:
            self._provisional.clear()
        # Taken from the top, each value of a long chain rests on those that are known by then.
        for each in function.syntax.nodes("init_declarator", "assignment_expression"):
            self._as_far_as_possible(function, child(each, "value") or child(each, "right"))
        return self._as_far_as_possible(function, node)

    def _as_far_as_possible(self, function: Function, node: Node | None) -> Variation:
        self._gives_up = True
        try:
            return self.value(Frame(function), node)
        finally:
            self._gives_up = False

    @property
    def may_follow_calls(self) -> bool:
        return self._steps < _MOST_STEPS

    def value(self, frame: Frame, node: Node | None, path: Path = ()) -> Variation:
        if self._depth > _DEEPEST and not self._gives_up:
            raise _TooDeepError
        if not node or self._depth > _DEEPEST:
            return UNIFORM
        self._depth += 1
        self._steps += 1
        try:
            return self._of(frame, unwrapped(node), path)
        finally:
            self._depth -= 1

    def remembered(self, key: Hashable, work: Callable[[], Variation]) -> Variation:
        """A cycle is cut with a guess, so only the outermost answer is kept for good."""
        if key in self._known:
            return self._known[key]
        self._steps += 1
        if key not in self._provisional:
            is_outermost = not self._provisional
            self._provisional[key] = UNIFORM
            self._provisional[key] = work()
            if is_outermost:
                self._known[key] = self._provisional[key]
                self._provisional.clear()
                return self._known[key]
        return self._provisional[key]

    def _of(self, frame: Frame, node: Node, path: Path) -> Variation:
        if node.type in _NAMES:
            return self._of_name(frame, node, path)
        if node.type == "this":
            return self.objects.of_this(frame, path)
        if node.type == "field_expression":
            path = (text_of(child(node, "field")), *path)
            return self.value(frame, child(node, "argument"), path)
        if node.type == "call_expression":
            return self._of_call(frame, node, path)
        if node.type == "compound_literal_expression" and (braces := child(node, "value")):
            kind = spelling_of(child(node, "type"))
            return either(self.objects.made(frame, kind, braces.named_children, path))
        if node.type == "binary_expression":
            return self._of_binary(frame, node)
        if node.type == "assignment_expression":
            return self.value(frame, child(node, "right"), path)
        if node.type in ("sizeof_expression", "lambda_expression"):
            return UNIFORM
        if node.type == "parameter_declaration":  # an argument of `Tile tile(row, column);`
            return either(self.value(frame, each, path) for each in node.named_children)
        return combined(self.value(frame, each, path) for each in node.named_children)

    def _of_name(self, frame: Frame, node: Node, path: Path) -> Variation:
        function, name = frame.function, text_of(node)
        if variable := function.variable(node):
            return self.objects.of_use(frame, variable, node, path)
        if known := vocabulary.VARIABLES.get((name, *path)) or vocabulary.VARIABLES.get((name,)):
            return known
        if place_of(function, node):
            return self.objects.of_this(frame, (name, *path))
        return self._of_macro(frame, node, name, path) or UNIFORM

    def _of_macro(self, frame: Frame, use: Node, name: str, path: Path) -> Variation | None:
        meaning = frame.function.program.macros.meaning(use, name)
        return self.value(frame, meaning, path) if meaning else None

    def _of_call(self, frame: Frame, call: Node, path: Path) -> Variation:
        function, name, arguments = frame.function, callee_of(call), arguments_of(call)
        found = callees(function, call) if self.may_follow_calls else []
        if known := self._of_built_in(frame, call, is_defined=bool(found)):
            return known
        if not object_of(call) and (expanded := self._of_macro(frame, call, name, path)):
            return expanded
        if lambdas := closures(function, call):
            frames = ((frame if home == function else Frame(home), each) for home, each in lambdas)
            return either(self._returned(*each, path) for each in frames)
        if self.may_follow_calls and not object_of(call) and _is_type(function, name):
            return either(self.objects.made(frame, name, arguments, path))
        if found and all(map(frame.may_call, found)):
            return either(self._returned(frame.calling(each, call), None, path) for each in found)
        target = object_of(call) or child(call, "function")
        return combined(self.value(frame, each) for each in (*arguments, target))

    def _of_built_in(self, frame: Frame, call: Node, *, is_defined: bool) -> Variation | None:
        name, arguments, group = callee_of(call), arguments_of(call), object_of(call)
        if name in vocabulary.GROUP_CALLS and not is_defined:
            size = tile_size(frame.function, group) if group and "rank" in name else None
            if size and name == "thread_rank":
                return Variation(1, counts=True, repeats=size)
            is_tile = size and name == "meta_group_rank"
            return Variation(size or 0, counts=True) if is_tile else vocabulary.GROUP_CALLS[name]
        if ATOMIC.fullmatch(name):
            return Variation(1, by_block=True)
        if vocabulary.is_warp_wide(name) and not is_defined:
            has_mask = name.endswith("_sync")
            source = arguments[1 + has_mask :][:1] if name in vocabulary.BROADCASTS else []
            if not any(self.value(frame, e).splits_warps for e in source + arguments[:has_mask]):
                values = combined(self.value(frame, each) for each in arguments)
                return values._replace(run=lcm(values.run, WARP))
        return vocabulary.of_position_call(name)

    def _returned(self, frame: Frame, closure: Node | None, path: Path) -> Variation:
        def work() -> Variation:
            returns = frame.function.syntax.nodes("return_statement")
            returns = [each for each in returns if lambda_around(each) == closure]
            values = [self.value(frame, v, path) for each in returns for v in each.named_children]
            # Threads that take different returns get different results.
            guards = (g for each in returns for g in (*guards_of(each), *loops_around(each)))
            since = closure.start_byte if closure else 0
            tests = (g.condition for g in guards if g.arm.start_byte > since and len(returns) > 1)
            control = combined(self.value(frame, each) for each in tests)
            return combined([*values, control]) if control.run else either(values)

        return self.remembered((frame, closure, "result", path), work)

    def _of_binary(self, frame: Frame, node: Node) -> Variation:
        operator = text_of(child(node, "operator"))
        sides = [child(node, "left"), child(node, "right")]
        left, right = (self.value(frame, side) for side in sides)
        if operator in ("+", "&", "<", ">", "<=", ">=") and not left.run and right.run:
            sides.reverse()
            left, right = right, left
            operator = operator.translate(str.maketrans("<>", "><"))
        if right.run or not left.run:
            return combined([left, right])
        return operated(left, operator, frame.function.program.number(sides[1]), right)


def _is_type(function: Function, name: str) -> bool:
    program = function.program
    return name.isidentifier() and bool(
        VECTOR.fullmatch(name)
        or program.records_in(name)
        or name in template_parameters(program.scan, function.scope.body.start + 1)
    )
