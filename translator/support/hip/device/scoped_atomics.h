// Atomic operations with a memory order and a scope, for the other headers' use on AMD GPUs and on
// the host. A host compiler knows no scopes: all its atomics reach the whole system.
#ifndef XLATE_SCOPED_ATOMICS_H
#define XLATE_SCOPED_ATOMICS_H

#include "platform.h"

#ifndef XLATE_NVIDIA

// Calls the built-in that has the first name in HIP, and the second in a host compiler.
#ifdef __HIP__
#define XLATE_ATOMIC(scoped, unscoped, scope, ...) __hip_atomic_##scoped(__VA_ARGS__, scope)
#else
#define XLATE_ATOMIC(scoped, unscoped, scope, ...) __atomic_##unscoped(__VA_ARGS__)
#endif

extern "C++" {
namespace xlate {
namespace detail {

// The values of clang's __HIP_MEMORY_SCOPE_ macros, which only its HIP mode defines.
enum : int { thread_wide = 1, block_wide = 3, device_wide = 4, system_wide = 5 };

template <int Scope, class Word>
XLATE_HOST_DEVICE Word scoped_load(const Word *address, int order) {
  return XLATE_ATOMIC(load, load_n, Scope, address, order);
}

template <int Scope, class Word>
XLATE_HOST_DEVICE void scoped_store(Word *address, Word desired, int order) {
  XLATE_ATOMIC(store, store_n, Scope, address, desired, order);
}

template <int Scope, class Word>
XLATE_HOST_DEVICE bool scoped_compare_exchange(Word *address, Word *expected, Word desired,
                                               int on_success, int on_failure) {
#ifdef __HIP__
  return __hip_atomic_compare_exchange_strong(address, expected, desired, on_success, on_failure,
                                              Scope);
#else
  return __atomic_compare_exchange_n(address, expected, desired, false, on_success, on_failure);
#endif
}

// Replaces a word with change(word), and returns the word that it replaced.
template <int Scope, class Word, class Change>
XLATE_HOST_DEVICE Word scoped_update(Word *address, int order, Change change) {
  Word seen = detail::scoped_load<Scope>(address, __ATOMIC_RELAXED);
  while (!detail::scoped_compare_exchange<Scope, Word>(address, &seen, change(seen), order,
                                                       __ATOMIC_RELAXED)) {
  }
  return seen;
}

// For the body of a loop that waits for another wavefront.
XLATE_HOST_DEVICE void pause() {
#ifdef __HIP_DEVICE_COMPILE__
  __builtin_amdgcn_s_sleep(1);
#endif
}

} // namespace detail
} // namespace xlate
}

#endif // XLATE_NVIDIA
#endif // XLATE_SCOPED_ATOMICS_H
