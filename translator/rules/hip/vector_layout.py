"""Vectors of 32 bytes are aligned to 16 in CUDA and to 32 in HIP, which moves what follows them."""

from translator.model.declarations import CLASSES, Declaration, declaration_of
from translator.model.types import Type
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.unit import Unit

_WIDE = frozenset(
    f"{stem}4{ending}"
    for stem in ("double", "long", "ulong", "longlong", "ulonglong")
    for ending in ("", "_16a")
)


@rule(words=["struct", "class", "union", "alignof"], codes=[UNSUPPORTED_FEATURE])
def keep_vector_alignment(unit: Unit) -> None:
    model = unit.model
    if unit.is_c or not unit.model.has_in_program(_WIDE):
        return
    names = model.file.leading_to(_WIDE)
    templates = model.named(["template"], in_bodies=False)
    generic = filter(
        None, (declaration_of(e) for t in templates for e in t.children if e.kind in CLASSES)
    )
    fields = [each for record in generic for each in model.fields_of(record)]
    uses = model.named(names)
    statements = (each.around("field_declaration", "compound_statement") for each in uses)
    fields += (d for each in statements if each for d in model.declarations_in(each))
    types = [each.statement.child("type") for each in fields if _may_be_wide(unit, each)]
    measured = (each.parent for each in uses if each.parent and each.around("alignof_expression"))
    types += (each for each in measured if _is_wide(model.named_type(each)))
    for written in dict.fromkeys(filter(None, types)):
        if span := model.span_of(written):
            unit.wrap(span, "xlate::as_aligned_in_cuda<", ">")
            unit.include("xlate/vectors.h", for_offset=span.start)
        else:
            message = (
                "HIP aligns this vector to 32 bytes, and CUDA to 16. Declare it outside the macro."
            )
            unit.report(UNSUPPORTED_FEATURE, written.site, message)


def _is_wide(type_: object) -> bool:
    return isinstance(type_, Type) and type_.name in _WIDE and not type_.declaration


def _may_be_wide(unit: Unit, field: Declaration) -> bool:
    type_ = unit.model.declared_type(field)
    while isinstance(type_, Type) and type_.is_array:
        type_ = type_.element
    return bool(field.enclosing_class) and any(
        map(_is_wide, unit.model.possible_types(type_, near=_WIDE))
    )
