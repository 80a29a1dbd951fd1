// Pairs of half and of bfloat16, with members x and y, and the bits of each.
#pragma once

#include "half_scalars.h"
#include "platform.h"
#include "traits.h"

#define XLATE_WITH_BFLOAT16(...) __VA_ARGS__

extern "C++" {

// Global for the same reason as the types of vectors.hpp.
template <class Half> struct alignas(4) xlate_half_pair {
  Half x, y;

  xlate_half_pair() = default;
  constexpr xlate_half_pair(const Half &low, const Half &high) : x(low), y(high) {}
};

#define XLATE_PAIR_ARITHMETIC(sign)                                                                \
  template <class Half>                                                                            \
  xlate_half_pair<Half> operator sign(xlate_half_pair<Half> left, xlate_half_pair<Half> right) {   \
    return {left.x sign right.x, left.y sign right.y};                                             \
  }                                                                                                \
  template <class Half>                                                                            \
  xlate_half_pair<Half> &operator sign## =                                                         \
      (xlate_half_pair<Half> & left, xlate_half_pair<Half> right) {                                \
    return left = left sign right;                                                                 \
  }
// A comparison holds if it does for both elements.
#define XLATE_PAIR_RELATION(sign)                                                                  \
  template <class Half>                                                                            \
  bool operator sign(xlate_half_pair<Half> left, xlate_half_pair<Half> right) {                    \
    return left.x sign right.x && left.y sign right.y;                                             \
  }
XLATE_PAIR_ARITHMETIC(+)
XLATE_PAIR_ARITHMETIC(-)
XLATE_PAIR_ARITHMETIC(*)
XLATE_PAIR_ARITHMETIC(/)
XLATE_PAIR_RELATION(==)
XLATE_PAIR_RELATION(!=)
XLATE_PAIR_RELATION(<)
XLATE_PAIR_RELATION(<=)
XLATE_PAIR_RELATION(>)
XLATE_PAIR_RELATION(>=)
#undef XLATE_PAIR_RELATION
#undef XLATE_PAIR_ARITHMETIC

template <class Half> xlate_half_pair<Half> operator+(xlate_half_pair<Half> pair) { return pair; }
template <class Half> xlate_half_pair<Half> operator-(xlate_half_pair<Half> pair) {
  return {-pair.x, -pair.y};
}

#define XLATE_PAIR_STEP(sign)                                                                      \
  template <class Half> xlate_half_pair<Half> &operator sign(xlate_half_pair<Half> &pair) {        \
    return pair = {sign pair.x, sign pair.y};                                                      \
  }                                                                                                \
  template <class Half> xlate_half_pair<Half> operator sign(xlate_half_pair<Half> &pair, int) {    \
    return {pair.x sign, pair.y sign};                                                             \
  }
XLATE_PAIR_STEP(++)
XLATE_PAIR_STEP(--)
#undef XLATE_PAIR_STEP

namespace xlate {

using half2 = xlate_half_pair<half>;
using bfloat16x2 = xlate_half_pair<bfloat16>;

template <class Half> struct half_bits {
  unsigned short x;

  half_bits() = default;
  constexpr half_bits(unsigned short bits) : x(bits) {}
  half_bits(Half real) : x(sycl::bit_cast<unsigned short>(real)) {}
  operator Half() const { return sycl::bit_cast<Half>(x); }
};

template <class Half> struct alignas(4) pair_bits {
  unsigned short x, y;

  pair_bits() = default;
  constexpr pair_bits(unsigned short low, unsigned short high) : x(low), y(high) {}
  pair_bits(xlate_half_pair<Half> pair) : pair_bits(sycl::bit_cast<pair_bits>(pair)) {}
  operator xlate_half_pair<Half>() const { return sycl::bit_cast<xlate_half_pair<Half>>(*this); }
};

namespace detail {

using half_type = half;
using half_pair = half2;
using bfloat_type = bfloat16;
using bfloat_pair = bfloat16x2;

template <class Half> float widen(Half operand) { return operand; }
template <class Half> Half nearest_half(float operand) { return operand; }

template <class Half> Half fused_half(Half left, Half right, Half addend) {
#ifdef __SYCL_DEVICE_ONLY__
  if constexpr (std::is_same_v<Half, half>)
    return sycl::fma(sycl::half(left), sycl::half(right), sycl::half(addend));
#endif
  return fused_with_sticky_bit(left, right, addend);
}

} // namespace detail
} // namespace xlate
}
