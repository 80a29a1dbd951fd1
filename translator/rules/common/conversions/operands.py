"""Reals given to an operator or an intrinsic that takes an integer.

A target may have other overloads of either, so the value becomes that very integer.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from translator.core.spans import Span
from translator.model.calls import operands_of
from translator.model.declarations import Declaration, Entity
from translator.model.expressions import bare, callee_name
from translator.model.facts import facts
from translator.model.files import File
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type, decayed, substituted
from translator.model.unknown import Unknown
from translator.model.written_types import bindings_of
from translator.rules.common.conversions.differences import Judge
from translator.rules.common.conversions.places import Place, name_at, span_of_value
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.unit import Unit

_OPERATIONS = ("binary_expression", "assignment_expression", "subscript_expression")
_ANY = Unknown("it is taken as it is")


def saturate_operands(
    unit: Unit, functions: Iterable[Declaration], differs: Callable[[Type, Type], bool], header: str
) -> None:
    model = unit.model
    found: dict[Span, dict[Node, str]] = defaultdict(dict)
    for place in (e for each in functions if each.body for e in _places_in(model, each.body)):
        value, taker, target, _ = place
        if callee_name(bare(value)) == "saturated" or value.kind == "number_literal":
            continue
        # A template that calls an intrinsic for integers is not taken to be for unseen reals too.
        judge = Judge(model, differs, () if taker.kind == "call_expression" else ("double",))
        given = model.type_of(value)
        is_open = isinstance(target, Unknown) and target.parameter
        if is_open and not (isinstance(given, Type) or given.parameter):
            continue  # generic code is full of values that cannot be typed, and most are alike
        if judge.may_differ(given, target, value) and (span := span_of_value(model, place)):
            found[span][value] = name_at(target, value)
    for span, targets in found.items():
        # In another use of a macro, the operator may take the real as it is.
        others = (each for each in model.nodes_of(span) if each not in targets)
        (name, *rest), types = set(targets.values()), map(model.type_of, others)
        if not name or rest or not all(isinstance(e, Type) and not e.is_floating for e in types):
            message = (
                "Some uses of this macro or template convert a real to an integer here. "
                "Cast it in those."
            )
            unit.report(UNSUPPORTED_FEATURE, span.start, message)
        else:
            unit.wrap(span, f"xlate::saturated<{name}>(", ")")
            unit.include(header, for_offset=span.start)


def _places_in(model: Model, body: Node) -> Iterator[Place]:
    intrinsics = facts().parameters
    for call in body.find("call_expression") if intrinsics.keys() & body.fragment.words else ():
        if callee_name(call) in intrinsics and model.callees(call) == []:
            target = Type(intrinsics[callee_name(call)])
            yield from (Place(each, call, target, is_cast=False) for each in operands_of(call))
    operations = body.find(*_OPERATIONS) if body.file.has_in_sight("operator") else []
    signs = {each.operator for each in operations}
    taking = {e for e in signs if _may_take_integer(model, body.file, f"operator{e or '[]'}")}
    for node in operations:
        if node.operator in taking:
            yield from _places_at_operator(model, node)


def _may_take_integer(model: Model, file: File, name: str) -> bool:
    key = _may_take_integer, name
    if key not in file.memo:
        operators = (each for each in file.in_sight_named(name) if each.kind is Entity.FUNCTION)
        types = (_fixed_type(function, e) for function in operators for e in function.parameters)
        file.memo[key] = {
            e for e in types if (e.is_integer if isinstance(e, Type) else e.parameter)
        }
    return any(
        isinstance(given, Type) and given.is_integer
        for each in file.memo[key]
        for given in (
            [each] if isinstance(each, Type) else model.final_instances_of(each.parameter)
        )
    )


def _fixed_type(function: Declaration, parameter: Declaration) -> Type | Unknown:
    """That of its class's parameter counts, since the argument has no say in it."""
    type_ = Model.declared_type(parameter)
    is_deduced = isinstance(type_, Unknown) and type_.parameter in function.template_parameters
    return _ANY if is_deduced or "auto" in parameter.specifiers else type_


def _places_at_operator(model: Model, node: Node) -> Iterator[Place]:
    operands = operands_of(node)
    uses = list(_uses(model, list(map(model.type_of, operands))))
    # Counted from the end, a method's parameters match the operands as a function's do.
    for number, value in enumerate(reversed(operands), 1):
        wanted = {_wanted(node, given, number) for given in uses if _may_be_real(given[-number])}
        if len(wanted) > 1:  # one use of a template may keep the real that another converts
            integers = tuple(each for each in wanted if isinstance(each, Type) and each.is_integer)
            yield Place(value, node, Unknown("it varies", integers), is_cast=False)
        else:
            yield from (Place(value, node, each, is_cast=False) for each in wanted - {_ANY})


def _uses(model: Model, given: list[Type | Unknown]) -> Iterator[list[Type | Unknown]]:
    """The operands' types. Unless one is surely a class, a template's argument may be."""
    parameters = [each.parameter for each in given if isinstance(each, Unknown) and each.parameter]
    has_real = len(set(parameters)) > 1 or any(isinstance(e, Type) and e.is_floating for e in given)
    if not parameters or not has_real or any(map(_is_class, given)):
        yield given
        return
    for instance in dict.fromkeys(model.final_instances_of(parameters[0])):
        yield [substituted(each, {parameters[0]: instance}) for each in given]
    outer = (e.parameter for e in model.instances_of(parameters[0]) if isinstance(e, Unknown))
    if not all(map(model.final_instances_of, filter(None, outer))):
        yield given  # by way of a template that nothing in the tree uses


def _is_class(type_: Type | Unknown) -> bool:
    return isinstance(type_, Type) and bool(type_.width or type_.declaration) and not type_.is_enum


def _may_be_real(type_: Type | Unknown) -> bool:
    return isinstance(type_, Unknown) or type_.is_floating


def _wanted(node: Node, given: list[Type | Unknown], number: int) -> Type | Unknown:
    """The type that an operand, counted from the end, is converted to if that may be an integer."""
    if not any(map(_is_class, given)):
        return _ANY
    is_as_written = given == list(map(Model.type_of, operands_of(node)))
    answer = Model.callees(node) if is_as_written else Model.operators_for(node, given)
    functions = answer.options if isinstance(answer, Unknown) else answer
    bindings = bindings_of(given[0]) if isinstance(given[0], Type) else {}
    taken = (
        _fixed_type(f, each) for f in functions for each in f.parameters[::-1][number - 1 :][:1]
    )
    # To make a class of it would lose to any of the others.
    wanted = {decayed(substituted(each, bindings)) for each in taken if not _is_class(each)}
    (only, *others) = wanted or [_ANY]
    may_be_integer = only.is_integer if isinstance(only, Type) else only.parameter
    return only if may_be_integer and not others and not _has_rival(node, given, number) else _ANY


def _has_rival(node: Node, given: list[Type | Unknown], number: int) -> bool:
    """A template for the same class, which takes any type there, beats a method that converts."""
    named = node.file.in_sight_named(f"operator{node.operator or '[]'}")
    free = (e for e in named if e.kind is Entity.FUNCTION and len(e.parameters) == 2 == len(given))
    for each in (e for e in free if _fixed_type(e, e.parameters[-number]) is _ANY):
        own, other = Model.declared_type(each.parameters[number - 1]), given[number - 1]
        if isinstance(own, Unknown) or isinstance(other, Unknown) or own.name == other.name:
            return True
    return False
