#include <hip/hip_runtime.h>
extern hipStream_t stream;
