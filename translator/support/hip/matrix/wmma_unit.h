// wmma's 16 x 16 x 16 fragments of half and bfloat16, in the matrix unit's layouts.
#ifndef XLATE_WMMA_UNIT_H
#define XLATE_WMMA_UNIT_H

#include "matrix_unit.h"
#include "platform.h"
#include "wmma_operations.h"

#ifdef XLATE_MATRIX_UNIT

extern "C++" {
namespace xlate {
namespace matrix {

template <class Operand, bool LinesAreRows> struct in_unit {
  static constexpr bool lines_are_rows = LinesAreRows;
  static constexpr int runs = 1, run_length = Operand::count, element_count = Operand::count;
  static XLATE_DEVICE place of(int, int lane) {
    return {Operand::line(lane), Operand::first(lane)};
  }
};
struct unit_sums {
  static constexpr int count = 8;
  static XLATE_DEVICE int line(int lane) { return lane % 16; }
  static XLATE_DEVICE int first(int lane) { return lane / 16 * 8; }
};

template <class Operand, class Element, class Layout>
struct unit_fragment : fragment_base<Element, in_unit<Operand, !is_same<Operand, unit::right<8>>>>,
                       wmma::any_fragment {
  using layout = Layout;
};

template <class Use> struct unit_operand : detail::identity<unit_sums> {};
template <> struct unit_operand<wmma::matrix_a> : detail::identity<unit::left> {};
template <> struct unit_operand<wmma::matrix_b> : detail::identity<unit::right<8>> {};

// Products of integers keep NVIDIA's layout, in all three fragments.
template <class Plain, class Held, class Sum = typename Plain::format::sum>
struct if_real : detail::identity<Plain> {};
template <class Plain, class Held> struct if_real<Plain, Held, float> : detail::identity<Held> {};

template <class Use, class Element, class Layout>
struct opaque_form<wmma::fragment<Use, 16, 16, 16, Element, Layout>>
    : if_real<wmma::fragment<Use, 16, 16, 16, Element, Layout>,
              unit_fragment<typename unit_operand<Use>::type, Element, Layout>> {};

template <class Left, class Right>
XLATE_DEVICE words<float, 8> in_unit_product(const Left &left, const Right &right,
                                             words<float, 8> sums) {
  return unit::multiply_add<typename Left::format, 8>(
      matrix::registers_of<unit::left::count / 2>(left),
      matrix::registers_of<unit::right<8>::count / 2>(right), sums);
}

#ifdef XLATE_PAIRED_WARPS

template <bool IsLeft, class Element, class Layout> struct paired_fragment : wmma::any_fragment {
  using layout = Layout;
  using format = typename holding<Element>::format;

  words<unsigned, 2> shares[2]; // of each warp's matrix

  template <int Warp>
  XLATE_DEVICE void load(const void *source, unsigned stride, bool is_row_major) {
    fragment_base<Element, in_unit<unit::paired_share<IsLeft, Warp>, IsLeft>> share;
    matrix::load(share, unit::as_given_by<Warp>(source), unit::as_given_by<Warp>(stride),
                 is_row_major);
    shares[Warp] = matrix::registers_of<2>(share);
  }
};

template <class Use, class Element, class Layout>
struct paired_form<wmma::fragment<Use, 16, 16, 16, Element, Layout>>
    : if_real<wmma::fragment<Use, 16, 16, 16, Element, Layout>,
              paired_fragment<is_same<Use, wmma::matrix_a>, Element, Layout>> {};

template <bool IsLeft, class Element, class Layout>
XLATE_DEVICE void load(paired_fragment<IsLeft, Element, Layout> &target, const void *source,
                       unsigned stride, bool is_row_major) {
  target.template load<0>(source, stride, is_row_major);
  target.template load<1>(source, stride, is_row_major);
}

template <class Element, class Layout, class Right>
XLATE_DEVICE words<float, 8> in_unit_product(const paired_fragment<true, Element, Layout> &left,
                                             const Right &right, words<float, 8> sums) {
  return unit::multiply_add_paired<typename Right::format>(left.shares, right.shares, sums);
}

template <class Element>
XLATE_DEVICE void swap_shares(unit_fragment<unit_sums, Element, void> &sums) {
  matrix::set_registers(sums, unit::swap_shares(matrix::registers_of<sizeof sums / 4>(sums)));
}

#endif

template <mode Mode, class Element, class Left, class Right, class Addend>
XLATE_DEVICE void multiply(unit_fragment<unit_sums, Element, void> &result, const Left &left,
                           const Right &right, const Addend &addend) {
  using Added = typename Addend::format;
  const auto before = matrix::unpacked<Added>(matrix::registers_of<8 / Added::per_word>(addend));
  const auto after = matrix::in_unit_product(left, right, before);
  matrix::set_registers(result, matrix::packed<typename holding<Element>::format>(after));
}

} // namespace matrix
} // namespace xlate
}

#endif // XLATE_MATRIX_UNIT
#endif // XLATE_WMMA_UNIT_H
