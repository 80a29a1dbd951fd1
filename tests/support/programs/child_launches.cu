// Dynamic parallelism: the order that CUDA promises, and the ways to spell a launch.
#include "expect.h"

__managed__ int trail[16], steps;

__global__ void note(int step) { trail[steps++] = step; }

template <class Number> __global__ void deduced(Number step, const int *none, int extra = 1) {
  EXPECT(none == nullptr);
  note<<<1, 1>>>(int(step) + extra);
}

// Its instances differ in nothing but the number.
template <int Step> __global__ void fixed() { trail[steps++] = Step; }
template <int Step> __device__ void launchFixed() { fixed<Step><<<1, 1>>>(); }

__global__ void countDown(int left) {
  if (left)
    countDown<<<1, 1>>>(left - 1);
  note<<<1, 1>>>(7 + left);
}

#define LAUNCH(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)

__global__ void parent() {
  note<<<1, 1, 0, cudaStreamTailLaunch>>>(10);
  LAUNCH(note, 1);
  deduced<<<1, 1>>>(1.5f, NULL);
  deduced<<<dim3(1), 1>>>(1, NULL, 2);
  launchFixed<4>();
  launchFixed<5>();
  cudaStream_t stream;
  EXPECT(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking) == cudaSuccess);
  note<<<1, 1, 0, stream>>>(6);
  EXPECT(cudaGetLastError() == cudaSuccess);
  note<<<0, 1>>>(-1);
  EXPECT(cudaPeekAtLastError() == cudaErrorInvalidConfiguration);
  EXPECT(cudaGetLastError() == cudaErrorInvalidConfiguration);
  EXPECT(cudaGetLastError() == cudaSuccess);
  countDown<<<1, 1>>>(2);
}

#ifndef SYCL_LANGUAGE_VERSION
__global__ void inspect(int *pair) {
  EXPECT(pair[0] == 10 && pair[1] == -1);
  cudaFree(pair);
}

__global__ void copyInTurn() {
  int *pair;
  EXPECT(cudaMalloc((void **)&pair, 8) == cudaSuccess);
  cudaMemsetAsync(pair, 0xff, 8);
  cudaMemcpyAsync(pair, trail + 9, 4, cudaMemcpyDeviceToDevice);
  inspect<<<1, 1>>>(pair);
}
#endif

__global__ void judge() {
  EXPECT(steps == 10);
  for (int step = 0; step < 10; ++step)
    EXPECT(trail[step] == step + 1);
}

int main() {
  if (cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 4096) != cudaSuccess)
    return 1;
  parent<<<1, 1>>>();
  judge<<<1, 1>>>();
#ifndef SYCL_LANGUAGE_VERSION
  copyInTurn<<<1, 1>>>();
#endif
  return verdict();
}
