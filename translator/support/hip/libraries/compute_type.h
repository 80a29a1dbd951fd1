// cublasGemmEx still takes a data type where hipblasGemmEx needs a compute type.
#ifndef XLATE_COMPUTE_TYPE_H
#define XLATE_COMPUTE_TYPE_H

extern "C++" {
#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
// The first inclusion of hipBLAS settles these for the whole unit.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#ifndef HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_HALF
#endif
#include <hipblas/hipblas.h>

namespace xlate {
constexpr hipblasComputeType_t compute_type(hipDataType type) {
  return type == HIP_R_16F                        ? HIPBLAS_COMPUTE_16F
         : type == HIP_R_32I                      ? HIPBLAS_COMPUTE_32I
         : type == HIP_R_64F || type == HIP_C_64F ? HIPBLAS_COMPUTE_64F
                                                  : HIPBLAS_COMPUTE_32F;
}
constexpr hipblasComputeType_t compute_type(hipblasComputeType_t type) { return type; }
} // namespace xlate
#else
namespace xlate {
template <class DataType> constexpr DataType compute_type(DataType type) { return type; }
} // namespace xlate
#endif
}

#endif // XLATE_COMPUTE_TYPE_H
