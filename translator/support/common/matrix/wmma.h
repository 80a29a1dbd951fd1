// nvcuda::wmma, on a warp of 32 lanes.
//
// A fragment has NVIDIA's layout. xlate writes `opaque<fragment<...>>` in a function that cannot
// tell which element is where, and that has the layout of the GPU's own matrix unit.
#ifndef XLATE_WMMA_H
#define XLATE_WMMA_H

#include "platform.h"
#include "wmma_fragments.h"

extern "C++" {

#if defined(XLATE_NVIDIA)

#include <mma.h>

namespace xlate {
namespace wmma {
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
using namespace ::nvcuda::wmma;
#endif
template <class Fragment> using opaque = Fragment;
} // namespace wmma
} // namespace xlate

#elif defined(XLATE_PORTED)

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
  matrix::for_each_piece<Fragment>(
      static_cast<const char *>(source), stride, is_row_major,
      [=](const char *memory, int offset, int bytes) { XLATE_MEMCPY(held + offset, memory, bytes); });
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
  for (auto &element : result.x) {
    const float real = element;
    element = real != real ? 0.0f : fminf(fmaxf(real, -limit), limit);
  }
}

template <class Fragment> struct opaque_form : detail::identity<Fragment> {};

#ifdef XLATE_MATRIX_UNIT
template <class Operand, bool LinesAreRows> struct in_unit {
  static constexpr bool lines_are_rows = LinesAreRows;
  static constexpr int runs = 1, run_length = Operand::count, element_count = Operand::count;
  static XLATE_DEVICE place of(int, int lane) { return {Operand::line(lane), Operand::first(lane)}; }
};
struct unit_sums {
  static constexpr int count = 8;
  static XLATE_DEVICE int line(int lane) { return lane % 16; }
  static XLATE_DEVICE int first(int lane) { return lane / 16 * 8; }
};

template <class Operand, class Element, class Layout>
struct unit_fragment
    : fragment_base<Element, in_unit<Operand, !is_same<Operand, unit::right>>>, wmma::any_fragment {
  using layout = Layout;
};

template <class Use> struct unit_operand : detail::identity<unit_sums> {};
template <> struct unit_operand<wmma::matrix_a> : detail::identity<unit::left> {};
template <> struct unit_operand<wmma::matrix_b> : detail::identity<unit::right> {};

// Products of integers keep NVIDIA's layout, in all three fragments.
template <class Use, class Element, class Layout>
struct opaque_form<wmma::fragment<Use, 16, 16, 16, Element, Layout>> {
  using Plain = wmma::fragment<Use, 16, 16, 16, Element, Layout>;
  using Held = unit_fragment<typename unit_operand<Use>::type, Element, Layout>;
  static XLATE_DEVICE Held choose(float);
  static XLATE_DEVICE Plain choose(int);
  using type = decltype(choose(typename Plain::format::sum()));
};

template <mode Mode, class Element, class Left, class Right, class Addend>
XLATE_DEVICE void multiply(unit_fragment<unit_sums, Element, void> &result, const Left &left,
                           const Right &right, const Addend &addend) {
  using Added = typename Addend::format;
  const auto before = matrix::unpacked<Added>(matrix::registers_of<8 / Added::per_word>(addend));
  const auto after = unit::multiply_add<typename Left::format>(
      matrix::registers_of<unit::left::count / 2>(left),
      matrix::registers_of<unit::right::count / 2>(right), unit::vector_of<float>(before));
  matrix::set_registers(result, matrix::packed<typename holding<Element>::format>(
                                    __builtin_bit_cast(words<float, 8>, after)));
}
#endif

} // namespace matrix

namespace wmma {

template <class Fragment> using opaque = typename matrix::opaque_form<Fragment>::type;

XLATE_DEVICE float __float_to_tf32(float operand) { return ptx::as<float>(ptx::to_tf32(operand)); }

template <class Fragment, class Value>
XLATE_DEVICE auto fill_fragment(Fragment &target, const Value &filling) -> decltype(void(target.x)) {
  using Stored = typename Fragment::storage_element_type;
  constexpr int bits = Fragment::format::bit_count;
  Stored whole = static_cast<Stored>(filling);
  if constexpr (bits < 8)
    whole = (whole & ((1u << bits) - 1)) * (~0u / ((1u << bits) - 1));
#pragma unroll
  for (Stored &element : target.x)
    element = whole;
}

template <class Fragment, class Layout = typename Fragment::layout>
XLATE_DEVICE void load_matrix_sync(Fragment &target, const void *source, unsigned stride) {
  matrix::load(target, source, stride, matrix::is_same<Layout, row_major>);
}

template <class Fragment>
XLATE_DEVICE void load_matrix_sync(Fragment &target, const typename Fragment::element_type *source,
                                   unsigned stride, layout_t layout) {
  matrix::load(target, source, stride, layout == mem_row_major);
}

template <class Fragment>
XLATE_DEVICE void store_matrix_sync(typename Fragment::element_type *target, const Fragment &source,
                                    unsigned stride, layout_t layout) {
  const char *const held = reinterpret_cast<const char *>(source.x);
  matrix::for_each_piece<Fragment>(
      reinterpret_cast<char *>(target), stride, layout == mem_row_major,
      [=](char *memory, int offset, int bytes) { XLATE_MEMCPY(memory, held + offset, bytes); });
}

template <class Result, class Left, class Right, class Addend, class = typename Result::arranged>
XLATE_DEVICE void mma_sync(Result &result, const Left &left, const Right &right,
                           const Addend &addend, bool saturates = false) {
  using Sum = typename Result::format::sum;
  if constexpr (matrix::is_same<Sum, int>)
    if (saturates)
      return matrix::multiply<matrix::mode::satfinite>(result, left, right, addend);
  matrix::multiply<matrix::mode::plain>(result, left, right, addend);
  if constexpr (matrix::is_same<Sum, float>)
    if (saturates)
      matrix::make_finite(result);
}

template <class Result, class Left, class Right>
XLATE_DEVICE void bmma_sync(Result &result, const Left &left, const Right &right,
                            const Result &addend,
                            experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
                            experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  if (operation == experimental::bmmaBitOpXOR)
    matrix::multiply<matrix::mode::xor_popc>(result, left, right, addend);
  else
    matrix::multiply<matrix::mode::and_popc>(result, left, right, addend);
}

} // namespace wmma
} // namespace xlate

#endif

// What `using namespace nvcuda` brings into sight.
#ifdef XLATE_GPU
namespace xlate {
namespace tensor {
namespace wmma = ::xlate::wmma;
}
} // namespace xlate
#endif
}

#endif // XLATE_WMMA_H
