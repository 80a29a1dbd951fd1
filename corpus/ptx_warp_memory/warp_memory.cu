// Checks inline PTX's special registers, warp instructions, loads, stores, atomics and barriers.
#include <cstdint>
#include <cstdio>

constexpr int kThreads = 128;

__device__ int first_bad_line;

#define EXPECT(condition)                                                                          \
  do {                                                                                             \
    if (!(condition))                                                                              \
      atomicCAS(&first_bad_line, 0, __LINE__);                                                     \
  } while (0)

__global__ void registers() {
  const unsigned lane = (threadIdx.y * blockDim.x + threadIdx.x) % 32;
  unsigned own, below, from_here, row, rows, block, size;
  asm("mov.u32 %0, %%laneid;" : "=r"(own));
  asm("mov.u32 %0, %%lanemask_lt;" : "=r"(below));
  asm("mov.u32 %0, %%lanemask_ge;" : "=r"(from_here));
  asm("mov.u32 %0, %%tid.y; mov.u32 %1, %%ntid.y; mov.u32 %2, %%ctaid.x; mov.u32 %3, WARP_SZ;"
      : "=r"(row), "=r"(rows), "=r"(block), "=r"(size));
  EXPECT(own == lane && below == (1u << lane) - 1 && from_here == ~below);
  EXPECT(row == threadIdx.y && rows == blockDim.y && block == blockIdx.x && size == 32);
#ifndef SYCL_LANGUAGE_VERSION // where a kernel has no clock
  uint64_t earlier, later;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(earlier));
  asm volatile("nanosleep.u32 20;");
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(later));
  EXPECT(later >= earlier);
#endif
}

__global__ void warps() {
  const int id = threadIdx.x, lane = id % 32;
  float running = 1;
  for (int distance = 1; distance < 32; distance *= 2)
    asm volatile("{ .reg .f32 earlier; .reg .pred exists;\n"
                 "  shfl.sync.up.b32 earlier|exists, %0, %1, 0, 0xffffffff;\n"
                 "  @exists add.f32 %0, %0, earlier; }"
                 : "+f"(running)
                 : "r"(distance));
  EXPECT(running == lane + 1);

  int partner, leader, next, total;
  asm volatile("shfl.sync.bfly.b32 %0, %1, 16, 0x1f, -1;" : "=r"(partner) : "r"(id));
  // Segments of eight lanes.
  asm volatile("shfl.sync.idx.b32 %0, %1, 2, 0x181f, -1;" : "=r"(leader) : "r"(id));
  asm volatile("shfl.sync.down.b32 %0, %1, 3, 0x181f, -1;" : "=r"(next) : "r"(id));
  EXPECT(partner == (id ^ 16) && leader == id / 8 * 8 + 2 && next == (id % 8 < 5 ? id + 3 : id));

  unsigned votes, agreed, peers;
  asm volatile("{ .reg .pred p, q; setp.lt.s32 p, %2, 40; vote.sync.ballot.b32 %0, p, -1;"
               "  vote.sync.all.pred q, !p, -1; selp.u32 %1, 1, 0, q; }"
               : "=r"(votes), "=r"(agreed)
               : "r"(id));
  EXPECT(votes == (id < 32 ? ~0u : id < 64 ? 0xffu : 0u) && agreed == (id >= 64));
  asm volatile("match.any.sync.b32 %0, %1, -1;" : "=r"(peers) : "r"(id / 4));
  EXPECT(peers == 0xfu << lane / 4 * 4);
  asm volatile("bar.warp.sync -1;");

  __shared__ int ids[kThreads];
  ids[id] = id;
  asm volatile("bar.sync 0;" ::: "memory");
  EXPECT(ids[kThreads - 1 - id] == kThreads - 1 - id);
  asm volatile("{ .reg .pred p; setp.lt.s32 p, %1, 70; bar.red.popc.u32 %0, 0, p; }"
               : "=r"(total)
               : "r"(id));
  EXPECT(total == 70);
}

__global__ void accesses(float *numbers) {
  asm volatile("st.global.cs.v4.f32 [%0], {%1, %1, %2, 0fC0000000};" ::"l"(numbers), "f"(1.0f),
               "f"(3.0f)
               : "memory");
  uint4 bits;
  asm volatile("ld.volatile.global.v4.u32 {%0, %1, %2, %3}, [%4];"
               : "=r"(bits.x), "=r"(bits.y), "=r"(bits.z), "=r"(bits.w)
               : "l"(numbers)
               : "memory");
  EXPECT(bits.x == 0x3f800000 && bits.y == bits.x && bits.z == 0x40400000 && bits.w == 0xc0000000);

  float third;
  int with_sign, without_sign;
  asm volatile("prefetch.global.L2 [%0];" ::"l"(numbers));
  asm volatile("ld.global.cg.f32 %0, [%1+8];" : "=f"(third) : "l"(numbers) : "memory");
  asm volatile("ld.s8 %0, [%2+-1]; ld.u8 %1, [%2+-1];"
               : "=r"(with_sign), "=r"(without_sign)
               : "l"(numbers + 4)
               : "memory");
  EXPECT(third == 3 && with_sign == -64 && without_sign == 192);

  asm volatile("st.release.gpu.global.u16 [%0+%2], %1;" ::"l"(numbers), "r"(0x12344080), "n"(2)
               : "memory");
  asm volatile("membar.gl; ld.acquire.sys.f32 %0, [%1];" : "=f"(third) : "l"(numbers) : "memory");
  EXPECT(third == 4);
}

struct Tallies {
  unsigned count, wrapped, flags, winners, lock;
  int least;
  float halves;
};

__global__ void atomics(Tallies *tallies) {
  const int id = threadIdx.x;
  unsigned before;
  asm volatile("atom.global.add.u32 %0, [%1], 1;" : "=r"(before) : "l"(&tallies->count) : "memory");
  EXPECT(before < kThreads);
  asm volatile("red.release.sys.inc.u32 [%0], 9;" ::"l"(&tallies->wrapped) : "memory");
  asm volatile("red.global.or.b32 [%0], %1;" ::"l"(&tallies->flags), "r"(1 << id % 8) : "memory");
  asm volatile("red.min.s32 [%0], %1;" ::"l"(&tallies->least), "r"(0u - id) : "memory");
  asm volatile("red.relaxed.sys.add.f32 [%0], 0.5;" ::"l"(&tallies->halves) : "memory");
  asm volatile("atom.acq_rel.gpu.cas.b32 %0, [%1], 0, 1;"
               : "=r"(before)
               : "l"(&tallies->lock)
               : "memory");
  if (before != 0)
    asm volatile("exit;");
  atomicAdd(&tallies->winners, 1);
}

int main() {
  float *numbers;
  Tallies *tallies, seen = {};
  cudaMalloc(&numbers, 8 * sizeof(float));
  cudaMalloc(&tallies, sizeof seen);
  cudaMemset(tallies, 0, sizeof seen);
  registers<<<2, dim3(16, 8)>>>();
  warps<<<1, kThreads>>>();
  accesses<<<1, 1>>>(numbers);
  atomics<<<1, kThreads>>>(tallies);
  int line = -1;
  cudaMemcpy(&seen, tallies, sizeof seen, cudaMemcpyDeviceToHost);
  cudaMemcpyFromSymbol(&line, first_bad_line, sizeof line);
  cudaFree(numbers);
  cudaFree(tallies);
  const bool tallies_agree = seen.count == kThreads && seen.wrapped == kThreads % 10 &&
                             seen.flags == 0xff && seen.winners == 1 &&
                             seen.least == 1 - kThreads && seen.halves == kThreads / 2;
  if (line != 0 || !tallies_agree) {
    std::printf("FAIL at line %d\n", line);
    return 1;
  }
  std::puts("PASS");
  return 0;
}
