// Where a work-item is, the memory that its work-group shares, and output from kernels.
//
// A sub-group never spans the rows of a work-group, while a warp does. So every block runs as a
// work-group of one dimension, and its true shape travels in the range's offset (see launch.hpp).
#pragma once

#include <cstddef>
#include <type_traits>

#include <sycl/sycl.hpp>

#include <sycl/ext/oneapi/work_group_scratch_memory.hpp>
#include <sycl/ext/oneapi/work_group_static.hpp>

#include "vectors.hpp"

namespace xlate {

namespace detail {
template <class Triple>
concept unsigned_triple = std::is_aggregate_v<Triple> && sizeof(Triple) == 3 * sizeof(unsigned) &&
                          std::is_same_v<decltype(Triple::z), unsigned>;

inline sycl::nd_item<3> item() { return sycl::ext::oneapi::this_work_item::get_nd_item<3>(); }
} // namespace detail

// A size or a position. Unlike in sycl::range, x varies fastest, and arithmetic wraps at 32 bits.
struct dims {
  unsigned x, y, z;

  constexpr dims(unsigned x_ = 1, unsigned y_ = 1, unsigned z_ = 1) : x(x_), y(y_), z(z_) {}
  template <detail::unsigned_triple Triple>
  constexpr dims(const Triple &other) : x(other.x), y(other.y), z(other.z) {}
  template <detail::unsigned_triple Triple> constexpr operator Triple() const { return {x, y, z}; }
};

inline sycl::group<3> work_group() { return detail::item().get_group(); }
inline sycl::sub_group sub_group() { return sycl::ext::oneapi::this_work_item::get_sub_group(); }

inline dims local_range() {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  const sycl::id<3> shape = detail::item().get_offset();
#pragma clang diagnostic pop
  return dims(shape[2], shape[1], shape[0]);
}

inline uint3 local_id() {
  const unsigned flat = detail::item().get_local_id(2);
  const dims shape = local_range();
  if (shape.y * shape.z == 1) // most blocks, which then need no division
    return {flat, 0, 0};
  return {flat % shape.x, flat / shape.x % shape.y, flat / (shape.x * shape.y)};
}

inline uint3 group_id() {
  const auto item = detail::item();
  return make_uint3(item.get_group(2), item.get_group(1), item.get_group(0));
}

inline dims group_range() {
  const auto item = detail::item();
  return dims(item.get_group_range(2), item.get_group_range(1), item.get_group_range(0));
}

// The position among all work-items. Like the sum that it stands for, it wraps at 32 bits.
inline uint3 global_id() {
  const uint3 group = group_id(), local = local_id();
  const dims shape = local_range();
  return {group.x * shape.x + local.x, group.y * shape.y + local.y, group.z * shape.z + local.z};
}

inline void barrier() { sycl::group_barrier(work_group()); }

// SYCL's group algorithms need not order memory, so these three wait at a barrier too.
inline int barrier_and_count(int predicate) {
  barrier();
  return sycl::reduce_over_group(work_group(), predicate ? 1 : 0, sycl::plus<int>());
}
inline int barrier_and_any(int predicate) {
  barrier();
  return sycl::any_of_group(work_group(), predicate != 0);
}
inline int barrier_and_all(int predicate) {
  barrier();
  return sycl::all_of_group(work_group(), predicate != 0);
}

// An object in local memory, one for each work-group. No constructor runs. The empty lambda gives
// each declaration an object of its own; without it, two of one type would be the same.
template <class Object, std::size_t Alignment = 1, class Site> Object &local_memory(Site) {
  // Programs often read an array through a pointer to a vector type.
  struct alignas(Object) alignas(Alignment) alignas(std::is_array_v<Object> ? 16 : 1) Storage {
    unsigned char bytes[sizeof(Object)];
  };
  sycl::ext::oneapi::experimental::work_group_static<Storage> storage;
  return *reinterpret_cast<Object *>(&storage);
}

// The same in a function that several units compile. The linker keeps one copy of this, and so one
// object, which it could not once each unit had inlined its own.
template <class Object, std::size_t Alignment = 1, class Site>
[[gnu::noinline]] Object &linked_local_memory(Site site) {
  return local_memory<Object, Alignment>(site);
}

// The local memory whose size the launch gave. Every declaration sees the same bytes.
template <class Object> Object &dynamic_local_memory() {
  void *bytes = sycl::ext::oneapi::experimental::get_work_group_scratch_memory();
  return *static_cast<Object *>(bytes);
}

// The same two, for declarations outside any function, or that a jump passes.
// `Tag` tells one variable from another.
template <class Object, class Tag, std::size_t Alignment = 1> struct local_variable {
  static Object &get() { return local_memory<Object, Alignment>(static_cast<Tag *>(nullptr)); }
};
template <class Object> struct dynamic_local_variable {
  static Object &get() { return dynamic_local_memory<Object>(); }
};

// A kernel cannot call through a pointer, so a function that is passed on travels as a type.
template <auto Function, class = decltype(Function)> struct function_object;
template <auto Function, class Result, class... Parameters, bool NoThrow>
struct function_object<Function, Result (*)(Parameters...) noexcept(NoThrow)> {
  constexpr Result operator()(Parameters... arguments) const {
    return Function(static_cast<Parameters &&>(arguments)...);
  }
  constexpr function_object operator*() const { return {}; }
  constexpr explicit operator bool() const { return true; }
};

namespace detail {
// What a C variadic call would pass, except that a float stays one: the device may lack doubles.
template <class Value> auto printable(Value value) {
  if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>)
    if constexpr (sizeof(Value) <= sizeof(int))
      return static_cast<int>(value);
    else
      return static_cast<long long>(value);
  else
    return value;
}
} // namespace detail

// Works in kernels and on the host. In a kernel, the format must be a literal.
template <class... Values>
[[gnu::always_inline]] inline int printf(const char *format, Values... values) {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wformat-security"
  return sycl::ext::oneapi::experimental::printf(format, detail::printable(values)...);
#pragma clang diagnostic pop
}

} // namespace xlate
