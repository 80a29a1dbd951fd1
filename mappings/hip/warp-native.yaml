# Warp intrinsics across the hardware's wavefront. docs/hip.md explains the model.
version: 1
library: device
overrides: true
when: {warp: native}
same: [warpSize]
groups:
  - include: [xlate/native_warp.h]
    names:
      __shfl_sync: xlate::native::shfl_sync
      __shfl_up_sync: xlate::native::shfl_up_sync
      __shfl_down_sync: xlate::native::shfl_down_sync
      __shfl_xor_sync: xlate::native::shfl_xor_sync
      __shfl: xlate::native::shfl
      __shfl_up: xlate::native::shfl_up
      __shfl_down: xlate::native::shfl_down
      __shfl_xor: xlate::native::shfl_xor
      __ballot_sync: xlate::native::ballot_sync
      __any_sync: xlate::native::any_sync
      __all_sync: xlate::native::all_sync
      __uni_sync: xlate::native::uni_sync
      __ballot: xlate::native::ballot
      __any: xlate::native::any
      __all: xlate::native::all
      __activemask: xlate::native::activemask
      __syncwarp: xlate::native::syncwarp
      __match_any_sync: xlate::native::match_any_sync
      __match_all_sync: xlate::native::match_all_sync
      __reduce_add_sync: xlate::native::reduce_add_sync
      __reduce_min_sync: xlate::native::reduce_min_sync
      __reduce_max_sync: xlate::native::reduce_max_sync
      __reduce_and_sync: xlate::native::reduce_and_sync
      __reduce_or_sync: xlate::native::reduce_or_sync
      __reduce_xor_sync: xlate::native::reduce_xor_sync
