// PTX's conversions to and from fp8, those with .rz, .relu and .satfinite, and bf16 arithmetic.
// They work on bits, so fp8 has NVIDIA's encodings on every GPU.
#ifndef XLATE_PTX_NARROW_H
#define XLATE_PTX_NARROW_H

#include "platform.h"
#include "ptx_float.h"
#include "ptx_integer.h"
#include "ptx_registers.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

// A floating-point format narrower than float. Without an infinity, only all ones is a NaN.
template <int ExponentBits, int FractionBits, bool HasInfinity = true> struct narrow_real {
  static constexpr int bit_count = 1 + ExponentBits + FractionBits;
  static constexpr int bias = (1 << (ExponentBits - 1)) - 1, dropped = 23 - FractionBits;
  static constexpr unsigned not_a_number = (1u << (bit_count - 1)) - 1;
  static constexpr unsigned largest = not_a_number - (HasInfinity ? 1u << FractionBits : 1);

  template <bool Truncates, bool Saturates, bool Rectifies>
  static XLATE_DEVICE unsigned encode(float operand) {
    const unsigned bits = ptx::as<unsigned>(operand), magnitude = bits & 0x7fffffff;
    if (magnitude > 0x7f800000)
      return not_a_number;
    if (Rectifies && bits != magnitude)
      return 0;
    const int stored = magnitude >> 23, exponent = (stored ? stored : 1) - 127 + bias;
    const unsigned significand = (magnitude & 0x7fffff) | (stored ? 0x800000 : 0);
    const int shift = exponent > 0 ? dropped : ptx::minimum(dropped + 1 - exponent, 25);
    const unsigned nudge = Truncates ? 0 : (1u << (shift - 1)) - 1 + (significand >> shift & 1);
    const unsigned rounded =
        ((significand + nudge) >> shift) + (exponent > 0 ? (exponent - 1) << FractionBits : 0);
    const bool stays_finite = Saturates || (Truncates && stored != 255);
    return ptx::minimum(rounded, largest + !stays_finite) | bits >> 31 << (bit_count - 1);
  }
};
using narrow_f16 = narrow_real<5, 10>;
using narrow_bf16 = narrow_real<8, 7>;
using narrow_tf32 = narrow_real<8, 10>;
using narrow_e4m3 = narrow_real<4, 3, false>;
using narrow_e5m2 = narrow_real<5, 2>;

template <class Format, bool Truncates, bool Saturates, bool Rectifies>
XLATE_DEVICE unsigned narrow(float operand) {
  return Format::template encode<Truncates, Saturates, Rectifies>(operand);
}

// As in PTX, the first operand goes to the upper half.
template <class Format, bool Truncates, bool Saturates, bool Rectifies>
XLATE_DEVICE unsigned narrow(float upper, float lower) {
  return ptx::narrow<Format, Truncates, Saturates, Rectifies>(upper) << Format::bit_count |
         ptx::narrow<Format, Truncates, Saturates, Rectifies>(lower);
}

XLATE_DEVICE float from_e5m2(unsigned char bits) { return from_f16(bits << 8); }

// In an f16's place, the exponent is 8 too small. That holds for subnormal numbers too.
XLATE_DEVICE float from_e4m3(unsigned char bits) {
  const unsigned magnitude = bits & 0x7f;
  return from_f16(magnitude == 0x7f ? 0x7fff : (bits & 0x80) << 8 | magnitude << 7) * 256;
}

// cvt.pack.sat: two clamped integers below what is kept of a third.
template <int Bits, bool IsSigned>
XLATE_DEVICE unsigned pack_saturated(int upper, int lower, unsigned long long rest = 0) {
  constexpr int mask = (1 << Bits) - 1, highest = mask >> IsSigned, lowest = highest - mask;
  const unsigned high = ptx::maximum(lowest, ptx::minimum(highest, upper)) & mask;
  const unsigned low = ptx::maximum(lowest, ptx::minimum(highest, lower)) & mask;
  return rest << 2 * Bits | high << Bits | low;
}

// ---- bf16 arithmetic ----

// The product is exact as a float. The sum keeps a trace of what it drops in its last bit, so that
// rounding it again gives the same as rounding once.
XLATE_DEVICE unsigned short fma_bf16(unsigned short left, unsigned short right,
                                     unsigned short addend) {
  XLATE_EXACT_ARITHMETIC
  const float product = from_bf16(left) * from_bf16(right), extra = from_bf16(addend);
  const float total = product + extra;
  const float lost =
      fabsf(product) < fabsf(extra) ? product - (total - extra) : extra - (total - product);
  const unsigned bits = ptx::as<unsigned>(total);
  if (lost == 0 || (bits & 0x7f800000) == 0x7f800000)
    return to_bf16(fmaf(from_bf16(left), from_bf16(right), extra));
  return to_bf16(ptx::as<float>((bits - ((lost < 0) != (total < 0))) | 1));
}
XLATE_DEVICE unsigned fma_bf16x2(unsigned left, unsigned right, unsigned addend) {
  return ptx::pack<unsigned>(fma_bf16(left, right, addend),
                             fma_bf16(left >> 16, right >> 16, addend >> 16));
}

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_NARROW_H
