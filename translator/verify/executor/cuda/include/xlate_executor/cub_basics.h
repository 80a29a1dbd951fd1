// CUB's operators, iterators, lane utilities, and the teams that its collectives run on.
#pragma once

#include "teams.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <vector>

namespace xlate_executor {

template <int Threads> struct WholeBlock {
  static ThreadTeam team() { return {0, Threads}; }
  static int size() { return Threads; }
};

template <int Lanes> struct LogicalWarp {
  static LaneTeam team() { return segmentOf(size()); }
  static int size() { return Lanes; }
};

// The scope of a class template that has CUB's parameters.
#define XLATE_BLOCK xlate_executor::WholeBlock<DimX * DimY * DimZ>
#define XLATE_WARP xlate_executor::LogicalWarp<Lanes>

template <class Scope> struct Collective {
  struct TempStorage {};
  Collective() = default;
  Collective(TempStorage &) {}
};

// CUB takes a thread's one item and its array of items alike; this walks over either.
template <class Item> struct ItemsOf {
  using Element = std::remove_all_extents_t<Item>;
  static constexpr int count = sizeof(Item) / sizeof(Element);
  static Element *begin(Item &items) { return reinterpret_cast<Element *>(&items); }
};

// Radix order: by the chosen bits of a key that has been made to sort as an unsigned number.
template <class Key> uint64_t radixDigits(Key key, int beginBit, int endBit) {
  uint64_t bits = 0;
  __builtin_memcpy(&bits, &key, sizeof key);
  const uint64_t sign = uint64_t(1) << (8 * sizeof key - 1);
  if (!std::is_integral<Key>::value)
    bits = bits > sign ? ~bits : bits | sign;
  else if (std::is_signed<Key>::value)
    bits ^= sign;
  return bits >> beginBit & lowLanes(endBit - beginBit);
}

template <class Key> auto radixOrder(bool descending, int beginBit, int endBit) {
  return [=](const Key &a, const Key &b) {
    return radixDigits(descending ? b : a, beginBit, endBit) <
           radixDigits(descending ? a : b, beginBit, endBit);
  };
}

inline void exitOnError(Error error, const char *file, int line) {
  if (error) {
    fprintf(stderr, "%s:%d: %s\n", file, line, cudaGetErrorString(error));
    exit(1);
  }
}

} // namespace xlate_executor

namespace cub {

struct NullType {};

template <class Key, class Value> struct KeyValuePair {
  Key key;
  Value value;
  KeyValuePair() = default;
  KeyValuePair(const Key &key, const Value &value) : key(key), value(value) {}
};

template <class Value> struct DoubleBuffer {
  Value *d_buffers[2] = {};
  int selector = 0;
  DoubleBuffer() = default;
  DoubleBuffer(Value *current, Value *alternate) : d_buffers{current, alternate} {}
  Value *Current() const { return d_buffers[selector]; }
  Value *Alternate() const { return d_buffers[selector ^ 1]; }
};

#define XLATE_CUB_OPERATOR(name, result)                                                           \
  struct name {                                                                                    \
    template <class A, class B> constexpr auto operator()(const A &a, const B &b) const {          \
      return result;                                                                               \
    }                                                                                              \
  };
XLATE_CUB_OPERATOR(Sum, a + b)
XLATE_CUB_OPERATOR(Difference, a - b)
XLATE_CUB_OPERATOR(Max, a < b ? b : a)
XLATE_CUB_OPERATOR(Min, b < a ? b : a)
XLATE_CUB_OPERATOR(Equality, a == b)
XLATE_CUB_OPERATOR(Inequality, a != b)
XLATE_CUB_OPERATOR(ArgMax, a.value < b.value || (a.value == b.value && b.key < a.key) ? b : a)
XLATE_CUB_OPERATOR(ArgMin, b.value < a.value || (a.value == b.value && b.key < a.key) ? b : a)
#undef XLATE_CUB_OPERATOR

// Allocates anew each time: a cache would hand out memory that is no longer poisoned.
struct CachingDeviceAllocator {
  explicit CachingDeviceAllocator(bool = false, bool = false) {}
  cudaError_t DeviceAllocate(void **pointer, size_t bytes, XLATE_STREAM) {
    return cudaMalloc(pointer, bytes);
  }
  cudaError_t DeviceFree(void *pointer) { return cudaFree(pointer); }
};

inline unsigned LaneId() { return xlate_executor::laneId(); }
inline unsigned WarpId() { return xlate_executor::rankInBlock() / xlate_executor::kWarpSize; }
inline xlate_executor::LaneMask LaneMaskLt() { return xlate_executor::lowLanes(LaneId()); }
inline xlate_executor::LaneMask LaneMaskLe() { return xlate_executor::lowLanes(LaneId() + 1); }
inline xlate_executor::LaneMask LaneMaskGe() {
  return xlate_executor::lowLanes(xlate_executor::kWarpSize) & ~LaneMaskLt();
}
inline xlate_executor::LaneMask LaneMaskGt() { return LaneMaskGe() & ~LaneMaskLe(); }
inline void CTA_SYNC() { __syncthreads(); }

template <int Lanes, class Value>
Value ShuffleUp(Value value, int delta, int first, xlate_executor::LaneMask mask) {
  using namespace xlate_executor;
  const Value moved = LaneTeam{mask}.members().shuffle(LaneOp::ShuffleUp, value, delta, Lanes);
  return int(laneId() % Lanes) - delta >= first % Lanes ? moved : value;
}
template <int Lanes, class Value>
Value ShuffleDown(Value value, int delta, int last, xlate_executor::LaneMask mask) {
  using namespace xlate_executor;
  const Value moved = LaneTeam{mask}.members().shuffle(LaneOp::ShuffleDown, value, delta, Lanes);
  return int(laneId() % Lanes) + delta <= last % Lanes ? moved : value;
}
template <int Lanes, class Value>
Value ShuffleIndex(Value value, int source, xlate_executor::LaneMask mask) {
  using namespace xlate_executor;
  return LaneTeam{mask}.members().shuffle(LaneOp::Shuffle, value, source, Lanes);
}

} // namespace cub
