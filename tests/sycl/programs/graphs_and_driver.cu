// Graphs and the driver API. Prints a line for each part, and one for each check that fails.
#include <cuda.h>
#include <cuda_runtime.h>

#include <cstdio>
#include <cstring>

static int failures;
#define EXPECT(test) ((test) ? 0 : (++failures, printf("line %d failed: %s\n", __LINE__, #test)))
#define FAILS(call, code) (EXPECT((call) == (code)), EXPECT(cudaGetLastError() == (code)))
static bool is_success(cudaError_t status) { return status == cudaSuccess; }
static bool is_success(CUresult status) { return status == CUDA_SUCCESS; }
#define OK(call) EXPECT(is_success(call))

struct Large {
  int values[700];
};
__constant__ int bias;

// The digits of a cell tell what ran, and in which order.
__global__ void append(int *cell, int digit) { *cell = *cell * 10 + digit; }
__global__ void append_last(int *cell, Large large) { *cell = *cell * 10 + large.values[699] + bias; }
__global__ void number(int *cells) {
  const unsigned x = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned y = threadIdx.y + blockDim.y * blockIdx.y;
  cells[y * 6 + x] = y * 10 + x;
}
void CUDART_CB append_nine(void *cell) { *(int *)cell = *(int *)cell * 10 + 9; }

static int *cells; // pinned
static cudaStream_t stream, other;
static cudaEvent_t event;

static void begin() { OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal)); }
static cudaGraph_t end() {
  cudaGraph_t graph;
  OK(cudaStreamEndCapture(stream, &graph));
  return graph;
}
static cudaGraphExec_t ready(cudaGraph_t graph) {
  cudaGraphExec_t made;
  OK(cudaGraphInstantiateWithFlags(&made, graph, 0));
  return made;
}
static int run(cudaGraphExec_t graph) {
  cells[0] = 0;
  OK(cudaGraphLaunch(graph, other));
  OK(cudaStreamSynchronize(other));
  return cells[0];
}

static void captured_work() {
  cudaStreamCaptureStatus status;
  cells[0] = 7;
  begin();
  OK(cudaStreamIsCapturing(stream, &status));
  EXPECT(status == cudaStreamCaptureStatusActive);
  OK(cudaMemsetAsync(cells, 0, sizeof(int), stream));
  for (int digit = 1; digit < 3; ++digit)
    append<<<1, 1, 0, stream>>>(cells, digit);
  Large large;
  large.values[699] = 3;
  OK(cudaMemcpyToSymbolAsync(bias, cells + 2, sizeof(int), 0, cudaMemcpyHostToDevice, stream));
  append_last<<<1, 1, 0, stream>>>(cells, large);
  large.values[699] = 0;
  OK(cudaLaunchHostFunc(stream, append_nine, cells));
  OK(cudaMemcpyAsync(cells + 1, cells, sizeof(int), cudaMemcpyDefault, stream));
  number<<<dim3(3, 2), dim3(2, 2), 0, stream>>>(cells + 8);
  const cudaGraph_t graph = end();
  OK(cudaDeviceSynchronize());
  EXPECT(cells[0] == 7);

  const cudaGraphExec_t made = ready(graph);
  OK(cudaGraphDestroy(graph));
  for (int round = 0; round < 2; ++round) {
    cells[2] = round;
    EXPECT(run(made) == 1239 + 10 * round && cells[1] == cells[0]);
  }
  for (int at = 0; at < 24; ++at)
    EXPECT(cells[8 + at] == at / 6 * 10 + at % 6);
  OK(cudaGraphExecDestroy(made));
}

static void fork_other() {
  OK(cudaEventRecord(event, stream));
  OK(cudaStreamWaitEvent(other, event));
  append<<<1, 1, 0, other>>>(cells, 2);
}

static void forks() {
  begin();
  append<<<1, 1, 0, stream>>>(cells, 1);
  fork_other();
  OK(cudaEventRecord(event, other));
  FAILS(cudaEventQuery(event), cudaErrorCapturedEvent);
  OK(cudaStreamWaitEvent(stream, event));
  append<<<1, 1, 0, stream>>>(cells, 3);
  cudaGraph_t graph = end();
  size_t count;
  OK(cudaGraphGetRootNodes(graph, nullptr, &count));
  EXPECT(count == 1 && run(ready(graph)) == 123);

  begin();
  fork_other();
  FAILS(cudaStreamEndCapture(stream, &graph), cudaErrorStreamCaptureUnjoined);
}

static void refusals() {
  cudaGraph_t graph;
  cells[0] = 0;
  FAILS(cudaStreamEndCapture(stream, &graph), cudaErrorIllegalState);
  begin();
  FAILS(cudaStreamSynchronize(stream), cudaErrorStreamCaptureUnsupported);
  FAILS(cudaMemsetAsync(cells, 1, 4, stream), cudaErrorStreamCaptureInvalidated);
  FAILS(cudaStreamEndCapture(stream, &graph), cudaErrorStreamCaptureInvalidated);
  begin();
  FAILS(cudaMemsetAsync(cells, 1, 4), cudaErrorStreamCaptureImplicit);
  FAILS(cudaStreamEndCapture(stream, &graph), cudaErrorStreamCaptureInvalidated);
  OK(cudaDeviceSynchronize());
  EXPECT(!graph && cells[0] == 0);
}

static cudaGraph_t appending(int digit, int times = 1) {
  begin();
  while (times--)
    append<<<1, 1, 0, stream>>>(cells, digit);
  return end();
}

static void nodes() {
  cudaGraph_t graph, clone;
  cudaGraphNode_t set, kernel, empty, host, child, copy;
  OK(cudaGraphCreate(&graph, 0));
  int digit = 2;
  void *arguments[] = {&cells, &digit};
  cudaKernelNodeParams launch = {0};
  launch.func = (void *)append;
  launch.gridDim = launch.blockDim = dim3(1);
  launch.kernelParams = arguments;
  OK(cudaGraphAddKernelNode(&kernel, graph, NULL, 0, &launch));
  digit = 5;
  const cudaMemsetParams ones = {cells, 0, 1, sizeof(int), 2, 1};
  OK(cudaGraphAddMemsetNode(&set, graph, NULL, 0, &ones));
  OK(cudaGraphAddDependencies(graph, &set, &kernel, nullptr, 1));
  OK(cudaGraphAddEmptyNode(&empty, graph, &kernel, 1));
  const cudaHostNodeParams call = {append_nine, cells};
  OK(cudaGraphAddHostNode(&host, graph, &empty, 1, &call));
  OK(cudaGraphAddChildGraphNode(&child, graph, &host, 1, appending(4)));
  int pageable = 0;
  cudaMemcpy3DParms back = {0};
  back.srcPtr = make_cudaPitchedPtr(cells, sizeof(int), 1, 1);
  back.dstPtr = make_cudaPitchedPtr(&pageable, sizeof(int), 1, 1);
  back.extent = make_cudaExtent(sizeof(int), 1, 1);
  back.kind = cudaMemcpyDefault;
  OK(cudaGraphAddMemcpyNode(&copy, graph, &child, 1, &back));
  OK(cudaGraphClone(&clone, graph));

  const cudaGraphExec_t made = ready(graph);
  EXPECT(run(made) == 1294 && pageable == 1294 && cells[1] == 1);
  OK(cudaGraphExecKernelNodeSetParams(made, kernel, &launch));
  EXPECT(run(made) == 1594 && run(ready(clone)) == 1294);
  OK(cudaGraphNodeSetEnabled(made, kernel, 0));
  EXPECT(run(made) == 194);
  FAILS(cudaGraphExecKernelNodeSetParams(made, host, &launch), cudaErrorInvalidValue);
}

static void updates() {
  const cudaGraphExec_t made = ready(appending(1));
  cudaGraphExecUpdateResultInfo report;
  OK(cudaGraphExecUpdate(made, appending(2), &report));
  EXPECT(report.result == cudaGraphExecUpdateSuccess && run(made) == 2);
  FAILS(cudaGraphExecUpdate(made, appending(3, 2), &report), cudaErrorGraphExecUpdateFailure);
  EXPECT(report.result == cudaGraphExecUpdateErrorTopologyChanged && run(made) == 2);
}

static void contexts() {
  CUdevice device;
  CUcontext primary, own, found;
  OK(cuInit(0));
  EXPECT(cuDeviceGet(&device, 99) == CUDA_ERROR_INVALID_DEVICE);
  OK(cudaGetLastError());
  OK(cuDeviceGet(&device, 0));
  char name[256];
  cudaDeviceProp properties;
  int lanes;
  OK(cuDeviceGetName(name, sizeof name, device));
  OK(cudaGetDeviceProperties(&properties, 0));
  OK(cuDeviceGetAttribute(&lanes, CU_DEVICE_ATTRIBUTE_WARP_SIZE, device));
  EXPECT(!strcmp(name, properties.name) && lanes == 32);
  OK(cuDevicePrimaryCtxRetain(&primary, device));
  CUctxCreateParams settings = {};
  OK(cuCtxCreate(&own, &settings, CU_CTX_SCHED_AUTO, device));
  OK(cuCtxPushCurrent(primary));
  OK(cuCtxPopCurrent(&found));
  EXPECT(found == primary);
  OK(cuCtxGetCurrent(&found));
  EXPECT(found == own);
  OK(cuCtxDestroy(own));
  OK(cuCtxGetCurrent(&found));
  EXPECT(found == primary);
}

static void driver_memory() {
  CUdeviceptr memory;
  CUstream queue;
  CUevent done;
  int values[4] = {1, 2, 3, 4};
  EXPECT(cuMemAlloc(&memory, 0) == CUDA_ERROR_INVALID_VALUE);
  OK(cuMemAlloc(&memory, sizeof values));
  OK(cuStreamCreate(&queue, CU_STREAM_NON_BLOCKING));
  OK(cuEventCreate(&done, CU_EVENT_DEFAULT));
  OK(cuMemcpyHtoDAsync(memory, values, sizeof values, queue));
  OK(cuMemsetD32Async(memory + 4, 70000, 1, queue));
  append<<<1, 1, 0, queue>>>((int *)memory, 5);
  OK(cuEventRecord(done, queue));
  OK(cuEventSynchronize(done));
  OK(cuMemsetD16(memory + 8, 0x102, 2));
  OK(cuMemcpyDtoD(memory + 12, memory, 4));
  OK(cuMemcpyDtoH(values, memory, sizeof values));
  EXPECT(values[0] == 15 && values[1] == 70000 && values[2] == 0x1020102 && values[3] == 15);
  EXPECT(cuMemsetD32(memory, 0, 5) == CUDA_ERROR_INVALID_VALUE);
  OK(cuMemFree(memory));
  OK(cuEventDestroy(done));
  OK(cuStreamDestroy(queue));
}

#define RUN(part) (failures = 0, part(), printf(#part ": %d\n", failures))

int main() {
  cudaMallocHost(&cells, 32 * sizeof(int));
  cudaStreamCreate(&stream);
  cudaStreamCreate(&other);
  cudaEventCreate(&event);
  RUN(captured_work);
  RUN(forks);
  RUN(refusals);
  RUN(nodes);
  RUN(updates);
  RUN(contexts);
  RUN(driver_memory);
}
