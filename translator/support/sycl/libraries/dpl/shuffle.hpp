// Random orders. The host draws the order, and the elements move where they are.
#pragma once

#include "random.hpp"
#include "vectors.hpp"

#include <numeric>
#include <random>

namespace xlate::dpl {

template <execution_policy Policy>
void shuffle_copy(Policy policy, auto first, auto last, auto result, auto &&engine) {
  std::vector<std::ptrdiff_t> drawn(last - first);
  std::iota(drawn.begin(), drawn.end(), 0);
  std::shuffle(drawn.begin(), drawn.end(), std::mt19937_64(engine()));
  const std::conditional_t<std::is_same_v<Policy, host_policy>, host_vector<std::ptrdiff_t>,
                           device_vector<std::ptrdiff_t>>
      order = drawn;
  dpl::gather(policy, order.begin(), order.end(), first, result);
}
void shuffle(execution_policy auto policy, auto first, auto last, auto &&engine) {
  const auto all = detail::duplicate(policy, first, last);
  dpl::shuffle_copy(policy, all.get(), all.get() + (last - first), first, engine);
}

// The engine is taken by reference, so that the next order is another.
template <detail::iterator From, class To>
void shuffle_copy(From first, From last, To result, auto &&engine) {
  dpl::shuffle_copy(detail::policy_for<From, To>{}, first, last, result, engine);
}
template <detail::iterator Iterator> void shuffle(Iterator first, Iterator last, auto &&engine) {
  dpl::shuffle(detail::policy_for<Iterator>{}, first, last, engine);
}

} // namespace xlate::dpl
