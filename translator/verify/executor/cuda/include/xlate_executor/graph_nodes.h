// Graphs that are built node by node. A node holds what a capture of the same call would.
#pragma once

#include "volumes.h"

struct cudaKernelNodeParams {
  void *func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
};

struct cudaMemsetParams {
  void *dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};

struct cudaHostNodeParams {
  cudaHostFn_t fn;
  void *userData;
};

namespace xlate_executor {

inline Error enqueue(const cudaKernelNodeParams &kernel, Stream *stream) {
  if (kernel.extra)
    diagnoseAt("", 0, "unsupported",
               "the executor takes a kernel node's arguments only from kernelParams");
  return launchByAddress(kernel.func, kernel.gridDim, kernel.blockDim, kernel.kernelParams,
                         kernel.sharedMemBytes, stream, false, "", 0);
}
inline Error enqueue(const cudaMemcpy3DParms &copy, Stream *stream) {
  return cudaMemcpy3DAsync(&copy, stream);
}
inline Error enqueue(const cudaHostNodeParams &call, Stream *stream) {
  return cudaLaunchHostFunc(stream, call.fn, call.userData);
}
inline Error enqueue(const cudaMemsetParams &fill, Stream *stream) {
  if (!fill.dst || (fill.elementSize != 1 && fill.elementSize != 2 && fill.elementSize != 4))
    return fail(kInvalidValue);
  return submitWork(stream, [fill] {
    for (size_t y = 0; y < fill.height; ++y)
      for (size_t x = 0; x < fill.width; ++x)
        __builtin_memcpy(static_cast<char *>(fill.dst) + y * fill.pitch + x * fill.elementSize,
                         &fill.value, fill.elementSize);
  });
}

} // namespace xlate_executor

#define XLATE_NEW_NODE                                                                             \
  xlate_executor::GraphNode **node, xlate_executor::Graph *graph,                                  \
      xlate_executor::GraphNode *const *predecessors, size_t count

inline cudaError_t cudaGraphCreate(xlate_executor::Graph **out, unsigned) {
  return XLATE_RESULT(createGraph(out));
}
inline cudaError_t cudaGraphGetNodes(xlate_executor::Graph *graph,
                                     xlate_executor::GraphNode **nodes, size_t *count) {
  return XLATE_RESULT(listNodes(graph, nodes, count));
}
inline cudaError_t cudaGraphAddDependencies(xlate_executor::Graph *graph,
                                            xlate_executor::GraphNode *const *from,
                                            xlate_executor::GraphNode *const *to, size_t count) {
  auto status = cudaSuccess;
  for (size_t index = 0; index < count && !status; ++index)
    status = XLATE_RESULT(addEdge(graph, from[index], to[index]));
  return status;
}

inline cudaError_t cudaGraphAddChildGraphNode(XLATE_NEW_NODE, xlate_executor::Graph *child) {
  // Programs often name the last node as predecessor with the variable that receives the new one.
  xlate_executor::GraphNode *added = nullptr;
  auto status = XLATE_RESULT(addNode(node ? &added : nullptr, graph, child));
  for (size_t index = 0; index < count && !status; ++index)
    status = XLATE_RESULT(addEdge(graph, predecessors[index], added));
  return status ? status : xlate_executor::answer(node, added);
}

#define XLATE_ADD_NODE(work)                                                                       \
  xlate_executor::withRecorded([&](xlate_executor::Stream *stream) { return work; },               \
                               [&](xlate_executor::Graph *child) {                                 \
                                 return cudaGraphAddChildGraphNode(node, graph, predecessors,      \
                                                                   count, child);                  \
                               })

inline cudaError_t cudaGraphAddEmptyNode(XLATE_NEW_NODE) { return XLATE_ADD_NODE(cudaSuccess); }
inline cudaError_t cudaGraphAddMemcpyNode1D(XLATE_NEW_NODE, void *to, const void *from,
                                            size_t bytes, cudaMemcpyKind kind) {
  return XLATE_ADD_NODE(cudaMemcpyAsync(to, from, bytes, kind, stream));
}

#define XLATE_NODE_KIND(kind, Parameters)                                                          \
  inline cudaError_t cudaGraphAdd##kind##Node(XLATE_NEW_NODE,                                      \
                                              const cuda##Parameters *parameters) {                \
    return XLATE_ADD_NODE(xlate_executor::enqueue(*parameters, stream));                           \
  }                                                                                                \
  inline cudaError_t cudaGraphExec##kind##NodeSetParams(xlate_executor::Graph *graph,              \
                                                        xlate_executor::GraphNode *node,           \
                                                        const cuda##Parameters *parameters) {      \
    using namespace xlate_executor;                                                                \
    return withRecorded([&](Stream *stream) { return enqueue(*parameters, stream); },              \
                        [&](Graph *work) { return setNodeWork(graph, node, work); });              \
  }
XLATE_NODE_KIND(Kernel, KernelNodeParams)
XLATE_NODE_KIND(Memcpy, Memcpy3DParms)
XLATE_NODE_KIND(Memset, MemsetParams)
XLATE_NODE_KIND(Host, HostNodeParams)

#undef XLATE_NODE_KIND
#undef XLATE_ADD_NODE
#undef XLATE_NEW_NODE
