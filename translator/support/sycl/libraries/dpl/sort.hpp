// Sorting. Every sort is stable: programs rely on that, since Thrust's are.
#pragma once

#include "onedpl.hpp"
#include "search.hpp"

namespace xlate::dpl {
namespace detail {

template <class Value, class Less>
void sort_values(device_policy policy, Value *first, Value *last, Less less) {
  oneapi::dpl::stable_sort(native(policy), boxes(first), boxes(last),
                           on_boxes<bool, Value, Less>(less));
}
void sort_values(host_policy, auto *first, auto *last, auto less) {
  std::stable_sort(first, last, less);
}

// For kernels, which can neither allocate nor recurse.
template <class Iterator> void insertion_sort(Iterator first, std::ptrdiff_t count, auto less) {
  for (std::ptrdiff_t sorted = 1; sorted < count; ++sorted) {
    const value_of<Iterator> value = first[sorted];
    const std::ptrdiff_t place = count_up_to(first, first + sorted, less)(value);
    for (std::ptrdiff_t index = sorted; index > place; --index)
      first[index] = first[index - 1];
    first[place] = value;
  }
}

#ifdef __SYCL_DEVICE_ONLY__
inline constexpr bool in_kernel = true;
#else
inline constexpr bool in_kernel = false;
#endif

} // namespace detail

template <execution_policy Policy, class Iterator, class Less = std::less<>>
void sort(Policy policy, Iterator first, Iterator last, Less less = {}) {
  if constexpr (detail::in_kernel && std::is_same_v<Policy, host_policy>) {
    detail::insertion_sort(detail::unwrap(first), last - first, less);
  } else if constexpr (std::is_pointer_v<detail::unwrapped<Iterator>>) {
    detail::sort_values(policy, detail::unwrap(first), detail::unwrap(last), less);
  } else {
    const auto all = detail::duplicate(policy, first, last);
    detail::sort_values(policy, all.get(), all.get() + (last - first), less);
    dpl::copy_n(policy, all.get(), last - first, first);
  }
}

template <class Less = std::less<>>
void sort_by_key(execution_policy auto policy, auto keys, auto keys_end, auto values,
                 Less less = {}) {
  const auto pairs = dpl::make_zip_iterator(keys, values);
  dpl::sort(policy, pairs, pairs + (keys_end - keys), detail::by_key<Less>{less});
}

XLATE_DPL_WITHOUT_POLICY(sort)
XLATE_DPL_WITHOUT_POLICY(sort_by_key)

} // namespace xlate::dpl
