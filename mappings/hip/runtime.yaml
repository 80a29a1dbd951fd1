# CUDA's runtime API, to HIP's.
version: 1
library: runtime

headers:
  cuda_runtime.h: hip/hip_runtime.h
  device_launch_parameters.h: {to: hip/hip_runtime.h, legacy: true}
  builtin_types.h: {to: hip/hip_runtime.h, legacy: true}
  common_functions.h: {to: hip/hip_runtime.h, legacy: true}
  device_functions.h: {to: hip/hip_runtime.h, legacy: true}
  device_double_functions.h: {to: hip/hip_runtime.h, legacy: true}
  device_types.h: {to: hip/hip_runtime.h, legacy: true}
  host_defines.h: {to: hip/hip_runtime.h, legacy: true}
  host_config.h: {to: hip/hip_runtime.h, legacy: true}
  math_functions.h: {to: hip/hip_runtime.h, legacy: true}
  cudart_platform.h: {to: hip/hip_runtime.h, legacy: true}
  crt/host_defines.h: {to: hip/hip_runtime.h, legacy: true}
  crt/host_config.h: {to: hip/hip_runtime.h, legacy: true}
  crt/common_functions.h: {to: hip/hip_runtime.h, legacy: true}
  crt/device_functions.h: {to: hip/hip_runtime.h, legacy: true}
  crt/math_functions.h: {to: hip/hip_runtime.h, legacy: true}
  cuda_device_runtime_api.h: {to: hip/hip_runtime.h, legacy: true}
  channel_descriptor.h: {to: hip/hip_runtime.h, legacy: true}
  driver_functions.h: {to: hip/hip_runtime.h, legacy: true}
  texture_fetch_functions.h: {to: hip/hip_runtime.h, legacy: true}
  texture_indirect_functions.h: {to: hip/hip_runtime.h, legacy: true}
  surface_functions.h: {to: hip/hip_runtime.h, legacy: true}
  surface_indirect_functions.h: {to: hip/hip_runtime.h, legacy: true}
  cuda_texture_types.h: {to: hip/hip_runtime.h, legacy: true}
  cuda_surface_types.h: {to: hip/hip_runtime.h, legacy: true}
  texture_types.h: {to: hip/hip_runtime.h, legacy: true}
  surface_types.h: {to: hip/hip_runtime.h, legacy: true}
  device_atomic_functions.h: {to: hip/hip_runtime.h, legacy: true}
  device_atomic_functions.hpp: {to: hip/hip_runtime.h, legacy: true}
  sm_20_atomic_functions.h: {to: hip/hip_runtime.h, legacy: true}
  sm_20_atomic_functions.hpp: {to: hip/hip_runtime.h, legacy: true}
  sm_20_intrinsics.h: {to: hip/hip_runtime.h, legacy: true}
  sm_20_intrinsics.hpp: {to: hip/hip_runtime.h, legacy: true}
  sm_30_intrinsics.h: {to: hip/hip_runtime.h, legacy: true}
  sm_30_intrinsics.hpp: {to: hip/hip_runtime.h, legacy: true}
  sm_32_atomic_functions.h: {to: hip/hip_runtime.h, legacy: true}
  sm_32_atomic_functions.hpp: {to: hip/hip_runtime.h, legacy: true}
  sm_32_intrinsics.h: {to: hip/hip_runtime.h, legacy: true}
  sm_32_intrinsics.hpp: {to: hip/hip_runtime.h, legacy: true}
  sm_35_atomic_functions.h: {to: hip/hip_runtime.h, legacy: true}
  sm_35_intrinsics.h: {to: hip/hip_runtime.h, legacy: true}
  sm_60_atomic_functions.h: {to: hip/hip_runtime.h, legacy: true}
  sm_60_atomic_functions.hpp: {to: hip/hip_runtime.h, legacy: true}
  sm_61_intrinsics.h: {to: hip/hip_runtime.h, legacy: true}
  sm_61_intrinsics.hpp: {to: hip/hip_runtime.h, legacy: true}
  cuda_runtime_api.h: hip/hip_runtime_api.h
  cuda_profiler_api.h: {to: hip/hip_runtime_api.h, legacy: true}
  driver_types.h: {to: hip/hip_runtime_api.h, legacy: true}
  vector_types.h: hip/hip_vector_types.h
  vector_functions.h: {to: hip/hip_vector_types.h, legacy: true}
  vector_functions.hpp: {to: hip/hip_vector_types.h, legacy: true}
  library_types.h: hip/library_types.h
  cuda_gl_interop.h: {to: hip/hip_gl_interop.h, include: [hip/hip_runtime.h]}
  cuda_stdint.h: {to: stdint.h, legacy: true}

names:
  cudaChooseDevice: hipChooseDevice
  cudaDeviceGetAttribute: hipDeviceGetAttribute
  cudaDeviceGetByPCIBusId: hipDeviceGetByPCIBusId
  cudaDeviceGetCacheConfig: hipDeviceGetCacheConfig
  cudaDeviceGetDefaultMemPool: {to: hipDeviceGetDefaultMemPool, since: "5.2"}
  cudaDeviceGetLimit: hipDeviceGetLimit
  cudaDeviceGetMemPool: {to: hipDeviceGetMemPool, since: "5.2"}
  cudaDeviceGetP2PAttribute: hipDeviceGetP2PAttribute
  cudaDeviceGetPCIBusId: hipDeviceGetPCIBusId
  cudaDeviceGetStreamPriorityRange: hipDeviceGetStreamPriorityRange
  cudaDeviceGetTexture1DLinearMaxWidth:
    to: hipDeviceGetTexture1DLinearMaxWidth
    since: "6.4"
    differs: Its arguments vary between ROCm releases. Read maxTexture1DLinear from hipDeviceProp_t.
  cudaDeviceReset: hipDeviceReset
  cudaDeviceSetCacheConfig: hipDeviceSetCacheConfig
  cudaDeviceSetLimit: {to: hipDeviceSetLimit, since: "5.3"}
  cudaDeviceSetMemPool: {to: hipDeviceSetMemPool, since: "5.2"}
  cudaDeviceSynchronize: hipDeviceSynchronize
  cudaGetDevice: hipGetDevice
  cudaGetDeviceCount: hipGetDeviceCount
  cudaGetDeviceFlags: hipGetDeviceFlags
  cudaGetDeviceProperties: hipGetDeviceProperties
  cudaIpcCloseMemHandle: hipIpcCloseMemHandle
  cudaIpcGetEventHandle: hipIpcGetEventHandle
  cudaIpcGetMemHandle: hipIpcGetMemHandle
  cudaIpcOpenEventHandle: hipIpcOpenEventHandle
  cudaIpcOpenMemHandle: hipIpcOpenMemHandle
  cudaSetDevice: hipSetDevice
  cudaSetDeviceFlags: hipSetDeviceFlags
  cudaSetValidDevices:
    to: hipSetValidDevices
    since: "6.2"
    warning: >-
      HIP declares it, but it returns hipErrorNotSupported on AMD GPUs. Remove the call, or allow
      for that result.
  cudaDeviceGetSharedMemConfig: hipDeviceGetSharedMemConfig
  cudaDeviceSetSharedMemConfig: hipDeviceSetSharedMemConfig
  cudaThreadExit: {to: hipDeviceReset, legacy: true}
  cudaThreadGetCacheConfig: {to: hipDeviceGetCacheConfig, legacy: true}
  cudaThreadSetCacheConfig: {to: hipDeviceSetCacheConfig, legacy: true}
  cudaThreadSynchronize: {to: hipDeviceSynchronize, legacy: true}
  cudaGetErrorName: hipGetErrorName
  cudaGetErrorString: hipGetErrorString
  cudaGetLastError: hipGetLastError
  cudaPeekAtLastError: hipPeekAtLastError
  cudaStreamAddCallback: hipStreamAddCallback
  cudaStreamAttachMemAsync: hipStreamAttachMemAsync
  cudaStreamBeginCapture: hipStreamBeginCapture
  cudaStreamBeginCaptureToGraph: {to: hipStreamBeginCaptureToGraph, since: "6.2"}
  cudaStreamCreate: hipStreamCreate
  cudaStreamCreateWithFlags: hipStreamCreateWithFlags
  cudaStreamCreateWithPriority: hipStreamCreateWithPriority
  cudaStreamDestroy: hipStreamDestroy
  cudaStreamEndCapture: hipStreamEndCapture
  cudaStreamGetCaptureInfo:
    to: hipStreamGetCaptureInfo
    since: "5.0"
    calls:
      2: "hipStreamGetCaptureInfo({0...}, 0)"
      4: "hipStreamGetCaptureInfo_v2({0...})"
      5: "hipStreamGetCaptureInfo_v2({0...})"
      6: "hipStreamGetCaptureInfo_v2({0...})"
      7: "((void)({5}), hipStreamGetCaptureInfo_v2({0}, {1}, {2}, {3}, {4}, {6}))"
  cudaStreamGetFlags: hipStreamGetFlags
  cudaStreamGetPriority: hipStreamGetPriority
  cudaStreamIsCapturing: {to: hipStreamIsCapturing, since: "5.0"}
  cudaStreamQuery: hipStreamQuery
  cudaStreamSynchronize: hipStreamSynchronize
  cudaStreamUpdateCaptureDependencies:
    to: hipStreamUpdateCaptureDependencies
    since: "5.0"
    calls:
      5: "((void)({2}), hipStreamUpdateCaptureDependencies({0}, {1}, {3}, {4}))"
  cudaStreamWaitEvent: hipStreamWaitEvent
  cudaThreadExchangeStreamCaptureMode: {to: hipThreadExchangeStreamCaptureMode, since: "5.2"}
  cudaEventCreate: {to: hipEventCreate, calls: {2: "hipEventCreateWithFlags({0}, {1})"}}
  cudaEventCreateWithFlags: hipEventCreateWithFlags
  cudaEventDestroy: hipEventDestroy
  cudaEventElapsedTime: hipEventElapsedTime
  cudaEventQuery: hipEventQuery
  cudaEventRecord: hipEventRecord
  cudaEventRecordWithFlags: {to: hipEventRecordWithFlags, since: "6.4"}
  cudaEventSynchronize: hipEventSynchronize
  cudaDestroyExternalMemory: hipDestroyExternalMemory
  cudaDestroyExternalSemaphore: hipDestroyExternalSemaphore
  cudaExternalMemoryGetMappedBuffer: hipExternalMemoryGetMappedBuffer
  cudaImportExternalMemory: hipImportExternalMemory
  cudaFuncGetAttributes:
    to: hipFuncGetAttributes
    call: "hipFuncGetAttributes({0}, reinterpret_cast<const void *>({1}))"
  cudaFuncSetAttribute:
    to: hipFuncSetAttribute
    call: "hipFuncSetAttribute(reinterpret_cast<const void *>({0}), {1...})"
  cudaFuncSetCacheConfig:
    to: hipFuncSetCacheConfig
    call: "hipFuncSetCacheConfig(reinterpret_cast<const void *>({0}), {1...})"
  cudaLaunchCooperativeKernel:
    to: hipLaunchCooperativeKernel
    calls:
      4: "hipLaunchCooperativeKernel({0...}, 0, 0)"
      5: "hipLaunchCooperativeKernel({0...}, 0)"
  cudaLaunchCooperativeKernelMultiDevice: hipLaunchCooperativeKernelMultiDevice
  cudaLaunchHostFunc: {to: hipLaunchHostFunc, since: "5.2"}
  cudaLaunchKernel:
    to: hipLaunchKernel
    call: "hipLaunchKernel(reinterpret_cast<const void *>({0}), {1...})"
  cudaLaunchKernelExC: {to: hipLaunchKernelExC, since: "7.0"}
  cudaFuncSetSharedMemConfig:
    to: hipFuncSetSharedMemConfig
    call: "hipFuncSetSharedMemConfig(reinterpret_cast<const void *>({0}), {1...})"
  cudaOccupancyMaxActiveBlocksPerMultiprocessor: hipOccupancyMaxActiveBlocksPerMultiprocessor
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  cudaOccupancyMaxPotentialBlockSize: hipOccupancyMaxPotentialBlockSize
  cudaOccupancyMaxPotentialBlockSizeVariableSMem: {to: hipOccupancyMaxPotentialBlockSizeVariableSMem, since: "5.5"}
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags: {to: hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags, since: "5.5"}
  cudaOccupancyMaxPotentialBlockSizeWithFlags: hipOccupancyMaxPotentialBlockSizeWithFlags
  cudaArrayGetInfo: {to: hipArrayGetInfo, since: "5.6"}
  cudaFree: hipFree
  cudaFreeArray: hipFreeArray
  cudaFreeHost: hipHostFree
  cudaFreeMipmappedArray: hipFreeMipmappedArray
  cudaGetMipmappedArrayLevel: hipGetMipmappedArrayLevel
  cudaGetSymbolAddress: hipGetSymbolAddress
  cudaGetSymbolSize: hipGetSymbolSize
  cudaHostAlloc: hipHostAlloc
  cudaHostGetDevicePointer:
    to: hipHostGetDevicePointer
    call: "hipHostGetDevicePointer((void **)({0}), {1...})"
  cudaHostGetFlags: hipHostGetFlags
  cudaHostRegister: hipHostRegister
  cudaHostUnregister: hipHostUnregister
  cudaMalloc: hipMalloc
  cudaMalloc3D: {to: hipMalloc3D, call: "xlate_malloc_3d({0...})", include: [xlate/pitch.h]}
  cudaMalloc3DArray: {to: hipMalloc3DArray, calls: {3: "hipMalloc3DArray({0...}, 0)"}}
  cudaMallocArray: hipMallocArray
  cudaMallocHost: {to: hipHostMalloc, calls: {2: "hipHostMalloc({0}, {1}, hipHostMallocDefault)"}}
  cudaMallocManaged: hipMallocManaged
  cudaMallocMipmappedArray: hipMallocMipmappedArray
  cudaMallocPitch:
    to: hipMallocPitch
    call: "hipMallocPitch({0}, {1}, xlate_padded_row({2}), {3})"
    include: [xlate/pitch.h]
  cudaMemAdvise: hipMemAdvise
  cudaMemGetInfo: hipMemGetInfo
  cudaMemPrefetchAsync:
    to: hipMemPrefetchAsync
    calls:
      5: "((void)({3}), hipMemPrefetchAsync({0}, {1}, [](hipMemLocation at) { return at.type == hipMemLocationTypeDevice ? at.id : hipCpuDeviceId; }({2}), {4}))"
  cudaMemRangeGetAttribute: hipMemRangeGetAttribute
  cudaMemRangeGetAttributes: hipMemRangeGetAttributes
  cudaMemcpy: hipMemcpy
  cudaMemcpy2D: hipMemcpy2D
  cudaMemcpy2DArrayToArray:
    to: hipMemcpy2DArrayToArray
    since: "6.2"
    calls:
      8: "hipMemcpy2DArrayToArray({0...}, hipMemcpyDeviceToDevice)"
  cudaMemcpy2DAsync: hipMemcpy2DAsync
  cudaMemcpy2DFromArray: hipMemcpy2DFromArray
  cudaMemcpy2DFromArrayAsync: hipMemcpy2DFromArrayAsync
  cudaMemcpy2DToArray: hipMemcpy2DToArray
  cudaMemcpy2DToArrayAsync: hipMemcpy2DToArrayAsync
  cudaMemcpy3D: hipMemcpy3D
  cudaMemcpy3DAsync: hipMemcpy3DAsync
  cudaMemcpyAsync: hipMemcpyAsync
  cudaMemcpyFromSymbol: hipMemcpyFromSymbol
  cudaMemcpyFromSymbolAsync:
    to: hipMemcpyFromSymbolAsync
    calls:
      3: "hipMemcpyFromSymbolAsync({0...}, 0, hipMemcpyDeviceToHost)"
      4: "hipMemcpyFromSymbolAsync({0...}, hipMemcpyDeviceToHost)"
  cudaMemcpyPeer: hipMemcpyPeer
  cudaMemcpyPeerAsync: hipMemcpyPeerAsync
  cudaMemcpyToSymbol: hipMemcpyToSymbol
  cudaMemcpyToSymbolAsync:
    to: hipMemcpyToSymbolAsync
    calls:
      3: "hipMemcpyToSymbolAsync({0...}, 0, hipMemcpyHostToDevice)"
      4: "hipMemcpyToSymbolAsync({0...}, hipMemcpyHostToDevice)"
  cudaMemset: hipMemset
  cudaMemset2D: hipMemset2D
  cudaMemset2DAsync: hipMemset2DAsync
  cudaMemset3D: hipMemset3D
  cudaMemset3DAsync: hipMemset3DAsync
  cudaMemsetAsync: hipMemsetAsync
  make_cudaExtent: make_hipExtent
  make_cudaPitchedPtr: make_hipPitchedPtr
  make_cudaPos: make_hipPos
  cudaMemcpyFromArray: hipMemcpyFromArray
  cudaMemcpyToArray: hipMemcpyToArray
  cudaFreeAsync: {to: hipFreeAsync, since: "5.2"}
  cudaMallocAsync: {to: hipMallocAsync, since: "5.2"}
  cudaMallocFromPoolAsync: {to: hipMallocFromPoolAsync, since: "5.2"}
  cudaMemPoolCreate: {to: hipMemPoolCreate, since: "5.2"}
  cudaMemPoolDestroy: {to: hipMemPoolDestroy, since: "5.2"}
  cudaMemPoolExportPointer: {to: hipMemPoolExportPointer, since: "5.2"}
  cudaMemPoolExportToShareableHandle: {to: hipMemPoolExportToShareableHandle, since: "5.2"}
  cudaMemPoolGetAccess: {to: hipMemPoolGetAccess, since: "5.2"}
  cudaMemPoolGetAttribute: {to: hipMemPoolGetAttribute, since: "5.2"}
  cudaMemPoolImportFromShareableHandle: {to: hipMemPoolImportFromShareableHandle, since: "5.2"}
  cudaMemPoolImportPointer: {to: hipMemPoolImportPointer, since: "5.2"}
  cudaMemPoolSetAccess: {to: hipMemPoolSetAccess, since: "5.2"}
  cudaMemPoolSetAttribute: {to: hipMemPoolSetAttribute, since: "5.2"}
  cudaMemPoolTrimTo: {to: hipMemPoolTrimTo, since: "5.2"}
  cudaPointerGetAttributes: hipPointerGetAttributes
  cudaDeviceCanAccessPeer: hipDeviceCanAccessPeer
  cudaDeviceDisablePeerAccess: hipDeviceDisablePeerAccess
  cudaDeviceEnablePeerAccess: hipDeviceEnablePeerAccess
  cudaGLGetDevices: hipGLGetDevices
  cudaGraphicsGLRegisterBuffer: hipGraphicsGLRegisterBuffer
  cudaGraphicsGLRegisterImage: {to: hipGraphicsGLRegisterImage, since: "5.1"}
  cudaGraphicsMapResources: hipGraphicsMapResources
  cudaGraphicsResourceGetMappedPointer: hipGraphicsResourceGetMappedPointer
  cudaGraphicsSubResourceGetMappedArray: {to: hipGraphicsSubResourceGetMappedArray, since: "5.1"}
  cudaGraphicsUnmapResources: hipGraphicsUnmapResources
  cudaGraphicsUnregisterResource: hipGraphicsUnregisterResource
  cudaCreateChannelDesc: hipCreateChannelDesc
  cudaCreateTextureObject: hipCreateTextureObject
  cudaDestroyTextureObject: hipDestroyTextureObject
  cudaGetChannelDesc: hipGetChannelDesc
  cudaGetTextureObjectResourceDesc: hipGetTextureObjectResourceDesc
  cudaGetTextureObjectResourceViewDesc: hipGetTextureObjectResourceViewDesc
  cudaGetTextureObjectTextureDesc: hipGetTextureObjectTextureDesc
  cudaCreateSurfaceObject: hipCreateSurfaceObject
  cudaDestroySurfaceObject: hipDestroySurfaceObject
  cudaDriverGetVersion: {to: xlate_cudaDriverGetVersion, include: [xlate/versions.h]}
  cudaRuntimeGetVersion: {to: xlate_cudaRuntimeGetVersion, include: [xlate/versions.h]}
  cudaDeviceGetGraphMemAttribute: {to: hipDeviceGetGraphMemAttribute, since: "5.3"}
  cudaDeviceGraphMemTrim: {to: hipDeviceGraphMemTrim, since: "5.3"}
  cudaDeviceSetGraphMemAttribute: {to: hipDeviceSetGraphMemAttribute, since: "5.3"}
  cudaGraphAddChildGraphNode: {to: hipGraphAddChildGraphNode, since: "5.0"}
  cudaGraphAddDependencies:
    to: hipGraphAddDependencies
    calls:
      5: "((void)({3}), hipGraphAddDependencies({0}, {1}, {2}, {4}))"
  cudaGraphAddEmptyNode: hipGraphAddEmptyNode
  cudaGraphAddEventRecordNode: {to: hipGraphAddEventRecordNode, since: "5.0"}
  cudaGraphAddEventWaitNode: {to: hipGraphAddEventWaitNode, since: "5.0"}
  cudaGraphAddExternalSemaphoresSignalNode: {to: hipGraphAddExternalSemaphoresSignalNode, since: "5.7"}
  cudaGraphAddExternalSemaphoresWaitNode: {to: hipGraphAddExternalSemaphoresWaitNode, since: "5.7"}
  cudaGraphAddHostNode: {to: hipGraphAddHostNode, since: "5.0"}
  cudaGraphAddKernelNode: hipGraphAddKernelNode
  cudaGraphAddMemAllocNode: {to: hipGraphAddMemAllocNode, since: "5.5"}
  cudaGraphAddMemFreeNode: {to: hipGraphAddMemFreeNode, since: "5.5"}
  cudaGraphAddMemcpyNode: hipGraphAddMemcpyNode
  cudaGraphAddMemcpyNode1D: hipGraphAddMemcpyNode1D
  cudaGraphAddMemsetNode: hipGraphAddMemsetNode
  cudaGraphAddNode:
    to: hipGraphAddNode
    since: "6.2"
    calls:
      6: "((void)({3}), hipGraphAddNode({0}, {1}, {2}, {4}, {5}))"
  cudaGraphChildGraphNodeGetGraph: {to: hipGraphChildGraphNodeGetGraph, since: "5.0"}
  cudaGraphClone: {to: hipGraphClone, since: "5.0"}
  cudaGraphCreate: hipGraphCreate
  cudaGraphDebugDotPrint: {to: hipGraphDebugDotPrint, since: "5.5"}
  cudaGraphDestroy: hipGraphDestroy
  cudaGraphDestroyNode: {to: hipGraphDestroyNode, since: "5.0"}
  cudaGraphEventRecordNodeGetEvent: {to: hipGraphEventRecordNodeGetEvent, since: "5.0"}
  cudaGraphEventRecordNodeSetEvent: {to: hipGraphEventRecordNodeSetEvent, since: "5.0"}
  cudaGraphEventWaitNodeGetEvent: {to: hipGraphEventWaitNodeGetEvent, since: "5.0"}
  cudaGraphEventWaitNodeSetEvent: {to: hipGraphEventWaitNodeSetEvent, since: "5.0"}
  cudaGraphExecChildGraphNodeSetParams: {to: hipGraphExecChildGraphNodeSetParams, since: "5.0"}
  cudaGraphExecDestroy: hipGraphExecDestroy
  cudaGraphExecEventRecordNodeSetEvent: {to: hipGraphExecEventRecordNodeSetEvent, since: "5.0"}
  cudaGraphExecEventWaitNodeSetEvent: {to: hipGraphExecEventWaitNodeSetEvent, since: "5.0"}
  cudaGraphExecExternalSemaphoresSignalNodeSetParams: {to: hipGraphExecExternalSemaphoresSignalNodeSetParams, since: "5.7"}
  cudaGraphExecExternalSemaphoresWaitNodeSetParams: {to: hipGraphExecExternalSemaphoresWaitNodeSetParams, since: "5.7"}
  cudaGraphExecGetFlags: {to: hipGraphExecGetFlags, since: "6.3"}
  cudaGraphExecHostNodeSetParams: {to: hipGraphExecHostNodeSetParams, since: "5.0"}
  cudaGraphExecKernelNodeSetParams: hipGraphExecKernelNodeSetParams
  cudaGraphExecMemcpyNodeSetParams:
    to: hipGraphExecMemcpyNodeSetParams
    since: "5.0"
    call: "hipGraphExecMemcpyNodeSetParams({0}, {1}, (hipMemcpy3DParms *)({2}))"
  cudaGraphExecMemcpyNodeSetParams1D: {to: hipGraphExecMemcpyNodeSetParams1D, since: "5.0"}
  cudaGraphExecMemsetNodeSetParams: {to: hipGraphExecMemsetNodeSetParams, since: "5.0"}
  cudaGraphExecNodeSetParams: {to: hipGraphExecNodeSetParams, since: "6.3"}
  cudaGraphExecUpdate:
    to: hipGraphExecUpdate
    since: "5.0"
    calls: {3: "xlate_update_graph({0...})"}
  cudaGraphExternalSemaphoresSignalNodeGetParams: {to: hipGraphExternalSemaphoresSignalNodeGetParams, since: "5.7"}
  cudaGraphExternalSemaphoresSignalNodeSetParams: {to: hipGraphExternalSemaphoresSignalNodeSetParams, since: "5.7"}
  cudaGraphExternalSemaphoresWaitNodeGetParams: {to: hipGraphExternalSemaphoresWaitNodeGetParams, since: "5.7"}
  cudaGraphExternalSemaphoresWaitNodeSetParams: {to: hipGraphExternalSemaphoresWaitNodeSetParams, since: "5.7"}
  cudaGraphGetEdges:
    to: hipGraphGetEdges
    since: "5.0"
    calls:
      5: "((void)({3}), hipGraphGetEdges({0}, {1}, {2}, {4}))"
  cudaGraphGetNodes: hipGraphGetNodes
  cudaGraphGetRootNodes: hipGraphGetRootNodes
  cudaGraphHostNodeGetParams: {to: hipGraphHostNodeGetParams, since: "5.0"}
  cudaGraphHostNodeSetParams: {to: hipGraphHostNodeSetParams, since: "5.0"}
  cudaGraphInstantiate:
    to: hipGraphInstantiate
    calls:
      2: "hipGraphInstantiateWithFlags({0}, {1}, 0)"
      3: "hipGraphInstantiateWithFlags({0...})"
  cudaGraphInstantiateWithFlags:
    to: hipGraphInstantiateWithFlags
    since: "5.0"
    calls:
      2: "hipGraphInstantiateWithFlags({0...}, 0)"
  cudaGraphInstantiateWithParams: {to: hipGraphInstantiateWithParams, since: "6.2"}
  cudaGraphKernelNodeCopyAttributes:
    to: hipGraphKernelNodeCopyAttributes
    since: "5.5"
    call: "hipGraphKernelNodeCopyAttributes({1}, {0})"
  cudaGraphKernelNodeGetAttribute: {to: hipGraphKernelNodeGetAttribute, since: "5.2"}
  cudaGraphKernelNodeGetParams: hipGraphKernelNodeGetParams
  cudaGraphKernelNodeSetAttribute: {to: hipGraphKernelNodeSetAttribute, since: "5.2"}
  cudaGraphKernelNodeSetParams: hipGraphKernelNodeSetParams
  cudaGraphLaunch: hipGraphLaunch
  cudaGraphMemAllocNodeGetParams: {to: hipGraphMemAllocNodeGetParams, since: "5.5"}
  cudaGraphMemFreeNodeGetParams: {to: hipGraphMemFreeNodeGetParams, since: "5.5"}
  cudaGraphMemcpyNodeGetParams: hipGraphMemcpyNodeGetParams
  cudaGraphMemcpyNodeSetParams: hipGraphMemcpyNodeSetParams
  cudaGraphMemcpyNodeSetParams1D: {to: hipGraphMemcpyNodeSetParams1D, since: "5.0"}
  cudaGraphMemsetNodeGetParams: hipGraphMemsetNodeGetParams
  cudaGraphMemsetNodeSetParams: hipGraphMemsetNodeSetParams
  cudaGraphNodeFindInClone: {to: hipGraphNodeFindInClone, since: "5.0"}
  cudaGraphNodeGetDependencies:
    to: hipGraphNodeGetDependencies
    since: "5.0"
    calls:
      4: "((void)({2}), hipGraphNodeGetDependencies({0}, {1}, {3}))"
  cudaGraphNodeGetDependentNodes:
    to: hipGraphNodeGetDependentNodes
    since: "5.0"
    calls:
      4: "((void)({2}), hipGraphNodeGetDependentNodes({0}, {1}, {3}))"
  cudaGraphNodeGetEnabled: {to: hipGraphNodeGetEnabled, since: "5.5"}
  cudaGraphNodeGetType: {to: hipGraphNodeGetType, since: "5.0"}
  cudaGraphNodeSetEnabled: {to: hipGraphNodeSetEnabled, since: "5.5"}
  cudaGraphNodeSetParams: {to: hipGraphNodeSetParams, since: "6.3"}
  cudaGraphReleaseUserObject: {to: hipGraphReleaseUserObject, since: "5.3"}
  cudaGraphRemoveDependencies:
    to: hipGraphRemoveDependencies
    since: "5.0"
    calls:
      5: "((void)({3}), hipGraphRemoveDependencies({0}, {1}, {2}, {4}))"
  cudaGraphRetainUserObject: {to: hipGraphRetainUserObject, since: "5.3"}
  cudaGraphUpload: {to: hipGraphUpload, since: "5.3"}
  cudaUserObjectCreate:
    to: hipUserObjectCreate
    since: "5.3"
    calls:
      4: >-
        [](auto *made, auto *held, unsigned count, unsigned flags) { return
        hipUserObjectCreate(made, held, [](void *owned) { delete static_cast<decltype(held)>(owned); },
        count, flags); }({0}, {1}, {2}, {3})
  cudaUserObjectRelease: {to: hipUserObjectRelease, since: "5.3"}
  cudaUserObjectRetain: {to: hipUserObjectRetain, since: "5.3"}
  cudaGetFuncBySymbol: {to: hipGetFuncBySymbol, since: "6.2"}
  CUDA_IPC_HANDLE_SIZE: HIP_IPC_HANDLE_SIZE
  cudaAccessPolicyWindow: {to: hipAccessPolicyWindow, since: "5.2"}
  cudaAccessProperty: {to: hipAccessProperty, since: "5.2"}
  cudaAccessPropertyNormal: {to: hipAccessPropertyNormal, since: "5.2"}
  cudaAccessPropertyPersisting: {to: hipAccessPropertyPersisting, since: "5.2"}
  cudaAccessPropertyStreaming: {to: hipAccessPropertyStreaming, since: "5.2"}
  cudaAddressModeBorder: hipAddressModeBorder
  cudaAddressModeClamp: hipAddressModeClamp
  cudaAddressModeMirror: hipAddressModeMirror
  cudaAddressModeWrap: hipAddressModeWrap
  cudaArray: hipArray
  cudaArrayCubemap: hipArrayCubemap
  cudaArrayDefault: hipArrayDefault
  cudaArrayLayered: hipArrayLayered
  cudaArraySurfaceLoadStore: hipArraySurfaceLoadStore
  cudaArrayTextureGather: hipArrayTextureGather
  cudaArray_const_t: hipArray_const_t
  cudaArray_t: hipArray_t
  cudaBoundaryModeClamp: hipBoundaryModeClamp
  cudaBoundaryModeTrap: hipBoundaryModeTrap
  cudaBoundaryModeZero: hipBoundaryModeZero
  cudaChannelFormatDesc: hipChannelFormatDesc
  cudaChannelFormatKind: hipChannelFormatKind
  cudaChannelFormatKindFloat: hipChannelFormatKindFloat
  cudaChannelFormatKindNone: hipChannelFormatKindNone
  cudaChannelFormatKindSigned: hipChannelFormatKindSigned
  cudaChannelFormatKindUnsigned: hipChannelFormatKindUnsigned
  cudaChildGraphNodeParams: {to: hipChildGraphNodeParams, since: "6.1"}
  cudaComputeMode: hipComputeMode
  cudaComputeModeDefault: hipComputeModeDefault
  cudaComputeModeExclusive: hipComputeModeExclusive
  cudaComputeModeExclusiveProcess: hipComputeModeExclusiveProcess
  cudaComputeModeProhibited: hipComputeModeProhibited
  cudaCooperativeLaunchMultiDeviceNoPostSync: hipCooperativeLaunchMultiDeviceNoPostSync
  cudaCooperativeLaunchMultiDeviceNoPreSync: hipCooperativeLaunchMultiDeviceNoPreSync
  cudaCpuDeviceId: hipCpuDeviceId
  cudaDevAttrAsyncEngineCount: {to: hipDeviceAttributeAsyncEngineCount, legacy: true}
  cudaDevAttrCanMapHostMemory: hipDeviceAttributeCanMapHostMemory
  cudaDevAttrCanUseHostPointerForRegisteredMem: hipDeviceAttributeCanUseHostPointerForRegisteredMem
  cudaDevAttrClockRate: hipDeviceAttributeClockRate
  cudaDevAttrComputeCapabilityMajor: hipDeviceAttributeComputeCapabilityMajor
  cudaDevAttrComputeCapabilityMinor: hipDeviceAttributeComputeCapabilityMinor
  cudaDevAttrComputeMode: hipDeviceAttributeComputeMode
  cudaDevAttrComputePreemptionSupported: hipDeviceAttributeComputePreemptionSupported
  cudaDevAttrConcurrentKernels: hipDeviceAttributeConcurrentKernels
  cudaDevAttrConcurrentManagedAccess: hipDeviceAttributeConcurrentManagedAccess
  cudaDevAttrCooperativeLaunch: hipDeviceAttributeCooperativeLaunch
  cudaDevAttrCooperativeMultiDeviceLaunch: hipDeviceAttributeCooperativeMultiDeviceLaunch
  cudaDevAttrDirectManagedMemAccessFromHost: hipDeviceAttributeDirectManagedMemAccessFromHost
  cudaDevAttrEccEnabled: hipDeviceAttributeEccEnabled
  cudaDevAttrGlobalL1CacheSupported: hipDeviceAttributeGlobalL1CacheSupported
  cudaDevAttrGlobalMemoryBusWidth: hipDeviceAttributeMemoryBusWidth
  cudaDevAttrGpuOverlap: hipDeviceAttributeAsyncEngineCount
  cudaDevAttrHostNativeAtomicSupported: hipDeviceAttributeHostNativeAtomicSupported
  cudaDevAttrHostRegisterSupported: {to: hipDeviceAttributeHostRegisterSupported, since: "6.0"}
  cudaDevAttrIntegrated: hipDeviceAttributeIntegrated
  cudaDevAttrIsMultiGpuBoard: hipDeviceAttributeIsMultiGpuBoard
  cudaDevAttrKernelExecTimeout: hipDeviceAttributeKernelExecTimeout
  cudaDevAttrL2CacheSize: hipDeviceAttributeL2CacheSize
  cudaDevAttrLocalL1CacheSupported: hipDeviceAttributeLocalL1CacheSupported
  cudaDevAttrManagedMemory: hipDeviceAttributeManagedMemory
  cudaDevAttrMaxBlockDimX: hipDeviceAttributeMaxBlockDimX
  cudaDevAttrMaxBlockDimY: hipDeviceAttributeMaxBlockDimY
  cudaDevAttrMaxBlockDimZ: hipDeviceAttributeMaxBlockDimZ
  cudaDevAttrMaxBlocksPerMultiprocessor: hipDeviceAttributeMaxBlocksPerMultiProcessor
  cudaDevAttrMaxGridDimX: hipDeviceAttributeMaxGridDimX
  cudaDevAttrMaxGridDimY: hipDeviceAttributeMaxGridDimY
  cudaDevAttrMaxGridDimZ: hipDeviceAttributeMaxGridDimZ
  cudaDevAttrMaxPitch: hipDeviceAttributeMaxPitch
  cudaDevAttrMaxRegistersPerBlock: hipDeviceAttributeMaxRegistersPerBlock
  cudaDevAttrMaxRegistersPerMultiprocessor: hipDeviceAttributeMaxRegistersPerMultiprocessor
  cudaDevAttrMaxSharedMemoryPerBlock: hipDeviceAttributeMaxSharedMemoryPerBlock
  cudaDevAttrMaxSharedMemoryPerBlockOptin: hipDeviceAttributeSharedMemPerBlockOptin
  cudaDevAttrMaxSharedMemoryPerMultiprocessor: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
  cudaDevAttrMaxSurface1DWidth: hipDeviceAttributeMaxSurface1D
  cudaDevAttrMaxTexture1DLinearWidth: hipDeviceAttributeMaxTexture1DLinear
  cudaDevAttrMaxTexture1DMipmappedWidth: hipDeviceAttributeMaxTexture1DMipmap
  cudaDevAttrMaxTexture1DWidth: hipDeviceAttributeMaxTexture1DWidth
  cudaDevAttrMaxTexture2DHeight: hipDeviceAttributeMaxTexture2DHeight
  cudaDevAttrMaxTexture2DWidth: hipDeviceAttributeMaxTexture2DWidth
  cudaDevAttrMaxTexture3DDepth: hipDeviceAttributeMaxTexture3DDepth
  cudaDevAttrMaxTexture3DHeight: hipDeviceAttributeMaxTexture3DHeight
  cudaDevAttrMaxTexture3DWidth: hipDeviceAttributeMaxTexture3DWidth
  cudaDevAttrMaxTextureCubemapWidth: hipDeviceAttributeMaxTextureCubemap
  cudaDevAttrMaxThreadsPerBlock: hipDeviceAttributeMaxThreadsPerBlock
  cudaDevAttrMaxThreadsPerMultiProcessor: hipDeviceAttributeMaxThreadsPerMultiProcessor
  cudaDevAttrMemoryClockRate: hipDeviceAttributeMemoryClockRate
  cudaDevAttrMemoryPoolsSupported: {to: hipDeviceAttributeMemoryPoolsSupported, since: "5.2"}
  cudaDevAttrMultiProcessorCount: hipDeviceAttributeMultiprocessorCount
  cudaDevAttrPageableMemoryAccess: hipDeviceAttributePageableMemoryAccess
  cudaDevAttrPageableMemoryAccessUsesHostPageTables: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
  cudaDevAttrPciBusId: hipDeviceAttributePciBusId
  cudaDevAttrPciDeviceId: hipDeviceAttributePciDeviceId
  cudaDevAttrPciDomainId: hipDeviceAttributePciDomainID
  cudaDevAttrStreamPrioritiesSupported: hipDeviceAttributeStreamPrioritiesSupported
  cudaDevAttrSurfaceAlignment: hipDeviceAttributeSurfaceAlignment
  cudaDevAttrTextureAlignment: hipDeviceAttributeTextureAlignment
  cudaDevAttrTexturePitchAlignment: hipDeviceAttributeTexturePitchAlignment
  cudaDevAttrTotalConstantMemory: hipDeviceAttributeTotalConstantMemory
  cudaDevAttrUnifiedAddressing: hipDeviceAttributeUnifiedAddressing
  cudaDevAttrWarpSize: hipDeviceAttributeWarpSize
  cudaDevP2PAttrAccessSupported: hipDevP2PAttrAccessSupported
  cudaDevP2PAttrCudaArrayAccessSupported: hipDevP2PAttrHipArrayAccessSupported
  cudaDevP2PAttrNativeAtomicSupported: hipDevP2PAttrNativeAtomicSupported
  cudaDevP2PAttrPerformanceRank: hipDevP2PAttrPerformanceRank
  cudaDeviceAttr: hipDeviceAttribute_t
  cudaDeviceBlockingSync: {to: hipDeviceScheduleBlockingSync, legacy: true}
  cudaDeviceLmemResizeToMax: hipDeviceLmemResizeToMax
  cudaDeviceMapHost: hipDeviceMapHost
  cudaDeviceP2PAttr: hipDeviceP2PAttr
  cudaDeviceProp: hipDeviceProp_t
  cudaDeviceScheduleAuto: hipDeviceScheduleAuto
  cudaDeviceScheduleBlockingSync: hipDeviceScheduleBlockingSync
  cudaDeviceScheduleMask: hipDeviceScheduleMask
  cudaDeviceScheduleSpin: hipDeviceScheduleSpin
  cudaDeviceScheduleYield: hipDeviceScheduleYield
  cudaDriverEntryPointQueryResult: {to: hipDriverProcAddressQueryResult, since: "6.2"}
  cudaDriverEntryPointSuccess: {to: HIP_GET_PROC_ADDRESS_SUCCESS, since: "6.2"}
  cudaDriverEntryPointSymbolNotFound: {to: HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND, since: "6.2"}
  cudaDriverEntryPointVersionNotSufficent: {to: HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT, since: "6.2"}
  cudaError: {to: hipError_t, legacy: true}
  cudaErrorAlreadyAcquired: hipErrorAlreadyAcquired
  cudaErrorAlreadyMapped: hipErrorAlreadyMapped
  cudaErrorArrayIsMapped: hipErrorArrayIsMapped
  cudaErrorAssert: hipErrorAssert
  cudaErrorCapturedEvent: hipErrorCapturedEvent
  cudaErrorContextIsDestroyed: hipErrorContextIsDestroyed
  cudaErrorCooperativeLaunchTooLarge: hipErrorCooperativeLaunchTooLarge
  cudaErrorCudartUnloading: hipErrorDeinitialized
  cudaErrorDeviceAlreadyInUse: hipErrorContextAlreadyInUse
  cudaErrorDeviceUninitialized: hipErrorInvalidContext
  cudaErrorECCUncorrectable: hipErrorECCNotCorrectable
  cudaErrorFileNotFound: hipErrorFileNotFound
  cudaErrorGraphExecUpdateFailure: {to: hipErrorGraphExecUpdateFailure, since: "5.0"}
  cudaErrorHostMemoryAlreadyRegistered: hipErrorHostMemoryAlreadyRegistered
  cudaErrorHostMemoryNotRegistered: hipErrorHostMemoryNotRegistered
  cudaErrorIllegalAddress: hipErrorIllegalAddress
  cudaErrorIllegalState: {to: hipErrorIllegalState, since: "5.0"}
  cudaErrorInitializationError: hipErrorNotInitialized
  cudaErrorInsufficientDriver: hipErrorInsufficientDriver
  cudaErrorInvalidChannelDescriptor: {to: hipErrorInvalidChannelDescriptor, since: "6.4"}
  cudaErrorInvalidConfiguration: hipErrorInvalidConfiguration
  cudaErrorInvalidDevice: hipErrorInvalidDevice
  cudaErrorInvalidDeviceFunction: hipErrorInvalidDeviceFunction
  cudaErrorInvalidDevicePointer: hipErrorInvalidDevicePointer
  cudaErrorInvalidGraphicsContext: hipErrorInvalidGraphicsContext
  cudaErrorInvalidKernelImage: hipErrorInvalidImage
  cudaErrorInvalidMemcpyDirection: hipErrorInvalidMemcpyDirection
  cudaErrorInvalidPitchValue: hipErrorInvalidPitchValue
  cudaErrorInvalidPtx: hipErrorInvalidKernelFile
  cudaErrorInvalidResourceHandle: hipErrorInvalidHandle
  cudaErrorInvalidSource: hipErrorInvalidSource
  cudaErrorInvalidSymbol: hipErrorInvalidSymbol
  cudaErrorInvalidTexture: {to: hipErrorInvalidTexture, since: "6.4"}
  cudaErrorInvalidValue: hipErrorInvalidValue
  cudaErrorLaunchFailure: hipErrorLaunchFailure
  cudaErrorLaunchOutOfResources: hipErrorLaunchOutOfResources
  cudaErrorLaunchTimeout: hipErrorLaunchTimeOut
  cudaErrorMapBufferObjectFailed: hipErrorMapFailed
  cudaErrorMemoryAllocation: hipErrorOutOfMemory
  cudaErrorMissingConfiguration: hipErrorMissingConfiguration
  cudaErrorNoDevice: hipErrorNoDevice
  cudaErrorNoKernelImageForDevice: hipErrorNoBinaryForGpu
  cudaErrorNotMapped: hipErrorNotMapped
  cudaErrorNotMappedAsArray: hipErrorNotMappedAsArray
  cudaErrorNotMappedAsPointer: hipErrorNotMappedAsPointer
  cudaErrorNotReady: hipErrorNotReady
  cudaErrorNotSupported: hipErrorNotSupported
  cudaErrorOperatingSystem: hipErrorOperatingSystem
  cudaErrorPeerAccessAlreadyEnabled: hipErrorPeerAccessAlreadyEnabled
  cudaErrorPeerAccessNotEnabled: hipErrorPeerAccessNotEnabled
  cudaErrorPeerAccessUnsupported: hipErrorPeerAccessUnsupported
  cudaErrorPriorLaunchFailure: hipErrorPriorLaunchFailure
  cudaErrorProfilerAlreadyStarted: hipErrorProfilerAlreadyStarted
  cudaErrorProfilerAlreadyStopped: hipErrorProfilerAlreadyStopped
  cudaErrorProfilerDisabled: hipErrorProfilerDisabled
  cudaErrorProfilerNotInitialized: hipErrorProfilerNotInitialized
  cudaErrorSetOnActiveProcess: hipErrorSetOnActiveProcess
  cudaErrorSharedObjectInitFailed: hipErrorSharedObjectInitFailed
  cudaErrorSharedObjectSymbolNotFound: hipErrorSharedObjectSymbolNotFound
  cudaErrorStreamCaptureImplicit: hipErrorStreamCaptureImplicit
  cudaErrorStreamCaptureInvalidated: hipErrorStreamCaptureInvalidated
  cudaErrorStreamCaptureIsolation: hipErrorStreamCaptureIsolation
  cudaErrorStreamCaptureMerge: hipErrorStreamCaptureMerge
  cudaErrorStreamCaptureUnjoined: hipErrorStreamCaptureUnjoined
  cudaErrorStreamCaptureUnmatched: hipErrorStreamCaptureUnmatched
  cudaErrorStreamCaptureUnsupported: hipErrorStreamCaptureUnsupported
  cudaErrorStreamCaptureWrongThread: hipErrorStreamCaptureWrongThread
  cudaErrorSymbolNotFound: hipErrorNotFound
  cudaErrorUnknown: hipErrorUnknown
  cudaErrorUnmapBufferObjectFailed: hipErrorUnmapFailed
  cudaErrorUnsupportedLimit: hipErrorUnsupportedLimit
  cudaError_t: hipError_t
  cudaEventBlockingSync: hipEventBlockingSync
  cudaEventDefault: hipEventDefault
  cudaEventDisableTiming: hipEventDisableTiming
  cudaEventInterprocess: hipEventInterprocess
  cudaEventRecordDefault: {to: hipEventRecordDefault, since: "6.4"}
  cudaEventRecordExternal: {to: hipEventRecordExternal, since: "6.4"}
  cudaEventRecordNodeParams: {to: hipEventRecordNodeParams, since: "6.1"}
  cudaEventWaitNodeParams: {to: hipEventWaitNodeParams, since: "6.1"}
  cudaEvent_t: hipEvent_t
  cudaExtent: hipExtent
  cudaExternalMemoryBufferDesc: hipExternalMemoryBufferDesc
  cudaExternalMemoryDedicated: {to: hipExternalMemoryDedicated, since: "5.5"}
  cudaExternalMemoryHandleDesc: hipExternalMemoryHandleDesc
  cudaExternalMemoryHandleType: hipExternalMemoryHandleType
  cudaExternalMemoryHandleTypeD3D11Resource: hipExternalMemoryHandleTypeD3D11Resource
  cudaExternalMemoryHandleTypeD3D11ResourceKmt: hipExternalMemoryHandleTypeD3D11ResourceKmt
  cudaExternalMemoryHandleTypeD3D12Heap: hipExternalMemoryHandleTypeD3D12Heap
  cudaExternalMemoryHandleTypeD3D12Resource: hipExternalMemoryHandleTypeD3D12Resource
  cudaExternalMemoryHandleTypeOpaqueFd: hipExternalMemoryHandleTypeOpaqueFd
  cudaExternalMemoryHandleTypeOpaqueWin32: hipExternalMemoryHandleTypeOpaqueWin32
  cudaExternalMemoryHandleTypeOpaqueWin32Kmt: hipExternalMemoryHandleTypeOpaqueWin32Kmt
  cudaExternalMemory_t: hipExternalMemory_t
  cudaExternalSemaphoreHandleDesc: hipExternalSemaphoreHandleDesc
  cudaExternalSemaphoreHandleType: hipExternalSemaphoreHandleType
  cudaExternalSemaphoreHandleTypeD3D12Fence: hipExternalSemaphoreHandleTypeD3D12Fence
  cudaExternalSemaphoreHandleTypeOpaqueFd: hipExternalSemaphoreHandleTypeOpaqueFd
  cudaExternalSemaphoreHandleTypeOpaqueWin32: hipExternalSemaphoreHandleTypeOpaqueWin32
  cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
  cudaExternalSemaphoreSignalNodeParams: {to: hipExternalSemaphoreSignalNodeParams, since: "6.0"}
  cudaExternalSemaphoreSignalNodeParamsV2: {to: hipExternalSemaphoreSignalNodeParams, since: "6.0", legacy: true}
  cudaExternalSemaphoreSignalParams: hipExternalSemaphoreSignalParams
  cudaExternalSemaphoreSignalParams_v1: {to: hipExternalSemaphoreSignalParams, legacy: true}
  cudaExternalSemaphoreWaitNodeParams: {to: hipExternalSemaphoreWaitNodeParams, since: "6.0"}
  cudaExternalSemaphoreWaitNodeParamsV2: {to: hipExternalSemaphoreWaitNodeParams, since: "6.0", legacy: true}
  cudaExternalSemaphoreWaitParams: hipExternalSemaphoreWaitParams
  cudaExternalSemaphoreWaitParams_v1: {to: hipExternalSemaphoreWaitParams, legacy: true}
  cudaExternalSemaphore_t: hipExternalSemaphore_t
  cudaFilterModeLinear: hipFilterModeLinear
  cudaFilterModePoint: hipFilterModePoint
  cudaFlushGPUDirectRDMAWritesOptionHost: {to: hipFlushGPUDirectRDMAWritesOptionHost, since: "6.1"}
  cudaFlushGPUDirectRDMAWritesOptionMemOps: {to: hipFlushGPUDirectRDMAWritesOptionMemOps, since: "6.1"}
  cudaFlushGPUDirectRDMAWritesOptions: {to: hipFlushGPUDirectRDMAWritesOptions, since: "6.1"}
  cudaFuncAttribute: hipFuncAttribute
  cudaFuncAttributeMax: hipFuncAttributeMax
  cudaFuncAttributeMaxDynamicSharedMemorySize: hipFuncAttributeMaxDynamicSharedMemorySize
  cudaFuncAttributePreferredSharedMemoryCarveout: hipFuncAttributePreferredSharedMemoryCarveout
  cudaFuncAttributes: hipFuncAttributes
  cudaFuncCache: hipFuncCache_t
  cudaFuncCachePreferEqual: hipFuncCachePreferEqual
  cudaFuncCachePreferL1: hipFuncCachePreferL1
  cudaFuncCachePreferNone: hipFuncCachePreferNone
  cudaFuncCachePreferShared: hipFuncCachePreferShared
  cudaFunction_t: hipFunction_t
  cudaGLDeviceList: hipGLDeviceList
  cudaGLDeviceListAll: hipGLDeviceListAll
  cudaGLDeviceListCurrentFrame: hipGLDeviceListCurrentFrame
  cudaGLDeviceListNextFrame: hipGLDeviceListNextFrame
  cudaGPUDirectRDMAWritesOrdering: {to: hipGPUDirectRDMAWritesOrdering, since: "6.1"}
  cudaGPUDirectRDMAWritesOrderingAllDevices: {to: hipGPUDirectRDMAWritesOrderingAllDevices, since: "6.1"}
  cudaGPUDirectRDMAWritesOrderingNone: {to: hipGPUDirectRDMAWritesOrderingNone, since: "6.1"}
  cudaGPUDirectRDMAWritesOrderingOwner: {to: hipGPUDirectRDMAWritesOrderingOwner, since: "6.1"}
  cudaGraphDebugDotFlags: {to: hipGraphDebugDotFlags, since: "5.5"}
  cudaGraphDebugDotFlagsEventNodeParams: {to: hipGraphDebugDotFlagsEventNodeParams, since: "5.5"}
  cudaGraphDebugDotFlagsExtSemasSignalNodeParams: {to: hipGraphDebugDotFlagsExtSemasSignalNodeParams, since: "5.5"}
  cudaGraphDebugDotFlagsExtSemasWaitNodeParams: {to: hipGraphDebugDotFlagsExtSemasWaitNodeParams, since: "5.5"}
  cudaGraphDebugDotFlagsHandles: {to: hipGraphDebugDotFlagsHandles, since: "5.5"}
  cudaGraphDebugDotFlagsHostNodeParams: {to: hipGraphDebugDotFlagsHostNodeParams, since: "5.5"}
  cudaGraphDebugDotFlagsKernelNodeAttributes: {to: hipGraphDebugDotFlagsKernelNodeAttributes, since: "5.5"}
  cudaGraphDebugDotFlagsKernelNodeParams: {to: hipGraphDebugDotFlagsKernelNodeParams, since: "5.5"}
  cudaGraphDebugDotFlagsMemcpyNodeParams: {to: hipGraphDebugDotFlagsMemcpyNodeParams, since: "5.5"}
  cudaGraphDebugDotFlagsMemsetNodeParams: {to: hipGraphDebugDotFlagsMemsetNodeParams, since: "5.5"}
  cudaGraphDebugDotFlagsVerbose: {to: hipGraphDebugDotFlagsVerbose, since: "5.5"}
  cudaGraphDependencyType: {to: hipGraphDependencyType, since: "6.2"}
  cudaGraphDependencyTypeDefault: {to: hipGraphDependencyTypeDefault, since: "6.2"}
  cudaGraphDependencyTypeProgrammatic: {to: hipGraphDependencyTypeProgrammatic, since: "6.2"}
  cudaGraphDependencyType_enum: {to: hipGraphDependencyType, since: "6.2", legacy: true}
  cudaGraphEdgeData:
    to: hipGraphEdgeData
    since: "6.2"
    note: >-
      HIP ignores edge data, and calls that pass it lose that argument. Every edge is a full
      dependency.
  cudaGraphEdgeData_st: {to: hipGraphEdgeData, since: "6.2", legacy: true}
  cudaGraphExecUpdateError: hipGraphExecUpdateError
  cudaGraphExecUpdateErrorFunctionChanged: hipGraphExecUpdateErrorFunctionChanged
  cudaGraphExecUpdateErrorNodeTypeChanged: hipGraphExecUpdateErrorNodeTypeChanged
  cudaGraphExecUpdateErrorNotSupported: hipGraphExecUpdateErrorNotSupported
  cudaGraphExecUpdateErrorParametersChanged: hipGraphExecUpdateErrorParametersChanged
  cudaGraphExecUpdateErrorTopologyChanged: hipGraphExecUpdateErrorTopologyChanged
  cudaGraphExecUpdateErrorUnsupportedFunctionChange: hipGraphExecUpdateErrorUnsupportedFunctionChange
  cudaGraphExecUpdateResult: hipGraphExecUpdateResult
  cudaGraphExecUpdateSuccess: hipGraphExecUpdateSuccess
  cudaGraphExec_t: hipGraphExec_t
  cudaGraphInstantiateError: {to: hipGraphInstantiateError, since: "6.2"}
  cudaGraphInstantiateFlagAutoFreeOnLaunch: {to: hipGraphInstantiateFlagAutoFreeOnLaunch, since: "5.2"}
  cudaGraphInstantiateFlagDeviceLaunch: {to: hipGraphInstantiateFlagDeviceLaunch, since: "5.6"}
  cudaGraphInstantiateFlagUpload: {to: hipGraphInstantiateFlagUpload, since: "5.6"}
  cudaGraphInstantiateFlagUseNodePriority: {to: hipGraphInstantiateFlagUseNodePriority, since: "5.6"}
  cudaGraphInstantiateFlags: {to: hipGraphInstantiateFlags, since: "5.2"}
  cudaGraphInstantiateInvalidStructure: {to: hipGraphInstantiateInvalidStructure, since: "6.2"}
  cudaGraphInstantiateMultipleDevicesNotSupported: {to: hipGraphInstantiateMultipleDevicesNotSupported, since: "6.2"}
  cudaGraphInstantiateNodeOperationNotSupported: {to: hipGraphInstantiateNodeOperationNotSupported, since: "6.2"}
  cudaGraphInstantiateParams: {to: hipGraphInstantiateParams, since: "6.2"}
  cudaGraphInstantiateParams_st: {to: hipGraphInstantiateParams, since: "6.2", legacy: true}
  cudaGraphInstantiateResult: {to: hipGraphInstantiateResult, since: "6.2"}
  cudaGraphInstantiateSuccess: {to: hipGraphInstantiateSuccess, since: "6.2"}
  cudaGraphKernelNodePortDefault: {to: hipGraphKernelNodePortDefault, since: "6.2"}
  cudaGraphKernelNodePortLaunchCompletion: {to: hipGraphKernelNodePortLaunchCompletion, since: "6.2"}
  cudaGraphKernelNodePortProgrammatic: {to: hipGraphKernelNodePortProgrammatic, since: "6.2"}
  cudaGraphMemAttrReservedMemCurrent: {to: hipGraphMemAttrReservedMemCurrent, since: "5.3"}
  cudaGraphMemAttrReservedMemHigh: {to: hipGraphMemAttrReservedMemHigh, since: "5.3"}
  cudaGraphMemAttrUsedMemCurrent: {to: hipGraphMemAttrUsedMemCurrent, since: "5.3"}
  cudaGraphMemAttrUsedMemHigh: {to: hipGraphMemAttrUsedMemHigh, since: "5.3"}
  cudaGraphMemAttributeType: {to: hipGraphMemAttributeType, since: "5.3"}
  cudaGraphNodeParams: {to: hipGraphNodeParams, since: "6.1"}
  cudaGraphNodeType: hipGraphNodeType
  cudaGraphNodeTypeCount: hipGraphNodeTypeCount
  cudaGraphNodeTypeEmpty: hipGraphNodeTypeEmpty
  cudaGraphNodeTypeEventRecord: hipGraphNodeTypeEventRecord
  cudaGraphNodeTypeExtSemaphoreSignal: {to: hipGraphNodeTypeExtSemaphoreSignal, since: "5.3"}
  cudaGraphNodeTypeExtSemaphoreWait: {to: hipGraphNodeTypeExtSemaphoreWait, since: "5.3"}
  cudaGraphNodeTypeGraph: hipGraphNodeTypeGraph
  cudaGraphNodeTypeHost: hipGraphNodeTypeHost
  cudaGraphNodeTypeKernel: hipGraphNodeTypeKernel
  cudaGraphNodeTypeMemAlloc: {to: hipGraphNodeTypeMemAlloc, since: "5.5"}
  cudaGraphNodeTypeMemFree: {to: hipGraphNodeTypeMemFree, since: "5.5"}
  cudaGraphNodeTypeMemcpy: hipGraphNodeTypeMemcpy
  cudaGraphNodeTypeMemset: hipGraphNodeTypeMemset
  cudaGraphNodeTypeWaitEvent: hipGraphNodeTypeWaitEvent
  cudaGraphNode_t: hipGraphNode_t
  cudaGraphUserObjectMove: {to: hipGraphUserObjectMove, since: "5.3"}
  cudaGraph_t: hipGraph_t
  cudaGraphicsRegisterFlags: hipGraphicsRegisterFlags
  cudaGraphicsRegisterFlagsNone: hipGraphicsRegisterFlagsNone
  cudaGraphicsRegisterFlagsReadOnly: hipGraphicsRegisterFlagsReadOnly
  cudaGraphicsRegisterFlagsSurfaceLoadStore: hipGraphicsRegisterFlagsSurfaceLoadStore
  cudaGraphicsRegisterFlagsTextureGather: hipGraphicsRegisterFlagsTextureGather
  cudaGraphicsRegisterFlagsWriteDiscard: hipGraphicsRegisterFlagsWriteDiscard
  cudaGraphicsResource: hipGraphicsResource
  cudaGraphicsResource_t: hipGraphicsResource_t
  cudaHostAllocDefault: hipHostMallocDefault
  cudaHostAllocMapped: hipHostMallocMapped
  cudaHostAllocPortable: hipHostMallocPortable
  cudaHostAllocWriteCombined: hipHostMallocWriteCombined
  cudaHostFn_t: hipHostFn_t
  cudaHostNodeParams: hipHostNodeParams
  cudaHostRegisterDefault: hipHostRegisterDefault
  cudaHostRegisterIoMemory: hipHostRegisterIoMemory
  cudaHostRegisterMapped: hipHostRegisterMapped
  cudaHostRegisterPortable: hipHostRegisterPortable
  cudaHostRegisterReadOnly: {to: hipHostRegisterReadOnly, since: "5.6"}
  cudaInvalidDeviceId: hipInvalidDeviceId
  cudaIpcEventHandle_st: hipIpcEventHandle_st
  cudaIpcEventHandle_t: hipIpcEventHandle_t
  cudaIpcMemHandle_st: hipIpcMemHandle_st
  cudaIpcMemHandle_t: hipIpcMemHandle_t
  cudaIpcMemLazyEnablePeerAccess: hipIpcMemLazyEnablePeerAccess
  cudaJitCacheMode: {to: hipJitOptionCacheMode, since: "6.4"}
  cudaJitErrorLogBuffer: {to: hipJitOptionErrorLogBuffer, since: "6.4"}
  cudaJitErrorLogBufferSizeBytes: {to: hipJitOptionErrorLogBufferSizeBytes, since: "6.4"}
  cudaJitFallbackStrategy: {to: hipJitOptionFallbackStrategy, since: "6.4"}
  cudaJitGenerateDebugInfo: {to: hipJitOptionGenerateDebugInfo, since: "6.4"}
  cudaJitGenerateLineInfo: {to: hipJitOptionGenerateLineInfo, since: "6.4"}
  cudaJitInfoLogBuffer: {to: hipJitOptionInfoLogBuffer, since: "6.4"}
  cudaJitInfoLogBufferSizeBytes: {to: hipJitOptionInfoLogBufferSizeBytes, since: "6.4"}
  cudaJitLogVerbose: {to: hipJitOptionLogVerbose, since: "6.4"}
  cudaJitMaxRegisters: {to: hipJitOptionMaxRegisters, since: "6.4"}
  cudaJitMaxThreadsPerBlock: {to: hipJitOptionMaxThreadsPerBlock, since: "6.4"}
  cudaJitMinCtaPerSm: {to: hipJitOptionMinCTAPerSM, since: "6.4"}
  cudaJitOptimizationLevel: {to: hipJitOptionOptimizationLevel, since: "6.4"}
  cudaJitOption: hipJitOption
  cudaJitOverrideDirectiveValues: {to: hipJitOptionOverrideDirectiveValues, since: "6.4"}
  cudaJitPositionIndependentCode: {to: hipJitOptionPositionIndependentCode, since: "6.4"}
  cudaJitThreadsPerBlock: {to: hipJitOptionThreadsPerBlock, since: "6.4"}
  cudaJitWallTime: {to: hipJitOptionWallTime, since: "6.4"}
  cudaKernelNodeAttrID: {to: hipKernelNodeAttrID, since: "5.2"}
  cudaKernelNodeAttrValue: {to: hipKernelNodeAttrValue, since: "5.2"}
  cudaKernelNodeAttributeAccessPolicyWindow: {to: hipKernelNodeAttributeAccessPolicyWindow, since: "5.2"}
  cudaKernelNodeAttributeCooperative: {to: hipKernelNodeAttributeCooperative, since: "5.2"}
  cudaKernelNodeAttributePriority: {to: hipKernelNodeAttributePriority, since: "6.2"}
  cudaKernelNodeParams: hipKernelNodeParams
  cudaLaunchAttribute: {to: hipLaunchAttribute, since: "7.0"}
  cudaLaunchAttributeAccessPolicyWindow: {to: hipLaunchAttributeAccessPolicyWindow, since: "6.2"}
  cudaLaunchAttributeCooperative: {to: hipLaunchAttributeCooperative, since: "6.2"}
  cudaLaunchAttributeID: {to: hipLaunchAttributeID, since: "6.2"}
  cudaLaunchAttributePriority: {to: hipLaunchAttributePriority, since: "6.2"}
  cudaLaunchAttributeValue: {to: hipLaunchAttributeValue, since: "6.2"}
  cudaLaunchAttribute_st: {to: hipLaunchAttribute_st, since: "7.0"}
  cudaLaunchConfig_st: {to: hipLaunchConfig_st, since: "7.0"}
  cudaLaunchConfig_t: {to: hipLaunchConfig_t, since: "7.0"}
  cudaLaunchParams: hipLaunchParams
  cudaLimit: hipLimit_t
  cudaLimitMallocHeapSize: hipLimitMallocHeapSize
  cudaLimitPrintfFifoSize:
    to: hipLimitPrintfFifoSize
    warning: >-
      Setting or reading this limit fails on AMD GPUs, where printf needs no buffer size. Remove the
      call.
  cudaLimitStackSize: {to: hipLimitStackSize, since: "5.3"}
  cudaMemAccessDesc: {to: hipMemAccessDesc, since: "5.2"}
  cudaMemAccessFlags: {to: hipMemAccessFlags, since: "5.2"}
  cudaMemAccessFlagsProtNone: {to: hipMemAccessFlagsProtNone, since: "5.2"}
  cudaMemAccessFlagsProtRead: {to: hipMemAccessFlagsProtRead, since: "5.2"}
  cudaMemAccessFlagsProtReadWrite: {to: hipMemAccessFlagsProtReadWrite, since: "5.2"}
  cudaMemAdviseSetAccessedBy: hipMemAdviseSetAccessedBy
  cudaMemAdviseSetPreferredLocation: hipMemAdviseSetPreferredLocation
  cudaMemAdviseSetReadMostly: hipMemAdviseSetReadMostly
  cudaMemAdviseUnsetAccessedBy: hipMemAdviseUnsetAccessedBy
  cudaMemAdviseUnsetPreferredLocation: hipMemAdviseUnsetPreferredLocation
  cudaMemAdviseUnsetReadMostly: hipMemAdviseUnsetReadMostly
  cudaMemAllocNodeParams: {to: hipMemAllocNodeParams, since: "5.5"}
  cudaMemAllocationHandleType: {to: hipMemAllocationHandleType, since: "5.2"}
  cudaMemAllocationType: {to: hipMemAllocationType, since: "5.2"}
  cudaMemAllocationTypeInvalid: {to: hipMemAllocationTypeInvalid, since: "5.2"}
  cudaMemAllocationTypeMax: {to: hipMemAllocationTypeMax, since: "5.2"}
  cudaMemAllocationTypePinned: {to: hipMemAllocationTypePinned, since: "5.2"}
  cudaMemAttachGlobal: hipMemAttachGlobal
  cudaMemAttachHost: hipMemAttachHost
  cudaMemAttachSingle: hipMemAttachSingle
  cudaMemFreeNodeParams: {to: hipMemFreeNodeParams, since: "6.1"}
  cudaMemHandleTypeNone: {to: hipMemHandleTypeNone, since: "5.2"}
  cudaMemHandleTypePosixFileDescriptor: {to: hipMemHandleTypePosixFileDescriptor, since: "5.2"}
  cudaMemHandleTypeWin32: {to: hipMemHandleTypeWin32, since: "5.2"}
  cudaMemHandleTypeWin32Kmt: {to: hipMemHandleTypeWin32Kmt, since: "5.2"}
  cudaMemLocation: {to: hipMemLocation, since: "5.2", include: [xlate/memory_location.h]}
  cudaMemLocationType: {to: hipMemLocationType, since: "5.2"}
  cudaMemLocationTypeDevice: {to: hipMemLocationTypeDevice, since: "5.2", include: [xlate/memory_location.h]}
  cudaMemLocationTypeInvalid: {to: hipMemLocationTypeInvalid, since: "5.2"}
  cudaMemPoolAttr: {to: hipMemPoolAttr, since: "5.2"}
  cudaMemPoolAttrReleaseThreshold: {to: hipMemPoolAttrReleaseThreshold, since: "5.2"}
  cudaMemPoolAttrReservedMemCurrent: {to: hipMemPoolAttrReservedMemCurrent, since: "5.2"}
  cudaMemPoolAttrReservedMemHigh: {to: hipMemPoolAttrReservedMemHigh, since: "5.2"}
  cudaMemPoolAttrUsedMemCurrent: {to: hipMemPoolAttrUsedMemCurrent, since: "5.2"}
  cudaMemPoolAttrUsedMemHigh: {to: hipMemPoolAttrUsedMemHigh, since: "5.2"}
  cudaMemPoolProps: {to: hipMemPoolProps, since: "5.2"}
  cudaMemPoolPtrExportData: {to: hipMemPoolPtrExportData, since: "5.2"}
  cudaMemPoolReuseAllowInternalDependencies: {to: hipMemPoolReuseAllowInternalDependencies, since: "5.2"}
  cudaMemPoolReuseAllowOpportunistic: {to: hipMemPoolReuseAllowOpportunistic, since: "5.2"}
  cudaMemPoolReuseFollowEventDependencies: {to: hipMemPoolReuseFollowEventDependencies, since: "5.2"}
  cudaMemPool_t: {to: hipMemPool_t, since: "5.2"}
  cudaMemRangeAttribute: hipMemRangeAttribute
  cudaMemRangeAttributeAccessedBy: hipMemRangeAttributeAccessedBy
  cudaMemRangeAttributeLastPrefetchLocation: hipMemRangeAttributeLastPrefetchLocation
  cudaMemRangeAttributePreferredLocation: hipMemRangeAttributePreferredLocation
  cudaMemRangeAttributeReadMostly: hipMemRangeAttributeReadMostly
  cudaMemcpy3DParms: hipMemcpy3DParms
  cudaMemcpyDefault: hipMemcpyDefault
  cudaMemcpyDeviceToDevice: hipMemcpyDeviceToDevice
  cudaMemcpyDeviceToHost: hipMemcpyDeviceToHost
  cudaMemcpyHostToDevice: hipMemcpyHostToDevice
  cudaMemcpyHostToHost: hipMemcpyHostToHost
  cudaMemcpyKind: hipMemcpyKind
  cudaMemcpyNodeParams: {to: hipMemcpyNodeParams, since: "6.1"}
  cudaMemoryAdvise: hipMemoryAdvise
  cudaMemoryType: hipMemoryType
  cudaMemoryTypeDevice: hipMemoryTypeDevice
  cudaMemoryTypeHost: hipMemoryTypeHost
  cudaMemoryTypeManaged: {to: hipMemoryTypeManaged, since: "5.3"}
  cudaMemsetParams: hipMemsetParams
  cudaMipmappedArray: hipMipmappedArray
  cudaMipmappedArray_const_t: hipMipmappedArray_const_t
  cudaMipmappedArray_t: hipMipmappedArray_t
  cudaOccupancyDefault: hipOccupancyDefault
  cudaOccupancyDisableCachingOverride: {to: hipOccupancyDisableCachingOverride, since: "5.5"}
  cudaPitchedPtr: hipPitchedPtr
  cudaPointerAttributes: hipPointerAttribute_t
  cudaPos: hipPos
  cudaReadModeElementType: hipReadModeElementType
  cudaReadModeNormalizedFloat: hipReadModeNormalizedFloat
  cudaResViewFormatFloat1: hipResViewFormatFloat1
  cudaResViewFormatFloat2: hipResViewFormatFloat2
  cudaResViewFormatFloat4: hipResViewFormatFloat4
  cudaResViewFormatHalf1: hipResViewFormatHalf1
  cudaResViewFormatHalf2: hipResViewFormatHalf2
  cudaResViewFormatHalf4: hipResViewFormatHalf4
  cudaResViewFormatNone: hipResViewFormatNone
  cudaResViewFormatSignedBlockCompressed4: hipResViewFormatSignedBlockCompressed4
  cudaResViewFormatSignedBlockCompressed5: hipResViewFormatSignedBlockCompressed5
  cudaResViewFormatSignedBlockCompressed6H: hipResViewFormatSignedBlockCompressed6H
  cudaResViewFormatSignedChar1: hipResViewFormatSignedChar1
  cudaResViewFormatSignedChar2: hipResViewFormatSignedChar2
  cudaResViewFormatSignedChar4: hipResViewFormatSignedChar4
  cudaResViewFormatSignedInt1: hipResViewFormatSignedInt1
  cudaResViewFormatSignedInt2: hipResViewFormatSignedInt2
  cudaResViewFormatSignedInt4: hipResViewFormatSignedInt4
  cudaResViewFormatSignedShort1: hipResViewFormatSignedShort1
  cudaResViewFormatSignedShort2: hipResViewFormatSignedShort2
  cudaResViewFormatSignedShort4: hipResViewFormatSignedShort4
  cudaResViewFormatUnsignedBlockCompressed1: hipResViewFormatUnsignedBlockCompressed1
  cudaResViewFormatUnsignedBlockCompressed2: hipResViewFormatUnsignedBlockCompressed2
  cudaResViewFormatUnsignedBlockCompressed3: hipResViewFormatUnsignedBlockCompressed3
  cudaResViewFormatUnsignedBlockCompressed4: hipResViewFormatUnsignedBlockCompressed4
  cudaResViewFormatUnsignedBlockCompressed5: hipResViewFormatUnsignedBlockCompressed5
  cudaResViewFormatUnsignedBlockCompressed6H: hipResViewFormatUnsignedBlockCompressed6H
  cudaResViewFormatUnsignedBlockCompressed7: hipResViewFormatUnsignedBlockCompressed7
  cudaResViewFormatUnsignedChar1: hipResViewFormatUnsignedChar1
  cudaResViewFormatUnsignedChar2: hipResViewFormatUnsignedChar2
  cudaResViewFormatUnsignedChar4: hipResViewFormatUnsignedChar4
  cudaResViewFormatUnsignedInt1: hipResViewFormatUnsignedInt1
  cudaResViewFormatUnsignedInt2: hipResViewFormatUnsignedInt2
  cudaResViewFormatUnsignedInt4: hipResViewFormatUnsignedInt4
  cudaResViewFormatUnsignedShort1: hipResViewFormatUnsignedShort1
  cudaResViewFormatUnsignedShort2: hipResViewFormatUnsignedShort2
  cudaResViewFormatUnsignedShort4: hipResViewFormatUnsignedShort4
  cudaResourceDesc: hipResourceDesc
  cudaResourceType: hipResourceType
  cudaResourceTypeArray: hipResourceTypeArray
  cudaResourceTypeLinear: hipResourceTypeLinear
  cudaResourceTypeMipmappedArray: hipResourceTypeMipmappedArray
  cudaResourceTypePitch2D: hipResourceTypePitch2D
  cudaResourceViewDesc: hipResourceViewDesc
  cudaResourceViewFormat: hipResourceViewFormat
  cudaSharedMemBankSizeDefault: hipSharedMemBankSizeDefault
  cudaSharedMemBankSizeEightByte: hipSharedMemBankSizeEightByte
  cudaSharedMemBankSizeFourByte: hipSharedMemBankSizeFourByte
  cudaSharedMemConfig: hipSharedMemConfig
  cudaStreamAddCaptureDependencies: {to: hipStreamAddCaptureDependencies, since: "5.0"}
  cudaStreamCallback_t: hipStreamCallback_t
  cudaStreamCaptureMode: hipStreamCaptureMode
  cudaStreamCaptureModeGlobal: hipStreamCaptureModeGlobal
  cudaStreamCaptureModeRelaxed: hipStreamCaptureModeRelaxed
  cudaStreamCaptureModeThreadLocal: hipStreamCaptureModeThreadLocal
  cudaStreamCaptureStatus: hipStreamCaptureStatus
  cudaStreamCaptureStatusActive: hipStreamCaptureStatusActive
  cudaStreamCaptureStatusInvalidated: hipStreamCaptureStatusInvalidated
  cudaStreamCaptureStatusNone: hipStreamCaptureStatusNone
  cudaStreamDefault: hipStreamDefault
  cudaStreamLegacy: {to: hipStreamLegacy, since: "6.2"}
  cudaStreamNonBlocking: hipStreamNonBlocking
  cudaStreamPerThread: hipStreamPerThread
  cudaStreamSetCaptureDependencies: {to: hipStreamSetCaptureDependencies, since: "5.0"}
  cudaStreamUpdateCaptureDependenciesFlags: {to: hipStreamUpdateCaptureDependenciesFlags, since: "5.0"}
  cudaStream_t: hipStream_t
  cudaSuccess: hipSuccess
  cudaSurfaceBoundaryMode: hipSurfaceBoundaryMode
  cudaSurfaceObject_t: hipSurfaceObject_t
  cudaTextureAddressMode: hipTextureAddressMode
  cudaTextureDesc: hipTextureDesc
  cudaTextureFilterMode: hipTextureFilterMode
  cudaTextureObject_t: hipTextureObject_t
  cudaTextureReadMode: hipTextureReadMode
  cudaTextureType1D: hipTextureType1D
  cudaTextureType1DLayered: hipTextureType1DLayered
  cudaTextureType2D: hipTextureType2D
  cudaTextureType2DLayered: hipTextureType2DLayered
  cudaTextureType3D: hipTextureType3D
  cudaTextureTypeCubemap: hipTextureTypeCubemap
  cudaTextureTypeCubemapLayered: hipTextureTypeCubemapLayered
  cudaUUID_t: {to: hipUUID, since: "5.2"}
  cudaUserObjectFlags: {to: hipUserObjectFlags, since: "5.3"}
  cudaUserObjectNoDestructorSync: {to: hipUserObjectNoDestructorSync, since: "5.3"}
  cudaUserObjectRetainFlags: {to: hipUserObjectRetainFlags, since: "5.3"}
  cudaUserObject_t: {to: hipUserObject_t, since: "5.3"}
  cudaConfigureCall: hipConfigureCall
  cudaLaunch: hipLaunchByPtr
  cudaSetupArgument: hipSetupArgument
  cudaBindTexture: hipBindTexture
  cudaBindTexture2D: hipBindTexture2D
  cudaBindTextureToArray: hipBindTextureToArray
  cudaBindTextureToMipmappedArray: hipBindTextureToMipmappedArray
  cudaGetTextureAlignmentOffset: hipGetTextureAlignmentOffset
  cudaGetTextureReference: hipGetTextureReference
  cudaUnbindTexture: hipUnbindTexture
  cudaGraphAddDependencies_v2:
    to: hipGraphAddDependencies
    legacy: true
    calls:
      5: "((void)({3}), hipGraphAddDependencies({0}, {1}, {2}, {4}))"
  cudaGraphRemoveDependencies_v2:
    to: hipGraphRemoveDependencies
    since: "5.0"
    legacy: true
    calls:
      5: "((void)({3}), hipGraphRemoveDependencies({0}, {1}, {2}, {4}))"
  cudaGraphGetEdges_v2:
    to: hipGraphGetEdges
    since: "5.0"
    legacy: true
    calls:
      5: "((void)({3}), hipGraphGetEdges({0}, {1}, {2}, {4}))"
  cudaGraphNodeGetDependencies_v2:
    to: hipGraphNodeGetDependencies
    since: "5.0"
    legacy: true
    calls:
      4: "((void)({2}), hipGraphNodeGetDependencies({0}, {1}, {3}))"
  cudaGraphNodeGetDependentNodes_v2:
    to: hipGraphNodeGetDependentNodes
    since: "5.0"
    legacy: true
    calls:
      4: "((void)({2}), hipGraphNodeGetDependentNodes({0}, {1}, {3}))"
  cudaGraphAddNode_v2:
    to: hipGraphAddNode
    since: "6.2"
    legacy: true
    calls:
      6: "((void)({3}), hipGraphAddNode({0}, {1}, {2}, {4}, {5}))"
  cudaStreamUpdateCaptureDependencies_v2:
    to: hipStreamUpdateCaptureDependencies
    since: "5.0"
    legacy: true
    calls:
      4: "((void)({2}), hipStreamUpdateCaptureDependencies({0}, {1}, {3}))"
      5: "((void)({2}), hipStreamUpdateCaptureDependencies({0}, {1}, {3}, {4}))"
  cudaStreamGetCaptureInfo_v3:
    to: hipStreamGetCaptureInfo_v2
    since: "5.0"
    legacy: true
    calls:
      7: "((void)({5}), hipStreamGetCaptureInfo_v2({0}, {1}, {2}, {3}, {4}, {6}))"
  cudaStreamGetDevice: hipStreamGetDevice
  cudaEventElapsedTime_v2: {to: hipEventElapsedTime, legacy: true}
  cudaMemAdvise_v2:
    to: hipMemAdvise
    legacy: true
    differs: It takes a device number, or hipCpuDeviceId, in place of the location.
  cudaMemPrefetchAsync_v2:
    to: hipMemPrefetchAsync
    legacy: true
    calls:
      4: "((void)({3}), hipMemPrefetchAsync({0}, {1}, [](hipMemLocation at) { return at.type == hipMemLocationTypeDevice ? at.id : hipCpuDeviceId; }({2})))"
      5: "((void)({3}), hipMemPrefetchAsync({0}, {1}, [](hipMemLocation at) { return at.type == hipMemLocationTypeDevice ? at.id : hipCpuDeviceId; }({2}), {4}))"
  cudaLaunchKernelEx: {to: hipLaunchKernelEx, since: "7.0"}
  cudaDevAttrMemoryPoolSupportedHandleTypes: {to: hipDeviceAttributeMemoryPoolSupportedHandleTypes, since: "6.4"}
  cudaEventWaitDefault: {to: hipEventWaitDefault, since: "6.4"}
  cudaEventWaitExternal: {to: hipEventWaitExternal, since: "6.4"}
  cudaJitCacheOptionCA: {to: hipJitCacheOptionCA, since: "6.4"}
  cudaJitCacheOptionCG: {to: hipJitCacheOptionCG, since: "6.4"}
  cudaJitCacheOptionNone: {to: hipJitCacheOptionNone, since: "6.4"}
  cudaJit_CacheMode: {to: hipJitCacheMode, since: "6.4"}
  cudaJit_Fallback: {to: hipJitFallback, since: "6.4"}
  cudaMemoryTypeUnregistered: {to: hipMemoryTypeUnregistered, since: "6.0"}
  cudaGetDeviceProperties_v2: {to: hipGetDeviceProperties, legacy: true}
  cudaStreamGetCaptureInfo_v2: hipStreamGetCaptureInfo_v2
  cudaCreateTextureObject_v2: {to: hipCreateTextureObject, legacy: true}
  cudaGetTextureObjectTextureDesc_v2: {to: hipGetTextureObjectTextureDesc, legacy: true}
  cudaTextureDesc_v2: {to: hipTextureDesc, legacy: true}
  cudaCreateChannelDescHalf: hipCreateChannelDescHalf
  cudaCreateChannelDescHalf1: hipCreateChannelDescHalf1
  cudaCreateChannelDescHalf2: hipCreateChannelDescHalf2
  cudaCreateChannelDescHalf4: hipCreateChannelDescHalf4
  cudaSurfaceType1D: {to: hipTextureType1D, legacy: true}
  cudaSurfaceType2D: {to: hipTextureType2D, legacy: true}
  cudaSurfaceType3D: {to: hipTextureType3D, legacy: true}
  cudaSurfaceType1DLayered: {to: hipTextureType1DLayered, legacy: true}
  cudaSurfaceType2DLayered: {to: hipTextureType2DLayered, legacy: true}
  cudaSurfaceTypeCubemap: {to: hipTextureTypeCubemap, legacy: true}
  cudaSurfaceTypeCubemapLayered: {to: hipTextureTypeCubemapLayered, legacy: true}
  cudaPeerAccessDefault: "0"
  CUDART_CB: {to: "", legacy: true}
  CUDARTAPI: {to: "", legacy: true}
  cudaGraphicsMapFlagsNone: {to: hipGraphicsRegisterFlagsNone, legacy: true}
  cudaGraphicsMapFlagsReadOnly: {to: hipGraphicsRegisterFlagsReadOnly, legacy: true}
  cudaGraphicsMapFlagsWriteDiscard: {to: hipGraphicsRegisterFlagsWriteDiscard, legacy: true}
  cudaExternalMemoryGetMappedMipmappedArray: {to: hipExternalMemoryGetMappedMipmappedArray, since: "6.4"}
  cudaExternalMemoryMipmappedArrayDesc: {to: hipExternalMemoryMipmappedArrayDesc, since: "6.4"}
  cudaExternalSemaphoreHandleTypeD3D11Fence: {to: hipExternalSemaphoreHandleTypeD3D11Fence, since: "6.4"}
  cudaExternalSemaphoreHandleTypeKeyedMutex: {to: hipExternalSemaphoreHandleTypeKeyedMutex, since: "6.4"}
  cudaExternalSemaphoreHandleTypeKeyedMutexKmt: {to: hipExternalSemaphoreHandleTypeKeyedMutexKmt, since: "6.4"}
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: {to: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd, since: "6.4"}
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: {to: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32, since: "6.4"}
same: [surfaceReference, texture, textureReference]

groups:
  - include: [xlate/hints.h]
    since: "7.1"
    names:
      cudaStreamSetAttribute: xlate_cudaStreamSetAttribute
  - include: [xlate/attributes.h]
    since: "6.0"
    names:
      cudaDevAttrCanFlushRemoteWrites: xlate_cudaDevAttrCanFlushRemoteWrites
      cudaDevAttrClusterLaunch: xlate_cudaDevAttrClusterLaunch
      cudaDevAttrDeferredMappingCudaArraySupported: xlate_cudaDevAttrDeferredMappingCudaArraySupported
      cudaDevAttrGPUDirectRDMASupported: xlate_cudaDevAttrGPUDirectRDMASupported
      cudaDevAttrHostRegisterReadOnlySupported: xlate_cudaDevAttrHostRegisterReadOnlySupported
      cudaDevAttrIpcEventSupport: xlate_cudaDevAttrIpcEventSupport
      cudaDevAttrMaxAccessPolicyWindowSize: xlate_cudaDevAttrMaxAccessPolicyWindowSize
      cudaDevAttrMaxPersistingL2CacheSize: xlate_cudaDevAttrMaxPersistingL2CacheSize
      cudaDevAttrMaxSurface1DLayeredLayers: xlate_cudaDevAttrMaxSurface1DLayeredLayers
      cudaDevAttrMaxSurface1DLayeredWidth: xlate_cudaDevAttrMaxSurface1DLayeredWidth
      cudaDevAttrMaxSurface2DHeight: xlate_cudaDevAttrMaxSurface2DHeight
      cudaDevAttrMaxSurface2DLayeredHeight: xlate_cudaDevAttrMaxSurface2DLayeredHeight
      cudaDevAttrMaxSurface2DLayeredLayers: xlate_cudaDevAttrMaxSurface2DLayeredLayers
      cudaDevAttrMaxSurface2DLayeredWidth: xlate_cudaDevAttrMaxSurface2DLayeredWidth
      cudaDevAttrMaxSurface2DWidth: xlate_cudaDevAttrMaxSurface2DWidth
      cudaDevAttrMaxSurface3DDepth: xlate_cudaDevAttrMaxSurface3DDepth
      cudaDevAttrMaxSurface3DHeight: xlate_cudaDevAttrMaxSurface3DHeight
      cudaDevAttrMaxSurface3DWidth: xlate_cudaDevAttrMaxSurface3DWidth
      cudaDevAttrMaxSurfaceCubemapLayeredLayers: xlate_cudaDevAttrMaxSurfaceCubemapLayeredLayers
      cudaDevAttrMaxSurfaceCubemapLayeredWidth: xlate_cudaDevAttrMaxSurfaceCubemapLayeredWidth
      cudaDevAttrMaxSurfaceCubemapWidth: xlate_cudaDevAttrMaxSurfaceCubemapWidth
      cudaDevAttrMaxTexture1DLayeredLayers: xlate_cudaDevAttrMaxTexture1DLayeredLayers
      cudaDevAttrMaxTexture1DLayeredWidth: xlate_cudaDevAttrMaxTexture1DLayeredWidth
      cudaDevAttrMaxTexture2DGatherHeight: xlate_cudaDevAttrMaxTexture2DGatherHeight
      cudaDevAttrMaxTexture2DGatherWidth: xlate_cudaDevAttrMaxTexture2DGatherWidth
      cudaDevAttrMaxTexture2DLayeredHeight: xlate_cudaDevAttrMaxTexture2DLayeredHeight
      cudaDevAttrMaxTexture2DLayeredLayers: xlate_cudaDevAttrMaxTexture2DLayeredLayers
      cudaDevAttrMaxTexture2DLayeredWidth: xlate_cudaDevAttrMaxTexture2DLayeredWidth
      cudaDevAttrMaxTexture2DLinearHeight: xlate_cudaDevAttrMaxTexture2DLinearHeight
      cudaDevAttrMaxTexture2DLinearPitch: xlate_cudaDevAttrMaxTexture2DLinearPitch
      cudaDevAttrMaxTexture2DLinearWidth: xlate_cudaDevAttrMaxTexture2DLinearWidth
      cudaDevAttrMaxTexture2DMipmappedHeight: xlate_cudaDevAttrMaxTexture2DMipmappedHeight
      cudaDevAttrMaxTexture2DMipmappedWidth: xlate_cudaDevAttrMaxTexture2DMipmappedWidth
      cudaDevAttrMaxTexture3DDepthAlt: xlate_cudaDevAttrMaxTexture3DDepthAlt
      cudaDevAttrMaxTexture3DHeightAlt: xlate_cudaDevAttrMaxTexture3DHeightAlt
      cudaDevAttrMaxTexture3DWidthAlt: xlate_cudaDevAttrMaxTexture3DWidthAlt
      cudaDevAttrMaxTextureCubemapLayeredLayers: xlate_cudaDevAttrMaxTextureCubemapLayeredLayers
      cudaDevAttrMaxTextureCubemapLayeredWidth: xlate_cudaDevAttrMaxTextureCubemapLayeredWidth
      cudaDevAttrMpsEnabled: xlate_cudaDevAttrMpsEnabled
      cudaDevAttrMultiGpuBoardGroupID: xlate_cudaDevAttrMultiGpuBoardGroupID
      cudaDevAttrReservedSharedMemoryPerBlock: xlate_cudaDevAttrReservedSharedMemoryPerBlock
      cudaDevAttrSingleToDoublePrecisionPerfRatio: xlate_cudaDevAttrSingleToDoublePrecisionPerfRatio
      cudaDevAttrSparseCudaArraySupported: xlate_cudaDevAttrSparseCudaArraySupported
      cudaDevAttrTccDriver: xlate_cudaDevAttrTccDriver
      cudaDevAttrTimelineSemaphoreInteropSupported: xlate_cudaDevAttrTimelineSemaphoreInteropSupported
  - include: [xlate/child_launches.h]
    names:
      cudaStreamFireAndForget: XLATE_FIRE_AND_FORGET
      cudaStreamTailLaunch: XLATE_TAIL_LAUNCH
  - include: [xlate/graph_updates.h]
    names:
      cudaGraphExecUpdateResultInfo: xlate_cudaGraphExecUpdateResultInfo
  - include: [xlate/hints.h]
    names:
      cudaCtxResetPersistingL2Cache: xlate_cudaCtxResetPersistingL2Cache
      cudaGridDependencySynchronize: xlate_cudaGridDependencySynchronize
      cudaTriggerProgrammaticLaunchCompletion: xlate_cudaTriggerProgrammaticLaunchCompletion
      cudaGraphicsResourceSetMapFlags: xlate_cudaGraphicsResourceSetMapFlags
      cudaSharedCarveout: xlate_cudaSharedCarveout
      cudaSharedmemCarveoutDefault: xlate_cudaSharedmemCarveoutDefault
      cudaSharedmemCarveoutMaxL1: xlate_cudaSharedmemCarveoutMaxL1
      cudaSharedmemCarveoutMaxShared: xlate_cudaSharedmemCarveoutMaxShared
  - names:
      cudaImportExternalSemaphore: hipImportExternalSemaphore
      cudaSignalExternalSemaphoresAsync:
        to: hipSignalExternalSemaphoresAsync
        calls:
          3: "hipSignalExternalSemaphoresAsync({0...}, 0)"
      cudaWaitExternalSemaphoresAsync:
        to: hipWaitExternalSemaphoresAsync
        calls:
          3: "hipWaitExternalSemaphoresAsync({0...}, 0)"
      cudaSignalExternalSemaphoresAsync_v2:
        to: hipSignalExternalSemaphoresAsync
        legacy: true
        calls:
          3: "hipSignalExternalSemaphoresAsync({0...}, 0)"
      cudaWaitExternalSemaphoresAsync_v2:
        to: hipWaitExternalSemaphoresAsync
        legacy: true
        calls:
          3: "hipWaitExternalSemaphoresAsync({0...}, 0)"
  - warning: >-
      HIP takes the symbol's address, so `&` is added. Remove it if the argument is that address
      already.
    since: "5.0"
    names:
      cudaGraphAddMemcpyNodeFromSymbol:
        to: hipGraphAddMemcpyNodeFromSymbol
        call: "hipGraphAddMemcpyNodeFromSymbol({0}, {1}, {2}, {3}, {4}, &({5}), {6...})"
      cudaGraphAddMemcpyNodeToSymbol:
        to: hipGraphAddMemcpyNodeToSymbol
        call: "hipGraphAddMemcpyNodeToSymbol({0}, {1}, {2}, {3}, &({4}), {5...})"
      cudaGraphExecMemcpyNodeSetParamsFromSymbol:
        to: hipGraphExecMemcpyNodeSetParamsFromSymbol
        call: "hipGraphExecMemcpyNodeSetParamsFromSymbol({0}, {1}, {2}, &({3}), {4...})"
      cudaGraphExecMemcpyNodeSetParamsToSymbol:
        to: hipGraphExecMemcpyNodeSetParamsToSymbol
        call: "hipGraphExecMemcpyNodeSetParamsToSymbol({0}, {1}, &({2}), {3...})"
      cudaGraphMemcpyNodeSetParamsFromSymbol:
        to: hipGraphMemcpyNodeSetParamsFromSymbol
        call: "hipGraphMemcpyNodeSetParamsFromSymbol({0}, {1}, &({2}), {3...})"
      cudaGraphMemcpyNodeSetParamsToSymbol:
        to: hipGraphMemcpyNodeSetParamsToSymbol
        call: "hipGraphMemcpyNodeSetParamsToSymbol({0}, &({1}), {2...})"
  - differs: >-
      It takes HIP's name for the function, then the result, a HIP version, flags and the status.
    since: "6.2"
    names:
      cudaGetDriverEntryPoint: hipGetProcAddress
      cudaGetDriverEntryPointByVersion: {to: hipGetProcAddress, legacy: true}
  - note: >-
      HIP's version always fails, so a call is replaced by hipSuccess. Mark the region with roctx
      ranges.
    names:
      cudaProfilerStart: {to: hipProfilerStart, calls: {0: hipSuccess}}
      cudaProfilerStop: {to: hipProfilerStop, calls: {0: hipSuccess}}
  - note: ROCm 7.2 has it and 7.0 does not. Whether 7.1 has it is not known.
    since: "7.1"
    names:
      cudaStreamCopyAttributes: hipStreamCopyAttributes
      cudaStreamGetAttribute: hipStreamGetAttribute
      cudaStreamGetId: hipStreamGetId
      cudaLibraryEnumerateKernels: hipLibraryEnumerateKernels
      cudaLibraryGetKernel: hipLibraryGetKernel
      cudaLibraryGetKernelCount: hipLibraryGetKernelCount
      cudaLibraryLoadData: hipLibraryLoadData
      cudaLibraryLoadFromFile: hipLibraryLoadFromFile
      cudaLibraryUnload: hipLibraryUnload
      cudaDevAttrHostNumaId: hipDeviceAttributeHostNumaId
      cudaKernel_t: hipKernel_t
      cudaLaunchAttributeMemSyncDomain: hipLaunchAttributeMemSyncDomain
      cudaLaunchAttributeMemSyncDomainMap: hipLaunchAttributeMemSyncDomainMap
      cudaLaunchAttributeSynchronizationPolicy: hipLaunchAttributeSynchronizationPolicy
      cudaLaunchMemSyncDomain: hipLaunchMemSyncDomain
      cudaLaunchMemSyncDomainDefault: hipLaunchMemSyncDomainDefault
      cudaLaunchMemSyncDomainMap: hipLaunchMemSyncDomainMap
      cudaLaunchMemSyncDomainRemote: hipLaunchMemSyncDomainRemote
      cudaLibraryBinaryIsPreserved: hipLibraryBinaryIsPreserved
      cudaLibraryHostUniversalFunctionAndDataTable: hipLibraryHostUniversalFunctionAndDataTable
      cudaLibraryOption: hipLibraryOption
      cudaLibrary_t: hipLibrary_t
      cudaMemLocationTypeHost: hipMemLocationTypeHost
      cudaMemLocationTypeHostNuma: hipMemLocationTypeHostNuma
      cudaMemLocationTypeHostNumaCurrent: hipMemLocationTypeHostNumaCurrent
      cudaMemcpy3DBatchOp: hipMemcpy3DBatchOp
      cudaMemcpy3DOperand: hipMemcpy3DOperand
      cudaMemcpy3DOperandType: hipMemcpy3DOperandType
      cudaMemcpy3DPeerParms: hipMemcpy3DPeerParms
      cudaMemcpyAttributes: hipMemcpyAttributes
      cudaMemcpyFlagDefault: hipMemcpyFlagDefault
      cudaMemcpyFlagPreferOverlapWithCompute: hipMemcpyFlagPreferOverlapWithCompute
      cudaMemcpyFlags: hipMemcpyFlags
      cudaMemcpyOperandTypeArray: hipMemcpyOperandTypeArray
      cudaMemcpyOperandTypeMax: hipMemcpyOperandTypeMax
      cudaMemcpyOperandTypePointer: hipMemcpyOperandTypePointer
      cudaMemcpySrcAccessOrder: hipMemcpySrcAccessOrder
      cudaMemcpySrcAccessOrderAny: hipMemcpySrcAccessOrderAny
      cudaMemcpySrcAccessOrderDuringApiCall: hipMemcpySrcAccessOrderDuringApiCall
      cudaMemcpySrcAccessOrderInvalid: hipMemcpySrcAccessOrderInvalid
      cudaMemcpySrcAccessOrderMax: hipMemcpySrcAccessOrderMax
      cudaMemcpySrcAccessOrderStream: hipMemcpySrcAccessOrderStream
      cudaOffset3D: hipOffset3D
      cudaSyncPolicyAuto: hipSyncPolicyAuto
      cudaSyncPolicyBlockingSync: hipSyncPolicyBlockingSync
      cudaSyncPolicySpin: hipSyncPolicySpin
      cudaSyncPolicyYield: hipSyncPolicyYield
      cudaSynchronizationPolicy: hipSynchronizationPolicy
      cudalibraryHostUniversalFunctionAndDataTable: {to: hipLibraryHostUniversalFunctionAndDataTable, legacy: true}
      cudaMemLocationTypeNone: hipMemLocationTypeNone
      cudaEnableDefault: hipEnableDefault
      cudaEnableLegacyStream: hipEnableLegacyStream
      cudaEnablePerThreadDefaultStream: hipEnablePerThreadDefaultStream
      cudaStreamAttrID: {to: hipStreamAttrID, legacy: true}
      cudaStreamAttrValue: {to: hipStreamAttrValue, legacy: true}
      cudaStreamAttributeAccessPolicyWindow: {to: hipStreamAttributeAccessPolicyWindow, legacy: true}
      cudaStreamAttributeMemSyncDomain: {to: hipStreamAttributeMemSyncDomain, legacy: true}
      cudaStreamAttributeMemSyncDomainMap: {to: hipStreamAttributeMemSyncDomainMap, legacy: true}
      cudaStreamAttributePriority: {to: hipStreamAttributePriority, legacy: true}
      cudaStreamAttributeSynchronizationPolicy: {to: hipStreamAttributeSynchronizationPolicy, legacy: true}
      cudaOccupancyAvailableDynamicSMemPerBlock:
        to: hipOccupancyAvailableDynamicSMemPerBlock
        calls: {4: "hipOccupancyAvailableDynamicSMemPerBlock({0}, (const void *)({1}), {2}, {3})"}
      cudaMemcpy3DPeer:
        to: hipMemcpy3DPeer
        calls: {1: "hipMemcpy3DPeer((hipMemcpy3DPeerParms *)({0}))"}
      cudaMemcpy3DPeerAsync:
        to: hipMemcpy3DPeerAsync
        calls:
          1: "hipMemcpy3DPeerAsync((hipMemcpy3DPeerParms *)({0}))"
          2: "hipMemcpy3DPeerAsync((hipMemcpy3DPeerParms *)({0}), {1})"
  - note: It is newer than ROCm 7.2, and which release added it is not known.
    since: "7.3"
    names:
      cudaArrayMemoryRequirements: hipArrayMemoryRequirements
      cudaErrorInvalidResourceConfiguration: hipErrorInvalidResourceConfiguration
      cudaErrorInvalidResourceType: hipErrorInvalidResourceType
      cudaLaunchAttributeIgnore: hipLaunchAttributeIgnore
      cudaMemAllocationTypeManaged: hipMemAllocationTypeManaged
      cudaMemDiscardBatchAsync: hipMemDiscardBatchAsync
      cudaMemGetDefaultMemPool: hipMemGetDefaultMemPool
      cudaMemGetMemPool: hipMemGetMemPool
      cudaMemSetMemPool: hipMemSetMemPool
      cudaMipmappedArrayGetMemoryRequirements: hipMipmappedArrayGetMemoryRequirements

unsupported:
  - advice: >-
      HIP has no such control. Synchronise the stream before reading what another device wrote.
    names: [
      cudaDeviceFlushGPUDirectRDMAWrites, cudaFlushGPUDirectRDMAWritesScope,
      cudaFlushGPUDirectRDMAWritesTarget, cudaFlushGPUDirectRDMAWritesTargetCurrentDevice,
      cudaFlushGPUDirectRDMAWritesToAllDevices, cudaFlushGPUDirectRDMAWritesToOwner]
  - advice: >-
      NvSci exists only on NVIDIA's embedded systems. Share memory through hipImportExternalMemory.
    headers: [nvscibuf.h, nvscisync.h, nvscierror.h]
    names: [
      cudaDeviceGetNvSciSyncAttributes, cudaExternalMemoryHandleTypeNvSciBuf,
      cudaExternalSemaphoreHandleTypeNvSciSync, cudaExternalSemaphoreSignalSkipNvSciBufMemSync,
      cudaExternalSemaphoreWaitSkipNvSciBufMemSync, cudaNvSciSyncAttrSignal, cudaNvSciSyncAttrWait]
  - advice: Call hipSetDevice, then hipSetDeviceFlags.
    names: [cudaInitDevice, cudaInitDeviceFlagsAreValid]
  - advice: HIP has limits only for the stack and the heap. Remove the call.
    names: [cudaThreadGetLimit, cudaThreadSetLimit]
  - advice: AMD GPUs have no controls for the L2 cache. Remove this; it affects only speed.
    names: [cudaLimitMaxL2FetchGranularity, cudaLimitPersistingL2CacheSize]
  - advice: Remove it, or rewrite the code with HIP's other runtime calls.
    names: [
      cudaArrayColorAttachment, cudaArrayDeferredMapping, cudaArrayGetPlane, cudaAsyncCallback,
      cudaAsyncCallbackEntry, cudaAsyncCallbackHandle_t, cudaCSV, cudaDeviceMask,
      cudaDeviceNumaConfig, cudaDeviceNumaConfigNone, cudaDeviceNumaConfigNumaNode,
      cudaDevicePropDontCare, cudaFormatModeAuto, cudaFormatModeForced, cudaFuncGetName,
      cudaFuncGetParamInfo, cudaGetDriverEntryPointFlags, cudaGetExportTable,
      cudaGetSurfaceObjectResourceDesc, cudaGraphicsCubeFace, cudaGraphicsCubeFaceNegativeX,
      cudaGraphicsCubeFaceNegativeY, cudaGraphicsCubeFaceNegativeZ, cudaGraphicsCubeFacePositiveX,
      cudaGraphicsCubeFacePositiveY, cudaGraphicsCubeFacePositiveZ,
      cudaGraphicsResourceGetMappedMipmappedArray, cudaHostNodeParamsV2, cudaKeyValuePair,
      cudaOutputMode, cudaOutputMode_t, cudaProfilerInitialize, cudaSetDoubleForDevice,
      cudaSetDoubleForHost, cudaSurfaceFormatMode]
  - feature: dynamic parallelism
    advice: >-
      A HIP kernel cannot launch or manage other work. Launch it from the host, or do it in a loop
      of this kernel.
    names: [
      cudaGetCurrentGraphExec, cudaGetParameterBuffer, cudaGetParameterBufferV2,
      cudaGraphDeviceNode_t, cudaGraphKernelNodeField, cudaGraphKernelNodeFieldEnabled,
      cudaGraphKernelNodeFieldGridDim, cudaGraphKernelNodeFieldInvalid,
      cudaGraphKernelNodeFieldParam, cudaGraphKernelNodeSetEnabled, cudaGraphKernelNodeSetGridDim,
      cudaGraphKernelNodeSetParam, cudaGraphKernelNodeUpdate, cudaGraphKernelNodeUpdatesApply,
      cudaKernelNodeAttributeDeviceUpdatableKernelNode,
      cudaLaunchAttributeDeviceUpdatableKernelNode, cudaLaunchDevice, cudaLaunchDeviceV2,
      cudaLaunchDeviceV2_ptsz, cudaLaunchDevice_ptsz, cudaLimitDevRuntimePendingLaunchCount,
      cudaLimitDevRuntimeSyncDepth, cudaStreamGraphFireAndForget,
      cudaStreamGraphFireAndForgetAsSibling, cudaStreamGraphTailLaunch]
  - advice: >-
      HIP's memory management lacks this. Use device, pinned or managed memory with the default
      settings.
    names: [
      cudaArrayGetMemoryRequirements, cudaDeviceSyncMemops, cudaMemAllocNodeParamsV2,
      cudaMemDiscardAndPrefetchBatchAsync, cudaMemPoolCreateUsageHwDecompress,
      cudaMemPrefetchBatchAsync, cudaMemRangeAttributeLastPrefetchLocationId,
      cudaMemRangeAttributeLastPrefetchLocationType, cudaMemRangeAttributePreferredLocationId,
      cudaMemRangeAttributePreferredLocationType]
  - feature: thread block clusters
    advice: >-
      AMD GPUs have no clusters or distributed shared memory. Use one block, or exchange data
      through global memory with a cooperative launch.
    names: [
      cudaClusterSchedulingPolicy, cudaClusterSchedulingPolicyDefault,
      cudaClusterSchedulingPolicyLoadBalancing, cudaClusterSchedulingPolicySpread,
      cudaErrorInvalidClusterSize, cudaFuncAttributeClusterDimMustBeSet,
      cudaFuncAttributeClusterSchedulingPolicyPreference,
      cudaFuncAttributeNonPortableClusterSizeAllowed, cudaFuncAttributeRequiredClusterDepth,
      cudaFuncAttributeRequiredClusterHeight, cudaFuncAttributeRequiredClusterWidth,
      cudaKernelNodeAttributeClusterDimension,
      cudaKernelNodeAttributeClusterSchedulingPolicyPreference, cudaLaunchAttributeClusterDimension,
      cudaLaunchAttributeClusterSchedulingPolicyPreference,
      cudaLaunchAttributePreferredClusterDimension, cudaOccupancyMaxActiveClusters,
      cudaOccupancyMaxPotentialClusterSize]
  - advice: HIP has no sparse arrays. Use a dense array, or map memory with hipMemMap.
    names: [
      cudaArrayGetSparseProperties, cudaArraySparse, cudaArraySparseProperties,
      cudaArraySparsePropertiesSingleMipTail, cudaMipmappedArrayGetSparseProperties]
  - advice: >-
      HIP has no API for this. Use ROCgdb, CRIU, or the variable AMD_LOG_LEVEL from outside the
      program.
    names: [
      cudaAsyncNotificationInfo, cudaAsyncNotificationInfo_t, cudaAsyncNotificationType,
      cudaAsyncNotificationTypeOverBudget, cudaAsyncNotificationType_enum,
      cudaDeviceRegisterAsyncNotification, cudaDeviceUnregisterAsyncNotification, cudaLogIterator,
      cudaLogLevel, cudaLogLevelError, cudaLogLevelWarning, cudaLogsCallbackHandle,
      cudaLogsCallback_t, cudaLogsCurrent, cudaLogsDumpToFile, cudaLogsDumpToMemory,
      cudaLogsRegisterCallback, cudaLogsUnregisterCallback]
  - advice: Use hipMemcpyAsync, hipMemcpy2DAsync or hipMemsetAsync, once for each region.
    names: [
      cudaMemcpy3DBatchAsync, cudaMemcpyBatchAsync, cudaMemcpyFromArrayAsync,
      cudaMemcpyToArrayAsync, cudaMemsetParamsV2]
  - advice: >-
      HIP lacks this format or kind of array. Use texture and surface objects with integer or float
      channels.
    names: [
      cudaBindSurfaceToArray, cudaChannelFormatKindNV12,
      cudaChannelFormatKindSignedBlockCompressed4, cudaChannelFormatKindSignedBlockCompressed5,
      cudaChannelFormatKindSignedBlockCompressed6H, cudaChannelFormatKindSignedNormalized16X1,
      cudaChannelFormatKindSignedNormalized16X2, cudaChannelFormatKindSignedNormalized16X4,
      cudaChannelFormatKindSignedNormalized8X1, cudaChannelFormatKindSignedNormalized8X2,
      cudaChannelFormatKindSignedNormalized8X4, cudaChannelFormatKindUnsignedBlockCompressed1,
      cudaChannelFormatKindUnsignedBlockCompressed1SRGB,
      cudaChannelFormatKindUnsignedBlockCompressed2,
      cudaChannelFormatKindUnsignedBlockCompressed2SRGB,
      cudaChannelFormatKindUnsignedBlockCompressed3,
      cudaChannelFormatKindUnsignedBlockCompressed3SRGB,
      cudaChannelFormatKindUnsignedBlockCompressed4, cudaChannelFormatKindUnsignedBlockCompressed5,
      cudaChannelFormatKindUnsignedBlockCompressed6H, cudaChannelFormatKindUnsignedBlockCompressed7,
      cudaChannelFormatKindUnsignedBlockCompressed7SRGB,
      cudaChannelFormatKindUnsignedNormalized1010102, cudaChannelFormatKindUnsignedNormalized16X1,
      cudaChannelFormatKindUnsignedNormalized16X2, cudaChannelFormatKindUnsignedNormalized16X4,
      cudaChannelFormatKindUnsignedNormalized8X1, cudaChannelFormatKindUnsignedNormalized8X2,
      cudaChannelFormatKindUnsignedNormalized8X4, cudaCreateChannelDescNV12,
      cudaGetSurfaceReference, cudaMemcpyArrayToArray]
  - advice: >-
      HIP has no Direct3D interoperation of this kind. Share a handle through
      hipImportExternalMemory.
    headers: [
      cuda_d3d9_interop.h, cuda_d3d10_interop.h, cuda_d3d11_interop.h, cudaD3D9.h, cudaD3D10.h,
      cudaD3D11.h]
    names: [
      cudaD3D10DeviceList, cudaD3D10DeviceListAll, cudaD3D10DeviceListCurrentFrame,
      cudaD3D10DeviceListNextFrame, cudaD3D10GetDevice, cudaD3D10GetDevices,
      cudaD3D10GetDirect3DDevice, cudaD3D10MapFlags, cudaD3D10MapFlagsNone,
      cudaD3D10MapFlagsReadOnly, cudaD3D10MapFlagsWriteDiscard, cudaD3D10MapResources,
      cudaD3D10RegisterFlags, cudaD3D10RegisterFlagsArray, cudaD3D10RegisterFlagsNone,
      cudaD3D10RegisterResource, cudaD3D10ResourceGetMappedArray, cudaD3D10ResourceGetMappedPitch,
      cudaD3D10ResourceGetMappedPointer, cudaD3D10ResourceGetMappedSize,
      cudaD3D10ResourceGetSurfaceDimensions, cudaD3D10ResourceSetMapFlags,
      cudaD3D10SetDirect3DDevice, cudaD3D10UnmapResources, cudaD3D10UnregisterResource,
      cudaD3D11DeviceList, cudaD3D11DeviceListAll, cudaD3D11DeviceListCurrentFrame,
      cudaD3D11DeviceListNextFrame, cudaD3D11GetDevice, cudaD3D11GetDevices,
      cudaD3D11GetDirect3DDevice, cudaD3D11SetDirect3DDevice, cudaD3D9DeviceList,
      cudaD3D9DeviceListAll, cudaD3D9DeviceListCurrentFrame, cudaD3D9DeviceListNextFrame,
      cudaD3D9GetDevice, cudaD3D9GetDevices, cudaD3D9GetDirect3DDevice, cudaD3D9MapFlags,
      cudaD3D9MapFlagsNone, cudaD3D9MapFlagsReadOnly, cudaD3D9MapFlagsWriteDiscard,
      cudaD3D9MapResources, cudaD3D9RegisterFlags, cudaD3D9RegisterFlagsArray,
      cudaD3D9RegisterFlagsNone, cudaD3D9RegisterResource, cudaD3D9ResourceGetMappedArray,
      cudaD3D9ResourceGetMappedPitch, cudaD3D9ResourceGetMappedPointer,
      cudaD3D9ResourceGetMappedSize, cudaD3D9ResourceGetSurfaceDimensions,
      cudaD3D9ResourceSetMapFlags, cudaD3D9SetDirect3DDevice, cudaD3D9UnmapResources,
      cudaD3D9UnregisterResource, cudaDevAttrD3D12CigSupported, cudaGraphicsD3D10RegisterResource,
      cudaGraphicsD3D11RegisterResource, cudaGraphicsD3D9RegisterResource, cudaWGLGetDevice]
  - advice: >-
      Register the object with hipGraphicsGLRegisterBuffer or hipGraphicsGLRegisterImage, and map it
      with hipGraphicsMapResources.
    names: [
      cudaGLMapBufferObject, cudaGLMapBufferObjectAsync, cudaGLMapFlags, cudaGLMapFlagsNone,
      cudaGLMapFlagsReadOnly, cudaGLMapFlagsWriteDiscard, cudaGLRegisterBufferObject,
      cudaGLSetBufferObjectMapFlags, cudaGLSetGLDevice, cudaGLUnmapBufferObject,
      cudaGLUnmapBufferObjectAsync, cudaGLUnregisterBufferObject, cudaGraphicsMapFlags]
  - advice: >-
      HIP has no EGL or VDPAU interoperation. Share memory through OpenGL or
      hipImportExternalMemory; rocDecode decodes video.
    headers: [
      cuda_egl_interop.h, cuda_vdpau_interop.h, cudaEGL.h, cudaEGLTypedefs.h, cudaVDPAU.h,
      cudaVDPAUTypedefs.h]
    names: [
      CUDA_EGL_MAX_PLANES, CUeglStreamConnection_st, cudaEGLStreamConsumerAcquireFrame,
      cudaEGLStreamConsumerConnect, cudaEGLStreamConsumerConnectWithFlags,
      cudaEGLStreamConsumerDisconnect, cudaEGLStreamConsumerReleaseFrame,
      cudaEGLStreamProducerConnect, cudaEGLStreamProducerDisconnect,
      cudaEGLStreamProducerPresentFrame, cudaEGLStreamProducerReturnFrame, cudaEglColorFormat,
      cudaEglColorFormatA, cudaEglColorFormatABGR, cudaEglColorFormatARGB, cudaEglColorFormatAYUV,
      cudaEglColorFormatAYUV_ER, cudaEglColorFormatBGR, cudaEglColorFormatBGRA,
      cudaEglColorFormatBayer10BGGR, cudaEglColorFormatBayer10CCCC, cudaEglColorFormatBayer10GBRG,
      cudaEglColorFormatBayer10GRBG, cudaEglColorFormatBayer10RGGB, cudaEglColorFormatBayer12BCCR,
      cudaEglColorFormatBayer12BGGR, cudaEglColorFormatBayer12CBRC, cudaEglColorFormatBayer12CCCC,
      cudaEglColorFormatBayer12CRBC, cudaEglColorFormatBayer12GBRG, cudaEglColorFormatBayer12GRBG,
      cudaEglColorFormatBayer12RCCB, cudaEglColorFormatBayer12RGGB, cudaEglColorFormatBayer14BGGR,
      cudaEglColorFormatBayer14GBRG, cudaEglColorFormatBayer14GRBG, cudaEglColorFormatBayer14RGGB,
      cudaEglColorFormatBayer20BGGR, cudaEglColorFormatBayer20GBRG, cudaEglColorFormatBayer20GRBG,
      cudaEglColorFormatBayer20RGGB, cudaEglColorFormatBayerBCCR, cudaEglColorFormatBayerBGGR,
      cudaEglColorFormatBayerCBRC, cudaEglColorFormatBayerCRBC, cudaEglColorFormatBayerGBRG,
      cudaEglColorFormatBayerGRBG, cudaEglColorFormatBayerIspBGGR, cudaEglColorFormatBayerIspGBRG,
      cudaEglColorFormatBayerIspGRBG, cudaEglColorFormatBayerIspRGGB, cudaEglColorFormatBayerRCCB,
      cudaEglColorFormatBayerRGGB, cudaEglColorFormatL, cudaEglColorFormatR, cudaEglColorFormatRG,
      cudaEglColorFormatRGB, cudaEglColorFormatRGBA, cudaEglColorFormatUYVY2020,
      cudaEglColorFormatUYVY422, cudaEglColorFormatUYVY709, cudaEglColorFormatUYVY709_ER,
      cudaEglColorFormatUYVY_ER, cudaEglColorFormatVYUY, cudaEglColorFormatVYUY_ER,
      cudaEglColorFormatY, cudaEglColorFormatY10V10U10_420SemiPlanar,
      cudaEglColorFormatY10V10U10_420SemiPlanar_2020, cudaEglColorFormatY10V10U10_420SemiPlanar_709,
      cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER,
      cudaEglColorFormatY10V10U10_420SemiPlanar_ER, cudaEglColorFormatY10V10U10_422SemiPlanar,
      cudaEglColorFormatY10V10U10_422SemiPlanar_2020, cudaEglColorFormatY10V10U10_422SemiPlanar_709,
      cudaEglColorFormatY10V10U10_444SemiPlanar, cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER,
      cudaEglColorFormatY10V10U10_444SemiPlanar_ER, cudaEglColorFormatY10_709_ER,
      cudaEglColorFormatY10_ER, cudaEglColorFormatY12V12U12_420SemiPlanar,
      cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER,
      cudaEglColorFormatY12V12U12_420SemiPlanar_ER, cudaEglColorFormatY12V12U12_444SemiPlanar,
      cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER,
      cudaEglColorFormatY12V12U12_444SemiPlanar_ER, cudaEglColorFormatY12_709_ER,
      cudaEglColorFormatY12_ER, cudaEglColorFormatYUV420Planar, cudaEglColorFormatYUV420Planar_2020,
      cudaEglColorFormatYUV420Planar_709, cudaEglColorFormatYUV420Planar_ER,
      cudaEglColorFormatYUV420SemiPlanar, cudaEglColorFormatYUV420SemiPlanar_2020,
      cudaEglColorFormatYUV420SemiPlanar_709, cudaEglColorFormatYUV420SemiPlanar_ER,
      cudaEglColorFormatYUV422Planar, cudaEglColorFormatYUV422Planar_ER,
      cudaEglColorFormatYUV422SemiPlanar, cudaEglColorFormatYUV422SemiPlanar_ER,
      cudaEglColorFormatYUV444Planar, cudaEglColorFormatYUV444Planar_ER,
      cudaEglColorFormatYUV444SemiPlanar, cudaEglColorFormatYUV444SemiPlanar_ER,
      cudaEglColorFormatYUVA, cudaEglColorFormatYUVA_ER, cudaEglColorFormatYUV_ER,
      cudaEglColorFormatYUYV422, cudaEglColorFormatYUYV_ER, cudaEglColorFormatYVU420Planar,
      cudaEglColorFormatYVU420Planar_2020, cudaEglColorFormatYVU420Planar_709,
      cudaEglColorFormatYVU420Planar_ER, cudaEglColorFormatYVU420SemiPlanar,
      cudaEglColorFormatYVU420SemiPlanar_2020, cudaEglColorFormatYVU420SemiPlanar_709,
      cudaEglColorFormatYVU420SemiPlanar_ER, cudaEglColorFormatYVU422Planar,
      cudaEglColorFormatYVU422Planar_ER, cudaEglColorFormatYVU422SemiPlanar,
      cudaEglColorFormatYVU422SemiPlanar_ER, cudaEglColorFormatYVU444Planar,
      cudaEglColorFormatYVU444Planar_ER, cudaEglColorFormatYVU444SemiPlanar,
      cudaEglColorFormatYVU444SemiPlanar_ER, cudaEglColorFormatYVYU, cudaEglColorFormatYVYU_ER,
      cudaEglColorFormatY_709_ER, cudaEglColorFormatY_ER, cudaEglFrame, cudaEglFrameType,
      cudaEglFrameTypeArray, cudaEglFrameTypePitch, cudaEglFrame_st, cudaEglPlaneDesc,
      cudaEglPlaneDesc_st, cudaEglResourceLocationFlags, cudaEglResourceLocationSysmem,
      cudaEglResourceLocationVidmem, cudaEglStreamConnection, cudaEventCreateFromEGLSync,
      cudaGraphicsEGLRegisterImage, cudaGraphicsResourceGetMappedEglFrame,
      cudaGraphicsVDPAURegisterOutputSurface, cudaGraphicsVDPAURegisterVideoSurface,
      cudaVDPAUGetDevice, cudaVDPAUSetVDPAUDevice]
  - feature: conditional graph nodes
    advice: Decide on the host, and launch one graph for each branch or iteration.
    names: [
      cudaConditionalNodeParams, cudaGraphCondAssignDefault, cudaGraphCondTypeIf,
      cudaGraphCondTypeSwitch, cudaGraphCondTypeWhile, cudaGraphConditionalHandle,
      cudaGraphConditionalHandleCreate, cudaGraphConditionalHandleFlags,
      cudaGraphConditionalNodeType, cudaGraphDebugDotFlagsConditionalNodeParams,
      cudaGraphInstantiateConditionalHandleUnused, cudaGraphNodeTypeConditional,
      cudaGraphSetConditional]
  - advice: Load a code object with hipModuleLoad, and find its kernels with hipModuleGetFunction.
    names: [
      CUkern_st, cudaGetKernel, cudaKernelSetAttributeForDevice, cudaLibraryGetGlobal,
      cudaLibraryGetManaged, cudaLibraryGetUnifiedFunction, libraryPropertyType,
      libraryPropertyType_t]
  - advice: >-
      HIP shares fewer kinds of object with other APIs. Import plain memory, and synchronise on the
      host.
    names: [CUexternalMemory_st, CUexternalSemaphore_st]
  - advice: Use cooperative_groups::this_grid() and its members.
    names: [
      cudaCGGetIntrinsicHandle, cudaCGGetRank, cudaCGGetSize, cudaCGScope, cudaCGScopeGrid,
      cudaCGScopeInvalid, cudaCGScopeMultiGrid, cudaCGScopeReserved, cudaCGSynchronize,
      cudaCGSynchronizeGrid]
  - advice: >-
      HIP cannot be asked this. Use a field of hipDeviceProp_t, or take the path for a GPU without
      the feature.
    names: [
      cudaDevAttrGPUDirectRDMAFlushWritesOptions, cudaDevAttrGPUDirectRDMAWritesOrdering,
      cudaDevAttrGpuPciDeviceId, cudaDevAttrGpuPciSubsystemId, cudaDevAttrHostMemoryPoolsSupported,
      cudaDevAttrHostNumaMemoryPoolsSupported, cudaDevAttrHostNumaMultinodeIpcSupported,
      cudaDevAttrMax, cudaDevAttrMaxTimelineSemaphoreInteropSupported,
      cudaDevAttrMemSyncDomainCount, cudaDevAttrNumaConfig, cudaDevAttrNumaId,
      cudaDevAttrOnlyPartialHostNativeAtomicSupported, cudaDevAttrReserved122,
      cudaDevAttrReserved123, cudaDevAttrReserved124, cudaDevAttrReserved127,
      cudaDevAttrReserved128, cudaDevAttrReserved129, cudaDevAttrReserved132,
      cudaDevAttrReserved141, cudaDevAttrReserved145, cudaDevAttrReserved92, cudaDevAttrReserved93,
      cudaDevAttrReserved96, cudaDevAttrVulkanCigSupported,
      cudaDevP2PAttrOnlyPartialNativeAtomicSupported]
  - advice: >-
      HIP never returns this code. Remove the case, or test for a result other than hipSuccess.
    names: [
      cudaErrorAddressOfConstant, cudaErrorApiFailureBase, cudaErrorCallRequiresNewerDriver,
      cudaErrorCdpNotSupported, cudaErrorCdpVersionMismatch, cudaErrorCompatNotSupportedOnDevice,
      cudaErrorContained, cudaErrorDeviceNotLicensed, cudaErrorDevicesUnavailable,
      cudaErrorDuplicateSurfaceName, cudaErrorDuplicateTextureName, cudaErrorDuplicateVariableName,
      cudaErrorExternalDevice, cudaErrorFunctionNotLoaded, cudaErrorHardwareStackError,
      cudaErrorIllegalInstruction, cudaErrorIncompatibleDriverContext, cudaErrorInvalidAddressSpace,
      cudaErrorInvalidFilterSetting, cudaErrorInvalidHostPointer, cudaErrorInvalidNormSetting,
      cudaErrorInvalidPc, cudaErrorInvalidSurface, cudaErrorInvalidTextureBinding,
      cudaErrorJitCompilationDisabled, cudaErrorJitCompilerNotFound, cudaErrorLaunchFileScopedSurf,
      cudaErrorLaunchFileScopedTex, cudaErrorLaunchIncompatibleTexturing,
      cudaErrorLaunchMaxDepthExceeded, cudaErrorLaunchPendingCountExceeded, cudaErrorLossyQuery,
      cudaErrorMemoryValueTooLarge, cudaErrorMisalignedAddress, cudaErrorMixedDeviceExecution,
      cudaErrorMpsClientTerminated, cudaErrorMpsConnectionFailed, cudaErrorMpsMaxClientsReached,
      cudaErrorMpsMaxConnectionsReached, cudaErrorMpsRpcFailure, cudaErrorMpsServerNotReady,
      cudaErrorNotPermitted, cudaErrorNotYetImplemented, cudaErrorSoftwareValidityNotEstablished,
      cudaErrorStartupFailure, cudaErrorStubLibrary, cudaErrorSyncDepthExceeded,
      cudaErrorSynchronizationError, cudaErrorSystemDriverMismatch, cudaErrorSystemNotReady,
      cudaErrorTensorMemoryLeak, cudaErrorTextureFetchFailed, cudaErrorTextureNotBound,
      cudaErrorTimeout, cudaErrorTooManyPeers, cudaErrorUnsupportedDevSideSync,
      cudaErrorUnsupportedPtxVersion]
  - feature: NVLink multicast and fabric memory
    advice: Use peer access or IPC handles within a node, and RCCL between nodes.
    names: [
      cudaErrorNvlinkUncorrectable, cudaKernelNodeAttributeNvlinkUtilCentricScheduling,
      cudaLaunchAttributeNvlinkUtilCentricScheduling, cudaMemFabricHandle_st, cudaMemFabricHandle_t,
      cudaMemHandleTypeFabric]
  - feature: green contexts
    advice: To keep work on some compute units, use hipExtStreamCreateWithCUMask.
    names: [cudaErrorUnsupportedExecAffinity]
  - advice: >-
      HIP's graphs lack this. Build the graph from kernel, copy and event nodes, or capture it from
      a stream.
    names: [
      cudaGraphChildGraphNodeOwnership, cudaGraphChildGraphOwnershipClone,
      cudaGraphChildGraphOwnershipMove, cudaGraphExecUpdateErrorAttributesChanged,
      cudaKernelNodeAttributeMemSyncDomain, cudaKernelNodeAttributeMemSyncDomainMap,
      cudaKernelNodeAttributePreferredSharedMemoryCarveout, cudaKernelNodeParamsV2]
  - advice: >-
      hipGraphExecUpdate takes two pointers in place of this structure: to a hipGraphNode_t and to a
      hipGraphExecUpdateResult.
    names: [cudaGraphExecUpdateResultInfo_st]
  - advice: HIP lacks this launch attribute. Remove it if it only tunes speed.
    names: [
      cudaLaunchAttributeLaunchCompletionEvent, cudaLaunchAttributePreferredSharedMemoryCarveout,
      cudaLaunchMemSyncDomainMap_st]
  - feature: programmatic dependent launch
    advice: Remove it. The kernels then run one after the other, with the same result.
    names: [
      cudaLaunchAttributeProgrammaticEvent, cudaLaunchAttributeProgrammaticStreamSerialization]
  - advice: >-
      This belongs to NVIDIA's PTX compiler. Build a code object for each AMD GPU, or compile source
      with hipRTC.
    names: [cudaPreferBinary, cudaPreferPtx]
  - advice: Ask for hipDeviceAttributeHostNativeAtomicSupported instead.
    names: [
      cudaAtomicCapabilityReduction, cudaAtomicCapabilityScalar128, cudaAtomicCapabilityScalar32,
      cudaAtomicCapabilityScalar64, cudaAtomicCapabilitySigned, cudaAtomicCapabilityUnsigned,
      cudaAtomicCapabilityVector32x4, cudaAtomicOperation, cudaAtomicOperationAnd,
      cudaAtomicOperationCAS, cudaAtomicOperationCapability, cudaAtomicOperationExchange,
      cudaAtomicOperationFloatAdd, cudaAtomicOperationFloatMax, cudaAtomicOperationFloatMin,
      cudaAtomicOperationIntegerAdd, cudaAtomicOperationIntegerDecrement,
      cudaAtomicOperationIntegerIncrement, cudaAtomicOperationIntegerMax,
      cudaAtomicOperationIntegerMin, cudaAtomicOperationOr, cudaAtomicOperationXOR,
      cudaDeviceGetHostAtomicCapabilities, cudaDeviceGetP2PAtomicCapabilities]
  - advice: It is a reserved number. Remove the query.
    names: [cudaDevAttrReserved94]
  - advice: Use hipOccupancyMaxActiveBlocksPerMultiprocessor and hipOccupancyMaxPotentialBlockSize.
    headers: [cuda_occupancy.h]
  - advice: >-
      This belongs to nvcc itself. Remove the include; hip/hip_runtime.h declares the device
      functions.
    headers: [crt/, fatbinary_section.h, nv_decode.h]

patterns:
  - match: 'cuda[A-Z]\w*'
    advice: >-
      If it is newer than these tables, look for its counterpart in HIP's runtime API, and add it
      with --mappings.
