"""Conversions of numbers whose result is not CUDA's, even with the flags of a port.

Those make a cast saturate at its own type's limit, and give 0 for a NaN. nvcc converts to 32 bits
and keeps the low ones for a `char` or a `short`, and gives the top bit for a NaN if either type has
64 bits. HIP's bfloat16 rounds an integer twice, and its fp8 does not saturate an infinity.
"""

from collections.abc import Iterator

from translator.model.declarations import Declaration
from translator.model.questions import Model
from translator.model.types import Type
from translator.rules.common.conversions.differences import (
    Conversion,
    Judge,
    is_real_made_integer,
    merged,
)
from translator.rules.common.conversions.holders import report_converted_parts
from translator.rules.common.conversions.loops import saturate_elements
from translator.rules.common.conversions.macros import fitted_to_every_use
from translator.rules.common.conversions.operands import saturate_operands
from translator.rules.common.conversions.places import (
    SIGNS_OF_CONVERSIONS,
    device_functions,
    places_at,
    places_in,
    takers_in_classes,
)
from translator.rules.common.entries import BEHAVIOUR_DIFFERS, UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.unit import Unit

_FP8 = tuple(f"__nv_fp8{n}_{form}" for n in ("", "x2", "x4") for form in ("e4m3", "e5m2"))
_BFLOAT = ("__nv_bfloat16", "nv_bfloat16")
_HALF = ("__half", "half")
_16_BITS = {_BFLOAT[0], _HALF[0]}
_TO_BFLOAT = {
    "int": "int2bfloat16_rn",
    "unsigned int": "uint2bfloat16_rn",
    "long": "ll2bfloat16_rn",
    "long long": "ll2bfloat16_rn",
    "unsigned long": "ull2bfloat16_rn",
    "unsigned long long": "ull2bfloat16_rn",
}


@rule(
    words=[*SIGNS_OF_CONVERSIONS, *_BFLOAT, *_FP8, "template"],
    codes=[BEHAVIOUR_DIFFERS, UNSUPPORTED_FEATURE],
)
def convert_as_cuda_does(unit: Unit) -> None:
    model, functions = unit.model, device_functions(unit.model)
    classes = [names for names in (_BFLOAT, _FP8) if model.has_in_program(names)]
    found = list(_on_host(model, sum(classes, ()), functions)) if classes else []
    judge = Judge(model, _differs, unseen_targets=["unsigned char", *(e[0] for e in classes)])
    found += judge.conversions_at(places_at(model, takers_in_classes(model)))
    if functions:
        saturate_elements(unit, _is_cast_unlike_nvidias, "xlate/saturating.h")
        saturate_operands(unit, functions, _is_cast_unlike_nvidias, "xlate/saturating.h")
        places = places_in(model, functions)
        report_converted_parts(unit, places, _is_cast_unlike_nvidias)
        found += judge.conversions_at(places)
    for each in fitted_to_every_use(unit, merged(found)):
        helper, headers = _helper(each)
        unit.wrap(each.span, f"{helper}(", ")")
        for header in headers:
            unit.include(f"xlate/{header}", for_offset=each.span.start)


@rule(codes=[BEHAVIOUR_DIFFERS])
def convert_as_cudas_libraries_do(unit: Unit) -> None:
    if unit.model.file.has_in_sight("thrust", "cub"):
        from translator.rules.common.conversions.libraries import LibraryConversions

        LibraryConversions(unit, _is_cast_unlike_nvidias).saturate()


def _on_host(
    model: Model, classes: tuple[str, ...], done: set[Declaration]
) -> Iterator[Conversion]:
    """The classes' constructors are the same there, but a cast to an integer is the host's."""
    heads = (each.child("parameters") for each in model.named(["template"], in_bodies=False))
    generic = {word for each in heads if each for word in each.words} - {"class", "typename", "int"}
    functions = {*model.functions_using(generic | model.file.leading_to(classes))} - done

    def differs(source: Type, target: Type) -> bool:
        return not target.is_integer and _differs(source, target)

    judge = Judge(model, differs, unseen_sources=(), unseen_targets=(), near=classes + _HALF)
    return judge.conversions_at(places_in(model, functions))


def _is_cast_unlike_nvidias(source: Type, target: Type) -> bool:
    is_as_flagged = source.name == "float" and target.name.endswith("int")
    return is_real_made_integer(source, target) and not is_as_flagged


def _differs(source: Type, target: Type) -> bool:
    if is_real_made_integer(source, target):
        return _is_cast_unlike_nvidias(source, target)
    if source.name in _16_BITS and target.is_integer:
        return target.name.endswith("long")
    if target.name in _FP8:
        return not source.is_integer and source.name not in _FP8
    if target.name == _BFLOAT[0] and source.name in _TO_BFLOAT:
        return True
    return {source.name, target.name} == _16_BITS


def _helper(conversion: Conversion) -> tuple[str, set[str]]:
    """What to pass the value through, and the headers for that."""
    source, target = min(conversion.pairs, key=str)
    headers = {_header_for(*each) for each in conversion.pairs}
    if conversion.dependent:
        return f"xlate::converting<{conversion.dependent}>", headers
    if target.name in _FP8:
        return "xlate::for_fp8", headers
    if target.is_integer and "half_casts.h" in headers:
        return f"xlate::converting<{target.name}>", headers
    if target.is_integer:
        is_narrow = source.name == "float" and target.name.endswith(("char", "short"))
        if is_narrow and conversion.is_plain:
            return "unsigned" if target.is_unsigned else "int", set()
        return "xlate::saturating", headers
    if not conversion.is_plain:
        name = "__half" if target.name in _HALF else "__hip_bfloat16"
        return f"xlate::converting<{name}>", headers
    if source.is_integer:
        return f"xlate::{_TO_BFLOAT[source.name]}", {"half_conversions.h"}
    return "float", set()


def _header_for(source: Type, target: Type) -> str:
    if target.name in _FP8:
        return "narrow_conversions.h"
    return "saturating.h" if is_real_made_integer(source, target) else "half_casts.h"
