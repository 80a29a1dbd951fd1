// The wavefront functions that only HIP has, and the compiler built-ins beneath them.
#pragma once

#include "threads.h"

// Read at run time, so that one build serves both widths. ROCm 7's is no constant either.
static const int &warpSize = xlate_executor::xlate_wave_width;

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

XLATE_BUILTIN unsigned __lane_id() { return xlate_executor::laneId(); }
XLATE_BUILTIN uint64_t __lanemask_eq() { return uint64_t(1) << __lane_id(); }
XLATE_BUILTIN uint64_t __lanemask_lt() { return __lanemask_eq() - 1; }
XLATE_BUILTIN uint64_t __lanemask_gt() {
  return xlate_executor::lowLanes(warpSize) & ~xlate_executor::lowLanes(__lane_id() + 1);
}
XLATE_BUILTIN unsigned long long __ballot64(int vote) { return __ballot(vote); }

template <class Value> unsigned long long __match_any(Value value) {
  return xlate_executor::Members().match(value);
}
template <class Value> unsigned long long __match_all(Value value, int *all) {
  const uint64_t alike = xlate_executor::Members().match(value, all);
  return *all ? alike : 0;
}

XLATE_BUILTIN unsigned __smid() { return 0; }
XLATE_BUILTIN long long wall_clock64() { return clock64(); }
XLATE_BUILTIN long long __clock64() { return clock64(); }
XLATE_BUILTIN long long __clock() { return clock64(); }

XLATE_BUILTIN unsigned __builtin_amdgcn_wavefrontsize() { return warpSize; }
XLATE_BUILTIN uint64_t __builtin_amdgcn_ballot_w64(bool vote) { return __ballot(vote); }
XLATE_BUILTIN uint64_t __builtin_amdgcn_read_exec() { return __ballot(1); }
XLATE_BUILTIN void __builtin_amdgcn_s_barrier() { __syncthreads(); }
XLATE_BUILTIN void __builtin_amdgcn_fence(int, const char *, ...) { __threadfence(); }
XLATE_BUILTIN void __builtin_amdgcn_s_sleep(int) { __threadfence(); }
XLATE_BUILTIN uint64_t __builtin_amdgcn_s_memtime() { return clock64(); }
XLATE_BUILTIN uint64_t __builtin_amdgcn_s_memrealtime() { return clock64(); }

// On the hardware this only stops the compiler. Fibers need it to bring the lanes back in step.
XLATE_BUILTIN void __builtin_amdgcn_wave_barrier() {
  xlate_executor::Members().meet(xlate_executor::LaneOp::Converge);
}

XLATE_BUILTIN unsigned __builtin_amdgcn_mbcnt_lo(unsigned mask, unsigned base) {
  return base + __builtin_popcount(mask & unsigned(__lanemask_lt()));
}
XLATE_BUILTIN unsigned __builtin_amdgcn_mbcnt_hi(unsigned mask, unsigned base) {
  return base + __builtin_popcount(mask & unsigned(__lanemask_lt() >> 32));
}

XLATE_BUILTIN int __builtin_amdgcn_ds_bpermute(int byteIndex, int value) {
  return __shfl(value, byteIndex >> 2);
}
XLATE_BUILTIN int __builtin_amdgcn_readfirstlane(int value) {
  using namespace xlate_executor;
  const uint64_t present = Members().meet(LaneOp::Gather, value);
  return gathered()[__builtin_ctzll(present)];
}

// Callers pass pointers that name an address space.
template <class Pointer> bool __builtin_amdgcn_is_shared(Pointer pointer) {
  return xlate_executor::isShared((const void *)pointer);
}

template <class Pointer> bool __builtin_amdgcn_is_private(Pointer pointer) {
  return xlate_executor::isLocal((const void *)pointer);
}

XLATE_BUILTIN void __ockl_grid_sync() { xlate_executor::xlate_meet_grid(); }
XLATE_BUILTIN unsigned __ockl_grid_is_valid() { return xlate_executor::isCooperativeLaunch(); }

XLATE_BUILTIN unsigned __bitextract_u32(unsigned value, unsigned offset, unsigned width) {
  return (value >> (offset & 31)) & xlate_executor::lowLanes(width & 31);
}
XLATE_BUILTIN unsigned __bitinsert_u32(unsigned into, unsigned field, unsigned offset,
                                       unsigned width) {
  const unsigned mask = xlate_executor::lowLanes(width & 31) << (offset & 31);
  return (into & ~mask) | ((field << (offset & 31)) & mask);
}
