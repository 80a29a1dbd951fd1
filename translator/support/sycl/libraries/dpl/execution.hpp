// Where an algorithm runs. Each is written once, over `for_index`, `fold` and `scan`, which are
// kernels under the device's policy and plain loops under the host's. The loops work in kernels
// too.
#pragma once

#include "../runtime.hpp"
#include "../saturating.h"

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <iterator>
#include <memory>
#include <tuple>
#include <type_traits>
#include <utility>

namespace xlate::dpl {

struct host_policy {};
struct device_policy {
  queue_ptr queue = nullptr;

  constexpr device_policy on(queue_ptr other) const { return {other}; }
  // An allocator for temporary memory is accepted, and not used.
  constexpr device_policy operator()(auto &&) const { return *this; }
};

inline constexpr host_policy host{}, seq{};
inline constexpr device_policy device{};

template <class Policy>
concept execution_policy = std::same_as<Policy, host_policy> || std::same_as<Policy, device_policy>;

// Where the elements are. Computed ones are anywhere. In a mixture, the greater wins.
enum class space { anywhere, host, device };

namespace detail {

template <class Iterator>
concept iterator = !std::is_function_v<std::remove_pointer_t<Iterator>> &&
                   requires { typename std::iterator_traits<Iterator>::iterator_category; };

template <class Iterator> using value_of = typename std::iterator_traits<Iterator>::value_type;

template <class Argument> constexpr space space_of() {
  if constexpr (requires { Argument::where; })
    return Argument::where;
  else
    return iterator<Argument> ? space::host : space::anywhere;
}

template <class... Arguments>
inline constexpr space common_space = (std::max)({space_of<Arguments>()...});

template <class... Arguments>
using policy_for =
    std::conditional_t<common_space<Arguments...> == space::host, host_policy, device_policy>;

// The same position over plain pointers, so that a functor gets true references.
template <class Iterator> auto unwrap(Iterator position) {
  if constexpr (requires { position.unwrapped(); })
    return position.unwrapped();
  else if constexpr (std::contiguous_iterator<Iterator>)
    return std::to_address(position);
  else
    return position;
}
template <class Iterator> using unwrapped = decltype(detail::unwrap(std::declval<Iterator>()));

template <class Any> constexpr bool is_tuple = false;
template <class... Parts> constexpr bool is_tuple<std::tuple<Parts...>> = true;

// A class with `operator=(char)`, or a constructor from an integer, and none that takes a real.
struct only_real {
  template <std::floating_point Real> operator Real() const;
};
template <class To>
concept takes_only_integers =
    std::is_class_v<std::decay_t<To>> && !std::is_assignable_v<To, only_real> &&
    !std::is_constructible_v<std::decay_t<To>, only_real>;

// `to = from`, where a real that becomes an integer saturates as on NVIDIA's GPUs.
template <class To, class From> void assign(To &&to, From &&from) {
  if constexpr (is_tuple<std::decay_t<To>> && is_tuple<std::decay_t<From>>) {
    const auto assign_to = [&](auto &...places) {
      std::apply([&](auto &...values) { (detail::assign(places, values), ...); }, from);
    };
    std::apply(assign_to, to);
  } else if constexpr (std::is_floating_point_v<std::decay_t<From>> && takes_only_integers<To>) {
    if constexpr (requires { to = saturating(from); })
      to = saturating(from);
    else
      to = std::decay_t<To>(saturating(from));
  } else {
    to = saturated<To>(std::forward<From>(from));
  }
}

// `function(arguments...)`, with the same conversions if its parameters have fixed types.
template <class... Parameters> struct taking {};
template <class Result, class Owner, class... Parameters>
taking<Parameters...> parameters_of(Result (Owner::*)(Parameters...));
template <class Result, class Owner, class... Parameters>
taking<Parameters...> parameters_of(Result (Owner::*)(Parameters...) const);
template <class Function> using taken_by = decltype(detail::parameters_of(&Function::operator()));

template <class... Parameters, class... Arguments>
  requires(sizeof...(Parameters) == sizeof...(Arguments) &&
           ((std::is_integral_v<std::decay_t<Parameters>> &&
             std::is_floating_point_v<std::decay_t<Arguments>>) ||
            ...))
auto call_saturated(taking<Parameters...>, auto &function, Arguments &&...arguments) {
  return function(saturated<Parameters>(std::forward<Arguments>(arguments))...);
}
template <class Function, class... Arguments>
decltype(auto) call(Function &function, Arguments &&...arguments) {
  if constexpr (requires { detail::call_saturated(taken_by<Function>(), function, arguments...); })
    return detail::call_saturated(taken_by<Function>(), function, arguments...);
  else
    return function(std::forward<Arguments>(arguments)...);
}

template <class Value> Value combined(auto &combine, auto &left, auto &right) {
  return static_cast<Value>(saturated<Value>(detail::call(combine, left, right)));
}

// CUDA hands any object to a kernel as its bytes, while SYCL takes only trivially copyable ones.
template <class Value> struct bytes_of {
  alignas(Value) unsigned char bytes[sizeof(Value)];

  bytes_of() = default;
  bytes_of(const Value &value) {
    __builtin_memcpy(bytes, static_cast<const void *>(std::addressof(value)), sizeof bytes);
  }
  operator const Value &() const { return *reinterpret_cast<const Value *>(bytes); }
};
template <class Value>
using boxed = std::conditional_t<std::is_trivial_v<Value>, Value, bytes_of<Value>>;

// A function for kernels. Each call has a copy of its own, so `operator()` need not be const.
template <class Function> struct portable {
  bytes_of<Function> function;

  explicit portable(const Function &original) : function(original) {}
  auto operator()(auto &&...arguments) const {
    Function own(static_cast<const Function &>(function));
    return detail::call(own, std::forward<decltype(arguments)>(arguments)...);
  }
};

inline void for_index(host_policy, std::ptrdiff_t count, auto body) {
  for (std::ptrdiff_t index = 0; index < count; ++index)
    body(index);
}

inline void for_index(device_policy policy, std::ptrdiff_t count, auto body) {
  if (count <= 0)
    return;
  // Given a plain range, DPC++ would compile the kernel a second time, for a rounded one.
  constexpr std::ptrdiff_t group = 128;
  const sycl::nd_range<1> range((count + group - 1) / group * group, group);
  sycl::queue &queue = queue_of(policy.queue);
  queue.parallel_for(range, [count, run = portable(body)](sycl::nd_item<1> item) {
    if (const std::ptrdiff_t index = item.get_global_id(0); index < count)
      run(index);
  });
  queue.wait_and_throw();
}

inline void copy_bytes(device_policy policy, void *to, const void *from, std::size_t bytes) {
  if (bytes)
    queue_of(policy.queue).memcpy(to, from, bytes).wait_and_throw();
}

template <class Value> Value load(device_policy policy, const Value *address) {
  bytes_of<Value> value;
  copy_bytes(policy, &value, address, sizeof(Value));
  return static_cast<const Value &>(value);
}

// The algorithms have finished with their memory when they return, so this waits for no queue.
struct free_temporary {
  sycl::context context;
  void operator()(void *memory) const { sycl::free(memory, context); }
};

template <class Value> auto temporary(host_policy, std::size_t count) {
  return std::make_unique<Value[]>(count);
}

template <class Value> auto temporary(device_policy policy, std::size_t count) {
  sycl::queue &queue = queue_of(policy.queue);
  std::unique_ptr<Value[], free_temporary> memory(
      sycl::aligned_alloc_device<Value>(alignof(Value), count, queue), {queue.get_context()});
  if (count && !memory)
    throw std::bad_alloc();
  return memory;
}

// A value that has to be computed where the elements are.
auto evaluate(host_policy, auto compute) { return compute(); }

auto evaluate(device_policy policy, auto compute) {
  const auto result = temporary<decltype(compute())>(policy, 1);
  for_index(policy, 1, [=, to = result.get()](std::ptrdiff_t) mutable { *to = compute(); });
  return load(policy, result.get());
}

} // namespace detail

// Adds the form of an algorithm that takes no policy, and runs where its iterators point.
#define XLATE_DPL_WITHOUT_POLICY(name)                                                             \
  template <detail::iterator First, class... Rest>                                                 \
  auto name(First first, Rest... rest)                                                             \
      -> decltype(dpl::name(detail::policy_for<First, Rest...>{}, first, rest...)) {               \
    return dpl::name(detail::policy_for<First, Rest...>{}, first, rest...);                        \
  }

} // namespace xlate::dpl
