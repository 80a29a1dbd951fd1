// Operations on sorted ranges as sets, in which an element may occur several times.
#pragma once

#include "search.hpp"
#include "select.hpp"

namespace xlate::dpl {
namespace detail {

// Whether the element at an index has a partner: the second of its equals needs a second one.
template <class Iterator>
auto is_matched(Iterator first, Iterator last, auto second, auto second_end, auto less) {
  return [from = detail::unwrap(first), own = count_below(first, last, less),
          below = count_below(second, second_end, less),
          up_to = count_up_to(second, second_end, less)](std::ptrdiff_t index) mutable {
    const value_of<Iterator> value = from[index];
    return index - own(value) < up_to(value) - below(value);
  };
}

} // namespace detail

template <class Less = std::less<>>
auto set_intersection(execution_policy auto policy, auto first, auto last, auto second,
                      auto second_end, auto result, Less less = {}) {
  return detail::select(policy, last - first, first,
                        detail::is_matched(first, last, second, second_end, less), result);
}
template <class Less = std::less<>>
auto set_intersection_by_key(execution_policy auto policy, auto keys, auto keys_end,
                             auto other_keys, auto other_keys_end, auto values, auto keys_out,
                             auto values_out, Less less = {}) {
  const auto result = dpl::make_zip_iterator(keys_out, values_out);
  const auto count =
      detail::select(policy, keys_end - keys, dpl::make_zip_iterator(keys, values),
                     detail::is_matched(keys, keys_end, other_keys, other_keys_end, less), result) -
      result;
  return std::pair(keys_out + count, values_out + count);
}
template <class Less = std::less<>>
auto set_difference(execution_policy auto policy, auto first, auto last, auto second,
                    auto second_end, auto result, Less less = {}) {
  return detail::select(policy, last - first, first,
                        std::not_fn(detail::is_matched(first, last, second, second_end, less)),
                        result);
}
template <class Second, class Less = std::less<>>
auto set_union(execution_policy auto policy, auto first, auto last, Second second,
               Second second_end, auto result, Less less = {}) {
  const auto extra = detail::temporary<detail::value_of<Second>>(policy, second_end - second);
  return dpl::merge(policy, first, last, extra.get(),
                    dpl::set_difference(policy, second, second_end, first, last, extra.get(), less),
                    result, less);
}
template <class First, class Second, class Less = std::less<>>
auto set_symmetric_difference(execution_policy auto policy, First first, First last, Second second,
                              Second second_end, auto result, Less less = {}) {
  const auto left = detail::temporary<detail::value_of<First>>(policy, last - first);
  const auto right = detail::temporary<detail::value_of<Second>>(policy, second_end - second);
  return dpl::merge(policy, left.get(),
                    dpl::set_difference(policy, first, last, second, second_end, left.get(), less),
                    right.get(),
                    dpl::set_difference(policy, second, second_end, first, last, right.get(), less),
                    result, less);
}

XLATE_DPL_BY_KEY(set_difference)
XLATE_DPL_BY_KEY(set_union)
XLATE_DPL_BY_KEY(set_symmetric_difference)
XLATE_DPL_WITHOUT_POLICY(set_intersection)
XLATE_DPL_WITHOUT_POLICY(set_intersection_by_key)
XLATE_DPL_WITHOUT_POLICY(set_difference)
XLATE_DPL_WITHOUT_POLICY(set_union)
XLATE_DPL_WITHOUT_POLICY(set_symmetric_difference)

} // namespace xlate::dpl
