# The runtime's memory, as unified shared memory.
version: 1
library: runtime

names:
  cudaMalloc: xlate::malloc_device
  cudaMallocHost: xlate::malloc_host
  cudaHostAlloc: xlate::malloc_host
  cudaMallocManaged: xlate::malloc_shared
  cudaFree: xlate::free_device
  cudaFreeHost: xlate::free_host
  cudaMemcpy: xlate::copy_memory
  cudaMemcpyAsync: xlate::copy_memory_async
  cudaMemset: xlate::set_memory
  cudaMemsetAsync: xlate::set_memory_async
  cudaMemcpyKind: xlate::copy_kind
  cudaMemcpyHostToHost: xlate::copy_kind::host_to_host
  cudaMemcpyHostToDevice: xlate::copy_kind::host_to_device
  cudaMemcpyDeviceToHost: xlate::copy_kind::device_to_host
  cudaMemcpyDeviceToDevice: xlate::copy_kind::device_to_device
  cudaMemcpyDefault: xlate::copy_kind::automatic
