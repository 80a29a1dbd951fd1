// Graphs that are built node by node. A node holds what a capture of the same call would.
#pragma once

#include "volumes.h"

struct XLATE_API(KernelNodeParams) {
#ifdef __XLATE_CUDA__
  void *func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
#else
  dim3 blockDim;
  void **extra, *func;
  dim3 gridDim;
  void **kernelParams;
  unsigned sharedMemBytes;
#endif
};

struct XLATE_API(MemsetParams) {
  void *dst;
#ifdef __XLATE_CUDA__
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
#else
  unsigned elementSize;
  size_t height, pitch;
  unsigned value;
  size_t width;
#endif
};

struct XLATE_API(HostNodeParams) {
  XLATE_API(HostFn_t) fn;
  void *userData;
};

namespace xlate_executor {

inline Error enqueue(const XLATE_API(KernelNodeParams) & kernel, Stream *stream) {
  if (kernel.extra)
    diagnoseAt("", 0, "unsupported",
               "the executor takes a kernel node's arguments only from kernelParams");
  return launchByAddress(kernel.func, kernel.gridDim, kernel.blockDim, kernel.kernelParams,
                         kernel.sharedMemBytes, stream, false, "", 0);
}
inline Error enqueue(const XLATE_API(Memcpy3DParms) & copy, Stream *stream) {
  return XLATE_API(Memcpy3DAsync)(&copy, stream);
}
inline Error enqueue(const XLATE_API(HostNodeParams) & call, Stream *stream) {
  return XLATE_API(LaunchHostFunc)(stream, call.fn, call.userData);
}
inline Error enqueue(const XLATE_API(MemsetParams) & fill, Stream *stream) {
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

XLATE_CALL(GraphCreate)(xlate_executor::Graph **out, unsigned) {
  return XLATE_RESULT(createGraph(out));
}
XLATE_CALL(GraphGetNodes)(xlate_executor::Graph *graph, xlate_executor::GraphNode **nodes,
                          size_t *count) {
  return XLATE_RESULT(listNodes(graph, nodes, count));
}
XLATE_CALL(GraphAddDependencies)
(xlate_executor::Graph *graph, xlate_executor::GraphNode *const *from,
 xlate_executor::GraphNode *const *to, size_t count) {
  auto status = XLATE_API(Success);
  for (size_t index = 0; index < count && !status; ++index)
    status = XLATE_RESULT(addEdge(graph, from[index], to[index]));
  return status;
}

XLATE_CALL(GraphAddChildGraphNode)(XLATE_NEW_NODE, xlate_executor::Graph *child) {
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
                                 return XLATE_API(GraphAddChildGraphNode)(                         \
                                     node, graph, predecessors, count, child);                     \
                               })

XLATE_CALL(GraphAddEmptyNode)(XLATE_NEW_NODE) { return XLATE_ADD_NODE(XLATE_API(Success)); }
XLATE_CALL(GraphAddMemcpyNode1D)
(XLATE_NEW_NODE, void *to, const void *from, size_t bytes, XLATE_API(MemcpyKind) kind) {
  return XLATE_ADD_NODE(XLATE_API(MemcpyAsync)(to, from, bytes, kind, stream));
}

#define XLATE_NODE_KIND(kind, Parameters)                                                          \
  XLATE_CALL(GraphAdd##kind##Node)(XLATE_NEW_NODE, const XLATE_API(Parameters) * parameters) {     \
    return XLATE_ADD_NODE(xlate_executor::enqueue(*parameters, stream));                           \
  }                                                                                                \
  XLATE_CALL(GraphExec##kind##NodeSetParams)                                                       \
  (xlate_executor::Graph * graph, xlate_executor::GraphNode * node,                                \
   const XLATE_API(Parameters) * parameters) {                                                     \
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
