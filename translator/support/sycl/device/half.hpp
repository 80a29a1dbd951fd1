// Arithmetic on half and bfloat16, and on their pairs, under one set of names.
#pragma once

#include "half_math.h"
#include "half_types.h"
#include "vectors.hpp"

extern "C++" {
namespace xlate {

inline half2 make_half2(half low, half high) { return {low, high}; }
inline bfloat16x2 make_bfloat16x2(bfloat16 low, bfloat16 high) { return {low, high}; }
inline half2 to_half2(float2 reals) { return {reals.x, reals.y}; }
inline bfloat16x2 to_bfloat16x2(float2 reals) { return {reals.x, reals.y}; }
template <class Half> float2 to_float2(xlate_half_pair<Half> pair) { return {pair.x, pair.y}; }

template <class Half> Half from_bits(unsigned short bits) { return sycl::bit_cast<Half>(bits); }

namespace halves {

template <class Half> xlate_half_pair<Half> twice(Half element) { return {element, element}; }
template <class Half> Half low(xlate_half_pair<Half> pair) { return pair.x; }
template <class Half> Half high(xlate_half_pair<Half> pair) { return pair.y; }
template <class Pair> float low_as_float(Pair pair) { return pair.x; }
template <class Pair> float high_as_float(Pair pair) { return pair.y; }
template <class Pair> Pair low_twice(Pair pair) { return {pair.x, pair.x}; }
template <class Pair> Pair high_twice(Pair pair) { return {pair.y, pair.y}; }
template <class Pair> Pair swapped(Pair pair) { return {pair.y, pair.x}; }
template <class Pair> Pair lows(Pair left, Pair right) { return {left.x, right.x}; }
template <class Pair> Pair highs(Pair left, Pair right) { return {left.y, right.y}; }

// Overloads and not templates, so that one operand may be a float or a literal.
#define XLATE_UNARY_OF(Half, name, formula)                                                        \
  inline Half name(Half given) {                                                                   \
    const float operand = given;                                                                   \
    return formula;                                                                                \
  }                                                                                                \
  inline xlate_half_pair<Half> name(xlate_half_pair<Half> pair) {                                  \
    return {name(pair.x), name(pair.y)};                                                           \
  }
#define XLATE_ARITHMETIC_OF(Half, name, sign)                                                      \
  inline Half name(Half left, Half right) { return left sign right; }                              \
  inline xlate_half_pair<Half> name(xlate_half_pair<Half> left, xlate_half_pair<Half> right) {     \
    return left sign right;                                                                        \
  }
#define XLATE_RELATION_OF(Half, name, formula)                                                     \
  inline bool name(Half one, Half other) {                                                         \
    const float left = one, right = other;                                                         \
    return formula;                                                                                \
  }
#define XLATE_FUSED_OF(Half, name)                                                                 \
  inline Half name(Half left, Half right, Half addend) {                                           \
    return detail::fused_half(left, right, addend);                                                \
  }                                                                                                \
  inline xlate_half_pair<Half> name(xlate_half_pair<Half> left, xlate_half_pair<Half> right,       \
                                    xlate_half_pair<Half> addend) {                                \
    return {name(left.x, right.x, addend.x), name(left.y, right.y, addend.y)};                     \
  }
#define XLATE_BOTH(define, ...) define(half, __VA_ARGS__) define(bfloat16, __VA_ARGS__)

XLATE_BOTH(XLATE_ARITHMETIC_OF, add, +)
XLATE_BOTH(XLATE_ARITHMETIC_OF, subtract, -)
XLATE_BOTH(XLATE_ARITHMETIC_OF, multiply, *)
XLATE_BOTH(XLATE_ARITHMETIC_OF, divide, /)
XLATE_BOTH(XLATE_FUSED_OF, fma)

// CUDA has one name for the sum of halves and for the mean of integers.
inline int add(int left, int right) { return sycl::hadd(left, right); }

XLATE_BOTH(XLATE_UNARY_OF, negate, -operand)
XLATE_BOTH(XLATE_UNARY_OF, reciprocal, 1 / operand)
XLATE_BOTH(XLATE_UNARY_OF, fabs, sycl::fabs(operand))
XLATE_BOTH(XLATE_UNARY_OF, ceil, sycl::ceil(operand))
XLATE_BOTH(XLATE_UNARY_OF, floor, sycl::floor(operand))
XLATE_BOTH(XLATE_UNARY_OF, rint, sycl::rint(operand))
XLATE_BOTH(XLATE_UNARY_OF, trunc, sycl::trunc(operand))
XLATE_BOTH(XLATE_UNARY_OF, sqrt, sycl::sqrt(operand))
XLATE_BOTH(XLATE_UNARY_OF, rsqrt, sycl::rsqrt(operand))
XLATE_BOTH(XLATE_UNARY_OF, sin, sycl::sin(operand))
XLATE_BOTH(XLATE_UNARY_OF, cos, sycl::cos(operand))
XLATE_BOTH(XLATE_UNARY_OF, tanh, sycl::tanh(operand))
XLATE_BOTH(XLATE_UNARY_OF, exp, sycl::exp(operand))
XLATE_BOTH(XLATE_UNARY_OF, exp2, sycl::exp2(operand))
XLATE_BOTH(XLATE_UNARY_OF, exp10, sycl::exp10(operand))
XLATE_BOTH(XLATE_UNARY_OF, log, sycl::log(operand))
XLATE_BOTH(XLATE_UNARY_OF, log2, sycl::log2(operand))
XLATE_BOTH(XLATE_UNARY_OF, log10, sycl::log10(operand))

// With a NaN, the plain comparisons are all false, and the unordered ones true.
XLATE_BOTH(XLATE_RELATION_OF, equal, left == right)
XLATE_BOTH(XLATE_RELATION_OF, not_equal, (left < right) || (left > right))
XLATE_BOTH(XLATE_RELATION_OF, less, left < right)
XLATE_BOTH(XLATE_RELATION_OF, less_equal, left <= right)
XLATE_BOTH(XLATE_RELATION_OF, greater, left > right)
XLATE_BOTH(XLATE_RELATION_OF, greater_equal, left >= right)
XLATE_BOTH(XLATE_RELATION_OF, unordered_or_equal, !(left < right) && !(left > right))
XLATE_BOTH(XLATE_RELATION_OF, unordered_or_not_equal, left != right)
XLATE_BOTH(XLATE_RELATION_OF, unordered_or_less, !(left >= right))
XLATE_BOTH(XLATE_RELATION_OF, unordered_or_less_equal, !(left > right))
XLATE_BOTH(XLATE_RELATION_OF, unordered_or_greater, !(left <= right))
XLATE_BOTH(XLATE_RELATION_OF, unordered_or_greater_equal, !(left < right))

#undef XLATE_BOTH
#undef XLATE_FUSED_OF
#undef XLATE_RELATION_OF
#undef XLATE_ARITHMETIC_OF
#undef XLATE_UNARY_OF

} // namespace halves
} // namespace xlate
}
