// `__syncthreads_count` and its like. HIP's own need the block's first wavefront, and the first
// lanes of each, to be there. In CUDA any thread may have returned, and then has no vote.
#ifndef XLATE_BLOCK_VOTES_H
#define XLATE_BLOCK_VOTES_H

#include "platform.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {

#ifdef XLATE_NVIDIA
XLATE_FORWARD(count_in_block, __syncthreads_count)
XLATE_FORWARD(any_in_block, __syncthreads_or)
XLATE_FORWARD(all_in_block, __syncthreads_and)
#else
XLATE_DEVICE int count_in_block(int vote) {
  __shared__ int votes;
  __hip_atomic_store(&votes, 0, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  __syncthreads();
  if (vote)
    __hip_atomic_fetch_add(&votes, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  __syncthreads();
  const int counted = votes;
  __syncthreads(); // before the next vote clears it
  return counted;
}
XLATE_DEVICE int any_in_block(int vote) { return count_in_block(vote) != 0; }
XLATE_DEVICE int all_in_block(int vote) { return count_in_block(!vote) == 0; }
#endif

} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_BLOCK_VOTES_H
