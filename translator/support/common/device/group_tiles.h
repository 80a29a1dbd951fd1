// The cooperative groups that are tiles of a fixed size.
#ifndef XLATE_GROUP_TILES_H
#define XLATE_GROUP_TILES_H

#include "groups.h"

#ifdef XLATE_PORTED

extern "C++" {
namespace xlate {
namespace detail {

// A tile of up to 32 threads: neighbouring lanes of one logical warp.
template <unsigned Threads, bool Wide = (Threads > warp_size)>
class tile_operations : public cooperative_groups::thread_group,
                        public lane_votes<tile_operations<Threads, Wide>> {
public:
  XLATE_DEVICE tile_operations() : thread_group(kind::lanes, lanes_of_tile(Threads)) {}
  template <class Parent> static XLATE_DEVICE void prepare(const Parent &) {}

  static XLATE_DEVICE void sync() { syncwarp(lanes_of_tile(Threads)); }

  template <class Value>
  XLATE_DEVICE Value shfl(XLATE_MAYBE_UNSET Value operand,
                          XLATE_MAYBE_UNSET int source_rank) const {
    return detail::shuffle<route::indexed>(member_lanes(), operand, source_rank, Threads);
  }
  template <class Value>
  XLATE_DEVICE Value shfl_up(XLATE_MAYBE_UNSET Value operand,
                             XLATE_MAYBE_UNSET unsigned distance) const {
    return detail::shuffle<route::upward>(member_lanes(), operand, distance, Threads);
  }
  template <class Value>
  XLATE_DEVICE Value shfl_down(XLATE_MAYBE_UNSET Value operand,
                               XLATE_MAYBE_UNSET unsigned distance) const {
    return detail::shuffle<route::downward>(member_lanes(), operand, distance, Threads);
  }
  template <class Value>
  XLATE_DEVICE Value shfl_xor(XLATE_MAYBE_UNSET Value operand,
                              XLATE_MAYBE_UNSET unsigned flipped_bits) const {
    return detail::shuffle<route::butterfly>(member_lanes(), operand, flipped_bits, Threads);
  }

private:
  friend lane_votes<tile_operations>;

  static XLATE_DEVICE unsigned by_rank(unsigned chosen) {
    return chosen >> (lane_id() & ~(Threads - 1));
  }
};

// A tile of several warps, which meet in shared memory.
template <unsigned Threads> class tile_operations<Threads, true> : public wide_barrier<Threads> {
  static constexpr unsigned max_block_warps = 32;

public:
  static constexpr unsigned warp_count = Threads / warp_size;
  using wide_barrier<Threads>::sync;

  template <class Value>
  XLATE_DEVICE Value shfl(XLATE_MAYBE_UNSET Value operand,
                          XLATE_MAYBE_UNSET unsigned source_rank) const {
    source_rank %= Threads;
    operand = detail::shuffle<route::indexed>(whole_warp, operand, source_rank, warp_size);
    return combine_warps(operand, source_rank / warp_size, source_rank / warp_size + 1,
                         [](Value, Value later) { return later; });
  }
  XLATE_DEVICE int any(int predicate) const {
    return combine_warps(any_sync(whole_warp, predicate), 0, warp_count,
                         [](int left, int right) { return left | right; });
  }
  XLATE_DEVICE int all(int predicate) const { return !any(!predicate); }

  // Each warp gives one value, the same in all its lanes. Returns those of the warps from
  // `first_warp` up to but without `end_warp` combined in order, or the first alone if that is
  // none.
  template <class Value, class Combine>
  static XLATE_DEVICE Value combine_warps(Value warp_value, unsigned first_warp, unsigned end_warp,
                                          Combine &&combine) {
    word_array<Value> pieces(warp_value);
    constexpr int stride = word_array<Value>::word_count;
    int *const slots = block_array<tile_operations, int, max_block_warps * stride>() +
                       rank_in_block() / Threads * warp_count * stride;
    if (lane_id() == 0)
      __builtin_memcpy(slots + warp_id() % warp_count * stride, pieces.words, sizeof(pieces.words));
    sync();
    Value combined = warp_value;
    __builtin_memcpy(static_cast<void *>(&combined), slots + first_warp * stride, sizeof(Value));
    for (unsigned next_warp = first_warp + 1; next_warp < end_warp; ++next_warp) {
      __builtin_memcpy(static_cast<void *>(&warp_value), slots + next_warp * stride, sizeof(Value));
      combined = combine(combined, warp_value);
    }
    sync();
    return combined;
  }
};

} // namespace detail

namespace cooperative_groups {

template <unsigned Threads, class Parent = void> class thread_block_tile;

template <unsigned Threads>
class thread_block_tile<Threads, void> : public detail::tile_operations<Threads> {
  static_assert(Threads != 0 && Threads <= 1024 && (Threads & (Threads - 1)) == 0,
                "a tile's size must be a power of two, up to 1024");

public:
  XLATE_DEVICE explicit thread_block_tile(detail::partition_place place) : place_(place) {}

  static constexpr XLATE_DEVICE unsigned num_threads() { return Threads; }
  static constexpr XLATE_DEVICE unsigned size() { return Threads; }
  static XLATE_DEVICE unsigned thread_rank() { return detail::rank_in_block() % Threads; }
  XLATE_DEVICE unsigned meta_group_rank() const { return place_.position; }
  XLATE_DEVICE unsigned meta_group_size() const { return place_.siblings; }

private:
  detail::partition_place place_;
};

template <unsigned Threads, class Parent>
class thread_block_tile : public thread_block_tile<Threads, void> {
public:
  XLATE_DEVICE explicit thread_block_tile(detail::partition_place place)
      : thread_block_tile<Threads, void>(place) {}
};

template <unsigned Threads, class Parent>
XLATE_DEVICE thread_block_tile<Threads, Parent> tiled_partition(const Parent &parent) {
  detail::tile_operations<Threads>::prepare(parent);
  return thread_block_tile<Threads, Parent>(
      detail::place_of_tile(parent.thread_rank(), parent.num_threads(), Threads));
}

XLATE_DEVICE thread_block_tile<1> this_thread() {
  return thread_block_tile<1>(detail::partition_place{0, 1});
}

} // namespace cooperative_groups
} // namespace xlate
}

#endif // XLATE_PORTED
#endif // XLATE_GROUP_TILES_H
