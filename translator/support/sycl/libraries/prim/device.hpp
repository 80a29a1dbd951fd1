// The protocol of the device-wide primitives, and their histograms.
//
// A program calls each twice: with null, to learn how much scratch memory it needs, and then with
// that memory. oneDPL allocates its own, so the answer is one byte. The second call blocks.
#pragma once

#include "../dpl/search.hpp"
#include "basics.hpp"

// The first and the last parameters of each. CUB once had a flag for debugging after the stream.
#define XLATE_SCRATCH void *scratch, std::size_t &bytes
#define XLATE_QUEUE queue_ptr queue = nullptr, bool = false

namespace xlate::prim {
namespace detail {

using dpl::detail::for_index;
using dpl::detail::iterator;
using dpl::detail::unwrap;

status second_time(XLATE_SCRATCH, queue_ptr queue, auto work) {
  if (scratch)
    return guarded([&] { work(dpl::device.on(queue)); });
  bytes = 1;
  return status::success;
}

void write(dpl::device_policy policy, auto result, auto value) {
  dpl::fill_n(policy, result, 1, value);
}

// The type of an output, or that of the input where the output takes anything.
template <class Output, class Input>
using output_value = std::conditional_t<std::is_void_v<value_of<Output>> ||
                                            std::is_same_v<value_of<Output>, dpl::detail::sink>,
                                        value_of<Input>, value_of<Output>>;

// As in C++, small integers are combined as `int`.
template <class Combine, class Start, class Input>
using accumulator = std::decay_t<std::invoke_result_t<Combine &, Start &, value_of<Input> &>>;

// `bin_of` gives -1 for a sample outside all bins.
template <class Samples, class Count>
void count_bins(dpl::device_policy policy, Samples samples, Count *counts, int bins,
                std::ptrdiff_t per_row, std::ptrdiff_t rows, std::size_t row_bytes, auto bin_of) {
  dpl::fill_n(policy, counts, bins, 0);
  const std::ptrdiff_t row_step = row_bytes / sizeof(value_of<Samples>);
  for_index(policy, per_row * rows, [=, from = unwrap(samples)](std::ptrdiff_t index) mutable {
    if (const int bin = bin_of(from[index / per_row * row_step + index % per_row]); bin >= 0)
      sycl::atomic_ref<Count, sycl::memory_order::relaxed, sycl::memory_scope::device>(counts[bin])
          .fetch_add(1);
  });
}

} // namespace detail

template <class Samples, class Level>
status histogram_even(XLATE_SCRATCH, Samples samples, auto *counts, int levels, Level low,
                      Level high, std::ptrdiff_t per_row, std::ptrdiff_t rows,
                      std::size_t row_bytes, queue_ptr queue = nullptr) {
  using number = std::common_type_t<Level, detail::value_of<Samples>>;
  const int bins = levels - 1;
  const auto bin_of = [=](number sample) {
    if (!(sample >= low && sample < high))
      return -1;
    if constexpr (std::is_integral_v<number>)
      return int((std::uint64_t(sample) - low) * bins / (std::uint64_t(high) - low));
    else // rounding may carry the largest samples past the last bin
      return (std::min)(int((sample - low) * (number(bins) / (number(high) - low))), bins - 1);
  };
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::count_bins(policy, samples, counts, bins, per_row, rows, row_bytes, bin_of);
  });
}
status histogram_even(XLATE_SCRATCH, auto samples, auto *counts, int levels, auto low, auto high,
                      std::ptrdiff_t count, queue_ptr queue = nullptr) {
  return prim::histogram_even(scratch, bytes, samples, counts, levels, low, high, count, 1, 0,
                              queue);
}

template <class Level>
status histogram_range(XLATE_SCRATCH, auto samples, auto *counts, int levels, const Level *edges,
                       std::ptrdiff_t per_row, std::ptrdiff_t rows, std::size_t row_bytes,
                       queue_ptr queue = nullptr) {
  const auto bin_of = [=, up_to = dpl::detail::count_up_to(edges, edges + levels, std::less<>())](
                          Level sample) mutable {
    const int passed = up_to(sample);
    return passed < levels ? passed - 1 : -1;
  };
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::count_bins(policy, samples, counts, levels - 1, per_row, rows, row_bytes, bin_of);
  });
}
status histogram_range(XLATE_SCRATCH, auto samples, auto *counts, int levels, const auto *edges,
                       std::ptrdiff_t count, queue_ptr queue = nullptr) {
  return prim::histogram_range(scratch, bytes, samples, counts, levels, edges, count, 1, 0, queue);
}

template <class Subtract = std::minus<>>
status subtract_left_copy(XLATE_SCRATCH, auto input, auto output, std::ptrdiff_t count,
                          Subtract subtract = {}, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    dpl::adjacent_difference(policy, input, input + count, output, subtract);
  });
}
template <class Subtract = std::minus<>>
status subtract_left(XLATE_SCRATCH, auto items, std::ptrdiff_t count, Subtract subtract = {},
                     XLATE_QUEUE) {
  return prim::subtract_left_copy(scratch, bytes, items, items, count, subtract, queue);
}
template <class Subtract = std::minus<>>
status subtract_right_copy(XLATE_SCRATCH, auto input, auto output, std::ptrdiff_t count,
                           Subtract subtract = {}, XLATE_QUEUE) {
  return prim::subtract_left_copy(scratch, bytes, dpl::make_reverse_iterator(input + count),
                                  dpl::make_reverse_iterator(output + count), count, subtract,
                                  queue);
}
template <class Subtract = std::minus<>>
status subtract_right(XLATE_SCRATCH, auto items, std::ptrdiff_t count, Subtract subtract = {},
                      XLATE_QUEUE) {
  return prim::subtract_right_copy(scratch, bytes, items, items, count, subtract, queue);
}

} // namespace xlate::prim
