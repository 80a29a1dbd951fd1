# CUB, to oneDPL.
version: 1
library: cub

otherwise:
  advice: Use oneDPL.
