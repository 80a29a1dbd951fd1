"""Shared variables of a class with a constructor. nvcc never runs that; clang refuses them."""

from translator.core.edits import Piece
from translator.model.declarations import Declaration
from translator.model.types import Type, substituted
from translator.model.unknown import Unknown
from translator.model.written_types import bindings_of
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.unit import Unit

_DEEPEST_MEMBERS = 8


@rule(words=["__shared__"], codes=[UNSUPPORTED_FEATURE])
def leave_shared_objects_unmade(unit: Unit) -> None:
    """Each becomes a reference to the member of a union, whose constructor makes nothing."""
    model = unit.model
    variables = [e for e in model.declared_with(["__shared__"]) if "extern" not in e.specifiers]
    made = (each for each in variables if _may_be_constructed(unit, model.declared_type(each)))
    for statement in dict.fromkeys(each.statement for each in made):
        group = model.declarations_in(statement)
        kind, whole = statement.child("type"), model.span_of(statement)
        spans = [model.span_of(each) for each in (kind, *(e.node for e in group)) if each]
        declarators = [model.span_of(each.declarator or each.node) for each in group]
        if not whole or not spans[0] or None in (*spans, *declarators):
            message = "clang refuses a shared object that has a constructor. Make that trivial."
            unit.report(UNSUPPORTED_FEATURE, statement.site, message)
            continue
        head = model.specifiers_span(group[0]) or spans[0]
        before, after = (
            unit.scan.text[head.start : spans[0].start],
            unit.scan.text[spans[0].end : head.end],
        )
        pieces: list[Piece] = []
        for variable, name, declarator in zip(group, spans[1:], declarators, strict=True):
            assert name and declarator
            storage = f"{variable.name}_storage"
            shape = (declarator._replace(end=name.start), declarator._replace(start=name.end))
            pieces += [
                " " * bool(pieces) + before,
                "xlate::Unmade<",
                spans[0],
                *shape,
                f">{after}{storage}; ",
            ]
            pieces += [f"static constexpr auto &{variable.name} = {storage}.object;"]
        unit.replace(head.start, whole.end, pieces)
        unit.include("xlate/shared_objects.h", for_offset=whole.start)


def _may_be_constructed(unit: Unit, type_: Type | Unknown, depth: int = 0) -> bool:
    """Whether making it does anything: an empty constructor is fine."""
    model = unit.model
    if isinstance(type_, Unknown):
        given = model.possible_types(type_) if not depth else []
        return any(_may_be_constructed(unit, each, depth + 1) for each in given)
    if type_.is_array:
        return _may_be_constructed(unit, type_.element, depth)
    record = type_.declaration
    if not record or type_.is_enum or depth > _DEEPEST_MEMBERS:
        return type_.name in ("dim3", "std::pair", "thrust::pair", "std::complex")
    constructors = model.members_named(record, record.name) if record.name else []
    fields = model.fields_of(record)
    written = [*model.bases_of(record), *map(model.declared_type, fields)]
    parts = [substituted(each, bindings_of(type_)) for each in written]
    return (
        any(each.accepts(0) and _does_something(unit, each) for each in constructors)
        or any(each.initial for each in fields)
        or any(_may_be_constructed(unit, each, depth + 1) for each in parts)
    )


def _does_something(unit: Unit, constructor: Declaration) -> bool:
    return bool(constructor.parameters) or any(
        (each.body and each.body.children) or each.statement.find("field_initializer")
        for each in unit.model.definitions_of(constructor)
    )
