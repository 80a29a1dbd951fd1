// hipSOLVER: dense systems, by Cholesky's method and by LU.
#include <hip/hip_version.h>
#if HIP_VERSION_MAJOR >= 7 && __has_include(<hipsolver/hipsolver.h>)
#include <hipsolver/hipsolver.h>

#include "matrices.h"

namespace {

using Result = hipsolverStatus_t;

// A handle is only its stream.
hipStream_t &streamOf(hipsolverHandle_t handle) { return *static_cast<hipStream_t *>(handle); }

Result checked(hipsolverHandle_t handle, bool isValid = true) {
  return !handle   ? HIPSOLVER_STATUS_NOT_INITIALIZED
         : isValid ? HIPSOLVER_STATUS_SUCCESS
                   : HIPSOLVER_STATUS_INVALID_VALUE;
}

template <class Work> Result enqueue(hipsolverHandle_t handle, bool isValid, Work work) {
  return checked(handle, handle && isValid && !submitWork(streamOf(handle), work));
}

Result answerSize(hipsolverHandle_t handle, int *elements) {
  if (elements)
    *elements = 1; // some programs take a null pointer for a failure
  return checked(handle, elements);
}

Matrix lowerOf(hipsolverFillMode_t fill, const Matrix &a) {
  return fill == HIPBLAS_FILL_MODE_LOWER ? a : a.transposed(true);
}

} // namespace

Result hipsolverDnCreate(hipsolverHandle_t *handle) {
  *handle = new hipStream_t(nullptr);
  return HIPSOLVER_STATUS_SUCCESS;
}
Result hipsolverDnDestroy(hipsolverHandle_t handle) {
  delete static_cast<hipStream_t *>(handle);
  return checked(handle);
}
Result hipsolverDnSetStream(hipsolverHandle_t handle, hipStream_t stream) {
  if (handle)
    streamOf(handle) = stream;
  return checked(handle);
}

#define FOR_ANY_TYPE(P, T)                                                                         \
  Result hipsolverDn##P##potrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t, int, T *, \
                                          int, int *elements) {                                    \
    return answerSize(handle, elements);                                                           \
  }                                                                                                \
  Result hipsolverDn##P##potrf(hipsolverHandle_t handle, hipsolverFillMode_t fill, int n, T *a,    \
                               int lda, T *, int, int *info) {                                     \
    const Matrix lower = lowerOf(fill, matrixOf(a, n, n, lda));                                    \
    return enqueue(handle, lower.isValid, [=] { *info = factorCholesky(lower); });                 \
  }                                                                                                \
  Result hipsolverDn##P##potrs(hipsolverHandle_t handle, hipsolverFillMode_t fill, int n,          \
                               int columns, const T *a, int lda, T *b, int ldb, int *info) {       \
    const Matrix lower = lowerOf(fill, matrixOf(a, n, n, lda)), x = matrixOf(b, n, columns, ldb);  \
    return enqueue(handle, lower.isValid && x.isValid, [=] {                                       \
      solveTriangular(lower, Part::Lower, false, x);                                               \
      solveTriangular(lower.transposed(true), Part::Upper, false, x);                              \
      *info = 0;                                                                                   \
    });                                                                                            \
  }                                                                                                \
  Result hipsolverDn##P##getrf_bufferSize(hipsolverHandle_t handle, int, int, T *, int,            \
                                          int *elements) {                                         \
    return answerSize(handle, elements);                                                           \
  }                                                                                                \
  Result hipsolverDn##P##getrf(hipsolverHandle_t handle, int m, int n, T *a, int lda, T *,         \
                               int *pivots, int *info) {                                           \
    const Matrix whole = matrixOf(a, m, n, lda);                                                   \
    return enqueue(handle, whole.isValid, [=] { *info = factorLu(whole, pivots); });               \
  }                                                                                                \
  Result hipsolverDn##P##getrs(hipsolverHandle_t handle, hipsolverOperation_t operation, int n,    \
                               int columns, const T *a, int lda, const int *pivots, T *b, int ldb, \
                               int *info) {                                                        \
    const Matrix factors = matrixOf(a, n, n, lda), x = matrixOf(b, n, columns, ldb);               \
    return enqueue(handle, factors.isValid && x.isValid, [=] {                                     \
      solveLu(factors, pivots, operation != HIPBLAS_OP_N, operation == HIPBLAS_OP_C, x);           \
      *info = 0;                                                                                   \
    });                                                                                            \
  }
FOR_ANY_TYPE(S, float)
FOR_ANY_TYPE(D, double)
FOR_ANY_TYPE(C, hipFloatComplex)
FOR_ANY_TYPE(Z, hipDoubleComplex)
#endif
