# Features of NVIDIA's GPUs and compiler that come with headers or namespaces of their own.
version: 1
library: features

headers:
  mma.h: rocwmma/rocwmma.hpp
  crt/mma.h: {to: rocwmma/rocwmma.hpp, legacy: true}

namespaces:
  cutlass:
    feature: CUTLASS
    advice: >-
      Use Composable Kernel for tiled kernels, or hipBLASLt for matrix products with an epilogue.
  cute:
    feature: CUTLASS
    advice: >-
      Use Composable Kernel for tiled kernels, or hipBLASLt for matrix products with an epilogue.
  nvcuda: {to: rocwmma, legacy: true}
  nvstd: {advice: "Pass the callable as a template argument."}

names:
  nvcuda::wmma: rocwmma

unsupported:
  - feature: asynchronous copies and barriers
    advice: Copy to shared memory with ordinary loads and stores, and wait with __syncthreads().
    headers: [
      cuda_pipeline.h, cuda_pipeline_helpers.h, cuda_pipeline_primitives.h, cuda_awbarrier.h,
      cuda_awbarrier_helpers.h, cuda_awbarrier_primitives.h, cuda/pipeline, cuda/barrier,
      cuda/std/barrier, cuda/annotated_ptr]
    names: [
      "cuda::aligned_size_t", "cuda::barrier", "cuda::device::barrier_arrive_tx",
      "cuda::device::barrier_expect_tx", "cuda::device::barrier_native_handle",
      "cuda::device::memcpy_async_tx", "cuda::make_pipeline", "cuda::memcpy_async",
      "cuda::pipeline", "cuda::pipeline_consumer_wait_prior", "cuda::pipeline_producer_commit",
      "cuda::pipeline_role", "cuda::pipeline_shared_state", "nvcuda::experimental"]
  - feature: the tensor memory accelerator
    advice: >-
      AMD GPUs have no such unit. Copy tiles to shared memory with ordinary loads, or use Composable
      Kernel.
    headers: [cuda/tma]
    names: ["cuda::device::experimental"]
  - feature: CUDA Tile
    advice: Rewrite the kernel with threads and shared memory, or with Composable Kernel's ck_tile.
    headers: [cuda_tile.h, crt/cuda_tile.h]
    names: ["cuda::tiles"]
  - advice: >-
      Each of these wraps a PTX instruction. Use HIP's intrinsics, or the __builtin_amdgcn
      functions.
    headers: [cuda/ptx]
    names: ["cuda::ptx"]
  - advice: "Test __HIP_DEVICE_COMPILE__ with #if in place of NV_IF_TARGET."
    headers: [nv/target, nv/detail/]
    names: [NV_DISPATCH_TARGET, NV_IF_ELSE_TARGET, NV_IF_TARGET]
  - feature: CUTLASS
    advice: >-
      Use Composable Kernel for tiled kernels, or hipBLASLt for matrix products with an epilogue.
    headers: [cutlass/, cute/]
  - advice: Pass the callable as a template argument.
    headers: [nvfunctional]

patterns:
  - match: 'CUTLASS_[A-Z_]+|CUTE_(?:HOST|DEVICE|UNROLL|STATIC)\w*'
    feature: CUTLASS
    advice: >-
      Use Composable Kernel for tiled kernels, or hipBLASLt for matrix products with an epilogue.
