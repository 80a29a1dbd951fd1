// The PTX instructions and special registers that are one of the compiler's built-ins. Each target
// has a header of this name, with the same functions.
#pragma once

#include "intrinsics.hpp"
#include "platform.h"
#include "ptx_registers.h"

extern "C++" {
#include "kernel.hpp"

namespace xlate::ptx {

inline dims tid() { return local_id(); }
inline dims ntid() { return local_range(); }
inline dims ctaid() { return group_id(); }
inline dims nctaid() { return group_range(); }

inline float sin_approx(float angle) { return sycl::sin(angle); }
inline float cos_approx(float angle) { return sycl::cos(angle); }
template <class Real> Real rsqrt_approx(Real operand) { return sycl::rsqrt(operand); }
inline float div_approx(float left, float right) { return left / right; }

inline void bar_sync() { barrier(); }
inline unsigned bar_red_popc(bool vote) { return barrier_and_count(vote); }
inline bool bar_red_and(bool vote) { return barrier_and_all(vote); }
inline bool bar_red_or(bool vote) { return barrier_and_any(vote); }

// The kernels of a queue never overlap.
inline void wait_for_earlier_grids() {}
inline void let_later_grids_start() {}

using xlate::trap;
inline void brkpt() { trap(); }
inline void nanosleep(unsigned nanoseconds) { pause_for(nanoseconds); }

} // namespace xlate::ptx
}
