// CUDA 13 names a place in memory with a structure, where HIP takes a device's number.
#ifndef XLATE_MEMORY_LOCATION_H
#define XLATE_MEMORY_LOCATION_H

#if defined(__cplusplus) && (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))
extern "C++" {
#include <hip/hip_runtime.h>

namespace xlate {
inline int device_at(hipMemLocation location) {
  return location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}
} // namespace xlate

inline hipError_t hipMemAdvise(const void *pointer, size_t bytes, hipMemoryAdvise advice,
                               hipMemLocation location) {
  return hipMemAdvise(pointer, bytes, advice, xlate::device_at(location));
}

// CUDA requires the flags to be zero.
inline hipError_t hipMemPrefetchAsync(const void *pointer, size_t bytes, hipMemLocation location,
                                      unsigned flags, hipStream_t stream = nullptr) {
  return flags ? hipErrorInvalidValue
               : hipMemPrefetchAsync(pointer, bytes, xlate::device_at(location), stream);
}
}
#endif

#endif // XLATE_MEMORY_LOCATION_H
