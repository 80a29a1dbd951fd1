// The runtime API's types and constants.
#pragma once

#include "vector_types.h"

// Name, number and text. The executor returns the first group; programs only mention the rest.
#define XLATE_ERRORS(ROW)                                                                          \
  ROW(Success, 0, "no error")                                                                      \
  ROW(ErrorInvalidValue, 1, "invalid argument")                                                    \
  ROW(ErrorMemoryAllocation, 2, "out of memory")                                                   \
  ROW(ErrorInvalidConfiguration, 9, "invalid configuration argument")                              \
  ROW(ErrorInvalidPitchValue, 12, "invalid pitch argument")                                        \
  ROW(ErrorInvalidMemcpyDirection, 21, "invalid copy direction for memcpy")                        \
  ROW(ErrorInvalidDevice, 101, "invalid device ordinal")                                           \
  ROW(ErrorInvalidResourceHandle, 400, "invalid resource handle")                                  \
  ROW(ErrorIllegalState, 401, "the operation cannot be performed in the present state")            \
  ROW(ErrorCooperativeLaunchTooLarge, 720, "too many blocks in cooperative launch")                \
  ROW(ErrorStreamCaptureUnsupported, 900, "operation not permitted when stream is capturing")      \
                                                                                                   \
  ROW(ErrorInitializationError, 3, "initialization error")                                         \
  ROW(ErrorCudartUnloading, 4, "driver shutting down")                                             \
  ROW(ErrorInvalidSymbol, 13, "invalid device symbol")                                             \
  ROW(ErrorInvalidDevicePointer, 17, "invalid device pointer")                                     \
  ROW(ErrorInsufficientDriver, 35, "driver version is insufficient for runtime version")           \
  ROW(ErrorMissingConfiguration, 52, "kernel call is not configured")                              \
  ROW(ErrorInvalidDeviceFunction, 98, "invalid device function")                                   \
  ROW(ErrorNoDevice, 100, "no capable device is detected")                                         \
  ROW(ErrorNotReady, 600, "device not ready")                                                      \
  ROW(ErrorIllegalAddress, 700, "an illegal memory access was encountered")                        \
  ROW(ErrorLaunchOutOfResources, 701, "too many resources requested for launch")                   \
  ROW(ErrorLaunchTimeout, 702, "the launch timed out and was terminated")                          \
  ROW(ErrorPeerAccessAlreadyEnabled, 704, "peer access is already enabled")                        \
  ROW(ErrorPeerAccessNotEnabled, 705, "peer access has not been enabled")                          \
  ROW(ErrorAssert, 710, "device-side assert triggered")                                            \
  ROW(ErrorLaunchFailure, 719, "unspecified launch failure")                                       \
  ROW(ErrorNotSupported, 801, "operation not supported")                                           \
  ROW(ErrorUnknown, 999, "unknown error")

#define XLATE_ERROR_ENUMERATOR(name, number, text) cuda##name = number,
enum cudaError : int { XLATE_ERRORS(XLATE_ERROR_ENUMERATOR) };

using cudaError_t = cudaError;

using cudaStream_t = xlate_executor::Stream *;
using cudaEvent_t = xlate_executor::Event *;
using cudaGraph_t = xlate_executor::Graph *;
using cudaGraphExec_t = xlate_executor::Graph *;
using cudaGraphNode_t = xlate_executor::GraphNode *;
using cudaHostFn_t = void (*)(void *);
using cudaStreamCallback_t = void (*)(cudaStream_t, cudaError_t, void *);

#define CUDART_CB
#define CUDARTAPI
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)

constexpr int cudaCpuDeviceId = -1;
constexpr unsigned cudaStreamDefault = 0, cudaStreamNonBlocking = 1;
constexpr unsigned cudaEventDefault = 0, cudaEventBlockingSync = 1, cudaEventDisableTiming = 2;
constexpr unsigned cudaHostAllocDefault = 0, cudaHostAllocPortable = 1, cudaHostAllocMapped = 2,
                   cudaHostAllocWriteCombined = 4;
constexpr unsigned cudaHostRegisterDefault = 0, cudaHostRegisterPortable = 1,
                   cudaHostRegisterMapped = 2;
constexpr unsigned cudaMemAttachGlobal = 1, cudaMemAttachHost = 2, cudaMemAttachSingle = 4;
constexpr unsigned cudaDeviceScheduleAuto = 0, cudaDeviceScheduleSpin = 1,
                   cudaDeviceScheduleYield = 2, cudaDeviceScheduleBlockingSync = 4,
                   cudaDeviceMapHost = 8;

enum cudaMemcpyKind : int {
  cudaMemcpyHostToHost,
  cudaMemcpyHostToDevice,
  cudaMemcpyDeviceToHost,
  cudaMemcpyDeviceToDevice,
  cudaMemcpyDefault,
};

enum cudaMemoryType {
  cudaMemoryTypeUnregistered,
  cudaMemoryTypeHost,
  cudaMemoryTypeDevice,
  cudaMemoryTypeManaged,
};

enum cudaMemoryAdvise {
  cudaMemAdviseSetReadMostly = 1,
  cudaMemAdviseUnsetReadMostly,
  cudaMemAdviseSetPreferredLocation,
  cudaMemAdviseUnsetPreferredLocation,
  cudaMemAdviseSetAccessedBy,
  cudaMemAdviseUnsetAccessedBy,
};

enum cudaMemLocationType {
  cudaMemLocationTypeInvalid,
  cudaMemLocationTypeDevice,
};

struct cudaMemLocation {
  cudaMemLocationType type;
  int id;
};

enum cudaFuncCache {
  cudaFuncCachePreferNone,
  cudaFuncCachePreferShared,
  cudaFuncCachePreferL1,
  cudaFuncCachePreferEqual,
};

enum cudaSharedMemConfig {
  cudaSharedMemBankSizeDefault,
  cudaSharedMemBankSizeFourByte,
  cudaSharedMemBankSizeEightByte,
};

enum cudaFuncAttribute {
  cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
  cudaFuncAttributePreferredSharedMemoryCarveout,
};

enum cudaComputeMode {
  cudaComputeModeDefault,
  cudaComputeModeExclusive,
  cudaComputeModeProhibited,
  cudaComputeModeExclusiveProcess,
};

enum cudaLimit {
  cudaLimitStackSize,
  cudaLimitPrintfFifoSize,
  cudaLimitMallocHeapSize,
};

enum cudaStreamCaptureMode {
  cudaStreamCaptureModeGlobal,
  cudaStreamCaptureModeThreadLocal,
  cudaStreamCaptureModeRelaxed,
};

enum cudaStreamCaptureStatus {
  cudaStreamCaptureStatusNone,
  cudaStreamCaptureStatusActive,
  cudaStreamCaptureStatusInvalidated,
};

struct cudaPointerAttributes {
  cudaMemoryType type;
  int device;
  void *devicePointer, *hostPointer;
};

struct cudaExtent {
  size_t width, height, depth;
};

struct cudaPitchedPtr {
  void *ptr;
  size_t pitch, xsize, ysize;
};

namespace xlate_executor {
using Error = cudaError_t;
inline Error fail(Status status) { return Error(recordStatus(status)); }
} // namespace xlate_executor

#define XLATE_RESULT(call) cudaError_t(xlate_executor::call)
