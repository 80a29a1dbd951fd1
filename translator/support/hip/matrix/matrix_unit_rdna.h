// WMMA, the matrix instructions of gfx11 and gfx12. matrix_unit.h lists the interface.
//
// Lanes i and 16 + i have line i of each operand: on gfx11 both have all of it, and on gfx12 each
// has half. They get the products of their line of `own` with 8 lines of `shared` each.
#ifndef XLATE_MATRIX_UNIT_RDNA_H
#define XLATE_MATRIX_UNIT_RDNA_H

#include "lanes.h"
#include "matrix_formats.h"
#include "matrix_vectors.h"
#include "platform.h"

#ifdef XLATE_AMD

extern "C++" {
namespace xlate {
namespace matrix {
namespace unit {

template <class Format> constexpr bool takes = Format::bit_count == 16 || is_same<Format, s8>;

// The wavefront is the warp.
XLATE_DEVICE bool is_ready() { return true; }

#ifdef __GFX12__
#define XLATE_WMMA(types) __builtin_amdgcn_wmma_##types##_w32_gfx12
constexpr int line_shares = 2;
#else
#define XLATE_WMMA(types) __builtin_amdgcn_wmma_##types##_w32
constexpr int line_shares = 1;
#endif

template <class Format, class Operand, class Sums>
XLATE_DEVICE Sums issue(Operand shared, Operand own, Sums sums) {
  if constexpr (is_same<Format, f16>)
    return XLATE_WMMA(f32_16x16x16_f16)(vector_of<_Float16>(shared), vector_of<_Float16>(own),
                                        sums);
  else if constexpr (is_same<Format, bf16>)
    return XLATE_WMMA(f32_16x16x16_bf16)(vector_of<short>(shared), vector_of<short>(own), sums);
  else
    return XLATE_WMMA(i32_16x16x16_iu8)(true, vector_of<int>(shared), true, vector_of<int>(own),
                                        sums, false);
}
#undef XLATE_WMMA

// ---- In the unit's own layout ----

struct left {
  static constexpr int count = 16 / line_shares;
  static XLATE_DEVICE int line(int lane) { return lane % 16; }
  static XLATE_DEVICE int first(int lane) { return lane / 16 % line_shares * count; }
};
template <int Run> struct right : left {
  // gfx11 deals the results to the two halves in turn, and gfx12 gives each half 8 in a row.
  static XLATE_DEVICE int line(int lane) {
    return line_shares == 2 ? lane % 16 / 8 * Run + lane % Run : lane % 2 * Run + lane / 2 % Run;
  }
};

template <class Format, int Run, class Operand>
XLATE_DEVICE words<float, Run> multiply_add(const Operand &row, const Operand &column,
                                            words<float, Run> sums) {
  vector<float, 8> all = {};
  XLATE_MEMCPY(&all, &sums, sizeof sums);
  all = issue<Format>(column, row, all);
  XLATE_MEMCPY(&sums, &all, sizeof sums);
  return sums;
}

// ---- In NVIDIA's layout ----

// There are only 8 columns, so the lower half of the lanes gets the first 4, and the upper the
// rest.
template <class Format, int Bands, int Steps>
XLATE_DEVICE auto multiply(const words<unsigned, Steps * Bands> &rows,
                           const words<unsigned, Steps> &columns) {
  using Sum = typename Format::sum;
  constexpr int depth = Format::bit_count / 8, parts = 4 / line_shares;
  const int lane = lane_id(), first_part = lane / 16 % line_shares * parts;
  const int row_lane = lane % 8 * 4 + first_part;
  const int column_lane = right<4>::line(lane) * 4 + first_part;

  vector<Sum, 8> products = {};
#pragma unroll
  for (int first = 0; first < Steps; first += depth) {
    words<unsigned, depth * parts> column = {}, row = {};
#pragma unroll
    for (int each = 0; each < depth * parts && first + each / parts < Steps; ++each) {
      const int step = first + each / parts, part = each % parts;
      column[each] = from_wavefront(columns[step], column_lane + part);
      row[each] = from_wavefront(rows[step * Bands], row_lane + part);
      if constexpr (Bands == 2) {
        const unsigned below = from_wavefront(rows[step * Bands + 1], row_lane + part);
        row[each] = lane & 8 ? below : row[each];
      }
    }
    products = issue<Format>(column, row, products);
  }

  words<Sum, 2 * Bands> sums;
#pragma unroll
  for (int each = 0; each < 2 * Bands; ++each) {
    const int source = lane % 4 / 2 * 16 + each / 2 * 8 + lane / 4;
    const Sum lower = from_wavefront<Sum>(products[each % 2], source);
    const Sum upper = from_wavefront<Sum>(products[2 + each % 2], source);
    sums[each] = lane % 2 ? upper : lower;
  }
  return sums;
}

} // namespace unit
} // namespace matrix
} // namespace xlate
}

#endif // XLATE_AMD
#endif // XLATE_MATRIX_UNIT_RDNA_H
