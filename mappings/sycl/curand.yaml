# cuRAND, to oneMKL.
version: 1
library: curand

otherwise:
  advice: Use oneMKL.
