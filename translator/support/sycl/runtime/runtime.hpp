// What every translated unit needs: kernels and their launches, the host's side, and the built-ins.
#pragma once

#if !defined(SYCL_LANGUAGE_VERSION) || __cplusplus < 202002L
#error "Compile with -fsycl -std=c++20 @xlate/flags"
#endif

#define XLATE_RUNTIME 1 // for code that asks whether the runtime's header is included

extern "C++" {
// nvcc declares these in every file, so programs use them without asking.
#include <cassert>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <math.h>

#include <sycl/sycl.hpp>

#include "device.hpp"
#include "host.hpp"
#include "kernel.hpp"
#include "launch.hpp"
#include "variables.hpp"
}

// DPC++ leaves these helpers of its own defined, and projects choose the same names.
#undef EXPAND
#undef FP_TYPES
#undef GET_MACRO
#undef INTEGER_TYPES
#undef LESS_ONE

// nvcc lets braces narrow a value, as in `float2{i, j}`, and programs rely on it.
#pragma clang diagnostic ignored "-Wc++11-narrowing"
