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
from translator.model.types import Type
from translator.model.unknown import Unknown, agreed
from translator.rules.common.conversions.differences import Judge
from translator.rules.common.conversions.places import Place, span_of_value
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.unit import Unit

_OPERATIONS = ("binary_expression", "assignment_expression", "subscript_expression")


def saturate_operands(
    unit: Unit, functions: Iterable[Declaration], differs: Callable[[Type, Type], bool], header: str
) -> None:
    model = unit.model
    found: dict[Span, dict[Node, str]] = defaultdict(dict)
    for place in (e for each in functions if each.body for e in _places_in(model, each.body)):
        value, taker, target, _ = place
        is_done = callee_name(bare(value)) == "saturated" or value.kind == "number_literal"
        if is_done or not isinstance(target, Type) or not target.is_integer:
            continue
        # A template that calls an intrinsic for integers is not taken to be for unseen reals too.
        unseen = () if taker.kind == "call_expression" else ("double",)
        may_differ = Judge(model, differs, unseen).may_differ(model.type_of(value), target, value)
        if may_differ and (span := span_of_value(model, place)):
            found[span][value] = target.name
    for span, targets in found.items():
        # In another use of a macro, the operator may take the real as it is.
        others = (each for each in model.nodes_of(span) if each not in targets)
        (name, *rest), types = set(targets.values()), map(model.type_of, others)
        if rest or not all(isinstance(each, Type) and not each.is_floating for each in types):
            message = "Some uses of this macro convert a real to an integer here. Cast it in those."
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
    for node in body.find(*_OPERATIONS) if body.file.has_in_sight("operator") else ():
        if _may_take_integer(body.file, f"operator{node.operator or '[]'}"):
            yield from _places_at_operator(model, node)


def _may_take_integer(file: File, name: str) -> bool:
    key = _may_take_integer, name
    if key not in file.memo:
        operators = (each for each in file.in_sight_named(name) if each.kind is Entity.FUNCTION)
        types = (
            Model.declared_type(each) for function in operators for each in function.parameters
        )
        file.memo[key] = any(isinstance(each, Type) and each.is_integer for each in types)
    return bool(file.memo[key])


def _places_at_operator(model: Model, node: Node) -> Iterator[Place]:
    answer, operands = model.callees(node), operands_of(node)
    # With an operand of a template's type, the other must show that no built-in is meant.
    types = map(model.type_of, operands) if isinstance(answer, Unknown) else ()
    has_class = any(
        isinstance(e, Type) and (e.width or e.declaration) and not e.is_enum for e in types
    )
    found = answer.options * has_class if isinstance(answer, Unknown) else answer
    # Counted from the end, a method's parameters match the operands as a function's do.
    for number, value in enumerate(reversed(operands) if found else ()):
        wanted = (model.declared_type(e) for f in found for e in f.parameters[::-1][number:][:1])
        yield Place(value, node, agreed(wanted, "the operator has overloads"), is_cast=False)
