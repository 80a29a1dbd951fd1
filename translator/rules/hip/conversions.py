"""Conversions that HIP's constructors make otherwise than CUDA's: to bfloat16, and to fp8."""

from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.common.conversions import conversions_in, span_of_converted
from translator.rules.rule import rule
from translator.rules.unit import Unit

_FP8 = [f"__nv_fp8{count}_{form}" for count in ("", "x2", "x4") for form in ("e4m3", "e5m2")]
_TARGETS = ("__nv_bfloat16", "nv_bfloat16", *_FP8)
_DEVICE_WORDS = ("__device__", "__global__")
# HIP's go through a float, and have no overload for 64 bits.
_TO_BFLOAT = {
    "int": "int2bfloat16_rn",
    "unsigned int": "uint2bfloat16_rn",
    "long": "ll2bfloat16_rn",
    "long long": "ll2bfloat16_rn",
    "unsigned long": "ull2bfloat16_rn",
    "unsigned long long": "ull2bfloat16_rn",
}
_EXACT_AS_FLOAT = 1 << 24


@rule(words=[*_DEVICE_WORDS, *_TARGETS])
def convert_as_cuda_does(unit: Unit) -> None:
    if not unit.model.file.has_in_sight(*_TARGETS):
        return
    model = unit.model
    functions = {*model.declared_with(_DEVICE_WORDS), *model.functions_using(_TARGETS)}
    helpers = {
        span: helper
        for function in functions
        for value, target in conversions_in(model, function.body)
        if isinstance(target, Type) and (helper := _helper(unit, value, target.name))
        if (span := span_of_converted(model, value))
    }
    for span, (name, header) in sorted(helpers.items()):
        unit.wrap(span, f"xlate::{name}(", ")")
        unit.include(header, for_offset=span.start)


def _helper(unit: Unit, value: Node, target: str) -> tuple[str, str] | None:
    """The function to pass the value through, and its header."""
    if target not in _TARGETS:
        return None
    source = unit.model.type_of(value)
    if target in _FP8:
        is_safe = isinstance(source, Type) and (source.is_integer or source.name in _FP8)
        is_safe = is_safe or value.kind == "number_literal"
        return None if is_safe else ("for_fp8", "xlate/narrow_conversions.h")
    name = _TO_BFLOAT.get(source.name) if isinstance(source, Type) else None
    constant = unit.model.constant_of(value)
    is_exact = isinstance(constant, int) and abs(constant) <= _EXACT_AS_FLOAT
    if not name or (is_exact and "ll" not in name):
        return None
    return name, "xlate/half_conversions.h"
