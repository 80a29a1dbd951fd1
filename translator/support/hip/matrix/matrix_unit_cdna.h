// MFMA, the matrix instructions of gfx90a, gfx942 and gfx950. matrix_unit.h lists the interface.
//
// Each serves both warps of a wavefront, and neither warp's numbers may reach the other's results:
// not even times zero, since they can be NaN.
#ifndef XLATE_MATRIX_UNIT_CDNA_H
#define XLATE_MATRIX_UNIT_CDNA_H

#include "lanes.h"
#include "matrix_formats.h"
#include "matrix_vectors.h"
#include "platform.h"

#ifdef XLATE_AMD

extern "C++" {
namespace xlate {
namespace matrix {
namespace unit {

template <class Format>
constexpr bool takes = Format::bit_count >= 16 || is_same<Format, s8>;

// MFMA writes all 64 lanes, whether they are active or not.
XLATE_DEVICE bool is_ready() { return __builtin_amdgcn_ballot_w64(true) == ~0ull; }

// ---- In NVIDIA's layout ----

// The 16 x 16 instructions. Lane 16 * q + i has `depth` words of line i in each operand, and gets
// the products of its line of `own` with four lines of `shared`.
#ifdef __gfx90a__
template <class Format> constexpr int depth = Format::bit_count == 16 ? 2 : 1;
#else
template <class Format> constexpr int depth = Format::bit_count <= 16 ? 2 : 1;
#endif

template <class Format, class Operand, class Sums>
XLATE_DEVICE Sums issue(Operand shared, Operand own, Sums sums) {
  if constexpr (is_same<Format, f16>)
    return __builtin_amdgcn_mfma_f32_16x16x16f16(vector_of<_Float16>(shared),
                                                 vector_of<_Float16>(own), sums, 0, 0, 0);
  else if constexpr (is_same<Format, bf16>)
    return __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(vector_of<short>(shared),
                                                     vector_of<short>(own), sums, 0, 0, 0);
  else if constexpr (is_same<Format, tf32>)
    return __builtin_amdgcn_mfma_f32_16x16x4f32(tf32::element(shared[0], 0),
                                                tf32::element(own[0], 0), sums, 0, 0, 0);
  else if constexpr (is_same<Format, f64>)
    return __builtin_amdgcn_mfma_f64_16x16x4f64(shared[0], own[0], sums, 0, 0, 0);
  else
#ifdef __gfx90a__
    return __builtin_amdgcn_mfma_i32_16x16x16i8(shared[0], own[0], sums, 0, 0, 0);
#else
    return __builtin_amdgcn_mfma_i32_16x16x32_i8(__builtin_bit_cast(long, shared),
                                                 __builtin_bit_cast(long, own), sums, 0, 0, 0);
#endif
}

// A tile of each warp makes the 16 lines of an operand. Of the four blocks of the product, the two
// that mix the warps are dropped. The columns are so ordered that a lane gets two for each warp.
template <class Format, int Bands, int Steps, class Word>
XLATE_DEVICE auto multiply(const words<Word, Steps * Bands> &left, const words<Word, Steps> &right) {
  using Sum = typename Format::sum;
  const int lane = __lane_id(), part = lane / 16, line = lane % 16;
  const int receiver = is_same<Format, f64> ? line % 4 : line / 4;
  const int place = is_same<Format, f64> ? line / 4 : line % 4;
  const int column_lane = place / 2 * warp_size + 4 * (2 * receiver + place % 2) + part;

  vector<Sum, 4> products[Bands] = {};
#pragma unroll
  for (int first = 0; first < Steps; first += depth<Format>) {
    words<Word, depth<Format>> columns = {}, rows[Bands] = {};
#pragma unroll
    for (int step = first; step < first + depth<Format> && step < Steps; ++step) {
      columns[step - first] = from_wavefront(right[step], column_lane);
#pragma unroll
      for (int band = 0; band < Bands; ++band)
        rows[band][step - first] = from_wavefront(left[step * Bands + band], 4 * line + part);
    }
#pragma unroll
    for (int band = 0; band < Bands; ++band)
      products[band] = issue<Format>(columns, rows[band], products[band]);
  }

  words<Sum, 2 * Bands> sums;
#pragma unroll
  for (int each = 0; each < 2 * Bands; ++each) {
    const Sum lower = products[each / 2][each % 2], upper = products[each / 2][2 + each % 2];
    sums[each] = from_wavefront(line < 8 ? lower : upper, lane % 4 * 16 + lane / 4);
  }
  return sums;
}

// ---- In the unit's own layout ----

// The instruction for 16 blocks of 4 x 4 is the one that leaves each warp's operands and results in
// its own lanes. So a fragment stays valid when the warps part, and no value changes lanes.
struct left {
  static constexpr int count = 16;
  static XLATE_DEVICE int line(int lane) { return lane % 16; }
  static XLATE_DEVICE int first(int) { return 0; }
};
struct right {
  static constexpr int count = 8;
  static XLATE_DEVICE int line(int lane) { return lane / 16 * 8 + lane % 8; }
  static XLATE_DEVICE int first(int lane) { return lane & 8; }
};

// In each run of 16 lanes, the 4 lanes of `Block` give their columns to all.
template <class Format, int Block, int Piece>
XLATE_DEVICE vector<float, 4> issue_blocks(const words<unsigned, 8> &row,
                                           const words<unsigned, 4> &columns,
                                           vector<float, 4> sums) {
  constexpr int inner = Block / 2 * 4 + 2 * Piece, four_blocks = 2;
  const words<unsigned, 2> shared = {columns[2 * Piece], columns[2 * Piece + 1]};
  const words<unsigned, 2> own = {row[inner], row[inner + 1]};
  if constexpr (is_same<Format, f16>)
    return __builtin_amdgcn_mfma_f32_4x4x4f16(vector_of<_Float16>(shared), vector_of<_Float16>(own),
                                              sums, four_blocks, Block, 0);
  else
    return __builtin_amdgcn_mfma_f32_4x4x4bf16_1k(vector_of<short>(shared), vector_of<short>(own),
                                                  sums, four_blocks, Block, 0);
}

// For a warp that is alone in its wavefront.
template <class Format>
XLATE_OUT_OF_LINE vector<float, 8> multiply_add_alone(words<unsigned, 8> row,
                                                      words<unsigned, 4> columns,
                                                      vector<float, 8> sums) {
#pragma unroll 1
  for (int column = 0; column < 8; ++column) {
    float total = sums[0];
#pragma unroll
    for (int inner = 0; inner < 8; ++inner) {
      const int source = (__lane_id() & ~15) + inner / 4 * 8 + column;
      total = add_products<Format, Format>(row[inner], from_wavefront(columns[inner % 4], source),
                                           total);
    }
    sums = __builtin_shufflevector(sums, sums, 1, 2, 3, 4, 5, 6, 7, 0);
    sums[7] = total;
  }
  return sums;
}

template <class Format>
XLATE_DEVICE vector<float, 8> multiply_add(const words<unsigned, 8> &row,
                                           const words<unsigned, 4> &columns,
                                           vector<float, 8> sums) {
  if (__builtin_expect(!is_ready(), false))
    return multiply_add_alone<Format>(row, columns, sums);
  vector<float, 4> low = sums.lo, high = sums.hi;
  low = issue_blocks<Format, 0, 0>(row, columns, low);
  high = issue_blocks<Format, 1, 0>(row, columns, high);
  low = issue_blocks<Format, 0, 1>(row, columns, low);
  high = issue_blocks<Format, 1, 1>(row, columns, high);
  low = issue_blocks<Format, 2, 0>(row, columns, low);
  high = issue_blocks<Format, 3, 0>(row, columns, high);
  low = issue_blocks<Format, 2, 1>(row, columns, low);
  high = issue_blocks<Format, 3, 1>(row, columns, high);
  return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
}

} // namespace unit
} // namespace matrix
} // namespace xlate
}

#endif // XLATE_AMD
#endif // XLATE_MATRIX_UNIT_CDNA_H
