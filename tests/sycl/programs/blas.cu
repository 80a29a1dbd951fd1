// cuBLAS against loops on the host. The inputs are small integers, so most results are exact.
#include "library_checks.h"

#include <cublas_v2.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cmath>
#include <complex>

using Floats = std::vector<float>;
using Doubles = std::vector<double>;
using Complex = std::complex<double>;
#define OK(call) CHECK((call) == CUBLAS_STATUS_SUCCESS)

cublasHandle_t blas;
const float one = 1, two = 2, zero = 0;

template <class To, class From> std::vector<To> converted(const std::vector<From> &values) {
  std::vector<To> all;
  for (const From &each : values)
    all.push_back(To(float(each)));
  return all;
}

void vectors() {
  float *x = upload(Floats(6)), *y = upload(Floats{1, 1, 1}), result = -1;
  const float given[] = {3, -4, 0};
  OK(cublasSetVector(3, sizeof(float), given, 1, x, 2));
  CHECK(holds(x, {3, 0, -4, 0, 0, 0}));
  OK(cublasSaxpy(blas, 3, &two, x, 2, y, -1));
  CHECK(holds(y, {1, -7, 7}));
  OK(cublasSnrm2(blas, 6, x, 1, &result));
  CHECK(result == 5);
  OK(cublasDotEx(blas, 3, x, CUDA_R_32F, 1, y, CUDA_R_32F, 1, &result, CUDA_R_32F, CUDA_R_32F));
  CHECK(result == -25);
  OK(cublasSasum(blas, 0, x, 1, &result));
  CHECK(result == 0);
  int index = -1;
  OK(cublasIsamax(blas, 3, y, 1, &index));
  CHECK(index == 2);
  float a = 3, b = 4, cosine, sine;
  OK(cublasSrotg(blas, &a, &b, &cosine, &sine));
  CHECK(std::fabs(a - 5) < 1e-5 && std::fabs(cosine - 0.6f) < 1e-5 &&
        std::fabs(sine - 0.8f) < 1e-5);
  const float flip[] = {-1, 0, 1, 1, 0};
  OK(cublasSrotm(blas, 1, x, 1, y, 1, flip));
  CHECK(holds(x, {1}) && holds(y, {3}));

  // The dot product stays on the device, and is the next call's factor.
  float *factor = upload(Floats{0});
  OK(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_DEVICE));
  OK(cublasSdot(blas, 3, y, 1, x, 1, factor));
  OK(cublasSscal(blas, 3, factor, y, 1));
  CHECK(holds(y, {-75, 175, -175}));
  OK(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, factor, x, 1, x, 1, factor, y, 1));
  CHECK(holds(y, {1850}));
  OK(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_HOST));
}

void complexNumbers() {
  const auto onDevice = [](const std::vector<Complex> &all) {
    return reinterpret_cast<cuDoubleComplex *>(upload(all));
  };
  const auto is = [](cuDoubleComplex *all, const std::vector<Complex> &wanted) {
    return holds(reinterpret_cast<Complex *>(all), wanted);
  };
  cuDoubleComplex *x = onDevice({{1, 2}, {3, -1}}), *square = onDevice(std::vector<Complex>(4)),
                  result;
  const cuDoubleComplex i = make_cuDoubleComplex(0, 1), nothing = make_cuDoubleComplex(0, 0);
  const double half = 0.5, none = 0;
  OK(cublasZdotc(blas, 2, x, 1, x, 1, &result));
  CHECK(result.x == 15 && result.y == 0);
  OK(cublasZherk(blas, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N, 2, 1, &half, x, 2, &none, square, 2));
  CHECK(is(square, {2.5, {0.5, -3.5}, 0, 5}));
  OK(cublasZgemm(blas, CUBLAS_OP_C, CUBLAS_OP_N, 1, 1, 2, &i, x, 2, x, 2, &nothing, square, 1));
  CHECK(is(square, {{0, 15}}));
  OK(cublasZgeam(blas, CUBLAS_OP_C, CUBLAS_OP_N, 1, 2, &i, x, 2, &nothing, nullptr, 1, square, 1));
  CHECK(is(square, {{2, 1}, {-1, 3}}));
  OK(cublasZdscal(blas, 2, &half, x, 1));
  CHECK(is(x, {{0.5, 1}, {1.5, -0.5}}));
}

void matrices() {
  // By columns: [1 3; 2 4].
  float *a = upload(Floats{1, 2, 3, 4}), *x = upload(Floats{1, -1}), *y = upload(Floats{1, 1});
  float *b = upload(Floats{1, 0, 2, 1}), *c = upload(Floats(4));
  OK(cublasSgemv(blas, CUBLAS_OP_T, 2, 2, &two, a, 2, x, 1, &one, y, 1));
  CHECK(holds(y, {-1, -1}));
  OK(cublasSsymv(blas, CUBLAS_FILL_MODE_UPPER, 2, &one, a, 2, x, 1, &zero, y, 1));
  CHECK(holds(y, {-2, -1}));
  OK(cublasStrsv(blas, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N, CUBLAS_DIAG_UNIT, 2, a, 2, y, 1));
  CHECK(holds(y, {-2, 3}));
  OK(cublasSger(blas, 2, 2, &one, x, 1, y, 1, c, 2));
  CHECK(holds(c, {-2, 2, 3, -3}));
  OK(cublasStrmm(blas, CUBLAS_SIDE_RIGHT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT,
                 2, 2, &one, a, 2, b, 2, c, 2));
  CHECK(holds(c, {1, 0, 11, 4}) && holds(b, {1, 0, 2, 1}));
  OK(cublasStrsmBatched(blas, CUBLAS_SIDE_RIGHT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N,
                        CUBLAS_DIAG_NON_UNIT, 2, 2, &two, upload(std::vector<float *>{a}), 2,
                        upload(std::vector<float *>{c}), 2, 1));
  CHECK(holds(c, {2, 0, 4, 2}));
  OK(cublasSgeam(blas, CUBLAS_OP_N, CUBLAS_OP_T, 2, 2, &one, c, 2, &two, a, 2, c, 2));
  CHECK(holds(c, {4, 6, 8, 10}));
  float corner[2] = {};
  OK(cublasGetMatrix(1, 2, sizeof(float), c + 1, 2, corner, 1));
  CHECK(corner[0] == 6 && corner[1] == 10);
  CHECK(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &one, a, 1, b, 2, &zero, c, 2) ==
        CUBLAS_STATUS_INVALID_VALUE);
  CHECK(cublasSscal(nullptr, 2, &one, x, 1) == CUBLAS_STATUS_NOT_INITIALIZED);
  CHECK(cudaGetLastError() == cudaSuccess);
}

constexpr int m = 3, n = 2, k = 4, batch = 2;
Floats left(batch *m *k), right(k *n);

// 2 transpose(left) right + 1, for each matrix of the batch.
Floats expected(int step, int stride) {
  Floats all(batch * m * n);
  for (int each = 0; each < batch; ++each)
    for (int row = 0; row < m; ++row)
      for (int column = 0; column < n; ++column) {
        float &sum = all[each * stride + column * step + row] = 1;
        for (int inner = 0; inner < k; ++inner)
          sum += 2 * left[(each * m + row) * k + inner] * right[column * k + inner];
      }
  return all;
}

template <class Input, class Output, class Factor>
void mixedProducts(cudaDataType input, cudaDataType output, cublasComputeType_t compute) {
  Input *a = upload(converted<Input>(left)), *b = upload(converted<Input>(right));
  const auto ones = converted<Output>(Floats(batch * m * n, 1));
  const Factor alpha = 2.f, beta = 1.f;
  Output *c = upload(ones);
  OK(cublasGemmStridedBatchedEx(blas, CUBLAS_OP_T, CUBLAS_OP_N, m, n, k, &alpha, a, input, k, m * k,
                                b, input, k, 0, &beta, c, output, m, m * n, batch, compute,
                                CUBLAS_GEMM_DEFAULT));
  CHECK(converted<float>(download(c, ones.size())) == expected(m, m * n));
  c = upload(ones);
  using List = std::vector<void *>;
  OK(cublasGemmBatchedEx(blas, CUBLAS_OP_T, CUBLAS_OP_N, m, n, k, &alpha,
                         upload(List{a, a + m * k}), input, k, upload(List{b, b}), input, k, &beta,
                         upload(List{c, c + m * n}), output, m, batch, compute,
                         CUBLAS_GEMM_DEFAULT_TENSOR_OP));
  CHECK(converted<float>(download(c, ones.size())) == expected(m, m * n));
}

void products() {
  for (size_t index = 0; index < left.size(); ++index)
    left[index] = int(index * 5 % 7) - 3, right[index % right.size()] = int(index % 5) - 2;
  double *a = upload(converted<double>(left)), *b = upload(converted<double>(right)),
         *c = upload(Doubles(batch * m * n, 1));
  const double alpha = 2, beta = 1;
  OK(cublasDgemmStridedBatched(blas, CUBLAS_OP_T, CUBLAS_OP_N, m, n, k, &alpha, a, k, m * k, b, k,
                               0, &beta, c, batch * m, m, batch));
  CHECK(holds(c, converted<double>(expected(batch * m, m))));

  mixedProducts<float, float, float>(CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_FAST_TF32);
  mixedProducts<__half, __half, __half>(CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F);
  mixedProducts<__half, __half, float>(CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_32F);
  mixedProducts<__half, float, float>(CUDA_R_16F, CUDA_R_32F, CUBLAS_COMPUTE_32F);
  mixedProducts<__nv_bfloat16, __nv_bfloat16, float>(CUDA_R_16BF, CUDA_R_16BF, CUBLAS_COMPUTE_32F);
  mixedProducts<signed char, int, int>(CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I);

  // A float could not hold this sum.
  signed char *bytes = upload(std::vector<signed char>(2049, 127));
  int *total = upload(std::vector<int>{0});
  const int once = 1, never = 0;
  OK(cublasGemmEx(blas, CUBLAS_OP_T, CUBLAS_OP_N, 1, 1, 2049, &once, bytes, CUDA_R_8I, 2052, bytes,
                  CUDA_R_8I, 2052, &never, total, CUDA_R_32I, 1, CUBLAS_COMPUTE_32I,
                  CUBLAS_GEMM_DEFAULT));
  CHECK(holds(total, {2049 * 127 * 127}));
}

int main() {
  cudaStream_t stream, got = nullptr;
  cudaStreamCreate(&stream);
  OK(cublasCreate(&blas));
  vectors();
  OK(cublasSetStream(blas, stream));
  OK(cublasGetStream(blas, &got));
  CHECK(got == stream);
  complexNumbers(), matrices(), products();
  OK(cublasDestroy(blas));
  return verdict();
}
