# cuBLASLt is reported.
version: 1
library: cublaslt

otherwise:
  advice: >-
    Use oneDNN's dnnl::matmul, whose post-ops are the epilogues, or oneMKL's oneapi::mkl::blas::gemm
    for a plain product.
