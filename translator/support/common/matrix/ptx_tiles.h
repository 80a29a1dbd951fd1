// PTX's `ldmatrix`, `stmatrix` and `movmatrix`, which move tiles of 8 x 8 elements of 16 bits.
//
// Lane 8 * n + r gives the address of row r of tile n. Lane 4 * g + t has elements 2 * t and
// 2 * t + 1 of row g, or with .trans those of column g.
#ifndef XLATE_PTX_TILES_H
#define XLATE_PTX_TILES_H

#include "matrix_product.h"
#include "platform.h"
#include "ptx_memory.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

// Where the row that a lane names begins, and some bytes on. Only 32 bits have to change lanes.
XLATE_DEVICE address in_row(unsigned own_row, int lane, int bytes) {
  return xlate::cvta_shared_to_generic(matrix::from_lane(own_row, lane) + bytes);
}

#define XLATE_LDMATRIX(form, list, ...)                                                            \
  asm volatile("ldmatrix.sync.aligned.m8n8" form ".shared.b16 " list                               \
               : __VA_ARGS__                                                                       \
               : "r"(own_row)                                                                      \
               : "memory")
#define XLATE_STMATRIX(form, list, ...)                                                            \
  asm volatile("stmatrix.sync.aligned.m8n8" form ".shared.b16 [%0], " list::"r"(own_row),          \
               __VA_ARGS__                                                                         \
               : "memory")
#define XLATE_EITHER_WAY(instruction, count, ...)                                                  \
  if constexpr (Count == count && Transposes)                                                      \
    instruction(".x" #count ".trans", __VA_ARGS__);                                                \
  else if constexpr (Count == count)                                                               \
  instruction(".x" #count, __VA_ARGS__)

template <int Count, bool Transposes>
XLATE_DEVICE matrix::words<unsigned, Count> load_tiles(unsigned own_row) {
  matrix::words<unsigned, Count> tiles;
#if defined(XLATE_NVIDIA) && __CUDA_ARCH__ >= 750
  XLATE_EITHER_WAY(XLATE_LDMATRIX, 1, "{%0}, [%1];", "=r"(tiles[0]));
  XLATE_EITHER_WAY(XLATE_LDMATRIX, 2, "{%0, %1}, [%2];", "=r"(tiles[0]), "=r"(tiles[1]));
  XLATE_EITHER_WAY(XLATE_LDMATRIX, 4, "{%0, %1, %2, %3}, [%4];", "=r"(tiles[0]), "=r"(tiles[1]),
                   "=r"(tiles[2]), "=r"(tiles[3]));
#else
  const int line = lane_id() / 4, part = lane_id() % 4;
  syncwarp();
#pragma unroll
  for (int tile = 0; tile < Count; ++tile) {
    if constexpr (Transposes) {
      const unsigned low = ptx::ld<unsigned short>(in_row(own_row, 8 * tile + 2 * part, 2 * line));
      const unsigned high =
          ptx::ld<unsigned short>(in_row(own_row, 8 * tile + 2 * part + 1, 2 * line));
      tiles[tile] = low | high << 16;
    } else {
      tiles[tile] = ptx::ld<unsigned>(in_row(own_row, 8 * tile + line, 4 * part));
    }
  }
  syncwarp();
#endif
  return tiles;
}

// What is loaded depends on the registers that it goes to. ptx_unit.h has the other kind.
template <class Register, int Count, bool Transposes> struct tile_loader {
  static XLATE_DEVICE auto load(unsigned own_row) { return load_tiles<Count, Transposes>(own_row); }
};
template <int Count, bool Transposes> struct tiles_at {
  unsigned own_row;

  template <class Register> XLATE_DEVICE auto in_registers() const {
    return tile_loader<Register, Count, Transposes>::load(own_row);
  }
};

template <int Count, bool Transposes = false>
XLATE_DEVICE tiles_at<Count, Transposes> ldmatrix(address row) {
  return {static_cast<unsigned>(xlate::cvta_generic_to_shared(row.start))};
}

XLATE_DEVICE unsigned movmatrix(unsigned tile) {
#if defined(XLATE_NVIDIA) && __CUDA_ARCH__ >= 750
  asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(tile));
  return tile;
#else
  const int line = lane_id() / 4, source = lane_id() % 4 * 8 + line / 2, shift = line % 2 * 16;
  const unsigned low = matrix::from_lane(tile, source), high = matrix::from_lane(tile, source + 4);
  return ptx::pack<unsigned>(low >> shift, high >> shift);
#endif
}

template <int Count, bool Transposes = false>
XLATE_DEVICE void stmatrix(address row, matrix::words<unsigned, Count> tiles) {
  const unsigned own_row = xlate::cvta_generic_to_shared(row.start);
#if defined(XLATE_NVIDIA) && __CUDA_ARCH__ >= 900
  XLATE_EITHER_WAY(XLATE_STMATRIX, 1, "{%1};", "r"(tiles[0]));
  XLATE_EITHER_WAY(XLATE_STMATRIX, 2, "{%1, %2};", "r"(tiles[0]), "r"(tiles[1]));
  XLATE_EITHER_WAY(XLATE_STMATRIX, 4, "{%1, %2, %3, %4};", "r"(tiles[0]), "r"(tiles[1]),
                   "r"(tiles[2]), "r"(tiles[3]));
#else
  syncwarp();
#pragma unroll
  for (int tile = 0; tile < Count; ++tile) {
    const unsigned word = Transposes ? movmatrix(tiles[tile]) : tiles[tile];
    ptx::st<unsigned>(in_row(own_row, 8 * tile + lane_id() / 4, lane_id() % 4 * 4), word);
  }
  syncwarp();
#endif
}

#undef XLATE_EITHER_WAY
#undef XLATE_STMATRIX
#undef XLATE_LDMATRIX

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_TILES_H
