// The runtime's host calls. Prints a line for each part, and one for each check that fails.
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <nvtx3/nvToolsExt.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <thread>
#include <utility>
#include <vector>

static std::atomic<int> failures;
#define EXPECT(test) ((test) ? 0 : (++failures, printf("line %d failed: %s\n", __LINE__, #test)))
#define OK(call) EXPECT((call) == cudaSuccess)
#define FAILS(call, code) (EXPECT((call) == (code)), EXPECT(cudaGetLastError() == (code)))

__global__ void store(int *cell, int value) { *cell = value; }
__global__ void add(int *cell, const int *other) { *cell += *other; }
__global__ void say_goodbye() { printf("the last kernel ran\n"); }

// Holds a stream back, so that work which fails to wait for it is seen to come first.
void CUDART_CB linger(void *) { std::this_thread::sleep_for(std::chrono::milliseconds(100)); }

// Holds a stream until it is opened. If a call blocks the host meanwhile, that never happens.
struct Gate {
  std::atomic<bool> open{false};
  void hold(cudaStream_t stream) {
    const cudaHostFn_t wait = [](void *gate) {
      const std::atomic<bool> &opened = static_cast<Gate *>(gate)->open;
      for (int turn = 0; turn < 60000 && !opened; ++turn)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      EXPECT(opened);
    };
    OK(cudaLaunchHostFunc(stream, wait, this));
  }
};

// Constructed before the runtime starts, so destroyed after it has stopped.
struct Scratch {
  int *cells = nullptr, *pinned = nullptr;
  cudaStream_t stream = 0;
  ~Scratch() {
    cudaStreamSynchronize(stream);
    cudaStreamDestroy(stream);
    cudaFree(cells);
    printf("the global destructor ran\n");
  }
} scratch;
int *&cells = scratch.cells, *&pinned = scratch.pinned;
cudaStream_t &stream = scratch.stream;

int value_of(const int *cell) {
  int value = -1;
  OK(cudaMemcpy(&value, cell, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

void default_stream_order() {
  store<<<1, 1>>>(cells, 0);
  OK(cudaDeviceSynchronize());
  for (cudaStream_t other : {stream, cudaStreamPerThread}) {
    OK(cudaLaunchHostFunc(other, linger, nullptr));
    store<<<1, 1, 0, other>>>(cells, 1);
    EXPECT(value_of(cells) == 1);

    OK(cudaLaunchHostFunc(cudaStreamLegacy, linger, nullptr));
    store<<<1, 1>>>(cells, 2);
    OK(cudaMemcpyAsync(pinned, cells, sizeof(int), cudaMemcpyDeviceToHost, other));
    OK(cudaStreamSynchronize(other));
    EXPECT(*pinned == 2);
  }
  cudaStream_t brief;
  OK(cudaStreamCreate(&brief));
  OK(cudaLaunchHostFunc(brief, linger, nullptr));
  store<<<1, 1, 0, brief>>>(cells, 3);
  OK(cudaStreamDestroy(brief));
  EXPECT(value_of(cells) == 3);

  Gate gate;
  OK(cudaStreamQuery(stream));
  gate.hold(stream);
  EXPECT(cudaStreamQuery(0) == cudaErrorNotReady);
  gate.open = true;
  OK(cudaDeviceSynchronize());
  OK(cudaStreamQuery(0));

  // The streams take turns, and the host waits for none of them.
  for (const auto &[held, behind] : {std::pair{stream, cudaStream_t()}, {cudaStream_t(), stream}}) {
    Gate turn;
    *pinned = 0;
    turn.hold(held);
    store<<<1, 1, 0, held>>>(cells, 5);
    OK(cudaMemcpyAsync(pinned, cells, sizeof(int), cudaMemcpyDeviceToHost, behind));
    store<<<1, 1, 0, held>>>(cells, 6);
    OK(cudaMemsetAsync(cells + 1, 0, sizeof(int), behind));
    EXPECT(cudaStreamQuery(behind) == cudaErrorNotReady);
    turn.open = true;
    EXPECT(value_of(cells) == 6 && *pinned == 5);
  }
}

void non_blocking_streams() {
  cudaStream_t free_running;
  int lowest, highest, priority;
  unsigned flags;
  OK(cudaDeviceGetStreamPriorityRange(&lowest, &highest));
  OK(cudaStreamCreateWithPriority(&free_running, cudaStreamNonBlocking, highest - 9));
  OK(cudaStreamGetPriority(free_running, &priority));
  OK(cudaStreamGetFlags(free_running, &flags));
  EXPECT(priority == highest && highest < lowest && flags == cudaStreamNonBlocking);

  OK(cudaMemset(cells, 0, sizeof(int)));
  OK(cudaDeviceSynchronize());
  Gate gate;
  gate.hold(free_running);
  store<<<1, 1, 0, free_running>>>(cells, 4);
  EXPECT(value_of(cells) == 0); // the stale value that the default stream's order prevents
  EXPECT(cudaStreamQuery(free_running) == cudaErrorNotReady);
  OK(cudaGetLastError());
  gate.open = true;
  while (cudaStreamQuery(free_running) == cudaErrorNotReady)
    std::this_thread::yield();
  EXPECT(value_of(cells) == 4);
  OK(cudaStreamDestroy(free_running));
}

void pageable_copies() {
  std::vector<int> host{5};
  OK(cudaLaunchHostFunc(stream, linger, nullptr));
  OK(cudaMemcpyAsync(cells, host.data(), sizeof(int), cudaMemcpyHostToDevice, stream));
  host[0] = -5;
  OK(cudaLaunchHostFunc(stream, linger, nullptr));
  OK(cudaMemcpyAsync(host.data(), cells, sizeof(int), cudaMemcpyDeviceToHost, stream));
  EXPECT(host[0] == 5);

  // Pinned memory is read when the stream gets there.
  Gate gate;
  gate.hold(stream);
  *pinned = 6;
  OK(cudaMemcpyAsync(cells, pinned, sizeof(int), cudaMemcpyHostToDevice, stream));
  *pinned = 7;
  gate.open = true;
  EXPECT(value_of(cells) == 7);
}

void events() {
  cudaEvent_t start, stop, untimed;
  cudaStream_t other;
  float milliseconds = -1;
  OK(cudaEventCreate(&start));
  OK(cudaEventCreate(&stop, cudaEventBlockingSync));
  OK(cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
  OK(cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking));
  OK(cudaEventQuery(start));
  OK(cudaEventSynchronize(start));
  FAILS(cudaEventElapsedTime(&milliseconds, start, stop), cudaErrorInvalidResourceHandle);

  Gate gate;
  OK(cudaEventRecord(start, stream));
  OK(cudaEventSynchronize(start));
  gate.hold(stream);
  OK(cudaLaunchHostFunc(stream, linger, nullptr));
  store<<<1, 1, 0, stream>>>(cells, 8);
  OK(cudaEventRecord(untimed, stream));
  OK(cudaEventRecord(stop, stream));
  OK(cudaStreamWaitEvent(other, untimed, 0));
  OK(cudaMemcpyAsync(pinned, cells, sizeof(int), cudaMemcpyDeviceToHost, other));
  EXPECT(cudaEventQuery(stop) == cudaErrorNotReady);
  EXPECT(cudaEventElapsedTime(&milliseconds, start, stop) == cudaErrorNotReady);
  gate.open = true;
  OK(cudaStreamSynchronize(other));
  EXPECT(*pinned == 8);
  while (cudaEventQuery(stop) == cudaErrorNotReady)
    std::this_thread::yield();
  OK(cudaEventElapsedTime(&milliseconds, start, stop));
  EXPECT(milliseconds >= 99 && milliseconds < 99000); // the unit; the pause is a lower bound
  FAILS(cudaEventElapsedTime(&milliseconds, start, untimed), cudaErrorInvalidResourceHandle);

  // An event straight after a host function comes after it too.
  OK(cudaEventRecord(start));
  OK(cudaLaunchHostFunc(0, linger, nullptr));
  OK(cudaEventRecord(stop));
  OK(cudaEventSynchronize(stop));
  OK(cudaEventElapsedTime(&milliseconds, start, stop));
  EXPECT(milliseconds >= 50);
  OK(cudaEventRecord(stop, other));
  OK(cudaDeviceSynchronize());
  OK(cudaEventQuery(stop));
  for (cudaEvent_t each : {start, stop, untimed})
    OK(cudaEventDestroy(each));
  OK(cudaStreamDestroy(other));
}

void callbacks() {
  const cudaStreamCallback_t twice = [](cudaStream_t from, cudaError_t result, void *cell) {
    *static_cast<int *>(cell) *= from == stream && result == cudaSuccess ? 2 : 0;
  };
  store<<<1, 1, 0, stream>>>(pinned, 21);
  OK(cudaStreamAddCallback(stream, twice, pinned, 0));
  OK(cudaMemcpyAsync(cells, pinned, sizeof(int), cudaMemcpyDefault, stream));
  EXPECT(value_of(cells) == 42);
}

void error_codes() {
  char *memory = nullptr, host[32];
  static_assert(cudaSuccess == 0 && cudaErrorMemoryAllocation == 2 && cudaErrorNotReady == 600);
  EXPECT(!strcmp(cudaGetErrorString(cudaErrorMemoryAllocation), "out of memory"));
  EXPECT(cudaMalloc(&memory, size_t(1) << 60) == cudaErrorMemoryAllocation);
  OK(cudaMalloc(&memory, 0));
  OK(cudaFree(memory));
  std::thread([] { OK(cudaPeekAtLastError()); }).join();
  FAILS(cudaPeekAtLastError(), cudaErrorMemoryAllocation);
  OK(cudaGetLastError());

  OK(cudaMalloc((void **)&memory, 16));
  EXPECT(reinterpret_cast<uintptr_t>(memory) % 256 == 0);
  OK(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice));
  OK(cudaMemcpy(memory, memory, 16, cudaMemcpyDeviceToDevice));
  FAILS(cudaMemcpy(nullptr, host, 4, cudaMemcpyHostToDevice), cudaErrorInvalidValue);
  FAILS(cudaMemcpy(host, memory + 8, 9, cudaMemcpyDeviceToHost), cudaErrorInvalidValue);
  FAILS(cudaMemset(memory, 0, 17), cudaErrorInvalidValue);
  FAILS(cudaFree(memory + 1), cudaErrorInvalidValue);
  FAILS(cudaFreeHost(memory), cudaErrorInvalidValue);
  OK(cudaFree(memory));
  FAILS(cudaFree(memory), cudaErrorInvalidValue);
  FAILS(cudaSetDevice(1000), cudaErrorInvalidDevice);
}

cudaMemoryType type_of(const void *pointer) {
  cudaPointerAttributes attributes;
  OK(cudaPointerGetAttributes(&attributes, pointer));
  return attributes.type;
}

void memory_kinds() {
  int *managed, *mapped, *pooled;
  std::vector<int> own(1024, 30);
  OK(cudaMallocManaged(&managed, sizeof(int)));
  EXPECT(type_of(cells + 1) == cudaMemoryTypeDevice && type_of(pinned) == cudaMemoryTypeHost);
  EXPECT(type_of(managed) == cudaMemoryTypeManaged);
  EXPECT(type_of(own.data()) == cudaMemoryTypeUnregistered);

  const cudaMemLocation device{cudaMemLocationTypeDevice, 0};
  *managed = 1;
  *pinned = 200;
  OK(cudaMemAdvise(managed, sizeof(int), cudaMemAdviseSetPreferredLocation, device));
  OK(cudaMemPrefetchAsync(managed, sizeof(int), device, 0, stream));
  FAILS(cudaMemPrefetchAsync(cells, sizeof(int), device, 0, stream), cudaErrorInvalidValue);
  OK(cudaHostGetDevicePointer(&mapped, pinned, 0));
  add<<<1, 1>>>(managed, mapped);

  OK(cudaHostRegister(own.data(), 4096, cudaHostRegisterDefault));
  FAILS(cudaHostRegister(&own[9], 4, 0), cudaErrorHostMemoryAlreadyRegistered);
  EXPECT(type_of(&own[9]) == cudaMemoryTypeHost);
  OK(cudaMallocAsync(&pooled, sizeof(int), stream));
  OK(cudaLaunchHostFunc(stream, linger, nullptr));
  OK(cudaMemcpyAsync(pooled, own.data(), sizeof(int), cudaMemcpyHostToDevice, stream));
  add<<<1, 1, 0, stream>>>(managed, pooled);
  OK(cudaFreeAsync(pooled, stream));
  OK(cudaMemcpyPeer(cells, 0, managed, 0, sizeof(int)));
  EXPECT(value_of(cells) == 231);
  OK(cudaHostUnregister(own.data()));
  FAILS(cudaHostUnregister(own.data()), cudaErrorHostMemoryNotRegistered);

  OK(cudaLaunchHostFunc(0, linger, nullptr));
  OK(cudaMemset(pinned, 1, sizeof(int)));
  EXPECT(*pinned == 0x01010101);

  cudaMemPool_t pool;
  uint64_t threshold = UINT64_MAX, kept = 0;
  OK(cudaDeviceGetDefaultMemPool(&pool, 0));
  OK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &threshold));
  OK(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &kept));
  EXPECT(kept == threshold);

  size_t before, after, total;
  OK(cudaMemGetInfo(&before, &total));
  OK(cudaMalloc(&pooled, 64 << 20));
  OK(cudaMemGetInfo(&after, &total));
  EXPECT(after < before && before <= total);
  OK(cudaFree(pooled));
  OK(cudaFree(managed));
}

void pitched_memory() {
  unsigned char in[3][4][7], out[3][4][7] = {}, *rows;
  for (size_t index = 0; index < sizeof in; ++index)
    reinterpret_cast<unsigned char *>(in)[index] = index + 1;
  size_t pitch;
  OK(cudaMallocPitch(&rows, &pitch, 5, 4));
  OK(cudaMemset2D(rows, pitch, 255, 5, 4));
  OK(cudaMemcpy2DAsync(rows + pitch + 1, pitch, in, 7, 3, 2, cudaMemcpyHostToDevice, stream));
  OK(cudaMemcpy2D(out, 7, rows, pitch, 5, 4, cudaMemcpyDeviceToHost));
  for (int y = 0; y < 4; ++y)
    for (int x = 0; x < 7; ++x) {
      const bool is_copied = x >= 1 && x < 4 && y >= 1 && y < 3;
      EXPECT(out[0][y][x] == (is_copied ? in[0][y - 1][x - 1] : x < 5 ? 255 : 0));
    }
  FAILS(cudaMemcpy2D(out, 4, rows, pitch, 5, 4, cudaMemcpyDeviceToHost),
        cudaErrorInvalidPitchValue);
  OK(cudaFree(rows));

  cudaPitchedPtr volume;
  OK(cudaMalloc3D(&volume, make_cudaExtent(7, 4, 3)));
  OK(cudaMemset3D(volume, 0, make_cudaExtent(7, 4, 3)));
  cudaMemcpy3DParms there = {0}, back = {0};
  there.srcPtr = make_cudaPitchedPtr(in, 7, 7, 4);
  there.srcPos = make_cudaPos(2, 1, 0);
  there.dstPtr = back.srcPtr = volume;
  there.dstPos = make_cudaPos(0, 2, 1);
  there.extent = make_cudaExtent(4, 2, 2);
  there.kind = back.kind = cudaMemcpyDefault;
  back.dstPtr = make_cudaPitchedPtr(out, 7, 7, 4);
  back.extent = make_cudaExtent(7, 4, 3);
  OK(cudaMemcpy3DAsync(&there, stream));
  OK(cudaMemcpy3D(&back));
  for (int z = 0; z < 3; ++z)
    for (int y = 0; y < 4; ++y)
      for (int x = 0; x < 7; ++x)
        EXPECT(out[z][y][x] == (x < 4 && y >= 2 && z >= 1 ? in[z - 1][y - 1][x + 2] : 0));
  OK(cudaFree(volume.ptr));
}

void devices() {
  int count = 0, current = -1, value = 0, groups = 0, size = 0;
  cudaDeviceProp properties;
  OK(cudaGetDeviceCount(&count));
  OK(cudaSetDevice(count - 1));
  OK(cudaGetDevice(&current));
  EXPECT(current == count - 1);
  OK(cudaSetDevice(0));
  OK(cudaDeviceCanAccessPeer(&value, 0, 0));
  EXPECT(!value);
  OK(cudaGetDeviceProperties(&properties, 0));
  EXPECT(properties.name[0] && properties.warpSize == 32 && properties.totalGlobalMem > 1 << 20);
  EXPECT(properties.maxThreadsPerBlock == 1024 && properties.maxThreadsDim[2] == 64);
  EXPECT(properties.sharedMemPerBlock >= 16 << 10 && properties.sharedMemPerBlock <= 48 << 10);
  OK(cudaDeviceGetAttribute(&value, cudaDevAttrMultiProcessorCount, 0));
  EXPECT(value > 0 && value == properties.multiProcessorCount);
  OK(cudaDeviceGetAttribute(&value, cudaDevAttrClockRate, 0));
  EXPECT(value > 0);

  cudaFuncAttributes attributes;
  OK(cudaFuncGetAttributes(&attributes, store));
  OK(cudaFuncSetCacheConfig(store, cudaFuncCachePreferL1));
  OK(cudaFuncSetAttribute(store, cudaFuncAttributeMaxDynamicSharedMemorySize, 16 << 10));
  FAILS(cudaFuncSetAttribute(store, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 30),
        cudaErrorInvalidValue);
  OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, store, 128, 0));
  OK(cudaOccupancyMaxPotentialBlockSize(&groups, &size, store, 0, 256));
  EXPECT(value > 0 && groups > 0 && size > 0 && size <= 256);
  OK(cudaOccupancyMaxPotentialBlockSizeVariableSMem(&groups, &size, store,
                                                    [](int threads) { return threads * 256; }));
  EXPECT(size > 0 && size % 32 == 0 && size * 256u <= properties.sharedMemPerBlockOptin);
  store<<<groups, attributes.maxThreadsPerBlock>>>(cells, 9);
  EXPECT(value_of(cells) == 9);

  size_t limit = 0;
  OK(cudaDeviceSetLimit(cudaLimitStackSize, 4096));
  OK(cudaDeviceGetLimit(&limit, cudaLimitStackSize));
  OK(cudaRuntimeGetVersion(&value));
  EXPECT(limit == 4096 && value >= 12000);
}

void profiler_calls() {
  int evaluated = 0;
  nvtxEventAttributes_t label = {0};
  label.version = NVTX_VERSION;
  label.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
  label.messageType = NVTX_MESSAGE_TYPE_ASCII;
  label.message.ascii = "outer";
  OK(cudaProfilerStart());
  nvtxRangePushEx(&label);
  nvtxRangeEnd(nvtxRangeStartA(++evaluated ? "inner" : ""));
  nvtxRangePop();
  OK(cudaProfilerStop());
  EXPECT(evaluated == 1);
}

#define RUN(part) (failures = 0, part(), OK(cudaGetLastError()), printf(#part ": %d\n", +failures))

int main() {
  OK(cudaMalloc(&cells, 2 * sizeof(int)));
  OK(cudaHostAlloc(&pinned, sizeof(int), cudaHostAllocMapped));
  OK(cudaStreamCreate(&stream));
  RUN(default_stream_order);
  RUN(non_blocking_streams);
  RUN(pageable_copies);
  RUN(events);
  RUN(callbacks);
  RUN(error_codes);
  RUN(memory_kinds);
  RUN(pitched_memory);
  RUN(devices);
  RUN(profiler_calls);
  OK(cudaLaunchHostFunc(stream, linger, nullptr));
  say_goodbye<<<1, 1, 0, stream>>>();
}
