// MODULUS and REMAINDER come from nvcc's options.
__global__ void count_kernel(int *count) {
  unsigned votes = __ballot_sync(0xffffffff, threadIdx.x % MODULUS == REMAINDER);
  if (threadIdx.x == 0)
    *count = __popc(votes);
}

int count_lanes() {
  int *device = nullptr, count = 0;
  if (cudaMalloc(&device, sizeof count) != cudaSuccess)
    return -1;
  count_kernel<<<1, 32>>>(device);
  return cudaMemcpy(&count, device, sizeof count, cudaMemcpyDeviceToHost) == cudaSuccess ? count
                                                                                         : 0;
}
