// The element types of matrix instructions, under their names in PTX.
//
// A `word` is a register, which holds `per_word` elements with the first in its lowest bits.
// Products are added up as `sum`.
#ifndef XLATE_MATRIX_FORMATS_H
#define XLATE_MATRIX_FORMATS_H

#include "bits.h"
#include "platform.h"
#include "ptx_narrow.h"
#include "traits.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace matrix {

// Unlike an array, this can be passed and returned in registers.
template <class Word, int Count> struct words {
  Word at[Count];
  XLATE_DEVICE Word &operator[](int position) { return at[position]; }
  XLATE_DEVICE const Word &operator[](int position) const { return at[position]; }
  template <class Register> XLATE_DEVICE words in_registers() const { return *this; } // for tie()
};

template <class Word, class Sum, int Bits> struct format {
  using word = Word;
  using sum = Sum;
  static constexpr int bit_count = Bits, per_word = 8 * sizeof(Word) / Bits;
};

#define XLATE_FORMAT(spelling, Word, Sum, bits, outcome)                                           \
  struct spelling : format<Word, Sum, bits> {                                                      \
    static XLATE_HOST_DEVICE constexpr const char *name() { return #spelling; }                    \
    static XLATE_DEVICE Sum element(Word whole, int position) {                                    \
      const int low = position * bits;                                                             \
      (void)low;                                                                                   \
      return outcome;                                                                              \
    }                                                                                              \
  };
XLATE_FORMAT(f64, double, double, 64, whole)
XLATE_FORMAT(f32, float, float, 32, whole)
XLATE_FORMAT(tf32, unsigned, float, 32, ptx::as<float>(whole & ~0x1fffu))
XLATE_FORMAT(f16, unsigned, float, 16, ptx::from_f16(whole >> low))
XLATE_FORMAT(bf16, unsigned, float, 16, ptx::from_bf16(whole >> low))
XLATE_FORMAT(e4m3, unsigned, float, 8, ptx::from_e4m3(whole >> low))
XLATE_FORMAT(e5m2, unsigned, float, 8, ptx::from_e5m2(whole >> low))
XLATE_FORMAT(s32, unsigned, int, 32, whole)
XLATE_FORMAT(s8, unsigned, int, 8, static_cast<int>(whole << (24 - low)) >> 24)
XLATE_FORMAT(u8, unsigned, int, 8, whole >> low & 0xff)
XLATE_FORMAT(s4, unsigned, int, 4, static_cast<int>(whole << (28 - low)) >> 28)
XLATE_FORMAT(u4, unsigned, int, 4, whole >> low & 0xf)
XLATE_FORMAT(b1, unsigned, int, 1, whole >> low & 1)
#undef XLATE_FORMAT

template <class First, class Second> constexpr bool is_same = false;
template <class Format> constexpr bool is_same<Format, Format> = true;

// Integers wrap around.
template <class Sum> XLATE_DEVICE Sum plus(Sum left, Sum right) { return left + right; }
XLATE_DEVICE int plus(int left, int right) { return unsigned(left) + unsigned(right); }

template <class Left, class Right, class Word, class Sum>
XLATE_DEVICE Sum add_products(Word left, Word right, Sum total) {
  if constexpr (is_same<Left, b1>) {
    return matrix::plus(total, count_ones(left & right));
  } else if constexpr (is_same<Left, f64>) {
    return ::fma(left, right, total);
  } else {
#pragma unroll
    for (int position = 0; position < Left::per_word; ++position)
      total = matrix::plus(total, Left::element(left, position) * Right::element(right, position));
    return total;
  }
}

// Accumulators, between their registers and the type in which they are added up.
template <class Format, int Count>
XLATE_DEVICE words<typename Format::sum, Count * Format::per_word>
unpacked(const words<typename Format::word, Count> &packed) {
  words<typename Format::sum, Count * Format::per_word> sums;
#pragma unroll
  for (int each = 0; each < Count * Format::per_word; ++each)
    sums[each] = Format::element(packed[each / Format::per_word], each % Format::per_word);
  return sums;
}

template <class Format, int Count>
XLATE_DEVICE words<typename Format::word, Count / Format::per_word>
packed(const words<typename Format::sum, Count> &sums) {
  words<typename Format::word, Count / Format::per_word> whole;
#pragma unroll
  for (int each = 0; each < Count / Format::per_word; ++each) {
    if constexpr (is_same<Format, f16>)
      whole[each] =
          ptx::pack<unsigned>(ptx::to_f16(sums[2 * each]), ptx::to_f16(sums[2 * each + 1]));
    else
      whole[each] = sums[each];
  }
  return whole;
}

} // namespace matrix

namespace ptx {
// The 32-bit registers between the braces of an operand.
template <class... Registers> XLATE_DEVICE auto list(Registers... registers) {
  return matrix::words<unsigned, sizeof...(Registers)>{static_cast<unsigned>(registers)...};
}
} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_MATRIX_FORMATS_H
