// The integer instructions that the headers shared with other targets are built on.
#ifndef XLATE_BITS_H
#define XLATE_BITS_H

#include "platform.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {

XLATE_DEVICE int count_ones(unsigned bits) { return __popc(bits); }
XLATE_DEVICE int count_ones64(unsigned long long bits) { return __popcll(bits); }
XLATE_DEVICE int leading_zeros(unsigned bits) { return __clz(static_cast<int>(bits)); }
XLATE_DEVICE int leading_zeros64(unsigned long long bits) {
  return __clzll(static_cast<long long>(bits));
}
XLATE_DEVICE int first_set_bit(unsigned bits) { return __ffs(static_cast<int>(bits)); }
XLATE_DEVICE unsigned reverse_bits(unsigned bits) { return __brev(bits); }
XLATE_DEVICE unsigned long long reverse_bits64(unsigned long long bits) { return __brevll(bits); }
XLATE_DEVICE unsigned permute_bytes(unsigned low, unsigned high, unsigned selector) {
  return __byte_perm(low, high, selector);
}
XLATE_DEVICE long long mul_hi64(long long left, long long right) { return __mul64hi(left, right); }
XLATE_DEVICE unsigned long long unsigned_mul_hi64(unsigned long long left,
                                                  unsigned long long right) {
  return __umul64hi(left, right);
}

} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_BITS_H
