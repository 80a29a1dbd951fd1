# NVIDIA's libraries that have no counterpart with the same API.
version: 1
library: other

otherwise:
  advice: >-
    oneAPI has no library with this API. Rewrite the step with oneMKL, oneDPL or oneDNN, on the
    host, or as a kernel.

unsupported:
  - advice: Use Intel IPP on the host, or write the step as a kernel.
    headers: [npp.h, nppcore.h, nppdefs.h, nppi.h, npps.h]
  - advice: Use Intel's Video Processing Library (VPL), whose API differs.
    headers: [nvjpeg.h, nvcuvid.h, cuviddec.h, nvEncodeAPI.h]
  - advice: Use Intel's Profiling Tools Interfaces (PTI), or VTune.
    headers: [cupti.h]
  - advice: Use Intel SHMEM, whose API is close.
    headers: [nvshmem.h, nvshmemx.h]
  - advice: Use Embree's SYCL interface, whose API differs.
    headers: [optix.h, optix_stubs.h, optix_device.h]
  - advice: Use OpenVINO, whose API differs.
    headers: [NvInfer.h, NvInferRuntime.h, NvOnnxParser.h]
  - advice: Use oneMKL's sparse routines, whose API differs.
    headers: [cusparseLt.h, cudss.h]

patterns:
  - match: 'npp[is][A-Z]\w*|NPPI?_[A-Z]\w*'
    advice: Use Intel IPP on the host, or write the step as a kernel.
  - match: 'nvjpeg[A-Z]\w*|cuvid[A-Z]\w*'
    advice: Use Intel's Video Processing Library (VPL), whose API differs.
  - match: 'cupti[A-Z]\w*|CUpti_\w+'
    advice: Use Intel's Profiling Tools Interfaces (PTI), or VTune.
  - match: 'nvshmemx?_\w+'
    advice: Use Intel SHMEM, whose API is close.
  - match: 'optix[A-Z]\w*'
    advice: Use Embree's SYCL interface, whose API differs.
  - match: 'cusparseLt[A-Z]\w*|cudss[A-Z]\w*'
    advice: Use oneMKL's sparse routines, whose API differs.
