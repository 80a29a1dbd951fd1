# cuFFT, to oneMKL through xlate/mkl_dft.hpp.
version: 1
library: cufft

otherwise:
  advice: Use oneMKL's oneapi::mkl::dft::descriptor directly.

headers:
  cufft.h: xlate/mkl_dft.hpp
  cufftXt.h: xlate/mkl_dft.hpp

names:
  _CUFFT_H_: XLATE_MKL_DFT
  cufftHandle: xlate::dft::plan
  cufftResult: xlate::dft::status
  cufftResult_t: xlate::dft::status
  cufftType: xlate::dft::kind
  cufftType_t: xlate::dft::kind
  cufftReal: float
  cufftDoubleReal: double
  cufftComplex: xlate::float2
  cufftDoubleComplex: xlate::double2
  CUFFT_SUCCESS: xlate::dft::success
  CUFFT_INVALID_PLAN: xlate::dft::invalid_plan
  CUFFT_ALLOC_FAILED: xlate::dft::out_of_memory
  CUFFT_INVALID_TYPE: xlate::dft::invalid_kind
  CUFFT_INVALID_VALUE: xlate::dft::invalid_value
  CUFFT_INTERNAL_ERROR: xlate::dft::internal_error
  CUFFT_EXEC_FAILED: xlate::dft::execution_failed
  CUFFT_SETUP_FAILED: xlate::dft::setup_failed
  CUFFT_INVALID_SIZE: xlate::dft::invalid_size
  CUFFT_UNALIGNED_DATA: xlate::dft::unaligned_data
  CUFFT_INCOMPLETE_PARAMETER_LIST: xlate::dft::incomplete_parameters
  CUFFT_INVALID_DEVICE: xlate::dft::invalid_device
  CUFFT_PARSE_ERROR: xlate::dft::parse_error
  CUFFT_NO_WORKSPACE: xlate::dft::no_workspace
  CUFFT_NOT_IMPLEMENTED: xlate::dft::not_implemented
  CUFFT_LICENSE_ERROR: xlate::dft::license_error
  CUFFT_NOT_SUPPORTED: xlate::dft::not_supported
  CUFFT_C2C: xlate::dft::complex32
  CUFFT_R2C: xlate::dft::from_real32
  CUFFT_C2R: xlate::dft::to_real32
  CUFFT_Z2Z: xlate::dft::complex64
  CUFFT_D2Z: xlate::dft::from_real64
  CUFFT_Z2D: xlate::dft::to_real64
  CUFFT_FORWARD: xlate::dft::forward
  CUFFT_INVERSE: xlate::dft::backward
  cufftCreate: xlate::dft::create
  cufftDestroy: xlate::dft::destroy
  cufftSetStream: xlate::dft::set_queue
  cufftPlan1d: xlate::dft::plan_1d
  cufftPlan2d: xlate::dft::plan_2d
  cufftPlan3d: xlate::dft::plan_3d
  cufftPlanMany: xlate::dft::plan_many
  cufftMakePlan1d: xlate::dft::configure_1d
  cufftMakePlan2d: xlate::dft::configure_2d
  cufftMakePlan3d: xlate::dft::configure_3d
  cufftMakePlanMany: xlate::dft::configure_many
  cufftMakePlanMany64: xlate::dft::configure_many
  cufftXtExec: xlate::dft::compute
  cufftEstimate1d: xlate::dft::estimate_workspace
  cufftEstimate2d: xlate::dft::estimate_workspace
  cufftEstimate3d: xlate::dft::estimate_workspace
  cufftEstimateMany: xlate::dft::estimate_workspace
  cufftGetSize1d: xlate::dft::estimate_workspace
  cufftGetSize2d: xlate::dft::estimate_workspace
  cufftGetSize3d: xlate::dft::estimate_workspace
  cufftGetSizeMany: xlate::dft::estimate_workspace
  cufftGetSizeMany64: xlate::dft::estimate_workspace
  cufftXtMakePlanMany: {to: "xlate::dft::configure_typed", note: oneMKL has no half-precision transforms; asking for one returns an error.}
  cufftGetSize: xlate::dft::workspace_size
  cufftSetWorkArea: xlate::dft::offer_workspace
  cufftSetAutoAllocation: xlate::dft::allow_own_workspace
  cufftExecC2C: xlate::dft::complex_to_complex32
  cufftExecZ2Z: xlate::dft::complex_to_complex64
  cufftExecR2C: xlate::dft::real_to_complex32
  cufftExecD2Z: xlate::dft::real_to_complex64
  cufftExecC2R: xlate::dft::complex_to_real32
  cufftExecZ2D: xlate::dft::complex_to_real64

unsupported:
  - advice: >-
      oneMKL has no callbacks. Run the load or the store as a kernel before or after the transform.
    names: [
      CUFFT_CB_LD_COMPLEX, CUFFT_CB_LD_COMPLEX_DOUBLE, CUFFT_CB_LD_REAL, CUFFT_CB_LD_REAL_DOUBLE,
      CUFFT_CB_ST_COMPLEX, CUFFT_CB_ST_COMPLEX_DOUBLE, CUFFT_CB_ST_REAL, CUFFT_CB_ST_REAL_DOUBLE,
      CUFFT_CB_UNDEFINED, cufftCallbackLoadC, cufftCallbackLoadD, cufftCallbackLoadR,
      cufftCallbackLoadZ, cufftCallbackStoreC, cufftCallbackStoreD, cufftCallbackStoreR,
      cufftCallbackStoreZ, cufftJITCallbackLoadC, cufftJITCallbackLoadD, cufftJITCallbackLoadR,
      cufftJITCallbackLoadZ, cufftJITCallbackStoreC, cufftJITCallbackStoreD, cufftJITCallbackStoreR,
      cufftJITCallbackStoreZ, cufftXtCallbackType, cufftXtCallbackType_t, cufftXtClearCallback,
      cufftXtSetCallback, cufftXtSetCallbackSharedSize, cufftXtSetJITCallback]
  - advice: Only transforms on one device are translated. Use an ordinary plan.
    names: [
      CUFFT_COPY_DEVICE_TO_DEVICE, CUFFT_COPY_DEVICE_TO_HOST, CUFFT_COPY_HOST_TO_DEVICE,
      CUFFT_COPY_UNDEFINED, CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED, CUFFT_XT_FORMAT_DISTRIBUTED_INPUT,
      CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT, CUFFT_XT_FORMAT_INPLACE, CUFFT_XT_FORMAT_INPLACE_SHUFFLED,
      CUFFT_XT_FORMAT_INPUT, CUFFT_XT_FORMAT_OUTPUT, cudaLibXtDesc, cudaLibXtDesc_t,
      cufftXtExecDescriptor, cufftXtExecDescriptorC2C, cufftXtExecDescriptorC2R,
      cufftXtExecDescriptorD2Z, cufftXtExecDescriptorR2C, cufftXtExecDescriptorZ2D,
      cufftXtExecDescriptorZ2Z, cufftXtFree, cufftXtMalloc, cufftXtMemcpy, cufftXtSetGPUs]
