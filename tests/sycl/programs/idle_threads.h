#pragma once

#define STRIDED(i, n) for (int i = threadIdx.x; i < (n); i += blockDim.x)

__device__ int mirrored(int *tile, int value, int n);

template <class Number> __device__ Number block_total(Number value) {
  __shared__ Number total;
  if (threadIdx.x == 0) total = 0;
  __syncthreads();
  atomicAdd(&total, value);
  __syncthreads();
  const Number result = total;
  __syncthreads();
  return result;
}
