// PTX's 16 barriers with a number and a count of threads: `bar.sync`, `bar.arrive` and `bar.red`.
//
// Other GPUs have one barrier for a block, so these are words of shared memory.
#ifndef XLATE_PTX_BARRIERS_H
#define XLATE_PTX_BARRIERS_H

#include "lane_sets.h"
#include "phases.h"
#include "platform.h"
#include "ptx_target.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

#ifdef XLATE_NVIDIA

XLATE_DEVICE void bar_arrive(unsigned number, unsigned threads) {
  asm volatile("barrier.arrive %0, %1;" ::"r"(number), "r"(threads) : "memory");
}
XLATE_DEVICE void bar_sync(unsigned number, unsigned threads) {
  asm volatile("barrier.sync %0, %1;" ::"r"(number), "r"(threads) : "memory");
}
XLATE_DEVICE unsigned bar_red_popc(unsigned number, unsigned threads, bool vote) {
  unsigned votes = vote;
  asm volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; barrier.red.popc.u32 %0, %1, %2, p; }"
               : "+r"(votes)
               : "r"(number), "r"(threads)
               : "memory");
  return votes;
}

#else

// A barrier's word has, from its lowest bit: the warps that have arrived, their votes, the votes of
// the last phase, and the phase.
enum : unsigned { one_vote = 1u << 6, one_result = 1u << 17, one_phase = 1u << 28 };

XLATE_COLLECTIVE detail::phase_end arrive_at_word(unsigned *word, unsigned threads, bool vote) {
  syncwarp();
  const unsigned votes = count_ones(ballot_sync(detail::whole_warp, vote));
  const unsigned leader = first_set_bit(activemask()) - 1;
  unsigned found = 0;
  if (lane_id() == leader) {
    for (unsigned assumed = ~0u; found != assumed;) {
      unsigned next = (assumed = found) + 1 + votes * one_vote;
      if (next % one_vote * warp_size >= threads)
        next = (next / one_phase + 1) * one_phase + next % one_result / one_vote * one_result;
      found = ptx::atom_cas<unsigned, order::release, scope::cta>(word, assumed, next);
    }
  }
  // The shuffle also makes both halves of a wavefront arrive before either starts to wait.
  found = detail::shuffle<detail::route::indexed>(detail::whole_warp, found, leader, warp_size);
  return {word, found, 0 - one_phase};
}

XLATE_DEVICE detail::phase_end arrive_at(unsigned number, unsigned threads, bool vote = false) {
  return arrive_at_word(&detail::block_state::get().named_barriers[number], threads, vote);
}

XLATE_DEVICE void bar_arrive(unsigned number, unsigned threads) { arrive_at(number, threads); }

XLATE_DEVICE void bar_sync(unsigned number, unsigned threads) {
  const detail::phase_end end = arrive_at(number, threads);
  if (!detail::block_state::get().takes_note(end))
    end.wait();
}

XLATE_DEVICE unsigned bar_red_popc(unsigned number, unsigned threads, bool vote) {
  const detail::phase_end end = arrive_at(number, threads, vote);
  end.wait();
  return end.now() % one_phase / one_result;
}

#endif

XLATE_DEVICE bool bar_red_or(unsigned number, unsigned threads, bool vote) {
  return bar_red_popc(number, threads, vote) != 0;
}
XLATE_DEVICE bool bar_red_and(unsigned number, unsigned threads, bool vote) {
  return !bar_red_or(number, threads, !vote);
}

// The count of a barrier that is given none.
XLATE_DEVICE unsigned whole_block() {
  return (ntid().x * ntid().y * ntid().z + warp_size - 1) / warp_size * warp_size;
}

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_BARRIERS_H
