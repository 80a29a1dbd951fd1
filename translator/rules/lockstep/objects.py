"""How variables and the members of objects vary: by what makes them, and by what changes them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from translator.core.spans import Span
from translator.frontend.patterns import regex
from translator.frontend.syntax import ancestors, arguments_of, child, holds, text_of
from translator.rules.lockstep.changes import Change, Changes, Path, block_of
from translator.rules.lockstep.frames import Frame
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.links import given_for, own_records
from translator.rules.lockstep.nodes import LISTS, guards_of, loops_around
from translator.rules.lockstep.records import Record, initialisers
from translator.rules.lockstep.variables import THIS, Variable
from translator.rules.lockstep.variation import UNIFORM, Variation, combined, either
from translator.rules.lockstep.vocabulary import of_registers

if TYPE_CHECKING:
    from tree_sitter import Node

    from translator.rules.lockstep.tracing import Variations

VECTOR = regex(r"\b(?:make_)?(?:dim3|u?(?:char|short|int|long|longlong|float|double)[1-4])\b")
_COMPONENTS = ("x", "y", "z", "w")


class Objects:
    def __init__(self, variations: Variations) -> None:
        self._variations = variations
        self._value, self._remembered = variations.value, variations.remembered
        self.changes = cache(Changes)

    def of_use(self, frame: Frame, variable: Variable, use: Node, path: Path) -> Variation:
        if "__shared__" in variable.declaration:
            return UNIFORM
        start = self.changes(frame.function).fresh_start(variable, use)
        return self._remembered(
            (frame, variable, start, path), lambda: self._of_variable(frame, variable, start, path)
        )

    def _of_variable(
        self, frame: Frame, variable: Variable, start: Node | None, path: Path
    ) -> Variation:
        changes = self.changes(frame.function).of(variable)
        if not start:
            firsts = self._first_values(frame, variable, path)
            return either([*firsts, *self._of_changes(frame, changes, path, variable.start)])
        block, position = block_of(start), start.start_byte
        later = (e for e in changes if holds(block, e.node) and e.node.start_byte >= position)
        return either(self._of_changes(frame, later, path, position))

    def _first_values(self, frame: Frame, variable: Variable, path: Path) -> list[Variation]:
        initial = variable.initial
        if not variable.scope and frame.caller:
            given = frame.arguments[variable.start :][:1]
            return [self._value(frame.caller, each, path) for each in given]
        if not variable.scope or variable.scope.type == "lambda_expression":
            # A kernel is given the same by every thread.
            is_launched = frame.function.is_kernel and not variable.scope
            sources = [] if is_launched else given_for(frame.function, variable)
            return [self._value(Frame(caller), each, path) for caller, each in sources]
        if initial and initial.type not in LISTS:
            return [self._value(frame, initial, path)]
        arguments = initial.named_children if initial else []
        return self.made(frame, variable.declaration, arguments, path)

    def _of_changes(
        self, frame: Frame, changes: Iterable[Change], path: Path, since: int
    ) -> Iterator[Variation]:
        for change in changes:
            written = change.place.path
            if written[: len(path)] != path[: len(written)]:
                continue
            values = self._stored(frame, change, path[len(written) :])
            if not values:
                continue
            # A branch that also holds the value's beginning decides nothing about it.
            guards = (*guards_of(change.node), *loops_around(change.node))
            control = combined(
                self._value(frame, guard.condition)
                for guard in guards
                if guard.arm.start_byte > since
            )
            value = either(values)
            if text_of(child(change.node, "operator")) == "=" and not control.run:
                yield value
            elif value.run or control.run:
                yield combined([value, control])

    def _stored(self, frame: Frame, change: Change, path: Path) -> list[Variation]:
        node, function = change.node, frame.function
        if node.type == "gnu_asm_output_operand":
            statement = next(each for each in ancestors(node) if each.type == "gnu_asm_expression")
            written = function.program.scan.text[statement.start_byte : statement.end_byte]
            inputs = self._value(frame, child(statement, "input_operands"))
            return [of_registers(written) or inputs]
        if node.type != "call_expression":
            return [self._value(frame, child(node, "right"), path)]
        if self.changes(function).is_handed_out(change):
            others = (each for each in arguments_of(node) if each != change.operand)
            return [combined(self._value(frame, each) for each in others)]
        return [
            stored
            for callee, parameter in self.changes(function).receivers(change)
            if self._may_enter(frame, callee)
            for stored in self._stored_through(frame.calling(callee, node), parameter, path)
        ]

    def _stored_through(self, frame: Frame, parameter: Variable, path: Path) -> list[Variation]:
        changes = self.changes(frame.function).through(parameter)
        if not changes:
            return []
        key = (frame, parameter, path)
        return [self._remembered(key, lambda: either(self._of_changes(frame, changes, path, -1)))]

    def _may_enter(self, frame: Frame, callee: Function) -> bool:
        return self._variations.may_follow_calls and frame.may_call(callee)

    def of_this(self, frame: Frame, path: Path) -> Variation:
        return self._remembered((frame, path), lambda: either(self._objects_of(frame, path)))

    def _objects_of(self, frame: Frame, path: Path) -> list[Variation]:
        function = frame.function
        if function.name == function.owner:
            records = function.program.records_in(function.owner)
            return [part for each in records for part in self._constructed(frame, each, path)]
        if frame.caller:
            caller, target = frame.caller, frame.target
            return [self._value(caller, target, path) if target else self.of_this(caller, path)]
        if calls := function.program.calls_of(function):
            return [self.of_this(Frame(f).calling(function, call), path) for f, call in calls]
        # No call is in sight, so the object is whatever its class may make it.
        constructors = [f for f in function.program.definitions(function.owner) if f.owner]
        constructors += [each.default_constructor for each in own_records(function)[:1]]
        own = self._stored_through(frame, THIS, path)
        return [*own, *(self.of_this(Frame(each), path) for each in constructors)]

    def made(self, frame: Frame, kind: str, given: Sequence[Node], path: Path) -> list[Variation]:
        """The parts of a new object of a type. None if nothing gives it a value."""
        program = frame.function.program
        is_vector = VECTOR.search(kind)
        is_object = "*" not in kind and "&" not in kind and not (given and kind.endswith("[]"))
        records = program.records_in(kind) if is_object else []
        if path and is_object and not records and not is_vector:
            records = program.records_with(path[0])  # it is an alias, or a template's parameter
        if records:
            return [part for each in records for part in self._made_as(frame, each, given, path)]
        if is_vector and len(given) > 1 and path[:1] and path[0] in _COMPONENTS:
            given, path = given[_COMPONENTS.index(path[0]) :][:1], ()
        if len(given) == 1:
            return [self._value(frame, given[0], path)]
        return [combined(self._value(frame, each) for each in given)] if given else []

    def _made_as(
        self, frame: Frame, record: Record, given: Sequence[Node], path: Path
    ) -> list[Variation]:
        constructors = record.constructors(len(given)) or [record.default_constructor]
        frames = (Frame(f, frame, tuple(given)) for f in constructors if self._may_enter(frame, f))
        return [self.of_this(each, path) for each in frames]

    def _constructed(self, frame: Frame, record: Record, path: Path) -> Iterator[Variation]:
        function, scan = frame.function, frame.function.program.scan
        parameters = scan.scopes.parameters_of(function.scope.head)
        listed = dict(initialisers(scan, parameters.end)) if parameters else {}
        spans = {name: scan.brackets.split(a + 1, b - 1) for name, (a, b) in listed.items()}
        # An aggregate takes its members in order, unless it is copied or they are designated.
        braced = frame.arguments if not parameters else ()
        is_in_order = all(each.type != "initializer_pair" for each in braced)
        if frame.caller and braced and (len(braced) == 1 or not is_in_order or record.bases):
            yield combined(self._value(frame.caller, each, path) for each in braced)
        for number, (name, member) in enumerate(record.members.items()):
            if path[:1] not in ((), (name,)):
                continue
            if frame.caller and number < len(braced) and is_in_order:
                yield self._value(frame.caller, braced[number], path[1:])
            elif name in spans:
                yield from self.made(frame, member.type, _parsed(function, spans[name]), path[1:])
            else:
                default = _parsed(record.default_constructor, member.default)
                yield from self.made(frame, member.type, default, path[1:])
        for base in (*record.bases, *([record] if record.name in spans else ())):
            yield from self._made_as(frame, base, _parsed(function, spans.get(base.name, [])), path)
        yield from self._stored_through(frame, THIS, path)


def _parsed(function: Function, spans: list[Span]) -> list[Node]:
    program = function.program
    nodes = (program.macros.expression(program.scan.at(each), each.start) for each in spans)
    return [each for each in nodes if each]
