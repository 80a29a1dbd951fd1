# Features of NVIDIA's GPUs and compiler that come with headers or namespaces of their own.
version: 1
library: features

otherwise:
  advice: >-
    It relies on NVIDIA's hardware or compiler. Use cuda::memcpy_async for a copy, a template
    argument for a callable, and #ifdef __CUDA_ARCH__ to tell device code from host code. Those are
    translated.

namespaces:
  cutlass:
    feature: CUTLASS
    advice: Use oneMKL's gemm, oneDNN's matmul, or SYCL*TLA, which is Intel's port of CUTLASS.
  cute:
    feature: CUTLASS
    advice: Use oneMKL's gemm, oneDNN's matmul, or SYCL*TLA, which is Intel's port of CUTLASS.

unsupported:
  - feature: CUTLASS
    advice: Use oneMKL's gemm, oneDNN's matmul, or SYCL*TLA, which is Intel's port of CUTLASS.
    headers: [cutlass/, cute/]
