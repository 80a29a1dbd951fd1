// Loads and stores in place of cache hints, tests of addresses, and stopping a kernel.
#pragma once

#include <cassert>
#include <cstdint>

#include "coherent_access.h"

extern "C++" {
#include "kernel.hpp"

namespace xlate {

// For hints that only steer a cache.
template <class Value> Value load(const Value *address) { return *address; }
template <class Value> void store(Value *address, detail::undeduced<Value> operand) {
  *address = operand;
}

// For hints that bypass a cache, with which programs see other work-groups' stores.
template <sycl::memory_scope Scope = sycl::memory_scope::device, class Value>
Value coherent_load(const Value *address) {
  return detail::coherent_load<int(Scope)>(address);
}
template <sycl::memory_scope Scope = sycl::memory_scope::device, class Value>
void coherent_store(Value *address, detail::undeduced<Value> operand) {
  detail::coherent_store<int(Scope)>(address, operand);
}

template <sycl::access::address_space Space> unsigned points_into(const void *address) {
  return sycl::address_space_cast<Space, sycl::access::decorated::no>(
             static_cast<const char *>(address))
             .get() != nullptr;
}

// A 32-bit address in local memory is the low half of the pointer. All of a work-group's local
// memory is close together, so any pointer into it supplies the other half.
inline std::size_t cvta_generic_to_shared(const void *address) {
  return static_cast<unsigned>(reinterpret_cast<std::uintptr_t>(address));
}
inline void *cvta_shared_to_generic(std::size_t low_half) {
  const auto near = reinterpret_cast<std::uintptr_t>(&dynamic_local_memory<char>());
  return reinterpret_cast<void *>(near + static_cast<int>(low_half - near));
}
inline std::size_t cvta_generic_to_global(const void *address) {
  return reinterpret_cast<std::size_t>(address);
}
inline void *cvta_global_to_generic(std::size_t address) {
  return reinterpret_cast<void *>(address);
}

// SYCL cannot sleep, and a pause of no time is within what CUDA promises.
inline void pause_for(unsigned /* nanoseconds */) {}

// A failed assertion is the only way to stop a kernel. This one does not depend on NDEBUG.
inline void trap() {
#ifdef __SYCL_DEVICE_ONLY__
  __assert_fail("trap", __FILE__, __LINE__, __func__);
#else
  std::abort();
#endif
}

} // namespace xlate
}
