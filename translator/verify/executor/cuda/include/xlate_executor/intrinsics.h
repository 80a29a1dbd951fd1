// The integer, conversion and directed-rounding intrinsics.
#pragma once

#include "basics.h"

#include <fenv.h>

XLATE_BUILTIN int __popc(unsigned x) { return __builtin_popcount(x); }
XLATE_BUILTIN int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
XLATE_BUILTIN int __clz(int x) { return x ? __builtin_clz(x) : 32; }
XLATE_BUILTIN int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
XLATE_BUILTIN int __ffs(int x) { return __builtin_ffs(x); }
XLATE_BUILTIN int __ffsll(long long x) { return __builtin_ffsll(x); }
XLATE_BUILTIN unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
XLATE_BUILTIN unsigned long long __brevll(unsigned long long x) {
  return __builtin_bitreverse64(x);
}

XLATE_BUILTIN unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  const uint64_t bytes = uint64_t(high) << 32 | low;
  unsigned result = 0;
  for (int byte = 0; byte < 4; ++byte)
    result |= (bytes >> 8 * (selector >> 4 * byte & 7) & 0xff) << 8 * byte;
  return result;
}

XLATE_BUILTIN unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return (uint64_t(high) << 32 | low) << (shift < 32 ? shift : 32) >> 32;
}
XLATE_BUILTIN unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return (uint64_t(high) << 32 | low) >> (shift < 32 ? shift : 32);
}
XLATE_BUILTIN unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_lc(low, high, shift & 31);
}
XLATE_BUILTIN unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_rc(low, high, shift & 31);
}

// The offset-th set bit from `base`, upward or downward, or all ones if there is none.
XLATE_BUILTIN unsigned __fns(unsigned mask, unsigned base, int offset) {
  if (offset == 0)
    return mask >> base & 1 ? base : ~0u;
  const int step = offset > 0 ? 1 : -1;
  for (unsigned bit = base; bit < 32; bit += step)
    if (mask >> bit & 1 && (offset -= step) == 0)
      return bit;
  return ~0u;
}

XLATE_BUILTIN int __mul24(int a, int b) {
  return unsigned(int(unsigned(a) << 8) >> 8) * unsigned(int(unsigned(b) << 8) >> 8);
}
XLATE_BUILTIN unsigned __umul24(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }
XLATE_BUILTIN int __mulhi(int a, int b) { return int64_t(a) * b >> 32; }
XLATE_BUILTIN unsigned __umulhi(unsigned a, unsigned b) { return uint64_t(a) * b >> 32; }
XLATE_BUILTIN long long __mul64hi(long long a, long long b) { return __int128_t(a) * b >> 64; }
XLATE_BUILTIN unsigned long long __umul64hi(unsigned long long a, unsigned long long b) {
  return __uint128_t(a) * b >> 64;
}
XLATE_BUILTIN int __hadd(int a, int b) { return (int64_t(a) + b) >> 1; }
XLATE_BUILTIN int __rhadd(int a, int b) { return (int64_t(a) + b + 1) >> 1; }
XLATE_BUILTIN unsigned __uhadd(unsigned a, unsigned b) { return (uint64_t(a) + b) >> 1; }
XLATE_BUILTIN unsigned __urhadd(unsigned a, unsigned b) { return (uint64_t(a) + b + 1) >> 1; }
XLATE_BUILTIN unsigned __sad(int a, int b, unsigned sum) {
  return sum + (a > b ? unsigned(a) - b : unsigned(b) - a);
}
XLATE_BUILTIN unsigned __usad(unsigned a, unsigned b, unsigned sum) {
  return sum + (a > b ? a - b : b - a);
}

template <class Value> Value __ldg(const Value *address) { return *address; }

#define XLATE_BIT_CAST(name, To, From)                                                             \
  XLATE_BUILTIN To name(From x) { return xlate_executor::bitCast<To>(x); }
XLATE_BIT_CAST(__float_as_int, int, float)
XLATE_BIT_CAST(__float_as_uint, unsigned, float)
XLATE_BIT_CAST(__int_as_float, float, int)
XLATE_BIT_CAST(__uint_as_float, float, unsigned)
XLATE_BIT_CAST(__double_as_longlong, long long, double)
XLATE_BIT_CAST(__longlong_as_double, double, long long)

XLATE_BUILTIN int __double2hiint(double x) { return __double_as_longlong(x) >> 32; }
XLATE_BUILTIN int __double2loint(double x) { return __double_as_longlong(x); }
XLATE_BUILTIN double __hiloint2double(int high, int low) {
  return __longlong_as_double(uint64_t(high) << 32 | unsigned(low));
}

namespace xlate_executor {

// Keeps the optimiser from moving arithmetic past a change of rounding mode.
template <class Value> Value pinned(Value value) {
  asm volatile("" : "+m"(value) : : "memory");
  return value;
}

template <int Mode, class Compute, class... Operands>
auto rounded(Compute compute, Operands... operands) {
  if (Mode == FE_TONEAREST)
    return compute(operands...);
  fesetround(Mode);
  const auto result = pinned(compute(pinned(operands)...));
  fesetround(FE_TONEAREST);
  return result;
}

} // namespace xlate_executor

// The build makes these casts saturate, as a GPU's do.
#define XLATE_TO_INTEGER(name, To, From)                                                           \
  XLATE_BUILTIN To name##_rn(From x) { return __builtin_rint(x); }                                 \
  XLATE_BUILTIN To name##_rz(From x) { return x; }                                                 \
  XLATE_BUILTIN To name##_ru(From x) { return __builtin_ceil(x); }                                 \
  XLATE_BUILTIN To name##_rd(From x) { return __builtin_floor(x); }

#define XLATE_ROUNDED(name, mode, Result, parameters, arguments, result)                           \
  template <int Mode = mode> Result name parameters {                                              \
    return xlate_executor::rounded<Mode>([] parameters -> Result { return result; },               \
                                         XLATE_UNPACK arguments);                                  \
  }
#define XLATE_UNPACK(...) __VA_ARGS__
#define XLATE_EACH_ROUNDING(name, ...)                                                             \
  XLATE_ROUNDED(name##_rn, FE_TONEAREST, __VA_ARGS__)                                              \
  XLATE_ROUNDED(name##_rz, FE_TOWARDZERO, __VA_ARGS__)                                             \
  XLATE_ROUNDED(name##_ru, FE_UPWARD, __VA_ARGS__)                                                 \
  XLATE_ROUNDED(name##_rd, FE_DOWNWARD, __VA_ARGS__)

#define XLATE_CONVERSIONS(name, Integer)                                                           \
  XLATE_TO_INTEGER(__float2##name, Integer, float)                                                 \
  XLATE_TO_INTEGER(__double2##name, Integer, double)                                               \
  XLATE_EACH_ROUNDING(__##name##2float, float, (Integer x), (x), x)                                \
  XLATE_EACH_ROUNDING(__##name##2double, double, (Integer x), (x), x)
XLATE_CONVERSIONS(int, int)
XLATE_CONVERSIONS(uint, unsigned)
XLATE_CONVERSIONS(ll, long long)
XLATE_CONVERSIONS(ull, unsigned long long)
XLATE_EACH_ROUNDING(__double2float, float, (double x), (x), x)

#define XLATE_ARITHMETIC(prefix, Real, suffix)                                                     \
  XLATE_EACH_ROUNDING(prefix##add, Real, (Real x, Real y), (x, y), x + y)                          \
  XLATE_EACH_ROUNDING(prefix##sub, Real, (Real x, Real y), (x, y), x - y)                          \
  XLATE_EACH_ROUNDING(prefix##mul, Real, (Real x, Real y), (x, y), (x * y))                        \
  XLATE_EACH_ROUNDING(prefix##div, Real, (Real x, Real y), (x, y), x / y)                          \
  XLATE_EACH_ROUNDING(prefix##rcp, Real, (Real x), (x), 1 / x)                                     \
  XLATE_EACH_ROUNDING(prefix##sqrt, Real, (Real x), (x), __builtin_sqrt##suffix(x))                \
  XLATE_EACH_ROUNDING(__fma##suffix, Real, (Real x, Real y, Real z), (x, y, z),                    \
                      __builtin_fma##suffix(x, y, z))
XLATE_ARITHMETIC(__f, float, f)
XLATE_ARITHMETIC(__d, double, )
