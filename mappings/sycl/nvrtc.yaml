# NVRTC, which is reported.
version: 1
library: nvrtc

otherwise:
  advice: >-
    SYCL cannot compile CUDA at run time. Move the kernel into a source file, with templates or
    specialisation constants for what varies, or port the string by hand and build it with DPC++'s
    sycl_ext_oneapi_kernel_compiler.
