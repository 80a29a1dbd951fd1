// Threads that do something together. Each offers a value, and the first then works on them all as
// on a plain array while the rest wait. CUB's and cooperative groups' collectives are made of this.
#pragma once

#include "runtime.h"

namespace xlate_executor {

template <class Value> struct Offers {
  void *const *slots;
  int count;

  Value &operator[](int rank) const {
    if (rank < 0 || rank >= count || !slots[rank])
      xlate_meet_failure("absent-lane", "this needs a thread that has exited or does not exist");
    return *static_cast<Value *>(slots[rank]);
  }
};

// A range of the block's threads, which meet at barriers.
struct ThreadTeam {
  unsigned first, size;

  int rank() const { return rankInBlock() - first; }
  void sync() const { xlate_meet_threads(first, size, false); }

  template <class Value, class Work> void together(Value &offer, Work work) const {
    void **const slots = blockSlots() + first;
    slots[rank()] = &offer;
    const Offers<Value> offers{slots, xlate_meet_threads(first, size, true)};
    if (&offers[0] == &offer)
      work(offers);
    sync();
    slots[rank()] = nullptr;
  }
};

// Some lanes of a warp.
struct LaneTeam {
  uint64_t lanes;

  Members members() const { return Members(lanes); }
  int rank() const { return __builtin_popcountll(lanes & lowLanes(laneId())); }
  void sync() const { members().meet(LaneOp::Converge); }

  template <class Value, class Work> void together(Value &offer, Work work) const {
    const uint64_t present = members().meet(LaneOp::Gather, uintptr_t(&offer)) & lanes;
    if (!(present & lowLanes(laneId()))) {
      void *slots[64];
      int count = 0;
      for (uint64_t rest = present; rest; rest &= rest - 1)
        slots[count++] = reinterpret_cast<void *>(gathered()[__builtin_ctzll(rest)]);
      work(Offers<Value>{slots, count});
    }
    sync();
  }
};

// The caller's part of a warp that is cut into parts of this many lanes.
inline LaneTeam segmentOf(unsigned width) {
  if (width > unsigned(kWarpSize))
    xlate_meet_failure("bad-width", "this group is wider than a warp");
  return {lowLanes(width) << laneId() / width * width & lowLanes(kWarpSize)};
}

} // namespace xlate_executor
