// What the programs share. Each product is tried in a block of five warps, so that on 64 lanes:
// warps 0 and 1 run together, with only NaNs in warp 0; warp 2 sits out, which leaves warp 3 alone
// in its wavefront; and warp 4 has no neighbour at all.
#pragma once

#include <cmath>
#include <cstdio>
#include <cstring>
#include <cuda_runtime.h>

constexpr int WARPS = 5, THREADS = 32 * WARPS;
constexpr int POISONED = 0, IDLE = 2;

inline int failures = 0;

inline void expect(bool holds, const char *what) {
  if (!holds)
    printf("wrong: %s\n", what);
  failures += !holds;
}

inline int verdict() {
  expect(cudaDeviceSynchronize() == cudaSuccess, "status");
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}

inline unsigned next_random() {
  static unsigned state = 7;
  state = state * 1664525u + 1013904223u;
  return state >> 12;
}

template <class Element> Element *shared_with_device(size_t count) {
  Element *memory;
  cudaMallocManaged(&memory, count * sizeof(Element));
  memset(static_cast<void *>(memory), 0, count * sizeof(Element));
  return memory;
}
