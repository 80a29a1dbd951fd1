// MODULUS and REMAINDER come from nvcc's options.
__global__ void count_kernel(int *count) {
  unsigned votes = __ballot_sync(0xffffffff, threadIdx.x % MODULUS == REMAINDER);
  if (threadIdx.x == 0)
    *count = __popc(votes);
}

void count_lanes(int *count) { count_kernel<<<1, 32>>>(count); }
