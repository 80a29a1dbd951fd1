// Stands for NVTX and roctx. With no profiler attached, theirs do nothing either.
#pragma once

#include "dialect.h"

#define XLATE_MARKER(name) XLATE_PICK(nvtx##name, roctx##name)

inline void XLATE_MARKER(MarkA)(const char *) {}
inline int XLATE_MARKER(RangePushA)(const char *) { return 0; }
inline int XLATE_MARKER(RangePush)(const char *) { return 0; }
inline int XLATE_MARKER(RangePop)() { return 0; }
