#include <cuda_runtime.h>
#include "sub/sizes.h"

void release(void *p) { cudaFree(p); }

int first = 1;
int second = 2;

void wait() { cudaDeviceSynchronize(); }
