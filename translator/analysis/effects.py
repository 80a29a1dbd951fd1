"""What running a piece of code could do, for a thread that is not meant to run it."""

from __future__ import annotations

from enum import IntEnum

from translator.analysis.calls import Calls, default_constructions, variable_of
from translator.analysis.collectives import Collectives
from translator.analysis.control import JUMPS, LOOPS, code_of, guards_of
from translator.analysis.memory import base_of, is_private, region_of
from translator.analysis.solving import bottom_up
from translator.analysis.uniformity import Uniformity
from translator.model import calls, names
from translator.model.declarations import Declaration, Entity, declared_by
from translator.model.deduction import declared_type, macro_expressions, type_of
from translator.model.expressions import NAMED_CASTS, callee_name, callee_of, object_of
from translator.model.facts import facts
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.model.values import value_of
from translator.model.written_types import is_reference, is_type, named_type

_STORES = ("assignment_expression", "update_expression")
_ALWAYS_RISKY = ("gnu_asm_expression", "new_expression", "delete_expression", "ERROR")
_UNEVALUATED = ("sizeof_expression", "alignof_expression", "lambda_expression", "type_descriptor")
_CONSIDERED = (*calls.OPERATIONS, *calls.CONSTRUCTIONS, *_ALWAYS_RISKY)


class Effect(IntEnum):
    NONE = 0
    ON_OPERANDS = 1  # it changes its object, or what it is given by reference
    ANY = 2


class Effects:
    def __init__(self, calls_: Calls, collectives: Collectives, uniformity: Uniformity) -> None:
        self._calls, self._collectives, self._uniformity = calls_, collectives, uniformity
        self._known: dict[Declaration, Effect] = {}

    def is_harmless(self, expression: Node) -> bool:
        """It loads nothing, changes nothing and cannot fail, whatever its variables hold."""
        pending = [expression]
        while pending:
            node = pending.pop()
            if node.kind not in _UNEVALUATED:
                if self.is_risky(node):
                    return False
                pending += macro_expressions(node) if node.kind == "identifier" else node.children
        return True

    def is_risky(self, node: Node) -> bool:
        """The operation itself, whatever its operands do."""
        kind, operands = node.kind, calls.operands_of(node)
        if kind == "identifier":
            return _is_loaded(node)
        if kind == "call_expression":
            return not self._is_pure(node)
        if kind == "compound_literal_expression":
            return self.of_object(type_of(node)) > Effect.ON_OPERANDS
        if kind in (*_STORES, *_ALWAYS_RISKY, "subscript_expression"):
            return True
        if kind in calls.OPERATIONS and self._calls.targets(node):
            return True
        if node.operator in ("/", "%") and operands:
            divisor, type_ = value_of(operands[-1]), type_of(node)
            is_positive = divisor.is_dependent if isinstance(divisor, Unknown) else divisor.low > 0
            return not (is_positive or (isinstance(type_, Type) and type_.is_floating))
        is_through_pointer = node.operator == "->" and node.children[0].kind != "this"
        return is_through_pointer or (kind, node.operator) == ("pointer_expression", "*")

    def _is_pure(self, call: Node) -> bool:
        called, name = callee_of(call), callee_name(call)
        if called and (called.kind == "primitive_type" or (name and is_type(called))):
            return self.of_object(named_type(called)) <= Effect.ON_OPERANDS
        if found := self._calls.targets(call):
            is_constant = all("constexpr" in each.specifiers for each in found)
            return is_constant and not any(map(_is_run_time_variable, call.find("identifier")))
        owner = object_of(call)
        is_known = name in facts().pure or name in NAMED_CASTS
        return is_known and (not owner or bool(self._collectives.sizes_of(owner)))

    def of_object(self, type_: Type | Unknown, *, only_ending: bool = False) -> Effect:
        """Of the constructors and destructors of a type and its parts."""
        records, found = self._calls.classes(type_), Effect.NONE
        for record in records:
            own = Type(record.name, (), record)
            methods = self._calls.methods(own, "~") + self._calls.methods(own) * (not only_ending)
            bodies = (body for each in methods for body in self._calls.definitions(each))
            fields = names.fields_of(record)
            if not only_ending and not all(
                self.is_harmless(e.initial) for e in fields if e.initial
            ):
                return Effect.ANY
            found = max([found, *map(self.of, bodies)])
            parts = [*names.bases_of(record), *map(declared_type, fields)]
            records += {e for part in parts for e in self._calls.classes(part) if e not in records}
        return found

    def of(self, function: Declaration) -> Effect:
        """Its plain barriers and its shuffles do not count, if no argument decides about them."""

        def callees(caller: Declaration) -> list[Declaration]:
            return [each.callee for each in self._collectives.of(caller) if each.callee]

        return bottom_up(function, self._known, callees, self._summarise)

    def _summarise(self, function: Declaration) -> Effect:
        self._known[function] = Effect.ANY  # as a constructor that makes its own class sees it
        collectives = self._collectives.of(function)
        decided = [*(e.node for e in collectives), *code_of(function, *JUMPS)]
        decided += filter(None, (each.child("body") for each in code_of(function, *LOOPS)))
        guards = (guard for each in decided for guard in guards_of(each))
        if not all(self._uniformity.of_guard(each, is_open=True).is_uniform for each in guards):
            return Effect.ANY
        found = {
            each.node: self._known.get(each.callee, Effect.ANY) if each.callee else Effect.NONE
            for each in collectives
            if each.only_waits or each.is_shuffle
        }
        effects = [Effect.ANY if each else each for each in found.values()]
        for node in code_of(
            function, *_CONSIDERED, "call_expression", "field_expression", "identifier"
        ):
            if node.kind in _STORES and not self._calls.targets(node):
                effects.append(_of_store(node))
            elif node.kind == "init_declarator":
                effects += [Effect.ANY] * bool(self._calls.targets(node))
            elif node not in found and self.is_risky(node) and not _is_own_variable(node):
                effects.append(Effect.ANY)
        made = map(self._calls.default_constructors, default_constructions(function))
        return Effect.ANY if any(made) else max(effects, default=Effect.NONE)


def _is_run_time_variable(name: Node) -> bool:
    variable = variable_of(name)
    is_constant = variable and variable.specifiers & {"const", "constexpr"} and variable.initial
    return bool(variable and not is_constant) or name.text.endswith(("Idx", "Dim"))


def _is_own_variable(node: Node) -> bool:
    variable = variable_of(node) if node.kind == "identifier" else None
    return bool(variable and is_private(variable))


def _is_loaded(name: Node) -> bool:
    """Also a variable with no initialiser: to use one that nothing has set is undefined."""
    variable = None if declared_by(name) else variable_of(name)
    type_ = declared_type(variable) if variable else None
    if not variable or (isinstance(type_, Type) and type_.is_array):
        return False
    if not is_private(variable):
        return not (variable.initial and variable.specifiers & {"const", "constexpr"})
    if isinstance(type_, Type) and type_.name.startswith("cooperative_groups::"):
        return False
    is_unset = variable.kind is Entity.VARIABLE and not variable.initial
    return is_unset or is_reference(variable)


def _of_store(store: Node) -> Effect:
    place = calls.operands_of(store)[0]
    variable = base_of(place)[0]
    if (
        not variable
        or not is_private(variable)
        or (region_of(place) and not is_reference(variable))
    ):
        return Effect.ANY
    if is_reference(variable):
        return Effect.ON_OPERANDS if variable.kind is Entity.PARAMETER else Effect.ANY
    return Effect.NONE if variable.scope else Effect.ON_OPERANDS
