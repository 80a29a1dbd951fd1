version: 1
library: runtime
headers:
  cuda_runtime.h: hip/hip_runtime.h
  cuda_runtime_api.h: hip/hip_runtime_api.h
  cuda_profiler_api.h: hip/hip_runtime_api.h
  device_launch_parameters.h: hip/hip_runtime.h
  vector_types.h: hip/hip_vector_types.h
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
  cudaDeviceGetTexture1DLinearMaxWidth: {to: hipDeviceGetTexture1DLinearMaxWidth, since: "6.4"}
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
  cudaSetValidDevices: {to: hipSetValidDevices, since: "6.2"}
  cudaDeviceGetSharedMemConfig: hipDeviceGetSharedMemConfig
  cudaDeviceSetSharedMemConfig: hipDeviceSetSharedMemConfig
  cudaThreadExit: hipDeviceReset
  cudaThreadGetCacheConfig: hipDeviceGetCacheConfig
  cudaThreadSetCacheConfig: hipDeviceSetCacheConfig
  cudaThreadSynchronize: hipDeviceSynchronize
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
  cudaStreamGetCaptureInfo: {to: hipStreamGetCaptureInfo, since: "5.0"}
  cudaStreamGetFlags: hipStreamGetFlags
  cudaStreamGetPriority: hipStreamGetPriority
  cudaStreamIsCapturing: {to: hipStreamIsCapturing, since: "5.0"}
  cudaStreamQuery: hipStreamQuery
  cudaStreamSynchronize: hipStreamSynchronize
  cudaStreamUpdateCaptureDependencies: {to: hipStreamUpdateCaptureDependencies, since: "5.0"}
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
  cudaImportExternalSemaphore: hipImportExternalSemaphore
  cudaSignalExternalSemaphoresAsync: hipSignalExternalSemaphoresAsync
  cudaWaitExternalSemaphoresAsync: hipWaitExternalSemaphoresAsync
  cudaFuncGetAttributes: hipFuncGetAttributes
  cudaFuncSetAttribute: {to: hipFuncSetAttribute, call: "hipFuncSetAttribute(reinterpret_cast<const void *>({0}), {1...})"}
  cudaFuncSetCacheConfig: hipFuncSetCacheConfig
  cudaLaunchCooperativeKernel: hipLaunchCooperativeKernel
  cudaLaunchCooperativeKernelMultiDevice: hipLaunchCooperativeKernelMultiDevice
  cudaLaunchHostFunc: {to: hipLaunchHostFunc, since: "5.2"}
  cudaLaunchKernel: hipLaunchKernel
  cudaLaunchKernelExC: {to: hipLaunchKernelExC, since: "7.0"}
  cudaFuncSetSharedMemConfig: hipFuncSetSharedMemConfig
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
  cudaHostGetDevicePointer: hipHostGetDevicePointer
  cudaHostGetFlags: hipHostGetFlags
  cudaHostRegister: hipHostRegister
  cudaHostUnregister: hipHostUnregister
  cudaMalloc: hipMalloc
  cudaMalloc3D: hipMalloc3D
  cudaMalloc3DArray: hipMalloc3DArray
  cudaMallocArray: hipMallocArray
  cudaMallocHost: hipHostMalloc
  cudaMallocManaged: hipMallocManaged
  cudaMallocMipmappedArray: hipMallocMipmappedArray
  cudaMallocPitch: hipMallocPitch
  cudaMemAdvise: hipMemAdvise
  cudaMemGetInfo: hipMemGetInfo
  cudaMemPrefetchAsync: hipMemPrefetchAsync
  cudaMemRangeGetAttribute: hipMemRangeGetAttribute
  cudaMemRangeGetAttributes: hipMemRangeGetAttributes
  cudaMemcpy: hipMemcpy
  cudaMemcpy2D: hipMemcpy2D
  cudaMemcpy2DArrayToArray: {to: hipMemcpy2DArrayToArray, since: "6.2"}
  cudaMemcpy2DAsync: hipMemcpy2DAsync
  cudaMemcpy2DFromArray: hipMemcpy2DFromArray
  cudaMemcpy2DFromArrayAsync: hipMemcpy2DFromArrayAsync
  cudaMemcpy2DToArray: hipMemcpy2DToArray
  cudaMemcpy2DToArrayAsync: hipMemcpy2DToArrayAsync
  cudaMemcpy3D: hipMemcpy3D
  cudaMemcpy3DAsync: hipMemcpy3DAsync
  cudaMemcpyAsync: hipMemcpyAsync
  cudaMemcpyFromSymbol: hipMemcpyFromSymbol
  cudaMemcpyFromSymbolAsync: hipMemcpyFromSymbolAsync
  cudaMemcpyPeer: hipMemcpyPeer
  cudaMemcpyPeerAsync: hipMemcpyPeerAsync
  cudaMemcpyToSymbol: hipMemcpyToSymbol
  cudaMemcpyToSymbolAsync: hipMemcpyToSymbolAsync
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
  cudaDriverGetVersion: hipDriverGetVersion
  cudaRuntimeGetVersion: hipRuntimeGetVersion
  cudaDeviceGetGraphMemAttribute: {to: hipDeviceGetGraphMemAttribute, since: "5.3"}
  cudaDeviceGraphMemTrim: {to: hipDeviceGraphMemTrim, since: "5.3"}
  cudaDeviceSetGraphMemAttribute: {to: hipDeviceSetGraphMemAttribute, since: "5.3"}
  cudaGraphAddChildGraphNode: {to: hipGraphAddChildGraphNode, since: "5.0"}
  cudaGraphAddDependencies: hipGraphAddDependencies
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
  cudaGraphAddMemcpyNodeFromSymbol: {to: hipGraphAddMemcpyNodeFromSymbol, since: "5.0"}
  cudaGraphAddMemcpyNodeToSymbol: {to: hipGraphAddMemcpyNodeToSymbol, since: "5.0"}
  cudaGraphAddMemsetNode: hipGraphAddMemsetNode
  cudaGraphAddNode: {to: hipGraphAddNode, since: "6.2"}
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
  cudaGraphExecMemcpyNodeSetParams: {to: hipGraphExecMemcpyNodeSetParams, since: "5.0"}
  cudaGraphExecMemcpyNodeSetParams1D: {to: hipGraphExecMemcpyNodeSetParams1D, since: "5.0"}
  cudaGraphExecMemcpyNodeSetParamsFromSymbol: {to: hipGraphExecMemcpyNodeSetParamsFromSymbol, since: "5.0"}
  cudaGraphExecMemcpyNodeSetParamsToSymbol: {to: hipGraphExecMemcpyNodeSetParamsToSymbol, since: "5.0"}
  cudaGraphExecMemsetNodeSetParams: {to: hipGraphExecMemsetNodeSetParams, since: "5.0"}
  cudaGraphExecNodeSetParams: {to: hipGraphExecNodeSetParams, since: "6.3"}
  cudaGraphExecUpdate: {to: hipGraphExecUpdate, since: "5.0"}
  cudaGraphExternalSemaphoresSignalNodeGetParams: {to: hipGraphExternalSemaphoresSignalNodeGetParams, since: "5.7"}
  cudaGraphExternalSemaphoresSignalNodeSetParams: {to: hipGraphExternalSemaphoresSignalNodeSetParams, since: "5.7"}
  cudaGraphExternalSemaphoresWaitNodeGetParams: {to: hipGraphExternalSemaphoresWaitNodeGetParams, since: "5.7"}
  cudaGraphExternalSemaphoresWaitNodeSetParams: {to: hipGraphExternalSemaphoresWaitNodeSetParams, since: "5.7"}
  cudaGraphGetEdges: {to: hipGraphGetEdges, since: "5.0"}
  cudaGraphGetNodes: hipGraphGetNodes
  cudaGraphGetRootNodes: hipGraphGetRootNodes
  cudaGraphHostNodeGetParams: {to: hipGraphHostNodeGetParams, since: "5.0"}
  cudaGraphHostNodeSetParams: {to: hipGraphHostNodeSetParams, since: "5.0"}
  cudaGraphInstantiate: hipGraphInstantiate
  cudaGraphInstantiateWithFlags: {to: hipGraphInstantiateWithFlags, since: "5.0"}
  cudaGraphInstantiateWithParams: {to: hipGraphInstantiateWithParams, since: "6.2"}
  cudaGraphKernelNodeCopyAttributes: {to: hipGraphKernelNodeCopyAttributes, since: "5.5"}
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
  cudaGraphMemcpyNodeSetParamsFromSymbol: {to: hipGraphMemcpyNodeSetParamsFromSymbol, since: "5.0"}
  cudaGraphMemcpyNodeSetParamsToSymbol: {to: hipGraphMemcpyNodeSetParamsToSymbol, since: "5.0"}
  cudaGraphMemsetNodeGetParams: hipGraphMemsetNodeGetParams
  cudaGraphMemsetNodeSetParams: hipGraphMemsetNodeSetParams
  cudaGraphNodeFindInClone: {to: hipGraphNodeFindInClone, since: "5.0"}
  cudaGraphNodeGetDependencies: {to: hipGraphNodeGetDependencies, since: "5.0"}
  cudaGraphNodeGetDependentNodes: {to: hipGraphNodeGetDependentNodes, since: "5.0"}
  cudaGraphNodeGetEnabled: {to: hipGraphNodeGetEnabled, since: "5.5"}
  cudaGraphNodeGetType: {to: hipGraphNodeGetType, since: "5.0"}
  cudaGraphNodeSetEnabled: {to: hipGraphNodeSetEnabled, since: "5.5"}
  cudaGraphNodeSetParams: {to: hipGraphNodeSetParams, since: "6.3"}
  cudaGraphReleaseUserObject: {to: hipGraphReleaseUserObject, since: "5.3"}
  cudaGraphRemoveDependencies: {to: hipGraphRemoveDependencies, since: "5.0"}
  cudaGraphRetainUserObject: {to: hipGraphRetainUserObject, since: "5.3"}
  cudaGraphUpload: {to: hipGraphUpload, since: "5.3"}
  cudaUserObjectCreate: {to: hipUserObjectCreate, since: "5.3"}
  cudaUserObjectRelease: {to: hipUserObjectRelease, since: "5.3"}
  cudaUserObjectRetain: {to: hipUserObjectRetain, since: "5.3"}
  cudaGetDriverEntryPoint: {to: hipGetProcAddress, since: "6.2"}
  cudaGetFuncBySymbol: {to: hipGetFuncBySymbol, since: "6.2"}
  cudaProfilerStart: hipProfilerStart
  cudaProfilerStop: hipProfilerStop
  CUDART_2_OVER_PI: {to: HIP_2_OVER_PI, since: "5.7"}
  CUDART_2_OVER_PI_F: {to: HIP_2_OVER_PI_F, since: "5.3"}
  CUDART_3PIO4: {to: HIP_3PIO4, since: "5.7"}
  CUDART_3PIO4_F: {to: HIP_3PIO4_F, since: "5.3"}
  CUDART_DBL2INT_CVT: {to: HIP_DBL2INT_CVT, since: "5.7"}
  CUDART_INF: {to: HIP_INF, since: "5.7"}
  CUDART_INF_F: {to: HIP_INF_F, since: "5.3"}
  CUDART_L2E: {to: HIP_L2E, since: "5.7"}
  CUDART_L2E_F: {to: HIP_L2E_F, since: "5.3"}
  CUDART_L2E_HI: {to: HIP_L2E_HI, since: "5.7"}
  CUDART_L2E_LO: {to: HIP_L2E_LO, since: "5.7"}
  CUDART_L2T: {to: HIP_L2T, since: "5.7"}
  CUDART_L2T_F: {to: HIP_L2T_F, since: "5.3"}
  CUDART_LG2: {to: HIP_LG2, since: "5.7"}
  CUDART_LG2_F: {to: HIP_LG2_F, since: "5.3"}
  CUDART_LG2_HI: {to: HIP_LG2_HI, since: "5.7"}
  CUDART_LG2_LO: {to: HIP_LG2_LO, since: "5.7"}
  CUDART_LG2_X_1024: {to: HIP_LG2_X_1024, since: "5.7"}
  CUDART_LG2_X_1075: {to: HIP_LG2_X_1075, since: "5.7"}
  CUDART_LGE: {to: HIP_LGE, since: "5.7"}
  CUDART_LGE_F: {to: HIP_LGE_F, since: "5.3"}
  CUDART_LGE_HI: {to: HIP_LGE_HI, since: "5.7"}
  CUDART_LGE_LO: {to: HIP_LGE_LO, since: "5.7"}
  CUDART_LN2: {to: HIP_LN2, since: "5.7"}
  CUDART_LN2_F: {to: HIP_LN2_F, since: "5.3"}
  CUDART_LN2_HI: {to: HIP_LN2_HI, since: "5.7"}
  CUDART_LN2_LO: {to: HIP_LN2_LO, since: "5.7"}
  CUDART_LN2_X_1024: {to: HIP_LN2_X_1024, since: "5.7"}
  CUDART_LN2_X_1025: {to: HIP_LN2_X_1025, since: "5.7"}
  CUDART_LN2_X_1075: {to: HIP_LN2_X_1075, since: "5.7"}
  CUDART_LNPI: {to: HIP_LNPI, since: "5.7"}
  CUDART_LNPI_F: {to: HIP_LNPI_F, since: "5.3"}
  CUDART_LNT: {to: HIP_LNT, since: "5.7"}
  CUDART_LNT_F: {to: HIP_LNT_F, since: "5.3"}
  CUDART_LNT_HI: {to: HIP_LNT_HI, since: "5.7"}
  CUDART_LNT_LO: {to: HIP_LNT_LO, since: "5.7"}
  CUDART_MAX_NORMAL_F: {to: HIP_MAX_NORMAL_F, since: "5.3"}
  CUDART_MIN_DENORM: {to: HIP_MIN_DENORM, since: "5.7"}
  CUDART_MIN_DENORM_F: {to: HIP_MIN_DENORM_F, since: "5.3"}
  CUDART_NAN: {to: HIP_NAN, since: "5.7"}
  CUDART_NAN_F: {to: HIP_NAN_F, since: "5.3"}
  CUDART_NEG_ZERO: {to: HIP_NEG_ZERO, since: "5.7"}
  CUDART_NEG_ZERO_F: {to: HIP_NEG_ZERO_F, since: "5.3"}
  CUDART_NORM_HUGE_F: {to: HIP_NORM_HUGE_F, since: "5.3"}
  CUDART_ONE: {to: HIP_ONE, since: "5.7"}
  CUDART_ONE_F: {to: HIP_ONE_F, since: "5.3"}
  CUDART_PI: {to: HIP_PI, since: "5.7"}
  CUDART_PIO2: {to: HIP_PIO2, since: "5.7"}
  CUDART_PIO2_F: {to: HIP_PIO2_F, since: "5.3"}
  CUDART_PIO2_HI: {to: HIP_PIO2_HI, since: "5.7"}
  CUDART_PIO2_LO: {to: HIP_PIO2_LO, since: "5.7"}
  CUDART_PIO4: {to: HIP_PIO4, since: "5.7"}
  CUDART_PIO4_F: {to: HIP_PIO4_F, since: "5.3"}
  CUDART_PIO4_HI: {to: HIP_PIO4_HI, since: "5.7"}
  CUDART_PIO4_LO: {to: HIP_PIO4_LO, since: "5.7"}
  CUDART_PI_F: {to: HIP_PI_F, since: "5.3"}
  CUDART_PI_HI: {to: HIP_PI_HI, since: "5.7"}
  CUDART_PI_LO: {to: HIP_PI_LO, since: "5.7"}
  CUDART_REMQUO_BITS_F: {to: HIP_REMQUO_BITS_F, since: "5.3"}
  CUDART_REMQUO_MASK_F: {to: HIP_REMQUO_MASK_F, since: "5.3"}
  CUDART_SQRT_2OPI: {to: HIP_SQRT_2OPI, since: "5.7"}
  CUDART_SQRT_2PI: {to: HIP_SQRT_2PI, since: "5.7"}
  CUDART_SQRT_2PI_HI: {to: HIP_SQRT_2PI_HI, since: "5.7"}
  CUDART_SQRT_2PI_LO: {to: HIP_SQRT_2PI_LO, since: "5.7"}
  CUDART_SQRT_2_OVER_PI_F: {to: HIP_SQRT_2_OVER_PI_F, since: "5.3"}
  CUDART_SQRT_HALF: {to: HIP_SQRT_HALF, since: "5.7"}
  CUDART_SQRT_HALF_F: {to: HIP_SQRT_HALF_F, since: "5.3"}
  CUDART_SQRT_HALF_HI: {to: HIP_SQRT_HALF_HI, since: "5.7"}
  CUDART_SQRT_HALF_HI_F: {to: HIP_SQRT_HALF_HI_F, since: "5.3"}
  CUDART_SQRT_HALF_LO: {to: HIP_SQRT_HALF_LO, since: "5.7"}
  CUDART_SQRT_HALF_LO_F: {to: HIP_SQRT_HALF_LO_F, since: "5.3"}
  CUDART_SQRT_PIO2: {to: HIP_SQRT_PIO2, since: "5.7"}
  CUDART_SQRT_PIO2_HI: {to: HIP_SQRT_PIO2_HI, since: "5.7"}
  CUDART_SQRT_PIO2_LO: {to: HIP_SQRT_PIO2_LO, since: "5.7"}
  CUDART_SQRT_TWO: {to: HIP_SQRT_TWO, since: "5.7"}
  CUDART_SQRT_TWO_F: {to: HIP_SQRT_TWO_F, since: "5.3"}
  CUDART_THIRD: {to: HIP_THIRD, since: "5.7"}
  CUDART_THIRD_F: {to: HIP_THIRD_F, since: "5.3"}
  CUDART_TRIG_PLOSS: {to: HIP_TRIG_PLOSS, since: "5.7"}
  CUDART_TRIG_PLOSS_F: {to: HIP_TRIG_PLOSS_F, since: "5.3"}
  CUDART_TWOTHIRD: {to: HIP_TWOTHIRD, since: "5.7"}
  CUDART_TWO_TO_126_F: {to: HIP_TWO_TO_126_F, since: "5.3"}
  CUDART_TWO_TO_23: {to: HIP_TWO_TO_23, since: "5.7"}
  CUDART_TWO_TO_23_F: {to: HIP_TWO_TO_23_F, since: "5.3"}
  CUDART_TWO_TO_24_F: {to: HIP_TWO_TO_24_F, since: "5.3"}
  CUDART_TWO_TO_31_F: {to: HIP_TWO_TO_31_F, since: "5.3"}
  CUDART_TWO_TO_32_F: {to: HIP_TWO_TO_32_F, since: "5.3"}
  CUDART_TWO_TO_52: {to: HIP_TWO_TO_52, since: "5.7"}
  CUDART_TWO_TO_53: {to: HIP_TWO_TO_53, since: "5.7"}
  CUDART_TWO_TO_54: {to: HIP_TWO_TO_54, since: "5.7"}
  CUDART_TWO_TO_M1022: {to: HIP_TWO_TO_M1022, since: "5.7"}
  CUDART_TWO_TO_M126_F: {to: HIP_TWO_TO_M126_F, since: "5.3"}
  CUDART_TWO_TO_M54: {to: HIP_TWO_TO_M54, since: "5.7"}
  CUDART_ZERO: {to: HIP_ZERO, since: "5.7"}
  CUDART_ZERO_F: {to: HIP_ZERO_F, since: "5.3"}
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
  cudaDevAttrAsyncEngineCount: hipDeviceAttributeAsyncEngineCount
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
  cudaDevAttrMaxBlocksPerMultiprocessor: hipDeviceAttributeMaxBlocksPerMultiprocessor
  cudaDevAttrMaxGridDimX: hipDeviceAttributeMaxGridDimX
  cudaDevAttrMaxGridDimY: hipDeviceAttributeMaxGridDimY
  cudaDevAttrMaxGridDimZ: hipDeviceAttributeMaxGridDimZ
  cudaDevAttrMaxPitch: hipDeviceAttributeMaxPitch
  cudaDevAttrMaxRegistersPerBlock: hipDeviceAttributeMaxRegistersPerBlock
  cudaDevAttrMaxRegistersPerMultiprocessor: hipDeviceAttributeMaxRegistersPerMultiprocessor
  cudaDevAttrMaxSharedMemoryPerBlock: hipDeviceAttributeMaxSharedMemoryPerBlock
  cudaDevAttrMaxSharedMemoryPerBlockOptin: hipDeviceAttributeSharedMemPerBlockOptin
  cudaDevAttrMaxSharedMemoryPerMultiprocessor: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
  cudaDevAttrMaxSurface1DLayeredWidth: hipDeviceAttributeMaxSurface1DLayered
  cudaDevAttrMaxSurface1DWidth: hipDeviceAttributeMaxSurface1D
  cudaDevAttrMaxSurface2DHeight: hipDeviceAttributeMaxSurface2D
  cudaDevAttrMaxSurface2DLayeredHeight: hipDeviceAttributeMaxSurface2DLayered
  cudaDevAttrMaxSurface2DLayeredWidth: hipDeviceAttributeMaxSurface2DLayered
  cudaDevAttrMaxSurface2DWidth: hipDeviceAttributeMaxSurface2D
  cudaDevAttrMaxSurface3DDepth: hipDeviceAttributeMaxSurface3D
  cudaDevAttrMaxSurface3DHeight: hipDeviceAttributeMaxSurface3D
  cudaDevAttrMaxSurface3DWidth: hipDeviceAttributeMaxSurface3D
  cudaDevAttrMaxSurfaceCubemapLayeredWidth: hipDeviceAttributeMaxSurfaceCubemapLayered
  cudaDevAttrMaxSurfaceCubemapWidth: hipDeviceAttributeMaxSurfaceCubemap
  cudaDevAttrMaxTexture1DLayeredWidth: hipDeviceAttributeMaxTexture1DLayered
  cudaDevAttrMaxTexture1DLinearWidth: hipDeviceAttributeMaxTexture1DLinear
  cudaDevAttrMaxTexture1DMipmappedWidth: hipDeviceAttributeMaxTexture1DMipmap
  cudaDevAttrMaxTexture1DWidth: hipDeviceAttributeMaxTexture1DWidth
  cudaDevAttrMaxTexture2DGatherHeight: hipDeviceAttributeMaxTexture2DGather
  cudaDevAttrMaxTexture2DGatherWidth: hipDeviceAttributeMaxTexture2DGather
  cudaDevAttrMaxTexture2DHeight: hipDeviceAttributeMaxTexture2DHeight
  cudaDevAttrMaxTexture2DLayeredHeight: hipDeviceAttributeMaxTexture2DLayered
  cudaDevAttrMaxTexture2DLayeredWidth: hipDeviceAttributeMaxTexture2DLayered
  cudaDevAttrMaxTexture2DLinearHeight: hipDeviceAttributeMaxTexture2DLinear
  cudaDevAttrMaxTexture2DLinearPitch: hipDeviceAttributeMaxTexture2DLinear
  cudaDevAttrMaxTexture2DLinearWidth: hipDeviceAttributeMaxTexture2DLinear
  cudaDevAttrMaxTexture2DMipmappedHeight: hipDeviceAttributeMaxTexture2DMipmap
  cudaDevAttrMaxTexture2DMipmappedWidth: hipDeviceAttributeMaxTexture2DMipmap
  cudaDevAttrMaxTexture2DWidth: hipDeviceAttributeMaxTexture2DWidth
  cudaDevAttrMaxTexture3DDepth: hipDeviceAttributeMaxTexture3DDepth
  cudaDevAttrMaxTexture3DDepthAlt: hipDeviceAttributeMaxTexture3DAlt
  cudaDevAttrMaxTexture3DHeight: hipDeviceAttributeMaxTexture3DHeight
  cudaDevAttrMaxTexture3DHeightAlt: hipDeviceAttributeMaxTexture3DAlt
  cudaDevAttrMaxTexture3DWidth: hipDeviceAttributeMaxTexture3DWidth
  cudaDevAttrMaxTexture3DWidthAlt: hipDeviceAttributeMaxTexture3DAlt
  cudaDevAttrMaxTextureCubemapLayeredWidth: hipDeviceAttributeMaxTextureCubemapLayered
  cudaDevAttrMaxTextureCubemapWidth: hipDeviceAttributeMaxTextureCubemap
  cudaDevAttrMaxThreadsPerBlock: hipDeviceAttributeMaxThreadsPerBlock
  cudaDevAttrMaxThreadsPerMultiProcessor: hipDeviceAttributeMaxThreadsPerMultiProcessor
  cudaDevAttrMemoryClockRate: hipDeviceAttributeMemoryClockRate
  cudaDevAttrMemoryPoolsSupported: {to: hipDeviceAttributeMemoryPoolsSupported, since: "5.2"}
  cudaDevAttrMultiGpuBoardGroupID: {to: hipDeviceAttributeMultiGpuBoardGroupID, since: "5.0"}
  cudaDevAttrMultiProcessorCount: hipDeviceAttributeMultiprocessorCount
  cudaDevAttrPageableMemoryAccess: hipDeviceAttributePageableMemoryAccess
  cudaDevAttrPageableMemoryAccessUsesHostPageTables: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
  cudaDevAttrPciBusId: hipDeviceAttributePciBusId
  cudaDevAttrPciDeviceId: hipDeviceAttributePciDeviceId
  cudaDevAttrPciDomainId: hipDeviceAttributePciDomainId
  cudaDevAttrReserved94: hipDeviceAttributeCanUseStreamWaitValue
  cudaDevAttrSingleToDoublePrecisionPerfRatio: hipDeviceAttributeSingleToDoublePrecisionPerfRatio
  cudaDevAttrStreamPrioritiesSupported: hipDeviceAttributeStreamPrioritiesSupported
  cudaDevAttrSurfaceAlignment: hipDeviceAttributeSurfaceAlignment
  cudaDevAttrTccDriver: hipDeviceAttributeTccDriver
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
  cudaDeviceBlockingSync: hipDeviceScheduleBlockingSync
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
  cudaError: hipError_t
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
  cudaErrorLossyQuery: hipErrorLossyQuery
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
  cudaExternalSemaphoreSignalNodeParamsV2: {to: hipExternalSemaphoreSignalNodeParams, since: "6.0"}
  cudaExternalSemaphoreSignalParams: hipExternalSemaphoreSignalParams
  cudaExternalSemaphoreSignalParams_v1: hipExternalSemaphoreSignalParams
  cudaExternalSemaphoreWaitNodeParams: {to: hipExternalSemaphoreWaitNodeParams, since: "6.0"}
  cudaExternalSemaphoreWaitNodeParamsV2: {to: hipExternalSemaphoreWaitNodeParams, since: "6.0"}
  cudaExternalSemaphoreWaitParams: hipExternalSemaphoreWaitParams
  cudaExternalSemaphoreWaitParams_v1: hipExternalSemaphoreWaitParams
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
  cudaGraphDependencyType_enum: {to: hipGraphDependencyType, since: "6.2"}
  cudaGraphEdgeData: {to: hipGraphEdgeData, since: "6.2"}
  cudaGraphEdgeData_st: {to: hipGraphEdgeData, since: "6.2"}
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
  cudaGraphInstantiateParams_st: {to: hipGraphInstantiateParams, since: "6.2"}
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
  cudaGraphNodeTypeConditional: hipGraphNodeTypeConditional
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
  cudaLimitPrintfFifoSize: hipLimitPrintfFifoSize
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
  cudaMemLocation: {to: hipMemLocation, since: "5.2"}
  cudaMemLocationType: {to: hipMemLocationType, since: "5.2"}
  cudaMemLocationTypeDevice: {to: hipMemLocationTypeDevice, since: "5.2"}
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
same: [
  surfaceReference, texture, textureReference]
unsupported:
  - advice: ROCm has no equivalent.
    names: [
      cudaDeviceFlushGPUDirectRDMAWrites, cudaDeviceGetNvSciSyncAttributes, cudaInitDevice,
      cudaThreadGetLimit, cudaThreadSetLimit, cudaCtxResetPersistingL2Cache,
      cudaStreamCopyAttributes, cudaStreamGetAttribute, cudaStreamGetCaptureInfo_v3,
      cudaStreamGetDevice, cudaStreamGetId, cudaStreamSetAttribute,
      cudaStreamUpdateCaptureDependencies_v2, cudaEventElapsedTime_v2,
      cudaExternalMemoryGetMappedMipmappedArray, cudaFuncGetName, cudaFuncGetParamInfo,
      cudaGetParameterBuffer, cudaGetParameterBufferV2, cudaSetDoubleForDevice,
      cudaSetDoubleForHost, cudaOccupancyAvailableDynamicSMemPerBlock,
      cudaOccupancyMaxActiveClusters, cudaOccupancyMaxPotentialClusterSize,
      cudaArrayGetMemoryRequirements, cudaArrayGetPlane, cudaArrayGetSparseProperties,
      cudaDeviceRegisterAsyncNotification, cudaDeviceUnregisterAsyncNotification, cudaMemAdvise_v2,
      cudaMemPrefetchAsync_v2, cudaMemcpy3DBatchAsync, cudaMemcpy3DPeer, cudaMemcpy3DPeerAsync,
      cudaMemcpyBatchAsync, cudaMemcpyArrayToArray, cudaMemcpyFromArrayAsync,
      cudaMemcpyToArrayAsync, cudaWGLGetDevice, cudaGLMapBufferObject, cudaGLMapBufferObjectAsync,
      cudaGLRegisterBufferObject, cudaGLSetBufferObjectMapFlags, cudaGLSetGLDevice,
      cudaGLUnmapBufferObject, cudaGLUnmapBufferObjectAsync, cudaGLUnregisterBufferObject,
      cudaD3D9GetDevice, cudaD3D9GetDevices, cudaD3D9GetDirect3DDevice, cudaD3D9SetDirect3DDevice,
      cudaGraphicsD3D9RegisterResource, cudaD3D9MapResources, cudaD3D9RegisterResource,
      cudaD3D9ResourceGetMappedArray, cudaD3D9ResourceGetMappedPitch,
      cudaD3D9ResourceGetMappedPointer, cudaD3D9ResourceGetMappedSize,
      cudaD3D9ResourceGetSurfaceDimensions, cudaD3D9ResourceSetMapFlags, cudaD3D9UnmapResources,
      cudaD3D9UnregisterResource, cudaD3D10GetDevice, cudaD3D10GetDevices,
      cudaGraphicsD3D10RegisterResource, cudaD3D10GetDirect3DDevice, cudaD3D10MapResources,
      cudaD3D10RegisterResource, cudaD3D10ResourceGetMappedArray, cudaD3D10ResourceGetMappedPitch,
      cudaD3D10ResourceGetMappedPointer, cudaD3D10ResourceGetMappedSize,
      cudaD3D10ResourceGetSurfaceDimensions, cudaD3D10ResourceSetMapFlags,
      cudaD3D10SetDirect3DDevice, cudaD3D10UnmapResources, cudaD3D10UnregisterResource,
      cudaD3D11GetDevice, cudaD3D11GetDevices, cudaGraphicsD3D11RegisterResource,
      cudaD3D11GetDirect3DDevice, cudaD3D11SetDirect3DDevice,
      cudaGraphicsVDPAURegisterOutputSurface, cudaGraphicsVDPAURegisterVideoSurface,
      cudaVDPAUGetDevice, cudaVDPAUSetVDPAUDevice, cudaEGLStreamConsumerAcquireFrame,
      cudaEGLStreamConsumerConnect, cudaEGLStreamConsumerConnectWithFlags,
      cudaEGLStreamConsumerDisconnect, cudaEGLStreamConsumerReleaseFrame,
      cudaEGLStreamProducerConnect, cudaEGLStreamProducerDisconnect,
      cudaEGLStreamProducerPresentFrame, cudaEGLStreamProducerReturnFrame,
      cudaEventCreateFromEGLSync, cudaGraphicsEGLRegisterImage,
      cudaGraphicsResourceGetMappedEglFrame, cudaGraphicsResourceGetMappedMipmappedArray,
      cudaGraphicsResourceSetMapFlags, cudaCreateTextureObject_v2,
      cudaGetTextureObjectTextureDesc_v2, cudaGetSurfaceObjectResourceDesc,
      cudaGraphAddDependencies_v2, cudaGraphAddNode_v2, cudaGraphConditionalHandleCreate,
      cudaGraphGetEdges_v2, cudaGraphNodeGetDependencies_v2, cudaGraphNodeGetDependentNodes_v2,
      cudaGraphRemoveDependencies_v2, cudaGetDriverEntryPointByVersion,
      cudaKernelSetAttributeForDevice, cudaLibraryEnumerateKernels, cudaLibraryGetGlobal,
      cudaLibraryGetKernel, cudaLibraryGetKernelCount, cudaLibraryGetManaged,
      cudaLibraryGetUnifiedFunction, cudaLibraryLoadData, cudaLibraryLoadFromFile,
      cudaLibraryUnload, cudaGetKernel, CUDA_EGL_MAX_PLANES, CUeglStreamConnection_st,
      CUexternalMemory_st, CUexternalSemaphore_st, CUkern_st, cudaArrayColorAttachment,
      cudaArrayDeferredMapping, cudaArrayMemoryRequirements, cudaArraySparse,
      cudaArraySparseProperties, cudaArraySparsePropertiesSingleMipTail, cudaAsyncCallback,
      cudaAsyncCallbackEntry, cudaAsyncCallbackHandle_t, cudaAsyncNotificationInfo,
      cudaAsyncNotificationInfo_t, cudaCGScope, cudaCGScopeGrid, cudaCGScopeInvalid,
      cudaCGScopeMultiGrid, cudaCSV, cudaChannelFormatKindNV12,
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
      cudaChannelFormatKindUnsignedNormalized8X4, cudaClusterSchedulingPolicy,
      cudaClusterSchedulingPolicyDefault, cudaClusterSchedulingPolicyLoadBalancing,
      cudaClusterSchedulingPolicySpread, cudaConditionalNodeParams, cudaD3D10DeviceList,
      cudaD3D10DeviceListAll, cudaD3D10DeviceListCurrentFrame, cudaD3D10DeviceListNextFrame,
      cudaD3D10MapFlags, cudaD3D10MapFlagsNone, cudaD3D10MapFlagsReadOnly,
      cudaD3D10MapFlagsWriteDiscard, cudaD3D10RegisterFlags, cudaD3D10RegisterFlagsArray,
      cudaD3D10RegisterFlagsNone, cudaD3D11DeviceList, cudaD3D11DeviceListAll,
      cudaD3D11DeviceListCurrentFrame, cudaD3D11DeviceListNextFrame, cudaD3D9DeviceList,
      cudaD3D9DeviceListAll, cudaD3D9DeviceListCurrentFrame, cudaD3D9DeviceListNextFrame,
      cudaD3D9MapFlags, cudaD3D9MapFlagsNone, cudaD3D9MapFlagsReadOnly,
      cudaD3D9MapFlagsWriteDiscard, cudaD3D9RegisterFlags, cudaD3D9RegisterFlagsArray,
      cudaD3D9RegisterFlagsNone, cudaDevAttrCanFlushRemoteWrites, cudaDevAttrClusterLaunch,
      cudaDevAttrD3D12CigSupported, cudaDevAttrDeferredMappingCudaArraySupported,
      cudaDevAttrGPUDirectRDMAFlushWritesOptions, cudaDevAttrGPUDirectRDMASupported,
      cudaDevAttrGPUDirectRDMAWritesOrdering, cudaDevAttrGpuPciDeviceId,
      cudaDevAttrGpuPciSubsystemId, cudaDevAttrHostNumaId, cudaDevAttrHostNumaMemoryPoolsSupported,
      cudaDevAttrHostNumaMultinodeIpcSupported, cudaDevAttrHostRegisterReadOnlySupported,
      cudaDevAttrIpcEventSupport, cudaDevAttrMax, cudaDevAttrMaxAccessPolicyWindowSize,
      cudaDevAttrMaxPersistingL2CacheSize, cudaDevAttrMaxSurface1DLayeredLayers,
      cudaDevAttrMaxSurface2DLayeredLayers, cudaDevAttrMaxSurfaceCubemapLayeredLayers,
      cudaDevAttrMaxTexture1DLayeredLayers, cudaDevAttrMaxTexture2DLayeredLayers,
      cudaDevAttrMaxTextureCubemapLayeredLayers, cudaDevAttrMaxTimelineSemaphoreInteropSupported,
      cudaDevAttrMemSyncDomainCount, cudaDevAttrMemoryPoolSupportedHandleTypes,
      cudaDevAttrMpsEnabled, cudaDevAttrNumaConfig, cudaDevAttrNumaId, cudaDevAttrReserved122,
      cudaDevAttrReserved123, cudaDevAttrReserved124, cudaDevAttrReserved127,
      cudaDevAttrReserved128, cudaDevAttrReserved129, cudaDevAttrReserved132,
      cudaDevAttrReserved141, cudaDevAttrReserved92, cudaDevAttrReserved93,
      cudaDevAttrReservedSharedMemoryPerBlock, cudaDevAttrSparseCudaArraySupported,
      cudaDevAttrTimelineSemaphoreInteropSupported, cudaDevAttrVulkanCigSupported, cudaDeviceMask,
      cudaDeviceNumaConfig, cudaDeviceNumaConfigNone, cudaDeviceNumaConfigNumaNode,
      cudaDevicePropDontCare, cudaDeviceSyncMemops, cudaEglColorFormat, cudaEglColorFormatA,
      cudaEglColorFormatABGR, cudaEglColorFormatARGB, cudaEglColorFormatAYUV,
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
      cudaEglResourceLocationVidmem, cudaEglStreamConnection, cudaEnableDefault,
      cudaEnableLegacyStream, cudaEnablePerThreadDefaultStream, cudaErrorAddressOfConstant,
      cudaErrorApiFailureBase, cudaErrorCallRequiresNewerDriver, cudaErrorCdpNotSupported,
      cudaErrorCdpVersionMismatch, cudaErrorCompatNotSupportedOnDevice, cudaErrorContained,
      cudaErrorDeviceNotLicensed, cudaErrorDevicesUnavailable, cudaErrorDuplicateSurfaceName,
      cudaErrorDuplicateTextureName, cudaErrorDuplicateVariableName, cudaErrorExternalDevice,
      cudaErrorFunctionNotLoaded, cudaErrorHardwareStackError, cudaErrorIllegalInstruction,
      cudaErrorIncompatibleDriverContext, cudaErrorInvalidAddressSpace, cudaErrorInvalidClusterSize,
      cudaErrorInvalidFilterSetting, cudaErrorInvalidHostPointer, cudaErrorInvalidNormSetting,
      cudaErrorInvalidPc, cudaErrorInvalidResourceConfiguration, cudaErrorInvalidResourceType,
      cudaErrorInvalidSurface, cudaErrorInvalidTextureBinding, cudaErrorJitCompilationDisabled,
      cudaErrorJitCompilerNotFound, cudaErrorLaunchFileScopedSurf, cudaErrorLaunchFileScopedTex,
      cudaErrorLaunchIncompatibleTexturing, cudaErrorLaunchMaxDepthExceeded,
      cudaErrorLaunchPendingCountExceeded, cudaErrorMemoryValueTooLarge, cudaErrorMisalignedAddress,
      cudaErrorMixedDeviceExecution, cudaErrorMpsClientTerminated, cudaErrorMpsConnectionFailed,
      cudaErrorMpsMaxClientsReached, cudaErrorMpsMaxConnectionsReached, cudaErrorMpsRpcFailure,
      cudaErrorMpsServerNotReady, cudaErrorNotPermitted, cudaErrorNotYetImplemented,
      cudaErrorNvlinkUncorrectable, cudaErrorSoftwareValidityNotEstablished,
      cudaErrorStartupFailure, cudaErrorStubLibrary, cudaErrorSyncDepthExceeded,
      cudaErrorSynchronizationError, cudaErrorSystemDriverMismatch, cudaErrorSystemNotReady,
      cudaErrorTensorMemoryLeak, cudaErrorTextureFetchFailed, cudaErrorTextureNotBound,
      cudaErrorTimeout, cudaErrorTooManyPeers, cudaErrorUnsupportedDevSideSync,
      cudaErrorUnsupportedExecAffinity, cudaErrorUnsupportedPtxVersion, cudaEventWaitDefault,
      cudaEventWaitExternal, cudaExternalMemoryHandleTypeNvSciBuf,
      cudaExternalMemoryMipmappedArrayDesc, cudaExternalSemaphoreHandleTypeD3D11Fence,
      cudaExternalSemaphoreHandleTypeKeyedMutex, cudaExternalSemaphoreHandleTypeKeyedMutexKmt,
      cudaExternalSemaphoreHandleTypeNvSciSync, cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd,
      cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32,
      cudaExternalSemaphoreSignalSkipNvSciBufMemSync, cudaExternalSemaphoreWaitSkipNvSciBufMemSync,
      cudaFlushGPUDirectRDMAWritesScope, cudaFlushGPUDirectRDMAWritesTarget,
      cudaFlushGPUDirectRDMAWritesTargetCurrentDevice, cudaFlushGPUDirectRDMAWritesToAllDevices,
      cudaFlushGPUDirectRDMAWritesToOwner, cudaFormatModeAuto, cudaFormatModeForced,
      cudaFuncAttributeClusterDimMustBeSet, cudaFuncAttributeClusterSchedulingPolicyPreference,
      cudaFuncAttributeNonPortableClusterSizeAllowed, cudaFuncAttributeRequiredClusterDepth,
      cudaFuncAttributeRequiredClusterHeight, cudaFuncAttributeRequiredClusterWidth, cudaGLMapFlags,
      cudaGLMapFlagsNone, cudaGLMapFlagsReadOnly, cudaGLMapFlagsWriteDiscard,
      cudaGetDriverEntryPointFlags, cudaGraphChildGraphNodeOwnership,
      cudaGraphChildGraphOwnershipClone, cudaGraphChildGraphOwnershipMove,
      cudaGraphCondAssignDefault, cudaGraphCondTypeIf, cudaGraphCondTypeSwitch,
      cudaGraphCondTypeWhile, cudaGraphConditionalHandle, cudaGraphConditionalHandleFlags,
      cudaGraphConditionalNodeType, cudaGraphDebugDotFlagsConditionalNodeParams,
      cudaGraphDeviceNode_t, cudaGraphExecUpdateErrorAttributesChanged,
      cudaGraphExecUpdateResultInfo, cudaGraphExecUpdateResultInfo_st,
      cudaGraphInstantiateConditionalHandleUnused, cudaGraphKernelNodeField,
      cudaGraphKernelNodeFieldEnabled, cudaGraphKernelNodeFieldGridDim,
      cudaGraphKernelNodeFieldInvalid, cudaGraphKernelNodeFieldParam, cudaGraphKernelNodeUpdate,
      cudaGraphicsCubeFace, cudaGraphicsCubeFaceNegativeX, cudaGraphicsCubeFaceNegativeY,
      cudaGraphicsCubeFaceNegativeZ, cudaGraphicsCubeFacePositiveX, cudaGraphicsCubeFacePositiveY,
      cudaGraphicsCubeFacePositiveZ, cudaGraphicsMapFlags, cudaGraphicsMapFlagsNone,
      cudaGraphicsMapFlagsReadOnly, cudaGraphicsMapFlagsWriteDiscard, cudaHostNodeParamsV2,
      cudaInitDeviceFlagsAreValid, cudaJitCacheOptionCA, cudaJitCacheOptionCG,
      cudaJitCacheOptionNone, cudaJit_CacheMode, cudaJit_Fallback,
      cudaKernelNodeAttributeClusterDimension,
      cudaKernelNodeAttributeClusterSchedulingPolicyPreference,
      cudaKernelNodeAttributeDeviceUpdatableKernelNode, cudaKernelNodeAttributeMemSyncDomain,
      cudaKernelNodeAttributeMemSyncDomainMap, cudaKernelNodeAttributePreferredSharedMemoryCarveout,
      cudaKernelNodeParamsV2, cudaKernel_t, cudaKeyValuePair, cudaLaunchAttributeClusterDimension,
      cudaLaunchAttributeClusterSchedulingPolicyPreference,
      cudaLaunchAttributeDeviceUpdatableKernelNode, cudaLaunchAttributeIgnore,
      cudaLaunchAttributeLaunchCompletionEvent, cudaLaunchAttributeMemSyncDomain,
      cudaLaunchAttributeMemSyncDomainMap, cudaLaunchAttributePreferredClusterDimension,
      cudaLaunchAttributePreferredSharedMemoryCarveout, cudaLaunchAttributeProgrammaticEvent,
      cudaLaunchAttributeProgrammaticStreamSerialization, cudaLaunchAttributeSynchronizationPolicy,
      cudaLaunchMemSyncDomain, cudaLaunchMemSyncDomainDefault, cudaLaunchMemSyncDomainMap,
      cudaLaunchMemSyncDomainMap_st, cudaLaunchMemSyncDomainRemote, cudaLibraryBinaryIsPreserved,
      cudaLibraryHostUniversalFunctionAndDataTable, cudaLibraryOption, cudaLibrary_t,
      cudaLimitDevRuntimePendingLaunchCount, cudaLimitDevRuntimeSyncDepth,
      cudaLimitMaxL2FetchGranularity, cudaLimitPersistingL2CacheSize, cudaMemAllocNodeParamsV2,
      cudaMemFabricHandle_st, cudaMemFabricHandle_t, cudaMemHandleTypeFabric,
      cudaMemLocationTypeHost, cudaMemLocationTypeHostNuma, cudaMemLocationTypeHostNumaCurrent,
      cudaMemPoolCreateUsageHwDecompress, cudaMemRangeAttributeLastPrefetchLocationId,
      cudaMemRangeAttributeLastPrefetchLocationType, cudaMemRangeAttributePreferredLocationId,
      cudaMemRangeAttributePreferredLocationType, cudaMemcpy3DBatchOp, cudaMemcpy3DOperand,
      cudaMemcpy3DOperandType, cudaMemcpy3DPeerParms, cudaMemcpyAttributes, cudaMemcpyFlagDefault,
      cudaMemcpyFlagPreferOverlapWithCompute, cudaMemcpyFlags, cudaMemcpyOperandTypeArray,
      cudaMemcpyOperandTypeMax, cudaMemcpyOperandTypePointer, cudaMemcpySrcAccessOrder,
      cudaMemcpySrcAccessOrderAny, cudaMemcpySrcAccessOrderDuringApiCall,
      cudaMemcpySrcAccessOrderInvalid, cudaMemcpySrcAccessOrderMax, cudaMemcpySrcAccessOrderStream,
      cudaMemoryTypeUnregistered, cudaMemsetParamsV2, cudaNvSciSyncAttrSignal,
      cudaNvSciSyncAttrWait, cudaOffset3D, cudaOutputMode, cudaOutputMode_t, cudaPreferBinary,
      cudaPreferPtx, cudaSharedCarveout, cudaSharedmemCarveoutDefault, cudaSharedmemCarveoutMaxL1,
      cudaSharedmemCarveoutMaxShared, cudaStreamAttrID, cudaStreamAttrValue,
      cudaStreamAttributeAccessPolicyWindow, cudaStreamAttributeMemSyncDomain,
      cudaStreamAttributeMemSyncDomainMap, cudaStreamAttributePriority,
      cudaStreamAttributeSynchronizationPolicy, cudaSurfaceFormatMode, cudaSyncPolicyAuto,
      cudaSyncPolicyBlockingSync, cudaSyncPolicySpin, cudaSyncPolicyYield,
      cudaSynchronizationPolicy, cudalibraryHostUniversalFunctionAndDataTable, libraryPropertyType,
      libraryPropertyType_t, cudaBindSurfaceToArray, cudaGetSurfaceReference, cudaProfilerInitialize]
patterns:
  - {match: 'cuda[A-Z]\w*', advice: Look for its counterpart in HIP's runtime API.}
