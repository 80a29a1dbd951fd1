// Differentiates a periodic signal in the frequency domain with cuFFT, inside NVTX ranges.
#include <cuda_runtime.h>
#include <cufft.h>
#include <nvtx3/nvToolsExt.h>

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

constexpr int kPoints = 128, kBins = kPoints / 2 + 1;
constexpr double kStep = 6.283185307179586 / kPoints;

// Multiplies by i*k, and by the 1/N that the inverse transform leaves out.
__global__ void differentiate(cufftComplex *spectrum) {
  const int bin = threadIdx.x;
  const float factor = bin == kBins - 1 ? 0.f : float(bin) / kPoints;
  spectrum[bin] = cuCmulf(spectrum[bin], make_cuComplex(0, factor));
}

int main() {
  cufftReal *signal;
  cufftComplex *spectrum;
  EXPECT(cudaMallocManaged(&signal, kPoints * sizeof *signal), cudaSuccess);
  EXPECT(cudaMalloc(&spectrum, kBins * sizeof *spectrum), cudaSuccess);
  for (int i = 0; i < kPoints; i++) signal[i] = std::sin(3 * i * kStep) + 0.5 * std::cos(7 * i * kStep);

  cufftHandle forward, inverse;
  EXPECT(cufftPlan1d(&forward, kPoints, CUFFT_R2C, 1), CUFFT_SUCCESS);
  EXPECT(cufftPlan1d(&inverse, kPoints, CUFFT_C2R, 1), CUFFT_SUCCESS);
  nvtxRangePushA("derivative");
  EXPECT(cufftExecR2C(forward, signal, spectrum), CUFFT_SUCCESS);
  differentiate<<<1, kBins>>>(spectrum);
  nvtxMarkA("spectrum scaled");
  EXPECT(cufftExecC2R(inverse, spectrum, signal), CUFFT_SUCCESS);
  EXPECT(cudaDeviceSynchronize(), cudaSuccess);
  nvtxRangePop();

  bool ok = true;
  for (int i = 0; i < kPoints; i++) {
    const double wanted = 3 * std::cos(3 * i * kStep) - 3.5 * std::sin(7 * i * kStep);
    ok &= std::fabs(signal[i] - wanted) < 1e-3;
  }
  cufftDestroy(forward);
  cufftDestroy(inverse);
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
