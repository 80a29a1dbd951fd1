// Device-wide reductions, of a whole range or of each of its segments.
#pragma once

#include "../dpl/reduce.hpp"
#include "device.hpp"

namespace xlate::prim {
namespace detail {

// The value that every other beats.
template <class Before, class Input> constexpr value_of<Input> worst() {
  using limits = std::numeric_limits<value_of<Input>>;
  return std::is_same_v<Before, std::less<>> ? (limits::max)() : limits::lowest();
}

// Pairs each value with its index. No element at all gives the index 1, as in CUB.
template <class Before, class Input> struct arg_search {
  using pair = key_value<std::ptrdiff_t, value_of<Input>>;
  static constexpr std::ptrdiff_t nothing = PTRDIFF_MAX;

  static pair start() { return {nothing, worst<Before, Input>()}; }
  static auto pairs(Input input) {
    return [from = unwrap(input)](std::ptrdiff_t index) { return pair(index, from[index]); };
  }
  pair operator()(const pair &left, const pair &right) const {
    return left.key == nothing    ? right
           : right.key == nothing ? left
                                  : arg_best<Before>()(left, right);
  }
  template <class Output>
  static value_of<Output> result(const pair &best, std::ptrdiff_t first = 0) {
    return value_of<Output>(best.key == nothing ? 1 : best.key - first, best.value);
  }
};

// One work-group for each segment. Calls `emit(segment, its first index, total)`.
template <class Value, class Combine>
void fold_segments(dpl::device_policy policy, std::ptrdiff_t segments, auto begins, auto ends,
                   Value start, Combine combine, auto value_at, auto emit) {
  constexpr std::ptrdiff_t size = 64;
  const dpl::detail::portable body([=, firsts = unwrap(begins), lasts = unwrap(ends)](
                                       sycl::nd_item<1> item, Value *parts) mutable {
    const std::ptrdiff_t segment = item.get_group(0), rank = item.get_local_id(0);
    const std::ptrdiff_t first = firsts[segment], count = std::ptrdiff_t(lasts[segment]) - first;
    for (std::ptrdiff_t index = rank; index < count; index += size) {
      Value next = saturated<Value>(value_at(first + index));
      parts[rank] = index == rank ? next : dpl::detail::combined<Value>(combine, parts[rank], next);
    }
    sycl::group_barrier(item.get_group());
    if (rank == 0) {
      for (std::ptrdiff_t index = 0; index < size && index < count; ++index)
        start = dpl::detail::combined<Value>(combine, start, parts[index]);
      emit(segment, first, start);
    }
  });
  if (segments <= 0)
    return;
  queue_of(policy.queue)
      .submit([&](sycl::handler &handler) {
        const sycl::local_accessor<bytes_of<Value>> parts(size, handler);
        handler.parallel_for(sycl::nd_range<1>(segments * size, size), [=](sycl::nd_item<1> item) {
          body(item, reinterpret_cast<Value *>(&parts[0]));
        });
      })
      .wait_and_throw();
}

} // namespace detail

template <class Input, class Combine, class Start>
status reduce(XLATE_SCRATCH, Input input, auto output, std::ptrdiff_t count, Combine combine,
              Start start, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::write(policy, output,
                  dpl::reduce(policy, input, input + count,
                              detail::accumulator<Combine, Start, Input>(start), combine));
  });
}
status transform_reduce(XLATE_SCRATCH, auto input, auto output, std::ptrdiff_t count, auto combine,
                        auto function, auto start, XLATE_QUEUE) {
  return prim::reduce(scratch, bytes, dpl::make_transform_iterator(input, function), output, count,
                      combine, start, queue);
}
template <class Input, class Output>
status sum(XLATE_SCRATCH, Input input, Output output, std::ptrdiff_t count, XLATE_QUEUE) {
  return prim::reduce(scratch, bytes, input, output, count, std::plus<>(),
                      detail::output_value<Output, Input>{}, queue);
}

// `Before` is std::less<> for the least, and std::greater<> for the greatest.
template <class Before> struct pick {
  template <class Value> Value operator()(const Value &left, const Value &right) const {
    return Before()(right, left) ? right : left;
  }
};

template <class Before, class Input>
status extreme(XLATE_SCRATCH, Input input, auto output, std::ptrdiff_t count, XLATE_QUEUE) {
  return prim::reduce(scratch, bytes, input, output, count, pick<Before>(),
                      detail::worst<Before, Input>(), queue);
}
template <class Before, class Input, class Output>
status arg_extreme(XLATE_SCRATCH, Input input, Output output, std::ptrdiff_t count, XLATE_QUEUE) {
  using search = detail::arg_search<Before, Input>;
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    const auto best =
        dpl::detail::fold(policy, count, search::start(), search(), search::pairs(input));
    detail::write(policy, output, search::template result<Output>(best));
  });
}
template <class Before, class Input>
status arg_extreme(XLATE_SCRATCH, Input input, auto value_out, detail::iterator auto index_out,
                   std::ptrdiff_t count, XLATE_QUEUE) {
  using search = detail::arg_search<Before, Input>;
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    const auto best =
        dpl::detail::fold(policy, count, search::start(), search(), search::pairs(input));
    detail::write(policy, value_out, best.value);
    detail::write(policy, index_out, count > 0 ? best.key : 1);
  });
}

template <class Input, class Combine, class Start>
status segmented_reduce(XLATE_SCRATCH, Input input, auto output, std::ptrdiff_t segments,
                        auto begins, auto ends, Combine combine, Start start, XLATE_QUEUE) {
  const auto value_at = [from = detail::unwrap(input)](std::ptrdiff_t index) {
    return from[index];
  };
  const auto emit = [to = detail::unwrap(output)](std::ptrdiff_t segment, std::ptrdiff_t,
                                                  const auto &total) {
    dpl::detail::assign(to[segment], total);
  };
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::fold_segments(policy, segments, begins, ends,
                          detail::accumulator<Combine, Start, Input>(start), combine, value_at,
                          emit);
  });
}
template <class Input, class Output>
status segmented_sum(XLATE_SCRATCH, Input input, Output output, std::ptrdiff_t segments,
                     auto begins, auto ends, XLATE_QUEUE) {
  return prim::segmented_reduce(scratch, bytes, input, output, segments, begins, ends,
                                std::plus<>(), detail::output_value<Output, Input>{}, queue);
}
template <class Before, class Input>
status segmented_extreme(XLATE_SCRATCH, Input input, auto output, std::ptrdiff_t segments,
                         auto begins, auto ends, XLATE_QUEUE) {
  return prim::segmented_reduce(scratch, bytes, input, output, segments, begins, ends,
                                pick<Before>(), detail::worst<Before, Input>(), queue);
}
template <class Before, class Input, class Output>
status segmented_arg_extreme(XLATE_SCRATCH, Input input, Output output, std::ptrdiff_t segments,
                             auto begins, auto ends, XLATE_QUEUE) {
  using search = detail::arg_search<Before, Input>;
  const auto emit = [to = detail::unwrap(output)](std::ptrdiff_t segment, std::ptrdiff_t first,
                                                  const auto &best) {
    to[segment] = search::template result<Output>(best, first);
  };
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::fold_segments(policy, segments, begins, ends, search::start(), search(),
                          search::pairs(input), emit);
  });
}

} // namespace xlate::prim
