// Rounding to the 16-bit floating-point formats.
#pragma once

#include "runtime.h"

#include <fenv.h>
#include <math.h>
#include <type_traits>

namespace xlate_executor {

struct HalfFormat {
  static float widen(uint16_t bits) { return bitCast<_Float16>(bits); }
  static uint16_t nearest(float value) {
    return value != value ? 0x7fff : bitCast<uint16_t>(_Float16(value));
  }
};

struct BrainFormat {
  static float widen(uint16_t bits) { return bitCast<float>(uint32_t(bits) << 16); }
  static uint16_t nearest(float value) {
    const uint32_t bits = bitCast<uint32_t>(value);
    return value != value ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  }
};

// Truncates, and sets the last bit if anything was lost, so that rounding the result to a much
// shorter format is the same as rounding once.
template <class Number> float roundedToOdd(Number value) {
  if constexpr (std::is_same<Number, float>::value) {
    return value;
  } else {
    const long double exact = value;
    const float nearest = exact;
    if (nearest == exact || exact != exact)
      return nearest;
    return bitCast<float>((bitCast<uint32_t>(nearest) - (fabsl(nearest) > fabsl(exact))) | 1);
  }
}

template <class Format, int Mode = FE_TONEAREST, class Number> uint16_t narrow(Number number) {
  const float value = roundedToOdd(number);
  const uint16_t nearest = Format::nearest(value);
  if (Mode == FE_TONEAREST)
    return nearest;
  // The encodings of one sign count up with the magnitude.
  const bool away = Mode == (value < 0 ? FE_DOWNWARD : FE_UPWARD);
  const float magnitude = fabsf(Format::widen(nearest));
  return away ? nearest + (magnitude < fabsf(value)) : nearest - (magnitude > fabsf(value));
}

// NaN loses, and +0 is above -0.
inline float greaterOf(float a, float b) {
  return a != a || a < b || (a == b && signbit(a)) ? b : a;
}
inline float lesserOf(float a, float b) { return -greaterOf(-a, -b); }
inline float withinUnit(float value) { return value >= 1 ? 1 : value > 0 ? value : 0; }

} // namespace xlate_executor

#define XLATE_JOINED(a, b, c) a##b##c
#define XLATE_JOIN(a, b, c) XLATE_JOINED(a, b, c)
