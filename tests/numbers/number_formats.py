"""CUDA's number types as bits and as Python values, with exact rounding and their edge values."""

import math
import struct
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

NAN, INF = math.nan, math.inf


def to_whole(value, mode):
    """`mode` is CUDA's suffix: rn, rz, ru or rd."""
    return {"rn": round, "rz": math.trunc, "ru": math.ceil, "rd": math.floor}[mode](value)


def is_negative(value):
    return math.copysign(1, value) < 0


@dataclass(frozen=True)
class Integer:
    spelling: str
    bits: int
    is_signed: bool

    @property
    def lowest(self):
        return -(1 << self.bits - 1) if self.is_signed else 0

    @property
    def highest(self):
        return (1 << self.bits - self.is_signed) - 1

    def encode(self, value):
        return int(value) % (1 << self.bits)

    def decode(self, pattern):
        return (pattern - self.lowest) % (1 << self.bits) + self.lowest

    def clamp(self, value):
        return min(max(value, self.lowest), self.highest)

    @cached_property
    def edges(self):
        """The most telling come first."""
        top = 1 << self.bits - 1
        patterns = [0, -1, top, top - 1, 1, 0x7F80FF01, 33, -2, top + 1, 32, 3, 0x00FF8000, -7]
        # Ties of each real type, and numbers that two roundings in a row get wrong.
        patterns += [257, 2049, 2051, 65519, 65520, 2**24 + 1, -(2**24) - 3, 2**24 + 2**16 + 1]
        patterns += [2**53 + 1, 2**60 + 2**36 + 1, 2**60 + 2**52 + 1]
        return list(dict.fromkeys(map(self.decode, patterns)))


@dataclass(frozen=True)
class Real:
    spelling: str
    exponent_bits: int
    fraction_bits: int

    @property
    def bits(self):
        return 1 + self.exponent_bits + self.fraction_bits

    @property
    def bias(self):
        return (1 << self.exponent_bits - 1) - 1

    @property
    def tiniest(self):
        return 2.0 ** (1 - self.bias - self.fraction_bits)

    @cached_property
    def highest(self):
        return math.ldexp(2 - 2.0**-self.fraction_bits, self.bias)

    def step_at(self, size):
        exponent = size.numerator.bit_length() - size.denominator.bit_length()
        exponent -= Fraction(2) ** exponent > size
        return Fraction(2) ** (max(exponent, 1 - self.bias) - self.fraction_bits)

    def round(self, exact, mode="rn"):
        if isinstance(exact, float) and (not math.isfinite(exact) or exact == 0):
            return exact
        if exact == 0:
            return 0.0
        exact, sign = Fraction(exact), -1.0 if exact < 0 else 1.0
        step = self.step_at(abs(exact))
        size = abs(to_whole(exact / step, mode) * step)
        if size <= self.highest:
            return sign * float(size)
        return sign * (INF if mode in ("rn", "ru" if sign > 0 else "rd") else self.highest)

    def encode(self, value):
        if self.spelling == "__nv_bfloat16":
            return FLOAT.encode(value) >> 16
        return int.from_bytes(struct.pack(self._code, value), "little")

    def decode(self, pattern):
        if self.spelling == "__nv_bfloat16":
            return FLOAT.decode(pattern << 16)
        return struct.unpack(self._code, pattern.to_bytes(self.bits // 8, "little"))[0]

    @property
    def _code(self):
        return {16: "<e", 32: "<f", 64: "<d"}[self.bits]

    @cached_property
    def edges(self):
        """The most telling come first."""
        step, least = 2.0**-self.fraction_bits, 2.0 ** (1 - self.bias)
        values = [NAN, INF, -0.0, 0.0, 1 + step, -self.highest, self.tiniest, -1.0, -INF, step / 2]
        values += [self.highest, 3.0, -2.5, 1.0, -self.tiniest, least, 0.5, 2.0, -0.5, 1.5, 2.5]
        values += [0.5 - step / 4, 1 - step / 2, -3.0, 0.3, 100.0, -100.0, 127.5, -128.5, 255.5]
        values += [300.0, 32767.5, -32768.5, 65519.0, 65520.0, 2.0**31, -(2.0**31) - 300, 3e9, 5e9]
        values += [2.0**63, -1e19, 2e19, 2.0**-25, 1.5 * 2.0**-24, 2.0**-134, 2.0**-150]
        # Just above a tie of half, of bfloat16 and of float.
        values += [1 + 2.0**-tie + more for tie in (11, 8, 24) for more in (0, 2.0**-40)]
        return list({self.encode(each): each for each in map(self.round, values)}.values())


@dataclass(frozen=True)
class Pair:
    spelling: str
    element: Real

    @property
    def bits(self):
        return 2 * self.element.bits

    def encode(self, value):
        return self.element.encode(value[0]) | self.element.encode(value[1]) << self.element.bits

    def decode(self, pattern):
        return tuple(map(self.element.decode, reversed(divmod(pattern, 1 << self.element.bits))))

    @cached_property
    def edges(self):
        edges = self.element.edges
        return [(each, edges[(index * 5 + 3) % len(edges)]) for index, each in enumerate(edges)]


BOOL = Integer("bool", 8, False)
CHAR, UCHAR = Integer("signed char", 8, True), Integer("unsigned char", 8, False)
SHORT, USHORT = Integer("short", 16, True), Integer("unsigned short", 16, False)
INT, UINT = Integer("int", 32, True), Integer("unsigned", 32, False)
LONG = Integer("long", 64, True)
LL, ULL = Integer("long long", 64, True), Integer("unsigned long long", 64, False)
HALF, BFLOAT = Real("__half", 5, 10), Real("__nv_bfloat16", 8, 7)
FLOAT, DOUBLE = Real("float", 8, 23), Real("double", 11, 52)
PAIRS = {
    HALF: Pair("__half2", HALF),
    BFLOAT: Pair("__nv_bfloat162", BFLOAT),
    FLOAT: Pair("float2", FLOAT),
    DOUBLE: Pair("double2", DOUBLE),
}
# As the names of CUDA's conversions spell them.
BY_STEM = {
    **{"char": CHAR, "uchar": UCHAR, "short": SHORT, "ushort": USHORT, "int": INT, "uint": UINT},
    **{"ll": LL, "ull": ULL, "longlong": LL},
    **{"half": HALF, "bfloat16": BFLOAT, "float": FLOAT, "double": DOUBLE},
}
