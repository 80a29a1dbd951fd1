// The forms of the surface functions that HIP lacks: with a boundary mode, and returning the value.
// HIP has no boundary modes, so the mode is ignored.
#ifndef XLATE_SURFACES_H
#define XLATE_SURFACES_H

#include "platform.h"

#ifdef XLATE_AMD
#define XLATE_UNPACK(...) __VA_ARGS__
// As dependent calls, these are only looked at when used, so GPUs without surfaces can include
// them.
#define XLATE_SURFACE(shape, parameters, coordinates)                                              \
  template <class Value>                                                                           \
  XLATE_DEVICE void surf##shape##write(Value value, hipSurfaceObject_t surface,                    \
                                       XLATE_UNPACK parameters, hipSurfaceBoundaryMode) {          \
    surf##shape##write(value, surface, XLATE_UNPACK coordinates);                                  \
  }                                                                                                \
  template <class Value>                                                                           \
  XLATE_DEVICE void surf##shape##read(Value *value, hipSurfaceObject_t surface,                    \
                                      XLATE_UNPACK parameters, hipSurfaceBoundaryMode) {           \
    surf##shape##read(value, surface, XLATE_UNPACK coordinates);                                   \
  }                                                                                                \
  template <class Value>                                                                           \
  XLATE_DEVICE Value surf##shape##read(hipSurfaceObject_t surface, XLATE_UNPACK parameters,        \
                                       hipSurfaceBoundaryMode = hipBoundaryModeTrap) {             \
    Value value;                                                                                   \
    surf##shape##read(&value, surface, XLATE_UNPACK coordinates);                                  \
    return value;                                                                                  \
  }

extern "C++" {
XLATE_SURFACE(1D, (int x), (x))
XLATE_SURFACE(2D, (int x, int y), (x, y))
XLATE_SURFACE(3D, (int x, int y, int z), (x, y, z))
XLATE_SURFACE(1DLayered, (int x, int layer), (x, layer))
XLATE_SURFACE(2DLayered, (int x, int y, int layer), (x, y, layer))
XLATE_SURFACE(Cubemap, (int x, int y, int face), (x, y, face))
}
#undef XLATE_SURFACE
#undef XLATE_UNPACK
#endif

#endif // XLATE_SURFACES_H
