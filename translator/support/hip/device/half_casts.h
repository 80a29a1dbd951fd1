// CUDA converts between __half and __nv_bfloat16. In HIP that cast is ambiguous.
#ifndef XLATE_HALF_CASTS_H
#define XLATE_HALF_CASTS_H

#include "half_types.h"
#include "platform.h"

extern "C++" {
namespace xlate {

// What a value passes through on its way to another type. A float holds either type exactly.
template <class To, class From> struct CastThrough {
  using type = const From &;
};
#ifdef XLATE_AMD
template <> struct CastThrough<__half, __hip_bfloat16> {
  using type = float;
};
template <> struct CastThrough<__hip_bfloat16, __half> {
  using type = float;
};
#endif

template <class To, class From> XLATE_HOST_DEVICE constexpr To cast_to(const From &value) {
  return static_cast<To>(static_cast<typename CastThrough<To, From>::type>(value));
}

} // namespace xlate
}

#endif // XLATE_HALF_CASTS_H
