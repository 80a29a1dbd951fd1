#include <cmath>

__global__ void reverse_kernel(int *values) {
  values[threadIdx.x] = __shfl_sync(0xffffffff, values[threadIdx.x], 31 - threadIdx.x);
}

void reverse(int *values) { reverse_kernel<<<1, 32>>>(values); }

// Host code in a file that is compiled with fast math, which must not reach it.
bool is_finite(float value) { return std::isfinite(value); }
