// Runtime calls about errors, the one device, and kernels' attributes.
#pragma once

#include "launch.h"

#define XLATE_QUOTED(word) #word
#define XLATE_QUOTE(word) XLATE_QUOTED(word)
#define XLATE_ERROR_NAME(name, number, text) error == number ? XLATE_QUOTE(XLATE_API(name)):
#define XLATE_ERROR_TEXT(name, number, text) error == number ? text:

inline const char *XLATE_API(GetErrorName)(xlate_executor::Error error) {
  return XLATE_ERRORS(XLATE_ERROR_NAME) "unrecognized error code";
}
inline const char *XLATE_API(GetErrorString)(xlate_executor::Error error) {
  return XLATE_ERRORS(XLATE_ERROR_TEXT) "unrecognized error code";
}
XLATE_CALL(GetLastError)() { return XLATE_RESULT(lastError(true)); }
XLATE_CALL(PeekAtLastError)() { return XLATE_RESULT(lastError(false)); }

// Few multiprocessors, so that programs which size their grids by them stay quick. The versions
// are those of an A100, and of a gfx942 or gfx1100.
struct XLATE_PICK(cudaDeviceProp, hipDeviceProp_t) {
  char name[256];
#ifndef __XLATE_CUDA__
  char gcnArchName[256];
  size_t maxSharedMemoryPerMultiProcessor;
#endif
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

using Properties = XLATE_PICK(cudaDeviceProp, hipDeviceProp_t);

inline Properties properties() {
  Properties device{"xlate CPU executor"};
  const bool wide = waveWidth() == 64;
  device.major = kIsCuda ? 8 : wide ? 9 : 11;
  device.minor = wide ? 4 : 0;
  device.warpSize = waveWidth();
  device.totalGlobalMem = kDeviceBytes;
  device.totalConstMem = 65536;
  device.sharedMemPerBlock = XLATE_PICK(48, 64) * 1024;
  device.sharedMemPerBlockOptin = XLATE_PICK(163, 64) * 1024;
  device.sharedMemPerMultiprocessor = XLATE_PICK(164, 64) * 1024;
#ifndef __XLATE_CUDA__
  __builtin_strcpy(device.gcnArchName, wide ? "gfx942" : "gfx1100");
  device.maxSharedMemoryPerMultiProcessor = device.sharedMemPerMultiprocessor;
#endif
  device.memPitch = device.maxGridSize[0] = 0x7fffffff;
  device.maxGridSize[1] = device.maxGridSize[2] = 65535;
  device.textureAlignment = device.texturePitchAlignment = 256;
  device.multiProcessorCount = 4;
  device.maxThreadsPerBlock = device.maxThreadsDim[0] = device.maxThreadsDim[1] = kMaxBlockThreads;
  device.maxThreadsDim[2] = XLATE_PICK(64, 1024);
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

// Each attribute, and the property that holds it. A RENAMED row gives CUDA's name, then HIP's.
#define XLATE_ATTRIBUTES(ROW, RENAMED)                                                             \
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
  RENAMED(MultiProcessorCount, MultiprocessorCount, multiProcessorCount)                           \
  RENAMED(GlobalMemoryBusWidth, MemoryBusWidth, memoryBusWidth)                                    \
  RENAMED(MaxBlocksPerMultiprocessor, MaxBlocksPerMultiProcessor, maxBlocksPerMultiProcessor)      \
  RENAMED(MaxSharedMemoryPerBlockOptin, SharedMemPerBlockOptin, sharedMemPerBlockOptin)

#define XLATE_ATTRIBUTE(cuda, hip) XLATE_PICK(cudaDevAttr##cuda, hipDeviceAttribute##hip)
#define XLATE_RENAMED_ENUMERATOR(cuda, hip, property) XLATE_ATTRIBUTE(cuda, hip),
#define XLATE_ENUMERATOR(name, property) XLATE_ATTRIBUTE(name, name),
#define XLATE_RENAMED_CASE(cuda, hip, property)                                                    \
  case XLATE_ATTRIBUTE(cuda, hip):                                                                 \
    return xlate_executor::answer(value, xlate_executor::properties().property);
#define XLATE_CASE(name, property) XLATE_RENAMED_CASE(name, name, property)

enum XLATE_PICK(cudaDeviceAttr, hipDeviceAttribute_t) : int {
  XLATE_ATTRIBUTES(XLATE_ENUMERATOR, XLATE_RENAMED_ENUMERATOR)
};

XLATE_CALL(DeviceGetAttribute)
(int *value, XLATE_PICK(cudaDeviceAttr, hipDeviceAttribute_t) attribute, int device) {
  if (device != 0)
    return xlate_executor::checkDevice(device);
  switch (attribute) { XLATE_ATTRIBUTES(XLATE_CASE, XLATE_RENAMED_CASE) }
  return fail(xlate_executor::kInvalidValue);
}

XLATE_CALL(GetDeviceProperties)(xlate_executor::Properties *out, int device) {
  using namespace xlate_executor;
  return device == 0 ? answer(out, properties()) : checkDevice(device);
}
XLATE_CALL(GetDeviceCount)(int *count) { return xlate_executor::answer(count, 1); }
XLATE_CALL(GetDevice)(int *device) { return xlate_executor::answer(device, 0); }
XLATE_CALL(SetDevice)(int device) { return xlate_executor::checkDevice(device); }
XLATE_CALL(DeviceCanAccessPeer)(int *can, int device, int peer) {
  return device || peer ? xlate_executor::checkDevice(1) : xlate_executor::answer(can, 0);
}
// A device is not its own peer.
XLATE_CALL(DeviceEnablePeerAccess)(int, unsigned) { return fail(xlate_executor::kInvalidDevice); }
XLATE_CALL(DeviceDisablePeerAccess)(int) { return fail(xlate_executor::kInvalidDevice); }
XLATE_CALL(ChooseDevice)(int *device, const xlate_executor::Properties *) {
  return XLATE_API(GetDevice)(device);
}
XLATE_CALL(RuntimeGetVersion)(int *version) {
  return xlate_executor::answer(version, XLATE_PICK(CUDART_VERSION, HIP_VERSION));
}
XLATE_CALL(DriverGetVersion)(int *version) { return XLATE_API(RuntimeGetVersion)(version); }
XLATE_CALL(DeviceSetLimit)(XLATE_PICK(cudaLimit, hipLimit_t) limit, size_t value) {
  return xlate_executor::answer(&xlate_executor::limits[limit], value);
}
XLATE_CALL(DeviceGetLimit)(size_t *value, XLATE_PICK(cudaLimit, hipLimit_t) limit) {
  return xlate_executor::answer(value, xlate_executor::limits[limit]);
}

// All submitted work is done already.
XLATE_CALL(DeviceSynchronize)() { return XLATE_API(Success); }
XLATE_CALL(DeviceReset)() { return XLATE_API(GetLastError)(), XLATE_API(Success); }

// Hints, which change no result on a GPU either.
XLATE_CALL(SetDeviceFlags)(unsigned) { return XLATE_API(Success); }
XLATE_CALL(ProfilerStart)() { return XLATE_API(Success); }
XLATE_CALL(ProfilerStop)() { return XLATE_API(Success); }
XLATE_CALL(DeviceSetSharedMemConfig)(XLATE_API(SharedMemConfig)) { return XLATE_API(Success); }
XLATE_CALL(DeviceSetCacheConfig)(XLATE_PICK(cudaFuncCache, hipFuncCache_t)) {
  return XLATE_API(Success);
}
XLATE_CALL(FuncSetCacheConfig)
(xlate_executor::AnyKernel, XLATE_PICK(cudaFuncCache, hipFuncCache_t)) {
  return XLATE_API(Success);
}

XLATE_CALL(FuncSetSharedMemConfig)(xlate_executor::AnyKernel, XLATE_API(SharedMemConfig)) {
  return XLATE_API(Success);
}

// Without the sizes of static shared and constant memory, which only a GPU's compiler knows.
// A program that reads those does not build, and so cannot act on a made-up number.
struct XLATE_API(FuncAttributes) {
  int maxThreadsPerBlock, maxDynamicSharedSizeBytes, numRegs;
  size_t localSizeBytes;
};
XLATE_CALL(FuncGetAttributes)(XLATE_API(FuncAttributes) * out, xlate_executor::AnyKernel) {
  using namespace xlate_executor;
  const int registers =
      properties().regsPerMultiprocessor / properties().maxThreadsPerMultiProcessor;
  return answer(out, {kMaxBlockThreads, int(sharedLimit), registers, 0});
}

XLATE_CALL(FuncSetAttribute)
(xlate_executor::AnyKernel, XLATE_API(FuncAttribute) attribute, int value) {
  using namespace xlate_executor;
  if (attribute != XLATE_API(FuncAttributeMaxDynamicSharedMemorySize))
    return XLATE_API(Success);
  if (size_t(value) > properties().sharedMemPerBlockOptin)
    return fail(kInvalidValue);
  sharedLimit = size_t(value) > sharedLimit ? value : sharedLimit;
  return XLATE_API(Success);
}

XLATE_CALL(OccupancyMaxActiveBlocksPerMultiprocessor)
(int *blocks, xlate_executor::AnyKernel, int blockSize, size_t sharedBytes) {
  using namespace xlate_executor;
  if (blockSize < 1)
    return fail(kInvalidValue);
  const Properties device = properties();
  const int byThreads = device.maxThreadsPerMultiProcessor / (blockSize < 64 ? 64 : blockSize);
  const int byShared = sharedBytes ? device.sharedMemPerMultiprocessor / sharedBytes : byThreads;
  return answer(blocks, byThreads < byShared ? byThreads : byShared);
}

XLATE_CALL(OccupancyMaxPotentialBlockSize)
(int *gridSize, int *blockSize, xlate_executor::AnyKernel kernel, size_t sharedBytes = 0,
 int limit = 0) {
  *blockSize = limit > 0 && limit < 1024 ? limit : 1024;
  const auto status = XLATE_API(OccupancyMaxActiveBlocksPerMultiprocessor)(gridSize, kernel,
                                                                           *blockSize, sharedBytes);
  *gridSize *= xlate_executor::properties().multiProcessorCount;
  return status;
}

template <class SharedBytesOf>
XLATE_CALL(OccupancyMaxPotentialBlockSizeVariableSMem)(int *gridSize, int *blockSize,
                                                       xlate_executor::AnyKernel kernel,
                                                       SharedBytesOf sharedBytesOf, int limit = 0) {
  using namespace xlate_executor;
  int threads = limit > 0 && limit < 1024 ? limit : 1024;
  while (threads > waveWidth() && size_t(sharedBytesOf(threads)) > sharedLimit)
    threads = (threads - 1) / waveWidth() * waveWidth();
  return XLATE_API(OccupancyMaxPotentialBlockSize)(gridSize, blockSize, kernel,
                                                   sharedBytesOf(threads), threads);
}
