"""A kernel cannot call through a pointer, so a function that it passes on becomes an object."""

from functools import partial

from translator.model.declarations import Entity, declarations_in, declared_by
from translator.model.expressions import (
    NAMED_CASTS,
    bare,
    call_of,
    call_taking,
    callee_name,
    callee_of,
    last_name,
    template_arguments_of,
    whole_name,
)
from translator.model.functions import signature_of
from translator.model.syntax import Node
from translator.model.unknown import Unknown
from translator.rules.rule import rule
from translator.rules.sycl.places import (
    agreed_place,
    declared_in_sight,
    is_device_code,
    meanings_of,
)
from translator.rules.unit import Unit, per_unit


@rule(words=["__device__", "__global__"])
def pass_functions_as_objects(unit: Unit) -> None:
    for name in function_values(unit):
        whole = whole_name(name)
        value = (
            whole.parent if whole.parent and whole.parent.kind == "pointer_expression" else whole
        )
        decide = partial(becomes_object, unit)
        place = agreed_place(unit, value, decide, lambda _: False) if decide(value) else None
        if place and place.file is unit.model.file:
            unit.wrap(place.span, "xlate::function_object<", ">()")


@per_unit
def function_values(unit: Unit) -> list[Node]:
    """Where the file's device code names a function without calling it."""
    scan = unit.scan
    words = {
        e.name
        for e in declared_in_sight(unit.model.file, "__device__")
        if e.kind is Entity.FUNCTION
    }
    places = (
        at
        for at, word in scan.find(words)
        if not scan.call_after(at + len(word)) and not scan.is_member(at)
    )
    names = (e for at in places if is_device_code(unit, at) for e in unit.model.nodes_at(at))
    values = (each for each in names if not call_of(each) and not declared_by(each))
    return [e for e in values if any(d.kind is Entity.FUNCTION for d in meanings_of(e))]


def becomes_object(unit: Unit, value: Node) -> bool:
    """Whether it names one function, for something that takes any type as its own."""
    model = unit.model
    name = last_name(bare(value.child("argument") or value) if value.operator == "&" else value)
    found = meanings_of(name) if name.kind == "identifier" else []
    if len({signature_of(e) for e in found if e.kind is Entity.FUNCTION}) != 1:
        return False
    is_method = model.class_of(found[0]) and "static" not in found[0].specifiers
    if is_method or (found[0].template and not template_arguments_of(name)):
        return False
    statement = (
        value.parent.parent if value.parent and value.parent.kind == "init_declarator" else None
    )
    if variables := statement and declarations_in(statement):
        is_plain = len(variables) == 1 and variables[0].node.parent is value.parent
        return (
            is_plain and "auto" in variables[0].specifiers and model.changes_of(variables[0]) == []
        )
    call, number = call_taking(value) or (None, 0)
    callees = model.callees(call) if call else None
    if not call or callees is None or callee_name(call) in NAMED_CASTS:
        return False
    written = len(template_arguments_of(last_name(callee_of(call) or call)))
    # One that is out of sight is a library's template, such as a reduction.
    taken = (
        []
        if isinstance(callees, Unknown)
        else [p for e in callees for p in e.parameters[number : number + 1]]
    )
    deduced = (
        []
        if isinstance(callees, Unknown)
        else [p for e in callees for p in e.template_parameters[written:]]
    )
    types = ((each, model.declared_type(each)) for each in taken)
    return all(
        "auto" in e.specifiers or (isinstance(t, Unknown) and t.parameter in deduced)
        for e, t in types
    )
