// Loads and stores in place of cache hints, tests of addresses, and stopping a kernel.
#pragma once

#include <cassert>

#include "coherent_access.h"

extern "C++" {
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
