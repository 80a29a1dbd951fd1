// hipRAND's header names the half type, which HIP declares for C++ alone.
#ifndef XLATE_HALF_IN_C_H
#define XLATE_HALF_IN_C_H

#if !defined(__cplusplus) && !defined(__CUDA_FP16_H__)
typedef struct {
  unsigned short bits;
} __half;
#endif

#endif // XLATE_HALF_IN_C_H
