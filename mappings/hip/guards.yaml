# Macros that code tests to learn which compiler and headers it has. Architecture and version
# numbers need a rule: see translator/rules/guards/.
version: 1
library: runtime
overrides: true
names:
  __CUDACC__: __HIPCC__
  __NVCC__: {to: __HIPCC__, legacy: true}
  __CUDACC_RTC__: __HIPCC_RTC__
  __CUDACC_RDC__: __CLANG_RDC__
  __CUDACC_EXTENDED_LAMBDA__: {to: __HIPCC__, legacy: true}
  __CUDACC_RELAXED_CONSTEXPR__: {to: __HIPCC__, legacy: true}
  # Switches that a program defines before it includes a header.
  __CUDA_NO_HALF_OPERATORS__: __HIP_NO_HALF_OPERATORS__
  __CUDA_NO_HALF2_OPERATORS__: {to: __HIP_NO_HALF_OPERATORS__, legacy: true}
  __CUDA_NO_HALF_CONVERSIONS__: __HIP_NO_HALF_CONVERSIONS__
  CUDA_API_PER_THREAD_DEFAULT_STREAM:
    to: HIP_API_PER_THREAD_DEFAULT_STREAM
    warning: Kernel launches follow it only if you compile with -fgpu-default-stream=per-thread.
  # Include guards.
  __HOST_DEFINES_H__: HIP_INCLUDE_HIP_AMD_DETAIL_HOST_DEFINES_H
  __CUDA_RUNTIME_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_H
  __cuda_cuda_h__: {to: HIP_INCLUDE_HIP_HIP_RUNTIME_H, legacy: true}
  __CUDA_RUNTIME_API_H__: {to: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H, legacy: true}
  __DRIVER_TYPES_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __VECTOR_TYPES_H__: HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H
  __TEXTURE_TYPES_H__: HIP_INCLUDE_HIP_TEXTURE_TYPES_H
  __LIBRARY_TYPES_H__: HIP_INCLUDE_HIP_LIBRARY_TYPES_H
  __MATH_CONSTANTS_H__: HIP_MATH_CONSTANTS_H
  CU_COMPLEX_H_: HIP_INCLUDE_HIP_HIP_COMPLEX_H
  __CUDA_FP16_H__: HIP_INCLUDE_HIP_HIP_FP16_H
  __CUDA_FP16_TYPES_EXIST__: {to: HIP_INCLUDE_HIP_HIP_FP16_H, legacy: true}
  __CUDA_BF16_H__: HIP_INCLUDE_HIP_HIP_BF16_H
  __CUDA_BF16_TYPES_EXIST__: {to: HIP_INCLUDE_HIP_HIP_BF16_H, legacy: true}
  __CUDA_FP8_H__: HIP_INCLUDE_HIP_HIP_FP8_H
  __CUDA_FP8_TYPES_EXIST__: {to: HIP_INCLUDE_HIP_HIP_FP8_H, legacy: true}
  _COOPERATIVE_GROUPS_H_: HIP_INCLUDE_HIP_HIP_COOPERATIVE_GROUP_H
  CUBLAS_API_H_: HIPBLAS_H
  CUBLAS_V2_H_: {to: HIPBLAS_H, legacy: true}
  CUBLAS_H_: {to: HIPBLAS_H, legacy: true}
  _CUFFT_H_: HIPFFT_H_
  CURAND_H_: HIPRAND_H_
  CURAND_KERNEL_H_: HIPRAND_KERNEL_H_
  CUSOLVER_COMMON_H_: HIPSOLVER_H
  CUSOLVERDN_H_: {to: HIPSOLVER_H, legacy: true}
  CUSPARSE_H_: HIPSPARSE_H
unsupported:
  - advice: "hiprtc.h has no include guard. Test a macro of your own."
    names: [__NVRTC_H__]
  - advice: "Test __HIP_DEVICE_COMPILE__ for device code, or a macro such as __gfx942__ for one GPU."
    names: [
      __CUDA_ARCH_LIST__, __CUDA_ARCH_SPECIFIC__, __CUDA_ARCH_FAMILY_SPECIFIC__,
      __CUDA_ARCH_HAS_FEATURE__, __CUDA_ARCH_FEAT_SM90_ALL, __CUDA_ARCH_FEAT_SM100_ALL,
      __CUDA_ARCH_FEAT_SM101_ALL, __CUDA_ARCH_FEAT_SM103_ALL, __CUDA_ARCH_FEAT_SM120_ALL]
