// Operations on any set of a warp's 32 lanes, given as a mask. The target's lanes.h has the few
// that need the hardware.
#ifndef XLATE_LANE_SETS_H
#define XLATE_LANE_SETS_H

#include "bits.h"
#include "lanes.h"
#include "platform.h"
#include "traits.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {

// The warp's number within its block.
XLATE_DEVICE unsigned warp_id() { return detail::rank_in_block() / warp_size; }

XLATE_DEVICE unsigned lanemask_eq() { return 1u << lane_id(); }
XLATE_DEVICE unsigned lanemask_lt() { return lanemask_eq() - 1; }
XLATE_DEVICE unsigned lanemask_le() { return lanemask_lt() | lanemask_eq(); }
XLATE_DEVICE unsigned lanemask_gt() { return ~lanemask_le(); }
XLATE_DEVICE unsigned lanemask_ge() { return ~lanemask_lt(); }

// ---- Votes ----

// These look for a lane that disagrees, so members that have exited have no say.
XLATE_DEVICE int any_sync(unsigned members, int predicate) {
  return ballot_sync(members, predicate) != 0;
}
XLATE_DEVICE int all_sync(unsigned members, int predicate) {
  return ballot_sync(members, !predicate) == 0;
}
XLATE_DEVICE int uni_sync(unsigned members, int predicate) {
  return ballot_sync(members, predicate) == 0 || all_sync(members, predicate);
}

// ---- Moving a value of any type, one 32-bit word at a time ----

namespace detail {
template <class Value> struct word_array {
  static constexpr int word_count = (sizeof(Value) + sizeof(int) - 1) / sizeof(int);
  int words[word_count];

  XLATE_DEVICE explicit word_array(const Value &operand) : words() {
    XLATE_MEMCPY(words, static_cast<const void *>(&operand), sizeof(Value));
  }
  XLATE_DEVICE void copy_to(Value &operand) const {
    XLATE_MEMCPY(static_cast<void *>(&operand), words, sizeof(Value));
  }
};

template <route Route, class Value>
XLATE_DEVICE Value shuffle(unsigned members, XLATE_MAYBE_UNSET Value operand, int selector,
                           int segment) {
  word_array<Value> pieces(operand);
  for (int &word : pieces.words)
    word = detail::shuffle_word<Route>(members, word, selector, segment);
  pieces.copy_to(operand);
  return operand;
}

// CUDA's shuffles are overloads, so a char, a bool or an enumerator comes back as an int.
template <class Value> XLATE_ANYWHERE auto promote(Value operand, int) -> decltype(+operand);
template <class Value> XLATE_ANYWHERE Value promote(Value operand, ...);
template <class Value> using promoted = plain<decltype(detail::promote(some<Value>(), 0))>;

} // namespace detail

// ---- Matches ----

namespace detail {
// The members whose operand has the same bits as that of one lane: NaN matches itself, and -0.0
// does not match 0.0.
template <class Value>
XLATE_DEVICE unsigned lanes_like(unsigned members, const Value &operand, int model_lane) {
  const word_array<Value> pieces(operand);
  int difference = 0;
  for (int word : pieces.words)
    difference |= word ^ shuffle_word<route::indexed>(members, word, model_lane, warp_size);
  return ballot_sync(members, difference == 0);
}
} // namespace detail

template <class Value> XLATE_DEVICE unsigned match_any_sync(unsigned members, Value operand) {
#ifdef XLATE_PORTED
  unsigned peers = 0;
  for (unsigned unmatched = ballot_sync(members, 1); unmatched != 0;) {
    const unsigned alike = detail::lanes_like(members, operand, first_set_bit(unmatched) - 1);
    if (alike & lanemask_eq())
      peers = alike;
    unmatched &= ~alike;
  }
  return peers;
#else
  return __match_any_sync(members, operand);
#endif
}

template <class Value>
XLATE_DEVICE unsigned match_all_sync(unsigned members, Value operand, int *all_alike) {
#ifdef XLATE_PORTED
  const unsigned present = ballot_sync(members, 1);
  *all_alike = detail::lanes_like(members, operand, first_set_bit(present) - 1) == present;
  return *all_alike ? members : 0;
#else
  return __match_all_sync(members, operand, all_alike);
#endif
}

// ---- Reductions ----

namespace detail {
// The lane of the member that has this many members below it.
XLATE_DEVICE int lane_of_rank(unsigned members, unsigned member_rank) {
  int found = 0;
  for (int stretch = warp_size / 2; stretch > 0; stretch /= 2) {
    const unsigned skipped = count_ones((members >> found) & ((1u << stretch) - 1));
    if (member_rank >= skipped) {
      member_rank -= skipped;
      found += stretch;
    }
  }
  return found;
}

// An inclusive scan, in lane order, over any set of lanes. All of them must be present.
template <class Value, class Combine>
XLATE_DEVICE Value scan_members(unsigned members, Value operand, Combine &&combine) {
  const unsigned own_rank = count_ones(members & lanemask_lt()), member_count = count_ones(members);
  for (unsigned distance = 1; distance < member_count; distance *= 2) {
    const bool has_source = own_rank >= distance;
    const int source_lane = lane_of_rank(members, has_source ? own_rank - distance : own_rank);
    Value earlier = detail::shuffle<route::indexed>(members, operand, source_lane, warp_size);
    if (has_source)
      operand = combine(operand, earlier);
  }
  return operand;
}

template <class Value, class Combine>
XLATE_DEVICE Value reduce_members(unsigned members, Value operand, Combine &&combine) {
  if (members != whole_warp) {
    const int last_lane = warp_size - 1 - leading_zeros(members);
    operand = detail::scan_members(members, operand, combine);
    return detail::shuffle<route::indexed>(members, operand, last_lane, warp_size);
  }
  for (int flipped_bits = warp_size / 2; flipped_bits > 0; flipped_bits /= 2) {
    Value other = detail::shuffle<route::butterfly>(members, operand, flipped_bits, warp_size);
    operand = combine(operand, other);
  }
  return operand;
}
} // namespace detail

#if defined(XLATE_NVIDIA) && defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
#define XLATE_WARP_REDUCTION(name, Integer, combination)                                           \
  XLATE_DEVICE Integer name(unsigned members, Integer operand) {                                   \
    return __##name(members, operand);                                                             \
  }
#else
#define XLATE_WARP_REDUCTION(name, Integer, combination)                                           \
  XLATE_DEVICE Integer name(unsigned members, Integer operand) {                                   \
    return detail::reduce_members(                                                                 \
        ballot_sync(members, 1), operand,                                                          \
        [](Integer left, Integer right) -> Integer { return combination; });                       \
  }
#endif

XLATE_WARP_REDUCTION(reduce_add_sync, unsigned, unsigned(left) + unsigned(right))
XLATE_WARP_REDUCTION(reduce_add_sync, int, unsigned(left) + unsigned(right))
XLATE_WARP_REDUCTION(reduce_min_sync, unsigned, right < left ? right : left)
XLATE_WARP_REDUCTION(reduce_min_sync, int, right < left ? right : left)
XLATE_WARP_REDUCTION(reduce_max_sync, unsigned, left < right ? right : left)
XLATE_WARP_REDUCTION(reduce_max_sync, int, left < right ? right : left)
XLATE_WARP_REDUCTION(reduce_and_sync, unsigned, (left & right))
XLATE_WARP_REDUCTION(reduce_or_sync, unsigned, left | right)
XLATE_WARP_REDUCTION(reduce_xor_sync, unsigned, left ^ right)

#undef XLATE_WARP_REDUCTION

} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_LANE_SETS_H
