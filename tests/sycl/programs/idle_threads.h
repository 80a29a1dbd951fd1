#pragma once

#include <cstdio>

constexpr unsigned ALL = 0xffffffffu;
constexpr int THREADS = 128;

#define STRIDED(i, n) for (int i = threadIdx.x; i < (n); i += blockDim.x)

__device__ int mirrored(int *tile, int value, int n);

template <class Number> __device__ Number block_total(Number value) {
  __shared__ Number total;
  if (threadIdx.x == 0)
    total = 0;
  __syncthreads();
  atomicAdd(&total, value);
  __syncthreads();
  const Number result = total;
  __syncthreads();
  return result;
}

void check_more_shapes(int *out);

template <class Want> void check(int *out, const char *name, Want want) {
  cudaDeviceSynchronize();
  for (int t = 0; t < THREADS; ++t)
    if (out[t] != want(t)) {
      printf("%s: thread %d has %d, not %d\n", name, t, out[t], want(t));
      break;
    }
  for (int t = 0; t <= THREADS; ++t)
    out[t] = 0;
}
#define CHECK(kernel, want)                                                                        \
  kernel<<<1, THREADS>>>(out, n);                                                                  \
  check(out, #kernel, [](int t) -> int { return want; })
