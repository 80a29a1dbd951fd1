// Many cases share one program, because compiling takes far longer than running. The command line
// names the case to run. API(Malloc) is cudaMalloc or hipMalloc.
#pragma once

#ifdef __HIP_PLATFORM_AMD__
#include <hip/hip_runtime.h>
#define API(name) hip##name
#define ALL_LANES (~0ull)
#else
#include <cuda_runtime.h>
#define API(name) cuda##name
#define ALL_LANES (~0u)
#endif

#include <stdio.h>
#include <string.h>

#define CHECK(...) (++checks, (__VA_ARGS__) ? void() : failCheck(__LINE__, #__VA_ARGS__))
#define CASE(name)                                                                                 \
  static void name();                                                                              \
  static const Case name##Entry{#name, name};                                                      \
  static void name()

__managed__ long checks;

__host__ __device__ inline void failCheck(int line, const char *condition) {
  printf("line %d: %s\n", line, condition);
}

// A result that nothing uses would take its instruction with it.
__device__ int sink;

struct Case;
inline const Case *cases;

struct Case {
  const char *name;
  void (*run)();
  const Case *next;
  Case(const char *name, void (*run)()) : name(name), run(run), next(cases) { cases = this; }
};

template <class Body> __global__ void each(Body body) { body(int(threadIdx.x)); }

template <class Body> void launch(int blocks, int threads, Body body) {
  each<<<blocks, threads>>>(body);
  CHECK(API(GetLastError)() == API(Success));
}

template <class Value> Value *zeroed(int count = 1) {
  Value *values;
  API(MallocManaged)(&values, count * sizeof(Value));
  API(Memset)(values, 0, count * sizeof(Value));
  return values;
}

// The lanes of the caller's wavefront whose thread passes a test.
template <class Test> __device__ unsigned long long lanesWhere(Test test) {
  unsigned long long lanes = 0;
  for (int lane = 0; lane < warpSize; ++lane)
    lanes |= (unsigned long long)bool(test(int(threadIdx.x) / warpSize * warpSize + lane)) << lane;
  return lanes;
}

int main(int, char **arguments) {
  for (const Case *entry = cases; entry; entry = entry->next)
    if (strcmp(entry->name, arguments[1]) == 0)
      entry->run();
  puts(checks ? "PASS" : "nothing was checked");
}
