// Each check holds a library's answer against the definition, written out here in plain loops.
#pragma once

#include <cuda_runtime.h>

#include <cmath>
#include <complex>
#include <cstdio>
#include <initializer_list>

inline int failures = 0;

#define CHECK(holds)                                                                               \
  do {                                                                                             \
    if (!(holds) && ++failures < 20)                                                               \
      printf("FAIL at %s:%d\n", __FILE__, __LINE__);                                               \
  } while (0)
#define OK(call) CHECK((call) == 0)
#define NEAR(value, expected) CHECK(std::abs((value) - (expected)) < 1e-4)

template <class T> T *managed(size_t count) {
  T *values;
  cudaMallocManaged(&values, count * sizeof(T));
  return values;
}

template <class T> T *managed(std::initializer_list<T> given) {
  T *const values = managed<T>(given.size());
  std::copy(given.begin(), given.end(), values);
  return values;
}

// Numbers from -1 to 1, with no pattern that a transposition would keep.
template <class T> T *irregular(size_t count) {
  static int drawn = 0;
  T *const values = managed<T>(count);
  for (size_t at = 0; at < count; ++at, ++drawn)
    values[at] = T(float(std::sin(drawn * double(drawn))));
  return values;
}

template <class T> T *copyOf(const T *given, size_t count) {
  T *const values = managed<T>(count);
  std::copy_n(given, count, values);
  return values;
}

void checkBlas();
void checkBlasLt();
void checkFft();
void checkRandom();
void checkSolver();
void checkSparse();
