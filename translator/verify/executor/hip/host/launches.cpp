// Launches, and questions about kernels.
#include "api.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace {

struct Configuration {
  dim3 grid, block;
  size_t sharedBytes;
  hipStream_t stream;
  bool cooperative = false;
};

thread_local std::vector<Configuration> pending;

// The arguments come one by one, or already laid out in a buffer that `extra` names.
hipError_t packArguments(char *packed, const KernelDescriptor &kernel, void **arguments,
                         void **extra) {
  if (arguments || !extra) {
    RETURN_IF_FAILED(require(arguments || !kernel.parameterCount));
    for (unsigned index = 0; index < kernel.parameterCount; ++index) {
      const auto [offset, bytes] = kernel.parameters[index];
      memcpy(packed + offset, arguments[index], bytes);
    }
    return hipSuccess;
  }
  const void *buffer = nullptr;
  size_t bytes = 0;
  for (; *extra && *extra != HIP_LAUNCH_PARAM_END; extra += 2)
    if (*extra == HIP_LAUNCH_PARAM_BUFFER_POINTER)
      buffer = extra[1];
    else if (*extra == HIP_LAUNCH_PARAM_BUFFER_SIZE)
      bytes = *static_cast<size_t *>(extra[1]);
  RETURN_IF_FAILED(require(buffer));
  memcpy(packed, buffer, std::min<size_t>(bytes, kernel.argumentBytes));
  return hipSuccess;
}

Dispatch describe(const KernelDescriptor &kernel, const Configuration &how) {
  const uint32_t grid[] = {how.grid.x, how.grid.y, how.grid.z};
  const uint32_t block[] = {how.block.x, how.block.y, how.block.z};
  Dispatch dispatch{};
  for (int axis = 0; axis < 3; ++axis) {
    dispatch.implicit.blocks[axis] = grid[axis];
    dispatch.implicit.blockSize[axis] = dispatch.packet.blockSize[axis] = block[axis];
    dispatch.packet.threads[axis] = grid[axis] * block[axis];
  }
  dispatch.implicit.dimensions = dispatch.packet.dimensions = 3;
  dispatch.implicit.dynamicSharedBytes = how.sharedBytes;
  dispatch.packet.sharedBytes = kernel.staticSharedBytes + how.sharedBytes;
  dispatch.kernel = &kernel;
  return dispatch;
}

size_t dynamicSharedLimit(const KernelDescriptor &kernel) {
  return gpu().sharedBytes - kernel.staticSharedBytes;
}

hipError_t start(const KernelDescriptor *kernel, const Configuration &how, void **arguments,
                 void **extra = nullptr) {
  if (!kernel)
    return hipPeekAtLastError();
  const auto [grid, block, sharedBytes, stream, cooperative] = how;
  const uint64_t threads = uint64_t(block.x) * block.y * block.z;
  const bool isWithinBounds = threads <= kernel->maxThreads || threads > kMaxBlockThreads;
  RETURN_IF_FAILED(require(isWithinBounds, hipErrorLaunchFailure));
  const Dispatch dispatch = describe(*kernel, how);
  std::vector<char> closure(sizeof dispatch + kernel->argumentBytes);
  memcpy(closure.data(), &dispatch, sizeof dispatch);
  RETURN_IF_FAILED(packArguments(closure.data() + sizeof dispatch, *kernel, arguments, extra));
  pushLaunch({{grid.x, grid.y, grid.z},
              {block.x, block.y, block.z},
              sharedBytes,
              dynamicSharedLimit(*kernel),
              own(stream),
              cooperative,
              false,
              gpu().lanes});
  launch({kernel->runThread, kernel->file, int(kernel->line), kernel->staticSharedBytes},
         closure.data(), closure.size());
  return hipError_t(lastLaunchStatus());
}

hipError_t activeBlocks(int *blocks, const KernelDescriptor *kernel, int threads,
                        size_t sharedBytes) {
  if (!kernel)
    return hipPeekAtLastError();
  RETURN_IF_FAILED(require(threads > 0));
  const size_t byThreads = properties().maxThreadsPerMultiProcessor / std::max(threads, 64);
  const size_t shared = std::max<size_t>(kernel->staticSharedBytes + sharedBytes, 1);
  return answer(blocks, std::min(byThreads, gpu().sharedBytes / shared));
}

hipError_t bestBlockSize(int *blocks, int *threads, const KernelDescriptor *kernel,
                         size_t sharedBytes, int limit) {
  if (!kernel)
    return hipPeekAtLastError();
  const int most = kernel->maxThreads;
  RETURN_IF_FAILED(answer(threads, limit > 0 ? std::min(limit, most) : most));
  RETURN_IF_FAILED(activeBlocks(blocks, kernel, *threads, sharedBytes));
  *blocks *= properties().multiProcessorCount;
  return hipSuccess;
}

// So many registers that they never limit occupancy: the executor does not know the real number.
hipFuncAttributes attributesOf(const KernelDescriptor &kernel) {
  hipFuncAttributes attributes{};
  attributes.binaryVersion = attributes.ptxVersion = 10 * properties().major + properties().minor;
  attributes.maxDynamicSharedSizeBytes = dynamicSharedLimit(kernel);
  attributes.maxThreadsPerBlock = kernel.maxThreads;
  attributes.numRegs = properties().regsPerBlock / properties().maxThreadsPerMultiProcessor;
  attributes.sharedSizeBytes = kernel.staticSharedBytes;
  return attributes;
}

hipError_t checkKernel(const void *function) {
  return kernelOf(function) ? hipSuccess : hipPeekAtLastError();
}

} // namespace

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t sharedBytes,
                                      hipStream_t stream) {
  pending.push_back({grid, block, sharedBytes, stream});
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *sharedBytes,
                                     hipStream_t *stream) {
  if (pending.empty())
    diagnoseAt("", 0, "device-call-on-host", "a kernel was called without a launch configuration");
  *grid = pending.back().grid;
  *block = pending.back().block;
  *sharedBytes = pending.back().sharedBytes;
  *stream = pending.back().stream;
  pending.pop_back();
  return hipSuccess;
}

hipError_t hipLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                           size_t sharedBytes, hipStream_t stream) {
  return start(kernelOf(function), {grid, block, sharedBytes, stream}, arguments);
}

hipError_t hipLaunchCooperativeKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                                      unsigned sharedBytes, hipStream_t stream) {
  return start(kernelOf(function), {grid, block, sharedBytes, stream, true}, arguments);
}

hipError_t hipExtLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                              size_t sharedBytes, hipStream_t stream, hipEvent_t before,
                              hipEvent_t after, int) {
  if (before)
    RETURN_IF_FAILED(hipEventRecord(before, stream));
  RETURN_IF_FAILED(hipLaunchKernel(function, grid, block, arguments, sharedBytes, stream));
  return after ? hipEventRecord(after, stream) : hipSuccess;
}

#if HIP_VERSION_MAJOR >= 7
hipError_t hipLaunchKernelExC(const hipLaunchConfig_t *given, const void *function,
                              void **arguments) {
  RETURN_IF_FAILED(require(given));
  Configuration how{given->gridDim, given->blockDim, given->dynamicSmemBytes, given->stream};
  for (unsigned index = 0; index < given->numAttrs; ++index)
    if (given->attrs[index].id == hipLaunchAttributeCooperative)
      how.cooperative = given->attrs[index].val.cooperative;
  return start(kernelOf(function), how, arguments);
}
#endif

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned gridX, unsigned gridY,
                                 unsigned gridZ, unsigned blockX, unsigned blockY, unsigned blockZ,
                                 unsigned sharedBytes, hipStream_t stream, void **arguments,
                                 void **extra) {
  RETURN_IF_FAILED(require(function, hipErrorInvalidHandle));
  const Configuration how{{gridX, gridY, gridZ}, {blockX, blockY, blockZ}, sharedBytes, stream};
  return start(own(function), how, arguments, extra);
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned gridX, unsigned gridY,
                                            unsigned gridZ, unsigned blockX, unsigned blockY,
                                            unsigned blockZ, unsigned sharedBytes,
                                            hipStream_t stream, void **arguments) {
  RETURN_IF_FAILED(require(function, hipErrorInvalidHandle));
  const dim3 grid(gridX, gridY, gridZ), block(blockX, blockY, blockZ);
  return start(own(function), {grid, block, sharedBytes, stream, true}, arguments);
}

hipError_t hipFuncGetAttributes(hipFuncAttributes *out, const void *function) {
  RETURN_IF_FAILED(checkKernel(function));
  return answer(out, attributesOf(*kernelOf(function)));
}

hipError_t hipFuncGetAttribute(int *out, hipFunction_attribute attribute, hipFunction_t function) {
  RETURN_IF_FAILED(require(function, hipErrorInvalidHandle));
  const hipFuncAttributes all = attributesOf(*own(function));
  const int values[] = {all.maxThreadsPerBlock,
                        int(all.sharedSizeBytes),
                        int(all.constSizeBytes),
                        int(all.localSizeBytes),
                        all.numRegs,
                        all.ptxVersion,
                        all.binaryVersion,
                        all.cacheModeCA,
                        all.maxDynamicSharedSizeBytes,
                        all.preferredShmemCarveout};
  RETURN_IF_FAILED(require(size_t(attribute) < std::size(values)));
  return answer(out, values[attribute]);
}

hipError_t hipFuncSetAttribute(const void *function, hipFuncAttribute attribute, int value) {
  RETURN_IF_FAILED(checkKernel(function));
  return require(attribute != hipFuncAttributeMaxDynamicSharedMemorySize ||
                 size_t(value) <= dynamicSharedLimit(*kernelOf(function)));
}

hipError_t hipFuncSetCacheConfig(const void *, hipFuncCache_t) { return hipSuccess; }
hipError_t hipFuncSetSharedMemConfig(const void *, hipSharedMemConfig) { return hipSuccess; }

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *function,
                                                        int threads, size_t sharedBytes) {
  return activeBlocks(blocks, kernelOf(function), threads, sharedBytes);
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, const void *function,
                                                                 int threads, size_t sharedBytes,
                                                                 unsigned) {
  return activeBlocks(blocks, kernelOf(function), threads, sharedBytes);
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, hipFunction_t function,
                                                              int threads, size_t sharedBytes) {
  RETURN_IF_FAILED(require(function));
  return activeBlocks(blocks, own(function), threads, sharedBytes);
}

hipError_t hipOccupancyMaxPotentialBlockSize(int *blocks, int *threads, const void *function,
                                             size_t sharedBytes, int limit) {
  return bestBlockSize(blocks, threads, kernelOf(function), sharedBytes, limit);
}

hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *blocks, int *threads,
                                                   hipFunction_t function, size_t sharedBytes,
                                                   int limit) {
  RETURN_IF_FAILED(require(function));
  return bestBlockSize(blocks, threads, own(function), sharedBytes, limit);
}
