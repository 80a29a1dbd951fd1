"""nvcc converts a real to 32 bits, and keeps the low ones for a `char` or a `short`.

The flag that makes clang's casts saturate would stop at the narrow type's own limit.
"""

from translator.model.types import Type
from translator.rules.common.real_conversions import reals_made_integers
from translator.rules.rule import rule
from translator.rules.unit import Unit

_NARROW_WORDS = ("char", "short", "ushort", "int8_t", "uint8_t", "int16_t", "uint16_t")
_SIGNS = (
    *_NARROW_WORDS,
    *(f"{u}{t}{n}" for u in ("", "u") for t in ("char", "short") for n in "1234"),
)


@rule(words=["__device__", "__global__"])
def convert_through_32_bits(unit: Unit) -> None:
    for span, targets in reals_made_integers(unit, _SIGNS).items():
        types = (each for target in targets for each in unit.model.possible_types(target))
        if not any(each.name.endswith(("char", "short")) for each in types):
            continue
        target, *others = targets
        if isinstance(target, Type) and not others:
            unit.wrap(span, "unsigned(" if target.is_unsigned else "int(", ")")
        else:
            unit.wrap(span, "xlate::through_32_bits(", ")")
            unit.include("xlate/narrow_casts.h", for_offset=span.start)
