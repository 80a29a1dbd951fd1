// HIP defines what CUDA leaves to the program: operators on float2, atomicMax on float, and more.
#ifndef XLATE_OVERLOADS_H
#define XLATE_OVERLOADS_H

// Makes the program's function win where it would otherwise clash with HIP's.
#if defined(__clang__) && !defined(__CUDACC__)
#pragma clang diagnostic ignored "-Wgcc-compat"
#define XLATE_PREFER_OVERLOAD __attribute__((enable_if(true, "")))
#else
#define XLATE_PREFER_OVERLOAD
#endif

#endif
