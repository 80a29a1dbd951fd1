// Algorithms that keep some of the elements, in their order. All share the kernels of one scan.
#pragma once

#include "scan.hpp"

namespace xlate::dpl {
namespace detail {

// Twice the number of elements kept so far, plus 1 if the latest is kept.
struct tally {
  std::ptrdiff_t operator()(std::ptrdiff_t left, std::ptrdiff_t right) const {
    return (left & ~std::ptrdiff_t{1}) + right;
  }
};

// Copies the elements for which `keep(index)` holds to `kept`, and the others to `dropped`.
std::ptrdiff_t split(auto policy, std::ptrdiff_t count, auto first, auto keep, auto kept,
                     auto dropped) {
  const auto emit = [from = detail::unwrap(first), yes = detail::unwrap(kept),
                     no = detail::unwrap(dropped)](std::ptrdiff_t index, std::ptrdiff_t total) {
    if (total & 1)
      detail::assign(yes[total / 2 - 1], from[index]);
    else
      detail::assign(no[index - total / 2], from[index]);
  };
  const auto mark = [=](std::ptrdiff_t index) mutable { return keep(index) ? 3 : 0; };
  return count > 0 ? scan<std::ptrdiff_t>(policy, count, tally(), mark, emit) / 2 : 0;
}

auto select(auto policy, std::ptrdiff_t count, auto first, auto keep, auto result) {
  return result + split(policy, count, first, keep, result, discard_iterator<>());
}

// A loop can close the gaps as it goes, while a kernel has to read from a copy.
auto compact(host_policy policy, auto first, auto last, auto keep) {
  return select(policy, last - first, first, keep, first);
}
auto compact(device_policy policy, auto first, auto last, auto keep) {
  return select(policy, last - first, duplicate(policy, first, last).get(), keep, first);
}

auto satisfies(auto stencil, auto predicate) {
  return [=, from = detail::unwrap(stencil)](std::ptrdiff_t index) mutable -> bool {
    auto &&element = from[index];
    return detail::call(predicate, element);
  };
}

} // namespace detail

auto copy_if(execution_policy auto policy, auto first, auto last, auto stencil, auto result,
             auto predicate) {
  return detail::select(policy, last - first, first, detail::satisfies(stencil, predicate), result);
}
auto copy_if(execution_policy auto policy, auto first, auto last, auto result, auto predicate) {
  return dpl::copy_if(policy, first, last, first, result, predicate);
}

auto remove_copy_if(execution_policy auto policy, auto first, auto last, auto stencil, auto result,
                    auto predicate) {
  return dpl::copy_if(policy, first, last, stencil, result, std::not_fn(predicate));
}
auto remove_copy_if(execution_policy auto policy, auto first, auto last, auto result,
                    auto predicate) {
  return dpl::remove_copy_if(policy, first, last, first, result, predicate);
}
auto remove_copy(execution_policy auto policy, auto first, auto last, auto result, auto value) {
  return dpl::remove_copy_if(policy, first, last, result, placeholders::_1 == value);
}
auto remove_if(execution_policy auto policy, auto first, auto last, auto stencil, auto predicate) {
  return detail::compact(policy, first, last, detail::satisfies(stencil, std::not_fn(predicate)));
}
auto remove_if(execution_policy auto policy, auto first, auto last, auto predicate) {
  return dpl::remove_if(policy, first, last, first, predicate);
}
auto remove(execution_policy auto policy, auto first, auto last, auto value) {
  return dpl::remove_if(policy, first, last, placeholders::_1 == value);
}

template <class Equal = std::equal_to<>>
auto unique(execution_policy auto policy, auto first, auto last, Equal same = {}) {
  return detail::compact(policy, first, last, detail::run_starts(first, same));
}
template <class Equal = std::equal_to<>>
auto unique_copy(execution_policy auto policy, auto first, auto last, auto result,
                 Equal same = {}) {
  return detail::select(policy, last - first, first, detail::run_starts(first, same), result);
}
template <class Equal = std::equal_to<>>
std::ptrdiff_t unique_count(execution_policy auto policy, auto first, auto last, Equal same = {}) {
  return dpl::unique_copy(policy, first, last, discard_iterator<>(), same).base();
}
template <class Equal = std::equal_to<>>
auto unique_by_key(execution_policy auto policy, auto keys, auto keys_end, auto values,
                   Equal same = {}) {
  const auto pairs = dpl::make_zip_iterator(keys, values);
  const auto kept =
      detail::compact(policy, pairs, pairs + (keys_end - keys), detail::run_starts(keys, same)) -
      pairs;
  return std::pair(keys + kept, values + kept);
}
template <class Equal = std::equal_to<>>
auto unique_by_key_copy(execution_policy auto policy, auto keys, auto keys_end, auto values,
                        auto keys_out, auto values_out, Equal same = {}) {
  const auto result = dpl::make_zip_iterator(keys_out, values_out);
  const auto kept = detail::select(policy, keys_end - keys, dpl::make_zip_iterator(keys, values),
                                   detail::run_starts(keys, same), result) -
                    result;
  return std::pair(keys_out + kept, values_out + kept);
}

template <class Values, class Equal = std::equal_to<>, class Combine = std::plus<>>
auto reduce_by_key(execution_policy auto policy, auto keys, auto keys_end, Values values,
                   auto keys_out, auto values_out, Equal same = {}, Combine combine = {}) {
  using total = detail::in_run<detail::value_of<Values>>;
  const std::ptrdiff_t count = keys_end - keys;
  if (count <= 0)
    return std::pair(keys_out, values_out);
  // Programs often write the result over the keys, so those are written last.
  auto starts = detail::run_starts(keys, same);
  const auto value_at = [=, from = detail::unwrap(values)](std::ptrdiff_t index) mutable {
    return total{starts(index), from[index]};
  };
  const auto emit = [=, to = detail::unwrap(values_out)](std::ptrdiff_t index,
                                                         const total &each) mutable {
    if (index + 1 == count || starts(index + 1))
      detail::assign(to[each.runs - 1], each.value);
  };
  const auto runs =
      detail::scan<total>(policy, count, detail::within_runs<Combine>{combine}, value_at, emit)
          .runs;
  if constexpr (std::is_same_v<decltype(policy), host_policy>)
    detail::select(policy, count, keys, starts, keys_out);
  else
    detail::select(policy, count, detail::duplicate(policy, keys, keys_end).get(), starts,
                   keys_out);
  return std::pair(keys_out + runs, values_out + runs);
}

auto partition_copy(execution_policy auto policy, auto first, auto last, auto stencil, auto yes,
                    auto no, auto predicate) {
  const auto kept =
      detail::split(policy, last - first, first, detail::satisfies(stencil, predicate), yes, no);
  return std::pair(yes + kept, no + (last - first - kept));
}
auto partition_copy(execution_policy auto policy, auto first, auto last, auto yes, auto no,
                    auto predicate) {
  return dpl::partition_copy(policy, first, last, first, yes, no, predicate);
}

template <class Iterator>
Iterator partition(execution_policy auto policy, Iterator first, Iterator last, auto stencil,
                   auto predicate) {
  const auto all = detail::duplicate(policy, first, last);
  const auto others = detail::temporary<detail::value_of<Iterator>>(policy, last - first);
  const auto [middle, others_end] = dpl::partition_copy(
      policy, all.get(), all.get() + (last - first), stencil, first, others.get(), predicate);
  dpl::copy(policy, others.get(), others_end, middle);
  return middle;
}
auto partition(execution_policy auto policy, auto first, auto last, auto predicate) {
  return dpl::partition(policy, first, last, first, predicate);
}

XLATE_DPL_WITHOUT_POLICY(copy_if)
XLATE_DPL_WITHOUT_POLICY(remove)
XLATE_DPL_WITHOUT_POLICY(remove_if)
XLATE_DPL_WITHOUT_POLICY(remove_copy)
XLATE_DPL_WITHOUT_POLICY(remove_copy_if)
XLATE_DPL_WITHOUT_POLICY(unique)
XLATE_DPL_WITHOUT_POLICY(unique_copy)
XLATE_DPL_WITHOUT_POLICY(unique_count)
XLATE_DPL_WITHOUT_POLICY(unique_by_key)
XLATE_DPL_WITHOUT_POLICY(unique_by_key_copy)
XLATE_DPL_WITHOUT_POLICY(reduce_by_key)
XLATE_DPL_WITHOUT_POLICY(partition)
XLATE_DPL_WITHOUT_POLICY(partition_copy)

} // namespace xlate::dpl
