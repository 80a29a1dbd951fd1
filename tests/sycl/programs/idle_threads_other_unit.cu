#include "idle_threads.h"

__device__ int mirrored(int *tile, int value, int n) {
  tile[n - value] = value;
  __syncthreads();
  return tile[value - 1];
}
