// What the parts of hipBLAS's reference version share.
#pragma once

#define HIPBLAS_V2 // before ROCm 7, this selects the declarations that it has always
#include <hipblas/hipblas.h>

#include "matrices.h"

#include <algorithm>

namespace xlate_executor {

struct BlasHandle {
  hipStream_t stream = nullptr;
  hipblasPointerMode_t pointerMode = HIPBLAS_POINTER_MODE_HOST;
  hipblasMath_t mathMode = HIPBLAS_DEFAULT_MATH;
  hipblasAtomicsMode_t atomicsMode = HIPBLAS_ATOMICS_NOT_ALLOWED;
};

inline BlasHandle *blas(hipblasHandle_t handle) { return static_cast<BlasHandle *>(handle); }

inline Scalar scalarOf(hipblasHandle_t handle, const void *place, hipDataType type) {
  return {place, type, !handle || blas(handle)->pointerMode == HIPBLAS_POINTER_MODE_DEVICE};
}
template <class Element> Scalar scalarOf(hipblasHandle_t handle, const Element *place) {
  return scalarOf(handle, place, typeOf(place));
}

// The matrix of this size that `operation` makes of the one in memory.
inline Matrix operand(hipblasOperation_t operation, const void *data, hipDataType type,
                      int64_t rows, int64_t columns, int64_t leading) {
  if (operation == HIPBLAS_OP_N)
    return Matrix::byColumns(data, type, rows, columns, leading);
  return Matrix::byColumns(data, type, columns, rows, leading)
      .transposed(operation == HIPBLAS_OP_C);
}
template <class Element>
Matrix operand(hipblasOperation_t operation, const Element *data, int64_t rows, int64_t columns,
               int64_t leading) {
  return operand(operation, data, typeOf(data), rows, columns, leading);
}

// Puts `work` into the handle's stream, if the matrices' sizes are valid.
template <class Work>
hipblasStatus_t enqueue(hipblasHandle_t handle, std::initializer_list<Matrix> matrices, Work work) {
  if (!handle)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (!std::all_of(matrices.begin(), matrices.end(), [](auto &each) { return each.isValid; }))
    return HIPBLAS_STATUS_INVALID_VALUE;
  return submitWork(blas(handle)->stream, work) ? HIPBLAS_STATUS_EXECUTION_FAILED
                                                : HIPBLAS_STATUS_SUCCESS;
}

} // namespace xlate_executor
