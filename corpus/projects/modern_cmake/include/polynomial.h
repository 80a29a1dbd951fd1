#pragma once

#include <cuda_runtime.h>

// Sums 1 + x + ... + x^DEGREE over x = 0 to 31, into one int on the device.
cudaError_t sum_polynomial(int *total);
