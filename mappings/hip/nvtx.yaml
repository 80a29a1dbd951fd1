# NVTX, to roctx.
version: 1
library: nvtx

headers:
  nvtx3/nvToolsExt.h: roctracer/roctx.h
  nvToolsExt.h: {to: roctracer/roctx.h, legacy: true}
  nvtx3/nvToolsExtCuda.h: {to: roctracer/roctx.h, legacy: true}
  nvToolsExtCuda.h: {to: roctracer/roctx.h, legacy: true}
  nvtx3/nvToolsExtCudaRt.h: {to: roctracer/roctx.h, legacy: true}
  nvToolsExtCudaRt.h: {to: roctracer/roctx.h, legacy: true}

namespaces:
  nvtx3:
    advice: >-
      roctx has no C++ interface. Call roctxRangePushA and roctxRangePop from a small class of your
      own.

names:
  nvtxMarkA: roctxMarkA
  nvtxMark: roctxMark
  nvtxRangePushA: roctxRangePushA
  nvtxRangePush: roctxRangePush
  nvtxRangePop: roctxRangePop
  nvtxRangeStartA: roctxRangeStartA
  nvtxRangeStart: roctxRangeStart
  nvtxRangeEnd: roctxRangeStop
  nvtxRangeId_t: roctx_range_id_t
  nvtxInitialize:
    to: ""
    legacy: true
    call: "((void)({0}))"
    note: roctx needs no initialising, so the call now does nothing.

groups:
  - note: roctx cannot name things, so the call now does nothing.
    legacy: true
    names:
      nvtxNameOsThread: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameOsThreadA: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameOsThreadW: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCategory: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCategoryA: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCategoryW: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuDevice: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuDeviceA: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuDeviceW: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuContext: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuContextA: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuContextW: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuStream: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuStreamA: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuStreamW: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuEvent: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuEventA: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCuEventW: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCudaDevice: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCudaDeviceA: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCudaDeviceW: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCudaStream: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCudaStreamA: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCudaStreamW: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCudaEvent: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCudaEventA: {to: "", call: "((void)({0}), (void)({1}))"}
      nvtxNameCudaEventW: {to: "", call: "((void)({0}), (void)({1}))"}

unsupported:
  - advice: >-
      roctx takes a message alone, with no colour, category or payload. Pass the text to
      roctxRangePushA, roctxRangeStartA or roctxMarkA.
    names: [
      NVTX_COLOR_ARGB, NVTX_COLOR_UNKNOWN, NVTX_EVENT_ATTRIB_STRUCT_SIZE, NVTX_MESSAGE_TYPE_ASCII,
      NVTX_MESSAGE_TYPE_REGISTERED, NVTX_MESSAGE_TYPE_UNICODE, NVTX_MESSAGE_UNKNOWN,
      NVTX_PAYLOAD_TYPE_DOUBLE, NVTX_PAYLOAD_TYPE_FLOAT, NVTX_PAYLOAD_TYPE_INT32,
      NVTX_PAYLOAD_TYPE_INT64, NVTX_PAYLOAD_TYPE_UNSIGNED_INT32, NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
      NVTX_PAYLOAD_UNKNOWN, NVTX_VERSION, nvtxColorType_t, nvtxEventAttributes_t, nvtxMarkEx,
      nvtxMessageType_t, nvtxMessageValue_t, nvtxPayloadType_t, nvtxRangePushEx, nvtxRangeStartEx,
      nvtxResourceAttributes_t, nvtxResourceCUDARTType_t, nvtxResourceCUDAType_t,
      nvtxResourceGenericType_t, nvtxResourceHandle_t]
  - advice: >-
      roctx has no domains or registered strings. Pass the text to roctxRangePushA or roctxMarkA.
    names: [
      nvtxDomainCreate, nvtxDomainCreateA, nvtxDomainDestroy, nvtxDomainHandle_t, nvtxDomainMarkEx,
      nvtxDomainNameCategory, nvtxDomainNameCategoryA, nvtxDomainRangeEnd, nvtxDomainRangePop,
      nvtxDomainRangePushEx, nvtxDomainRangeStartEx, nvtxDomainRegisterString,
      nvtxDomainRegisterStringA, nvtxDomainRegistration, nvtxDomainRegistration_st,
      nvtxDomainResourceCreate, nvtxDomainResourceDestroy, nvtxStringHandle_t]
  - advice: roctx takes only narrow strings. Use the call that ends in A.
    names: [
      nvtxDomainCreateW, nvtxDomainNameCategoryW, nvtxDomainRegisterStringW, nvtxMarkW,
      nvtxRangePushW, nvtxRangeStartW]
  - advice: >-
      roctx has only plain ranges and marks. Include roctracer/roctx.h, and call roctxRangePushA and
      roctxRangePop.
    headers: [nvtx3/, nvToolsExtSync.h, nvToolsExtOpenCL.h]

patterns:
  - match: 'nvtx[A-Z]\w*|NVTX_[A-Z]\w*'
    advice: >-
      If it is newer than these tables, look for its counterpart in roctx, and add it with
      --mappings.
