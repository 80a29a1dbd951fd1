"""Integer and SIMD intrinsics, as CUDA's Math API describes them."""

import operator
from functools import reduce

from number_cases import Case, call, documents
from number_formats import INT, LL, LONG, UINT, ULL, USHORT, Integer


@documents(r"__(popc|clz|ffs|brev)(ll)?")
def _bits(name, stem, is_wide):
    kind = ULL if is_wide else UINT
    function = {
        "popc": int.bit_count,
        "clz": lambda a: kind.bits - a.bit_length(),
        "ffs": lambda a: (a & -a).bit_length(),
        "brev": lambda a: int(f"{a:0{kind.bits}b}"[::-1], 2),
    }[stem]
    yield call(name, [kind], kind if stem == "brev" else LL, function)


@documents(r"__nv_bswap(\d+)")
def _byte_swap(name, bits):
    kind, size = {"16": USHORT, "32": UINT, "64": ULL}[bits], int(bits) // 8
    yield call(name, [kind], kind, lambda a: int.from_bytes(a.to_bytes(size, "big"), "little"))


@documents("__byte_perm")
def _permutation(name):
    def picked(a, b, selector):
        both = (b << 32 | a).to_bytes(8, "little")
        return sum(both[selector >> 4 * at & 7] << 8 * at for at in range(4))

    yield call(name, [UINT] * 3, UINT, picked, more=((0x03020100, 0x07060504, 0x1654),))


@documents(r"__funnelshift_([lr])(c?)")
def _funnel(name, direction, clamps):
    def shifted(low, high, count):
        count = min(count, 32) if clamps else count % 32
        return (high << 32 | low) >> (32 - count if direction == "l" else count)

    yield call(name, [UINT] * 3, UINT, shifted, more=((0x12345678, 0x9ABCDEF0, 32),))


@documents("__fns")
def _nth_set_bit(name):
    def position(mask, base, offset):
        places = range(base, 32) if offset > 0 else range(base, -1, -1) if offset else [base]
        found = [each for each in places if mask >> each & 1][max(abs(offset) - 1, 0) :]
        return found[0] if found else -1

    masks, offsets = UINT.edges[:7], (0, 1, -1, 3, -3, 32)
    rows = tuple((m, base, offset) for m in masks for base in (0, 8, 31) for offset in offsets)
    yield call(name, [UINT, UINT, INT], UINT, position, only=rows)


@documents(r"(?:__)?(u?)mul(24|hi|64hi)")
def _products(name, is_unsigned, form):
    kind = [[INT, UINT], [LL, ULL]][form == "64hi"][bool(is_unsigned)]
    narrow = Integer("", 24, not is_unsigned).decode
    if form == "24":
        yield call(name, [kind] * 2, LL, lambda a, b: kind.decode(narrow(a) * narrow(b)))
    else:
        yield call(name, [kind] * 2, kind, lambda a, b: a * b >> kind.bits)


@documents(r"__(u?)(r?)hadd")
def _means(name, is_unsigned, rounds_up):
    kind = UINT if is_unsigned else INT
    yield call(name, [kind] * 2, LL, lambda a, b: a + b + bool(rounds_up) >> 1)


@documents(r"__(u?)sad")
def _distance(name, is_unsigned):
    kind = UINT if is_unsigned else INT
    yield call(name, [kind, kind, UINT], LL, lambda a, b, c: UINT.decode(abs(a - b) + c))


@documents(r"(u|ll|ull)?(min|max)")
def _extremes(name, prefix, stem):
    choose = {"min": min, "max": max}[stem]
    for kind in {"u": [UINT], "ll": [LL], "ull": [ULL]}.get(prefix, [INT, UINT, LL, ULL]):
        yield call(name, [kind] * 2, kind, choose)
    if not prefix:
        yield call(name, [INT, UINT], LL, lambda a, b: choose(UINT.decode(a), b))


@documents(r"(l*)abs")
def _size(name, prefix):
    kind = {"": INT, "l": LONG, "ll": LL}[prefix]
    yield call(name, [kind], kind, lambda a: None if a == kind.lowest else abs(a))


def _parts(word, kind):
    return [kind.decode(word >> at) for at in range(0, 32, kind.bits)]


def _by_part(function, kind):
    def result(*words):
        parts = map(function, *(_parts(word, kind) for word in words))
        return sum(kind.encode(each) << at * kind.bits for at, each in enumerate(parts))

    return result


@documents(r"__dp(4a|2a_lo|2a_hi)")
def _dot_products(name, form):
    for kind in (INT, UINT):

        def dot(a, b, c, kind=kind):
            left = _parts(a, Integer("", 8 if form == "4a" else 16, kind.is_signed))
            right = _parts(b, Integer("", 8, kind.is_signed))[2 * (form == "2a_hi") :]
            return c + sum(map(operator.mul, left, right))

        yield call(name, [kind] * 3, kind, dot)


@documents(r"__v(abs|neg|add|sub)(ss|us)?([24])")
def _packed_arithmetic(name, stem, saturation, count):
    kind = Integer("", 32 // int(count), saturation != "us")
    operation, limit = getattr(operator, stem), kind.clamp if saturation else int
    function = _by_part(lambda *parts: limit(operation(*parts)), kind)
    yield call(name, [UINT] * (1 if stem in ("abs", "neg") else 2), UINT, function)


@documents(r"__v(cmp|set)(eq|ne|[gl][et])([su]?)([24])")
def _packed_comparisons(name, form, stem, sign, count):
    kind, holds = Integer("", 32 // int(count), sign == "s"), getattr(operator, stem)
    truth = -1 if form == "cmp" else 1
    yield call(name, [UINT] * 2, UINT, _by_part(lambda a, b: truth * holds(a, b), kind))


@documents(r"__v(absdiff|sad|avg|hadd|max|min)([su])([24])")
def _packed_others(name, stem, sign, count):
    kind = Integer("", 32 // int(count), sign == "s")
    if stem == "sad":

        def function(a, b):
            return sum(map(abs, map(operator.sub, _parts(a, kind), _parts(b, kind))))

    else:
        parts = {
            "absdiff": lambda a, b: abs(a - b),
            "avg": lambda a, b: a + b + (a + b >= 0) >> 1,  # away from zero
            "hadd": lambda a, b: a + b >> 1,
        }
        function = _by_part((parts | {"max": max, "min": min})[stem], kind)
    yield call(name, [UINT] * 2, UINT, function)


@documents(r"__vi(add|b)?(max|min)(3?)_([su])(32|16x2)(_relu)?")
def _dynamic_programming(name, form, stem, of_three, sign, width, is_relu):
    kind, choose = Integer("", int(width[:2]), sign == "s"), {"max": max, "min": min}[stem]
    word = INT if (sign, width) == ("s", "32") else UINT

    def part(*values):
        values = (kind.decode(values[0] + values[1]), values[2]) if form == "add" else values
        return reduce(max, [0] * bool(is_relu), choose(values))

    if form == "b":
        flags = "&p" if width == "32" else "&p, &q"
        expression = f"[&] {{ bool p, q; (void)q; return {name}(a, b, {flags}); }}()"
        yield Case(expression, (word, word), word, _by_part(part, kind))
    else:
        yield call(name, [word] * (3 if form or of_three else 2), word, _by_part(part, kind))
