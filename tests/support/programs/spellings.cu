// Less common ways to say things, where HIP differs from CUDA. Each EXPECT is CUDA's result.
#include <cstddef>
#include "expect.h"

// A copy of a position is a plain value, which another thread can read.
template <class T> __device__ T fromFirstThread(T value) {
  __shared__ T kept;
  if (threadIdx.x == 0) kept = value;
  __syncthreads();
  return kept;
}
__device__ void keptPositions(int n) {
  auto own = threadIdx;
  EXPECT(fromFirstThread(own).x == 0 && fromFirstThread(threadIdx).x == 0);
}

__device__ void changedPositions(int n) {
  auto at = threadIdx;
  decltype(blockDim) shape = blockDim;
  at.x += 2;
  EXPECT(at.x == threadIdx.x + 2 && shape.x == 64 && sizeof(threadIdx) == 12);
}

__device__ void boundPositions(int n) {
  const auto [x, y, z] = threadIdx;
  EXPECT(x == threadIdx.x && y + z == 0);
}

template <class T> __device__ const T &larger(const T &a, const T &b) { return a < b ? b : a; }
__device__ void deducedPosition(int n) {
  auto index = threadIdx.x;
  index += 1;
  EXPECT(larger(threadIdx.x, 100u) == 100 && larger(warpSize, n) == 32 && sameType<decltype(index), unsigned>);
}

struct Mixed { char a; char3 b; short3 c; float3 d; double3 e; int2 f; long3 g; uchar2 h; };
union Views { float4 whole; float parts[4]; };
__device__ void vectorLayouts(int n) {
  Views views = {{1, 2, 3, 4}};
  EXPECT(offsetof(Mixed, c) == 4 && offsetof(Mixed, d) == 12 && offsetof(Mixed, e) == 24);
  EXPECT(offsetof(Mixed, g) == 56 && sizeof(Mixed) == 88 && views.parts[2] == 3 && (&views.whole.x)[3] == 4);
}

using Colour = float4;
__device__ Colour red(Colour given = {1}) { return given; }
__device__ auto green() -> Colour { return {2}; }
struct Pixel { Colour colour{3}; int2 at; __device__ Pixel() : at{4} {} };
__device__ void bracesElsewhere(int n) {
  Colour assigned; assigned = {5};
  const auto made = [] { return Colour{6}; }();
  EXPECT(red().y == 0 && green().y == 0 && Pixel().colour.y == 0 && Pixel().at.y == 0);
  EXPECT(assigned.y == 0 && made.y == 0 && (n ? Colour{7} : made).w == 0);
}

__device__ int2 operator-(int2 v) { return {-v.y, -v.x}; }
__device__ bool operator==(const float2 &a, const float2 &b) { return fabsf(a.x - b.x) < 1; }
__device__ bool operator!=(const float2 &a, const float2 &b) { return !(a == b); }
__device__ void unaryAndEqual(int n) {
  int2 v = {1, 2};
  const float2 a = {1, 2}, b = {1.5f, 9};
  EXPECT((-v).x == -2 && a == b && !(a != b));
}

__device__ int2 &operator++(int2 &v) { return v.x += 1, v; }
__device__ uint2 operator~(const uint2 &v) { return {v.y, v.x}; }
__device__ void steppedVectors(int n) {
  int2 v = {1, 2};
  ++v;
  EXPECT(v.x == 2 && v.y == 2 && (~make_uint2(1, 2)).x == 2);
}

__device__ int pick(double) { return 1; }
__device__ int pick(float4) { return 2; }
__device__ int pick(int2) { return 3; }
struct Wrapped { __device__ Wrapped(float) {} };
__device__ int other(Wrapped) { return 1; }
__device__ int other(float3) { return 2; }
__device__ void overloadsOnVectors(int n) {
  EXPECT(pick(n) == 1 && pick(make_float4(1, 2, 3, 4)) == 2 && other(1.0f) == 1);
}

template <int lanes = 32> struct Warp {
  int width = warpSize;
  __device__ static int last(int width = warpSize) { return width - 1; }
};
struct Options { int warpSize = 7; __device__ int twice() const { return 2 * warpSize + ::warpSize; } };
__device__ void warpSizeInMembers(int n) { EXPECT(Warp<>().width == 32 && Warp<>::last() == 31 && Options().twice() == 46); }

namespace lanes { using ::__shfl_sync; }
__device__ void shufflesByName(int n) {
  const auto first = [](auto value) { return lanes::__shfl_sync(~0u, value, 0); };
  EXPECT(first(int(threadIdx.x)) == threadIdx.x / 32 * 32);
}

__device__ void mixedMin(int n) {
  const long long big = 1ll << 40;
  EXPECT(min(-n, 1u) == 1u && max(big, 1ull) == big && min(0.5f, 1.0) == 0.5 && abs(-1.5f) == 1.5f);
  EXPECT(sameType<decltype(min(n, 1u)), unsigned> && max((unsigned char)200, (unsigned char)3) == 200);
}

template <class Word> __device__ Word rotated(Word word, unsigned by) {
  constexpr unsigned width = 8 * sizeof(Word);
  const unsigned back = width - by;
  return (word << by) + (word >> back);
}
__device__ unsigned field(unsigned word, int from, int count) {
  const unsigned mask = ~(~0u << count);
  return word >> from & mask;
}
__device__ void rotations(int n) { EXPECT(rotated(5u, n - 32) == 5 && field(~0u, 0, n) == ~0u && field(~0u, n, 4) == 0); }

struct float4;
template <class T> struct Traits { static constexpr int width = 1; };
template <> struct Traits<struct float4> { static constexpr int width = 4; };
struct Point : float3 { __device__ Point(float v) : float3{v} {} };
__device__ void declaredVectors(int n) { EXPECT(Traits<float4>::width == 4 && Point(2).x == 2 && Point(2).y == 0); }

template <class T> __device__ T *dynamic() { extern __shared__ __align__(16) unsigned char bytes[]; return reinterpret_cast<T *>(bytes); }
__device__ void sharedLayouts(int n) {
  __shared__ dim3 shape;
  __shared__ volatile int2 flags[2];
  if (threadIdx.x == 0) shape = blockDim, flags[1].y = 3, dynamic<double4>()[1].w = 2;
  __syncthreads();
  EXPECT(shape.x == 64 && flags[1].y == 3 && dynamic<double>()[7] == 2);
}

__global__ void kernel(int n) {
  keptPositions(n);
  changedPositions(n);
  boundPositions(n);
  deducedPosition(n);
  vectorLayouts(n);
  bracesElsewhere(n);
  unaryAndEqual(n);
  steppedVectors(n);
  overloadsOnVectors(n);
  warpSizeInMembers(n);
  shufflesByName(n);
  mixedMin(n);
  rotations(n);
  declaredVectors(n);
  sharedLayouts(n);
}

int main() {
  kernel<<<1, 64, 64>>>(32);
  return verdict();
}
