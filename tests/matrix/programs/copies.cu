// Copies, pipelines and barriers in memory, where all of a block's threads wait together.
#include "warps.h"

#include <cooperative_groups.h>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda_pipeline.h>

namespace copies {

namespace cg = cooperative_groups;

constexpr int ROUNDS = 5, COUNT = ROUNDS * THREADS * 4;

// Each kernel adds up, for each thread, the words that the thread opposite to it has copied.
__device__ int opposite(const int *tile) {
  const int *words = tile + 4 * (THREADS - 1 - threadIdx.x);
  return words[0] + words[1] + words[2] + words[3];
}

__global__ void with_ptx(const int *in, int *sums) {
  extern __shared__ __align__(16) int tile[];
  const unsigned own = __cvta_generic_to_shared(tile + 4 * threadIdx.x);
  for (int round = 0; round < ROUNDS; ++round) {
    const int *source = in + 4 * (round * THREADS + threadIdx.x);
    tile[4 * threadIdx.x + 2] = tile[4 * threadIdx.x + 3] = 1000;
    asm volatile("{ .reg .pred ignores; setp.ne.u32 ignores, %2, 0;"
                 "cp.async.ca.shared.global [%0], [%1], 4, ignores; }" ::"r"(own), "l"(source), "r"(0));
    asm volatile("cp.async.ca.shared::cta.global [%0 + 4], [%1 + 4], 4;" ::"r"(own), "l"(source));
    // The numbers are below 65536, so the bytes that are filled in are zeros anyway.
    __pipeline_memcpy_async(tile + 4 * threadIdx.x + 2, source + 2, 8, 2);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();
    sums[threadIdx.x] += opposite(tile);
    __syncthreads();
  }
}

__global__ void with_pipeline(const int *in, int *sums) {
  __shared__ __align__(16) int tiles[2][4 * THREADS];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  auto block = cg::this_thread_block();
  auto pipe = cuda::make_pipeline(block, &state);
  for (int round = 0, fetched = 0; round < ROUNDS; ++round) {
    for (; fetched < ROUNDS && fetched < round + 2; ++fetched) {
      pipe.producer_acquire();
      cuda::memcpy_async(block, tiles[fetched % 2], in + 4 * THREADS * fetched,
                         cuda::aligned_size_t<16>(sizeof tiles[0]), pipe);
      pipe.producer_commit();
    }
    pipe.consumer_wait();
    sums[threadIdx.x] += opposite(tiles[round % 2]);
    pipe.consumer_release();
  }
}

__global__ void with_barrier(const int *in, int *sums) {
  __shared__ int tile[4 * THREADS];
  __shared__ cuda::barrier<cuda::thread_scope_block> gate;
  if (threadIdx.x == 0)
    init(&gate, THREADS);
  __syncthreads();
  for (int round = 0; round < ROUNDS; ++round) {
    cuda::memcpy_async(tile + 4 * threadIdx.x, in + 4 * (round * THREADS + threadIdx.x), 16, gate);
    gate.arrive_and_wait();
    const int sum = opposite(tile);
    auto token = gate.arrive();
    sums[threadIdx.x] += sum;
    gate.wait(static_cast<decltype(token) &&>(token));
  }
}

__device__ void wait_for_phase(unsigned gate, int parity) {
  asm volatile("{ .reg .pred over; WAIT: mbarrier.try_wait.parity.shared::cta.b64 over, [%0], %1;"
               "@over bra DONE; bra WAIT; DONE: }" ::"r"(gate), "r"(parity));
}

__global__ void with_mbarrier(const int *in, int *sums) {
  __shared__ __align__(16) int tile[4 * THREADS];
  __shared__ unsigned long long word;
  const unsigned gate = __cvta_generic_to_shared(&word);
  if (threadIdx.x == 0)
    asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(gate), "r"(THREADS));
  __syncthreads();
  for (int round = 0; round < ROUNDS; ++round) {
    __pipeline_memcpy_async(tile + 4 * threadIdx.x, in + 4 * (round * THREADS + threadIdx.x), 16);
    asm volatile("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];" ::"r"(gate));
    wait_for_phase(gate, 0);
    sums[threadIdx.x] += opposite(tile);
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(gate));
    wait_for_phase(gate, 1);
  }
}

template <class Launch> void check(const char *name, Launch launch) {
  int *in = shared_with_device<int>(COUNT), *sums = shared_with_device<int>(THREADS);
  int wanted[THREADS] = {};
  for (int i = 0; i < COUNT; ++i)
    wanted[THREADS - 1 - i / 4 % THREADS] += in[i] = next_random() % 65536;
  launch(in, sums);
  cudaDeviceSynchronize();
  expect(!memcmp(sums, wanted, sizeof wanted), name);
}

void check_all() {
  check("cp.async", [](int *in, int *sums) { with_ptx<<<1, THREADS, 16 * THREADS>>>(in, sums); });
  check("pipeline", [](int *in, int *sums) { with_pipeline<<<1, THREADS>>>(in, sums); });
  check("barrier", [](int *in, int *sums) { with_barrier<<<1, THREADS>>>(in, sums); });
  check("mbarrier", [](int *in, int *sums) { with_mbarrier<<<1, THREADS>>>(in, sums); });
}

} // namespace copies
