// The operations on half, bfloat16 and their pairs that HIP has under CUDA's spelling, but with
// another result. These overloads are preferred to HIP's, in templates and macros too.
#ifndef XLATE_HALF_OPERATORS_H
#define XLATE_HALF_OPERATORS_H

#include "platform.h"

#ifdef XLATE_AMD

#include "half_types.h"
#include "overloads.h"

extern "C++" {

// HIP's `a <= b` is `!(b < a)`, which holds for a NaN. A relation of pairs must hold for both
// elements, "not equal" too.
#define XLATE_RELATION(Half, sign)                                                                 \
  XLATE_HOST_DEVICE bool operator sign(const Half &left, const Half &right)                        \
      XLATE_PREFER_OVERLOAD {                                                                      \
    return xlate::detail::widen(left) sign xlate::detail::widen(right);                            \
  }
#define XLATE_PAIR_RELATION(Pair, sign)                                                            \
  XLATE_HOST_DEVICE bool operator sign(const Pair &left, const Pair &right)                        \
      XLATE_PREFER_OVERLOAD {                                                                      \
    using xlate::detail::widen;                                                                    \
    return widen(left.x) sign widen(right.x) && widen(left.y) sign widen(right.y);                 \
  }

#ifndef __HIP_NO_HALF_OPERATORS__
XLATE_RELATION(__half, <=)
XLATE_RELATION(__half, >=)
XLATE_PAIR_RELATION(__half2, !=)
XLATE_PAIR_RELATION(__half2, <=)
XLATE_PAIR_RELATION(__half2, >=)
#endif

#ifdef XLATE_HAS_BFLOAT16
XLATE_PAIR_RELATION(__hip_bfloat162, !=)
XLATE_PAIR_RELATION(__hip_bfloat162, <)
XLATE_PAIR_RELATION(__hip_bfloat162, <=)
XLATE_PAIR_RELATION(__hip_bfloat162, >)
XLATE_PAIR_RELATION(__hip_bfloat162, >=)

// HIP's round to a float first.
XLATE_DEVICE __hip_bfloat16 __hfma(__hip_bfloat16 left, __hip_bfloat16 right,
                                   __hip_bfloat16 addend) XLATE_PREFER_OVERLOAD {
  return xlate::detail::fused_half(left, right, addend);
}
XLATE_DEVICE __hip_bfloat162 __hfma2(__hip_bfloat162 left, __hip_bfloat162 right,
                                     __hip_bfloat162 addend) XLATE_PREFER_OVERLOAD {
  return {__hfma(left.x, right.x, addend.x), __hfma(left.y, right.y, addend.y)};
}
#endif

#undef XLATE_PAIR_RELATION
#undef XLATE_RELATION
}

#endif // XLATE_AMD
#endif // XLATE_HALF_OPERATORS_H
