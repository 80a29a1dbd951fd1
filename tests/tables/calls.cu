// Calls whose arguments the tables rewrite. It is compiled, as CUDA and as HIP, and never run.
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCudaRt.h>

__constant__ float weights[4];

struct Scale {
  float by;
};

template <class T>
__global__ void scale(T *values, const __grid_constant__ Scale factor) {
  values[umin(threadIdx.x, 3)] *= __fsqrt_rn(factor.by) * weights[0];
  atomicAdd_block(values, __bfloat162float(nv_bfloat16(1.0f)));
}

void CUDART_CB finished(void *) {}

void runtime(cudaStream_t stream, void **arguments) {
  cudaEvent_t event;
  float *host, *device;
  cudaEventCreate(&event, cudaEventDisableTiming);
  cudaStreamWaitEvent(stream, event);
  cudaMallocHost(&host, 16);
  cudaHostAlloc(&host, 16, cudaHostAllocMapped);
  cudaHostGetDevicePointer(&device, host, 0);
  cudaMemcpyToSymbolAsync(weights, host, 16);
  cudaMemcpyFromSymbolAsync(host, weights, 8, 8);
  cudaLaunchHostFunc(stream, finished, nullptr);

  cudaFuncAttributes attributes;
  int grid, block;
  cudaFuncGetAttributes(&attributes, scale<float>);
  cudaFuncSetAttribute(scale<float>, cudaFuncAttributeMaxDynamicSharedMemorySize, 1024);
  cudaFuncSetCacheConfig(scale<float>, cudaFuncCachePreferShared);
  cudaOccupancyMaxPotentialBlockSize(&grid, &block, scale<float>);
  cudaLaunchKernel(scale<float>, grid, block, arguments);
  cudaLaunchCooperativeKernel(scale<float>, grid, block, arguments);

  cudaProfilerStart();
  nvtxNameCudaStreamA(stream, "work");
  nvtxRangeEnd(nvtxRangeStartA("all"));
}

void cuda13(cudaGraph_t graph, cudaGraphNode_t from, cudaGraphNode_t to, float *managed) {
  cudaGraphExec_t executable;
  cudaGraphAddDependencies(graph, &from, &to, NULL, 1);
  cudaGraphInstantiate(&executable, graph);
  cudaMemPrefetchAsync(managed, 16, {cudaMemLocationTypeDevice, 0}, 0, NULL);

  CUcontext context;
  CUdeviceptr pointer;
  const float values[4] = {};
  cuCtxCreate(&context, NULL, 0, 0);
  cuMemAlloc(&pointer, sizeof values);
  cuMemcpyHtoD(pointer, values, sizeof values);
  cuMemcpy(pointer, pointer, 0);
  cuCtxSynchronize();
}

const char *blas(cublasHandle_t handle, const __half *a, __half *c, cuComplex *z) {
  cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH);
  cublasCscal(handle, 1, z, z, 1);
  cublasHgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, a, a, 1, a, 1, a, c, 1);
  return cublasGetStatusString(cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, a, a,
                                            CUDA_R_16F, 1, a, CUDA_R_16F, 1, a, c, CUDA_R_16F, 1,
                                            CUBLAS_COMPUTE_16F, CUBLAS_GEMM_DEFAULT_TENSOR_OP));
}
