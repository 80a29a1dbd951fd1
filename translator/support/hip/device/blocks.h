// What the groups of threads need to know of blocks and grids.
#ifndef XLATE_BLOCKS_H
#define XLATE_BLOCKS_H

#include "lanes.h"
#include "platform.h"
#include "scoped_atomics.h"

#ifdef XLATE_AMD

extern "C++" {
namespace xlate {
namespace detail {

using extents = dim3;

XLATE_DEVICE extents thread_position() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
XLATE_DEVICE extents block_position() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
XLATE_DEVICE extents block_extents() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
XLATE_DEVICE extents grid_extents() { return dim3(gridDim.x, gridDim.y, gridDim.z); }

XLATE_DEVICE void block_barrier() { __syncthreads(); }
XLATE_DEVICE void grid_barrier() { __ockl_grid_sync(); }
XLATE_DEVICE bool has_grid_barrier() { return __ockl_grid_is_valid(); }

// An array in the block's shared memory: one for each owner, type and length.
template <class Owner, class Word, int Count> XLATE_DEVICE Word *block_array() {
  __shared__ Word words[Count];
  return words;
}

// The hardware has one barrier for a block, so a tile of several warps counts their arrivals and
// waits for the count to be complete.
template <unsigned Threads> class wide_barrier {
public:
  template <class Parent> static XLATE_DEVICE void prepare(const Parent &parent) {
    parent.sync(); // an earlier tile of this size may still be waiting on the counter
    if (rank_in_block() % Threads == 0)
      *arrivals() = 0;
    parent.sync();
  }

  static XLATE_DEVICE void sync() {
    constexpr unsigned warp_count = Threads / warp_size;
    syncwarp();
    const int leader = __ffs(activemask()) - 1;
    unsigned ticket = 0;
    if (static_cast<int>(lane_id()) == leader)
      ticket = XLATE_ATOMIC(fetch_add, fetch_add, block_wide, arrivals(), 1u, __ATOMIC_RELEASE);
    // The shuffle also makes both halves of a wavefront arrive before either starts to wait.
    ticket = shuffle_word<route::indexed>(whole_warp, ticket, leader, warp_size);
    const unsigned complete = (ticket / warp_count + 1) * warp_count;
    while (static_cast<int>(detail::scoped_load<block_wide>(arrivals(), __ATOMIC_ACQUIRE) -
                            complete) < 0)
      pause();
    syncwarp();
  }

private:
  static XLATE_DEVICE unsigned *arrivals() {
    return block_array<wide_barrier, unsigned, 1024 / Threads>() + rank_in_block() / Threads;
  }
};

} // namespace detail
} // namespace xlate
}

#endif // XLATE_AMD
#endif // XLATE_BLOCKS_H
