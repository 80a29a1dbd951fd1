// nvcc never runs the constructor of a __shared__ object. clang refuses one that does anything.
#ifndef XLATE_SHARED_OBJECTS_H
#define XLATE_SHARED_OBJECTS_H

#include "platform.h"

#ifdef XLATE_GPU
extern "C++" {
namespace xlate {

template <class Object> union Unmade {
  Object object;
  __device__ Unmade() {}
  __device__ ~Unmade() {}
};

} // namespace xlate
}
#endif

#endif // XLATE_SHARED_OBJECTS_H
