// Error codes and their names.
#include "api.h"

namespace {

struct Description {
  hipError_t error;
  const char *name, *text;
};

#define DESCRIBE(name, text) {name, #name, text}
constexpr Description kDescriptions[] = {
    DESCRIBE(hipSuccess, "no error"),
    DESCRIBE(hipErrorInvalidValue, "invalid argument"),
    DESCRIBE(hipErrorOutOfMemory, "out of memory"),
    DESCRIBE(hipErrorNotInitialized, "initialization error"),
    DESCRIBE(hipErrorInvalidConfiguration, "invalid configuration argument"),
    DESCRIBE(hipErrorInvalidPitchValue, "invalid pitch argument"),
    DESCRIBE(hipErrorInvalidSymbol, "invalid device symbol"),
    DESCRIBE(hipErrorInvalidDevicePointer, "invalid device pointer"),
    DESCRIBE(hipErrorInvalidMemcpyDirection, "invalid copy direction for memcpy"),
    DESCRIBE(hipErrorInvalidDeviceFunction, "invalid device function"),
    DESCRIBE(hipErrorNoDevice, "no ROCm-capable device is detected"),
    DESCRIBE(hipErrorInvalidDevice, "invalid device ordinal"),
    DESCRIBE(hipErrorInvalidImage, "device kernel image is invalid"),
    DESCRIBE(hipErrorNoBinaryForGpu, "no kernel image is available for execution on the device"),
    DESCRIBE(hipErrorUnsupportedLimit, "limit is not supported on this architecture"),
    DESCRIBE(hipErrorFileNotFound, "file not found"),
    DESCRIBE(hipErrorInvalidHandle, "invalid resource handle"),
    DESCRIBE(hipErrorIllegalState, "the operation cannot be performed in the present state"),
    DESCRIBE(hipErrorNotFound, "named symbol not found"),
    DESCRIBE(hipErrorNotReady, "device not ready"),
    DESCRIBE(hipErrorIllegalAddress, "an illegal memory access was encountered"),
    DESCRIBE(hipErrorLaunchOutOfResources, "too many resources requested for launch"),
    DESCRIBE(hipErrorLaunchFailure, "unspecified launch failure"),
    DESCRIBE(hipErrorCooperativeLaunchTooLarge, "too many blocks in cooperative launch"),
    DESCRIBE(hipErrorNotSupported, "operation not supported"),
    DESCRIBE(hipErrorStreamCaptureUnsupported, "operation not permitted when stream is capturing"),
};

Description describe(hipError_t error) {
  for (const Description &each : kDescriptions)
    if (each.error == error)
      return each;
  return DESCRIBE(hipErrorUnknown, "unknown error");
}

} // namespace

hipError_t hipGetLastError() { return hipError_t(lastError(true)); }
hipError_t hipPeekAtLastError() { return hipError_t(lastError(false)); }
const char *hipGetErrorName(hipError_t error) { return describe(error).name; }
const char *hipGetErrorString(hipError_t error) { return describe(error).text; }

hipError_t hipDrvGetErrorName(hipError_t error, const char **name) {
  return answer(name, describe(error).name);
}
hipError_t hipDrvGetErrorString(hipError_t error, const char **text) {
  return answer(text, describe(error).text);
}
