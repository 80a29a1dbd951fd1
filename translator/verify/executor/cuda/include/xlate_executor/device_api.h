// Runtime calls about errors, the one device, and kernels' attributes.
#pragma once

#include "launch.h"

#define XLATE_QUOTED(word) #word
#define XLATE_QUOTE(word) XLATE_QUOTED(word)
#define XLATE_ERROR_NAME(name, number, text) error == number ? XLATE_QUOTE(cuda##name):
#define XLATE_ERROR_TEXT(name, number, text) error == number ? text:

inline const char *cudaGetErrorName(cudaError_t error) {
  return XLATE_ERRORS(XLATE_ERROR_NAME) "unrecognized error code";
}
inline const char *cudaGetErrorString(cudaError_t error) {
  return XLATE_ERRORS(XLATE_ERROR_TEXT) "unrecognized error code";
}
inline cudaError_t cudaGetLastError() { return XLATE_RESULT(lastError(true)); }
inline cudaError_t cudaPeekAtLastError() { return XLATE_RESULT(lastError(false)); }

// Few multiprocessors, so that programs which size their grids by them stay quick. The versions
// are those of an A100.
struct cudaDeviceProp {
  char name[256];
  size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, sharedMemPerBlockOptin,
      sharedMemPerMultiprocessor, memPitch, textureAlignment, texturePitchAlignment;
  int major, minor, warpSize, multiProcessorCount, maxThreadsPerBlock, maxThreadsPerMultiProcessor,
      maxBlocksPerMultiProcessor, maxThreadsDim[3], maxGridSize[3], regsPerBlock,
      regsPerMultiprocessor, clockRate, memoryClockRate, memoryBusWidth, l2CacheSize, computeMode,
      integrated, canMapHostMemory, concurrentKernels, deviceOverlap, asyncEngineCount, ECCEnabled,
      kernelExecTimeoutEnabled, unifiedAddressing, managedMemory, concurrentManagedAccess,
      pageableMemoryAccess, cooperativeLaunch, memoryPoolsSupported, streamPrioritiesSupported,
      isMultiGpuBoard, tccDriver, pciBusID, pciDeviceID, pciDomainID;
};

namespace xlate_executor {

using Properties = cudaDeviceProp;

inline Properties properties() {
  Properties device{"xlate CPU executor"};
  device.major = 8;
  device.warpSize = kWarpSize;
  device.totalGlobalMem = kDeviceBytes;
  device.totalConstMem = 65536;
  device.sharedMemPerBlock = 48 * 1024;
  device.sharedMemPerBlockOptin = 163 * 1024;
  device.sharedMemPerMultiprocessor = 164 * 1024;
  device.memPitch = device.maxGridSize[0] = 0x7fffffff;
  device.maxGridSize[1] = device.maxGridSize[2] = 65535;
  device.textureAlignment = device.texturePitchAlignment = 256;
  device.multiProcessorCount = 4;
  device.maxThreadsPerBlock = device.maxThreadsDim[0] = device.maxThreadsDim[1] = kMaxBlockThreads;
  device.maxThreadsDim[2] = 64;
  device.maxThreadsPerMultiProcessor = 2048;
  device.maxBlocksPerMultiProcessor = 32;
  device.regsPerBlock = device.regsPerMultiprocessor = 65536;
  device.clockRate = device.memoryClockRate = 1000000; // in kHz: clock64() counts nanoseconds
  device.memoryBusWidth = 64;
  device.l2CacheSize = 1 << 20;
  device.canMapHostMemory = device.concurrentKernels = device.deviceOverlap =
      device.asyncEngineCount = device.unifiedAddressing = device.managedMemory =
          device.concurrentManagedAccess = device.cooperativeLaunch = device.memoryPoolsSupported =
              device.streamPrioritiesSupported = 1;
  return device;
}

inline Error checkDevice(int device) { return fail(device == 0 ? kSuccess : kInvalidDevice); }

template <class Value> Error answer(Value *out, NotDeduced<Value> value) {
  if (out)
    *out = value;
  return fail(out ? kSuccess : kInvalidValue);
}

inline size_t limits[] = {1024, 1 << 20, 8 << 20};

} // namespace xlate_executor

// Each attribute, and the property that holds it.
#define XLATE_ATTRIBUTES(ROW)                                                                      \
  ROW(MaxThreadsPerBlock, maxThreadsPerBlock)                                                      \
  ROW(MaxBlockDimX, maxThreadsDim[0])                                                              \
  ROW(MaxBlockDimY, maxThreadsDim[1])                                                              \
  ROW(MaxBlockDimZ, maxThreadsDim[2])                                                              \
  ROW(MaxGridDimX, maxGridSize[0])                                                                 \
  ROW(MaxGridDimY, maxGridSize[1])                                                                 \
  ROW(MaxGridDimZ, maxGridSize[2])                                                                 \
  ROW(MaxSharedMemoryPerBlock, sharedMemPerBlock)                                                  \
  ROW(MaxSharedMemoryPerMultiprocessor, sharedMemPerMultiprocessor)                                \
  ROW(TotalConstantMemory, totalConstMem)                                                          \
  ROW(WarpSize, warpSize)                                                                          \
  ROW(MaxRegistersPerBlock, regsPerBlock)                                                          \
  ROW(ClockRate, clockRate)                                                                        \
  ROW(MemoryClockRate, memoryClockRate)                                                            \
  ROW(L2CacheSize, l2CacheSize)                                                                    \
  ROW(MaxThreadsPerMultiProcessor, maxThreadsPerMultiProcessor)                                    \
  ROW(ComputeCapabilityMajor, major)                                                               \
  ROW(ComputeCapabilityMinor, minor)                                                               \
  ROW(ComputeMode, computeMode)                                                                    \
  ROW(Integrated, integrated)                                                                      \
  ROW(CanMapHostMemory, canMapHostMemory)                                                          \
  ROW(ConcurrentKernels, concurrentKernels)                                                        \
  ROW(AsyncEngineCount, asyncEngineCount)                                                          \
  ROW(UnifiedAddressing, unifiedAddressing)                                                        \
  ROW(ManagedMemory, managedMemory)                                                                \
  ROW(ConcurrentManagedAccess, concurrentManagedAccess)                                            \
  ROW(PageableMemoryAccess, pageableMemoryAccess)                                                  \
  ROW(CooperativeLaunch, cooperativeLaunch)                                                        \
  ROW(MemoryPoolsSupported, memoryPoolsSupported)                                                  \
  ROW(MaxPitch, memPitch)                                                                          \
  ROW(MaxRegistersPerMultiprocessor, regsPerMultiprocessor)                                        \
  ROW(TextureAlignment, textureAlignment)                                                          \
  ROW(TexturePitchAlignment, texturePitchAlignment)                                                \
  ROW(KernelExecTimeout, kernelExecTimeoutEnabled)                                                 \
  ROW(EccEnabled, ECCEnabled)                                                                      \
  ROW(StreamPrioritiesSupported, streamPrioritiesSupported)                                        \
  ROW(IsMultiGpuBoard, isMultiGpuBoard)                                                            \
  ROW(PciBusId, pciBusID)                                                                          \
  ROW(PciDeviceId, pciDeviceID)                                                                    \
  ROW(MultiProcessorCount, multiProcessorCount)                                                    \
  ROW(GlobalMemoryBusWidth, memoryBusWidth)                                                        \
  ROW(MaxBlocksPerMultiprocessor, maxBlocksPerMultiProcessor)                                      \
  ROW(MaxSharedMemoryPerBlockOptin, sharedMemPerBlockOptin)

#define XLATE_ENUMERATOR(name, property) cudaDevAttr##name,
#define XLATE_CASE(name, property)                                                                 \
  case cudaDevAttr##name:                                                                          \
    return xlate_executor::answer(value, xlate_executor::properties().property);

enum cudaDeviceAttr : int { XLATE_ATTRIBUTES(XLATE_ENUMERATOR) };

inline cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int device) {
  if (device != 0)
    return xlate_executor::checkDevice(device);
  switch (attribute) { XLATE_ATTRIBUTES(XLATE_CASE) }
  return fail(xlate_executor::kInvalidValue);
}

inline cudaError_t cudaGetDeviceProperties(xlate_executor::Properties *out, int device) {
  using namespace xlate_executor;
  return device == 0 ? answer(out, properties()) : checkDevice(device);
}
inline cudaError_t cudaGetDeviceCount(int *count) { return xlate_executor::answer(count, 1); }
inline cudaError_t cudaGetDevice(int *device) { return xlate_executor::answer(device, 0); }
inline cudaError_t cudaSetDevice(int device) { return xlate_executor::checkDevice(device); }
inline cudaError_t cudaDeviceCanAccessPeer(int *can, int device, int peer) {
  return device || peer ? xlate_executor::checkDevice(1) : xlate_executor::answer(can, 0);
}
// A device is not its own peer.
inline cudaError_t cudaDeviceEnablePeerAccess(int, unsigned) {
  return fail(xlate_executor::kInvalidDevice);
}
inline cudaError_t cudaDeviceDisablePeerAccess(int) { return fail(xlate_executor::kInvalidDevice); }
inline cudaError_t cudaChooseDevice(int *device, const xlate_executor::Properties *) {
  return cudaGetDevice(device);
}
inline cudaError_t cudaRuntimeGetVersion(int *version) {
  return xlate_executor::answer(version, CUDART_VERSION);
}
inline cudaError_t cudaDriverGetVersion(int *version) { return cudaRuntimeGetVersion(version); }
inline cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  return xlate_executor::answer(&xlate_executor::limits[limit], value);
}
inline cudaError_t cudaDeviceGetLimit(size_t *value, cudaLimit limit) {
  return xlate_executor::answer(value, xlate_executor::limits[limit]);
}

// All submitted work is done already.
inline cudaError_t cudaDeviceSynchronize() { return cudaSuccess; }
inline cudaError_t cudaDeviceReset() { return cudaGetLastError(), cudaSuccess; }

// Hints, which change no result on a GPU either.
inline cudaError_t cudaSetDeviceFlags(unsigned) { return cudaSuccess; }
inline cudaError_t cudaProfilerStart() { return cudaSuccess; }
inline cudaError_t cudaProfilerStop() { return cudaSuccess; }
inline cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig) { return cudaSuccess; }
inline cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache) { return cudaSuccess; }
inline cudaError_t cudaFuncSetCacheConfig(xlate_executor::AnyKernel, cudaFuncCache) {
  return cudaSuccess;
}

inline cudaError_t cudaFuncSetSharedMemConfig(xlate_executor::AnyKernel, cudaSharedMemConfig) {
  return cudaSuccess;
}

// Without the sizes of static shared and constant memory, which only a GPU's compiler knows.
// A program that reads those does not build, and so cannot act on a made-up number.
struct cudaFuncAttributes {
  int maxThreadsPerBlock, maxDynamicSharedSizeBytes, numRegs;
  size_t localSizeBytes;
};
inline cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *out, xlate_executor::AnyKernel) {
  using namespace xlate_executor;
  const int registers =
      properties().regsPerMultiprocessor / properties().maxThreadsPerMultiProcessor;
  return answer(out, {kMaxBlockThreads, int(sharedLimit), registers, 0});
}

inline cudaError_t cudaFuncSetAttribute(xlate_executor::AnyKernel, cudaFuncAttribute attribute,
                                        int value) {
  using namespace xlate_executor;
  if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize)
    return cudaSuccess;
  if (size_t(value) > properties().sharedMemPerBlockOptin)
    return fail(kInvalidValue);
  sharedLimit = size_t(value) > sharedLimit ? value : sharedLimit;
  return cudaSuccess;
}

inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks,
                                                                 xlate_executor::AnyKernel,
                                                                 int blockSize,
                                                                 size_t sharedBytes) {
  using namespace xlate_executor;
  if (blockSize < 1)
    return fail(kInvalidValue);
  const Properties device = properties();
  const int byThreads = device.maxThreadsPerMultiProcessor / (blockSize < 64 ? 64 : blockSize);
  const int byShared = sharedBytes ? device.sharedMemPerMultiprocessor / sharedBytes : byThreads;
  return answer(blocks, byThreads < byShared ? byThreads : byShared);
}

inline cudaError_t cudaOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize,
                                                      xlate_executor::AnyKernel kernel,
                                                      size_t sharedBytes = 0, int limit = 0) {
  *blockSize = limit > 0 && limit < 1024 ? limit : 1024;
  const auto status =
      cudaOccupancyMaxActiveBlocksPerMultiprocessor(gridSize, kernel, *blockSize, sharedBytes);
  *gridSize *= xlate_executor::properties().multiProcessorCount;
  return status;
}

template <class SharedBytesOf>
inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *gridSize, int *blockSize,
                                                                  xlate_executor::AnyKernel kernel,
                                                                  SharedBytesOf sharedBytesOf,
                                                                  int limit = 0) {
  using namespace xlate_executor;
  int threads = limit > 0 && limit < 1024 ? limit : 1024;
  while (threads > kWarpSize && size_t(sharedBytesOf(threads)) > sharedLimit)
    threads = (threads - 1) / kWarpSize * kWarpSize;
  return cudaOccupancyMaxPotentialBlockSize(gridSize, blockSize, kernel, sharedBytesOf(threads),
                                            threads);
}
