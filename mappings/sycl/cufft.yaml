# cuFFT, to oneMKL.
version: 1
library: cufft

otherwise:
  advice: Use oneMKL.
