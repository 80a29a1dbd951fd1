// The types of cooperative groups, other than the tiles of fixed size.
#ifndef XLATE_GROUPS_H
#define XLATE_GROUPS_H

#include "blocks.h"
#include "lane_sets.h"
#include "platform.h"

#ifdef XLATE_PORTED

extern "C++" {
namespace xlate {
namespace detail {

XLATE_DEVICE unsigned threads_in_block() {
  const extents block = block_extents();
  return block.x * block.y * block.z;
}
XLATE_DEVICE unsigned long long blocks_in_grid() {
  const extents grid = grid_extents();
  return 1ull * grid.x * grid.y * grid.z;
}
XLATE_DEVICE unsigned long long block_in_grid() {
  const extents own = block_position(), grid = grid_extents();
  return own.x + grid.x * (own.y + 1ull * grid.y * own.z);
}

// Votes and matches within a warp. `Group::by_rank` turns a bit for each lane into one for each
// member.
template <class Group> class lane_votes {
public:
  XLATE_DEVICE int any(int predicate) const { return any_sync(members(), predicate); }
  XLATE_DEVICE int all(int predicate) const { return all_sync(members(), predicate); }
  XLATE_DEVICE unsigned ballot(int predicate) const {
    return group().by_rank(ballot_sync(members(), predicate));
  }
  template <class Value> XLATE_DEVICE unsigned match_any(Value operand) const {
    return group().by_rank(xlate::match_any_sync(members(), operand));
  }
  template <class Value> XLATE_DEVICE unsigned match_all(Value operand, int &all_alike) const {
    return group().by_rank(xlate::match_all_sync(members(), operand, &all_alike));
  }

private:
  XLATE_DEVICE const Group &group() const { return static_cast<const Group &>(*this); }
  XLATE_DEVICE unsigned members() const { return group().member_lanes(); }
};

// A group's place among those that its parent was split into.
struct partition_place {
  unsigned position, siblings;
};

XLATE_DEVICE partition_place place_of_tile(unsigned parent_rank, unsigned parent_threads,
                                           unsigned tile_threads) {
  return {parent_rank / tile_threads, (parent_threads + tile_threads - 1) / tile_threads};
}

// The lanes of the caller's tile, when a warp is cut into tiles of this many threads.
XLATE_DEVICE unsigned lanes_of_tile(unsigned tile_threads) {
  return whole_warp >> (warp_size - tile_threads) << (lane_id() & ~(tile_threads - 1));
}

} // namespace detail

namespace cooperative_groups {

// Any group, with its kind decided at run time.
class thread_group {
public:
  XLATE_DEVICE unsigned long long num_threads() const {
    return kind_ == kind::lanes   ? count_ones(members_)
           : kind_ == kind::block ? detail::threads_in_block()
                                  : detail::blocks_in_grid() * detail::threads_in_block();
  }
  XLATE_DEVICE unsigned long long size() const { return num_threads(); }
  XLATE_DEVICE unsigned long long thread_rank() const {
    return kind_ == kind::lanes ? count_ones(members_ & lanemask_lt())
           : kind_ == kind::block
               ? detail::rank_in_block()
               : detail::block_in_grid() * detail::threads_in_block() + detail::rank_in_block();
  }
  XLATE_DEVICE void sync() const {
    if (kind_ == kind::lanes)
      syncwarp(members_);
    else if (kind_ == kind::block)
      detail::block_barrier();
    else
      detail::grid_barrier();
  }

  // Not in CUDA: the lanes of the caller's warp that belong to the group.
  XLATE_DEVICE unsigned member_lanes() const {
    if (kind_ == kind::lanes)
      return members_;
    const unsigned remaining = detail::threads_in_block() - warp_id() * warp_size;
    return remaining < warp_size ? (1u << remaining) - 1 : detail::whole_warp;
  }

protected:
  enum class kind { lanes, block, whole_grid };
  XLATE_DEVICE explicit thread_group(kind group_kind, unsigned members = 0)
      : kind_(group_kind), members_(members) {}

private:
  kind kind_;
  unsigned members_;
};

class grid_group : public thread_group {
public:
  struct arrival_token {};

  XLATE_DEVICE grid_group() : thread_group(kind::whole_grid) {}
  XLATE_DEVICE bool is_valid() const { return detail::has_grid_barrier(); }
  XLATE_DEVICE void sync() const { detail::grid_barrier(); }
  // The whole barrier happens at the wait, which promises all that the split one does.
  XLATE_DEVICE arrival_token barrier_arrive() const { return {}; }
  XLATE_DEVICE void barrier_wait(arrival_token &&) const { sync(); }

  static XLATE_DEVICE unsigned long long num_blocks() { return detail::blocks_in_grid(); }
  static XLATE_DEVICE unsigned long long block_rank() { return detail::block_in_grid(); }
  static XLATE_DEVICE unsigned long long num_threads() {
    return num_blocks() * detail::threads_in_block();
  }
  static XLATE_DEVICE unsigned long long size() { return num_threads(); }
  static XLATE_DEVICE unsigned long long thread_rank() {
    return block_rank() * detail::threads_in_block() + detail::rank_in_block();
  }
  static XLATE_DEVICE detail::extents dim_blocks() { return detail::grid_extents(); }
  static XLATE_DEVICE detail::extents group_dim() { return dim_blocks(); }
  static XLATE_DEVICE detail::extents block_index() { return detail::block_position(); }
  static XLATE_DEVICE detail::extents dim_threads() {
    const detail::extents grid = dim_blocks(), block = detail::block_extents();
    return {grid.x * block.x, grid.y * block.y, grid.z * block.z};
  }
  static XLATE_DEVICE detail::extents thread_index() {
    const detail::extents place = block_index(), block = detail::block_extents(),
                          own = detail::thread_position();
    return {place.x * block.x + own.x, place.y * block.y + own.y, place.z * block.z + own.z};
  }
};

class thread_block : public thread_group {
public:
  struct arrival_token {};

  XLATE_DEVICE thread_block() : thread_group(kind::block) {}
  static XLATE_DEVICE void sync() { detail::block_barrier(); }
  XLATE_DEVICE arrival_token barrier_arrive() const { return {}; }
  XLATE_DEVICE void barrier_wait(arrival_token &&) const { sync(); }

  static XLATE_DEVICE unsigned num_threads() { return detail::threads_in_block(); }
  static XLATE_DEVICE unsigned size() { return num_threads(); }
  static XLATE_DEVICE unsigned thread_rank() { return detail::rank_in_block(); }
  static XLATE_DEVICE detail::extents group_index() { return grid_group::block_index(); }
  static XLATE_DEVICE detail::extents thread_index() { return detail::thread_position(); }
  static XLATE_DEVICE detail::extents dim_threads() { return detail::block_extents(); }
  static XLATE_DEVICE detail::extents group_dim() { return dim_threads(); }
};

// Any set of lanes of one logical warp. Ranks, and the bits of its masks, count members only.
class coalesced_group : public thread_group, public detail::lane_votes<coalesced_group> {
public:
  XLATE_DEVICE coalesced_group(unsigned members, detail::partition_place place)
      : thread_group(kind::lanes, members), place_(place) {}

  XLATE_DEVICE unsigned num_threads() const { return count_ones(member_lanes()); }
  XLATE_DEVICE unsigned size() const { return num_threads(); }
  XLATE_DEVICE unsigned thread_rank() const { return count_ones(member_lanes() & lanemask_lt()); }
  XLATE_DEVICE unsigned meta_group_rank() const { return place_.position; }
  XLATE_DEVICE unsigned meta_group_size() const { return place_.siblings; }
  XLATE_DEVICE void sync() const { syncwarp(member_lanes()); }

  template <class Value>
  XLATE_DEVICE Value shfl(XLATE_MAYBE_UNSET Value operand,
                          XLATE_MAYBE_UNSET int source_rank) const {
    const int source_lane = detail::lane_of_rank(member_lanes(), source_rank & (warp_size - 1));
    return detail::shuffle<detail::route::indexed>(member_lanes(), operand, source_lane, warp_size);
  }
  template <class Value>
  XLATE_DEVICE Value shfl_up(XLATE_MAYBE_UNSET Value operand,
                             XLATE_MAYBE_UNSET unsigned distance) const {
    return shfl(operand, thread_rank() - (distance <= thread_rank() ? distance : 0));
  }
  template <class Value>
  XLATE_DEVICE Value shfl_down(XLATE_MAYBE_UNSET Value operand,
                               XLATE_MAYBE_UNSET unsigned distance) const {
    return shfl(operand, thread_rank() + (distance < num_threads() - thread_rank() ? distance : 0));
  }

private:
  friend detail::lane_votes<coalesced_group>;

  XLATE_DEVICE unsigned by_rank(unsigned chosen) const {
    if (member_lanes() == detail::whole_warp)
      return chosen;
    unsigned packed = 0;
    for (; chosen != 0; chosen &= chosen - 1)
      packed |= 1u << count_ones(member_lanes() & ~chosen & (chosen - 1));
    return packed;
  }

  detail::partition_place place_;
};

XLATE_DEVICE grid_group this_grid() { return {}; }
XLATE_DEVICE thread_block this_thread_block() { return {}; }
XLATE_DEVICE coalesced_group coalesced_threads() { return {activemask(), {0, 1}}; }

// Wide tiles keep their own shared memory, so the caller's is not needed.
template <unsigned MaxThreads = 1024> struct alignas(8) block_tile_memory {};
template <unsigned MaxThreads>
XLATE_DEVICE thread_block this_thread_block(block_tile_memory<MaxThreads> &) {
  return {};
}

// Tiles whose size, a power of two up to 32, is chosen at run time.
XLATE_DEVICE coalesced_group tiled_partition(const coalesced_group &parent, unsigned tile_threads) {
  if (parent.num_threads() <= tile_threads)
    return parent;
  const unsigned members = parent.member_lanes();
  const unsigned first_rank = parent.thread_rank() & ~(tile_threads - 1),
                 end_rank = first_rank + tile_threads;
  unsigned tile = members & detail::whole_warp << detail::lane_of_rank(members, first_rank);
  if (end_rank < parent.num_threads())
    tile &= (1u << detail::lane_of_rank(members, end_rank)) - 1;
  return {tile, detail::place_of_tile(parent.thread_rank(), parent.num_threads(), tile_threads)};
}
XLATE_DEVICE thread_group tiled_partition(const thread_group &parent, unsigned tile_threads) {
  return tiled_partition(coalesced_group(parent.member_lanes(), {0, 1}), tile_threads);
}

template <class Group>
XLATE_DEVICE coalesced_group binary_partition(const Group &parent, bool predicate) {
  const unsigned members = parent.member_lanes(), agreeing = ballot_sync(members, predicate);
  if (agreeing == 0 || agreeing == members)
    return {members, {0, 1}};
  return {predicate ? agreeing : members & ~agreeing, {predicate, 2}};
}

// The groups are numbered in the order of their first lanes.
template <class Label, class Group>
XLATE_DEVICE coalesced_group labeled_partition(const Group &parent, Label label) {
  const unsigned peers = xlate::match_any_sync(parent.member_lanes(), label);
  const unsigned leaders = ballot_sync(parent.member_lanes(), (peers & lanemask_lt()) == 0);
  const unsigned position = count_ones(leaders & ~peers & (peers - 1)),
                 siblings = count_ones(leaders);
  return {peers, {position, siblings}};
}
template <class Group>
XLATE_DEVICE coalesced_group labeled_partition(const Group &parent, bool label) {
  return cooperative_groups::binary_partition(parent, label);
}

template <class Group> XLATE_DEVICE void sync(const Group &group) { group.sync(); }
template <class Group>
XLATE_DEVICE auto thread_rank(const Group &group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}
template <class Group>
XLATE_DEVICE auto group_size(const Group &group) -> decltype(group.num_threads()) {
  return group.num_threads();
}

} // namespace cooperative_groups
} // namespace xlate
}

#endif // XLATE_PORTED
#endif // XLATE_GROUPS_H
