#include <cstdio>
#include <cuda_runtime.h>

void count_lanes(int *count);

int main() {
  int *device = nullptr, count = 0;
  if (cudaMalloc((void **)&device, sizeof count) != cudaSuccess) {
    std::puts("NO DEVICE");
    return 1;
  }
  count_lanes(device);
  cudaMemcpy(&count, device, sizeof count, cudaMemcpyDeviceToHost);
  bool right = count == 11; // 1, 4, ..., 31
  std::puts(right ? "PASS" : "FAIL");
  return !right;
}
