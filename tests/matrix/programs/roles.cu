// Warps with different jobs, which wait for each other. On 64 lanes, some share a wavefront.
#include "warps.h"

#include <cooperative_groups.h>
#include <cuda/barrier>
#include <cuda/pipeline>

namespace roles {

constexpr int ROUNDS = 6, CONSUMERS = 64;

// In each kernel, one warp squares the input a round at a time, and two warps add up the squares.
// A fourth has nothing to do.
template <int Threads> __device__ void wait_at(int number) {
  asm volatile("barrier.sync %0, %1;" ::"r"(number), "n"(Threads) : "memory");
}
#define ARRIVE_AT(number) asm volatile("bar.arrive %0, 96;" ::"r"(number) : "memory")

__global__ void with_numbers(const int *in, int *sums) {
  __shared__ int squares[2][32], totals[CONSUMERS];
  const int warp = threadIdx.x / 32;
  if (warp == 3)
    return;
  if (warp == 0) {
#pragma unroll
    for (int round = 0; round < ROUNDS; ++round) {
      const int number = *in++;
      int *slot = &squares[round % 2][threadIdx.x];
      if (round >= 2)
        wait_at<96>(3 + round % 2);
      *slot = number * number;
      ARRIVE_AT(1 + round % 2);
    }
  } else {
    int sum[2] = {0, 0}, round = 0;
    while (round < ROUNDS) {
      auto &square = squares[round % 2][threadIdx.x % 32];
      wait_at<96>(1 + round % 2);
      sum[round % 2] += square;
      if (round + 2 < ROUNDS)
        ARRIVE_AT(3 + round % 2);
      ++round;
    }
    totals[threadIdx.x - 32] = sum[0] + sum[1];
  }
  __syncthreads();
  if (threadIdx.x < CONSUMERS)
    sums[threadIdx.x] = totals[CONSUMERS - 1 - threadIdx.x];
}

__global__ void with_barriers(const int *in, int *sums) {
  __shared__ int squares[32];
  __shared__ cuda::barrier<cuda::thread_scope_block> gates[2];
  if (threadIdx.x < 2)
    init(gates + threadIdx.x, 96);
  __syncthreads();
  auto *filled = gates, *drained = gates + 1;
  int round;
  for (round = 0; round < ROUNDS && threadIdx.x < 96; ++round) {
    if (threadIdx.x < 32) {
      squares[threadIdx.x] = in[round] * in[round];
      (void)filled->arrive();
      drained->arrive_and_wait();
    } else {
      auto token = filled->arrive();
      gates[0].wait(static_cast<decltype(token) &&>(token));
      sums[threadIdx.x - 32] += squares[threadIdx.x % 32];
      drained->arrive_and_wait();
    }
  }
}

__global__ void with_pipeline(const int *in, int *sums) {
  __shared__ int numbers[2][32];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  const bool produces = threadIdx.x < 32 || threadIdx.x >= 96;
  auto pipe =
      cuda::make_pipeline(cooperative_groups::this_thread_block(), &state,
                          produces ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer);
  for (int round = 0; round < ROUNDS; ++round) {
    if (produces) {
      pipe.producer_acquire();
      if (threadIdx.x < 32)
        cuda::memcpy_async(&numbers[round % 2][threadIdx.x], in + round, sizeof(int), pipe);
      pipe.producer_commit();
      continue;
    }
    pipe.consumer_wait();
    const int number = numbers[round % 2][threadIdx.x % 32];
    sums[threadIdx.x - 32] += number * number;
    pipe.consumer_release();
  }
}

__device__ bool is_over(unsigned long long *gate, int parity) {
  unsigned answer;
  asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
               : "=r"(answer)
               : "l"(gate), "r"(parity));
  return answer;
}
__device__ void wait_for(unsigned long long *gate, int parity) {
  while (!is_over(gate, parity)) {
  }
}

__global__ void with_mbarriers(const int *in, int *sums) {
  __shared__ int square;
  __shared__ unsigned long long filled, drained;
  if (threadIdx.x == 0)
    asm volatile("mbarrier.init.b64 [%0], 1; mbarrier.init.b64 [%1], 64;" ::"l"(&filled),
                 "l"(&drained));
  __syncthreads();
  for (int round = 0; round < ROUNDS; ++round) {
    if (threadIdx.x == 0) {
      wait_for(&drained, ~round & 1);
      square = in[round] * in[round];
      asm volatile("mbarrier.arrive.b64 _, [%0];" ::"l"(&filled) : "memory");
    } else if (threadIdx.x >= 32 && threadIdx.x < 96) {
      while (!is_over(&filled, round & 1))
        ;
      sums[threadIdx.x - 32] += square;
      asm volatile("mbarrier.arrive.b64 _, [%0];" ::"l"(&drained) : "memory");
    }
  }
}

#ifndef SYCL_LANGUAGE_VERSION // where it is reported
// Each job is a function, which goes on after its waits.
__device__ void produce(const int *in, volatile int *square) {
  for (int left = ROUNDS; left--; ++in) {
    *square = *in * *in;
    ARRIVE_AT(1);
    wait_at<96>(2);
  }
}
__device__ void add_one(int &sum, const int &square) {
  wait_at<96>(1);
  sum += square;
  ARRIVE_AT(2);
}
__device__ void consume(int *sums, const int *square) {
  int sum = 0;
  for (int round = 0; round < ROUNDS; ++round)
    add_one(sum, *square);
  sums[threadIdx.x - 32] = sum;
}

__global__ void with_functions(const int *in, int *sums) {
  __shared__ int square;
  if (threadIdx.x < 32)
    produce(in, &square);
  else
    consume(sums, &square);
}
#endif

// Each half of the block has a barrier of its own, which all reach together.
__global__ void vote_in_halves(int *votes) {
  asm volatile("{ .reg .pred p; setp.lt.u32 p, %2, 70; bar.red.popc.u32 %0, %1, 64, p; }"
               : "=r"(votes[threadIdx.x])
               : "r"(1 + threadIdx.x / 64), "r"(threadIdx.x));
}

template <class Launch> void check(const char *name, Launch launch) {
  int *in = shared_with_device<int>(ROUNDS), *sums = shared_with_device<int>(CONSUMERS), wanted = 0;
  for (int round = 0; round < ROUNDS; ++round)
    in[round] = next_random() % 1000, wanted += in[round] * in[round];
  launch(in, sums);
  cudaDeviceSynchronize();
  for (int each = 0; each < CONSUMERS; each += 9)
    expect(sums[each] == wanted, name);
}

void check_all() {
  check("named barriers", [](int *in, int *sums) { with_numbers<<<1, 128>>>(in, sums); });
  check("barriers in turn", [](int *in, int *sums) { with_barriers<<<1, 128>>>(in, sums); });
  check("pipeline with roles", [](int *in, int *sums) { with_pipeline<<<1, 128>>>(in, sums); });
  check("mbarriers in turn", [](int *in, int *sums) { with_mbarriers<<<1, 128>>>(in, sums); });
#ifndef SYCL_LANGUAGE_VERSION
  check("jobs in functions", [](int *in, int *sums) { with_functions<<<1, 96>>>(in, sums); });
#endif
  int *votes = shared_with_device<int>(128);
  vote_in_halves<<<1, 128>>>(votes);
  cudaDeviceSynchronize();
  expect(votes[5] == 64 && votes[127] == 6, "bar.red");
}

} // namespace roles
