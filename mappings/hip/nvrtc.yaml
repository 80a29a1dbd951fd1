# NVRTC, to hipRTC.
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
  nvrtcCompileProgram:  # ROCm 6.4 takes the options with less `const`
    to: hiprtcCompileProgram
    calls: {3: "hiprtcCompileProgram({0}, {1}, (const char **)({2}))"}
  nvrtcCreateProgram: hiprtcCreateProgram
  nvrtcDestroyProgram: hiprtcDestroyProgram
  nvrtcGetCUBIN: {to: hiprtcGetCode, legacy: true}  # loadable, unlike hiprtcGetBitcode's
  nvrtcGetCUBINSize: {to: hiprtcGetCodeSize, legacy: true}
  nvrtcGetErrorString: hiprtcGetErrorString
  nvrtcGetLoweredName: hiprtcGetLoweredName
  nvrtcGetPTX: hiprtcGetCode
  nvrtcGetPTXSize: hiprtcGetCodeSize
  nvrtcGetProgramLog: hiprtcGetProgramLog
  nvrtcGetProgramLogSize: hiprtcGetProgramLogSize
  nvrtcVersion: hiprtcVersion

groups:
  - warning: It gives LLVM bitcode, and only for a program compiled with -fgpu-rdc.
    since: "5.3"
    names:
      nvrtcGetLTOIR: hiprtcGetBitcode
      nvrtcGetLTOIRSize: hiprtcGetBitcodeSize

unsupported:
  - advice: >-
      ROCm's library never returns this code. Remove the case, or test for a result other than
      success.
    names: [
      NVRTC_ERROR_CANCELLED, NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED, NVRTC_ERROR_PCH_CREATE,
      NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED, NVRTC_ERROR_TIME_FILE_WRITE_FAILED,
      NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED]
  - advice: >-
      hipRTC lacks this. Compile with hiprtcCompileProgram, and fetch the code object with
      hiprtcGetCode.
    names: [
      nvrtcGetNVVM, nvrtcGetNVVMSize, nvrtcGetNumSupportedArchs, nvrtcGetOptiXIR,
      nvrtcGetOptiXIRSize, nvrtcGetPCHCreateStatus, nvrtcGetPCHHeapSize,
      nvrtcGetPCHHeapSizeRequired, nvrtcGetSupportedArchs, nvrtcSetFlowCallback,
      nvrtcSetPCHHeapSize]

patterns:
  - match: 'nvrtc[A-Z]\w*|NVRTC_[A-Z]\w*'
    advice: >-
      If it is newer than these tables, look for its counterpart in hipRTC, and add it with
      --mappings.
