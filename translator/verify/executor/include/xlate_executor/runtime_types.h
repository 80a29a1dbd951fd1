// The runtime API's types and constants, under the dialect's prefix.
#pragma once

#include "vector_types.h"

// Name, number and text. The executor returns the first group; programs only mention the rest.
#define XLATE_ERRORS(ROW)                                                                          \
  ROW(Success, 0, "no error")                                                                      \
  ROW(ErrorInvalidValue, 1, "invalid argument")                                                    \
  XLATE_PICK(ROW(ErrorMemoryAllocation, 2, "out of memory"),                                       \
             ROW(ErrorOutOfMemory, 2, "out of memory"))                                            \
  ROW(ErrorInvalidConfiguration, 9, "invalid configuration argument")                              \
  ROW(ErrorInvalidPitchValue, 12, "invalid pitch argument")                                        \
  ROW(ErrorInvalidMemcpyDirection, 21, "invalid copy direction for memcpy")                        \
  ROW(ErrorInvalidDevice, 101, "invalid device ordinal")                                           \
  XLATE_PICK(ROW(ErrorInvalidResourceHandle, 400, "invalid resource handle"),                      \
             ROW(ErrorInvalidHandle, 400, "invalid resource handle"))                              \
  ROW(ErrorIllegalState, 401, "the operation cannot be performed in the present state")            \
  ROW(ErrorCooperativeLaunchTooLarge, 720, "too many blocks in cooperative launch")                \
  ROW(ErrorStreamCaptureUnsupported, 900, "operation not permitted when stream is capturing")      \
                                                                                                   \
  XLATE_PICK(ROW(ErrorInitializationError, 3, "initialization error"),                             \
             ROW(ErrorNotInitialized, 3, "initialization error"))                                  \
  XLATE_PICK(ROW(ErrorCudartUnloading, 4, "driver shutting down"),                                 \
             ROW(ErrorDeinitialized, 4, "driver shutting down"))                                   \
  ROW(ErrorInvalidSymbol, 13, "invalid device symbol")                                             \
  ROW(ErrorInvalidDevicePointer, 17, "invalid device pointer")                                     \
  ROW(ErrorInsufficientDriver, 35, "driver version is insufficient for runtime version")           \
  ROW(ErrorMissingConfiguration, 52, "kernel call is not configured")                              \
  ROW(ErrorInvalidDeviceFunction, 98, "invalid device function")                                   \
  ROW(ErrorNoDevice, 100, "no capable device is detected")                                         \
  ROW(ErrorNotReady, 600, "device not ready")                                                      \
  ROW(ErrorIllegalAddress, 700, "an illegal memory access was encountered")                        \
  ROW(ErrorLaunchOutOfResources, 701, "too many resources requested for launch")                   \
  XLATE_PICK(ROW(ErrorLaunchTimeout, 702, "the launch timed out and was terminated"),              \
             ROW(ErrorLaunchTimeOut, 702, "the launch timed out and was terminated"))              \
  ROW(ErrorPeerAccessAlreadyEnabled, 704, "peer access is already enabled")                        \
  ROW(ErrorPeerAccessNotEnabled, 705, "peer access has not been enabled")                          \
  ROW(ErrorAssert, 710, "device-side assert triggered")                                            \
  ROW(ErrorLaunchFailure, 719, "unspecified launch failure")                                       \
  ROW(ErrorNotSupported, 801, "operation not supported")                                           \
  ROW(ErrorUnknown, 999, "unknown error")

#define XLATE_ERROR_ENUMERATOR(name, number, text) XLATE_API(name) = number,
enum XLATE_PICK(cudaError, hipError_t) : int { XLATE_ERRORS(XLATE_ERROR_ENUMERATOR) };

#ifdef __XLATE_CUDA__
using cudaError_t = cudaError;
#else
constexpr hipError_t hipErrorMemoryAllocation = hipErrorOutOfMemory,
                     hipErrorInitializationError = hipErrorNotInitialized,
                     hipErrorInvalidResourceHandle = hipErrorInvalidHandle;
using hipDeviceptr_t = void *;
#endif

using XLATE_API(Stream_t) = xlate_executor::Stream *;
using XLATE_API(Event_t) = xlate_executor::Event *;
using XLATE_API(Graph_t) = xlate_executor::Graph *;
using XLATE_API(GraphExec_t) = xlate_executor::Graph *;
using XLATE_API(GraphNode_t) = xlate_executor::GraphNode *;
using XLATE_API(HostFn_t) = void (*)(void *);
using XLATE_API(StreamCallback_t) = void (*)(XLATE_API(Stream_t), XLATE_API(Error_t), void *);

#ifdef __XLATE_CUDA__
#define CUDART_CB
#define CUDARTAPI
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
#else
#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)
#endif

constexpr int XLATE_API(CpuDeviceId) = -1;
constexpr unsigned XLATE_API(StreamDefault) = 0, XLATE_API(StreamNonBlocking) = 1;
constexpr unsigned XLATE_API(EventDefault) = 0, XLATE_API(EventBlockingSync) = 1,
                   XLATE_API(EventDisableTiming) = 2;
constexpr unsigned XLATE_API(HostAllocDefault) = 0, XLATE_API(HostAllocPortable) = 1,
                   XLATE_API(HostAllocMapped) = 2, XLATE_API(HostAllocWriteCombined) = 4;
constexpr unsigned XLATE_API(HostRegisterDefault) = 0, XLATE_API(HostRegisterPortable) = 1,
                   XLATE_API(HostRegisterMapped) = 2;
constexpr unsigned XLATE_API(MemAttachGlobal) = 1, XLATE_API(MemAttachHost) = 2,
                   XLATE_API(MemAttachSingle) = 4;
constexpr unsigned XLATE_API(DeviceScheduleAuto) = 0, XLATE_API(DeviceScheduleSpin) = 1,
                   XLATE_API(DeviceScheduleYield) = 2, XLATE_API(DeviceScheduleBlockingSync) = 4,
                   XLATE_API(DeviceMapHost) = 8;
#ifndef __XLATE_CUDA__
constexpr unsigned hipHostMallocDefault = 0, hipHostMallocPortable = 1, hipHostMallocMapped = 2,
                   hipHostMallocWriteCombined = 4;
#endif

enum XLATE_API(MemcpyKind) : int {
  XLATE_API(MemcpyHostToHost),
  XLATE_API(MemcpyHostToDevice),
  XLATE_API(MemcpyDeviceToHost),
  XLATE_API(MemcpyDeviceToDevice),
  XLATE_API(MemcpyDefault),
};

enum XLATE_API(MemoryType) {
  XLATE_API(MemoryTypeUnregistered),
  XLATE_API(MemoryTypeHost),
  XLATE_API(MemoryTypeDevice),
  XLATE_API(MemoryTypeManaged),
};

enum XLATE_API(MemoryAdvise) {
  XLATE_API(MemAdviseSetReadMostly) = 1,
  XLATE_API(MemAdviseUnsetReadMostly),
  XLATE_API(MemAdviseSetPreferredLocation),
  XLATE_API(MemAdviseUnsetPreferredLocation),
  XLATE_API(MemAdviseSetAccessedBy),
  XLATE_API(MemAdviseUnsetAccessedBy),
};

enum XLATE_API(MemLocationType) {
  XLATE_API(MemLocationTypeInvalid),
  XLATE_API(MemLocationTypeDevice),
};

struct XLATE_API(MemLocation) {
  XLATE_API(MemLocationType) type;
  int id;
};

enum XLATE_PICK(cudaFuncCache, hipFuncCache_t) {
  XLATE_API(FuncCachePreferNone),
  XLATE_API(FuncCachePreferShared),
  XLATE_API(FuncCachePreferL1),
  XLATE_API(FuncCachePreferEqual),
};

enum XLATE_API(SharedMemConfig) {
  XLATE_API(SharedMemBankSizeDefault),
  XLATE_API(SharedMemBankSizeFourByte),
  XLATE_API(SharedMemBankSizeEightByte),
};

enum XLATE_API(FuncAttribute) {
  XLATE_API(FuncAttributeMaxDynamicSharedMemorySize) = 8,
  XLATE_API(FuncAttributePreferredSharedMemoryCarveout),
};

enum XLATE_API(ComputeMode) {
  XLATE_API(ComputeModeDefault),
  XLATE_API(ComputeModeExclusive),
  XLATE_API(ComputeModeProhibited),
  XLATE_API(ComputeModeExclusiveProcess),
};

enum XLATE_PICK(cudaLimit, hipLimit_t) {
  XLATE_API(LimitStackSize),
  XLATE_API(LimitPrintfFifoSize),
  XLATE_API(LimitMallocHeapSize),
};

enum XLATE_API(StreamCaptureMode) {
  XLATE_API(StreamCaptureModeGlobal),
  XLATE_API(StreamCaptureModeThreadLocal),
  XLATE_API(StreamCaptureModeRelaxed),
};

enum XLATE_API(StreamCaptureStatus) {
  XLATE_API(StreamCaptureStatusNone),
  XLATE_API(StreamCaptureStatusActive),
  XLATE_API(StreamCaptureStatusInvalidated),
};

struct XLATE_PICK(cudaPointerAttributes, hipPointerAttribute_t) {
  XLATE_API(MemoryType) type;
  int device;
  void *devicePointer, *hostPointer;
};

struct XLATE_API(Extent) {
  size_t width, height, depth;
};

struct XLATE_API(PitchedPtr) {
  void *ptr;
  size_t pitch, xsize, ysize;
};

namespace xlate_executor {
using Error = XLATE_API(Error_t);
inline Error fail(Status status) { return Error(recordStatus(status)); }
} // namespace xlate_executor

#define XLATE_CALL(name) inline xlate_executor::Error XLATE_API(name)
#define XLATE_RESULT(call) xlate_executor::Error(xlate_executor::call)
