// hipBLASLt: the matrix product, with its bias, activations and their gradients.
#include <hip/hip_version.h>
#if HIP_VERSION_MAJOR >= 7 && __has_include(<hipblaslt/hipblaslt.h>)
#include <hipblaslt/hipblaslt.h>

#include "matrices.h"

#include <cstring>

namespace {

using Result = hipblasStatus_t;

// The bits of an epilogue.
enum : uint32_t {
  kRelu = HIPBLASLT_EPILOGUE_RELU,
  kBias = HIPBLASLT_EPILOGUE_BIAS,
  kGelu = HIPBLASLT_EPILOGUE_GELU,
  kAux = HIPBLASLT_EPILOGUE_GELU_AUX & ~kGelu,
  kGeluGradient = HIPBLASLT_EPILOGUE_DGELU & ~kAux,
  kSumsD = HIPBLASLT_EPILOGUE_DGELU_BGRAD & ~HIPBLASLT_EPILOGUE_DGELU,
  kSumsA = HIPBLASLT_EPILOGUE_BGRADA,
  kSumsB = HIPBLASLT_EPILOGUE_BGRADB,
};
constexpr int32_t kTypeOfD = -1;

struct Field {
  void *place;
  size_t bytes;
  template <class Value> Field(Value &value) : place(&value), bytes(sizeof value) {}
};

struct Layout {
  hipDataType type;
  uint64_t rows, columns;
  int64_t leading, stride = 0;
  int32_t count = 1, order = HIPBLASLT_ORDER_COL;

  Field field(hipblasLtMatrixLayoutAttribute_t attribute) {
    switch (attribute) {
    case HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT:
      return count;
    case HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET:
      return stride;
    case HIPBLASLT_MATRIX_LAYOUT_TYPE:
      return type;
    case HIPBLASLT_MATRIX_LAYOUT_ORDER:
      return order;
    case HIPBLASLT_MATRIX_LAYOUT_ROWS:
      return rows;
    case HIPBLASLT_MATRIX_LAYOUT_COLS:
      return columns;
    case HIPBLASLT_MATRIX_LAYOUT_LD:
      return leading;
    default:
      diagnoseLack("this attribute of hipBLASLt's layouts");
    }
  }

  Matrix of(const void *data, hipblasOperation_t operation = HIPBLAS_OP_N) const {
    // Whether hipblasLtMatmul heeds another order depends on its release.
    if (order != HIPBLASLT_ORDER_COL)
      diagnoseLack("hipBLASLt's matrices in another order than by columns");
    const Matrix stored = Matrix::byColumns(data, type, rows, columns, leading);
    return operation == HIPBLAS_OP_N ? stored : stored.transposed(operation == HIPBLAS_OP_C);
  }
};

struct Product {
  hipDataType scaleType;
  hipblasOperation_t opA = HIPBLAS_OP_N, opB = HIPBLAS_OP_N;
  uint32_t epilogue = HIPBLASLT_EPILOGUE_DEFAULT;
  int32_t biasType = kTypeOfD, auxType = kTypeOfD, pointerMode = HIPBLASLT_POINTER_MODE_HOST;
  void *bias = nullptr, *aux = nullptr;
  int64_t auxLeading = 0, auxStride = 0;

  Field field(hipblasLtMatmulDescAttributes_t attribute) {
    switch (attribute) {
    case HIPBLASLT_MATMUL_DESC_TRANSA:
      return opA;
    case HIPBLASLT_MATMUL_DESC_TRANSB:
      return opB;
    case HIPBLASLT_MATMUL_DESC_EPILOGUE:
      return epilogue;
    case HIPBLASLT_MATMUL_DESC_BIAS_POINTER:
      return bias;
    case HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE:
      return biasType;
    case HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER:
      return aux;
    case HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD:
      return auxLeading;
    case HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE:
      return auxStride;
    case HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE:
      return auxType;
    case HIPBLASLT_MATMUL_DESC_POINTER_MODE:
      return pointerMode;
    default:
      diagnoseLack("this attribute of hipblasLtMatmulDescSetAttribute");
    }
  }
};

Layout &state(hipblasLtMatrixLayout_t handle) { return *reinterpret_cast<Layout *>(handle); }
Product &state(hipblasLtMatmulDesc_t handle) { return *reinterpret_cast<Product *>(handle); }

Result valid(bool holds) { return holds ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE; }

template <class Handle, class State> Result create(Handle *handle, const State &initial) {
  if (handle)
    *handle = reinterpret_cast<Handle>(new State(initial));
  return valid(handle);
}

Result setField(Field field, const void *value, size_t bytes) {
  if (value && bytes >= field.bytes)
    memcpy(field.place, value, field.bytes);
  return valid(value && bytes >= field.bytes);
}

Result getField(Field field, void *value, size_t bytes, size_t *written) {
  if (written)
    *written = field.bytes;
  if (value && bytes >= field.bytes)
    memcpy(value, field.place, field.bytes);
  return valid(!bytes || bytes >= field.bytes);
}

// hipBLASLt's GELU is the approximation by tanh.
constexpr double kGeluScale = 0.7978845608028654, kGeluCubic = 0.044715;

double geluTanh(double x) { return std::tanh(kGeluScale * (x + kGeluCubic * x * x * x)); }
double gelu(double x) { return 0.5 * x * (1 + geluTanh(x)); }
double geluSlope(double x) {
  const double t = geluTanh(x);
  return 0.5 * (1 + t) + 0.5 * x * (1 - t * t) * kGeluScale * (1 + 3 * kGeluCubic * x * x);
}

void sumRows(const Matrix &matrix, const Matrix &sums) {
  const double one = 1;
  multiply(1, matrix, Matrix::vector(&one, HIP_R_64F, matrix.columns, 0), 0, sums);
}

struct Operands {
  Matrix a, b, c, d, bias, aux;
};

void compute(uint32_t epilogue, double alpha, double beta, const Operands &with) {
  const Table results = productOf(with.a, with.b);
  forEach(with.d, [&](int64_t row, int64_t column) {
    double value = alpha * results.view.at(row, column).real();
    value += beta == 0 ? 0 : beta * with.c.at(row, column).real();
    value += epilogue & kBias ? with.bias.at(row).real() : 0;
    if (epilogue & kGeluGradient)
      value *= geluSlope(with.aux.at(row, column).real());
    else if (epilogue & kAux)
      with.aux.set(row, column, value);
    value = epilogue & kRelu ? std::max(value, 0.0) : epilogue & kGelu ? gelu(value) : value;
    results.view.set(row, column, value);
    with.d.set(row, column, value);
  });
  if (epilogue & (kSumsA | kSumsB | kSumsD))
    sumRows(epilogue & kSumsA   ? with.a
            : epilogue & kSumsB ? with.b.transposed()
                                : results.view,
            with.bias);
}

} // namespace

Result hipblasLtCreate(hipblasLtHandle_t *handle) { return create(handle, char()); }
Result hipblasLtDestroy(hipblasLtHandle_t handle) {
  delete static_cast<char *>(handle);
  return valid(handle);
}

Result hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t *layout, hipDataType type, uint64_t rows,
                                   uint64_t columns, int64_t leading) {
  return create(layout, Layout{type, rows, columns, leading});
}
Result hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *product, hipblasComputeType_t,
                                 hipDataType scaleType) {
  return create(product, Product{scaleType});
}

#define DESCRIPTOR(Name, Attribute)                                                                \
  Result Name##Destroy(Name##_t handle) {                                                          \
    if (handle)                                                                                    \
      delete &state(handle);                                                                       \
    return valid(handle);                                                                          \
  }                                                                                                \
  Result Name##SetAttribute(Name##_t handle, Attribute which, const void *value, size_t bytes) {   \
    return handle ? setField(state(handle).field(which), value, bytes) : valid(false);             \
  }                                                                                                \
  Result Name##GetAttribute(Name##_t handle, Attribute which, void *value, size_t bytes,           \
                            size_t *written) {                                                     \
    return handle ? getField(state(handle).field(which), value, bytes, written) : valid(false);    \
  }
DESCRIPTOR(hipblasLtMatrixLayout, hipblasLtMatrixLayoutAttribute_t)
DESCRIPTOR(hipblasLtMatmulDesc, hipblasLtMatmulDescAttributes_t)

// There is one algorithm, and it needs no workspace, so preferences change nothing.
Result hipblasLtMatmulPreferenceCreate(hipblasLtMatmulPreference_t *preference) {
  return create(preference, char());
}
Result hipblasLtMatmulPreferenceDestroy(hipblasLtMatmulPreference_t preference) {
  delete reinterpret_cast<char *>(preference);
  return valid(preference);
}
Result hipblasLtMatmulPreferenceSetAttribute(hipblasLtMatmulPreference_t preference,
                                             hipblasLtMatmulPreferenceAttributes_t,
                                             const void *value, size_t) {
  return valid(preference && value);
}

Result hipblasLtMatmulAlgoGetHeuristic(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t product,
                                       hipblasLtMatrixLayout_t, hipblasLtMatrixLayout_t,
                                       hipblasLtMatrixLayout_t, hipblasLtMatrixLayout_t,
                                       hipblasLtMatmulPreference_t preference, int requested,
                                       hipblasLtMatmulHeuristicResult_t results[], int *returned) {
  if (!handle || !product || !preference || requested < 1 || !results || !returned)
    return valid(false);
  results[0] = {};
  *returned = 1;
  return HIPBLAS_STATUS_SUCCESS;
}

Result hipblasLtMatmul(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t description,
                       const void *alpha, const void *a, hipblasLtMatrixLayout_t aLayout,
                       const void *b, hipblasLtMatrixLayout_t bLayout, const void *beta,
                       const void *c, hipblasLtMatrixLayout_t cLayout, void *d,
                       hipblasLtMatrixLayout_t dLayout, const hipblasLtMatmulAlgo_t *, void *,
                       size_t, hipStream_t stream) {
  if (!handle || !description || !aLayout || !bLayout || !cLayout || !dLayout)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  const Product how = state(description);
  if (how.epilogue >= 2 * kSumsB || how.pointerMode > HIPBLASLT_POINTER_MODE_DEVICE)
    diagnoseLack("this epilogue or pointer mode of hipblasLtMatmul");
  const Layout ofA = state(aLayout), ofB = state(bLayout), ofC = state(cLayout),
               ofD = state(dLayout);
  const auto orOfD = [&](int32_t type) { return type == kTypeOfD ? ofD.type : hipDataType(type); };
  const Operands first{
      ofA.of(a, how.opA),
      ofB.of(b, how.opB),
      ofC.of(c),
      ofD.of(d),
      Matrix::vector(how.bias, orOfD(how.biasType), how.epilogue & kSumsB ? ofD.columns : ofD.rows,
                     1),
      Matrix::byColumns(how.aux, orOfD(how.auxType), ofD.rows, ofD.columns, how.auxLeading)};
  const bool fits = first.a.isValid && first.b.isValid && first.d.isValid &&
                    first.a.columns == first.b.rows && first.a.rows == first.d.rows &&
                    first.b.columns == first.d.columns;
  const bool hasBias = how.bias || !(how.epilogue & (kBias | kSumsA | kSumsB | kSumsD));
  const bool hasAux = (how.aux && first.aux.isValid) || !(how.epilogue & kAux);
  if (!fits || !hasBias || !hasAux)
    return valid(false);
  const bool isOnDevice = how.pointerMode == HIPBLASLT_POINTER_MODE_DEVICE;
  const Scalar ofProduct(alpha, how.scaleType, isOnDevice), ofOld(beta, how.scaleType, isOnDevice);
  return valid(!submitWork(stream, [=] {
    for (int index = 0; index < ofD.count; ++index)
      compute(how.epilogue, (*ofProduct).real(), (*ofOld).real(),
              {first.a.shifted(index * ofA.stride), first.b.shifted(index * ofB.stride),
               first.c.shifted(index * ofC.stride), first.d.shifted(index * ofD.stride), first.bias,
               first.aux.shifted(index * how.auxStride)});
  }));
}
#endif
