// Statistics of short rows of readings, one warp for each row. The host sizes its blocks by the
// device's warp size, rows fill only part of a warp, and short rows' warps exit early.
#include <algorithm>
#include <cstdio>
#include <numeric>

constexpr int kRows = 37, kPitch = 32, kGroup = 8;

struct Summary {
  int total, lowest, highest;
  unsigned flags;
};

__host__ __device__ int lengthOf(int row) { return row * 13 % 33; }

template <typename T>
__device__ T runningSum(unsigned mask, T value, int width) {
  for (int distance = 1; distance < width; distance *= 2) {
    const T earlier = __shfl_up_sync(mask, value, distance, width);
    if (threadIdx.x % width >= distance) value += earlier;
  }
  return value;
}

__global__ void summarise(const int *readings, Summary *summaries, double *groupSums, int *steps) {
  const int row = (blockIdx.x * blockDim.x + threadIdx.x) / warpSize, lane = threadIdx.x & 31;
  if (row >= kRows || lane >= lengthOf(row)) return;
  const unsigned mask = 0xffffffffu >> (32 - lengthOf(row));
  const int at = row * kPitch + lane, reading = readings[at];

  groupSums[at] = runningSum(mask, 0.5 * reading, kGroup);
  steps[at] = reading - __shfl_up_sync(mask, reading, 1);

  Summary summary;
  summary.total = __shfl_sync(mask, runningSum(mask, reading, warpSize), lengthOf(row) - 1);
  __shared__ int scratch[128];
  scratch[threadIdx.x] = reading;
  __syncwarp(mask);
  summary.lowest = summary.highest = reading;
  for (int other = 0; other < lengthOf(row); ++other) {
    summary.lowest = min(summary.lowest, scratch[threadIdx.x - lane + other]);
    summary.highest = max(summary.highest, scratch[threadIdx.x - lane + other]);
  }
  summary.flags = __ballot_sync(mask, reading < 0);
  if (lane == 0) summaries[row] = summary;
}

int main() {
  cudaDeviceProp properties;
  int lanes = 0;
  cudaGetDeviceProperties(&properties, 0);
  cudaDeviceGetAttribute(&lanes, cudaDevAttrWarpSize, 0);

  int *readings, *steps;
  double *groupSums;
  Summary *summaries;
  cudaMallocManaged(&readings, kRows * kPitch * sizeof(int));
  cudaMallocManaged(&steps, kRows * kPitch * sizeof(int));
  cudaMallocManaged(&groupSums, kRows * kPitch * sizeof(double));
  cudaMallocManaged(&summaries, kRows * sizeof(Summary));
  for (int at = 0; at < kRows * kPitch; ++at) readings[at] = at * 7919 % 201 - 100;

  const int threads = 4 * properties.warpSize, rowsPerBlock = threads / lanes;
  summarise<<<(kRows + rowsPerBlock - 1) / rowsPerBlock, threads>>>(readings, summaries, groupSums,
                                                                    steps);
  bool ok = cudaDeviceSynchronize() == cudaSuccess;

  for (int row = 0; ok && row < kRows; ++row) {
    if (lengthOf(row) == 0) continue;
    const int *first = readings + row * kPitch, *last = first + lengthOf(row);
    int total = 0;
    unsigned flags = 0;
    for (int lane = 0; lane < lengthOf(row); ++lane) {
      total += first[lane];
      flags |= unsigned(first[lane] < 0) << lane;
      const int inGroup = std::accumulate(first + lane / kGroup * kGroup, first + lane + 1, 0);
      ok &= groupSums[row * kPitch + lane] == 0.5 * inGroup;
      ok &= steps[row * kPitch + lane] == (lane ? first[lane] - first[lane - 1] : 0);
    }
    const Summary &got = summaries[row];
    ok &= got.total == total && got.flags == flags;
    ok &= got.lowest == *std::min_element(first, last);
    ok &= got.highest == *std::max_element(first, last);
  }
  // On the host too, these take more than int.
  ok &= max(0.25f, 0.5f) == 0.5f && min(1ll << 40, 1ll << 41) == 1ll << 40;
  std::puts(ok ? "PASS" : "FAIL");
  return !ok;
}
