"""What a program can learn of a vector's type: its alignment, and the standard's traits.

Vectors of 32 bytes are aligned to 16 in CUDA and to 32 in HIP, which moves what follows them.
"""

from collections.abc import Iterator

from translator.model.declarations import CLASSES, Entity, declaration_of
from translator.model.expressions import bare, template_arguments_of
from translator.model.facts import vector_names
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown, options_of
from translator.rules.common.entries import BEHAVIOUR_DIFFERS, UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.unit import Unit

_WIDE = frozenset(
    f"{stem}4{ending}"
    for stem in ("double", "long", "ulong", "longlong", "ulonglong")
    for ending in ("", "_16a")
)
_HOLDERS = ("array", "pair", "tuple", "optional", "variant")
_TRAITS = [
    f"{name}{ending}"
    for name in ("is_aggregate", "is_trivial", "is_constructible", "alignment_of")
    for ending in ("", "_v")
]
_MEASURING = ("alignof_expression", "sizeof_expression")


@rule(
    words=["struct", "class", "union", "alignof", *_HOLDERS],
    codes=[BEHAVIOUR_DIFFERS, UNSUPPORTED_FEATURE],
)
def keep_vector_alignment(unit: Unit) -> None:
    if unit.is_c or not unit.model.has_in_program(_WIDE):
        return
    for written in dict.fromkeys(_laid_out(unit)):
        shapes = set(_shapes_of(unit, written))
        outer = written.parent.kind if written.parent else ""
        if "padded" in shapes or (shapes and outer == "base_class_clause"):
            message = (
                "HIP aligns the vector in this type to 32 bytes, and CUDA to 16, so sizes and "
                "offsets differ. If the layout matters, make the vector a member of a structure."
            )
            unit.report(BEHAVIOUR_DIFFERS, written.site, message)
        elif (outer == "alignof_expression" and _is_dependent(unit.model.named_type(written))) or (
            shapes and not written.around("sizeof_expression")
        ):
            _wrap(unit, written, "as_aligned_in_cuda")


def _laid_out(unit: Unit) -> Iterator[Node]:
    """The types of members, of bases and of what is measured, if they may hold a wide vector."""
    model = unit.model
    templates = model.named(["template"], in_bodies=False)
    generic = (declaration_of(e) for t in templates for e in t.children if e.kind in CLASSES)
    fields = [each for record in filter(None, generic) for each in model.fields_of(record)]
    uses = model.named(model.file.leading_to(_WIDE))
    statements = (each.around("field_declaration", "compound_statement") for each in uses)
    fields += (d for each in statements if each for d in model.declarations_in(each))
    for each in fields:
        is_held = each.kind is Entity.VARIABLE and not model.is_reference(each)
        type_ = model.declared_type(each)
        while isinstance(type_, Type) and type_.is_array:
            type_ = type_.element
        if each.enclosing_class and is_held and not (isinstance(type_, Type) and type_.is_pointer):
            yield from each.statement.fields("type")
    users = [each.around(*_MEASURING, "base_class_clause") for each in uses]
    users += model.named(["alignof"])
    named = (bare(each) for user in users if user for each in user.children)
    yield from (each for each in named if each.kind == "type_descriptor" or model.is_type(each))


def _is_dependent(type_: Type | Unknown) -> bool:
    return isinstance(type_, Unknown) and type_.is_dependent


def _shapes_of(unit: Unit, written: Node) -> Iterator[str]:
    """`dense` for what has only wide vectors, and `padded` for what has them beside others."""
    types: list[tuple[Type | Unknown, str]] = [(unit.model.named_type(written), "dense")]
    for given, shape in types:
        for each in unit.model.possible_types(given, near=_WIDE):
            name = "" if each.declaration else each.name.rpartition("::")[2]
            parts = [part for part in each.arguments if not isinstance(part, int)]
            if name in _WIDE:
                yield shape
            elif name in ("[]", "array"):
                types += ((part, shape) for part in parts[:1] if (part, shape) not in types)
            elif name in _HOLDERS:
                inner = shape if name in ("pair", "tuple") and len({*parts}) == 1 else "padded"
                types += ((part, inner) for part in parts if (part, inner) not in types)


@rule(words=_TRAITS, codes=[UNSUPPORTED_FEATURE])
def keep_vector_traits(unit: Unit) -> None:
    """CUDA's vectors are plain structures, and HIP's have constructors."""
    model = unit.model
    for trait in model.outside_uses(_TRAITS) if model.has_in_program(vector_names()) else ():
        asked = template_arguments_of(trait)
        types = list(map(model.named_type, asked))
        if not asked or not all(isinstance(e, Type) and e.is_arithmetic for e in types[1:]):
            continue
        if _is_dependent(types[0]) or any(each.width for each in options_of(types[0])):
            _wrap(unit, asked[0], "as_in_cuda")


def _wrap(unit: Unit, written: Node, alias: str) -> None:
    if span := unit.model.span_of(written):
        unit.wrap(span, f"xlate::{alias}<", ">")
        unit.include("xlate/vectors.h", for_offset=span.start)
    else:
        message = "HIP's vector has another alignment or other traits. Name it outside the macro."
        unit.report(UNSUPPORTED_FEATURE, written.site, message)
