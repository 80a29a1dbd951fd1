// Gives the two 16-bit floating-point types the same interface, for the other headers' use.
#ifndef XLATE_HALF_TYPES_H
#define XLATE_HALF_TYPES_H

#include "conversions.h"
#include "platform.h"
#include "traits.h"

extern "C++" {

#if defined(XLATE_NVIDIA)

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#define XLATE_WITH_BFLOAT16(...) __VA_ARGS__

#elif defined(XLATE_AMD)

#ifndef XLATE_RTC
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#elif !defined(HIPRT_ONE_BF16) && __has_include(<hip/hip_bf16.h>)
#include <hip/hip_bf16.h> // not every release of hipRTC has it built in
#endif

// Keeps its text only where the type exists.
#if !defined(XLATE_RTC) || defined(HIPRT_ONE_BF16)
#define XLATE_WITH_BFLOAT16(...) __VA_ARGS__
#define XLATE_HAS_BFLOAT16 1
#else
#define XLATE_WITH_BFLOAT16(...)
#endif

namespace xlate {
namespace detail {

using half_type = __half;
using half_pair = __half2;

template <class Half> XLATE_HOST_DEVICE Half nearest_half(float operand);
XLATE_DEVICE __half fused_half(__half left, __half right, __half addend) {
  return __hfma(left, right, addend);
}

XLATE_HOST_DEVICE float widen(__half operand) { return __half2float(operand); }
template <> XLATE_HOST_DEVICE __half nearest_half<__half>(float operand) {
  return __float2half(operand);
}

#ifdef XLATE_HAS_BFLOAT16
using bfloat_type = __hip_bfloat16;
using bfloat_pair = __hip_bfloat162;

XLATE_HOST_DEVICE float widen(__hip_bfloat16 operand) { return __bfloat162float(operand); }
template <> XLATE_HOST_DEVICE __hip_bfloat16 nearest_half<__hip_bfloat16>(float operand) {
  return __float2bfloat16(operand);
}
XLATE_DEVICE __hip_bfloat16 fused_half(__hip_bfloat16 left, __hip_bfloat16 right,
                                       __hip_bfloat16 addend) {
  return __float2bfloat16(fused_with_sticky_bit(widen(left), widen(right), widen(addend)));
}
#endif

} // namespace detail
} // namespace xlate

#endif
}

#endif // XLATE_HALF_TYPES_H
