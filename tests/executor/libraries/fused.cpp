#include "checking.h"

#include <cublasLt.h>

namespace {

double gelu(double x) {
  return 0.5 * x * (1 + std::tanh(std::sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)));
}

} // namespace

// A layer's forward pass with its bias and GELU, and then the gradients of those two.
void checkBlasLt() {
  constexpr int m = 3, n = 2, k = 4;
  const float one = 1, zero = 0, *const a = irregular<float>(k * m), *b = irregular<float>(k * n);
  float *const bias = irregular<float>(m), *const d = managed<float>(m * n);
  float *const aux = managed<float>(m * n);
  cublasLtHandle_t handle;
  cublasLtMatmulDesc_t product;
  cublasLtMatrixLayout_t ofA, ofB, ofD;
  OK(cublasLtCreate(&handle));
  OK(cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  OK(cublasLtMatrixLayoutCreate(&ofA, CUDA_R_32F, k, m, k));
  OK(cublasLtMatrixLayoutCreate(&ofB, CUDA_R_32F, k, n, k));
  OK(cublasLtMatrixLayoutCreate(&ofD, CUDA_R_32F, m, n, m));
  const auto set = [&](cublasLtMatmulDescAttributes_t which, auto value) {
    OK(cublasLtMatmulDescSetAttribute(product, which, &value, sizeof value));
  };
  const auto run = [&](cublasLtEpilogue_t epilogue) {
    set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
    OK(cublasLtMatmul(handle, product, &one, a, ofA, b, ofB, &zero, d, ofD, d, ofD, nullptr,
                      nullptr, 0, nullptr));
  };
  set(CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_T);
  set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias);
  set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, aux);
  set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t(m));

  double plain[m * n] = {};
  for (int at = 0; at < m * n * k; ++at)
    plain[at / k] += a[at % k + at / k % m * k] * b[at % k + at / k / m * k];
  run(CUBLASLT_EPILOGUE_GELU_AUX_BIAS);
  for (int at = 0; at < m * n; ++at) {
    NEAR(aux[at], plain[at] + bias[at % m]);
    NEAR(d[at], gelu(aux[at]));
  }
  run(CUBLASLT_EPILOGUE_DGELU_BGRAD);
  for (int at = 0; at < m * n; ++at)
    NEAR(d[at], plain[at] * (gelu(aux[at] + 1e-5) - gelu(aux[at] - 1e-5)) / 2e-5);
  for (int row = 0; row < m; ++row)
    NEAR(bias[row], d[row] + d[row + m]);
}
