"""The statements that may change a thread's own variables, or parts of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.lexer import words_in
from translator.frontend.syntax import (
    Syntax,
    arguments_of,
    child,
    holds,
    object_of,
    text_of,
    unwrapped,
)
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.links import callees, own_records
from translator.rules.lockstep.nodes import PLACES, spelling_of
from translator.rules.lockstep.variables import THIS, Variable

if TYPE_CHECKING:
    from tree_sitter import Node

# The members that lead from an object to one of its parts.
Path = tuple[str, ...]
_MOST_ALIASES = 8
_ASSIGNMENTS = ("assignment_expression", "update_expression")


class Place(NamedTuple):
    variable: Variable
    path: Path = ()
    is_pointee: bool = False  # it lies where the variable points, and is not the variable itself


class Change(NamedTuple):
    node: Node  # an assignment, an asm statement, or a call that is given the place
    place: Place
    operand: Node  # the place as it is written


def place_of(function: Function, node: Node, depth: int = 0) -> Place | None:
    """None for memory that a member points to, and for what is no variable of the thread's."""
    node = unwrapped(node)
    inner = child(node, "argument") if node.type in PLACES else None
    if not inner:
        if variable := function.variable(node):
            is_alias = "&" in variable.declaration
            return (is_alias and _aliased(function, variable, depth)) or Place(variable)
        if node.type == "this":
            return Place(THIS)
        is_member = any(text_of(node) in each.members for each in own_records(function))
        return Place(THIS, (text_of(node),), is_pointee=True) if is_member else None
    place, operator = place_of(function, inner, depth), text_of(child(node, "operator"))
    if place and operator not in (".", "&"):
        if place.path:
            records = function.program.records_with(place.path[-1])
            if not any(each.members[place.path[-1]].is_array for each in records):
                return None
        elif not place.variable.is_local_array:
            place = _aliased(function, place.variable, depth) or place._replace(is_pointee=True)
    field = child(node, "field")
    return place._replace(path=(*place.path, text_of(field))) if place and field else place


def _aliased(function: Function, alias: Variable, depth: int) -> Place | None:
    """The local variable, or its part, that a reference or a pointer starts out with."""
    initial = alias.initial
    if not initial or depth > _MOST_ALIASES:
        return None
    place = place_of(function, initial, depth + 1)
    if not place or place.is_pointee or "__shared__" in place.variable.declaration:
        return None
    is_address = text_of(initial).startswith("&") or place.variable.is_local_array
    return place if is_address or "&" in alias.declaration else None


class Changes:
    def __init__(self, function: Function) -> None:
        self._function = function
        self._by_variable: dict[Variable, list[Change]] = defaultdict(list)
        self._resets: dict[Variable, list[Node]] = {}
        for syntax in (function.syntax, *(each.syntax for each in function.expansions)):
            for node, operand in _operands(syntax):
                is_own_call = node.type == "call_expression" and operand == node.child(0)
                implied = Place(THIS, is_pointee=True) if is_own_call and function.owner else None
                if place := place_of(function, operand) or implied:
                    self._by_variable[place.variable].append(Change(node, place, operand))

    def of(self, variable: Variable, *, pointee: bool = False) -> list[Change]:
        """To the variable itself, or else to what it points to."""
        found = []
        for change in self._by_variable.get(variable, ()):
            is_passed_on = change.node.type == "call_expression" and "*" in variable.declaration
            is_address = text_of(change.operand).startswith("&")
            is_bare = not (change.place.path or change.place.is_pointee or is_address)
            if (change.place.is_pointee or (is_passed_on and is_bare)) == pointee:
                found.append(change)
        return found

    def certain(self, variable: Variable) -> list[Node]:
        """Without the calls that only read it."""
        return [each.node for each in self.of(variable) if self._may_store(each)]

    def _may_store(self, change: Change) -> bool:
        pending, seen = [(self, change)], set[tuple[Function, Variable]]()
        while pending:
            changes, change = pending.pop()
            if change.node.type != "call_expression" or changes.is_handed_out(change):
                return True
            for callee, parameter in set(changes.receivers(change)) - seen:
                seen.add((callee, parameter))
                inner = Changes(callee)
                pending += ((inner, each) for each in inner.through(parameter))
        return False

    def is_handed_out(self, change: Change) -> bool:
        """Whether a call gives the place's address to a function that is out of sight."""
        return text_of(change.operand).startswith("&") and not callees(self._function, change.node)

    def through(self, parameter: Variable) -> list[Change]:
        """To the caller's object."""
        return self.of(parameter, pointee="*" in parameter.declaration)

    def receivers(self, change: Change) -> list[tuple[Function, Variable]]:
        """The callees of a change that is a call, each with the parameter that can store there."""
        found, arguments = callees(self._function, change.node), arguments_of(change.node)
        if change.operand not in arguments:
            return [(each, THIS) for each in found if each.owner]
        number, variable = arguments.index(change.operand), change.place.variable
        is_bare = unwrapped(change.operand).type == "identifier" and not change.place.path
        is_address = text_of(unwrapped(change.operand)).startswith("&") or (
            is_bare and (variable.is_local_array or "*" in variable.declaration)
        )
        return [
            (each, parameter)
            for each in found
            for parameter in each.parameters[number:][:1]
            if ("*" if is_address else "&") in parameter.declaration
            and "const" not in parameter.declaration.split("*")[0].split()
        ]

    def fresh_start(self, variable: Variable, use: Node) -> Node | None:
        """The last assignment that surely runs before a use, and ends the earlier value."""
        if variable not in self._resets:
            self._resets[variable] = [
                node
                for node, place, _ in self.of(variable)
                if text_of(child(node, "operator")) == "="
                and not (place.path or variable.is_local_array)
                and variable.name not in words_in(spelling_of(child(node, "right")))
            ]
        earlier = (e for e in reversed(self._resets[variable]) if e.end_byte <= use.start_byte)
        return next((each for each in earlier if holds(block_of(each), use)), None)


def block_of(assignment: Node) -> Node | None:
    """The block or the loop in which all that follows an assignment comes after it."""
    outer = assignment.parent
    if outer and outer.type == "for_statement":
        return outer if child(outer, "initializer") == assignment else None
    block = outer.parent if outer and outer.type == "expression_statement" else None
    return block if block and block.type == "compound_statement" else None


def _operands(syntax: Syntax) -> Iterator[tuple[Node, Node]]:
    for node in syntax.nodes(*_ASSIGNMENTS, "gnu_asm_output_operand", "call_expression"):
        if node.type == "call_expression":
            operands = [*arguments_of(node), object_of(node) or child(node, "function")]
        else:
            operands = [child(node, "left") or child(node, "argument") or child(node, "value")]
        yield from ((node, each) for each in operands if each)
