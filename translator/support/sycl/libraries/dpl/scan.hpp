// Running totals, over a whole range or within each run of equal keys.
#pragma once

#include "onedpl.hpp"

namespace xlate::dpl::detail {
// For a trivially copyable type, oneDPL adds scan kernels that only a GPU runs, yet that take the
// CPU device minutes to compile. This is a value that only SYCL knows to be copyable.
template <class Value> struct scanned {
  boxed<Value> value;

  scanned() = default;
  explicit scanned(const boxed<Value> &given) : value(given) {}
  scanned(const scanned &other) : value(other.value) {}
  scanned &operator=(const scanned &) = default;
};
} // namespace xlate::dpl::detail

template <class Value>
struct sycl::is_device_copyable<xlate::dpl::detail::scanned<Value>> : std::true_type {};

namespace xlate::dpl {
namespace detail {

template <class Value, class Combine> struct on_scanned {
  on_boxes<Value, Value, Combine> combine;

  scanned<Value> operator()(const scanned<Value> &left, const scanned<Value> &right) const {
    return scanned<Value>(combine(left.value, right.value));
  }
};

// Calls `emit(index, total)` with each running total of `value_at`, and gives the last. `count`
// must not be 0. A value is read before the one before it is emitted, so an output may be the
// input.
template <class Value>
Value scan(host_policy, std::ptrdiff_t count, auto combine, auto value_at, auto emit) {
  Value total = value_at(0);
  for (std::ptrdiff_t index = 1; index < count; ++index) {
    Value next = value_at(index);
    emit(index - 1, total);
    total = detail::combined<Value>(combine, total, next);
  }
  emit(count - 1, total);
  return total;
}

template <class Value, class Combine>
Value scan(device_policy policy, std::ptrdiff_t count, Combine combine, auto value_at, auto emit) {
  const auto memory = temporary<Value>(policy, count);
  Value *const totals = memory.get();
  for_index(policy, count,
            [=](std::ptrdiff_t index) mutable { new (totals + index) Value(value_at(index)); });
  scanned<Value> *const first = reinterpret_cast<scanned<Value> *>(totals);
  oneapi::dpl::inclusive_scan(native(policy), first, first + count, first,
                              on_scanned<Value, Combine>{on_boxes<Value, Value, Combine>(combine)});
  for_index(policy, count, [=](std::ptrdiff_t index) mutable { emit(index, totals[index]); });
  return load(policy, totals + count - 1);
}

// A total that starts afresh with each run, and the number of runs so far.
template <class Value> struct in_run {
  std::ptrdiff_t runs;
  Value value;
};
template <class Combine> struct within_runs {
  Combine combine;

  template <class Value> in_run<Value> operator()(in_run<Value> left, in_run<Value> right) {
    return {left.runs + right.runs,
            right.runs ? right.value : detail::combined<Value>(combine, left.value, right.value)};
  }
};

template <class Keys> auto run_starts(Keys keys, auto same) {
  return [=, from = detail::unwrap(keys)](std::ptrdiff_t index) mutable {
    return index == 0 || !same(value_of<Keys>(from[index - 1]), value_of<Keys>(from[index]));
  };
}

template <class Value>
auto scan_to(auto policy, std::ptrdiff_t count, auto result, auto combine, auto value_at,
             auto finish) {
  if (count > 0)
    scan<Value>(policy, count, combine, value_at,
                [=, to = detail::unwrap(result)](std::ptrdiff_t index, const Value &total) {
                  detail::assign(to[index], finish(total));
                });
  return result + count;
}

} // namespace detail

template <class Iterator, class Combine = std::plus<>>
auto inclusive_scan(execution_policy auto policy, Iterator first, Iterator last, auto result,
                    Combine combine = {}) {
  const auto value_at = [from = detail::unwrap(first)](std::ptrdiff_t index) {
    return from[index];
  };
  return detail::scan_to<detail::value_of<Iterator>>(policy, last - first, result, combine,
                                                     value_at, identity<>());
}
template <class Value>
auto inclusive_scan(execution_policy auto policy, auto first, auto last, auto result, Value start,
                    auto combine) {
  const auto value_at = [=, from = detail::unwrap(first)](std::ptrdiff_t index) mutable {
    const Value value = saturated<Value>(from[index]);
    return index ? value : detail::combined<Value>(combine, start, value);
  };
  return detail::scan_to<Value>(policy, last - first, result, combine, value_at, identity<>());
}
template <class Iterator, class Value = detail::value_of<Iterator>, class Combine = std::plus<>>
auto exclusive_scan(execution_policy auto policy, Iterator first, Iterator last, auto result,
                    Value start = Value(), Combine combine = {}) {
  const auto value_at = [=, from = detail::unwrap(first)](std::ptrdiff_t index) {
    return index ? static_cast<Value>(saturated<Value>(from[index - 1])) : start;
  };
  return detail::scan_to<Value>(policy, last - first, result, combine, value_at, identity<>());
}

auto transform_inclusive_scan(execution_policy auto policy, auto first, auto last, auto result,
                              auto function, auto... rest) {
  const auto values = dpl::make_transform_iterator(first, function);
  return dpl::inclusive_scan(policy, values, values + (last - first), result, rest...);
}
auto transform_exclusive_scan(execution_policy auto policy, auto first, auto last, auto result,
                              auto function, auto start, auto combine) {
  const auto values = dpl::make_transform_iterator(first, function);
  return dpl::exclusive_scan(policy, values, values + (last - first), result, start, combine);
}

template <class Values, class Equal = std::equal_to<>, class Combine = std::plus<>>
auto inclusive_scan_by_key(execution_policy auto policy, auto keys, auto keys_end, Values values,
                           auto result, Equal same = {}, Combine combine = {}) {
  using total = detail::in_run<detail::value_of<Values>>;
  const auto value_at = [starts = detail::run_starts(keys, same),
                         from = detail::unwrap(values)](std::ptrdiff_t index) mutable {
    return total{starts(index), from[index]};
  };
  return detail::scan_to<total>(policy, keys_end - keys, result,
                                detail::within_runs<Combine>{combine}, value_at,
                                [](const total &each) { return each.value; });
}
template <class Values, class Value = detail::value_of<Values>, class Equal = std::equal_to<>,
          class Combine = std::plus<>>
auto exclusive_scan_by_key(execution_policy auto policy, auto keys, auto keys_end, Values values,
                           auto result, Value start = Value(), Equal same = {},
                           Combine combine = {}) {
  using total = detail::in_run<Value>;
  const auto value_at = [=, starts = detail::run_starts(keys, same),
                         from = detail::unwrap(values)](std::ptrdiff_t index) mutable {
    return starts(index) ? total{1, start}
                         : total{0, static_cast<Value>(saturated<Value>(from[index - 1]))};
  };
  return detail::scan_to<total>(policy, keys_end - keys, result,
                                detail::within_runs<Combine>{combine}, value_at,
                                [](const total &each) { return each.value; });
}

XLATE_DPL_WITHOUT_POLICY(inclusive_scan)
XLATE_DPL_WITHOUT_POLICY(exclusive_scan)
XLATE_DPL_WITHOUT_POLICY(transform_inclusive_scan)
XLATE_DPL_WITHOUT_POLICY(transform_exclusive_scan)
XLATE_DPL_WITHOUT_POLICY(inclusive_scan_by_key)
XLATE_DPL_WITHOUT_POLICY(exclusive_scan_by_key)

} // namespace xlate::dpl
