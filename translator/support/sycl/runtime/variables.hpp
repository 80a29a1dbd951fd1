// Variables that kernels reach without an argument. Every use goes through `get()`.
//
// Both classes carry the attributes of DPC++'s device_global, by which the compiler knows them.
#pragma once

#include "memory.hpp"
#include "queues.hpp"
#include "status.hpp"

#include <sycl/sycl.hpp>

#include <cstddef>
#include <cstring>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <type_traits>
#include <unordered_map>
#include <vector>

#ifdef __SYCL_DEVICE_ONLY__
#define XLATE_DEVICE_GLOBAL(bytes)                                                                 \
  [[__sycl_detail__::global_variable_allowed, __sycl_detail__::device_global,                      \
    __sycl_detail__::add_ir_attributes_global_variable("sycl-device-global-size", bytes)]]
#else
#define XLATE_DEVICE_GLOBAL(bytes)
#endif

namespace xlate {
namespace detail {

template <class Object>
using device_global = sycl::ext::oneapi::experimental::device_global<Object>;

// Its members' default values, if it has any, are known at compile time.
template <class Object>
concept constant_by_default = requires { typename std::bool_constant<((void)Object{}, true)>; };

// Holds an object whose constructor and destructor never run, since SYCL would refuse them. DPC++
// reads the initial value from right after a pointer, so there must be no padding before it.
#pragma pack(push, 8)
template <class Object> union variable_storage {
  unsigned char zeros[sizeof(Object)];
  Object value;

  constexpr variable_storage() : zeros{} {}
  constexpr variable_storage()
    requires constant_by_default<std::remove_all_extents_t<Object>>
      : value{} {}
  constexpr variable_storage(const Object &initial)
    requires(!std::is_array_v<Object>)
      : value(initial) {}
  constexpr variable_storage(const Object &initial)
    requires std::is_array_v<Object>
      : value{} {
    __builtin_memcpy(&value, &initial, sizeof value);
  }
};
#pragma pack(pop)

// On the host a variable is known by the address that `get()` gives, so macros and templates can
// pass it on to the copies below.
struct variable_handle {
  std::size_t bytes;
  std::function<sycl::event(sycl::queue &, const void *, std::size_t, std::size_t)> write;
  std::function<sycl::event(sycl::queue &, void *, std::size_t, std::size_t)> read;
};

inline variable_handle handle_for_memory(void *memory, std::size_t size) {
  char *const start = static_cast<char *>(memory);
  return {size,
          [=](sycl::queue &queue, const void *from, std::size_t bytes, std::size_t offset) {
            return queue.memcpy(start + offset, from, bytes);
          },
          [=](sycl::queue &queue, void *to, std::size_t bytes, std::size_t offset) {
            return queue.memcpy(to, start + offset, bytes);
          }};
}

// Set at start-up if the program has any, since naming `is_noted` makes its initialiser run.
inline bool has_variables = false;
template <class Object> inline const bool is_noted = has_variables = true;

class variable_registry {
public:
  static variable_registry &get() {
    static auto *const instance = new variable_registry;
    return *instance;
  }

  template <class Make> void add(const volatile void *address, Make make) {
    std::lock_guard lock(mutex_);
    if (!handles_.count(address))
      handles_.emplace(address, make());
  }
  const variable_handle *find(const volatile void *address) {
    std::lock_guard lock(mutex_);
    const auto found = handles_.find(address);
    return found == handles_.end() ? nullptr : &found->second;
  }

  // A managed variable's address must reach each device before a kernel runs there.
  void add_managed(std::function<void(sycl::queue &)> publish) {
    std::lock_guard lock(mutex_);
    managed_.push_back(std::move(publish));
  }
  void publish(sycl::queue &queue) {
    std::lock_guard lock(mutex_);
    if (!managed_.empty())
      for (std::size_t &done = published_[queue.get_device()]; done < managed_.size(); ++done)
        managed_[done](queue);
  }

  // A kernel's first launch sets up the variables that it uses, and DPC++ can crash if another
  // launch comes before that is over.
  void after_launch(const void *kernel, sycl::queue &queue) {
    if (!has_variables)
      return;
    std::lock_guard lock(mutex_);
    if (launched_[queue.get_device()].insert(kernel).second)
      queue.wait_and_throw();
  }

private:
  std::recursive_mutex mutex_;
  std::unordered_map<sycl::device, std::set<const void *>> launched_;
  std::map<const volatile void *, variable_handle> handles_;
  std::vector<std::function<void(sycl::queue &)>> managed_;
  std::unordered_map<sycl::device, std::size_t> published_;
};

inline void publish_managed_variables(sycl::queue &queue) {
  variable_registry::get().publish(queue);
}

// A variable may also be named by a `const void *` that holds its address.
template <class Symbol> const variable_handle *handle_of(Symbol &symbol) {
  const variable_handle *handle = variable_registry::get().find(std::addressof(symbol));
  if constexpr (std::is_pointer_v<Symbol>)
    if (!handle)
      return variable_registry::get().find(symbol);
  return handle;
}

template <class Copy>
status copy_variable(const variable_handle *handle, std::size_t bytes, std::size_t offset,
                     queue_ptr queue, Copy copy) {
  if (!handle)
    return record(status::invalid_symbol);
  if (offset > handle->bytes || bytes > handle->bytes - offset)
    return record(status::invalid_value);
  // Even a copy in a stream waits, since the host's memory may be pageable.
  return bytes ? enqueue(queue, [&](sycl::queue &chosen) { copy(chosen).wait_and_throw(); })
               : status::success;
}

} // namespace detail

// One object for each device, zero at first unless it is given a value.
template <class Object>
class XLATE_DEVICE_GLOBAL(sizeof(Object)) device_variable
    : detail::device_global<detail::variable_storage<std::remove_cv_t<Object>>> {
  using plain = std::remove_cv_t<Object>;
  using base = detail::device_global<detail::variable_storage<plain>>;
#ifndef __SYCL_DEVICE_ONLY__
  using noted = std::integral_constant<const bool *, &detail::is_noted<plain>>;
#endif

public:
  consteval device_variable() {}
  consteval explicit device_variable(const plain &initial)
      : base(detail::variable_storage<plain>(initial)) {}

  // On the host this is a stand-in, good for `sizeof` and for naming the variable.
  Object &get() {
#ifdef __SYCL_DEVICE_ONLY__
    return *reinterpret_cast<Object *>(&base::get());
#else
    auto &storage = const_cast<detail::variable_storage<plain> &>(this->init_val);
    plain &stand_in = *reinterpret_cast<plain *>(&storage);
    detail::variable_registry::get().add(&stand_in, [&, &self = static_cast<base &>(*this)] {
      // DPC++ forgets the initial value of a variable that no kernel uses.
      if (!sycl::detail::isDeviceGlobalUsedInKernel(&self))
        return detail::handle_for_memory(&stand_in, sizeof(Object));
      return detail::variable_handle{
          sizeof(Object),
          [&self](sycl::queue &queue, const void *from, std::size_t bytes, std::size_t offset) {
            return queue.memcpy(self, from, bytes, offset);
          },
          [&self](sycl::queue &queue, void *to, std::size_t bytes, std::size_t offset) {
            return queue.memcpy(to, self, bytes, offset);
          }};
    });
    return stand_in;
#endif
  }

  // For a use that a macro spells, and that therefore has no `get()`.
  operator Object &() { return get(); }
};

// One object in shared memory, which the host and the devices all use.
template <class Object>
class XLATE_DEVICE_GLOBAL(sizeof(void *)) managed_variable : detail::device_global<void *> {
  using plain = std::remove_cv_t<Object>;
  using base = detail::device_global<void *>;

public:
#ifdef __SYCL_DEVICE_ONLY__
  consteval managed_variable() {}
  consteval explicit managed_variable(const plain &) {}
  Object &get() { return *static_cast<Object *>(base::get()); }
#else
  managed_variable() {
    detail::has_variables = true;
    detail::variable_registry::get().add_managed([this](sycl::queue &queue) {
      void *address = const_cast<plain *>(std::addressof(get()));
      queue.memcpy(static_cast<base &>(*this), &address).wait();
    });
  }
  explicit managed_variable(const plain &initial) : managed_variable() {
    std::memcpy(const_cast<plain *>(std::addressof(get())), &initial, sizeof(Object));
  }
  Object &get() {
    std::call_once(allocated_, [this] { allocate(); });
    return *static_cast<Object *>(memory_);
  }
#endif
  operator Object &() { return get(); }

#ifndef __SYCL_DEVICE_ONLY__
private:
  void allocate() {
    memory_ = sycl::aligned_alloc_shared(256, sizeof(Object), default_queue());
    if (!memory_)
      throw std::bad_alloc();
    std::memset(memory_, 0, sizeof(Object));
    detail::variable_registry::get().add(
        memory_, [&] { return detail::handle_for_memory(memory_, sizeof(Object)); });
  }

  std::once_flag allocated_;
  void *memory_ = nullptr;
#endif
};

template <class Symbol>
status copy_to_variable(const Symbol &variable, const void *from, std::size_t bytes,
                        std::size_t offset = 0, copy_kind = {}, queue_ptr queue = nullptr) {
  const detail::variable_handle *handle = detail::handle_of(variable);
  return detail::copy_variable(handle, bytes, offset, queue, [&](sycl::queue &chosen) {
    return handle->write(chosen, from, bytes, offset);
  });
}

template <class Symbol>
status copy_from_variable(void *to, const Symbol &variable, std::size_t bytes,
                          std::size_t offset = 0, copy_kind = {}, queue_ptr queue = nullptr) {
  const detail::variable_handle *handle = detail::handle_of(variable);
  return detail::copy_variable(handle, bytes, offset, queue, [&](sycl::queue &chosen) {
    return handle->read(chosen, to, bytes, offset);
  });
}

template <class Symbol> status size_of_variable(std::size_t *bytes, const Symbol &variable) {
  const detail::variable_handle *handle = detail::handle_of(variable);
  if (!handle)
    return record(status::invalid_symbol);
  *bytes = handle->bytes;
  return status::success;
}

// Only a kernel can tell a variable's address. `locate` is a lambda that returns it.
template <class Locate> status address_of_variable(void **address, Locate locate) {
  return enqueue(nullptr, [&](sycl::queue &queue) {
    detail::publish_managed_variables(queue);
    const auto answer = sycl::malloc_device<const volatile void *>(1, queue);
    if (!answer)
      throw std::bad_alloc();
    queue.single_task([=] { *answer = locate(); });
    queue.memcpy(address, answer, sizeof(void *)).wait_and_throw();
    sycl::free(answer, queue);
  });
}

} // namespace xlate

#undef XLATE_DEVICE_GLOBAL
