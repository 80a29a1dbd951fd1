# Warps, as sub-groups of 32. A rule drops a mask that is plainly full.
version: 1
library: device
groups:
  - include: [xlate/sub_group.hpp]
    names:
      warpSize: xlate::warp_size
      __shfl_sync: xlate::masked_shuffle
      __shfl: xlate::shuffle
      __shfl_up_sync: xlate::masked_shuffle_up
      __shfl_up: xlate::shuffle_up
      __shfl_down_sync: xlate::masked_shuffle_down
      __shfl_down: xlate::shuffle_down
      __shfl_xor_sync: xlate::masked_shuffle_xor
      __shfl_xor: xlate::shuffle_xor
      __ballot_sync: xlate::masked_ballot
      __ballot: xlate::ballot
      __any_sync: xlate::masked_any
      __all_sync: xlate::masked_all
      __uni_sync: xlate::masked_unanimous
      __activemask: xlate::active_lanes
      __match_any_sync: xlate::matching_lanes
      __match_all_sync: xlate::all_lanes_match
      __any: {to: sycl::any_of_group, call: "sycl::any_of_group(xlate::sub_group(), {0})"}
      __all: {to: sycl::all_of_group, call: "sycl::all_of_group(xlate::sub_group(), {0})"}
      __syncwarp: {to: xlate::masked_barrier, calls: {0: "sycl::group_barrier(xlate::sub_group())"}}
      __reduce_add_sync: {to: xlate::masked_reduce, call: "xlate::masked_reduce({0}, {1}, sycl::plus<>())"}
      __reduce_min_sync: {to: xlate::masked_reduce, call: "xlate::masked_reduce({0}, {1}, sycl::minimum<>())"}
      __reduce_max_sync: {to: xlate::masked_reduce, call: "xlate::masked_reduce({0}, {1}, sycl::maximum<>())"}
      __reduce_and_sync: {to: xlate::masked_reduce, call: "xlate::masked_reduce({0}, unsigned({1}), sycl::bit_and<>())"}
      __reduce_or_sync: {to: xlate::masked_reduce, call: "xlate::masked_reduce({0}, unsigned({1}), sycl::bit_or<>())"}
      __reduce_xor_sync: {to: xlate::masked_reduce, call: "xlate::masked_reduce({0}, unsigned({1}), sycl::bit_xor<>())"}
