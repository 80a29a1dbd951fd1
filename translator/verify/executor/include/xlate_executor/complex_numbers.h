// Stands for cuComplex.h and hip/hip_complex.h.
#pragma once

#include "runtime.h"

#include <math.h>

#define XLATE_COMPLEX_NAME(name) XLATE_PICK(cu##name, hip##name)
#define XLATE_MAKER(name) XLATE_PICK(make_cu##name, make_hip##name)

#define XLATE_COMPLEX(name, Real, Pair, suffix)                                                    \
  using XLATE_COMPLEX_NAME(name) = Pair;                                                           \
  inline Pair XLATE_MAKER(name)(Real real, Real imaginary) { return {real, imaginary}; }           \
  inline Real XLATE_COMPLEX_NAME(Creal##suffix)(Pair a) { return a.x; }                            \
  inline Real XLATE_COMPLEX_NAME(Cimag##suffix)(Pair a) { return a.y; }                            \
  inline Real XLATE_COMPLEX_NAME(Cabs##suffix)(Pair a) { return hypot(a.x, a.y); }                 \
  inline Pair XLATE_COMPLEX_NAME(Conj##suffix)(Pair a) { return {a.x, -a.y}; }                     \
  inline Pair XLATE_COMPLEX_NAME(Cadd##suffix)(Pair a, Pair b) { return {a.x + b.x, a.y + b.y}; }  \
  inline Pair XLATE_COMPLEX_NAME(Csub##suffix)(Pair a, Pair b) { return {a.x - b.x, a.y - b.y}; }  \
  inline Pair XLATE_COMPLEX_NAME(Cfma##suffix)(Pair a, Pair b, Pair c) {                           \
    return {a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x};                             \
  }                                                                                                \
  inline Pair XLATE_COMPLEX_NAME(Cmul##suffix)(Pair a, Pair b) {                                   \
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};                                         \
  }                                                                                                \
  inline Pair XLATE_COMPLEX_NAME(Cdiv##suffix)(Pair a, Pair b) {                                   \
    const long double x = b.x, y = b.y, square = x * x + y * y;                                    \
    return {Real((a.x * x + a.y * y) / square), Real((a.y * x - a.x * y) / square)};               \
  }
XLATE_COMPLEX(FloatComplex, float, float2, f)
XLATE_COMPLEX(DoubleComplex, double, double2, )

using XLATE_COMPLEX_NAME(Complex) = float2;
inline float2 XLATE_MAKER(Complex)(float real, float imaginary) { return {real, imaginary}; }
inline double2 XLATE_COMPLEX_NAME(ComplexFloatToDouble)(float2 a) { return {a.x, a.y}; }
inline float2 XLATE_COMPLEX_NAME(ComplexDoubleToFloat)(double2 a) {
  return {float(a.x), float(a.y)};
}
