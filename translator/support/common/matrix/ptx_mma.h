// PTX's `mma` and `mma.sp`. Every lane has the elements that NVIDIA's manual gives it.
#ifndef XLATE_PTX_MMA_H
#define XLATE_PTX_MMA_H

#include "matrix_product.h"
#include "platform.h"
#include "ptx_registers.h"

#ifdef XLATE_NVIDIA
#include "nvidia_mma.h"
#endif

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

using matrix::b1, matrix::bf16, matrix::e4m3, matrix::e5m2, matrix::f16, matrix::f32, matrix::f64;
using matrix::mode, matrix::s32, matrix::s4, matrix::s8, matrix::tf32, matrix::u4, matrix::u8;

// What the name of an instruction says. A sparse left operand has half of its elements.
template <int Rows, int Depth, class Result, class Left, class Right, class Addend, mode Mode,
          int Thinning = 1>
struct mma_form {
  using result = Result;
  using left = Left;
  using right = Right;
  using addend = Addend;
  static constexpr mode kind = Mode;
  static constexpr bool left_by_rows = true, right_by_columns = true;
  static constexpr int rows = Rows, depth = Depth, bands = Rows / 8;
  static constexpr int right_words = Depth / 4 / Right::per_word;
  static constexpr int left_words = bands * right_words / Thinning;
  static constexpr int result_words = 2 * bands / Result::per_word;
  static constexpr int addend_words = 2 * bands / Addend::per_word;
};

template <class Form> using left_of = matrix::words<typename Form::left::word, Form::left_words>;
template <class Form> using right_of = matrix::words<typename Form::right::word, Form::right_words>;
template <class Form>
using addend_of = matrix::words<typename Form::addend::word, Form::addend_words>;

template <int Rows, int Columns, int Depth, class Result, class Left, class Right, class Addend,
          mode Mode = mode::plain,
          class Form = mma_form<Rows, Depth, Result, Left, Right, Addend, Mode>>
XLATE_DEVICE auto mma(left_of<Form> left, right_of<Form> right, addend_of<Form> addend) {
#ifdef XLATE_NVIDIA_MMA
  return matrix::nvidia::issue<Form>(left, right, addend);
#else
  return matrix::packed<Result>(
      matrix::accumulate<Mode, Left, Right, Form::bands, Form::right_words>(
          left, right, matrix::unpacked<Addend>(addend)));
#endif
}

// ---- Sparse ----

// Of every four cells of a row, two are stored, and four bits of metadata say which. A cell is a
// byte, or 16 bits if the elements are wider than that. Gives the lane's word of a dense tile.
template <class Format, int Steps>
XLATE_DEVICE unsigned spread(unsigned stored, unsigned metadata, int selector, int step, int band) {
  constexpr bool has_bytes = Format::bit_count <= 8;
  const int quad = lane_id() & ~3, part = lane_id() % 4;
  const int giver =
      has_bytes ? 2 * selector + step / 2 * 2 + band : selector * Steps / 2 + step / 2;
  const int nibble = has_bytes ? step % 2 * 4 + part : band * 4 + step % 2 * 2 + part / 2;
  const unsigned places = matrix::from_lane(metadata, quad + giver) >> 4 * nibble;
  const unsigned long long cells = matrix::from_lane(stored, quad + step % 2 * 2 + part / 2);
  const int first = places & 3, second = places >> 2 & 3;
  if constexpr (has_bytes) {
    const unsigned pair = cells >> part % 2 * 16;
    return (pair & 0xff) << 8 * first | (pair >> 8 & 0xff) << 8 * second;
  } else {
    return ((cells & 0xffff) << 16 * first | cells >> 16 << 16 * second) >> part % 2 * 32;
  }
}

template <int Selector, int Rows, int Columns, int Depth, class Result, class Left, class Right,
          class Addend, mode Mode = mode::plain,
          class Form = mma_form<Rows, Depth, Result, Left, Right, Addend, Mode, 2>>
XLATE_DEVICE auto mma_sp(left_of<Form> left, right_of<Form> right, addend_of<Form> addend,
                         unsigned metadata) {
#ifdef XLATE_NVIDIA_MMA
  return matrix::nvidia::issue<Form, Selector>(left, right, addend, metadata);
#else
  matrix::words<unsigned, 2 * Form::left_words> dense;
#pragma unroll
  for (int each = 0; each < 2 * Form::left_words; ++each) {
    const int step = each / 2, band = each % 2;
    dense[each] = ptx::spread<Left, Form::right_words>(left[step / 2 * 2 + band], metadata,
                                                       Selector, step, band);
  }
  return ptx::mma<Rows, Columns, Depth, Result, Left, Right, Addend, Mode>(dense, right, addend);
#endif
}

// ---- m8n8k4 of f16: four products at once, each in lanes 4 * q to 4 * q + 3 and 16 above ----

template <bool LeftByRows, bool RightByColumns, class Result, class Addend>
struct quad_form : mma_form<8, 4, Result, f16, f16, Addend, mode::plain> {
  static constexpr bool left_by_rows = LeftByRows, right_by_columns = RightByColumns;
  static constexpr int left_words = 2, right_words = 2;
  static constexpr int result_words = 8 / Result::per_word, addend_words = 8 / Addend::per_word;
};

// An element of 8 lines of `Count`, where each lane has a whole line, or else a part of four lines.
template <bool ByLines, int Count>
XLATE_DEVICE float quad_element(matrix::words<unsigned, Count / 2> own, int line, int position) {
  const int lane = (lane_id() & 12) + line / 4 * 16 + (ByLines ? line % 4 : position);
  const int place = ByLines ? position : line % 4;
  own = matrix::from_lane(own, lane);
  return f16::element(own[place / 2], place % 2);
}

template <bool LeftByRows, bool RightByColumns, class Result, class Left, class Right, class Addend,
          class Form = quad_form<LeftByRows, RightByColumns, Result, Addend>>
XLATE_DEVICE auto mma_in_quads(left_of<Form> left, right_of<Form> right, addend_of<Form> addend) {
#ifdef XLATE_NVIDIA_MMA
  return matrix::nvidia::issue<Form>(left, right, addend);
#else
  constexpr bool is_wide = matrix::is_same<Result, f32>;
  const int lane = lane_id();
  auto sums = matrix::unpacked<Addend>(addend);
  for (int each = 0; each < 8; ++each) {
    const int row = lane / 16 * 4 + (is_wide ? (lane & 1) + (each & 2) : lane % 4);
    const int column = is_wide ? (each & 5) + (lane & 2) : each;
    if constexpr (!matrix::is_same<Result, Addend>)
      sums[each] = ptx::quad_element<true, 8>(addend, row, column);
    for (int inner = 0; inner < 4; ++inner)
      sums[each] += ptx::quad_element<LeftByRows, 4>(left, row, inner) *
                    ptx::quad_element<RightByColumns, 4>(right, column, inner);
  }
  return matrix::packed<Result>(sums);
#endif
}

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_MMA_H
