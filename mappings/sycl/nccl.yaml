# NCCL is reported, with its counterpart in oneCCL.
version: 1
library: nccl

otherwise:
  advice: >-
    Use oneCCL (oneapi/ccl.hpp), whose collectives run on a ccl::stream made from a sycl::queue.

unsupported:
  - advice: Use ccl::allreduce from oneCCL.
    names: [ncclAllReduce]
  - advice: Use ccl::allgather from oneCCL.
    names: [ncclAllGather]
  - advice: Use ccl::alltoall from oneCCL.
    names: [ncclAlltoAll]
  - advice: Use ccl::broadcast from oneCCL.
    names: [ncclBcast, ncclBroadcast]
  - advice: Use ccl::reduce from oneCCL.
    names: [ncclReduce]
  - advice: Use ccl::reduce_scatter from oneCCL.
    names: [ncclReduceScatter]
  - advice: Use ccl::send from oneCCL.
    names: [ncclSend]
  - advice: Use ccl::recv from oneCCL.
    names: [ncclRecv]
  - advice: Use ccl::group_start from oneCCL.
    names: [ncclGroupStart]
  - advice: Use ccl::group_end from oneCCL.
    names: [ncclGroupEnd]
  - advice: Use ccl::create_communicator from oneCCL.
    names: [ncclCommInitRank, ncclCommInitRankConfig]
  - advice: Use ccl::create_communicators from oneCCL.
    names: [ncclCommInitAll]
  - advice: Use ccl::create_main_kvs from oneCCL.
    names: [ncclGetUniqueId, ncclUniqueId]
  - advice: Use ccl::communicator from oneCCL.
    names: [ncclCommCount, ncclCommDestroy, ncclCommUserRank, ncclComm_t]
  - advice: Use ccl::reduction from oneCCL.
    names: [ncclMax, ncclMin, ncclProd, ncclRedOp_t, ncclSum]
  - advice: Use ccl::datatype from oneCCL.
    names: [
      ncclBfloat16, ncclChar, ncclDataType_t, ncclDouble, ncclFloat, ncclFloat16, ncclFloat32,
      ncclFloat64, ncclHalf, ncclInt, ncclInt32, ncclInt64, ncclInt8, ncclUint32, ncclUint64,
      ncclUint8]
