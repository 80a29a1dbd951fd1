// Rounds half-precision weights to integers, and sums their clipped values as bfloat16 pairs.
// All the values are exact in both types, so the results do not depend on the order of the sums.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

constexpr int kPairs = 96, kRows = kPairs / 32;

__global__ void quantise(const __half2 *weights, int2 *levels, __nv_bfloat162 *rowSums,
                         __half *positives) {
  const int pair = blockIdx.x * blockDim.x + threadIdx.x;
  const __half2 weight = weights[pair];
  levels[pair] = make_int2(__half2int_rn(__low2half(weight)), __half2int_rd(__high2half(weight)));

  const float2 clipped = __half22float2(__hmax2(weight, __float2half2_rn(-1.0f)));
  __nv_bfloat162 sum = __floats2bfloat162_rn(clipped.x, clipped.y);
  for (int distance = warpSize / 2; distance > 0; distance /= 2)
    sum = __hadd2(sum, __shfl_xor_sync(0xffffffff, sum, distance));
  if (pair % warpSize == 0) rowSums[pair / warpSize] = sum;
  if (clipped.x > 0) atomicAdd(positives + pair % 2, __float2half(1.0f));
}

int main() {
  __half2 *weights;
  int2 *levels;
  __nv_bfloat162 *rowSums;
  __half *positives;
  cudaMallocManaged(&weights, kPairs * sizeof(__half2));
  cudaMallocManaged(&levels, kPairs * sizeof(int2));
  cudaMallocManaged(&rowSums, kRows * sizeof(__nv_bfloat162));
  cudaMallocManaged(&positives, 2 * sizeof(__half));
  positives[0] = positives[1] = __float2half(0.0f);
  const auto low = [](int pair) { return (pair * 5 % 13 - 6) * 0.5f; };
  const auto high = [](int pair) { return (pair * 3 % 11 - 7) * 0.25f; };
  for (int pair = 0; pair < kPairs; ++pair) weights[pair] = __floats2half2_rn(low(pair), high(pair));

  quantise<<<1, kPairs>>>(weights, levels, rowSums, positives);
  bool ok = cudaDeviceSynchronize() == cudaSuccess;

  float expectedPositives[2] = {};
  for (int row = 0; row < kRows; ++row) {
    float lowSum = 0, highSum = 0;
    for (int pair = row * 32; pair < row * 32 + 32; ++pair) {
      ok &= levels[pair].x == std::nearbyint(low(pair)) && levels[pair].y == std::floor(high(pair));
      lowSum += std::max(low(pair), -1.0f);
      highSum += std::max(high(pair), -1.0f);
      expectedPositives[pair % 2] += low(pair) > 0;
    }
    ok &= __bfloat162float(rowSums[row].x) == __bfloat162float(__float2bfloat16_rn(lowSum));
    ok &= __bfloat162float(rowSums[row].y) == highSum;
  }
  ok &= __half2float(positives[0]) == expectedPositives[0];
  ok &= __half2float(positives[1]) == expectedPositives[1];
  std::puts(ok ? "PASS" : "FAIL");
  return !ok;
}
