// Stands for cuda_runtime.h.
#pragma once

#define CUDART_VERSION 12060
#define CUDA_VERSION CUDART_VERSION
// Programs test these include guards to learn what has been included.
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __VECTOR_TYPES_H__

extern "C++" {
#include "graph_nodes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#ifdef __CUDACC__
#include <assert.h>
#include <new>
#include <stdio.h>
#include <time.h>

#include "atomics.h"
#include "intrinsics.h"
#include "math_functions.h"
#include "threads.h"
#include "cuda_intrinsics.h"
#include "cuda_warp.h"
#endif
}

// xlate's support headers define macros of these names for themselves.
#undef XLATE_ATOMIC
#undef XLATE_ROUNDED
#undef XLATE_SIMD
#undef XLATE_UNPACK
