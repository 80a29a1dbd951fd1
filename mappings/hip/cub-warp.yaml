# What in CUB depends on the width of a warp, kept at 32 lanes. hipCUB takes the hardware's.
version: 1
library: cub
overrides: true
when: {warp: logical}
groups:
  - include: [xlate/cub_warp.h]
    names:
      cub::WarpReduce: xlate::WarpReduce
      cub::WarpScan: xlate::WarpScan
      cub::WarpLoad: xlate::WarpLoad
      cub::WarpStore: xlate::WarpStore
      cub::WarpExchange: xlate::WarpExchange
      cub::WarpMergeSort: xlate::WarpMergeSort
      cub::WarpMask: xlate::WarpMask
      cub::ShuffleUp: xlate::ShuffleUp
      cub::ShuffleDown: xlate::ShuffleDown
      cub::ShuffleIndex: xlate::ShuffleIndex
      cub::MatchAny: xlate::MatchAny
      cub::LoadDirectWarpStriped: xlate::LoadDirectWarpStriped
      cub::StoreDirectWarpStriped: xlate::StoreDirectWarpStriped
      cub::BLOCK_LOAD_WARP_TRANSPOSE: xlate::BLOCK_LOAD_WARP_TRANSPOSE
      cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED: xlate::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
      cub::BLOCK_STORE_WARP_TRANSPOSE: xlate::BLOCK_STORE_WARP_TRANSPOSE
      cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED: xlate::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
  - include: [xlate/warp.h]
    names:
      cub::LaneId: xlate::lane_id
      cub::WarpId: xlate::warp_id
      cub::LaneMaskLt: xlate::lanemask_lt
      cub::LaneMaskLe: xlate::lanemask_le
      cub::LaneMaskGt: xlate::lanemask_gt
      cub::LaneMaskGe: xlate::lanemask_ge
      cub::WARP_SYNC: xlate::syncwarp
      cub::WARP_ANY: {to: "xlate::any_sync", calls: {2: "xlate::any_sync({1}, {0})"}}
      cub::WARP_ALL: {to: "xlate::all_sync", calls: {2: "xlate::all_sync({1}, {0})"}}
      cub::WARP_BALLOT: {to: "xlate::ballot_sync", calls: {2: "xlate::ballot_sync({1}, {0})"}}
      CUB_PTX_WARP_THREADS: XLATE_WARP_THREADS
      CUB_PTX_LOG_WARP_THREADS: XLATE_LOG_WARP_THREADS
      CUB_WARP_THREADS: {to: XLATE_WARP_THREADS, calls: {1: XLATE_WARP_THREADS}}
      CUB_LOG_WARP_THREADS: {to: XLATE_LOG_WARP_THREADS, calls: {1: XLATE_LOG_WARP_THREADS}}
