// What the hardware does for a logical warp of 32 lanes. lane_sets.h builds the rest on it.
#ifndef XLATE_LANES_H
#define XLATE_LANES_H

#include "platform.h"

extern "C++" {
namespace xlate {
constexpr int warp_size = 32;
}
}

#ifdef XLATE_GPU

// To broadcast a value that only one lane has set is common in CUDA. Without this attribute, clang
// concludes that the other lanes cannot get there, and deletes the branch that singles one out.
// In a method clang applies the attribute to the parameter before, so the next one needs it too.
#if defined(__clang__) && defined(XLATE_AMD)
#if __has_attribute(maybe_undef)
#define XLATE_MAYBE_UNSET __attribute__((maybe_undef))
#endif
#endif
#ifndef XLATE_MAYBE_UNSET
#define XLATE_MAYBE_UNSET
#endif

// Programs define macros of these names, and here they must be the hardware's.
#pragma push_macro("warpSize")
#pragma push_macro("__ballot")
#pragma push_macro("__shfl")
#pragma push_macro("__shfl_up")
#pragma push_macro("__shfl_down")
#pragma push_macro("__shfl_xor")
#undef warpSize
#undef __ballot
#undef __shfl
#undef __shfl_up
#undef __shfl_down
#undef __shfl_xor

extern "C++" {
namespace xlate {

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

namespace detail {

enum class route { indexed, upward, downward, butterfly };

template <route Route>
XLATE_DEVICE int shuffle_word(unsigned members, XLATE_MAYBE_UNSET int word, int selector,
                              int segment) {
#ifdef XLATE_AMD
  // The lanes that are here are the members, so the mask has nothing to add. NVIDIA's hardware
  // reads five bits of the selector, which also keeps a lane out of the wavefront's other half.
  (void)members;
  selector &= (segment - 1) | 31;
  return Route == route::indexed    ? __shfl(word, selector, segment)
         : Route == route::upward   ? __shfl_up(word, selector, segment)
         : Route == route::downward ? __shfl_down(word, selector, segment)
                                    : __shfl_xor(word, selector, segment);
#else
  return Route == route::indexed    ? __shfl_sync(members, word, selector, segment)
         : Route == route::upward   ? __shfl_up_sync(members, word, selector, segment)
         : Route == route::downward ? __shfl_down_sync(members, word, selector, segment)
                                    : __shfl_xor_sync(members, word, selector, segment);
#endif
}

} // namespace detail
} // namespace xlate
}

#pragma pop_macro("warpSize")
#pragma pop_macro("__ballot")
#pragma pop_macro("__shfl")
#pragma pop_macro("__shfl_up")
#pragma pop_macro("__shfl_down")
#pragma pop_macro("__shfl_xor")

#endif // XLATE_GPU
#endif // XLATE_LANES_H
