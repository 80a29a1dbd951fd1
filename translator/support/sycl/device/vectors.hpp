// Short vectors with CUDA's size and alignment, which sycl::vec and sycl::marray do not have: three
// floats take 12 bytes. They are plain aggregates, so projects can define their own operators.
#pragma once

// The structures are global, so that argument-dependent lookup from a template or a namespace finds
// the operators and overloads that a project declares globally. They may alias anything, since
// programs use them to load and store several values of any type at once.
#define XLATE_VECTOR_OF_4(name, element, alignment)                                                \
  struct [[gnu::may_alias]] alignas(alignment) xlate_##name {                                      \
    element x, y, z, w;                                                                            \
  };                                                                                               \
  namespace xlate::inline vectors {                                                                \
  using name = xlate_##name;                                                                       \
  constexpr name make_##name(element x, element y, element z, element w) { return {x, y, z, w}; }  \
  }

#define XLATE_VECTORS(name, element)                                                               \
  struct [[gnu::may_alias]] xlate_##name##1 { element x; };                                        \
  struct [[gnu::may_alias]] alignas(2 * sizeof(element)) xlate_##name##2 { element x, y; };        \
  struct [[gnu::may_alias]] xlate_##name##3 { element x, y, z; };                                  \
  namespace xlate::inline vectors {                                                                \
  using name##1 = xlate_##name##1;                                                                 \
  using name##2 = xlate_##name##2;                                                                 \
  using name##3 = xlate_##name##3;                                                                 \
  constexpr name##1 make_##name##1(element x) { return {x}; }                                      \
  constexpr name##2 make_##name##2(element x, element y) { return {x, y}; }                        \
  constexpr name##3 make_##name##3(element x, element y, element z) { return {x, y, z}; }          \
  }                                                                                                \
  XLATE_VECTOR_OF_4(name##4, element, sizeof(element) < 4 ? 4 * sizeof(element) : 16)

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

XLATE_VECTOR_OF_4(long4_32a, long, 32)
XLATE_VECTOR_OF_4(ulong4_32a, unsigned long, 32)
XLATE_VECTOR_OF_4(longlong4_32a, long long, 32)
XLATE_VECTOR_OF_4(ulonglong4_32a, unsigned long long, 32)
XLATE_VECTOR_OF_4(double4_32a, double, 32)

#undef XLATE_VECTORS
#undef XLATE_VECTOR_OF_4
