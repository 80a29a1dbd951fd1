# CUDA's driver API, which is reported.
version: 1
library: driver

otherwise:
  advice: >-
    The driver API is not translated. Use the runtime API's call (cudaMalloc for cuMemAlloc, and so
    on), which is, or SYCL's own: a sycl::context for a context, and a sycl::kernel_bundle for a
    module.

unsupported:
  - advice: >-
      SYCL cannot load PTX or a cubin. Compile the kernels into the program and launch them with
      <<<...>>>, which is translated.
    names: [
      CUmodule, CUfunction, cuModuleLoad, cuModuleLoadData, cuModuleLoadDataEx,
      cuModuleLoadFatBinary, cuModuleGetFunction, cuModuleGetGlobal, cuModuleUnload, cuLaunchKernel]
  - feature: virtual memory
    advice: Use DPC++'s sycl_ext_oneapi_virtual_mem, or allocate the whole range with cudaMalloc.
    names: [
      cuMemAddressReserve, cuMemAddressFree, cuMemCreate, cuMemRelease, cuMemMap, cuMemUnmap,
      cuMemSetAccess, cuMemGetAllocationGranularity]
