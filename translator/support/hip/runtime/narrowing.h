// nvcc converts `int a[] = {threadIdx.x};` with at most a warning, while clang refuses it.
// From here on, clang also converts and warns. Casts at those places make this header needless.
#ifndef XLATE_NARROWING_H
#define XLATE_NARROWING_H

#if defined(__clang__) && defined(__cplusplus)
#pragma clang diagnostic warning "-Wc++11-narrowing"
#endif

#endif
