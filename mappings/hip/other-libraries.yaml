# NVIDIA's libraries that have no counterpart with the same API.
version: 1
library: other

namespaces:
  nvinfer1: {advice: "Use MIGraphX, whose API differs."}

unsupported:
  - advice: Use RPP, ROCm's performance primitives, whose API differs.
    headers: [
      npp.h, nppcore.h, nppdefs.h, nppi.h, npps.h, nppi_arithmetic_and_logical_operations.h,
      nppi_color_conversion.h, nppi_data_exchange_and_initialization.h, nppi_filtering_functions.h,
      nppi_geometry_transforms.h, nppi_linear_transforms.h, nppi_morphological_operations.h,
      nppi_statistics_functions.h, nppi_support_functions.h,
      nppi_threshold_and_compare_operations.h, npps_arithmetic_and_logical_operations.h,
      npps_conversion_functions.h, npps_filtering_functions.h, npps_initialization.h,
      npps_statistics_functions.h, npps_support_functions.h]
  - advice: Use rocJPEG, whose API differs.
    headers: [nvjpeg.h, nvjpeg2k.h]
  - advice: Use rocDecode to decode video, and AMF or VA-API to encode it.
    headers: [nvcuvid.h, cuviddec.h, nvEncodeAPI.h]
  - advice: Use ROCprofiler-SDK, whose API differs.
    headers: [
      cupti.h, cupti_activity.h, cupti_activity_deprecated.h, cupti_callbacks.h, cupti_checkpoint.h,
      cupti_common.h, cupti_driver_cbid.h, cupti_events.h, cupti_metrics.h, cupti_nvtx_cbid.h,
      cupti_pcsampling.h, cupti_pcsampling_util.h, cupti_pmsampling.h, cupti_profiler_host.h,
      cupti_profiler_target.h, cupti_range_profiler.h, cupti_result.h, cupti_runtime_cbid.h,
      cupti_sass_metrics.h, cupti_target.h, cupti_version.h, generated_cudaGL_meta.h,
      generated_cudaVDPAU_meta.h, generated_cuda_gl_interop_meta.h, generated_cuda_meta.h,
      generated_cuda_runtime_api_meta.h, generated_cuda_vdpau_interop_meta.h,
      generated_cudart_removed_meta.h, generated_nvtx_meta.h, nvperf_common.h, nvperf_cuda_host.h,
      nvperf_host.h, nvperf_target.h, Openacc/, Openmp/]
  - advice: Compile and link at run time with hipRTC, or with AMD's code object manager (comgr).
    headers: [nvvm.h, nvJitLink.h, nvPTXCompiler.h, nvFatbin.h]
  - advice: Use hipFile where your ROCm has it, or read into pinned memory and copy.
    headers: [cufile.h]
  - advice: Use rocSHMEM, whose API is close.
    headers: [nvshmem.h, nvshmemx.h]
  - advice: Use hipSPARSELt, whose API is close.
    headers: [cusparseLt.h]
  - advice: Use hipSOLVER's sparse routines, or rocALUTION.
    headers: [cudss.h]
  - advice: Use MIGraphX, whose API differs.
    headers: [NvInfer.h, NvInferRuntime.h, NvOnnxParser.h]
  - advice: Use HIP RT, whose API differs.
    headers: [optix.h, optix_stubs.h, optix_device.h]
  - advice: >-
      ROCm has no library with this API. Rewrite the step with its general libraries, or as a
      kernel.
    headers: [cudla.h, nvgraph.h, nvcomp.h, cublasdx.hpp, cufftdx.hpp]

patterns:
  - match: 'npp[is][A-Z]\w*|npp[GS]et[A-Z]\w*|Npp(?:\d+[usf]c?|i?[A-Z]\w*)|NPPI?_[A-Z]\w*'
    advice: Use RPP, ROCm's performance primitives, whose API differs.
  - match: 'nvjpeg(?:2k)?[A-Z]\w*|NVJPEG_[A-Z]\w*'
    advice: Use rocJPEG, whose API differs.
  - match: 'cuvid[A-Z]\w*|CUVID[A-Z]+|NV_ENC_[A-Z]\w*'
    advice: Use rocDecode to decode video, and AMF or VA-API to encode it.
  - match: 'cupti[A-Z]\w*|CUpti_\w+|CUPTI_[A-Z]\w*|NVP[AW]_[A-Z]\w*'
    advice: Use ROCprofiler-SDK, whose API differs.
  - match: 'nvvm[A-Z]\w*|NVVM_[A-Z]\w*|nvJitLink[A-Z]\w*|NVJITLINK_[A-Z]\w*|nvPTXCompiler[A-Z]\w*|nvFatbin[A-Z]\w*'
    advice: Compile and link at run time with hipRTC, or with AMD's code object manager (comgr).
  - match: 'cuFile(?:Driver|Handle|Buf|Read|Write|Batch|Stream)\w*|CUfile[A-Z]\w*|CU_FILE_[A-Z]\w*'
    advice: Use hipFile where your ROCm has it, or read into pinned memory and copy.
  - match: 'nvshmemx?_\w+|NVSHMEMX?_[A-Z]\w*'
    advice: Use rocSHMEM, whose API is close.
  - match: 'cusparseLt[A-Z]\w*|CUSPARSELT_[A-Z]\w*'
    advice: Use hipSPARSELt, whose API is close.
  - match: 'cudss[A-Z]\w*|CUDSS_[A-Z]\w*'
    advice: Use hipSOLVER's sparse routines, or rocALUTION.
  - match: 'optix[A-Z]\w*|OPTIX_[A-Z]\w*'
    advice: Use HIP RT, whose API differs.
  - match: 'cudla[A-Z]\w*|nvgraph[A-Z]\w*|nvcomp[A-Z]\w*'
    advice: >-
      ROCm has no library with this API. Rewrite the step with its general libraries, or as a
      kernel.
