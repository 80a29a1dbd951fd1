// Tells the other support headers which compiler is reading them.
//
// XLATE_AMD     HIP for an AMD GPU (hipcc, hipRTC), or xlate's CPU executor standing in for one
// XLATE_NVIDIA  nvcc or NVRTC, where the headers forward to CUDA's own functions
// XLATE_GPU     either of them; a plain host compiler sees no device code
// XLATE_RTC     a run-time compiler, which has the GPU's headers built in and no standard library
//
// All the headers wrap themselves in extern "C++" and avoid names that programs like to #define
// (T, N, min, width), so they can be included almost anywhere.
#ifndef XLATE_PLATFORM_H
#define XLATE_PLATFORM_H

#if defined(__HIP__) || defined(__HIPCC_RTC__) ||                                                  \
    (defined(__XLATE_EXECUTOR__) && defined(__HIP_PLATFORM_AMD__))
#define XLATE_AMD 1
#elif defined(__CUDACC__)
#define XLATE_NVIDIA 1
#endif

#if defined(__HIPCC_RTC__) || defined(__CUDACC_RTC__)
#define XLATE_RTC 1
#endif

#if defined(XLATE_AMD) && !defined(XLATE_RTC)
extern "C++" {
#include <hip/hip_runtime.h>
}
#endif

#if defined(XLATE_AMD) || defined(XLATE_NVIDIA)
#define XLATE_GPU 1
#define XLATE_DEVICE __device__ __forceinline__
#define XLATE_HOST_DEVICE __host__ __device__ __forceinline__
#else
#define XLATE_HOST_DEVICE inline
#endif

#endif // XLATE_PLATFORM_H
