// `ldmatrix` and `mma.m16n8k16` with no shuffle between them, in the matrix unit's own layout.
//
// xlate declares as tile_register the arrays that only `ldmatrix` writes and only `mma` reads, and
// holds the accumulators in_unit_layout for a loop in which only those `mma` touch them. Where
// there is no such unit, these are an unsigned and nothing at all.
#ifndef XLATE_PTX_UNIT_H
#define XLATE_PTX_UNIT_H

#include "matrix_product.h"
#include "platform.h"
#include "ptx_mma.h"
#include "ptx_tiles.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

#ifdef XLATE_MATRIX_UNIT

// Its share of a left operand, which takes four, and of a right one, which takes two. It is loaded
// as both, and the compiler drops what is not used.
struct tile_register {
  using left = matrix::unit::left;
  using right = matrix::unit::right<4>;

  matrix::words<unsigned, left::count / 8> of_left;
  matrix::words<unsigned, right::count / 4> of_right;
};

template <int Count, bool Transposes> struct tile_loader<tile_register, Count, Transposes> {
  static XLATE_DEVICE auto load(unsigned own_row) {
    matrix::words<tile_register, Count> tiles = {};
    syncwarp();
    if constexpr (Count == 4) {
      const auto whole = operand<tile_register::left, 2>(own_row, 0);
#pragma unroll
      for (int each = 0; each < 4; ++each)
        XLATE_MEMCPY(&tiles[each].of_left, &whole[each * sizeof whole / 16], sizeof whole / 4);
    }
#pragma unroll
    for (int each = 0; each < Count; each += 2) {
      const auto whole = operand<tile_register::right, 1>(own_row, each);
      XLATE_MEMCPY(&tiles[each].of_right, &whole[0], sizeof whole / 2);
      XLATE_MEMCPY(&tiles[each + 1].of_right, &whole[sizeof whole / 8], sizeof whole / 2);
    }
    syncwarp();
    return tiles;
  }

private:
  template <class Operand, int Bands>
  static XLATE_DEVICE auto operand(unsigned own_row, int first_tile) {
    constexpr int run = Transposes ? 1 : Operand::count < 8 ? Operand::count : 8;
    const int line = Operand::line(lane_id());
    matrix::words<unsigned, Operand::count / 2> whole;
#pragma unroll
    for (int each = 0; each < Operand::count; each += run) {
      const int inner = Operand::first(lane_id()) + each;
      const int tile = first_tile + inner / 8 * Bands + line / 8;
      const address start = Transposes ? in_row(own_row, 8 * tile + inner % 8, line % 8 * 2)
                                       : in_row(own_row, 8 * tile + line % 8, inner % 8 * 2);
      if constexpr (Transposes) {
        const unsigned element = ptx::ld<unsigned short>(start);
        whole[each / 2] = each % 2 ? whole[each / 2] | element << 16 : element;
      } else {
        const auto piece = ptx::ld<vector_of<unsigned, run / 2>>(start);
        XLATE_MEMCPY(&whole[each / 2], &piece, sizeof piece);
      }
    }
    return whole;
  }
};

XLATE_DEVICE auto list(tile_register first, tile_register second, tile_register third,
                       tile_register fourth) {
  return matrix::words<decltype(first.of_left), 4>{first.of_left, second.of_left, third.of_left,
                                                   fourth.of_left};
}
XLATE_DEVICE auto list(tile_register first, tile_register second) {
  return matrix::words<decltype(first.of_right), 2>{first.of_right, second.of_right};
}

template <int Rows, int Columns, int Depth, class Result, class Left, class Right, class Addend,
          int LeftShare, int RightShare>
XLATE_DEVICE auto mma(matrix::words<matrix::words<unsigned, LeftShare>, 4> left,
                      matrix::words<matrix::words<unsigned, RightShare>, 2> right,
                      matrix::words<typename Addend::word, 4 / Addend::per_word> addend) {
  return matrix::packed<Result>(matrix::unit::multiply_add<Left, 4>(
      __builtin_bit_cast(matrix::words<unsigned, 4 * LeftShare>, left),
      __builtin_bit_cast(matrix::words<unsigned, 2 * RightShare>, right),
      matrix::unpacked<Addend>(addend)));
}

// In both layouts, a lane has two pairs of neighbours for each 16 x 8 result. NVIDIA's are in two
// rows, and the unit's are side by side.
template <class Accumulators> class in_unit_layout {
public:
  XLATE_DEVICE explicit in_unit_layout(Accumulators &accumulators) : accumulators_(accumulators) {
    const int lane = lane_id();
    exchange(accumulators, lane % 8 * 4 + lane / 16 * 2, 1, lane & 8);
  }
  XLATE_DEVICE ~in_unit_layout() {
    const int lane = lane_id();
    exchange(accumulators_, lane % 4 / 2 * 16 + lane / 4, 8, lane & 1);
  }

private:
  template <class Part, int Count, int Inner>
  static XLATE_DEVICE void exchange(Part (&parts)[Count][Inner], int source, int step,
                                    bool is_second) {
#pragma unroll
    for (auto &part : parts)
      exchange(part, source, step, is_second);
  }

  // The new pairs come from two lanes, `step` apart, and are the first or the second of each.
  template <class Register, int Count>
  static XLATE_DEVICE void exchange(Register (&registers)[Count], int source, int step,
                                    bool is_second) {
    constexpr int per_pair = matrix::is_same<Register, float> ? 2 : 1;
#pragma unroll
    for (int start = 0; start < Count; start += 2 * per_pair) {
#pragma unroll
      for (int each = start; each < start + per_pair; ++each) {
        const Register first = registers[each], second = registers[each + per_pair];
#pragma unroll
        for (int pair = 0; pair < 2; ++pair) {
          const Register lower = matrix::from_lane(first, source + pair * step);
          const Register upper = matrix::from_lane(second, source + pair * step);
          registers[each + pair * per_pair] = is_second ? upper : lower;
        }
      }
    }
  }

  Accumulators &accumulators_;
};

#else

using tile_register = unsigned;

struct in_unit_layout {
  template <class Accumulators> XLATE_DEVICE explicit in_unit_layout(Accumulators &) {}
};

#endif

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_UNIT_H
