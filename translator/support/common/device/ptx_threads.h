// PTX's shuffles, on the logical 32-lane warp.
#ifndef XLATE_PTX_THREADS_H
#define XLATE_PTX_THREADS_H

#include "lane_sets.h"
#include "platform.h"
#include "ptx_registers.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

enum class shfl_mode { up, down, bfly, idx };

// The lane that a shuffle reads, or -1 if that is out of range. `bounds` holds the last lane of a
// segment in bits 0 to 4 (for `up`, the first), and the bits that number the segments in 8 to 12.
XLATE_DEVICE int shfl_source(shfl_mode mode, unsigned selector, unsigned bounds) {
  const int own = xlate::lane_id(), step = selector & 31, segment_bits = bounds >> 8 & 31;
  const int first = own & segment_bits, limit = first | (bounds & 31 & ~segment_bits);
  if (mode == shfl_mode::up)
    return own - step >= limit ? own - step : -1;
  const int source = mode == shfl_mode::down   ? own + step
                     : mode == shfl_mode::bfly ? own ^ step
                                               : first | (step & ~segment_bits);
  return source <= limit ? source : -1;
}

XLATE_DEVICE unsigned shfl(shfl_mode mode, XLATE_MAYBE_UNSET unsigned operand, unsigned selector,
                           unsigned bounds, unsigned members) {
  const int source = shfl_source(mode, selector, bounds);
  return detail::shuffle<detail::route::indexed>(members, operand,
                                                 source < 0 ? xlate::lane_id() : source, warp_size);
}

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_THREADS_H
