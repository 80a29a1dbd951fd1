// The spellings of launches, shared memory and device-pass guards.
#include "cases.h"

#define CONFIGURED(threads) <<<1, threads>>>
#define DYNAMIC(type, name) extern __shared__ __align__(16) type name[]

struct Pair {
  int first, second;
};

namespace kernels {
template <class Value, int Scale> __global__ void __launch_bounds__(64) add(Value *sum, Value by = 1) {
  atomicAdd(sum, Scale * by);
}
static __global__ void pick(int *out, const int *optional, Pair pair) {
  *out = optional ? *optional : pair.second;
}
} // namespace kernels

extern "C" __global__ void changesItsArgument(int *sum, int own) { atomicAdd(sum, ++own); }

CASE(launch_spellings) {
  int *sum = zeroed<int>(), evaluations = 0;
  // clang-format off
  kernels::add<int, 1><<<1, 2>>>(sum);
  kernels::add<int, 10> << <dim3(1), (8 >> 2)>> >(sum, ++evaluations);
  kernels::add<int, 100> CONFIGURED(2)(sum);
  if (evaluations == 1) ::kernels::add<int, 1000>
      <<<1, // a comment with >>> in it
         2>>>(sum);
  // clang-format on
  CHECK(__LINE__ == 32 && *sum == 2222 && evaluations == 1);
  CHECK(strlen("k<<<1, 1>>>()") == 13 && strstr(__FILE__, "programs/lowering.cu"));
  kernels::pick<<<1, 1>>>(sum, NULL, {1, 2});
  CHECK(*sum == 2);
  void (*const table[])(int *, int) = {changesItsArgument};
  table[0]<<<1, 4>>>(sum, 0);
  CHECK(*sum == 6);
}

CASE(launch_by_address) {
  int *sum = zeroed<int>(), by = 5;
  void *arguments[] = {&sum, &by};
  const void *const erased = reinterpret_cast<const void *>(&kernels::add<int, 2>);
  auto *const typed = kernels::add<int, 3>;
  API(LaunchKernel)(erased, 1, 1, arguments, 0, 0);
  API(LaunchKernel)(reinterpret_cast<const void *>((void *)typed), 1, 1, arguments, 0, 0);
  API(LaunchKernel)(changesItsArgument, 1, 1, arguments, 0, 0);
  CHECK(*sum == 10 + 15 + 6);
}

extern __shared__ char atFileScope[];

template <class Value> __device__ Value *dynamicAs() {
  DYNAMIC(Value, memory);
  return memory;
}

template <int Size> __device__ int *fixed() {
  static __shared__ int values[Size];
  return values;
}

CASE(shared_spellings) {
  each<<<1, 2, 64>>>([] __device__(int t) {
    __shared__ extern volatile float rows[][4], again[];
    __shared__ int scalar, grid[2][2];
    CHECK((void *)dynamicAs<double>() == atFileScope && (void *)rows == atFileScope);
    CHECK(&again[5] == &rows[1][1] && fixed<1>() != fixed<2>());
    grid[t][t] = fixed<2>()[t] = scalar = 7;
    __syncthreads();
    CHECK(grid[!t][!t] + fixed<2>()[!t] + scalar == 21);
  });
}

#ifdef __CUDA_ARCH__
#define ON_DEVICE 1
__device__ int onlyInDevicePass() { return 5; }
__device__ int twice() { return 1; }
__device__ int renamed(int value) { return value; }
#else
#define ON_DEVICE 0
#include <string>
int onlyInHostPass() { return std::string("six..!").size(); }
int twice() { return 0; }
__device__ int renamed(int other) { return -other; }
#endif

namespace guarded {
template <class Value> struct Side {
  Value offset;
  __host__ __device__ Side() : offset{10} {}
  __host__ __device__ Value get() const {
#if ON_DEVICE
    const Value side = onlyInDevicePass();
#else
    const Value side = onlyInHostPass();
#endif
    return offset + side;
  }
};
} // namespace guarded

__global__ void reportSide(int *out) { *out = ON_DEVICE; }

CASE(device_pass_guards) {
  int *side = zeroed<int>();
  reportSide<<<1, 1>>>(side);
  CHECK(*side == 1 && ON_DEVICE == 0 && twice() == 0 && guarded::Side<int>().get() == 16);
  const auto either = [] __host__ __device__() { return ON_DEVICE; };
  CHECK(either() == 0);
  launch(1, 1, [=] __device__(int) {
    CHECK(renamed(3) == 3);
    CHECK(ON_DEVICE == 1 && either() == 1 && twice() == 1 && guarded::Side<int>().get() == 15);
  });
}

// Real compilers tell these from the built-in ones by their qualifiers.
inline float rsqrtf(float) { return 42; }
inline int max(int, int) { return 42; }
static __device__ int neverCalled() {
  int lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

CASE(a_programs_own_versions_of_built_ins) { CHECK(rsqrtf(4) == 42 && max(1, 2) == 42); }
