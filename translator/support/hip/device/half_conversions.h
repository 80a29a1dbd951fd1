// CUDA's conversions from and to half and bfloat16, in each rounding mode.
//
// ROCm 6.4 has none between bfloat16 and the integers. Those for half exist, but ignore the mode in
// their names: __half2int_rn truncates.
#ifndef XLATE_HALF_CONVERSIONS_H
#define XLATE_HALF_CONVERSIONS_H

#include "conversions.h"
#include "half_types.h"
#include "platform.h"
#include "rounding.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {

#ifdef XLATE_AMD
namespace detail {

template <class Half, rounding Mode, class Number> XLATE_HOST_DEVICE Half to_half(Number operand) {
  const float sticky = detail::with_sticky_bit(operand);
  const Half nearest = nearest_half<Half>(sticky);
  const float widened = widen(nearest);
  return detail::redirect<Mode>(nearest, (sticky > widened) - (sticky < widened));
}

template <rounding Mode> XLATE_HOST_DEVICE float to_whole(float operand) {
  return Mode == rounding::rn   ? __builtin_rintf(operand)
         : Mode == rounding::ru ? __builtin_ceilf(operand)
         : Mode == rounding::rd ? __builtin_floorf(operand)
                                : __builtin_truncf(operand);
}

} // namespace detail

#define XLATE_TO_HALF(name, Half, Number, mode)                                                    \
  XLATE_HOST_DEVICE Half name(Number operand) {                                                    \
    return detail::to_half<Half, detail::rounding::mode>(operand);                                 \
  }
#define XLATE_FROM_HALF(name, Half, Integer, mode)                                                 \
  XLATE_HOST_DEVICE Integer name(Half operand) {                                                   \
    return detail::to_integer<Integer>(                                                            \
        detail::to_whole<detail::rounding::mode>(detail::widen(operand)));                         \
  }

#ifdef XLATE_HAS_BFLOAT16
XLATE_HOST_DEVICE __hip_bfloat162 floats2bfloat162_rn(float low, float high) {
  return __hip_bfloat162(__float2bfloat16(low), __float2bfloat16(high));
}
XLATE_HOST_DEVICE __hip_bfloat162 float2bfloat162_rn(float operand) {
  return floats2bfloat162_rn(operand, operand);
}
#endif

#else

#define XLATE_TO_HALF(name, Half, Number, mode) XLATE_FORWARD_CONVERSION(name)
#define XLATE_FROM_HALF(name, Half, Integer, mode) XLATE_FORWARD_CONVERSION(name)
// CUDA lets the host call only some of these; nvcc checks that where they are used.
#define XLATE_FORWARD_CONVERSION(name)                                                             \
  _Pragma("nv_exec_check_disable") XLATE_FORWARD_ANYWHERE(name, __##name)

XLATE_FORWARD_CONVERSION(floats2bfloat162_rn)
XLATE_FORWARD_CONVERSION(float2bfloat162_rn)

#endif

// In place of an internal function of CUDA's, which programs call all the same.
XLATE_HOST_DEVICE float bfloat16_bits_to_float(unsigned short pattern) {
  return detail::bit_cast<float>(static_cast<unsigned>(pattern) << 16);
}

#define XLATE_IN_MODE(mode, spelling, Integer)                                                     \
  XLATE_TO_HALF(spelling##2half_##mode, __half, Integer, mode)                                     \
  XLATE_WITH_BFLOAT16(XLATE_TO_HALF(spelling##2bfloat16_##mode, __hip_bfloat16, Integer, mode))    \
  XLATE_FROM_HALF(half2##spelling##_##mode, __half, Integer, mode)                                 \
  XLATE_WITH_BFLOAT16(XLATE_FROM_HALF(bfloat162##spelling##_##mode, __hip_bfloat16, Integer, mode))
#define XLATE_INTEGER_CONVERSIONS(mode)                                                            \
  XLATE_IN_MODE(mode, short, short)                                                                \
  XLATE_IN_MODE(mode, ushort, unsigned short)                                                      \
  XLATE_IN_MODE(mode, int, int)                                                                    \
  XLATE_IN_MODE(mode, uint, unsigned)                                                              \
  XLATE_IN_MODE(mode, ll, long long)                                                               \
  XLATE_IN_MODE(mode, ull, unsigned long long)

XLATE_INTEGER_CONVERSIONS(rn)
XLATE_INTEGER_CONVERSIONS(rz)
XLATE_INTEGER_CONVERSIONS(ru)
XLATE_INTEGER_CONVERSIONS(rd)

XLATE_FROM_HALF(half2char_rz, __half, signed char, rz)
XLATE_FROM_HALF(half2uchar_rz, __half, unsigned char, rz)
XLATE_WITH_BFLOAT16(XLATE_FROM_HALF(bfloat162char_rz, __hip_bfloat16, signed char, rz))
XLATE_WITH_BFLOAT16(XLATE_FROM_HALF(bfloat162uchar_rz, __hip_bfloat16, unsigned char, rz))

XLATE_TO_HALF(double2half, __half, double, rn)
XLATE_WITH_BFLOAT16(XLATE_TO_HALF(double2bfloat16, __hip_bfloat16, double, rn))
XLATE_TO_HALF(float2half_rz, __half, float, rz)
XLATE_TO_HALF(float2half_ru, __half, float, ru)
XLATE_TO_HALF(float2half_rd, __half, float, rd)
XLATE_WITH_BFLOAT16(XLATE_TO_HALF(float2bfloat16_rz, __hip_bfloat16, float, rz))
XLATE_WITH_BFLOAT16(XLATE_TO_HALF(float2bfloat16_ru, __hip_bfloat16, float, ru))
XLATE_WITH_BFLOAT16(XLATE_TO_HALF(float2bfloat16_rd, __hip_bfloat16, float, rd))

#undef XLATE_INTEGER_CONVERSIONS
#undef XLATE_IN_MODE
#undef XLATE_FORWARD_CONVERSION
#undef XLATE_FROM_HALF
#undef XLATE_TO_HALF

} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_HALF_CONVERSIONS_H
