// Barriers that are a word in memory, whose highest bits count the phases that are complete.
#ifndef XLATE_PHASES_H
#define XLATE_PHASES_H

#include "lane_sets.h"
#include "platform.h"
#include "ptx_memory.h"
#include "waiting.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
#ifdef XLATE_PORTED
namespace detail {

// The end of a phase, which can be waited for at once or later.
struct phase_end {
  const unsigned *word; // null if there is nothing to wait for
  unsigned seen, phase_bits;

  XLATE_DEVICE unsigned now() const {
    return ptx::ld<unsigned, ptx::order::acquire, ptx::scope::cta>(word);
  }
  XLATE_DEVICE bool has_come() const { return !word || (now() ^ seen) & phase_bits; }
  XLATE_DEVICE void wait() const {
    detail::wait_until([this] { return has_come(); });
  }
};

// What a block needs for PTX's barriers. A kernel that uses them starts with prepare_barriers().
struct block_state {
  unsigned named_barriers[16];
  // In a kernel that takes turns, a warp does not wait, but notes here what it has to wait for.
  unsigned takes_turns;
  phase_end noted[1024 / warp_size];

  static XLATE_DEVICE block_state &get() { return *block_array<block_state, block_state, 1>(); }

  XLATE_DEVICE bool takes_note(phase_end awaited) {
    if (takes_turns)
      noted[warp_id()] = awaited;
    return takes_turns;
  }
};

// For a program that polls by itself.
XLATE_DEVICE bool poll(phase_end awaited) {
  if (block_state::get().takes_note(awaited))
    return true;
  let_others_run();
  const bool is_over = awaited.has_come();
  let_others_run();
  return is_over;
}

// What an `mbarrier` holds. A token is the state that an arrival found.
struct alignas(8) countdown {
  static constexpr unsigned parity = 1u << 31, most = (1u << 20) - 1;
  unsigned state; // the parity of the phase, and the arrivals that it still needs
  unsigned expected;

  XLATE_DEVICE void start(unsigned count) {
    expected = count;
    ptx::st<unsigned, ptx::order::release, ptx::scope::cta>(&state, count);
  }

  template <class Completion> XLATE_DEVICE unsigned arrive(unsigned count, Completion &&complete) {
    const unsigned token = add(state, 0 - count);
    if ((token & most) == count) {
      complete();
      add(state, parity + add(expected, 0));
    }
    return token;
  }
  XLATE_DEVICE unsigned arrive(unsigned count = 1) {
    return arrive(count, [] {});
  }
  XLATE_DEVICE void expect_fewer(unsigned count) { add(expected, 0 - count); }

  XLATE_DEVICE phase_end after(unsigned token) const { return {&state, token, parity}; }
  XLATE_DEVICE phase_end after_parity(bool is_odd) const { return after(is_odd ? parity : 0); }

private:
  static XLATE_DEVICE unsigned add(unsigned &word, unsigned amount) {
    return ptx::atom_add<unsigned, ptx::order::acq_rel, ptx::scope::cta>(&word, amount);
  }
};

} // namespace detail
#endif

namespace ptx {
#ifdef XLATE_PORTED
XLATE_DEVICE void prepare_barriers(bool takes_turns = false) {
  detail::block_state &state = detail::block_state::get();
  if (detail::rank_in_block() == 0) {
    for (unsigned &word : state.named_barriers)
      word = 0;
    state.takes_turns = takes_turns;
  }
  if (lane_id() == 0)
    state.noted[warp_id()] = {};
  bar_sync();
}
#else
XLATE_DEVICE void prepare_barriers(bool = false) {}
#endif
} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PHASES_H
