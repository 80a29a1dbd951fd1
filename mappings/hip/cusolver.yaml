# cuSOLVER, to the part of hipSOLVER that has its signatures (hipsolverDn, Sp and Rf).
version: 1
library: cusolver

headers:
  cusolverDn.h: {to: hipsolver/hipsolver.h, include: [hipblas/hipblas.h], define: [HIPBLAS_V2, HIPBLAS_USE_HIP_HALF, HIPSOLVER_USE_HIPBLAS_ENUMS]}
  cusolver_common.h: {to: hipsolver/hipsolver.h, legacy: true, define: [HIPBLAS_V2, HIPBLAS_USE_HIP_HALF, HIPSOLVER_USE_HIPBLAS_ENUMS]}
  cusolverSp.h: {to: hipsolver/hipsolver.h, legacy: true, include: [hipblas/hipblas.h, hipsparse/hipsparse.h], define: [HIPBLAS_V2, HIPBLAS_USE_HIP_HALF, HIPSOLVER_USE_HIPBLAS_ENUMS]}
  cusolverRf.h: {to: hipsolver/hipsolver.h, legacy: true, define: [HIPBLAS_V2, HIPBLAS_USE_HIP_HALF, HIPSOLVER_USE_HIPBLAS_ENUMS]}

names:
  CUSOLVERDN_GETRF: {to: HIPSOLVERDN_GETRF, since: "6.2"}
  CUSOLVERRF_FACTORIZATION_ALG0: {to: HIPSOLVERRF_FACTORIZATION_ALG0, since: "5.6"}
  CUSOLVERRF_FACTORIZATION_ALG1: {to: HIPSOLVERRF_FACTORIZATION_ALG1, since: "5.6"}
  CUSOLVERRF_FACTORIZATION_ALG2: {to: HIPSOLVERRF_FACTORIZATION_ALG2, since: "5.6"}
  CUSOLVERRF_MATRIX_FORMAT_CSC: {to: HIPSOLVERRF_MATRIX_FORMAT_CSC, since: "5.6"}
  CUSOLVERRF_MATRIX_FORMAT_CSR: {to: HIPSOLVERRF_MATRIX_FORMAT_CSR, since: "5.6"}
  CUSOLVERRF_NUMERIC_BOOST_NOT_USED: {to: HIPSOLVERRF_NUMERIC_BOOST_NOT_USED, since: "5.6"}
  CUSOLVERRF_NUMERIC_BOOST_USED: {to: HIPSOLVERRF_NUMERIC_BOOST_USED, since: "5.6"}
  CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF: {to: HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF, since: "5.6"}
  CUSOLVERRF_RESET_VALUES_FAST_MODE_ON: {to: HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON, since: "5.6"}
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG1: {to: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1, since: "5.6"}
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG2: {to: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2, since: "5.6"}
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG3: {to: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3, since: "5.6"}
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: {to: HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L, since: "5.6"}
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: {to: HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U, since: "5.6"}
  CUSOLVERRF_UNIT_DIAGONAL_STORED_L: {to: HIPSOLVERRF_UNIT_DIAGONAL_STORED_L, since: "5.6"}
  CUSOLVERRF_UNIT_DIAGONAL_STORED_U: {to: HIPSOLVERRF_UNIT_DIAGONAL_STORED_U, since: "5.6"}
  CUSOLVER_ALG_0: {to: HIPSOLVER_ALG_0, since: "6.2"}
  CUSOLVER_ALG_1: {to: HIPSOLVER_ALG_1, since: "6.2"}
  CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: {to: HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS, since: "6.3"}
  CUSOLVER_DETERMINISTIC_RESULTS: {to: HIPSOLVER_DETERMINISTIC_RESULTS, since: "6.3"}
  CUSOLVER_EIG_MODE_NOVECTOR: HIPSOLVER_EIG_MODE_NOVECTOR
  CUSOLVER_EIG_MODE_VECTOR: HIPSOLVER_EIG_MODE_VECTOR
  CUSOLVER_EIG_RANGE_ALL: {to: HIPSOLVER_EIG_RANGE_ALL, since: "5.3"}
  CUSOLVER_EIG_RANGE_I: {to: HIPSOLVER_EIG_RANGE_I, since: "5.3"}
  CUSOLVER_EIG_RANGE_V: {to: HIPSOLVER_EIG_RANGE_V, since: "5.3"}
  CUSOLVER_EIG_TYPE_1: HIPSOLVER_EIG_TYPE_1
  CUSOLVER_EIG_TYPE_2: HIPSOLVER_EIG_TYPE_2
  CUSOLVER_EIG_TYPE_3: HIPSOLVER_EIG_TYPE_3
  CUSOLVER_STATUS_ALLOC_FAILED: HIPSOLVER_STATUS_ALLOC_FAILED
  CUSOLVER_STATUS_ARCH_MISMATCH: HIPSOLVER_STATUS_ARCH_MISMATCH
  CUSOLVER_STATUS_EXECUTION_FAILED: HIPSOLVER_STATUS_EXECUTION_FAILED
  CUSOLVER_STATUS_INTERNAL_ERROR: HIPSOLVER_STATUS_INTERNAL_ERROR
  CUSOLVER_STATUS_INVALID_VALUE: HIPSOLVER_STATUS_INVALID_VALUE
  CUSOLVER_STATUS_IRS_INTERNAL_ERROR: {to: HIPSOLVER_STATUS_INTERNAL_ERROR, legacy: true}
  CUSOLVER_STATUS_IRS_NOT_SUPPORTED: {to: HIPSOLVER_STATUS_NOT_SUPPORTED, legacy: true}
  CUSOLVER_STATUS_IRS_PARAMS_INVALID: {to: HIPSOLVER_STATUS_INVALID_VALUE, legacy: true}
  CUSOLVER_STATUS_MAPPING_ERROR: HIPSOLVER_STATUS_MAPPING_ERROR
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: {to: HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED, since: "6.1"}
  CUSOLVER_STATUS_NOT_INITIALIZED: HIPSOLVER_STATUS_NOT_INITIALIZED
  CUSOLVER_STATUS_NOT_SUPPORTED: HIPSOLVER_STATUS_NOT_SUPPORTED
  CUSOLVER_STATUS_SUCCESS: HIPSOLVER_STATUS_SUCCESS
  CUSOLVER_STATUS_ZERO_PIVOT: {to: HIPSOLVER_STATUS_ZERO_PIVOT, since: "5.6"}
  cusolverAlgMode_t: {to: hipsolverAlgMode_t, since: "6.2"}
  cusolverDeterministicMode_t: {to: hipsolverDeterministicMode_t, since: "6.3"}
  cusolverDnFunction_t: {to: hipsolverDnFunction_t, since: "6.2"}
  cusolverDnHandle_t: hipsolverHandle_t
  cusolverDnParams_t: {to: hipsolverDnParams_t, since: "6.2"}
  cusolverEigMode_t: hipsolverEigMode_t
  cusolverEigRange_t: {to: hipsolverEigRange_t, since: "5.3"}
  cusolverEigType_t: hipsolverEigType_t
  cusolverRfFactorization_t: {to: hipsolverRfFactorization_t, since: "5.6"}
  cusolverRfHandle_t: {to: hipsolverRfHandle_t, since: "5.6"}
  cusolverRfMatrixFormat_t: {to: hipsolverRfMatrixFormat_t, since: "5.6"}
  cusolverRfNumericBoostReport_t: {to: hipsolverRfNumericBoostReport_t, since: "5.6"}
  cusolverRfResetValuesFastMode_t: {to: hipsolverRfResetValuesFastMode_t, since: "5.6"}
  cusolverRfTriangularSolve_t: {to: hipsolverRfTriangularSolve_t, since: "5.6"}
  cusolverRfUnitDiagonal_t: {to: hipsolverRfUnitDiagonal_t, since: "5.6"}
  cusolverSpHandle_t: {to: hipsolverSpHandle_t, since: "6.1"}
  cusolverStatus_t: hipsolverStatus_t
  cusolver_int_t: {to: int, legacy: true}
  gesvdjInfo_t: {to: hipsolverGesvdjInfo_t, since: "5.1"}
  syevjInfo_t: {to: hipsolverSyevjInfo_t, since: "5.1"}
  cusolverDnCCgels: {to: hipsolverDnCCgels, since: "5.1"}
  cusolverDnCCgels_bufferSize: {to: hipsolverDnCCgels_bufferSize, since: "5.1"}
  cusolverDnCCgesv: {to: hipsolverDnCCgesv, since: "5.1"}
  cusolverDnCCgesv_bufferSize: {to: hipsolverDnCCgesv_bufferSize, since: "5.1"}
  cusolverDnCgebrd: {to: hipsolverDnCgebrd, since: "5.1"}
  cusolverDnCgebrd_bufferSize: {to: hipsolverDnCgebrd_bufferSize, since: "5.1"}
  cusolverDnCgeqrf: {to: hipsolverDnCgeqrf, since: "5.1"}
  cusolverDnCgeqrf_bufferSize: {to: hipsolverDnCgeqrf_bufferSize, since: "5.1"}
  cusolverDnCgesvd: {to: hipsolverDnCgesvd, since: "5.1"}
  cusolverDnCgesvd_bufferSize: {to: hipsolverDnCgesvd_bufferSize, since: "5.1"}
  cusolverDnCgesvdaStridedBatched: {to: hipsolverDnCgesvdaStridedBatched, since: "5.4"}
  cusolverDnCgesvdaStridedBatched_bufferSize: {to: hipsolverDnCgesvdaStridedBatched_bufferSize, since: "5.4"}
  cusolverDnCgesvdj: {to: hipsolverDnCgesvdj, since: "5.1"}
  cusolverDnCgesvdjBatched: {to: hipsolverDnCgesvdjBatched, since: "5.1"}
  cusolverDnCgesvdjBatched_bufferSize: {to: hipsolverDnCgesvdjBatched_bufferSize, since: "5.1"}
  cusolverDnCgesvdj_bufferSize: {to: hipsolverDnCgesvdj_bufferSize, since: "5.1"}
  cusolverDnCgetrf: {to: hipsolverDnCgetrf, since: "5.1"}
  cusolverDnCgetrf_bufferSize: {to: hipsolverDnCgetrf_bufferSize, since: "5.1"}
  cusolverDnCgetrs: {to: hipsolverDnCgetrs, since: "5.1"}
  cusolverDnCheevd: {to: hipsolverDnCheevd, since: "5.1"}
  cusolverDnCheevd_bufferSize: {to: hipsolverDnCheevd_bufferSize, since: "5.1"}
  cusolverDnCheevdx: {to: hipsolverDnCheevdx, since: "5.3"}
  cusolverDnCheevdx_bufferSize: {to: hipsolverDnCheevdx_bufferSize, since: "5.3"}
  cusolverDnCheevj: {to: hipsolverDnCheevj, since: "5.1"}
  cusolverDnCheevjBatched: {to: hipsolverDnCheevjBatched, since: "5.1"}
  cusolverDnCheevjBatched_bufferSize: {to: hipsolverDnCheevjBatched_bufferSize, since: "5.1"}
  cusolverDnCheevj_bufferSize: {to: hipsolverDnCheevj_bufferSize, since: "5.1"}
  cusolverDnChegvd: {to: hipsolverDnChegvd, since: "5.1"}
  cusolverDnChegvd_bufferSize: {to: hipsolverDnChegvd_bufferSize, since: "5.1"}
  cusolverDnChegvdx: {to: hipsolverDnChegvdx, since: "5.3"}
  cusolverDnChegvdx_bufferSize: {to: hipsolverDnChegvdx_bufferSize, since: "5.3"}
  cusolverDnChegvj: {to: hipsolverDnChegvj, since: "5.1"}
  cusolverDnChegvj_bufferSize: {to: hipsolverDnChegvj_bufferSize, since: "5.1"}
  cusolverDnChetrd: {to: hipsolverDnChetrd, since: "5.1"}
  cusolverDnChetrd_bufferSize: {to: hipsolverDnChetrd_bufferSize, since: "5.1"}
  cusolverDnCpotrf: {to: hipsolverDnCpotrf, since: "5.1"}
  cusolverDnCpotrfBatched: {to: hipsolverDnCpotrfBatched, since: "5.1"}
  cusolverDnCpotrf_bufferSize: {to: hipsolverDnCpotrf_bufferSize, since: "5.1"}
  cusolverDnCpotri: {to: hipsolverDnCpotri, since: "5.1"}
  cusolverDnCpotri_bufferSize: {to: hipsolverDnCpotri_bufferSize, since: "5.1"}
  cusolverDnCpotrs: {to: hipsolverDnCpotrs, since: "5.1"}
  cusolverDnCpotrsBatched: {to: hipsolverDnCpotrsBatched, since: "5.1"}
  cusolverDnCreate: {to: hipsolverDnCreate, since: "5.1"}
  cusolverDnCreateGesvdjInfo: {to: hipsolverDnCreateGesvdjInfo, since: "5.1"}
  cusolverDnCreateParams: {to: hipsolverDnCreateParams, since: "6.2"}
  cusolverDnCreateSyevjInfo: {to: hipsolverDnCreateSyevjInfo, since: "5.1"}
  cusolverDnCsytrf: {to: hipsolverDnCsytrf, since: "5.1"}
  cusolverDnCsytrf_bufferSize: {to: hipsolverDnCsytrf_bufferSize, since: "5.1"}
  cusolverDnCungbr: {to: hipsolverDnCungbr, since: "5.1"}
  cusolverDnCungbr_bufferSize: {to: hipsolverDnCungbr_bufferSize, since: "5.1"}
  cusolverDnCungqr: {to: hipsolverDnCungqr, since: "5.1"}
  cusolverDnCungqr_bufferSize: {to: hipsolverDnCungqr_bufferSize, since: "5.1"}
  cusolverDnCungtr: {to: hipsolverDnCungtr, since: "5.1"}
  cusolverDnCungtr_bufferSize: {to: hipsolverDnCungtr_bufferSize, since: "5.1"}
  cusolverDnCunmqr: {to: hipsolverDnCunmqr, since: "5.1"}
  cusolverDnCunmqr_bufferSize: {to: hipsolverDnCunmqr_bufferSize, since: "5.1"}
  cusolverDnCunmtr: {to: hipsolverDnCunmtr, since: "5.1"}
  cusolverDnCunmtr_bufferSize: {to: hipsolverDnCunmtr_bufferSize, since: "5.1"}
  cusolverDnDDgels: {to: hipsolverDnDDgels, since: "5.1"}
  cusolverDnDDgels_bufferSize: {to: hipsolverDnDDgels_bufferSize, since: "5.1"}
  cusolverDnDDgesv: {to: hipsolverDnDDgesv, since: "5.1"}
  cusolverDnDDgesv_bufferSize: {to: hipsolverDnDDgesv_bufferSize, since: "5.1"}
  cusolverDnDestroy: {to: hipsolverDnDestroy, since: "5.1"}
  cusolverDnDestroyGesvdjInfo: {to: hipsolverDnDestroyGesvdjInfo, since: "5.1"}
  cusolverDnDestroyParams: {to: hipsolverDnDestroyParams, since: "6.2"}
  cusolverDnDestroySyevjInfo: {to: hipsolverDnDestroySyevjInfo, since: "5.1"}
  cusolverDnDgebrd: {to: hipsolverDnDgebrd, since: "5.1"}
  cusolverDnDgebrd_bufferSize: {to: hipsolverDnDgebrd_bufferSize, since: "5.1"}
  cusolverDnDgeqrf: {to: hipsolverDnDgeqrf, since: "5.1"}
  cusolverDnDgeqrf_bufferSize: {to: hipsolverDnDgeqrf_bufferSize, since: "5.1"}
  cusolverDnDgesvd: {to: hipsolverDnDgesvd, since: "5.1"}
  cusolverDnDgesvd_bufferSize: {to: hipsolverDnDgesvd_bufferSize, since: "5.1"}
  cusolverDnDgesvdaStridedBatched: {to: hipsolverDnDgesvdaStridedBatched, since: "5.4"}
  cusolverDnDgesvdaStridedBatched_bufferSize: {to: hipsolverDnDgesvdaStridedBatched_bufferSize, since: "5.4"}
  cusolverDnDgesvdj: {to: hipsolverDnDgesvdj, since: "5.1"}
  cusolverDnDgesvdjBatched: {to: hipsolverDnDgesvdjBatched, since: "5.1"}
  cusolverDnDgesvdjBatched_bufferSize: {to: hipsolverDnDgesvdjBatched_bufferSize, since: "5.1"}
  cusolverDnDgesvdj_bufferSize: {to: hipsolverDnDgesvdj_bufferSize, since: "5.1"}
  cusolverDnDgetrf: {to: hipsolverDnDgetrf, since: "5.1"}
  cusolverDnDgetrf_bufferSize: {to: hipsolverDnDgetrf_bufferSize, since: "5.1"}
  cusolverDnDgetrs: {to: hipsolverDnDgetrs, since: "5.1"}
  cusolverDnDorgbr: {to: hipsolverDnDorgbr, since: "5.1"}
  cusolverDnDorgbr_bufferSize: {to: hipsolverDnDorgbr_bufferSize, since: "5.1"}
  cusolverDnDorgqr: {to: hipsolverDnDorgqr, since: "5.1"}
  cusolverDnDorgqr_bufferSize: {to: hipsolverDnDorgqr_bufferSize, since: "5.1"}
  cusolverDnDorgtr: {to: hipsolverDnDorgtr, since: "5.1"}
  cusolverDnDorgtr_bufferSize: {to: hipsolverDnDorgtr_bufferSize, since: "5.1"}
  cusolverDnDormqr: {to: hipsolverDnDormqr, since: "5.1"}
  cusolverDnDormqr_bufferSize: {to: hipsolverDnDormqr_bufferSize, since: "5.1"}
  cusolverDnDormtr: {to: hipsolverDnDormtr, since: "5.1"}
  cusolverDnDormtr_bufferSize: {to: hipsolverDnDormtr_bufferSize, since: "5.1"}
  cusolverDnDpotrf: {to: hipsolverDnDpotrf, since: "5.1"}
  cusolverDnDpotrfBatched: {to: hipsolverDnDpotrfBatched, since: "5.1"}
  cusolverDnDpotrf_bufferSize: {to: hipsolverDnDpotrf_bufferSize, since: "5.1"}
  cusolverDnDpotri: {to: hipsolverDnDpotri, since: "5.1"}
  cusolverDnDpotri_bufferSize: {to: hipsolverDnDpotri_bufferSize, since: "5.1"}
  cusolverDnDpotrs: {to: hipsolverDnDpotrs, since: "5.1"}
  cusolverDnDpotrsBatched: {to: hipsolverDnDpotrsBatched, since: "5.1"}
  cusolverDnDsyevd: {to: hipsolverDnDsyevd, since: "5.1"}
  cusolverDnDsyevd_bufferSize: {to: hipsolverDnDsyevd_bufferSize, since: "5.1"}
  cusolverDnDsyevdx: {to: hipsolverDnDsyevdx, since: "5.3"}
  cusolverDnDsyevdx_bufferSize: {to: hipsolverDnDsyevdx_bufferSize, since: "5.3"}
  cusolverDnDsyevj: {to: hipsolverDnDsyevj, since: "5.1"}
  cusolverDnDsyevjBatched: {to: hipsolverDnDsyevjBatched, since: "5.1"}
  cusolverDnDsyevjBatched_bufferSize: {to: hipsolverDnDsyevjBatched_bufferSize, since: "5.1"}
  cusolverDnDsyevj_bufferSize: {to: hipsolverDnDsyevj_bufferSize, since: "5.1"}
  cusolverDnDsygvd: {to: hipsolverDnDsygvd, since: "5.1"}
  cusolverDnDsygvd_bufferSize: {to: hipsolverDnDsygvd_bufferSize, since: "5.1"}
  cusolverDnDsygvdx: {to: hipsolverDnDsygvdx, since: "5.3"}
  cusolverDnDsygvdx_bufferSize: {to: hipsolverDnDsygvdx_bufferSize, since: "5.3"}
  cusolverDnDsygvj: {to: hipsolverDnDsygvj, since: "5.1"}
  cusolverDnDsygvj_bufferSize: {to: hipsolverDnDsygvj_bufferSize, since: "5.1"}
  cusolverDnDsytrd: {to: hipsolverDnDsytrd, since: "5.1"}
  cusolverDnDsytrd_bufferSize: {to: hipsolverDnDsytrd_bufferSize, since: "5.1"}
  cusolverDnDsytrf: {to: hipsolverDnDsytrf, since: "5.1"}
  cusolverDnDsytrf_bufferSize: {to: hipsolverDnDsytrf_bufferSize, since: "5.1"}
  cusolverDnGetDeterministicMode: {to: hipsolverDnGetDeterministicMode, since: "6.3"}
  cusolverDnGetStream: hipsolverGetStream
  cusolverDnSSgels: {to: hipsolverDnSSgels, since: "5.1"}
  cusolverDnSSgels_bufferSize: {to: hipsolverDnSSgels_bufferSize, since: "5.1"}
  cusolverDnSSgesv: {to: hipsolverDnSSgesv, since: "5.1"}
  cusolverDnSSgesv_bufferSize: {to: hipsolverDnSSgesv_bufferSize, since: "5.1"}
  cusolverDnSetAdvOptions: {to: hipsolverDnSetAdvOptions, since: "6.2"}
  cusolverDnSetDeterministicMode: {to: hipsolverDnSetDeterministicMode, since: "6.3"}
  cusolverDnSetStream: hipsolverSetStream
  cusolverDnSgebrd: {to: hipsolverDnSgebrd, since: "5.1"}
  cusolverDnSgebrd_bufferSize: {to: hipsolverDnSgebrd_bufferSize, since: "5.1"}
  cusolverDnSgeqrf: {to: hipsolverDnSgeqrf, since: "5.1"}
  cusolverDnSgeqrf_bufferSize: {to: hipsolverDnSgeqrf_bufferSize, since: "5.1"}
  cusolverDnSgesvd: {to: hipsolverDnSgesvd, since: "5.1"}
  cusolverDnSgesvd_bufferSize: {to: hipsolverDnSgesvd_bufferSize, since: "5.1"}
  cusolverDnSgesvdaStridedBatched: {to: hipsolverDnSgesvdaStridedBatched, since: "5.4"}
  cusolverDnSgesvdaStridedBatched_bufferSize: {to: hipsolverDnSgesvdaStridedBatched_bufferSize, since: "5.4"}
  cusolverDnSgesvdj: {to: hipsolverDnSgesvdj, since: "5.1"}
  cusolverDnSgesvdjBatched: {to: hipsolverDnSgesvdjBatched, since: "5.1"}
  cusolverDnSgesvdjBatched_bufferSize: {to: hipsolverDnSgesvdjBatched_bufferSize, since: "5.1"}
  cusolverDnSgesvdj_bufferSize: {to: hipsolverDnSgesvdj_bufferSize, since: "5.1"}
  cusolverDnSgetrf: {to: hipsolverDnSgetrf, since: "5.1"}
  cusolverDnSgetrf_bufferSize: {to: hipsolverDnSgetrf_bufferSize, since: "5.1"}
  cusolverDnSgetrs: {to: hipsolverDnSgetrs, since: "5.1"}
  cusolverDnSorgbr: {to: hipsolverDnSorgbr, since: "5.1"}
  cusolverDnSorgbr_bufferSize: {to: hipsolverDnSorgbr_bufferSize, since: "5.1"}
  cusolverDnSorgqr: {to: hipsolverDnSorgqr, since: "5.1"}
  cusolverDnSorgqr_bufferSize: {to: hipsolverDnSorgqr_bufferSize, since: "5.1"}
  cusolverDnSorgtr: {to: hipsolverDnSorgtr, since: "5.1"}
  cusolverDnSorgtr_bufferSize: {to: hipsolverDnSorgtr_bufferSize, since: "5.1"}
  cusolverDnSormqr: {to: hipsolverDnSormqr, since: "5.1"}
  cusolverDnSormqr_bufferSize: {to: hipsolverDnSormqr_bufferSize, since: "5.1"}
  cusolverDnSormtr: {to: hipsolverDnSormtr, since: "5.1"}
  cusolverDnSormtr_bufferSize: {to: hipsolverDnSormtr_bufferSize, since: "5.1"}
  cusolverDnSpotrf: {to: hipsolverDnSpotrf, since: "5.1"}
  cusolverDnSpotrfBatched: {to: hipsolverDnSpotrfBatched, since: "5.1"}
  cusolverDnSpotrf_bufferSize: {to: hipsolverDnSpotrf_bufferSize, since: "5.1"}
  cusolverDnSpotri: {to: hipsolverDnSpotri, since: "5.1"}
  cusolverDnSpotri_bufferSize: {to: hipsolverDnSpotri_bufferSize, since: "5.1"}
  cusolverDnSpotrs: {to: hipsolverDnSpotrs, since: "5.1"}
  cusolverDnSpotrsBatched: {to: hipsolverDnSpotrsBatched, since: "5.1"}
  cusolverDnSsyevd: {to: hipsolverDnSsyevd, since: "5.1"}
  cusolverDnSsyevd_bufferSize: {to: hipsolverDnSsyevd_bufferSize, since: "5.1"}
  cusolverDnSsyevdx: {to: hipsolverDnSsyevdx, since: "5.3"}
  cusolverDnSsyevdx_bufferSize: {to: hipsolverDnSsyevdx_bufferSize, since: "5.3"}
  cusolverDnSsyevj: {to: hipsolverDnSsyevj, since: "5.1"}
  cusolverDnSsyevjBatched: {to: hipsolverDnSsyevjBatched, since: "5.1"}
  cusolverDnSsyevjBatched_bufferSize: {to: hipsolverDnSsyevjBatched_bufferSize, since: "5.1"}
  cusolverDnSsyevj_bufferSize: {to: hipsolverDnSsyevj_bufferSize, since: "5.1"}
  cusolverDnSsygvd: {to: hipsolverDnSsygvd, since: "5.1"}
  cusolverDnSsygvd_bufferSize: {to: hipsolverDnSsygvd_bufferSize, since: "5.1"}
  cusolverDnSsygvdx: {to: hipsolverDnSsygvdx, since: "5.3"}
  cusolverDnSsygvdx_bufferSize: {to: hipsolverDnSsygvdx_bufferSize, since: "5.3"}
  cusolverDnSsygvj: {to: hipsolverDnSsygvj, since: "5.1"}
  cusolverDnSsygvj_bufferSize: {to: hipsolverDnSsygvj_bufferSize, since: "5.1"}
  cusolverDnSsytrd: {to: hipsolverDnSsytrd, since: "5.1"}
  cusolverDnSsytrd_bufferSize: {to: hipsolverDnSsytrd_bufferSize, since: "5.1"}
  cusolverDnSsytrf: {to: hipsolverDnSsytrf, since: "5.1"}
  cusolverDnSsytrf_bufferSize: {to: hipsolverDnSsytrf_bufferSize, since: "5.1"}
  cusolverDnXgeqrf: {to: hipsolverDnXgeqrf, since: "6.3"}
  cusolverDnXgeqrf_bufferSize: {to: hipsolverDnXgeqrf_bufferSize, since: "6.3"}
  cusolverDnXgesvdjGetResidual: {to: hipsolverDnXgesvdjGetResidual, since: "5.1"}
  cusolverDnXgesvdjGetSweeps: {to: hipsolverDnXgesvdjGetSweeps, since: "5.1"}
  cusolverDnXgesvdjSetMaxSweeps: {to: hipsolverDnXgesvdjSetMaxSweeps, since: "5.1"}
  cusolverDnXgesvdjSetSortEig: {to: hipsolverDnXgesvdjSetSortEig, since: "5.1"}
  cusolverDnXgesvdjSetTolerance: {to: hipsolverDnXgesvdjSetTolerance, since: "5.1"}
  cusolverDnXgetrf: {to: hipsolverDnXgetrf, since: "6.2"}
  cusolverDnXgetrf_bufferSize: {to: hipsolverDnXgetrf_bufferSize, since: "6.2"}
  cusolverDnXgetrs: {to: hipsolverDnXgetrs, since: "6.2"}
  cusolverDnXpotrf: {to: hipsolverDnXpotrf, since: "6.3"}
  cusolverDnXpotrf_bufferSize: {to: hipsolverDnXpotrf_bufferSize, since: "6.3"}
  cusolverDnXpotrs: {to: hipsolverDnXpotrs, since: "6.3"}
  cusolverDnXsyevjGetResidual: {to: hipsolverDnXsyevjGetResidual, since: "5.1"}
  cusolverDnXsyevjGetSweeps: {to: hipsolverDnXsyevjGetSweeps, since: "5.1"}
  cusolverDnXsyevjSetMaxSweeps: {to: hipsolverDnXsyevjSetMaxSweeps, since: "5.1"}
  cusolverDnXsyevjSetSortEig: {to: hipsolverDnXsyevjSetSortEig, since: "5.1"}
  cusolverDnXsyevjSetTolerance: {to: hipsolverDnXsyevjSetTolerance, since: "5.1"}
  cusolverDnZZgels: {to: hipsolverDnZZgels, since: "5.1"}
  cusolverDnZZgels_bufferSize: {to: hipsolverDnZZgels_bufferSize, since: "5.1"}
  cusolverDnZZgesv: {to: hipsolverDnZZgesv, since: "5.1"}
  cusolverDnZZgesv_bufferSize: {to: hipsolverDnZZgesv_bufferSize, since: "5.1"}
  cusolverDnZgebrd: {to: hipsolverDnZgebrd, since: "5.1"}
  cusolverDnZgebrd_bufferSize: {to: hipsolverDnZgebrd_bufferSize, since: "5.1"}
  cusolverDnZgeqrf: {to: hipsolverDnZgeqrf, since: "5.1"}
  cusolverDnZgeqrf_bufferSize: {to: hipsolverDnZgeqrf_bufferSize, since: "5.1"}
  cusolverDnZgesvd: {to: hipsolverDnZgesvd, since: "5.1"}
  cusolverDnZgesvd_bufferSize: {to: hipsolverDnZgesvd_bufferSize, since: "5.1"}
  cusolverDnZgesvdaStridedBatched: {to: hipsolverDnZgesvdaStridedBatched, since: "5.4"}
  cusolverDnZgesvdaStridedBatched_bufferSize: {to: hipsolverDnZgesvdaStridedBatched_bufferSize, since: "5.4"}
  cusolverDnZgesvdj: {to: hipsolverDnZgesvdj, since: "5.1"}
  cusolverDnZgesvdjBatched: {to: hipsolverDnZgesvdjBatched, since: "5.1"}
  cusolverDnZgesvdjBatched_bufferSize: {to: hipsolverDnZgesvdjBatched_bufferSize, since: "5.1"}
  cusolverDnZgesvdj_bufferSize: {to: hipsolverDnZgesvdj_bufferSize, since: "5.1"}
  cusolverDnZgetrf: {to: hipsolverDnZgetrf, since: "5.1"}
  cusolverDnZgetrf_bufferSize: {to: hipsolverDnZgetrf_bufferSize, since: "5.1"}
  cusolverDnZgetrs: {to: hipsolverDnZgetrs, since: "5.1"}
  cusolverDnZheevd: {to: hipsolverDnZheevd, since: "5.1"}
  cusolverDnZheevd_bufferSize: {to: hipsolverDnZheevd_bufferSize, since: "5.1"}
  cusolverDnZheevdx: {to: hipsolverDnZheevdx, since: "5.3"}
  cusolverDnZheevdx_bufferSize: {to: hipsolverDnZheevdx_bufferSize, since: "5.3"}
  cusolverDnZheevj: {to: hipsolverDnZheevj, since: "5.1"}
  cusolverDnZheevjBatched: {to: hipsolverDnZheevjBatched, since: "5.1"}
  cusolverDnZheevjBatched_bufferSize: {to: hipsolverDnZheevjBatched_bufferSize, since: "5.1"}
  cusolverDnZheevj_bufferSize: {to: hipsolverDnZheevj_bufferSize, since: "5.1"}
  cusolverDnZhegvd: {to: hipsolverDnZhegvd, since: "5.1"}
  cusolverDnZhegvd_bufferSize: {to: hipsolverDnZhegvd_bufferSize, since: "5.1"}
  cusolverDnZhegvdx: {to: hipsolverDnZhegvdx, since: "5.3"}
  cusolverDnZhegvdx_bufferSize: {to: hipsolverDnZhegvdx_bufferSize, since: "5.3"}
  cusolverDnZhegvj: {to: hipsolverDnZhegvj, since: "5.1"}
  cusolverDnZhegvj_bufferSize: {to: hipsolverDnZhegvj_bufferSize, since: "5.1"}
  cusolverDnZhetrd: {to: hipsolverDnZhetrd, since: "5.1"}
  cusolverDnZhetrd_bufferSize: {to: hipsolverDnZhetrd_bufferSize, since: "5.1"}
  cusolverDnZpotrf: {to: hipsolverDnZpotrf, since: "5.1"}
  cusolverDnZpotrfBatched: {to: hipsolverDnZpotrfBatched, since: "5.1"}
  cusolverDnZpotrf_bufferSize: {to: hipsolverDnZpotrf_bufferSize, since: "5.1"}
  cusolverDnZpotri: {to: hipsolverDnZpotri, since: "5.1"}
  cusolverDnZpotri_bufferSize: {to: hipsolverDnZpotri_bufferSize, since: "5.1"}
  cusolverDnZpotrs: {to: hipsolverDnZpotrs, since: "5.1"}
  cusolverDnZpotrsBatched: {to: hipsolverDnZpotrsBatched, since: "5.1"}
  cusolverDnZsytrf: {to: hipsolverDnZsytrf, since: "5.1"}
  cusolverDnZsytrf_bufferSize: {to: hipsolverDnZsytrf_bufferSize, since: "5.1"}
  cusolverDnZungbr: {to: hipsolverDnZungbr, since: "5.1"}
  cusolverDnZungbr_bufferSize: {to: hipsolverDnZungbr_bufferSize, since: "5.1"}
  cusolverDnZungqr: {to: hipsolverDnZungqr, since: "5.1"}
  cusolverDnZungqr_bufferSize: {to: hipsolverDnZungqr_bufferSize, since: "5.1"}
  cusolverDnZungtr: {to: hipsolverDnZungtr, since: "5.1"}
  cusolverDnZungtr_bufferSize: {to: hipsolverDnZungtr_bufferSize, since: "5.1"}
  cusolverDnZunmqr: {to: hipsolverDnZunmqr, since: "5.1"}
  cusolverDnZunmqr_bufferSize: {to: hipsolverDnZunmqr_bufferSize, since: "5.1"}
  cusolverDnZunmtr: {to: hipsolverDnZunmtr, since: "5.1"}
  cusolverDnZunmtr_bufferSize: {to: hipsolverDnZunmtr_bufferSize, since: "5.1"}
  cusolverRfAccessBundledFactorsDevice: {to: hipsolverRfAccessBundledFactorsDevice, since: "5.6"}
  cusolverRfAnalyze: {to: hipsolverRfAnalyze, since: "5.6"}
  cusolverRfBatchAnalyze: {to: hipsolverRfBatchAnalyze, since: "5.6"}
  cusolverRfBatchRefactor: {to: hipsolverRfBatchRefactor, since: "5.6"}
  cusolverRfBatchResetValues: {to: hipsolverRfBatchResetValues, since: "5.6"}
  cusolverRfBatchSetupHost: {to: hipsolverRfBatchSetupHost, since: "5.6"}
  cusolverRfBatchSolve: {to: hipsolverRfBatchSolve, since: "5.6"}
  cusolverRfBatchZeroPivot: {to: hipsolverRfBatchZeroPivot, since: "5.6"}
  cusolverRfCreate: {to: hipsolverRfCreate, since: "5.6"}
  cusolverRfDestroy: {to: hipsolverRfDestroy, since: "5.6"}
  cusolverRfExtractBundledFactorsHost: {to: hipsolverRfExtractBundledFactorsHost, since: "5.6"}
  cusolverRfExtractSplitFactorsHost: {to: hipsolverRfExtractSplitFactorsHost, since: "5.6"}
  cusolverRfGetMatrixFormat: {to: hipsolverRfGetMatrixFormat, since: "5.6"}
  cusolverRfGetNumericBoostReport: {to: hipsolverRfGetNumericBoostReport, since: "5.6"}
  cusolverRfGetNumericProperties: {to: hipsolverRfGetNumericProperties, since: "5.6"}
  cusolverRfGetResetValuesFastMode: {to: hipsolverRfGetResetValuesFastMode, since: "5.6"}
  cusolverRfRefactor: {to: hipsolverRfRefactor, since: "5.6"}
  cusolverRfResetValues: {to: hipsolverRfResetValues, since: "5.6"}
  cusolverRfSetAlgs: {to: hipsolverRfSetAlgs, since: "5.6"}
  cusolverRfSetMatrixFormat: {to: hipsolverRfSetMatrixFormat, since: "5.6"}
  cusolverRfSetNumericProperties: {to: hipsolverRfSetNumericProperties, since: "5.6"}
  cusolverRfSetResetValuesFastMode: {to: hipsolverRfSetResetValuesFastMode, since: "5.6"}
  cusolverRfSetupDevice: {to: hipsolverRfSetupDevice, since: "5.6"}
  cusolverRfSetupHost: {to: hipsolverRfSetupHost, since: "5.6"}
  cusolverRfSolve: {to: hipsolverRfSolve, since: "5.6"}
  cusolverSpCcsrlsvqr: {to: hipsolverSpCcsrlsvqr, since: "7.0"}
  cusolverSpCreate: {to: hipsolverSpCreate, since: "6.1"}
  cusolverSpDcsrlsvchol: {to: hipsolverSpDcsrlsvchol, since: "6.1"}
  cusolverSpDcsrlsvcholHost: {to: hipsolverSpDcsrlsvcholHost, since: "6.1"}
  cusolverSpDcsrlsvqr: {to: hipsolverSpDcsrlsvqr, since: "6.4"}
  cusolverSpDestroy: {to: hipsolverSpDestroy, since: "6.1"}
  cusolverSpScsrlsvchol: {to: hipsolverSpScsrlsvchol, since: "6.1"}
  cusolverSpScsrlsvcholHost: {to: hipsolverSpScsrlsvcholHost, since: "6.1"}
  cusolverSpScsrlsvqr: {to: hipsolverSpScsrlsvqr, since: "6.4"}
  cusolverSpSetStream: {to: hipsolverSpSetStream, since: "6.1"}
  cusolverSpZcsrlsvqr: {to: hipsolverSpZcsrlsvqr, since: "7.0"}
  CUSOLVERAPI: {to: "", legacy: true}

groups:
  - note: It is newer than ROCm 7.2, and which release added it is not known.
    since: "7.3"
    names:
      cusolverDnXgeev: hipsolverDnXgeev
      cusolverDnXgeev_bufferSize: hipsolverDnXgeev_bufferSize
      cusolverDnXsyevBatched: hipsolverDnXsyevBatched
      cusolverDnXsyevBatched_bufferSize: hipsolverDnXsyevBatched_bufferSize
      cusolverDnXsyevd: hipsolverDnXsyevd
      cusolverDnXsyevd_bufferSize: hipsolverDnXsyevd_bufferSize
      cusolverDnXsytrs: hipsolverDnXsytrs
      cusolverDnXsytrs_bufferSize: hipsolverDnXsytrs_bufferSize

unsupported:
  - advice: >-
      hipSOLVER lacks this. Use the routine for one type (S, D, C or Z) if there is one, or look for
      it in rocSOLVER.
    names: [
      CUBLAS_DIRECT_BACKWARD, CUBLAS_DIRECT_FORWARD, CUBLAS_STOREV_COLUMNWISE,
      CUBLAS_STOREV_ROWWISE, CUSOLVERDN_POTRF, CUSOLVERDN_SYEVBATCHED, CUSOLVER_ALG_2,
      CUSOLVER_DEFAULT_MATH, CUSOLVER_FRO_NORM, CUSOLVER_INF_NORM, CUSOLVER_MAX_NORM,
      CUSOLVER_ONE_NORM, cusolverDirectMode_t, cusolverDnClaswp, cusolverDnClauum,
      cusolverDnClauum_bufferSize, cusolverDnContext, cusolverDnCsytri, cusolverDnCsytri_bufferSize,
      cusolverDnDlaswp, cusolverDnDlauum, cusolverDnDlauum_bufferSize, cusolverDnDsytri,
      cusolverDnDsytri_bufferSize, cusolverDnGeqrf, cusolverDnGeqrf_bufferSize, cusolverDnGesvd,
      cusolverDnGesvd_bufferSize, cusolverDnGetMathMode, cusolverDnGetrf,
      cusolverDnGetrf_bufferSize, cusolverDnGetrs, cusolverDnParams, cusolverDnPotrf,
      cusolverDnPotrf_bufferSize, cusolverDnPotrs, cusolverDnSetMathMode, cusolverDnSlaswp,
      cusolverDnSlauum, cusolverDnSlauum_bufferSize, cusolverDnSsytri, cusolverDnSsytri_bufferSize,
      cusolverDnSyevd, cusolverDnSyevd_bufferSize, cusolverDnSyevdx, cusolverDnSyevdx_bufferSize,
      cusolverDnXgesvd, cusolverDnXgesvd_bufferSize, cusolverDnXgesvdp,
      cusolverDnXgesvdp_bufferSize, cusolverDnXgesvdr, cusolverDnXgesvdr_bufferSize,
      cusolverDnXlarft, cusolverDnXlarft_bufferSize, cusolverDnXsyevdx,
      cusolverDnXsyevdx_bufferSize, cusolverDnXtrtri, cusolverDnXtrtri_bufferSize, cusolverDnZlaswp,
      cusolverDnZlauum, cusolverDnZlauum_bufferSize, cusolverDnZsytri, cusolverDnZsytri_bufferSize,
      cusolverMathMode_t, cusolverNorm_t, cusolverRfCommon, cusolverRfGetAlgs, cusolverStorevMode_t,
      gesvdjInfo, syevjInfo]
  - advice: hipSOLVER works on one GPU. Use its hipsolverDn routines.
    headers: [cusolverMg.h, cusolverMp.h]
    names: [
      CUDALIBMG_GRID_MAPPING_COL_MAJOR, CUDALIBMG_GRID_MAPPING_ROW_MAJOR, cudaLibMgGrid_t,
      cudaLibMgMatrixDesc_t, cusolverMgContext, cusolverMgCreate, cusolverMgCreateDeviceGrid,
      cusolverMgCreateMatrixDesc, cusolverMgDestroy, cusolverMgDestroyGrid,
      cusolverMgDestroyMatrixDesc, cusolverMgDeviceSelect, cusolverMgGetrf,
      cusolverMgGetrf_bufferSize, cusolverMgGetrs, cusolverMgGetrs_bufferSize,
      cusolverMgGridMapping_t, cusolverMgHandle_t, cusolverMgPotrf, cusolverMgPotrf_bufferSize,
      cusolverMgPotri, cusolverMgPotri_bufferSize, cusolverMgPotrs, cusolverMgPotrs_bufferSize,
      cusolverMgSyevd, cusolverMgSyevd_bufferSize]
  - advice: hipSOLVER has no mixed-precision refinement. Solve in one precision, with gesv or gels.
    names: [
      CUSOLVER_C_16BF, CUSOLVER_C_16F, CUSOLVER_C_32F, CUSOLVER_C_64F, CUSOLVER_C_8I, CUSOLVER_C_8U,
      CUSOLVER_C_AP, CUSOLVER_C_TF32, CUSOLVER_IRS_REFINE_CLASSICAL,
      CUSOLVER_IRS_REFINE_CLASSICAL_GMRES, CUSOLVER_IRS_REFINE_GMRES,
      CUSOLVER_IRS_REFINE_GMRES_GMRES, CUSOLVER_IRS_REFINE_GMRES_NOPCOND, CUSOLVER_IRS_REFINE_NONE,
      CUSOLVER_IRS_REFINE_NOT_SET, CUSOLVER_PREC_DD, CUSOLVER_PREC_SHT, CUSOLVER_PREC_SS,
      CUSOLVER_R_16BF, CUSOLVER_R_16F, CUSOLVER_R_32F, CUSOLVER_R_64F, CUSOLVER_R_8I, CUSOLVER_R_8U,
      CUSOLVER_R_AP, CUSOLVER_R_TF32, cusolverDnCEgels, cusolverDnCEgels_bufferSize,
      cusolverDnCEgesv, cusolverDnCEgesv_bufferSize, cusolverDnCKgels, cusolverDnCKgels_bufferSize,
      cusolverDnCKgesv, cusolverDnCKgesv_bufferSize, cusolverDnCYgels, cusolverDnCYgels_bufferSize,
      cusolverDnCYgesv, cusolverDnCYgesv_bufferSize, cusolverDnDBgels, cusolverDnDBgels_bufferSize,
      cusolverDnDBgesv, cusolverDnDBgesv_bufferSize, cusolverDnDHgels, cusolverDnDHgels_bufferSize,
      cusolverDnDHgesv, cusolverDnDHgesv_bufferSize, cusolverDnDSgels, cusolverDnDSgels_bufferSize,
      cusolverDnDSgesv, cusolverDnDSgesv_bufferSize, cusolverDnDXgels, cusolverDnDXgels_bufferSize,
      cusolverDnDXgesv, cusolverDnDXgesv_bufferSize, cusolverDnIRSInfos, cusolverDnIRSInfosCreate,
      cusolverDnIRSInfosDestroy, cusolverDnIRSInfosGetMaxIters, cusolverDnIRSInfosGetNiters,
      cusolverDnIRSInfosGetOuterNiters, cusolverDnIRSInfosGetResidualHistory,
      cusolverDnIRSInfosRequestResidual, cusolverDnIRSInfos_t, cusolverDnIRSParams,
      cusolverDnIRSParamsCreate, cusolverDnIRSParamsDestroy, cusolverDnIRSParamsDisableFallback,
      cusolverDnIRSParamsEnableFallback, cusolverDnIRSParamsGetMaxIters,
      cusolverDnIRSParamsSetMaxIters, cusolverDnIRSParamsSetMaxItersInner,
      cusolverDnIRSParamsSetRefinementSolver, cusolverDnIRSParamsSetSolverLowestPrecision,
      cusolverDnIRSParamsSetSolverMainPrecision, cusolverDnIRSParamsSetSolverPrecisions,
      cusolverDnIRSParamsSetTol, cusolverDnIRSParamsSetTolInner, cusolverDnIRSParams_t,
      cusolverDnIRSXgels, cusolverDnIRSXgels_bufferSize, cusolverDnIRSXgesv,
      cusolverDnIRSXgesv_bufferSize, cusolverDnSBgels, cusolverDnSBgels_bufferSize,
      cusolverDnSBgesv, cusolverDnSBgesv_bufferSize, cusolverDnSHgels, cusolverDnSHgels_bufferSize,
      cusolverDnSHgesv, cusolverDnSHgesv_bufferSize, cusolverDnSXgels, cusolverDnSXgels_bufferSize,
      cusolverDnSXgesv, cusolverDnSXgesv_bufferSize, cusolverDnZCgels, cusolverDnZCgels_bufferSize,
      cusolverDnZCgesv, cusolverDnZCgesv_bufferSize, cusolverDnZEgels, cusolverDnZEgels_bufferSize,
      cusolverDnZEgesv, cusolverDnZEgesv_bufferSize, cusolverDnZKgels, cusolverDnZKgels_bufferSize,
      cusolverDnZKgesv, cusolverDnZKgesv_bufferSize, cusolverDnZYgels, cusolverDnZYgels_bufferSize,
      cusolverDnZYgesv, cusolverDnZYgesv_bufferSize, cusolverIRSRefinement_t, cusolverPrecType_t]
  - advice: >-
      ROCm's library never returns this code. Remove the case, or test for a result other than
      success.
    names: [
      CUSOLVER_STATUS_INVALID_LICENSE, CUSOLVER_STATUS_INVALID_WORKSPACE,
      CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED, CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED,
      CUSOLVER_STATUS_IRS_MATRIX_SINGULAR, CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES,
      CUSOLVER_STATUS_IRS_OUT_OF_RANGE, CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER,
      CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC, CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE,
      CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED]
  - advice: >-
      hipSOLVER has few sparse solvers: csrlsvchol, csrlsvqr and the Rf routines. Use one of those,
      or rocALUTION.
    headers: [cusolverSp_LOWLEVEL_PREVIEW.h]
    names: [
      csrcholInfo, csrcholInfoHost, csrcholInfoHost_t, csrcholInfo_t, csrluInfoHost,
      csrluInfoHost_t, csrqrInfo, csrqrInfoHost, csrqrInfoHost_t, csrqrInfo_t,
      cusolverSpCcsrcholBufferInfo, cusolverSpCcsrcholBufferInfoHost, cusolverSpCcsrcholDiag,
      cusolverSpCcsrcholFactor, cusolverSpCcsrcholFactorHost, cusolverSpCcsrcholSolve,
      cusolverSpCcsrcholSolveHost, cusolverSpCcsrcholZeroPivot, cusolverSpCcsrcholZeroPivotHost,
      cusolverSpCcsreigsHost, cusolverSpCcsreigvsi, cusolverSpCcsreigvsiHost,
      cusolverSpCcsrlsqvqrHost, cusolverSpCcsrlsvchol, cusolverSpCcsrlsvcholHost,
      cusolverSpCcsrlsvluHost, cusolverSpCcsrlsvqrHost, cusolverSpCcsrluBufferInfoHost,
      cusolverSpCcsrluExtractHost, cusolverSpCcsrluFactorHost, cusolverSpCcsrluSolveHost,
      cusolverSpCcsrluZeroPivotHost, cusolverSpCcsrqrBufferInfo, cusolverSpCcsrqrBufferInfoBatched,
      cusolverSpCcsrqrBufferInfoHost, cusolverSpCcsrqrFactor, cusolverSpCcsrqrFactorHost,
      cusolverSpCcsrqrSetup, cusolverSpCcsrqrSetupHost, cusolverSpCcsrqrSolve,
      cusolverSpCcsrqrSolveHost, cusolverSpCcsrqrZeroPivot, cusolverSpCcsrqrZeroPivotHost,
      cusolverSpCcsrqrsvBatched, cusolverSpCcsrzfdHost, cusolverSpContext,
      cusolverSpCreateCsrcholInfo, cusolverSpCreateCsrcholInfoHost, cusolverSpCreateCsrluInfoHost,
      cusolverSpCreateCsrqrInfo, cusolverSpCreateCsrqrInfoHost, cusolverSpDcsrcholBufferInfo,
      cusolverSpDcsrcholBufferInfoHost, cusolverSpDcsrcholDiag, cusolverSpDcsrcholFactor,
      cusolverSpDcsrcholFactorHost, cusolverSpDcsrcholSolve, cusolverSpDcsrcholSolveHost,
      cusolverSpDcsrcholZeroPivot, cusolverSpDcsrcholZeroPivotHost, cusolverSpDcsreigsHost,
      cusolverSpDcsreigvsi, cusolverSpDcsreigvsiHost, cusolverSpDcsrlsqvqrHost,
      cusolverSpDcsrlsvluHost, cusolverSpDcsrlsvqrHost, cusolverSpDcsrluBufferInfoHost,
      cusolverSpDcsrluExtractHost, cusolverSpDcsrluFactorHost, cusolverSpDcsrluSolveHost,
      cusolverSpDcsrluZeroPivotHost, cusolverSpDcsrqrBufferInfo, cusolverSpDcsrqrBufferInfoBatched,
      cusolverSpDcsrqrBufferInfoHost, cusolverSpDcsrqrFactor, cusolverSpDcsrqrFactorHost,
      cusolverSpDcsrqrSetup, cusolverSpDcsrqrSetupHost, cusolverSpDcsrqrSolve,
      cusolverSpDcsrqrSolveHost, cusolverSpDcsrqrZeroPivot, cusolverSpDcsrqrZeroPivotHost,
      cusolverSpDcsrqrsvBatched, cusolverSpDcsrzfdHost, cusolverSpDestroyCsrcholInfo,
      cusolverSpDestroyCsrcholInfoHost, cusolverSpDestroyCsrluInfoHost, cusolverSpDestroyCsrqrInfo,
      cusolverSpDestroyCsrqrInfoHost, cusolverSpGetStream, cusolverSpScsrcholBufferInfo,
      cusolverSpScsrcholBufferInfoHost, cusolverSpScsrcholDiag, cusolverSpScsrcholFactor,
      cusolverSpScsrcholFactorHost, cusolverSpScsrcholSolve, cusolverSpScsrcholSolveHost,
      cusolverSpScsrcholZeroPivot, cusolverSpScsrcholZeroPivotHost, cusolverSpScsreigsHost,
      cusolverSpScsreigvsi, cusolverSpScsreigvsiHost, cusolverSpScsrlsqvqrHost,
      cusolverSpScsrlsvluHost, cusolverSpScsrlsvqrHost, cusolverSpScsrluBufferInfoHost,
      cusolverSpScsrluExtractHost, cusolverSpScsrluFactorHost, cusolverSpScsrluSolveHost,
      cusolverSpScsrluZeroPivotHost, cusolverSpScsrqrBufferInfo, cusolverSpScsrqrBufferInfoBatched,
      cusolverSpScsrqrBufferInfoHost, cusolverSpScsrqrFactor, cusolverSpScsrqrFactorHost,
      cusolverSpScsrqrSetup, cusolverSpScsrqrSetupHost, cusolverSpScsrqrSolve,
      cusolverSpScsrqrSolveHost, cusolverSpScsrqrZeroPivot, cusolverSpScsrqrZeroPivotHost,
      cusolverSpScsrqrsvBatched, cusolverSpScsrzfdHost, cusolverSpXcsrcholAnalysis,
      cusolverSpXcsrcholAnalysisHost, cusolverSpXcsrissymHost, cusolverSpXcsrluAnalysisHost,
      cusolverSpXcsrluNnzHost, cusolverSpXcsrmetisndHost, cusolverSpXcsrpermHost,
      cusolverSpXcsrperm_bufferSizeHost, cusolverSpXcsrqrAnalysis, cusolverSpXcsrqrAnalysisBatched,
      cusolverSpXcsrqrAnalysisHost, cusolverSpXcsrsymamdHost, cusolverSpXcsrsymmdqHost,
      cusolverSpXcsrsymrcmHost, cusolverSpZcsrcholBufferInfo, cusolverSpZcsrcholBufferInfoHost,
      cusolverSpZcsrcholDiag, cusolverSpZcsrcholFactor, cusolverSpZcsrcholFactorHost,
      cusolverSpZcsrcholSolve, cusolverSpZcsrcholSolveHost, cusolverSpZcsrcholZeroPivot,
      cusolverSpZcsrcholZeroPivotHost, cusolverSpZcsreigsHost, cusolverSpZcsreigvsi,
      cusolverSpZcsreigvsiHost, cusolverSpZcsrlsqvqrHost, cusolverSpZcsrlsvchol,
      cusolverSpZcsrlsvcholHost, cusolverSpZcsrlsvluHost, cusolverSpZcsrlsvqrHost,
      cusolverSpZcsrluBufferInfoHost, cusolverSpZcsrluExtractHost, cusolverSpZcsrluFactorHost,
      cusolverSpZcsrluSolveHost, cusolverSpZcsrluZeroPivotHost, cusolverSpZcsrqrBufferInfo,
      cusolverSpZcsrqrBufferInfoBatched, cusolverSpZcsrqrBufferInfoHost, cusolverSpZcsrqrFactor,
      cusolverSpZcsrqrFactorHost, cusolverSpZcsrqrSetup, cusolverSpZcsrqrSetupHost,
      cusolverSpZcsrqrSolve, cusolverSpZcsrqrSolveHost, cusolverSpZcsrqrZeroPivot,
      cusolverSpZcsrqrZeroPivotHost, cusolverSpZcsrqrsvBatched, cusolverSpZcsrzfdHost]
  - advice: >-
      ROCm's libraries turn on logging through environment variables, such as ROCBLAS_LAYER and
      MIOPEN_ENABLE_LOGGING.
    names: [
      cusolverDnLoggerCallback_t, cusolverDnLoggerForceDisable, cusolverDnLoggerOpenFile,
      cusolverDnLoggerSetCallback, cusolverDnLoggerSetFile, cusolverDnLoggerSetLevel,
      cusolverDnLoggerSetMask]
  - advice: >-
      ROCm's libraries do not emulate one precision with another. Remove this; they compute at full
      precision.
    names: [
      CUSOLVER_FP32_EMULATED_BF16X9_MATH, cusolverDnGetEmulationStrategy,
      cusolverDnSetEmulationStrategy]
  - advice: Test the version macros of ROCm's library instead; its numbers are not NVIDIA's.
    names: [
      CUSOLVER_VERSION, CUSOLVER_VER_BUILD, CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR,
      CUSOLVER_VER_PATCH, cusolverGetProperty, cusolverGetVersion]

patterns:
  - match: 'cusolver[A-Z]\w*|CUSOLVER_[A-Z]\w*'
    advice: >-
      If it is newer than these tables, look for its counterpart in hipSOLVER, and add it with
      --mappings.
