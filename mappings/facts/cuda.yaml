# What the model knows of the names that CUDA and the standard library declare, whatever the target.
version: 1

sizes:
  1: [bool, char, signed char, unsigned char, __nv_fp8_e4m3, __nv_fp8_e5m2]
  2: [short, unsigned short, char16_t, __half, __nv_bfloat16]
  4: [int, unsigned int, float, wchar_t, char32_t, __half2, __nv_bfloat162]
  8: [long, unsigned long, long long, unsigned long long, double, CUdeviceptr]
  16: [long double]

aliases:
  std::array: ["cuda::std::array"]
  std::optional: ["cuda::std::optional", "thrust::optional"]
  std::pair: ["cuda::std::pair", "thrust::pair"]
  std::tuple: ["cuda::std::tuple", "thrust::tuple"]
  signed char: [int8_t, int_least8_t, int_fast8_t]
  unsigned char: [uint8_t, uint_least8_t, uint_fast8_t]
  short: [int16_t, int_least16_t]
  unsigned short: [uint16_t, uint_least16_t, ushort]
  int: [int32_t, int_least32_t]
  unsigned int: [uint32_t, uint_least32_t, uint]
  long: [int64_t, ptrdiff_t, ssize_t, intptr_t, clock_t, intmax_t, int_least64_t, int_fast16_t,
         int_fast32_t, int_fast64_t]
  unsigned long: [uint64_t, size_t, uintptr_t, ulong, uintmax_t, uint_least64_t, uint_fast16_t,
                  uint_fast32_t, uint_fast64_t]
  __half: [half, nv_half, __nv_half]
  __half2: [half2, nv_half2, __nv_half2]
  __nv_bfloat16: [nv_bfloat16]
  __nv_bfloat162: [nv_bfloat162]
  float2: [cuComplex, cuFloatComplex, cufftComplex]
  double2: [cuDoubleComplex, cufftDoubleComplex]
  float: [cufftReal]
  double: [cufftDoubleReal]
  cudaDataType: [cudaDataType, cudaDataType_t]

# Each stem has the widths 1 to 4, and a `make_` function for each.
vectors:
  {
    char: signed char, uchar: unsigned char, short: short, ushort: unsigned short, int: int,
    uint: unsigned int, long: long, ulong: unsigned long, longlong: long long,
    ulonglong: unsigned long long, float: float, double: double,
  }

# `{0}` is the class's first template argument. `[]` is what a subscript or a loop gives.
members:
  dim3: {unsigned int: [x, y, z]}
  __half2: {__half: [x, y]}
  __nv_bfloat162: {__nv_bfloat16: [x, y]}
  cudaDeviceProp:
    int: [major, minor, warpSize, multiProcessorCount, maxThreadsPerBlock, regsPerBlock,
          maxThreadsPerMultiProcessor, clockRate]
    unsigned long: [totalGlobalMem, sharedMemPerBlock, sharedMemPerBlockOptin, totalConstMem,
                    sharedMemPerMultiprocessor]
  std::vector: &sequence
    "{0}": ["[]", at, front, back]
    "{0}*": [data, begin, end]
    unsigned long: [size]
  std::array: *sequence
  std::deque: *sequence
  std::list: *sequence
  std::forward_list: *sequence
  std::set: &set {"{0}": ["[]"], unsigned long: [size]}
  std::multiset: *set
  std::unordered_set: *set
  std::span: *sequence
  std::initializer_list: *sequence
  thrust::host_vector: *sequence
  thrust::device_vector: *sequence
  thrust::universal_vector: *sequence
  thrust::counting_iterator: &position {"{0}": ["*", "[]"]}
  thrust::constant_iterator: *position
  thrust::device_ptr: *position
  cub::ConstantInputIterator: *position
  cub::CountingInputIterator: *position
  cub::TransformInputIterator: *position
  cub::CacheModifiedInputIterator: &second {"{1}": ["*", "[]"]}
  thrust::iterator_facade: *second
  thrust::iterator_adaptor: {}
  thrust::permutation_iterator: {}
  thrust::reverse_iterator: {}
  thrust::transform_iterator: {}
  std::string: {char: ["[]"], unsigned long: [size, length]}
  std::map: &map {"{1}": ["[]", at], unsigned long: [size]}
  std::unordered_map: *map
  std::pair: {"{0}": [first], "{1}": [second]}
  std::unique_ptr: &owner {"{0}": ["*", "[]"], "{0}*": [get]}
  std::shared_ptr: *owner
  std::optional: {"{0}": ["*", value, value_or]}
  std::tuple: {}
  std::variant: {}
  std::ostream: {}
  cub::BlockLoad: {}
  cub::BlockStore: {}
  cub::BlockReduce: {}
  cub::BlockScan: {}
  cub::WarpLoad: {}
  cub::WarpStore: {}
  cub::WarpReduce: {}
  cub::WarpScan: {}
  cooperative_groups::thread_group: &group
    unsigned int: [thread_rank, size, num_threads, meta_group_rank, meta_group_size, ballot]
    dim3: [thread_index, group_index, group_dim, dim_threads]
    int: [any, all]
  cooperative_groups::thread_block: *group
  cooperative_groups::thread_block_tile: *group
  cooperative_groups::coalesced_group: *group
  cooperative_groups::grid_group: {unsigned long long: [thread_rank, size, num_threads]}

variables:
  uint3: [threadIdx, blockIdx]
  dim3: [blockDim, gridDim]
  int: [warpSize, __LINE__, RAND_MAX, INT_MAX, INT_MIN, EXIT_FAILURE, EXIT_SUCCESS]
  unsigned int: [UINT_MAX, UINT32_MAX]
  float: [FLT_MAX, FLT_MIN, FLT_EPSILON, INFINITY, NAN]
  double: [DBL_MAX, DBL_MIN, DBL_EPSILON, M_PI]
  std::ostream: [std::cout, std::cerr, std::clog]

# The intrinsics whose parameters all have one integer type.
parameters:
  int: [__clz, __ffs, __mul24, __mulhi, __rhadd, __int2float_rn, __int2half_rn, __int_as_float]
  unsigned int: [__popc, __brev, __umul24, __umulhi, __uhadd, __urhadd, __usad, __byte_perm,
                 __funnelshift_l, __funnelshift_r, __uint2float_rn, __uint_as_float, umin, umax]
  long long: [__clzll, __ffsll, __mul64hi, __ll2float_rn, __ll2double_rn]
  unsigned long long: [__popcll, __brevll, __umul64hi, __ull2float_rn, __ull2double_rn]

# `{1}` is the type of the second argument, `{*0}` what the first points to, `{<0>}` the first
# template argument, and `{common}` what arithmetic on all the arguments gives.
results:
  int: [__popc, __popcll, __clz, __clzll, __ffs, __ffsll, __mul24, __mulhi, __float_as_int,
        __float2int_rn, __float2int_rz, __float2int_ru, __float2int_rd, __double2int_rn,
        __double2int_rz, __double2hiint, __double2loint, __any_sync, __all_sync, __any, __all,
        __syncthreads_count, __syncthreads_and, __syncthreads_or, rand, atoi, printf]
  unsigned int: [__ballot_sync, __ballot, __activemask, __match_any_sync, __match_all_sync, __brev,
                 __umul24, __umulhi, __byte_perm, __float_as_uint, __float2uint_rn, __float2uint_rz,
                 __sad, __usad, __funnelshift_l, __funnelshift_r, umin, umax, curand]
  long long: [clock64, __double_as_longlong, __mul64hi]
  unsigned long long: [__brevll, __umul64hi]
  unsigned long: [strlen]
  float: [__int_as_float, __uint_as_float, __half2float, __low2float, __high2float, __saturatef,
          __bfloat162float, __expf, __logf, __log2f, __sinf, __cosf, __powf, __fdividef, __fmul_rn,
          __fadd_rn, __fmaf_rn, __frcp_rn, __fsqrt_rn, __int2float_rn, __uint2float_rn, cuCrealf,
          cuCimagf, cuCabsf, curand_uniform, curand_normal]
  double: [__longlong_as_double, __hiloint2double, cuCreal, cuCimag, cuCabs, atof]
  __half: [__float2half, __float2half_rn, __low2half, __high2half, __ushort_as_half]
  __half2: [__float2half2_rn, __floats2half2_rn, __halves2half2, __half2half2, make_half2]
  __nv_bfloat16: [__float2bfloat16, __float2bfloat16_rn]
  float2: [make_cuComplex, make_cuFloatComplex, cuCaddf, cuCsubf, cuCmulf, cuCdivf, __half22float2]
  double2: [make_cuDoubleComplex, cuCadd, cuCsub, cuCmul, cuCdiv]
  cudaDeviceProp*: [at::cuda::getCurrentDeviceProperties, at::cuda::getDeviceProperties]
  "{0}": [__shfl, __shfl_up, __shfl_down, __shfl_xor, __hadd2, __hmul2, __hfma2, __hmul, __hfma,
          std::move, __builtin_expect]
  "{1}": [__shfl_sync, __shfl_up_sync, __shfl_down_sync, __shfl_xor_sync, __reduce_add_sync,
          __reduce_min_sync, __reduce_max_sync, cooperative_groups::reduce]
  "{*0}": [atomicAdd, atomicSub, atomicExch, atomicMin, atomicMax, atomicInc, atomicDec, atomicCAS,
           atomicAnd, atomicOr, atomicXor, __ldg, __ldcg, __ldcs, __ldca, __ldcv, __ldlu]
  "{<0>}": [tex1Dfetch, tex1D, tex2D, tex3D, tex2DLayered, std::forward]
  "{common}": [min, max, abs]
  cooperative_groups::thread_block: [cooperative_groups::this_thread_block]
  cooperative_groups::grid_group: [cooperative_groups::this_grid]
  cooperative_groups::thread_block_tile: [cooperative_groups::tiled_partition]
  cooperative_groups::coalesced_group:
    [cooperative_groups::coalesced_threads, cooperative_groups::labeled_partition,
     cooperative_groups::binary_partition]

# Each has a form ending in `f` that gives a float. The plain one does so for floats alone.
math: [sqrt, rsqrt, cbrt, exp, exp2, exp10, expm1, log, log2, log10, log1p, pow, sin, cos, tan, asin,
       acos, atan, atan2, sinh, cosh, tanh, erf, erfc, floor, ceil, trunc, round, rint, fabs, fmin,
       fmax, fmod, fma, hypot, copysign, nearbyint, rcbrt, sinpi, cospi, erfinv, erfcinv, erfcx, normcdf,
       normcdfinv, asinh, acosh, atanh, lgamma, tgamma, fdim, remainder]

ranges:
  threadIdx.x: [0, 1023]
  threadIdx.y: [0, 1023]
  threadIdx.z: [0, 63]
  blockDim.x: [1, 1024]
  blockDim.y: [1, 1024]
  blockDim.z: [1, 64]
  warpSize: [32, 32]
  __popc: [0, 32]
  __ffs: [0, 32]
  __clz: [0, 32]
  __popcll: [0, 64]
  __ffsll: [0, 64]
  __clzll: [0, 64]
  CHAR_BIT: [8, 8]
  INT_MAX: [2147483647, 2147483647]
  UINT_MAX: [4294967295, 4294967295]
  UINT32_MAX: [4294967295, 4294967295]

# Besides the collectives.
device_only: [threadIdx, blockIdx, blockDim, gridDim, warpSize, __threadfence, __threadfence_block,
              __threadfence_system, __activemask, __ldg, atomicAdd, atomicSub, atomicExch, atomicMin,
              atomicMax, atomicInc, atomicDec, atomicCAS, atomicAnd, atomicOr, atomicXor]

# They touch no memory and cannot fail, like those of `math` and the `make_` functions.
pure: [min, max, abs, umin, umax, __mul24, __umul24, __popc, __ffs, __clz, __expf, __logf,
       __float_as_int, __int_as_float, __float_as_uint, __uint_as_float, __half2float, __float2half,
       __builtin_expect, this_thread_block, this_grid, tiled_partition, thread_rank, size,
       num_threads, meta_group_rank, meta_group_size]

collectives:
  block: [__syncthreads, __syncthreads_and, __syncthreads_or, __syncthreads_count]
  warp: [__syncwarp, __shfl_sync, __shfl_up_sync, __shfl_down_sync, __shfl_xor_sync, __ballot_sync,
         __any_sync, __all_sync, __uni_sync, __match_any_sync, __match_all_sync, __reduce_add_sync,
         __reduce_min_sync, __reduce_max_sync, __reduce_and_sync, __reduce_or_sync,
         __reduce_xor_sync, __shfl, __shfl_up, __shfl_down, __shfl_xor, __ballot, __any, __all]

# The functions that change their first argument, and no other.
write_first: [fill_fragment, load_matrix_sync, store_matrix_sync, mma_sync, bmma_sync]

# Enumerations that HIP lacks. A program may hold and print their values without any call.
enumerations: [
  CUCoredumpGenerationFlags, CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS, CUarray_cubemap_face,
  CUasyncNotificationType, CUatomicOperation, CUatomicOperationCapability, CUcigDataType,
  CUclusterSchedulingPolicy, CUcoredumpSettings, CUctx_flags, CUdevResourceType,
  CUdevSmResourceSplit_flags, CUdeviceNumaConfig, CUdriverProcAddress_flags, CUevent_flags,
  CUevent_record_flags, CUevent_sched_flags, CUevent_wait_flags, CUexecAffinityType,
  CUflushGPUDirectRDMAWritesScope, CUflushGPUDirectRDMAWritesTarget, CUfunctionLoadingState,
  CUgraphChildGraphNodeOwnership, CUgraphConditionalNodeType, CUgraphicsMapResourceFlags,
  CUgreenCtxCreate_flags, CUipcMem_flags, CUjit_target, CUlogLevel, CUmemAllocationCompType,
  CUmemAttach_flags, CUmemDecompressAlgorithm, CUmoduleLoadingMode, CUmulticastGranularity_flags,
  CUoccupancy_flags, CUoutput_mode, CUprocessState, CUshared_carveout, CUstreamMemoryBarrier_flags,
  CUstreamWaitValue_flags, CUstreamWriteValue_flags, CUstream_flags, CUtensorMapDataType,
  CUtensorMapFloatOOBfill, CUtensorMapIm2ColWideMode, CUtensorMapInterleave, CUtensorMapL2promotion,
  CUtensorMapSwizzle, cl_context_flags, cl_event_flags, cublasEmulationStrategy_t,
  cublasLtClusterShape_t, cublasLtEmulationDescAttributes_t, cublasLtMatmulAlgoCapAttributes_t,
  cublasLtMatmulAlgoConfigAttributes_t, cublasLtMatmulInnerShape_t, cublasLtMatmulSearch_t,
  cublasLtMatmulStages_t, cublasLtMatmulTile_t, cublasLtPointerModeMask_t,
  cublasLtReductionScheme_t, cublasXtBlasOp_t, cublasXtOpType_t, cublasXtPinnedMemMode_t,
  cudaAsyncNotificationType, cudaAtomicOperation, cudaAtomicOperationCapability, cudaCGScope,
  cudaClusterSchedulingPolicy, cudaDeviceNumaConfig, cudaEmulationMantissaControl,
  cudaEmulationMantissaControl_t, cudaEmulationSpecialValuesSupport,
  cudaEmulationSpecialValuesSupport_t, cudaEmulationStrategy, cudaEmulationStrategy_t,
  cudaFlushGPUDirectRDMAWritesScope, cudaFlushGPUDirectRDMAWritesTarget,
  cudaGetDriverEntryPointFlags, cudaGraphChildGraphNodeOwnership, cudaGraphConditionalHandleFlags,
  cudaGraphConditionalNodeType, cudaGraphKernelNodeField, cudaGraphicsCubeFace,
  cudaGraphicsMapFlags, cudaLibXtCopyType, cudaLogLevel, cudaSurfaceFormatMode, cudaXtCopyType_t,
  cudnnBackendBehaviorNote_t, cudnnBackendKnobType_t, cudnnBackendLayoutType_t,
  cudnnBackendNormFwdPhase_t, cudnnBackendNormMode_t, cudnnBackendNumericalNote_t,
  cudnnBackendTensorReordering_t, cudnnBnFinalizeStatsMode_t, cudnnCTCGradMode_t,
  cudnnDivNormMode_t, cudnnFoldingDirection_t, cudnnFusedOpsConstParamLabel_t,
  cudnnFusedOpsPointerPlaceHolder_t, cudnnFusedOpsVariantParamLabel_t, cudnnFusedOps_t,
  cudnnGenStatsMode_t, cudnnLossNormalizationMode_t, cudnnMultiHeadAttnWeightKind_t,
  cudnnNormAlgo_t, cudnnNormMode_t, cudnnNormOps_t, cudnnPaddingMode_t, cudnnRNNClipMode_t,
  cudnnRNNDataLayout_t, cudnnReorderType_t, cudnnResampleMode_t, cudnnSamplerType_t,
  cudnnSeqDataAxis_t, cudnnSeverity_t, cudnnSignalMode_t, cudnnWgradMode_t, cufftCompatibility,
  cufftCompatibility_t, cufftProperty, cufftProperty_t, cufftXtQueryType, cufftXtQueryType_t,
  cufftXtWorkAreaPolicy, cufftXtWorkAreaPolicy_t, curandMethod, curandMethod_t,
  cusolverDirectMode_t, cusolverIRSRefinement_t, cusolverMathMode_t, cusolverMgGridMapping_t,
  cusolverNorm_t, cusolverPrecType_t, cusolverStorevMode_t, cusparseColorAlg_t, cusparseSpMMOpAlg_t,
  cusparseSpSMUpdate_t, cusparseSpSVUpdate_t, libFormat, libFormat_t, libraryPropertyType,
  libraryPropertyType_t, ncclEncryptionMode_t, ncclHostCftMode_t, ncclNvlsHostMode_t]
