// CUDA's integer intrinsics on the bytes or halves of a word: SIMD, dot products and DPX.
#ifndef XLATE_PACKED_INTEGERS_H
#define XLATE_PACKED_INTEGERS_H

#include "platform.h"
#include "traits.h"

extern "C++" {
namespace xlate {
namespace detail {

// How a word is divided.
template <int Bits, bool Signed> struct fields {
  static constexpr int field_bits = Bits, field_count = 32 / Bits;
  static constexpr int lowest = Signed ? -(1 << (Bits - 1)) : 0, highest = lowest + (1 << Bits) - 1;

  static XLATE_HOST_DEVICE int wrap(unsigned wide) {
    return static_cast<int>((wide - lowest) % (1u << Bits)) + lowest;
  }
  static XLATE_HOST_DEVICE int saturate(int wide) {
    return wide < lowest ? lowest : wide > highest ? highest : wide;
  }
  static XLATE_HOST_DEVICE int extract(unsigned word, int position) {
    return wrap(word >> (position * Bits));
  }

  template <class Combine>
  static XLATE_HOST_DEVICE unsigned each(unsigned left, unsigned right, Combine combine) {
    unsigned word = 0;
    for (int position = 0; position < field_count; ++position) {
      const unsigned field = combine(extract(left, position), extract(right, position));
      word |= field % (1u << Bits) << (position * Bits);
    }
    return word;
  }

  static XLATE_HOST_DEVICE unsigned total(unsigned word) {
    unsigned running = 0;
    for (int position = 0; position < field_count; ++position)
      running += extract(word, position);
    return running;
  }
};

XLATE_HOST_DEVICE int magnitude(int operand) { return operand < 0 ? -operand : operand; }
template <class Integer> XLATE_HOST_DEVICE Integer larger(Integer left, Integer right) {
  return left < right ? right : left;
}
template <class Integer> XLATE_HOST_DEVICE Integer smaller(Integer left, Integer right) {
  return right < left ? right : left;
}

} // namespace detail

#ifdef XLATE_GPU

// ---- SIMD in a word ----
// Each row defines name2, on halves, and name4, on bytes, from what it does to one field.

#ifdef XLATE_NVIDIA
#define XLATE_SIMD_BINARY_OF(name, Bits, Signed, field) XLATE_FORWARD(name, __##name)
#define XLATE_SIMD_UNARY_OF(name, Bits, field) XLATE_FORWARD(name, __##name)
#else
#define XLATE_SIMD_BINARY_OF(name, Bits, Signed, field)                                            \
  XLATE_DEVICE unsigned name(unsigned left_word, unsigned right_word) {                            \
    using layout = detail::fields<Bits, Signed>;                                                   \
    return layout::each(left_word, right_word, [](int left, int right) -> int { return field; });  \
  }
#define XLATE_SIMD_UNARY_OF(name, Bits, field)                                                     \
  XLATE_DEVICE unsigned name(unsigned word) {                                                      \
    using layout = detail::fields<Bits, true>;                                                     \
    return layout::each(word, 0, [](int operand, int) -> int { return field; });                   \
  }
#endif
#define XLATE_SIMD_UNARY(name, field)                                                              \
  XLATE_SIMD_UNARY_OF(name##2, 16, field) XLATE_SIMD_UNARY_OF(name##4, 8, field)
#define XLATE_SIMD(name, Signed, field)                                                            \
  XLATE_SIMD_BINARY_OF(name##2, 16, Signed, field) XLATE_SIMD_BINARY_OF(name##4, 8, Signed, field)
#define XLATE_SIMD_EITHER_SIGN(name, field)                                                        \
  XLATE_SIMD(name##s, true, field) XLATE_SIMD(name##u, false, field)

XLATE_SIMD_UNARY(vabs, detail::magnitude(operand))
XLATE_SIMD_UNARY(vabsss, layout::saturate(detail::magnitude(operand)))
XLATE_SIMD_UNARY(vneg, -operand)
XLATE_SIMD_UNARY(vnegss, layout::saturate(-operand))
XLATE_SIMD(vadd, false, left + right)
XLATE_SIMD(vaddss, true, layout::saturate(left + right))
XLATE_SIMD(vaddus, false, layout::saturate(left + right))
XLATE_SIMD(vsub, false, left - right)
XLATE_SIMD(vsubss, true, layout::saturate(left - right))
XLATE_SIMD(vsubus, false, layout::saturate(left - right))
XLATE_SIMD(vhaddu, false, (left + right) / 2)
// The average, with halves rounded away from zero.
XLATE_SIMD_EITHER_SIGN(vavg, (left + right + (left + right < 0 ? -1 : 1)) / 2)
XLATE_SIMD_EITHER_SIGN(vabsdiff, detail::magnitude(left - right))
XLATE_SIMD_EITHER_SIGN(vmax, detail::larger(left, right))
XLATE_SIMD_EITHER_SIGN(vmin, detail::smaller(left, right))
// Where a comparison holds, vset gives a field of one, and vcmp a field with all its bits set.
XLATE_SIMD(vseteq, false, left == right)
XLATE_SIMD(vsetne, false, left != right)
XLATE_SIMD_EITHER_SIGN(vsetge, left >= right)
XLATE_SIMD_EITHER_SIGN(vsetgt, left > right)
XLATE_SIMD_EITHER_SIGN(vsetle, left <= right)
XLATE_SIMD_EITHER_SIGN(vsetlt, left < right)
XLATE_SIMD(vcmpeq, false, -(left == right))
XLATE_SIMD(vcmpne, false, -(left != right))
XLATE_SIMD_EITHER_SIGN(vcmpge, -(left >= right))
XLATE_SIMD_EITHER_SIGN(vcmpgt, -(left > right))
XLATE_SIMD_EITHER_SIGN(vcmple, -(left <= right))
XLATE_SIMD_EITHER_SIGN(vcmplt, -(left < right))

#undef XLATE_SIMD_EITHER_SIGN
#undef XLATE_SIMD
#undef XLATE_SIMD_UNARY
#undef XLATE_SIMD_UNARY_OF
#undef XLATE_SIMD_BINARY_OF

// ---- Sums of differences, and dot products ----

#ifdef XLATE_NVIDIA

XLATE_FORWARD(vsads2, __vsads2)
XLATE_FORWARD(vsads4, __vsads4)
XLATE_FORWARD(vsadu2, __vsadu2)
XLATE_FORWARD(vsadu4, __vsadu4)
XLATE_FORWARD(dp4a, __dp4a)
XLATE_FORWARD(dp2a_lo, __dp2a_lo)
XLATE_FORWARD(dp2a_hi, __dp2a_hi)

#else

XLATE_DEVICE unsigned vsads2(unsigned left, unsigned right) {
  return detail::fields<16, false>::total(vabsdiffs2(left, right));
}
XLATE_DEVICE unsigned vsads4(unsigned left, unsigned right) {
  return detail::fields<8, false>::total(vabsdiffs4(left, right));
}
XLATE_DEVICE unsigned vsadu2(unsigned left, unsigned right) {
  return detail::fields<16, false>::total(vabsdiffu2(left, right));
}
XLATE_DEVICE unsigned vsadu4(unsigned left, unsigned right) {
  return detail::fields<8, false>::total(vabsdiffu4(left, right));
}

namespace detail {
// The fields of `left` times the lowest bytes of `right`, added to a sum that wraps.
template <int Bits, bool Signed>
XLATE_DEVICE unsigned dot_bytes(unsigned left, unsigned right, unsigned addend) {
  for (int position = 0; position < 32 / Bits; ++position)
    addend +=
        fields<Bits, Signed>::extract(left, position) * fields<8, Signed>::extract(right, position);
  return addend;
}
} // namespace detail

#ifdef __HIP_DEVICE_COMPILE__
#define XLATE_HAS_INSTRUCTION(builtin) __has_builtin(builtin)
#else
#define XLATE_HAS_INSTRUCTION(builtin) 0
#endif

XLATE_DEVICE int dp4a(int left, int right, int addend) {
#if XLATE_HAS_INSTRUCTION(__builtin_amdgcn_sdot4)
  return __builtin_amdgcn_sdot4(left, right, addend, false);
#elif XLATE_HAS_INSTRUCTION(__builtin_amdgcn_sudot4)
  return __builtin_amdgcn_sudot4(true, left, true, right, addend, false);
#else
  return detail::dot_bytes<8, true>(left, right, addend);
#endif
}

XLATE_DEVICE unsigned dp4a(unsigned left, unsigned right, unsigned addend) {
#if XLATE_HAS_INSTRUCTION(__builtin_amdgcn_udot4)
  return __builtin_amdgcn_udot4(left, right, addend, false);
#else
  return detail::dot_bytes<8, false>(left, right, addend);
#endif
}

#undef XLATE_HAS_INSTRUCTION

XLATE_DEVICE int dp2a_lo(int left, int right, int addend) {
  return detail::dot_bytes<16, true>(left, right, addend);
}
XLATE_DEVICE int dp2a_hi(int left, int right, int addend) {
  return dp2a_lo(left, right >> 16, addend);
}
XLATE_DEVICE unsigned dp2a_lo(unsigned left, unsigned right, unsigned addend) {
  return detail::dot_bytes<16, false>(left, right, addend);
}
XLATE_DEVICE unsigned dp2a_hi(unsigned left, unsigned right, unsigned addend) {
  return dp2a_lo(left, right >> 16, addend);
}

#define XLATE_DOT_OF_VECTORS(name, Word, Left, Right)                                              \
  XLATE_DEVICE Word name(Left left, Right right, Word addend) {                                    \
    return name(detail::bit_cast<Word>(left), detail::bit_cast<Word>(right), addend);              \
  }
XLATE_DOT_OF_VECTORS(dp4a, int, char4, char4)
XLATE_DOT_OF_VECTORS(dp4a, unsigned, uchar4, uchar4)
XLATE_DOT_OF_VECTORS(dp2a_lo, int, short2, char4)
XLATE_DOT_OF_VECTORS(dp2a_lo, unsigned, ushort2, uchar4)
XLATE_DOT_OF_VECTORS(dp2a_hi, int, short2, char4)
XLATE_DOT_OF_VECTORS(dp2a_hi, unsigned, ushort2, uchar4)
#undef XLATE_DOT_OF_VECTORS

#endif // XLATE_NVIDIA
#endif // XLATE_GPU

// ---- DPX: fused minima and maxima, which the host can call too ----

namespace detail {

// A word as one integer or as two halves, with the same operations for both.
template <class Integer> struct whole_word {
  using word = Integer;
  static XLATE_HOST_DEVICE word add(word left, word right) {
    return static_cast<unsigned>(left) + static_cast<unsigned>(right);
  }
  static XLATE_HOST_DEVICE word maximum(word left, word right) { return larger(left, right); }
  static XLATE_HOST_DEVICE word minimum(word left, word right) { return smaller(left, right); }
  static XLATE_HOST_DEVICE word flag_equal(word chosen, word left, bool *is_left) {
    *is_left = chosen == left;
    return chosen;
  }
};

template <bool Signed> struct word_halves {
  using word = unsigned;
  using layout = fields<16, Signed>;
  static XLATE_HOST_DEVICE word add(word left, word right) {
    return layout::each(left, right, [](int one, int other) { return one + other; });
  }
  static XLATE_HOST_DEVICE word maximum(word left, word right) {
    return layout::each(left, right, [](int one, int other) { return larger(one, other); });
  }
  static XLATE_HOST_DEVICE word minimum(word left, word right) {
    return layout::each(left, right, [](int one, int other) { return smaller(one, other); });
  }
  static XLATE_HOST_DEVICE word flag_equal(word chosen, word left, bool *high_is_left,
                                           bool *low_is_left) {
    *high_is_left = (chosen ^ left) >> 16 == 0;
    *low_is_left = (chosen ^ left) << 16 == 0;
    return chosen;
  }
};

using dpx_s32 = whole_word<int>;
using dpx_u32 = whole_word<unsigned>;
using dpx_s16x2 = word_halves<true>;
using dpx_u16x2 = word_halves<false>;

} // namespace detail

// `direction` is max or min. It is only ever pasted, so that a macro of that name has no effect.
#ifdef XLATE_NVIDIA
#define XLATE_DPX(direction, choose, type)                                                         \
  XLATE_FORWARD_ANYWHERE(vi##direction##3_##type, __vi##direction##3_##type)                       \
  XLATE_FORWARD_ANYWHERE(viadd##direction##_##type, __viadd##direction##_##type)                   \
  XLATE_FORWARD_ANYWHERE(vib##direction##_##type, __vib##direction##_##type)
#define XLATE_DPX_RELU(direction, choose, type)                                                    \
  XLATE_FORWARD_ANYWHERE(vi##direction##_##type##_relu, __vi##direction##_##type##_relu)           \
  XLATE_FORWARD_ANYWHERE(vi##direction##3_##type##_relu, __vi##direction##3_##type##_relu)         \
  XLATE_FORWARD_ANYWHERE(viadd##direction##_##type##_relu, __viadd##direction##_##type##_relu)
#else
#define XLATE_DPX(direction, choose, type)                                                         \
  XLATE_HOST_DEVICE detail::dpx_##type::word vi##direction##3_##type(                              \
      detail::dpx_##type::word left, detail::dpx_##type::word middle,                              \
      detail::dpx_##type::word right) {                                                            \
    return detail::dpx_##type::choose(detail::dpx_##type::choose(left, middle), right);            \
  }                                                                                                \
  XLATE_HOST_DEVICE detail::dpx_##type::word viadd##direction##_##type(                            \
      detail::dpx_##type::word left, detail::dpx_##type::word addend,                              \
      detail::dpx_##type::word right) {                                                            \
    return detail::dpx_##type::choose(detail::dpx_##type::add(left, addend), right);               \
  }                                                                                                \
  template <class... Flags>                                                                        \
  XLATE_HOST_DEVICE detail::dpx_##type::word vib##direction##_##type(                              \
      detail::dpx_##type::word left, detail::dpx_##type::word right, Flags... is_left) {           \
    return detail::dpx_##type::flag_equal(detail::dpx_##type::choose(left, right), left,           \
                                          is_left...);                                             \
  }
#define XLATE_DPX_RELU(direction, choose, type)                                                    \
  XLATE_HOST_DEVICE detail::dpx_##type::word vi##direction##_##type##_relu(                        \
      detail::dpx_##type::word left, detail::dpx_##type::word right) {                             \
    return detail::dpx_##type::maximum(detail::dpx_##type::choose(left, right), 0);                \
  }                                                                                                \
  XLATE_HOST_DEVICE detail::dpx_##type::word vi##direction##3_##type##_relu(                       \
      detail::dpx_##type::word left, detail::dpx_##type::word middle,                              \
      detail::dpx_##type::word right) {                                                            \
    return detail::dpx_##type::maximum(vi##direction##3_##type(left, middle, right), 0);           \
  }                                                                                                \
  XLATE_HOST_DEVICE detail::dpx_##type::word viadd##direction##_##type##_relu(                     \
      detail::dpx_##type::word left, detail::dpx_##type::word addend,                              \
      detail::dpx_##type::word right) {                                                            \
    return detail::dpx_##type::maximum(viadd##direction##_##type(left, addend, right), 0);         \
  }
#endif

XLATE_DPX(max, maximum, s32)
XLATE_DPX(max, maximum, u32)
XLATE_DPX(max, maximum, s16x2)
XLATE_DPX(max, maximum, u16x2)
XLATE_DPX(min, minimum, s32)
XLATE_DPX(min, minimum, u32)
XLATE_DPX(min, minimum, s16x2)
XLATE_DPX(min, minimum, u16x2)
XLATE_DPX_RELU(max, maximum, s32)
XLATE_DPX_RELU(max, maximum, s16x2)
XLATE_DPX_RELU(min, minimum, s32)
XLATE_DPX_RELU(min, minimum, s16x2)

#undef XLATE_DPX_RELU
#undef XLATE_DPX

} // namespace xlate
}

#endif // XLATE_PACKED_INTEGERS_H
