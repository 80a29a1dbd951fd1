// Shuffles, votes and reductions with a warp's meaning, on a sub-group of 32.
//
// A shuffle divides the sub-group into segments, and takes a value of any trivially copyable type.
// `members` has a bit for each lane that takes part.
#pragma once

#include "lane_sets.h"

extern "C++" {
namespace xlate {

namespace detail {
// A small integer comes back as an int, but a half must not come back as a float.
template <class Value>
using shuffled = std::conditional_t<std::is_class_v<Value>, Value, promoted<Value>>;
} // namespace detail

#define XLATE_SHUFFLE(name, way)                                                                   \
  template <class Value>                                                                           \
  detail::shuffled<Value> masked_##name(unsigned members, XLATE_MAYBE_UNSET Value operand,         \
                                        int selector, int segment = warp_size) {                   \
    return detail::shuffle<detail::route::way, detail::shuffled<Value>>(members, operand,          \
                                                                        selector, segment);        \
  }                                                                                                \
  template <class Value>                                                                           \
  detail::shuffled<Value> name(XLATE_MAYBE_UNSET Value operand, int selector,                      \
                               int segment = warp_size) {                                          \
    return xlate::masked_##name(detail::whole_warp, operand, selector, segment);                   \
  }
XLATE_SHUFFLE(shuffle, indexed)
XLATE_SHUFFLE(shuffle_up, upward)
XLATE_SHUFFLE(shuffle_down, downward)
XLATE_SHUFFLE(shuffle_xor, butterfly)
#undef XLATE_SHUFFLE

inline unsigned active_lanes() { return activemask(); }
inline void masked_barrier(unsigned members = detail::whole_warp) { syncwarp(members); }

// Each lane's vote as a bit.
inline unsigned ballot(int predicate) { return ballot_sync(detail::whole_warp, predicate); }
inline unsigned masked_ballot(unsigned members, int predicate) {
  return ballot_sync(members, predicate);
}

inline int masked_any(unsigned members, int predicate) { return any_sync(members, predicate); }
inline int masked_all(unsigned members, int predicate) { return all_sync(members, predicate); }
inline int masked_unanimous(unsigned members, int predicate) {
  return uni_sync(members, predicate);
}

// The members whose operand has the same bits as the caller's.
template <class Value> unsigned matching_lanes(unsigned members, Value operand) {
  return xlate::match_any_sync(members, operand);
}
// `members` if all their operands have the same bits, and otherwise 0.
template <class Value> unsigned all_lanes_match(unsigned members, Value operand, int *all_alike) {
  return xlate::match_all_sync(members, operand, all_alike);
}

// `combine` is one of SYCL's function objects.
template <class Integer, class Combine>
auto masked_reduce(unsigned members, Integer operand, Combine combine) {
  if (members == detail::whole_warp)
    return sycl::reduce_over_group(sub_group(), +operand, combine);
  return detail::reduce_members(ballot_sync(members, 1), +operand, combine);
}

} // namespace xlate
}
