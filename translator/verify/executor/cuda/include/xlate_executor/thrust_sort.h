// Thrust 3.0's radix sort for the CPU puts negative ints after the others, so ints are merge
// sorted.
#pragma once

#include <thrust/detail/type_traits.h>

THRUST_NAMESPACE_BEGIN
namespace system::detail::sequential::sort_detail {
template <class Key, class Compare> struct use_primitive_sort;
template <class Compare> struct use_primitive_sort<int, Compare> : thrust::detail::false_type {};
} // namespace system::detail::sequential::sort_detail
THRUST_NAMESPACE_END
