# Thrust, to rocThrust, which keeps all names but those of the CUDA back end.
version: 1
library: thrust

headers:
  thrust/: thrust/
  thrust/system/cuda/: thrust/system/hip/

names:
  thrust::cuda: "thrust::hip"
  thrust::system::cuda: "thrust::system::hip"
  thrust::cuda_cub: {to: "thrust::hip_rocprim", legacy: true}
  thrust::cuda_category: "thrust::hip_category"
  thrust::system::cuda_category: "thrust::system::hip_category"
  THRUST_DEVICE_SYSTEM_CUDA: THRUST_DEVICE_SYSTEM_HIP
  # NVIDIA's containers happen to include these algorithms, and rocThrust's do not.
  thrust::sequence: {to: "thrust::sequence", include: [thrust/sequence.h]}
  thrust::tabulate: {to: "thrust::tabulate", include: [thrust/tabulate.h]}
  thrust::count: {to: "thrust::count", include: [thrust/count.h]}
  thrust::count_if: {to: "thrust::count_if", include: [thrust/count.h]}
  thrust::generate: {to: "thrust::generate", include: [thrust/generate.h]}
  thrust::max_element: {to: "thrust::max_element", include: [thrust/extrema.h]}
  thrust::min_element: {to: "thrust::min_element", include: [thrust/extrema.h]}
  thrust::inclusive_scan: {to: "thrust::inclusive_scan", include: [thrust/scan.h]}
  thrust::exclusive_scan: {to: "thrust::exclusive_scan", include: [thrust/scan.h]}
  thrust::transform_reduce: {to: "thrust::transform_reduce", include: [thrust/transform_reduce.h]}

unsupported:
  - advice: >-
      ROCm 6.4's rocThrust lacks this newer header. Build the same from counting, transform and
      permutation iterators, or from its other algorithms.
    headers: [
      thrust/iterator/offset_iterator.h, thrust/iterator/tabulate_output_iterator.h,
      thrust/type_traits/unwrap_contiguous_iterator.h]
