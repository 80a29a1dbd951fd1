#include <cmath>
#include <cstdio>
#include <cuda_runtime.h>

void reverse(int *values);
bool is_finite(float value);

int main() {
  if (is_finite(INFINITY)) {
    std::puts("FAIL");
    return 1;
  }
  int values[32], *device = nullptr;
  for (int i = 0; i < 32; ++i)
    values[i] = i * i;
  if (cudaMalloc((void **)&device, sizeof values) != cudaSuccess) {
    std::puts("NO DEVICE");
    return 1;
  }
  cudaMemcpy(device, values, sizeof values, cudaMemcpyHostToDevice);
  reverse(device);
  cudaMemcpy(values, device, sizeof values, cudaMemcpyDeviceToHost);
  bool right = true;
  for (int i = 0; i < 32; ++i)
    right = right && values[31 - i] == i * i;
  std::puts(right ? "PASS" : "FAIL");
  return !right;
}
