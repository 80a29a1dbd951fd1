"""What the iterators and function objects of Thrust and CUB give and take."""

from typing import NamedTuple

from translator.model import calls, deduction, names, written_types
from translator.model.across_files import AcrossFiles
from translator.model.declarations import Declaration, Entity
from translator.model.expressions import (
    arguments_of,
    callee_name,
    callee_of,
    last_name,
    object_of,
    template_arguments_of,
)
from translator.model.syntax import Node
from translator.model.types import BOOL, DEVICE_VECTORS, Type, decayed, substituted
from translator.model.unknown import Unknown, agreed

_POSITIONS = ("begin", "end", "cbegin", "cend", "rbegin", "rend", "data", "get")
_KEEPING_ITEMS = ("make_permutation_iterator", "make_reverse_iterator", "next", "prev")
_OF_NUMBERS = ("counting_iterator", "constant_iterator")
_ON_DEVICE = (
    *DEVICE_VECTORS,
    *(f"thrust::{each}" for each in ("device_ptr", "iterator_facade", *_OF_NUMBERS)),
)
# Which of the template's arguments is the iterator that gives the items.
_ADAPTORS = {
    "thrust::iterator_adaptor": 1,
    "thrust::permutation_iterator": 0,
    "thrust::reverse_iterator": 0,
}
_TESTS = ("less", "greater", "less_equal", "greater_equal", "equal_to", "not_equal_to")
_ARITHMETIC = ("plus", "minus", "multiplies", "divides", "modulus", "maximum", "minimum")
_UNARY = ("negate", "square", "identity")
_DEEPEST = 8
_UNSEEN = Unknown("it is no sequence that can be followed")


class Sequence(NamedTuple):
    item: Type | Unknown  # or the template's parameter that is the iterator's own type
    is_on_host: bool = False  # as Thrust takes a plain pointer to be


class Function(NamedTuple):
    parameters: list[Type | Unknown]  # none if it takes any type
    result: Type | Unknown | None  # None if it computes in the types that it is given


def sequence_of(model: AcrossFiles, iterator: Node, depth: int = 0) -> Sequence:
    """For an iterator, a pointer, an array or a container."""
    type_ = deduction.type_of(iterator)
    declared = _of_type(type_)
    if declared.item != _UNSEEN and not (isinstance(type_, Type) and type_.is_pointer):
        return declared
    # The model takes a container's iterators for pointers, wherever their items lie.
    sources = model.sources_of(iterator) if depth < _DEEPEST else []
    found = {_written_sequence(model, each, depth + 1) for each in sources}
    if declared.item != _UNSEEN:
        return Sequence(declared.item, all(e.is_on_host or e.item == _UNSEEN for e in found))
    return found.pop() if len(found) == 1 else declared


def _written_sequence(model: AcrossFiles, node: Node, depth: int) -> Sequence:
    def inner(part: Node) -> Sequence:
        return sequence_of(model, part, depth)

    name, given = callee_name(node), calls.operands_of(node)
    if (variable := _variable(node)) and variable.initial and variable.kind is Entity.VARIABLE:
        return inner(variable.initial)  # however it moves, it stays in the same memory
    if name in _POSITIONS and (owner := object_of(node) or next(iter(given), None)):
        whole = inner(owner)
        return whole._replace(is_on_host=True) if name == "get" else whole
    if node.kind == "binary_expression" and node.operator in "+-":
        return next((each for each in map(inner, given) if each.item != _UNSEEN), Sequence(_UNSEEN))
    if node.operator == "&" and given and given[0].kind == "subscript_expression":
        return inner(given[0].children[0])
    if not name or not given or calls.callees(node) != []:
        return _of_type(deduction.type_of(node))
    if name in ("raw_pointer_cast", "device_pointer_cast"):
        return Sequence(inner(given[0]).item, is_on_host=name == "raw_pointer_cast")
    if name in _KEEPING_ITEMS:
        return inner(given[0])
    if name.removeprefix("make_") in _OF_NUMBERS:
        written = map(written_types.named_type, _written_arguments(node))
        return Sequence(next(written, decayed(deduction.type_of(given[0]))))
    if name == "make_transform_iterator":
        source, result = inner(given[0]), function_of(model, given[-1]).result
        return source if result is None else source._replace(item=result)
    if name == "make_zip_iterator":
        listed = arguments_of(given[0]) if callee_name(given[0]) == "make_tuple" else given
        parts = list(map(inner, listed))
        items = Type("std::tuple", tuple(each.item for each in parts))
        return Sequence(items, any(each.is_on_host for each in parts))
    return _of_type(deduction.type_of(node))


def _variable(node: Node) -> Declaration | None:
    found = names.resolve(node) if node.kind == "identifier" else []
    return None if isinstance(found, Unknown) else next(iter(found), None)


def _of_type(type_: Type | Unknown) -> Sequence:
    if isinstance(type_, Unknown):
        return Sequence(type_ if type_.parameter else _UNSEEN)
    if type_.declaration:
        return _of_class(type_)
    if type_.name in _ADAPTORS:
        stated = type_.argument(2) if type_.name.endswith("adaptor") else _UNSEEN
        inner = _of_type(type_.argument(_ADAPTORS[type_.name]))
        is_stated = isinstance(stated, Type) and stated.is_arithmetic
        return inner._replace(item=stated) if is_stated else inner
    if type_.name == "thrust::transform_iterator":
        function, source = type_.argument(0), _of_type(type_.argument(1))
        if isinstance(function, Unknown) or not function.declaration:
            return Sequence(_UNSEEN)
        result = function_of_class(function).result
        return source if result is None else source._replace(item=result)
    item = _UNSEEN if type_.width else decayed(type_.element)
    is_seen = isinstance(item, Type) or item.is_dependent or item.options
    return Sequence(item, type_.name not in _ON_DEVICE) if is_seen else Sequence(_UNSEEN)


def _of_class(record: Type) -> Sequence:
    """Its traits could put it on either side, and a helper does no harm on the host."""
    assert record.declaration
    item = decayed(deduction.result_of_method(record, "operator*"))
    if isinstance(item, Type) or item.parameter:
        return Sequence(item)
    bindings = written_types.bindings_of(record)
    bases = (e for each in names.family(record.declaration) for e in names.bases_of(each))
    outside = (each for each in bases if isinstance(each, Type) and not each.declaration)
    found = (_of_type(substituted(each, bindings)) for each in outside)
    return next((each for each in found if each.item != _UNSEEN), Sequence(_UNSEEN))


def _written_arguments(made: Node) -> list[Node]:
    called = callee_of(made) or made.child("type")
    return template_arguments_of(last_name(called)) if called else []


def function_of(model: AcrossFiles, node: Node) -> Function:
    """For a lambda, an object with `operator()`, or an expression of Thrust's placeholders."""
    lambdas, type_ = calls.functions_named_by(node), deduction.type_of(node)
    if not isinstance(lambdas, Unknown) and lambdas:
        return _declared(lambdas, Type(""))
    if isinstance(type_, Unknown) and type_.parameter:
        return Function([], type_)
    if isinstance(type_, Type) and type_.declaration:
        return function_of_class(type_)
    made = next(iter(model.sources_of(node)), node)
    variable = _variable(made)
    spelled = (variable.statement if variable else made).child("type") or callee_of(made)
    name = last_name(spelled) if spelled else made
    written = list(map(written_types.named_type, template_arguments_of(name)))
    if name.text in (*_TESTS, *_ARITHMETIC, *_UNARY):
        own = [each for each in written[:1] if each != Type("void")]
        result = BOOL if name.text in _TESTS else next(iter(own), None)
        return Function(own if name.text in _UNARY else own * 2, result)
    return Function([], None if made.words.isdisjoint(("_1", "_2")) else _widest_real([made]))


def _widest_real(parts: list[Node]) -> Type | None:
    """For code whose result has no type until it is given arguments."""
    values = (e for each in parts for e in each.find("number_literal", "identifier"))
    reals = (e for e in map(deduction.type_of, values) if isinstance(e, Type) and e.is_floating)
    return min((each.plain for each in reals), key=str, default=None)


def function_of_class(record: Type) -> Function:
    assert record.declaration
    return _declared(names.members_named(record.declaration, "operator()"), record)


def _declared(overloads: list[Declaration], record: Type) -> Function:
    bindings = written_types.bindings_of(record)

    def bound(type_: Type | Unknown) -> Type | Unknown:
        return decayed(substituted(type_, bindings))

    results = (bound(deduction.result_type(each)) for each in overloads)
    parameters = overloads[0].parameters if len(overloads) == 1 else []
    taken = [bound(deduction.declared_type(each)) for each in parameters]
    result = agreed(results, "it has overloads")
    if isinstance(result, Type) or result.parameter or result.options:
        return Function(taken, result)
    return Function(
        taken, _widest_real([e for each in overloads for e in deduction.returns_of(each)])
    )


def numbers_taken_by(item: Type | Unknown) -> list[Type | Unknown]:
    """What a number becomes when it is stored in a class: none if an overload takes it as it is."""
    if isinstance(item, Unknown) or item.is_enum or not (record := item.declaration):
        return []
    for name in ("operator=", record.name):
        takers = (e for e in names.members_named(record, name) if e.parameters and e.accepts(1))
        taken = [_declared([each], item).parameters[0] for each in takers]
        if any(isinstance(each, Unknown) or each.is_floating for each in taken):
            return []
        if numbers := [each for each in taken if isinstance(each, Type) and each.is_integer]:
            return [*numbers]
    return []
