// Math functions that nvcc declares for the host too, and HIP for the device alone.
// They are templates so that a C library which has one of them wins, without a clash.
#ifndef XLATE_HOST_MATH_H
#define XLATE_HOST_MATH_H

#include "platform.h"

// On the CPU executor, host code can call the device's versions.
#if defined(XLATE_AMD) && !defined(XLATE_RTC) && !defined(__XLATE_EXECUTOR__)
extern "C++" {
#include <math.h>

namespace xlate {
namespace host_math {

constexpr long double root_of_pi = 1.772453850905516027298167483341145183L;
constexpr long double root_of_two = 1.414213562373095048801688724209698079L;

// Folds the angle into [-0.5, 0.5] exactly, so whole and half turns give exact results.
inline double sine_of_half_turns(long double turns) {
  turns = remainderl(turns, 2);
  if (fabsl(turns) > 0.5L)
    turns = copysignl(1, turns) - turns;
  return sinl(root_of_pi * root_of_pi * turns);
}

// exp(x * x) * erfc(x). Past 100, the factors leave the range even of long double.
inline long double scaled_erfc(long double value) {
  if (value < 100)
    return expl(value * value) * erfcl(value);
  const long double term = 0.5L / (value * value);
  return (1 - term * (1 - 3 * term * (1 - 5 * term * (1 - 7 * term)))) / (value * root_of_pi);
}

// Newton's method on log(erfc), which is concave, so it converges from the first step.
inline double inverse_erfc(long double value) {
  if (!(value > 0 && value < 2))
    return value == 0 ? INFINITY : value == 2 ? -INFINITY : NAN;
  if (value > 1)
    return -inverse_erfc(2 - value);
  long double root = sqrtl(-logl(value));
  for (int step = 0; step < 12; ++step)
    root += (logl(erfcl(root)) - logl(value)) * scaled_erfc(root) * root_of_pi / 2;
  return root;
}

// Near zero, 1 - value would lose the value's digits.
inline double inverse_erf(long double value) {
  if (!(fabsl(value) < 0.5L))
    return copysign(inverse_erfc(1 - fabsl(value)), value);
  long double root = value;
  for (int step = 0; step < 8; ++step)
    root -= (erfl(root) - value) * expl(root * root) * root_of_pi / 2;
  return root;
}

} // namespace host_math
} // namespace xlate

#define XLATE_HOST_MATH(name, result)                                                              \
  template <class = void> double name(double value) {                                              \
    using namespace xlate::host_math;                                                              \
    return result;                                                                                 \
  }                                                                                                \
  template <class = void> float name##f(float value) { return name<>(value); }

XLATE_HOST_MATH(rsqrt, 1 / sqrtl(value))
XLATE_HOST_MATH(rcbrt, 1 / cbrtl(value))
XLATE_HOST_MATH(sinpi, sine_of_half_turns(value))
XLATE_HOST_MATH(cospi, sine_of_half_turns(0.5L - fabsl(remainderl(value, 2))))
XLATE_HOST_MATH(erfcx, scaled_erfc(value))
XLATE_HOST_MATH(erfinv, inverse_erf(value))
XLATE_HOST_MATH(erfcinv, inverse_erfc(value))
XLATE_HOST_MATH(normcdf, erfcl(-value / root_of_two) / 2)
XLATE_HOST_MATH(normcdfinv, -inverse_erfc(2.0L * value) * root_of_two)
#undef XLATE_HOST_MATH

template <class = void> void sincospi(double value, double *sine, double *cosine) {
  *sine = sinpi<>(value);
  *cosine = cospi<>(value);
}

template <class = void> void sincospif(float value, float *sine, float *cosine) {
  *sine = sinpi<>(value);
  *cosine = cospi<>(value);
}
}
#endif

#endif // XLATE_HOST_MATH_H
