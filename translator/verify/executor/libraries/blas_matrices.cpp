// hipBLAS: the routines for matrices.
#if __has_include(<hipblas-common/hipblas-common.h>) && __has_include(<hipblas/hipblas.h>)
#include "blas.h"

namespace {

using Result = hipblasStatus_t;
using Handle = hipblasHandle_t;
using Operation = hipblasOperation_t;

// Matrices of one shape, which lie at even distances or are listed on the device.
struct Batch {
  Matrix first;
  int64_t stride = 0;
  const void *const *list = nullptr;

  Matrix operator[](int index) const {
    Matrix member = first;
    member.data = list ? list[index] : first.data;
    return member.shifted(index * stride);
  }
};

template <class Element> Batch listed(Matrix shape, Element *const *list) {
  return {shape, 0, reinterpret_cast<const void *const *>(list)};
}

Part partOf(hipblasFillMode_t fill, bool isTransposed = false) {
  return (fill == HIPBLAS_FILL_MODE_LOWER) != isTransposed ? Part::Lower : Part::Upper;
}

Result gemm(Handle handle, Scalar alpha, Batch a, Batch b, Scalar beta, Batch c, int count = 1,
            Part part = Part::Whole) {
  return enqueue(handle, {a.first, b.first, c.first}, [=] {
    for (int index = 0; index < count; ++index)
      multiply(*alpha, a[index], b[index], *beta, c[index], part);
  });
}

// `a` is as it lies in memory.
Result gemv(Handle handle, Operation operation, Scalar alpha, Matrix a, const void *x, int incx,
            Scalar beta, void *y, int incy) {
  a = operation == HIPBLAS_OP_N ? a : a.transposed(operation == HIPBLAS_OP_C);
  return gemm(handle, alpha, {a}, {Matrix::vector(x, a.type, a.columns, incx)}, beta,
              {Matrix::vector(y, a.type, a.rows, incy)}, a.columns ? 1 : 0);
}

// A routine whose matrix stands on the right is the one for the left, with everything transposed.
Result symm(Handle handle, bool isLeft, Part part, Scalar alpha, Matrix a, Matrix b, Scalar beta,
            Matrix c) {
  return enqueue(handle, {a, b, c}, [=] {
    multiply(*alpha, mirrored(a, part).view, isLeft ? b : b.transposed(), *beta,
             isLeft ? c : c.transposed());
  });
}

Result trsm(Handle handle, bool isLeft, hipblasFillMode_t fill, Operation operation,
            hipblasDiagType_t diagonal, Scalar alpha, Matrix a, Matrix b) {
  return enqueue(handle, {a, b}, [=] {
    forEach(b, [&](int64_t row, int64_t column) { b.update(row, column, 0, *alpha); });
    const Part part = partOf(fill, (operation != HIPBLAS_OP_N) == isLeft);
    if (*alpha != 0.0)
      solveTriangular(isLeft ? a : a.transposed(), part, diagonal == HIPBLAS_DIAG_UNIT,
                      isLeft ? b : b.transposed());
  });
}

Result geam(Handle handle, Scalar alpha, Matrix a, Scalar beta, Matrix b, Matrix c) {
  return enqueue(handle, {a, b, c}, [=] {
    forEach(c, [&](int64_t row, int64_t column) {
      c.set(row, column,
            (*alpha == 0.0 ? 0 : times(*alpha, a.at(row, column))) +
                (*beta == 0.0 ? 0 : times(*beta, b.at(row, column))));
    });
  });
}

Result dgmm(Handle handle, bool isLeft, Matrix a, Matrix x, Matrix c) {
  return enqueue(handle, {a, c}, [=] {
    forEach(c, [&](int64_t row, int64_t column) {
      c.set(row, column, times(x.at(isLeft ? row : column), a.at(row, column)));
    });
  });
}

Result getrf(Handle handle, Batch a, int *pivots, int *info, int count) {
  return enqueue(handle, {a.first}, [=] {
    for (int index = 0; index < count; ++index)
      info[index] = factorLu(a[index], pivots ? pivots + index * a.first.rows : nullptr);
  });
}

Result getrs(Handle handle, Operation operation, Batch a, const int *pivots, Batch b, int count) {
  return enqueue(handle, {a.first, b.first}, [=] {
    for (int index = 0; index < count; ++index)
      solveLu(a[index], pivots ? pivots + index * a.first.rows : nullptr, operation != HIPBLAS_OP_N,
              operation == HIPBLAS_OP_C, b[index]);
  });
}

Result getri(Handle handle, Batch a, const int *pivots, Batch c, int *info, int count) {
  const Result result = enqueue(handle, {a.first, c.first}, [=] {
    for (int index = 0; index < count; ++index) {
      forEach(c.first, [&](int64_t row, int64_t k) { c[index].set(row, k, row == k); });
      info[index] = 0;
      for (int row = a.first.rows - 1; row >= 0; --row)
        info[index] = a[index].at(row, row) == 0.0 ? row + 1 : info[index];
    }
  });
  return result ? result : getrs(handle, HIPBLAS_OP_N, a, pivots, c, count);
}

// The type of alpha and beta. What rocBLAS makes of other combinations depends on its release.
hipDataType scaleTypeOf(hipblasComputeType_t compute, hipDataType a, hipDataType b, hipDataType c) {
  const bool isNarrow = a == HIP_R_16F || a == HIP_R_16BF;
  if (a == b && compute == HIPBLAS_COMPUTE_32F && isNarrow && (c == a || c == HIP_R_32F))
    return HIP_R_32F;
  const bool isAlike = (compute == HIPBLAS_COMPUTE_16F && c == HIP_R_16F) ||
                       (compute == HIPBLAS_COMPUTE_32F && (c == HIP_R_32F || c == HIP_C_32F)) ||
                       (compute == HIPBLAS_COMPUTE_64F && (c == HIP_R_64F || c == HIP_C_64F));
  const bool isInteger = compute == HIPBLAS_COMPUTE_32I && a == HIP_R_8I && c == HIP_R_32I;
  if (a != b || !((isAlike && a == c) || isInteger))
    diagnoseLack("this combination of types in hipblasGemmEx");
  return c;
}

} // namespace

#define GEMM(P, T)                                                                                 \
  Result hipblas##P##gemmStridedBatched(                                                           \
      Handle handle, Operation opA, Operation opB, int m, int n, int k, const T *alpha,            \
      const T *a, int lda, long long strideA, const T *b, int ldb, long long strideB,              \
      const T *beta, T *c, int ldc, long long strideC, int count) {                                \
    return gemm(handle, scalarOf(handle, alpha), {operand(opA, a, m, k, lda), strideA},            \
                {operand(opB, b, k, n, ldb), strideB}, scalarOf(handle, beta),                     \
                {matrixOf(c, m, n, ldc), strideC}, count);                                         \
  }                                                                                                \
  Result hipblas##P##gemm(Handle handle, Operation opA, Operation opB, int m, int n, int k,        \
                          const T *alpha, const T *a, int lda, const T *b, int ldb, const T *beta, \
                          T *c, int ldc) {                                                         \
    return hipblas##P##gemmStridedBatched(handle, opA, opB, m, n, k, alpha, a, lda, 0, b, ldb, 0,  \
                                          beta, c, ldc, 0, 1);                                     \
  }                                                                                                \
  Result hipblas##P##gemmBatched(Handle handle, Operation opA, Operation opB, int m, int n, int k, \
                                 const T *alpha, const T *const a[], int lda, const T *const b[],  \
                                 int ldb, const T *beta, T *const c[], int ldc, int count) {       \
    return gemm(handle, scalarOf(handle, alpha), listed(operand<T>(opA, nullptr, m, k, lda), a),   \
                listed(operand<T>(opB, nullptr, k, n, ldb), b), scalarOf(handle, beta),            \
                listed(matrixOf<T>(nullptr, m, n, ldc), c), count);                                \
  }
GEMM(H, hipblasHalf)

#define FOR_ANY_TYPE(P, T)                                                                         \
  GEMM(P, T)                                                                                       \
  Result hipblas##P##gemv(Handle handle, Operation operation, int m, int n, const T *alpha,        \
                          const T *a, int lda, const T *x, int incx, const T *beta, T *y,          \
                          int incy) {                                                              \
    return gemv(handle, operation, scalarOf(handle, alpha), matrixOf(a, m, n, lda), x, incx,       \
                scalarOf(handle, beta), y, incy);                                                  \
  }                                                                                                \
  Result hipblas##P##symv(Handle handle, hipblasFillMode_t fill, int n, const T *alpha,            \
                          const T *a, int lda, const T *x, int incx, const T *beta, T *y,          \
                          int incy) {                                                              \
    return symm(handle, true, partOf(fill), scalarOf(handle, alpha), matrixOf(a, n, n, lda),       \
                vectorOf(x, n, incx), scalarOf(handle, beta), vectorOf(y, n, incy));               \
  }                                                                                                \
  Result hipblas##P##symm(Handle handle, hipblasSideMode_t side, hipblasFillMode_t fill, int m,    \
                          int n, const T *alpha, const T *a, int lda, const T *b, int ldb,         \
                          const T *beta, T *c, int ldc) {                                          \
    const int size = side == HIPBLAS_SIDE_LEFT ? m : n;                                            \
    return symm(handle, side == HIPBLAS_SIDE_LEFT, partOf(fill), scalarOf(handle, alpha),          \
                matrixOf(a, size, size, lda), matrixOf(b, m, n, ldb), scalarOf(handle, beta),      \
                matrixOf(c, m, n, ldc));                                                           \
  }                                                                                                \
  Result hipblas##P##syrk(Handle handle, hipblasFillMode_t fill, Operation operation, int n,       \
                          int k, const T *alpha, const T *a, int lda, const T *beta, T *c,         \
                          int ldc) {                                                               \
    const Matrix left = operand(operation, a, n, k, lda);                                          \
    return gemm(handle, scalarOf(handle, alpha), {left}, {left.transposed()},                      \
                scalarOf(handle, beta), {matrixOf(c, n, n, ldc)}, 1, partOf(fill));                \
  }                                                                                                \
  Result hipblas##P##trsv(Handle handle, hipblasFillMode_t fill, Operation operation,              \
                          hipblasDiagType_t diagonal, int n, const T *a, int lda, T *x,            \
                          int incx) {                                                              \
    return trsm(handle, true, fill, operation, diagonal, Scalar(1),                                \
                operand(operation, a, n, n, lda), vectorOf(x, n, incx));                           \
  }                                                                                                \
  Result hipblas##P##trsm(Handle handle, hipblasSideMode_t side, hipblasFillMode_t fill,           \
                          Operation operation, hipblasDiagType_t diagonal, int m, int n,           \
                          const T *alpha, const T *a, int lda, T *b, int ldb) {                    \
    const int size = side == HIPBLAS_SIDE_LEFT ? m : n;                                            \
    return trsm(handle, side == HIPBLAS_SIDE_LEFT, fill, operation, diagonal,                      \
                scalarOf(handle, alpha), operand(operation, a, size, size, lda),                   \
                matrixOf(b, m, n, ldb));                                                           \
  }                                                                                                \
  Result hipblas##P##geam(Handle handle, Operation opA, Operation opB, int m, int n,               \
                          const T *alpha, const T *a, int lda, const T *beta, const T *b, int ldb, \
                          T *c, int ldc) {                                                         \
    return geam(handle, scalarOf(handle, alpha), operand(opA, a, m, n, lda),                       \
                scalarOf(handle, beta), operand(opB, b, m, n, ldb), matrixOf(c, m, n, ldc));       \
  }                                                                                                \
  Result hipblas##P##dgmm(Handle handle, hipblasSideMode_t side, int m, int n, const T *a,         \
                          int lda, const T *x, int incx, T *c, int ldc) {                          \
    return dgmm(handle, side == HIPBLAS_SIDE_LEFT, matrixOf(a, m, n, lda),                         \
                vectorOf(x, side == HIPBLAS_SIDE_LEFT ? m : n, incx), matrixOf(c, m, n, ldc));     \
  }                                                                                                \
  Result hipblas##P##getrfBatched(Handle handle, int n, T *const a[], int lda, int *pivots,        \
                                  int *info, int count) {                                          \
    return getrf(handle, listed(matrixOf<T>(nullptr, n, n, lda), a), pivots, info, count);         \
  }                                                                                                \
  Result hipblas##P##getrsBatched(Handle handle, Operation operation, int n, int columns,          \
                                  T *const a[], int lda, const int *pivots, T *const b[], int ldb, \
                                  int *info, int count) {                                          \
    *info = 0;                                                                                     \
    return getrs(handle, operation, listed(matrixOf<T>(nullptr, n, n, lda), a), pivots,            \
                 listed(matrixOf<T>(nullptr, n, columns, ldb), b), count);                         \
  }                                                                                                \
  Result hipblas##P##getriBatched(Handle handle, int n, T *const a[], int lda, int *pivots,        \
                                  T *const c[], int ldc, int *info, int count) {                   \
    return getri(handle, listed(matrixOf<T>(nullptr, n, n, lda), a), pivots,                       \
                 listed(matrixOf<T>(nullptr, n, n, ldc), c), info, count);                         \
  }
FOR_ANY_TYPE(S, float)
FOR_ANY_TYPE(D, double)
FOR_ANY_TYPE(C, hipComplex)
FOR_ANY_TYPE(Z, hipDoubleComplex)

#define GER(Name, T, conjugates)                                                                   \
  Result hipblas##Name(Handle handle, int m, int n, const T *alpha, const T *x, int incx,          \
                       const T *y, int incy, T *a, int lda) {                                      \
    return gemm(handle, scalarOf(handle, alpha), {vectorOf(x, m, incx)},                           \
                {vectorOf(y, n, incy).transposed(conjugates)}, Scalar(1),                          \
                {matrixOf(a, m, n, lda)});                                                         \
  }
GER(Sger, float, false)
GER(Dger, double, false)
GER(Cgeru, hipComplex, false)
GER(Cgerc, hipComplex, true)
GER(Zgeru, hipDoubleComplex, false)
GER(Zgerc, hipDoubleComplex, true)

Result hipblasGemmStridedBatchedEx(Handle handle, Operation opA, Operation opB, int m, int n, int k,
                                   const void *alpha, const void *a, hipDataType aType, int lda,
                                   hipblasStride strideA, const void *b, hipDataType bType, int ldb,
                                   hipblasStride strideB, const void *beta, void *c,
                                   hipDataType cType, int ldc, hipblasStride strideC, int count,
                                   hipblasComputeType_t compute, hipblasGemmAlgo_t) {
  const hipDataType scale = scaleTypeOf(compute, aType, bType, cType);
  return gemm(handle, scalarOf(handle, alpha, scale), {operand(opA, a, aType, m, k, lda), strideA},
              {operand(opB, b, bType, k, n, ldb), strideB}, scalarOf(handle, beta, scale),
              {Matrix::byColumns(c, cType, m, n, ldc), strideC}, count);
}

Result hipblasGemmEx(Handle handle, Operation opA, Operation opB, int m, int n, int k,
                     const void *alpha, const void *a, hipDataType aType, int lda, const void *b,
                     hipDataType bType, int ldb, const void *beta, void *c, hipDataType cType,
                     int ldc, hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm) {
  return hipblasGemmStridedBatchedEx(handle, opA, opB, m, n, k, alpha, a, aType, lda, 0, b, bType,
                                     ldb, 0, beta, c, cType, ldc, 0, 1, compute, algorithm);
}

Result hipblasGemmBatchedEx(Handle handle, Operation opA, Operation opB, int m, int n, int k,
                            const void *alpha, const void *a[], hipDataType aType, int lda,
                            const void *b[], hipDataType bType, int ldb, const void *beta,
                            void *c[], hipDataType cType, int ldc, int count,
                            hipblasComputeType_t compute, hipblasGemmAlgo_t) {
  const hipDataType scale = scaleTypeOf(compute, aType, bType, cType);
  return gemm(handle, scalarOf(handle, alpha, scale),
              listed(operand(opA, nullptr, aType, m, k, lda), a),
              listed(operand(opB, nullptr, bType, k, n, ldb), b), scalarOf(handle, beta, scale),
              listed(Matrix::byColumns(nullptr, cType, m, n, ldc), c), count);
}
#endif
