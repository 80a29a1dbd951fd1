// CUDA's 32-lane warp on any GPU.
//
// A 64-lane wavefront holds two of these logical warps. Lane numbers, masks and votes are relative
// to the caller's half, and a shuffle stays inside it. Each function means what CUDA's function of
// the same name with two leading underscores means. Unlike CUDA's warps, the two halves run in
// lockstep, and lanes meet only where they execute the same call.
#ifndef XLATE_WARP_H
#define XLATE_WARP_H

#include "lane_sets.h"
#include "platform.h"
#include "traits.h"

// For the preprocessor, in place of CUB's macros.
#define XLATE_WARP_THREADS 32
#define XLATE_LOG_WARP_THREADS 5

// Programs define a macro of this name.
#pragma push_macro("warpSize")
#undef warpSize

extern "C++" {
namespace xlate {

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

// The same where the member's address is taken.
template <class Properties> int &warp_size_in(Properties &properties) {
  return properties.warpSize = warp_size;
}
template <class Properties> const int &warp_size_in(const Properties &) {
  static const int logical = warp_size;
  return logical;
}

// The pointer that `holder->` ends at.
template <class Target> constexpr XLATE_HOST_DEVICE Target *behind_arrow(Target *pointer) {
  return pointer;
}
template <class Holder,
          class = decltype(static_cast<detail::plain<Holder> *>(nullptr)->operator->())>
constexpr XLATE_HOST_DEVICE auto behind_arrow(Holder &&holder) {
  return xlate::behind_arrow(holder.operator->());
}

#ifndef XLATE_RTC
// Asks for a device's attribute, and answers with the logical size if that is the warp size.
template <class Query, class Attribute, class Device>
auto query_warp_size(Query get_attribute, int *answer, Attribute attribute, Device device)
    -> decltype(get_attribute(answer, attribute, device)) {
  const auto status = get_attribute(answer, attribute, device);
#if defined(XLATE_AMD) || defined(__HIP_PLATFORM_AMD__)
  if (static_cast<int>(status) == 0 && attribute == Attribute::hipDeviceAttributeWarpSize)
    *answer = warp_size;
#endif
  return status;
}
#endif

#ifdef XLATE_GPU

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

#endif // XLATE_GPU

} // namespace xlate
}

#pragma pop_macro("warpSize")

#endif // XLATE_WARP_H
