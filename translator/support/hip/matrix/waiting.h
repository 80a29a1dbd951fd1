// How a thread waits for others of its block, where the hardware's barrier will not do.
#ifndef XLATE_WAITING_H
#define XLATE_WAITING_H

#include "blocks.h"
#include "intrinsics.h"
#include "platform.h"
#include "scoped_atomics.h"

#ifdef XLATE_AMD

extern "C++" {
namespace xlate {
namespace detail {

// A loop that polls gives other wavefronts their turn without this.
XLATE_DEVICE void let_others_run() {}

XLATE_DEVICE bool holds_up_others() {
  return __builtin_popcountll(__builtin_amdgcn_ballot_w64(true)) <
         int(__builtin_amdgcn_wavefrontsize());
}

// Lanes that poll hold up the rest of their wavefront, which may be the very threads that they wait
// for. xlate rewrites or reports the kernels in which it sees that. Any other stops after some
// seconds, rather than hang the GPU.
template <class Test> XLATE_DEVICE void wait_until(Test is_over) {
  constexpr unsigned patience = 1u << 27;
  for (unsigned polls = 0; !is_over(); ++polls) {
    if (polls == patience && holds_up_others())
      trap();
    pause();
  }
}

} // namespace detail
} // namespace xlate
}

#endif // XLATE_AMD
#endif // XLATE_WAITING_H
