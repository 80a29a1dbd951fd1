// The frame of the test programs: CUDA code that states what CUDA documents.
#pragma once
#include <cstdio>

__managed__ int failures, checks;

// Inlined hundreds of times, it takes minutes to compile for SYCL's CPU device.
__device__ __noinline__ inline void expectOnDevice(bool holds, int line, const char *condition) {
  atomicAdd(&checks, 1);
  if (!holds && atomicAdd(&failures, 1) < 20)
    printf("line %d, thread %u: %s\n", line, unsigned(threadIdx.x), condition);
}
#define EXPECT(...) expectOnDevice(bool(__VA_ARGS__), __LINE__, #__VA_ARGS__)

inline int verdict() {
  const bool ok = cudaDeviceSynchronize() == cudaSuccess && checks > 0 && failures == 0;
  std::puts(ok ? "PASS" : "FAIL");
  return !ok;
}

template <class Left, class Right> constexpr bool sameType = false;
template <class Type> constexpr bool sameType<Type, Type> = true;
