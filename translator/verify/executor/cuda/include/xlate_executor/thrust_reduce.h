// Sums floating-point numbers by halves. Thrust's CPU back end adds them one by one, which over a
// million floats is off by a percent, where a GPU's tree is not.
#pragma once

#include <thrust/system/cpp/detail/execution_policy.h>

#include <stddef.h>
#include <type_traits>

namespace xlate_executor {

template <class Real, class Input, class Combine>
Real reduceByHalves(Input first, ptrdiff_t count, Combine &combine) {
  if (count == 1)
    return *first;
  Real left = reduceByHalves<Real>(first, count / 2, combine);
  Real right = reduceByHalves<Real>(first + count / 2, count - count / 2, combine);
  return combine(left, right);
}

} // namespace xlate_executor

THRUST_NAMESPACE_BEGIN
namespace system::cpp::detail {

template <
    class Policy, class Input, class Real, class Combine,
    class = std::enable_if_t<std::is_floating_point<Real>::value &&
                             std::is_invocable<Combine &, Real &, Real &>::value &&
                             std::is_convertible<decltype(*std::declval<Input>()), Real>::value>,
    class = decltype(std::declval<Input>() - std::declval<Input>())>
Real reduce(execution_policy<Policy> &, Input first, Input last, Real initial, Combine combine) {
  if (first == last)
    return initial;
  Real total = xlate_executor::reduceByHalves<Real>(first, last - first, combine);
  return combine(initial, total);
}

} // namespace system::cpp::detail
THRUST_NAMESPACE_END
