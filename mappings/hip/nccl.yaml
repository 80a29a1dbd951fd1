# NCCL, to RCCL, which keeps its names.
version: 1
library: nccl

headers:
  nccl.h: rccl/rccl.h

names:
  ncclCommInitRankScalable: {to: ncclCommInitRankScalable, since: "7.0"}
  ncclFloat8e4m3: {to: ncclFloat8e4m3, since: "7.0"}
  ncclFloat8e5m2: {to: ncclFloat8e5m2, since: "7.0"}
  ncclGroupSimulateEnd: {to: ncclGroupSimulateEnd, since: "7.0"}
  ncclResetDebugInit: {to: ncclResetDebugInit, since: "7.0"}
  ncclSimInfo_t: {to: ncclSimInfo_t, since: "7.0"}
same: [
  NCCL_COMM_NULL, NCCL_CONFIG_INITIALIZER, NCCL_CONFIG_UNDEF_INT, NCCL_CONFIG_UNDEF_PTR, NCCL_MAJOR,
  NCCL_MINOR, NCCL_PATCH, NCCL_SPLIT_NOCOLOR, NCCL_SUFFIX, NCCL_UNIQUE_ID_BYTES, NCCL_VERSION,
  NCCL_VERSION_CODE, ncclAllGather, ncclAllReduce, ncclAvg, ncclBcast, ncclBfloat16, ncclBroadcast,
  ncclChar, ncclComm, ncclCommAbort, ncclCommCount, ncclCommCuDevice, ncclCommDeregister,
  ncclCommDestroy, ncclCommFinalize, ncclCommGetAsyncError, ncclCommInitAll, ncclCommInitRank,
  ncclCommInitRankConfig, ncclCommRegister, ncclCommSplit, ncclCommUserRank, ncclComm_t,
  ncclConfig_t, ncclDataType_t, ncclDouble, ncclFloat, ncclFloat16, ncclFloat32, ncclFloat64,
  ncclGather, ncclGetErrorString, ncclGetLastError, ncclGetUniqueId, ncclGetVersion, ncclGroupEnd,
  ncclGroupStart, ncclHalf, ncclInProgress, ncclInt, ncclInt32, ncclInt64, ncclInt8,
  ncclInternalError, ncclInvalidArgument, ncclInvalidUsage, ncclMax, ncclMaxRedOp, ncclMemAlloc,
  ncclMemFree, ncclMin, ncclNumOps, ncclNumOps_dummy, ncclNumResults, ncclNumTypes, ncclProd,
  ncclRecv, ncclRedOpCreatePreMulSum, ncclRedOpDestroy, ncclRedOp_dummy_t, ncclRedOp_t, ncclReduce,
  ncclReduceScatter, ncclRemoteError, ncclResult_t, ncclScalarDevice, ncclScalarHostImmediate,
  ncclScalarResidence_t, ncclScatter, ncclSend, ncclSuccess, ncclSum, ncclSystemError, ncclUint32,
  ncclUint64, ncclUint8, ncclUnhandledCudaError, ncclUniqueId]

groups:
  - note: ROCm 7.2 has it and 7.0 does not. Whether 7.1 has it is not known.
    since: "7.1"
    same: [
      NCCL_CTA_POLICY_DEFAULT, NCCL_CTA_POLICY_EFFICIENCY, NCCL_SHRINK_ABORT, NCCL_SHRINK_DEFAULT,
      NCCL_SIM_INFO_INITIALIZER, NCCL_UNDEF_FLOAT, NCCL_WIN_COLL_SYMMETRIC, NCCL_WIN_DEFAULT,
      ncclCommShrink, ncclCommWindowDeregister, ncclCommWindowRegister, ncclWindow_t]
  - note: It is newer than ROCm 7.2, and which release added it is not known.
    since: "7.3"
    same: [
      ncclCommGetUniqueId, ncclCommGrow, ncclCommMemStat_t, ncclCommMemStats, ncclCommResume,
      ncclCommRevoke, ncclCommSuspend, ncclParamDumpAll, ncclParamGetAllParameterKeys,
      ncclParamGetParameter, ncclParamHandle, ncclParamHandle_t, ncclPutSignal, ncclSignal,
      ncclStatGpuMemPersist, ncclStatGpuMemSuspend, ncclStatGpuMemSuspended, ncclStatGpuMemTotal,
      ncclTimeout, ncclWaitSignal, ncclWaitSignalDesc_t, ncclWinGetUserPtr, ncclWindow_vidmem]
  - legacy: true
    names:
      ncclAlltoAll: ncclAllToAll

unsupported:
  - advice: >-
      RCCL lacks this newer part of NCCL. Use the plain collectives, with the default configuration.
    names: [
      NCCL_COLLCONFIG_INITIALIZER, NCCL_CTA_POLICY_ZERO, NCCL_ENCRYPTION_CONFIG_INITIALIZER,
      NCCL_ENCRYPTION_MODE_NONE, NCCL_ENCRYPTION_MODE_PSK, NCCL_REVOKE_DEFAULT, NCCL_SUSPEND_MEM,
      NCCL_WIN_CFT_COUNTED, NCCL_WIN_GIN_ONLY, NCCL_WIN_REQUIRED_ALIGNMENT,
      NCCL_WIN_STRICT_ORDERING, ncclAllGatherConfig, ncclAllReduceConfig, ncclAlltoAllConfig,
      ncclBroadcastConfig, ncclCollConfig_t, ncclConfigExt, ncclConfigExt_t, ncclEncryptionConfig_t,
      ncclEncryptionMode_t, ncclGatherConfig, ncclHostCftDefault, ncclHostCftDisable,
      ncclHostCftEnable, ncclHostCftFallback, ncclHostCftMode_t, ncclNvlsHostModeDefault,
      ncclNvlsHostModeDisable, ncclNvlsHostModeDisableSymmetricMultimem,
      ncclNvlsHostModeDisableTransport, ncclNvlsHostModeEnable, ncclNvlsHostMode_t, ncclParamBind,
      ncclParamGet, ncclParamGetI16, ncclParamGetI32, ncclParamGetI64, ncclParamGetI8,
      ncclParamGetStr, ncclParamGetU16, ncclParamGetU32, ncclParamGetU64, ncclParamGetU8,
      ncclReduceConfig, ncclReduceScatterConfig, ncclScatterConfig, ncclSetEncryption]
  - advice: Call RCCL's collectives from the host, or use rocSHMEM in kernels.
    headers: [nccl_device.h, nccl_device/]

patterns:
  - match: 'nccl[A-Z]\w*|NCCL_[A-Z]\w*'
    advice: >-
      If it is newer than these tables, look for its counterpart in RCCL, and add it with
      --mappings.
