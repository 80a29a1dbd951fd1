// Vectors, atomics, math and conversions, beside a project's own overloads.
#include "expect.h"
#include <algorithm>
#include <cuComplex.h>
#include <cuda/std/array>
#include <cuda_fp16.h>
#include <math_constants.h>

template <class Type> constexpr bool laidOut(int size, int alignment) {
  return sizeof(Type) == size && alignof(Type) == alignment;
}
static_assert(laidOut<char3>(3, 1) && laidOut<uchar4>(4, 4) && laidOut<short4>(8, 8));
static_assert(laidOut<float2>(8, 8) && laidOut<float3>(12, 4) && laidOut<struct float4>(16, 16));
static_assert(laidOut<double2>(16, 16) && laidOut<double3>(24, 8) && laidOut<double4_16a>(32, 16));
static_assert(laidOut<half2>(4, 4) && laidOut<cuDoubleComplex>(16, 16));

#define VECTOR_OF(element) element##3
static_assert(sameType<VECTOR_OF(short), short3>);

// The operator comes after the template, which finds it by its argument's namespace.
template <class Vector> __device__ Vector doubled(Vector vector) { return vector + vector; }
__device__ float3 operator+(float3 a, float3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
__device__ float3 make_float3(float all) { return make_float3(all, all, all); }
__device__ int2 max(int2 a, int2 b) { return make_int2(max(a.x, b.x), max(a.y, b.y)); }

__device__ float atomicMax(float *address, float value) {
  return __int_as_float(atomicMax((int *)address, __float_as_int(value)));
}

struct Totals {
  int count, least, most, flags;
  unsigned wrapped;
  float sum, highest;
  double wide;
  unsigned long long huge;
};

__global__ void accumulate(Totals *totals) {
  __shared__ int local;
  if (threadIdx.x == 0)
    local = 0;
  __syncthreads();
  atomicAdd_block(&local, 1);
  atomicSub(&totals->count, 2);
  atomicMin(&totals->least, -int(threadIdx.x));
  atomicMax(&totals->most, threadIdx.x);
  atomicMax(&totals->highest, 0.5f * threadIdx.x);
  atomicOr(&totals->flags, 1 << threadIdx.x % 4);
  atomicInc(&totals->wrapped, 9);
  atomicAdd(&totals->sum, 1);
  atomicAdd(&totals->wide, 0.25f);
  atomicAdd(&totals->huge, 1ull << 33);
  __threadfence(); // which must not take the barrier with it
  __syncthreads();
  EXPECT(__nv_atomic_load_n(&local, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK) == 64);
}

template <class Real> __host__ __device__ bool near(Real got, double wanted) {
  return fabs(got - wanted) <= (sizeof(Real) == 4 ? 2e-6 : 1e-13) * fabs(wanted);
}

template <class Real> __device__ void keepsItsType(Real two) {
  static_assert(sameType<decltype(sqrt(two)), Real> && sameType<decltype(abs(two)), Real>);
  static_assert(sameType<decltype(pow(two, two)), Real> && sameType<decltype(rsqrt(two)), Real>);
  static_assert(sameType<decltype(exp10(two)), Real> && sameType<decltype(j0(two)), Real>);
  Real sine, cosine;
  sincos(two, &sine, &cosine);
  EXPECT(near(sine, 0.9092974268256817) && near(cosine, -0.4161468365471424));
  EXPECT(near(rcbrt(two), 0.7937005259840998) && sinpi(two) == 0 && abs(-two / 4) == 0.5f);
  EXPECT(near(erfinv(1 / two), 0.4769362762044699) && near(normcdf(two), 0.9772498680518208));
  EXPECT(near(normcdfinv(1 / two / two), -0.6744897501960817));
  EXPECT(near(j0(two), 0.22389077914123567) && near(cyl_bessel_i0(two), 2.2795853023360673));
  EXPECT(ldexp(two, -150) == 0x1p-149f && scalbn(two, 9999) == INFINITY && ilogb(two / 16) == -3);
  EXPECT(lrint(two + 0.5f) == 2 && lround(two + 0.5f) == 3);
}

__global__ void math(float two, int three, double third, float nan) {
  keepsItsType(two);
  EXPECT(near(erfinv(1.5 * third), 0.4769362762044699) && ldexp(1.5 * third, -1073) == 0x1p-1074);
  static_assert(sameType<decltype(sqrt(two)), float> && sameType<decltype(sqrt(three)), double>);
  static_assert(sameType<decltype(sqrtf(three)), float> && sameType<decltype(expf(third)), float>);
  static_assert(sameType<decltype(pow(two, three)), double>);
  EXPECT(sqrt(two) == 1.41421356f && sqrtf(three + 1) == 2 && fabsf(third) == 1.0f / 3);
  EXPECT(powf(-two, three) == -8 && near(__expf(two) / 100, 0.0738905609893065));
  EXPECT(near(norm3df(two, three, 6), 7) && near(rhypotf(three, 4), 0.2) && llrintf(-2.5f) == -2);
  EXPECT(CUDART_INF_F > 1e38f && CUDART_PI_F == 3.14159265f && isnan(CUDART_NAN));

  using namespace std;
  EXPECT(min(nan, two) == 2 && max(nan, two + third * 0) == 2 && min(-three, 5u) == 5);
  EXPECT(max(make_int2(1, 9), make_int2(three, 2)).x == 3 && doubled(make_float3(two)).z == 4);

  EXPECT(__float2int_rn(2.5f) == 2 && __float2int_ru(-two - 0.5f) == -2 &&
         __float2int_rz(nan) == 0);
  EXPECT(__float2uint_rd(-two) == 0 && __double2int_rn(1e20 * third) == 0x7fffffff);
  EXPECT(__int2float_rz(0x7ffffffc + three) == 0x1.fffffep30f &&
         __float_as_int(three) == 0x40400000);
  EXPECT(__double2float_rd(third) < third && __double2float_ru(third) > third);
  EXPECT(__hiloint2double(__double2hiint(third), __double2loint(third)) == third);

  EXPECT(__clz(0) == 32 && __clz(three) == 30 && __clzll(three) == 62 && __popc(-three) == 31);
  EXPECT(__ffs(0) == 0 && __ffs(three << 4) == 5 && __brev(three) == 0xc0000000);
  EXPECT(__byte_perm(0x33221100, 0x77665544, 0x7150 + three) == 0x77115533);
  EXPECT(__funnelshift_l(0x80000000, 1, 30 + three) == 3 && __funnelshift_rc(1, 7, 40) == 7);
  EXPECT(__mul24(-three, 0x1000002) == -6 && __umulhi(-three, 16) == 15 &&
         __sad(-1, three, 1) == 5);
  EXPECT(__hadd(three, 0x7fffffff) == 0x40000001 && __fns(0xf0, 0, three) == 6);

  const half2 pair = __hfma2(__floats2half2_rn(two, three), __float2half2_rn(two), {1.0f, 0.5f});
  const half sum(__hadd(pair.x, __high2half(pair)));
  EXPECT(__half2float(sum) == 11.5f && __half22float2(pair * pair - pair).x == 20);
  EXPECT(__hgt(hsqrt(sum), 3.0f) && __hltu(nan, sum) && __half_raw(__float2half(two)).x == 0x4000);

  const cuComplex quotient =
      cuCdivf(make_cuComplex(0, 0x1p101f), make_cuComplex(0x1p100f, 0x1p100f));
  EXPECT(quotient.x == 1 && cuCimagf(cuCmulf(quotient, quotient)) == 2);
  const cuda::std::array<int, 2> both{three, 4};
  EXPECT(both.back() == 4);
  static_assert(sameType<decltype(__shfl_sync(0xffffffff, sum, 0)), half>);
  asm volatile("" ::: "memory");
}

int main() {
  Totals *totals;
  cudaMallocManaged(&totals, sizeof(Totals));
  *totals = {};
  accumulate<<<2, 64>>>(totals);
  math<<<1, 1>>>(2, 3, 1.0 / 3, NAN);
  cudaDeviceSynchronize();
  failures += totals->count != -256 || totals->least != -63 || totals->most != 63;
  failures += totals->flags != 15 || totals->wrapped != 8 || totals->highest != 31.5f;
  failures += totals->sum != 128 || totals->wide != 32 || totals->huge != 1ull << 40;
  failures +=
      !near(rsqrtf(4), 0.5) || !near(erfinv(0.5), 0.4769362762044699) || max(0.25f, 0.5) != 0.5;
  return verdict();
}
