// hipBLAS: handles, copies, and the routines for vectors.
#if __has_include(<hipblas-common/hipblas-common.h>) && __has_include(<hipblas/hipblas.h>)
#include "blas.h"

namespace {

using Result = hipblasStatus_t;

template <class Use> Result withHandle(hipblasHandle_t handle, Use use) {
  if (handle)
    use(*blas(handle));
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

Result copyColumns(int rows, int columns, int size, const void *from, int fromLeading, void *to,
                   int toLeading, hipStream_t stream) {
  if (rows < 0 || columns < 0 || size <= 0 || std::min(fromLeading, toLeading) < std::max(rows, 1))
    return HIPBLAS_STATUS_INVALID_VALUE;
  const size_t bytes = size;
  return copyRows(to, toLeading * bytes, from, fromLeading * bytes, rows * bytes, columns,
                  own(stream))
             ? HIPBLAS_STATUS_INTERNAL_ERROR
             : HIPBLAS_STATUS_SUCCESS;
}

// For these routines a negative size is no error, and a step of zero repeats one element.
template <class Visit> Result forElements(hipblasHandle_t handle, Matrix x, Visit visit) {
  return enqueue(handle, {}, [=] {
    for (int64_t index = 0; index < x.rows; ++index)
      visit(index);
  });
}

Result axpy(hipblasHandle_t handle, Scalar alpha, Matrix x, Matrix y) {
  return forElements(handle, x, [=](int64_t index) {
    if (*alpha != 0.0)
      y.update(index, 0, times(*alpha, x.at(index)), 1);
  });
}

Result scale(hipblasHandle_t handle, Scalar alpha, Matrix x) {
  return forElements(handle, x, [=](int64_t index) {
    if (x.rowStep > 0)
      x.set(index, 0, times(*alpha, x.at(index)));
  });
}

Result copy(hipblasHandle_t handle, Matrix x, Matrix y) {
  return forElements(handle, x, [=](int64_t index) { y.set(index, 0, x.at(index)); });
}

Result exchange(hipblasHandle_t handle, Matrix x, Matrix y) {
  return forElements(handle, x, [=](int64_t index) {
    const Number kept = x.at(index);
    x.set(index, 0, y.at(index));
    y.set(index, 0, kept);
  });
}

Result rotate(hipblasHandle_t handle, Matrix x, Matrix y, Scalar cosine, Scalar sine) {
  return forElements(handle, x, [=](int64_t index) {
    const Number first = x.at(index), second = y.at(index);
    x.set(index, 0, *cosine * first + *sine * second);
    y.set(index, 0, *cosine * second - *sine * first);
  });
}

Result dot(hipblasHandle_t handle, Matrix x, Matrix y, bool conjugates, void *result,
           hipDataType type) {
  return enqueue(handle, {}, [=] {
    store(result, type, 0, x.rows > 0 ? productOf(x.transposed(conjugates), y).values[0] : 0);
  });
}

enum class Norm { SumOfSizes, Euclidean };

Result norm(hipblasHandle_t handle, Norm kind, Matrix x, void *result, hipDataType type) {
  return enqueue(handle, {}, [=] {
    long double sum = 0; // which has the range for the square of any double
    for (int64_t index = 0; x.rowStep > 0 && index < x.rows; ++index) {
      const long double size =
          kind == Norm::Euclidean ? std::abs(x.at(index)) : sumOfParts(x.at(index));
      sum += kind == Norm::Euclidean ? size * size : size;
    }
    store(result, type, 0, double(kind == Norm::Euclidean ? std::sqrt(sum) : sum));
  });
}

// The position, from 1, of the first element whose size times `sign` is the largest.
Result extreme(hipblasHandle_t handle, Matrix x, int sign, int *result) {
  return enqueue(handle, {}, [=] {
    int best = 0;
    for (int index = 0; x.rowStep > 0 && index < x.rows; ++index)
      if (!best || sign * sumOfParts(x.at(index)) > sign * sumOfParts(x.at(best - 1)))
        best = index + 1;
    *result = best;
  });
}

} // namespace

Result hipblasCreate(hipblasHandle_t *handle) {
  if (!handle)
    return HIPBLAS_STATUS_HANDLE_IS_NULLPTR;
  *handle = new BlasHandle;
  return HIPBLAS_STATUS_SUCCESS;
}
Result hipblasDestroy(hipblasHandle_t handle) {
  return withHandle(handle, [](BlasHandle &state) { delete &state; });
}
Result hipblasSetWorkspace(hipblasHandle_t handle, void *, size_t) {
  return withHandle(handle, [](BlasHandle &) {});
}

#define SETTING(Name, Type, member)                                                                \
  Result hipblasSet##Name(hipblasHandle_t handle, Type value) {                                    \
    return withHandle(handle, [=](BlasHandle &state) { state.member = value; });                   \
  }                                                                                                \
  Result hipblasGet##Name(hipblasHandle_t handle, Type *value) {                                   \
    return withHandle(handle, [=](BlasHandle &state) { *value = state.member; });                  \
  }
SETTING(Stream, hipStream_t, stream)
SETTING(PointerMode, hipblasPointerMode_t, pointerMode)
SETTING(MathMode, hipblasMath_t, mathMode)
SETTING(AtomicsMode, hipblasAtomicsMode_t, atomicsMode)

const char *hipblasStatusToString(Result status) {
#define NAMED(name)                                                                                \
  if (status == HIPBLAS_STATUS_##name)                                                             \
    return "HIPBLAS_STATUS_" #name;
  NAMED(SUCCESS)
  NAMED(NOT_INITIALIZED)
  NAMED(INVALID_VALUE)
  NAMED(EXECUTION_FAILED)
  NAMED(INTERNAL_ERROR)
  NAMED(NOT_SUPPORTED)
  NAMED(HANDLE_IS_NULLPTR)
  return "HIPBLAS_STATUS_UNKNOWN";
}

#define COPIES(Way)                                                                                \
  Result hipblas##Way##MatrixAsync(int rows, int columns, int size, const void *a, int lda,        \
                                   void *b, int ldb, hipStream_t stream) {                         \
    return copyColumns(rows, columns, size, a, lda, b, ldb, stream);                               \
  }                                                                                                \
  Result hipblas##Way##Matrix(int rows, int columns, int size, const void *a, int lda, void *b,    \
                              int ldb) {                                                           \
    return copyColumns(rows, columns, size, a, lda, b, ldb, nullptr);                              \
  }                                                                                                \
  Result hipblas##Way##VectorAsync(int n, int size, const void *x, int incx, void *y, int incy,    \
                                   hipStream_t stream) {                                           \
    return copyColumns(1, n, size, x, incx, y, incy, stream);                                      \
  }                                                                                                \
  Result hipblas##Way##Vector(int n, int size, const void *x, int incx, void *y, int incy) {       \
    return copyColumns(1, n, size, x, incx, y, incy, nullptr);                                     \
  }
COPIES(Set)
COPIES(Get)

// The three prefixes are as in Caxpy, Icamax and Scnrm2.
#define FOR_ANY_TYPE(P, Index, Size, T, Real)                                                      \
  Result hipblas##P##axpy(hipblasHandle_t handle, int n, const T *alpha, const T *x, int incx,     \
                          T *y, int incy) {                                                        \
    return axpy(handle, scalarOf(handle, alpha), vectorOf(x, n, incx), vectorOf(y, n, incy));      \
  }                                                                                                \
  Result hipblas##P##scal(hipblasHandle_t handle, int n, const T *alpha, T *x, int incx) {         \
    return scale(handle, scalarOf(handle, alpha), vectorOf(x, n, incx));                           \
  }                                                                                                \
  Result hipblas##P##copy(hipblasHandle_t handle, int n, const T *x, int incx, T *y, int incy) {   \
    return copy(handle, vectorOf(x, n, incx), vectorOf(y, n, incy));                               \
  }                                                                                                \
  Result hipblas##P##swap(hipblasHandle_t handle, int n, T *x, int incx, T *y, int incy) {         \
    return exchange(handle, vectorOf(x, n, incx), vectorOf(y, n, incy));                           \
  }                                                                                                \
  Result hipblas##Index##amax(hipblasHandle_t handle, int n, const T *x, int incx, int *result) {  \
    return extreme(handle, vectorOf(x, n, incx), 1, result);                                       \
  }                                                                                                \
  Result hipblas##Index##amin(hipblasHandle_t handle, int n, const T *x, int incx, int *result) {  \
    return extreme(handle, vectorOf(x, n, incx), -1, result);                                      \
  }                                                                                                \
  Result hipblas##Size##nrm2(hipblasHandle_t handle, int n, const T *x, int incx, Real *result) {  \
    return norm(handle, Norm::Euclidean, vectorOf(x, n, incx), result, typeOf(result));            \
  }                                                                                                \
  Result hipblas##Size##asum(hipblasHandle_t handle, int n, const T *x, int incx, Real *result) {  \
    return norm(handle, Norm::SumOfSizes, vectorOf(x, n, incx), result, typeOf(result));           \
  }
FOR_ANY_TYPE(S, Is, S, float, float)
FOR_ANY_TYPE(D, Id, D, double, double)
FOR_ANY_TYPE(C, Ic, Sc, hipComplex, float)
FOR_ANY_TYPE(Z, Iz, Dz, hipDoubleComplex, double)

#define DOT(Name, T, conjugates)                                                                   \
  Result hipblas##Name(hipblasHandle_t handle, int n, const T *x, int incx, const T *y, int incy,  \
                       T *result) {                                                                \
    return dot(handle, vectorOf(x, n, incx), vectorOf(y, n, incy), conjugates, result, typeOf(x)); \
  }
DOT(Sdot, float, false)
DOT(Ddot, double, false)
DOT(Cdotu, hipComplex, false)
DOT(Cdotc, hipComplex, true)
DOT(Zdotu, hipDoubleComplex, false)
DOT(Zdotc, hipDoubleComplex, true)

#define WITH_REALS(Rotation, Scaling, Real, Complex)                                               \
  Result hipblas##Rotation(hipblasHandle_t handle, int n, Real *x, int incx, Real *y, int incy,    \
                           const Real *c, const Real *s) {                                         \
    return rotate(handle, vectorOf(x, n, incx), vectorOf(y, n, incy), scalarOf(handle, c),         \
                  scalarOf(handle, s));                                                            \
  }                                                                                                \
  Result hipblas##Scaling(hipblasHandle_t handle, int n, const Real *alpha, Complex *x,            \
                          int incx) {                                                              \
    return scale(handle, scalarOf(handle, alpha), vectorOf(x, n, incx));                           \
  }
WITH_REALS(Srot, Csscal, float, hipComplex)
WITH_REALS(Drot, Zdscal, double, hipDoubleComplex)

Result hipblasAxpyEx(hipblasHandle_t handle, int n, const void *alpha, hipDataType alphaType,
                     const void *x, hipDataType xType, int incx, void *y, hipDataType yType,
                     int incy, hipDataType) {
  return axpy(handle, scalarOf(handle, alpha, alphaType), Matrix::vector(x, xType, n, incx),
              Matrix::vector(y, yType, n, incy));
}
Result hipblasDotEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType, int incx,
                    const void *y, hipDataType yType, int incy, void *result,
                    hipDataType resultType, hipDataType) {
  return dot(handle, Matrix::vector(x, xType, n, incx), Matrix::vector(y, yType, n, incy), false,
             result, resultType);
}
Result hipblasNrm2Ex(hipblasHandle_t handle, int n, const void *x, hipDataType xType, int incx,
                     void *result, hipDataType resultType, hipDataType) {
  return norm(handle, Norm::Euclidean, Matrix::vector(x, xType, n, incx), result, resultType);
}
Result hipblasScalEx(hipblasHandle_t handle, int n, const void *alpha, hipDataType alphaType,
                     void *x, hipDataType xType, int incx, hipDataType) {
  return scale(handle, scalarOf(handle, alpha, alphaType), Matrix::vector(x, xType, n, incx));
}
#endif
