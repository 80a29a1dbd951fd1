#include "matrices.h"

#include <algorithm>
#include <cmath>

namespace xlate_executor {
namespace {

// A floating-point format of 16 bits.
struct Narrow {
  int fractionBits, bias;

  double decoded(uint16_t bits) const {
    const int exponent = (bits & 0x7fff) >> fractionBits, one = 1 << fractionBits;
    const int fraction = bits & (one - 1);
    const double size = exponent == 2 * bias + 1
                            ? (fraction ? NAN : INFINITY)
                            : std::ldexp(fraction + (exponent ? one : 0),
                                         std::max(exponent, 1) - bias - fractionBits);
    return bits & 0x8000 ? -size : size;
  }

  uint16_t encoded(double value) const {
    const int infinity = (2 * bias + 1) << fractionBits, sign = std::signbit(value) ? 0x8000 : 0;
    if (!std::isfinite(value))
      return std::isnan(value) ? 0x7fff : sign | infinity;
    const int exponent = std::clamp(std::ilogb(value), 1 - bias, bias + 1);
    // The leading one, and a carry from rounding, add to the exponent's bits.
    const double steps = std::nearbyint(std::ldexp(std::abs(value), fractionBits - exponent));
    return sign | int(std::min<double>(((exponent + bias - 1) << fractionBits) + steps, infinity));
  }
};
constexpr Narrow kHalf{10, 15}, kBfloat{7, 127};

template <class Element> Element &element(const void *data, int64_t index) {
  return static_cast<Element *>(const_cast<void *>(data))[index];
}

[[noreturn]] void lackType() { diagnoseLack("this element type in a library's call"); }

bool isComplex(const Matrix &matrix) {
  return matrix.type == HIP_C_32F || matrix.type == HIP_C_64F;
}

// Packed first, so that the innermost loop is one that the compiler vectorises.
template <class Value, class Convert>
void multiplyPacked(const Matrix &a, const Matrix &b, Table &product, Convert convert) {
  std::vector<Value> left(a.rows * a.columns), sums(a.rows);
  forEach(a, [&](int64_t row, int64_t k) { left[k * a.rows + row] = convert(a.at(row, k)); });
  for (int64_t column = 0; column < b.columns; ++column) {
    std::fill(sums.begin(), sums.end(), Value());
    for (int64_t k = 0; k < a.columns; ++k) {
      const Value factor = convert(b.at(k, column)), *const values = left.data() + k * a.rows;
      for (int64_t row = 0; row < a.rows; ++row)
        sums[row] += values[row] * factor;
    }
    std::copy(sums.begin(), sums.end(), product.values.begin() + column * a.rows);
  }
}

void exchangeRows(const Matrix &matrix, int64_t one, int64_t other) {
  for (int64_t column = 0; column < matrix.columns; ++column) {
    const Number kept = matrix.at(one, column);
    matrix.set(one, column, matrix.at(other, column));
    matrix.set(other, column, kept);
  }
}

} // namespace

size_t bytesOf(hipDataType type) {
  switch (type) {
  case HIP_R_8I:
    return 1;
  case HIP_R_16F:
  case HIP_R_16BF:
    return 2;
  case HIP_R_32F:
  case HIP_R_32I:
    return 4;
  case HIP_R_64F:
  case HIP_C_32F:
    return 8;
  case HIP_C_64F:
    return 16;
  default:
    lackType();
  }
}

Number load(const void *data, hipDataType type, int64_t index) {
  switch (type) {
  case HIP_R_8I:
    return element<int8_t>(data, index);
  case HIP_R_32I:
    return element<int32_t>(data, index);
  case HIP_R_16F:
    return kHalf.decoded(element<uint16_t>(data, index));
  case HIP_R_16BF:
    return kBfloat.decoded(element<uint16_t>(data, index));
  case HIP_R_32F:
    return element<float>(data, index);
  case HIP_R_64F:
    return element<double>(data, index);
  case HIP_C_32F:
    return element<std::complex<float>>(data, index);
  case HIP_C_64F:
    return element<Number>(data, index);
  default:
    lackType();
  }
}

void store(void *data, hipDataType type, int64_t index, Number value) {
  switch (type) {
  case HIP_R_8I:
    element<int8_t>(data, index) = std::clamp(std::llrint(value.real()), -128ll, 127ll);
    return;
  case HIP_R_32I:
    element<int32_t>(data, index) = int32_t(std::llrint(value.real()));
    return;
  case HIP_R_16F:
  case HIP_R_16BF:
    element<uint16_t>(data, index) = (type == HIP_R_16F ? kHalf : kBfloat).encoded(value.real());
    return;
  case HIP_R_32F:
    element<float>(data, index) = value.real();
    return;
  case HIP_R_64F:
    element<double>(data, index) = value.real();
    return;
  case HIP_C_32F:
    element<std::complex<float>>(data, index) = std::complex<float>(value);
    return;
  case HIP_C_64F:
    element<Number>(data, index) = value;
    return;
  default:
    lackType();
  }
}

Matrix Matrix::byColumns(const void *data, hipDataType type, int64_t rows, int64_t columns,
                         int64_t leading) {
  return {data, type, rows, columns, 1, leading, rows >= 0 && columns >= 0 && leading >= rows};
}

Matrix Matrix::vector(const void *data, hipDataType type, int64_t size, int64_t step) {
  const Matrix forwards{data, type, size, 1, step, 0, size >= 0 && step != 0};
  return step < 0 && size > 0 ? forwards.shifted((1 - size) * step) : forwards;
}

Number Matrix::at(int64_t row, int64_t column) const {
  const Number value = load(data, type, row * rowStep + column * columnStep);
  return isConjugated ? std::conj(value) : value;
}

void Matrix::set(int64_t row, int64_t column, Number value) const {
  store(const_cast<void *>(data), type, row * rowStep + column * columnStep,
        isConjugated ? std::conj(value) : value);
}

void Matrix::update(int64_t row, int64_t column, Number value, Number beta) const {
  set(row, column, beta == 0.0 ? value : value + times(beta, at(row, column)));
}

Matrix Matrix::transposed(bool conjugates) const {
  return {data, type, columns, rows, columnStep, rowStep, isValid, isConjugated != conjugates};
}

Matrix Matrix::shifted(int64_t elements) const {
  Matrix moved = *this;
  moved.data = static_cast<const char *>(data) + elements * int64_t(bytesOf(type));
  return moved;
}

Table productOf(const Matrix &a, const Matrix &b) {
  Table product(a.rows, b.columns);
  if (isComplex(a) || isComplex(b))
    multiplyPacked<Number>(a, b, product, [](Number value) { return value; });
  else
    multiplyPacked<double>(a, b, product, [](Number value) { return value.real(); });
  return product;
}

void multiply(Number alpha, const Matrix &a, const Matrix &b, Number beta, const Matrix &c,
              Part part) {
  const Table product = alpha == 0.0 ? Table(c.rows, c.columns) : productOf(a, b);
  const auto add = [&](int64_t row, int64_t column) {
    c.update(row, column, times(alpha, product.view.at(row, column)), beta);
  };
  forEach(c, add, part);
}

Table mirrored(const Matrix &a, Part part) {
  Table whole(a.rows, a.columns);
  const auto mirror = [&](int64_t row, int64_t column) {
    whole.view.set(row, column, a.at(row, column));
    whole.view.set(column, row, a.at(row, column));
  };
  forEach(a, mirror, part);
  return whole;
}

void solveTriangular(const Matrix &a, Part part, bool hasUnitDiagonal, const Matrix &b) {
  const auto rowAt = [&](int64_t step) { return part == Part::Lower ? step : b.rows - 1 - step; };
  for (int64_t column = 0; column < b.columns; ++column)
    for (int64_t step = 0; step < b.rows; ++step) {
      const int64_t row = rowAt(step);
      Number rest = b.at(row, column);
      for (int64_t earlier = 0; earlier < step; ++earlier)
        rest -= a.at(row, rowAt(earlier)) * b.at(rowAt(earlier), column);
      b.set(row, column, hasUnitDiagonal ? rest : rest / a.at(row, row));
    }
}

int factorCholesky(const Matrix &lower) {
  for (int64_t column = 0; column < lower.columns; ++column)
    for (int64_t row = column; row < lower.rows; ++row) {
      Number rest = lower.at(row, column);
      for (int64_t k = 0; k < column; ++k)
        rest -= lower.at(row, k) * std::conj(lower.at(column, k));
      if (row == column && !(rest.real() > 0))
        return column + 1;
      lower.set(row, column,
                row == column ? std::sqrt(rest.real()) : rest / lower.at(column, column));
    }
  return 0;
}

int factorLu(const Matrix &a, int *pivots) {
  int singular = 0;
  for (int64_t step = 0; step < std::min(a.rows, a.columns); ++step) {
    if (pivots) {
      int64_t best = step;
      for (int64_t row = step + 1; row < a.rows; ++row)
        best = sumOfParts(a.at(row, step)) > sumOfParts(a.at(best, step)) ? row : best;
      pivots[step] = best + 1;
      exchangeRows(a, step, best);
    }
    if (a.at(step, step) == 0.0) {
      singular = singular ? singular : step + 1;
      continue;
    }
    for (int64_t row = step + 1; row < a.rows; ++row) {
      a.set(row, step, a.at(row, step) / a.at(step, step));
      for (int64_t column = step + 1; column < a.columns; ++column)
        a.update(row, column, -a.at(row, step) * a.at(step, column), 1);
    }
  }
  return singular;
}

void solveLu(const Matrix &factors, const int *pivots, bool transposes, bool conjugates,
             const Matrix &b) {
  for (int64_t row = 0; pivots && !transposes && row < b.rows; ++row)
    exchangeRows(b, row, pivots[row] - 1);
  const Matrix both = transposes ? factors.transposed(conjugates) : factors;
  solveTriangular(both, Part::Lower, !transposes, b);
  solveTriangular(both, Part::Upper, transposes, b);
  for (int64_t row = b.rows - 1; pivots && transposes && row >= 0; --row)
    exchangeRows(b, row, pivots[row] - 1);
}

} // namespace xlate_executor
