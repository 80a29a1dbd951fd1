// Stands for cuComplex.h.
#pragma once

#include "runtime.h"

#include <math.h>

#define XLATE_COMPLEX(name, Real, Pair, suffix)                                                    \
  using cu##name = Pair;                                                                           \
  inline Pair make_cu##name(Real real, Real imaginary) { return {real, imaginary}; }               \
  inline Real cuCreal##suffix(Pair a) { return a.x; }                                              \
  inline Real cuCimag##suffix(Pair a) { return a.y; }                                              \
  inline Real cuCabs##suffix(Pair a) { return hypot(a.x, a.y); }                                   \
  inline Pair cuConj##suffix(Pair a) { return {a.x, -a.y}; }                                       \
  inline Pair cuCadd##suffix(Pair a, Pair b) { return {a.x + b.x, a.y + b.y}; }                    \
  inline Pair cuCsub##suffix(Pair a, Pair b) { return {a.x - b.x, a.y - b.y}; }                    \
  inline Pair cuCfma##suffix(Pair a, Pair b, Pair c) {                                             \
    return {a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x};                             \
  }                                                                                                \
  inline Pair cuCmul##suffix(Pair a, Pair b) {                                                     \
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};                                         \
  }                                                                                                \
  inline Pair cuCdiv##suffix(Pair a, Pair b) {                                                     \
    const long double x = b.x, y = b.y, square = x * x + y * y;                                    \
    return {Real((a.x * x + a.y * y) / square), Real((a.y * x - a.x * y) / square)};               \
  }
XLATE_COMPLEX(FloatComplex, float, float2, f)
XLATE_COMPLEX(DoubleComplex, double, double2, )

using cuComplex = float2;
inline float2 make_cuComplex(float real, float imaginary) { return {real, imaginary}; }
inline double2 cuComplexFloatToDouble(float2 a) { return {a.x, a.y}; }
inline float2 cuComplexDoubleToFloat(double2 a) { return {float(a.x), float(a.y)}; }
