// Math functions that nvcc declares for the host too, and HIP for the device alone.
// They are templates so that a C library which has one of them wins, without a clash.
#ifndef XLATE_HOST_MATH_H
#define XLATE_HOST_MATH_H

#include "platform.h"

#if defined(XLATE_AMD) && !defined(XLATE_RTC)
#include "host_functions.h"

extern "C++" {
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

// HIP has these for doubles alone, on the device too.
template <class = void> XLATE_HOST_DEVICE void sincos(float value, float *sine, float *cosine) {
  sincosf(value, sine, cosine);
}
template <class = void> XLATE_HOST_DEVICE void sincospi(float value, float *sine, float *cosine) {
  sincospif(value, sine, cosine);
}
}
#endif

#endif // XLATE_HOST_MATH_H
