# How values flow through the algorithms of Thrust and CUB, which tells where they convert them.
#
# Each form names the roles of the arguments, after Thrust's policy or CUB's scratch memory.
#   in, key   a sequence that is read; `test` takes the keys if there are any
#   value     stands in for an item
#   start     the first value of a total, which keeps its type
#   map       a function whose result replaces the items
#   fold      a function of the total and an item
#   test      a function whose result is not stored
#   out       takes what is left of the items, and `key_out` takes the keys
#   sum_out   an output in whose type the items are added
#   items     an array that takes them, and `item` one that becomes the class's own type
version: 1

thrust:
  in _ out: [copy, copy_n, uninitialized_copy, uninitialized_copy_n, reverse_copy, unique_copy,
             adjacent_difference, inclusive_scan, exclusive_scan]
  in _ out _: [remove_copy]
  in _ out test: [copy_if, remove_copy_if, unique_copy]
  in _ key out test: [copy_if, remove_copy_if]
  in _ out _ value: [replace_copy]
  in _ out test value: [replace_copy_if]
  in _ key out test value: [replace_copy_if]
  in _ out out test: [partition_copy, stable_partition_copy]
  in _ key out out test: [partition_copy, stable_partition_copy]
  _ _ in out: [gather]
  _ _ _ in out: [gather_if]
  _ _ key in out test: [gather_if]
  in _ _ out: [scatter]
  in _ _ _ out: [scatter_if]
  in _ _ key out test: [scatter_if]
  in _ in _ out: &sets [merge, set_union, set_intersection, set_difference, set_symmetric_difference]
  in _ in _ out test: *sets
  out out value: [fill, uninitialized_fill, sequence]
  out out value value: [sequence]
  out _ value: [fill_n, uninitialized_fill_n]
  out out _ value: [replace]
  out out _ _ value: [replace_if]
  out out map: [generate, tabulate]
  out _ map: [generate_n]
  in _ out map: [transform, adjacent_difference]
  in _ in out map: [transform]
  in _ out map test: [transform_if]
  in _ key out map test: [transform_if]
  in _ in key out map test: [transform_if]
  in _ start: [reduce]
  in _ start fold: [reduce]
  in _ map start fold: [transform_reduce]
  in _ in start: [inner_product]
  in _ in start fold map: [inner_product]
  in _ out fold: [inclusive_scan]
  in _ out start: [exclusive_scan]
  in _ out start fold: [exclusive_scan, inclusive_scan]
  in _ out map fold: [transform_inclusive_scan]
  in _ out map start fold: [transform_exclusive_scan, transform_inclusive_scan]
  _ _ in out _: [inclusive_scan_by_key]
  _ _ in out _ fold: [inclusive_scan_by_key]
  _ _ in out start: [exclusive_scan_by_key]
  _ _ in out start _: [exclusive_scan_by_key]
  _ _ in out start _ fold: [exclusive_scan_by_key]
  key _ in out: [inclusive_scan_by_key, exclusive_scan_by_key]
  key _ in key_out out: [unique_by_key_copy]
  key _ in key_out out test: [unique_by_key_copy]
  key _ in key_out sum_out: [reduce_by_key]
  key _ in key_out sum_out test: [reduce_by_key]
  key _ in key_out out test fold: [reduce_by_key]
  key _ key _ in in key_out out: &by_key [merge_by_key, set_union_by_key, set_difference_by_key,
                                          set_symmetric_difference_by_key]
  key _ key _ in in key_out out test: *by_key
  in _ test: [for_each, for_each_n, count_if, find_if, find_if_not, all_of, any_of, none_of,
              remove_if, partition, stable_partition, unique, sort, stable_sort, is_sorted,
              min_element, max_element, minmax_element]
  in _ _ test: [sort_by_key, stable_sort_by_key]
  _ _ key test: [remove_if, partition, stable_partition]
  in test: [make_transform_iterator]

# Their lengths and streams follow.
cub:
  in out: [DeviceReduce::Sum, DeviceReduce::Min, DeviceReduce::Max, DeviceSegmentedReduce::Sum,
           DeviceSegmentedReduce::Min, DeviceSegmentedReduce::Max, DeviceScan::InclusiveSum,
           DeviceScan::ExclusiveSum, DeviceSelect::Unique, DeviceRunLengthEncode::Encode]
  in out _ fold value: [DeviceReduce::Reduce]
  in out _ fold map value: [DeviceReduce::TransformReduce]
  in out _ _ _ fold value: [DeviceSegmentedReduce::Reduce]
  key key_out in out _ fold: [DeviceReduce::ReduceByKey]
  in out fold: [DeviceScan::InclusiveScan]
  in out fold value: [DeviceScan::ExclusiveScan, DeviceScan::InclusiveScanInit]
  _ in out: [DeviceScan::InclusiveSumByKey, DeviceScan::ExclusiveSumByKey]
  _ in out fold: [DeviceScan::InclusiveScanByKey, DeviceScan::ExclusiveScanByKey]
  in _ out: [DeviceSelect::Flagged, DevicePartition::Flagged]
  in out _ _ test: [DeviceSelect::If, DevicePartition::If]
  key in key_out out: [DeviceSelect::UniqueByKey]
  in out _ map: [DeviceAdjacentDifference::SubtractLeftCopy,
                 DeviceAdjacentDifference::SubtractRightCopy]

# They take no scratch memory as an argument.
cub in kernels:
  out in: [BlockStore::Store, WarpStore::Store]
  _ out in: [StoreDirectBlocked, StoreDirectStriped, StoreDirectWarpStriped]
  in items: [BlockLoad::Load, WarpLoad::Load]
  _ in items: [LoadDirectBlocked, LoadDirectStriped, LoadDirectWarpStriped]
  item: [BlockReduce::Sum, BlockReduce::Reduce, WarpReduce::Sum, WarpReduce::Reduce,
         BlockScan::InclusiveSum, BlockScan::ExclusiveSum, BlockScan::InclusiveScan,
         BlockScan::ExclusiveScan, WarpScan::InclusiveSum, WarpScan::ExclusiveSum,
         WarpScan::InclusiveScan, WarpScan::ExclusiveScan, WarpScan::Scan,
         WarpReduce::HeadSegmentedSum, WarpReduce::TailSegmentedSum,
         WarpReduce::HeadSegmentedReduce, WarpReduce::TailSegmentedReduce]
