// A second unit for kernels.cu, with a kernel and a variable whose names that one uses too.
#include "kernels.h"

__device__ int total = 42;
extern __global__ void declared_by_hand(int *to);

static __global__ void same_name(int *to) { *to = 2; }
__global__ void elsewhere(int *to) { *to = total; }

void launch_same_name(int *to) { same_name<<<1, 1>>>(to); }
void declared_by_hand_caller(int *to) { declared_by_hand<<<1, 1>>>(to); }
