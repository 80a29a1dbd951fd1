#include <hip/hip_runtime.h>
#include "sub/sizes.h"

void release(void *p) { hipFree(p); }

int first = 1;
int second = 2;

void wait() { hipDeviceSynchronize(); }
