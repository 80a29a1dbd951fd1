// CUDA keeps a thread's last error until it is read. Before ROCm 7, the next call overwrites it,
// even one that succeeds. This keeps it in CUDA's way, for C and C++ alike.
#ifndef XLATE_LAST_ERROR_H
#define XLATE_LAST_ERROR_H

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#include <hip/hip_runtime_api.h>
#define XLATE_RUNTIME(name) hip##name
#elif __has_include(<cuda_runtime_api.h>)
#include <cuda_runtime_api.h>
#define XLATE_RUNTIME(name) cuda##name
#endif

#ifdef XLATE_RUNTIME

// Weak, so that all units share one.
__attribute__((weak)) __thread XLATE_RUNTIME(Error_t) xlate_last_error;

// That work is not ready is no error.
static inline XLATE_RUNTIME(Error_t) xlate_keep_error(XLATE_RUNTIME(Error_t) status) {
  if (status != XLATE_RUNTIME(Success) && status != XLATE_RUNTIME(ErrorNotReady))
    xlate_last_error = status;
  return status;
}

#ifdef __cplusplus
// What looks like a call may make a structure: `cudaExtent()`.
extern "C++" template <class Other> Other xlate_keep_error(Other made) { return made; }
#endif

// For a launch, which gives no status itself.
static inline void xlate_keep_pending_error(void) {
  (void)xlate_keep_error(XLATE_RUNTIME(GetLastError)());
}

static inline XLATE_RUNTIME(Error_t) xlate_peek_at_last_error(void) {
  xlate_keep_pending_error();
  return xlate_last_error;
}

static inline XLATE_RUNTIME(Error_t) xlate_get_last_error(void) {
  const XLATE_RUNTIME(Error_t) status = xlate_peek_at_last_error();
  xlate_last_error = XLATE_RUNTIME(Success);
  return status;
}

#undef XLATE_RUNTIME
#endif

#endif // XLATE_LAST_ERROR_H
