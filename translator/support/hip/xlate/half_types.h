// Gives the two 16-bit floating-point types the same interface, for the other headers' use.
#ifndef XLATE_HALF_TYPES_H
#define XLATE_HALF_TYPES_H

#include "platform.h"
#include "traits.h"

extern "C++" {

#if defined(XLATE_NVIDIA)

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#elif defined(XLATE_AMD)

#ifndef XLATE_RTC
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#endif

namespace xlate {
namespace detail {

XLATE_HOST_DEVICE float widen(__half operand) { return __half2float(operand); }
XLATE_HOST_DEVICE float widen(__hip_bfloat16 operand) { return __bfloat162float(operand); }

template <class Half> XLATE_HOST_DEVICE Half nearest_half(float operand);
template <> XLATE_HOST_DEVICE __half nearest_half<__half>(float operand) {
  return __float2half(operand);
}
template <> XLATE_HOST_DEVICE __hip_bfloat16 nearest_half<__hip_bfloat16>(float operand) {
  return __float2bfloat16(operand);
}

} // namespace detail
} // namespace xlate

#endif
}

#endif // XLATE_HALF_TYPES_H
