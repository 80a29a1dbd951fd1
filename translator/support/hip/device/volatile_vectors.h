// HIP keeps a vector's members in a base class, and clang forgets `volatile` on the way there.
// A loop that polls `p->w` would then read it once.
#ifndef XLATE_VOLATILE_VECTORS_H
#define XLATE_VOLATILE_VECTORS_H

#include "platform.h"

extern "C++" {
namespace xlate {

#ifdef XLATE_AMD
template <class Element> struct __attribute__((may_alias)) Members {
  Element x, y, z, w;
};

template <class Vector> XLATE_HOST_DEVICE auto members_of(volatile Vector *vector) {
  return (volatile Members<decltype(Vector::x)> *)vector;
}
#else
template <class Vector> XLATE_HOST_DEVICE Vector *members_of(Vector *vector) { return vector; }
#endif

} // namespace xlate
}

#endif // XLATE_VOLATILE_VECTORS_H
