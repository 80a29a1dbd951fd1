// CUDA's rarer functions on half and bfloat16, and on their pairs, with its results for NaN and
// infinity.
#ifndef XLATE_HALF_MATH_H
#define XLATE_HALF_MATH_H

#include "half_types.h"
#include "platform.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {

#ifdef XLATE_NVIDIA

// CUDA lets the host call only some of these; nvcc checks that where they are used.
#define XLATE_HALF_FORWARD(name)                                                                   \
  _Pragma("nv_exec_check_disable") XLATE_FORWARD_ANYWHERE(name, __##name)
#define XLATE_HALF_BINARY(name, formula) XLATE_HALF_FORWARD(name)
#define XLATE_PAIR_BINARY(name, elementwise) XLATE_HALF_FORWARD(name)
#define XLATE_PAIR_TEST(name, relation)                                                            \
  XLATE_HALF_FORWARD(h##name##2) XLATE_HALF_FORWARD(h##name##2_mask) XLATE_HALF_FORWARD(hb##name##2)

XLATE_HALF_FORWARD(hne)
XLATE_HALF_FORWARD(hisinf)
XLATE_HALF_FORWARD(hisnan2)
XLATE_FORWARD(hfma_sat, __hfma_sat)
XLATE_FORWARD(hfma2_sat, __hfma2_sat)
XLATE_FORWARD(hfma_relu, __hfma_relu)
XLATE_FORWARD(hfma2_relu, __hfma2_relu)
XLATE_FORWARD(hcmadd, __hcmadd)

#else

namespace detail {
// NaN gives 0.
XLATE_HOST_DEVICE float within_unit(float operand) {
  return operand > 0 ? (operand < 1 ? operand : 1) : 0;
}

// These ignore a NaN, and put +0 above -0.
XLATE_HOST_DEVICE float half_maximum(float left, float right) {
  return left != left || left < right || (left == right && __builtin_signbit(left)) ? right : left;
}
XLATE_HOST_DEVICE float half_minimum(float left, float right) {
  return -half_maximum(-left, -right);
}
} // namespace detail

#define XLATE_BOTH_TYPES(define, ...)                                                              \
  define(detail::half_type, detail::half_pair, __VA_ARGS__)                                        \
      XLATE_WITH_BFLOAT16(define(detail::bfloat_type, detail::bfloat_pair, __VA_ARGS__))

// A float has more than twice the bits of either type, so to compute in it and round is exact.
#define XLATE_HALF_BINARY_OF(Half, Pair, name, formula)                                            \
  XLATE_HOST_DEVICE Half name(Half one, Half other) {                                              \
    XLATE_EXACT_ARITHMETIC                                                                         \
    const float left = detail::widen(one), right = detail::widen(other);                           \
    return detail::nearest_half<Half>(formula);                                                    \
  }
#define XLATE_PAIR_BINARY_OF(Half, Pair, name, elementwise)                                        \
  XLATE_HOST_DEVICE Pair name(Pair left, Pair right) {                                             \
    return Pair(elementwise(left.x, right.x), elementwise(left.y, right.y));                       \
  }
// A comparison of pairs gives ones and zeros, a mask, or whether it holds for both elements.
#define XLATE_PAIR_TEST_OF(Half, Pair, name, relation)                                             \
  XLATE_HOST_DEVICE unsigned h##name##2_mask(Pair one, Pair other) {                               \
    const auto holds = [](float left, float right) { return relation; };                           \
    return (holds(detail::widen(one.x), detail::widen(other.x)) ? 0x0000ffffu : 0) |               \
           (holds(detail::widen(one.y), detail::widen(other.y)) ? 0xffff0000u : 0);                \
  }                                                                                                \
  XLATE_HOST_DEVICE Pair h##name##2(Pair left, Pair right) {                                       \
    const unsigned holds = h##name##2_mask(left, right);                                           \
    return Pair(detail::nearest_half<Half>(holds & 1), detail::nearest_half<Half>(holds >> 31));   \
  }                                                                                                \
  XLATE_HOST_DEVICE bool hb##name##2(Pair left, Pair right) {                                      \
    return h##name##2_mask(left, right) == ~0u;                                                    \
  }

#define XLATE_HALF_BINARY(name, formula) XLATE_BOTH_TYPES(XLATE_HALF_BINARY_OF, name, formula)
#define XLATE_PAIR_BINARY(name, elementwise)                                                       \
  XLATE_BOTH_TYPES(XLATE_PAIR_BINARY_OF, name, elementwise)
#define XLATE_PAIR_TEST(name, relation) XLATE_BOTH_TYPES(XLATE_PAIR_TEST_OF, name, relation)

#endif

// The _rn forms are never fused into a multiply-add.
XLATE_HALF_BINARY(hadd_rn, left + right)
XLATE_HALF_BINARY(hsub_rn, left - right)
XLATE_HALF_BINARY(hmul_rn, (left * right))
XLATE_HALF_BINARY(hadd_sat, detail::within_unit(left + right))
XLATE_HALF_BINARY(hsub_sat, detail::within_unit(left - right))
XLATE_HALF_BINARY(hmul_sat, detail::within_unit(left *right))
XLATE_HALF_BINARY(hmax, detail::half_maximum(left, right))
XLATE_HALF_BINARY(hmin, detail::half_minimum(left, right))
XLATE_HALF_BINARY(hmax_nan, left != left     ? left
                            : right != right ? right
                                             : detail::half_maximum(left, right))
XLATE_HALF_BINARY(hmin_nan, left != left     ? left
                            : right != right ? right
                                             : detail::half_minimum(left, right))

XLATE_PAIR_BINARY(hadd2_rn, hadd_rn)
XLATE_PAIR_BINARY(hsub2_rn, hsub_rn)
XLATE_PAIR_BINARY(hmul2_rn, hmul_rn)
XLATE_PAIR_BINARY(hadd2_sat, hadd_sat)
XLATE_PAIR_BINARY(hsub2_sat, hsub_sat)
XLATE_PAIR_BINARY(hmul2_sat, hmul_sat)
XLATE_PAIR_BINARY(hmax2, hmax)
XLATE_PAIR_BINARY(hmin2, hmin)
XLATE_PAIR_BINARY(hmax2_nan, hmax_nan)
XLATE_PAIR_BINARY(hmin2_nan, hmin_nan)

// With a NaN, the plain comparisons are all false, "not equal" too, and those ending in u are true.
XLATE_PAIR_TEST(eq, left == right)
XLATE_PAIR_TEST(ne, (left < right) || (left > right))
XLATE_PAIR_TEST(le, left <= right)
XLATE_PAIR_TEST(ge, left >= right)
XLATE_PAIR_TEST(lt, left < right)
XLATE_PAIR_TEST(gt, left > right)
XLATE_PAIR_TEST(equ, !(left < right) && !(left > right))
XLATE_PAIR_TEST(neu, left != right)
XLATE_PAIR_TEST(leu, !(left > right))
XLATE_PAIR_TEST(geu, !(left < right))
XLATE_PAIR_TEST(ltu, !(left >= right))
XLATE_PAIR_TEST(gtu, !(left <= right))

#ifdef XLATE_NVIDIA

#if __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1208
using ::h2tanh;
using ::h2tanh_approx;
using ::htanh;
using ::htanh_approx;
#endif

#else

#define XLATE_OTHER_FUNCTIONS(Half, Pair)                                                          \
  XLATE_HOST_DEVICE bool hne(Half left, Half right) {                                              \
    return detail::widen(left) < detail::widen(right) ||                                           \
           detail::widen(left) > detail::widen(right);                                             \
  }                                                                                                \
  XLATE_HOST_DEVICE int hisinf(Half operand) {                                                     \
    return (detail::widen(operand) == __builtin_inff()) -                                          \
           (detail::widen(operand) == -__builtin_inff());                                          \
  }                                                                                                \
  XLATE_HOST_DEVICE Pair hisnan2(Pair operand) { return hneu2(operand, operand); }                 \
  XLATE_DEVICE Half hfma_sat(Half left, Half right, Half addend) {                                 \
    return detail::nearest_half<Half>(                                                             \
        detail::within_unit(detail::widen(detail::fused_half(left, right, addend))));              \
  }                                                                                                \
  XLATE_DEVICE Half hfma_relu(Half left, Half right, Half addend) {                                \
    return hmax_nan(detail::fused_half(left, right, addend), detail::nearest_half<Half>(0));       \
  }                                                                                                \
  XLATE_DEVICE Pair hfma2_sat(Pair left, Pair right, Pair addend) {                                \
    return Pair(hfma_sat(left.x, right.x, addend.x), hfma_sat(left.y, right.y, addend.y));         \
  }                                                                                                \
  XLATE_DEVICE Pair hfma2_relu(Pair left, Pair right, Pair addend) {                               \
    return Pair(hfma_relu(left.x, right.x, addend.x), hfma_relu(left.y, right.y, addend.y));       \
  }                                                                                                \
  /* A multiply-add of complex numbers. */                                                         \
  XLATE_DEVICE Pair hcmadd(Pair left, Pair right, Pair addend) {                                   \
    using detail::fused_half;                                                                      \
    const Half negated = detail::nearest_half<Half>(-detail::widen(left.y));                       \
    return Pair(fused_half(negated, right.y, fused_half(left.x, right.x, addend.x)),               \
                fused_half(left.y, right.x, fused_half(left.x, right.y, addend.y)));               \
  }                                                                                                \
  XLATE_DEVICE Half htanh(Half operand) {                                                          \
    return detail::nearest_half<Half>(tanhf(detail::widen(operand)));                              \
  }                                                                                                \
  XLATE_DEVICE Pair h2tanh(Pair operand) {                                                         \
    return Pair(xlate::htanh(operand.x), xlate::htanh(operand.y));                                 \
  }                                                                                                \
  XLATE_DEVICE Half htanh_approx(Half operand) { return xlate::htanh(operand); }                   \
  XLATE_DEVICE Pair h2tanh_approx(Pair operand) { return xlate::h2tanh(operand); }

XLATE_OTHER_FUNCTIONS(detail::half_type, detail::half_pair)
XLATE_WITH_BFLOAT16(XLATE_OTHER_FUNCTIONS(detail::bfloat_type, detail::bfloat_pair))

#endif

#undef XLATE_OTHER_FUNCTIONS
#undef XLATE_PAIR_TEST
#undef XLATE_PAIR_BINARY
#undef XLATE_HALF_BINARY
#undef XLATE_PAIR_TEST_OF
#undef XLATE_PAIR_BINARY_OF
#undef XLATE_HALF_BINARY_OF
#undef XLATE_BOTH_TYPES
#undef XLATE_HALF_FORWARD

} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_HALF_MATH_H
