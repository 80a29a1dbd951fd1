// More kernels whose threads leave early, written to find faults in the rewriting.
#include "idle_threads.h"

__device__ int mirrored(int *tile, int value, int n) {
  tile[n - value] = value;
  __syncthreads();
  return tile[value - 1];
}

__global__ void nested_branches_with_tails(int *out, int n) {
  __shared__ int s[THREADS];
  const int t = threadIdx.x;
  int v = 0;
  if (t < 96) {
    const int twice = 2 * t;
    if (t < 32) {
      __syncthreads();
      v = s[t + 32] + s[t + 96];
    }
    v += twice;
  }
  if (t >= 32)
    s[t] = v + 1;
  out[t] = v;
}

__global__ void chase_pointers(int *out, int n) {
  __shared__ int next[THREADS], visits;
  int at = threadIdx.x, seen = 0;
  next[at] = at - 50, visits = 0;
  __syncthreads();
  do {
    atomicAdd(&visits, 1);
    __syncthreads();
    seen = visits;
    __syncthreads();
  } while ((at = next[at]) >= 0);
  out[threadIdx.x] = seen;
}

__global__ void returns_in_directives(int *out, int n) {
  __shared__ int s[THREADS];
  const int t = threadIdx.x;
#ifdef ONLY_ONE
  if (t)
    return;
#else
  switch (t / n) {
  case 0:
    break;
  default:
    out[t] = -1;
    return;
  }
#endif
#if THREADS_ARE_FEW
  s[t] = 0;
  __syncthreads();
#else
  s[t] = t;
  __syncthreads();
#endif
  out[t] = s[n - 1 - t];
}

class Ring {
public:
  __device__ Ring(int *cells, int size, int first) : cells_(cells), size_(size) {
    cells_[threadIdx.x] = first;
    __syncthreads();
  }
  __device__ int turn(int by = 1);

private:
  int *cells_, size_;
};
__device__ int Ring::turn(int by) {
  const int value = cells_[(threadIdx.x + by) % size_];
  __syncthreads();
  cells_[threadIdx.x] = value;
  __syncthreads();
  return value;
}
__global__ void constructor_and_method(int *out, int n) {
  __shared__ int s[THREADS];
  if (threadIdx.x >= n)
    return;
  Ring ring(s, n, threadIdx.x);
  ring.turn();
  out[threadIdx.x] = ring.turn(2);
}

struct Place {
  int row, column;
};
__device__ Place place_of(uint3 index) { return {int(index.x / 16), int(index.x % 16)}; }
constexpr __host__ __device__ int doubled(int x) { return 2 * x; }
__device__ int offset = 3;
__global__ void many_declarations(int *out, int n) {
  __shared__ float4 s[THREADS];
  const auto [row, column] = place_of(threadIdx);
  if (16 * row + column >= n)
    return;
  using Number = float;
  const int size = doubled(2);
  static_assert(size == 4);
  Number parts[size] = {Number(offset), sqrtf(out[row] + 4)};
  const auto [again, unused] = place_of(threadIdx);
  Place own{again, __ldg(out + THREADS) + column};
  s[16 * own.row + own.column] = make_float4(parts[0], parts[1], 0, 0);
  __syncthreads();
  float4 first = s[0];
  __syncthreads();
  out[threadIdx.x] = first.x + first.y + own.column;
}

template <class Number> __device__ __forceinline__ Number warp_sum(Number value) {
#pragma unroll
  for (int d = warpSize / 2; d > 0; d >>= 1)
    value += __shfl_down_sync(ALL, value, d);
  return value;
}
__device__ float block_sum(float value) {
  static __shared__ float sums[32];
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  value = warp_sum(value);
  if (lane == 0)
    sums[warp] = value;
  __syncthreads();
  value = threadIdx.x < 3 ? sums[lane] : 0;
  if (warp == 0)
    value = warp_sum(value);
  return value;
}
__global__ void classic_reduction(int *out, int n) {
  if (threadIdx.x >= n)
    return;
  const float total = block_sum(1);
  if (!threadIdx.x)
    *out = total;
}

__global__ void loop_until_all_agree(int *out, int n) {
  int t = threadIdx.x, rounds = 0;
  while (true) {
    if (t >= n && rounds == 1) {
      out[t] = -1;
      return;
    }
    if (!__syncthreads_or(rounds++ < t / 32))
      break;
  }
  out[t] = rounds;
}

template <class Body> __device__ void for_each_strided(int n, Body &&body) {
  for (int i = threadIdx.x; i < n; i += blockDim.x)
    body(i);
}
__global__ void barrier_in_passed_lambda(int *out, int n) {
  __shared__ int s[THREADS];
  for_each_strided(n + THREADS, [&](int i) {
    s[i % THREADS] = i;
    __syncthreads();
    out[i % THREADS] += s[i % THREADS ^ 1];
    __syncthreads();
  });
}

__device__ void fill(int *to, int value) {
  to[threadIdx.x] = value;
  __syncthreads();
}
__device__ void fill(int *to, float) { to[threadIdx.x] += 1; }
template <int Value> __device__ void fill(int *to) { fill(to, Value); }
__device__ void shifted(int *to, int by = warpSize / 32) {
  const int value = to[threadIdx.x / 2] + by;
  __syncthreads();
  to[threadIdx.x] = value;
}
__global__ void overloads_and_defaults(int *out, int n) {
  if (threadIdx.x >= n)
    return;
  fill<4>(out);
  shifted(out);
  fill(out, 0.5f);
}

__global__ void shuffles_inside_calls(int *out, int n) {
  const int t = threadIdx.x;
  if (t < n) {
    out[t] = sqrtf(float(out[t] + __shfl_xor_sync(ALL, t * t, 1)));
    atomicAdd(out + t, __float_as_int(__int_as_float(out[t] * __any_sync(ALL, t == 69))));
    __syncwarp();
  }
}

#define SWAP_WITH(other)                                                                           \
  do {                                                                                             \
    const int theirs = s[other];                                                                   \
    __syncthreads();                                                                               \
    s[threadIdx.x] = theirs;                                                                       \
    __syncthreads();                                                                               \
  } while (0)
__global__ void steps_in_a_macro(int *out, int n) {
  __shared__ int s[THREADS];
  s[threadIdx.x] = threadIdx.x;
  __syncthreads();
  if (threadIdx.x >= n)
    return;
  SWAP_WITH(threadIdx.x ^ 1);
  out[threadIdx.x] = s[threadIdx.x];
}

__device__ auto total_of(int *count) {
  atomicAdd(count, 1);
  __syncthreads();
  return *count;
}
__global__ void deduced_result(int *out, int n) {
  if (threadIdx.x >= n)
    return;
  out[threadIdx.x] = total_of(out + THREADS);
}

void check_more_shapes(int *out) {
  constexpr int n = 70;
  CHECK(nested_branches_with_tails, t < 32 ? 2 * (t + 32) + 2 + 2 * t : t < 96 ? 2 * t : 0);
  CHECK(chase_pointers, t < 50 ? 128 : t < 100 ? 206 : 234);
  CHECK(returns_in_directives, t < n ? n - 1 - t : -1);
  CHECK(constructor_and_method, t < n ? (t + 3) % n : 0);
  CHECK(many_declarations, t < n ? 5 + t % 16 : 0);
  CHECK(classic_reduction, t ? 0 : n);
  CHECK(loop_until_all_agree, t < n ? 3 : -1);
  CHECK(barrier_in_passed_lambda, (t ^ 1) + (t < n) * (THREADS + (t ^ 1)));
  CHECK(overloads_and_defaults, t < n ? 6 : 0);
  CHECK(shuffles_inside_calls, t < n ? (t ^ 1) * (1 + (t >= 64)) : 0);
  CHECK(steps_in_a_macro, t < n ? t ^ 1 : 0);
  CHECK(deduced_result, t < n ? n : 0);
}
