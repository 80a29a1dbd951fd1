// A thread's indices, the block's barriers, and the lane operations.
#pragma once

#include "vector_types.h"

#include <type_traits>

// These are const for as long as any one thread can see.
extern const uint3 threadIdx __asm__("xlate_thread_index"), blockIdx __asm__("xlate_block_index");
extern const dim3 blockDim __asm__("xlate_block_size"), gridDim __asm__("xlate_grid_size");

namespace xlate_executor {

inline unsigned rankInBlock() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}
inline unsigned blockSize() { return blockDim.x * blockDim.y * blockDim.z; }
inline unsigned laneId() { return rankInBlock() & (kWarpSize - 1); }
inline uint64_t lowLanes(unsigned count) { return count < 64 ? (1ull << count) - 1 : ~0ull; }

// The lanes that an operation is for: those that a mask names, or those that are at the same place.
struct Members {
  bool hasMask = false;
  uint64_t mask = 0;

  Members() = default;
  Members(uint64_t named) : hasMask(true), mask(named) {}

  uint64_t meet(LaneOp op, uint64_t value = 0, int operand = 0, int width = 1) const {
    return xlate_meet_lanes(op, hasMask ? &mask : nullptr, value, operand, width);
  }
  uint64_t ballot(bool vote) const { return meet(LaneOp::Ballot, vote); }

  template <class Value> Value shuffle(LaneOp op, Value value, int operand, int width) const {
    uint64_t words[(sizeof(Value) + 7) / 8] = {};
    __builtin_memcpy(words, static_cast<const void *>(&value), sizeof value);
    for (uint64_t &word : words)
      word = meet(op, word, operand, width);
    __builtin_memcpy(static_cast<void *>(&value), words, sizeof value);
    return value;
  }

  // The members whose value has the same bits as the caller's.
  template <class Value> uint64_t match(Value value, int *all = nullptr) const {
    static_assert(sizeof value <= sizeof(uint64_t), "a match compares at most 64 bits");
    uint64_t bits = 0, alike = 0;
    __builtin_memcpy(&bits, &value, sizeof value);
    const uint64_t present = meet(LaneOp::Gather, bits), *values = gathered();
    for (uint64_t rest = present; rest; rest &= rest - 1)
      alike |= values[__builtin_ctzll(rest)] == bits ? rest & -rest : 0;
    if (all)
      *all = alike == present;
    return alike;
  }
};

// CUDA's shuffles are overloads, so a small integer comes back as an int.
template <class Value>
using Shuffled = std::conditional_t<std::is_enum<Value>::value || (std::is_integral<Value>::value &&
                                                                   sizeof(Value) < sizeof(int)),
                                    std::common_type<Value, int>, std::common_type<Value>>;

} // namespace xlate_executor

#define XLATE_SHUFFLES(name, op, Operand, Mask)                                                    \
  template <class Value, class Result = typename xlate_executor::Shuffled<Value>::type>            \
  Result name(Value value, Operand operand, int width = xlate_executor::kWarpSize) {               \
    return xlate_executor::Members().shuffle<Result>(xlate_executor::LaneOp::op, value, operand,   \
                                                     width);                                       \
  }                                                                                                \
  template <class Value, class Result = typename xlate_executor::Shuffled<Value>::type>            \
  Result name##_sync(Mask mask, Value value, Operand operand,                                      \
                     int width = xlate_executor::kWarpSize) {                                      \
    return xlate_executor::Members(mask).shuffle<Result>(xlate_executor::LaneOp::op, value,        \
                                                         operand, width);                          \
  }

namespace xlate_executor {
using LaneMask = unsigned;
}

XLATE_SHUFFLES(__shfl, Shuffle, int, xlate_executor::LaneMask)
XLATE_SHUFFLES(__shfl_up, ShuffleUp, unsigned, xlate_executor::LaneMask)
XLATE_SHUFFLES(__shfl_down, ShuffleDown, unsigned, xlate_executor::LaneMask)
XLATE_SHUFFLES(__shfl_xor, ShuffleXor, int, xlate_executor::LaneMask)

XLATE_BUILTIN xlate_executor::LaneMask __ballot(int vote) {
  return xlate_executor::Members().ballot(vote);
}
XLATE_BUILTIN int __any(int vote) { return __ballot(vote) != 0; }
XLATE_BUILTIN int __all(int vote) { return __ballot(!vote) == 0; }
XLATE_BUILTIN xlate_executor::LaneMask __activemask() { return __ballot(1); }

XLATE_BUILTIN xlate_executor::LaneMask __ballot_sync(xlate_executor::LaneMask mask, int vote) {
  return xlate_executor::Members(mask).ballot(vote) & mask;
}
XLATE_BUILTIN int __any_sync(xlate_executor::LaneMask mask, int vote) {
  return __ballot_sync(mask, vote) != 0;
}
XLATE_BUILTIN int __all_sync(xlate_executor::LaneMask mask, int vote) {
  return __ballot_sync(mask, !vote) == 0;
}

template <class Value>
xlate_executor::LaneMask __match_any_sync(xlate_executor::LaneMask mask, Value value) {
  return xlate_executor::Members(mask).match(value);
}
template <class Value>
xlate_executor::LaneMask __match_all_sync(xlate_executor::LaneMask mask, Value value, int *all) {
  xlate_executor::Members(mask).match(value, all);
  return *all ? mask : 0;
}

XLATE_BUILTIN int __syncthreads_count(int vote) {
  return xlate_executor::xlate_meet_threads(0, xlate_executor::kMaxBlockThreads, vote);
}
XLATE_BUILTIN void __syncthreads() { __syncthreads_count(0); }
XLATE_BUILTIN int __syncthreads_or(int vote) { return __syncthreads_count(vote) != 0; }
XLATE_BUILTIN int __syncthreads_and(int vote) { return __syncthreads_count(!vote) == 0; }

XLATE_BUILTIN void __threadfence() { xlate_executor::xlate_meet_in_step(nullptr, false); }
XLATE_BUILTIN void __threadfence_block() { __threadfence(); }
XLATE_BUILTIN void __threadfence_system() { __threadfence(); }
XLATE_BUILTIN long long clock64() { return xlate_executor::nanoseconds(); }
