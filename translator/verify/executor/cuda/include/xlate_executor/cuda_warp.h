// The warp functions that only CUDA has.
#pragma once

#include "threads.h"

constexpr int warpSize = 32;

XLATE_BUILTIN void __syncwarp(unsigned mask = 0xffffffff) {
  xlate_executor::Members(mask).meet(xlate_executor::LaneOp::Converge);
}

XLATE_BUILTIN int __uni_sync(unsigned mask, int vote) {
  int all;
  xlate_executor::Members(mask).match(vote != 0, &all);
  return all;
}

#define XLATE_WARP_REDUCTION(name, Integer, combined)                                              \
  XLATE_BUILTIN Integer __reduce_##name##_sync(unsigned mask, Integer value) {                     \
    using namespace xlate_executor;                                                                \
    uint64_t others = Members(mask).meet(LaneOp::Gather, value) & ~(1ull << laneId());             \
    for (; others; others &= others - 1) {                                                         \
      const Integer other = gathered()[__builtin_ctzll(others)];                                   \
      value = combined;                                                                            \
    }                                                                                              \
    return value;                                                                                  \
  }
XLATE_WARP_REDUCTION(add, int, unsigned(value) + other)
XLATE_WARP_REDUCTION(add, unsigned, value + other)
XLATE_WARP_REDUCTION(min, int, other < value ? other : value)
XLATE_WARP_REDUCTION(min, unsigned, other < value ? other : value)
XLATE_WARP_REDUCTION(max, int, other > value ? other : value)
XLATE_WARP_REDUCTION(max, unsigned, other > value ? other : value)
XLATE_WARP_REDUCTION(and, unsigned, (value & other))
XLATE_WARP_REDUCTION(or, unsigned, value | other)
XLATE_WARP_REDUCTION(xor, unsigned, value ^ other)
#undef XLATE_WARP_REDUCTION

XLATE_BUILTIN void __nanosleep(unsigned) { __threadfence(); }
template <int = 0> [[noreturn]] void __trap() {
  xlate_executor::xlate_meet_failure("kernel-fault", "a thread trapped");
}
XLATE_BUILTIN unsigned __isShared(const void *pointer) { return xlate_executor::isShared(pointer); }
XLATE_BUILTIN unsigned __isLocal(const void *pointer) { return xlate_executor::isLocal(pointer); }
XLATE_BUILTIN unsigned __isGlobal(const void *pointer) {
  return !__isShared(pointer) && !__isLocal(pointer);
}
