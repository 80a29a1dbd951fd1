// Conversions between numbers in a rounding mode. Those to integers saturate, where a cast would be
// undefined. None needs doubles unless one of the two types is double.
#pragma once

#include "conversions.h"
#include "half_scalars.h"

extern "C++" {
namespace xlate {

namespace detail {
template <sycl::rounding_mode Mode, class Real> Real whole_number(Real operand) {
  using enum sycl::rounding_mode;
  return Mode == rte   ? sycl::rint(operand)
         : Mode == rtp ? sycl::ceil(operand)
         : Mode == rtn ? sycl::floor(operand)
                       : sycl::trunc(operand);
}
} // namespace detail

template <class Target, sycl::rounding_mode Mode = sycl::rounding_mode::rte, class Source>
Target convert(Source operand) {
  using enum sycl::rounding_mode;
  using detail::toward;
  constexpr toward direction = Mode == rtp   ? toward::positive
                               : Mode == rtn ? toward::negative
                                             : toward::zero;
  if constexpr (std::is_class_v<Source>) // half or bfloat16
    return xlate::convert<Target, Mode>(static_cast<float>(operand));
  else if constexpr (std::is_integral_v<Target>)
    return detail::to_integer<Target>(detail::whole_number<Mode>(operand));
  else if constexpr (std::is_class_v<Target> && !std::is_same_v<Source, float>)
    return xlate::convert<Target, Mode>(detail::with_sticky_bit(operand));
  else if constexpr (Mode == rte)
    return static_cast<Target>(operand);
  else
    return detail::to_real<Target>(operand, direction);
}

// Towards zero, positive infinity and negative infinity. A second template argument would not do,
// since its comma would split the argument of a macro.
template <class Target, class Source> Target convert_rtz(Source operand) {
  return xlate::convert<Target, sycl::rounding_mode::rtz>(operand);
}
template <class Target, class Source> Target convert_rtp(Source operand) {
  return xlate::convert<Target, sycl::rounding_mode::rtp>(operand);
}
template <class Target, class Source> Target convert_rtn(Source operand) {
  return xlate::convert<Target, sycl::rounding_mode::rtn>(operand);
}

} // namespace xlate
}
