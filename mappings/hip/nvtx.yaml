# NVTX, to roctx.
version: 1
library: nvtx

headers:
  nvtx3/nvtx3.hpp: {to: roctracer/roctx.h, legacy: true}
  nvtx3/nvToolsExt.h: roctracer/roctx.h
  nvToolsExt.h: {to: roctracer/roctx.h, legacy: true}
  nvtx3/nvToolsExtCuda.h: {to: roctracer/roctx.h, legacy: true}
  nvToolsExtCuda.h: {to: roctracer/roctx.h, legacy: true}
  nvtx3/nvToolsExtCudaRt.h: {to: roctracer/roctx.h, legacy: true}
  nvToolsExtCudaRt.h: {to: roctracer/roctx.h, legacy: true}

namespaces:
  nvtx3:
    advice: >-
      xlate has ranges, marks and their attributes, each under its full name, such as
      nvtx3::scoped_range. Rewrite the rest with those.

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
  - include: [xlate/ranges.h]
    names:
      NVTX_COLOR_ARGB: XLATE_NVTX_COLOR_ARGB
      NVTX_COLOR_UNKNOWN: XLATE_NVTX_COLOR_UNKNOWN
      NVTX_EVENT_ATTRIB_STRUCT_SIZE: XLATE_NVTX_EVENT_ATTRIB_STRUCT_SIZE
      NVTX_MESSAGE_TYPE_ASCII: XLATE_NVTX_MESSAGE_TYPE_ASCII
      NVTX_MESSAGE_TYPE_REGISTERED: XLATE_NVTX_MESSAGE_TYPE_REGISTERED
      NVTX_MESSAGE_TYPE_UNICODE: XLATE_NVTX_MESSAGE_TYPE_UNICODE
      NVTX_MESSAGE_UNKNOWN: XLATE_NVTX_MESSAGE_UNKNOWN
      NVTX_PAYLOAD_TYPE_DOUBLE: XLATE_NVTX_PAYLOAD_TYPE_DOUBLE
      NVTX_PAYLOAD_TYPE_FLOAT: XLATE_NVTX_PAYLOAD_TYPE_FLOAT
      NVTX_PAYLOAD_TYPE_INT32: XLATE_NVTX_PAYLOAD_TYPE_INT32
      NVTX_PAYLOAD_TYPE_INT64: XLATE_NVTX_PAYLOAD_TYPE_INT64
      NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: XLATE_NVTX_PAYLOAD_TYPE_UNSIGNED_INT32
      NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: XLATE_NVTX_PAYLOAD_TYPE_UNSIGNED_INT64
      NVTX_PAYLOAD_UNKNOWN: XLATE_NVTX_PAYLOAD_UNKNOWN
      NVTX_VERSION: XLATE_NVTX_VERSION
      nvtxColorType_t: xlate_nvtxColorType_t
      nvtxDomainCreate: xlate_nvtxDomainCreate
      nvtxDomainCreateA: xlate_nvtxDomainCreateA
      nvtxDomainCreateW: xlate_nvtxDomainCreateW
      nvtxDomainDestroy: xlate_nvtxDomainDestroy
      nvtxDomainHandle_t: xlate_nvtxDomainHandle_t
      nvtxDomainMarkEx: xlate_nvtxDomainMarkEx
      nvtxDomainNameCategory: xlate_nvtxDomainNameCategory
      nvtxDomainNameCategoryA: xlate_nvtxDomainNameCategoryA
      nvtxDomainNameCategoryW: xlate_nvtxDomainNameCategoryW
      nvtxDomainRangeEnd: xlate_nvtxDomainRangeEnd
      nvtxDomainRangePop: xlate_nvtxDomainRangePop
      nvtxDomainRangePushEx: xlate_nvtxDomainRangePushEx
      nvtxDomainRangeStartEx: xlate_nvtxDomainRangeStartEx
      nvtxDomainRegisterString: xlate_nvtxDomainRegisterString
      nvtxDomainRegisterStringA: xlate_nvtxDomainRegisterStringA
      nvtxDomainRegisterStringW: xlate_nvtxDomainRegisterStringW
      nvtxEventAttributes_t: xlate_nvtxEventAttributes_t
      nvtxMarkEx: xlate_nvtxMarkEx
      nvtxMarkW: xlate_nvtxMarkW
      nvtxMessageType_t: xlate_nvtxMessageType_t
      nvtxMessageValue_t: xlate_nvtxMessageValue_t
      nvtxPayloadType_t: xlate_nvtxPayloadType_t
      nvtxRangePushEx: xlate_nvtxRangePushEx
      nvtxRangePushW: xlate_nvtxRangePushW
      nvtxRangeStartEx: xlate_nvtxRangeStartEx
      nvtxRangeStartW: xlate_nvtxRangeStartW
      nvtxStringHandle_t: xlate_nvtxStringHandle_t
  - include: [xlate/scoped_ranges.h]
    names:
      NVTX3_FUNC_RANGE: XLATE_NVTX3_FUNC_RANGE
      NVTX3_FUNC_RANGE_IN: XLATE_NVTX3_FUNC_RANGE_IN
      "nvtx3::argb": "xlate::nvtx::argb"
      "nvtx3::category": "xlate::nvtx::category"
      "nvtx3::color": "xlate::nvtx::color"
      "nvtx3::end_range": "xlate::nvtx::end_range"
      "nvtx3::event_attributes": "xlate::nvtx::event_attributes"
      "nvtx3::mark": "xlate::nvtx::mark"
      "nvtx3::mark_in": "xlate::nvtx::mark_in"
      "nvtx3::message": "xlate::nvtx::message"
      "nvtx3::payload": "xlate::nvtx::payload"
      "nvtx3::range_handle": "xlate::nvtx::range_handle"
      "nvtx3::rgb": "xlate::nvtx::rgb"
      "nvtx3::scoped_range": "xlate::nvtx::scoped_range"
      "nvtx3::scoped_range_in": "xlate::nvtx::scoped_range_in"
      "nvtx3::start_range": "xlate::nvtx::start_range"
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
      nvtxResourceAttributes_t, nvtxResourceCUDARTType_t, nvtxResourceCUDAType_t,
      nvtxResourceGenericType_t, nvtxResourceHandle_t]
  - advice: >-
      roctx has no domains or registered strings. Pass the text to roctxRangePushA or roctxMarkA.
    names: [
      nvtxDomainRegistration, nvtxDomainRegistration_st, nvtxDomainResourceCreate,
      nvtxDomainResourceDestroy]
  - advice: >-
      roctx has only plain ranges and marks. Include roctracer/roctx.h, and call roctxRangePushA and
      roctxRangePop.
    headers: [nvtx3/, nvToolsExtSync.h, nvToolsExtOpenCL.h]

patterns:
  - match: 'nvtx[A-Z]\w*|NVTX_[A-Z]\w*'
    advice: >-
      If it is newer than these tables, look for its counterpart in roctx, and add it with
      --mappings.
