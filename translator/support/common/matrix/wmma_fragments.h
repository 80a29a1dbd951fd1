// The fragments of nvcuda::wmma, with each element where NVIDIA's GPUs have it since sm_80.
#ifndef XLATE_WMMA_FRAGMENTS_H
#define XLATE_WMMA_FRAGMENTS_H

#include "half_types.h"
#include "matrix_product.h"
#include "platform.h"
#include "traits.h"

#ifdef XLATE_PORTED

extern "C++" {
namespace xlate {
namespace wmma {

struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
struct any_fragment {}; // lets a call with no qualifier find this namespace's functions
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

} // namespace wmma

namespace matrix {

// How a fragment's element type is multiplied, and how it is declared in `x`.
template <class Format, class Stored> struct held_as {
  using format = Format;
  using stored = Stored;
};
template <class Element> struct holding;
template <> struct holding<detail::half_type> : held_as<f16, detail::half_type> {};
XLATE_WITH_BFLOAT16(template <>
                    struct holding<detail::bfloat_type> : held_as<bf16, detail::bfloat_type>{};)
template <> struct holding<float> : held_as<f32, float> {};
template <> struct holding<double> : held_as<f64, double> {};
template <> struct holding<int> : held_as<s32, int> {};
template <> struct holding<signed char> : held_as<s8, signed char> {};
template <> struct holding<unsigned char> : held_as<u8, unsigned char> {};
template <> struct holding<wmma::precision::tf32> : held_as<tf32, float> {};
template <> struct holding<wmma::experimental::precision::u4> : held_as<u4, unsigned> {};
template <> struct holding<wmma::experimental::precision::s4> : held_as<s4, int> {};
template <> struct holding<wmma::experimental::precision::b1> : held_as<b1, unsigned> {};

// A run of neighbours that a lane holds: its line, and where it starts along that line.
struct place {
  int line, first;
};

// A fragment is a series of operands or results of multiply_add. A wide one is held transposed, so
// that the longer side always supplies the rows.
template <int Rows, int Columns> struct tiling {
  static constexpr bool is_transposed = Rows < Columns;
  static constexpr int tall_side = is_transposed ? Columns : Rows;
  static constexpr int bands = tall_side > 8 ? 2 : 1, blocks_down = tall_side / 8 / bands;
  static constexpr int blocks_across = (is_transposed ? Rows : Columns) / 8;
};

template <class Use, int Rows, int Columns, int Depth, class Format> struct arrangement {
  using shape = tiling<Rows, Columns>;
  static constexpr bool is_left = is_same<Use, wmma::matrix_a> != shape::is_transposed;
  static constexpr bool lines_are_rows = is_same<Use, wmma::matrix_a>;
  static constexpr int steps = Depth / 4 / Format::per_word, bands = is_left ? shape::bands : 1;
  static constexpr int run_length = Format::per_word;
  static constexpr int runs = steps * bands * (is_left ? shape::blocks_down : shape::blocks_across);
  // NVIDIA's fragments of half always have 16 elements, and repeat themselves to fill them.
  static constexpr int element_count = is_same<Format, f16> ? 16 : runs * run_length;

  static XLATE_DEVICE place of(int run, int lane) {
    return {(run / (steps * bands) * bands + run % bands) * 8 + lane / 4,
            (run / bands % steps * 4 + lane % 4) * run_length};
  }
};

template <int Rows, int Columns, int Depth, class Format>
struct arrangement<wmma::accumulator, Rows, Columns, Depth, Format> {
  using shape = tiling<Rows, Columns>;
  static constexpr bool lines_are_rows = !shape::is_transposed;
  static constexpr int run_length = 2, runs = Rows * Columns / 64, element_count = 2 * runs;

  static XLATE_DEVICE place of(int run, int lane) {
    constexpr int tiles_down = shape::tall_side / 8;
    return {run % tiles_down * 8 + lane / 4, run / tiles_down * 8 + lane % 4 * 2};
  }
};

template <class Element, class Arrangement> struct alignas(8) fragment_base {
  using arranged = Arrangement;
  using format = typename holding<Element>::format;
  using element_type = typename holding<Element>::stored;
  using storage_element_type = element_type;
  static constexpr int num_elements = Arrangement::element_count;
  static constexpr int num_storage_elements =
      num_elements * format::bit_count / 8 / sizeof(element_type);

  storage_element_type x[num_storage_elements];
};

// `Count` registers of a fragment, from the `Count * block`-th on.
template <int Count, class Fragment>
XLATE_DEVICE auto registers_of(const Fragment &source, int block = 0) {
  words<typename Fragment::format::word, Count> part;
  XLATE_MEMCPY(&part, reinterpret_cast<const char *>(source.x) + block * sizeof part, sizeof part);
  return part;
}

template <class Fragment, class Part>
XLATE_DEVICE void set_registers(Fragment &target, const Part &part, int block = 0) {
  XLATE_MEMCPY(reinterpret_cast<char *>(target.x) + block * sizeof part, &part, sizeof part);
}

} // namespace matrix

namespace wmma {

template <class Use, int Rows, int Columns, int Depth, class Element, class Layout = void>
struct fragment
    : matrix::fragment_base<Element,
                            matrix::arrangement<Use, Rows, Columns, Depth,
                                                typename matrix::holding<Element>::format>> {
  using layout = Layout;
};

} // namespace wmma
} // namespace xlate
}

#endif // XLATE_PORTED
#endif // XLATE_WMMA_FRAGMENTS_H
