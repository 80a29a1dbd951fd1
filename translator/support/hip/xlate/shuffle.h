// Moves a value of any type between lanes, one 32-bit word at a time. For the other headers' use.
#ifndef XLATE_SHUFFLE_H
#define XLATE_SHUFFLE_H

#include "platform.h"
#include "traits.h"

#ifdef XLATE_GPU

// To broadcast a value that only one lane has set is common in CUDA. Without this attribute, clang
// concludes that the other lanes cannot get there, and deletes the branch that singles one out.
#if defined(__clang__) && defined(XLATE_AMD)
#if __has_attribute(maybe_undef)
#define XLATE_MAYBE_UNSET __attribute__((maybe_undef))
#endif
#endif
#ifndef XLATE_MAYBE_UNSET
#define XLATE_MAYBE_UNSET
#endif

// Programs define macros of these names, and here they must be the hardware's.
#pragma push_macro("__shfl")
#pragma push_macro("__shfl_up")
#pragma push_macro("__shfl_down")
#pragma push_macro("__shfl_xor")
#undef __shfl
#undef __shfl_up
#undef __shfl_down
#undef __shfl_xor

extern "C++" {
namespace xlate {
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
template <class Value> __device__ auto promote(Value operand, int) -> decltype(+operand);
template <class Value> __device__ Value promote(Value operand, ...);
template <class Value> using promoted = plain<decltype(detail::promote(some<Value>(), 0))>;

} // namespace detail
} // namespace xlate
}

#pragma pop_macro("__shfl")
#pragma pop_macro("__shfl_up")
#pragma pop_macro("__shfl_down")
#pragma pop_macro("__shfl_xor")

#endif // XLATE_GPU
#endif // XLATE_SHUFFLE_H
