// PageRank by power iteration, with cuSPARSE's generic product of a CSR matrix and a vector.
#include <cuda_runtime.h>
#include <cusparse.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#define EXPECT(call, success)                                                                      \
  do {                                                                                             \
    if ((call) != (success)) {                                                                     \
      printf("FAIL at line %d\n", __LINE__);                                                       \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

constexpr int kPages = 96, kRounds = 20;
constexpr float kDamping = 0.85f;

static bool links(int from, int to) { return to == (from + 1) % kPages || to == from / 3; }

__global__ void fill(float *values, float value) { values[threadIdx.x] = value; }

template <typename T> static T *onDevice(const std::vector<T> &values) {
  T *copy;
  EXPECT(cudaMalloc(&copy, values.size() * sizeof(T)), cudaSuccess);
  EXPECT(cudaMemcpy(copy, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice), cudaSuccess);
  return copy;
}

int main() {
  std::vector<int> starts{0}, sources;
  std::vector<float> shares, wanted(kPages, 1.f / kPages);
  for (int to = 0; to < kPages; to++) {
    for (int from = 0; from < kPages; from++)
      if (links(from, to)) {
        sources.push_back(from);
        shares.push_back((from + 1) % kPages == from / 3 ? 1.f : 0.5f);
      }
    starts.push_back(sources.size());
  }

  cusparseHandle_t sparse;
  cusparseSpMatDescr_t matrix;
  cusparseDnVecDescr_t vectors[2];
  float *ranks[2] = {onDevice(wanted), onDevice(wanted)};
  EXPECT(cusparseCreate(&sparse), CUSPARSE_STATUS_SUCCESS);
  EXPECT(cusparseCreateCsr(&matrix, kPages, kPages, shares.size(), onDevice(starts), onDevice(sources),
                           onDevice(shares), CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                           CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F), CUSPARSE_STATUS_SUCCESS);
  for (int i = 0; i < 2; i++)
    EXPECT(cusparseCreateDnVec(&vectors[i], kPages, ranks[i], CUDA_R_32F), CUSPARSE_STATUS_SUCCESS);
  const float one = 1, jump = (1 - kDamping) / kPages;
  size_t bufferSize;
  void *buffer;
  EXPECT(cusparseSpMV_bufferSize(sparse, CUSPARSE_OPERATION_NON_TRANSPOSE, &kDamping, matrix, vectors[0],
                                 &one, vectors[1], CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, &bufferSize),
         CUSPARSE_STATUS_SUCCESS);
  EXPECT(cudaMalloc(&buffer, bufferSize + 1), cudaSuccess);

  for (int round = 0; round < kRounds; round++) {
    fill<<<1, kPages>>>(ranks[1], jump);
    EXPECT(cusparseSpMV(sparse, CUSPARSE_OPERATION_NON_TRANSPOSE, &kDamping, matrix, vectors[0], &one,
                        vectors[1], CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, buffer),
           CUSPARSE_STATUS_SUCCESS);
    std::swap(ranks[0], ranks[1]);
    std::swap(vectors[0], vectors[1]);

    std::vector<float> next(kPages, jump);
    for (int to = 0; to < kPages; to++)
      for (int k = starts[to]; k < starts[to + 1]; k++) next[to] += kDamping * shares[k] * wanted[sources[k]];
    wanted = next;
  }

  std::vector<float> got(kPages);
  EXPECT(cudaMemcpy(got.data(), ranks[0], kPages * sizeof(float), cudaMemcpyDeviceToHost), cudaSuccess);
  bool ok = true;
  for (int page = 0; page < kPages; page++) ok &= std::fabs(got[page] - wanted[page]) < 1e-6;
  cusparseDestroySpMat(matrix);
  cusparseDestroy(sparse);
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
