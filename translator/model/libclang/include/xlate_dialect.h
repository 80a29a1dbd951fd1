// Lets libclang read CUDA as plain C++, with no toolkit. It is parsed, and never compiled.
#define __global__
#define __device__
#define __host__
#define __shared__
#define __constant__
#define __managed__
#define __grid_constant__
#define __forceinline__ inline
#define __noinline__
#define __launch_bounds__(...)
#define __cluster_dims__(...)
#define __maxnreg__(...)
#define __align__(bytes)
#define CUDART_CB
#define CUDA_CB

// nvcc includes these by itself.
#if __has_include(<cmath>)
#include <math.h>
#include <stdlib.h>
#include <string.h>
#endif
#include <stddef.h>

// The base of every type whose definition is not known. It converts more freely than any of them,
// so an overload that does not take it would not take the real type either.
struct xlate_opaque {
  xlate_opaque() = default;
  template <class Value> xlate_opaque(const Value &);
  operator int() const;
  template <class Pointee> operator Pointee *() const;
};

// What CUDA's functions return.
struct xlate_unknown : xlate_opaque {};

#define XLATE_VECTOR(name, Element, ...)                                                           \
  struct name {                                                                                    \
    Element __VA_ARGS__;                                                                           \
  };                                                                                               \
  name make_##name(...);
#define XLATE_VECTORS(name, Element)                                                               \
  XLATE_VECTOR(name##1, Element, x)                                                                \
  XLATE_VECTOR(name##2, Element, x, y)                                                             \
  XLATE_VECTOR(name##3, Element, x, y, z)                                                          \
  XLATE_VECTOR(name##4, Element, x, y, z, w)
XLATE_VECTORS(char, signed char)
XLATE_VECTORS(uchar, unsigned char)
XLATE_VECTORS(short, short)
XLATE_VECTORS(ushort, unsigned short)
XLATE_VECTORS(int, int)
XLATE_VECTORS(uint, unsigned)
XLATE_VECTORS(long, long)
XLATE_VECTORS(ulong, unsigned long)
XLATE_VECTORS(longlong, long long)
XLATE_VECTORS(ulonglong, unsigned long long)
XLATE_VECTORS(float, float)
XLATE_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  dim3(uint3);
};
extern const uint3 threadIdx, blockIdx;
extern const dim3 blockDim, gridDim;
extern const int warpSize;

typedef unsigned long long CUdeviceptr;

#define XLATE_QUOTED(...) #__VA_ARGS__
#define XLATE_EXPANDED(...) XLATE_QUOTED(__VA_ARGS__)
