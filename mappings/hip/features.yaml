# Features of NVIDIA's GPUs and compiler that come with headers or namespaces of their own.
version: 1
library: features

# For --warp native. wmma.yaml has these for logical warps.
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
  - advice: Use cuda::barrier and cuda::pipeline, which are translated.
    headers: [cuda_pipeline_helpers.h, cuda_awbarrier_helpers.h, cuda/std/barrier]
    names: ["nvcuda::experimental"]
  - advice: It only steers a cache. Use the ordinary pointer.
    headers: [cuda/annotated_ptr]
  - feature: the tensor memory accelerator
    advice: >-
      AMD GPUs have no such unit. Copy tiles to shared memory with ordinary loads, or use Composable
      Kernel.
    headers: [cuda/tma]
    names: [
      "cuda::device::experimental", "cuda::device::barrier_arrive_tx",
      "cuda::device::barrier_expect_tx", "cuda::device::memcpy_async_tx"]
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
