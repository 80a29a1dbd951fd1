# cuSPARSE, to hipSPARSE.
version: 1
library: cusparse

headers:
  cusparse.h: hipsparse/hipsparse.h
  cusparse_v2.h: {to: hipsparse/hipsparse.h, legacy: true}

names:
  CUSPARSE_ACTION_NUMERIC: HIPSPARSE_ACTION_NUMERIC
  CUSPARSE_ACTION_SYMBOLIC: HIPSPARSE_ACTION_SYMBOLIC
  CUSPARSE_COOMM_ALG1: HIPSPARSE_COOMM_ALG1
  CUSPARSE_COOMM_ALG2: HIPSPARSE_COOMM_ALG2
  CUSPARSE_COOMM_ALG3: HIPSPARSE_COOMM_ALG3
  CUSPARSE_COOMV_ALG: HIPSPARSE_COOMV_ALG
  CUSPARSE_CSR2CSC_ALG1: {to: HIPSPARSE_CSR2CSC_ALG1, since: "5.4"}
  CUSPARSE_CSR2CSC_ALG2: {to: HIPSPARSE_CSR2CSC_ALG2, since: "5.4"}
  CUSPARSE_CSR2CSC_ALG_DEFAULT: {to: HIPSPARSE_CSR2CSC_ALG_DEFAULT, since: "5.6"}
  CUSPARSE_CSRMM_ALG1: HIPSPARSE_CSRMM_ALG1
  CUSPARSE_CSRMV_ALG1: HIPSPARSE_CSRMV_ALG1
  CUSPARSE_CSRMV_ALG2: HIPSPARSE_CSRMV_ALG2
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT
  CUSPARSE_DIAG_TYPE_NON_UNIT: HIPSPARSE_DIAG_TYPE_NON_UNIT
  CUSPARSE_DIAG_TYPE_UNIT: HIPSPARSE_DIAG_TYPE_UNIT
  CUSPARSE_DIRECTION_COLUMN: HIPSPARSE_DIRECTION_COLUMN
  CUSPARSE_DIRECTION_ROW: HIPSPARSE_DIRECTION_ROW
  CUSPARSE_FILL_MODE_LOWER: HIPSPARSE_FILL_MODE_LOWER
  CUSPARSE_FILL_MODE_UPPER: HIPSPARSE_FILL_MODE_UPPER
  CUSPARSE_FORMAT_BLOCKED_ELL: HIPSPARSE_FORMAT_BLOCKED_ELL
  CUSPARSE_FORMAT_COO: HIPSPARSE_FORMAT_COO
  CUSPARSE_FORMAT_COO_AOS: HIPSPARSE_FORMAT_COO_AOS
  CUSPARSE_FORMAT_CSC: HIPSPARSE_FORMAT_CSC
  CUSPARSE_FORMAT_CSR: HIPSPARSE_FORMAT_CSR
  CUSPARSE_HYB_PARTITION_AUTO: HIPSPARSE_HYB_PARTITION_AUTO
  CUSPARSE_HYB_PARTITION_MAX: HIPSPARSE_HYB_PARTITION_MAX
  CUSPARSE_HYB_PARTITION_USER: HIPSPARSE_HYB_PARTITION_USER
  CUSPARSE_INDEX_16U: HIPSPARSE_INDEX_16U
  CUSPARSE_INDEX_32I: HIPSPARSE_INDEX_32I
  CUSPARSE_INDEX_64I: HIPSPARSE_INDEX_64I
  CUSPARSE_INDEX_BASE_ONE: HIPSPARSE_INDEX_BASE_ONE
  CUSPARSE_INDEX_BASE_ZERO: HIPSPARSE_INDEX_BASE_ZERO
  CUSPARSE_MATRIX_TYPE_GENERAL: HIPSPARSE_MATRIX_TYPE_GENERAL
  CUSPARSE_MATRIX_TYPE_HERMITIAN: HIPSPARSE_MATRIX_TYPE_HERMITIAN
  CUSPARSE_MATRIX_TYPE_SYMMETRIC: HIPSPARSE_MATRIX_TYPE_SYMMETRIC
  CUSPARSE_MATRIX_TYPE_TRIANGULAR: HIPSPARSE_MATRIX_TYPE_TRIANGULAR
  CUSPARSE_MM_ALG_DEFAULT: HIPSPARSE_MM_ALG_DEFAULT
  CUSPARSE_MV_ALG_DEFAULT: HIPSPARSE_MV_ALG_DEFAULT
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE
  CUSPARSE_OPERATION_NON_TRANSPOSE: HIPSPARSE_OPERATION_NON_TRANSPOSE
  CUSPARSE_OPERATION_TRANSPOSE: HIPSPARSE_OPERATION_TRANSPOSE
  CUSPARSE_ORDER_COL: {to: HIPSPARSE_ORDER_COL, since: "5.4"}
  CUSPARSE_ORDER_ROW: HIPSPARSE_ORDER_ROW
  CUSPARSE_POINTER_MODE_DEVICE: HIPSPARSE_POINTER_MODE_DEVICE
  CUSPARSE_POINTER_MODE_HOST: HIPSPARSE_POINTER_MODE_HOST
  CUSPARSE_SDDMM_ALG_DEFAULT: HIPSPARSE_SDDMM_ALG_DEFAULT
  CUSPARSE_SOLVE_POLICY_NO_LEVEL: HIPSPARSE_SOLVE_POLICY_NO_LEVEL
  CUSPARSE_SOLVE_POLICY_USE_LEVEL: HIPSPARSE_SOLVE_POLICY_USE_LEVEL
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT: HIPSPARSE_SPARSETODENSE_ALG_DEFAULT
  CUSPARSE_SPGEMM_ALG1: {to: HIPSPARSE_SPGEMM_ALG1, since: "5.6"}
  CUSPARSE_SPGEMM_ALG2: {to: HIPSPARSE_SPGEMM_ALG2, since: "5.6"}
  CUSPARSE_SPGEMM_ALG3: {to: HIPSPARSE_SPGEMM_ALG3, since: "5.6"}
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: {to: HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC, since: "5.1"}
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: {to: HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC, since: "5.1"}
  CUSPARSE_SPGEMM_DEFAULT: HIPSPARSE_SPGEMM_DEFAULT
  CUSPARSE_SPMAT_DIAG_TYPE: HIPSPARSE_SPMAT_DIAG_TYPE
  CUSPARSE_SPMAT_FILL_MODE: HIPSPARSE_SPMAT_FILL_MODE
  CUSPARSE_SPMM_ALG_DEFAULT: HIPSPARSE_SPMM_ALG_DEFAULT
  CUSPARSE_SPMM_BLOCKED_ELL_ALG1: HIPSPARSE_SPMM_BLOCKED_ELL_ALG1
  CUSPARSE_SPMM_COO_ALG1: HIPSPARSE_SPMM_COO_ALG1
  CUSPARSE_SPMM_COO_ALG2: HIPSPARSE_SPMM_COO_ALG2
  CUSPARSE_SPMM_COO_ALG3: HIPSPARSE_SPMM_COO_ALG3
  CUSPARSE_SPMM_COO_ALG4: HIPSPARSE_SPMM_COO_ALG4
  CUSPARSE_SPMM_CSR_ALG1: HIPSPARSE_SPMM_CSR_ALG1
  CUSPARSE_SPMM_CSR_ALG2: HIPSPARSE_SPMM_CSR_ALG2
  CUSPARSE_SPMM_CSR_ALG3: HIPSPARSE_SPMM_CSR_ALG3
  CUSPARSE_SPMV_ALG_DEFAULT: HIPSPARSE_SPMV_ALG_DEFAULT
  CUSPARSE_SPMV_COO_ALG1: HIPSPARSE_SPMV_COO_ALG1
  CUSPARSE_SPMV_COO_ALG2: HIPSPARSE_SPMV_COO_ALG2
  CUSPARSE_SPMV_CSR_ALG1: HIPSPARSE_SPMV_CSR_ALG1
  CUSPARSE_SPMV_CSR_ALG2: HIPSPARSE_SPMV_CSR_ALG2
  CUSPARSE_SPSM_ALG_DEFAULT: HIPSPARSE_SPSM_ALG_DEFAULT
  CUSPARSE_SPSV_ALG_DEFAULT: HIPSPARSE_SPSV_ALG_DEFAULT
  CUSPARSE_STATUS_ALLOC_FAILED: HIPSPARSE_STATUS_ALLOC_FAILED
  CUSPARSE_STATUS_ARCH_MISMATCH: HIPSPARSE_STATUS_ARCH_MISMATCH
  CUSPARSE_STATUS_EXECUTION_FAILED: HIPSPARSE_STATUS_EXECUTION_FAILED
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES
  CUSPARSE_STATUS_INTERNAL_ERROR: HIPSPARSE_STATUS_INTERNAL_ERROR
  CUSPARSE_STATUS_INVALID_VALUE: HIPSPARSE_STATUS_INVALID_VALUE
  CUSPARSE_STATUS_MAPPING_ERROR: HIPSPARSE_STATUS_MAPPING_ERROR
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED
  CUSPARSE_STATUS_NOT_INITIALIZED: HIPSPARSE_STATUS_NOT_INITIALIZED
  CUSPARSE_STATUS_NOT_SUPPORTED: HIPSPARSE_STATUS_NOT_SUPPORTED
  CUSPARSE_STATUS_SUCCESS: HIPSPARSE_STATUS_SUCCESS
  CUSPARSE_STATUS_ZERO_PIVOT: HIPSPARSE_STATUS_ZERO_PIVOT
  cusparseAction_t: hipsparseAction_t
  cusparseColorInfo_t: hipsparseColorInfo_t
  cusparseConstDnMatDescr_t: {to: hipsparseConstDnMatDescr_t, since: "6.0"}
  cusparseConstDnVecDescr_t: {to: hipsparseConstDnVecDescr_t, since: "6.0"}
  cusparseConstSpMatDescr_t: {to: hipsparseConstSpMatDescr_t, since: "6.0"}
  cusparseConstSpVecDescr_t: {to: hipsparseConstSpVecDescr_t, since: "6.0"}
  cusparseCsr2CscAlg_t: {to: hipsparseCsr2CscAlg_t, since: "5.4"}
  cusparseDenseToSparseAlg_t: hipsparseDenseToSparseAlg_t
  cusparseDiagType_t: hipsparseDiagType_t
  cusparseDirection_t: hipsparseDirection_t
  cusparseDnMatDescr_t: hipsparseDnMatDescr_t
  cusparseDnVecDescr_t: hipsparseDnVecDescr_t
  cusparseFillMode_t: hipsparseFillMode_t
  cusparseFormat_t: hipsparseFormat_t
  cusparseHandle_t: hipsparseHandle_t
  cusparseHybMat_t: hipsparseHybMat_t
  cusparseHybPartition_t: hipsparseHybPartition_t
  cusparseIndexBase_t: hipsparseIndexBase_t
  cusparseIndexType_t: hipsparseIndexType_t
  cusparseMatDescr_t: hipsparseMatDescr_t
  cusparseMatrixType_t: hipsparseMatrixType_t
  cusparseOperation_t: hipsparseOperation_t
  cusparseOrder_t: hipsparseOrder_t
  cusparsePointerMode_t: hipsparsePointerMode_t
  cusparseSDDMMAlg_t: hipsparseSDDMMAlg_t
  cusparseSolvePolicy_t: hipsparseSolvePolicy_t
  cusparseSpGEMMAlg_t: hipsparseSpGEMMAlg_t
  cusparseSpGEMMDescr: hipsparseSpGEMMDescr
  cusparseSpGEMMDescr_t: hipsparseSpGEMMDescr_t
  cusparseSpMMAlg_t: hipsparseSpMMAlg_t
  cusparseSpMVAlg_t: hipsparseSpMVAlg_t
  cusparseSpMatAttribute_t: hipsparseSpMatAttribute_t
  cusparseSpMatDescr_t: hipsparseSpMatDescr_t
  cusparseSpSMAlg_t: hipsparseSpSMAlg_t
  cusparseSpSMDescr: hipsparseSpSMDescr
  cusparseSpSMDescr_t: hipsparseSpSMDescr_t
  cusparseSpSVAlg_t: hipsparseSpSVAlg_t
  cusparseSpSVDescr: hipsparseSpSVDescr
  cusparseSpSVDescr_t: hipsparseSpSVDescr_t
  cusparseSpVecDescr_t: hipsparseSpVecDescr_t
  cusparseSparseToDenseAlg_t: hipsparseSparseToDenseAlg_t
  cusparseStatus_t: hipsparseStatus_t
  cusparseCreate: hipsparseCreate
  cusparseDestroy: hipsparseDestroy
  cusparseGetErrorName: {to: hipsparseGetErrorName, since: "6.0"}
  cusparseGetErrorString: {to: hipsparseGetErrorString, since: "6.0"}
  cusparseGetPointerMode: hipsparseGetPointerMode
  cusparseGetStream: hipsparseGetStream
  cusparseGetVersion: hipsparseGetVersion
  cusparseSetPointerMode: hipsparseSetPointerMode
  cusparseSetStream: hipsparseSetStream
  cusparseCopyMatDescr: hipsparseCopyMatDescr
  cusparseCreateBsric02Info: hipsparseCreateBsric02Info
  cusparseCreateBsrilu02Info: hipsparseCreateBsrilu02Info
  cusparseCreateBsrsm2Info: hipsparseCreateBsrsm2Info
  cusparseCreateBsrsv2Info: hipsparseCreateBsrsv2Info
  cusparseCreateColorInfo: hipsparseCreateColorInfo
  cusparseCreateCsrgemm2Info: hipsparseCreateCsrgemm2Info
  cusparseCreateCsric02Info: hipsparseCreateCsric02Info
  cusparseCreateCsrilu02Info: hipsparseCreateCsrilu02Info
  cusparseCreateCsrsm2Info: hipsparseCreateCsrsm2Info
  cusparseCreateCsrsv2Info: hipsparseCreateCsrsv2Info
  cusparseCreateHybMat: hipsparseCreateHybMat
  cusparseCreateMatDescr: hipsparseCreateMatDescr
  cusparseCreatePruneInfo: hipsparseCreatePruneInfo
  cusparseDestroyBsric02Info: hipsparseDestroyBsric02Info
  cusparseDestroyBsrilu02Info: hipsparseDestroyBsrilu02Info
  cusparseDestroyBsrsm2Info: hipsparseDestroyBsrsm2Info
  cusparseDestroyBsrsv2Info: hipsparseDestroyBsrsv2Info
  cusparseDestroyColorInfo: hipsparseDestroyColorInfo
  cusparseDestroyCsrgemm2Info: hipsparseDestroyCsrgemm2Info
  cusparseDestroyCsric02Info: hipsparseDestroyCsric02Info
  cusparseDestroyCsrilu02Info: hipsparseDestroyCsrilu02Info
  cusparseDestroyCsrsm2Info: hipsparseDestroyCsrsm2Info
  cusparseDestroyCsrsv2Info: hipsparseDestroyCsrsv2Info
  cusparseDestroyHybMat: hipsparseDestroyHybMat
  cusparseDestroyMatDescr: hipsparseDestroyMatDescr
  cusparseDestroyPruneInfo: hipsparseDestroyPruneInfo
  cusparseGetMatDiagType: hipsparseGetMatDiagType
  cusparseGetMatFillMode: hipsparseGetMatFillMode
  cusparseGetMatIndexBase: hipsparseGetMatIndexBase
  cusparseGetMatType: hipsparseGetMatType
  cusparseSetMatDiagType: hipsparseSetMatDiagType
  cusparseSetMatFillMode: hipsparseSetMatFillMode
  cusparseSetMatIndexBase: hipsparseSetMatIndexBase
  cusparseSetMatType: hipsparseSetMatType
  cusparseCaxpyi: hipsparseCaxpyi
  cusparseCdotci: hipsparseCdotci
  cusparseCdoti: hipsparseCdoti
  cusparseCgthr: hipsparseCgthr
  cusparseCgthrz: hipsparseCgthrz
  cusparseCsctr: hipsparseCsctr
  cusparseDaxpyi: hipsparseDaxpyi
  cusparseDdoti: hipsparseDdoti
  cusparseDgthr: hipsparseDgthr
  cusparseDgthrz: hipsparseDgthrz
  cusparseDroti: hipsparseDroti
  cusparseDsctr: hipsparseDsctr
  cusparseSaxpyi: hipsparseSaxpyi
  cusparseSdoti: hipsparseSdoti
  cusparseSgthr: hipsparseSgthr
  cusparseSgthrz: hipsparseSgthrz
  cusparseSroti: hipsparseSroti
  cusparseSsctr: hipsparseSsctr
  cusparseZaxpyi: hipsparseZaxpyi
  cusparseZdotci: hipsparseZdotci
  cusparseZdoti: hipsparseZdoti
  cusparseZgthr: hipsparseZgthr
  cusparseZgthrz: hipsparseZgthrz
  cusparseZsctr: hipsparseZsctr
  cusparseCbsrmv: hipsparseCbsrmv
  cusparseCbsrsv2_analysis: hipsparseCbsrsv2_analysis
  cusparseCbsrsv2_bufferSize: hipsparseCbsrsv2_bufferSize
  cusparseCbsrsv2_bufferSizeExt: hipsparseCbsrsv2_bufferSizeExt
  cusparseCbsrsv2_solve: hipsparseCbsrsv2_solve
  cusparseCbsrxmv: hipsparseCbsrxmv
  cusparseCcsrmv: hipsparseCcsrmv
  cusparseCcsrsv2_analysis: hipsparseCcsrsv2_analysis
  cusparseCcsrsv2_bufferSize: hipsparseCcsrsv2_bufferSize
  cusparseCcsrsv2_bufferSizeExt: hipsparseCcsrsv2_bufferSizeExt
  cusparseCcsrsv2_solve: hipsparseCcsrsv2_solve
  cusparseCgemvi: hipsparseCgemvi
  cusparseCgemvi_bufferSize: hipsparseCgemvi_bufferSize
  cusparseChybmv: hipsparseChybmv
  cusparseDbsrmv: hipsparseDbsrmv
  cusparseDbsrsv2_analysis: hipsparseDbsrsv2_analysis
  cusparseDbsrsv2_bufferSize: hipsparseDbsrsv2_bufferSize
  cusparseDbsrsv2_bufferSizeExt: hipsparseDbsrsv2_bufferSizeExt
  cusparseDbsrsv2_solve: hipsparseDbsrsv2_solve
  cusparseDbsrxmv: hipsparseDbsrxmv
  cusparseDcsrmv: hipsparseDcsrmv
  cusparseDcsrsv2_analysis: hipsparseDcsrsv2_analysis
  cusparseDcsrsv2_bufferSize: hipsparseDcsrsv2_bufferSize
  cusparseDcsrsv2_bufferSizeExt: hipsparseDcsrsv2_bufferSizeExt
  cusparseDcsrsv2_solve: hipsparseDcsrsv2_solve
  cusparseDgemvi: hipsparseDgemvi
  cusparseDgemvi_bufferSize: hipsparseDgemvi_bufferSize
  cusparseDhybmv: hipsparseDhybmv
  cusparseSbsrmv: hipsparseSbsrmv
  cusparseSbsrsv2_analysis: hipsparseSbsrsv2_analysis
  cusparseSbsrsv2_bufferSize: hipsparseSbsrsv2_bufferSize
  cusparseSbsrsv2_bufferSizeExt: hipsparseSbsrsv2_bufferSizeExt
  cusparseSbsrsv2_solve: hipsparseSbsrsv2_solve
  cusparseSbsrxmv: hipsparseSbsrxmv
  cusparseScsrmv: hipsparseScsrmv
  cusparseScsrsv2_analysis: hipsparseScsrsv2_analysis
  cusparseScsrsv2_bufferSize: hipsparseScsrsv2_bufferSize
  cusparseScsrsv2_bufferSizeExt: hipsparseScsrsv2_bufferSizeExt
  cusparseScsrsv2_solve: hipsparseScsrsv2_solve
  cusparseSgemvi: hipsparseSgemvi
  cusparseSgemvi_bufferSize: hipsparseSgemvi_bufferSize
  cusparseShybmv: hipsparseShybmv
  cusparseXbsrsv2_zeroPivot: hipsparseXbsrsv2_zeroPivot
  cusparseXcsrsv2_zeroPivot: hipsparseXcsrsv2_zeroPivot
  cusparseZbsrmv: hipsparseZbsrmv
  cusparseZbsrsv2_analysis: hipsparseZbsrsv2_analysis
  cusparseZbsrsv2_bufferSize: hipsparseZbsrsv2_bufferSize
  cusparseZbsrsv2_bufferSizeExt: hipsparseZbsrsv2_bufferSizeExt
  cusparseZbsrsv2_solve: hipsparseZbsrsv2_solve
  cusparseZbsrxmv: hipsparseZbsrxmv
  cusparseZcsrmv: hipsparseZcsrmv
  cusparseZcsrsv2_analysis: hipsparseZcsrsv2_analysis
  cusparseZcsrsv2_bufferSize: hipsparseZcsrsv2_bufferSize
  cusparseZcsrsv2_bufferSizeExt: hipsparseZcsrsv2_bufferSizeExt
  cusparseZcsrsv2_solve: hipsparseZcsrsv2_solve
  cusparseZgemvi: hipsparseZgemvi
  cusparseZgemvi_bufferSize: hipsparseZgemvi_bufferSize
  cusparseZhybmv: hipsparseZhybmv
  cusparseCbsrmm: hipsparseCbsrmm
  cusparseCbsrsm2_analysis: hipsparseCbsrsm2_analysis
  cusparseCbsrsm2_bufferSize: hipsparseCbsrsm2_bufferSize
  cusparseCbsrsm2_solve: hipsparseCbsrsm2_solve
  cusparseCcsrmm: hipsparseCcsrmm
  cusparseCcsrmm2: hipsparseCcsrmm2
  cusparseCcsrsm2_analysis: hipsparseCcsrsm2_analysis
  cusparseCcsrsm2_bufferSizeExt: hipsparseCcsrsm2_bufferSizeExt
  cusparseCcsrsm2_solve: hipsparseCcsrsm2_solve
  cusparseCgemmi: hipsparseCgemmi
  cusparseDbsrmm: hipsparseDbsrmm
  cusparseDbsrsm2_analysis: hipsparseDbsrsm2_analysis
  cusparseDbsrsm2_bufferSize: hipsparseDbsrsm2_bufferSize
  cusparseDbsrsm2_solve: hipsparseDbsrsm2_solve
  cusparseDcsrmm: hipsparseDcsrmm
  cusparseDcsrmm2: hipsparseDcsrmm2
  cusparseDcsrsm2_analysis: hipsparseDcsrsm2_analysis
  cusparseDcsrsm2_bufferSizeExt: hipsparseDcsrsm2_bufferSizeExt
  cusparseDcsrsm2_solve: hipsparseDcsrsm2_solve
  cusparseDgemmi: hipsparseDgemmi
  cusparseSbsrmm: hipsparseSbsrmm
  cusparseSbsrsm2_analysis: hipsparseSbsrsm2_analysis
  cusparseSbsrsm2_bufferSize: hipsparseSbsrsm2_bufferSize
  cusparseSbsrsm2_solve: hipsparseSbsrsm2_solve
  cusparseScsrmm: hipsparseScsrmm
  cusparseScsrmm2: hipsparseScsrmm2
  cusparseScsrsm2_analysis: hipsparseScsrsm2_analysis
  cusparseScsrsm2_bufferSizeExt: hipsparseScsrsm2_bufferSizeExt
  cusparseScsrsm2_solve: hipsparseScsrsm2_solve
  cusparseSgemmi: hipsparseSgemmi
  cusparseXbsrsm2_zeroPivot: hipsparseXbsrsm2_zeroPivot
  cusparseXcsrsm2_zeroPivot: hipsparseXcsrsm2_zeroPivot
  cusparseZbsrmm: hipsparseZbsrmm
  cusparseZbsrsm2_analysis: hipsparseZbsrsm2_analysis
  cusparseZbsrsm2_bufferSize: hipsparseZbsrsm2_bufferSize
  cusparseZbsrsm2_solve: hipsparseZbsrsm2_solve
  cusparseZcsrmm: hipsparseZcsrmm
  cusparseZcsrmm2: hipsparseZcsrmm2
  cusparseZcsrsm2_analysis: hipsparseZcsrsm2_analysis
  cusparseZcsrsm2_bufferSizeExt: hipsparseZcsrsm2_bufferSizeExt
  cusparseZcsrsm2_solve: hipsparseZcsrsm2_solve
  cusparseZgemmi: hipsparseZgemmi
  cusparseCcsrgeam: hipsparseCcsrgeam
  cusparseCcsrgeam2: hipsparseCcsrgeam2
  cusparseCcsrgeam2_bufferSizeExt: hipsparseCcsrgeam2_bufferSizeExt
  cusparseCcsrgemm: hipsparseCcsrgemm
  cusparseCcsrgemm2: hipsparseCcsrgemm2
  cusparseCcsrgemm2_bufferSizeExt: hipsparseCcsrgemm2_bufferSizeExt
  cusparseDcsrgeam: hipsparseDcsrgeam
  cusparseDcsrgeam2: hipsparseDcsrgeam2
  cusparseDcsrgeam2_bufferSizeExt: hipsparseDcsrgeam2_bufferSizeExt
  cusparseDcsrgemm: hipsparseDcsrgemm
  cusparseDcsrgemm2: hipsparseDcsrgemm2
  cusparseDcsrgemm2_bufferSizeExt: hipsparseDcsrgemm2_bufferSizeExt
  cusparseScsrgeam: hipsparseScsrgeam
  cusparseScsrgeam2: hipsparseScsrgeam2
  cusparseScsrgeam2_bufferSizeExt: hipsparseScsrgeam2_bufferSizeExt
  cusparseScsrgemm: hipsparseScsrgemm
  cusparseScsrgemm2: hipsparseScsrgemm2
  cusparseScsrgemm2_bufferSizeExt: hipsparseScsrgemm2_bufferSizeExt
  cusparseXcsrgeam2Nnz: hipsparseXcsrgeam2Nnz
  cusparseXcsrgeamNnz: hipsparseXcsrgeamNnz
  cusparseXcsrgemm2Nnz: hipsparseXcsrgemm2Nnz
  cusparseXcsrgemmNnz: hipsparseXcsrgemmNnz
  cusparseZcsrgeam: hipsparseZcsrgeam
  cusparseZcsrgeam2: hipsparseZcsrgeam2
  cusparseZcsrgeam2_bufferSizeExt: hipsparseZcsrgeam2_bufferSizeExt
  cusparseZcsrgemm: hipsparseZcsrgemm
  cusparseZcsrgemm2: hipsparseZcsrgemm2
  cusparseZcsrgemm2_bufferSizeExt: hipsparseZcsrgemm2_bufferSizeExt
  cusparseCbsric02: hipsparseCbsric02
  cusparseCbsric02_analysis: hipsparseCbsric02_analysis
  cusparseCbsric02_bufferSize: hipsparseCbsric02_bufferSize
  cusparseCbsrilu02: hipsparseCbsrilu02
  cusparseCbsrilu02_analysis: hipsparseCbsrilu02_analysis
  cusparseCbsrilu02_bufferSize: hipsparseCbsrilu02_bufferSize
  cusparseCbsrilu02_numericBoost: hipsparseCbsrilu02_numericBoost
  cusparseCcsric02: hipsparseCcsric02
  cusparseCcsric02_analysis: hipsparseCcsric02_analysis
  cusparseCcsric02_bufferSize: hipsparseCcsric02_bufferSize
  cusparseCcsric02_bufferSizeExt: hipsparseCcsric02_bufferSizeExt
  cusparseCcsrilu02: hipsparseCcsrilu02
  cusparseCcsrilu02_analysis: hipsparseCcsrilu02_analysis
  cusparseCcsrilu02_bufferSize: hipsparseCcsrilu02_bufferSize
  cusparseCcsrilu02_bufferSizeExt: hipsparseCcsrilu02_bufferSizeExt
  cusparseCcsrilu02_numericBoost: hipsparseCcsrilu02_numericBoost
  cusparseCgpsvInterleavedBatch: {to: hipsparseCgpsvInterleavedBatch, since: "5.1"}
  cusparseCgpsvInterleavedBatch_bufferSizeExt: {to: hipsparseCgpsvInterleavedBatch_bufferSizeExt, since: "5.1"}
  cusparseCgtsv2: hipsparseCgtsv2
  cusparseCgtsv2StridedBatch: hipsparseCgtsv2StridedBatch
  cusparseCgtsv2StridedBatch_bufferSizeExt: hipsparseCgtsv2StridedBatch_bufferSizeExt
  cusparseCgtsv2_bufferSizeExt: hipsparseCgtsv2_bufferSizeExt
  cusparseCgtsv2_nopivot: hipsparseCgtsv2_nopivot
  cusparseCgtsv2_nopivot_bufferSizeExt: hipsparseCgtsv2_nopivot_bufferSizeExt
  cusparseCgtsvInterleavedBatch: {to: hipsparseCgtsvInterleavedBatch, since: "5.1"}
  cusparseCgtsvInterleavedBatch_bufferSizeExt: {to: hipsparseCgtsvInterleavedBatch_bufferSizeExt, since: "5.1"}
  cusparseDbsric02: hipsparseDbsric02
  cusparseDbsric02_analysis: hipsparseDbsric02_analysis
  cusparseDbsric02_bufferSize: hipsparseDbsric02_bufferSize
  cusparseDbsrilu02: hipsparseDbsrilu02
  cusparseDbsrilu02_analysis: hipsparseDbsrilu02_analysis
  cusparseDbsrilu02_bufferSize: hipsparseDbsrilu02_bufferSize
  cusparseDbsrilu02_numericBoost: hipsparseDbsrilu02_numericBoost
  cusparseDcsric02: hipsparseDcsric02
  cusparseDcsric02_analysis: hipsparseDcsric02_analysis
  cusparseDcsric02_bufferSize: hipsparseDcsric02_bufferSize
  cusparseDcsric02_bufferSizeExt: hipsparseDcsric02_bufferSizeExt
  cusparseDcsrilu02: hipsparseDcsrilu02
  cusparseDcsrilu02_analysis: hipsparseDcsrilu02_analysis
  cusparseDcsrilu02_bufferSize: hipsparseDcsrilu02_bufferSize
  cusparseDcsrilu02_bufferSizeExt: hipsparseDcsrilu02_bufferSizeExt
  cusparseDcsrilu02_numericBoost: hipsparseDcsrilu02_numericBoost
  cusparseDgpsvInterleavedBatch: {to: hipsparseDgpsvInterleavedBatch, since: "5.1"}
  cusparseDgpsvInterleavedBatch_bufferSizeExt: {to: hipsparseDgpsvInterleavedBatch_bufferSizeExt, since: "5.1"}
  cusparseDgtsv2: hipsparseDgtsv2
  cusparseDgtsv2StridedBatch: hipsparseDgtsv2StridedBatch
  cusparseDgtsv2StridedBatch_bufferSizeExt: hipsparseDgtsv2StridedBatch_bufferSizeExt
  cusparseDgtsv2_bufferSizeExt: hipsparseDgtsv2_bufferSizeExt
  cusparseDgtsv2_nopivot: hipsparseDgtsv2_nopivot
  cusparseDgtsv2_nopivot_bufferSizeExt: hipsparseDgtsv2_nopivot_bufferSizeExt
  cusparseDgtsvInterleavedBatch: {to: hipsparseDgtsvInterleavedBatch, since: "5.1"}
  cusparseDgtsvInterleavedBatch_bufferSizeExt: {to: hipsparseDgtsvInterleavedBatch_bufferSizeExt, since: "5.1"}
  cusparseSbsric02: hipsparseSbsric02
  cusparseSbsric02_analysis: hipsparseSbsric02_analysis
  cusparseSbsric02_bufferSize: hipsparseSbsric02_bufferSize
  cusparseSbsrilu02: hipsparseSbsrilu02
  cusparseSbsrilu02_analysis: hipsparseSbsrilu02_analysis
  cusparseSbsrilu02_bufferSize: hipsparseSbsrilu02_bufferSize
  cusparseSbsrilu02_numericBoost: hipsparseSbsrilu02_numericBoost
  cusparseScsric02: hipsparseScsric02
  cusparseScsric02_analysis: hipsparseScsric02_analysis
  cusparseScsric02_bufferSize: hipsparseScsric02_bufferSize
  cusparseScsric02_bufferSizeExt: hipsparseScsric02_bufferSizeExt
  cusparseScsrilu02: hipsparseScsrilu02
  cusparseScsrilu02_analysis: hipsparseScsrilu02_analysis
  cusparseScsrilu02_bufferSize: hipsparseScsrilu02_bufferSize
  cusparseScsrilu02_bufferSizeExt: hipsparseScsrilu02_bufferSizeExt
  cusparseScsrilu02_numericBoost: hipsparseScsrilu02_numericBoost
  cusparseSgpsvInterleavedBatch: {to: hipsparseSgpsvInterleavedBatch, since: "5.1"}
  cusparseSgpsvInterleavedBatch_bufferSizeExt: {to: hipsparseSgpsvInterleavedBatch_bufferSizeExt, since: "5.1"}
  cusparseSgtsv2: hipsparseSgtsv2
  cusparseSgtsv2StridedBatch: hipsparseSgtsv2StridedBatch
  cusparseSgtsv2StridedBatch_bufferSizeExt: hipsparseSgtsv2StridedBatch_bufferSizeExt
  cusparseSgtsv2_bufferSizeExt: hipsparseSgtsv2_bufferSizeExt
  cusparseSgtsv2_nopivot: hipsparseSgtsv2_nopivot
  cusparseSgtsv2_nopivot_bufferSizeExt: hipsparseSgtsv2_nopivot_bufferSizeExt
  cusparseSgtsvInterleavedBatch: {to: hipsparseSgtsvInterleavedBatch, since: "5.1"}
  cusparseSgtsvInterleavedBatch_bufferSizeExt: {to: hipsparseSgtsvInterleavedBatch_bufferSizeExt, since: "5.1"}
  cusparseXbsric02_zeroPivot: hipsparseXbsric02_zeroPivot
  cusparseXbsrilu02_zeroPivot: hipsparseXbsrilu02_zeroPivot
  cusparseXcsric02_zeroPivot: hipsparseXcsric02_zeroPivot
  cusparseXcsrilu02_zeroPivot: hipsparseXcsrilu02_zeroPivot
  cusparseZbsric02: hipsparseZbsric02
  cusparseZbsric02_analysis: hipsparseZbsric02_analysis
  cusparseZbsric02_bufferSize: hipsparseZbsric02_bufferSize
  cusparseZbsrilu02: hipsparseZbsrilu02
  cusparseZbsrilu02_analysis: hipsparseZbsrilu02_analysis
  cusparseZbsrilu02_bufferSize: hipsparseZbsrilu02_bufferSize
  cusparseZbsrilu02_numericBoost: hipsparseZbsrilu02_numericBoost
  cusparseZcsric02: hipsparseZcsric02
  cusparseZcsric02_analysis: hipsparseZcsric02_analysis
  cusparseZcsric02_bufferSize: hipsparseZcsric02_bufferSize
  cusparseZcsric02_bufferSizeExt: hipsparseZcsric02_bufferSizeExt
  cusparseZcsrilu02: hipsparseZcsrilu02
  cusparseZcsrilu02_analysis: hipsparseZcsrilu02_analysis
  cusparseZcsrilu02_bufferSize: hipsparseZcsrilu02_bufferSize
  cusparseZcsrilu02_bufferSizeExt: hipsparseZcsrilu02_bufferSizeExt
  cusparseZcsrilu02_numericBoost: hipsparseZcsrilu02_numericBoost
  cusparseZgpsvInterleavedBatch: {to: hipsparseZgpsvInterleavedBatch, since: "5.1"}
  cusparseZgpsvInterleavedBatch_bufferSizeExt: {to: hipsparseZgpsvInterleavedBatch_bufferSizeExt, since: "5.1"}
  cusparseZgtsv2: hipsparseZgtsv2
  cusparseZgtsv2StridedBatch: hipsparseZgtsv2StridedBatch
  cusparseZgtsv2StridedBatch_bufferSizeExt: hipsparseZgtsv2StridedBatch_bufferSizeExt
  cusparseZgtsv2_bufferSizeExt: hipsparseZgtsv2_bufferSizeExt
  cusparseZgtsv2_nopivot: hipsparseZgtsv2_nopivot
  cusparseZgtsv2_nopivot_bufferSizeExt: hipsparseZgtsv2_nopivot_bufferSizeExt
  cusparseZgtsvInterleavedBatch: {to: hipsparseZgtsvInterleavedBatch, since: "5.1"}
  cusparseZgtsvInterleavedBatch_bufferSizeExt: {to: hipsparseZgtsvInterleavedBatch_bufferSizeExt, since: "5.1"}
  cusparseCcsrcolor: hipsparseCcsrcolor
  cusparseDcsrcolor: hipsparseDcsrcolor
  cusparseScsrcolor: hipsparseScsrcolor
  cusparseZcsrcolor: hipsparseZcsrcolor
  cusparseCbsr2csr: hipsparseCbsr2csr
  cusparseCcsc2dense: hipsparseCcsc2dense
  cusparseCcsr2bsr: hipsparseCcsr2bsr
  cusparseCcsr2csc: hipsparseCcsr2csc
  cusparseCcsr2csr_compress: hipsparseCcsr2csr_compress
  cusparseCcsr2csru: hipsparseCcsr2csru
  cusparseCcsr2dense: hipsparseCcsr2dense
  cusparseCcsr2gebsr: hipsparseCcsr2gebsr
  cusparseCcsr2hyb: hipsparseCcsr2hyb
  cusparseCcsru2csr: hipsparseCcsru2csr
  cusparseCcsru2csr_bufferSizeExt: hipsparseCcsru2csr_bufferSizeExt
  cusparseCdense2csc: hipsparseCdense2csc
  cusparseCdense2csr: hipsparseCdense2csr
  cusparseCgebsr2csr: hipsparseCgebsr2csr
  cusparseCgebsr2gebsc: hipsparseCgebsr2gebsc
  cusparseCgebsr2gebsr: hipsparseCgebsr2gebsr
  cusparseCgebsr2gebsr_bufferSize: hipsparseCgebsr2gebsr_bufferSize
  cusparseChyb2csr: hipsparseChyb2csr
  cusparseCnnz: hipsparseCnnz
  cusparseCnnz_compress: hipsparseCnnz_compress
  cusparseCreateCsru2csrInfo: hipsparseCreateCsru2csrInfo
  cusparseCreateIdentityPermutation: hipsparseCreateIdentityPermutation
  cusparseCsr2cscEx2: {to: hipsparseCsr2cscEx2, since: "5.4"}
  cusparseCsr2cscEx2_bufferSize: {to: hipsparseCsr2cscEx2_bufferSize, since: "5.4"}
  cusparseDbsr2csr: hipsparseDbsr2csr
  cusparseDcsc2dense: hipsparseDcsc2dense
  cusparseDcsr2bsr: hipsparseDcsr2bsr
  cusparseDcsr2csc: hipsparseDcsr2csc
  cusparseDcsr2csr_compress: hipsparseDcsr2csr_compress
  cusparseDcsr2csru: hipsparseDcsr2csru
  cusparseDcsr2dense: hipsparseDcsr2dense
  cusparseDcsr2gebsr: hipsparseDcsr2gebsr
  cusparseDcsr2hyb: hipsparseDcsr2hyb
  cusparseDcsru2csr: hipsparseDcsru2csr
  cusparseDcsru2csr_bufferSizeExt: hipsparseDcsru2csr_bufferSizeExt
  cusparseDdense2csc: hipsparseDdense2csc
  cusparseDdense2csr: hipsparseDdense2csr
  cusparseDestroyCsru2csrInfo: hipsparseDestroyCsru2csrInfo
  cusparseDgebsr2csr: hipsparseDgebsr2csr
  cusparseDgebsr2gebsc: hipsparseDgebsr2gebsc
  cusparseDgebsr2gebsr: hipsparseDgebsr2gebsr
  cusparseDgebsr2gebsr_bufferSize: hipsparseDgebsr2gebsr_bufferSize
  cusparseDhyb2csr: hipsparseDhyb2csr
  cusparseDnnz: hipsparseDnnz
  cusparseDnnz_compress: hipsparseDnnz_compress
  cusparseDpruneCsr2csr: hipsparseDpruneCsr2csr
  cusparseDpruneCsr2csrByPercentage: hipsparseDpruneCsr2csrByPercentage
  cusparseDpruneCsr2csrByPercentage_bufferSizeExt: hipsparseDpruneCsr2csrByPercentage_bufferSizeExt
  cusparseDpruneCsr2csrNnz: hipsparseDpruneCsr2csrNnz
  cusparseDpruneCsr2csrNnzByPercentage: hipsparseDpruneCsr2csrNnzByPercentage
  cusparseDpruneCsr2csr_bufferSizeExt: hipsparseDpruneCsr2csr_bufferSizeExt
  cusparseDpruneDense2csr: hipsparseDpruneDense2csr
  cusparseDpruneDense2csrByPercentage: hipsparseDpruneDense2csrByPercentage
  cusparseDpruneDense2csrByPercentage_bufferSizeExt: hipsparseDpruneDense2csrByPercentage_bufferSizeExt
  cusparseDpruneDense2csrNnz: hipsparseDpruneDense2csrNnz
  cusparseDpruneDense2csrNnzByPercentage: hipsparseDpruneDense2csrNnzByPercentage
  cusparseDpruneDense2csr_bufferSizeExt: hipsparseDpruneDense2csr_bufferSizeExt
  cusparseSbsr2csr: hipsparseSbsr2csr
  cusparseScsc2dense: hipsparseScsc2dense
  cusparseScsr2bsr: hipsparseScsr2bsr
  cusparseScsr2csc: hipsparseScsr2csc
  cusparseScsr2csr_compress: hipsparseScsr2csr_compress
  cusparseScsr2csru: hipsparseScsr2csru
  cusparseScsr2dense: hipsparseScsr2dense
  cusparseScsr2gebsr: hipsparseScsr2gebsr
  cusparseScsr2hyb: hipsparseScsr2hyb
  cusparseScsru2csr: hipsparseScsru2csr
  cusparseScsru2csr_bufferSizeExt: hipsparseScsru2csr_bufferSizeExt
  cusparseSdense2csc: hipsparseSdense2csc
  cusparseSdense2csr: hipsparseSdense2csr
  cusparseSgebsr2csr: hipsparseSgebsr2csr
  cusparseSgebsr2gebsc: hipsparseSgebsr2gebsc
  cusparseSgebsr2gebsr: hipsparseSgebsr2gebsr
  cusparseSgebsr2gebsr_bufferSize: hipsparseSgebsr2gebsr_bufferSize
  cusparseShyb2csr: hipsparseShyb2csr
  cusparseSnnz: hipsparseSnnz
  cusparseSnnz_compress: hipsparseSnnz_compress
  cusparseSpruneCsr2csr: hipsparseSpruneCsr2csr
  cusparseSpruneCsr2csrByPercentage: hipsparseSpruneCsr2csrByPercentage
  cusparseSpruneCsr2csrByPercentage_bufferSizeExt: hipsparseSpruneCsr2csrByPercentage_bufferSizeExt
  cusparseSpruneCsr2csrNnz: hipsparseSpruneCsr2csrNnz
  cusparseSpruneCsr2csrNnzByPercentage: hipsparseSpruneCsr2csrNnzByPercentage
  cusparseSpruneCsr2csr_bufferSizeExt: hipsparseSpruneCsr2csr_bufferSizeExt
  cusparseSpruneDense2csr: hipsparseSpruneDense2csr
  cusparseSpruneDense2csrByPercentage: hipsparseSpruneDense2csrByPercentage
  cusparseSpruneDense2csrByPercentage_bufferSizeExt: hipsparseSpruneDense2csrByPercentage_bufferSizeExt
  cusparseSpruneDense2csrNnz: hipsparseSpruneDense2csrNnz
  cusparseSpruneDense2csrNnzByPercentage: hipsparseSpruneDense2csrNnzByPercentage
  cusparseSpruneDense2csr_bufferSizeExt: hipsparseSpruneDense2csr_bufferSizeExt
  cusparseXcoo2csr: hipsparseXcoo2csr
  cusparseXcoosortByColumn: hipsparseXcoosortByColumn
  cusparseXcoosortByRow: hipsparseXcoosortByRow
  cusparseXcoosort_bufferSizeExt: hipsparseXcoosort_bufferSizeExt
  cusparseXcscsort: hipsparseXcscsort
  cusparseXcscsort_bufferSizeExt: hipsparseXcscsort_bufferSizeExt
  cusparseXcsr2bsrNnz: hipsparseXcsr2bsrNnz
  cusparseXcsr2coo: hipsparseXcsr2coo
  cusparseXcsr2gebsrNnz: hipsparseXcsr2gebsrNnz
  cusparseXcsrsort: hipsparseXcsrsort
  cusparseXcsrsort_bufferSizeExt: hipsparseXcsrsort_bufferSizeExt
  cusparseXgebsr2gebsrNnz: hipsparseXgebsr2gebsrNnz
  cusparseZbsr2csr: hipsparseZbsr2csr
  cusparseZcsc2dense: hipsparseZcsc2dense
  cusparseZcsr2bsr: hipsparseZcsr2bsr
  cusparseZcsr2csc: hipsparseZcsr2csc
  cusparseZcsr2csr_compress: hipsparseZcsr2csr_compress
  cusparseZcsr2csru: hipsparseZcsr2csru
  cusparseZcsr2dense: hipsparseZcsr2dense
  cusparseZcsr2gebsr: hipsparseZcsr2gebsr
  cusparseZcsr2hyb: hipsparseZcsr2hyb
  cusparseZcsru2csr: hipsparseZcsru2csr
  cusparseZcsru2csr_bufferSizeExt: hipsparseZcsru2csr_bufferSizeExt
  cusparseZdense2csc: hipsparseZdense2csc
  cusparseZdense2csr: hipsparseZdense2csr
  cusparseZgebsr2csr: hipsparseZgebsr2csr
  cusparseZgebsr2gebsc: hipsparseZgebsr2gebsc
  cusparseZgebsr2gebsr: hipsparseZgebsr2gebsr
  cusparseZgebsr2gebsr_bufferSize: hipsparseZgebsr2gebsr_bufferSize
  cusparseZhyb2csr: hipsparseZhyb2csr
  cusparseZnnz: hipsparseZnnz
  cusparseZnnz_compress: hipsparseZnnz_compress
  cusparseAxpby: hipsparseAxpby
  cusparseBlockedEllGet: hipsparseBlockedEllGet
  cusparseConstBlockedEllGet: {to: hipsparseConstBlockedEllGet, since: "6.0"}
  cusparseConstCooGet: {to: hipsparseConstCooGet, since: "6.0"}
  cusparseConstCscGet: {to: hipsparseConstCscGet, since: "6.2"}
  cusparseConstCsrGet: {to: hipsparseConstCsrGet, since: "6.0"}
  cusparseConstDnMatGet: {to: hipsparseConstDnMatGet, since: "6.0"}
  cusparseConstDnMatGetValues: {to: hipsparseConstDnMatGetValues, since: "6.0"}
  cusparseConstDnVecGet: {to: hipsparseConstDnVecGet, since: "6.0"}
  cusparseConstDnVecGetValues: {to: hipsparseConstDnVecGetValues, since: "6.0"}
  cusparseConstSpMatGetValues: {to: hipsparseConstSpMatGetValues, since: "6.0"}
  cusparseConstSpVecGet: {to: hipsparseConstSpVecGet, since: "6.0"}
  cusparseConstSpVecGetValues: {to: hipsparseConstSpVecGetValues, since: "6.0"}
  cusparseCooAoSGet: hipsparseCooAoSGet
  cusparseCooGet: hipsparseCooGet
  cusparseCooSetPointers: hipsparseCooSetPointers
  cusparseCooSetStridedBatch: {to: hipsparseCooSetStridedBatch, since: "5.2"}
  cusparseCreateBlockedEll: hipsparseCreateBlockedEll
  cusparseCreateConstBlockedEll: {to: hipsparseCreateConstBlockedEll, since: "6.0"}
  cusparseCreateConstCoo: {to: hipsparseCreateConstCoo, since: "6.0"}
  cusparseCreateConstCsc: {to: hipsparseCreateConstCsc, since: "6.0"}
  cusparseCreateConstCsr: {to: hipsparseCreateConstCsr, since: "6.0"}
  cusparseCreateConstDnMat: {to: hipsparseCreateConstDnMat, since: "6.0"}
  cusparseCreateConstDnVec: {to: hipsparseCreateConstDnVec, since: "6.0"}
  cusparseCreateConstSpVec: {to: hipsparseCreateConstSpVec, since: "6.0"}
  cusparseCreateCoo: hipsparseCreateCoo
  cusparseCreateCooAoS: hipsparseCreateCooAoS
  cusparseCreateCsc: hipsparseCreateCsc
  cusparseCreateCsr: hipsparseCreateCsr
  cusparseCreateDnMat: hipsparseCreateDnMat
  cusparseCreateDnVec: hipsparseCreateDnVec
  cusparseCreateSpVec: hipsparseCreateSpVec
  cusparseCscGet: {to: hipsparseCscGet, since: "6.2"}
  cusparseCscSetPointers: hipsparseCscSetPointers
  cusparseCsrGet: hipsparseCsrGet
  cusparseCsrSetPointers: hipsparseCsrSetPointers
  cusparseCsrSetStridedBatch: {to: hipsparseCsrSetStridedBatch, since: "5.2"}
  cusparseDenseToSparse_analysis: hipsparseDenseToSparse_analysis
  cusparseDenseToSparse_bufferSize: hipsparseDenseToSparse_bufferSize
  cusparseDenseToSparse_convert: hipsparseDenseToSparse_convert
  cusparseDestroyDnMat: hipsparseDestroyDnMat
  cusparseDestroyDnVec: hipsparseDestroyDnVec
  cusparseDestroySpMat: hipsparseDestroySpMat
  cusparseDestroySpVec: hipsparseDestroySpVec
  cusparseDnMatGet: hipsparseDnMatGet
  cusparseDnMatGetStridedBatch: {to: hipsparseDnMatGetStridedBatch, since: "5.2"}
  cusparseDnMatGetValues: hipsparseDnMatGetValues
  cusparseDnMatSetStridedBatch: {to: hipsparseDnMatSetStridedBatch, since: "5.2"}
  cusparseDnMatSetValues: hipsparseDnMatSetValues
  cusparseDnVecGet: hipsparseDnVecGet
  cusparseDnVecGetValues: hipsparseDnVecGetValues
  cusparseDnVecSetValues: hipsparseDnVecSetValues
  cusparseGather: hipsparseGather
  cusparseRot: hipsparseRot
  cusparseSDDMM: hipsparseSDDMM
  cusparseSDDMM_bufferSize: hipsparseSDDMM_bufferSize
  cusparseSDDMM_preprocess: hipsparseSDDMM_preprocess
  cusparseScatter: hipsparseScatter
  cusparseSpGEMM_compute: hipsparseSpGEMM_compute
  cusparseSpGEMM_copy: hipsparseSpGEMM_copy
  cusparseSpGEMM_createDescr: hipsparseSpGEMM_createDescr
  cusparseSpGEMM_destroyDescr: hipsparseSpGEMM_destroyDescr
  cusparseSpGEMM_workEstimation: hipsparseSpGEMM_workEstimation
  cusparseSpGEMMreuse_compute: {to: hipsparseSpGEMMreuse_compute, since: "5.1"}
  cusparseSpGEMMreuse_copy: {to: hipsparseSpGEMMreuse_copy, since: "5.1"}
  cusparseSpGEMMreuse_nnz: {to: hipsparseSpGEMMreuse_nnz, since: "5.1"}
  cusparseSpGEMMreuse_workEstimation: {to: hipsparseSpGEMMreuse_workEstimation, since: "5.1"}
  cusparseSpMM: hipsparseSpMM
  cusparseSpMM_bufferSize: hipsparseSpMM_bufferSize
  cusparseSpMM_preprocess: hipsparseSpMM_preprocess
  cusparseSpMV: hipsparseSpMV
  cusparseSpMV_bufferSize: hipsparseSpMV_bufferSize
  cusparseSpMV_preprocess: {to: hipsparseSpMV_preprocess, since: "5.2"}
  cusparseSpMatGetAttribute: hipsparseSpMatGetAttribute
  cusparseSpMatGetFormat: hipsparseSpMatGetFormat
  cusparseSpMatGetIndexBase: hipsparseSpMatGetIndexBase
  cusparseSpMatGetSize: hipsparseSpMatGetSize
  cusparseSpMatGetStridedBatch: {to: hipsparseSpMatGetStridedBatch, since: "5.2"}
  cusparseSpMatGetValues: hipsparseSpMatGetValues
  cusparseSpMatSetAttribute: hipsparseSpMatSetAttribute
  cusparseSpMatSetStridedBatch: {to: hipsparseSpMatSetStridedBatch, since: "5.2"}
  cusparseSpMatSetValues: hipsparseSpMatSetValues
  cusparseSpSM_analysis: hipsparseSpSM_analysis
  cusparseSpSM_bufferSize: hipsparseSpSM_bufferSize
  cusparseSpSM_createDescr: hipsparseSpSM_createDescr
  cusparseSpSM_destroyDescr: hipsparseSpSM_destroyDescr
  cusparseSpSM_solve:
    to: hipsparseSpSM_solve
    differs: >-
      It also takes the buffer that was given to hipsparseSpSM_analysis, as its last argument.
  cusparseSpSV_analysis: hipsparseSpSV_analysis
  cusparseSpSV_bufferSize: hipsparseSpSV_bufferSize
  cusparseSpSV_createDescr: hipsparseSpSV_createDescr
  cusparseSpSV_destroyDescr: hipsparseSpSV_destroyDescr
  cusparseSpSV_solve: {to: hipsparseSpSV_solve, since: "6.0"}  # before, it took a buffer too
  cusparseSpVV: hipsparseSpVV
  cusparseSpVV_bufferSize:
    to: hipsparseSpVV_bufferSize
    call: "hipsparseSpVV_bufferSize({0}, {1}, {2}, {3}, (void *)({4}), {5...})"
  cusparseSpVecGet: hipsparseSpVecGet
  cusparseSpVecGetIndexBase: hipsparseSpVecGetIndexBase
  cusparseSpVecGetValues: hipsparseSpVecGetValues
  cusparseSpVecSetValues: hipsparseSpVecSetValues
  cusparseSparseToDense: hipsparseSparseToDense
  cusparseSparseToDense_bufferSize: hipsparseSparseToDense_bufferSize
  CUSPARSEAPI: {to: "", legacy: true}
same: [
  bsric02Info, bsric02Info_t, bsrilu02Info, bsrilu02Info_t, bsrsm2Info, bsrsm2Info_t, bsrsv2Info,
  bsrsv2Info_t, csrgemm2Info, csrgemm2Info_t, csric02Info, csric02Info_t, csrilu02Info,
  csrilu02Info_t, csrsm2Info_t, csrsv2Info_t, csru2csrInfo, csru2csrInfo_t, pruneInfo, pruneInfo_t]

groups:
  - differs: Its last argument points to a size_t, not an int.
    names:
      cusparseCcsr2gebsr_bufferSize: hipsparseCcsr2gebsr_bufferSize
      cusparseCgebsr2gebsc_bufferSize: hipsparseCgebsr2gebsc_bufferSize
      cusparseDcsr2gebsr_bufferSize: hipsparseDcsr2gebsr_bufferSize
      cusparseDgebsr2gebsc_bufferSize: hipsparseDgebsr2gebsc_bufferSize
      cusparseScsr2gebsr_bufferSize: hipsparseScsr2gebsr_bufferSize
      cusparseSgebsr2gebsc_bufferSize: hipsparseSgebsr2gebsc_bufferSize
      cusparseZcsr2gebsr_bufferSize: hipsparseZcsr2gebsr_bufferSize
      cusparseZgebsr2gebsc_bufferSize: hipsparseZgebsr2gebsc_bufferSize
  - note: It is newer than ROCm 7.2, and which release added it is not known.
    since: "7.3"
    names:
      CUSPARSE_FORMAT_BSR: HIPSPARSE_FORMAT_BSR
      CUSPARSE_SPMM_BSR_ALG1: HIPSPARSE_SPMM_BSR_ALG1
      CUSPARSE_SPMV_SELL_ALG1: HIPSPARSE_SPMV_SELL_ALG1
      cusparseCreateBsr: hipsparseCreateBsr
      cusparseCreateConstBsr: hipsparseCreateConstBsr
      cusparseCreateConstSlicedEll: hipsparseCreateConstSlicedEll
      cusparseCreateSlicedEll: hipsparseCreateSlicedEll
      CUSPARSE_SPMV_BSR_ALG1: HIPSPARSE_SPMV_BSR_ALG1
  - since: "6.0"
    same: [csrsm2Info, csrsv2Info]
    names:
      CUSPARSE_SIDE_LEFT: HIPSPARSE_SIDE_LEFT
      CUSPARSE_SIDE_RIGHT: HIPSPARSE_SIDE_RIGHT
      cusparseSideMode_t: hipsparseSideMode_t

unsupported:
  - advice: >-
      hipSPARSE lacks this. Use its generic API (hipsparseSpMV, SpMM, SpSV, SpSM), or look for it in
      rocSPARSE.
    names: [
      CUSPARSE_ALG0, CUSPARSE_ALG1, CUSPARSE_ALG_MERGE_PATH, CUSPARSE_ALG_NAIVE,
      CUSPARSE_COLOR_ALG0, CUSPARSE_COLOR_ALG1, CUSPARSE_FORMAT_SLICED_ELLPACK, CUSPARSE_SPMMA_ALG1,
      CUSPARSE_SPMMA_ALG2, CUSPARSE_SPMMA_ALG3, CUSPARSE_SPMMA_ALG4, CUSPARSE_SPMMA_PREPROCESS,
      CUSPARSE_SPMM_OP_ALG_DEFAULT, CUSPARSE_SPSM_UPDATE_DIAGONAL, CUSPARSE_SPSM_UPDATE_GENERAL,
      CUSPARSE_SPSV_UPDATE_DIAGONAL, CUSPARSE_SPSV_UPDATE_GENERAL, cusparseAlgMode_t,
      cusparseBsrSetStridedBatch, cusparseCbsric02_bufferSizeExt, cusparseCbsrilu02_bufferSizeExt,
      cusparseCbsrsm2_bufferSizeExt, cusparseCcsr2gebsr_bufferSizeExt, cusparseCcsric0,
      cusparseCcsrilu0, cusparseCcsrmv_mp, cusparseCcsrsm_analysis, cusparseCcsrsm_solve,
      cusparseCcsrsv_analysis, cusparseCcsrsv_solve, cusparseCgebsr2gebsc_bufferSizeExt,
      cusparseCgebsr2gebsr_bufferSizeExt, cusparseCgtsv, cusparseCgtsvStridedBatch,
      cusparseCgtsv_nopivot, cusparseColorAlg_t, cusparseColorInfo, cusparseConstrainedGeMM,
      cusparseConstrainedGeMM_bufferSize, cusparseContext, cusparseCreateSolveAnalysisInfo,
      cusparseCsr2cscEx, cusparseCsrilu0Ex, cusparseCsrmvEx, cusparseCsrmvEx_bufferSize,
      cusparseCsrsv_analysisEx, cusparseCsrsv_solveEx, cusparseDbsric02_bufferSizeExt,
      cusparseDbsrilu02_bufferSizeExt, cusparseDbsrsm2_bufferSizeExt,
      cusparseDcsr2gebsr_bufferSizeExt, cusparseDcsric0, cusparseDcsrilu0, cusparseDcsrmv_mp,
      cusparseDcsrsm_analysis, cusparseDcsrsm_solve, cusparseDcsrsv_analysis, cusparseDcsrsv_solve,
      cusparseDestroySolveAnalysisInfo, cusparseDgebsr2gebsc_bufferSizeExt,
      cusparseDgebsr2gebsr_bufferSizeExt, cusparseDgtsv, cusparseDgtsvStridedBatch,
      cusparseDgtsv_nopivot, cusparseDnMatDescr, cusparseDnVecDescr, cusparseGetLevelInfo,
      cusparseHpruneCsr2csr, cusparseHpruneCsr2csrByPercentage,
      cusparseHpruneCsr2csrByPercentage_bufferSizeExt, cusparseHpruneCsr2csrNnz,
      cusparseHpruneCsr2csrNnzByPercentage, cusparseHpruneCsr2csr_bufferSizeExt,
      cusparseHpruneDense2csr, cusparseHpruneDense2csrByPercentage,
      cusparseHpruneDense2csrByPercentage_bufferSizeExt, cusparseHpruneDense2csrNnz,
      cusparseHpruneDense2csrNnzByPercentage, cusparseHpruneDense2csr_bufferSizeExt,
      cusparseMatDescr, cusparseSbsric02_bufferSizeExt, cusparseSbsrilu02_bufferSizeExt,
      cusparseSbsrsm2_bufferSizeExt, cusparseScsr2gebsr_bufferSizeExt, cusparseScsric0,
      cusparseScsrilu0, cusparseScsrmv_mp, cusparseScsrsm_analysis, cusparseScsrsm_solve,
      cusparseScsrsv_analysis, cusparseScsrsv_solve, cusparseSgebsr2gebsc_bufferSizeExt,
      cusparseSgebsr2gebsr_bufferSizeExt, cusparseSgtsv, cusparseSgtsvStridedBatch,
      cusparseSgtsv_nopivot, cusparseSolveAnalysisInfo, cusparseSolveAnalysisInfo_t,
      cusparseSpGEMM_estimateMemory, cusparseSpGEMM_getNumProducts, cusparseSpMMOp,
      cusparseSpMMOpAlg_t, cusparseSpMMOpPlan, cusparseSpMMOpPlan_t, cusparseSpMMOp_createPlan,
      cusparseSpMMOp_destroyPlan, cusparseSpMatDescr, cusparseSpMatGetNumBatches,
      cusparseSpMatSetNumBatches, cusparseSpSMUpdate_t, cusparseSpSM_updateMatrix,
      cusparseSpSVUpdate_t, cusparseSpSV_updateMatrix, cusparseSpVecDescr, cusparseXgebsr2csr,
      cusparseZbsric02_bufferSizeExt, cusparseZbsrilu02_bufferSizeExt,
      cusparseZbsrsm2_bufferSizeExt, cusparseZcsr2gebsr_bufferSizeExt, cusparseZcsric0,
      cusparseZcsrilu0, cusparseZcsrmv_mp, cusparseZcsrsm_analysis, cusparseZcsrsm_solve,
      cusparseZcsrsv_analysis, cusparseZcsrsv_solve, cusparseZgebsr2gebsc_bufferSizeExt,
      cusparseZgebsr2gebsr_bufferSizeExt, cusparseZgtsv, cusparseZgtsvStridedBatch,
      cusparseZgtsv_nopivot]
  - advice: Keep the matrix as CSR, and use the generic API.
    names: [
      cusparseCcsc2hyb, cusparseCdense2hyb, cusparseChyb2csc, cusparseChyb2dense,
      cusparseChybsv_analysis, cusparseChybsv_solve, cusparseDcsc2hyb, cusparseDdense2hyb,
      cusparseDhyb2csc, cusparseDhyb2dense, cusparseDhybsv_analysis, cusparseDhybsv_solve,
      cusparseHybMat, cusparseScsc2hyb, cusparseSdense2hyb, cusparseShyb2csc, cusparseShyb2dense,
      cusparseShybsv_analysis, cusparseShybsv_solve, cusparseZcsc2hyb, cusparseZdense2hyb,
      cusparseZhyb2csc, cusparseZhyb2dense, cusparseZhybsv_analysis, cusparseZhybsv_solve]
  - advice: >-
      ROCm's libraries turn on logging through environment variables, such as ROCBLAS_LAYER and
      MIOPEN_ENABLE_LOGGING.
    names: [
      cusparseLoggerCallback_t, cusparseLoggerForceDisable, cusparseLoggerOpenFile,
      cusparseLoggerSetCallback, cusparseLoggerSetFile, cusparseLoggerSetLevel,
      cusparseLoggerSetMask]
  - advice: Test the version macros of ROCm's library instead; its numbers are not NVIDIA's.
    names: [
      CUSPARSE_VERSION, CUSPARSE_VER_BUILD, CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR,
      CUSPARSE_VER_PATCH, cusparseGetProperty]

patterns:
  - match: 'cusparse(?!Lt)[A-Z]\w*|CUSPARSE_[A-Z]\w*'
    advice: >-
      If it is newer than these tables, look for its counterpart in hipSPARSE, and add it with
      --mappings.
