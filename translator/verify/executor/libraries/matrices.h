// Dense linear algebra for the reference versions of AMD's libraries. Elements have their type at
// run time and are computed as complex doubles, so one plain routine serves every precision.
#pragma once

#include "../hip/host/api.h"

#include <complex>
#include <hip/hip_complex.h>
#include <hip/library_types.h>
#include <vector>

namespace xlate_executor {

using Number = std::complex<double>;

// A real infinity stays one: a complex product would multiply it by a zero.
inline Number times(Number factor, Number value) {
  return factor.imag() == 0 ? factor.real() * value : factor * value;
}
// What BLAS takes for the size of a complex number.
inline double sumOfParts(Number value) { return std::abs(value.real()) + std::abs(value.imag()); }

size_t bytesOf(hipDataType type);
Number load(const void *data, hipDataType type, int64_t index = 0);
void store(void *data, hipDataType type, int64_t index, Number value);

inline hipDataType typeOf(const float *) { return HIP_R_32F; }
inline hipDataType typeOf(const double *) { return HIP_R_64F; }
inline hipDataType typeOf(const uint16_t *) { return HIP_R_16F; } // hipblasHalf
inline hipDataType typeOf(const hipFloatComplex *) { return HIP_C_32F; }
inline hipDataType typeOf(const hipDoubleComplex *) { return HIP_C_64F; }

// One on the host is read during the call, and one on the device when the stream gets there.
class Scalar {
public:
  Scalar(const void *place, hipDataType type, bool isOnDevice)
      : later_(isOnDevice ? place : nullptr), type_(type),
        value_(isOnDevice ? Number() : load(place, type)) {}
  explicit Scalar(Number value) : later_(nullptr), type_(HIP_C_64F), value_(value) {}
  Number operator*() const { return later_ ? load(later_, type_) : value_; }

private:
  const void *later_;
  hipDataType type_;
  Number value_;
};

// A view of memory. A vector is a matrix of one column.
struct Matrix {
  const void *data;
  hipDataType type;
  int64_t rows, columns, rowStep, columnStep;
  bool isValid; // whether its sizes are ones that the libraries accept
  bool isConjugated = false;

  static Matrix byColumns(const void *data, hipDataType type, int64_t rows, int64_t columns,
                          int64_t leading);
  // With a negative step, the first element is the last in memory.
  static Matrix vector(const void *data, hipDataType type, int64_t size, int64_t step);

  Number at(int64_t row, int64_t column = 0) const;
  void set(int64_t row, int64_t column, Number value) const;
  // Adds `value` to `beta` times the element, which is not read if `beta` is zero.
  void update(int64_t row, int64_t column, Number value, Number beta) const;
  Matrix transposed(bool conjugates = false) const;
  Matrix shifted(int64_t elements) const;
};

template <class Element>
Matrix matrixOf(const Element *data, int64_t rows, int64_t columns, int64_t leading) {
  return Matrix::byColumns(data, typeOf(data), rows, columns, leading);
}
template <class Element> Matrix vectorOf(const Element *data, int64_t size, int64_t step) {
  return Matrix::vector(data, typeOf(data), size, step);
}

// Working memory, with its view.
struct Table {
  Table(int64_t rows, int64_t columns)
      : values(rows * columns),
        view(Matrix::byColumns(values.data(), HIP_C_64F, rows, columns, rows)) {}
  Table(Table &&) = default;
  std::vector<Number> values;
  Matrix view;
};

enum class Part { Whole, Lower, Upper };

template <class Visit> void forEach(const Matrix &matrix, Visit visit, Part part = Part::Whole) {
  for (int64_t column = 0; column < matrix.columns; ++column)
    for (int64_t row = 0; row < matrix.rows; ++row)
      if (part == Part::Whole || (part == Part::Lower ? row >= column : row <= column))
        visit(row, column);
}

Table productOf(const Matrix &a, const Matrix &b);
// c = alpha a b + beta c, in one part of c.
void multiply(Number alpha, const Matrix &a, const Matrix &b, Number beta, const Matrix &c,
              Part part = Part::Whole);
// The symmetric matrix of which `a` has one part.
Table mirrored(const Matrix &a, Part part);

// Replaces b with the x for which a x = b, where only one part of `a` counts.
void solveTriangular(const Matrix &a, Part part, bool hasUnitDiagonal, const Matrix &b);
// These return 0, or the position from 1 of the first pivot that is of no use, as LAPACK's do.
int factorCholesky(const Matrix &lower);
int factorLu(const Matrix &a, int *pivots); // with no pivots, no rows are exchanged
void solveLu(const Matrix &factors, const int *pivots, bool transposes, bool conjugates,
             const Matrix &b);

} // namespace xlate_executor
