"""The memory that a function reads and writes, itself and through its calls.

Memory is told apart by the variable from which it is reached, seen through local pointers.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from translator.analysis.calls import Calls, arguments_for, variable_of
from translator.analysis.control import code_of
from translator.analysis.solving import bottom_up
from translator.model.calls import callees, operands_of
from translator.model.declarations import Declaration, Entity, declared_by
from translator.model.deduction import declared_type, type_of
from translator.model.expressions import (
    arguments_of,
    callee_name,
    last_name,
    object_of,
    uncast,
    with_parentheses,
)
from translator.model.facts import MEMORY_SPACES
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.values import constant_of
from translator.model.written_types import is_reference

_PLACES = ("subscript_expression", "pointer_expression", "field_expression")
_ATOMIC_KINDS = ("Add", "Sub", "Exch", "Min", "Max", "Inc", "Dec", "CAS", "And", "Or", "Xor")
# CUDA's atomic functions, each with what it does.
ATOMICS = {f"atomic{k}{scope}": k for k in _ATOMIC_KINDS for scope in ("", "_block", "_system")}
ATOMIC_METHODS = frozenset(
    {"store", "exchange", "test_and_set", "compare_exchange_weak", "compare_exchange_strong"}
    | {f"fetch_{each}" for each in ("add", "sub", "and", "or", "xor", "min", "max")}
)


class Region(NamedTuple):
    variable: Declaration
    members: tuple[str, ...] = ()

    def __str__(self) -> str:
        return ".".join((self.variable.name, *self.members))

    def overlaps(self, other: Region | None) -> bool:
        if not other or other.variable is not self.variable:
            return False
        return all(a == b for a, b in zip(self.members, other.members, strict=False))


class Access(NamedTuple):
    node: Node  # the load, the assignment, the atomic, or the call that leads to one
    place: Node
    region: Region
    is_write: bool


def is_private(variable: Declaration) -> bool:
    """Whether each thread has one of its own. It may still point to what they share."""
    if variable.specifiers & {*MEMORY_SPACES, "static", "extern"}:
        return False
    return variable.scope is not None or variable.enclosing_class is not None


def is_indirect(variable: Declaration) -> bool:
    type_ = declared_type(variable)
    return is_reference(variable) or (isinstance(type_, Type) and type_.is_pointer)


def base_of(place: Node) -> tuple[Declaration | None, tuple[str, ...]]:
    """The variable from which a place or an address is reached, and the members on the way."""
    node, members = uncast(place), list[str]()
    while not (variable := variable_of(node)):
        is_offset = node.kind == "binary_expression" and node.operator in "+-"
        inner = node.child("left" if is_offset else "argument")
        if not inner or not (is_offset or node.kind in _PLACES):
            break
        members[:0] = [last_name(node).text] if node.kind == "field_expression" else []
        node = uncast(inner)
    return variable, tuple(members)


def region_of(place: Node, *, is_address: bool = False) -> Region | None:
    """None for what only this thread sees."""
    variable, members = base_of(place)
    if not variable:
        return None
    is_itself = variable_of(place) is variable and not is_address and not is_reference(variable)
    if is_private(variable) and (is_itself or not is_indirect(variable)):
        return Region(variable, members) if _leaves_object(place, is_address) else None
    seen = {variable}
    while variable.kind is Entity.VARIABLE and is_private(variable) and is_indirect(variable):
        earlier, more = base_of(variable.initial) if variable.initial else (None, ())
        if not earlier or earlier in seen:
            break
        if is_private(earlier) and not is_indirect(earlier) and not more:
            return None
        variable, members = earlier, (*more, *members)
        seen.add(earlier)
    return Region(variable, members)


def _leaves_object(place: Node, is_address: bool) -> bool:
    """Whether it lies behind a pointer that a private object holds."""
    steps = [place] if is_address else []
    while (place := uncast(place)).kind in _PLACES and (inner := place.child("argument")):
        steps.append(place := inner)
    types = (type_of(each) for each in steps if uncast(each).kind == "field_expression")
    return any(isinstance(each, Type) and each.is_pointer for each in types)


def atomic_place(call: Node) -> Node | None:
    if callee_name(call) in ATOMICS:
        return next(iter(arguments_of(call)), None)
    is_atomic = callee_name(call) in ATOMIC_METHODS and callees(call) == []
    return object_of(call) if is_atomic else None


def is_atomic_read(call: Node) -> bool:
    """atomicAdd(p, 0) and its like change nothing."""
    kind, values = ATOMICS.get(callee_name(call)), arguments_of(call)[1:]
    if kind == "CAS":
        return len(values) == 2 and values[0].text == values[1].text
    return kind in ("Add", "Sub", "Or") and list(map(constant_of, values)) == [0]


def _own_accesses(function: Declaration) -> list[Access]:
    found, overwritten = [], set()
    for node in code_of(function, "assignment_expression", "update_expression", "call_expression"):
        is_call = node.kind == "call_expression"
        place = atomic_place(node) if is_call else next(iter(operands_of(node)), None)
        if place and not is_atomic_read(node) and (region := region_of(place, is_address=is_call)):
            found.append(Access(node, place, region, is_write=True))
            overwritten.update([place] if node.operator == "=" else [])
    for name in code_of(function, "identifier"):
        place = with_parentheses(name)
        while (outer := place.parent) and outer.kind in _PLACES and outer.children[0] == place:
            place = with_parentheses(outer)
        if place not in overwritten and not declared_by(name) and variable_of(name):
            is_passed = bool(outer and outer.kind == "argument_list")
            if region := region_of(place, is_address=is_passed):
                found.append(Access(place, place, region, is_write=False))
    return found


class Memory:
    def __init__(self, calls: Calls) -> None:
        self._calls = calls
        self.own = cache(_own_accesses)
        self._all: dict[Declaration, list[Access]] = {}

    def accesses(self, function: Declaration) -> list[Access]:
        """With those of its callees, in order."""
        return bottom_up(function, self._all, self._callees, self._summarise)

    def _callees(self, function: Declaration) -> list[Declaration]:
        calls = code_of(function, "call_expression")
        return [each for call in calls for each in self._calls.targets(call)]

    def _summarise(self, function: Declaration) -> list[Access]:
        found = list(self.own(function))
        for call in code_of(function, "call_expression"):
            for callee in self._calls.targets(call):
                inner = dict.fromkeys((e.region, e.is_write) for e in self._all.get(callee, ()))
                for region, is_write in inner:
                    if region.variable in callee.parameters:
                        given = arguments_for(call, callee, region.variable)
                        regions = ((each, region_of(each, is_address=True)) for each in given)
                        found += (Access(call, e, own, is_write) for e, own in regions if own)
                    elif not is_private(region.variable) or not callee.name:
                        found.append(Access(call, call, region, is_write))
        return sorted(found, key=lambda each: each.node.start)

    def is_shared(self, region: Region) -> bool:
        """Whether it is a block's own, for at least one of the function's callers."""
        variables = [region.variable]
        for each in variables:
            given = self._calls.given_for(each) if is_indirect(each) else []
            regions = filter(None, (region_of(e, is_address=True) for e in given))
            variables += {e.variable for e in regions if e.variable not in variables}
        return any("__shared__" in each.specifiers for each in variables)
