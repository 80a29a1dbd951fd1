// Complex numbers with Thrust's alignment and mixed arithmetic. DPC++ runs the standard library's
// functions in kernels.
#pragma once

#include "functional.hpp"

#include <complex>
#include <type_traits>

namespace xlate::dpl {

template <class Real> struct alignas(2 * sizeof(Real)) complex : std::complex<Real> {
  using std::complex<Real>::complex;
  constexpr complex() = default;
  template <class Other>
  constexpr complex(const std::complex<Other> &z) : std::complex<Real>(z.real(), z.imag()) {}
};

template <class Value>
concept real_number = std::is_arithmetic_v<Value>;

#define XLATE_MIXED(name, operation)                                                               \
  template <class A, class B> constexpr auto name(const complex<A> &a, const complex<B> &b) {      \
    using Real = std::common_type_t<A, B>;                                                         \
    return complex<Real>(operation(std::complex<Real>(a), std::complex<Real>(b)));                 \
  }                                                                                                \
  template <class A, real_number B> constexpr auto name(const complex<A> &a, const B &b) {         \
    using Real = std::common_type_t<A, B>;                                                         \
    return complex<Real>(operation(std::complex<Real>(a), Real(b)));                               \
  }                                                                                                \
  template <real_number A, class B> constexpr auto name(const A &a, const complex<B> &b) {         \
    using Real = std::common_type_t<A, B>;                                                         \
    return complex<Real>(operation(Real(a), std::complex<Real>(b)));                               \
  }
XLATE_MIXED(operator+, std::plus<>())
XLATE_MIXED(operator-, std::minus<>())
XLATE_MIXED(operator*, std::multiplies<>())
XLATE_MIXED(operator/, std::divides<>())
XLATE_MIXED(pow, std::pow)
#undef XLATE_MIXED

#define XLATE_UNARY(name)                                                                          \
  template <class Real> constexpr complex<Real> name(const complex<Real> &z) {                     \
    return std::name(static_cast<const std::complex<Real> &>(z));                                  \
  }
XLATE_UNARY(operator+)
XLATE_UNARY(operator-)
XLATE_UNARY(conj)
XLATE_UNARY(proj)
XLATE_UNARY(exp)
XLATE_UNARY(log)
XLATE_UNARY(log10)
XLATE_UNARY(sqrt)
XLATE_UNARY(cos)
XLATE_UNARY(sin)
XLATE_UNARY(tan)
XLATE_UNARY(cosh)
XLATE_UNARY(sinh)
XLATE_UNARY(tanh)
XLATE_UNARY(acos)
XLATE_UNARY(asin)
XLATE_UNARY(atan)
XLATE_UNARY(acosh)
XLATE_UNARY(asinh)
XLATE_UNARY(atanh)
#undef XLATE_UNARY

template <class A, class B = A> auto polar(const A &radius, const B &angle = 0) {
  using Real = std::common_type_t<A, B>;
  return complex<Real>(std::polar<Real>(radius, angle));
}

using std::abs, std::arg, std::norm;

} // namespace xlate::dpl
