#include <cstdio>

#include "polynomial.h"

int main() {
  int expected = 0;
  for (int x = 0; x < 32; ++x)
    expected += 1 + x + x * x + x * x * x;

  int *device = nullptr, total = 0;
  bool ran = cudaMalloc((void **)&device, sizeof total) == cudaSuccess &&
             sum_polynomial(device) == cudaSuccess &&
             cudaMemcpy(&total, device, sizeof total, cudaMemcpyDeviceToHost) == cudaSuccess;
  bool right = ran && total == expected;
  std::puts(right ? "PASS" : ran ? "FAIL" : "NO DEVICE");
  return !right;
}
