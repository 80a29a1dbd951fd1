#include "polynomial.h"

__device__ int horner(int x);

__global__ void sum_kernel(int *total) {
  int value = horner(threadIdx.x);
  for (int step = 16; step > 0; step /= 2)
    value += __shfl_down_sync(0xffffffff, value, step);
  if (threadIdx.x == 0)
    *total = value;
}

cudaError_t sum_polynomial(int *total) {
  sum_kernel<<<1, 32>>>(total);
  return cudaGetLastError();
}
