// PTX's integer, bit and video instructions. Each function is named after its instruction, and its
// template argument is the instruction's type. Unlike C++'s operators, they are defined for all
// operands: sums wrap around, and a shift may be longer than the register.
#ifndef XLATE_PTX_INTEGER_H
#define XLATE_PTX_INTEGER_H

#include "bits.h"
#include "conversions.h"
#include "platform.h"
#include "ptx_registers.h"
#include "traits.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

using detail::bit_count, detail::has_sign, detail::highest, detail::lowest;

template <class Integer> XLATE_DEVICE bool is_negative(Integer operand) {
  return has_sign<Integer> && static_cast<long long>(operand) < 0;
}

// ---- Shifts and bit fields ----

template <class Integer> XLATE_DEVICE Integer shl(Integer operand, unsigned distance) {
  return distance < bit_count<Integer> ? detail::bits_of<Integer>(operand) << distance : 0;
}

template <class Integer> XLATE_DEVICE Integer shr(Integer operand, unsigned distance) {
  return distance < bit_count<Integer> ? operand >> distance : Integer(-ptx::is_negative(operand));
}

XLATE_DEVICE unsigned at_most(unsigned operand, unsigned limit) {
  return operand < limit ? operand : limit;
}

// Funnel shifts, by at most 32.
XLATE_DEVICE unsigned shf_l(unsigned low, unsigned high, unsigned distance) {
  return ptx::pack<unsigned long long>(low, high) << at_most(distance, 32) >> 32;
}
XLATE_DEVICE unsigned shf_r(unsigned low, unsigned high, unsigned distance) {
  return ptx::pack<unsigned long long>(low, high) >> at_most(distance, 32);
}

// `length` ones from `position` up, cut off at the top of the register.
template <class Bits> XLATE_DEVICE Bits bmsk(unsigned position, unsigned length) {
  return ptx::shl<Bits>(~ptx::shl<Bits>(~Bits(0), length), position);
}

// Extends the lowest `length` bits with zeros or with their sign.
template <class Integer> XLATE_DEVICE Integer szext(Integer operand, unsigned length) {
  const unsigned unused = bit_count<Integer> - at_most(length, bit_count<Integer>);
  return ptx::shr<Integer>(ptx::shl<Integer>(operand, unused), unused);
}

template <class Integer>
XLATE_DEVICE Integer bfe(Integer operand, unsigned position, unsigned length) {
  return ptx::szext<Integer>(ptx::shr<Integer>(operand, position & 0xff), length & 0xff);
}

template <class Bits>
XLATE_DEVICE Bits bfi(Bits field, Bits base, unsigned position, unsigned length) {
  const Bits covered = ptx::bmsk<Bits>(position & 0xff, length & 0xff);
  return (base & ~covered) | (ptx::shl<Bits>(field, position & 0xff) & covered);
}

// The highest bit that differs from the sign, or all ones if there is none.
template <class Integer> XLATE_DEVICE unsigned bfind(Integer operand) {
  const detail::bits_of<Integer> pattern = ptx::is_negative(operand) ? ~operand : operand;
  return sizeof(Integer) == 8 ? 63 - leading_zeros64(pattern) : 31 - leading_zeros(pattern);
}
template <class Integer> XLATE_DEVICE unsigned bfind_shiftamt(Integer operand) {
  const unsigned position = ptx::bfind<Integer>(operand);
  return position == ~0u ? position : bit_count<Integer> - 1 - position;
}

// Each nibble of the selector picks a byte; with its top bit set, that byte's sign. CUDA's
// __byte_perm ignores that bit.
XLATE_DEVICE unsigned prmt(unsigned low, unsigned high, unsigned selector) {
  const unsigned picked = permute_bytes(low, high, selector & 0x7777);
  const unsigned signs = (picked >> 7 & 0x01010101) * 0xff;
  const unsigned wants_sign = permute_bytes(0xff00, 0, selector >> 3 & 0x1111);
  return (picked & ~wants_sign) | (signs & wants_sign);
}

// prmt's modes: two bits choose one of four selectors, of which the lowest is written last.
XLATE_DEVICE unsigned prmt_mode(unsigned low, unsigned high, unsigned choice,
                                unsigned long long selectors) {
  return prmt(low, high, ptx::part<unsigned short>(selectors, choice & 3));
}

// Any function of three bits. With a constant table, this folds to a few operations.
XLATE_DEVICE unsigned lop3(unsigned first, unsigned second, unsigned third, unsigned truth_table) {
  const auto row = [=](int number) { return 0u - (truth_table >> number & 1); };
  const auto choose = [](unsigned test, unsigned set, unsigned clear) {
    return clear ^ (test & (set ^ clear));
  };
  return choose(first, choose(second, choose(third, row(7), row(6)), choose(third, row(5), row(4))),
                choose(second, choose(third, row(3), row(2)), choose(third, row(1), row(0))));
}

// ---- Arithmetic ----

template <class Integer> XLATE_DEVICE Integer minimum(Integer left, Integer right) {
  return right < left ? right : left;
}
template <class Integer> XLATE_DEVICE Integer maximum(Integer left, Integer right) {
  return left < right ? right : left;
}

template <class Integer>
XLATE_DEVICE detail::bits_of<Integer> distance(Integer left, Integer right) {
  using Bits = detail::bits_of<Integer>;
  return left < right ? Bits(right) - Bits(left) : Bits(left) - Bits(right);
}

// The nearest value that the target type can hold.
template <class Target, class Source> XLATE_DEVICE Target saturate(Source operand) {
  if (ptx::is_negative(operand))
    return static_cast<long long>(operand) < static_cast<long long>(lowest<Target>)
               ? lowest<Target>
               : Target(operand);
  return static_cast<unsigned long long>(operand) > static_cast<unsigned long long>(highest<Target>)
             ? highest<Target>
             : Target(operand);
}

// For 16 and 32 bits, the whole product; for 64, its lower half.
template <class Integer> XLATE_DEVICE unsigned long long mul_wide(Integer left, Integer right) {
  return static_cast<unsigned long long>(left) * static_cast<unsigned long long>(right);
}
template <class Integer> XLATE_DEVICE detail::bits_of<Integer> mul_lo(Integer left, Integer right) {
  return ptx::mul_wide<Integer>(left, right);
}
template <class Integer> XLATE_DEVICE detail::bits_of<Integer> mul_hi(Integer left, Integer right) {
  if constexpr (sizeof(Integer) < 8)
    return ptx::mul_wide<Integer>(left, right) >> bit_count<Integer>;
  else if constexpr (has_sign<Integer>)
    return mul_hi64(left, right);
  else
    return unsigned_mul_hi64(left, right);
}

// The 48-bit product of the operands' lower 24 bits.
template <class Integer> XLATE_DEVICE unsigned long long mul24(Integer left, Integer right) {
  return ptx::mul_wide<Integer>(ptx::szext<Integer>(left, 24), ptx::szext<Integer>(right, 24));
}

// ---- Carry chains. `carry` is PTX's carry flag, which after a subtraction holds the borrow. ----

template <class Bits> XLATE_DEVICE Bits addc_cc(Bits left, Bits right, bool &carry) {
  const Bits partial = left + right, total = partial + carry;
  carry = partial < left || total < partial;
  return total;
}
template <class Bits> XLATE_DEVICE Bits addc(Bits left, Bits right, bool carry) {
  return left + right + carry;
}
template <class Bits> XLATE_DEVICE Bits add_cc(Bits left, Bits right, bool &carry) {
  carry = false;
  return ptx::addc_cc<Bits>(left, right, carry);
}

template <class Bits> XLATE_DEVICE Bits subc_cc(Bits left, Bits right, bool &carry) {
  const Bits partial = left - right, total = partial - carry;
  carry = partial > left || total > partial;
  return total;
}
template <class Bits> XLATE_DEVICE Bits subc(Bits left, Bits right, bool carry) {
  return left - right - carry;
}
template <class Bits> XLATE_DEVICE Bits sub_cc(Bits left, Bits right, bool &carry) {
  carry = false;
  return ptx::subc_cc<Bits>(left, right, carry);
}

// ---- Dot products and video instructions. `Left` and `Right` give the fields' signedness. ----

template <class Word> XLATE_DEVICE int field_of(unsigned word, int field_count, int position) {
  return ptx::bfe<Word>(word, 32 / field_count * position, 32 / field_count);
}

// dp4a and dp2a: the fields of `left` times as many bytes of `right`.
template <int Count, class Left, class Right>
XLATE_DEVICE unsigned dot(unsigned left, unsigned right, unsigned addend) {
  for (int position = 0; position < Count; ++position)
    addend += ptx::field_of<Left>(left, Count, position) * ptx::field_of<Right>(right, 4, position);
  return addend;
}

enum class op { add, sub, absdiff, average, smaller, larger, eq, ne, lt, le, gt, ge };

XLATE_DEVICE long long video(op operation, long long left, long long right) {
  switch (operation) {
  case op::add:
    return left + right;
  case op::sub:
    return left - right;
  case op::absdiff:
    return left < right ? right - left : left - right;
  case op::average:
    return (left + right + (left + right >= 0)) >> 1;
  case op::smaller:
    return ptx::minimum(left, right);
  case op::larger:
    return ptx::maximum(left, right);
  case op::eq:
    return left == right;
  case op::ne:
    return left != right;
  case op::lt:
    return left < right;
  case op::le:
    return left <= right;
  case op::gt:
    return left > right;
  default:
    return left >= right;
  }
}

template <class Word> XLATE_DEVICE long long saturate_field(long long outcome, int field_bits) {
  outcome = ptx::maximum<long long>(outcome, lowest<Word> >> (32 - field_bits));
  return ptx::minimum<long long>(outcome, highest<Word> >> (32 - field_bits));
}

XLATE_DEVICE unsigned merge(unsigned changed, unsigned kept, unsigned changed_bits) {
  return (changed & changed_bits) | (kept & ~changed_bits);
}

// Each result is cut to the size of its field; with .sat, `Saturated` is the destination type.
template <int Count, class Left, class Right, class Saturated = long long>
XLATE_DEVICE unsigned simd(op operation, unsigned left, unsigned right) {
  constexpr int field_bits = 32 / Count;
  unsigned merged = 0;
  for (int position = 0; position < Count; ++position) {
    long long outcome = video(operation, ptx::field_of<Left>(left, Count, position),
                              ptx::field_of<Right>(right, Count, position));
    if constexpr (sizeof(Saturated) == 4)
      outcome = ptx::saturate_field<Saturated>(outcome, field_bits);
    merged = ptx::bfi<unsigned>(outcome, merged, position * field_bits, field_bits);
  }
  return merged;
}

template <int Count, class Left, class Right>
XLATE_DEVICE unsigned simd_sum(op operation, unsigned left, unsigned right, unsigned addend,
                               unsigned counted_bits = ~0u) {
  for (int position = 0; position < Count; ++position)
    if (ptx::field_of<unsigned>(counted_bits, Count, position))
      addend += video(operation, ptx::field_of<Left>(left, Count, position),
                      ptx::field_of<Right>(right, Count, position));
  return addend;
}

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_INTEGER_H
