// CUDA's cooperative groups, with reduce, scan and memcpy_async, on logical warps of 32 lanes.
//
// HIP has types of the same names, but its coalesced groups span a whole wavefront, its grid
// reports the block's dimensions as its own, and members such as num_threads() are missing.
//
// The name is not NVIDIA's, since PyTorch's hipify would rewrite an include that ends in that.
#ifndef XLATE_COOPERATIVE_H
#define XLATE_COOPERATIVE_H

#include "group_algorithms.h"
#include "platform.h"
#include "warp.h"

extern "C++" {

#if defined(XLATE_NVIDIA)

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace xlate {
namespace cooperative_groups = ::cooperative_groups;
}

#elif !defined(XLATE_AMD)

// A host compiler sees only the namespace, for the sake of an alias in a shared header.
namespace xlate {
namespace cooperative_groups {}
} // namespace xlate

#endif
}

#endif // XLATE_COOPERATIVE_H
