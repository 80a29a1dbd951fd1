// The narrow number formats of matrix and conversion instructions.
#pragma once

#include "intrinsic.h"

namespace xlate_executor {

struct Bfloat {
  uint16_t bits;

  Bfloat() = default;
  explicit Bfloat(float value) {
    const auto wide = bitCast<uint32_t>(value);
    bits = value != value ? wide >> 16 | 0x40 : (wide + 0x7fff + (wide >> 16 & 1)) >> 16;
  }
  operator float() const { return bitCast<float>(uint32_t(bits) << 16); }
};

// A float of which the instruction reads ten bits of the fraction.
struct Xfloat {
  uint32_t bits;
  operator float() const { return bitCast<float>(bits & ~0x1fffu); }
};

// gfx94x has no infinity and no negative zero, and one more in the bias. Later GPUs follow the OCP.
template <int FractionBits> struct Float8 {
  uint8_t bits;

  static bool isFnuz() { return xlate_isa >> 4 == 0x94; }
  static int bias() { return (1 << (6 - FractionBits)) - !isFnuz(); }
  static int largest() { return isFnuz() ? 0x7f : FractionBits == 3 ? 0x7e : 0x7b; }

  operator float() const {
    const int magnitude = bits & 0x7f, exponent = magnitude >> FractionBits;
    const int fraction = magnitude % (1 << FractionBits);
    float value = exponent ? __builtin_ldexpf(fraction + (1 << FractionBits),
                                              exponent - bias() - FractionBits)
                           : __builtin_ldexpf(fraction, 1 - bias() - FractionBits);
    if (magnitude > largest() || (isFnuz() && bits == 0x80))
      value = magnitude == 0x7c ? __builtin_inff() : __builtin_nanf("");
    return bits & 0x80 ? -value : value;
  }

  // `round` makes a whole number of the value, in units of its last place.
  template <class Round> static uint8_t encode(float value, Round round) {
    const int sign = __builtin_signbit(value) ? 0x80 : 0;
    const int overflow = isFnuz() ? 0x80 : sign | (largest() + 1);
    if (!__builtin_isfinite(value))
      return value != value && !isFnuz() ? sign | 0x7f : overflow;
    const int own = int(bitCast<uint32_t>(value) >> 23 & 0xff) - 127 + bias();
    const int exponent = own < 1 ? 1 : own;
    const double units = __builtin_ldexp(__builtin_fabs(value), FractionBits + bias() - exponent);
    const int magnitude = ((exponent - 1) << FractionBits) + int(round(units));
    return magnitude > largest() ? overflow : magnitude || !isFnuz() ? sign | magnitude : 0;
  }
};

using Fp8 = Float8<3>;
using Bf8 = Float8<2>;

} // namespace xlate_executor
