// What SYCL's sub-groups get wrong unless the translation takes care.
#include "tiles.cuh"
#include <cooperative_groups/memcpy_async.h>
#include <cuda/atomic>

// DPC++ miscompiles an inlined shuffle whose result only some work-items store, if it can see that
// the test is on their rank.
__global__ void sumStoredBySome(const int *values, int *sums, unsigned storers) {
  const unsigned tid = cg::this_thread_block().thread_rank();
  int sum = values[tid];
#pragma unroll
  for (int distance = 16; distance > 0; distance /= 2)
    sum += __shfl_xor_sync(0xffffffff, sum, distance);
  if (tid < storers)
    sums[tid] = sum;
}

__global__ void sumStoredByFirst(const int *values, int *total) {
  const unsigned tid = cg::this_thread_block().thread_rank();
  int sum = values[tid];
#pragma unroll
  for (int distance = 16; distance > 0; distance /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, distance);
  if (tid == 0)
    *total = sum;
}

// A warp is 32 threads in a row, whatever the block's shape, and the last may be short.
__global__ void warpsSpanRows() {
  const int rank = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  const int first = rank - rank % warpSize;
  const int lanes = min(warpSize, int(blockDim.x * blockDim.y * blockDim.z) - first);
  EXPECT(__shfl_sync(0xffffffff, rank, lanes - 1) == first + lanes - 1);
  EXPECT(__ballot_sync(0xffffffff, 1) == 0xffffffffu >> (32 - lanes));
  EXPECT(__reduce_add_sync(0xffffffff, 1) == lanes && __all_sync(0xffffffff, rank + 1));

  __shared__ int ranks[256];
  ranks[rank] = rank;
  __syncwarp();
  EXPECT(ranks[first + (rank + 1) % lanes] == first + (rank + 1) % lanes);
}

__global__ void gridAndCopies(const int *values, int *total) {
  const cg::grid_group grid = cg::this_grid();
  const cg::thread_block block = cg::this_thread_block();
  EXPECT(grid.size() == 128 && grid.dim_threads().x == 32 && block.dim_threads().y == 4);
  EXPECT(grid.thread_rank() == blockIdx.x * 64 + threadIdx.y * 16 + threadIdx.x);

  const cuda::atomic_ref<int, cuda::thread_scope_device> sum(*total);
  cg::reduce_update_async(cg::tiled_partition<32>(block), sum, 2, cg::plus<int>());

  __shared__ int copy[32];
  __shared__ cuda::atomic<int, cuda::thread_scope_block> arrivals;
  if (block.thread_rank() == 0)
    arrivals.store(0, cuda::memory_order_relaxed);
  cg::memcpy_async(block, copy, values, sizeof(copy));
  cg::wait(block);
  arrivals.fetch_add(2, cuda::std::memory_order_relaxed);
  ++arrivals;
  block.sync();
  EXPECT(copy[31] == 31 * 31 && arrivals == 3 * 64);
}

int main() {
  int *values, *sums;
  cudaMallocManaged(&values, 32 * sizeof(int));
  cudaMallocManaged(&sums, 5 * sizeof(int));
  for (int lane = 0; lane < 32; ++lane)
    values[lane] = lane * lane;
  sums[4] = 0;

  sumStoredBySome<<<1, 32>>>(values, sums, 3);
  sumStoredByFirst<<<1, 32>>>(values, sums + 3);
  gridAndCopies<<<2, dim3(16, 4)>>>(values, sums + 4);
  for (dim3 block : {dim3(16, 16), dim3(8, 4, 2), dim3(48, 2), dim3(5, 3, 3), dim3(70)})
    warpsSpanRows<<<2, block>>>();
  tiles<<<1, dim3(16, 16)>>>();
  coalesced<<<1, 96>>>();
  cudaDeviceSynchronize();
  failures += sums[0] != 10416 || sums[1] != 10416 || sums[3] != 10416 || sums[4] != 256;
  return verdict();
}
