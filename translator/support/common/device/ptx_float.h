// PTX's floating-point instructions and conversions. As in PTX, an f16 or bf16 value is held as
// the bits of an unsigned short, and a pair of them as an unsigned.
#ifndef XLATE_PTX_FLOAT_H
#define XLATE_PTX_FLOAT_H

#include "conversions.h"
#include "platform.h"
#include "ptx_integer.h"
#include "ptx_registers.h"
#include "traits.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

// .ftz: a subnormal number becomes a zero of the same sign.
XLATE_DEVICE float ftz(float operand) {
  const unsigned bits = ptx::as<unsigned>(operand);
  return ptx::as<float>(bits & 0x7f800000 ? bits : bits & 0x80000000);
}

// .sat: NaN becomes zero.
XLATE_DEVICE float sat(float operand) {
  return operand > 0 ? (operand < 1 ? operand : 1.0f) : 0.0f;
}

// The .approx.ftz forms are single instructions on AMD's GPUs too, and flush in the same way.
#ifdef __AMDGCN__
#define XLATE_APPROXIMATION(name, instruction, function)                                           \
  XLATE_DEVICE float name(float operand) { return __builtin_amdgcn_##instruction(operand); }
#else
#define XLATE_APPROXIMATION(name, instruction, function)                                           \
  XLATE_DEVICE float name(float operand) { return ftz(function(ftz(operand))); }
#endif
XLATE_APPROXIMATION(ex2_ftz, exp2f, exp2f)
XLATE_APPROXIMATION(lg2_ftz, logf, log2f)
XLATE_APPROXIMATION(rcp_ftz, rcpf, 1.0f /)
XLATE_APPROXIMATION(rsqrt_ftz, rsqf, rsqrtf)
XLATE_APPROXIMATION(sqrt_ftz, sqrtf, sqrtf)
#undef XLATE_APPROXIMATION

// ---- Conversions ----

using detail::to_integer, detail::to_real, detail::toward;

XLATE_DEVICE float from_f16(unsigned short bits) {
#ifdef XLATE_NVIDIA
  float converted;
  asm("cvt.f32.f16 %0, %1;" : "=f"(converted) : "h"(bits));
  return converted;
#else
  return ptx::as<_Float16>(bits);
#endif
}

XLATE_DEVICE unsigned short to_f16(float operand) {
#ifdef XLATE_NVIDIA
  unsigned short bits;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(operand));
  return bits;
#else
  return ptx::as<unsigned short>(static_cast<_Float16>(operand));
#endif
}

XLATE_DEVICE float from_bf16(unsigned short bits) { return ptx::as<float>(unsigned(bits) << 16); }

XLATE_DEVICE unsigned short to_bf16(float operand) {
  const unsigned bits = ptx::as<unsigned>(operand);
  return operand != operand ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

// Rounds to ten bits of fraction, with ties away from zero.
XLATE_DEVICE unsigned to_tf32(float operand) {
  return (operand != operand ? 0x7fffffff : ptx::as<unsigned>(operand) + 0x1000) & ~0x1fffu;
}

// ---- Half-precision arithmetic ----

// A float has enough bits that rounding its sum or product again gives the right f16.
#define XLATE_HALF_BINARY(name, outcome)                                                           \
  XLATE_DEVICE unsigned short name##_f16(unsigned short left_bits, unsigned short right_bits) {    \
    const float left = from_f16(left_bits), right = from_f16(right_bits);                          \
    return to_f16(outcome);                                                                        \
  }                                                                                                \
  XLATE_DEVICE unsigned name##_f16x2(unsigned left, unsigned right) {                              \
    return ptx::pack<unsigned>(name##_f16(left, right), name##_f16(left >> 16, right >> 16));      \
  }
XLATE_HALF_BINARY(add, left + right)
XLATE_HALF_BINARY(sub, left - right)
XLATE_HALF_BINARY(mul, (left * right))
XLATE_HALF_BINARY(min, fminf(left, right))
XLATE_HALF_BINARY(max, fmaxf(left, right))
#undef XLATE_HALF_BINARY

#define XLATE_HALF_UNARY(name, function)                                                           \
  XLATE_DEVICE unsigned short name##_f16(unsigned short bits) {                                    \
    return to_f16(function(from_f16(bits)));                                                       \
  }                                                                                                \
  XLATE_DEVICE unsigned name##_f16x2(unsigned bits) {                                              \
    return ptx::pack<unsigned>(name##_f16(bits), name##_f16(bits >> 16));                          \
  }
XLATE_HALF_UNARY(ex2, exp2f)
XLATE_HALF_UNARY(tanh, tanhf)
XLATE_HALF_UNARY(abs, fabsf)
XLATE_HALF_UNARY(neg, -)
#undef XLATE_HALF_UNARY

XLATE_DEVICE unsigned short fma_f16(unsigned short left, unsigned short right,
                                    unsigned short addend) {
#if defined(XLATE_NVIDIA)
  asm("fma.rn.f16 %0, %1, %2, %0;" : "+h"(addend) : "h"(left), "h"(right));
  return addend;
#elif defined(__AMDGCN__)
  return ptx::as<unsigned short, _Float16>(__builtin_fmaf16(
      ptx::as<_Float16>(left), ptx::as<_Float16>(right), ptx::as<_Float16>(addend)));
#elif defined(XLATE_SYCL)
  using sycl::half;
  return ptx::as<unsigned short>(
      sycl::fma(ptx::as<half>(left), ptx::as<half>(right), ptx::as<half>(addend)));
#else
  const double wide = double(from_f16(left)) * from_f16(right) + from_f16(addend);
  return ptx::as<unsigned short>(static_cast<_Float16>(wide));
#endif
}
XLATE_DEVICE unsigned fma_f16x2(unsigned left, unsigned right, unsigned addend) {
  return ptx::pack<unsigned>(fma_f16(left, right, addend),
                             fma_f16(left >> 16, right >> 16, addend >> 16));
}

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_FLOAT_H
