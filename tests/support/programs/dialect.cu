// What nvcc and NVIDIA's GPUs make of code that C++ leaves open. Each EXPECT is CUDA's result.
#include "expect.h"

// ---- Shifts ----

#define LOW_BITS(count) ((1u << count) - 1)
enum Flags : unsigned { all = ~0u };
struct Bits { unsigned word; __device__ Bits operator<<(int by) const { return {word + by}; } };
template <class T> __device__ T top(T word, int count) { return word >> (8 * sizeof(T) - count); }
template <class T> __device__ T raised(T word, int count) { return word << (count + 1); }
template <int count> __device__ constexpr unsigned low() { return (1u << (count & 63)) - 1; }

__device__ void shifts(int n) {
  unsigned word = ~0u;
  volatile int sign = -8;
  EXPECT(LOW_BITS(n) == ~0u && low<4>() == 15 && (~0ull << 2 * n) == 0 && (all >> (n + 1)) == 0);
  EXPECT(top(word, 32 - n) == 0 && top(-1, 32 - n) == -1 && top(~0ull, n) == word);
  EXPECT(raised(Bits{1}, n).word == 34 && raised(1, n) == 0);
  word <<= n;
  sign >>= n;
  EXPECT(word == 0 && sign == -1);
}

// ---- Names that HIP's headers take ----

#ifndef MASK1
#define MASK1 3
#endif
enum { HW_ID = 5 };
#define __HOST_DEVICE__ __host__ __device__ inline
__HOST_DEVICE__ int mixed(int __local) { return __local * MASK1 + HW_ID; }
#if !defined(cudaStreamNonBlocking) || defined(cudaDeviceProp)
#error "these are a macro and a type"
#endif

// ---- Execution spaces that go without saying ----

#define ANYWHERE __host__ __device__
template <class T> ANYWHERE T brightest() { return T(1); }
template <> unsigned char brightest<unsigned char>() { return 255; }
template <class T> __device__ T halved(T v) { return v / 2; }
template float halved(float);
namespace later { ANYWHERE int declared(int); }
int later::declared(int n) { return n; }

// ---- Shared objects ----

struct Counter { int count = 9; };
template <class T> __device__ int through_shared() {
  __shared__ T items[2], last;
  auto read = [=] { return items[1].count; };
  items[1].count = last.count = 4;
  return read();
}

// ---- CUDA's names behind macros ----

#define CELL(i) (gridDim.x * i)
#define POPCOUNT __popc
#define FOLD(op, a, b) op(a, b)
#define copyToDevice cudaMemcpyToSymbol
struct Plan { int warpSize; };
struct Strip : Plan { __device__ int lanes() const { return warpSize; } };
__device__ int cell(int2 gridDim) { return CELL(2); }
__device__ int given[1];
static int attribute(cudaDeviceAttr which) {
  int value;
  cudaDeviceGetAttribute(&value, which, 0);
  return value;
}

__global__ void kernel(int n) {
  shifts(n);
  EXPECT(mixed(1) == 8 && brightest<unsigned char>() == 255 && halved(3.f) == 1.5f);
  EXPECT(later::declared(2) == 2 && through_shared<Counter>() == 4);
  Strip strip;
  strip.warpSize = 4;
  EXPECT(cell(make_int2(5, 1)) == 10 && strip.lanes() == 4 && warpSize == 32);
  EXPECT(POPCOUNT(7u) - n < 0 && given[0] == 6);
}

__global__ void confirm(bool holds) { EXPECT(holds); }

int main() {
  const int six = 6;
  copyToDevice(given, &six, sizeof six);
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  const int *lanes = &properties.warpSize;
  struct Device {
    const cudaDeviceProp *described;
    const cudaDeviceProp *operator->() const { return described; }
  } device{&properties};
  const bool on_host[] = {*lanes == 32, device->warpSize == 32, attribute(cudaDevAttrWarpSize) == 32,
                          attribute(cudaDevAttrMaxThreadsPerBlock) >= 256, FOLD(max, .25f, .5f) == .5f};
  for (bool holds : on_host)
    confirm<<<1, 1>>>(holds);
  kernel<<<1, 1>>>(32);
  return verdict();
}
