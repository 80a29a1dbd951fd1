// Each case ends in the diagnosis that a comment names, at that comment's line.
#include "cases.h"

#include <assert.h>

#ifdef __HIP_PLATFORM_AMD__
#include <hip/hip_cooperative_groups.h>
#else
#include <cooperative_groups.h>
#endif

CASE(broadcast_from_an_exited_lane) {
  launch(1, 64, [] __device__(int t) {
    if (t == 3)
      return;
    sink = __shfl(t, 3); // diagnosis: absent-lane
  });
}

struct Guard {
  __device__ ~Guard() { printf("unwound"); }
};
CASE(broadcast_under_a_destructor) {
  launch(1, 64, [] __device__(int t) {
    Guard guard;
    if (t != 3)
      sink = __shfl(t, 3); // diagnosis: absent-lane
  });
}

CASE(broadcast_through_a_library) {
  launch(1, 64, [] __device__(int t) {
    const auto tile = cooperative_groups::tiled_partition<8>(cooperative_groups::this_thread_block());
    if (t != 3)
      sink = tile.shfl(t, 3); // diagnosis: absent-lane
  });
}

CASE(shuffles_in_both_branches) {
  launch(1, 64, [] __device__(int t) {
    // On one line, since either arm may go first. The fence keeps the compiler from merging them.
    if (t % 2) sink = __shfl_xor(t, 1), __threadfence(); else sink = __shfl_xor(-t, 1); // diagnosis: absent-lane
  });
}

CASE(width_of_three) {
  launch(1, 64, [] __device__(int t) { sink = __shfl(t, 0, 3); }); // diagnosis: bad-width
}

CASE(grid_barrier_in_a_plain_launch) {
  launch(2, 32, [] __device__(int) {
    cooperative_groups::this_grid().sync(); // diagnosis: deadlock
  });
}

__global__ void firstBlockLeaves() {
  if (blockIdx.x > 0)
    cooperative_groups::this_grid().sync(); // diagnosis: deadlock
}
CASE(grid_barrier_after_a_block_exits) {
  API(LaunchCooperativeKernel)((void *)firstBlockLeaves, 2, 32, nullptr, 0, 0);
}

__global__ void invalidStore(int *pointer) { *pointer = 1; } // diagnosis: kernel-fault
CASE(invalid_address) { invalidStore<<<1, 1>>>(nullptr); }

CASE(failed_assertion) {
  launch(1, 64, [] __device__(int t) { assert(t < 50); }); // diagnosis: assertion
}

CASE(failed_assertion_on_the_host) { assert(checks < 0); } // diagnosis: assertion

#ifdef __HIP_PLATFORM_AMD__

CASE(hip_wavefront_at_two_barriers) {
  launch(1, 64, [] __device__(int t) {
    if (t < warpSize / 2)
      sink = 1, __syncthreads(), printf("lower"); // diagnosis: divergent-barrier
    else
      printf("upper"), __syncthreads(), sink = 2;
  });
}

CASE(hip_mask_names_lanes_that_are_elsewhere) {
  launch(1, 64, [] __device__(int t) {
    if (t < 16)
      sink = __ballot_sync(~0ull, 1); // diagnosis: bad-mask
  });
}

CASE(hip64_exchange_with_an_exited_half) {
  launch(1, 64, [] __device__(int t) {
    if (t < 32)
      sink = __shfl_xor(t, 32); // diagnosis: absent-lane
  });
}

CASE(hip_mask_of_all_32_bits) {
  unsigned *masks = zeroed<unsigned>(33);
  launch(1, 33, [=] __device__(int t) {
    const unsigned mask = (1u << t) - 1; // diagnosis: shift-past-width
    masks[t] = mask >> (t & 3);
  });
}

CASE(hip_assembly_that_the_executor_lacks) {
  launch(1, 1, [] __device__(int t) {
    asm volatile("v_bfrev_b32 %0, %1" : "=v"(sink) : "v"(t)); // diagnosis: executor-lacks
  });
}

CASE(hip64_matrix_instruction_in_a_branch) {
  launch(1, 64, [] __device__(int t) {
#ifdef __GFX9__
    if (t < 32)
      sink = __builtin_amdgcn_mfma_f32_4x4x1f32(t, t, {}, 0, 0, 0)[0]; // diagnosis: absent-lane
#endif
    __syncthreads();
  });
}

#else

__global__ void child() {} // diagnosis: unsupported
CASE(cuda_launch_from_a_kernel) {
  launch(1, 1, [] __device__(int) { child<<<1, 1>>>(); });
}

CASE(cuda_mask_waits_for_a_lane_at_a_barrier) {
  launch(1, 64, [] __device__(int t) {
    if (t < 16)
      __syncwarp(); // diagnosis: deadlock
    __syncthreads();
  });
}

CASE(cuda_flag_that_nobody_sets) {
  int *flag = zeroed<int>();
  launch(2, 64, [=] __device__(int t) {
    while (t == 0 && !atomicAdd(flag, 0)) { // diagnosis: endless-wait
    }
  });
}

#endif
