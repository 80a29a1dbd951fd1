// BLAS level 2: a matrix and vectors.
#pragma once

#include "mkl_blas_handle.hpp"

namespace xlate::blas {

template <class Value>
status gemv(handle owner, transpose op, count m, count n, const Value *alpha, const Value *a,
            count lda, const Value *x, count incx, const Value *beta, Value *y, count incy) {
  return XLATE_MKL(gemv, op, m, n, XLATE_SCALAR(alpha), a, lda, x, incx, XLATE_SCALAR(beta), y,
                   incy);
}
template <class Value>
status gbmv(handle owner, transpose op, count m, count n, count below, count above,
            const Value *alpha, const Value *a, count lda, const Value *x, count incx,
            const Value *beta, Value *y, count incy) {
  return XLATE_MKL(gbmv, op, m, n, below, above, XLATE_SCALAR(alpha), a, lda, x, incx,
                   XLATE_SCALAR(beta), y, incy);
}
template <class Value>
status symv(handle owner, uplo triangle, count n, const Value *alpha, const Value *a, count lda,
            const Value *x, count incx, const Value *beta, Value *y, count incy) {
  return XLATE_MKL(symv, triangle, n, XLATE_SCALAR(alpha), a, lda, x, incx, XLATE_SCALAR(beta), y,
                   incy);
}
template <class Value>
status hemv(handle owner, uplo triangle, count n, const Value *alpha, const Value *a, count lda,
            const Value *x, count incx, const Value *beta, Value *y, count incy) {
  return XLATE_MKL(hemv, triangle, n, XLATE_SCALAR(alpha), a, lda, x, incx, XLATE_SCALAR(beta), y,
                   incy);
}
template <class Value>
status sbmv(handle owner, uplo triangle, count n, count k, const Value *alpha, const Value *a,
            count lda, const Value *x, count incx, const Value *beta, Value *y, count incy) {
  return XLATE_MKL(sbmv, triangle, n, k, XLATE_SCALAR(alpha), a, lda, x, incx, XLATE_SCALAR(beta),
                   y, incy);
}
template <class Value>
status hbmv(handle owner, uplo triangle, count n, count k, const Value *alpha, const Value *a,
            count lda, const Value *x, count incx, const Value *beta, Value *y, count incy) {
  return XLATE_MKL(hbmv, triangle, n, k, XLATE_SCALAR(alpha), a, lda, x, incx, XLATE_SCALAR(beta),
                   y, incy);
}
template <class Value>
status spmv(handle owner, uplo triangle, count n, const Value *alpha, const Value *packed,
            const Value *x, count incx, const Value *beta, Value *y, count incy) {
  return XLATE_MKL(spmv, triangle, n, XLATE_SCALAR(alpha), packed, x, incx, XLATE_SCALAR(beta), y,
                   incy);
}
template <class Value>
status hpmv(handle owner, uplo triangle, count n, const Value *alpha, const Value *packed,
            const Value *x, count incx, const Value *beta, Value *y, count incy) {
  return XLATE_MKL(hpmv, triangle, n, XLATE_SCALAR(alpha), packed, x, incx, XLATE_SCALAR(beta), y,
                   incy);
}

template <class Value>
status trmv(handle owner, uplo triangle, transpose op, diag diagonal, count n, const Value *a,
            count lda, Value *x, count incx) {
  return XLATE_MKL(trmv, triangle, op, diagonal, n, a, lda, x, incx);
}
template <class Value>
status trsv(handle owner, uplo triangle, transpose op, diag diagonal, count n, const Value *a,
            count lda, Value *x, count incx) {
  return XLATE_MKL(trsv, triangle, op, diagonal, n, a, lda, x, incx);
}
template <class Value>
status tbmv(handle owner, uplo triangle, transpose op, diag diagonal, count n, count k,
            const Value *a, count lda, Value *x, count incx) {
  return XLATE_MKL(tbmv, triangle, op, diagonal, n, k, a, lda, x, incx);
}
template <class Value>
status tbsv(handle owner, uplo triangle, transpose op, diag diagonal, count n, count k,
            const Value *a, count lda, Value *x, count incx) {
  return XLATE_MKL(tbsv, triangle, op, diagonal, n, k, a, lda, x, incx);
}
template <class Value>
status tpmv(handle owner, uplo triangle, transpose op, diag diagonal, count n, const Value *packed,
            Value *x, count incx) {
  return XLATE_MKL(tpmv, triangle, op, diagonal, n, packed, x, incx);
}
template <class Value>
status tpsv(handle owner, uplo triangle, transpose op, diag diagonal, count n, const Value *packed,
            Value *x, count incx) {
  return XLATE_MKL(tpsv, triangle, op, diagonal, n, packed, x, incx);
}

template <class Value>
status ger(handle owner, count m, count n, const Value *alpha, const Value *x, count incx,
           const Value *y, count incy, Value *a, count lda) {
  return XLATE_MKL(ger, m, n, XLATE_SCALAR(alpha), x, incx, y, incy, a, lda);
}
template <class Value>
status geru(handle owner, count m, count n, const Value *alpha, const Value *x, count incx,
            const Value *y, count incy, Value *a, count lda) {
  return XLATE_MKL(geru, m, n, XLATE_SCALAR(alpha), x, incx, y, incy, a, lda);
}
template <class Value>
status gerc(handle owner, count m, count n, const Value *alpha, const Value *x, count incx,
            const Value *y, count incy, Value *a, count lda) {
  return XLATE_MKL(gerc, m, n, XLATE_SCALAR(alpha), x, incx, y, incy, a, lda);
}
template <class Value>
status syr(handle owner, uplo triangle, count n, const Value *alpha, const Value *x, count incx,
           Value *a, count lda) {
  return XLATE_MKL(syr, triangle, n, XLATE_SCALAR(alpha), x, incx, a, lda);
}
template <class Value>
status her(handle owner, uplo triangle, count n, const detail::real_type<Value> *alpha,
           const Value *x, count incx, Value *a, count lda) {
  return XLATE_MKL(her, triangle, n, XLATE_SCALAR(alpha), x, incx, a, lda);
}
template <class Value>
status spr(handle owner, uplo triangle, count n, const Value *alpha, const Value *x, count incx,
           Value *packed) {
  return XLATE_MKL(spr, triangle, n, XLATE_SCALAR(alpha), x, incx, packed);
}
template <class Value>
status hpr(handle owner, uplo triangle, count n, const detail::real_type<Value> *alpha,
           const Value *x, count incx, Value *packed) {
  return XLATE_MKL(hpr, triangle, n, XLATE_SCALAR(alpha), x, incx, packed);
}
template <class Value>
status syr2(handle owner, uplo triangle, count n, const Value *alpha, const Value *x, count incx,
            const Value *y, count incy, Value *a, count lda) {
  return XLATE_MKL(syr2, triangle, n, XLATE_SCALAR(alpha), x, incx, y, incy, a, lda);
}
template <class Value>
status her2(handle owner, uplo triangle, count n, const Value *alpha, const Value *x, count incx,
            const Value *y, count incy, Value *a, count lda) {
  return XLATE_MKL(her2, triangle, n, XLATE_SCALAR(alpha), x, incx, y, incy, a, lda);
}
template <class Value>
status spr2(handle owner, uplo triangle, count n, const Value *alpha, const Value *x, count incx,
            const Value *y, count incy, Value *packed) {
  return XLATE_MKL(spr2, triangle, n, XLATE_SCALAR(alpha), x, incx, y, incy, packed);
}
template <class Value>
status hpr2(handle owner, uplo triangle, count n, const Value *alpha, const Value *x, count incx,
            const Value *y, count incy, Value *packed) {
  return XLATE_MKL(hpr2, triangle, n, XLATE_SCALAR(alpha), x, incx, y, incy, packed);
}

} // namespace xlate::blas
