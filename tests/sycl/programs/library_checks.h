// The frame of the libraries' test programs, which compare results on the host.
#pragma once
#include <cuda_runtime.h>

#include <cstdio>
#include <vector>

inline int failures, checks;

inline void check(bool holds, int line, const char *condition) {
  ++checks;
  if (!holds && failures++ < 30)
    std::printf("line %d: %s\n", line, condition);
}
#define CHECK(...) check(bool(__VA_ARGS__), __LINE__, #__VA_ARGS__)

inline int verdict() {
  const bool ok = cudaDeviceSynchronize() == cudaSuccess && checks > 0 && failures == 0;
  std::puts(ok ? "PASS" : "FAIL");
  return !ok;
}

template <class Value> Value *upload(const std::vector<Value> &values) {
  Value *memory = nullptr;
  cudaMalloc(&memory, values.size() * sizeof(Value));
  cudaMemcpy(memory, values.data(), values.size() * sizeof(Value), cudaMemcpyHostToDevice);
  return memory;
}

template <class Value> std::vector<Value> download(const Value *memory, size_t count) {
  std::vector<Value> values(count);
  cudaMemcpy(values.data(), memory, count * sizeof(Value), cudaMemcpyDeviceToHost);
  return values;
}

template <class Value> bool holds(const Value *memory, const std::vector<Value> &wanted) {
  return download(memory, wanted.size()) == wanted;
}
