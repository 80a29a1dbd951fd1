// Kernels that count on threads going their own ways, and that xlate repairs for a wavefront.
#include "expect.h"

// The two warps of a wavefront hand values to each other, through a barrier in each arm.
__global__ void armsWithBarriers() {
  __shared__ int given[32], returned[32];
  const int lane = threadIdx.x % 32;
  int seen;
  given[lane] = returned[lane] = -1;
  __syncthreads();
  if (threadIdx.x < 32) {
    given[lane] = 2 * lane;
    __syncthreads();
    __syncthreads();
    seen = returned[31 - lane] - 1;
  } else {
    __syncthreads();
    seen = given[31 - lane];
    returned[31 - lane] = seen + 1;
    __syncthreads();
  }
  EXPECT(seen == 2 * (31 - lane));
}

__global__ void threeRoles(int *sum) {
  __shared__ int parts[2];
  const int warp = threadIdx.x / 32;
  if (warp == 0) {
    __syncthreads();
    *sum = parts[0] + parts[1];
  } else if (warp == 1) {
    parts[0] = 30;
    __syncthreads();
  } else {
    parts[1] = 12;
    __syncthreads();
  }
}

__global__ void storeAndReturn(const int *base) {
  __shared__ int slots[64];
  slots[threadIdx.x] = -1;
  __syncthreads();
  if (threadIdx.x >= 32) {
    slots[threadIdx.x] = *base + threadIdx.x;
    return;
  }
  __syncthreads();
  EXPECT(slots[threadIdx.x + 32] == 42 + threadIdx.x + 32);
}

__global__ void lastBlockSums(int *partials, unsigned *finished) {
  __shared__ bool isLast;
  if (threadIdx.x == 0) {
    partials[blockIdx.x] = blockIdx.x + 1;
    isLast = atomicInc(finished, gridDim.x) == gridDim.x - 1;
  }
  __syncthreads();
  if (isLast && threadIdx.x < gridDim.x)
    EXPECT(partials[threadIdx.x] == threadIdx.x + 1 && *finished == gridDim.x);
}

__global__ void votesAfterReturns() {
  if (threadIdx.x < 64 || threadIdx.x % 4 != 1)
    return;
  const int counted = __syncthreads_count(threadIdx.x > 65);
  const int all = __syncthreads_and(threadIdx.x > 64), any = __syncthreads_or(threadIdx.x == 125);
  EXPECT(counted == 15 && all && any);
}

int main() {
  int *memory;
  cudaMalloc(&memory, 18 * sizeof(int));
  cudaMemset(memory, 0, 18 * sizeof(int));
  armsWithBarriers<<<2, 64>>>();
  threeRoles<<<1, 96>>>(memory);
  storeAndReturn<<<2, 64>>>(memory);
  lastBlockSums<<<16, 64>>>(memory + 2, (unsigned *)memory + 1);
  votesAfterReturns<<<1, 128>>>();
  return verdict();
}
