// PTX's `mbarrier`, and CUDA's __mbarrier functions for it.
#ifndef XLATE_PTX_MBARRIER_H
#define XLATE_PTX_MBARRIER_H

#include "phases.h"
#include "platform.h"
#include "ptx_memory.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
using mbarrier_t = decltype(sizeof 0); // uint64_t, for which run-time compilers have no header
using mbarrier_token_t = mbarrier_t;

namespace ptx {

#ifdef XLATE_NVIDIA

#define XLATE_MBARRIER(text, output, ...)                                                          \
  asm volatile(text                                                                                \
               : output                                                                            \
               : "r"(unsigned(xlate::cvta_generic_to_shared(barrier.start))), __VA_ARGS__          \
               : "memory")

XLATE_DEVICE void mbarrier_init(address barrier, unsigned count) {
  XLATE_MBARRIER("mbarrier.init.shared.b64 [%0], %1;", , "r"(count));
}
XLATE_DEVICE void mbarrier_inval(address barrier) {
  XLATE_MBARRIER("mbarrier.inval.shared.b64 [%0];", , "n"(0));
}

// Only sm_90 takes a count with an arrival that may complete the phase.
XLATE_DEVICE unsigned long long mbarrier_arrive(address barrier, unsigned count = 1) {
  unsigned long long token;
  if (count > 1)
    XLATE_MBARRIER("mbarrier.arrive.noComplete.shared.b64 %0, [%1], %2;", "=l"(token),
                   "r"(count - 1));
  XLATE_MBARRIER("mbarrier.arrive.shared.b64 %0, [%1];", "=l"(token), "n"(0));
  return token;
}
XLATE_DEVICE unsigned long long mbarrier_arrive_no_complete(address barrier, unsigned count) {
  unsigned long long token;
  XLATE_MBARRIER("mbarrier.arrive.noComplete.shared.b64 %0, [%1], %2;", "=l"(token), "r"(count));
  return token;
}
XLATE_DEVICE unsigned long long mbarrier_arrive_drop(address barrier, unsigned count = 1) {
  unsigned long long token;
  if (count > 1)
    XLATE_MBARRIER("mbarrier.arrive_drop.noComplete.shared.b64 %0, [%1], %2;", "=l"(token),
                   "r"(count - 1));
  XLATE_MBARRIER("mbarrier.arrive_drop.shared.b64 %0, [%1];", "=l"(token), "n"(0));
  return token;
}

XLATE_DEVICE bool mbarrier_test(address barrier, unsigned long long token) {
  unsigned is_over;
  XLATE_MBARRIER(
      "{ .reg .pred p; mbarrier.test_wait.shared.b64 p, [%1], %2; selp.b32 %0, 1, 0, p; }",
      "=r"(is_over), "l"(token));
  return is_over;
}
XLATE_DEVICE bool mbarrier_test_parity(address barrier, unsigned parity) {
  unsigned is_over;
  XLATE_MBARRIER("{ .reg .pred p; mbarrier.test_wait.parity.shared.b64 p, [%1], %2;"
                 "selp.b32 %0, 1, 0, p; }",
                 "=r"(is_over), "r"(parity));
  return is_over;
}
XLATE_DEVICE unsigned mbarrier_pending_count(unsigned long long token) {
  unsigned count;
  asm("mbarrier.pending_count.b64 %0, %1;" : "=r"(count) : "l"(token));
  return count;
}

XLATE_DEVICE void cp_async_hold(address barrier) {
  XLATE_MBARRIER("cp.async.mbarrier.arrive.shared.b64 [%0];", , "n"(0));
}
XLATE_DEVICE void cp_async_arrive(address barrier) {
  XLATE_MBARRIER("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];", , "n"(0));
}
#undef XLATE_MBARRIER

#else

XLATE_DEVICE detail::countdown &countdown_at(address barrier) {
  return *barrier.as_pointer<detail::countdown>();
}

XLATE_DEVICE void mbarrier_init(address barrier, unsigned count) {
  countdown_at(barrier).start(count);
}
XLATE_DEVICE void mbarrier_inval(address) {}

XLATE_DEVICE unsigned long long mbarrier_arrive(address barrier, unsigned count = 1) {
  return countdown_at(barrier).arrive(count);
}
XLATE_DEVICE unsigned long long mbarrier_arrive_no_complete(address barrier, unsigned count) {
  return mbarrier_arrive(barrier, count);
}
XLATE_DEVICE unsigned long long mbarrier_arrive_drop(address barrier, unsigned count = 1) {
  countdown_at(barrier).expect_fewer(count);
  return mbarrier_arrive(barrier, count);
}

XLATE_DEVICE bool mbarrier_test(address barrier, unsigned long long token) {
  return detail::poll(countdown_at(barrier).after(token));
}
XLATE_DEVICE bool mbarrier_test_parity(address barrier, unsigned parity) {
  return detail::poll(countdown_at(barrier).after_parity(parity & 1));
}
XLATE_DEVICE unsigned mbarrier_pending_count(unsigned long long token) {
  return token & detail::countdown::most;
}

// These two act when the thread's copies are done, and they always are.
XLATE_DEVICE void cp_async_hold(address) {}
XLATE_DEVICE void cp_async_arrive(address barrier) { mbarrier_arrive(barrier); }

#endif

// A wait may give up at any time, so a limit on it changes nothing.
XLATE_DEVICE bool mbarrier_try(address barrier, unsigned long long token, unsigned /* limit */) {
  return mbarrier_test(barrier, token);
}
XLATE_DEVICE bool mbarrier_try_parity(address barrier, unsigned parity, unsigned /* limit */) {
  return mbarrier_test_parity(barrier, parity);
}

XLATE_HOST_DEVICE unsigned mbarrier_maximum_count() { return (1u << 20) - 1; }

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_MBARRIER_H
