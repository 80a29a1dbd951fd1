// In a kernel, `int whole = saturating(real)` gives the nearest limit for a real that is out of
// range, as NVIDIA's GPUs do. C++ leaves the result open.
#pragma once

#include <type_traits>

#include "conversions.h"

extern "C++" {
namespace xlate {

namespace detail {
// nvcc converts to 32 bits, and keeps the low ones for a narrower type.
template <class Integer>
using at_least_32_bits =
    std::conditional_t<sizeof(Integer) >= 4, Integer,
                       std::conditional_t<std::is_signed_v<Integer>, int, unsigned>>;

template <class Real> struct saturating_real {
  Real real;

  template <class Number>
    requires std::is_arithmetic_v<Number>
  constexpr operator Number() const {
#ifdef __SYCL_DEVICE_ONLY__
    if constexpr (std::is_integral_v<Number> && !std::is_same_v<Number, bool>)
      if (!std::is_constant_evaluated())
        return static_cast<Number>(to_integer<at_least_32_bits<Number>>(real));
#endif
    return static_cast<Number>(real);
  }
};
} // namespace detail

template <class Value> constexpr auto saturating(Value value) {
  if constexpr (std::is_floating_point_v<Value>)
    return detail::saturating_real<Value>{value};
  else
    return value;
}

} // namespace xlate
}
