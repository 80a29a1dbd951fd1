// Stands for cuda_runtime.h and hip/hip_runtime.h.
#pragma once

#ifdef __XLATE_CUDA__
#define CUDART_VERSION 12060
#define CUDA_VERSION CUDART_VERSION
// Programs test these include guards to learn what has been included.
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __VECTOR_TYPES_H__
#else
#define HIP_VERSION_MAJOR 6
#define HIP_VERSION_MINOR 4
#define HIP_VERSION_PATCH 0
#define HIP_VERSION (HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)
#define HIP_INCLUDE_HIP_HIP_RUNTIME_H
#define HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
#define HIP_INCLUDE_HIP_DRIVER_TYPES_H
#define HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H
#endif

extern "C++" {
#include "graph_nodes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#if defined(__CUDACC__) || defined(__HIPCC__)
#include <assert.h>
#include <new>
#include <stdio.h>
#include <time.h>

#include "atomics.h"
#include "intrinsics.h"
#include "math_functions.h"
#include "threads.h"
#ifdef __XLATE_CUDA__
#include "cuda_intrinsics.h"
#include "cuda_warp.h"
#else
#include "hip_wave.h"
#endif
#endif
}

// xlate's support headers define macros of these names for themselves.
#undef XLATE_ATOMIC
#undef XLATE_ROUNDED
#undef XLATE_SIMD
#undef XLATE_UNPACK
