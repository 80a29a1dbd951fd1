# Warp intrinsics on a logical warp of 32 lanes. docs/hip.md explains the model.
version: 1
library: device
overrides: true
when: {warp: logical}
groups:
  - include: [xlate/warp.h]
    names:
      __shfl_sync: xlate::shfl_sync
      __shfl_up_sync: xlate::shfl_up_sync
      __shfl_down_sync: xlate::shfl_down_sync
      __shfl_xor_sync: xlate::shfl_xor_sync
      __shfl: xlate::shfl
      __shfl_up: xlate::shfl_up
      __shfl_down: xlate::shfl_down
      __shfl_xor: xlate::shfl_xor
      __ballot_sync: xlate::ballot_sync
      __any_sync: xlate::any_sync
      __all_sync: xlate::all_sync
      __uni_sync: xlate::uni_sync
      __ballot: xlate::ballot
      __any: xlate::any
      __all: xlate::all
      __activemask: xlate::activemask
      __syncwarp: xlate::syncwarp
      __match_any_sync: xlate::match_any_sync
      __match_all_sync: xlate::match_all_sync
      __reduce_add_sync: xlate::reduce_add_sync
      __reduce_min_sync: xlate::reduce_min_sync
      __reduce_max_sync: xlate::reduce_max_sync
      __reduce_and_sync: xlate::reduce_and_sync
      __reduce_or_sync: xlate::reduce_or_sync
      __reduce_xor_sync: xlate::reduce_xor_sync
      warpSize: xlate::warp_size
