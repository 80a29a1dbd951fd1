// Kernels in which some threads skip a barrier or a shuffle. Each has its own check in `main`.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

#include "idle_threads.h"

namespace cg = cooperative_groups;

// The threads that leave a strided loop have finished before the others pass their next barrier.
__global__ void strided_loop_with_tail(int *out, int n) {
  __shared__ int s[THREADS];
  const int t = threadIdx.x;
  s[t] = 0;
  __syncthreads();
  int seen = 0;
  for (int i = t; i < n + THREADS; i += THREADS) {
    __syncthreads();
    seen += s[THREADS - 1 - t];
    __syncthreads();
  }
  out[t] = seen;
  if (t >= n)
    s[t] = 5;
}

__global__ void break_and_continue(int *out, int n) {
  __shared__ int count;
  const int t = threadIdx.x;
  if (t == 0)
    count = 0;
  __syncthreads();
  int rounds = 0, sum = 0;
  for (;;) {
    if (rounds == t % 4 + 1)
      break;
    ++rounds;
    atomicAdd(&count, 1);
    __syncthreads();
    const int now = count;
    __syncthreads();
    if (rounds == 2)
      continue;
    sum += now;
  }
  out[t] = sum;
}

__global__ void else_arm_goes_first(int *out, int n) {
  __shared__ int s[THREADS];
  const int t = threadIdx.x;
  if (t < 64) {
    __syncthreads();
    out[t] = s[t + 64];
  } else {
    s[t] = t + n;
    out[t] = -1;
  }
}

__global__ void barrier_in_each_arm(int *out, int n) {
  __shared__ int s[THREADS];
  const int t = threadIdx.x;
  if (t >= n)
    return;
  if (t < 32) {
    __syncthreads();
    out[t] = s[t + 32];
  } else if (t < 64) {
    s[t] = 3 * t;
    __syncthreads();
  } else {
    __syncthreads();
    out[t] = s[40];
  }
}

__global__ void voting_barriers(int *out, int n) {
  const int t = threadIdx.x;
  if (t >= n)
    return;
  int left = t % 3;
  out[t] = __syncthreads_count(t >= 0) + 1000 * __syncthreads_and(t < n);
  while (__syncthreads_or(left > 0)) {
    --left;
    out[t] += 10000;
  }
  atomicAdd(&out[t], 100000 * !__syncthreads_or(t >= n));
}

__global__ void shuffles_after_return(int *out, int n) {
  const int t = threadIdx.x;
  if (t >= n)
    return;
  int most = t, first = __shfl_sync(ALL, t + 1, 0);
  for (int d = 16; d; d /= 2)
    most = max(most, __shfl_down_sync(ALL, most, d));
  out[t] = __popc(__ballot_sync(ALL, 1)) + 100 * __all_sync(ALL, t < n) + 1000 * first;
  out[t] += 1000000 * __reduce_add_sync(ALL, 1);
  if (t % 32 == 0)
    out[t] = most;
}

__global__ void helper_with_stores(int *out, int n) {
  const int t = threadIdx.x;
  if (t >= n)
    return;
  out[t] = block_total(out[t] + t) + block_total(1);
}

template <class Step> __device__ void twice(Step step, int t) {
  step(t);
  step(t);
}
struct Rotate {
  int *s, n;
  __device__ void operator()(int t) const {
    const int next = s[(t + 1) % n];
    __syncthreads();
    s[t] = next;
    __syncthreads();
  }
};
__global__ void functor_and_lambda(int *out, int n) {
  __shared__ int s[THREADS];
  const int t = threadIdx.x;
  const auto publish = [&](int value) {
    s[t] = value;
    __syncthreads();
  };
  if (t >= n)
    return;
  publish(t);
  twice(Rotate{s, n}, t);
  out[t] = s[t];
}

__device__ int position(int t = threadIdx.x) { return t; }
__global__ void other_unit(int *out, int n) {
  __shared__ int s[THREADS];
  if (position() >= n)
    return;
  out[position()] = mirrored(s, position() + 1, n);
}

struct Counted {
  int *total, id;
  __device__ Counted(int *to, int step) : total(to), id(atomicAdd(to, step)) {}
  __device__ ~Counted() { atomicAdd(total, 1000); }
};
template <class Object> __device__ void hold(int *total) {
  Object held{total, 2};
  __syncthreads();
}
__global__ void objects_and_references(int *out, int n) {
  const int t = threadIdx.x;
  if (t >= n)
    return;
  Counted first(out, 1);
  int *const rows[] = {out + 1, nullptr};
  int &own = rows[t >= n][t], unset, pair[2] = {own + 7, 840 / (n - t)};
  unset = pair[0];
  const float root = fmaxf(unset, 0);
  __syncthreads();
  own = root;
  hold<Counted>(out);
}

#define WITHIN(i, n)                                                                               \
  if ((i) >= (n))                                                                                  \
  return
#define SYNC()                                                                                     \
  do {                                                                                             \
    __syncthreads();                                                                               \
  } while (0)
#define REVERSING(name, factor)                                                                    \
  __global__ void name(int *out, int n) {                                                          \
    __shared__ int s[THREADS];                                                                     \
    if (threadIdx.x >= n)                                                                          \
      return;                                                                                      \
    s[threadIdx.x] = factor * threadIdx.x;                                                         \
    __syncthreads();                                                                               \
    out[threadIdx.x] = s[n - 1 - threadIdx.x];                                                     \
  }
REVERSING(defined_by_macro, 2)
REVERSING(defined_by_macro_too, 3)
__global__ void return_in_macro(int *out, int n) {
  __shared__ int s[THREADS];
  const int t = threadIdx.x;
  WITHIN(t, n);
  for (int j = 0; j < 4; ++j) {
    if (j + t == n + 1)
      return;
    s[t] = j;
  }
  SYNC();
  out[t] = s[n - 1 - t] + 1;
}

__global__ void goto_and_switch(int *out, int n) {
  __shared__ int s[THREADS];
  int t = threadIdx.x, v = -1;
  if (t >= n)
    goto done;
  s[t] = t;
  switch (n % 2) {
  case 0:
    cg::this_thread_block().sync();
    v = s[n - 1 - t];
    break;
  default:
    v = -2;
  }
done:
  out[t] = v;
}

__device__ int sum_below(int *s, int t, int n) {
  if (t >= n)
    return -1;
  s[t] = t;
  __syncthreads();
  int sum = 0;
  for (int i = 0; i < t; ++i)
    sum += s[i];
  return sum;
}
__global__ void early_result(int *out, int n) {
  __shared__ int s[THREADS];
  out[threadIdx.x] = sum_below(s, threadIdx.x, n);
}

__global__ void narrow_tiles(int *out, int n) {
  const int t = threadIdx.x;
  if (t >= 72)
    return;
  const auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  int v = t;
  if (t / 8 % 2)
    v = cg::reduce(tile, v, cg::plus<int>()) + tile.any(t == 8);
  out[t] = tile.shfl(v, 1);
}

__global__ void shrinking_tree(int *out, int n) {
  __shared__ int s[THREADS];
  const int t = threadIdx.x;
  s[t] = t;
  __syncthreads();
#pragma unroll
  for (int half = THREADS / 2; half; half /= 2) {
    if (t >= half)
      return;
    s[t] += s[t + half];
    __syncthreads();
  }
  out[0] = s[0];
}

__global__ void loop_in_macro(int *out, int n) {
  __shared__ int s[THREADS];
  STRIDED(i, n + THREADS) {
    s[threadIdx.x] = i;
    __syncthreads();
    out[threadIdx.x] += s[threadIdx.x ^ 1];
    __syncthreads();
  }
}

struct Strided {
  int at, limit;
  __device__ Strided begin() const { return *this; }
  __device__ Strided end() const { return {limit, limit}; }
  __device__ bool operator!=(const Strided &end) const { return at < end.at; }
  __device__ void operator++() { at += blockDim.x; }
  __device__ int operator*() const { return at; }
};
__global__ void loop_over_range(int *out, int n) {
  __shared__ int s[THREADS];
  const int t = threadIdx.x;
  for (int i : Strided{t, n + THREADS}) {
    s[t] = i;
    __syncthreads();
    out[t] += s[t ^ 1];
    __syncthreads();
  }
  if (t >= n)
    return;
  for (int change : {t, -t}) {
    __syncthreads();
    out[t] += change;
  }
}

__global__ void barriers_in_expressions(int *out, int n) {
  __shared__ int s[THREADS];
  int t = threadIdx.x, step;
  if (t >= n)
    return;
  s[t] = 1;
  for (step = 64, __syncthreads(); step; step /= 2, __syncthreads())
    if (t < step && t + step < n)
      s[t] += s[t + step];
  n > 32 ? __syncthreads() : __syncwarp();
  out[t] = s[0] + (t < 32 && __any_sync(ALL, t == 3)) + (t % 2 ? __popc(__ballot(1)) : 0);
}

__device__ void wait_twice() {
  __syncthreads();
  __syncthreads();
}
template <void (*Step)()> __device__ void run(int *count) {
  atomicAdd(count, 1);
  Step();
}
struct Phase {
  int number = 0;
  __device__ void operator++() {
    __syncthreads();
    ++number;
  }
};
__global__ void operator_and_template_argument(int *out, int n) {
  __shared__ int count;
  Phase phase;
  if (threadIdx.x == 0)
    count = 0;
  if (threadIdx.x >= n)
    return;
  ++phase;
  run<wait_twice>(&count);
  out[threadIdx.x] = count + phase.number;
}

int main() {
  constexpr int n = 70;
  int *out;
  cudaMallocManaged(&out, (THREADS + 1) * sizeof(int));
  cudaMemset(out, 0, (THREADS + 1) * sizeof(int));
  CHECK(strided_loop_with_tail, t < THREADS - n ? 5 : 0);
  CHECK(break_and_continue, 128 + (t % 4 >= 2) * 288 + (t % 4 == 3) * 320);
  CHECK(else_arm_goes_first, t < 64 ? t + 64 + n : -1);
  CHECK(barrier_in_each_arm, t < 32 ? 3 * (t + 32) : t >= 64 && t < n ? 120 : 0);
  CHECK(voting_barriers, t < n ? 121000 + n : 0);
  CHECK(shuffles_after_return, t >= n ? 0
                               : t % 32 == 0
                                   ? (t < 64 ? t + 31 : n - 1)
                                   : (t < 64 ? 32000132 : 6000106) + 1000 * (t / 32 * 32 + 1));
  CHECK(helper_with_stores, t < n ? n * (n - 1) / 2 + n : 0);
  CHECK(functor_and_lambda, t < n ? (t + 2) % n : 0);
  CHECK(other_unit, t < n ? n - t : 0);
  CHECK(objects_and_references, t == 0 ? 2003 * n : t <= n ? 7 : 0);
  CHECK(defined_by_macro, t < n ? 2 * (n - 1 - t) : 0);
  CHECK(defined_by_macro_too, t < n ? 3 * (n - 1 - t) : 0);
  CHECK(return_in_macro, t >= n - 2 ? 0 : t == 0 ? 2 : t == 1 ? 3 : 4);
  CHECK(goto_and_switch, t < n ? n - 1 - t : -1);
  CHECK(early_result, t < n ? t * (t - 1) / 2 : -1);
  CHECK(narrow_tiles, t >= 72 ? 0 : t / 8 % 2 ? t / 8 * 64 + 28 + (t / 8 == 1) : t / 8 * 8 + 1);
  CHECK(shrinking_tree, t ? 0 : THREADS * (THREADS - 1) / 2);
  CHECK(loop_in_macro, (t ^ 1) + (t < n) * (THREADS + (t ^ 1)));
  CHECK(loop_over_range, (t ^ 1) + (t < n) * (THREADS + (t ^ 1)));
  CHECK(barriers_in_expressions, t < n ? n + (t < 32) + t % 2 * (t < 64 ? 16 : 3) : 0);
  CHECK(operator_and_template_argument, t < n ? n + 1 : 0);
  check_more_shapes(out);
  printf("done\n");
}
