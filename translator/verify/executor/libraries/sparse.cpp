// hipSPARSE's generic calls: products and triangular systems, for CSR, CSC and COO.
#if __has_include(<hipsparse/hipsparse.h>)
#include <hipsparse/hipsparse.h>
#endif
#if hipsparseVersionMajor >= 3 // the first with constant descriptors

#include "matrices.h"

#include <algorithm>
#include <cstring>

namespace {

using Result = hipsparseStatus_t;
using Operation = hipsparseOperation_t;

// Programs allocate this much, and some take a null pointer for a failure.
constexpr size_t kBufferBytes = 4;

struct Handle {
  hipStream_t stream = nullptr;
  hipsparsePointerMode_t pointerMode = HIPSPARSE_POINTER_MODE_HOST;
};

struct Indices {
  const void *data;
  hipsparseIndexType_t type;

  int64_t operator[](int64_t at) const {
    return type == HIPSPARSE_INDEX_64I   ? static_cast<const int64_t *>(data)[at]
           : type == HIPSPARSE_INDEX_32I ? static_cast<const int32_t *>(data)[at]
                                         : static_cast<const uint16_t *>(data)[at];
  }
};

struct Entry {
  int64_t row, column;
  Number value;
};

enum class Format { Csr, Csc, Coo };

struct Sparse {
  Format format;
  int64_t rows, columns, count;
  Indices outer, inner; // the offsets or the rows, and the other index of each entry
  const void *values;
  hipDataType type;
  int base;
  hipsparseFillMode_t fill = HIPSPARSE_FILL_MODE_LOWER;
  hipsparseDiagType_t diagonal = HIPSPARSE_DIAG_TYPE_NON_UNIT;

  bool hasShape(Operation operation, int64_t wantedRows, int64_t wantedColumns) const {
    if (operation != HIPSPARSE_OPERATION_NON_TRANSPOSE)
      std::swap(wantedRows, wantedColumns);
    return rows == wantedRows && columns == wantedColumns;
  }

  std::vector<Entry> entries(Operation operation) const {
    const bool swaps = (format == Format::Csc) == (operation == HIPSPARSE_OPERATION_NON_TRANSPOSE);
    const bool conjugates = operation == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
    std::vector<Entry> all;
    const auto add = [&](int64_t line, int64_t at) {
      const Number value = load(values, type, at);
      const int64_t other = inner[at] - base;
      all.push_back({swaps ? other : line, swaps ? line : other, conjugates ? conj(value) : value});
    };
    for (int64_t at = 0; format == Format::Coo && at < count; ++at)
      add(outer[at] - base, at);
    const int64_t lines = format == Format::Csr ? rows : format == Format::Csc ? columns : 0;
    for (int64_t line = 0; count && line < lines; ++line)
      for (int64_t at = outer[line] - base; at < outer[line + 1] - base; ++at)
        add(line, at);
    return all;
  }
};

// What the older calls know of a matrix besides its arrays.
struct Description {
  hipsparseMatrixType_t type = HIPSPARSE_MATRIX_TYPE_GENERAL;
  hipsparseIndexBase_t base = HIPSPARSE_INDEX_BASE_ZERO;
  hipsparseFillMode_t fill = HIPSPARSE_FILL_MODE_LOWER;
  hipsparseDiagType_t diagonal = HIPSPARSE_DIAG_TYPE_NON_UNIT;
};

Result valid(bool holds) {
  return holds ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_INVALID_VALUE;
}

template <class State> State &as(const void *descriptor) {
  return *static_cast<State *>(const_cast<void *>(descriptor));
}

template <class Descriptor, class State> Result create(Descriptor *made, const State &initial) {
  if (made)
    *made = reinterpret_cast<Descriptor>(new State(initial));
  return valid(made);
}

template <class State, class Use> Result with(const void *descriptor, Use use) {
  if (descriptor)
    use(as<State>(descriptor));
  return valid(descriptor);
}

template <class State> Result destroy(const void *descriptor) {
  return with<State>(descriptor, [](State &state) { delete &state; });
}

Result answerSize(hipsparseHandle_t handle, size_t *bytes) {
  if (bytes)
    *bytes = kBufferBytes;
  return valid(handle && bytes);
}

Scalar scalarOf(hipsparseHandle_t handle, const void *place, hipDataType type) {
  return {place, type, as<Handle>(handle).pointerMode == HIPSPARSE_POINTER_MODE_DEVICE};
}

Matrix denseOf(const void *values, hipDataType type, int64_t rows, int64_t columns, int64_t leading,
               hipsparseOrder_t order) {
  return order == HIPSPARSE_ORDER_ROW
             ? Matrix::byColumns(values, type, columns, rows, leading).transposed()
             : Matrix::byColumns(values, type, rows, columns, leading);
}

Result multiplySparse(hipsparseHandle_t handle, Operation operation, const void *alpha, Sparse a,
                      Matrix b, const void *beta, Matrix c, hipDataType type) {
  if (!a.hasShape(operation, c.rows, b.rows) || b.columns != c.columns)
    return valid(false);
  const Scalar ofProduct = scalarOf(handle, alpha, type), ofOld = scalarOf(handle, beta, type);
  return valid(!submitWork(as<Handle>(handle).stream, [=] {
    const Table sums(c.rows, c.columns);
    for (const Entry &entry : a.entries(operation))
      for (int64_t column = 0; column < c.columns; ++column)
        sums.view.update(entry.row, column, times(entry.value, b.at(entry.column, column)), 1);
    forEach(c, [&](int64_t row, int64_t column) {
      c.update(row, column, times(*ofProduct, sums.view.at(row, column)), *ofOld);
    });
  }));
}

void solveSparse(Operation operation, Number alpha, const Sparse &a, Matrix x, Matrix y) {
  const bool isLower =
      (a.fill == HIPSPARSE_FILL_MODE_LOWER) == (operation == HIPSPARSE_OPERATION_NON_TRANSPOSE);
  std::vector<std::vector<Entry>> rows(a.rows);
  for (const Entry &entry : a.entries(operation))
    rows[entry.row].push_back(entry);
  for (int64_t step = 0; step < a.rows; ++step) {
    const int64_t row = isLower ? step : a.rows - 1 - step;
    Number rest = times(alpha, x.at(row)), diagonal = 0;
    for (const Entry &entry : rows[row])
      if (entry.column == row)
        diagonal = entry.value;
      else if ((entry.column < row) == isLower)
        rest -= entry.value * y.at(entry.column);
    y.set(row, 0, a.diagonal == HIPSPARSE_DIAG_TYPE_UNIT ? rest : rest / diagonal);
  }
}

} // namespace

Result hipsparseCreate(hipsparseHandle_t *handle) { return create(handle, Handle()); }
Result hipsparseDestroy(hipsparseHandle_t handle) { return destroy<Handle>(handle); }
Result hipsparseCreateMatDescr(hipsparseMatDescr_t *made) { return create(made, Description()); }
Result hipsparseDestroyMatDescr(hipsparseMatDescr_t made) { return destroy<Description>(made); }

#define SETTING(Name, Type, member)                                                                \
  Result hipsparseSet##Name(hipsparseHandle_t handle, Type value) {                                \
    return with<Handle>(handle, [=](Handle &state) { state.member = value; });                     \
  }                                                                                                \
  Result hipsparseGet##Name(hipsparseHandle_t handle, Type *value) {                               \
    return with<Handle>(handle, [=](Handle &state) { *value = state.member; });                    \
  }
SETTING(Stream, hipStream_t, stream)
SETTING(PointerMode, hipsparsePointerMode_t, pointerMode)

#define PROPERTY(Name, Type, member)                                                               \
  Result hipsparseSetMat##Name(hipsparseMatDescr_t made, Type value) {                             \
    return with<Description>(made, [=](Description &state) { state.member = value; });             \
  }                                                                                                \
  Type hipsparseGetMat##Name(hipsparseMatDescr_t made) { return as<Description>(made).member; }
PROPERTY(Type, hipsparseMatrixType_t, type)
PROPERTY(IndexBase, hipsparseIndexBase_t, base)
PROPERTY(FillMode, hipsparseFillMode_t, fill)
PROPERTY(DiagType, hipsparseDiagType_t, diagonal)

#define COMPRESSED(Const, Pointer, Name)                                                           \
  Result hipsparseCreate##Const##Name(                                                             \
      hipsparse##Const##SpMatDescr_t *made, int64_t rows, int64_t columns, int64_t count,          \
      Pointer offsets, Pointer indices, Pointer values, hipsparseIndexType_t offsetType,           \
      hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType type) {               \
    const Indices outer{offsets, offsetType}, inner{indices, indexType};                           \
    return create(made,                                                                            \
                  Sparse{Format::Name, rows, columns, count, outer, inner, values, type, base});   \
  }
#define DESCRIPTORS(Const, Pointer)                                                                \
  COMPRESSED(Const, Pointer, Csr)                                                                  \
  COMPRESSED(Const, Pointer, Csc)                                                                  \
  Result hipsparseCreate##Const##Coo(                                                              \
      hipsparse##Const##SpMatDescr_t *made, int64_t rows, int64_t columns, int64_t count,          \
      Pointer ofRows, Pointer ofColumns, Pointer values, hipsparseIndexType_t indexType,           \
      hipsparseIndexBase_t base, hipDataType type) {                                               \
    const Indices outer{ofRows, indexType}, inner{ofColumns, indexType};                           \
    return create(made,                                                                            \
                  Sparse{Format::Coo, rows, columns, count, outer, inner, values, type, base});    \
  }                                                                                                \
  Result hipsparseCreate##Const##DnVec(hipsparse##Const##DnVecDescr_t *made, int64_t size,         \
                                       Pointer values, hipDataType type) {                         \
    return create(made, Matrix::vector(values, type, size, 1));                                    \
  }                                                                                                \
  Result hipsparseCreate##Const##DnMat(hipsparse##Const##DnMatDescr_t *made, int64_t rows,         \
                                       int64_t columns, int64_t leading, Pointer values,           \
                                       hipDataType type, hipsparseOrder_t order) {                 \
    const Matrix dense = denseOf(values, type, rows, columns, leading, order);                     \
    return dense.isValid ? create(made, dense) : valid(false);                                     \
  }
DESCRIPTORS(, void *)
DESCRIPTORS(Const, const void *)

Result hipsparseDestroySpMat(hipsparseConstSpMatDescr_t made) { return destroy<Sparse>(made); }

#define DENSE(Name)                                                                                \
  Result hipsparseDestroy##Name(hipsparseConst##Name##Descr_t made) {                              \
    return destroy<Matrix>(made);                                                                  \
  }                                                                                                \
  Result hipsparse##Name##SetValues(hipsparse##Name##Descr_t made, void *values) {                 \
    return with<Matrix>(made, [=](Matrix &dense) { dense.data = values; });                        \
  }                                                                                                \
  Result hipsparse##Name##GetValues(hipsparse##Name##Descr_t made, void **values) {                \
    return with<Matrix>(made, [=](Matrix &dense) { *values = const_cast<void *>(dense.data); });   \
  }
DENSE(DnVec)
DENSE(DnMat)

Result hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t made, int64_t *rows, int64_t *columns,
                             int64_t *count) {
  return with<Sparse>(made,
                      [=](Sparse &a) { *rows = a.rows, *columns = a.columns, *count = a.count; });
}
Result hipsparseSpMatSetValues(hipsparseSpMatDescr_t made, void *values) {
  return with<Sparse>(made, [=](Sparse &a) { a.values = values; });
}
Result hipsparseCsrSetPointers(hipsparseSpMatDescr_t made, void *offsets, void *indices,
                               void *values) {
  return with<Sparse>(
      made, [=](Sparse &a) { a.outer.data = offsets, a.inner.data = indices, a.values = values; });
}
Result hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t made, hipsparseSpMatAttribute_t which,
                                  const void *value, size_t bytes) {
  if (!made || !value || bytes != sizeof(hipsparseFillMode_t))
    return valid(false);
  Sparse &a = as<Sparse>(made);
  memcpy(which == HIPSPARSE_SPMAT_FILL_MODE ? (void *)&a.fill : &a.diagonal, value, bytes);
  return HIPSPARSE_STATUS_SUCCESS;
}

#define SPMV_PARAMETERS                                                                            \
  hipsparseHandle_t handle, Operation operation, const void *alpha, hipsparseConstSpMatDescr_t a,  \
      hipsparseConstDnVecDescr_t x, const void *beta, hipsparseDnVecDescr_t y, hipDataType type,   \
      hipsparseSpMVAlg_t
Result hipsparseSpMV_bufferSize(SPMV_PARAMETERS, size_t *bytes) {
  return answerSize(handle, bytes);
}
Result hipsparseSpMV_preprocess(SPMV_PARAMETERS, void *) { return valid(handle && a && x && y); }
Result hipsparseSpMV(SPMV_PARAMETERS, void *) {
  if (!handle || !a || !x || !y)
    return valid(false);
  return multiplySparse(handle, operation, alpha, as<Sparse>(a), as<Matrix>(x), beta, as<Matrix>(y),
                        type);
}

#define SPMM_PARAMETERS                                                                            \
  hipsparseHandle_t handle, Operation opA, Operation opB, const void *alpha,                       \
      hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b, const void *beta,                \
      hipsparseDnMatDescr_t c, hipDataType type, hipsparseSpMMAlg_t
Result hipsparseSpMM_bufferSize(SPMM_PARAMETERS, size_t *bytes) {
  return answerSize(handle, bytes);
}
Result hipsparseSpMM_preprocess(SPMM_PARAMETERS, void *) { return valid(handle && a && b && c); }
Result hipsparseSpMM(SPMM_PARAMETERS, void *) {
  if (!handle || !a || !b || !c)
    return valid(false);
  const Matrix right = opB == HIPSPARSE_OPERATION_NON_TRANSPOSE
                           ? as<Matrix>(b)
                           : as<Matrix>(b).transposed(opB != HIPSPARSE_OPERATION_TRANSPOSE);
  return multiplySparse(handle, opA, alpha, as<Sparse>(a), right, beta, as<Matrix>(c), type);
}

// The analysis has nothing to keep.
Result hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *made) { return create(made, char()); }
Result hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t made) { return destroy<char>(made); }

#define SPSV_PARAMETERS                                                                            \
  hipsparseHandle_t handle, Operation operation, const void *alpha, hipsparseConstSpMatDescr_t a,  \
      hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y, hipDataType type, hipsparseSpSVAlg_t, \
      hipsparseSpSVDescr_t
Result hipsparseSpSV_bufferSize(SPSV_PARAMETERS, size_t *bytes) {
  return answerSize(handle, bytes);
}
Result hipsparseSpSV_analysis(SPSV_PARAMETERS, void *) { return valid(handle && a && x && y); }
Result hipsparseSpSV_solve(SPSV_PARAMETERS) {
  if (!handle || !a || !x || !y)
    return valid(false);
  const Sparse matrix = as<Sparse>(a);
  const Matrix given = as<Matrix>(x), sought = as<Matrix>(y);
  const Scalar factor = scalarOf(handle, alpha, type);
  return valid(matrix.hasShape(operation, given.rows, given.rows) && given.rows == sought.rows &&
               !submitWork(as<Handle>(handle).stream,
                           [=] { solveSparse(operation, *factor, matrix, given, sought); }));
}

Result hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t,
                                         hipsparseDnMatDescr_t, hipsparseSparseToDenseAlg_t,
                                         size_t *bytes) {
  return answerSize(handle, bytes);
}
Result hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t a,
                              hipsparseDnMatDescr_t b, hipsparseSparseToDenseAlg_t, void *) {
  if (!handle || !a || !b)
    return valid(false);
  const Sparse sparse = as<Sparse>(a);
  const Matrix dense = as<Matrix>(b);
  const auto spread = [=] {
    forEach(dense, [&](int64_t row, int64_t column) { dense.set(row, column, 0); });
    for (const Entry &entry : sparse.entries(HIPSPARSE_OPERATION_NON_TRANSPOSE))
      dense.set(entry.row, entry.column, entry.value);
  };
  return valid(sparse.hasShape(HIPSPARSE_OPERATION_NON_TRANSPOSE, dense.rows, dense.columns) &&
               !submitWork(as<Handle>(handle).stream, spread));
}
#endif
