// The PTX instructions and special registers that are one of the compiler's built-ins. Each target
// has a header of this name, with the same functions.
#ifndef XLATE_PTX_TARGET_H
#define XLATE_PTX_TARGET_H

#include "block_votes.h"
#include "intrinsics.h"
#include "platform.h"
#include "ptx_registers.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

XLATE_DEVICE dim3 tid() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
XLATE_DEVICE dim3 ntid() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
XLATE_DEVICE dim3 ctaid() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
XLATE_DEVICE dim3 nctaid() { return dim3(gridDim.x, gridDim.y, gridDim.z); }

// AMD's constant-rate counter ticks at 100 MHz on current GPUs.
XLATE_DEVICE unsigned long long globaltimer() {
#ifdef XLATE_NVIDIA
  unsigned long long nanoseconds;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(nanoseconds));
  return nanoseconds;
#else
  return 10 * wall_clock64();
#endif
}

XLATE_DEVICE unsigned smid() {
  unsigned number;
#ifdef XLATE_NVIDIA
  asm volatile("mov.u32 %0, %%smid;" : "=r"(number));
#else
  number = __smid();
#endif
  return number;
}

XLATE_DEVICE float sin_approx(float angle) { return __sinf(angle); }
XLATE_DEVICE float cos_approx(float angle) { return __cosf(angle); }
XLATE_DEVICE float rsqrt_approx(float operand) { return ::rsqrtf(operand); }
XLATE_DEVICE double rsqrt_approx(double operand) { return ::rsqrt(operand); }
XLATE_DEVICE float div_approx(float left, float right) { return __fdividef(left, right); }

XLATE_DEVICE void bar_sync() { __syncthreads(); }
XLATE_DEVICE unsigned bar_red_popc(bool vote) { return count_in_block(vote); }
XLATE_DEVICE bool bar_red_and(bool vote) { return all_in_block(vote); }
XLATE_DEVICE bool bar_red_or(bool vote) { return any_in_block(vote); }

// Elsewhere, the grids of a stream never overlap.
#if defined(XLATE_NVIDIA) && __CUDA_ARCH__ >= 900
XLATE_DEVICE void wait_for_earlier_grids() { asm volatile("griddepcontrol.wait;" ::: "memory"); }
XLATE_DEVICE void let_later_grids_start() { asm volatile("griddepcontrol.launch_dependents;"); }
#else
XLATE_DEVICE void wait_for_earlier_grids() {}
XLATE_DEVICE void let_later_grids_start() {}
#endif

using xlate::brkpt;
using xlate::nanosleep;
using xlate::trap;

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_TARGET_H
