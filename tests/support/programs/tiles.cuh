// Kernels on the groups that lie within one block.
#include "expect.h"
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

struct Odd {
  char bytes[7];
};

// What holds for every group whose threads give consecutive numbers.
template <class Group> __device__ void collectives(const Group &group, int threads) {
  const int rank = group.thread_rank();
  EXPECT(group.size() == threads && cg::group_size(group) == threads);
  EXPECT(cg::reduce(group, rank + 1, cg::plus<int>()) == threads * (threads + 1) / 2);
  EXPECT(cg::reduce(group, 2.5f - rank, cg::less<float>()) == 3.5f - threads);
  EXPECT(cg::reduce(group, rank, cg::greater<int>()) == threads - 1);
  EXPECT(cg::inclusive_scan(group, rank + 1) == (rank + 1) * (rank + 2) / 2);
  EXPECT(cg::exclusive_scan(group, rank + 1.0) == rank * (rank + 1) / 2);
  EXPECT(group.shfl(rank * 3, threads - 1) == (threads - 1) * 3);
  EXPECT(group.any(rank == threads - 1) && !group.all(rank != 0));
  cg::sync(group);
}

template <class Group> __device__ void withinWarp(const Group &group, int threads) {
  collectives(group, threads);
  const int rank = group.thread_rank();
  const unsigned everyone = 0xffffffffu >> (32 - threads);
  EXPECT(group.shfl_down(rank, 2) == (rank + 2 < threads ? rank + 2 : rank));
  EXPECT(group.shfl_up(Odd{{0, 0, 0, 0, 0, 0, char(rank)}}, 1).bytes[6] == (rank ? rank - 1 : 0));
  EXPECT(group.ballot(rank % 2) == (0xaaaaaaaa & everyone));
  EXPECT(group.match_any(rank % 2) == (0x55555555u << rank % 2 & everyone));
  EXPECT(cg::invoke_one_broadcast(group, [](int given) { return given + 1; }, 6) == 7);
  int alike = 0;
  EXPECT(group.match_all(5, alike) == everyone && alike);
}

__global__ void tiles() {
  const cg::thread_block block = cg::this_thread_block();
  const unsigned rank = block.thread_rank();
  const auto warp = cg::tiled_partition<32>(block);
  const cg::thread_block_tile<4> quad = cg::tiled_partition<4>(warp);
  withinWarp(warp, 32);
  withinWarp(quad, 4);
  EXPECT(warp.meta_group_rank() == rank / 32 && warp.meta_group_size() == 8);
  EXPECT(quad.meta_group_rank() == rank % 32 / 4 && quad.meta_group_size() == 8);
  EXPECT(quad.shfl_xor(make_float4(0, 0, 0, rank), 3).w == (rank ^ 3));
  EXPECT(cg::this_thread().size() == 1);

  const cg::thread_group eight = cg::tiled_partition(block, 8), whole = block;
  EXPECT(eight.size() == 8 && eight.thread_rank() == rank % 8);
  EXPECT(cg::tiled_partition(eight, 2).thread_rank() == rank % 2);
  EXPECT(whole.size() == 256 && whole.thread_rank() == rank);

  const auto wide = cg::tiled_partition<128>(block);
  collectives(wide, 128);
  collectives(cg::tiled_partition<64>(wide), 64);
}

__global__ void coalesced() {
  const unsigned lane = threadIdx.x % 32;
  if (lane % 3 == 0)
    return;
  const cg::coalesced_group active = cg::coalesced_threads();
  const unsigned rank = active.thread_rank();
  EXPECT(rank == lane - lane / 3 - 1);
  withinWarp(active, 21);

  const cg::coalesced_group eight = cg::tiled_partition(active, 8);
  withinWarp(eight, rank < 16 ? 8 : 5);
  EXPECT(eight.meta_group_rank() == rank / 8 && eight.meta_group_size() == 3);

  const cg::coalesced_group side = cg::binary_partition(active, rank < 6);
  EXPECT(side.size() == (rank < 6 ? 6 : 15) && side.meta_group_rank() == (rank < 6));
  const cg::coalesced_group label = cg::labeled_partition(active, 9 - rank % 3);
  withinWarp(label, 7);
  EXPECT(label.meta_group_rank() == rank % 3 && label.meta_group_size() == 3);
}
