// Algorithms that treat each element by itself. Each is one plain SYCL kernel.
#pragma once

#include "pointers.hpp"

namespace xlate::dpl {
namespace detail {

// Calls `body` with the elements that the ranges have at each position.
void zip_each(auto policy, std::ptrdiff_t count, auto body, auto... ranges) {
  [&](auto... plain) {
    for_index(policy, count, [=](std::ptrdiff_t index) mutable { body(plain[index]...); });
  }(detail::unwrap(ranges)...);
}

inline auto indices() { return counting_iterator<std::ptrdiff_t>(0); }

template <class From, class To>
concept bitwise_copyable = std::is_pointer_v<unwrapped<From>> && std::is_pointer_v<unwrapped<To>> &&
                           std::is_same_v<value_of<From>, value_of<To>>;

} // namespace detail

auto for_each_n(execution_policy auto policy, auto first, auto count, auto function) {
  detail::zip_each(
      policy, count, [=](auto &&element) mutable { detail::call(function, element); }, first);
  return first + count;
}
auto for_each(execution_policy auto policy, auto first, auto last, auto function) {
  return dpl::for_each_n(policy, first, last - first, function);
}

auto transform(execution_policy auto policy, auto first, auto last, auto result, auto function) {
  detail::zip_each(
      policy, last - first,
      [=](auto &&from, auto &&to) mutable { detail::assign(to, detail::call(function, from)); },
      first, result);
  return result + (last - first);
}
auto transform(execution_policy auto policy, auto first, auto last, auto second, auto result,
               auto function) {
  detail::zip_each(
      policy, last - first,
      [=](auto &&left, auto &&right, auto &&to) mutable {
        detail::assign(to, detail::call(function, left, right));
      },
      first, second, result);
  return result + (last - first);
}

auto transform_if(execution_policy auto policy, auto first, auto last, auto second, auto stencil,
                  auto result, auto function, auto predicate) {
  const auto body = [=](auto &&left, auto &&right, auto &&mark, auto &&to) mutable {
    if (detail::call(predicate, mark))
      detail::assign(to, detail::call(function, left, right));
  };
  detail::zip_each(policy, last - first, body, first, second, stencil, result);
  return result + (last - first);
}
auto transform_if(execution_policy auto policy, auto first, auto last, auto stencil, auto result,
                  auto function, auto predicate) {
  const auto unary = [=](auto &from, auto &) mutable { return detail::call(function, from); };
  return dpl::transform_if(policy, first, last, detail::indices(), stencil, result, unary,
                           predicate);
}
auto transform_if(execution_policy auto policy, auto first, auto last, auto result, auto function,
                  auto predicate) {
  return dpl::transform_if(policy, first, last, first, result, function, predicate);
}

auto generate_n(execution_policy auto policy, auto first, auto count, auto generator) {
  return dpl::for_each_n(policy, first, count,
                         [=](auto &to) mutable { detail::assign(to, generator()); });
}
void generate(execution_policy auto policy, auto first, auto last, auto generator) {
  dpl::generate_n(policy, first, last - first, generator);
}

template <class Iterator, class Given>
auto fill_n(execution_policy auto policy, Iterator first, auto count, Given value) {
  // Converted here, since the device may lack the type of a literal such as 0.5.
  using Value = detail::value_of<Iterator>;
  const Value element = [&]() -> Value {
    if constexpr (xlate::detail::is_whole<Value> && xlate::detail::is_real<Given> &&
                  std::is_same_v<decltype(policy), device_policy>)
      return xlate::detail::whole_on_device<Value>(value);
    else
      return saturated<Value>(value);
  }();
  return dpl::generate_n(policy, first, count, [=] { return element; });
}
void fill(execution_policy auto policy, auto first, auto last, auto value) {
  dpl::fill_n(policy, first, last - first, value);
}

void tabulate(execution_policy auto policy, auto first, auto last, auto function) {
  dpl::transform(policy, detail::indices(), detail::indices() + (last - first), first, function);
}
template <class Value>
void sequence(execution_policy auto policy, auto first, auto last, Value start, Value step) {
  dpl::tabulate(policy, first, last, [=](std::ptrdiff_t index) -> Value {
    return start +
           step *
               static_cast<std::conditional_t<std::is_arithmetic_v<Value>, Value, std::ptrdiff_t>>(
                   index);
  });
}
template <class Iterator, class Value = detail::value_of<Iterator>>
void sequence(execution_policy auto policy, Iterator first, Iterator last, Value start = Value(0)) {
  dpl::sequence(policy, first, last, start, Value(1));
}

template <class From, class To> To copy(host_policy, From first, From last, To result) {
  for (; first != last; ++first, ++result)
    *result = saturated<decltype(*result)>(*first);
  return result;
}
template <class From, class To> To copy(device_policy policy, From first, From last, To result) {
  if constexpr (detail::bitwise_copyable<From, To>)
    detail::copy_bytes(policy, detail::unwrap(result), detail::unwrap(first),
                       (last - first) * sizeof(detail::value_of<From>));
  else
    detail::zip_each(
        policy, last - first, [](auto &&from, auto &&to) { detail::assign(to, from); }, first,
        result);
  return result + (last - first);
}

// Alone among the algorithms, a copy may cross between the host and the device.
template <detail::iterator From, class To> To copy(From first, From last, To result) {
  constexpr space from = detail::space_of<From>(), to = detail::space_of<To>();
  if constexpr (from == to || from == space::anywhere || to == space::anywhere) {
    return dpl::copy(detail::policy_for<From, To>{}, first, last, result);
  } else if constexpr (detail::bitwise_copyable<From, To>) {
    return dpl::copy(device, first, last, result);
  } else if constexpr (from == space::host) {
    using value = detail::value_of<From>;
    const std::vector<detail::boxed<value>> staged = [&] {
      std::vector<detail::boxed<value>> all;
      for (; first != last; ++first)
        all.push_back(value(*first));
      return all;
    }();
    const auto moved = detail::temporary<value>(device, staged.size());
    detail::copy_bytes(device, moved.get(), staged.data(), staged.size() * sizeof(value));
    return dpl::copy(device, moved.get(), moved.get() + staged.size(), result);
  } else {
    using value = detail::value_of<From>;
    const std::size_t count = last - first;
    const auto gathered = detail::temporary<value>(device, count);
    const auto staged = detail::temporary<detail::boxed<value>>(host, count);
    dpl::copy(device, first, last, gathered.get());
    detail::copy_bytes(device, staged.get(), gathered.get(), count * sizeof(value));
    const value *const values = reinterpret_cast<const value *>(staged.get());
    return dpl::copy(host, values, values + count, result);
  }
}
auto copy_n(execution_policy auto policy, auto first, auto count, auto result) {
  return dpl::copy(policy, first, first + count, result);
}
auto copy_n(detail::iterator auto first, auto count, auto result) {
  return dpl::copy(first, std::next(first, count), result);
}

namespace detail {
template <class Iterator> auto duplicate(auto policy, Iterator first, Iterator last) {
  auto all = temporary<value_of<Iterator>>(policy, last - first);
  dpl::copy(policy, first, last, all.get());
  return all;
}
} // namespace detail

template <class Iterator>
auto swap_ranges(execution_policy auto policy, Iterator first, Iterator last, auto second) {
  const auto exchange = [](auto &&left, auto &&right) {
    const detail::value_of<Iterator> kept = left;
    left = right;
    right = kept;
  };
  detail::zip_each(policy, last - first, exchange, first, second);
  return second + (last - first);
}
void reverse(execution_policy auto policy, auto first, auto last) {
  dpl::swap_ranges(policy, first, first + (last - first) / 2, dpl::make_reverse_iterator(last));
}
auto reverse_copy(execution_policy auto policy, auto first, auto last, auto result) {
  return dpl::copy(policy, dpl::make_reverse_iterator(last), dpl::make_reverse_iterator(first),
                   result);
}

auto gather(execution_policy auto policy, auto map, auto map_end, auto input, auto result) {
  return dpl::copy_n(policy, permutation_iterator(input, map), map_end - map, result);
}
void scatter(execution_policy auto policy, auto first, auto last, auto map, auto result) {
  dpl::copy(policy, first, last, permutation_iterator(result, map));
}
// These two follow the map only where the predicate holds, since it may be invalid elsewhere.
template <class Predicate = std::identity>
auto gather_if(execution_policy auto policy, auto map, auto map_end, auto stencil, auto input,
               auto result, Predicate predicate = {}) {
  const auto fetch = [from = detail::unwrap(input)](auto index) { return from[index]; };
  return dpl::transform_if(policy, map, map_end, stencil, result, fetch, predicate);
}
template <class Predicate = std::identity>
void scatter_if(execution_policy auto policy, auto first, auto last, auto map, auto stencil,
                auto result, Predicate predicate = {}) {
  const auto body = [=, to = detail::unwrap(result)](auto &&value, auto &&index,
                                                     auto &&mark) mutable {
    if (detail::call(predicate, mark))
      detail::assign(to[index], value);
  };
  detail::zip_each(policy, last - first, body, first, map, stencil);
}

void replace_if(execution_policy auto policy, auto first, auto last, auto stencil, auto predicate,
                auto value) {
  dpl::transform_if(policy, first, last, stencil, first, [=](auto &) { return value; }, predicate);
}
void replace_if(execution_policy auto policy, auto first, auto last, auto predicate, auto value) {
  dpl::replace_if(policy, first, last, first, predicate, value);
}
void replace(execution_policy auto policy, auto first, auto last, auto old_value, auto value) {
  dpl::replace_if(policy, first, last, placeholders::_1 == old_value, value);
}
auto replace_copy_if(execution_policy auto policy, auto first, auto last, auto stencil, auto result,
                     auto predicate, auto value) {
  const auto body = [=](auto &&from, auto &&mark, auto &&to) mutable {
    if (detail::call(predicate, mark))
      detail::assign(to, value);
    else
      detail::assign(to, from);
  };
  detail::zip_each(policy, last - first, body, first, stencil, result);
  return result + (last - first);
}
auto replace_copy_if(execution_policy auto policy, auto first, auto last, auto result,
                     auto predicate, auto value) {
  return dpl::replace_copy_if(policy, first, last, first, result, predicate, value);
}
auto replace_copy(execution_policy auto policy, auto first, auto last, auto result, auto old_value,
                  auto value) {
  return dpl::replace_copy_if(policy, first, last, result, placeholders::_1 == old_value, value);
}

// The result may be the input itself, so the host goes backwards and the device reads a copy.
template <class Policy, class Subtract = std::minus<>>
  requires execution_policy<Policy>
auto adjacent_difference(Policy policy, auto first, auto last, auto result,
                         Subtract subtract = {}) {
  const std::ptrdiff_t count = last - first;
  const auto write_from = [&](auto from) {
    detail::for_index(policy, count, [=, to = detail::unwrap(result)](std::ptrdiff_t step) mutable {
      using value = detail::value_of<decltype(from)>;
      if (const std::ptrdiff_t index = count - 1 - step)
        detail::assign(to[index], subtract(value(from[index]), value(from[index - 1])));
      else
        detail::assign(to[0], from[0]);
    });
  };
  if constexpr (std::is_same_v<Policy, host_policy>)
    write_from(detail::unwrap(first));
  else
    write_from(detail::duplicate(policy, first, last).get());
  return result + count;
}

XLATE_DPL_WITHOUT_POLICY(for_each)
XLATE_DPL_WITHOUT_POLICY(for_each_n)
XLATE_DPL_WITHOUT_POLICY(transform)
XLATE_DPL_WITHOUT_POLICY(transform_if)
XLATE_DPL_WITHOUT_POLICY(generate)
XLATE_DPL_WITHOUT_POLICY(generate_n)
XLATE_DPL_WITHOUT_POLICY(fill)
XLATE_DPL_WITHOUT_POLICY(fill_n)
XLATE_DPL_WITHOUT_POLICY(tabulate)
XLATE_DPL_WITHOUT_POLICY(sequence)
XLATE_DPL_WITHOUT_POLICY(swap_ranges)
XLATE_DPL_WITHOUT_POLICY(reverse)
XLATE_DPL_WITHOUT_POLICY(reverse_copy)
XLATE_DPL_WITHOUT_POLICY(gather)
XLATE_DPL_WITHOUT_POLICY(gather_if)
XLATE_DPL_WITHOUT_POLICY(scatter)
XLATE_DPL_WITHOUT_POLICY(scatter_if)
XLATE_DPL_WITHOUT_POLICY(replace)
XLATE_DPL_WITHOUT_POLICY(replace_if)
XLATE_DPL_WITHOUT_POLICY(replace_copy)
XLATE_DPL_WITHOUT_POLICY(replace_copy_if)
XLATE_DPL_WITHOUT_POLICY(adjacent_difference)

} // namespace xlate::dpl
