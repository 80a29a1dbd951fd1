#include "checking.h"

#include <cublas_v2.h>
#include <cusolverDn.h>

namespace {

using Complex = std::complex<double>;

const double alpha = 0.5, beta = -2;

void checkVectors(cublasHandle_t blas) {
  float *const x = managed({3.f, 9.f, -4.f, 9.f}), *const y = managed({1.f, 2.f}), result;
  const float two = 2;
  int position;
  OK(cublasSnrm2(blas, 2, x, 2, &result));
  NEAR(result, 5);
  OK(cublasSasum(blas, 2, x, 2, &result));
  NEAR(result, 7);
  OK(cublasIsamax(blas, 4, x, 1, &position));
  CHECK(position == 2);
  OK(cublasSaxpy(blas, 2, &two, x, -2, y, 1));
  CHECK(y[0] == -7 && y[1] == 8);

  Complex *const z = managed({Complex(1, 2), Complex(0, -1)}), sum;
  auto *const raw = reinterpret_cast<cuDoubleComplex *>(z);
  OK(cublasZdotc(blas, 2, raw, 1, raw, 1, reinterpret_cast<cuDoubleComplex *>(&sum)));
  CHECK(sum == 6.0);
}

// A graph reads a scalar on the device each time that it runs, and not when it is captured.
void checkCapture(cublasHandle_t blas) {
  float *const factor = managed({2.f}), *const x = managed({1.f});
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t ready;
  cudaStreamCreate(&stream);
  OK(cublasSetStream(blas, stream));
  OK(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_DEVICE));
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  OK(cublasSscal(blas, 1, factor, x, 1));
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiateWithFlags(&ready, graph, 0);
  *factor = 3;
  cudaGraphLaunch(ready, stream);
  cudaGraphLaunch(ready, stream);
  cudaStreamSynchronize(stream);
  CHECK(*x == 9);
}

void checkProducts(cublasHandle_t blas) {
  constexpr int m = 3, n = 4, k = 5, ld = 6, size = ld * ld;
  const double *const a = irregular<double>(2 * size), *const b = irregular<double>(2 * size);
  const double *const old = irregular<double>(2 * size);
  for (const cublasOperation_t opA : {CUBLAS_OP_N, CUBLAS_OP_T})
    for (const cublasOperation_t opB : {CUBLAS_OP_N, CUBLAS_OP_T}) {
      double *const c = copyOf(old, 2 * size);
      OK(cublasDgemmStridedBatched(blas, opA, opB, m, n, k, &alpha, a, ld, size, b, ld, size, &beta,
                                   c, ld, size, 2));
      for (int at = 0; at < 2 * size; ++at) {
        const int start = at / size * size, i = at % ld, j = at % size / ld;
        double sum = 0;
        for (int l = 0; l < k; ++l)
          sum += a[start + (opA == CUBLAS_OP_N ? i + l * ld : l + i * ld)] *
                 b[start + (opB == CUBLAS_OP_N ? l + j * ld : j + l * ld)];
        NEAR(c[at], i < m && j < n ? alpha * sum + beta * old[at] : old[at]);
      }
    }
  double *const c = managed({double(NAN)});
  const double zero = 0;
  OK(cublasDgemv(blas, CUBLAS_OP_T, 1, 1, &alpha, a, 1, b, 1, &zero, c, 1));
  NEAR(*c, alpha * *a * *b);
  CHECK(cublasDgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &alpha, a, m - 1, b, ld, &beta, c,
                    ld) == CUBLAS_STATUS_INVALID_VALUE);
}

void checkRounding(cublasHandle_t blas) {
  // Times 1.5: 1 + 2^-10 ties to even, the least denormal ties to even, and 65504 overflows.
  using Bits = unsigned short;
  Bits *const a = managed<Bits>({0x3c01, 0x0001, 0xfbff, 0}), *const b = managed<Bits>({0x3e00});
  Bits *const c = managed<Bits>(4);
  const float one = 1, zero = 0;
  OK(cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 4, 1, 1, &one, a, CUDA_R_16F, 4, b, CUDA_R_16F, 1,
                  &zero, c, CUDA_R_16F, 4, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  CHECK(c[0] == 0x3e02 && c[1] == 0x0002 && c[2] == 0xfc00 && c[3] == 0);
  a[0] = 0x3f81, b[0] = 0x3fc0;
  OK(cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, &one, a, CUDA_R_16BF, 1, b, CUDA_R_16BF,
                  1, &zero, c, CUDA_R_16BF, 1, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  CHECK(c[0] == 0x3fc2);
}

void checkTriangles(cublasHandle_t blas) {
  constexpr int n = 3;
  double *const a = irregular<double>(n * n), *const b = irregular<double>(n * n);
  for (int i = 0; i < n; ++i)
    a[i + i * n] += 3;
  for (int variant = 0; variant < 16; ++variant) {
    const bool isLeft = variant & 1, isLower = variant & 2, flips = variant & 4,
               isUnit = variant & 8;
    double *const x = copyOf(b, n * n);
    OK(cublasDtrsm(blas, isLeft ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT,
                   isLower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER,
                   flips ? CUBLAS_OP_T : CUBLAS_OP_N,
                   isUnit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT, n, n, &alpha, a, n, x, n));
    const auto triangle = [&](int i, int j) {
      if (flips)
        std::swap(i, j);
      return i == j && isUnit ? 1 : i == j || (i > j) == isLower ? a[i + j * n] : 0;
    };
    for (int at = 0; at < n * n; ++at) {
      const int i = at % n, j = at / n;
      double sum = 0;
      for (int l = 0; l < n; ++l)
        sum += isLeft ? triangle(i, l) * x[l + j * n] : x[i + l * n] * triangle(l, j);
      NEAR(sum, alpha * b[at]);
    }
  }
}

void checkInverse(cublasHandle_t blas) {
  double *const a = managed({0., 2., 1., 4.}), *const c = managed<double>(4);
  int *const pivots = managed<int>(2), *const info = managed({-1});
  double **const listOfA = managed({a}), **const listOfC = managed({c});
  OK(cublasDgetrfBatched(blas, 2, listOfA, 2, pivots, info, 1));
  OK(cublasDgetriBatched(blas, 2, listOfA, 2, pivots, listOfC, 2, info, 1));
  CHECK(pivots[0] == 2 && *info == 0 && c[0] == -2 && c[1] == 1 && c[2] == 0.5 && c[3] == 0);
}

} // namespace

void checkBlas() {
  cublasHandle_t blas;
  OK(cublasCreate(&blas));
  checkVectors(blas);
  checkProducts(blas);
  checkRounding(blas);
  checkTriangles(blas);
  checkInverse(blas);
  checkCapture(blas);
  OK(cublasDestroy(blas));
}

void checkSolver() {
  constexpr int n = 4;
  cusolverDnHandle_t solver;
  OK(cusolverDnCreate(&solver));
  const double *const a = irregular<double>(n * n), *const b = irregular<double>(n);
  double *const work = managed<double>(1), *const factors = copyOf(a, n * n);
  int *const pivots = managed<int>(n), *const info = managed<int>(1);
  OK(cusolverDnDgetrf(solver, n, n, factors, n, work, pivots, info));
  for (const bool flips : {false, true}) {
    double *const x = copyOf(b, n);
    OK(cusolverDnDgetrs(solver, flips ? CUBLAS_OP_T : CUBLAS_OP_N, n, 1, factors, n, pivots, x, n,
                        info));
    for (int i = 0; i < n; ++i) {
      double sum = 0;
      for (int j = 0; j < n; ++j)
        sum += a[flips ? j + i * n : i + j * n] * x[j];
      NEAR(sum, b[i]);
    }
  }
  double *const upper = managed({4., 99., 2., 10.}), *const indefinite = managed({1., 2., 2., 1.});
  OK(cusolverDnDpotrf(solver, CUBLAS_FILL_MODE_UPPER, 2, upper, 2, work, 1, info));
  CHECK(*info == 0 && upper[0] == 2 && upper[1] == 99 && upper[2] == 1 && upper[3] == 3);
  OK(cusolverDnDpotrf(solver, CUBLAS_FILL_MODE_LOWER, 2, indefinite, 2, work, 1, info));
  CHECK(*info == 2);
}
