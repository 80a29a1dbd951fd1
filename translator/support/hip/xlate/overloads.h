// HIP defines operators on float2 and its like, which CUDA leaves to the program.
#ifndef XLATE_OVERLOADS_H
#define XLATE_OVERLOADS_H

// Makes the program's operator win where it would otherwise tie with HIP's.
#if defined(__clang__) && !defined(__CUDACC__)
#pragma clang diagnostic ignored "-Wgcc-compat"
#define XLATE_PREFER_OVERLOAD __attribute__((enable_if(true, "")))
#else
#define XLATE_PREFER_OVERLOAD
#endif

#endif
