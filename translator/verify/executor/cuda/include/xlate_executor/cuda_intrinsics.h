// The intrinsics that only CUDA has: cache hints, dot products and SIMD within a word.
#pragma once

#include "intrinsics.h"
#include "vector_types.h"

#define XLATE_HINTED_LOAD(name)                                                                    \
  template <class Value> Value name(const Value *address) {                                        \
    xlate_executor::xlate_meet_poll(address, false);                                               \
    return *address;                                                                               \
  }
#define XLATE_HINTED_STORE(name)                                                                   \
  template <class Value> void name(Value *address, xlate_executor::NotDeduced<Value> value) {      \
    *address = value;                                                                              \
  }
XLATE_HINTED_LOAD(__ldca)
XLATE_HINTED_LOAD(__ldcg)
XLATE_HINTED_LOAD(__ldcs)
XLATE_HINTED_LOAD(__ldlu)
XLATE_HINTED_LOAD(__ldcv)
XLATE_HINTED_STORE(__stwb)
XLATE_HINTED_STORE(__stcg)
XLATE_HINTED_STORE(__stcs)
XLATE_HINTED_STORE(__stwt)

XLATE_EACH_ROUNDING(__fmaf_ieee, float, (float x, float y, float z), (x, y, z),
                    __builtin_fmaf(x, y, z))

namespace xlate_executor {

template <class Part> int partOf(unsigned word, unsigned index) {
  return Part(word >> 8 * sizeof(Part) * index);
}

template <class Wide, class Byte> unsigned dotProduct(unsigned wide, unsigned bytes, unsigned sum) {
  for (unsigned index = 0; index < 4 / sizeof(Wide); ++index)
    sum += partOf<Wide>(wide, index) * partOf<Byte>(bytes, index);
  return sum;
}

template <class Part> int saturated(int value) {
  constexpr int bits = 8 * sizeof(Part);
  constexpr int least = Part(-1) < 0 ? -(1 << (bits - 1)) : 0, most = least + (1 << bits) - 1;
  return value < least ? least : value > most ? most : value;
}

template <class Part, class Combine> unsigned eachPart(unsigned a, unsigned b, Combine combine) {
  constexpr unsigned bits = 8 * sizeof(Part);
  unsigned result = 0;
  for (unsigned index = 0; index < 32 / bits; ++index)
    result |= (combine(Part(), partOf<Part>(a, index), partOf<Part>(b, index)) & ~(~0u << bits))
              << bits * index;
  return result;
}

} // namespace xlate_executor

#define XLATE_DOT_PRODUCTS(Word, Half, Byte, Pair, Quad)                                           \
  XLATE_BUILTIN Word __dp4a(Word a, Word b, Word sum) {                                            \
    return xlate_executor::dotProduct<Byte, Byte>(a, b, sum);                                      \
  }                                                                                                \
  XLATE_BUILTIN Word __dp2a_lo(Word a, Word b, Word sum) {                                         \
    return xlate_executor::dotProduct<Half, Byte>(a, b, sum);                                      \
  }                                                                                                \
  XLATE_BUILTIN Word __dp2a_hi(Word a, Word b, Word sum) { return __dp2a_lo(a, b >> 16, sum); }    \
  XLATE_BUILTIN Word __dp4a(Quad a, Quad b, Word sum) {                                            \
    return __dp4a(xlate_executor::bitCast<Word>(a), xlate_executor::bitCast<Word>(b), sum);        \
  }                                                                                                \
  XLATE_BUILTIN Word __dp2a_lo(Pair a, Quad b, Word sum) {                                         \
    return __dp2a_lo(xlate_executor::bitCast<Word>(a), xlate_executor::bitCast<Word>(b), sum);     \
  }                                                                                                \
  XLATE_BUILTIN Word __dp2a_hi(Pair a, Quad b, Word sum) {                                         \
    return __dp2a_hi(xlate_executor::bitCast<Word>(a), xlate_executor::bitCast<Word>(b), sum);     \
  }
XLATE_DOT_PRODUCTS(int, int16_t, int8_t, short2, char4)
XLATE_DOT_PRODUCTS(unsigned, uint16_t, uint8_t, ushort2, uchar4)

// `result` is one part of the answer, from the parts `a` and `b`, which are of `part`'s type.
#define XLATE_SIMD_OF(name, Part, result)                                                          \
  template <class Type = Part> unsigned name(unsigned left, unsigned right = 0) {                  \
    using namespace xlate_executor;                                                                \
    return eachPart<Type>(left, right, [](auto part, int a, int b) -> int { return result; });     \
  }
#define XLATE_SIMD(name, sign, result)                                                             \
  XLATE_SIMD_OF(__v##name##2, sign##16_t, result)                                                  \
  XLATE_SIMD_OF(__v##name##4, sign##8_t, result)
#define XLATE_SIMD_EACH_SIGN(name, result)                                                         \
  XLATE_SIMD(name##s, int, result)                                                                 \
  XLATE_SIMD(name##u, uint, result)
#define XLATE_SIMD_ORDER(name, op)                                                                 \
  XLATE_SIMD_EACH_SIGN(cmp##name, -(a op b))                                                       \
  XLATE_SIMD_EACH_SIGN(set##name, a op b)

XLATE_SIMD(add, int, a + b)
XLATE_SIMD(sub, int, a - b)
XLATE_SIMD(neg, int, -a)
XLATE_SIMD(abs, int, a < 0 ? -a : a)
XLATE_SIMD(addss, int, saturated<decltype(part)>(a + b))
XLATE_SIMD(addus, uint, saturated<decltype(part)>(a + b))
XLATE_SIMD(subss, int, saturated<decltype(part)>(a - b))
XLATE_SIMD(subus, uint, saturated<decltype(part)>(a - b))
XLATE_SIMD(negss, int, saturated<decltype(part)>(-a))
XLATE_SIMD(absss, int, saturated<decltype(part)>(a < 0 ? -a : a))
XLATE_SIMD(haddu, uint, (a + b) >> 1)
XLATE_SIMD(cmpeq, uint, -(a == b))
XLATE_SIMD(cmpne, uint, -(a != b))
XLATE_SIMD(seteq, uint, a == b)
XLATE_SIMD(setne, uint, a != b)
XLATE_SIMD_EACH_SIGN(avg, (a + b + (a + b >= 0)) >> 1)
XLATE_SIMD_EACH_SIGN(absdiff, a > b ? a - b : b - a)
XLATE_SIMD_EACH_SIGN(max, a > b ? a : b)
XLATE_SIMD_EACH_SIGN(min, a < b ? a : b)
XLATE_SIMD_ORDER(lt, <)
XLATE_SIMD_ORDER(le, <=)
XLATE_SIMD_ORDER(gt, >)
XLATE_SIMD_ORDER(ge, >=)

#define XLATE_SUM_OF_DIFFERENCES(sign)                                                             \
  XLATE_BUILTIN unsigned __vsad##sign##4(unsigned a, unsigned b) {                                 \
    return __dp4a(__vabsdiff##sign##4(a, b), 0x01010101u, 0u);                                     \
  }                                                                                                \
  XLATE_BUILTIN unsigned __vsad##sign##2(unsigned a, unsigned b) {                                 \
    return __dp2a_lo(__vabsdiff##sign##2(a, b), 0x0101u, 0u);                                      \
  }
XLATE_SUM_OF_DIFFERENCES(s)
XLATE_SUM_OF_DIFFERENCES(u)
