# PyTorch's C++ API for extensions. The facts are from torch.utils.hipify in PyTorch 2.14
# (BSD-3-Clause) and from both versions of the mappings in ROCm/hipify_torch (MIT).
#
# PyTorch's build runs its own hipify over an extension. Version 1 renames `at::cuda` and
# `c10::cuda` names, and version 2 expects them as they are, so keeping them suits both. Each header
# here exists under both versions, and neither renames it again.
version: 1
library: pytorch
headers:
  ATen/cuda/: ATen/hip/
  ATen/native/cuda/: ATen/native/hip/
  ATen/cuda/ATenCUDAGeneral.h: ATen/hip/ATenHIPGeneral.h
  ATen/cuda/CUDAApplyUtils.cuh: ATen/hip/HIPApplyUtils.cuh
  ATen/cuda/CUDABlas.h: ATen/hip/HIPBlas.h
  ATen/cuda/CUDAConfig.h: ATen/hip/HIPConfig.h
  ATen/cuda/CUDAContext.h: ATen/hip/HIPContext.h
  ATen/cuda/CUDAContextLight.h: ATen/hip/HIPContextLight.h
  ATen/cuda/CUDADataType.h: ATen/hip/HIPDataType.h
  ATen/cuda/CUDADevice.h: ATen/hip/HIPDevice.h
  ATen/cuda/CUDAEvent.h: ATen/hip/HIPEvent.h
  ATen/cuda/CUDAGeneratorImpl.h: ATen/hip/HIPGeneratorImpl.h
  ATen/cuda/CUDAGraph.h: ATen/hip/HIPGraph.h
  ATen/cuda/CUDAGraphsUtils.cuh: ATen/hip/HIPGraphsUtils.cuh
  ATen/cuda/CUDASparse.h: ATen/hip/HIPSparse.h
  ATen/cuda/CUDASparseBlas.h: ATen/hip/HIPSparseBlas.h
  ATen/cuda/CUDASparseDescriptors.h: ATen/hip/HIPSparseDescriptors.h
  ATen/cuda/CUDATensorMethods.cuh: ATen/hip/HIPTensorMethods.cuh
  ATen/cuda/CUDAUtils.h: ATen/hip/HIPUtils.h
  ATen/cuda/detail/CUDAHooks.h: ATen/hip/detail/HIPHooks.h
  c10/cuda/CUDAAlgorithm.h: c10/hip/HIPAlgorithm.h
  c10/cuda/CUDAAllocatorConfig.h: c10/hip/HIPAllocatorConfig.h
  c10/cuda/CUDADeviceAssertion.h: c10/hip/HIPDeviceAssertion.h
  c10/cuda/CUDADeviceAssertionHost.h: c10/hip/HIPDeviceAssertionHost.h
  c10/cuda/CUDAEvent.h: c10/hip/HIPEvent.h
  c10/cuda/CUDAException.h: c10/hip/HIPException.h
  c10/cuda/CUDAFunctions.h: c10/hip/HIPFunctions.h
  c10/cuda/CUDAGraphsC10Utils.h: c10/hip/HIPGraphsC10Utils.h
  c10/cuda/CUDAMacros.h: c10/hip/HIPMacros.h
  c10/cuda/CUDAMathCompat.h: c10/hip/HIPMathCompat.h
  c10/cuda/CUDAMiscFunctions.h: c10/hip/HIPMiscFunctions.h
  c10/cuda/impl/CUDAGuardImpl.h: c10/hip/impl/HIPGuardImpl.h
  c10/cuda/impl/cuda_cmake_macros.h: c10/hip/impl/hip_cmake_macros.h
  c10/cuda/PeerToPeerAccess.h: c10/hip/PeerToPeerAccess.h
  # Version 1 needs these three, and in version 2 they include their namesakes in c10/hip/.
  c10/cuda/CUDAGuard.h: ATen/hip/impl/HIPGuardImplMasqueradingAsCUDA.h
  c10/cuda/CUDAStream.h: ATen/hip/impl/HIPStreamMasqueradingAsCUDA.h
  c10/cuda/CUDACachingAllocator.h: ATen/hip/impl/HIPCachingAllocatorMasqueradingAsCUDA.h
  THC/THCAtomics.cuh: THH/THHAtomics.cuh
  THC/THCDeviceUtils.cuh: THH/THHDeviceUtils.cuh
namespaces:
  at::cuda: at::cuda
  c10::cuda: c10::cuda
same:
  - AT_CUDA_CHECK
  - C10_CUDA_CHECK
  - C10_CUDA_CHECK_WARN
  - C10_CUDA_KERNEL_LAUNCH_CHECK
  - TORCH_CUDABLAS_CHECK
  - TORCH_CUDASPARSE_CHECK
unsupported:
  - advice: PyTorch's ROCm build wraps MIOpen, in ATen/miopen/, with other classes and calls.
    headers: [ATen/cudnn/]
  - advice: Call HIP's functions directly; it has one library for the driver and the runtime.
    headers: [c10/cuda/driver_api.h]
