#include <cuda_runtime.h>
extern cudaStream_t stream;
