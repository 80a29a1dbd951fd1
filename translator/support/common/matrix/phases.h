// Barriers that are a word in memory, whose highest bits count the phases that are complete.
#ifndef XLATE_PHASES_H
#define XLATE_PHASES_H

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
  // For a program that polls by itself.
  XLATE_DEVICE bool test() const {
    let_others_run();
    const bool is_over = has_come();
    let_others_run();
    return is_over;
  }
};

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
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PHASES_H
