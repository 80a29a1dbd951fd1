// Random numbers inside kernels, by oneMKL. The distributions are cuRAND's, but the numbers are
// not: every kind of state holds oneMKL's Philox engine.
#pragma once

#define XLATE_MKL_RNG_DEVICE 1 // for code that asks whether this header is included

#include "mkl_rng.hpp"

#include "mkl_hide_macros.hpp"
#include <oneapi/mkl/rng/device.hpp>
#include "mkl_restore_macros.hpp"

namespace xlate::rng {

namespace detail {
namespace on_device = oneapi::mkl::rng::device;
}

struct state {
  detail::on_device::philox4x32x10<1> engine;
};
// Types of their own, since programs overload on them.
struct philox_state : state {};
struct mrg_state : state {};

inline void skip(unsigned long long count, state *own) {
  detail::on_device::skip_ahead(own->engine, count);
}
// Sequences are 2^66 numbers apart.
inline void skip_sequences(unsigned long long count, state *own) {
  detail::on_device::skip_ahead(own->engine, {0, count << 2, count >> 62});
}
inline void seed(unsigned long long key, unsigned long long sequence, unsigned long long offset,
                 state *own) {
  own->engine = detail::on_device::philox4x32x10<1>(key, {offset, sequence << 2, sequence >> 62});
}

namespace detail {
auto draw(auto distribution, state *own) { return on_device::generate(distribution, own->engine); }
} // namespace detail

inline unsigned bits(state *own) {
  return detail::draw(detail::on_device::bits<std::uint32_t>(), own);
}
inline unsigned poisson(state *own, double mean) {
  return detail::draw(detail::on_device::poisson<std::uint32_t>(mean), own);
}

// Above 0 and up to 1, where oneMKL's own is from 0 and below 1.
template <class Real> Real uniform(state *own) {
  if constexpr (sizeof(Real) == sizeof(float)) {
    return bits(own) * 0x1p-32f + 0x1p-33f;
  } else {
    const std::uint64_t high = bits(own);
    return ((high << 21 ^ bits(own)) + 1) * 0x1p-53;
  }
}
// Box and Muller's method, over `uniform` so that the logarithm is finite.
template <class Real> Real normal(state *own) {
  const Real radius = sycl::sqrt(-2 * sycl::log(uniform<Real>(own)));
  return radius * sycl::cospi(2 * uniform<Real>(own));
}
template <class Real> Real lognormal(state *own, Real mean, Real deviation) {
  return sycl::exp(mean + deviation * normal<Real>(own));
}

namespace detail {
template <class Vector> Vector each_part(auto next) {
  if constexpr (requires { &Vector::w; })
    return {next(), next(), next(), next()};
  else
    return {next(), next()};
}
} // namespace detail

inline uint4 bits4(state *own) {
  return detail::each_part<uint4>([=] { return bits(own); });
}
inline uint4 poisson4(state *own, double mean) {
  return detail::each_part<uint4>([=] { return poisson(own, mean); });
}
template <class Vector> Vector uniforms(state *own) {
  return detail::each_part<Vector>([=] { return uniform<decltype(Vector::x)>(own); });
}
template <class Vector> Vector normals(state *own) {
  return detail::each_part<Vector>([=] { return normal<decltype(Vector::x)>(own); });
}
template <class Vector>
Vector lognormals(state *own, decltype(Vector::x) mean, decltype(Vector::x) deviation) {
  return detail::each_part<Vector>([=] { return lognormal(own, mean, deviation); });
}

} // namespace xlate::rng
