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

unsupported:
  - advice: >-
      ROCm 6.4's rocThrust lacks this newer header. Build the same from counting, transform and
      permutation iterators, or from its other algorithms.
    headers: [
      thrust/iterator/offset_iterator.h, thrust/iterator/tabulate_output_iterator.h,
      thrust/type_traits/unwrap_contiguous_iterator.h]
