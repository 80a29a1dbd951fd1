// CUDA's qualifiers, and what all the headers build on.
#pragma once

#include "../../../runtime/abi.h"

// Programs often bring their own versions of functions like min() or rsqrtf(), for the host or for
// older GPUs. Real compilers tell those apart by __host__ and __device__; here the built-in one is
// a template, which gives way to any plain function and costs nothing until it is called.
#define XLATE_BUILTIN template <int = 0> inline

// In a GPU unit the qualifiers become marks, which lowering.py reads and removes.
#ifdef __CUDACC__
#define __host__ __xlate_host__
#define __device__ __xlate_device__
#define __global__ __xlate_global__
#define __shared__ __xlate_shared__
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#endif
#define __constant__
#define __managed__
#define __grid_constant__
#define __launch_bounds__(...)
#define __maxnreg__(count)
#define __forceinline__ inline
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
// Empty, as the C++ library writes __attribute__((__noinline__)).
#define __noinline__
// Other threads write through these pointers too, while this one waits at a barrier.
#define __restrict__
#define __assert_fail xlate_assert_fail

namespace xlate_executor {

constexpr int kWarpSize = 32;

// Chooses between the two bodies of a __host__ __device__ function that has a device-pass guard.
constexpr bool takesDeviceBranch() { return !__builtin_is_constant_evaluated() && isInKernel(); }

template <class To, class From> inline To bitCast(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "a bit cast keeps the size");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

template <class Type> struct Identity {
  using type = Type;
};
template <class Type> using NotDeduced = typename Identity<Type>::type;

} // namespace xlate_executor
