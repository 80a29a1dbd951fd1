# CUB, to SYCL's group algorithms and oneDPL, through the headers in xlate/prim/.
version: 1
library: cub

otherwise:
  advice: Write it with the primitives in xlate/prim/, SYCL's group algorithms or oneDPL.

# Each name below brings the header that it needs.
headers:
  cub/: xlate/prim/basics.hpp
  cub/cub.cuh: xlate/prim/basics.hpp
  cub/block/block_adjacent_difference.cuh: xlate/prim/basics.hpp
  cub/block/block_discontinuity.cuh: xlate/prim/basics.hpp
  cub/block/block_exchange.cuh: xlate/prim/basics.hpp
  cub/block/block_histogram.cuh: xlate/prim/basics.hpp
  cub/block/block_load.cuh: xlate/prim/basics.hpp
  cub/block/block_merge_sort.cuh: xlate/prim/basics.hpp
  cub/block/block_radix_rank.cuh: xlate/prim/basics.hpp
  cub/block/block_radix_sort.cuh: xlate/prim/basics.hpp
  cub/block/block_raking_layout.cuh: xlate/prim/basics.hpp
  cub/block/block_reduce.cuh: xlate/prim/basics.hpp
  cub/block/block_run_length_decode.cuh: xlate/prim/basics.hpp
  cub/block/block_scan.cuh: xlate/prim/basics.hpp
  cub/block/block_shuffle.cuh: xlate/prim/basics.hpp
  cub/block/block_store.cuh: xlate/prim/basics.hpp
  cub/block/radix_rank_sort_operations.cuh: xlate/prim/basics.hpp
  cub/config.cuh: xlate/prim/basics.hpp
  cub/device/device_adjacent_difference.cuh: xlate/prim/basics.hpp
  cub/device/device_copy.cuh: xlate/prim/basics.hpp
  cub/device/device_for.cuh: xlate/prim/basics.hpp
  cub/device/device_histogram.cuh: xlate/prim/basics.hpp
  cub/device/device_memcpy.cuh: xlate/prim/basics.hpp
  cub/device/device_merge.cuh: xlate/prim/basics.hpp
  cub/device/device_merge_sort.cuh: xlate/prim/basics.hpp
  cub/device/device_partition.cuh: xlate/prim/basics.hpp
  cub/device/device_radix_sort.cuh: xlate/prim/basics.hpp
  cub/device/device_reduce.cuh: xlate/prim/basics.hpp
  cub/device/device_run_length_encode.cuh: xlate/prim/basics.hpp
  cub/device/device_scan.cuh: xlate/prim/basics.hpp
  cub/device/device_segmented_radix_sort.cuh: xlate/prim/basics.hpp
  cub/device/device_segmented_reduce.cuh: xlate/prim/basics.hpp
  cub/device/device_segmented_sort.cuh: xlate/prim/basics.hpp
  cub/device/device_select.cuh: xlate/prim/basics.hpp
  cub/device/device_spmv.cuh: xlate/prim/basics.hpp
  cub/device/device_transform.cuh: xlate/prim/basics.hpp
  cub/grid/grid_barrier.cuh: xlate/prim/basics.hpp
  cub/grid/grid_even_share.cuh: xlate/prim/basics.hpp
  cub/grid/grid_mapping.cuh: xlate/prim/basics.hpp
  cub/grid/grid_queue.cuh: xlate/prim/basics.hpp
  cub/host/mutex.cuh: xlate/prim/basics.hpp
  cub/iterator/arg_index_input_iterator.cuh: xlate/prim/basics.hpp
  cub/iterator/cache_modified_input_iterator.cuh: xlate/prim/basics.hpp
  cub/iterator/cache_modified_output_iterator.cuh: xlate/prim/basics.hpp
  cub/iterator/constant_input_iterator.cuh: xlate/prim/basics.hpp
  cub/iterator/counting_input_iterator.cuh: xlate/prim/basics.hpp
  cub/iterator/discard_output_iterator.cuh: xlate/prim/basics.hpp
  cub/iterator/tex_obj_input_iterator.cuh: xlate/prim/basics.hpp
  cub/iterator/transform_input_iterator.cuh: xlate/prim/basics.hpp
  cub/thread/thread_load.cuh: xlate/prim/basics.hpp
  cub/thread/thread_operators.cuh: xlate/prim/basics.hpp
  cub/thread/thread_reduce.cuh: xlate/prim/basics.hpp
  cub/thread/thread_scan.cuh: xlate/prim/basics.hpp
  cub/thread/thread_search.cuh: xlate/prim/basics.hpp
  cub/thread/thread_sort.cuh: xlate/prim/basics.hpp
  cub/thread/thread_store.cuh: xlate/prim/basics.hpp
  cub/util_allocator.cuh: xlate/prim/basics.hpp
  cub/util_arch.cuh: xlate/prim/basics.hpp
  cub/util_compiler.cuh: xlate/prim/basics.hpp
  cub/util_cpp_dialect.cuh: xlate/prim/basics.hpp
  cub/util_debug.cuh: xlate/prim/basics.hpp
  cub/util_device.cuh: xlate/prim/basics.hpp
  cub/util_macro.cuh: xlate/prim/basics.hpp
  cub/util_math.cuh: xlate/prim/basics.hpp
  cub/util_namespace.cuh: xlate/prim/basics.hpp
  cub/util_policy_wrapper_t.cuh: xlate/prim/basics.hpp
  cub/util_ptx.cuh: xlate/prim/basics.hpp
  cub/util_temporary_storage.cuh: xlate/prim/basics.hpp
  cub/util_type.cuh: xlate/prim/basics.hpp
  cub/util_vsmem.cuh: xlate/prim/basics.hpp
  cub/version.cuh: xlate/prim/basics.hpp
  cub/warp/warp_exchange.cuh: xlate/prim/basics.hpp
  cub/warp/warp_load.cuh: xlate/prim/basics.hpp
  cub/warp/warp_merge_sort.cuh: xlate/prim/basics.hpp
  cub/warp/warp_reduce.cuh: xlate/prim/basics.hpp
  cub/warp/warp_scan.cuh: xlate/prim/basics.hpp
  cub/warp/warp_store.cuh: xlate/prim/basics.hpp

# A name in this that is not listed below is reported: see translator/rules/sycl/libraries.py.
namespaces:
  cub: xlate::prim

groups:
  - include: [xlate/prim/basics.hpp]
    names:
      cub::Sum: std::plus<>
      cub::Difference: std::minus<>
      cub::Division: std::divides<>
      cub::Equality: std::equal_to<>
      cub::Inequality: std::not_equal_to<>
      cub::Max: xlate::dpl::maximum<>
      cub::Min: xlate::dpl::minimum<>
      cub::ArgMax: xlate::prim::arg_max
      cub::ArgMin: xlate::prim::arg_min
      cub::KeyValuePair: xlate::prim::key_value
      cub::NullType: xlate::prim::none
      cub::DoubleBuffer: xlate::prim::double_buffer
      cub::CachingDeviceAllocator: xlate::prim::allocator
      cub::CountingInputIterator: xlate::dpl::counting_iterator
      cub::ConstantInputIterator: xlate::dpl::constant_iterator
      cub::DiscardOutputIterator: xlate::dpl::discard_iterator
      cub::TransformInputIterator: xlate::prim::transform_input_iterator
      cub::DivideAndRoundUp: xlate::prim::divide_up
      cub::LaneId: xlate::prim::lane
      cub::WarpId: xlate::prim::warp
      cub::CTA_SYNC: xlate::barrier
      CubDebugExit: xlate::prim::exit_on_error
      CubDebug: xlate::record
      CUB_PTX_WARP_THREADS: xlate::prim::warp_lanes
      CUB_QUOTIENT_CEILING: xlate::prim::divide_up
      CUB_MAX: xlate::dpl::maximum<>()
      CUB_MIN: xlate::dpl::minimum<>()
      cub::BlockReduceAlgorithm: xlate::prim::method
      cub::BLOCK_REDUCE_RAKING: xlate::prim::raking
      cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY: xlate::prim::raking_commutative
      cub::BLOCK_REDUCE_WARP_REDUCTIONS: xlate::prim::by_warps
      cub::BlockScanAlgorithm: xlate::prim::method
      cub::BLOCK_SCAN_RAKING: xlate::prim::raking
      cub::BLOCK_SCAN_RAKING_MEMOIZE: xlate::prim::raking_memoized
      cub::BLOCK_SCAN_WARP_SCANS: xlate::prim::by_warps
      cub::BlockHistogramAlgorithm: xlate::prim::method
      cub::BLOCK_HISTO_SORT: xlate::prim::by_sorting
      cub::BLOCK_HISTO_ATOMIC: xlate::prim::by_atomics
      cub::WarpExchangeAlgorithm: xlate::prim::method
      cub::WARP_EXCHANGE_SMEM: xlate::prim::by_local_memory
      cub::WARP_EXCHANGE_SHUFFLE: xlate::prim::by_shuffles
  - include: [xlate/prim/scans.hpp]
    names:
      cub::BlockReduce: xlate::prim::block_reduce
      cub::BlockScan: xlate::prim::block_scan
      cub::WarpReduce: xlate::prim::warp_reduce
      cub::WarpScan: xlate::prim::warp_scan
      cub::ShuffleIndex: xlate::prim::shuffle_from
      cub::ShuffleUp: xlate::prim::shuffle_from_below
      cub::ShuffleDown: xlate::prim::shuffle_from_above
  - include: [xlate/prim/movement.hpp]
    names:
      cub::BlockExchange: xlate::prim::block_exchange
      cub::WarpExchange: xlate::prim::warp_exchange
      cub::BlockLoad: xlate::prim::block_transfer
      cub::WarpLoad: xlate::prim::warp_transfer
      cub::BlockLoadAlgorithm: xlate::prim::transfer
      cub::WarpLoadAlgorithm: xlate::prim::transfer
      cub::LoadDirectBlocked: xlate::prim::load_blocked
      cub::LoadDirectBlockedVectorized: xlate::prim::load_blocked
      cub::LoadDirectStriped: xlate::prim::load_striped
      cub::LoadDirectWarpStriped: xlate::prim::load_warp_striped
      cub::BLOCK_LOAD_DIRECT: xlate::prim::direct
      cub::BLOCK_LOAD_STRIPED: xlate::prim::striped
      cub::BLOCK_LOAD_VECTORIZE: xlate::prim::vectorized
      cub::BLOCK_LOAD_TRANSPOSE: xlate::prim::transposed
      cub::BLOCK_LOAD_WARP_TRANSPOSE: xlate::prim::warp_transposed
      cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED: xlate::prim::warp_transposed_in_turns
      cub::WARP_LOAD_DIRECT: xlate::prim::direct
      cub::WARP_LOAD_STRIPED: xlate::prim::striped
      cub::WARP_LOAD_VECTORIZE: xlate::prim::vectorized
      cub::WARP_LOAD_TRANSPOSE: xlate::prim::transposed
      cub::BlockStore: xlate::prim::block_transfer
      cub::WarpStore: xlate::prim::warp_transfer
      cub::BlockStoreAlgorithm: xlate::prim::transfer
      cub::WarpStoreAlgorithm: xlate::prim::transfer
      cub::StoreDirectBlocked: xlate::prim::store_blocked
      cub::StoreDirectBlockedVectorized: xlate::prim::store_blocked
      cub::StoreDirectStriped: xlate::prim::store_striped
      cub::StoreDirectWarpStriped: xlate::prim::store_warp_striped
      cub::BLOCK_STORE_DIRECT: xlate::prim::direct
      cub::BLOCK_STORE_STRIPED: xlate::prim::striped
      cub::BLOCK_STORE_VECTORIZE: xlate::prim::vectorized
      cub::BLOCK_STORE_TRANSPOSE: xlate::prim::transposed
      cub::BLOCK_STORE_WARP_TRANSPOSE: xlate::prim::warp_transposed
      cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED: xlate::prim::warp_transposed_in_turns
      cub::WARP_STORE_DIRECT: xlate::prim::direct
      cub::WARP_STORE_STRIPED: xlate::prim::striped
      cub::WARP_STORE_VECTORIZE: xlate::prim::vectorized
      cub::WARP_STORE_TRANSPOSE: xlate::prim::transposed
  - include: [xlate/prim/neighbours.hpp]
    names:
      cub::BlockAdjacentDifference: xlate::prim::block_neighbours
      cub::BlockDiscontinuity: xlate::prim::block_neighbours
      cub::BlockShuffle: xlate::prim::block_neighbours
      cub::BlockHistogram: xlate::prim::block_histogram
  - include: [xlate/prim/sorts.hpp]
    names:
      cub::BlockRadixSort: xlate::prim::block_radix_sort
      cub::BlockMergeSort: xlate::prim::block_merge_sort
      cub::WarpMergeSort: xlate::prim::warp_merge_sort
  - include: [xlate/prim/device.hpp]
    names:
      cub::DeviceHistogram::HistogramEven: xlate::prim::histogram_even
      cub::DeviceHistogram::HistogramRange: xlate::prim::histogram_range
      cub::DeviceAdjacentDifference::SubtractLeft: xlate::prim::subtract_left
      cub::DeviceAdjacentDifference::SubtractLeftCopy: xlate::prim::subtract_left_copy
      cub::DeviceAdjacentDifference::SubtractRight: xlate::prim::subtract_right
      cub::DeviceAdjacentDifference::SubtractRightCopy: xlate::prim::subtract_right_copy
  - include: [xlate/prim/device_reduce.hpp]
    names:
      cub::DeviceReduce::Reduce: xlate::prim::reduce
      cub::DeviceReduce::Sum: xlate::prim::sum
      cub::DeviceReduce::Min: xlate::prim::extreme<std::less<>>
      cub::DeviceReduce::Max: xlate::prim::extreme<std::greater<>>
      cub::DeviceReduce::ArgMin: xlate::prim::arg_extreme<std::less<>>
      cub::DeviceReduce::ArgMax: xlate::prim::arg_extreme<std::greater<>>
      cub::DeviceReduce::TransformReduce: xlate::prim::transform_reduce
      cub::DeviceSegmentedReduce::Reduce: xlate::prim::segmented_reduce
      cub::DeviceSegmentedReduce::Sum: xlate::prim::segmented_sum
      cub::DeviceSegmentedReduce::Min: xlate::prim::segmented_extreme<std::less<>>
      cub::DeviceSegmentedReduce::Max: xlate::prim::segmented_extreme<std::greater<>>
      cub::DeviceSegmentedReduce::ArgMin: xlate::prim::segmented_arg_extreme<std::less<>>
      cub::DeviceSegmentedReduce::ArgMax: xlate::prim::segmented_arg_extreme<std::greater<>>
  - include: [xlate/prim/device_scan.hpp]
    names:
      cub::DeviceScan::InclusiveSum: xlate::prim::inclusive_sum
      cub::DeviceScan::InclusiveSumByKey: xlate::prim::inclusive_sum_by_key
      cub::DeviceScan::InclusiveScan: xlate::prim::inclusive_scan
      cub::DeviceScan::InclusiveScanByKey: xlate::prim::inclusive_scan_by_key
      cub::DeviceScan::ExclusiveSum: xlate::prim::exclusive_sum
      cub::DeviceScan::ExclusiveSumByKey: xlate::prim::exclusive_sum_by_key
      cub::DeviceScan::ExclusiveScan: xlate::prim::exclusive_scan
      cub::DeviceScan::ExclusiveScanByKey: xlate::prim::exclusive_scan_by_key
      cub::DeviceScan::InclusiveScanInit: xlate::prim::inclusive_scan_from
      cub::DeviceReduce::ReduceByKey: xlate::prim::reduce_by_key
      cub::DeviceRunLengthEncode::Encode: xlate::prim::run_length_encode
      cub::DeviceSelect::Flagged: xlate::prim::select_flagged
      cub::DeviceSelect::FlaggedIf: xlate::prim::select_flagged_if
      cub::DeviceSelect::If: xlate::prim::select_if
      cub::DeviceSelect::Unique: xlate::prim::select_unique
      cub::DeviceSelect::UniqueByKey: xlate::prim::select_unique_by_key
      cub::DevicePartition::Flagged: xlate::prim::partition_flagged
      cub::DevicePartition::If: xlate::prim::partition_if
  - include: [xlate/prim/device_sort.hpp]
    names:
      cub::DeviceRadixSort::SortKeys: xlate::prim::radix_sort_keys
      cub::DeviceRadixSort::SortKeysDescending: xlate::prim::radix_sort_keys<xlate::prim::descending>
      cub::DeviceRadixSort::SortPairs: xlate::prim::radix_sort_pairs
      cub::DeviceRadixSort::SortPairsDescending: xlate::prim::radix_sort_pairs<xlate::prim::descending>
      cub::DeviceSegmentedRadixSort::SortKeys: xlate::prim::segmented_radix_sort_keys
      cub::DeviceSegmentedRadixSort::SortKeysDescending: xlate::prim::segmented_radix_sort_keys<xlate::prim::descending>
      cub::DeviceSegmentedRadixSort::SortPairs: xlate::prim::segmented_radix_sort_pairs
      cub::DeviceSegmentedRadixSort::SortPairsDescending: xlate::prim::segmented_radix_sort_pairs<xlate::prim::descending>
      cub::DeviceSegmentedSort::SortKeys: xlate::prim::segmented_sort_keys
      cub::DeviceSegmentedSort::SortKeysDescending: xlate::prim::segmented_sort_keys<xlate::prim::descending>
      cub::DeviceSegmentedSort::SortPairs: xlate::prim::segmented_sort_pairs
      cub::DeviceSegmentedSort::SortPairsDescending: xlate::prim::segmented_sort_pairs<xlate::prim::descending>
      cub::DeviceSegmentedSort::StableSortKeys: xlate::prim::segmented_sort_keys
      cub::DeviceSegmentedSort::StableSortKeysDescending: xlate::prim::segmented_sort_keys<xlate::prim::descending>
      cub::DeviceSegmentedSort::StableSortPairs: xlate::prim::segmented_sort_pairs
      cub::DeviceSegmentedSort::StableSortPairsDescending: xlate::prim::segmented_sort_pairs<xlate::prim::descending>
      cub::DeviceMergeSort::SortKeys: xlate::prim::merge_sort_keys
      cub::DeviceMergeSort::SortKeysCopy: xlate::prim::merge_sort_keys_copy
      cub::DeviceMergeSort::SortPairs: xlate::prim::merge_sort_pairs
      cub::DeviceMergeSort::SortPairsCopy: xlate::prim::merge_sort_pairs_copy
      cub::DeviceMergeSort::StableSortKeys: xlate::prim::merge_sort_keys
      cub::DeviceMergeSort::StableSortKeysCopy: xlate::prim::merge_sort_keys_copy
      cub::DeviceMergeSort::StableSortPairs: xlate::prim::merge_sort_pairs

unsupported:
  - advice: >-
      Of this class, most methods are translated, where they are called by their full name. Write
      the others with xlate/dpl/ or oneDPL.
    names: [
      "cub::DeviceAdjacentDifference", "cub::DeviceHistogram", "cub::DeviceMergeSort",
      "cub::DevicePartition", "cub::DeviceRadixSort", "cub::DeviceReduce",
      "cub::DeviceRunLengthEncode", "cub::DeviceScan", "cub::DeviceSegmentedRadixSort",
      "cub::DeviceSegmentedReduce", "cub::DeviceSegmentedSort", "cub::DeviceSelect"]
  - advice: Use xlate::dpl::for_each, transform, merge or copy.
    names: [
      "cub::DeviceFor", "cub::DeviceTransform", "cub::DeviceMerge", "cub::DeviceCopy",
      "cub::DeviceMemcpy"]
  - advice: Use oneapi::mkl::sparse::gemv from oneMKL.
    names: ["cub::DeviceSpmv"]
  - advice: >-
      SYCL has no cache modifiers. Use a plain access, or sycl::atomic_ref if another work-group
      writes the memory.
    names: [
      "cub::ThreadLoad", "cub::ThreadStore", "cub::CacheModifiedInputIterator",
      "cub::CacheModifiedOutputIterator"]
  - advice: Use a transform_iterator over a counting_iterator, from xlate/dpl/.
    names: ["cub::ArgIndexInputIterator", "cub::TexObjInputIterator"]
  - advice: Write it with the primitives in xlate/prim/, or in the work-group's local memory.
    names: [
      "cub::BlockRadixRank", "cub::BlockRadixRankMatch", "cub::BlockRakingLayout",
      "cub::BlockRunLengthDecode", "cub::FutureValue", "cub::GridBarrier", "cub::GridEvenShare",
      "cub::GridQueue"]
