version: 1
library: cublas
headers:
  cublas_v2.h: {to: hipblas/hipblas.h, define: [HIPBLAS_V2]}
names:
  CUBLAS_ATOMICS_ALLOWED: HIPBLAS_ATOMICS_ALLOWED
  CUBLAS_ATOMICS_NOT_ALLOWED: HIPBLAS_ATOMICS_NOT_ALLOWED
  CUBLAS_COMPUTE_16F: {to: HIPBLAS_COMPUTE_16F, since: "6.0"}
  CUBLAS_COMPUTE_16F_PEDANTIC: {to: HIPBLAS_COMPUTE_16F_PEDANTIC, since: "6.0"}
  CUBLAS_COMPUTE_32F: {to: HIPBLAS_COMPUTE_32F, since: "6.0"}
  CUBLAS_COMPUTE_32F_FAST_16BF: {to: HIPBLAS_COMPUTE_32F_FAST_16BF, since: "6.0"}
  CUBLAS_COMPUTE_32F_FAST_16F: {to: HIPBLAS_COMPUTE_32F_FAST_16F, since: "6.0"}
  CUBLAS_COMPUTE_32F_FAST_TF32: {to: HIPBLAS_COMPUTE_32F_FAST_TF32, since: "6.0"}
  CUBLAS_COMPUTE_32F_PEDANTIC: {to: HIPBLAS_COMPUTE_32F_PEDANTIC, since: "6.0"}
  CUBLAS_COMPUTE_32I: {to: HIPBLAS_COMPUTE_32I, since: "6.0"}
  CUBLAS_COMPUTE_32I_PEDANTIC: {to: HIPBLAS_COMPUTE_32I_PEDANTIC, since: "6.0"}
  CUBLAS_COMPUTE_64F: {to: HIPBLAS_COMPUTE_64F, since: "6.0"}
  CUBLAS_COMPUTE_64F_PEDANTIC: {to: HIPBLAS_COMPUTE_64F_PEDANTIC, since: "6.0"}
  CUBLAS_DEFAULT_MATH: {to: HIPBLAS_DEFAULT_MATH, since: "6.1"}
  CUBLAS_DIAG_NON_UNIT: HIPBLAS_DIAG_NON_UNIT
  CUBLAS_DIAG_UNIT: HIPBLAS_DIAG_UNIT
  CUBLAS_FILL_MODE_FULL: HIPBLAS_FILL_MODE_FULL
  CUBLAS_FILL_MODE_LOWER: HIPBLAS_FILL_MODE_LOWER
  CUBLAS_FILL_MODE_UPPER: HIPBLAS_FILL_MODE_UPPER
  CUBLAS_FP32_EMULATED_BF16X9_MATH: HIPBLAS_FP32_EMULATED_BF16X9_MATH
  CUBLAS_GEMM_DEFAULT: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_DFALT: HIPBLAS_GEMM_DEFAULT
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: {to: HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION, since: "6.1"}
  CUBLAS_OP_C: HIPBLAS_OP_C
  CUBLAS_OP_HERMITAN: HIPBLAS_OP_C
  CUBLAS_OP_N: HIPBLAS_OP_N
  CUBLAS_OP_T: HIPBLAS_OP_T
  CUBLAS_PEDANTIC_MATH: {to: HIPBLAS_PEDANTIC_MATH, since: "6.1"}
  CUBLAS_POINTER_MODE_DEVICE: HIPBLAS_POINTER_MODE_DEVICE
  CUBLAS_POINTER_MODE_HOST: HIPBLAS_POINTER_MODE_HOST
  CUBLAS_SIDE_LEFT: HIPBLAS_SIDE_LEFT
  CUBLAS_SIDE_RIGHT: HIPBLAS_SIDE_RIGHT
  CUBLAS_STATUS_ALLOC_FAILED: HIPBLAS_STATUS_ALLOC_FAILED
  CUBLAS_STATUS_ARCH_MISMATCH: HIPBLAS_STATUS_ARCH_MISMATCH
  CUBLAS_STATUS_EXECUTION_FAILED: HIPBLAS_STATUS_EXECUTION_FAILED
  CUBLAS_STATUS_INTERNAL_ERROR: HIPBLAS_STATUS_INTERNAL_ERROR
  CUBLAS_STATUS_INVALID_VALUE: HIPBLAS_STATUS_INVALID_VALUE
  CUBLAS_STATUS_LICENSE_ERROR: HIPBLAS_STATUS_UNKNOWN
  CUBLAS_STATUS_MAPPING_ERROR: HIPBLAS_STATUS_MAPPING_ERROR
  CUBLAS_STATUS_NOT_INITIALIZED: HIPBLAS_STATUS_NOT_INITIALIZED
  CUBLAS_STATUS_NOT_SUPPORTED: HIPBLAS_STATUS_NOT_SUPPORTED
  CUBLAS_STATUS_SUCCESS: HIPBLAS_STATUS_SUCCESS
  CUBLAS_TENSOR_OP_MATH: {to: HIPBLAS_TENSOR_OP_MATH, since: "6.1"}
  CUBLAS_TF32_TENSOR_OP_MATH: {to: HIPBLAS_TF32_TENSOR_OP_MATH, since: "6.1"}
  cublasAtomicsMode_t: hipblasAtomicsMode_t
  cublasComputeType_t: {to: hipblasComputeType_t, since: "6.0"}
  cublasDiagType_t: hipblasDiagType_t
  cublasEmulationStrategy_t: hipblasEmulationStrategy_t
  cublasFillMode_t: hipblasFillMode_t
  cublasGemmAlgo_t: hipblasGemmAlgo_t
  cublasHandle_t: hipblasHandle_t
  cublasMath_t: {to: hipblasMath_t, since: "6.1"}
  cublasOperation_t: hipblasOperation_t
  cublasPointerMode_t: hipblasPointerMode_t
  cublasSideMode_t: hipblasSideMode_t
  cublasStatus: hipblasStatus_t
  cublasStatus_t: hipblasStatus_t
  CUDA_C_16BF: {to: HIP_C_16BF, since: "5.5"}
  CUDA_C_16F: HIP_C_16F
  CUDA_C_16I: {to: HIP_C_16I, since: "5.5"}
  CUDA_C_16U: {to: HIP_C_16U, since: "5.5"}
  CUDA_C_32F: HIP_C_32F
  CUDA_C_32I: {to: HIP_C_32I, since: "5.5"}
  CUDA_C_32U: {to: HIP_C_32U, since: "5.5"}
  CUDA_C_4I: {to: HIP_C_4I, since: "5.5"}
  CUDA_C_4U: {to: HIP_C_4U, since: "5.5"}
  CUDA_C_64F: HIP_C_64F
  CUDA_C_64I: {to: HIP_C_64I, since: "5.5"}
  CUDA_C_64U: {to: HIP_C_64U, since: "5.5"}
  CUDA_C_8I: {to: HIP_C_8I, since: "5.5"}
  CUDA_C_8U: {to: HIP_C_8U, since: "5.5"}
  CUDA_R_16BF: {to: HIP_R_16BF, since: "5.5"}
  CUDA_R_16F: HIP_R_16F
  CUDA_R_16I: {to: HIP_R_16I, since: "5.5"}
  CUDA_R_16U: {to: HIP_R_16U, since: "5.5"}
  CUDA_R_32F: HIP_R_32F
  CUDA_R_32I: {to: HIP_R_32I, since: "5.5"}
  CUDA_R_32U: {to: HIP_R_32U, since: "5.5"}
  CUDA_R_4F_E2M1: {to: HIP_R_4F_E2M1, since: "7.0"}
  CUDA_R_4I: {to: HIP_R_4I, since: "5.5"}
  CUDA_R_4U: {to: HIP_R_4U, since: "5.5"}
  CUDA_R_64F: HIP_R_64F
  CUDA_R_64I: {to: HIP_R_64I, since: "5.5"}
  CUDA_R_64U: {to: HIP_R_64U, since: "5.5"}
  CUDA_R_6F_E2M3: {to: HIP_R_6F_E2M3, since: "7.0"}
  CUDA_R_6F_E3M2: {to: HIP_R_6F_E3M2, since: "7.0"}
  CUDA_R_8F_E4M3: {to: HIP_R_8F_E4M3, since: "6.3"}
  CUDA_R_8F_E5M2: {to: HIP_R_8F_E5M2, since: "6.3"}
  CUDA_R_8F_UE4M3: {to: HIP_R_8F_E4M3, since: "6.3"}
  CUDA_R_8F_UE8M0: {to: HIP_R_8F_UE8M0, since: "7.0"}
  CUDA_R_8I: {to: HIP_R_8I, since: "5.5"}
  CUDA_R_8U: {to: HIP_R_8U, since: "5.5"}
  cublasDataType_t: hipDataType
  cudaDataType: hipDataType
  cudaDataType_t: hipDataType
  CUBLASLT_EPILOGUE_BGRADA: {to: HIPBLASLT_EPILOGUE_BGRADA, since: "5.7"}
  CUBLASLT_EPILOGUE_BGRADB: {to: HIPBLASLT_EPILOGUE_BGRADB, since: "5.7"}
  CUBLASLT_EPILOGUE_BIAS: {to: HIPBLASLT_EPILOGUE_BIAS, since: "5.5"}
  CUBLASLT_EPILOGUE_DEFAULT: {to: HIPBLASLT_EPILOGUE_DEFAULT, since: "5.5"}
  CUBLASLT_EPILOGUE_DGELU: {to: HIPBLASLT_EPILOGUE_DGELU, since: "5.7"}
  CUBLASLT_EPILOGUE_DGELU_BGRAD: {to: HIPBLASLT_EPILOGUE_DGELU_BGRAD, since: "5.7"}
  CUBLASLT_EPILOGUE_GELU: {to: HIPBLASLT_EPILOGUE_GELU, since: "5.5"}
  CUBLASLT_EPILOGUE_GELU_AUX: {to: HIPBLASLT_EPILOGUE_GELU_AUX, since: "5.7"}
  CUBLASLT_EPILOGUE_GELU_AUX_BIAS: {to: HIPBLASLT_EPILOGUE_GELU_AUX_BIAS, since: "5.7"}
  CUBLASLT_EPILOGUE_GELU_BIAS: {to: HIPBLASLT_EPILOGUE_GELU_BIAS, since: "5.5"}
  CUBLASLT_EPILOGUE_RELU: {to: HIPBLASLT_EPILOGUE_RELU, since: "5.5"}
  CUBLASLT_EPILOGUE_RELU_BIAS: {to: HIPBLASLT_EPILOGUE_RELU_BIAS, since: "5.5"}
  CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: {to: HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER, since: "6.2"}
  CUBLASLT_MATMUL_DESC_A_SCALE_MODE: {to: HIPBLASLT_MATMUL_DESC_A_SCALE_MODE, since: "7.0"}
  CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: {to: HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER, since: "6.0"}
  CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: {to: HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, since: "5.5"}
  CUBLASLT_MATMUL_DESC_BIAS_POINTER: {to: HIPBLASLT_MATMUL_DESC_BIAS_POINTER, since: "5.5"}
  CUBLASLT_MATMUL_DESC_B_SCALE_MODE: {to: HIPBLASLT_MATMUL_DESC_B_SCALE_MODE, since: "7.0"}
  CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: {to: HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER, since: "6.0"}
  CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: {to: HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER, since: "6.0"}
  CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: {to: HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER, since: "5.5"}
  CUBLASLT_MATMUL_DESC_EPILOGUE: {to: HIPBLASLT_MATMUL_DESC_EPILOGUE, since: "5.5"}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: {to: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, since: "5.7"}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: {to: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, since: "7.0"}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: {to: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, since: "5.7"}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: {to: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, since: "5.7"}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: {to: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, since: "6.0"}
  CUBLASLT_MATMUL_DESC_POINTER_MODE: {to: HIPBLASLT_MATMUL_DESC_POINTER_MODE, since: "6.0"}
  CUBLASLT_MATMUL_DESC_TRANSA: {to: HIPBLASLT_MATMUL_DESC_TRANSA, since: "5.5"}
  CUBLASLT_MATMUL_DESC_TRANSB: {to: HIPBLASLT_MATMUL_DESC_TRANSB, since: "5.5"}
  CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F: {to: HIPBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_END: {to: HIPBLASLT_MATMUL_MATRIX_SCALE_END, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F: {to: HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F: {to: HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F: {to: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3: {to: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0: {to: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0, since: "7.0"}
  CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: {to: HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, since: "5.5"}
  CUBLASLT_MATMUL_PREF_SEARCH_MODE: {to: HIPBLASLT_MATMUL_PREF_SEARCH_MODE, since: "5.5"}
  CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: {to: HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, since: "5.5"}
  CUBLASLT_MATRIX_LAYOUT_COLS: {to: HIPBLASLT_MATRIX_LAYOUT_COLS, since: "6.0"}
  CUBLASLT_MATRIX_LAYOUT_LD: {to: HIPBLASLT_MATRIX_LAYOUT_LD, since: "6.0"}
  CUBLASLT_MATRIX_LAYOUT_ORDER: {to: HIPBLASLT_MATRIX_LAYOUT_ORDER, since: "6.0"}
  CUBLASLT_MATRIX_LAYOUT_ROWS: {to: HIPBLASLT_MATRIX_LAYOUT_ROWS, since: "6.0"}
  CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: {to: HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, since: "5.5"}
  CUBLASLT_MATRIX_LAYOUT_TYPE: {to: HIPBLASLT_MATRIX_LAYOUT_TYPE, since: "6.0"}
  CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: {to: HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE, since: "6.0"}
  CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: {to: HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE, since: "6.0"}
  CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: {to: HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, since: "6.0"}
  CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: {to: HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB, since: "6.0"}
  CUBLASLT_ORDER_COL: {to: HIPBLASLT_ORDER_COL, since: "6.0"}
  CUBLASLT_ORDER_ROW: {to: HIPBLASLT_ORDER_ROW, since: "6.0"}
  CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST: {to: HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST, since: "6.0"}
  CUBLASLT_POINTER_MODE_DEVICE: {to: HIPBLASLT_POINTER_MODE_DEVICE, since: "6.1"}
  CUBLASLT_POINTER_MODE_HOST: {to: HIPBLASLT_POINTER_MODE_HOST, since: "6.0"}
  cublasLtEpilogue_t: {to: hipblasLtEpilogue_t, since: "5.5"}
  cublasLtHandle_t: {to: hipblasLtHandle_t, since: "5.5"}
  cublasLtMatmulAlgo_t: {to: hipblasLtMatmulAlgo_t, since: "5.5"}
  cublasLtMatmulDescAttributes_t: {to: hipblasLtMatmulDescAttributes_t, since: "5.5"}
  cublasLtMatmulDescOpaque_t: {to: hipblasLtMatmulDescOpaque_t, since: "5.5"}
  cublasLtMatmulDesc_t: {to: hipblasLtMatmulDesc_t, since: "5.5"}
  cublasLtMatmulHeuristicResult_t: {to: hipblasLtMatmulHeuristicResult_t, since: "5.5"}
  cublasLtMatmulMatrixScale_t: {to: hipblasLtMatmulMatrixScale_t, since: "7.0"}
  cublasLtMatmulPreferenceAttributes_t: {to: hipblasLtMatmulPreferenceAttributes_t, since: "5.5"}
  cublasLtMatmulPreferenceOpaque_t: {to: hipblasLtMatmulPreferenceOpaque_t, since: "5.5"}
  cublasLtMatmulPreference_t: {to: hipblasLtMatmulPreference_t, since: "5.5"}
  cublasLtMatrixLayoutAttribute_t: {to: hipblasLtMatrixLayoutAttribute_t, since: "5.5"}
  cublasLtMatrixLayoutOpaque_t: hipblasLtMatrixLayoutOpaque_t
  cublasLtMatrixLayoutStruct: hipblasLtMatrixLayoutOpaque_t
  cublasLtMatrixLayout_t: hipblasLtMatrixLayout_t
  cublasLtMatrixTransformDescAttributes_t: {to: hipblasLtMatrixTransformDescAttributes_t, since: "6.0"}
  cublasLtMatrixTransformDescOpaque_t: {to: hipblasLtMatrixTransformDescOpaque_t, since: "6.0"}
  cublasLtMatrixTransformDesc_t: {to: hipblasLtMatrixTransformDesc_t, since: "6.0"}
  cublasLtOrder_t: {to: hipblasLtOrder_t, since: "6.0"}
  cublasLtPointerMode_t: {to: hipblasLtPointerMode_t, since: "6.0"}
  cublasCreate: hipblasCreate
  cublasCreate_v2: hipblasCreate
  cublasDestroy: hipblasDestroy
  cublasDestroy_v2: hipblasDestroy
  cublasGetAtomicsMode: hipblasGetAtomicsMode
  cublasGetMathMode: {to: hipblasGetMathMode, since: "6.1"}
  cublasGetMatrix: hipblasGetMatrix
  cublasGetMatrixAsync: hipblasGetMatrixAsync
  cublasGetPointerMode: hipblasGetPointerMode
  cublasGetPointerMode_v2: hipblasGetPointerMode
  cublasGetStream: hipblasGetStream
  cublasGetStream_v2: hipblasGetStream
  cublasGetVector: hipblasGetVector
  cublasGetVectorAsync: hipblasGetVectorAsync
  cublasSetAtomicsMode: hipblasSetAtomicsMode
  cublasSetMathMode: {to: hipblasSetMathMode, since: "6.1"}
  cublasSetMatrix: hipblasSetMatrix
  cublasSetMatrixAsync: hipblasSetMatrixAsync
  cublasSetPointerMode: hipblasSetPointerMode
  cublasSetPointerMode_v2: hipblasSetPointerMode
  cublasSetStream: hipblasSetStream
  cublasSetStream_v2: hipblasSetStream
  cublasSetVector: hipblasSetVector
  cublasSetVectorAsync: hipblasSetVectorAsync
  cublasCaxpy: hipblasCaxpy
  cublasCaxpy_64: {to: hipblasCaxpy_64, since: "6.1"}
  cublasCaxpy_v2: hipblasCaxpy
  cublasCaxpy_v2_64: {to: hipblasCaxpy_64, since: "6.1"}
  cublasCcopy: hipblasCcopy
  cublasCcopy_64: {to: hipblasCcopy_64, since: "6.1"}
  cublasCcopy_v2: hipblasCcopy
  cublasCcopy_v2_64: {to: hipblasCcopy_64, since: "6.1"}
  cublasCdotc: hipblasCdotc
  cublasCdotc_64: {to: hipblasCdotc_64, since: "6.1"}
  cublasCdotc_v2: hipblasCdotc
  cublasCdotc_v2_64: {to: hipblasCdotc_64, since: "6.1"}
  cublasCdotu: hipblasCdotu
  cublasCdotu_64: {to: hipblasCdotu_64, since: "6.1"}
  cublasCdotu_v2: hipblasCdotu
  cublasCdotu_v2_64: {to: hipblasCdotu_64, since: "6.1"}
  cublasCrot: hipblasCrot
  cublasCrot_64: {to: hipblasCrot_64, since: "6.1"}
  cublasCrot_v2: hipblasCrot
  cublasCrot_v2_64: {to: hipblasCrot_64, since: "6.1"}
  cublasCrotg: hipblasCrotg
  cublasCrotg_v2: hipblasCrotg
  cublasCscal: hipblasCscal
  cublasCscal_64: {to: hipblasCscal_64, since: "6.1"}
  cublasCscal_v2: hipblasCscal
  cublasCscal_v2_64: {to: hipblasCscal_64, since: "6.1"}
  cublasCsrot: hipblasCsrot
  cublasCsrot_64: {to: hipblasCsrot_64, since: "6.1"}
  cublasCsrot_v2: hipblasCsrot
  cublasCsrot_v2_64: {to: hipblasCsrot_64, since: "6.1"}
  cublasCsscal: hipblasCsscal
  cublasCsscal_64: {to: hipblasCsscal_64, since: "6.1"}
  cublasCsscal_v2: hipblasCsscal
  cublasCsscal_v2_64: {to: hipblasCsscal_64, since: "6.1"}
  cublasCswap: hipblasCswap
  cublasCswap_64: {to: hipblasCswap_64, since: "6.1"}
  cublasCswap_v2: hipblasCswap
  cublasCswap_v2_64: {to: hipblasCswap_64, since: "6.1"}
  cublasDasum: hipblasDasum
  cublasDasum_64: {to: hipblasDasum_64, since: "6.1"}
  cublasDasum_v2: hipblasDasum
  cublasDasum_v2_64: {to: hipblasDasum_64, since: "6.1"}
  cublasDaxpy: hipblasDaxpy
  cublasDaxpy_64: {to: hipblasDaxpy_64, since: "6.1"}
  cublasDaxpy_v2: hipblasDaxpy
  cublasDaxpy_v2_64: {to: hipblasDaxpy_64, since: "6.1"}
  cublasDcopy: hipblasDcopy
  cublasDcopy_64: {to: hipblasDcopy_64, since: "6.1"}
  cublasDcopy_v2: hipblasDcopy
  cublasDcopy_v2_64: {to: hipblasDcopy_64, since: "6.1"}
  cublasDdot: hipblasDdot
  cublasDdot_64: {to: hipblasDdot_64, since: "6.1"}
  cublasDdot_v2: hipblasDdot
  cublasDdot_v2_64: {to: hipblasDdot_64, since: "6.1"}
  cublasDnrm2: hipblasDnrm2
  cublasDnrm2_64: {to: hipblasDnrm2_64, since: "6.1"}
  cublasDnrm2_v2: hipblasDnrm2
  cublasDnrm2_v2_64: {to: hipblasDnrm2_64, since: "6.1"}
  cublasDrot: hipblasDrot
  cublasDrot_64: {to: hipblasDrot_64, since: "6.1"}
  cublasDrot_v2: hipblasDrot
  cublasDrot_v2_64: {to: hipblasDrot_64, since: "6.1"}
  cublasDrotg: hipblasDrotg
  cublasDrotg_v2: hipblasDrotg
  cublasDrotm: hipblasDrotm
  cublasDrotm_64: {to: hipblasDrotm_64, since: "6.1"}
  cublasDrotm_v2: hipblasDrotm
  cublasDrotm_v2_64: {to: hipblasDrotm_64, since: "6.1"}
  cublasDrotmg: hipblasDrotmg
  cublasDrotmg_v2: hipblasDrotmg
  cublasDscal: hipblasDscal
  cublasDscal_64: {to: hipblasDscal_64, since: "6.1"}
  cublasDscal_v2: hipblasDscal
  cublasDscal_v2_64: {to: hipblasDscal_64, since: "6.1"}
  cublasDswap: hipblasDswap
  cublasDswap_64: {to: hipblasDswap_64, since: "6.1"}
  cublasDswap_v2: hipblasDswap
  cublasDswap_v2_64: {to: hipblasDswap_64, since: "6.1"}
  cublasDzasum: hipblasDzasum
  cublasDzasum_64: {to: hipblasDzasum_64, since: "6.1"}
  cublasDzasum_v2: hipblasDzasum
  cublasDzasum_v2_64: {to: hipblasDzasum_64, since: "6.1"}
  cublasDznrm2: hipblasDznrm2
  cublasDznrm2_64: {to: hipblasDznrm2_64, since: "6.1"}
  cublasDznrm2_v2: hipblasDznrm2
  cublasDznrm2_v2_64: {to: hipblasDznrm2_64, since: "6.1"}
  cublasIcamax: hipblasIcamax
  cublasIcamax_64: {to: hipblasIcamax_64, since: "6.1"}
  cublasIcamax_v2: hipblasIcamax
  cublasIcamax_v2_64: {to: hipblasIcamax_64, since: "6.1"}
  cublasIcamin: hipblasIcamin
  cublasIcamin_64: {to: hipblasIcamin_64, since: "6.1"}
  cublasIcamin_v2: hipblasIcamin
  cublasIcamin_v2_64: {to: hipblasIcamin_64, since: "6.1"}
  cublasIdamax: hipblasIdamax
  cublasIdamax_64: {to: hipblasIdamax_64, since: "6.1"}
  cublasIdamax_v2: hipblasIdamax
  cublasIdamax_v2_64: {to: hipblasIdamax_64, since: "6.1"}
  cublasIdamin: hipblasIdamin
  cublasIdamin_64: {to: hipblasIdamin_64, since: "6.1"}
  cublasIdamin_v2: hipblasIdamin
  cublasIdamin_v2_64: {to: hipblasIdamin_64, since: "6.1"}
  cublasIsamax: hipblasIsamax
  cublasIsamax_64: {to: hipblasIsamax_64, since: "6.1"}
  cublasIsamax_v2: hipblasIsamax
  cublasIsamax_v2_64: {to: hipblasIsamax_64, since: "6.1"}
  cublasIsamin: hipblasIsamin
  cublasIsamin_64: {to: hipblasIsamin_64, since: "6.1"}
  cublasIsamin_v2: hipblasIsamin
  cublasIsamin_v2_64: {to: hipblasIsamin_64, since: "6.1"}
  cublasIzamax: hipblasIzamax
  cublasIzamax_64: {to: hipblasIzamax_64, since: "6.1"}
  cublasIzamax_v2: hipblasIzamax
  cublasIzamax_v2_64: {to: hipblasIzamax_64, since: "6.1"}
  cublasIzamin: hipblasIzamin
  cublasIzamin_64: {to: hipblasIzamin_64, since: "6.1"}
  cublasIzamin_v2: hipblasIzamin
  cublasIzamin_v2_64: {to: hipblasIzamin_64, since: "6.1"}
  cublasNrm2Ex: hipblasNrm2Ex
  cublasNrm2Ex_64: {to: hipblasNrm2Ex_64, since: "6.2"}
  cublasSasum: hipblasSasum
  cublasSasum_64: {to: hipblasSasum_64, since: "6.1"}
  cublasSasum_v2: hipblasSasum
  cublasSasum_v2_64: {to: hipblasSasum_64, since: "6.1"}
  cublasSaxpy: hipblasSaxpy
  cublasSaxpy_64: {to: hipblasSaxpy_64, since: "6.1"}
  cublasSaxpy_v2: hipblasSaxpy
  cublasSaxpy_v2_64: {to: hipblasSaxpy_64, since: "6.1"}
  cublasScasum: hipblasScasum
  cublasScasum_64: {to: hipblasScasum_64, since: "6.1"}
  cublasScasum_v2: hipblasScasum
  cublasScasum_v2_64: {to: hipblasScasum_64, since: "6.1"}
  cublasScnrm2: hipblasScnrm2
  cublasScnrm2_64: {to: hipblasScnrm2_64, since: "6.1"}
  cublasScnrm2_v2: hipblasScnrm2
  cublasScnrm2_v2_64: {to: hipblasScnrm2_64, since: "6.1"}
  cublasScopy: hipblasScopy
  cublasScopy_64: {to: hipblasScopy_64, since: "6.1"}
  cublasScopy_v2: hipblasScopy
  cublasScopy_v2_64: {to: hipblasScopy_64, since: "6.1"}
  cublasSdot: hipblasSdot
  cublasSdot_64: {to: hipblasSdot_64, since: "6.1"}
  cublasSdot_v2: hipblasSdot
  cublasSdot_v2_64: {to: hipblasSdot_64, since: "6.1"}
  cublasSnrm2: hipblasSnrm2
  cublasSnrm2_64: {to: hipblasSnrm2_64, since: "6.1"}
  cublasSnrm2_v2: hipblasSnrm2
  cublasSnrm2_v2_64: {to: hipblasSnrm2_64, since: "6.1"}
  cublasSrot: hipblasSrot
  cublasSrot_64: {to: hipblasSrot_64, since: "6.1"}
  cublasSrot_v2: hipblasSrot
  cublasSrot_v2_64: {to: hipblasSrot_64, since: "6.1"}
  cublasSrotg: hipblasSrotg
  cublasSrotg_v2: hipblasSrotg
  cublasSrotm: hipblasSrotm
  cublasSrotm_64: {to: hipblasSrotm_64, since: "6.1"}
  cublasSrotm_v2: hipblasSrotm
  cublasSrotm_v2_64: {to: hipblasSrotm_64, since: "6.1"}
  cublasSrotmg: hipblasSrotmg
  cublasSrotmg_v2: hipblasSrotmg
  cublasSscal: hipblasSscal
  cublasSscal_64: {to: hipblasSscal_64, since: "6.1"}
  cublasSscal_v2: hipblasSscal
  cublasSscal_v2_64: {to: hipblasSscal_64, since: "6.1"}
  cublasSswap: hipblasSswap
  cublasSswap_64: {to: hipblasSswap_64, since: "6.1"}
  cublasSswap_v2: hipblasSswap
  cublasSswap_v2_64: {to: hipblasSswap_64, since: "6.1"}
  cublasZaxpy: hipblasZaxpy
  cublasZaxpy_64: {to: hipblasZaxpy_64, since: "6.1"}
  cublasZaxpy_v2: hipblasZaxpy
  cublasZaxpy_v2_64: {to: hipblasZaxpy_64, since: "6.1"}
  cublasZcopy: hipblasZcopy
  cublasZcopy_64: {to: hipblasZcopy_64, since: "6.1"}
  cublasZcopy_v2: hipblasZcopy
  cublasZcopy_v2_64: {to: hipblasZcopy_64, since: "6.1"}
  cublasZdotc: hipblasZdotc
  cublasZdotc_64: {to: hipblasZdotc_64, since: "6.1"}
  cublasZdotc_v2: hipblasZdotc
  cublasZdotc_v2_64: {to: hipblasZdotc_64, since: "6.1"}
  cublasZdotu: hipblasZdotu
  cublasZdotu_64: {to: hipblasZdotu_64, since: "6.1"}
  cublasZdotu_v2: hipblasZdotu
  cublasZdotu_v2_64: {to: hipblasZdotu_64, since: "6.1"}
  cublasZdrot: hipblasZdrot
  cublasZdrot_64: {to: hipblasZdrot_64, since: "6.1"}
  cublasZdrot_v2: hipblasZdrot
  cublasZdrot_v2_64: {to: hipblasZdrot_64, since: "6.1"}
  cublasZdscal: hipblasZdscal
  cublasZdscal_64: {to: hipblasZdscal_64, since: "6.1"}
  cublasZdscal_v2: hipblasZdscal
  cublasZdscal_v2_64: {to: hipblasZdscal_64, since: "6.1"}
  cublasZrot: hipblasZrot
  cublasZrot_64: {to: hipblasZrot_64, since: "6.1"}
  cublasZrot_v2: hipblasZrot
  cublasZrot_v2_64: {to: hipblasZrot_64, since: "6.1"}
  cublasZrotg: hipblasZrotg
  cublasZrotg_v2: hipblasZrotg
  cublasZscal: hipblasZscal
  cublasZscal_64: {to: hipblasZscal_64, since: "6.1"}
  cublasZscal_v2: hipblasZscal
  cublasZscal_v2_64: {to: hipblasZscal_64, since: "6.1"}
  cublasZswap: hipblasZswap
  cublasZswap_64: {to: hipblasZswap_64, since: "6.1"}
  cublasZswap_v2: hipblasZswap
  cublasZswap_v2_64: {to: hipblasZswap_64, since: "6.1"}
  cublasCgbmv: hipblasCgbmv
  cublasCgbmv_64: {to: hipblasCgbmv_64, since: "6.2"}
  cublasCgbmv_v2: hipblasCgbmv
  cublasCgbmv_v2_64: {to: hipblasCgbmv_64, since: "6.2"}
  cublasCgemv: hipblasCgemv
  cublasCgemv_64: {to: hipblasCgemv_64, since: "6.2"}
  cublasCgemv_v2: hipblasCgemv
  cublasCgemv_v2_64: {to: hipblasCgemv_64, since: "6.2"}
  cublasCgerc: hipblasCgerc
  cublasCgerc_64: {to: hipblasCgerc_64, since: "6.2"}
  cublasCgerc_v2: hipblasCgerc
  cublasCgerc_v2_64: {to: hipblasCgerc_64, since: "6.2"}
  cublasCgeru: hipblasCgeru
  cublasCgeru_64: {to: hipblasCgeru_64, since: "6.2"}
  cublasCgeru_v2: hipblasCgeru
  cublasCgeru_v2_64: {to: hipblasCgeru_64, since: "6.2"}
  cublasChbmv: hipblasChbmv
  cublasChbmv_64: {to: hipblasChbmv_64, since: "6.2"}
  cublasChbmv_v2: hipblasChbmv
  cublasChbmv_v2_64: {to: hipblasChbmv_64, since: "6.2"}
  cublasChemv: hipblasChemv
  cublasChemv_64: {to: hipblasChemv_64, since: "6.2"}
  cublasChemv_v2: hipblasChemv
  cublasChemv_v2_64: {to: hipblasChemv_64, since: "6.2"}
  cublasCher: hipblasCher
  cublasCher2: hipblasCher2
  cublasCher2_64: {to: hipblasCher2_64, since: "6.2"}
  cublasCher2_v2: hipblasCher2
  cublasCher2_v2_64: {to: hipblasCher2_64, since: "6.2"}
  cublasCher_64: {to: hipblasCher_64, since: "6.2"}
  cublasCher_v2: hipblasCher
  cublasCher_v2_64: {to: hipblasCher_64, since: "6.2"}
  cublasChpmv: hipblasChpmv
  cublasChpmv_64: {to: hipblasChpmv_64, since: "6.2"}
  cublasChpmv_v2: hipblasChpmv
  cublasChpmv_v2_64: {to: hipblasChpmv_64, since: "6.2"}
  cublasChpr: hipblasChpr
  cublasChpr2: hipblasChpr2
  cublasChpr2_64: {to: hipblasChpr2_64, since: "6.2"}
  cublasChpr2_v2: hipblasChpr2
  cublasChpr2_v2_64: {to: hipblasChpr2_64, since: "6.2"}
  cublasChpr_64: {to: hipblasChpr_64, since: "6.2"}
  cublasChpr_v2: hipblasChpr
  cublasChpr_v2_64: {to: hipblasChpr_64, since: "6.2"}
  cublasCsymv: hipblasCsymv
  cublasCsymv_64: {to: hipblasCsymv_64, since: "6.2"}
  cublasCsymv_v2: hipblasCsymv
  cublasCsymv_v2_64: {to: hipblasCsymv_64, since: "6.2"}
  cublasCsyr: hipblasCsyr
  cublasCsyr2: hipblasCsyr2
  cublasCsyr2_64: {to: hipblasCsyr2_64, since: "6.2"}
  cublasCsyr2_v2: hipblasCsyr2
  cublasCsyr2_v2_64: {to: hipblasCsyr2_64, since: "6.2"}
  cublasCsyr_64: {to: hipblasCsyr_64, since: "6.2"}
  cublasCsyr_v2: hipblasCsyr
  cublasCsyr_v2_64: {to: hipblasCsyr_64, since: "6.2"}
  cublasCtbmv: hipblasCtbmv
  cublasCtbmv_64: {to: hipblasCtbmv_64, since: "6.2"}
  cublasCtbmv_v2: hipblasCtbmv
  cublasCtbmv_v2_64: {to: hipblasCtbmv_64, since: "6.2"}
  cublasCtbsv: hipblasCtbsv
  cublasCtbsv_64: {to: hipblasCtbsv_64, since: "6.2"}
  cublasCtbsv_v2: hipblasCtbsv
  cublasCtbsv_v2_64: {to: hipblasCtbsv_64, since: "6.2"}
  cublasCtpmv: hipblasCtpmv
  cublasCtpmv_64: {to: hipblasCtpmv_64, since: "6.2"}
  cublasCtpmv_v2: hipblasCtpmv
  cublasCtpmv_v2_64: {to: hipblasCtpmv_64, since: "6.2"}
  cublasCtpsv: hipblasCtpsv
  cublasCtpsv_64: {to: hipblasCtpsv_64, since: "6.2"}
  cublasCtpsv_v2: hipblasCtpsv
  cublasCtpsv_v2_64: {to: hipblasCtpsv_64, since: "6.2"}
  cublasCtrmv: hipblasCtrmv
  cublasCtrmv_64: {to: hipblasCtrmv_64, since: "6.2"}
  cublasCtrmv_v2: hipblasCtrmv
  cublasCtrmv_v2_64: {to: hipblasCtrmv_64, since: "6.2"}
  cublasCtrsv: hipblasCtrsv
  cublasCtrsv_64: {to: hipblasCtrsv_64, since: "6.2"}
  cublasCtrsv_v2: hipblasCtrsv
  cublasCtrsv_v2_64: {to: hipblasCtrsv_64, since: "6.2"}
  cublasDgbmv: hipblasDgbmv
  cublasDgbmv_64: {to: hipblasDgbmv_64, since: "6.2"}
  cublasDgbmv_v2: hipblasDgbmv
  cublasDgbmv_v2_64: {to: hipblasDgbmv_64, since: "6.2"}
  cublasDgemv: hipblasDgemv
  cublasDgemv_64: {to: hipblasDgemv_64, since: "6.2"}
  cublasDgemv_v2: hipblasDgemv
  cublasDgemv_v2_64: {to: hipblasDgemv_64, since: "6.2"}
  cublasDger: hipblasDger
  cublasDger_64: {to: hipblasDger_64, since: "6.2"}
  cublasDger_v2: hipblasDger
  cublasDger_v2_64: {to: hipblasDger_64, since: "6.2"}
  cublasDsbmv: hipblasDsbmv
  cublasDsbmv_64: {to: hipblasDsbmv_64, since: "6.2"}
  cublasDsbmv_v2: hipblasDsbmv
  cublasDsbmv_v2_64: {to: hipblasDsbmv_64, since: "6.2"}
  cublasDspmv: hipblasDspmv
  cublasDspmv_64: {to: hipblasDspmv_64, since: "6.2"}
  cublasDspmv_v2: hipblasDspmv
  cublasDspmv_v2_64: {to: hipblasDspmv_64, since: "6.2"}
  cublasDspr: hipblasDspr
  cublasDspr2: hipblasDspr2
  cublasDspr2_64: {to: hipblasDspr2_64, since: "6.2"}
  cublasDspr2_v2: hipblasDspr2
  cublasDspr2_v2_64: {to: hipblasDspr2_64, since: "6.2"}
  cublasDspr_64: {to: hipblasDspr_64, since: "6.2"}
  cublasDspr_v2: hipblasDspr
  cublasDspr_v2_64: {to: hipblasDspr_64, since: "6.2"}
  cublasDsymv: hipblasDsymv
  cublasDsymv_64: {to: hipblasDsymv_64, since: "6.2"}
  cublasDsymv_v2: hipblasDsymv
  cublasDsymv_v2_64: {to: hipblasDsymv_64, since: "6.2"}
  cublasDsyr: hipblasDsyr
  cublasDsyr2: hipblasDsyr2
  cublasDsyr2_64: {to: hipblasDsyr2_64, since: "6.2"}
  cublasDsyr2_v2: hipblasDsyr2
  cublasDsyr2_v2_64: {to: hipblasDsyr2_64, since: "6.2"}
  cublasDsyr_64: {to: hipblasDsyr_64, since: "6.2"}
  cublasDsyr_v2: hipblasDsyr
  cublasDsyr_v2_64: {to: hipblasDsyr_64, since: "6.2"}
  cublasDtbmv: hipblasDtbmv
  cublasDtbmv_64: {to: hipblasDtbmv_64, since: "6.2"}
  cublasDtbmv_v2: hipblasDtbmv
  cublasDtbmv_v2_64: {to: hipblasDtbmv_64, since: "6.2"}
  cublasDtbsv: hipblasDtbsv
  cublasDtbsv_64: {to: hipblasDtbsv_64, since: "6.2"}
  cublasDtbsv_v2: hipblasDtbsv
  cublasDtbsv_v2_64: {to: hipblasDtbsv_64, since: "6.2"}
  cublasDtpmv: hipblasDtpmv
  cublasDtpmv_64: {to: hipblasDtpmv_64, since: "6.2"}
  cublasDtpmv_v2: hipblasDtpmv
  cublasDtpmv_v2_64: {to: hipblasDtpmv_64, since: "6.2"}
  cublasDtpsv: hipblasDtpsv
  cublasDtpsv_64: {to: hipblasDtpsv_64, since: "6.2"}
  cublasDtpsv_v2: hipblasDtpsv
  cublasDtpsv_v2_64: {to: hipblasDtpsv_64, since: "6.2"}
  cublasDtrmv: hipblasDtrmv
  cublasDtrmv_64: {to: hipblasDtrmv_64, since: "6.2"}
  cublasDtrmv_v2: hipblasDtrmv
  cublasDtrmv_v2_64: {to: hipblasDtrmv_64, since: "6.2"}
  cublasDtrsv: hipblasDtrsv
  cublasDtrsv_64: {to: hipblasDtrsv_64, since: "6.2"}
  cublasDtrsv_v2: hipblasDtrsv
  cublasDtrsv_v2_64: {to: hipblasDtrsv_64, since: "6.2"}
  cublasSgbmv: hipblasSgbmv
  cublasSgbmv_64: {to: hipblasSgbmv_64, since: "6.2"}
  cublasSgbmv_v2: hipblasSgbmv
  cublasSgbmv_v2_64: {to: hipblasSgbmv_64, since: "6.2"}
  cublasSgemv: hipblasSgemv
  cublasSgemv_64: {to: hipblasSgemv_64, since: "6.2"}
  cublasSgemv_v2: hipblasSgemv
  cublasSgemv_v2_64: {to: hipblasSgemv_64, since: "6.2"}
  cublasSger: hipblasSger
  cublasSger_64: {to: hipblasSger_64, since: "6.2"}
  cublasSger_v2: hipblasSger
  cublasSger_v2_64: {to: hipblasSger_64, since: "6.2"}
  cublasSsbmv: hipblasSsbmv
  cublasSsbmv_64: {to: hipblasSsbmv_64, since: "6.2"}
  cublasSsbmv_v2: hipblasSsbmv
  cublasSsbmv_v2_64: {to: hipblasSsbmv_64, since: "6.2"}
  cublasSspmv: hipblasSspmv
  cublasSspmv_64: {to: hipblasSspmv_64, since: "6.2"}
  cublasSspmv_v2: hipblasSspmv
  cublasSspmv_v2_64: {to: hipblasSspmv_64, since: "6.2"}
  cublasSspr: hipblasSspr
  cublasSspr2: hipblasSspr2
  cublasSspr2_64: {to: hipblasSspr2_64, since: "6.2"}
  cublasSspr2_v2: hipblasSspr2
  cublasSspr2_v2_64: {to: hipblasSspr2_64, since: "6.2"}
  cublasSspr_64: {to: hipblasSspr_64, since: "6.2"}
  cublasSspr_v2: hipblasSspr
  cublasSspr_v2_64: {to: hipblasSspr_64, since: "6.2"}
  cublasSsymv: hipblasSsymv
  cublasSsymv_64: {to: hipblasSsymv_64, since: "6.2"}
  cublasSsymv_v2: hipblasSsymv
  cublasSsymv_v2_64: {to: hipblasSsymv_64, since: "6.2"}
  cublasSsyr: hipblasSsyr
  cublasSsyr2: hipblasSsyr2
  cublasSsyr2_64: {to: hipblasSsyr2_64, since: "6.2"}
  cublasSsyr2_v2: hipblasSsyr2
  cublasSsyr2_v2_64: {to: hipblasSsyr2_64, since: "6.2"}
  cublasSsyr_64: {to: hipblasSsyr_64, since: "6.2"}
  cublasSsyr_v2: hipblasSsyr
  cublasSsyr_v2_64: {to: hipblasSsyr_64, since: "6.2"}
  cublasStbmv: hipblasStbmv
  cublasStbmv_64: {to: hipblasStbmv_64, since: "6.2"}
  cublasStbmv_v2: hipblasStbmv
  cublasStbmv_v2_64: {to: hipblasStbmv_64, since: "6.2"}
  cublasStbsv: hipblasStbsv
  cublasStbsv_64: {to: hipblasStbsv_64, since: "6.2"}
  cublasStbsv_v2: hipblasStbsv
  cublasStbsv_v2_64: {to: hipblasStbsv_64, since: "6.2"}
  cublasStpmv: hipblasStpmv
  cublasStpmv_64: {to: hipblasStpmv_64, since: "6.2"}
  cublasStpmv_v2: hipblasStpmv
  cublasStpmv_v2_64: {to: hipblasStpmv_64, since: "6.2"}
  cublasStpsv: hipblasStpsv
  cublasStpsv_64: {to: hipblasStpsv_64, since: "6.2"}
  cublasStpsv_v2: hipblasStpsv
  cublasStpsv_v2_64: {to: hipblasStpsv_64, since: "6.2"}
  cublasStrmv: hipblasStrmv
  cublasStrmv_64: {to: hipblasStrmv_64, since: "6.2"}
  cublasStrmv_v2: hipblasStrmv
  cublasStrmv_v2_64: {to: hipblasStrmv_64, since: "6.2"}
  cublasStrsv: hipblasStrsv
  cublasStrsv_64: {to: hipblasStrsv_64, since: "6.2"}
  cublasStrsv_v2: hipblasStrsv
  cublasStrsv_v2_64: {to: hipblasStrsv_64, since: "6.2"}
  cublasZgbmv: hipblasZgbmv
  cublasZgbmv_64: {to: hipblasZgbmv_64, since: "6.2"}
  cublasZgbmv_v2: hipblasZgbmv
  cublasZgbmv_v2_64: {to: hipblasZgbmv_64, since: "6.2"}
  cublasZgemv: hipblasZgemv
  cublasZgemv_64: {to: hipblasZgemv_64, since: "6.2"}
  cublasZgemv_v2: hipblasZgemv
  cublasZgemv_v2_64: {to: hipblasZgemv_64, since: "6.2"}
  cublasZgerc: hipblasZgerc
  cublasZgerc_64: {to: hipblasZgerc_64, since: "6.2"}
  cublasZgerc_v2: hipblasZgerc
  cublasZgerc_v2_64: {to: hipblasZgerc_64, since: "6.2"}
  cublasZgeru: hipblasZgeru
  cublasZgeru_64: {to: hipblasZgeru_64, since: "6.2"}
  cublasZgeru_v2: hipblasZgeru
  cublasZgeru_v2_64: {to: hipblasZgeru_64, since: "6.2"}
  cublasZhbmv: hipblasZhbmv
  cublasZhbmv_64: {to: hipblasZhbmv_64, since: "6.2"}
  cublasZhbmv_v2: hipblasZhbmv
  cublasZhbmv_v2_64: {to: hipblasZhbmv_64, since: "6.2"}
  cublasZhemv: hipblasZhemv
  cublasZhemv_64: {to: hipblasZhemv_64, since: "6.2"}
  cublasZhemv_v2: hipblasZhemv
  cublasZhemv_v2_64: {to: hipblasZhemv_64, since: "6.2"}
  cublasZher: hipblasZher
  cublasZher2: hipblasZher2
  cublasZher2_64: {to: hipblasZher2_64, since: "6.2"}
  cublasZher2_v2: hipblasZher2
  cublasZher2_v2_64: {to: hipblasZher2_64, since: "6.2"}
  cublasZher_64: {to: hipblasZher_64, since: "6.2"}
  cublasZher_v2: hipblasZher
  cublasZher_v2_64: {to: hipblasZher_64, since: "6.2"}
  cublasZhpmv: hipblasZhpmv
  cublasZhpmv_64: {to: hipblasZhpmv_64, since: "6.2"}
  cublasZhpmv_v2: hipblasZhpmv
  cublasZhpmv_v2_64: {to: hipblasZhpmv_64, since: "6.2"}
  cublasZhpr: hipblasZhpr
  cublasZhpr2: hipblasZhpr2
  cublasZhpr2_64: {to: hipblasZhpr2_64, since: "6.2"}
  cublasZhpr2_v2: hipblasZhpr2
  cublasZhpr2_v2_64: {to: hipblasZhpr2_64, since: "6.2"}
  cublasZhpr_64: {to: hipblasZhpr_64, since: "6.2"}
  cublasZhpr_v2: hipblasZhpr
  cublasZhpr_v2_64: {to: hipblasZhpr_64, since: "6.2"}
  cublasZsymv: hipblasZsymv
  cublasZsymv_64: {to: hipblasZsymv_64, since: "6.2"}
  cublasZsymv_v2: hipblasZsymv
  cublasZsymv_v2_64: {to: hipblasZsymv_64, since: "6.2"}
  cublasZsyr: hipblasZsyr
  cublasZsyr2: hipblasZsyr2
  cublasZsyr2_64: {to: hipblasZsyr2_64, since: "6.2"}
  cublasZsyr2_v2: hipblasZsyr2
  cublasZsyr2_v2_64: {to: hipblasZsyr2_64, since: "6.2"}
  cublasZsyr_64: {to: hipblasZsyr_64, since: "6.2"}
  cublasZsyr_v2: hipblasZsyr
  cublasZsyr_v2_64: {to: hipblasZsyr_64, since: "6.2"}
  cublasZtbmv: hipblasZtbmv
  cublasZtbmv_64: {to: hipblasZtbmv_64, since: "6.2"}
  cublasZtbmv_v2: hipblasZtbmv
  cublasZtbmv_v2_64: {to: hipblasZtbmv_64, since: "6.2"}
  cublasZtbsv: hipblasZtbsv
  cublasZtbsv_64: {to: hipblasZtbsv_64, since: "6.2"}
  cublasZtbsv_v2: hipblasZtbsv
  cublasZtbsv_v2_64: {to: hipblasZtbsv_64, since: "6.2"}
  cublasZtpmv: hipblasZtpmv
  cublasZtpmv_64: {to: hipblasZtpmv_64, since: "6.2"}
  cublasZtpmv_v2: hipblasZtpmv
  cublasZtpmv_v2_64: {to: hipblasZtpmv_64, since: "6.2"}
  cublasZtpsv: hipblasZtpsv
  cublasZtpsv_64: {to: hipblasZtpsv_64, since: "6.2"}
  cublasZtpsv_v2: hipblasZtpsv
  cublasZtpsv_v2_64: {to: hipblasZtpsv_64, since: "6.2"}
  cublasZtrmv: hipblasZtrmv
  cublasZtrmv_64: {to: hipblasZtrmv_64, since: "6.2"}
  cublasZtrmv_v2: hipblasZtrmv
  cublasZtrmv_v2_64: {to: hipblasZtrmv_64, since: "6.2"}
  cublasZtrsv: hipblasZtrsv
  cublasZtrsv_64: {to: hipblasZtrsv_64, since: "6.2"}
  cublasZtrsv_v2: hipblasZtrsv
  cublasZtrsv_v2_64: {to: hipblasZtrsv_64, since: "6.2"}
  cublasCgemm: hipblasCgemm
  cublasCgemmBatched: hipblasCgemmBatched
  cublasCgemmBatched_64: {to: hipblasCgemmBatched_64, since: "6.3"}
  cublasCgemmStridedBatched: hipblasCgemmStridedBatched
  cublasCgemmStridedBatched_64: {to: hipblasCgemmStridedBatched_64, since: "6.3"}
  cublasCgemm_64: {to: hipblasCgemm_64, since: "6.3"}
  cublasCgemm_v2: hipblasCgemm
  cublasCgemm_v2_64: {to: hipblasCgemm_64, since: "6.3"}
  cublasCgemvBatched: hipblasCgemvBatched
  cublasCgemvBatched_64: {to: hipblasCgemvBatched_64, since: "6.2"}
  cublasCgemvStridedBatched: hipblasCgemvStridedBatched
  cublasCgemvStridedBatched_64: {to: hipblasCgemvStridedBatched_64, since: "6.2"}
  cublasChemm: hipblasChemm
  cublasChemm_64: {to: hipblasChemm_64, since: "6.3"}
  cublasChemm_v2: hipblasChemm
  cublasChemm_v2_64: {to: hipblasChemm_64, since: "6.3"}
  cublasCher2k: hipblasCher2k
  cublasCher2k_64: {to: hipblasCher2k_64, since: "6.3"}
  cublasCher2k_v2: hipblasCher2k
  cublasCher2k_v2_64: {to: hipblasCher2k_64, since: "6.3"}
  cublasCherk: hipblasCherk
  cublasCherk_64: {to: hipblasCherk_64, since: "6.3"}
  cublasCherk_v2: hipblasCherk
  cublasCherk_v2_64: {to: hipblasCherk_64, since: "6.3"}
  cublasCherkx: hipblasCherkx
  cublasCherkx_64: {to: hipblasCherkx_64, since: "6.3"}
  cublasCsymm: hipblasCsymm
  cublasCsymm_64: {to: hipblasCsymm_64, since: "6.3"}
  cublasCsymm_v2: hipblasCsymm
  cublasCsymm_v2_64: {to: hipblasCsymm_64, since: "6.3"}
  cublasCsyr2k: hipblasCsyr2k
  cublasCsyr2k_64: {to: hipblasCsyr2k_64, since: "6.3"}
  cublasCsyr2k_v2: hipblasCsyr2k
  cublasCsyr2k_v2_64: {to: hipblasCsyr2k_64, since: "6.3"}
  cublasCsyrk: hipblasCsyrk
  cublasCsyrk_64: {to: hipblasCsyrk_64, since: "6.3"}
  cublasCsyrk_v2: hipblasCsyrk
  cublasCsyrk_v2_64: {to: hipblasCsyrk_64, since: "6.3"}
  cublasCsyrkx: hipblasCsyrkx
  cublasCsyrkx_64: {to: hipblasCsyrkx_64, since: "6.3"}
  cublasCtrmm: hipblasCtrmm
  cublasCtrmm_64: {to: hipblasCtrmm_64, since: "6.3"}
  cublasCtrmm_v2: hipblasCtrmm
  cublasCtrmm_v2_64: {to: hipblasCtrmm_64, since: "6.3"}
  cublasCtrsm: hipblasCtrsm
  cublasCtrsm_64: {to: hipblasCtrsm_64, since: "6.3"}
  cublasCtrsm_v2: hipblasCtrsm
  cublasCtrsm_v2_64: {to: hipblasCtrsm_64, since: "6.3"}
  cublasDgemm: hipblasDgemm
  cublasDgemmBatched: hipblasDgemmBatched
  cublasDgemmBatched_64: {to: hipblasDgemmBatched_64, since: "6.3"}
  cublasDgemmStridedBatched: hipblasDgemmStridedBatched
  cublasDgemmStridedBatched_64: {to: hipblasDgemmStridedBatched_64, since: "6.3"}
  cublasDgemm_64: {to: hipblasDgemm_64, since: "6.3"}
  cublasDgemm_v2: hipblasDgemm
  cublasDgemm_v2_64: {to: hipblasDgemm_64, since: "6.3"}
  cublasDgemvBatched: hipblasDgemvBatched
  cublasDgemvBatched_64: {to: hipblasDgemvBatched_64, since: "6.2"}
  cublasDgemvStridedBatched: hipblasDgemvStridedBatched
  cublasDgemvStridedBatched_64: {to: hipblasDgemvStridedBatched_64, since: "6.2"}
  cublasDsymm: hipblasDsymm
  cublasDsymm_64: {to: hipblasDsymm_64, since: "6.3"}
  cublasDsymm_v2: hipblasDsymm
  cublasDsymm_v2_64: {to: hipblasDsymm_64, since: "6.3"}
  cublasDsyr2k: hipblasDsyr2k
  cublasDsyr2k_64: {to: hipblasDsyr2k_64, since: "6.3"}
  cublasDsyr2k_v2: hipblasDsyr2k
  cublasDsyr2k_v2_64: {to: hipblasDsyr2k_64, since: "6.3"}
  cublasDsyrk: hipblasDsyrk
  cublasDsyrk_64: {to: hipblasDsyrk_64, since: "6.3"}
  cublasDsyrk_v2: hipblasDsyrk
  cublasDsyrk_v2_64: {to: hipblasDsyrk_64, since: "6.3"}
  cublasDsyrkx: hipblasDsyrkx
  cublasDsyrkx_64: {to: hipblasDsyrkx_64, since: "6.3"}
  cublasDtrmm: hipblasDtrmm
  cublasDtrmm_64: {to: hipblasDtrmm_64, since: "6.3"}
  cublasDtrmm_v2: hipblasDtrmm
  cublasDtrmm_v2_64: {to: hipblasDtrmm_64, since: "6.3"}
  cublasDtrsm: hipblasDtrsm
  cublasDtrsm_64: {to: hipblasDtrsm_64, since: "6.3"}
  cublasDtrsm_v2: hipblasDtrsm
  cublasDtrsm_v2_64: {to: hipblasDtrsm_64, since: "6.3"}
  cublasHgemm: hipblasHgemm
  cublasHgemmBatched: hipblasHgemmBatched
  cublasHgemmBatched_64: {to: hipblasHgemmBatched_64, since: "6.3"}
  cublasHgemmStridedBatched: hipblasHgemmStridedBatched
  cublasHgemmStridedBatched_64: {to: hipblasHgemmStridedBatched_64, since: "6.3"}
  cublasHgemm_64: {to: hipblasHgemm_64, since: "6.3"}
  cublasSgemm: hipblasSgemm
  cublasSgemmBatched: hipblasSgemmBatched
  cublasSgemmBatched_64: {to: hipblasSgemmBatched_64, since: "6.3"}
  cublasSgemmStridedBatched: hipblasSgemmStridedBatched
  cublasSgemmStridedBatched_64: {to: hipblasSgemmStridedBatched_64, since: "6.3"}
  cublasSgemm_64: {to: hipblasSgemm_64, since: "6.3"}
  cublasSgemm_v2: hipblasSgemm
  cublasSgemm_v2_64: {to: hipblasSgemm_64, since: "6.3"}
  cublasSgemvBatched: hipblasSgemvBatched
  cublasSgemvBatched_64: {to: hipblasSgemvBatched_64, since: "6.2"}
  cublasSgemvStridedBatched: hipblasSgemvStridedBatched
  cublasSgemvStridedBatched_64: {to: hipblasSgemvStridedBatched_64, since: "6.2"}
  cublasSsymm: hipblasSsymm
  cublasSsymm_64: {to: hipblasSsymm_64, since: "6.3"}
  cublasSsymm_v2: hipblasSsymm
  cublasSsymm_v2_64: {to: hipblasSsymm_64, since: "6.3"}
  cublasSsyr2k: hipblasSsyr2k
  cublasSsyr2k_64: {to: hipblasSsyr2k_64, since: "6.3"}
  cublasSsyr2k_v2: hipblasSsyr2k
  cublasSsyr2k_v2_64: {to: hipblasSsyr2k_64, since: "6.3"}
  cublasSsyrk: hipblasSsyrk
  cublasSsyrk_64: {to: hipblasSsyrk_64, since: "6.3"}
  cublasSsyrk_v2: hipblasSsyrk
  cublasSsyrk_v2_64: {to: hipblasSsyrk_64, since: "6.3"}
  cublasSsyrkx: hipblasSsyrkx
  cublasSsyrkx_64: {to: hipblasSsyrkx_64, since: "6.3"}
  cublasStrmm: hipblasStrmm
  cublasStrmm_64: {to: hipblasStrmm_64, since: "6.3"}
  cublasStrmm_v2: hipblasStrmm
  cublasStrmm_v2_64: {to: hipblasStrmm_64, since: "6.3"}
  cublasStrsm: hipblasStrsm
  cublasStrsm_64: {to: hipblasStrsm_64, since: "6.3"}
  cublasStrsm_v2: hipblasStrsm
  cublasStrsm_v2_64: {to: hipblasStrsm_64, since: "6.3"}
  cublasZgemm: hipblasZgemm
  cublasZgemmBatched: hipblasZgemmBatched
  cublasZgemmBatched_64: {to: hipblasZgemmBatched_64, since: "6.3"}
  cublasZgemmStridedBatched: hipblasZgemmStridedBatched
  cublasZgemmStridedBatched_64: {to: hipblasZgemmStridedBatched_64, since: "6.3"}
  cublasZgemm_64: {to: hipblasZgemm_64, since: "6.3"}
  cublasZgemm_v2: hipblasZgemm
  cublasZgemm_v2_64: {to: hipblasZgemm_64, since: "6.3"}
  cublasZgemvBatched: hipblasZgemvBatched
  cublasZgemvBatched_64: {to: hipblasZgemvBatched_64, since: "6.2"}
  cublasZgemvStridedBatched: hipblasZgemvStridedBatched
  cublasZgemvStridedBatched_64: {to: hipblasZgemvStridedBatched_64, since: "6.2"}
  cublasZhemm: hipblasZhemm
  cublasZhemm_64: {to: hipblasZhemm_64, since: "6.3"}
  cublasZhemm_v2: hipblasZhemm
  cublasZhemm_v2_64: {to: hipblasZhemm_64, since: "6.3"}
  cublasZher2k: hipblasZher2k
  cublasZher2k_64: {to: hipblasZher2k_64, since: "6.3"}
  cublasZher2k_v2: hipblasZher2k
  cublasZher2k_v2_64: {to: hipblasZher2k_64, since: "6.3"}
  cublasZherk: hipblasZherk
  cublasZherk_64: {to: hipblasZherk_64, since: "6.3"}
  cublasZherk_v2: hipblasZherk
  cublasZherk_v2_64: {to: hipblasZherk_64, since: "6.3"}
  cublasZherkx: hipblasZherkx
  cublasZherkx_64: {to: hipblasZherkx_64, since: "6.3"}
  cublasZsymm: hipblasZsymm
  cublasZsymm_64: {to: hipblasZsymm_64, since: "6.3"}
  cublasZsymm_v2: hipblasZsymm
  cublasZsymm_v2_64: {to: hipblasZsymm_64, since: "6.3"}
  cublasZsyr2k: hipblasZsyr2k
  cublasZsyr2k_64: {to: hipblasZsyr2k_64, since: "6.3"}
  cublasZsyr2k_v2: hipblasZsyr2k
  cublasZsyr2k_v2_64: {to: hipblasZsyr2k_64, since: "6.3"}
  cublasZsyrk: hipblasZsyrk
  cublasZsyrk_64: {to: hipblasZsyrk_64, since: "6.3"}
  cublasZsyrk_v2: hipblasZsyrk
  cublasZsyrk_v2_64: {to: hipblasZsyrk_64, since: "6.3"}
  cublasZsyrkx: hipblasZsyrkx
  cublasZsyrkx_64: {to: hipblasZsyrkx_64, since: "6.3"}
  cublasZtrmm: hipblasZtrmm
  cublasZtrmm_64: {to: hipblasZtrmm_64, since: "6.3"}
  cublasZtrmm_v2: hipblasZtrmm
  cublasZtrmm_v2_64: {to: hipblasZtrmm_64, since: "6.3"}
  cublasZtrsm: hipblasZtrsm
  cublasZtrsm_64: {to: hipblasZtrsm_64, since: "6.3"}
  cublasZtrsm_v2: hipblasZtrsm
  cublasZtrsm_v2_64: {to: hipblasZtrsm_64, since: "6.3"}
  cublasAxpyEx: hipblasAxpyEx
  cublasAxpyEx_64: {to: hipblasAxpyEx_64, since: "6.2"}
  cublasCdgmm: hipblasCdgmm
  cublasCdgmm_64: {to: hipblasCdgmm_64, since: "6.3"}
  cublasCgeam: hipblasCgeam
  cublasCgeam_64: {to: hipblasCgeam_64, since: "6.3"}
  cublasCgelsBatched: {to: hipblasCgelsBatched, since: "5.4"}
  cublasCgeqrfBatched: hipblasCgeqrfBatched
  cublasCgetrfBatched: hipblasCgetrfBatched
  cublasCgetriBatched: hipblasCgetriBatched
  cublasCgetrsBatched: hipblasCgetrsBatched
  cublasCtrsmBatched: hipblasCtrsmBatched
  cublasCtrsmBatched_64: {to: hipblasCtrsmBatched_64, since: "6.3"}
  cublasDdgmm: hipblasDdgmm
  cublasDdgmm_64: {to: hipblasDdgmm_64, since: "6.3"}
  cublasDgeam: hipblasDgeam
  cublasDgeam_64: {to: hipblasDgeam_64, since: "6.3"}
  cublasDgelsBatched: {to: hipblasDgelsBatched, since: "5.4"}
  cublasDgeqrfBatched: hipblasDgeqrfBatched
  cublasDgetrfBatched: hipblasDgetrfBatched
  cublasDgetriBatched: hipblasDgetriBatched
  cublasDgetrsBatched: hipblasDgetrsBatched
  cublasDotEx: hipblasDotEx
  cublasDotEx_64: {to: hipblasDotEx_64, since: "6.2"}
  cublasDotcEx: hipblasDotcEx
  cublasDotcEx_64: {to: hipblasDotcEx_64, since: "6.2"}
  cublasDtrsmBatched: hipblasDtrsmBatched
  cublasDtrsmBatched_64: {to: hipblasDtrsmBatched_64, since: "6.3"}
  cublasGemmBatchedEx: hipblasGemmBatchedEx
  cublasGemmBatchedEx_64: {to: hipblasGemmBatchedEx_64, since: "6.3"}
  cublasGemmEx: hipblasGemmEx
  cublasGemmEx_64: {to: hipblasGemmEx_64, since: "6.3"}
  cublasGemmStridedBatchedEx: hipblasGemmStridedBatchedEx
  cublasGemmStridedBatchedEx_64: {to: hipblasGemmStridedBatchedEx_64, since: "6.3"}
  cublasRotEx: hipblasRotEx
  cublasRotEx_64: {to: hipblasRotEx_64, since: "6.2"}
  cublasScalEx: hipblasScalEx
  cublasScalEx_64: {to: hipblasScalEx_64, since: "6.2"}
  cublasSdgmm: hipblasSdgmm
  cublasSdgmm_64: {to: hipblasSdgmm_64, since: "6.3"}
  cublasSgeam: hipblasSgeam
  cublasSgeam_64: {to: hipblasSgeam_64, since: "6.3"}
  cublasSgelsBatched: {to: hipblasSgelsBatched, since: "5.4"}
  cublasSgeqrfBatched: hipblasSgeqrfBatched
  cublasSgetrfBatched: hipblasSgetrfBatched
  cublasSgetriBatched: hipblasSgetriBatched
  cublasSgetrsBatched: hipblasSgetrsBatched
  cublasStrsmBatched: hipblasStrsmBatched
  cublasStrsmBatched_64: {to: hipblasStrsmBatched_64, since: "6.3"}
  cublasZdgmm: hipblasZdgmm
  cublasZdgmm_64: {to: hipblasZdgmm_64, since: "6.3"}
  cublasZgeam: hipblasZgeam
  cublasZgeam_64: {to: hipblasZgeam_64, since: "6.3"}
  cublasZgelsBatched: {to: hipblasZgelsBatched, since: "5.4"}
  cublasZgeqrfBatched: hipblasZgeqrfBatched
  cublasZgetrfBatched: hipblasZgetrfBatched
  cublasZgetriBatched: hipblasZgetriBatched
  cublasZgetrsBatched: hipblasZgetrsBatched
  cublasZtrsmBatched: hipblasZtrsmBatched
  cublasZtrsmBatched_64: {to: hipblasZtrsmBatched_64, since: "6.3"}
  cublasLtCreate: {to: hipblasLtCreate, since: "5.5"}
  cublasLtDestroy: {to: hipblasLtDestroy, since: "5.5"}
  cublasLtMatmul: {to: hipblasLtMatmul, since: "5.5"}
  cublasLtMatmulAlgoGetHeuristic: {to: hipblasLtMatmulAlgoGetHeuristic, since: "5.5"}
  cublasLtMatmulDescCreate: {to: hipblasLtMatmulDescCreate, since: "5.5"}
  cublasLtMatmulDescDestroy: {to: hipblasLtMatmulDescDestroy, since: "5.5"}
  cublasLtMatmulDescGetAttribute: {to: hipblasLtMatmulDescGetAttribute, since: "5.5"}
  cublasLtMatmulDescSetAttribute: {to: hipblasLtMatmulDescSetAttribute, since: "5.5"}
  cublasLtMatmulPreferenceCreate: {to: hipblasLtMatmulPreferenceCreate, since: "5.5"}
  cublasLtMatmulPreferenceDestroy: {to: hipblasLtMatmulPreferenceDestroy, since: "5.5"}
  cublasLtMatmulPreferenceGetAttribute: {to: hipblasLtMatmulPreferenceGetAttribute, since: "5.5"}
  cublasLtMatmulPreferenceSetAttribute: {to: hipblasLtMatmulPreferenceSetAttribute, since: "5.5"}
  cublasLtMatrixLayoutCreate: {to: hipblasLtMatrixLayoutCreate, since: "5.5"}
  cublasLtMatrixLayoutDestroy: {to: hipblasLtMatrixLayoutDestroy, since: "5.5"}
  cublasLtMatrixLayoutGetAttribute: {to: hipblasLtMatrixLayoutGetAttribute, since: "5.5"}
  cublasLtMatrixLayoutSetAttribute: {to: hipblasLtMatrixLayoutSetAttribute, since: "5.5"}
  cublasLtMatrixTransform: {to: hipblasLtMatrixTransform, since: "6.0"}
  cublasLtMatrixTransformDescCreate: {to: hipblasLtMatrixTransformDescCreate, since: "6.0"}
  cublasLtMatrixTransformDescDestroy: {to: hipblasLtMatrixTransformDescDestroy, since: "6.0"}
  cublasLtMatrixTransformDescGetAttribute: {to: hipblasLtMatrixTransformDescGetAttribute, since: "6.0"}
  cublasLtMatrixTransformDescSetAttribute: {to: hipblasLtMatrixTransformDescSetAttribute, since: "6.0"}
unsupported:
  - advice: ROCm has no equivalent.
    names: [
      CUBLAS_COMPUTE_32F_EMULATED_16BFX9, CUBLAS_EMULATION_STRATEGY_DEFAULT,
      CUBLAS_EMULATION_STRATEGY_EAGER, CUBLAS_EMULATION_STRATEGY_PERFORMANT, CUBLAS_GEMM_ALGO0,
      CUBLAS_GEMM_ALGO0_TENSOR_OP, CUBLAS_GEMM_ALGO1, CUBLAS_GEMM_ALGO10,
      CUBLAS_GEMM_ALGO10_TENSOR_OP, CUBLAS_GEMM_ALGO11, CUBLAS_GEMM_ALGO11_TENSOR_OP,
      CUBLAS_GEMM_ALGO12, CUBLAS_GEMM_ALGO12_TENSOR_OP, CUBLAS_GEMM_ALGO13,
      CUBLAS_GEMM_ALGO13_TENSOR_OP, CUBLAS_GEMM_ALGO14, CUBLAS_GEMM_ALGO14_TENSOR_OP,
      CUBLAS_GEMM_ALGO15, CUBLAS_GEMM_ALGO15_TENSOR_OP, CUBLAS_GEMM_ALGO16, CUBLAS_GEMM_ALGO17,
      CUBLAS_GEMM_ALGO18, CUBLAS_GEMM_ALGO19, CUBLAS_GEMM_ALGO1_TENSOR_OP, CUBLAS_GEMM_ALGO2,
      CUBLAS_GEMM_ALGO20, CUBLAS_GEMM_ALGO21, CUBLAS_GEMM_ALGO22, CUBLAS_GEMM_ALGO23,
      CUBLAS_GEMM_ALGO2_TENSOR_OP, CUBLAS_GEMM_ALGO3, CUBLAS_GEMM_ALGO3_TENSOR_OP,
      CUBLAS_GEMM_ALGO4, CUBLAS_GEMM_ALGO4_TENSOR_OP, CUBLAS_GEMM_ALGO5,
      CUBLAS_GEMM_ALGO5_TENSOR_OP, CUBLAS_GEMM_ALGO6, CUBLAS_GEMM_ALGO6_TENSOR_OP,
      CUBLAS_GEMM_ALGO7, CUBLAS_GEMM_ALGO7_TENSOR_OP, CUBLAS_GEMM_ALGO8,
      CUBLAS_GEMM_ALGO8_TENSOR_OP, CUBLAS_GEMM_ALGO9, CUBLAS_GEMM_ALGO9_TENSOR_OP,
      CUBLAS_GEMM_DEFAULT_TENSOR_OP, CUBLAS_GEMM_DFALT_TENSOR_OP, CUBLAS_OP_CONJG, cublasContext,
      CUBLASLT_ALGO_CAP_ATOMIC_SYNC, CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT,
      CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER, CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX,
      CUBLASLT_ALGO_CAP_EPILOGUE_MASK, CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT,
      CUBLASLT_ALGO_CAP_LD_NEGATIVE, CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES,
      CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES, CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES,
      CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES, CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS,
      CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT, CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT,
      CUBLASLT_ALGO_CAP_POINTER_MODE_MASK, CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK,
      CUBLASLT_ALGO_CAP_SPLITK_SUPPORT, CUBLASLT_ALGO_CAP_STAGES_IDS,
      CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT, CUBLASLT_ALGO_CAP_TILE_IDS,
      CUBLASLT_ALGO_CAP_UPLO_SUPPORT, CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID,
      CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING, CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION,
      CUBLASLT_ALGO_CONFIG_ID, CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID,
      CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME, CUBLASLT_ALGO_CONFIG_SPLITK_NUM,
      CUBLASLT_ALGO_CONFIG_STAGES_ID, CUBLASLT_ALGO_CONFIG_TILE_ID,
      CUBLASLT_BATCH_MODE_POINTER_ARRAY, CUBLASLT_BATCH_MODE_STRIDED, CUBLASLT_CLUSTER_SHAPE_10x1x1,
      CUBLASLT_CLUSTER_SHAPE_11x1x1, CUBLASLT_CLUSTER_SHAPE_12x1x1, CUBLASLT_CLUSTER_SHAPE_13x1x1,
      CUBLASLT_CLUSTER_SHAPE_14x1x1, CUBLASLT_CLUSTER_SHAPE_15x1x1, CUBLASLT_CLUSTER_SHAPE_16x1x1,
      CUBLASLT_CLUSTER_SHAPE_1x10x1, CUBLASLT_CLUSTER_SHAPE_1x11x1, CUBLASLT_CLUSTER_SHAPE_1x12x1,
      CUBLASLT_CLUSTER_SHAPE_1x13x1, CUBLASLT_CLUSTER_SHAPE_1x14x1, CUBLASLT_CLUSTER_SHAPE_1x15x1,
      CUBLASLT_CLUSTER_SHAPE_1x16x1, CUBLASLT_CLUSTER_SHAPE_1x1x1, CUBLASLT_CLUSTER_SHAPE_1x2x1,
      CUBLASLT_CLUSTER_SHAPE_1x3x1, CUBLASLT_CLUSTER_SHAPE_1x4x1, CUBLASLT_CLUSTER_SHAPE_1x5x1,
      CUBLASLT_CLUSTER_SHAPE_1x6x1, CUBLASLT_CLUSTER_SHAPE_1x7x1, CUBLASLT_CLUSTER_SHAPE_1x8x1,
      CUBLASLT_CLUSTER_SHAPE_1x9x1, CUBLASLT_CLUSTER_SHAPE_2x1x1, CUBLASLT_CLUSTER_SHAPE_2x2x1,
      CUBLASLT_CLUSTER_SHAPE_2x3x1, CUBLASLT_CLUSTER_SHAPE_2x4x1, CUBLASLT_CLUSTER_SHAPE_2x5x1,
      CUBLASLT_CLUSTER_SHAPE_2x6x1, CUBLASLT_CLUSTER_SHAPE_2x7x1, CUBLASLT_CLUSTER_SHAPE_2x8x1,
      CUBLASLT_CLUSTER_SHAPE_3x1x1, CUBLASLT_CLUSTER_SHAPE_3x2x1, CUBLASLT_CLUSTER_SHAPE_3x3x1,
      CUBLASLT_CLUSTER_SHAPE_3x4x1, CUBLASLT_CLUSTER_SHAPE_3x5x1, CUBLASLT_CLUSTER_SHAPE_4x1x1,
      CUBLASLT_CLUSTER_SHAPE_4x2x1, CUBLASLT_CLUSTER_SHAPE_4x3x1, CUBLASLT_CLUSTER_SHAPE_4x4x1,
      CUBLASLT_CLUSTER_SHAPE_5x1x1, CUBLASLT_CLUSTER_SHAPE_5x2x1, CUBLASLT_CLUSTER_SHAPE_5x3x1,
      CUBLASLT_CLUSTER_SHAPE_6x1x1, CUBLASLT_CLUSTER_SHAPE_6x2x1, CUBLASLT_CLUSTER_SHAPE_7x1x1,
      CUBLASLT_CLUSTER_SHAPE_7x2x1, CUBLASLT_CLUSTER_SHAPE_8x1x1, CUBLASLT_CLUSTER_SHAPE_8x2x1,
      CUBLASLT_CLUSTER_SHAPE_9x1x1, CUBLASLT_CLUSTER_SHAPE_AUTO, CUBLASLT_CLUSTER_SHAPE_END,
      CUBLASLT_EPILOGUE_DRELU, CUBLASLT_EPILOGUE_DRELU_BGRAD, CUBLASLT_EPILOGUE_RELU_AUX,
      CUBLASLT_EPILOGUE_RELU_AUX_BIAS, CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE,
      CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER,
      CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS,
      CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS,
      CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER, CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE,
      CUBLASLT_MATMUL_DESC_COMPUTE_TYPE, CUBLASLT_MATMUL_DESC_C_SCALE_MODE,
      CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE, CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER,
      CUBLASLT_MATMUL_DESC_D_SCALE_MODE, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER,
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE, CUBLASLT_MATMUL_DESC_FAST_ACCUM,
      CUBLASLT_MATMUL_DESC_FILL_MODE, CUBLASLT_MATMUL_DESC_SCALE_TYPE,
      CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET, CUBLASLT_MATMUL_DESC_TRANSC,
      CUBLASLT_MATMUL_INNER_SHAPE_END, CUBLASLT_MATMUL_INNER_SHAPE_MMA16816,
      CUBLASLT_MATMUL_INNER_SHAPE_MMA1684, CUBLASLT_MATMUL_INNER_SHAPE_MMA1688,
      CUBLASLT_MATMUL_INNER_SHAPE_MMA884, CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED,
      CUBLASLT_MATMUL_PREF_IMPL_MASK, CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT,
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES,
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES,
      CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, CUBLASLT_MATMUL_STAGES_128x1,
      CUBLASLT_MATMUL_STAGES_128x2, CUBLASLT_MATMUL_STAGES_128x3, CUBLASLT_MATMUL_STAGES_128x4,
      CUBLASLT_MATMUL_STAGES_128x5, CUBLASLT_MATMUL_STAGES_128x6, CUBLASLT_MATMUL_STAGES_128xAUTO,
      CUBLASLT_MATMUL_STAGES_16x1, CUBLASLT_MATMUL_STAGES_16x10, CUBLASLT_MATMUL_STAGES_16x2,
      CUBLASLT_MATMUL_STAGES_16x3, CUBLASLT_MATMUL_STAGES_16x4, CUBLASLT_MATMUL_STAGES_16x5,
      CUBLASLT_MATMUL_STAGES_16x6, CUBLASLT_MATMUL_STAGES_16xAUTO, CUBLASLT_MATMUL_STAGES_256xAUTO,
      CUBLASLT_MATMUL_STAGES_32x1, CUBLASLT_MATMUL_STAGES_32x10, CUBLASLT_MATMUL_STAGES_32x2,
      CUBLASLT_MATMUL_STAGES_32x3, CUBLASLT_MATMUL_STAGES_32x4, CUBLASLT_MATMUL_STAGES_32x5,
      CUBLASLT_MATMUL_STAGES_32x6, CUBLASLT_MATMUL_STAGES_32xAUTO, CUBLASLT_MATMUL_STAGES_64x1,
      CUBLASLT_MATMUL_STAGES_64x2, CUBLASLT_MATMUL_STAGES_64x3, CUBLASLT_MATMUL_STAGES_64x4,
      CUBLASLT_MATMUL_STAGES_64x5, CUBLASLT_MATMUL_STAGES_64x6, CUBLASLT_MATMUL_STAGES_64xAUTO,
      CUBLASLT_MATMUL_STAGES_8x3, CUBLASLT_MATMUL_STAGES_8x4, CUBLASLT_MATMUL_STAGES_8x5,
      CUBLASLT_MATMUL_STAGES_8xAUTO, CUBLASLT_MATMUL_STAGES_END, CUBLASLT_MATMUL_STAGES_UNDEFINED,
      CUBLASLT_MATMUL_TILE_104x128, CUBLASLT_MATMUL_TILE_104x192, CUBLASLT_MATMUL_TILE_104x256,
      CUBLASLT_MATMUL_TILE_104x320, CUBLASLT_MATMUL_TILE_104x384, CUBLASLT_MATMUL_TILE_104x448,
      CUBLASLT_MATMUL_TILE_104x64, CUBLASLT_MATMUL_TILE_112x128, CUBLASLT_MATMUL_TILE_112x192,
      CUBLASLT_MATMUL_TILE_112x256, CUBLASLT_MATMUL_TILE_112x320, CUBLASLT_MATMUL_TILE_112x384,
      CUBLASLT_MATMUL_TILE_112x64, CUBLASLT_MATMUL_TILE_120x128, CUBLASLT_MATMUL_TILE_120x192,
      CUBLASLT_MATMUL_TILE_120x256, CUBLASLT_MATMUL_TILE_120x320, CUBLASLT_MATMUL_TILE_120x384,
      CUBLASLT_MATMUL_TILE_120x64, CUBLASLT_MATMUL_TILE_128x104, CUBLASLT_MATMUL_TILE_128x112,
      CUBLASLT_MATMUL_TILE_128x120, CUBLASLT_MATMUL_TILE_128x128, CUBLASLT_MATMUL_TILE_128x136,
      CUBLASLT_MATMUL_TILE_128x144, CUBLASLT_MATMUL_TILE_128x152, CUBLASLT_MATMUL_TILE_128x16,
      CUBLASLT_MATMUL_TILE_128x160, CUBLASLT_MATMUL_TILE_128x168, CUBLASLT_MATMUL_TILE_128x176,
      CUBLASLT_MATMUL_TILE_128x184, CUBLASLT_MATMUL_TILE_128x192, CUBLASLT_MATMUL_TILE_128x200,
      CUBLASLT_MATMUL_TILE_128x208, CUBLASLT_MATMUL_TILE_128x216, CUBLASLT_MATMUL_TILE_128x224,
      CUBLASLT_MATMUL_TILE_128x232, CUBLASLT_MATMUL_TILE_128x24, CUBLASLT_MATMUL_TILE_128x240,
      CUBLASLT_MATMUL_TILE_128x248, CUBLASLT_MATMUL_TILE_128x256, CUBLASLT_MATMUL_TILE_128x264,
      CUBLASLT_MATMUL_TILE_128x272, CUBLASLT_MATMUL_TILE_128x280, CUBLASLT_MATMUL_TILE_128x288,
      CUBLASLT_MATMUL_TILE_128x296, CUBLASLT_MATMUL_TILE_128x304, CUBLASLT_MATMUL_TILE_128x312,
      CUBLASLT_MATMUL_TILE_128x32, CUBLASLT_MATMUL_TILE_128x320, CUBLASLT_MATMUL_TILE_128x328,
      CUBLASLT_MATMUL_TILE_128x336, CUBLASLT_MATMUL_TILE_128x344, CUBLASLT_MATMUL_TILE_128x352,
      CUBLASLT_MATMUL_TILE_128x360, CUBLASLT_MATMUL_TILE_128x368, CUBLASLT_MATMUL_TILE_128x376,
      CUBLASLT_MATMUL_TILE_128x384, CUBLASLT_MATMUL_TILE_128x392, CUBLASLT_MATMUL_TILE_128x40,
      CUBLASLT_MATMUL_TILE_128x400, CUBLASLT_MATMUL_TILE_128x408, CUBLASLT_MATMUL_TILE_128x416,
      CUBLASLT_MATMUL_TILE_128x424, CUBLASLT_MATMUL_TILE_128x432, CUBLASLT_MATMUL_TILE_128x440,
      CUBLASLT_MATMUL_TILE_128x448, CUBLASLT_MATMUL_TILE_128x456, CUBLASLT_MATMUL_TILE_128x464,
      CUBLASLT_MATMUL_TILE_128x472, CUBLASLT_MATMUL_TILE_128x48, CUBLASLT_MATMUL_TILE_128x480,
      CUBLASLT_MATMUL_TILE_128x488, CUBLASLT_MATMUL_TILE_128x496, CUBLASLT_MATMUL_TILE_128x504,
      CUBLASLT_MATMUL_TILE_128x512, CUBLASLT_MATMUL_TILE_128x56, CUBLASLT_MATMUL_TILE_128x64,
      CUBLASLT_MATMUL_TILE_128x72, CUBLASLT_MATMUL_TILE_128x8, CUBLASLT_MATMUL_TILE_128x80,
      CUBLASLT_MATMUL_TILE_128x88, CUBLASLT_MATMUL_TILE_128x96, CUBLASLT_MATMUL_TILE_136x128,
      CUBLASLT_MATMUL_TILE_136x192, CUBLASLT_MATMUL_TILE_136x256, CUBLASLT_MATMUL_TILE_136x320,
      CUBLASLT_MATMUL_TILE_136x64, CUBLASLT_MATMUL_TILE_144x128, CUBLASLT_MATMUL_TILE_144x192,
      CUBLASLT_MATMUL_TILE_144x256, CUBLASLT_MATMUL_TILE_144x320, CUBLASLT_MATMUL_TILE_144x64,
      CUBLASLT_MATMUL_TILE_152x128, CUBLASLT_MATMUL_TILE_152x192, CUBLASLT_MATMUL_TILE_152x256,
      CUBLASLT_MATMUL_TILE_152x320, CUBLASLT_MATMUL_TILE_152x64, CUBLASLT_MATMUL_TILE_160x128,
      CUBLASLT_MATMUL_TILE_160x192, CUBLASLT_MATMUL_TILE_160x256, CUBLASLT_MATMUL_TILE_160x64,
      CUBLASLT_MATMUL_TILE_168x128, CUBLASLT_MATMUL_TILE_168x192, CUBLASLT_MATMUL_TILE_168x256,
      CUBLASLT_MATMUL_TILE_168x64, CUBLASLT_MATMUL_TILE_16x128, CUBLASLT_MATMUL_TILE_16x16,
      CUBLASLT_MATMUL_TILE_16x192, CUBLASLT_MATMUL_TILE_16x256, CUBLASLT_MATMUL_TILE_16x32,
      CUBLASLT_MATMUL_TILE_16x320, CUBLASLT_MATMUL_TILE_16x384, CUBLASLT_MATMUL_TILE_16x448,
      CUBLASLT_MATMUL_TILE_16x512, CUBLASLT_MATMUL_TILE_16x576, CUBLASLT_MATMUL_TILE_16x64,
      CUBLASLT_MATMUL_TILE_16x640, CUBLASLT_MATMUL_TILE_16x704, CUBLASLT_MATMUL_TILE_16x768,
      CUBLASLT_MATMUL_TILE_16x8, CUBLASLT_MATMUL_TILE_176x128, CUBLASLT_MATMUL_TILE_176x192,
      CUBLASLT_MATMUL_TILE_176x256, CUBLASLT_MATMUL_TILE_176x64, CUBLASLT_MATMUL_TILE_184x128,
      CUBLASLT_MATMUL_TILE_184x192, CUBLASLT_MATMUL_TILE_184x256, CUBLASLT_MATMUL_TILE_184x64,
      CUBLASLT_MATMUL_TILE_192x104, CUBLASLT_MATMUL_TILE_192x112, CUBLASLT_MATMUL_TILE_192x120,
      CUBLASLT_MATMUL_TILE_192x128, CUBLASLT_MATMUL_TILE_192x136, CUBLASLT_MATMUL_TILE_192x144,
      CUBLASLT_MATMUL_TILE_192x152, CUBLASLT_MATMUL_TILE_192x16, CUBLASLT_MATMUL_TILE_192x160,
      CUBLASLT_MATMUL_TILE_192x168, CUBLASLT_MATMUL_TILE_192x176, CUBLASLT_MATMUL_TILE_192x184,
      CUBLASLT_MATMUL_TILE_192x192, CUBLASLT_MATMUL_TILE_192x200, CUBLASLT_MATMUL_TILE_192x208,
      CUBLASLT_MATMUL_TILE_192x216, CUBLASLT_MATMUL_TILE_192x224, CUBLASLT_MATMUL_TILE_192x232,
      CUBLASLT_MATMUL_TILE_192x24, CUBLASLT_MATMUL_TILE_192x240, CUBLASLT_MATMUL_TILE_192x248,
      CUBLASLT_MATMUL_TILE_192x256, CUBLASLT_MATMUL_TILE_192x264, CUBLASLT_MATMUL_TILE_192x272,
      CUBLASLT_MATMUL_TILE_192x280, CUBLASLT_MATMUL_TILE_192x288, CUBLASLT_MATMUL_TILE_192x296,
      CUBLASLT_MATMUL_TILE_192x304, CUBLASLT_MATMUL_TILE_192x312, CUBLASLT_MATMUL_TILE_192x32,
      CUBLASLT_MATMUL_TILE_192x320, CUBLASLT_MATMUL_TILE_192x328, CUBLASLT_MATMUL_TILE_192x336,
      CUBLASLT_MATMUL_TILE_192x40, CUBLASLT_MATMUL_TILE_192x48, CUBLASLT_MATMUL_TILE_192x56,
      CUBLASLT_MATMUL_TILE_192x64, CUBLASLT_MATMUL_TILE_192x72, CUBLASLT_MATMUL_TILE_192x8,
      CUBLASLT_MATMUL_TILE_192x80, CUBLASLT_MATMUL_TILE_192x88, CUBLASLT_MATMUL_TILE_192x96,
      CUBLASLT_MATMUL_TILE_200x128, CUBLASLT_MATMUL_TILE_200x192, CUBLASLT_MATMUL_TILE_200x64,
      CUBLASLT_MATMUL_TILE_208x128, CUBLASLT_MATMUL_TILE_208x192, CUBLASLT_MATMUL_TILE_208x64,
      CUBLASLT_MATMUL_TILE_216x128, CUBLASLT_MATMUL_TILE_216x192, CUBLASLT_MATMUL_TILE_216x64,
      CUBLASLT_MATMUL_TILE_224x128, CUBLASLT_MATMUL_TILE_224x192, CUBLASLT_MATMUL_TILE_224x64,
      CUBLASLT_MATMUL_TILE_232x128, CUBLASLT_MATMUL_TILE_232x192, CUBLASLT_MATMUL_TILE_232x64,
      CUBLASLT_MATMUL_TILE_240x128, CUBLASLT_MATMUL_TILE_240x192, CUBLASLT_MATMUL_TILE_240x64,
      CUBLASLT_MATMUL_TILE_248x128, CUBLASLT_MATMUL_TILE_248x192, CUBLASLT_MATMUL_TILE_248x64,
      CUBLASLT_MATMUL_TILE_24x128, CUBLASLT_MATMUL_TILE_24x192, CUBLASLT_MATMUL_TILE_24x256,
      CUBLASLT_MATMUL_TILE_24x320, CUBLASLT_MATMUL_TILE_24x384, CUBLASLT_MATMUL_TILE_24x448,
      CUBLASLT_MATMUL_TILE_24x512, CUBLASLT_MATMUL_TILE_24x576, CUBLASLT_MATMUL_TILE_24x64,
      CUBLASLT_MATMUL_TILE_24x640, CUBLASLT_MATMUL_TILE_24x704, CUBLASLT_MATMUL_TILE_24x768,
      CUBLASLT_MATMUL_TILE_256x1024, CUBLASLT_MATMUL_TILE_256x104, CUBLASLT_MATMUL_TILE_256x112,
      CUBLASLT_MATMUL_TILE_256x120, CUBLASLT_MATMUL_TILE_256x128, CUBLASLT_MATMUL_TILE_256x136,
      CUBLASLT_MATMUL_TILE_256x144, CUBLASLT_MATMUL_TILE_256x152, CUBLASLT_MATMUL_TILE_256x16,
      CUBLASLT_MATMUL_TILE_256x160, CUBLASLT_MATMUL_TILE_256x168, CUBLASLT_MATMUL_TILE_256x176,
      CUBLASLT_MATMUL_TILE_256x184, CUBLASLT_MATMUL_TILE_256x192, CUBLASLT_MATMUL_TILE_256x200,
      CUBLASLT_MATMUL_TILE_256x208, CUBLASLT_MATMUL_TILE_256x216, CUBLASLT_MATMUL_TILE_256x224,
      CUBLASLT_MATMUL_TILE_256x232, CUBLASLT_MATMUL_TILE_256x24, CUBLASLT_MATMUL_TILE_256x240,
      CUBLASLT_MATMUL_TILE_256x248, CUBLASLT_MATMUL_TILE_256x256, CUBLASLT_MATMUL_TILE_256x32,
      CUBLASLT_MATMUL_TILE_256x40, CUBLASLT_MATMUL_TILE_256x48, CUBLASLT_MATMUL_TILE_256x512,
      CUBLASLT_MATMUL_TILE_256x56, CUBLASLT_MATMUL_TILE_256x64, CUBLASLT_MATMUL_TILE_256x72,
      CUBLASLT_MATMUL_TILE_256x8, CUBLASLT_MATMUL_TILE_256x80, CUBLASLT_MATMUL_TILE_256x88,
      CUBLASLT_MATMUL_TILE_256x96, CUBLASLT_MATMUL_TILE_264x128, CUBLASLT_MATMUL_TILE_264x64,
      CUBLASLT_MATMUL_TILE_272x128, CUBLASLT_MATMUL_TILE_272x64, CUBLASLT_MATMUL_TILE_280x128,
      CUBLASLT_MATMUL_TILE_280x64, CUBLASLT_MATMUL_TILE_288x128, CUBLASLT_MATMUL_TILE_288x64,
      CUBLASLT_MATMUL_TILE_296x128, CUBLASLT_MATMUL_TILE_296x64, CUBLASLT_MATMUL_TILE_304x128,
      CUBLASLT_MATMUL_TILE_304x64, CUBLASLT_MATMUL_TILE_312x128, CUBLASLT_MATMUL_TILE_312x64,
      CUBLASLT_MATMUL_TILE_320x104, CUBLASLT_MATMUL_TILE_320x112, CUBLASLT_MATMUL_TILE_320x120,
      CUBLASLT_MATMUL_TILE_320x128, CUBLASLT_MATMUL_TILE_320x136, CUBLASLT_MATMUL_TILE_320x144,
      CUBLASLT_MATMUL_TILE_320x152, CUBLASLT_MATMUL_TILE_320x16, CUBLASLT_MATMUL_TILE_320x160,
      CUBLASLT_MATMUL_TILE_320x168, CUBLASLT_MATMUL_TILE_320x176, CUBLASLT_MATMUL_TILE_320x184,
      CUBLASLT_MATMUL_TILE_320x192, CUBLASLT_MATMUL_TILE_320x200, CUBLASLT_MATMUL_TILE_320x24,
      CUBLASLT_MATMUL_TILE_320x32, CUBLASLT_MATMUL_TILE_320x40, CUBLASLT_MATMUL_TILE_320x48,
      CUBLASLT_MATMUL_TILE_320x56, CUBLASLT_MATMUL_TILE_320x64, CUBLASLT_MATMUL_TILE_320x72,
      CUBLASLT_MATMUL_TILE_320x8, CUBLASLT_MATMUL_TILE_320x80, CUBLASLT_MATMUL_TILE_320x88,
      CUBLASLT_MATMUL_TILE_320x96, CUBLASLT_MATMUL_TILE_328x128, CUBLASLT_MATMUL_TILE_328x64,
      CUBLASLT_MATMUL_TILE_32x128, CUBLASLT_MATMUL_TILE_32x16, CUBLASLT_MATMUL_TILE_32x192,
      CUBLASLT_MATMUL_TILE_32x256, CUBLASLT_MATMUL_TILE_32x32, CUBLASLT_MATMUL_TILE_32x320,
      CUBLASLT_MATMUL_TILE_32x384, CUBLASLT_MATMUL_TILE_32x448, CUBLASLT_MATMUL_TILE_32x512,
      CUBLASLT_MATMUL_TILE_32x576, CUBLASLT_MATMUL_TILE_32x64, CUBLASLT_MATMUL_TILE_32x640,
      CUBLASLT_MATMUL_TILE_32x704, CUBLASLT_MATMUL_TILE_32x768, CUBLASLT_MATMUL_TILE_32x8,
      CUBLASLT_MATMUL_TILE_336x128, CUBLASLT_MATMUL_TILE_336x64, CUBLASLT_MATMUL_TILE_344x128,
      CUBLASLT_MATMUL_TILE_344x64, CUBLASLT_MATMUL_TILE_352x128, CUBLASLT_MATMUL_TILE_352x64,
      CUBLASLT_MATMUL_TILE_360x128, CUBLASLT_MATMUL_TILE_360x64, CUBLASLT_MATMUL_TILE_368x128,
      CUBLASLT_MATMUL_TILE_368x64, CUBLASLT_MATMUL_TILE_376x128, CUBLASLT_MATMUL_TILE_376x64,
      CUBLASLT_MATMUL_TILE_384x104, CUBLASLT_MATMUL_TILE_384x112, CUBLASLT_MATMUL_TILE_384x120,
      CUBLASLT_MATMUL_TILE_384x128, CUBLASLT_MATMUL_TILE_384x136, CUBLASLT_MATMUL_TILE_384x144,
      CUBLASLT_MATMUL_TILE_384x152, CUBLASLT_MATMUL_TILE_384x16, CUBLASLT_MATMUL_TILE_384x160,
      CUBLASLT_MATMUL_TILE_384x168, CUBLASLT_MATMUL_TILE_384x24, CUBLASLT_MATMUL_TILE_384x32,
      CUBLASLT_MATMUL_TILE_384x40, CUBLASLT_MATMUL_TILE_384x48, CUBLASLT_MATMUL_TILE_384x56,
      CUBLASLT_MATMUL_TILE_384x64, CUBLASLT_MATMUL_TILE_384x72, CUBLASLT_MATMUL_TILE_384x8,
      CUBLASLT_MATMUL_TILE_384x80, CUBLASLT_MATMUL_TILE_384x88, CUBLASLT_MATMUL_TILE_384x96,
      CUBLASLT_MATMUL_TILE_392x64, CUBLASLT_MATMUL_TILE_400x64, CUBLASLT_MATMUL_TILE_408x64,
      CUBLASLT_MATMUL_TILE_40x128, CUBLASLT_MATMUL_TILE_40x192, CUBLASLT_MATMUL_TILE_40x256,
      CUBLASLT_MATMUL_TILE_40x320, CUBLASLT_MATMUL_TILE_40x384, CUBLASLT_MATMUL_TILE_40x448,
      CUBLASLT_MATMUL_TILE_40x512, CUBLASLT_MATMUL_TILE_40x576, CUBLASLT_MATMUL_TILE_40x64,
      CUBLASLT_MATMUL_TILE_40x640, CUBLASLT_MATMUL_TILE_40x704, CUBLASLT_MATMUL_TILE_40x768,
      CUBLASLT_MATMUL_TILE_416x64, CUBLASLT_MATMUL_TILE_424x64, CUBLASLT_MATMUL_TILE_432x64,
      CUBLASLT_MATMUL_TILE_440x64, CUBLASLT_MATMUL_TILE_448x104, CUBLASLT_MATMUL_TILE_448x112,
      CUBLASLT_MATMUL_TILE_448x120, CUBLASLT_MATMUL_TILE_448x128, CUBLASLT_MATMUL_TILE_448x136,
      CUBLASLT_MATMUL_TILE_448x144, CUBLASLT_MATMUL_TILE_448x16, CUBLASLT_MATMUL_TILE_448x24,
      CUBLASLT_MATMUL_TILE_448x32, CUBLASLT_MATMUL_TILE_448x40, CUBLASLT_MATMUL_TILE_448x48,
      CUBLASLT_MATMUL_TILE_448x56, CUBLASLT_MATMUL_TILE_448x64, CUBLASLT_MATMUL_TILE_448x72,
      CUBLASLT_MATMUL_TILE_448x8, CUBLASLT_MATMUL_TILE_448x80, CUBLASLT_MATMUL_TILE_448x88,
      CUBLASLT_MATMUL_TILE_448x96, CUBLASLT_MATMUL_TILE_456x64, CUBLASLT_MATMUL_TILE_464x64,
      CUBLASLT_MATMUL_TILE_472x64, CUBLASLT_MATMUL_TILE_480x64, CUBLASLT_MATMUL_TILE_488x64,
      CUBLASLT_MATMUL_TILE_48x128, CUBLASLT_MATMUL_TILE_48x192, CUBLASLT_MATMUL_TILE_48x256,
      CUBLASLT_MATMUL_TILE_48x320, CUBLASLT_MATMUL_TILE_48x384, CUBLASLT_MATMUL_TILE_48x448,
      CUBLASLT_MATMUL_TILE_48x512, CUBLASLT_MATMUL_TILE_48x576, CUBLASLT_MATMUL_TILE_48x64,
      CUBLASLT_MATMUL_TILE_48x640, CUBLASLT_MATMUL_TILE_48x704, CUBLASLT_MATMUL_TILE_48x768,
      CUBLASLT_MATMUL_TILE_496x64, CUBLASLT_MATMUL_TILE_504x64, CUBLASLT_MATMUL_TILE_512x1024,
      CUBLASLT_MATMUL_TILE_512x104, CUBLASLT_MATMUL_TILE_512x112, CUBLASLT_MATMUL_TILE_512x120,
      CUBLASLT_MATMUL_TILE_512x128, CUBLASLT_MATMUL_TILE_512x16, CUBLASLT_MATMUL_TILE_512x24,
      CUBLASLT_MATMUL_TILE_512x32, CUBLASLT_MATMUL_TILE_512x40, CUBLASLT_MATMUL_TILE_512x48,
      CUBLASLT_MATMUL_TILE_512x512, CUBLASLT_MATMUL_TILE_512x56, CUBLASLT_MATMUL_TILE_512x64,
      CUBLASLT_MATMUL_TILE_512x72, CUBLASLT_MATMUL_TILE_512x8, CUBLASLT_MATMUL_TILE_512x80,
      CUBLASLT_MATMUL_TILE_512x88, CUBLASLT_MATMUL_TILE_512x96, CUBLASLT_MATMUL_TILE_520x64,
      CUBLASLT_MATMUL_TILE_528x64, CUBLASLT_MATMUL_TILE_536x64, CUBLASLT_MATMUL_TILE_544x64,
      CUBLASLT_MATMUL_TILE_552x64, CUBLASLT_MATMUL_TILE_560x64, CUBLASLT_MATMUL_TILE_568x64,
      CUBLASLT_MATMUL_TILE_56x128, CUBLASLT_MATMUL_TILE_56x192, CUBLASLT_MATMUL_TILE_56x256,
      CUBLASLT_MATMUL_TILE_56x320, CUBLASLT_MATMUL_TILE_56x384, CUBLASLT_MATMUL_TILE_56x448,
      CUBLASLT_MATMUL_TILE_56x512, CUBLASLT_MATMUL_TILE_56x576, CUBLASLT_MATMUL_TILE_56x640,
      CUBLASLT_MATMUL_TILE_56x704, CUBLASLT_MATMUL_TILE_56x768, CUBLASLT_MATMUL_TILE_576x104,
      CUBLASLT_MATMUL_TILE_576x112, CUBLASLT_MATMUL_TILE_576x16, CUBLASLT_MATMUL_TILE_576x24,
      CUBLASLT_MATMUL_TILE_576x32, CUBLASLT_MATMUL_TILE_576x40, CUBLASLT_MATMUL_TILE_576x48,
      CUBLASLT_MATMUL_TILE_576x56, CUBLASLT_MATMUL_TILE_576x64, CUBLASLT_MATMUL_TILE_576x72,
      CUBLASLT_MATMUL_TILE_576x8, CUBLASLT_MATMUL_TILE_576x80, CUBLASLT_MATMUL_TILE_576x88,
      CUBLASLT_MATMUL_TILE_576x96, CUBLASLT_MATMUL_TILE_584x64, CUBLASLT_MATMUL_TILE_592x64,
      CUBLASLT_MATMUL_TILE_600x64, CUBLASLT_MATMUL_TILE_608x64, CUBLASLT_MATMUL_TILE_616x64,
      CUBLASLT_MATMUL_TILE_624x64, CUBLASLT_MATMUL_TILE_632x64, CUBLASLT_MATMUL_TILE_640x16,
      CUBLASLT_MATMUL_TILE_640x24, CUBLASLT_MATMUL_TILE_640x32, CUBLASLT_MATMUL_TILE_640x40,
      CUBLASLT_MATMUL_TILE_640x48, CUBLASLT_MATMUL_TILE_640x56, CUBLASLT_MATMUL_TILE_640x64,
      CUBLASLT_MATMUL_TILE_640x72, CUBLASLT_MATMUL_TILE_640x8, CUBLASLT_MATMUL_TILE_640x80,
      CUBLASLT_MATMUL_TILE_640x88, CUBLASLT_MATMUL_TILE_640x96, CUBLASLT_MATMUL_TILE_648x64,
      CUBLASLT_MATMUL_TILE_64x104, CUBLASLT_MATMUL_TILE_64x112, CUBLASLT_MATMUL_TILE_64x120,
      CUBLASLT_MATMUL_TILE_64x128, CUBLASLT_MATMUL_TILE_64x136, CUBLASLT_MATMUL_TILE_64x144,
      CUBLASLT_MATMUL_TILE_64x152, CUBLASLT_MATMUL_TILE_64x16, CUBLASLT_MATMUL_TILE_64x160,
      CUBLASLT_MATMUL_TILE_64x168, CUBLASLT_MATMUL_TILE_64x176, CUBLASLT_MATMUL_TILE_64x184,
      CUBLASLT_MATMUL_TILE_64x192, CUBLASLT_MATMUL_TILE_64x200, CUBLASLT_MATMUL_TILE_64x208,
      CUBLASLT_MATMUL_TILE_64x216, CUBLASLT_MATMUL_TILE_64x224, CUBLASLT_MATMUL_TILE_64x232,
      CUBLASLT_MATMUL_TILE_64x24, CUBLASLT_MATMUL_TILE_64x240, CUBLASLT_MATMUL_TILE_64x248,
      CUBLASLT_MATMUL_TILE_64x256, CUBLASLT_MATMUL_TILE_64x264, CUBLASLT_MATMUL_TILE_64x272,
      CUBLASLT_MATMUL_TILE_64x280, CUBLASLT_MATMUL_TILE_64x288, CUBLASLT_MATMUL_TILE_64x296,
      CUBLASLT_MATMUL_TILE_64x304, CUBLASLT_MATMUL_TILE_64x312, CUBLASLT_MATMUL_TILE_64x32,
      CUBLASLT_MATMUL_TILE_64x320, CUBLASLT_MATMUL_TILE_64x328, CUBLASLT_MATMUL_TILE_64x336,
      CUBLASLT_MATMUL_TILE_64x344, CUBLASLT_MATMUL_TILE_64x352, CUBLASLT_MATMUL_TILE_64x360,
      CUBLASLT_MATMUL_TILE_64x368, CUBLASLT_MATMUL_TILE_64x376, CUBLASLT_MATMUL_TILE_64x384,
      CUBLASLT_MATMUL_TILE_64x392, CUBLASLT_MATMUL_TILE_64x40, CUBLASLT_MATMUL_TILE_64x400,
      CUBLASLT_MATMUL_TILE_64x408, CUBLASLT_MATMUL_TILE_64x416, CUBLASLT_MATMUL_TILE_64x424,
      CUBLASLT_MATMUL_TILE_64x432, CUBLASLT_MATMUL_TILE_64x440, CUBLASLT_MATMUL_TILE_64x448,
      CUBLASLT_MATMUL_TILE_64x456, CUBLASLT_MATMUL_TILE_64x464, CUBLASLT_MATMUL_TILE_64x472,
      CUBLASLT_MATMUL_TILE_64x48, CUBLASLT_MATMUL_TILE_64x480, CUBLASLT_MATMUL_TILE_64x488,
      CUBLASLT_MATMUL_TILE_64x496, CUBLASLT_MATMUL_TILE_64x504, CUBLASLT_MATMUL_TILE_64x512,
      CUBLASLT_MATMUL_TILE_64x520, CUBLASLT_MATMUL_TILE_64x528, CUBLASLT_MATMUL_TILE_64x536,
      CUBLASLT_MATMUL_TILE_64x544, CUBLASLT_MATMUL_TILE_64x552, CUBLASLT_MATMUL_TILE_64x56,
      CUBLASLT_MATMUL_TILE_64x560, CUBLASLT_MATMUL_TILE_64x568, CUBLASLT_MATMUL_TILE_64x576,
      CUBLASLT_MATMUL_TILE_64x584, CUBLASLT_MATMUL_TILE_64x592, CUBLASLT_MATMUL_TILE_64x600,
      CUBLASLT_MATMUL_TILE_64x608, CUBLASLT_MATMUL_TILE_64x616, CUBLASLT_MATMUL_TILE_64x624,
      CUBLASLT_MATMUL_TILE_64x632, CUBLASLT_MATMUL_TILE_64x64, CUBLASLT_MATMUL_TILE_64x640,
      CUBLASLT_MATMUL_TILE_64x648, CUBLASLT_MATMUL_TILE_64x656, CUBLASLT_MATMUL_TILE_64x664,
      CUBLASLT_MATMUL_TILE_64x672, CUBLASLT_MATMUL_TILE_64x680, CUBLASLT_MATMUL_TILE_64x688,
      CUBLASLT_MATMUL_TILE_64x696, CUBLASLT_MATMUL_TILE_64x704, CUBLASLT_MATMUL_TILE_64x712,
      CUBLASLT_MATMUL_TILE_64x72, CUBLASLT_MATMUL_TILE_64x720, CUBLASLT_MATMUL_TILE_64x728,
      CUBLASLT_MATMUL_TILE_64x736, CUBLASLT_MATMUL_TILE_64x744, CUBLASLT_MATMUL_TILE_64x752,
      CUBLASLT_MATMUL_TILE_64x760, CUBLASLT_MATMUL_TILE_64x768, CUBLASLT_MATMUL_TILE_64x8,
      CUBLASLT_MATMUL_TILE_64x80, CUBLASLT_MATMUL_TILE_64x88, CUBLASLT_MATMUL_TILE_64x96,
      CUBLASLT_MATMUL_TILE_656x64, CUBLASLT_MATMUL_TILE_664x64, CUBLASLT_MATMUL_TILE_672x64,
      CUBLASLT_MATMUL_TILE_680x64, CUBLASLT_MATMUL_TILE_688x64, CUBLASLT_MATMUL_TILE_696x64,
      CUBLASLT_MATMUL_TILE_704x16, CUBLASLT_MATMUL_TILE_704x24, CUBLASLT_MATMUL_TILE_704x32,
      CUBLASLT_MATMUL_TILE_704x40, CUBLASLT_MATMUL_TILE_704x48, CUBLASLT_MATMUL_TILE_704x56,
      CUBLASLT_MATMUL_TILE_704x64, CUBLASLT_MATMUL_TILE_704x72, CUBLASLT_MATMUL_TILE_704x8,
      CUBLASLT_MATMUL_TILE_704x80, CUBLASLT_MATMUL_TILE_704x88, CUBLASLT_MATMUL_TILE_712x64,
      CUBLASLT_MATMUL_TILE_720x64, CUBLASLT_MATMUL_TILE_728x64, CUBLASLT_MATMUL_TILE_72x128,
      CUBLASLT_MATMUL_TILE_72x192, CUBLASLT_MATMUL_TILE_72x256, CUBLASLT_MATMUL_TILE_72x320,
      CUBLASLT_MATMUL_TILE_72x384, CUBLASLT_MATMUL_TILE_72x448, CUBLASLT_MATMUL_TILE_72x512,
      CUBLASLT_MATMUL_TILE_72x576, CUBLASLT_MATMUL_TILE_72x64, CUBLASLT_MATMUL_TILE_72x640,
      CUBLASLT_MATMUL_TILE_736x64, CUBLASLT_MATMUL_TILE_744x64, CUBLASLT_MATMUL_TILE_752x64,
      CUBLASLT_MATMUL_TILE_760x64, CUBLASLT_MATMUL_TILE_768x16, CUBLASLT_MATMUL_TILE_768x24,
      CUBLASLT_MATMUL_TILE_768x32, CUBLASLT_MATMUL_TILE_768x40, CUBLASLT_MATMUL_TILE_768x48,
      CUBLASLT_MATMUL_TILE_768x56, CUBLASLT_MATMUL_TILE_768x64, CUBLASLT_MATMUL_TILE_768x72,
      CUBLASLT_MATMUL_TILE_768x8, CUBLASLT_MATMUL_TILE_768x80, CUBLASLT_MATMUL_TILE_80x128,
      CUBLASLT_MATMUL_TILE_80x192, CUBLASLT_MATMUL_TILE_80x256, CUBLASLT_MATMUL_TILE_80x320,
      CUBLASLT_MATMUL_TILE_80x384, CUBLASLT_MATMUL_TILE_80x448, CUBLASLT_MATMUL_TILE_80x512,
      CUBLASLT_MATMUL_TILE_80x576, CUBLASLT_MATMUL_TILE_80x64, CUBLASLT_MATMUL_TILE_88x128,
      CUBLASLT_MATMUL_TILE_88x192, CUBLASLT_MATMUL_TILE_88x256, CUBLASLT_MATMUL_TILE_88x320,
      CUBLASLT_MATMUL_TILE_88x384, CUBLASLT_MATMUL_TILE_88x448, CUBLASLT_MATMUL_TILE_88x512,
      CUBLASLT_MATMUL_TILE_88x64, CUBLASLT_MATMUL_TILE_8x128, CUBLASLT_MATMUL_TILE_8x16,
      CUBLASLT_MATMUL_TILE_8x192, CUBLASLT_MATMUL_TILE_8x256, CUBLASLT_MATMUL_TILE_8x32,
      CUBLASLT_MATMUL_TILE_8x320, CUBLASLT_MATMUL_TILE_8x384, CUBLASLT_MATMUL_TILE_8x448,
      CUBLASLT_MATMUL_TILE_8x512, CUBLASLT_MATMUL_TILE_8x576, CUBLASLT_MATMUL_TILE_8x64,
      CUBLASLT_MATMUL_TILE_8x640, CUBLASLT_MATMUL_TILE_8x704, CUBLASLT_MATMUL_TILE_8x768,
      CUBLASLT_MATMUL_TILE_8x8, CUBLASLT_MATMUL_TILE_96x128, CUBLASLT_MATMUL_TILE_96x192,
      CUBLASLT_MATMUL_TILE_96x256, CUBLASLT_MATMUL_TILE_96x320, CUBLASLT_MATMUL_TILE_96x384,
      CUBLASLT_MATMUL_TILE_96x448, CUBLASLT_MATMUL_TILE_96x512, CUBLASLT_MATMUL_TILE_96x64,
      CUBLASLT_MATMUL_TILE_END, CUBLASLT_MATMUL_TILE_UNDEFINED, CUBLASLT_MATRIX_LAYOUT_BATCH_MODE,
      CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET, CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F, CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK, CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA, CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA, CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK, CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK,
      CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK, CUBLASLT_ORDER_COL32,
      CUBLASLT_ORDER_COL32_2R_4R4, CUBLASLT_ORDER_COL4_4R2_8C,
      CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO, CUBLASLT_POINTER_MODE_DEVICE_VECTOR,
      CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST,
      CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO, CUBLASLT_POINTER_MODE_MASK_DEVICE,
      CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR, CUBLASLT_POINTER_MODE_MASK_HOST,
      CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE, CUBLASLT_REDUCTION_SCHEME_INPLACE,
      CUBLASLT_REDUCTION_SCHEME_MASK, CUBLASLT_REDUCTION_SCHEME_NONE,
      CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE, CUBLASLT_SEARCH_BEST_FIT,
      CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID, CUBLASLT_SEARCH_RESERVED_02, CUBLASLT_SEARCH_RESERVED_03,
      CUBLASLT_SEARCH_RESERVED_04, CUBLASLT_SEARCH_RESERVED_05, CUBLASLT_SEARCH_RESERVED_06,
      CUBLASLT_SEARCH_RESERVED_07, CUBLASLT_SEARCH_RESERVED_08, CUBLASLT_SEARCH_RESERVED_09,
      cublasLtBatchMode_t, cublasLtClusterShape_t, cublasLtContext, cublasLtLoggerCallback_t,
      cublasLtMatmulAlgoCapAttributes_t, cublasLtMatmulAlgoConfigAttributes_t,
      cublasLtMatmulInnerShape_t, cublasLtMatmulSearch_t, cublasLtMatmulStages_t,
      cublasLtMatmulTile_t, cublasLtNumericalImplFlags_t, cublasLtPointerModeMask_t,
      cublasLtReductionScheme_t, cublasAlloc, cublasFree, cublasGetCudartVersion,
      cublasGetEmulationStrategy, cublasGetError, cublasGetLoggerCallback, cublasGetMatrixAsync_64,
      cublasGetMatrix_64, cublasGetProperty, cublasGetSmCountTarget, cublasGetStatusName,
      cublasGetStatusString, cublasGetVectorAsync_64, cublasGetVector_64, cublasGetVersion,
      cublasGetVersion_v2, cublasInit, cublasLogCallback, cublasLoggerConfigure,
      cublasMigrateComputeType, cublasSetEmulationStrategy, cublasSetKernelStream,
      cublasSetLoggerCallback, cublasSetMatrixAsync_64, cublasSetMatrix_64, cublasSetSmCountTarget,
      cublasSetVectorAsync_64, cublasSetVector_64, cublasShutdown, cublasXerbla, cublasCgemm3m,
      cublasCgemm3mBatched, cublasCgemm3mBatched_64, cublasCgemm3mEx, cublasCgemm3mEx_64,
      cublasCgemm3mStridedBatched, cublasCgemm3mStridedBatched_64, cublasCgemm3m_64,
      cublasDgemmGroupedBatched, cublasDgemmGroupedBatched_64, cublasGemmGroupedBatchedEx,
      cublasGemmGroupedBatchedEx_64, cublasHSHgemvBatched, cublasHSHgemvBatched_64,
      cublasHSHgemvStridedBatched, cublasHSHgemvStridedBatched_64, cublasHSSgemvBatched,
      cublasHSSgemvBatched_64, cublasHSSgemvStridedBatched, cublasHSSgemvStridedBatched_64,
      cublasSgemmGroupedBatched, cublasSgemmGroupedBatched_64, cublasTSSgemvBatched,
      cublasTSSgemvBatched_64, cublasTSSgemvStridedBatched, cublasTSSgemvStridedBatched_64,
      cublasTSTgemvBatched, cublasTSTgemvBatched_64, cublasTSTgemvStridedBatched,
      cublasTSTgemvStridedBatched_64, cublasZgemm3m, cublasZgemm3m_64, cublasAsumEx,
      cublasAsumEx_64, cublasCgemmEx, cublasCgemmEx_64, cublasCherk3mEx, cublasCherk3mEx_64,
      cublasCherkEx, cublasCherkEx_64, cublasCmatinvBatched, cublasCopyEx, cublasCopyEx_64,
      cublasCsyrk3mEx, cublasCsyrk3mEx_64, cublasCsyrkEx, cublasCsyrkEx_64, cublasCtpttr,
      cublasCtrttp, cublasDmatinvBatched, cublasDtpttr, cublasDtrttp, cublasIamaxEx,
      cublasIamaxEx_64, cublasIaminEx, cublasIaminEx_64, cublasRotgEx, cublasRotmEx,
      cublasRotmEx_64, cublasRotmgEx, cublasSgemmEx, cublasSgemmEx_64, cublasSmatinvBatched,
      cublasStpttr, cublasStrttp, cublasSwapEx, cublasSwapEx_64, cublasUint8gemmBias,
      cublasZmatinvBatched, cublasZtpttr, cublasZtrttp, cublasLtDisableCpuInstructionsSetMask,
      cublasLtGetCudartVersion, cublasLtGetProperty, cublasLtGetStatusName, cublasLtGetStatusString,
      cublasLtGetVersion, cublasLtHeuristicsCacheGetCapacity, cublasLtHeuristicsCacheSetCapacity,
      cublasLtLoggerForceDisable, cublasLtLoggerOpenFile, cublasLtLoggerSetCallback,
      cublasLtLoggerSetFile, cublasLtLoggerSetLevel, cublasLtLoggerSetMask,
      cublasLtMatmulAlgoCapGetAttribute, cublasLtMatmulAlgoCheck,
      cublasLtMatmulAlgoConfigGetAttribute, cublasLtMatmulAlgoConfigSetAttribute,
      cublasLtMatmulAlgoGetIds, cublasLtMatmulAlgoInit, cublasLtMatmulDescInit,
      cublasLtMatmulPreferenceInit, cublasLtMatrixLayoutInit, cublasLtMatrixTransformDescInit]
