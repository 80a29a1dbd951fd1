// Raises a kernel's limit on dynamic shared memory as far as the GPU allows. Programs ask for what
// NVIDIA's GPUs have, and HIP would refuse that even if no launch needs it.
#ifndef XLATE_SHARED_MEMORY_H
#define XLATE_SHARED_MEMORY_H

#include "platform.h"

extern "C++" {
namespace xlate {

#if defined(XLATE_NVIDIA)
inline cudaError_t request_shared_memory(const void *kernel, int bytes) {
  return cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
}
#elif defined(HIP_VERSION)
inline hipError_t request_shared_memory(const void *kernel, int bytes) {
  hipFuncAttributes attributes;
  int device = 0, available = 0;
  hipError_t status = hipFuncGetAttributes(&attributes, kernel);
  if (status == hipSuccess)
    status = hipGetDevice(&device);
  if (status == hipSuccess)
    status = hipDeviceGetAttribute(&available, hipDeviceAttributeMaxSharedMemoryPerBlock, device);
  if (status != hipSuccess)
    return status;
  available -= static_cast<int>(attributes.sharedSizeBytes);
  return hipFuncSetAttribute(kernel, hipFuncAttributeMaxDynamicSharedMemorySize,
                             bytes < available ? bytes : available);
}
#endif

} // namespace xlate
}

#endif // XLATE_SHARED_MEMORY_H
