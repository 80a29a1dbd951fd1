// Fits a cubic to samples: cuBLAS forms the normal equations, and cuSOLVER solves them.
#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <cusolverDn.h>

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

constexpr int kSamples = 200, kTerms = 4;

// One column for each power of x, as the libraries want it.
__global__ void fillPowers(double *powers) {
  const double x = 2.0 * threadIdx.x / kSamples - 1;
  double power = 1;
  for (int term = 0; term < kTerms; term++, power *= x) powers[term * kSamples + threadIdx.x] = power;
}

int main() {
  const double wanted[kTerms] = {0.5, -2, 0.25, 3}, one = 1, zero = 0;
  double *powers, *values, *gram, *fitted, *work;
  int *info, workSize;
  EXPECT(cudaMalloc(&powers, kSamples * kTerms * sizeof(double)), cudaSuccess);
  EXPECT(cudaMalloc(&values, kSamples * sizeof(double)), cudaSuccess);
  EXPECT(cudaMalloc(&gram, kTerms * kTerms * sizeof(double)), cudaSuccess);
  EXPECT(cudaMalloc(&fitted, sizeof wanted), cudaSuccess);
  EXPECT(cudaMallocManaged(&info, 2 * sizeof(int)), cudaSuccess);
  fillPowers<<<1, kSamples>>>(powers);

  cublasHandle_t blas;
  EXPECT(cublasCreate(&blas), CUBLAS_STATUS_SUCCESS);
  EXPECT(cublasSetVector(kTerms, sizeof(double), wanted, 1, fitted, 1), CUBLAS_STATUS_SUCCESS);
  EXPECT(cublasDgemv(blas, CUBLAS_OP_N, kSamples, kTerms, &one, powers, kSamples, fitted, 1, &zero,
                     values, 1), CUBLAS_STATUS_SUCCESS);
  EXPECT(cublasDsyrk(blas, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_T, kTerms, kSamples, &one, powers,
                     kSamples, &zero, gram, kTerms), CUBLAS_STATUS_SUCCESS);
  EXPECT(cublasDgemv(blas, CUBLAS_OP_T, kSamples, kTerms, &one, powers, kSamples, values, 1, &zero,
                     fitted, 1), CUBLAS_STATUS_SUCCESS);

  cusolverDnHandle_t solver;
  EXPECT(cusolverDnCreate(&solver), CUSOLVER_STATUS_SUCCESS);
  EXPECT(cusolverDnDpotrf_bufferSize(solver, CUBLAS_FILL_MODE_LOWER, kTerms, gram, kTerms, &workSize),
         CUSOLVER_STATUS_SUCCESS);
  EXPECT(cudaMalloc(&work, workSize * sizeof(double)), cudaSuccess);
  EXPECT(cusolverDnDpotrf(solver, CUBLAS_FILL_MODE_LOWER, kTerms, gram, kTerms, work, workSize, info),
         CUSOLVER_STATUS_SUCCESS);
  EXPECT(cusolverDnDpotrs(solver, CUBLAS_FILL_MODE_LOWER, kTerms, 1, gram, kTerms, fitted, kTerms,
                          info + 1), CUSOLVER_STATUS_SUCCESS);
  EXPECT(cudaDeviceSynchronize(), cudaSuccess);

  double got[kTerms];
  EXPECT(cublasGetVector(kTerms, sizeof(double), fitted, 1, got, 1), CUBLAS_STATUS_SUCCESS);
  bool ok = info[0] == 0 && info[1] == 0;
  for (int term = 0; term < kTerms; term++) ok &= std::fabs(got[term] - wanted[term]) < 1e-9;
  cusolverDnDestroy(solver);
  cublasDestroy(blas);
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
