// The overloads of the global min and max that CUDA has and HIP lacks.
//
// On the host, ROCm 6.4 has them for int only, so max(0.25f, 0.5f) compiles and is 0. On the
// device, operands of mixed types are ambiguous, or compared as signed where CUDA takes unsigned.
#ifndef XLATE_MIN_MAX_H
#define XLATE_MIN_MAX_H

#include "platform.h"

#ifdef XLATE_AMD

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

// The attribute makes each a function of its own, which is preferred to one of the same signature
// in a later ROCm and is no redefinition of it.
#define XLATE_EXTREME(name, Result, Left, Right, choice)                                           \
  XLATE_HOST_DEVICE Result name(Left one, Right other) __attribute__((enable_if(true, ""))) {      \
    const Result left = one, right = other;                                                        \
    return choice;                                                                                 \
  }
#define XLATE_INTEGERS(Result, Left, Right)                                                        \
  XLATE_EXTREME(min, Result, Left, Right, right < left ? right : left)                             \
  XLATE_EXTREME(max, Result, Left, Right, left < right ? right : left)
#define XLATE_EITHER_SIGN(Integer)                                                                 \
  XLATE_INTEGERS(unsigned Integer, unsigned Integer, unsigned Integer)                             \
  XLATE_INTEGERS(unsigned Integer, unsigned Integer, Integer)                                      \
  XLATE_INTEGERS(unsigned Integer, Integer, unsigned Integer)
#define XLATE_REALS(Result, Left, Right, suffix)                                                   \
  XLATE_EXTREME(min, Result, Left, Right, __builtin_fmin##suffix(left, right))                     \
  XLATE_EXTREME(max, Result, Left, Right, __builtin_fmax##suffix(left, right))

extern "C++" {
XLATE_INTEGERS(long, long, long)
XLATE_INTEGERS(long long, long long, long long)
XLATE_EITHER_SIGN(int)
XLATE_EITHER_SIGN(long)
XLATE_EITHER_SIGN(long long)
XLATE_REALS(float, float, float, f)
XLATE_REALS(double, double, double, )
XLATE_REALS(double, float, double, )
XLATE_REALS(double, double, float, )
}

#undef XLATE_REALS
#undef XLATE_EITHER_SIGN
#undef XLATE_INTEGERS
#undef XLATE_EXTREME

#pragma pop_macro("max")
#pragma pop_macro("min")

#endif
#endif // XLATE_MIN_MAX_H
