# cuSPARSE is reported, with its counterpart in oneMKL.
version: 1
library: cusparse

otherwise:
  advice: Use oneMKL's sparse BLAS (oneapi::mkl::sparse), or write a kernel for what that lacks.

unsupported:
  - advice: Use oneapi::mkl::sparse::gemv from oneMKL.
    names: [
      cusparseCbsrmv, cusparseCcsrmv, cusparseCcsrmv_mp, cusparseDbsrmv, cusparseDcsrmv,
      cusparseDcsrmv_mp, cusparseSbsrmv, cusparseScsrmv, cusparseScsrmv_mp, cusparseSpMV,
      cusparseSpMV_bufferSize, cusparseSpMV_preprocess, cusparseZbsrmv, cusparseZcsrmv,
      cusparseZcsrmv_mp]
  - advice: Use oneapi::mkl::sparse::gemm from oneMKL.
    names: [
      cusparseCbsrmm, cusparseCcsrmm, cusparseCcsrmm2, cusparseDbsrmm, cusparseDcsrmm,
      cusparseDcsrmm2, cusparseSbsrmm, cusparseScsrmm, cusparseScsrmm2, cusparseSpMM,
      cusparseSpMM_bufferSize, cusparseSpMM_preprocess, cusparseZbsrmm, cusparseZcsrmm,
      cusparseZcsrmm2]
  - advice: Use oneapi::mkl::sparse::trsv from oneMKL.
    names: [
      cusparseCbsrsv2_analysis, cusparseCbsrsv2_bufferSize, cusparseCbsrsv2_bufferSizeExt,
      cusparseCbsrsv2_solve, cusparseCcsrsv2_analysis, cusparseCcsrsv2_bufferSize,
      cusparseCcsrsv2_bufferSizeExt, cusparseCcsrsv2_solve, cusparseCcsrsv_analysis,
      cusparseCcsrsv_solve, cusparseDbsrsv2_analysis, cusparseDbsrsv2_bufferSize,
      cusparseDbsrsv2_bufferSizeExt, cusparseDbsrsv2_solve, cusparseDcsrsv2_analysis,
      cusparseDcsrsv2_bufferSize, cusparseDcsrsv2_bufferSizeExt, cusparseDcsrsv2_solve,
      cusparseDcsrsv_analysis, cusparseDcsrsv_solve, cusparseSbsrsv2_analysis,
      cusparseSbsrsv2_bufferSize, cusparseSbsrsv2_bufferSizeExt, cusparseSbsrsv2_solve,
      cusparseScsrsv2_analysis, cusparseScsrsv2_bufferSize, cusparseScsrsv2_bufferSizeExt,
      cusparseScsrsv2_solve, cusparseScsrsv_analysis, cusparseScsrsv_solve, cusparseSpSV_analysis,
      cusparseSpSV_bufferSize, cusparseSpSV_createDescr, cusparseSpSV_destroyDescr,
      cusparseSpSV_solve, cusparseSpSV_updateMatrix, cusparseXbsrsv2_zeroPivot,
      cusparseXcsrsv2_zeroPivot, cusparseZbsrsv2_analysis, cusparseZbsrsv2_bufferSize,
      cusparseZbsrsv2_bufferSizeExt, cusparseZbsrsv2_solve, cusparseZcsrsv2_analysis,
      cusparseZcsrsv2_bufferSize, cusparseZcsrsv2_bufferSizeExt, cusparseZcsrsv2_solve,
      cusparseZcsrsv_analysis, cusparseZcsrsv_solve]
  - advice: Use oneapi::mkl::sparse::trsm from oneMKL.
    names: [
      cusparseCbsrsm2_analysis, cusparseCbsrsm2_bufferSize, cusparseCbsrsm2_bufferSizeExt,
      cusparseCbsrsm2_solve, cusparseCcsrsm2_analysis, cusparseCcsrsm2_bufferSizeExt,
      cusparseCcsrsm2_solve, cusparseCcsrsm_analysis, cusparseCcsrsm_solve,
      cusparseDbsrsm2_analysis, cusparseDbsrsm2_bufferSize, cusparseDbsrsm2_bufferSizeExt,
      cusparseDbsrsm2_solve, cusparseDcsrsm2_analysis, cusparseDcsrsm2_bufferSizeExt,
      cusparseDcsrsm2_solve, cusparseDcsrsm_analysis, cusparseDcsrsm_solve,
      cusparseSbsrsm2_analysis, cusparseSbsrsm2_bufferSize, cusparseSbsrsm2_bufferSizeExt,
      cusparseSbsrsm2_solve, cusparseScsrsm2_analysis, cusparseScsrsm2_bufferSizeExt,
      cusparseScsrsm2_solve, cusparseScsrsm_analysis, cusparseScsrsm_solve, cusparseSpSM_analysis,
      cusparseSpSM_bufferSize, cusparseSpSM_createDescr, cusparseSpSM_destroyDescr,
      cusparseSpSM_solve, cusparseSpSM_updateMatrix, cusparseXbsrsm2_zeroPivot,
      cusparseXcsrsm2_zeroPivot, cusparseZbsrsm2_analysis, cusparseZbsrsm2_bufferSize,
      cusparseZbsrsm2_bufferSizeExt, cusparseZbsrsm2_solve, cusparseZcsrsm2_analysis,
      cusparseZcsrsm2_bufferSizeExt, cusparseZcsrsm2_solve, cusparseZcsrsm_analysis,
      cusparseZcsrsm_solve]
  - advice: Use oneapi::mkl::sparse::matmat from oneMKL.
    names: [
      cusparseCcsrgemm, cusparseCcsrgemm2, cusparseCcsrgemm2_bufferSizeExt, cusparseDcsrgemm,
      cusparseDcsrgemm2, cusparseDcsrgemm2_bufferSizeExt, cusparseScsrgemm, cusparseScsrgemm2,
      cusparseScsrgemm2_bufferSizeExt, cusparseSpGEMM_compute, cusparseSpGEMM_copy,
      cusparseSpGEMM_createDescr, cusparseSpGEMM_destroyDescr, cusparseSpGEMM_estimateMemory,
      cusparseSpGEMM_getNumProducts, cusparseSpGEMM_workEstimation, cusparseSpGEMMreuse_compute,
      cusparseSpGEMMreuse_copy, cusparseSpGEMMreuse_nnz, cusparseSpGEMMreuse_workEstimation,
      cusparseXcsrgemm2Nnz, cusparseXcsrgemmNnz, cusparseZcsrgemm, cusparseZcsrgemm2,
      cusparseZcsrgemm2_bufferSizeExt]
  - advice: Use oneapi::mkl::sparse::omatadd from oneMKL.
    names: [
      cusparseCcsrgeam, cusparseCcsrgeam2, cusparseCcsrgeam2_bufferSizeExt, cusparseDcsrgeam,
      cusparseDcsrgeam2, cusparseDcsrgeam2_bufferSizeExt, cusparseScsrgeam, cusparseScsrgeam2,
      cusparseScsrgeam2_bufferSizeExt, cusparseXcsrgeam2Nnz, cusparseXcsrgeamNnz, cusparseZcsrgeam,
      cusparseZcsrgeam2, cusparseZcsrgeam2_bufferSizeExt]
  - advice: Use oneapi::mkl::sparse::omatcopy from oneMKL. Ask it to transpose.
    names: [
      cusparseCcsr2csc, cusparseCsr2cscEx, cusparseCsr2cscEx2, cusparseCsr2cscEx2_bufferSize,
      cusparseDcsr2csc, cusparseScsr2csc, cusparseZcsr2csc]
  - advice: Use oneapi::mkl::sparse::omatconvert from oneMKL.
    names: [cusparseXcoo2csr, cusparseXcsr2coo]
  - advice: Use oneapi::mkl::sparse::sort_matrix from oneMKL.
    names: [cusparseXcoosortByRow, cusparseXcsrsort, cusparseXcsrsort_bufferSizeExt]
  - advice: Use oneapi::mkl::sparse::init_matrix_handle and set_csr_data from oneMKL.
    names: [cusparseCreateConstCsr, cusparseCreateCsr, cusparseCsrSetPointers]
  - advice: Use oneapi::mkl::sparse::init_matrix_handle and set_csc_data from oneMKL.
    names: [cusparseCreateConstCsc, cusparseCreateCsc, cusparseCscSetPointers]
  - advice: Use oneapi::mkl::sparse::init_matrix_handle and set_coo_data from oneMKL.
    names: [cusparseCooSetPointers, cusparseCreateConstCoo, cusparseCreateCoo]
  - advice: Use oneapi::mkl::sparse::init_matrix_handle and set_bsr_data from oneMKL.
    names: [cusparseCreateBsr, cusparseCreateConstBsr]
  - advice: Use oneapi::mkl::sparse::matrix_handle_t from oneMKL.
    names: [cusparseConstSpMatDescr_t, cusparseSpMatDescr_t]
  - advice: Use oneapi::mkl::sparse::release_matrix_handle from oneMKL.
    names: [cusparseDestroySpMat]
  - advice: oneMKL's oneapi::mkl::sparse routines take dense vectors and matrices as plain pointers.
    names: [
      cusparseConstDnMatDescr_t, cusparseConstDnVecDescr_t, cusparseCreateConstDnMat,
      cusparseCreateConstDnVec, cusparseCreateDnMat, cusparseCreateDnVec, cusparseDestroyDnMat,
      cusparseDestroyDnVec, cusparseDnMatDescr_t, cusparseDnVecDescr_t]
  - advice: >-
      oneMKL's oneapi::mkl::sparse routines need no handle: pass each a sycl::queue.
    names: [cusparseCreate, cusparseDestroy, cusparseGetStream, cusparseHandle_t, cusparseSetStream]
