// nvcc converts a real to 32 bits, and keeps the low ones for a `char` or a `short`.
// `T(xlate::through_32_bits(x))` does so for those types, and is `T(x)` for any other.
#ifndef XLATE_NARROW_CASTS_H
#define XLATE_NARROW_CASTS_H

#include "platform.h"

extern "C++" {
namespace xlate {
namespace detail {

template <class Number> struct Widened {
  using type = Number;
};
#define XLATE_WIDENED(Narrow, Wide)                                                                \
  template <> struct Widened<Narrow> {                                                             \
    using type = Wide;                                                                             \
  };
XLATE_WIDENED(char, int)
XLATE_WIDENED(signed char, int)
XLATE_WIDENED(short, int)
XLATE_WIDENED(unsigned char, unsigned)
XLATE_WIDENED(unsigned short, unsigned)
#undef XLATE_WIDENED

template <class Real> struct Through32Bits {
  Real real;
  template <class Number> XLATE_HOST_DEVICE constexpr operator Number() const {
    return static_cast<Number>(static_cast<typename Widened<Number>::type>(real));
  }
};

} // namespace detail

template <class Real>
XLATE_HOST_DEVICE constexpr detail::Through32Bits<Real> through_32_bits(Real real) {
  return {real};
}

} // namespace xlate
}

#endif // XLATE_NARROW_CASTS_H
