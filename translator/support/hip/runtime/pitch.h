// NVIDIA pads the rows of a pitched allocation to 512 bytes, and AMD to 256. Programs rely on the
// first when they work out the pitch of another buffer themselves, and use one for both.
#ifndef XLATE_PITCH_H
#define XLATE_PITCH_H

#include <stddef.h>

static inline size_t xlate_padded_row(size_t bytes) {
  const size_t padded = (bytes + 511) / 512 * 512;
  return padded < bytes ? bytes : padded; // too large to allocate either way
}

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#include <hip/hip_runtime_api.h>

static inline hipError_t xlate_malloc_3d(hipPitchedPtr *memory, hipExtent extent) {
  const size_t width = extent.width;
  extent.width = xlate_padded_row(width);
  const hipError_t result = hipMalloc3D(memory, extent);
  if (result == hipSuccess)
    memory->xsize = width;
  return result;
}
#else
#define xlate_malloc_3d cudaMalloc3D
#endif

#endif // XLATE_PITCH_H
