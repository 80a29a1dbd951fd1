// The driver's old launch, for C and C++: a kernel keeps its shape and arguments between calls.
#ifndef XLATE_OLD_LAUNCH_H
#define XLATE_OLD_LAUNCH_H

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#include <hip/hip_runtime_api.h>
#include <stdlib.h>
#include <string.h>

struct xlate_launch_state {
  struct xlate_launch_state *next;
  hipFunction_t kernel;
  unsigned block[3], shared_bytes;
  size_t argument_bytes;
  char arguments[4096];
};

// Weak, so that all units share one. Entries are only ever added.
__attribute__((weak)) struct xlate_launch_state *xlate_launch_states;

static inline struct xlate_launch_state *xlate_state_of(hipFunction_t kernel) {
  struct xlate_launch_state *state = __atomic_load_n(&xlate_launch_states, __ATOMIC_ACQUIRE);
  while (state && state->kernel != kernel)
    state = state->next;
  if (state || !kernel || !(state = (struct xlate_launch_state *)calloc(1, sizeof *state)))
    return state;
  state->kernel = kernel;
  state->block[0] = state->block[1] = state->block[2] = 1;
  while (!__atomic_compare_exchange_n(&xlate_launch_states, &state->next, state, 0,
                                      __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
    continue;
  return state;
}

static inline hipError_t xlate_cuFuncSetBlockShape(hipFunction_t kernel, int x, int y, int z) {
  struct xlate_launch_state *state = xlate_state_of(kernel);
  if (!state || x < 1 || y < 1 || z < 1)
    return hipErrorInvalidValue;
  state->block[0] = x;
  state->block[1] = y;
  state->block[2] = z;
  return hipSuccess;
}

static inline hipError_t xlate_cuFuncSetSharedSize(hipFunction_t kernel, unsigned bytes) {
  struct xlate_launch_state *state = xlate_state_of(kernel);
  if (!state)
    return hipErrorInvalidValue;
  state->shared_bytes = bytes;
  return hipSuccess;
}

static inline hipError_t xlate_cuParamSetSize(hipFunction_t kernel, unsigned bytes) {
  struct xlate_launch_state *state = xlate_state_of(kernel);
  if (!state || bytes > sizeof state->arguments)
    return hipErrorInvalidValue;
  state->argument_bytes = bytes;
  return hipSuccess;
}

static inline hipError_t xlate_cuParamSetv(hipFunction_t kernel, int offset, const void *argument,
                                           unsigned bytes) {
  struct xlate_launch_state *state = xlate_state_of(kernel);
  if (!state || !argument || offset < 0 || (size_t)offset + bytes > sizeof state->arguments)
    return hipErrorInvalidValue;
  memcpy(state->arguments + offset, argument, bytes);
  return hipSuccess;
}

static inline hipError_t xlate_cuParamSeti(hipFunction_t kernel, int offset, unsigned argument) {
  return xlate_cuParamSetv(kernel, offset, &argument, sizeof argument);
}

static inline hipError_t xlate_cuParamSetf(hipFunction_t kernel, int offset, float argument) {
  return xlate_cuParamSetv(kernel, offset, &argument, sizeof argument);
}

static inline hipError_t xlate_cuLaunchGridAsync(hipFunction_t kernel, int across, int down,
                                                 hipStream_t stream) {
  struct xlate_launch_state *state = xlate_state_of(kernel);
  if (!state)
    return hipErrorInvalidValue;
  void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, state->arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                   &state->argument_bytes, HIP_LAUNCH_PARAM_END};
  return hipModuleLaunchKernel(kernel, across, down, 1, state->block[0], state->block[1],
                               state->block[2], state->shared_bytes, stream, NULL, extra);
}

static inline hipError_t xlate_cuLaunchGrid(hipFunction_t kernel, int across, int down) {
  return xlate_cuLaunchGridAsync(kernel, across, down, NULL);
}

static inline hipError_t xlate_cuLaunch(hipFunction_t kernel) {
  return xlate_cuLaunchGrid(kernel, 1, 1);
}
#endif

#endif // XLATE_OLD_LAUNCH_H
