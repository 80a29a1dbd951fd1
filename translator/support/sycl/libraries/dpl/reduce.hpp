// Algorithms that come to one value or one position.
#pragma once

#include "onedpl.hpp"

namespace xlate::dpl {
namespace detail {

// Combines `start` and every `value_at(index)`.
template <class Value>
Value fold(host_policy, std::ptrdiff_t count, Value start, auto combine, auto value_at) {
  for (std::ptrdiff_t index = 0; index < count; ++index) {
    Value next = saturated<Value>(value_at(index));
    start = detail::combined<Value>(combine, start, next);
  }
  return start;
}

// oneDPL would compile a dozen kernels for each call in the program, so this has two of its own.
// Each work-item combines one stripe of the values, and then ever fewer combine the results.
template <class Value>
Value fold(device_policy policy, std::ptrdiff_t count, Value start, auto combine, auto value_at) {
  constexpr std::ptrdiff_t per_item = 64, most_items = 1 << 16;
  if (count <= 0)
    return start;
  const auto items_for = [=](std::ptrdiff_t values) {
    return (std::min)((values - 1) / per_item + 1, +most_items);
  };
  const auto memory = temporary<Value>(policy, items_for(count));
  Value *const totals = memory.get();
  const auto shrink = [&](auto source) {
    const std::ptrdiff_t items = items_for(count);
    for_index(policy, items, [=](std::ptrdiff_t item) mutable {
      Value total = saturated<Value>(source(item));
      for (std::ptrdiff_t index = item + items; index < count; index += items) {
        Value next = saturated<Value>(source(index));
        total = detail::combined<Value>(combine, total, next);
      }
      new (totals + item)
          Value(items == 1 ? detail::combined<Value>(combine, start, total) : total);
    });
    count = items;
  };
  shrink(value_at);
  while (count > 1)
    shrink([=](std::ptrdiff_t index) { return totals[index]; });
  return load(policy, totals);
}

// The first index below `count` at which the test holds, or else `count`.
std::ptrdiff_t first_index(auto policy, std::ptrdiff_t count, auto holds) {
  return fold(policy, count, count, minimum<>(),
              [=](std::ptrdiff_t index) mutable { return holds(index) ? index : count; });
}

} // namespace detail

auto transform_reduce(execution_policy auto policy, auto first, auto last, auto function,
                      auto start, auto combine) {
  return detail::fold(policy, last - first, start, combine,
                      [=, from = detail::unwrap(first)](std::ptrdiff_t index) mutable {
                        auto &&element = from[index];
                        return detail::call(function, element);
                      });
}

template <class Iterator, class Value = detail::value_of<Iterator>,
          class Combine = std::plus<Value>>
Value reduce(execution_policy auto policy, Iterator first, Iterator last, Value start = Value(),
             Combine combine = {}) {
  constexpr bool sums_numbers =
      std::is_arithmetic_v<Value> && std::is_pointer_v<detail::unwrapped<Iterator>> &&
      std::is_same_v<Value, detail::value_of<Iterator>> &&
      (std::is_same_v<Combine, std::plus<Value>> || std::is_same_v<Combine, std::plus<>>);
  if constexpr (sums_numbers && std::is_same_v<decltype(policy), device_policy>) {
    const Value *const numbers = detail::unwrap(first);
    return oneapi::dpl::reduce(detail::native(policy), numbers, numbers + (last - first), start,
                               std::plus<Value>());
  } else {
    return dpl::transform_reduce(policy, first, last, identity<>(), start, combine);
  }
}

template <class Value, class Combine = std::plus<Value>, class Multiply = std::multiplies<Value>>
Value inner_product(execution_policy auto policy, auto first, auto last, auto second, Value start,
                    Combine combine = {}, Multiply multiply = {}) {
  const auto pairs = dpl::make_zip_iterator(first, second);
  return dpl::transform_reduce(policy, pairs, pairs + (last - first), zip_function(multiply), start,
                               combine);
}

std::ptrdiff_t count_if(execution_policy auto policy, auto first, auto last, auto predicate) {
  return dpl::transform_reduce(
      policy, first, last,
      [=](auto &element) mutable { return detail::call(predicate, element) ? 1 : 0; },
      std::ptrdiff_t{}, std::plus<>());
}
std::ptrdiff_t count(execution_policy auto policy, auto first, auto last, auto value) {
  return dpl::count_if(policy, first, last, placeholders::_1 == value);
}

auto find_if(execution_policy auto policy, auto first, auto last, auto predicate) {
  return first +
         detail::first_index(policy, last - first,
                             [=, from = detail::unwrap(first)](std::ptrdiff_t index) mutable {
                               auto &&element = from[index];
                               return detail::call(predicate, element);
                             });
}
auto find_if_not(execution_policy auto policy, auto first, auto last, auto predicate) {
  return dpl::find_if(policy, first, last, std::not_fn(predicate));
}
auto find(execution_policy auto policy, auto first, auto last, auto value) {
  return dpl::find_if(policy, first, last, placeholders::_1 == value);
}
bool any_of(execution_policy auto policy, auto first, auto last, auto predicate) {
  return dpl::find_if(policy, first, last, predicate) != last;
}
bool none_of(execution_policy auto policy, auto first, auto last, auto predicate) {
  return !dpl::any_of(policy, first, last, predicate);
}
bool all_of(execution_policy auto policy, auto first, auto last, auto predicate) {
  return dpl::find_if_not(policy, first, last, predicate) == last;
}
auto partition_point(execution_policy auto policy, auto first, auto last, auto predicate) {
  return dpl::find_if_not(policy, first, last, predicate);
}
bool is_partitioned(execution_policy auto policy, auto first, auto last, auto predicate) {
  return dpl::none_of(policy, dpl::find_if_not(policy, first, last, predicate), last, predicate);
}

template <class Equal = std::equal_to<>>
auto mismatch(execution_policy auto policy, auto first, auto last, auto second, Equal same = {}) {
  const auto pairs = dpl::make_zip_iterator(first, second);
  const auto index =
      dpl::find_if_not(policy, pairs, pairs + (last - first), zip_function(same)) - pairs;
  return std::pair(first + index, second + index);
}
template <class Equal = std::equal_to<>>
bool equal(execution_policy auto policy, auto first, auto last, auto second, Equal same = {}) {
  return dpl::mismatch(policy, first, last, second, same).first == last;
}

template <class Iterator, class Less = std::less<>>
Iterator is_sorted_until(execution_policy auto policy, Iterator first, Iterator last,
                         Less less = {}) {
  return first +
         detail::first_index(policy, last - first,
                             [=, from = detail::unwrap(first)](std::ptrdiff_t index) mutable {
                               using value = detail::value_of<Iterator>;
                               return index > 0 && less(value(from[index]), value(from[index - 1]));
                             });
}
template <class Less = std::less<>>
bool is_sorted(execution_policy auto policy, auto first, auto last, Less less = {}) {
  return dpl::is_sorted_until(policy, first, last, less) == last;
}

// Of equal elements, both give the first.
template <class Iterator, class Less = std::less<>>
Iterator min_element(execution_policy auto policy, Iterator first, Iterator last, Less less = {}) {
  const auto better = [=, from = detail::unwrap(first)](std::ptrdiff_t one,
                                                        std::ptrdiff_t other) mutable {
    const std::ptrdiff_t early = (std::min)(one, other), late = (std::max)(one, other);
    detail::value_of<Iterator> kept = from[early], rival = from[late];
    return less(rival, kept) ? late : early;
  };
  return first + detail::fold(policy, last - first, std::ptrdiff_t{}, better, identity<>());
}
template <class Less = std::less<>>
auto max_element(execution_policy auto policy, auto first, auto last, Less less = {}) {
  return dpl::min_element(policy, first, last,
                          [=](auto &left, auto &right) mutable { return less(right, left); });
}
template <class Less = std::less<>>
auto minmax_element(execution_policy auto policy, auto first, auto last, Less less = {}) {
  return std::pair(dpl::min_element(policy, first, last, less),
                   dpl::max_element(policy, first, last, less));
}

XLATE_DPL_WITHOUT_POLICY(reduce)
XLATE_DPL_WITHOUT_POLICY(transform_reduce)
XLATE_DPL_WITHOUT_POLICY(inner_product)
XLATE_DPL_WITHOUT_POLICY(count)
XLATE_DPL_WITHOUT_POLICY(count_if)
XLATE_DPL_WITHOUT_POLICY(find)
XLATE_DPL_WITHOUT_POLICY(find_if)
XLATE_DPL_WITHOUT_POLICY(find_if_not)
XLATE_DPL_WITHOUT_POLICY(any_of)
XLATE_DPL_WITHOUT_POLICY(none_of)
XLATE_DPL_WITHOUT_POLICY(all_of)
XLATE_DPL_WITHOUT_POLICY(partition_point)
XLATE_DPL_WITHOUT_POLICY(is_partitioned)
XLATE_DPL_WITHOUT_POLICY(mismatch)
XLATE_DPL_WITHOUT_POLICY(equal)
XLATE_DPL_WITHOUT_POLICY(is_sorted)
XLATE_DPL_WITHOUT_POLICY(is_sorted_until)
XLATE_DPL_WITHOUT_POLICY(min_element)
XLATE_DPL_WITHOUT_POLICY(max_element)
XLATE_DPL_WITHOUT_POLICY(minmax_element)

} // namespace xlate::dpl
