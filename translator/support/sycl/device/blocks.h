// What the groups of threads need to know of work-groups and their range.
#pragma once

#include "intrinsics.hpp"
#include "lanes.h"

extern "C++" {
namespace xlate::detail {

using extents = dims;

inline extents thread_position() { return local_id(); }
inline extents block_position() { return group_id(); }
inline extents block_extents() { return local_range(); }
inline extents grid_extents() { return group_range(); }

inline void block_barrier() { barrier(); }

// Work-groups cannot wait for each other, so to go on would give wrong results.
inline void grid_barrier() { trap(); }
inline bool has_grid_barrier() { return false; }

// An array in local memory: one for each owner, type and length.
template <class Owner, class Word, int Count> Word *block_array() {
  return local_variable<Word[Count], Owner>::get();
}

// Sub-groups need not make progress while one of them polls, so a tile of several waits for its
// whole work-group.
template <unsigned Threads> struct wide_barrier {
  template <class Parent> static void prepare(const Parent &) {}
  static void sync() { barrier(); }
};

} // namespace xlate::detail
}
