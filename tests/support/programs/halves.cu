#include "expect.h"
#include <climits>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__device__ float wide(__half value) { return __half2float(value); }
__device__ float wide(__nv_bfloat16 value) { return __bfloat162float(value); }
template <class Pair> __device__ bool holds(Pair pair, float low, float high) {
  return wide(pair.x) == low && wide(pair.y) == high;
}

// Every finite, positive value below the largest, and a float between it and the next.
__global__ void neighbours() {
  const unsigned short bits = blockIdx.x * blockDim.x + threadIdx.x;
  if (bits < 0x7bff) {
    const float low = wide(__ushort_as_half(bits)), high = wide(__ushort_as_half(bits + 1));
    const float middle = (low + high) / 2;
    EXPECT(wide(__float2half_rd(middle)) == low && wide(__float2half_ru(middle)) == high);
    EXPECT(wide(__float2half_rz(-middle)) == -low && wide(__float2half_rd(-middle)) == -high);
    EXPECT(wide(__float2half_ru(low)) == low);
    EXPECT(wide(__double2half(middle * (1 + 1e-12))) == high);
    EXPECT(wide(__double2half(middle)) == (bits % 2 ? high : low));
    const __half value = __ushort_as_half(bits | 0x8000);
    EXPECT(__half2int_rn(value) == rintf(-low) && __half2ll_rd(value) == floorf(-low));
    EXPECT(__half2int_ru(value) == ceilf(-low) && __half2uint_rz(value) == 0);
  }
  if (bits < 0x7f7f) {
    const float low = wide(__ushort_as_bfloat16(bits)), high = wide(__ushort_as_bfloat16(bits + 1));
    const float middle = low + (high - low) / 2;
    EXPECT(wide(__float2bfloat16_rz(middle)) == low && wide(__float2bfloat16_ru(middle)) == high);
    EXPECT(wide(__float2bfloat16_rn(middle)) == (bits % 2 ? high : low));
    EXPECT(wide(__double2bfloat16(middle * (1 + 1e-12))) == high);
  }
}

__global__ void integers(float nan, float infinity) {
  EXPECT(wide(__int2half_rn(2051)) == 2052 && wide(__int2half_rz(2051)) == 2050);
  EXPECT(wide(__int2half_rd(-2049)) == -2050 && wide(__short2half_ru(-2049)) == -2048);
  EXPECT(wide(__uint2half_rz(1u << 31)) == 65504 && wide(__uint2half_rn(1u << 31)) == infinity);
  EXPECT(wide(__ll2bfloat16_rn((1ll << 62) + (1ll << 54) + 1)) == 0x1.02p62f);
  EXPECT(wide(__ll2bfloat16_rn((1ll << 62) + (1ll << 54))) == 0x1p62f);
  EXPECT(wide(__ull2bfloat16_rd(ULLONG_MAX)) == 0x1.fep63f);
  EXPECT(wide(__ll2bfloat16_rz(LLONG_MIN)) == -0x1p63f);
  EXPECT(__internal_bfloat162float(0xc040) == -3);
  EXPECT(__half2short_rn(__float2half(40000)) == SHRT_MAX);
  EXPECT(__half2char_rz(__float2half(-300)) == -128 && __half2uchar_rz(__float2half(9.9f)) == 9);
  EXPECT(__bfloat162int_rz(__float2bfloat16(1e20f)) == INT_MAX);
  EXPECT(__bfloat162ull_ru(__float2bfloat16(infinity)) == ULLONG_MAX);
  EXPECT(__half2int_rn(__float2half(nan)) == 0 && __half2ll_rz(__float2half(nan)) == LLONG_MIN);
}

template <class Half, class Pair, class Make>
__device__ void arithmetic(Make pair, float nan, float infinity, Pair *sums) {
  const Half none = pair(nan, 0).x, two = pair(2, 0).x;
  EXPECT(!__hne(none, two) && __hisinf(pair(-infinity, 0).x) == -1 && __hisinf(two) == 0);
  EXPECT(holds(__hisnan2(pair(nan, 1)), 1, 0) && holds(__hgt2(pair(2, 1), pair(1, 2)), 1, 0));
  EXPECT(holds(__hne2(pair(nan, 1), pair(1, 2)), 0, 1));
  EXPECT(holds(__hltu2(pair(nan, 3), pair(1, 2)), 1, 0));
  EXPECT(__hbequ2(pair(nan, 1), pair(1, 1)) && !__hbneu2(pair(nan, 1), pair(1, 1)));
  EXPECT(__hle2_mask(pair(nan, 1), pair(1, 1)) == 0xffff0000);
  EXPECT(holds(__hmax2(pair(nan, 1), pair(3, -2)), 3, 1));
  EXPECT(holds(__hmin2(pair(4, 1), pair(nan, -2)), 4, -2));
  EXPECT(__hisnan(__hmax_nan(two, none)) && __hisnan(__hmin2_nan(pair(1, 1), pair(1, nan)).y));
  EXPECT(holds(__hadd2_sat(pair(nan, 3), pair(0, 1)), 0, 1) && wide(__hsub_sat(two, two)) == 0);
  EXPECT(holds(__hmul2_rn(pair(3, -2), pair(5, 4)), 15, -8));
  EXPECT(holds(__hfma2_relu(pair(3, -2), pair(5, 4), pair(1, 1)), 16, 0));
  EXPECT(holds(__hfma2_sat(pair(0.5f, 2), pair(0.5f, 4), pair(0, 1)), 0.25f, 1));
  EXPECT(holds(__hcmadd(pair(1, 2), pair(3, 4), pair(10, 20)), 5, 30));
  EXPECT(holds(h2tanh(pair(0, 30)), 0, 1));
  EXPECT(holds(__shfl_xor_sync(0xffffffff, pair(threadIdx.x, 1), 1), threadIdx.x ^ 1, 1));

  atomicAdd(sums, pair(1, -2));
  atomicAdd(&sums[1].y, two);
  __syncthreads();
  EXPECT(holds(__ldg(sums), 64, -128) && holds(__ldcg(sums + 1), 0, 128));
}

__global__ void bothTypes(float nan, float infinity, unsigned *sums) {
  const auto halves = [](float low, float high) { return __floats2half2_rn(low, high); };
  const auto bfloats = [](float low, float high) { return __floats2bfloat162_rn(low, high); };
  arithmetic<__half>(halves, nan, infinity, (__half2 *)sums);
  arithmetic<__nv_bfloat16>(bfloats, nan, infinity, (__nv_bfloat162 *)sums + 2);
}

int main() {
  unsigned *sums;
  cudaMalloc(&sums, 4 * sizeof(unsigned));
  cudaMemset(sums, 0, 4 * sizeof(unsigned));
  neighbours<<<128, 256>>>();
  integers<<<1, 1>>>(NAN, INFINITY);
  bothTypes<<<1, 64>>>(NAN, INFINITY, sums);
  return verdict();
}
