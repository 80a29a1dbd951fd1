#include "tiles.cuh"
#include <cooperative_groups/memcpy_async.h>
#include <cuda/atomic>

__managed__ int total, claimed, table[100];

__global__ void wholeGrid() {
  const cg::grid_group grid = cg::this_grid();
  const cg::thread_block block = cg::this_thread_block();
  EXPECT(grid.is_valid() && grid.size() == 128 && grid.num_blocks() == 2);
  EXPECT(grid.group_dim().x == 2 && grid.dim_threads().x == 32 && block.dim_threads().y == 4);
  EXPECT(grid.thread_rank() == blockIdx.x * 64 + threadIdx.y * 16 + threadIdx.x);

  const auto warp = cg::tiled_partition<32>(block);
  using Counter = cuda::atomic_ref<int, cuda::thread_scope_device>;
  const Counter sum(total), places(claimed);
  cg::reduce_update_async(warp, sum, 2, cg::plus<int>());
  const int place = cg::exclusive_scan_update(warp, places, 1);
  EXPECT(place % 32 == warp.thread_rank());
  if (place < 100)
    table[place] = place;
  grid.sync();
  EXPECT(total == 256 && claimed == 128);

  __shared__ int copy[100];
  copy[99] = copy[70] = -1;
  block.sync();
  cg::memcpy_async(block, copy, table, 70 * sizeof(int));
  cg::memcpy_async(block, copy + 71, 28, table + 71, 29);
  cg::wait(block);
  EXPECT(copy[69] == 69 && copy[70] == -1 && copy[98] == 98 && copy[99] == -1);
}

int main() {
  tiles<<<1, dim3(16, 16)>>>();
  coalesced<<<1, 96>>>();
  cudaLaunchCooperativeKernel((void *)wholeGrid, 2, dim3(16, 4), nullptr, 0, nullptr);
  return verdict();
}
