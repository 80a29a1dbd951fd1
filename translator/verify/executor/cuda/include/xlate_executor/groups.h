// Cooperative groups, with reductions, scans and tiles wider than a warp.
#pragma once

#include "runtime.h"

#ifdef __CUDACC__
#include "teams.h"

namespace cooperative_groups {

class thread_group {
public:
  enum class Kind { Lanes, Threads, Grid };

  explicit thread_group(xlate_executor::LaneTeam team)
      : lanes(team), kind_(Kind::Lanes), size_(__builtin_popcountll(team.lanes)),
        rank_(team.rank()) {}
  explicit thread_group(xlate_executor::ThreadTeam team)
      : threads(team), kind_(Kind::Threads), size_(team.size), rank_(team.rank()) {}

  unsigned size() const { return size_; }
  unsigned num_threads() const { return size_; }
  unsigned thread_rank() const { return rank_; }
  bool is_valid() const { return kind_ != Kind::Grid || xlate_executor::isCooperativeLaunch(); }
  void sync() const {
    if (kind_ == Kind::Lanes)
      lanes.sync();
    else if (kind_ == Kind::Threads)
      threads.sync();
    else
      xlate_executor::xlate_meet_grid();
  }

  // The rest is the executor's own.
  template <class Value, class Work> void together(Value &offer, Work work) const {
    kind_ == Kind::Lanes ? lanes.together(offer, work) : threads.together(offer, work);
  }

  // The caller's part, when the group is cut into parts of this size.
  thread_group part(unsigned partSize) const {
    using namespace xlate_executor;
    if (!partSize || (partSize & (partSize - 1)))
      xlate_meet_failure("bad-width", "a tile's size must be a power of two");
    if (kind_ != Kind::Lanes && partSize > 32)
      return thread_group(ThreadTeam{rankInBlock() / partSize * partSize, partSize});
    if (kind_ != Kind::Lanes)
      return thread_group(segmentOf(partSize));
    uint64_t members = 0, rest = lanes.lanes;
    for (unsigned member = 0; rest; rest &= rest - 1, ++member)
      members |= member / partSize == rank_ / partSize ? rest & -rest : 0;
    return thread_group(LaneTeam{members});
  }

  xlate_executor::LaneTeam lanes{};
  xlate_executor::ThreadTeam threads{};

protected:
  thread_group(unsigned size, unsigned rank) : kind_(Kind::Grid), size_(size), rank_(rank) {}

private:
  Kind kind_;
  unsigned size_, rank_;
};

struct thread_block : thread_group {
  thread_block() : thread_group(xlate_executor::ThreadTeam{0, size()}) {}

  static void sync() { __syncthreads(); }
  static unsigned size() { return xlate_executor::blockSize(); }
  static unsigned num_threads() { return size(); }
  static unsigned thread_rank() { return xlate_executor::rankInBlock(); }
  static dim3 group_index() { return blockIdx; }
  static dim3 thread_index() { return threadIdx; }
  static dim3 group_dim() { return blockDim; }
  static dim3 dim_threads() { return blockDim; }
};

struct grid_group : thread_group {
  grid_group()
      : thread_group(num_blocks() * thread_block::size(),
                     block_rank() * thread_block::size() + thread_block::thread_rank()) {}

  static unsigned num_blocks() { return gridDim.x * gridDim.y * gridDim.z; }
  static unsigned block_rank() {
    return blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
  }
  static dim3 block_index() { return blockIdx; }
  static dim3 dim_blocks() { return gridDim; }
  static dim3 group_dim() { return gridDim; }
};

// A group whose members exchange values: a tile, or the lanes that were together.
class coalesced_group : public thread_group {
public:
  using Mask = xlate_executor::LaneMask;

  explicit coalesced_group(const thread_group &group, unsigned metaRank = 0, unsigned metaSize = 1)
      : thread_group(group), metaRank_(metaRank), metaSize_(metaSize) {}

  unsigned meta_group_rank() const { return metaRank_; }
  unsigned meta_group_size() const { return metaSize_; }

  template <class Value> Value shfl(Value value, int source) const {
    return from(value, unsigned(source) % size());
  }
  template <class Value> Value shfl_up(Value value, unsigned delta) const {
    return from(value, delta <= thread_rank() ? thread_rank() - delta : thread_rank());
  }
  template <class Value> Value shfl_down(Value value, unsigned delta) const {
    return from(value, delta < size() - thread_rank() ? thread_rank() + delta : thread_rank());
  }
  template <class Value> Value shfl_xor(Value value, unsigned flipped) const {
    return from(value, flipped < size() ? thread_rank() ^ flipped : thread_rank());
  }

  Mask ballot(int vote) const { return byRank(lanes.members().ballot(vote)); }
  int any(int vote) const {
    return isWide() ? xlate_executor::xlate_meet_threads(threads.first, threads.size, vote) != 0
                    : ballot(vote) != 0;
  }
  int all(int vote) const { return !any(!vote); }
  template <class Value> Mask match_any(Value value) const {
    return byRank(lanes.members().match(value));
  }
  template <class Value> Mask match_all(Value value, int &all) const {
    const Mask alike = match_any(value);
    all = alike == xlate_executor::lowLanes(size());
    return all ? alike : 0;
  }

private:
  bool isWide() const { return !lanes.lanes; }

  Mask byRank(uint64_t byLane) const {
    Mask packed = 0;
    uint64_t rest = lanes.lanes;
    for (unsigned member = 0; rest; rest &= rest - 1, ++member)
      packed |= Mask((byLane & rest & -rest) != 0) << member;
    return packed;
  }

  template <class Value> Value from(Value value, unsigned source) const {
    using namespace xlate_executor;
    if (isWide()) {
      struct {
        Value sent, received;
        unsigned source;
      } offer{value, value, source};
      threads.together(offer, [](auto offers) {
        for (int member = 0; member < offers.count; ++member)
          offers[member].received = offers[offers[member].source].sent;
      });
      return offer.received;
    }
    uint64_t rest = lanes.lanes;
    for (; source; --source)
      rest &= rest - 1;
    return lanes.members().shuffle(LaneOp::Shuffle, value, __builtin_ctzll(rest), kWarpSize);
  }

  unsigned metaRank_, metaSize_;
};

template <unsigned Size, class Parent = void> struct thread_block_tile;

template <unsigned Size> struct thread_block_tile<Size, void> : coalesced_group {
  explicit thread_block_tile(const coalesced_group &group) : coalesced_group(group) {}
  static constexpr unsigned size() { return Size; }
  static constexpr unsigned num_threads() { return Size; }

#define XLATE_TILE_SHUFFLE(name, op, Operand)                                                      \
  template <class Value> Value name(Value value, Operand operand) const {                          \
    if (Size > 32)                                                                                 \
      return coalesced_group::name(value, operand);                                                \
    return lanes.members().shuffle(xlate_executor::LaneOp::op, value, operand, Size);              \
  }
  XLATE_TILE_SHUFFLE(shfl, Shuffle, int)
  XLATE_TILE_SHUFFLE(shfl_up, ShuffleUp, unsigned)
  XLATE_TILE_SHUFFLE(shfl_down, ShuffleDown, unsigned)
  XLATE_TILE_SHUFFLE(shfl_xor, ShuffleXor, unsigned)
#undef XLATE_TILE_SHUFFLE
};

template <unsigned Size, class Parent> struct thread_block_tile : thread_block_tile<Size> {
  using thread_block_tile<Size>::thread_block_tile;
};

inline thread_block this_thread_block() { return {}; }
inline grid_group this_grid() { return {}; }
inline coalesced_group coalesced_threads() {
  return coalesced_group(thread_group(xlate_executor::LaneTeam{__activemask()}));
}

inline coalesced_group tiled_partition(const thread_group &parent, unsigned size) {
  return coalesced_group(parent.part(size), parent.thread_rank() / size,
                         (parent.size() + size - 1) / size);
}
template <unsigned Size, class Parent>
thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  return thread_block_tile<Size, Parent>(tiled_partition(parent, Size));
}
inline thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }

template <class Label>
coalesced_group labeled_partition(const coalesced_group &group, Label label) {
  const uint64_t alike = group.lanes.members().match(label) & group.lanes.lanes;
  return coalesced_group(thread_group(xlate_executor::LaneTeam{alike}));
}
inline coalesced_group binary_partition(const coalesced_group &group, bool vote) {
  return labeled_partition(group, vote);
}

template <class Group> void sync(const Group &group) { group.sync(); }
template <class Group> void synchronize(const Group &group) { group.sync(); }
template <class Group> unsigned group_size(const Group &group) { return group.size(); }
template <class Group> unsigned thread_rank(const Group &group) { return group.thread_rank(); }

template <unsigned MaxBlockSize = 1024> struct block_tile_memory {};
template <unsigned Size> thread_block this_thread_block(block_tile_memory<Size> &) { return {}; }

#define XLATE_GROUP_OPERATOR(name, result)                                                         \
  template <class Value> struct name {                                                             \
    Value operator()(Value a, Value b) const { return result; }                                    \
  };
XLATE_GROUP_OPERATOR(plus, a + b)
XLATE_GROUP_OPERATOR(less, b < a ? b : a)
XLATE_GROUP_OPERATOR(greater, a < b ? b : a)
XLATE_GROUP_OPERATOR(bit_and, (a & b))
XLATE_GROUP_OPERATOR(bit_or, a | b)
XLATE_GROUP_OPERATOR(bit_xor, a ^ b)
#undef XLATE_GROUP_OPERATOR

// As a tree, like a GPU's, so that floating-point sums come out as accurate.
template <class Value, class Combine>
auto reduce(const thread_group &group, Value value, Combine combine) {
  std::decay_t<decltype(combine(value, value))> result = value;
  group.together(result, [&](auto all) {
    int stride = 1;
    while (2 * stride < all.count)
      stride *= 2;
    for (; stride; stride /= 2)
      for (int member = 0; member < stride && member + stride < all.count; ++member)
        all[member] = combine(all[member], all[member + stride]);
    for (int member = 1; member < all.count; ++member)
      all[member] = all[0];
  });
  return result;
}

template <class Value, class Combine = plus<Value>>
auto inclusive_scan(const thread_group &group, Value value, Combine combine = {}) {
  std::decay_t<decltype(combine(value, value))> result = value;
  group.together(result, [&](auto all) {
    for (int member = 1; member < all.count; ++member)
      all[member] = combine(all[member - 1], all[member]);
  });
  return result;
}

template <class Value, class Combine = plus<Value>>
auto exclusive_scan(const coalesced_group &group, Value value, Combine combine = {}) {
  const auto earlier = group.shfl_up(inclusive_scan(group, value, combine), 1);
  return group.thread_rank() ? earlier : decltype(earlier){};
}

} // namespace cooperative_groups

#endif
