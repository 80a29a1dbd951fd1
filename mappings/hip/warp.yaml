# Warp intrinsics on a logical warp of 32 lanes. docs/warps.md explains the model.
version: 1
library: device
overrides: true
when: {warp: logical}
names:
  __shfl_sync: {to: "xlate::shfl_sync", include: [xlate/warp.h]}
  __shfl_up_sync: {to: "xlate::shfl_up_sync", include: [xlate/warp.h]}
  __shfl_down_sync: {to: "xlate::shfl_down_sync", include: [xlate/warp.h]}
  __shfl_xor_sync: {to: "xlate::shfl_xor_sync", include: [xlate/warp.h]}
  __shfl: {to: "xlate::shfl", include: [xlate/warp.h]}
  __shfl_up: {to: "xlate::shfl_up", include: [xlate/warp.h]}
  __shfl_down: {to: "xlate::shfl_down", include: [xlate/warp.h]}
  __shfl_xor: {to: "xlate::shfl_xor", include: [xlate/warp.h]}
  __ballot_sync: {to: "xlate::ballot_sync", include: [xlate/warp.h]}
  __any_sync: {to: "xlate::any_sync", include: [xlate/warp.h]}
  __all_sync: {to: "xlate::all_sync", include: [xlate/warp.h]}
  __uni_sync: {to: "xlate::uni_sync", include: [xlate/warp.h]}
  __ballot: {to: "xlate::ballot", include: [xlate/warp.h]}
  __any: {to: "xlate::any", include: [xlate/warp.h]}
  __all: {to: "xlate::all", include: [xlate/warp.h]}
  __activemask: {to: "xlate::activemask", include: [xlate/warp.h]}
  __syncwarp: {to: "xlate::syncwarp", include: [xlate/warp.h]}
  __match_any_sync: {to: "xlate::match_any_sync", include: [xlate/warp.h]}
  __match_all_sync: {to: "xlate::match_all_sync", include: [xlate/warp.h]}
  __reduce_add_sync: {to: "xlate::reduce_add_sync", include: [xlate/warp.h]}
  __reduce_min_sync: {to: "xlate::reduce_min_sync", include: [xlate/warp.h]}
  __reduce_max_sync: {to: "xlate::reduce_max_sync", include: [xlate/warp.h]}
  __reduce_and_sync: {to: "xlate::reduce_and_sync", include: [xlate/warp.h]}
  __reduce_or_sync: {to: "xlate::reduce_or_sync", include: [xlate/warp.h]}
  __reduce_xor_sync: {to: "xlate::reduce_xor_sync", include: [xlate/warp.h]}
