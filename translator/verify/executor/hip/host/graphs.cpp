// Graphs, captured or built node by node. A node holds what a capture of the same call would.
#include "api.h"

namespace {

hipError_t enqueue(const hipKernelNodeParams &kernel, hipStream_t stream) {
  if (kernel.extra)
    diagnoseLack("`extra` as the arguments of a kernel node");
  return hipLaunchKernel(kernel.func, kernel.gridDim, kernel.blockDim, kernel.kernelParams,
                         kernel.sharedMemBytes, stream);
}

hipError_t enqueue(const hipMemcpy3DParms &copy, hipStream_t stream) {
  return hipMemcpy3DAsync(&copy, stream);
}

hipError_t enqueue(const hipHostNodeParams &call, hipStream_t stream) {
  return hipLaunchHostFunc(stream, call.fn, call.userData);
}

hipError_t enqueue(const hipMemsetParams &fill, hipStream_t stream) {
  const unsigned bytes = fill.elementSize;
  RETURN_IF_FAILED(require(bytes == 1 || bytes == 2 || bytes == 4));
  for (size_t y = 0; y < fill.height; ++y) {
    char *const row = static_cast<char *>(fill.dst) + y * fill.pitch;
    RETURN_IF_FAILED(bytes == 1   ? hipMemsetD8Async(row, fill.value, fill.width, stream)
                     : bytes == 2 ? hipMemsetD16Async(row, fill.value, fill.width, stream)
                                  : hipMemsetD32Async(row, fill.value, fill.width, stream));
  }
  return hipSuccess;
}

template <class Enqueue>
hipError_t addRecorded(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *predecessors,
                       size_t count, Enqueue enqueue) {
  return withRecorded(enqueue, [&](Graph *work) {
    return hipGraphAddChildGraphNode(node, graph, predecessors, count,
                                     reinterpret_cast<hipGraph_t>(work));
  });
}

template <class Parameters>
hipError_t setWork(Graph *graph, hipGraphNode_t node, const Parameters *parameters) {
  RETURN_IF_FAILED(require(parameters));
  return withRecorded([&](hipStream_t stream) { return enqueue(*parameters, stream); },
                      [&](Graph *work) { return setNodeWork(graph, own(node), work); });
}

} // namespace

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode) {
  return hipError_t(beginCapture(own(stream)));
}
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) {
  return hipError_t(endCapture(own(stream), own(graph)));
}
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *out) {
  bool capturing = false;
  RETURN_IF_FAILED(describeStream(own(stream), nullptr, nullptr, &capturing));
  return answer(out, capturing ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone);
}

hipError_t hipGraphCreate(hipGraph_t *out, unsigned) { return hipError_t(createGraph(own(out))); }
hipError_t hipGraphClone(hipGraph_t *out, hipGraph_t graph) {
  return hipError_t(cloneGraph(own(out), own(graph)));
}
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *out, hipGraph_t graph, unsigned long long) {
  return hipError_t(cloneGraph(own(out), own(graph)));
}
hipError_t hipGraphInstantiate(hipGraphExec_t *out, hipGraph_t graph, hipGraphNode_t *, char *,
                               size_t) {
  return hipGraphInstantiateWithFlags(out, graph, 0);
}
hipError_t hipGraphUpload(hipGraphExec_t graph, hipStream_t) { return require(graph); }
hipError_t hipGraphLaunch(hipGraphExec_t graph, hipStream_t stream) {
  return hipError_t(launchGraph(own(graph), own(stream)));
}
hipError_t hipGraphDestroy(hipGraph_t graph) { return hipError_t(destroyGraph(own(graph))); }
hipError_t hipGraphExecDestroy(hipGraphExec_t graph) {
  return hipError_t(destroyGraph(own(graph)));
}
hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
  return hipError_t(listNodes(own(graph), own(nodes), count));
}

hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                   const hipGraphNode_t *to, size_t count) {
  for (size_t index = 0; index < count; ++index)
    RETURN_IF_FAILED(addEdge(own(graph), own(from[index]), own(to[index])));
  return hipSuccess;
}

hipError_t hipGraphAddChildGraphNode(hipGraphNode_t *node, hipGraph_t graph,
                                     const hipGraphNode_t *predecessors, size_t count,
                                     hipGraph_t child) {
  // Programs often name the last node as predecessor with the variable that receives the new one.
  hipGraphNode_t added = nullptr;
  RETURN_IF_FAILED(addNode(node ? own(&added) : nullptr, own(graph), own(child)));
  for (size_t index = 0; index < count; ++index)
    RETURN_IF_FAILED(addEdge(own(graph), own(predecessors[index]), own(added)));
  return answer(node, added);
}

hipError_t hipGraphAddEmptyNode(hipGraphNode_t *node, hipGraph_t graph,
                                const hipGraphNode_t *predecessors, size_t count) {
  return addRecorded(node, graph, predecessors, count, [](hipStream_t) { return hipSuccess; });
}

hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t *node, hipGraph_t graph,
                                   const hipGraphNode_t *predecessors, size_t count, void *to,
                                   const void *from, size_t bytes, hipMemcpyKind kind) {
  return addRecorded(node, graph, predecessors, count, [&](hipStream_t stream) {
    return hipMemcpyAsync(to, from, bytes, kind, stream);
  });
}

#define NODE_KIND(kind, Parameters, NewParameters)                                                 \
  hipError_t hipGraphAdd##kind##Node(hipGraphNode_t *node, hipGraph_t graph,                       \
                                     const hipGraphNode_t *predecessors, size_t count,             \
                                     const Parameters *parameters) {                               \
    RETURN_IF_FAILED(require(parameters));                                                         \
    return addRecorded(node, graph, predecessors, count,                                           \
                       [&](hipStream_t stream) { return enqueue(*parameters, stream); });          \
  }                                                                                                \
  hipError_t hipGraphExec##kind##NodeSetParams(hipGraphExec_t graph, hipGraphNode_t node,          \
                                               NewParameters *parameters) {                        \
    return setWork(own(graph), node, parameters);                                                  \
  }
NODE_KIND(Kernel, hipKernelNodeParams, const hipKernelNodeParams)
NODE_KIND(Memcpy, hipMemcpy3DParms, hipMemcpy3DParms)
NODE_KIND(Memset, hipMemsetParams, const hipMemsetParams)
NODE_KIND(Host, hipHostNodeParams, const hipHostNodeParams)
