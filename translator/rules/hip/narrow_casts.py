"""nvcc converts a real to 32 bits, and keeps the low ones for a `char` or a `short`.

The flag that makes clang's casts saturate would stop at the narrow type's own limit.
"""

from translator.model.functions import Space
from translator.rules.common.real_conversions import reals_made_integers
from translator.rules.rule import rule
from translator.rules.unit import Unit

_NARROW_WORDS = ("char", "short", "ushort", "int8_t", "uint8_t", "int16_t", "uint16_t")
_SIGNS = (
    *_NARROW_WORDS,
    *(f"{u}{t}{n}" for u in ("", "u") for t in ("char", "short") for n in "1234"),
)


@rule(words=["__device__", "__global__", *_NARROW_WORDS])
def convert_through_32_bits(unit: Unit) -> None:
    model = unit.model
    # Few files have these types in their kernels, and the search is not cheap.
    users = model.functions_using(model.file.leading_to(_SIGNS))
    if not any(model.space_of(each) != Space.HOST for each in users):
        return
    for span, targets in reals_made_integers(unit).items():
        signs = {each.is_unsigned for each in targets}
        if len(signs) == 1 and all(each.name.endswith(("char", "short")) for each in targets):
            unit.wrap(span, "unsigned(" if signs.pop() else "int(", ")")
