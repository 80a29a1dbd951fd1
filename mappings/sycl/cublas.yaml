# cuBLAS, to oneMKL.
version: 1
library: cublas

otherwise:
  advice: Use oneMKL.
