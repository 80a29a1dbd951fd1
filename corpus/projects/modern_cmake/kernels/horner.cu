// Called from another file, so the device code must be linked.
__device__ int horner(int x) {
  int value = 1;
  for (int power = 0; power < DEGREE; ++power)
    value = value * x + 1;
  return value;
}
