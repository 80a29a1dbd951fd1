// The one device: which GPU it stands for, its properties, and its contexts.
#include "api.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

// XLATE_ARCH names the GPU, or XLATE_WAVE its width. Otherwise it is the first that has code.
Gpu chooseGpu() {
  const char *name = getenv("XLATE_ARCH"), *const width = getenv("XLATE_WAVE");
  const unsigned lanes = width ? atoi(width) : 0;
  if (!name || !*name)
    name = firstCompiledGpu(lanes);
  if (!name)
    name = lanes == 32 ? "gfx1100" : "gfx942";
  Gpu chosen{};
  snprintf(chosen.name, sizeof chosen.name, "%.*s", int(strcspn(name, ":")), name);
  sscanf(chosen.name, "gfx%x", &chosen.isa);
  chosen.lanes = compiledLanes(chosen.name) ?: chosen.isa < 0x1000 ? 64 : 32;
  chosen.sharedBytes = (chosen.isa == 0x950 ? 160 : chosen.isa >> 4 == 0x125 ? 320 : 64) * 1024;
  return chosen;
}

// Few multiprocessors, so that programs which size their grids by them stay quick.
hipDeviceProp_t describeDevice() {
  hipDeviceProp_t device{"xlate CPU executor"};
  strcpy(device.gcnArchName, gpu().name);
  device.major = (gpu().isa >> 12) * 10 + (gpu().isa >> 8 & 15);
  device.minor = gpu().isa >> 4 & 15;
  device.warpSize = gpu().lanes;
  device.totalGlobalMem = kDeviceBytes;
  device.sharedMemPerBlock = device.sharedMemPerBlockOptin = device.sharedMemPerMultiprocessor =
      device.maxSharedMemoryPerMultiProcessor = gpu().sharedBytes;
  device.totalConstMem = device.memPitch = device.maxGridSize[0] = 0x7fffffff;
  device.maxGridSize[1] = device.maxGridSize[2] = 65535;
  device.textureAlignment = device.texturePitchAlignment = device.surfaceAlignment = 256;
  device.maxTexture1D = device.maxTexture2D[0] = device.maxTexture2D[1] = 16384;
  device.maxTexture3D[0] = device.maxTexture3D[1] = device.maxTexture3D[2] = 2048;
  device.maxTexture1DLinear = 1 << 27;
  device.multiProcessorCount = 4;
  device.maxThreadsPerBlock = device.maxThreadsDim[0] = device.maxThreadsDim[1] =
      device.maxThreadsDim[2] = kMaxBlockThreads;
  device.maxThreadsPerMultiProcessor = 2048;
  device.maxBlocksPerMultiProcessor = 32;
  device.regsPerBlock = device.regsPerMultiprocessor = 65536;
  // In kHz: clock64() counts nanoseconds.
  device.clockRate = device.clockInstructionRate = device.memoryClockRate = 1000000;
  device.memoryBusWidth = 64;
  device.l2CacheSize = 1 << 20;
  device.canMapHostMemory = device.concurrentKernels = device.deviceOverlap =
      device.asyncEngineCount = device.unifiedAddressing = device.managedMemory =
          device.concurrentManagedAccess = device.cooperativeLaunch = device.memoryPoolsSupported =
              device.streamPrioritiesSupported = device.hostRegisterSupported = 1;
  return device;
}

size_t limits[] = {1024, 1 << 20, 8 << 20};
unsigned deviceFlags;
thread_local hipCtx_t currentContext = reinterpret_cast<hipCtx_t>(&deviceFlags);

} // namespace

namespace xlate_executor {

const Gpu &gpu() {
  static const Gpu chosen = chooseGpu();
  return chosen;
}

const hipDeviceProp_t &properties() {
  static const hipDeviceProp_t device = describeDevice();
  return device;
}

} // namespace xlate_executor

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  RETURN_IF_FAILED(checkDevice(device));
#define ATTRIBUTE(name, result)                                                                    \
  case hipDeviceAttribute##name:                                                                   \
    return answer(value, result);
#define PROPERTY(name, member) ATTRIBUTE(name, properties().member)
  switch (attribute) {
    PROPERTY(AsicRevision, asicRevision)
    PROPERTY(AsyncEngineCount, asyncEngineCount)
    PROPERTY(CanMapHostMemory, canMapHostMemory)
    PROPERTY(CanUseHostPointerForRegisteredMem, canUseHostPointerForRegisteredMem)
    PROPERTY(ClockInstructionRate, clockInstructionRate)
    PROPERTY(ClockRate, clockRate)
    PROPERTY(ComputeCapabilityMajor, major)
    PROPERTY(ComputeCapabilityMinor, minor)
    PROPERTY(ComputeMode, computeMode)
    PROPERTY(ComputePreemptionSupported, computePreemptionSupported)
    PROPERTY(ConcurrentKernels, concurrentKernels)
    PROPERTY(ConcurrentManagedAccess, concurrentManagedAccess)
    PROPERTY(CooperativeLaunch, cooperativeLaunch)
    PROPERTY(CooperativeMultiDeviceLaunch, cooperativeMultiDeviceLaunch)
    PROPERTY(DeviceOverlap, deviceOverlap)
    PROPERTY(DirectManagedMemAccessFromHost, directManagedMemAccessFromHost)
    PROPERTY(EccEnabled, ECCEnabled)
    PROPERTY(HostNativeAtomicSupported, hostNativeAtomicSupported)
    PROPERTY(HostRegisterSupported, hostRegisterSupported)
    PROPERTY(Integrated, integrated)
    PROPERTY(IsLargeBar, isLargeBar)
    PROPERTY(IsMultiGpuBoard, isMultiGpuBoard)
    PROPERTY(KernelExecTimeout, kernelExecTimeoutEnabled)
    PROPERTY(L2CacheSize, l2CacheSize)
    PROPERTY(ManagedMemory, managedMemory)
    PROPERTY(MaxBlockDimX, maxThreadsDim[0])
    PROPERTY(MaxBlockDimY, maxThreadsDim[1])
    PROPERTY(MaxBlockDimZ, maxThreadsDim[2])
    PROPERTY(MaxBlocksPerMultiProcessor, maxBlocksPerMultiProcessor)
    PROPERTY(MaxGridDimX, maxGridSize[0])
    PROPERTY(MaxGridDimY, maxGridSize[1])
    PROPERTY(MaxGridDimZ, maxGridSize[2])
    PROPERTY(MaxPitch, memPitch)
    PROPERTY(MaxRegistersPerBlock, regsPerBlock)
    PROPERTY(MaxRegistersPerMultiprocessor, regsPerMultiprocessor)
    PROPERTY(MaxSharedMemoryPerBlock, sharedMemPerBlock)
    PROPERTY(MaxSharedMemoryPerMultiprocessor, sharedMemPerMultiprocessor)
    PROPERTY(MaxTexture1DLinear, maxTexture1DLinear)
    PROPERTY(MaxTexture1DWidth, maxTexture1D)
    PROPERTY(MaxTexture2DHeight, maxTexture2D[1])
    PROPERTY(MaxTexture2DWidth, maxTexture2D[0])
    PROPERTY(MaxTexture3DDepth, maxTexture3D[2])
    PROPERTY(MaxTexture3DHeight, maxTexture3D[1])
    PROPERTY(MaxTexture3DWidth, maxTexture3D[0])
    PROPERTY(MaxThreadsPerBlock, maxThreadsPerBlock)
    PROPERTY(MaxThreadsPerMultiProcessor, maxThreadsPerMultiProcessor)
    PROPERTY(MemoryBusWidth, memoryBusWidth)
    PROPERTY(MemoryClockRate, memoryClockRate)
    PROPERTY(MemoryPoolsSupported, memoryPoolsSupported)
    PROPERTY(MultiprocessorCount, multiProcessorCount)
    PROPERTY(PageableMemoryAccess, pageableMemoryAccess)
    PROPERTY(PageableMemoryAccessUsesHostPageTables, pageableMemoryAccessUsesHostPageTables)
    PROPERTY(PciBusId, pciBusID)
    PROPERTY(PciDeviceId, pciDeviceID)
    PROPERTY(PciDomainID, pciDomainID)
    PROPERTY(PersistingL2CacheMaxSize, persistingL2CacheMaxSize)
    PROPERTY(PhysicalMultiProcessorCount, multiProcessorCount)
    PROPERTY(ReservedSharedMemPerBlock, reservedSharedMemPerBlock)
    PROPERTY(SharedMemPerBlockOptin, sharedMemPerBlockOptin)
    PROPERTY(SharedMemPerMultiprocessor, sharedMemPerMultiprocessor)
    PROPERTY(StreamPrioritiesSupported, streamPrioritiesSupported)
    PROPERTY(TextureAlignment, textureAlignment)
    PROPERTY(TexturePitchAlignment, texturePitchAlignment)
    PROPERTY(TotalConstantMemory, totalConstMem)
    PROPERTY(UnifiedAddressing, unifiedAddressing)
    PROPERTY(WarpSize, warpSize)
    ATTRIBUTE(ImageSupport, gpu().isa < 0x940 || (gpu().isa >= 0x1000 && gpu().isa < 0x1250))
    ATTRIBUTE(WallClockRate, 100000)
    ATTRIBUTE(VirtualMemoryManagementSupported, 0)
    ATTRIBUTE(CanUseStreamWaitValue, 0)
  default:
    diagnoseLack("this attribute of hipDeviceGetAttribute");
  }
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *out, int device) {
  RETURN_IF_FAILED(checkDevice(device));
  return answer(out, properties());
}

hipError_t hipDeviceGetName(char *name, int length, hipDevice_t device) {
  RETURN_IF_FAILED(require(name && length > 0));
  snprintf(name, length, "%s", properties().name);
  return checkDevice(device);
}

hipError_t hipDeviceGetPCIBusId(char *name, int length, int device) {
  RETURN_IF_FAILED(require(name && length > 0));
  snprintf(name, length, "0000:00:00.0");
  return checkDevice(device);
}

hipError_t hipDeviceComputeCapability(int *major, int *minor, hipDevice_t device) {
  RETURN_IF_FAILED(hipDeviceGetAttribute(major, hipDeviceAttributeComputeCapabilityMajor, device));
  return answer(minor, properties().minor);
}

hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t device) {
  RETURN_IF_FAILED(checkDevice(device));
  return answer(bytes, kDeviceBytes);
}

hipError_t hipInit(unsigned flags) { return require(flags == 0); }
hipError_t hipGetDeviceCount(int *count) { return answer(count, 1); }
hipError_t hipGetDevice(int *device) { return answer(device, 0); }
hipError_t hipSetDevice(int device) { return checkDevice(device); }
hipError_t hipDeviceGet(hipDevice_t *out, int device) {
  RETURN_IF_FAILED(checkDevice(device));
  return answer(out, 0);
}
hipError_t hipChooseDevice(int *device, const hipDeviceProp_t *) { return answer(device, 0); }
hipError_t hipRuntimeGetVersion(int *version) { return answer(version, HIP_VERSION); }
hipError_t hipDriverGetVersion(int *version) { return answer(version, HIP_VERSION); }

// A device is not its own peer.
hipError_t hipDeviceCanAccessPeer(int *can, int device, int peer) {
  RETURN_IF_FAILED(checkDevice(device | peer));
  return answer(can, 0);
}
hipError_t hipDeviceEnablePeerAccess(int, unsigned) { return status(hipErrorInvalidDevice); }
hipError_t hipDeviceDisablePeerAccess(int) { return status(hipErrorInvalidDevice); }

hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  RETURN_IF_FAILED(require(limit <= hipLimitMallocHeapSize, hipErrorUnsupportedLimit));
  return answer(&limits[limit], value);
}
hipError_t hipDeviceGetLimit(size_t *value, hipLimit_t limit) {
  RETURN_IF_FAILED(require(limit <= hipLimitMallocHeapSize, hipErrorUnsupportedLimit));
  return answer(value, limits[limit]);
}

// All submitted work is done already.
hipError_t hipDeviceSynchronize() { return hipSuccess; }

hipError_t hipDeviceReset() {
  unloadCodeObjects();
  lastError(true);
  return hipSuccess;
}

// Hints, which change no result on a GPU either.
hipError_t hipSetDeviceFlags(unsigned flags) { return answer(&deviceFlags, flags); }
hipError_t hipGetDeviceFlags(unsigned *flags) { return answer(flags, deviceFlags); }
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t) { return hipSuccess; }
hipError_t hipDeviceGetCacheConfig(hipFuncCache_t *out) {
  return answer(out, hipFuncCachePreferNone);
}
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig) { return hipSuccess; }
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *out) {
  return answer(out, hipSharedMemBankSizeFourByte);
}
// AMD's runtime refuses these two.
hipError_t hipProfilerStart() { return status(hipErrorNotSupported); }
hipError_t hipProfilerStop() { return status(hipErrorNotSupported); }

// As in AMD's runtime, a context is just its device.
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *context, hipDevice_t device) {
  RETURN_IF_FAILED(checkDevice(device));
  return answer(context, reinterpret_cast<hipCtx_t>(&deviceFlags));
}
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) { return checkDevice(device); }
hipError_t hipCtxCreate(hipCtx_t *context, unsigned, hipDevice_t device) {
  RETURN_IF_FAILED(hipDevicePrimaryCtxRetain(context, device));
  return hipCtxSetCurrent(*context);
}
hipError_t hipCtxDestroy(hipCtx_t context) { return require(context); }
hipError_t hipCtxSetCurrent(hipCtx_t context) { return answer(&currentContext, context); }
hipError_t hipCtxGetCurrent(hipCtx_t *context) { return answer(context, currentContext); }
hipError_t hipCtxPushCurrent(hipCtx_t context) { return hipCtxSetCurrent(context); }
hipError_t hipCtxPopCurrent(hipCtx_t *context) {
  return context ? hipCtxGetCurrent(context) : hipSuccess;
}
hipError_t hipCtxGetDevice(hipDevice_t *device) { return answer(device, 0); }
hipError_t hipCtxSynchronize() { return status(hipErrorNotSupported); }
