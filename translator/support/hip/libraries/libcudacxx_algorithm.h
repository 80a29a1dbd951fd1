// The common algorithms of xlate::cuda::std, which device code can call. Include libcudacxx.h.
#ifndef XLATE_LIBCUDACXX_ALGORITHM_H
#define XLATE_LIBCUDACXX_ALGORITHM_H

#include "platform.h"
#include "traits.h"

#ifndef XLATE_NVIDIA

#if defined(XLATE_RTC) && HIP_VERSION_MAJOR < 7
#error "xlate's stand-in for libcu++ needs the standard library, which hipRTC reads from ROCm 7 on"
#endif

extern "C++" {

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace xlate {
namespace cuda {
namespace std {

using namespace ::std;

template <class Value, class Next = Value>
constexpr Value exchange(Value &target, Next &&next_value) {
  Value previous = ::std::move(target);
  target = ::std::forward<Next>(next_value);
  return previous;
}

template <class Value> constexpr void swap(Value &left, Value &right) {
  right = std::exchange(left, ::std::move(right));
}

template <class Input, class Function>
constexpr Function for_each(Input first, Input last, Function function) {
  for (; first != last; ++first)
    function(*first);
  return function;
}

template <class Input, class Test> constexpr Input find_if(Input first, Input last, Test test) {
  while (first != last && !test(*first))
    ++first;
  return first;
}

template <class Input, class Value>
constexpr Input find(Input first, Input last, const Value &wanted) {
  return std::find_if(first, last, [&](const auto &element) { return element == wanted; });
}

template <class Input, class Test> constexpr bool any_of(Input first, Input last, Test test) {
  return std::find_if(first, last, test) != last;
}
template <class Input, class Test> constexpr bool none_of(Input first, Input last, Test test) {
  return !std::any_of(first, last, test);
}
template <class Input, class Test> constexpr bool all_of(Input first, Input last, Test test) {
  return std::none_of(first, last, [&](const auto &element) { return !test(element); });
}

template <class Input, class Test> constexpr auto count_if(Input first, Input last, Test test) {
  typename ::std::iterator_traits<Input>::difference_type matches = 0;
  for (; first != last; ++first)
    matches += static_cast<bool>(test(*first));
  return matches;
}

template <class Input, class Value>
constexpr auto count(Input first, Input last, const Value &wanted) {
  return std::count_if(first, last, [&](const auto &element) { return element == wanted; });
}

template <class Input, class Other, class Same = ::std::equal_to<>>
constexpr auto equal(Input first, Input last, Other other, Same same = {})
    -> decltype(bool(same(*first, *other))) {
  for (; first != last; ++first, ++other)
    if (!same(*first, *other))
      return false;
  return true;
}

template <class Input, class Other, class Same = ::std::equal_to<>>
constexpr bool equal(Input first, Input last, Other other, Other other_last, Same same = {}) {
  return ::std::distance(first, last) == ::std::distance(other, other_last) &&
         std::equal(first, last, other, same);
}

template <class Input, class Output, class Function>
constexpr Output transform(Input first, Input last, Output target, Function function) {
  for (; first != last; ++first, ++target)
    *target = function(*first);
  return target;
}

template <class Input, class Other, class Output, class Function>
constexpr Output transform(Input first, Input last, Other other, Output target, Function function) {
  for (; first != last; ++first, ++other, ++target)
    *target = function(*first, *other);
  return target;
}

template <class Input, class Output> constexpr Output copy(Input first, Input last, Output target) {
  for (; first != last; ++first, ++target)
    *target = *first;
  return target;
}

template <class Input, class Count, class Output>
constexpr Output copy_n(Input first, Count remaining, Output target) {
  for (; remaining > 0; --remaining, ++first, ++target)
    *target = *first;
  return target;
}

template <class Output, class Value>
constexpr void fill(Output first, Output last, const Value &filler) {
  for (; first != last; ++first)
    *first = filler;
}

template <class Output, class Count, class Value>
constexpr Output fill_n(Output first, Count remaining, const Value &filler) {
  for (; remaining > 0; --remaining, ++first)
    *first = filler;
  return first;
}

template <class Output, class Value>
constexpr void iota(Output first, Output last, Value next_value) {
  for (; first != last; ++first, ++next_value)
    *first = next_value;
}

template <class Iterator> constexpr void reverse(Iterator first, Iterator last) {
  for (; first != last && first != --last; ++first)
    std::swap(*first, *last);
}

template <class Iterator, class Test>
constexpr Iterator partition_point(Iterator first, Iterator last, Test test) {
  while (first != last) {
    const Iterator middle = ::std::next(first, ::std::distance(first, last) / 2);
    if (test(*middle))
      first = ::std::next(middle);
    else
      last = middle;
  }
  return first;
}

template <class Iterator, class Value, class Order = ::std::less<>>
constexpr Iterator lower_bound(Iterator first, Iterator last, const Value &wanted,
                               Order before = {}) {
  return std::partition_point(first, last,
                              [&](const auto &element) { return before(element, wanted); });
}

template <class Iterator, class Value, class Order = ::std::less<>>
constexpr Iterator upper_bound(Iterator first, Iterator last, const Value &wanted,
                               Order before = {}) {
  return std::partition_point(first, last,
                              [&](const auto &element) { return !before(wanted, element); });
}

template <class Iterator, class Value, class Order = ::std::less<>>
constexpr bool binary_search(Iterator first, Iterator last, const Value &wanted,
                             Order before = {}) {
  first = std::lower_bound(first, last, wanted, before);
  return first != last && !before(wanted, *first);
}

template <class Input, class Value, class Combine = ::std::plus<>>
constexpr Value accumulate(Input first, Input last, Value total, Combine combine = {}) {
  for (; first != last; ++first)
    total = combine(::std::move(total), *first);
  return total;
}

template <class Input, class Value = typename ::std::iterator_traits<Input>::value_type,
          class Combine = ::std::plus<>>
constexpr Value reduce(Input first, Input last, Value total = {}, Combine combine = {}) {
  return std::accumulate(first, last, total, combine);
}

template <class Input, class Other, class Value, class Combine = ::std::plus<>,
          class Multiply = ::std::multiplies<>>
constexpr Value inner_product(Input first, Input last, Other other, Value total,
                              Combine combine = {}, Multiply multiply = {}) {
  for (; first != last; ++first, ++other)
    total = combine(::std::move(total), multiply(*first, *other));
  return total;
}

} // namespace std
} // namespace cuda
} // namespace xlate
}

#endif // XLATE_NVIDIA
#endif // XLATE_LIBCUDACXX_ALGORITHM_H
