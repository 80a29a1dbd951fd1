// Stands for NVTX. With no profiler attached, its own do nothing either.
#pragma once

#include "basics.h"

inline void nvtxMarkA(const char *) {}
inline int nvtxRangePushA(const char *) { return 0; }
inline int nvtxRangePush(const char *) { return 0; }
inline int nvtxRangePop() { return 0; }
