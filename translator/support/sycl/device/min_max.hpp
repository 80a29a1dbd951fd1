// A global min and max for mixed signs and precisions, which ignore a NaN as fmin and fmax do.
//
// As templates, they give way to a project's own function of the same signature. With no parameter
// to deduce, they still win over std::min and std::max under `using namespace std`.
#pragma once

#include <sycl/sycl.hpp>

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

#define XLATE_INTEGERS(Result, Left, Right)                                                        \
  template <class = void> constexpr Result min(Left left, Right right) {                           \
    return (Result)right < (Result)left ? right : left;                                            \
  }                                                                                                \
  template <class = void> constexpr Result max(Left left, Right right) {                           \
    return (Result)left < (Result)right ? right : left;                                            \
  }
#define XLATE_EITHER_SIGN(Integer)                                                                 \
  XLATE_INTEGERS(Integer, Integer, Integer)                                                        \
  XLATE_INTEGERS(unsigned Integer, unsigned Integer, unsigned Integer)                             \
  XLATE_INTEGERS(unsigned Integer, unsigned Integer, Integer)                                      \
  XLATE_INTEGERS(unsigned Integer, Integer, unsigned Integer)
#define XLATE_REALS(Result, Left, Right)                                                           \
  template <class = void> Result min(Left left, Right right) {                                     \
    return sycl::fmin(Result(left), Result(right));                                                \
  }                                                                                                \
  template <class = void> Result max(Left left, Right right) {                                     \
    return sycl::fmax(Result(left), Result(right));                                                \
  }

extern "C++" {
XLATE_EITHER_SIGN(int)
XLATE_EITHER_SIGN(long)
XLATE_EITHER_SIGN(long long)
XLATE_REALS(float, float, float)
XLATE_REALS(double, double, double)
XLATE_REALS(double, float, double)
XLATE_REALS(double, double, float)
}

#undef XLATE_REALS
#undef XLATE_EITHER_SIGN
#undef XLATE_INTEGERS

#pragma pop_macro("max")
#pragma pop_macro("min")
