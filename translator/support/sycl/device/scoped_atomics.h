// Relaxed loads and stores with a scope, for the headers that SYCL shares with other targets.
#pragma once

#include "platform.h"

extern "C++" {
#include "atomics.hpp"

namespace xlate::detail {

constexpr int block_wide = int(sycl::memory_scope::work_group);
constexpr int device_wide = int(sycl::memory_scope::device);
constexpr int system_wide = int(sycl::memory_scope::system);

// SYCL has no atomics of one or two bytes, so those accesses are volatile.
template <int Scope, class Word> Word scoped_load(const Word *address, int /* relaxed */) {
  if constexpr (natively_atomic<Word>)
    return relaxed_ref<sycl::memory_scope(Scope)>(address).load();
  else
    return *static_cast<const volatile Word *>(address);
}

template <int Scope, class Word> void scoped_store(Word *address, Word desired, int /* relaxed */) {
  if constexpr (natively_atomic<Word>)
    relaxed_ref<sycl::memory_scope(Scope)>(address).store(desired);
  else
    *static_cast<volatile Word *>(address) = desired;
}

} // namespace xlate::detail
}
