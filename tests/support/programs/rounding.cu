// Compares each rounding mode with the CPU's own, on edge cases and on operands that cancel.
#include "expect.h"
#include <cfenv>
#include <cmath>
#include <cstring>
#include <limits>
#include <random>
#include <vector>

constexpr int kModes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD}, kOperations = 7;

template <class Real> struct Case {
  Real a, b, c, expected[4][kOperations];
};

template <class Real> __device__ bool identical(Real left, Real right) {
  return left != left ? right != right : left == right && signbit(left) == signbit(right);
}

template <class Real>
__device__ void compare(const Case<Real> &wanted, const Real (&got)[4][kOperations]) {
  for (int mode = 0; mode < 4; ++mode)
    for (int operation = 0; operation < kOperations; ++operation)
      EXPECT(identical(got[mode][operation], wanted.expected[mode][operation]));
}

__global__ void checkFloats(const Case<float> *cases) {
  const Case<float> &own = cases[blockIdx.x * blockDim.x + threadIdx.x];
  const float a = own.a, b = own.b, c = own.c;
  compare(own, {{__fadd_rn(a, b), __fsub_rn(a, b), __fmul_rn(a, b), __fdiv_rn(a, b), __frcp_rn(a),
                 __fsqrt_rn(a), __fmaf_rn(a, b, c)},
                {__fadd_rz(a, b), __fsub_rz(a, b), __fmul_rz(a, b), __fdiv_rz(a, b), __frcp_rz(a),
                 __fsqrt_rz(a), __fmaf_rz(a, b, c)},
                {__fadd_ru(a, b), __fsub_ru(a, b), __fmul_ru(a, b), __fdiv_ru(a, b), __frcp_ru(a),
                 __fsqrt_ru(a), __fmaf_ru(a, b, c)},
                {__fadd_rd(a, b), __fsub_rd(a, b), __fmul_rd(a, b), __fdiv_rd(a, b), __frcp_rd(a),
                 __fsqrt_rd(a), __fmaf_rd(a, b, c)}});
}

__global__ void checkDoubles(const Case<double> *cases) {
  const Case<double> &own = cases[blockIdx.x * blockDim.x + threadIdx.x];
  const double a = own.a, b = own.b, c = own.c;
  compare(own, {{__dadd_rn(a, b), __dsub_rn(a, b), __dmul_rn(a, b), __ddiv_rn(a, b), __drcp_rn(a),
                 __dsqrt_rn(a), __fma_rn(a, b, c)},
                {__dadd_rz(a, b), __dsub_rz(a, b), __dmul_rz(a, b), __ddiv_rz(a, b), __drcp_rz(a),
                 __dsqrt_rz(a), __fma_rz(a, b, c)},
                {__dadd_ru(a, b), __dsub_ru(a, b), __dmul_ru(a, b), __ddiv_ru(a, b), __drcp_ru(a),
                 __dsqrt_ru(a), __fma_ru(a, b, c)},
                {__dadd_rd(a, b), __dsub_rd(a, b), __dmul_rd(a, b), __ddiv_rd(a, b), __drcp_rd(a),
                 __dsqrt_rd(a), __fma_rd(a, b, c)}});
}

template <class Real> void solve(Case<Real> &own) {
  // Volatile, so that each operation happens while its mode is set.
  const volatile Real &a = own.a, &b = own.b, &c = own.c;
  for (int mode = 0; mode < 4; ++mode) {
    volatile Real *results = own.expected[mode];
    std::fesetround(kModes[mode]);
    results[0] = a + b, results[1] = a - b, results[2] = a * b, results[3] = a / b;
    results[4] = 1 / a, results[5] = std::sqrt(a), results[6] = std::fma(a, b, c);
    std::fesetround(FE_TONEAREST);
  }
}

template <class Real> void run() {
  using Limits = std::numeric_limits<Real>;
  std::vector<Real> edges;
  for (Real edge : {Real(0), Limits::denorm_min(), Limits::min(), Real(0.1), Real(1), Real(3),
                    1 + Limits::epsilon(), Limits::max(), Limits::infinity(), Limits::quiet_NaN()})
    edges.insert(edges.end(), {edge, -edge});

  constexpr int count = 256 * 128;
  Case<Real> *cases;
  cudaMallocManaged(&cases, count * sizeof *cases);
  std::mt19937_64 random(1);
  const auto anyReal = [&](int spread) {
    const Real fraction = std::uniform_real_distribution<Real>(-2, 2)(random);
    return std::ldexp(fraction, int(random() % (2 * spread)) - spread);
  };
  for (int index = 0; index < count; ++index) {
    Case<Real> &own = cases[index];
    const int spread = index % 2 ? 8 : Limits::max_exponent + 20;
    own = {anyReal(spread), anyReal(spread), anyReal(spread)};
    if (index < 20 * 20 * 20)
      own = {edges[index % 20], edges[index / 20 % 20], edges[index / 400]};
    else if (index % 5 == 0)
      own.c = -own.a * own.b;
    solve(own);
  }
  if constexpr (sameType<Real, float>)
    checkFloats<<<count / 128, 128>>>(cases);
  else
    checkDoubles<<<count / 128, 128>>>(cases);
}

int main() {
  run<float>();
  run<double>();
  return verdict();
}
