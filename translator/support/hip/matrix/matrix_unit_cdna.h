// MFMA, the matrix instructions of gfx90a, gfx942 and gfx950. matrix_unit.h lists the interface.
//
// Each serves both warps of a wavefront, and neither warp's numbers may reach the other's results:
// not even times zero, since they can be NaN.
#ifndef XLATE_MATRIX_UNIT_CDNA_H
#define XLATE_MATRIX_UNIT_CDNA_H

#include "intrinsics.h"
#include "lanes.h"
#include "matrix_formats.h"
#include "matrix_vectors.h"
#include "platform.h"

#ifdef XLATE_AMD

extern "C++" {
namespace xlate {
namespace matrix {
namespace unit {

template <class Format> constexpr bool takes = Format::bit_count >= 16 || is_same<Format, s8>;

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
XLATE_DEVICE auto multiply(const words<Word, Steps * Bands> &left,
                           const words<Word, Steps> &right) {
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
template <int Run> struct right {
  static constexpr int count = Run;
  static XLATE_DEVICE int line(int lane) { return lane / 16 * Run + lane % Run; }
  static XLATE_DEVICE int first(int lane) { return lane % 16 / Run * Run; }
};

// In each run of 16 lanes, the 4 lanes of one block give their columns to all.
template <class Format, int Run, int Step = 0>
XLATE_DEVICE void issue_blocks(const words<unsigned, 8> &row,
                               const words<unsigned, Run / 2> &columns,
                               vector<float, 4> (&sums)[Run / 4]) {
  constexpr int block = Step % 4, piece = Step / 4, four_blocks = 2;
  constexpr int inner = block / (Run / 4) * (Run / 2) + 2 * piece;
  const words<unsigned, 2> shared = {columns[2 * piece], columns[2 * piece + 1]};
  const words<unsigned, 2> own = {row[inner], row[inner + 1]};
  vector<float, 4> &part = sums[block % (Run / 4)];
  if constexpr (is_same<Format, f16>)
    part = __builtin_amdgcn_mfma_f32_4x4x4f16(vector_of<_Float16>(shared), vector_of<_Float16>(own),
                                              part, four_blocks, block, 0);
  else
    part = __builtin_amdgcn_mfma_f32_4x4x4bf16_1k(vector_of<short>(shared), vector_of<short>(own),
                                                  part, four_blocks, block, 0);
  if constexpr (Step + 1 < Run)
    issue_blocks<Format, Run, Step + 1>(row, columns, sums);
}

// For a warp that is alone in its wavefront. Unlike structures, vectors are never passed in memory.
template <class Format, int Run>
XLATE_OUT_OF_LINE vector<float, Run> multiply_add_alone(vector<unsigned, 8> row,
                                                        vector<unsigned, Run / 2> columns,
                                                        vector<float, Run> sums) {
#pragma unroll 1
  for (int column = 0; column < Run; ++column) {
    float total = sums[0];
#pragma unroll
    for (int inner = 0; inner < 8; ++inner) {
      const int source = (__lane_id() & ~15) + inner / (Run / 2) * Run + column;
      const unsigned shared = from_wavefront<unsigned>(columns[inner % (Run / 2)], source);
      total = add_products<Format, Format, unsigned>(row[inner], shared, total);
    }
#pragma unroll
    for (int each = 0; each + 1 < Run; ++each) // a rotation, so that no index is a variable
      sums[each] = sums[each + 1];
    sums[Run - 1] = total;
  }
  return sums;
}

template <class Format, int Run>
XLATE_DEVICE words<float, Run> multiply_add(const words<unsigned, 8> &row,
                                            const words<unsigned, Run / 2> &columns,
                                            words<float, Run> sums) {
  // With an `else`, the compiler would keep the old sums beside the new, in twice the registers.
  if (__builtin_expect(!is_ready(), false))
    sums = __builtin_bit_cast(words<float, Run>,
                              multiply_add_alone<Format, Run>(vector_of<unsigned>(row),
                                                              vector_of<unsigned>(columns),
                                                              vector_of<float>(sums)));
  auto parts = __builtin_bit_cast(words<vector<float, 4>, Run / 4>, sums);
  if (__builtin_expect(is_ready(), true))
    issue_blocks<Format, Run>(row, columns, parts.at);
  return __builtin_bit_cast(words<float, Run>, parts);
}

// ---- With the two warps paired ----

#define XLATE_PAIRED_WARPS 1

// All 64 lanes have a share of each warp's operands. The shares of warp 1 start halfway along the
// lines, so a warp that is alone gets the whole of its operand from the same two loads.
template <bool IsLeft, int Warp> struct paired_share {
  static constexpr int count = 4;
  static XLATE_DEVICE int line(int lane) { return IsLeft ? lane % 16 : column_in(lane % 16); }
  static XLATE_DEVICE int first(int) { return (__lane_id() / 16 + 2 * Warp) % 4 * 4; }

  // In this order, half of the results are in the lane that has them outside the pairing too.
  static XLATE_DEVICE int column_in(int line) { return line % 4 + line / 8 * 4 + (line & 4) * 2; }
};

// A value that all of a warp share. If that warp is not here, the other stands in for it.
template <int Warp> XLATE_DEVICE unsigned as_given_by(unsigned own) {
  const int last_lane = 63 - __builtin_clzll(__builtin_amdgcn_ballot_w64(true));
  return Warp == 0 ? __builtin_amdgcn_readfirstlane(own)
                   : __builtin_amdgcn_readlane(own, last_lane);
}
// The compiler settles the test, and then still knows which memory is meant.
template <int Warp> XLATE_DEVICE const void *as_given_by(const void *own) {
  using Shared = const __attribute__((address_space(3))) void *;
  using Global = const __attribute__((address_space(1))) void *;
  if (xlate::is_shared(own))
    return (const void *)(Shared)(size_t)as_given_by<Warp>(unsigned((size_t)(Shared)own));
  const size_t low = as_given_by<Warp>(unsigned((size_t)own));
  return (const void *)(Global)(low | size_t(as_given_by<Warp>(unsigned((size_t)own >> 32))) << 32);
}

// Between a warp's own accumulators and the paired ones, either way.
template <class Word, int Count>
XLATE_DEVICE words<Word, Count> swap_shares(words<Word, Count> sums) {
  if (!is_ready())
    return sums;
  const bool is_upper = __lane_id() >= warp_size;
#pragma unroll
  for (int each = 0; each < Count / 2; ++each) {
    const Word first = sums[each], second = sums[Count / 2 + each];
    const Word received = from_wavefront(is_upper ? first : second, __lane_id() ^ warp_size);
    sums[each] = is_upper ? received : first;
    sums[Count / 2 + each] = !is_upper ? received : second;
  }
  return sums;
}

template <class Format>
XLATE_OUT_OF_LINE vector<float, 8> multiply_add_unpaired(vector<unsigned, 4> rows,
                                                         vector<unsigned, 4> columns,
                                                         vector<float, 8> sums) {
  const int lane = lane_id(), warp = __lane_id() - lane;
  const int column_line = paired_share<false, 0>::column_in(right<8>::line(lane));
  vector<unsigned, 8> row;
  vector<unsigned, 4> column;
#pragma unroll
  for (int each = 0; each < 4; ++each) {
    const int source = warp + each / 2 * 16;
    row[each] = from_wavefront<unsigned>(rows[each % 2], source + lane % 16);
    row[4 + each] = from_wavefront<unsigned>(rows[2 + each % 2], source + lane % 16);
    const unsigned near = from_wavefront<unsigned>(columns[each % 2], source + column_line);
    const unsigned far = from_wavefront<unsigned>(columns[2 + each % 2], source + column_line);
    column[each] = right<8>::first(lane) ? far : near;
  }
  return multiply_add_alone<Format, 8>(row, column, sums);
}

template <class Format>
XLATE_DEVICE words<float, 8> multiply_add_paired(const words<unsigned, 2> (&rows)[2],
                                                 const words<unsigned, 2> (&columns)[2],
                                                 words<float, 8> before) {
  vector<float, 8> sums = vector_of<float>(before);
  if (__builtin_expect(!is_ready(), false))
    sums = multiply_add_unpaired<Format>(__builtin_bit_cast(vector<unsigned, 4>, rows),
                                         __builtin_bit_cast(vector<unsigned, 4>, columns), sums);
  if (__builtin_expect(is_ready(), true)) {
    sums.lo = issue<Format>(columns[0], rows[0], vector<float, 4>(sums.lo));
    sums.hi = issue<Format>(columns[1], rows[1], vector<float, 4>(sums.hi));
  }
  return __builtin_bit_cast(words<float, 8>, sums);
}

} // namespace unit
} // namespace matrix
} // namespace xlate
}

#endif // XLATE_AMD
#endif // XLATE_MATRIX_UNIT_CDNA_H
