// What the definitions of HIP's runtime calls share. Their declarations are AMD's own.
#pragma once

#include "../code_object.h"

#include <hip/hip_runtime_api.h>

namespace xlate_executor {

// Remembers a failure for hipGetLastError().
inline hipError_t status(int code) { return hipError_t(recordStatus(code)); }
inline hipError_t require(bool holds, hipError_t otherwise = hipErrorInvalidValue) {
  return status(holds ? hipSuccess : otherwise);
}
inline hipError_t checkDevice(int device) { return require(device == 0, hipErrorInvalidDevice); }

template <class Value> struct NotDeduced {
  using Type = Value;
};

template <class Value> hipError_t answer(Value *out, typename NotDeduced<Value>::Type value) {
  if (out)
    *out = value;
  return require(out);
}

#define RETURN_IF_FAILED(call)                                                                     \
  do {                                                                                             \
    if (const hipError_t failure = hipError_t(call))                                               \
      return failure;                                                                              \
  } while (false)

// HIP's handles are pointers to types that it never defines.
#define HANDLE(Handle, Own)                                                                        \
  inline Own *own(Handle handle) { return reinterpret_cast<Own *>(handle); }                       \
  inline Own **own(Handle *handle) { return (Own **)handle; }
HANDLE(hipStream_t, Stream)
HANDLE(hipEvent_t, Event)
HANDLE(hipGraph_t, Graph)
HANDLE(hipGraphExec_t, Graph)
HANDLE(hipGraphNode_t, GraphNode)
HANDLE(hipFunction_t, const KernelDescriptor)
#undef HANDLE

// `work` is copied byte for byte if the stream is capturing.
template <class Work> hipError_t submitWork(hipStream_t stream, const Work &work) {
  const Task run = [](const void *closure) { (*static_cast<const Work *>(closure))(); };
  return hipError_t(submit(own(stream), run, &work, sizeof work));
}

// Hands `use` a graph of the work that `enqueue` puts into a stream, none of which has run.
template <class Enqueue, class Use> hipError_t withRecorded(Enqueue enqueue, Use use) {
  hipStream_t stream;
  Graph *work;
  createStream(own(&stream), 0, 0);
  beginCapture(own(stream));
  int result = enqueue(stream);
  endCapture(own(stream), &work);
  if (!result)
    result = use(work);
  destroyGraph(work);
  destroyStream(own(stream));
  return hipError_t(result);
}

// The GPU that the program runs as.
struct Gpu {
  char name[64];
  unsigned isa, lanes;
  size_t sharedBytes;
};
const Gpu &gpu();
const hipDeviceProp_t &properties();

// The first GPU that the program has code for, of this width unless that is 0. Null if none.
const char *firstCompiledGpu(unsigned lanes);
// The width of the program's code for this GPU, or 0 if it has none.
unsigned compiledLanes(const char *gpu);
// Null, with the error recorded, if the program has no such kernel for this GPU.
const KernelDescriptor *kernelOf(const void *hostFunction);
// A null start if the address is not that of a device variable.
Allocation variableOf(const void *hostVariable);
// Gives every device variable its first value again.
void unloadCodeObjects();

inline size_t texelBytes(const hipChannelFormatDesc &format) {
  return (format.x + format.y + format.z + format.w) / 8;
}

} // namespace xlate_executor

using namespace xlate_executor;
