// CUDA's warp functions across the hardware's whole wavefront, for `--warp native`.
//
// Votes and matches return 64 bits on AMD GPUs. A 32-bit mask with all its bits set stands for the
// whole wavefront; any other mask names exactly the lanes of its bits.
#ifndef XLATE_NATIVE_WARP_H
#define XLATE_NATIVE_WARP_H

#include "platform.h"
#include "warp.h"

// Programs define macros of these names, and here they must be the hardware's.
#pragma push_macro("warpSize")
#pragma push_macro("__ballot")
#undef warpSize
#undef __ballot

extern "C++" {
namespace xlate {
namespace native {

#if defined(XLATE_NVIDIA)

// The hardware's warp is the logical one.
using namespace xlate;

#elif defined(XLATE_AMD)

using lane_bits = unsigned long long;

struct member_mask {
  lane_bits lanes;
  template <class Integer>
  XLATE_DEVICE member_mask(Integer members) : lanes(static_cast<lane_bits>(members)) {
    if (sizeof(Integer) < sizeof(lane_bits)) {
      const unsigned narrow = static_cast<unsigned>(members);
      lanes = narrow == detail::whole_warp ? ~0ull : narrow;
    }
  }
};

XLATE_DEVICE lane_bits ballot(int predicate) { return __ballot(predicate); }
XLATE_DEVICE lane_bits activemask() { return ballot(1); }
XLATE_DEVICE int any(int predicate) { return ballot(predicate) != 0; }
XLATE_DEVICE int all(int predicate) { return ballot(!predicate) == 0; }

XLATE_DEVICE lane_bits ballot_sync(member_mask members, int predicate) {
  return ballot(predicate) & members.lanes;
}
XLATE_DEVICE int any_sync(member_mask members, int predicate) {
  return ballot_sync(members, predicate) != 0;
}
XLATE_DEVICE int all_sync(member_mask members, int predicate) {
  return ballot_sync(members, !predicate) == 0;
}
XLATE_DEVICE int uni_sync(member_mask members, int predicate) {
  const lane_bits agreeing = ballot_sync(members, predicate), present = ballot_sync(members, 1);
  return agreeing == 0 || agreeing == present;
}
XLATE_DEVICE void syncwarp(member_mask = ~0ull) { xlate::syncwarp(); }

#define XLATE_NATIVE_SHUFFLE(name, direction)                                                      \
  template <class Value>                                                                           \
  XLATE_DEVICE detail::promoted<Value> name(XLATE_MAYBE_UNSET Value operand, int selector,         \
                                            int segment = warpSize) {                              \
    return detail::shuffle<detail::route::direction, detail::promoted<Value>>(0, operand,          \
                                                                              selector, segment);  \
  }                                                                                                \
  template <class Value>                                                                           \
  XLATE_DEVICE detail::promoted<Value> name##_sync(member_mask, XLATE_MAYBE_UNSET Value operand,   \
                                                   int selector, int segment = warpSize) {         \
    return native::name(operand, selector, segment);                                               \
  }
XLATE_NATIVE_SHUFFLE(shfl, indexed)
XLATE_NATIVE_SHUFFLE(shfl_up, upward)
XLATE_NATIVE_SHUFFLE(shfl_down, downward)
XLATE_NATIVE_SHUFFLE(shfl_xor, butterfly)
#undef XLATE_NATIVE_SHUFFLE

template <class Value> XLATE_DEVICE lane_bits match_any_sync(member_mask members, Value operand) {
  const auto pattern = detail::bit_cast<detail::bits_of<Value>>(operand);
  lane_bits peers = 0;
  for (lane_bits unmatched = ballot_sync(members, 1); unmatched != 0;) {
    const bool is_alike = pattern == native::shfl(pattern, __ffsll(unmatched) - 1);
    const lane_bits alike = ballot_sync(members, is_alike);
    peers = is_alike ? alike : peers;
    unmatched &= ~alike;
  }
  return peers;
}

template <class Value>
XLATE_DEVICE lane_bits match_all_sync(member_mask members, Value operand, int *all_alike) {
  const auto pattern = detail::bit_cast<detail::bits_of<Value>>(operand);
  const lane_bits present = ballot_sync(members, 1);
  *all_alike = all_sync(members, pattern == native::shfl(pattern, __ffsll(present) - 1));
  return *all_alike ? present : 0;
}

// Each half of the wavefront reduces as a logical warp; then the halves' results are combined.
#define XLATE_NATIVE_REDUCTION(name, combination)                                                  \
  template <class Integer>                                                                         \
  XLATE_DEVICE detail::promoted<Integer> name(member_mask members, Integer operand) {              \
    const lane_bits present = ballot_sync(members, 1);                                             \
    const unsigned lower = static_cast<unsigned>(present), upper = present >> warp_size;           \
    const auto own_half = xlate::name(__lane_id() < warp_size ? lower : upper, +operand);          \
    if (lower == 0 || upper == 0)                                                                  \
      return own_half;                                                                             \
    const auto left = native::shfl(own_half, __ffs(lower) - 1);                                    \
    const auto right = native::shfl(own_half, warp_size + __ffs(upper) - 1);                       \
    return combination;                                                                            \
  }
XLATE_NATIVE_REDUCTION(reduce_add_sync, unsigned(left) + unsigned(right))
XLATE_NATIVE_REDUCTION(reduce_min_sync, right < left ? right : left)
XLATE_NATIVE_REDUCTION(reduce_max_sync, left < right ? right : left)
XLATE_NATIVE_REDUCTION(reduce_and_sync, (left & right))
XLATE_NATIVE_REDUCTION(reduce_or_sync, left | right)
XLATE_NATIVE_REDUCTION(reduce_xor_sync, left ^ right)
#undef XLATE_NATIVE_REDUCTION

#endif

} // namespace native
} // namespace xlate
}

#pragma pop_macro("warpSize")
#pragma pop_macro("__ballot")

#endif // XLATE_NATIVE_WARP_H
