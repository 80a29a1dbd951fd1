// Arithmetic on a float2 or a double2 as a complex number, with the real part in x.
#pragma once

#include "vectors.hpp"

extern "C++" {
#include <math.h>

namespace xlate::complex {

#define XLATE_COMPLEX(Complex, Real)                                                               \
  inline Real real(Complex number) { return number.x; }                                            \
  inline Real imag(Complex number) { return number.y; }                                            \
  inline Real abs(Complex number) { return ::hypot(number.x, number.y); }                          \
  inline Complex conj(Complex number) { return {number.x, -number.y}; }                            \
  inline Complex add(Complex left, Complex right) { return {left.x + right.x, left.y + right.y}; } \
  inline Complex subtract(Complex left, Complex right) {                                           \
    return {left.x - right.x, left.y - right.y};                                                   \
  }                                                                                                \
  inline Complex multiply(Complex left, Complex right) {                                           \
    return {left.x * right.x - left.y * right.y, left.x * right.y + left.y * right.x};             \
  }                                                                                                \
  inline Complex fma(Complex left, Complex right, Complex addend) {                                \
    return complex::add(complex::multiply(left, right), addend);                                   \
  }                                                                                                \
  /* Both are scaled first, so that the divisor's square cannot overflow. */                       \
  inline Complex divide(Complex left, Complex right) {                                             \
    const Real scale = ::fabs(right.x) + ::fabs(right.y);                                          \
    const Complex divisor = {right.x / scale, right.y / scale};                                    \
    const Complex product =                                                                        \
        complex::multiply(Complex{left.x / scale, left.y / scale}, complex::conj(divisor));        \
    const Real square = divisor.x * divisor.x + divisor.y * divisor.y;                             \
    return {product.x / square, product.y / square};                                               \
  }
XLATE_COMPLEX(float2, float)
XLATE_COMPLEX(double2, double)
#undef XLATE_COMPLEX

inline float2 narrow(double2 number) { return make_float2(number.x, number.y); }
inline double2 widen(float2 number) { return make_double2(number.x, number.y); }

} // namespace xlate::complex
}
