// Projects half-precision features with cublasGemmEx, accumulating in single precision.
#include <cublas_v2.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

#define EXPECT(call, success)                                                                      \
  do {                                                                                             \
    if ((call) != (success)) {                                                                     \
      printf("FAIL at line %d\n", __LINE__);                                                       \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

constexpr int kOutputs = 16, kItems = 24, kFeatures = 32;

// Small integers, so that every product and sum is exact.
static int weightAt(int output, int feature) { return (output * 7 + feature * 3) % 9 - 4; }
static int featureAt(int feature, int item) { return (feature * 5 + item) % 7 - 3; }

int main() {
  __half *weights, *features;
  float *projected;
  EXPECT(cudaMallocManaged(&weights, kOutputs * kFeatures * sizeof(__half)), cudaSuccess);
  EXPECT(cudaMallocManaged(&features, kFeatures * kItems * sizeof(__half)), cudaSuccess);
  EXPECT(cudaMallocManaged(&projected, kOutputs * kItems * sizeof(float)), cudaSuccess);
  for (int f = 0; f < kFeatures; f++) {
    for (int o = 0; o < kOutputs; o++) weights[o * kFeatures + f] = __float2half(weightAt(o, f));
    for (int i = 0; i < kItems; i++) features[i * kFeatures + f] = __float2half(featureAt(f, i));
  }

  cudaStream_t stream;
  cublasHandle_t blas;
  const float scale = 0.5f, zero = 0;
  EXPECT(cudaStreamCreate(&stream), cudaSuccess);
  EXPECT(cublasCreate(&blas), CUBLAS_STATUS_SUCCESS);
  EXPECT(cublasSetStream(blas, stream), CUBLAS_STATUS_SUCCESS);
  EXPECT(cublasGemmEx(blas, CUBLAS_OP_T, CUBLAS_OP_N, kOutputs, kItems, kFeatures, &scale, weights,
                      CUDA_R_16F, kFeatures, features, CUDA_R_16F, kFeatures, &zero, projected,
                      CUDA_R_32F, kOutputs, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
         CUBLAS_STATUS_SUCCESS);
  EXPECT(cudaStreamSynchronize(stream), cudaSuccess);

  bool ok = true;
  for (int i = 0; i < kItems; i++)
    for (int o = 0; o < kOutputs; o++) {
      int sum = 0;
      for (int f = 0; f < kFeatures; f++) sum += weightAt(o, f) * featureAt(f, i);
      ok &= projected[i * kOutputs + o] == scale * sum;
    }
  cublasDestroy(blas);
  cudaStreamDestroy(stream);
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
