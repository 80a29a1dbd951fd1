// Binary searches in sorted ranges, and merges, in which each element searches for its place.
#pragma once

#include "transform.hpp"

namespace xlate::dpl {
namespace detail {

// How many elements, from the start, satisfy the test.
template <class Iterator>
std::ptrdiff_t prefix_length(Iterator first, std::ptrdiff_t count, auto holds) {
  std::ptrdiff_t low = 0;
  while (low < count) {
    const std::ptrdiff_t middle = low + (count - low) / 2;
    if (holds(value_of<Iterator>(first[middle])))
      low = middle + 1;
    else
      count = middle;
  }
  return low;
}

// Each gives a function of the value to look for.
auto count_below(auto first, auto last, auto less) {
  return [=, from = detail::unwrap(first), count = last - first](const auto &value) mutable {
    return prefix_length(from, count, [&](const auto &element) { return less(element, value); });
  };
}
auto count_up_to(auto first, auto last, auto less) {
  return count_below(first, last, [=](const auto &element, const auto &value) mutable {
    return !less(value, element);
  });
}
template <class Iterator> auto contains(Iterator first, Iterator last, auto less) {
  return [=, below = count_below(first, last, less), from = detail::unwrap(first),
          count = last - first](const auto &value) mutable {
    const std::ptrdiff_t index = below(value);
    return index < count && !less(value, value_of<Iterator>(from[index]));
  };
}

auto search_one(auto policy, auto search, auto value) {
  return evaluate(policy, [=]() mutable { return search(value); });
}
template <class Values>
auto search_each(auto policy, auto search, Values values, Values values_end, auto result) {
  return dpl::transform(policy, values, values_end, result,
                        [=](const value_of<Values> &value) mutable { return search(value); });
}

// Orders tuples by their first elements alone.
template <class Less> struct by_key {
  Less less;
  bool operator()(const auto &left, const auto &right) {
    return less(std::get<0>(left), std::get<0>(right));
  }
};

} // namespace detail

template <class Less = std::less<>>
auto lower_bound(execution_policy auto policy, auto first, auto last, auto value, Less less = {}) {
  return first + detail::search_one(policy, detail::count_below(first, last, less), value);
}
template <class Less = std::less<>>
auto upper_bound(execution_policy auto policy, auto first, auto last, auto value, Less less = {}) {
  return first + detail::search_one(policy, detail::count_up_to(first, last, less), value);
}
template <class Less = std::less<>>
bool binary_search(execution_policy auto policy, auto first, auto last, auto value,
                   Less less = {}) {
  return detail::search_one(policy, detail::contains(first, last, less), value);
}
template <class Less = std::less<>>
auto equal_range(execution_policy auto policy, auto first, auto last, auto value, Less less = {}) {
  return std::pair(dpl::lower_bound(policy, first, last, value, less),
                   dpl::upper_bound(policy, first, last, value, less));
}

template <class Less = std::less<>>
auto lower_bound(execution_policy auto policy, auto first, auto last, auto values, auto values_end,
                 auto result, Less less = {}) {
  return detail::search_each(policy, detail::count_below(first, last, less), values, values_end,
                             result);
}
template <class Less = std::less<>>
auto upper_bound(execution_policy auto policy, auto first, auto last, auto values, auto values_end,
                 auto result, Less less = {}) {
  return detail::search_each(policy, detail::count_up_to(first, last, less), values, values_end,
                             result);
}
template <class Less = std::less<>>
auto binary_search(execution_policy auto policy, auto first, auto last, auto values,
                   auto values_end, auto result, Less less = {}) {
  return detail::search_each(policy, detail::contains(first, last, less), values, values_end,
                             result);
}

template <class Less = std::less<>>
auto merge(execution_policy auto policy, auto first, auto last, auto second, auto second_end,
           auto result, Less less = {}) {
  const auto place = [&]<class Iterator>(Iterator from, Iterator from_end, auto others_before) {
    const auto body = [=, to = detail::unwrap(result)](const detail::value_of<Iterator> &value,
                                                       std::ptrdiff_t index) mutable {
      detail::assign(to[index + others_before(value)], value);
    };
    detail::zip_each(policy, from_end - from, body, from, detail::indices());
  };
  place(first, last, detail::count_below(second, second_end, less));
  place(second, second_end, detail::count_up_to(first, last, less));
  return result + ((last - first) + (second_end - second));
}

// Adds the form of an algorithm over two sorted ranges in which values travel with the keys.
#define XLATE_DPL_BY_KEY(name)                                                                     \
  template <class Less = std::less<>>                                                              \
  auto name##_by_key(execution_policy auto policy, auto keys, auto keys_end, auto other_keys,      \
                     auto other_keys_end, auto values, auto other_values, auto keys_out,           \
                     auto values_out, Less less = {}) {                                            \
    const auto first = dpl::make_zip_iterator(keys, values);                                       \
    const auto second = dpl::make_zip_iterator(other_keys, other_values);                          \
    const auto result = dpl::make_zip_iterator(keys_out, values_out);                              \
    const auto count =                                                                             \
        dpl::name(policy, first, first + (keys_end - keys), second,                                \
                  second + (other_keys_end - other_keys), result, detail::by_key<Less>{less}) -    \
        result;                                                                                    \
    return std::pair(keys_out + count, values_out + count);                                        \
  }                                                                                                \
  XLATE_DPL_WITHOUT_POLICY(name##_by_key)

XLATE_DPL_BY_KEY(merge)
XLATE_DPL_WITHOUT_POLICY(merge)
XLATE_DPL_WITHOUT_POLICY(lower_bound)
XLATE_DPL_WITHOUT_POLICY(upper_bound)
XLATE_DPL_WITHOUT_POLICY(binary_search)
XLATE_DPL_WITHOUT_POLICY(equal_range)

} // namespace xlate::dpl
