// cuRAND's distributions, by their moments at six standard deviations, and its seeds and offsets.
#include "library_checks.h"

#include <curand_kernel.h>

#include <algorithm>
#include <cmath>

#define OK(call) CHECK((call) == CURAND_STATUS_SUCCESS)
constexpr int kCount = 1 << 14;
using Floats = std::vector<float>;

template <class Value> bool looksLike(const Value *memory, double mean, double variance) {
  double sum = 0, squares = 0;
  for (double each : download(memory, kCount))
    sum += each, squares += (each - mean) * (each - mean);
  return std::fabs(sum / kCount - mean) < 6 * std::sqrt(variance / kCount) &&
         std::fabs(squares / kCount / variance - 1) < 0.15;
}

__global__ void seedAll(curandState *states) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  curand_init(5, index, 0, states + index);
}

__global__ void draw(curandState *states, float *floats, double *doubles, unsigned *counts) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  floats[index] = curand_uniform(states + index);
  floats[kCount + index] = curand_normal(states + index);
  doubles[index] = curand_uniform_double(states + index);
  counts[index] = curand_poisson(states + index, 4);
  curandStatePhilox4_32_10_t early, late;
  curand_init(9, index, 0, &early);
  curand_init(9, index, 4, &late);
  const float4 four = curand_uniform4(&early);
  floats[2 * kCount + index] = curand(&early) == curand(&late) ? four.x - four.w : NAN;
}

int main() {
  float *floats = upload(Floats(3 * kCount));
  double *doubles = upload(std::vector<double>(kCount));
  unsigned *counts = upload(std::vector<unsigned>(kCount));
  curandState *states;
  cudaMalloc(&states, kCount * sizeof *states);
  seedAll<<<kCount / 64, 64>>>(states);
  draw<<<kCount / 64, 64>>>(states, floats, doubles, counts);
  CHECK(looksLike(floats, 0.5, 1 / 12.0) && looksLike(doubles, 0.5, 1 / 12.0));
  CHECK(looksLike(floats + kCount, 0, 1) && looksLike(floats + 2 * kCount, 0, 1 / 6.0));
  CHECK(looksLike(counts, 4, 4));

  curandGenerator_t generator, onHost, quasi;
  OK(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT));
  OK(curandSetPseudoRandomGeneratorSeed(generator, 77));
  OK(curandGenerateUniform(generator, floats, kCount));
  const Floats first = download(floats, kCount);
  CHECK(looksLike(floats, 0.5, 1 / 12.0) && *std::min_element(first.begin(), first.end()) > 0);
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  OK(curandSetStream(generator, stream));
  OK(curandGenerateUniform(generator, floats, kCount));
  CHECK(!holds(floats, first));
  OK(curandGenerateNormalDouble(generator, doubles, kCount, 3, 2));
  OK(curandGeneratePoisson(generator, counts, kCount, 30));
  CHECK(looksLike(doubles, 3, 4) && looksLike(counts, 30, 30));
  OK(curandGenerateLogNormal(generator, floats, kCount, 0, 0.25f));
  CHECK(looksLike(floats, std::exp(0.03125), (std::exp(0.0625) - 1) * std::exp(0.0625)));
  OK(curandGenerate(generator, counts, kCount));
  CHECK(looksLike(counts, 0x1p31, 0x1p64 / 12));

  Floats again(kCount);
  OK(curandCreateGeneratorHost(&onHost, CURAND_RNG_PSEUDO_DEFAULT));
  OK(curandSetPseudoRandomGeneratorSeed(onHost, 77));
  OK(curandGenerateUniform(onHost, again.data(), kCount));
  CHECK(again == first);

  // Each dimension is one array, and far more even than chance would make it.
  OK(curandCreateGenerator(&quasi, CURAND_RNG_QUASI_SOBOL32));
  OK(curandSetQuasiRandomGeneratorDimensions(quasi, 2));
  CHECK(curandGenerateUniform(quasi, floats, 3) == CURAND_STATUS_LENGTH_NOT_MULTIPLE);
  OK(curandGenerateUniform(quasi, floats, 2 * kCount));
  const Floats points = download(floats, 2 * kCount);
  int inCorner = 0;
  for (int index = 0; index < kCount; ++index)
    inCorner += points[index] <= 0.25f && points[kCount + index] <= 0.5f;
  CHECK(std::abs(inCorner - kCount / 8) <= 3);
  for (curandGenerator_t each : {generator, onHost, quasi})
    OK(curandDestroyGenerator(each));
  return verdict();
}
