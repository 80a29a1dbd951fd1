// CUB's macros that hipCUB lacks.
#ifndef XLATE_CUB_MACROS_H
#define XLATE_CUB_MACROS_H

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#include <stdlib.h>

#define XLATE_CubDebugExit(status)                                                                 \
  if (HipcubDebug(status)) {                                                                       \
    exit(1);                                                                                       \
  }
#define XLATE_CUB_STATIC_ASSERT(condition, message) static_assert(condition, message)
#define XLATE_CUB_PASTE(first, second) first##second
#define XLATE_CUB_CAT(first, second) XLATE_CUB_PASTE(first, second)
#define XLATE_CUB_NS_QUALIFIER ::hipcub
#define XLATE_CUB_ALIGN(bytes) __attribute__((aligned(bytes)))
#endif

#endif // XLATE_CUB_MACROS_H
