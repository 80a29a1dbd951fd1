# Features of NVIDIA's GPUs and compiler that come with headers or namespaces of their own.
version: 1
library: features

otherwise:
  advice: >-
    It relies on NVIDIA's hardware or compiler. Use plain loads and stores with __syncthreads() for
    asynchronous copies and barriers, a template argument for a callable, and #ifdef __CUDA_ARCH__
    to tell device code from host code. Those are translated.

namespaces:
  nvcuda:
    feature: tensor cores
    advice: Use joint_matrix from DPC++'s sycl_ext_oneapi_matrix, or oneMKL's gemm.
  cutlass:
    feature: CUTLASS
    advice: Use oneMKL's gemm, oneDNN's matmul, or Intel's SYCL port of CUTLASS.
  cute:
    feature: CUTLASS
    advice: Use oneMKL's gemm, oneDNN's matmul, or Intel's SYCL port of CUTLASS.

unsupported:
  - feature: tensor cores
    advice: Use joint_matrix from DPC++'s sycl_ext_oneapi_matrix, or oneMKL's gemm.
    headers: [mma.h, crt/mma.h]
    names: ["nvcuda::wmma"]
  - feature: CUTLASS
    advice: Use oneMKL's gemm, oneDNN's matmul, or Intel's SYCL port of CUTLASS.
    headers: [cutlass/, cute/]
