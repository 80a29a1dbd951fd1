// Lets the threads of a block wait for each other where they cannot run side by side: as two warps
// of one wavefront, or as the sub-groups of a SYCL work-group.
//
// xlate turns the kernel's body into a function that returns at each wait, and is called again once
// the wait is over. It then finds its way back: statements are skipped until it is at that wait,
// and its variables get the values that they had. The waits are numbered from 1, as they are
// written.
#ifndef XLATE_TURNS_H
#define XLATE_TURNS_H

#include "phases.h"
#include "platform.h"
#include "ptx_target.h"
#include "traits.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
#ifdef XLATE_PORTED

class turn {
public:
  XLATE_DEVICE explicit turn(unsigned char *frame) : frame_(frame) {}

  // ---- Finding the way back ----

  XLATE_DEVICE bool runs() const { return paused_at_ == 0; }
  XLATE_DEVICE bool resumes_in(int first, int last) const {
    return first <= paused_at_ && paused_at_ <= last;
  }
  XLATE_DEVICE bool enters(int first, int last) const { return runs() || resumes_in(first, last); }

  // Follows each wait, and says whether to return.
  XLATE_DEVICE bool pauses(int wait_number) {
    if (!runs()) {
      paused_at_ = paused_at_ == wait_number ? 0 : paused_at_;
      return false;
    }
    if (!awaited_.word && !is_at_block_barrier_)
      awaited_ = take_note(detail::block_state::get().noted[warp_id()]);
    paused_at_ = awaited_.word || is_at_block_barrier_ ? wait_number : 0;
    return !runs();
  }

  // ---- Variables. Each is kept in `Room` bytes of the frame, from `Start` on. ----

  // An initialiser, which is not evaluated again on the way back.
  template <int Start, int Room, class Compute> XLATE_DEVICE auto once(Compute compute) {
    using Value = decltype(compute());
    static_assert(sizeof(Value) <= Room, "this value needs more room in the frame");
    if (runs()) {
      const Value fresh = compute();
      XLATE_MEMCPY(frame_ + Start, (const void *)&fresh, sizeof fresh);
    }
    return detail::bit_cast<Value>(*reinterpret_cast<char (*)[sizeof(Value)]>(frame_ + Start));
  }

  template <int Start, class Value> struct keeper {
    const turn &owner;
    Value &variable;

    XLATE_DEVICE ~keeper() {
      if (!owner.runs())
        XLATE_MEMCPY(owner.frame_ + Start, (const void *)&variable, sizeof(Value));
    }
  };
  template <int Start, int Room, class Value>
  XLATE_DEVICE keeper<Start, Value> keep(Value &variable) {
    static_assert(sizeof(Value) <= Room, "this variable needs more room in the frame");
    if (!runs())
      XLATE_MEMCPY((void *)&variable, frame_ + Start, sizeof(Value));
    return {*this, variable};
  }

  // ---- Waits. Those of PTX leave a note in the block's state instead. ----

  template <class Barrier> XLATE_DEVICE void sync_block(Barrier) { is_at_block_barrier_ = true; }

  template <class Object> struct deferring {
    Object &object;
    detail::phase_end &awaited;

    template <class Token> XLATE_DEVICE void wait(Token token) {
      awaited = object.begin_wait(token);
    }
    XLATE_DEVICE void wait_parity(bool is_odd) { awaited = object.begin_wait_parity(is_odd); }
    XLATE_DEVICE void arrive_and_wait() { awaited = object.begin_arrive_and_wait(); }
    XLATE_DEVICE void producer_acquire() { awaited = object.begin_producer_acquire(); }
    XLATE_DEVICE void consumer_wait() { awaited = object.begin_consumer_wait(); }
  };
  template <class Object> XLATE_DEVICE deferring<Object> with(Object &object) {
    return {object, awaited_};
  }

  // Nothing changes while the threads see who is ready, so the lanes of a warp go on together.
  template <class Body> XLATE_DEVICE void run(Body body) {
    for (bool is_done = false;;) {
      const bool is_ready = !is_done && !is_at_block_barrier_ && awaited_.has_come();
      if (ptx::bar_red_or(is_ready)) {
        if (is_ready) {
          awaited_ = {};
          body(*this);
          is_done = runs();
        }
        ptx::bar_sync();
      } else if (ptx::bar_red_and(is_done)) {
        return;
      } else if (ptx::bar_red_and(is_done || is_at_block_barrier_)) {
        is_at_block_barrier_ = false;
      } else { // CUDA would wait for ever
        ptx::trap();
        return;
      }
    }
  }

private:
  XLATE_COLLECTIVE static detail::phase_end take_note(detail::phase_end &noted) {
    syncwarp();
    const detail::phase_end taken = noted;
    syncwarp();
    noted = {};
    syncwarp();
    return taken;
  }

  unsigned char *frame_;
  int paused_at_ = 0;
  detail::phase_end awaited_ = {};
  bool is_at_block_barrier_ = false;
};

template <int FrameBytes, class Body> XLATE_DEVICE void take_turns(Body body) {
  alignas(16) unsigned char frame[FrameBytes + 1] = {};
  turn{frame}.run(body);
}

#else

// NVIDIA's warps run side by side, so the body waits by itself, and runs once.
struct turn {
  XLATE_DEVICE bool runs() const { return true; }
  XLATE_DEVICE bool resumes_in(int, int) const { return false; }
  XLATE_DEVICE bool enters(int, int) const { return true; }
  XLATE_DEVICE bool pauses(int) const { return false; }
  template <int, int, class Compute> XLATE_DEVICE auto once(Compute compute) const {
    return compute();
  }
  template <int, int, class Value> XLATE_DEVICE int keep(Value &) const { return 0; }
  template <class Barrier> XLATE_DEVICE void sync_block(Barrier barrier) const { barrier(); }
  template <class Object> XLATE_DEVICE Object &with(Object &object) const { return object; }
};

template <int FrameBytes, class Body> XLATE_DEVICE void take_turns(Body body) {
  turn only;
  body(only);
}

#endif
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_TURNS_H
