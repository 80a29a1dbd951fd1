// int2, float4 and the like, which are plain structs.
#pragma once

#include "basics.h"

#define XLATE_VECTOR_TYPES(name, Scalar)                                                           \
  struct name##1 { Scalar x; };                                                                    \
  struct alignas(2 * sizeof(Scalar)) name##2 { Scalar x, y; };                                     \
  struct name##3 { Scalar x, y, z; };                                                              \
  struct alignas(sizeof(Scalar) < 4 ? 4 * sizeof(Scalar) : 16) name##4 { Scalar x, y, z, w; };

#define XLATE_VECTORS(name, Scalar)                                                                \
  XLATE_VECTOR_TYPES(name, Scalar)                                                                 \
  template <int = 0> constexpr name##1 make_##name##1(Scalar x) { return name##1 {x}; }            \
  template <int = 0> constexpr name##2 make_##name##2(Scalar x, Scalar y) { return {x, y}; }       \
  template <int = 0> constexpr name##3 make_##name##3(Scalar x, Scalar y, Scalar z) {              \
    return {x, y, z};                                                                              \
  }                                                                                                \
  template <int = 0> constexpr name##4 make_##name##4(Scalar x, Scalar y, Scalar z, Scalar w) {    \
    return {x, y, z, w};                                                                           \
  }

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
  constexpr dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
};
