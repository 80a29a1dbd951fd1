# cuTENSOR is reported.
version: 1
library: cutensor

otherwise:
  advice: >-
    oneAPI has no tensor library. Write a contraction as oneMKL's oneapi::mkl::blas::gemm_batch, and
    a permutation or a reduction as oneDNN's dnnl::reorder or dnnl::reduction.
