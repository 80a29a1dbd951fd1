// Generators that fill arrays with random numbers, by oneMKL. The distributions are cuRAND's, but
// the numbers are not: every pseudorandom kind is oneMKL's Philox, and every quasirandom its Sobol.
#pragma once

#define XLATE_MKL_RNG 1 // for code that asks whether this header is included

#include "mkl_calls.hpp"

#include <limits>
#include <optional>

#include "mkl_hide_macros.hpp"
#include <oneapi/mkl/rng.hpp>
#include "mkl_restore_macros.hpp"

namespace xlate::rng {

// The numbers are cuRAND's, since programs print them.
enum status : int {
  success = 0,
  version_mismatch = 100,
  not_initialized,
  out_of_memory,
  wrong_kind,
  out_of_range,
  length_not_multiple,
  needs_doubles,
  launch_failure = 201,
  earlier_failure,
  initialization_failed,
  wrong_device,
  internal_error = 999
};
enum kind : int {
  any_pseudo = 100,
  xorwow,
  mrg32k3a = 121,
  mtgp32 = 141,
  mt19937,
  philox = 161,
  any_quasi = 200,
  sobol32,
  scrambled_sobol32,
  sobol64,
  scrambled_sobol64
};
enum ordering : int {
  best_order = 100,
  default_order,
  seeded_order,
  legacy_order,
  dynamic_order,
  quasi_order = 201
};

namespace detail {
namespace onemkl = oneapi::mkl::rng;
}

struct generator_state {
  bool is_quasi, fills_host;
  queue_ptr queue = nullptr;
  std::uint64_t seed = 0, offset = 0;
  std::uint32_t dimensions = 1;
  // Counted since the last change of seed or offset, so that an engine on another queue can go on.
  std::uint64_t drawn = 0;
  std::optional<detail::onemkl::philox4x32x10> engine;

  void drop_engine() {
    if (engine)
      wait_for_device(), engine.reset();
  }
};
using generator = generator_state *;

namespace detail {

inline status create(generator *created, kind wanted, bool fills_host) {
  if (wanted < any_pseudo || wanted > scrambled_sobol64)
    return wrong_kind;
  *created = new generator_state{wanted >= any_quasi, fills_host};
  return success;
}

status restart(generator state, bool is_suitable, auto change) {
  if (!state || !is_suitable)
    return state ? wrong_kind : not_initialized;
  change();
  state->drawn = 0;
  state->drop_engine();
  return success;
}

// oneMKL gives one point after another, and cuRAND one dimension after another.
template <class Value>
void draw_quasi(generator_state &state, sycl::queue &queue, auto distribution, Value *output,
                std::size_t count) {
  const std::size_t points = count / state.dimensions;
  onemkl::sobol engine(queue, state.dimensions);
  onemkl::skip_ahead(engine, (state.offset + state.drawn) * state.dimensions);
  const auto memory = mkl::allocate<Value>(count);
  std::vector<Value> by_point(count), by_dimension(count);
  onemkl::generate(distribution, engine, count, memory.get()).wait_and_throw();
  queue.copy(memory.get(), by_point.data(), count).wait_and_throw();
  for (std::size_t index = 0; index < count; ++index)
    by_dimension[index % state.dimensions * points + index / state.dimensions] = by_point[index];
  queue.copy(by_dimension.data(), output, count).wait_and_throw();
  state.drawn += points;
}

template <class Value>
void draw_pseudo(generator_state &state, sycl::queue &queue, auto distribution, Value *output,
                 std::size_t count) {
  if (!state.engine) {
    state.engine.emplace(queue, state.seed);
    onemkl::skip_ahead(*state.engine, state.offset + state.drawn);
  }
  const auto staged = state.fills_host ? mkl::allocate<Value>(count) : nullptr;
  onemkl::generate(distribution, *state.engine, count, staged ? staged.get() : output);
  if (staged)
    queue.copy(staged.get(), output, count).wait_and_throw();
  state.drawn += count;
}

// `make` gives the distribution, whose constructor may throw.
status generate(generator state, auto *output, std::size_t count, auto make) {
  if (!state || count % state->dimensions)
    return state ? length_not_multiple : not_initialized;
  return mkl::attempt<status>({out_of_range, out_of_memory, wrong_device, launch_failure}, [&] {
    if (count && state->is_quasi)
      draw_quasi(*state, queue_of(state->queue), make(), output, count);
    else if (count)
      draw_pseudo(*state, queue_of(state->queue), make(), output, count);
  });
}

} // namespace detail

inline status create(generator *created, kind wanted) {
  return detail::create(created, wanted, false);
}
inline status create_for_host(generator *created, kind wanted) {
  return detail::create(created, wanted, true);
}
inline status destroy(generator state) {
  if (state && !xlate::detail::exiting)
    state->drop_engine(), delete state;
  return state ? success : not_initialized;
}

inline status set_seed(generator state, unsigned long long seed) {
  return detail::restart(state, state && !state->is_quasi, [&] { state->seed = seed; });
}
inline status set_offset(generator state, unsigned long long offset) {
  return detail::restart(state, true, [&] { state->offset = offset; });
}
inline status set_dimensions(generator state, unsigned dimensions) {
  return dimensions ? detail::restart(state, state && state->is_quasi,
                                      [&] { state->dimensions = dimensions; })
                    : out_of_range;
}
inline status set_queue(generator state, queue_ptr queue) {
  if (state && std::exchange(state->queue, queue) != queue)
    state->drop_engine();
  return state ? success : not_initialized;
}
// These two choose and prepare what only cuRAND has.
inline status set_ordering(generator state, ordering) { return state ? success : not_initialized; }
inline status prepare(generator state) { return state ? success : not_initialized; }

// Never 0, so that programs can take the logarithm.
template <class Real> status generate_uniform(generator state, Real *output, std::size_t count) {
  return detail::generate(state, output, count, [] {
    return detail::onemkl::uniform<Real, detail::onemkl::uniform_method::accurate>(
        (std::numeric_limits<Real>::min)(), 1);
  });
}
// The inverse of the distribution function suits quasirandom numbers too.
template <class Real>
status generate_normal(generator state, Real *output, std::size_t count, Real mean,
                       Real deviation) {
  return detail::generate(state, output, count, [=] {
    return detail::onemkl::gaussian<Real, detail::onemkl::gaussian_method::icdf>(mean, deviation);
  });
}
template <class Real>
status generate_lognormal(generator state, Real *output, std::size_t count, Real mean,
                          Real deviation) {
  return detail::generate(state, output, count, [=] {
    return detail::onemkl::lognormal<Real, detail::onemkl::lognormal_method::icdf>(mean, deviation);
  });
}
inline status generate_bits(generator state, unsigned *output, std::size_t count) {
  return detail::generate(state, output, count,
                          [] { return detail::onemkl::bits<std::uint32_t>(); });
}
inline status generate_poisson(generator state, unsigned *output, std::size_t count, double mean) {
  return detail::generate(state, output, count,
                          [=] { return detail::onemkl::poisson<std::uint32_t>(mean); });
}

} // namespace xlate::rng
