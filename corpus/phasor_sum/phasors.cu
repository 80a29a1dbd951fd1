// Steers an antenna array: samples stored as pairs of halves are weighted with complex phasors.
#include <cuComplex.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include <complex>
#include <cstdio>
#include <cstdlib>

#define EXPECT(call, success)                                                                      \
  do {                                                                                             \
    if ((call) != (success)) {                                                                     \
      printf("FAIL at line %d\n", __LINE__);                                                       \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

constexpr int kAntennas = 24, kBeams = 96;

// Eighths, which a half holds exactly.
__host__ __device__ float part(int antenna, int salt) { return (antenna * salt % 17 - 8) / 8.f; }

__global__ void record(__half2 *samples) {
  const __half2 raw = __floats2half2_rn(part(threadIdx.x, 5), part(threadIdx.x, 11));
  samples[threadIdx.x] = __hmul2(raw, __float2half2_rn(2.f));
}

__global__ void steer(const __half2 *samples, cuDoubleComplex *beams, float *strengths) {
  const float angle = 0.05f * threadIdx.x;
  const cuFloatComplex step = cuConjf(make_cuFloatComplex(cosf(angle), sinf(angle)));
  cuFloatComplex phasor = make_cuFloatComplex(1, 0), sum = make_cuFloatComplex(0, 0);
  for (int antenna = 0; antenna < kAntennas; antenna++) {
    const __half2 sample = samples[antenna];
    sum = cuCfmaf(make_cuFloatComplex(__low2float(sample), __high2float(sample)), phasor, sum);
    phasor = cuCmulf(phasor, step);
  }
  beams[threadIdx.x] = cuCdiv(cuComplexFloatToDouble(sum), make_cuDoubleComplex(0, kAntennas));
  strengths[threadIdx.x] = cuCabsf(sum);
}

int main() {
  __half2 *samples;
  cuDoubleComplex *beams;
  float *strengths;
  EXPECT(cudaMalloc(&samples, kAntennas * sizeof *samples), cudaSuccess);
  EXPECT(cudaMallocManaged(&beams, kBeams * sizeof *beams), cudaSuccess);
  EXPECT(cudaMallocManaged(&strengths, kBeams * sizeof *strengths), cudaSuccess);
  record<<<1, kAntennas>>>(samples);
  steer<<<1, kBeams>>>(samples, beams, strengths);
  EXPECT(cudaDeviceSynchronize(), cudaSuccess);

  using Complex = std::complex<double>;
  bool ok = true;
  for (int beam = 0; beam < kBeams; beam++) {
    Complex sum = 0;
    for (int a = 0; a < kAntennas; a++)
      sum += 2.0 * Complex(part(a, 5), part(a, 11)) * std::polar(1.0, -0.05 * beam * a);
    const Complex got(cuCreal(beams[beam]), cuCimag(beams[beam]));
    ok &= std::abs(got - sum / Complex(0, kAntennas)) < 1e-4;
    ok &= std::abs(strengths[beam] - std::abs(sum)) < 1e-3;
  }
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
