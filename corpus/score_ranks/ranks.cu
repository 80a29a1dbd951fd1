// Running totals of scores with CUB: a scan within each block, then one over the blocks' totals.
#include <cub/block/block_scan.cuh>
#include <cub/device/device_scan.cuh>
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

#define EXPECT(call, success)                                                                      \
  do {                                                                                             \
    if ((call) != (success)) {                                                                     \
      printf("FAIL at line %d\n", __LINE__);                                                       \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

constexpr int kBlocks = 7, kThreads = 128, kScores = kBlocks * kThreads;

__host__ __device__ int scoreOf(int player) { return player * 37 % 101; }

__global__ void scanBlocks(int *totals, int *blockTotals) {
  using Scan = cub::BlockScan<int, kThreads>;
  __shared__ typename Scan::TempStorage storage;
  const int player = blockIdx.x * kThreads + threadIdx.x;
  int total, blockTotal;
  Scan(storage).InclusiveSum(scoreOf(player), total, blockTotal);
  totals[player] = total;
  if (threadIdx.x == 0) blockTotals[blockIdx.x] = blockTotal;
}

__global__ void addOffsets(int *totals, const int *offsets) {
  totals[blockIdx.x * kThreads + threadIdx.x] += offsets[blockIdx.x];
}

int main() {
  int *totals, *blockTotals, *offsets;
  EXPECT(cudaMallocManaged(&totals, kScores * sizeof(int)), cudaSuccess);
  EXPECT(cudaMalloc(&blockTotals, kBlocks * sizeof(int)), cudaSuccess);
  EXPECT(cudaMalloc(&offsets, kBlocks * sizeof(int)), cudaSuccess);
  scanBlocks<<<kBlocks, kThreads>>>(totals, blockTotals);

  void *scratch = nullptr;
  size_t bytes = 0;
  EXPECT(cub::DeviceScan::ExclusiveSum(scratch, bytes, blockTotals, offsets, kBlocks), cudaSuccess);
  EXPECT(cudaMalloc(&scratch, bytes), cudaSuccess);
  EXPECT(cub::DeviceScan::ExclusiveSum(scratch, bytes, blockTotals, offsets, kBlocks), cudaSuccess);
  addOffsets<<<kBlocks, kThreads>>>(totals, offsets);
  EXPECT(cudaDeviceSynchronize(), cudaSuccess);

  bool ok = true;
  for (int player = 0, wanted = 0; player < kScores; player++) {
    wanted += scoreOf(player);
    ok &= totals[player] == wanted;
  }
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
