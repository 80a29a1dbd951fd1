version: 1
library: nvrtc
headers:
  nvrtc.h: hip/hiprtc.h
names:
  NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE
  NVRTC_ERROR_COMPILATION: HIPRTC_ERROR_COMPILATION
  NVRTC_ERROR_INTERNAL_ERROR: HIPRTC_ERROR_INTERNAL_ERROR
  NVRTC_ERROR_INVALID_INPUT: HIPRTC_ERROR_INVALID_INPUT
  NVRTC_ERROR_INVALID_OPTION: HIPRTC_ERROR_INVALID_OPTION
  NVRTC_ERROR_INVALID_PROGRAM: HIPRTC_ERROR_INVALID_PROGRAM
  NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
  NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
  NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
  NVRTC_ERROR_OUT_OF_MEMORY: HIPRTC_ERROR_OUT_OF_MEMORY
  NVRTC_ERROR_PROGRAM_CREATION_FAILURE: HIPRTC_ERROR_PROGRAM_CREATION_FAILURE
  NVRTC_SUCCESS: HIPRTC_SUCCESS
  _nvrtcProgram: _hiprtcProgram
  nvrtcProgram: hiprtcProgram
  nvrtcResult: hiprtcResult
  nvrtcAddNameExpression: hiprtcAddNameExpression
  nvrtcCompileProgram: hiprtcCompileProgram
  nvrtcCreateProgram: hiprtcCreateProgram
  nvrtcDestroyProgram: hiprtcDestroyProgram
  nvrtcGetCUBIN: {to: hiprtcGetBitcode, since: "5.3"}
  nvrtcGetCUBINSize: {to: hiprtcGetBitcodeSize, since: "5.3"}
  nvrtcGetErrorString: hiprtcGetErrorString
  nvrtcGetLoweredName: hiprtcGetLoweredName
  nvrtcGetPTX: hiprtcGetCode
  nvrtcGetPTXSize: hiprtcGetCodeSize
  nvrtcGetProgramLog: hiprtcGetProgramLog
  nvrtcGetProgramLogSize: hiprtcGetProgramLogSize
  nvrtcVersion: hiprtcVersion
unsupported:
  - advice: ROCm has no equivalent.
    names: [
      NVRTC_ERROR_CANCELLED, NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED, NVRTC_ERROR_PCH_CREATE,
      NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED, NVRTC_ERROR_TIME_FILE_WRITE_FAILED, nvrtcGetLTOIR,
      nvrtcGetLTOIRSize, nvrtcGetNVVM, nvrtcGetNVVMSize, nvrtcGetNumSupportedArchs, nvrtcGetOptiXIR,
      nvrtcGetOptiXIRSize, nvrtcGetPCHCreateStatus, nvrtcGetPCHHeapSize,
      nvrtcGetPCHHeapSizeRequired, nvrtcGetSupportedArchs, nvrtcSetFlowCallback, nvrtcSetPCHHeapSize]
