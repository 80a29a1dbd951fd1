// Estimates pi twice: from cuRAND's host generator, and from a generator in each thread.
// The vendors' sequences differ, so only the statistics are checked, at six standard deviations.
#include <cuda_runtime.h>
#include <curand.h>
#include <curand_kernel.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>

#define EXPECT(call, success)                                                                      \
  do {                                                                                             \
    if ((call) != (success)) {                                                                     \
      printf("FAIL at line %d\n", __LINE__);                                                       \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

constexpr int kBlocks = 16, kThreads = 128, kDraws = 64, kPoints = kBlocks * kThreads * kDraws;

__global__ void countGiven(const float2 *points, unsigned *hits) {
  const float2 point = points[blockIdx.x * blockDim.x + threadIdx.x];
  if (point.x * point.x + point.y * point.y <= 1) atomicAdd(hits, 1u);
}

__global__ void countDrawn(unsigned long long seed, unsigned *hits) {
  curandStatePhilox4_32_10_t state;
  curand_init(seed, blockIdx.x * blockDim.x + threadIdx.x, 0, &state);
  unsigned own = 0;
  for (int draw = 0; draw < kDraws; draw++) {
    const float x = curand_uniform(&state), y = curand_uniform(&state);
    own += x * x + y * y <= 1;
  }
  atomicAdd(hits, own);
}

int main() {
  float *coordinates;
  unsigned *hits;
  EXPECT(cudaMalloc(&coordinates, 2 * kPoints * sizeof(float)), cudaSuccess);
  EXPECT(cudaMallocManaged(&hits, 2 * sizeof *hits), cudaSuccess);
  hits[0] = hits[1] = 0;

  curandGenerator_t generator;
  EXPECT(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT), CURAND_STATUS_SUCCESS);
  EXPECT(curandSetPseudoRandomGeneratorSeed(generator, 2024), CURAND_STATUS_SUCCESS);
  EXPECT(curandGenerateUniform(generator, coordinates, 2 * kPoints), CURAND_STATUS_SUCCESS);
  countGiven<<<kPoints / kThreads, kThreads>>>(reinterpret_cast<float2 *>(coordinates), hits);
  countDrawn<<<kBlocks, kThreads>>>(7, hits + 1);
  EXPECT(cudaDeviceSynchronize(), cudaSuccess);
  curandDestroyGenerator(generator);

  const double share = std::atan(1.0), deviation = std::sqrt(share * (1 - share) / kPoints);
  bool ok = true;
  for (int i = 0; i < 2; i++) ok &= std::fabs(double(hits[i]) / kPoints - share) < 6 * deviation;
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
