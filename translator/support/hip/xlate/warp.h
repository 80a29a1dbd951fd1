// CUDA's 32-lane warp on any GPU.
//
// A 64-lane wavefront holds two of these logical warps. Lane numbers, masks and votes are relative
// to the caller's half, and a shuffle stays inside it. Each function means what CUDA's function of
// the same name with two leading underscores means. Unlike CUDA's warps, the two halves run in
// lockstep, and lanes meet only where they execute the same call.
#ifndef XLATE_WARP_H
#define XLATE_WARP_H

#include "platform.h"
#include "shuffle.h"
#include "traits.h"

// For the preprocessor, in place of CUB's macros.
#define XLATE_WARP_THREADS 32
#define XLATE_LOG_WARP_THREADS 5

// Programs define macros of these names, and here they must be the hardware's.
#pragma push_macro("warpSize")
#pragma push_macro("__ballot")
#undef warpSize
#undef __ballot

extern "C++" {
namespace xlate {

constexpr int warp_size = XLATE_WARP_THREADS;

namespace detail {
template <class Properties>
constexpr XLATE_HOST_DEVICE auto warp_size_member(const Properties &properties, int)
    -> decltype(void(properties.maxThreadsPerMultiProcessor), void(properties.totalGlobalMem), 0) {
  return warp_size;
}
template <class Other>
constexpr XLATE_HOST_DEVICE auto warp_size_member(const Other &other, long)
    -> plain<decltype(other.warpSize)> {
  return other.warpSize;
}
} // namespace detail

// Stands for `holder.warpSize`. A device's properties hold the hardware's width there, and give the
// logical size here. Any other structure gives its member.
template <class Holder>
constexpr XLATE_HOST_DEVICE auto warp_size_of(const Holder &holder)
    -> decltype(detail::warp_size_member(holder, 0)) {
  return detail::warp_size_member(holder, 0);
}

#ifndef XLATE_RTC
// Asks for a device's warp size attribute, so that errors are reported as before, and answers with
// the logical size.
template <class Query, class Attribute, class Device>
auto query_warp_size(Query get_attribute, int *answer, Attribute attribute, Device device)
    -> decltype(get_attribute(answer, attribute, device)) {
  const auto status = get_attribute(answer, attribute, device);
  if (static_cast<int>(status) == 0)
    *answer = warp_size;
  return status;
}
#endif

#ifdef XLATE_GPU

// ---- Lanes ----

namespace detail {
constexpr unsigned whole_warp = 0xffffffffu;

XLATE_DEVICE unsigned rank_in_block() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}
} // namespace detail

XLATE_DEVICE unsigned lane_id() {
#ifdef XLATE_AMD
  return __lane_id() % warp_size;
#else
  return detail::rank_in_block() % warp_size;
#endif
}

// The warp's number within its block.
XLATE_DEVICE unsigned warp_id() { return detail::rank_in_block() / warp_size; }

XLATE_DEVICE unsigned lanemask_eq() { return 1u << lane_id(); }
XLATE_DEVICE unsigned lanemask_lt() { return lanemask_eq() - 1; }
XLATE_DEVICE unsigned lanemask_le() { return lanemask_lt() | lanemask_eq(); }
XLATE_DEVICE unsigned lanemask_gt() { return ~lanemask_le(); }
XLATE_DEVICE unsigned lanemask_ge() { return ~lanemask_lt(); }

// ---- Votes ----

XLATE_DEVICE unsigned ballot_sync(unsigned members, int predicate) {
#ifdef XLATE_AMD
  const unsigned long long wavefront = __ballot(predicate);
  const bool upper_half = warpSize > warp_size && __lane_id() >= warp_size;
  return static_cast<unsigned>(upper_half ? wavefront >> warp_size : wavefront) & members;
#else
  return __ballot_sync(members, predicate);
#endif
}

XLATE_DEVICE unsigned activemask() {
#ifdef XLATE_AMD
  return ballot_sync(detail::whole_warp, 1);
#else
  return __activemask();
#endif
}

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

XLATE_DEVICE void syncwarp(unsigned members = detail::whole_warp) {
#ifdef XLATE_AMD
  // The lanes are in step already; this keeps memory accesses from moving across the call.
  (void)members;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
#else
  __syncwarp(members);
#endif
}

// ---- Shuffles ----

template <class Value>
XLATE_DEVICE detail::promoted<Value> shfl_sync(unsigned members, XLATE_MAYBE_UNSET Value operand,
                                               int source_lane, int segment = warp_size) {
  return detail::shuffle<detail::route::indexed, detail::promoted<Value>>(members, operand,
                                                                          source_lane, segment);
}

template <class Value>
XLATE_DEVICE detail::promoted<Value> shfl_up_sync(unsigned members, XLATE_MAYBE_UNSET Value operand,
                                                  unsigned distance, int segment = warp_size) {
  return detail::shuffle<detail::route::upward, detail::promoted<Value>>(members, operand, distance,
                                                                         segment);
}

template <class Value>
XLATE_DEVICE detail::promoted<Value> shfl_down_sync(unsigned members,
                                                    XLATE_MAYBE_UNSET Value operand,
                                                    unsigned distance, int segment = warp_size) {
  return detail::shuffle<detail::route::downward, detail::promoted<Value>>(members, operand,
                                                                           distance, segment);
}

template <class Value>
XLATE_DEVICE detail::promoted<Value> shfl_xor_sync(unsigned members,
                                                   XLATE_MAYBE_UNSET Value operand,
                                                   int flipped_bits, int segment = warp_size) {
  return detail::shuffle<detail::route::butterfly, detail::promoted<Value>>(members, operand,
                                                                            flipped_bits, segment);
}

// ---- The forms without a mask, from before CUDA 9 ----

namespace detail {
XLATE_DEVICE unsigned implied_members() {
#ifdef XLATE_AMD
  return whole_warp;
#else
  return __activemask();
#endif
}
} // namespace detail

XLATE_DEVICE unsigned ballot(int predicate) {
  return ballot_sync(detail::implied_members(), predicate);
}
XLATE_DEVICE int any(int predicate) { return any_sync(detail::implied_members(), predicate); }
XLATE_DEVICE int all(int predicate) { return all_sync(detail::implied_members(), predicate); }

template <class Value>
XLATE_DEVICE detail::promoted<Value> shfl(XLATE_MAYBE_UNSET Value operand, int source_lane,
                                          int segment = warp_size) {
  return xlate::shfl_sync(detail::implied_members(), operand, source_lane, segment);
}

template <class Value>
XLATE_DEVICE detail::promoted<Value> shfl_up(XLATE_MAYBE_UNSET Value operand, unsigned distance,
                                             int segment = warp_size) {
  return xlate::shfl_up_sync(detail::implied_members(), operand, distance, segment);
}

template <class Value>
XLATE_DEVICE detail::promoted<Value> shfl_down(XLATE_MAYBE_UNSET Value operand, unsigned distance,
                                               int segment = warp_size) {
  return xlate::shfl_down_sync(detail::implied_members(), operand, distance, segment);
}

template <class Value>
XLATE_DEVICE detail::promoted<Value> shfl_xor(XLATE_MAYBE_UNSET Value operand, int flipped_bits,
                                              int segment = warp_size) {
  return xlate::shfl_xor_sync(detail::implied_members(), operand, flipped_bits, segment);
}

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
#ifdef XLATE_AMD
  unsigned peers = 0;
  for (unsigned unmatched = ballot_sync(members, 1); unmatched != 0;) {
    const unsigned alike = detail::lanes_like(members, operand, __ffs(unmatched) - 1);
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
#ifdef XLATE_AMD
  const unsigned present = ballot_sync(members, 1);
  *all_alike = detail::lanes_like(members, operand, __ffs(present) - 1) == present;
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
    const unsigned skipped = __popc((members >> found) & ((1u << stretch) - 1));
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
  const unsigned own_rank = __popc(members & lanemask_lt()), member_count = __popc(members);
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
    const int last_lane = warp_size - 1 - __clz(static_cast<int>(members));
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

#endif // XLATE_GPU

} // namespace xlate
}

#pragma pop_macro("warpSize")
#pragma pop_macro("__ballot")

#endif // XLATE_WARP_H
