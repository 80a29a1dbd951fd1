"""Casts between half and bfloat16, written out or through a template's parameters."""

from translator.model.expressions import arguments_of, callee_name, callee_of
from translator.model.syntax import Node
from translator.rules.rule import rule
from translator.rules.unit import Unit

_HALF = ("half", "__half")
_BFLOAT = ("__nv_bfloat16", "nv_bfloat16")
_BOTH = {"__half", "__nv_bfloat16"}


@rule()
def cast_through_float(unit: Unit) -> None:
    model = unit.model
    if not model.file.has_in_sight("template", *_BFLOAT) or not unit.model.has_in_program(_BFLOAT):
        return
    if not unit.model.has_in_program(_HALF):
        return
    heads = (each.child("parameters") for each in model.named(["template"], in_bodies=False))
    generic = {word for each in heads if each for word in each.words} - {"class", "typename", "int"}
    for function in model.functions_using(generic | model.file.leading_to(_HALF + _BFLOAT)):
        for cast in (
            function.body.find("cast_expression", "call_expression") if function.body else ()
        ):
            value = _operand(unit, cast)
            made = _half_types(unit, cast) if value else set()
            if value and made and (given := _half_types(unit, value)) and made | given == _BOTH:
                _rewrite(unit, cast, value)


def _half_types(unit: Unit, node: Node) -> set[str]:
    possible = unit.model.possible_types(unit.model.type_of(node), near=_HALF + _BFLOAT)
    return _BOTH.intersection(each.name for each in possible)


def _operand(unit: Unit, cast: Node) -> Node | None:
    if cast.kind == "cast_expression":
        return cast.child("value")
    called, arguments = callee_of(cast), arguments_of(cast)
    if not called or len(arguments) != 1 or not callee_name(cast):
        return None
    return (
        arguments[0] if callee_name(cast) == "static_cast" or unit.model.is_type(called) else None
    )


def _rewrite(unit: Unit, cast: Node, value: Node) -> None:
    model = unit.model
    keyword = cast.named("static_cast")[:1] if callee_name(cast) == "static_cast" else []
    written = cast.child("type") or callee_of(cast)
    whole, inner = model.span_of(cast), model.span_of(value)
    type_ = model.span_of(written) if written else None
    if keyword and (span := model.span_of(keyword[0])):
        unit.replace(*span, "xlate::cast_to")
    elif whole and inner and type_:
        unit.replace(*whole, ["xlate::cast_to<", type_, ">(", inner, ")"])
    else:
        return
    unit.include("xlate/half_casts.h", for_offset=cast.site)
