"""nvcc converts a real to 32 bits, and keeps the low ones for a `char` or a `short`.

The flag that makes clang's casts saturate would stop at the narrow type's own limit.
"""

from translator.model.declarations import Entity
from translator.model.questions import words_of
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
    model = unit.model
    # Few files have these types in their kernels, and the search is not cheap.
    users = model.declared_with(["__device__", "__global__"])
    signs = model.file.leading_to(_SIGNS) if users else set()
    if all(each.kind is not Entity.FUNCTION or signs.isdisjoint(words_of(each)) for each in users):
        return
    for span, targets in reals_made_integers(unit, _SIGNS).items():
        are_unsigned = {each.is_unsigned for each in targets}
        if len(are_unsigned) == 1 and all(
            each.name.endswith(("char", "short")) for each in targets
        ):
            unit.wrap(span, "unsigned(" if are_unsigned.pop() else "int(", ")")
