// Small CUDA device functions that HIP lacks, or gives another meaning or signature.
#ifndef XLATE_INTRINSICS_H
#define XLATE_INTRINSICS_H

#include "platform.h"
#include "scoped_atomics.h"

extern "C++" {
namespace xlate {

#define XLATE_EXTREMES(smaller, larger, Integer)                                                   \
  XLATE_HOST_DEVICE Integer smaller(Integer left, Integer right) {                                 \
    return right < left ? right : left;                                                            \
  }                                                                                                \
  XLATE_HOST_DEVICE Integer larger(Integer left, Integer right) {                                  \
    return left < right ? right : left;                                                            \
  }
XLATE_EXTREMES(umin, umax, unsigned)
XLATE_EXTREMES(llmin, llmax, long long)
XLATE_EXTREMES(ullmin, ullmax, unsigned long long)
#undef XLATE_EXTREMES

#if defined(XLATE_NVIDIA)

XLATE_FORWARD(trap, __trap)
XLATE_FORWARD(brkpt, __brkpt)
XLATE_FORWARD(nanosleep, __nanosleep)
XLATE_FORWARD(saturatef, __saturatef)
XLATE_FORWARD(ffsll, __ffsll)
XLATE_FORWARD(sad, __sad)
XLATE_FORWARD(is_shared, __isShared)
XLATE_FORWARD(is_local, __isLocal)
XLATE_FORWARD(is_global, __isGlobal)
XLATE_FORWARD(cvta_generic_to_shared, __cvta_generic_to_shared)
XLATE_FORWARD(cvta_shared_to_generic, __cvta_shared_to_generic)
XLATE_FORWARD(cvta_generic_to_global, __cvta_generic_to_global)
XLATE_FORWARD(cvta_global_to_generic, __cvta_global_to_generic)
XLATE_FORWARD(atomic_inc_system, atomicInc_system)
XLATE_FORWARD(atomic_dec_system, atomicDec_system)

#elif defined(XLATE_AMD)

[[noreturn]] XLATE_DEVICE void trap() { __builtin_trap(); }

XLATE_DEVICE void brkpt() { __builtin_debugtrap(); }

// CUDA promises a sleep of between none and twice the time asked for, and at most a millisecond.
// One pause takes up to 64 cycles, which is no more than 64 ns at 1 GHz or above.
XLATE_DEVICE void nanosleep(unsigned nanoseconds) {
  constexpr unsigned longest = 1000000, one_pause = 64;
  for (unsigned slept = 0; slept < nanoseconds && slept < longest; slept += one_pause)
    detail::pause();
}

// HIP's passes NaN on, where CUDA's gives zero.
XLATE_DEVICE float saturatef(float operand) {
  return __builtin_fminf(__builtin_fmaxf(operand, 0.0f), 1.0f);
}

// HIP's two overloads are ambiguous for a uint64_t or a size_t.
XLATE_DEVICE int ffsll(long long operand) { return __ffsll(operand); }

// HIP's overflows in the difference.
XLATE_DEVICE unsigned sad(int left, int right, unsigned addend) {
  return addend + (left < right ? unsigned(right) - left : unsigned(left) - right);
}

XLATE_DEVICE unsigned is_shared(const void *address) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void *)address);
}

XLATE_DEVICE unsigned is_local(const void *address) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void *)address);
}
// Also true of __constant__ data, which AMD keeps in global memory.
XLATE_DEVICE unsigned is_global(const void *address) {
  return !is_shared(address) && !is_local(address);
}

XLATE_DEVICE size_t cvta_generic_to_shared(const void *address) {
  return (size_t)(const __attribute__((address_space(3))) void *)address;
}
XLATE_DEVICE void *cvta_shared_to_generic(size_t shared_offset) {
  return (void *)(__attribute__((address_space(3))) void *)shared_offset;
}

XLATE_DEVICE size_t cvta_generic_to_global(const void *address) {
  return reinterpret_cast<size_t>(address);
}
XLATE_DEVICE void *cvta_global_to_generic(size_t address) {
  return reinterpret_cast<void *>(address);
}

XLATE_DEVICE unsigned atomic_inc_system(unsigned *address, unsigned highest) {
  return detail::scoped_update<detail::system_wide>(
      address, __ATOMIC_RELAXED, [=](unsigned seen) { return seen >= highest ? 0 : seen + 1; });
}
XLATE_DEVICE unsigned atomic_dec_system(unsigned *address, unsigned highest) {
  return detail::scoped_update<detail::system_wide>(address, __ATOMIC_RELAXED, [=](unsigned seen) {
    return seen == 0 || seen > highest ? highest : seen - 1;
  });
}

#endif

} // namespace xlate
}

#endif // XLATE_INTRINSICS_H
