"""Conversions to the types of 8, 6 and 4 bits, each followed by the exact one back to half."""

import math
from fractions import Fraction

from number_cases import Case, documents
from number_formats import BFLOAT, DOUBLE, FLOAT, HALF, INF, NAN, PAIRS, Real

# The format, its largest number, and what a larger one becomes unless it saturates.
_FORMATS = {
    "8": {"E4M3": (Real("", 4, 3), 448, NAN), "E5M2": (Real("", 5, 2), 57344, INF)},
    "6": {"E2M3": (Real("", 2, 3), 7.5, None), "E3M2": (Real("", 3, 2), 28, None)},
    "4": {"E2M1": (Real("", 2, 1), 6, None)},
}
_SOURCES = {"float": FLOAT, "double": DOUBLE, "halfraw": HALF, "bfloat16raw": BFLOAT}


def _narrowed(value, kind, highest, beyond, *, saturates):
    if math.isnan(value):
        return highest if beyond is None else NAN
    size = abs(value)
    if 0 < size < 2 * highest:
        step = kind.step_at(Fraction(size))
        size = float(round(Fraction(size) / step) * step)
    return math.copysign(size if size <= highest else highest if saturates else beyond, value)


@documents(r"__nv_cvt_(float|double|halfraw|bfloat16raw)(2?)_to_fp([864])(?:x2)?")
def _there_and_back(name, source, is_pair, bits):
    source = _SOURCES[source]
    for encoding, (kind, highest, beyond) in _FORMATS[bits].items():
        near = (highest, highest * 1.03, highest * 1.2, kind.tiniest / 2, kind.tiniest * 1.5)
        near += (1 + 2.0 ** -(kind.fraction_bits + 1) + source.step_at(Fraction(1)),)
        values = [*source.edges[:16], *(source.round(each) for each in near)]
        for limit in ("SATFINITE", "NOSAT") if bits == "8" else ("SATFINITE",):
            how = (
                f"__NV_{limit}, __NV_{encoding}"
                if bits == "8"
                else f"__NV_{encoding}, cudaRoundNearest"
            )

            def narrowed(a, facts=(kind, highest, beyond), limit=limit):
                return _narrowed(a, *facts, saturates=limit == "SATFINITE")

            back = f"__nv_cvt_fp{bits}{'x2' * bool(is_pair)}_to_halfraw{is_pair}"
            expression = f"__half{is_pair}({back}({name}(a, {how}), __NV_{encoding}))"
            if is_pair:
                rows = tuple((each,) for each in zip(values, reversed(values), strict=True))
                yield Case(
                    expression,
                    (PAIRS[source],),
                    PAIRS[HALF],
                    lambda a, f=narrowed: tuple(map(f, a)),
                    only=rows,
                )
            else:
                yield Case(expression, (source,), HALF, narrowed, only=tuple(zip(values)))


@documents(r"__nv_fp([864])_(e\dm\d)")
def _constructors(name, bits, encoding):
    """They saturate."""
    facts = _FORMATS[bits][encoding.upper()]
    for source in (FLOAT, DOUBLE, HALF):
        declared = f"[&] {{ {name} narrow(a); return float(narrow); }}()"
        yield Case(declared, (source,), FLOAT, lambda a: _narrowed(a, *facts, saturates=True))
        yield Case(
            f"float({name}(a))", (source,), FLOAT, lambda a: _narrowed(a, *facts, saturates=True)
        )
