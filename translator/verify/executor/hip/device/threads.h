// A thread's place in its launch, barriers, clocks and traps.
#pragma once

#include "intrinsic.h"

namespace xlate_executor {

inline const Dispatch &dispatch() { return *static_cast<const Dispatch *>(xlate_closure); }

INTRINSIC(amdgcn_workitem_id_x, [] { return xlate_thread_index.x; })
INTRINSIC(amdgcn_workitem_id_y, [] { return xlate_thread_index.y; })
INTRINSIC(amdgcn_workitem_id_z, [] { return xlate_thread_index.z; })
INTRINSIC(amdgcn_workgroup_id_x, [] { return xlate_block_index.x; })
INTRINSIC(amdgcn_workgroup_id_y, [] { return xlate_block_index.y; })
INTRINSIC(amdgcn_workgroup_id_z, [] { return xlate_block_index.z; })
INTRINSIC(amdgcn_wavefrontsize, [] { return xlate_lanes; })
INTRINSIC(amdgcn_implicitarg_ptr, [] { return &dispatch().implicit; })
INTRINSIC(amdgcn_dispatch_ptr, [] { return &dispatch().packet; })
INTRINSIC(amdgcn_kernarg_segment_ptr, [] { return &dispatch() + 1; })
INTRINSIC(amdgcn_groupstaticsize, [] { return dispatch().kernel->staticSharedBytes; })
INTRINSIC(amdgcn_is_shared, [](uintptr_t at) { return at >= kSharedBegin && at < kSharedEnd; })
INTRINSIC(amdgcn_is_private, [](const void *at) { return isLocal(at); })
// Programs read the hardware's registers to learn which compute unit they are on.
INTRINSIC(amdgcn_s_getreg, [] { return 0; })

inline void blockBarrier() { xlate_meet_threads(0, kMaxBlockThreads, false); }

INTRINSIC(amdgcn_s_barrier, blockBarrier)
INTRINSIC(amdgcn_s_barrier_wait, blockBarrier)
NO_EFFECT(amdgcn_s_barrier_signal)
INTRINSIC(ockl_grid_sync, xlate_meet_grid)
INTRINSIC(ockl_grid_is_valid, [] { return int(isCooperativeLaunch()); })

INTRINSIC(amdgcn_s_memtime, nanoseconds)
INTRINSIC(readcyclecounter, nanoseconds)
// The constant clock runs at 100 MHz.
inline uint64_t steadyClock() { return nanoseconds() / 10; }
INTRINSIC(readsteadycounter, steadyClock)
INTRINSIC(amdgcn_s_memrealtime, steadyClock)
INTRINSIC(ockl_steadyctr_u64, steadyClock)

NO_EFFECT(amdgcn_buffer_wbinvl1)
NO_EFFECT(amdgcn_iglp_opt)
NO_EFFECT(amdgcn_s_dcache_inv)
NO_EFFECT(amdgcn_s_nop)
NO_EFFECT(amdgcn_s_prefetch_data)
NO_EFFECT(amdgcn_s_setprio)
NO_EFFECT(amdgcn_sched_barrier)
NO_EFFECT(amdgcn_sched_group_barrier)

// Code waits for memory so as to read what other lanes wrote.
inline void waitForMemory() { xlate_meet_in_step(nullptr, false); }
INTRINSIC(amdgcn_s_sleep, waitForMemory)
INTRINSIC(amdgcn_s_waitcnt, waitForMemory)
INTRINSIC(amdgcn_s_wait_dscnt, waitForMemory)
INTRINSIC(amdgcn_s_wait_loadcnt, waitForMemory)
INTRINSIC(amdgcn_s_wait_storecnt, waitForMemory)

[[noreturn]] inline void trap() {
  xlate_meet_failure("kernel-fault", "a thread of this kernel trapped or aborted");
}
INTRINSIC(trap, trap)
INTRINSIC(debugtrap, trap)
INTRINSIC(ubsantrap, trap)

} // namespace xlate_executor
