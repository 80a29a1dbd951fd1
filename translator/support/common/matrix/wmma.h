// nvcuda::wmma, on a warp of 32 lanes.
//
// A fragment has NVIDIA's layout. xlate writes `opaque<fragment<...>>` in a function that cannot
// tell which element is where, and that has the layout of the GPU's own matrix unit.
//
// Where it can prove that all warps run a stretch of code together, the operands are `paired<...>`,
// and swap_shares() is called on the accumulators before and after it. In between, the two warps of
// a wavefront hold half of each other's fragments, which is what MFMA needs for its full rate.
#ifndef XLATE_WMMA_H
#define XLATE_WMMA_H

#include "platform.h"
#include "wmma_operations.h"

#ifdef XLATE_MATRIX_UNIT
#include "wmma_unit.h"
#endif

extern "C++" {

#if defined(XLATE_NVIDIA)

#include <mma.h>

namespace xlate {
namespace wmma {
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
using namespace ::nvcuda::wmma;
#endif
template <class Fragment> using opaque = Fragment;
template <class Fragment> using paired = Fragment;
template <class Accumulators> XLATE_DEVICE void swap_shares(Accumulators &) {}
} // namespace wmma
} // namespace xlate

#elif defined(XLATE_PORTED)

namespace xlate {
namespace wmma {

template <class Fragment> using opaque = typename matrix::opaque_form<Fragment>::type;
template <class Fragment> using paired = typename matrix::paired_form<Fragment>::type;

template <class Fragment> XLATE_DEVICE void swap_shares(Fragment &sums) {
  matrix::swap_shares(sums);
}
template <class Part, size_t Count> XLATE_DEVICE void swap_shares(Part (&parts)[Count]) {
#pragma unroll
  for (Part &part : parts)
    wmma::swap_shares(part);
}

XLATE_DEVICE float __float_to_tf32(float operand) { return ptx::as<float>(ptx::to_tf32(operand)); }

template <class Fragment, class Value>
XLATE_DEVICE auto fill_fragment(Fragment &target, const Value &filling)
    -> decltype(void(target.x)) {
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
