# Thrust, to oneDPL.
version: 1
library: thrust

otherwise:
  advice: Use oneDPL.
