// What lowering.py turns launches and kernels into, and the calls that launch by address.
//
//   kernel<<<grid, block>>>(arguments)   (configure(grid, block), kernel(arguments))
//   __global__ void kernel(...) { ... }  void kernel(...) { runKernel([=]() mutable { ... }); }
//
// So a launch is an ordinary call, with its overloads, conversions and default arguments.
#pragma once

#include "runtime_types.h"

#include <utility>

namespace xlate_executor {

// CUDA allows more than 48 KiB only to a kernel that has asked for it.
inline size_t sharedLimit = 48 * 1024;

inline void configure(dim3 grid, dim3 block, size_t sharedBytes = 0, Stream *stream = nullptr,
                      bool cooperative = false) {
  pushLaunch({{grid.x, grid.y, grid.z},
              {block.x, block.y, block.z},
              sharedBytes,
              sharedLimit,
              stream,
              cooperative,
              true,
              kWarpSize});
}

// Each thread gets its own bitwise copy of the arguments. instrumentation.py knows this name.
template <class Body> void xlate_run_thread(const void *closure) {
  alignas(Body) char copy[sizeof(Body)];
  __builtin_memcpy(copy, closure, sizeof(Body));
  (*reinterpret_cast<Body *>(copy))();
}

template <class Body>
void runKernel(const Body &body, const char *file = __builtin_FILE(), int line = __builtin_LINE()) {
  launch({xlate_run_thread<Body>, file, line}, &body, sizeof body);
}

template <class... Parameters, size_t... Indices>
void callWith(void (*kernel)(Parameters...), void **arguments, std::index_sequence<Indices...>) {
  kernel(*static_cast<Parameters *>(arguments[Indices])...);
}

// Converts to `void *`, but first notes the parameters' types, which the cast would lose.
struct AnyKernel {
  const void *address;

  AnyKernel(const void *erased) : address(erased) {}
  template <class... Parameters>
  AnyKernel(void (*kernel)(Parameters...)) : address(reinterpret_cast<const void *>(kernel)) {
    registerKernel(address, [](const void *erased, void **arguments) {
      callWith(reinterpret_cast<void (*)(Parameters...)>(const_cast<void *>(erased)), arguments,
               std::index_sequence_for<Parameters...>());
    });
  }
  operator void *() const { return const_cast<void *>(address); }
};

inline Error launchByAddress(AnyKernel kernel, dim3 grid, dim3 block, void **arguments,
                             size_t sharedBytes, Stream *stream, bool cooperative, const char *file,
                             int line) {
  const KernelCaller call = findKernel(kernel.address);
  if (!call)
    diagnoseAt(file, line, "unsupported",
               "the executor cannot tell this kernel's parameters; cast it to void * by its name");
  configure(grid, block, sharedBytes, stream, cooperative);
  call(kernel.address, arguments);
  return Error(lastLaunchStatus());
}

} // namespace xlate_executor

#define XLATE_LAUNCH_CALL(name, cooperative)                                                       \
  XLATE_BUILTIN cudaError_t cuda##name(                                                            \
      xlate_executor::AnyKernel kernel, dim3 grid, dim3 block, void **arguments,                   \
      size_t sharedBytes = 0, xlate_executor::Stream *stream = nullptr,                            \
      const char *file = __builtin_FILE(), int line = __builtin_LINE()) {                          \
    return launchByAddress(kernel, grid, block, arguments, sharedBytes, stream, cooperative, file, \
                           line);                                                                  \
  }
XLATE_LAUNCH_CALL(LaunchKernel, false)
XLATE_LAUNCH_CALL(LaunchCooperativeKernel, true)
