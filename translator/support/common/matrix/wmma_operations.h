// Loads, stores and products of wmma's fragments.
#ifndef XLATE_WMMA_OPERATIONS_H
#define XLATE_WMMA_OPERATIONS_H

#include "matrix_product.h"
#include "platform.h"
#include "wmma_fragments.h"

#ifdef XLATE_PORTED

extern "C++" {
namespace xlate {
namespace matrix {

// Calls copy(in memory, in the fragment, bytes) for all that the lane holds. CUDA wants a matrix
// aligned to 32 bytes and its stride to 16, so a run is aligned to its size, up to that.
template <class Fragment, class Byte, class Copy>
XLATE_DEVICE void for_each_piece(Byte *memory, unsigned stride, bool is_row_major, Copy copy) {
  using Arranged = typename Fragment::arranged;
  constexpr int bits = Fragment::format::bit_count, run_bytes = Arranged::run_length * bits / 8;
  constexpr int alignment = run_bytes < 16 ? run_bytes : 16;
  syncwarp();
#pragma unroll
  for (int run = 0; run < Arranged::runs; ++run) {
    const place start = Arranged::of(run, lane_id());
    if (bits < 8 || is_row_major == Arranged::lines_are_rows) {
      const size_t position = size_t(start.line) * stride + start.first;
      Byte *const first = memory + (bits < 8 ? position * bits / 8 : position * (bits / 8));
      copy(static_cast<Byte *>(__builtin_assume_aligned(first, alignment)), run * run_bytes,
           run_bytes);
    } else if constexpr (bits >= 8) {
#pragma unroll
      for (int each = 0; each < Arranged::run_length; ++each) {
        Byte *const one = memory + (size_t(start.first + each) * stride + start.line) * (bits / 8);
        copy(static_cast<Byte *>(__builtin_assume_aligned(one, bits / 8)),
             run * run_bytes + each * bits / 8, bits / 8);
      }
    }
  }
  syncwarp();
}

template <class Fragment>
XLATE_DEVICE void load(Fragment &target, const void *source, unsigned stride, bool is_row_major) {
  using Arranged = typename Fragment::arranged;
  char *const held = reinterpret_cast<char *>(target.x);
  matrix::for_each_piece<Fragment>(static_cast<const char *>(source), stride, is_row_major,
                                   [=](const char *memory, int offset, int bytes) {
                                     XLATE_MEMCPY(held + offset, memory, bytes);
                                   });
  if constexpr (is_same<typename Fragment::format, f16>) {
    constexpr int distinct = Arranged::runs * Arranged::run_length;
#pragma unroll
    for (int each = distinct; each < Fragment::num_elements; ++each)
      target.x[each] = target.x[each % distinct];
  }
}

template <mode Mode, class Shape, class Result, class Left, class Right, class Addend>
XLATE_DEVICE void multiply_tiles(Result &result, const Left &left, const Right &right,
                                 const Addend &addend) {
  using Added = typename Addend::format;
  constexpr int steps = Left::arranged::steps, bands = Shape::bands;
#pragma unroll
  for (int block = 0; block < Shape::blocks_down * Shape::blocks_across; ++block) {
    const auto sums =
        matrix::accumulate<Mode, typename Left::format, typename Right::format, bands, steps>(
            matrix::registers_of<steps * bands>(left, block % Shape::blocks_down),
            matrix::registers_of<steps>(right, block / Shape::blocks_down),
            matrix::unpacked<Added>(
                matrix::registers_of<2 * bands / Added::per_word>(addend, block)));
    matrix::set_registers(result, matrix::packed<typename Result::format>(sums), block);
  }
}

template <mode Mode, class Result, class Left, class Right, class Addend>
XLATE_DEVICE void multiply(Result &result, const Left &left, const Right &right,
                           const Addend &addend) {
  using Shape = typename Result::arranged::shape;
  if constexpr (Shape::is_transposed)
    matrix::multiply_tiles<Mode, Shape>(result, right, left, addend);
  else
    matrix::multiply_tiles<Mode, Shape>(result, left, right, addend);
}

// What `satf` does to a real number: no infinity, and no NaN.
template <class Fragment> XLATE_DEVICE void make_finite(Fragment &result) {
  const float limit = is_same<typename Fragment::format, f16> ? 65504.0f : 3.402823466e38f;
  using Format = typename Fragment::format;
  auto sums = matrix::unpacked<Format>(matrix::registers_of<sizeof result.x / 4>(result));
  for (float &sum : sums.at)
    sum = sum != sum ? 0.0f : fminf(fmaxf(sum, -limit), limit);
  matrix::set_registers(result, matrix::packed<Format>(sums));
}

// The fragment's type in the matrix unit's layouts, where the target has some for it.
template <class Fragment> struct opaque_form : detail::identity<Fragment> {};
template <class Fragment> struct paired_form : opaque_form<Fragment> {};
template <class Fragment> XLATE_DEVICE void swap_shares(Fragment &) {}

} // namespace matrix
} // namespace xlate
}

#endif // XLATE_PORTED
#endif // XLATE_WMMA_OPERATIONS_H
