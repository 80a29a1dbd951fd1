#include "surprises.h"

__device__ void fill_slot(int value) { slot() = value; }
