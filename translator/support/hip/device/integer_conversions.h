// CUDA's conversions to an integer from a double, or to 64 bits. They give the top bit for a NaN.
#ifndef XLATE_INTEGER_CONVERSIONS_H
#define XLATE_INTEGER_CONVERSIONS_H

#include "conversions.h"
#include "platform.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {

#ifdef XLATE_NVIDIA
#define XLATE_IN_MODE(name, Real, Integer, whole) XLATE_FORWARD(name, __##name)
#else
#define XLATE_IN_MODE(name, Real, Integer, whole)                                                  \
  XLATE_DEVICE Integer name(Real operand) {                                                        \
    return detail::to_integer<Integer>(__builtin_elementwise_##whole(operand));                    \
  }
#endif

#define XLATE_CONVERSION(name, Real, Integer)                                                      \
  XLATE_IN_MODE(name##_rn, Real, Integer, roundeven)                                               \
  XLATE_IN_MODE(name##_rz, Real, Integer, trunc)                                                   \
  XLATE_IN_MODE(name##_ru, Real, Integer, ceil)                                                    \
  XLATE_IN_MODE(name##_rd, Real, Integer, floor)
XLATE_CONVERSION(float2ll, float, long long)
XLATE_CONVERSION(float2ull, float, unsigned long long)
XLATE_CONVERSION(double2int, double, int)
XLATE_CONVERSION(double2uint, double, unsigned)
XLATE_CONVERSION(double2ll, double, long long)
XLATE_CONVERSION(double2ull, double, unsigned long long)
#undef XLATE_CONVERSION
#undef XLATE_IN_MODE

} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_INTEGER_CONVERSIONS_H
