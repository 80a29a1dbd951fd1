# cuFFT, to hipFFT.
version: 1
library: cufft

headers:
  cufft.h: hipfft/hipfft.h
  cufftXt.h: hipfft/hipfftXt.h
  cudalibxt.h: {to: hipfft/hiplibxt.h, since: "6.0"}

names:
  CUFFT_ALLOC_FAILED: HIPFFT_ALLOC_FAILED
  CUFFT_C2C: HIPFFT_C2C
  CUFFT_C2R: HIPFFT_C2R
  CUFFT_CB_LD_COMPLEX: HIPFFT_CB_LD_COMPLEX
  CUFFT_CB_LD_COMPLEX_DOUBLE: HIPFFT_CB_LD_COMPLEX_DOUBLE
  CUFFT_CB_LD_REAL: HIPFFT_CB_LD_REAL
  CUFFT_CB_LD_REAL_DOUBLE: HIPFFT_CB_LD_REAL_DOUBLE
  CUFFT_CB_ST_COMPLEX: HIPFFT_CB_ST_COMPLEX
  CUFFT_CB_ST_COMPLEX_DOUBLE: HIPFFT_CB_ST_COMPLEX_DOUBLE
  CUFFT_CB_ST_REAL: HIPFFT_CB_ST_REAL
  CUFFT_CB_ST_REAL_DOUBLE: HIPFFT_CB_ST_REAL_DOUBLE
  CUFFT_CB_UNDEFINED: HIPFFT_CB_UNDEFINED
  CUFFT_COPY_DEVICE_TO_DEVICE: {to: HIPFFT_COPY_DEVICE_TO_DEVICE, since: "6.0"}
  CUFFT_COPY_DEVICE_TO_HOST: {to: HIPFFT_COPY_DEVICE_TO_HOST, since: "6.0"}
  CUFFT_COPY_HOST_TO_DEVICE: {to: HIPFFT_COPY_HOST_TO_DEVICE, since: "6.0"}
  CUFFT_COPY_UNDEFINED: {to: HIPFFT_COPY_UNDEFINED, since: "6.0"}
  CUFFT_D2Z: HIPFFT_D2Z
  CUFFT_EXEC_FAILED: HIPFFT_EXEC_FAILED
  CUFFT_FORMAT_UNDEFINED: {to: HIPFFT_FORMAT_UNDEFINED, since: "6.0"}
  CUFFT_FORWARD: HIPFFT_FORWARD
  CUFFT_INCOMPLETE_PARAMETER_LIST: HIPFFT_INCOMPLETE_PARAMETER_LIST
  CUFFT_INTERNAL_ERROR: HIPFFT_INTERNAL_ERROR
  CUFFT_INVALID_DEVICE: HIPFFT_INVALID_DEVICE
  CUFFT_INVALID_PLAN: HIPFFT_INVALID_PLAN
  CUFFT_INVALID_SIZE: HIPFFT_INVALID_SIZE
  CUFFT_INVALID_TYPE: HIPFFT_INVALID_TYPE
  CUFFT_INVALID_VALUE: HIPFFT_INVALID_VALUE
  CUFFT_INVERSE: HIPFFT_BACKWARD
  CUFFT_NOT_IMPLEMENTED: HIPFFT_NOT_IMPLEMENTED
  CUFFT_NOT_SUPPORTED: HIPFFT_NOT_SUPPORTED
  CUFFT_NO_WORKSPACE: HIPFFT_NO_WORKSPACE
  CUFFT_PARSE_ERROR: HIPFFT_PARSE_ERROR
  CUFFT_R2C: HIPFFT_R2C
  CUFFT_SETUP_FAILED: HIPFFT_SETUP_FAILED
  CUFFT_SUCCESS: HIPFFT_SUCCESS
  CUFFT_UNALIGNED_DATA: HIPFFT_UNALIGNED_DATA
  CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: {to: HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED, since: "6.0"}
  CUFFT_XT_FORMAT_INPLACE: {to: HIPFFT_XT_FORMAT_INPLACE, since: "6.0"}
  CUFFT_XT_FORMAT_INPLACE_SHUFFLED: {to: HIPFFT_XT_FORMAT_INPLACE_SHUFFLED, since: "6.0"}
  CUFFT_XT_FORMAT_INPUT: {to: HIPFFT_XT_FORMAT_INPUT, since: "6.0"}
  CUFFT_XT_FORMAT_OUTPUT: {to: HIPFFT_XT_FORMAT_OUTPUT, since: "6.0"}
  CUFFT_Z2D: HIPFFT_Z2D
  CUFFT_Z2Z: HIPFFT_Z2Z
  cudaLibXtDesc: {to: hipLibXtDesc, since: "6.0"}
  cudaLibXtDesc_t: {to: hipLibXtDesc_t, since: "6.0"}
  cufftComplex: hipfftComplex
  cufftDoubleComplex: hipfftDoubleComplex
  cufftDoubleReal: hipfftDoubleReal
  cufftHandle: hipfftHandle
  cufftReal: hipfftReal
  cufftResult: hipfftResult
  cufftResult_t: hipfftResult_t
  cufftType: hipfftType
  cufftType_t: hipfftType_t
  cufftXtCallbackType: hipfftXtCallbackType
  cufftXtCallbackType_t: hipfftXtCallbackType_t
  cufftXtCopyType: {to: hipfftXtCopyType, since: "6.0"}
  cufftXtCopyType_t: {to: hipfftXtCopyType_t, since: "6.0"}
  cufftXtSubFormat: {to: hipfftXtSubFormat, since: "6.0"}
  cufftXtSubFormat_t: {to: hipfftXtSubFormat_t, since: "6.0"}
  cufftCallbackLoadC: hipfftCallbackLoadC
  cufftCallbackLoadD: hipfftCallbackLoadD
  cufftCallbackLoadR: hipfftCallbackLoadR
  cufftCallbackLoadZ: hipfftCallbackLoadZ
  cufftCallbackStoreC: hipfftCallbackStoreC
  cufftCallbackStoreD: hipfftCallbackStoreD
  cufftCallbackStoreR: hipfftCallbackStoreR
  cufftCallbackStoreZ: hipfftCallbackStoreZ
  cufftCreate: hipfftCreate
  cufftDestroy: hipfftDestroy
  cufftEstimate1d: hipfftEstimate1d
  cufftEstimate2d: hipfftEstimate2d
  cufftEstimate3d: hipfftEstimate3d
  cufftEstimateMany: hipfftEstimateMany
  cufftExecC2C: hipfftExecC2C
  cufftExecC2R: hipfftExecC2R
  cufftExecD2Z: hipfftExecD2Z
  cufftExecR2C: hipfftExecR2C
  cufftExecZ2D: hipfftExecZ2D
  cufftExecZ2Z: hipfftExecZ2Z
  cufftGetProperty:
    to: hipfftGetProperty
    call: "hipfftGetProperty((hipfftLibraryPropertyType)({0}), {1...})"
  cufftGetSize: hipfftGetSize
  cufftGetSize1d: hipfftGetSize1d
  cufftGetSize2d: hipfftGetSize2d
  cufftGetSize3d: hipfftGetSize3d
  cufftGetSizeMany: hipfftGetSizeMany
  cufftGetSizeMany64: hipfftGetSizeMany64
  cufftGetVersion: hipfftGetVersion
  cufftMakePlan1d: hipfftMakePlan1d
  cufftMakePlan2d: hipfftMakePlan2d
  cufftMakePlan3d: hipfftMakePlan3d
  cufftMakePlanMany: hipfftMakePlanMany
  cufftMakePlanMany64: hipfftMakePlanMany64
  cufftPlan1d: hipfftPlan1d
  cufftPlan2d: hipfftPlan2d
  cufftPlan3d: hipfftPlan3d
  cufftPlanMany: hipfftPlanMany
  cufftSetAutoAllocation: hipfftSetAutoAllocation
  cufftSetStream: hipfftSetStream
  cufftSetWorkArea: hipfftSetWorkArea
  cufftXtClearCallback: hipfftXtClearCallback
  cufftXtExec: {to: hipfftXtExec, since: "5.6"}
  cufftXtExecDescriptor: {to: hipfftXtExecDescriptor, since: "6.0"}
  cufftXtExecDescriptorC2C: {to: hipfftXtExecDescriptorC2C, since: "6.0"}
  cufftXtExecDescriptorC2R: {to: hipfftXtExecDescriptorC2R, since: "6.0"}
  cufftXtExecDescriptorD2Z: {to: hipfftXtExecDescriptorD2Z, since: "6.0"}
  cufftXtExecDescriptorR2C: {to: hipfftXtExecDescriptorR2C, since: "6.0"}
  cufftXtExecDescriptorZ2D: {to: hipfftXtExecDescriptorZ2D, since: "6.0"}
  cufftXtExecDescriptorZ2Z: {to: hipfftXtExecDescriptorZ2Z, since: "6.0"}
  cufftXtFree: {to: hipfftXtFree, since: "6.0"}
  cufftXtGetSizeMany: {to: hipfftXtGetSizeMany, since: "5.6"}
  cufftXtMakePlanMany: {to: hipfftXtMakePlanMany, since: "5.6"}
  cufftXtMalloc: {to: hipfftXtMalloc, since: "6.0"}
  cufftXtMemcpy: {to: hipfftXtMemcpy, since: "6.0"}
  cufftXtSetCallback: hipfftXtSetCallback
  cufftXtSetCallbackSharedSize: hipfftXtSetCallbackSharedSize
  cufftXtSetGPUs: {to: hipfftXtSetGPUs, since: "6.0"}
  CUFFTAPI: ""

groups:
  - since: "6.0"
    names:
      cudaXtDesc: hipXtDesc
      cudaXtDesc_t: hipXtDesc_t

unsupported:
  - advice: hipFFT lacks this. Use a plan on one GPU, with hipfftXtSetCallback for callbacks.
    names: [
      CUFFT_COMPATIBILITY_DEFAULT, CUFFT_COMPATIBILITY_FFTW_PADDING, CUFFT_PLAN_NULL,
      CUFFT_QUERY_1D_FACTORS, CUFFT_QUERY_UNDEFINED, CUFFT_WORKAREA_MINIMAL,
      CUFFT_WORKAREA_PERFORMANCE, CUFFT_WORKAREA_USER, CUFFT_XT_FORMAT_DISTRIBUTED_INPUT,
      CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT, NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS,
      NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, cudaLibXtCopyType, cudaXtCopyType_t, cufftBox3d,
      cufftBox3d_t, cufftCompatibility, cufftCompatibility_t, cufftGetPlanPropertyInt64,
      cufftJITCallbackLoadC, cufftJITCallbackLoadD, cufftJITCallbackLoadR, cufftJITCallbackLoadZ,
      cufftJITCallbackStoreC, cufftJITCallbackStoreD, cufftJITCallbackStoreR,
      cufftJITCallbackStoreZ, cufftProperty, cufftProperty_t, cufftResetPlanProperty,
      cufftSetPlanPropertyInt64, cufftXt1dFactors, cufftXt1dFactors_t, cufftXtQueryPlan,
      cufftXtQueryType, cufftXtQueryType_t, cufftXtSetDistribution, cufftXtSetJITCallback,
      cufftXtSetWorkArea, cufftXtSetWorkAreaPolicy, cufftXtWorkAreaPolicy, cufftXtWorkAreaPolicy_t,
      libFormat, libFormat_t]
  - advice: >-
      ROCm's library never returns this code. Remove the case, or test for a result other than
      success.
    names: [
      CUFFT_LICENSE_ERROR, CUFFT_MISSING_DEPENDENCY, CUFFT_NVJITLINK_FAILURE, CUFFT_NVRTC_FAILURE,
      CUFFT_NVSHMEM_FAILURE, MAX_CUFFT_ERROR]
  - advice: Test the version macros of ROCm's library instead; its numbers are not NVIDIA's.
    names: [
      CUDA_XT_DESCRIPTOR_VERSION, CUFFT_VERSION, CUFFT_VER_BUILD, CUFFT_VER_MAJOR, CUFFT_VER_MINOR,
      CUFFT_VER_PATCH]
  - advice: Use plans from hipfft/hipfft.h, or FFTW itself on the host.
    headers: [cufftw.h, cufftMp.h]

patterns:
  - match: 'cufft[A-Z]\w*|CUFFT_[A-Z]\w*'
    advice: >-
      If it is newer than these tables, look for its counterpart in hipFFT, and add it with
      --mappings.
