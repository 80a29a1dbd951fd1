// Conversions as NVIDIA's GPUs make them, where C++ leaves the result open.
//
// `int whole = saturating(real)` gives the nearest limit for a real that is out of range, and the
// top bit for a NaN if either type has 64 bits. A narrower type takes the low bits of 32.
// `T made = converting<T>(value)` does that and whatever else the two types need, and for any other
// types is `T made = value`.
#ifndef XLATE_SATURATING_H
#define XLATE_SATURATING_H

#include "conversions.h"
#include "platform.h"
#include "traits.h"

extern "C++" {
namespace xlate {
namespace detail {

template <class Type> constexpr bool is_real = false;
template <> inline constexpr bool is_real<float> = true;
template <> inline constexpr bool is_real<double> = true;

// Other headers specialise it for the types that they bring.
template <class To, class From, class = void> struct conversion {
  template <class Value> static XLATE_HOST_DEVICE constexpr Value prepare(Value &&value) {
    return static_cast<Value &&>(value);
  }
};

#ifdef XLATE_PORTED

template <class Type> constexpr bool is_whole = __is_integral(Type) && !__is_same(Type, bool);
template <class Type> constexpr bool is_built_in = __is_integral(Type) || is_real<Type>;

template <class Whole, class Real> XLATE_HOST_DEVICE constexpr Whole whole_on_device(Real real) {
  if constexpr (sizeof(Whole) < 4 && has_sign<Whole>)
    return static_cast<Whole>(detail::to_integer<int>(real));
  else if constexpr (sizeof(Whole) < 4)
    return static_cast<Whole>(detail::to_integer<unsigned>(real));
  else if constexpr (sizeof(Whole) <= 8)
    return detail::to_integer<Whole>(real);
  else
    return static_cast<Whole>(real);
}

template <class Real> struct saturating_real {
  Real real;

  template <class Number, class = only_if<is_built_in<Number>>>
  XLATE_HOST_DEVICE constexpr operator Number() const {
#if defined(__HIP_DEVICE_COMPILE__) || defined(__SYCL_DEVICE_ONLY__)
    if constexpr (is_whole<Number>)
      return detail::whole_on_device<Number>(real);
#endif
    return static_cast<Number>(real);
  }
};

#define XLATE_ASSIGNMENT(sign)                                                                     \
  template <class Number, class Real>                                                              \
  XLATE_HOST_DEVICE constexpr Number &operator sign## =                                            \
      (Number & left, saturating_real<Real> right) {                                               \
    left = saturating_real<decltype(left sign right.real)>{left sign right.real};                  \
    return left;                                                                                   \
  }
XLATE_ASSIGNMENT(+)
XLATE_ASSIGNMENT(-)
XLATE_ASSIGNMENT(*)
XLATE_ASSIGNMENT(/)
#undef XLATE_ASSIGNMENT

template <class To, class From>
struct conversion<To, From, only_if<is_whole<To> && is_real<From>>> {
  static XLATE_HOST_DEVICE constexpr saturating_real<From> prepare(From real) { return {real}; }
};

#else
template <class Type> constexpr bool is_built_in = !__is_class(Type) && !__is_union(Type);
#endif

} // namespace detail

// A number goes by value, since a bit field has no reference.
template <class To, class From, class = detail::only_if<detail::is_built_in<From>>>
XLATE_HOST_DEVICE constexpr auto converting(From number) {
  return detail::conversion<detail::plain<To>, From>::prepare(number);
}
template <class To, class From, class = detail::only_if<!detail::is_built_in<detail::plain<From>>>>
XLATE_HOST_DEVICE constexpr decltype(auto) converting(From &&value) {
  using Conversion = detail::conversion<detail::plain<To>, detail::plain<From>>;
  return Conversion::prepare(static_cast<From &&>(value));
}

// A real becomes the integer `To`. Anything else stays the same object, so a reference can bind to
// it.
template <class To, class From> XLATE_HOST_DEVICE constexpr decltype(auto) saturated(From &&value) {
#ifdef XLATE_PORTED
  if constexpr (detail::is_whole<detail::plain<To>> && detail::is_real<detail::plain<From>>)
    return static_cast<detail::plain<To>>(xlate::converting<To>(value));
  else
#endif
    return static_cast<From &&>(value);
}

template <class Value> XLATE_HOST_DEVICE constexpr auto saturating(Value value) {
  return xlate::converting<int>(value);
}

} // namespace xlate
}

#endif // XLATE_SATURATING_H
