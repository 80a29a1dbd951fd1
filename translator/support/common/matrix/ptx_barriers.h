// PTX's 16 barriers with a number and a count of threads: `bar.sync`, `bar.arrive` and `bar.red`.
//
// Other GPUs have one barrier for a block, so these are words of shared memory. A kernel that uses
// them starts with prepare_barriers().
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

XLATE_DEVICE void prepare_barriers() {}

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

struct named_barriers {
  // From the lowest bit: warps that have arrived, their votes, the last phase's votes, the phase.
  static constexpr unsigned one_vote = 1u << 6, one_result = 1u << 17, one_phase = 1u << 28;
  unsigned states[16];

  // In a kernel that takes turns, a warp does not wait here, but notes what it has to wait for.
  unsigned takes_turns, noted[1024 / warp_size];

  static XLATE_DEVICE named_barriers &of_block() {
    return *detail::block_array<named_barriers, named_barriers, 1>();
  }

  XLATE_DEVICE detail::phase_end end_of(unsigned number, unsigned state) const {
    return {&states[number], state, 0 - one_phase};
  }

  XLATE_DEVICE detail::phase_end arrive(unsigned number, unsigned threads, bool vote) {
    syncwarp();
    const unsigned votes = count_ones(ballot_sync(detail::whole_warp, vote));
    const unsigned leader = first_set_bit(activemask()) - 1;
    unsigned found = 0;
    if (lane_id() == leader) {
      for (unsigned assumed = ~0u; found != assumed;) {
        unsigned next = (assumed = found) + 1 + votes * one_vote;
        if (next % one_vote * warp_size >= threads)
          next = (next / one_phase + 1) * one_phase + next % one_result / one_vote * one_result;
        found = ptx::atom_cas<unsigned, order::release, scope::cta>(&states[number], assumed, next);
      }
    }
    // The shuffle also makes both halves of a wavefront arrive before either starts to wait.
    return end_of(number, detail::shuffle<detail::route::indexed>(detail::whole_warp, found, leader,
                                                                  warp_size));
  }
};

XLATE_DEVICE void prepare_barriers(bool takes_turns = false) {
  if (detail::rank_in_block() == 0)
    named_barriers::of_block() = {{}, takes_turns, {}};
  bar_sync();
}

XLATE_DEVICE void bar_arrive(unsigned number, unsigned threads) {
  named_barriers::of_block().arrive(number, threads, false);
}

XLATE_DEVICE void bar_sync(unsigned number, unsigned threads) {
  named_barriers &barriers = named_barriers::of_block();
  const detail::phase_end end = barriers.arrive(number, threads, false);
  if (barriers.takes_turns)
    barriers.noted[warp_id()] = (end.seen & end.phase_bits) + 1 + number;
  else
    end.wait();
}

XLATE_DEVICE unsigned bar_red_popc(unsigned number, unsigned threads, bool vote) {
  const detail::phase_end end = named_barriers::of_block().arrive(number, threads, vote);
  end.wait();
  return end.now() % named_barriers::one_phase / named_barriers::one_result;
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
