// Overloads of the atomics and of __ldg that CUDA has and ROCm lacks.
//
// They are templates, so that a plain function of the same signature, in a later ROCm or in the
// program itself, is preferred and is no redefinition.
#ifndef XLATE_MISSING_OVERLOADS_H
#define XLATE_MISSING_OVERLOADS_H

#include "platform.h"

#ifdef XLATE_AMD

#include "half_types.h"
#include "scoped_atomics.h"

extern "C++" {

namespace xlate {
namespace detail {
template <class Value, class Add>
XLATE_DEVICE Value add_atomically(Value *address, Value addend, Add add) {
  using Bits = bits_of<Value>;
  const auto increased = [&](Bits seen) {
    return detail::bit_cast<Bits>(add(detail::bit_cast<Value>(seen), addend));
  };
  return detail::bit_cast<Value>(detail::scoped_update<device_wide>(
      reinterpret_cast<Bits *>(address), __ATOMIC_RELAXED, increased));
}
} // namespace detail
} // namespace xlate

#define XLATE_HALF_ATOMIC_ADD(Value, add)                                                          \
  template <class = void> XLATE_DEVICE Value atomicAdd(Value *address, Value addend) {             \
    return xlate::detail::add_atomically(                                                          \
        address, addend, [](Value left, Value right) { return add(left, right); });                \
  }
XLATE_HALF_ATOMIC_ADD(__half, __hadd)
XLATE_HALF_ATOMIC_ADD(__half2, __hadd2)
XLATE_WITH_BFLOAT16(XLATE_HALF_ATOMIC_ADD(__hip_bfloat16, __hadd))
XLATE_WITH_BFLOAT16(XLATE_HALF_ATOMIC_ADD(__hip_bfloat162, __hadd2))
#undef XLATE_HALF_ATOMIC_ADD

// As in CUDA, each element is atomic on its own.
#define XLATE_VECTOR_ATOMIC(add)                                                                   \
  template <class = void> XLATE_DEVICE float2 add(float2 *address, float2 addend) {                \
    float *const elements = reinterpret_cast<float *>(address);                                    \
    return make_float2(add(elements, addend.x), add(elements + 1, addend.y));                      \
  }                                                                                                \
  template <class = void> XLATE_DEVICE float4 add(float4 *address, float4 addend) {                \
    float *const elements = reinterpret_cast<float *>(address);                                    \
    return make_float4(add(elements, addend.x), add(elements + 1, addend.y),                       \
                       add(elements + 2, addend.z), add(elements + 3, addend.w));                  \
  }
XLATE_VECTOR_ATOMIC(atomicAdd)
XLATE_VECTOR_ATOMIC(atomicAdd_system)
#undef XLATE_VECTOR_ATOMIC

#define XLATE_SIGNED_ATOMIC(name)                                                                  \
  template <class = void> XLATE_DEVICE long long name(long long *address, long long bits) {        \
    return name(reinterpret_cast<unsigned long long *>(address),                                   \
                static_cast<unsigned long long>(bits));                                            \
  }
XLATE_SIGNED_ATOMIC(atomicAnd)
XLATE_SIGNED_ATOMIC(atomicOr)
XLATE_SIGNED_ATOMIC(atomicXor)
XLATE_SIGNED_ATOMIC(atomicAnd_system)
XLATE_SIGNED_ATOMIC(atomicOr_system)
XLATE_SIGNED_ATOMIC(atomicXor_system)
#undef XLATE_SIGNED_ATOMIC

template <class = void> XLATE_DEVICE ushort4 __ldg(const ushort4 *address) { return *address; }

template <class = void>
XLATE_DEVICE unsigned short atomicCAS(unsigned short *address, unsigned short expected,
                                      unsigned short desired) {
  xlate::detail::scoped_compare_exchange<xlate::detail::device_wide>(
      address, &expected, desired, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
  return expected;
}

#ifdef XLATE_HAS_BFLOAT16
template <class = void> XLATE_DEVICE __hip_bfloat16 __ldg(const __hip_bfloat16 *address) {
  return *address;
}
template <class = void> XLATE_DEVICE __hip_bfloat162 __ldg(const __hip_bfloat162 *address) {
  return *address;
}
#endif
}

#endif // XLATE_AMD
#endif // XLATE_MISSING_OVERLOADS_H
