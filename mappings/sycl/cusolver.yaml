# cuSOLVER is reported, with its counterpart in oneMKL.
version: 1
library: cusolver

otherwise:
  advice: >-
    Use oneMKL's LAPACK (oneapi::mkl::lapack), whose routines take a sycl::queue and a scratchpad,
    and throw where cuSOLVER sets `info`.

unsupported:
  - advice: Use oneapi::mkl::lapack::potrf_batch from oneMKL.
    names: [
      cusolverDnCpotrfBatched, cusolverDnDpotrfBatched, cusolverDnSpotrfBatched,
      cusolverDnZpotrfBatched]
  - advice: Use oneapi::mkl::lapack::potrs_batch from oneMKL.
    names: [
      cusolverDnCpotrsBatched, cusolverDnDpotrsBatched, cusolverDnSpotrsBatched,
      cusolverDnZpotrsBatched]
  - advice: Use oneapi::mkl::lapack::potrf from oneMKL.
    names: [
      cusolverDnCpotrf, cusolverDnCpotrf_bufferSize, cusolverDnDpotrf, cusolverDnDpotrf_bufferSize,
      cusolverDnSpotrf, cusolverDnSpotrf_bufferSize, cusolverDnXpotrf, cusolverDnXpotrf_bufferSize,
      cusolverDnZpotrf, cusolverDnZpotrf_bufferSize]
  - advice: Use oneapi::mkl::lapack::potrs from oneMKL.
    names: [
      cusolverDnCpotrs, cusolverDnDpotrs, cusolverDnSpotrs, cusolverDnXpotrs, cusolverDnZpotrs]
  - advice: Use oneapi::mkl::lapack::potri from oneMKL.
    names: [
      cusolverDnCpotri, cusolverDnCpotri_bufferSize, cusolverDnDpotri, cusolverDnDpotri_bufferSize,
      cusolverDnSpotri, cusolverDnSpotri_bufferSize, cusolverDnZpotri, cusolverDnZpotri_bufferSize]
  - advice: Use oneapi::mkl::lapack::geqrf from oneMKL.
    names: [
      cusolverDnCgeqrf, cusolverDnCgeqrf_bufferSize, cusolverDnDgeqrf, cusolverDnDgeqrf_bufferSize,
      cusolverDnSgeqrf, cusolverDnSgeqrf_bufferSize, cusolverDnXgeqrf, cusolverDnXgeqrf_bufferSize,
      cusolverDnZgeqrf, cusolverDnZgeqrf_bufferSize]
  - advice: Use oneapi::mkl::lapack::gebrd from oneMKL.
    names: [
      cusolverDnCgebrd, cusolverDnCgebrd_bufferSize, cusolverDnDgebrd, cusolverDnDgebrd_bufferSize,
      cusolverDnSgebrd, cusolverDnSgebrd_bufferSize, cusolverDnZgebrd, cusolverDnZgebrd_bufferSize]
  - advice: Use oneapi::mkl::lapack::trtri from oneMKL.
    names: [cusolverDnXtrtri, cusolverDnXtrtri_bufferSize]
  - advice: Use oneapi::mkl::lapack::getrf from oneMKL. Its pivots are 64-bit.
    names: [
      cusolverDnCgetrf, cusolverDnCgetrf_bufferSize, cusolverDnDgetrf, cusolverDnDgetrf_bufferSize,
      cusolverDnSgetrf, cusolverDnSgetrf_bufferSize, cusolverDnXgetrf, cusolverDnXgetrf_bufferSize,
      cusolverDnZgetrf, cusolverDnZgetrf_bufferSize]
  - advice: Use oneapi::mkl::lapack::getrs from oneMKL. Its pivots are 64-bit.
    names: [
      cusolverDnCgetrs, cusolverDnDgetrs, cusolverDnSgetrs, cusolverDnXgetrs, cusolverDnZgetrs]
  - advice: Use oneapi::mkl::lapack::sytrf from oneMKL. Its pivots are 64-bit.
    names: [
      cusolverDnCsytrf, cusolverDnCsytrf_bufferSize, cusolverDnDsytrf, cusolverDnDsytrf_bufferSize,
      cusolverDnSsytrf, cusolverDnSsytrf_bufferSize, cusolverDnZsytrf, cusolverDnZsytrf_bufferSize]
  - advice: Use oneapi::mkl::lapack::orgqr or oneapi::mkl::lapack::ungqr from oneMKL.
    names: [
      cusolverDnCungqr, cusolverDnCungqr_bufferSize, cusolverDnDorgqr, cusolverDnDorgqr_bufferSize,
      cusolverDnSorgqr, cusolverDnSorgqr_bufferSize, cusolverDnZungqr, cusolverDnZungqr_bufferSize]
  - advice: Use oneapi::mkl::lapack::orgbr or oneapi::mkl::lapack::ungbr from oneMKL.
    names: [
      cusolverDnCungbr, cusolverDnCungbr_bufferSize, cusolverDnDorgbr, cusolverDnDorgbr_bufferSize,
      cusolverDnSorgbr, cusolverDnSorgbr_bufferSize, cusolverDnZungbr, cusolverDnZungbr_bufferSize]
  - advice: Use oneapi::mkl::lapack::orgtr or oneapi::mkl::lapack::ungtr from oneMKL.
    names: [
      cusolverDnCungtr, cusolverDnCungtr_bufferSize, cusolverDnDorgtr, cusolverDnDorgtr_bufferSize,
      cusolverDnSorgtr, cusolverDnSorgtr_bufferSize, cusolverDnZungtr, cusolverDnZungtr_bufferSize]
  - advice: Use oneapi::mkl::lapack::ormqr or oneapi::mkl::lapack::unmqr from oneMKL.
    names: [
      cusolverDnCunmqr, cusolverDnCunmqr_bufferSize, cusolverDnDormqr, cusolverDnDormqr_bufferSize,
      cusolverDnSormqr, cusolverDnSormqr_bufferSize, cusolverDnZunmqr, cusolverDnZunmqr_bufferSize]
  - advice: Use oneapi::mkl::lapack::ormtr or oneapi::mkl::lapack::unmtr from oneMKL.
    names: [
      cusolverDnCunmtr, cusolverDnCunmtr_bufferSize, cusolverDnDormtr, cusolverDnDormtr_bufferSize,
      cusolverDnSormtr, cusolverDnSormtr_bufferSize, cusolverDnZunmtr, cusolverDnZunmtr_bufferSize]
  - advice: Use oneapi::mkl::lapack::sytrd or oneapi::mkl::lapack::hetrd from oneMKL.
    names: [
      cusolverDnChetrd, cusolverDnChetrd_bufferSize, cusolverDnDsytrd, cusolverDnDsytrd_bufferSize,
      cusolverDnSsytrd, cusolverDnSsytrd_bufferSize, cusolverDnZhetrd, cusolverDnZhetrd_bufferSize]
  - advice: Use oneapi::mkl::lapack::gesvda_batch from oneMKL.
    names: [
      cusolverDnCgesvdaStridedBatched, cusolverDnCgesvdaStridedBatched_bufferSize,
      cusolverDnDgesvdaStridedBatched, cusolverDnDgesvdaStridedBatched_bufferSize,
      cusolverDnSgesvdaStridedBatched, cusolverDnSgesvdaStridedBatched_bufferSize,
      cusolverDnZgesvdaStridedBatched, cusolverDnZgesvdaStridedBatched_bufferSize]
  - advice: Use oneapi::mkl::lapack::gesvd from oneMKL.
    names: [
      cusolverDnCgesvd, cusolverDnCgesvd_bufferSize, cusolverDnCgesvdj, cusolverDnCgesvdjBatched,
      cusolverDnCgesvdjBatched_bufferSize, cusolverDnCgesvdj_bufferSize, cusolverDnDgesvd,
      cusolverDnDgesvd_bufferSize, cusolverDnDgesvdj, cusolverDnDgesvdjBatched,
      cusolverDnDgesvdjBatched_bufferSize, cusolverDnDgesvdj_bufferSize, cusolverDnGesvd,
      cusolverDnGesvd_bufferSize, cusolverDnSgesvd, cusolverDnSgesvd_bufferSize, cusolverDnSgesvdj,
      cusolverDnSgesvdjBatched, cusolverDnSgesvdjBatched_bufferSize, cusolverDnSgesvdj_bufferSize,
      cusolverDnXgesvd, cusolverDnXgesvd_bufferSize, cusolverDnXgesvdp,
      cusolverDnXgesvdp_bufferSize, cusolverDnXgesvdr, cusolverDnXgesvdr_bufferSize,
      cusolverDnZgesvd, cusolverDnZgesvd_bufferSize, cusolverDnZgesvdj, cusolverDnZgesvdjBatched,
      cusolverDnZgesvdjBatched_bufferSize, cusolverDnZgesvdj_bufferSize]
  - advice: Use oneapi::mkl::lapack::syevd or oneapi::mkl::lapack::heevd from oneMKL.
    names: [
      cusolverDnCheevd, cusolverDnCheevd_bufferSize, cusolverDnCheevj, cusolverDnCheevjBatched,
      cusolverDnCheevjBatched_bufferSize, cusolverDnCheevj_bufferSize, cusolverDnDsyevd,
      cusolverDnDsyevd_bufferSize, cusolverDnDsyevj, cusolverDnDsyevjBatched,
      cusolverDnDsyevjBatched_bufferSize, cusolverDnDsyevj_bufferSize, cusolverDnSsyevd,
      cusolverDnSsyevd_bufferSize, cusolverDnSsyevj, cusolverDnSsyevjBatched,
      cusolverDnSsyevjBatched_bufferSize, cusolverDnSsyevj_bufferSize, cusolverDnSyevd,
      cusolverDnSyevd_bufferSize, cusolverDnXsyevBatched, cusolverDnXsyevBatched_bufferSize,
      cusolverDnXsyevd, cusolverDnXsyevd_bufferSize, cusolverDnZheevd, cusolverDnZheevd_bufferSize,
      cusolverDnZheevj, cusolverDnZheevjBatched, cusolverDnZheevjBatched_bufferSize,
      cusolverDnZheevj_bufferSize]
  - advice: Use oneapi::mkl::lapack::syevx or oneapi::mkl::lapack::heevx from oneMKL.
    names: [
      cusolverDnCheevdx, cusolverDnCheevdx_bufferSize, cusolverDnDsyevdx,
      cusolverDnDsyevdx_bufferSize, cusolverDnSsyevdx, cusolverDnSsyevdx_bufferSize,
      cusolverDnSyevdx, cusolverDnSyevdx_bufferSize, cusolverDnXsyevdx,
      cusolverDnXsyevdx_bufferSize, cusolverDnZheevdx, cusolverDnZheevdx_bufferSize]
  - advice: Use oneapi::mkl::lapack::sygvd or oneapi::mkl::lapack::hegvd from oneMKL.
    names: [
      cusolverDnChegvd, cusolverDnChegvd_bufferSize, cusolverDnChegvj, cusolverDnChegvj_bufferSize,
      cusolverDnDsygvd, cusolverDnDsygvd_bufferSize, cusolverDnDsygvj, cusolverDnDsygvj_bufferSize,
      cusolverDnSsygvd, cusolverDnSsygvd_bufferSize, cusolverDnSsygvj, cusolverDnSsygvj_bufferSize,
      cusolverDnZhegvd, cusolverDnZhegvd_bufferSize, cusolverDnZhegvj, cusolverDnZhegvj_bufferSize]
  - advice: Use oneapi::mkl::lapack::sygvx or oneapi::mkl::lapack::hegvx from oneMKL.
    names: [
      cusolverDnChegvdx, cusolverDnChegvdx_bufferSize, cusolverDnDsygvdx,
      cusolverDnDsygvdx_bufferSize, cusolverDnSsygvdx, cusolverDnSsygvdx_bufferSize,
      cusolverDnZhegvdx, cusolverDnZhegvdx_bufferSize]
  - advice: Use oneapi::mkl::lapack::gesv from oneMKL.
    names: [
      cusolverDnCCgesv, cusolverDnCCgesv_bufferSize, cusolverDnCEgesv, cusolverDnCEgesv_bufferSize,
      cusolverDnCKgesv, cusolverDnCKgesv_bufferSize, cusolverDnCYgesv, cusolverDnCYgesv_bufferSize,
      cusolverDnDBgesv, cusolverDnDBgesv_bufferSize, cusolverDnDDgesv, cusolverDnDDgesv_bufferSize,
      cusolverDnDHgesv, cusolverDnDHgesv_bufferSize, cusolverDnDSgesv, cusolverDnDSgesv_bufferSize,
      cusolverDnDXgesv, cusolverDnDXgesv_bufferSize, cusolverDnSBgesv, cusolverDnSBgesv_bufferSize,
      cusolverDnSHgesv, cusolverDnSHgesv_bufferSize, cusolverDnSSgesv, cusolverDnSSgesv_bufferSize,
      cusolverDnSXgesv, cusolverDnSXgesv_bufferSize, cusolverDnZCgesv, cusolverDnZCgesv_bufferSize,
      cusolverDnZEgesv, cusolverDnZEgesv_bufferSize, cusolverDnZKgesv, cusolverDnZKgesv_bufferSize,
      cusolverDnZYgesv, cusolverDnZYgesv_bufferSize, cusolverDnZZgesv, cusolverDnZZgesv_bufferSize]
  - advice: Use oneapi::mkl::lapack::gels from oneMKL.
    names: [
      cusolverDnCCgels, cusolverDnCCgels_bufferSize, cusolverDnCEgels, cusolverDnCEgels_bufferSize,
      cusolverDnCKgels, cusolverDnCKgels_bufferSize, cusolverDnCYgels, cusolverDnCYgels_bufferSize,
      cusolverDnDBgels, cusolverDnDBgels_bufferSize, cusolverDnDDgels, cusolverDnDDgels_bufferSize,
      cusolverDnDHgels, cusolverDnDHgels_bufferSize, cusolverDnDSgels, cusolverDnDSgels_bufferSize,
      cusolverDnDXgels, cusolverDnDXgels_bufferSize, cusolverDnSBgels, cusolverDnSBgels_bufferSize,
      cusolverDnSHgels, cusolverDnSHgels_bufferSize, cusolverDnSSgels, cusolverDnSSgels_bufferSize,
      cusolverDnSXgels, cusolverDnSXgels_bufferSize, cusolverDnZCgels, cusolverDnZCgels_bufferSize,
      cusolverDnZEgels, cusolverDnZEgels_bufferSize, cusolverDnZKgels, cusolverDnZKgels_bufferSize,
      cusolverDnZYgels, cusolverDnZYgels_bufferSize, cusolverDnZZgels, cusolverDnZZgels_bufferSize]
  - advice: >-
      oneMKL's oneapi::mkl::lapack routines need no handle: pass each a sycl::queue.
    names: [
      cusolverDnCreate, cusolverDnDestroy, cusolverDnGetStream, cusolverDnHandle_t,
      cusolverDnSetStream]
  - advice: oneMKL has no sparse direct solver for SYCL. Use its PARDISO on the host.
    names: [
      cusolverRfAccessBundledFactorsDevice, cusolverRfBatchRefactor, cusolverRfBatchSolve,
      cusolverRfExtractBundledFactorsHost, cusolverRfExtractSplitFactorsHost,
      cusolverRfFactorization_t, cusolverRfRefactor, cusolverRfSolve, cusolverRfTriangularSolve_t,
      cusolverSpCcsrcholFactor, cusolverSpCcsrcholFactorHost, cusolverSpCcsrcholSolve,
      cusolverSpCcsrcholSolveHost, cusolverSpCcsrlsvchol, cusolverSpCcsrlsvcholHost,
      cusolverSpCcsrlsvluHost, cusolverSpCcsrlsvqr, cusolverSpCcsrlsvqrHost,
      cusolverSpCcsrluFactorHost, cusolverSpCcsrluSolveHost, cusolverSpCcsrqrFactor,
      cusolverSpCcsrqrFactorHost, cusolverSpCcsrqrSolve, cusolverSpCcsrqrSolveHost,
      cusolverSpDcsrcholFactor, cusolverSpDcsrcholFactorHost, cusolverSpDcsrcholSolve,
      cusolverSpDcsrcholSolveHost, cusolverSpDcsrlsvchol, cusolverSpDcsrlsvcholHost,
      cusolverSpDcsrlsvluHost, cusolverSpDcsrlsvqr, cusolverSpDcsrlsvqrHost,
      cusolverSpDcsrluFactorHost, cusolverSpDcsrluSolveHost, cusolverSpDcsrqrFactor,
      cusolverSpDcsrqrFactorHost, cusolverSpDcsrqrSolve, cusolverSpDcsrqrSolveHost,
      cusolverSpScsrcholFactor, cusolverSpScsrcholFactorHost, cusolverSpScsrcholSolve,
      cusolverSpScsrcholSolveHost, cusolverSpScsrlsvchol, cusolverSpScsrlsvcholHost,
      cusolverSpScsrlsvluHost, cusolverSpScsrlsvqr, cusolverSpScsrlsvqrHost,
      cusolverSpScsrluFactorHost, cusolverSpScsrluSolveHost, cusolverSpScsrqrFactor,
      cusolverSpScsrqrFactorHost, cusolverSpScsrqrSolve, cusolverSpScsrqrSolveHost,
      cusolverSpZcsrcholFactor, cusolverSpZcsrcholFactorHost, cusolverSpZcsrcholSolve,
      cusolverSpZcsrcholSolveHost, cusolverSpZcsrlsvchol, cusolverSpZcsrlsvcholHost,
      cusolverSpZcsrlsvluHost, cusolverSpZcsrlsvqr, cusolverSpZcsrlsvqrHost,
      cusolverSpZcsrluFactorHost, cusolverSpZcsrluSolveHost, cusolverSpZcsrqrFactor,
      cusolverSpZcsrqrFactorHost, cusolverSpZcsrqrSolve, cusolverSpZcsrqrSolveHost]
