// Fourier transforms by oneMKL. As in cuFFT, neither direction is scaled.
#pragma once

#define XLATE_MKL_DFT 1 // for code that asks whether this header is included

#include "data_types.hpp"
#include "mkl_dft_plan.hpp"

#include <tuple>

namespace xlate::dft {

inline status create(plan *handle) {
  if (!handle)
    return invalid_value;
  detail::registry &all = detail::registry::get();
  const std::lock_guard lock(all.mutex);
  all.plans[ *handle = ++all.latest];
  return success;
}

inline status destroy(plan handle) {
  return detail::with_plan(handle, [&](detail::plan_state &state) {
    if (xlate::detail::exiting)
      return success;
    if (!state.descriptors.empty())
      wait_for_device();
    detail::registry &all = detail::registry::get();
    const std::lock_guard lock(all.mutex);
    all.plans.erase(handle);
    return success;
  });
}

// oneMKL allocates its own workspace, so a program is asked for one byte, which is not used.
inline status workspace_size(plan handle, std::size_t *bytes) {
  return detail::with_plan(handle, [&](detail::plan_state &) {
    if (bytes)
      *bytes = 1;
    return success;
  });
}
// For the queries whose last argument is where the size goes.
status estimate_workspace(const auto &...arguments) {
  *std::get<sizeof...(arguments) - 1>(std::tie(arguments...)) = 1;
  return success;
}
inline status offer_workspace(plan handle, void *) { return workspace_size(handle, nullptr); }
inline status allow_own_workspace(plan handle, int) { return workspace_size(handle, nullptr); }

// The steps and distances count only if both extents are given.
template <class Size>
status configure_many(plan handle, int rank, const Size *lengths,
                      const std::type_identity_t<Size> *input_extents, std::int64_t input_step,
                      std::int64_t input_distance, const std::type_identity_t<Size> *output_extents,
                      std::int64_t output_step, std::int64_t output_distance, kind transform,
                      std::int64_t batch, std::size_t *bytes) {
  if (rank < 1 || rank > 3 || batch < 1 || !lengths ||
      std::any_of(lengths, lengths + rank, [](Size each) { return each < 1; }))
    return invalid_size;
  const int single = transform & ~0x40;
  if (single != complex32 && single != from_real32 && single != to_real32)
    return invalid_kind;
  return detail::with_plan(handle, [&](detail::plan_state &state) {
    state = {transform, {lengths, lengths + rank}, batch, {}, {}, state.queue, {}};
    if (input_extents && output_extents) {
      state.input = {{input_extents, input_extents + rank}, input_step, input_distance};
      state.output = {{output_extents, output_extents + rank}, output_step, output_distance};
    }
    return workspace_size(handle, bytes);
  });
}
inline status configure_typed(plan handle, int rank, const long long *lengths,
                              const long long *input_extents, long long input_step,
                              long long input_distance, data_type input,
                              const long long *output_extents, long long output_step,
                              long long output_distance, data_type output, long long batch,
                              std::size_t *bytes, data_type) {
  using type = data_type;
  const auto is = [&](type from, type to) { return input == from && output == to; };
  const kind transform = is(type::complex32, type::complex32)   ? complex32
                         : is(type::complex64, type::complex64) ? complex64
                         : is(type::real32, type::complex32)    ? from_real32
                         : is(type::real64, type::complex64)    ? from_real64
                         : is(type::complex32, type::real32)    ? to_real32
                         : is(type::complex64, type::real64)    ? to_real64
                                                                : kind{};
  return configure_many(handle, rank, lengths, input_extents, input_step, input_distance,
                        output_extents, output_step, output_distance, transform, batch, bytes);
}
inline status configure_1d(plan handle, int length, kind transform, int batch, std::size_t *bytes) {
  return configure_many(handle, 1, &length, nullptr, 1, 0, nullptr, 1, 0, transform, batch, bytes);
}
inline status configure_2d(plan handle, int rows, int columns, kind transform, std::size_t *bytes) {
  const int lengths[] = {rows, columns};
  return configure_many(handle, 2, lengths, nullptr, 1, 0, nullptr, 1, 0, transform, 1, bytes);
}
inline status configure_3d(plan handle, int planes, int rows, int columns, kind transform,
                           std::size_t *bytes) {
  const int lengths[] = {planes, rows, columns};
  return configure_many(handle, 3, lengths, nullptr, 1, 0, nullptr, 1, 0, transform, 1, bytes);
}

namespace detail {
status create_with(plan *handle, auto configure, auto... arguments) {
  if (const status result = create(handle))
    return result;
  const status result = configure(*handle, arguments..., nullptr);
  if (result != success)
    destroy(*handle);
  return result;
}
} // namespace detail

inline status plan_1d(plan *handle, int length, kind transform, int batch) {
  return detail::create_with(handle, configure_1d, length, transform, batch);
}
inline status plan_2d(plan *handle, int rows, int columns, kind transform) {
  return detail::create_with(handle, configure_2d, rows, columns, transform);
}
inline status plan_3d(plan *handle, int planes, int rows, int columns, kind transform) {
  return detail::create_with(handle, configure_3d, planes, rows, columns, transform);
}
inline status plan_many(plan *handle, int rank, const int *lengths, const int *input_extents,
                        int input_step, int input_distance, const int *output_extents,
                        int output_step, int output_distance, kind transform, int batch) {
  return detail::create_with(handle, configure_many<int>, rank, lengths, input_extents, input_step,
                             input_distance, output_extents, output_step, output_distance,
                             transform, batch);
}

inline status set_queue(plan handle, queue_ptr queue) {
  return detail::with_plan(handle, [&](detail::plan_state &state) {
    state.queue = queue;
    return success;
  });
}

inline status complex_to_complex32(plan handle, float2 *input, float2 *output, int direction) {
  return detail::run(handle, complex32, input, output, direction);
}
inline status complex_to_complex64(plan handle, double2 *input, double2 *output, int direction) {
  return detail::run(handle, complex64, input, output, direction);
}
inline status real_to_complex32(plan handle, float *input, float2 *output) {
  return detail::run(handle, from_real32, input, output, forward);
}
inline status real_to_complex64(plan handle, double *input, double2 *output) {
  return detail::run(handle, from_real64, input, output, forward);
}
inline status complex_to_real32(plan handle, float2 *input, float *output) {
  return detail::run(handle, to_real32, input, output, backward);
}
inline status complex_to_real64(plan handle, double2 *input, double *output) {
  return detail::run(handle, to_real64, input, output, backward);
}

// The plan says what the elements are.
inline status compute(plan handle, void *input, void *output, int direction) {
  const auto as = [&]<class Input, class Output, class... Rest>(
                      status (*transform)(plan, Input *, Output *, Rest...)) {
    return transform(handle, static_cast<Input *>(input), static_cast<Output *>(output),
                     Rest(direction)...);
  };
  return detail::with_plan(handle, [&](detail::plan_state &state) {
    switch (state.transform) {
    case complex32:
      return as(complex_to_complex32);
    case complex64:
      return as(complex_to_complex64);
    case from_real32:
      return as(real_to_complex32);
    case from_real64:
      return as(real_to_complex64);
    case to_real32:
      return as(complex_to_real32);
    default:
      return as(complex_to_real64);
    }
  });
}

} // namespace xlate::dft
