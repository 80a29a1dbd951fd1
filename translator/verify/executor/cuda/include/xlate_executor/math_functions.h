// The math functions that GPUs have beyond the C library's. Fast intrinsics are computed in full.
#pragma once

#include "basics.h"

#include <math.h>
#include <type_traits>

#define XLATE_MIN_AND_MAX(Result, Left, Right)                                                     \
  template <int = 0> constexpr Result min(Left a, Right b) {                                       \
    return (Result)b < (Result)a || a != a ? b : a;                                                \
  }                                                                                                \
  template <int = 0> constexpr Result max(Left a, Right b) {                                       \
    return (Result)b > (Result)a || a != a ? b : a;                                                \
  }
// The second type wins when they are mixed.
#define XLATE_MIXED_MIN_AND_MAX(Weak, Strong)                                                      \
  XLATE_MIN_AND_MAX(Weak, Weak, Weak)                                                              \
  XLATE_MIN_AND_MAX(Strong, Strong, Strong)                                                        \
  XLATE_MIN_AND_MAX(Strong, Weak, Strong)                                                          \
  XLATE_MIN_AND_MAX(Strong, Strong, Weak)
XLATE_MIXED_MIN_AND_MAX(int, unsigned)
XLATE_MIXED_MIN_AND_MAX(long, unsigned long)
XLATE_MIXED_MIN_AND_MAX(long long, unsigned long long)
XLATE_MIXED_MIN_AND_MAX(float, double)

#define XLATE_TYPED_MIN_AND_MAX(prefix, Integer)                                                   \
  XLATE_BUILTIN Integer prefix##min(Integer a, Integer b) { return min(a, b); }                    \
  XLATE_BUILTIN Integer prefix##max(Integer a, Integer b) { return max(a, b); }
XLATE_TYPED_MIN_AND_MAX(u, unsigned)
XLATE_TYPED_MIN_AND_MAX(ll, long long)
XLATE_TYPED_MIN_AND_MAX(ull, unsigned long long)

namespace xlate_executor {

inline double sinPi(double x) {
  const double turn = remainder(x, 2); // exact, so whole numbers give exactly 0
  return sin(M_PI * (turn > 0.5 ? 1 - turn : turn < -0.5 ? -1 - turn : turn));
}

// Newton's method on log(erfc), which is concave, so that it converges from any start.
inline double inverseErfc(double y) {
  if (!(y > 0 && y < 2))
    return y == 0 ? INFINITY : y == 2 ? -INFINITY : NAN;
  if (y > 1)
    return -inverseErfc(2 - y);
  double x = sqrt(-log(y));
  for (int step = 0; step < 8; ++step)
    x += log(erfc(x) / y) * erfc(x) * exp(x * x) / M_2_SQRTPI;
  return x;
}

inline double inverseErf(double y) {
  double x = inverseErfc(1 - y);
  if (fabs(y) < 0.5) // 1 - y lost the low digits of a small y
    x -= (erf(x) - y) * exp(x * x) / M_2_SQRTPI;
  return x;
}

inline double scaledErfc(long double x) {
  return x < 100 ? expl(x * x) * erfcl(x)
                 : (1 - (0.5 - (0.75 - 1.875 / (x * x)) / (x * x)) / (x * x)) / x * M_2_SQRTPI / 2;
}

} // namespace xlate_executor

// Defines name and namef, and name's overload for floats.
#define XLATE_MATH(name, result)                                                                   \
  XLATE_BUILTIN double name(double x) { return result; }                                           \
  XLATE_BUILTIN float name##f(float x) { return name(double(x)); }                                 \
  template <class Real, class = std::enable_if_t<std::is_same<Real, float>::value>>                \
  float name(Real x) {                                                                             \
    return name##f(x);                                                                             \
  }
XLATE_MATH(rsqrt, 1 / sqrt(x))
XLATE_MATH(rcbrt, 1 / cbrt(x))
XLATE_MATH(sinpi, xlate_executor::sinPi(x))
XLATE_MATH(cospi, xlate_executor::sinPi(0.5 - fabs(remainder(x, 2))))
XLATE_MATH(erfinv, xlate_executor::inverseErf(x))
XLATE_MATH(erfcinv, xlate_executor::inverseErfc(x))
XLATE_MATH(erfcx, xlate_executor::scaledErfc(x))
XLATE_MATH(normcdf, erfc(-x / M_SQRT2) / 2)
XLATE_MATH(normcdfinv, -xlate_executor::inverseErfc(2 * x) * M_SQRT2)

#define XLATE_NORMS(Real, suffix)                                                                  \
  XLATE_BUILTIN void sincospi##suffix(Real x, Real *sine, Real *cosine) {                          \
    *sine = sinpi(x), *cosine = cospi(x);                                                          \
  }                                                                                                \
  XLATE_BUILTIN Real norm##suffix(int count, const Real *coordinates) {                            \
    double length = 0;                                                                             \
    for (int index = 0; index < count; ++index)                                                    \
      length = hypot(length, coordinates[index]);                                                  \
    return length;                                                                                 \
  }                                                                                                \
  XLATE_BUILTIN Real rnorm##suffix(int count, const Real *coordinates) {                           \
    return 1 / norm##suffix(count, coordinates);                                                   \
  }                                                                                                \
  XLATE_BUILTIN Real rhypot##suffix(Real x, Real y) { return 1 / hypot(x, y); }                    \
  XLATE_BUILTIN Real norm3d##suffix(Real x, Real y, Real z) { return hypot(hypot(x, y), z); }      \
  XLATE_BUILTIN Real rnorm3d##suffix(Real x, Real y, Real z) { return rhypot(hypot(x, y), z); }    \
  XLATE_BUILTIN Real norm4d##suffix(Real x, Real y, Real z, Real w) {                              \
    return hypot(hypot(x, y), hypot(z, w));                                                        \
  }                                                                                                \
  XLATE_BUILTIN Real rnorm4d##suffix(Real x, Real y, Real z, Real w) {                             \
    return rhypot(hypot(x, y), hypot(z, w));                                                       \
  }
XLATE_NORMS(double, )
XLATE_NORMS(float, f)

XLATE_BUILTIN void sincos(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }
XLATE_BUILTIN float fdividef(float x, float y) { return x / y; }
XLATE_BUILTIN float __fdividef(float x, float y) { return x / y; }
XLATE_BUILTIN float __frsqrt_rn(float x) { return rsqrtf(x); }
XLATE_BUILTIN float __saturatef(float x) { return x >= 1 ? 1 : x > 0 ? x : 0; }

// glibc declares these names for itself, and exports none of them.
#define __sinf sinf
#define __cosf cosf
#define __tanf tanf
#define __sincosf sincosf
#define __expf expf
#define __exp10f exp10f
#define __logf logf
#define __log2f log2f
#define __log10f log10f
#define __powf powf
#define __tanhf tanhf
