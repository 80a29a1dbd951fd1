// Runtime calls for streams, events, host callbacks and captured graphs.
#pragma once

#include "memory_api.h"

inline cudaError_t cudaStreamCreateWithPriority(xlate_executor::Stream **out, unsigned flags,
                                                int priority) {
  return XLATE_RESULT(createStream(out, flags, priority));
}
inline cudaError_t cudaStreamCreateWithFlags(xlate_executor::Stream **out, unsigned flags) {
  return XLATE_RESULT(createStream(out, flags, 0));
}
inline cudaError_t cudaStreamCreate(xlate_executor::Stream **out) {
  return XLATE_RESULT(createStream(out, 0, 0));
}
inline cudaError_t cudaStreamDestroy(xlate_executor::Stream *stream) {
  return XLATE_RESULT(destroyStream(stream));
}
inline cudaError_t cudaStreamSynchronize(xlate_executor::Stream *stream) {
  return XLATE_RESULT(synchronizeStream(stream));
}
inline cudaError_t cudaStreamQuery(xlate_executor::Stream *stream) {
  return XLATE_RESULT(synchronizeStream(stream));
}
inline cudaError_t cudaStreamGetFlags(xlate_executor::Stream *stream, unsigned *flags) {
  return XLATE_RESULT(describeStream(stream, flags, nullptr, nullptr));
}
inline cudaError_t cudaStreamGetPriority(xlate_executor::Stream *stream, int *priority) {
  return XLATE_RESULT(describeStream(stream, nullptr, priority, nullptr));
}
inline cudaError_t cudaDeviceGetStreamPriorityRange(int *least, int *greatest) {
  if (least)
    *least = 0;
  if (greatest)
    *greatest = -1;
  return cudaSuccess;
}
inline cudaError_t cudaStreamWaitEvent(xlate_executor::Stream *stream, xlate_executor::Event *event,
                                       unsigned = 0) {
  return XLATE_RESULT(awaitEvent(stream, event));
}

inline cudaError_t cudaStreamAttachMemAsync(xlate_executor::Stream *stream, const void *,
                                            size_t = 0, unsigned = cudaMemAttachSingle) {
  return XLATE_RESULT(describeStream(stream, nullptr, nullptr, nullptr));
}

namespace xlate_executor {
// Hands `use` a graph of the work that `enqueue` puts into a stream, none of which has run.
template <class Enqueue, class Use> Error withRecorded(Enqueue enqueue, Use use) {
  Stream *stream;
  Graph *work;
  createStream(&stream, 0, 0);
  beginCapture(stream);
  int status = enqueue(stream);
  endCapture(stream, &work);
  if (!status)
    status = use(work);
  destroyGraph(work);
  destroyStream(stream);
  return Error(status);
}

template <class Work> Error submitWork(Stream *stream, const Work &work) {
  const Task run = [](const void *closure) { (*static_cast<const Work *>(closure))(); };
  return Error(submit(stream, run, &work, sizeof work));
}
} // namespace xlate_executor

inline cudaError_t cudaLaunchHostFunc(xlate_executor::Stream *stream, cudaHostFn_t call,
                                      void *data) {
  return submitWork(stream, [=] { call(data); });
}
inline cudaError_t cudaStreamAddCallback(xlate_executor::Stream *stream, cudaStreamCallback_t call,
                                         void *data, unsigned) {
  return submitWork(stream, [=] { call(stream, cudaSuccess, data); });
}

inline cudaError_t cudaEventCreateWithFlags(xlate_executor::Event **out, unsigned flags) {
  return XLATE_RESULT(createEvent(out, !(flags & cudaEventDisableTiming)));
}
inline cudaError_t cudaEventCreate(xlate_executor::Event **out) {
  return XLATE_RESULT(createEvent(out, true));
}
inline cudaError_t cudaEventCreate(xlate_executor::Event **out, unsigned flags) {
  return cudaEventCreateWithFlags(out, flags);
}
inline cudaError_t cudaThreadSynchronize() { return cudaDeviceSynchronize(); }
inline cudaError_t cudaThreadExit() { return cudaDeviceReset(); }
inline cudaError_t cudaEventDestroy(xlate_executor::Event *event) {
  return XLATE_RESULT(destroyEvent(event));
}
inline cudaError_t cudaEventRecord(xlate_executor::Event *event, XLATE_STREAM) {
  return XLATE_RESULT(recordEvent(event, stream));
}
inline cudaError_t cudaEventQuery(xlate_executor::Event *event) {
  return XLATE_RESULT(checkEvent(event));
}
inline cudaError_t cudaEventSynchronize(xlate_executor::Event *event) {
  return XLATE_RESULT(checkEvent(event));
}
inline cudaError_t cudaEventElapsedTime(float *milliseconds, xlate_executor::Event *start,
                                        xlate_executor::Event *stop) {
  return XLATE_RESULT(elapsedTime(milliseconds, start, stop));
}

inline cudaError_t cudaStreamBeginCapture(xlate_executor::Stream *stream, cudaStreamCaptureMode) {
  return XLATE_RESULT(beginCapture(stream));
}
inline cudaError_t cudaStreamEndCapture(xlate_executor::Stream *stream,
                                        xlate_executor::Graph **graph) {
  return XLATE_RESULT(endCapture(stream, graph));
}
inline cudaError_t cudaStreamIsCapturing(xlate_executor::Stream *stream,
                                         cudaStreamCaptureStatus *out) {
  bool capturing = false;
  const auto status = XLATE_RESULT(describeStream(stream, nullptr, nullptr, &capturing));
  *out = cudaStreamCaptureStatus(capturing);
  return status;
}
inline cudaError_t cudaGraphClone(xlate_executor::Graph **out, xlate_executor::Graph *graph) {
  return XLATE_RESULT(cloneGraph(out, graph));
}
inline cudaError_t cudaGraphInstantiate(xlate_executor::Graph **out, xlate_executor::Graph *graph,
                                        cudaGraphNode_t *, char *, size_t) {
  return XLATE_RESULT(cloneGraph(out, graph));
}
inline cudaError_t cudaGraphInstantiateWithFlags(xlate_executor::Graph **out,
                                                 xlate_executor::Graph *graph,
                                                 unsigned long long = 0) {
  return XLATE_RESULT(cloneGraph(out, graph));
}
inline cudaError_t cudaGraphInstantiate(xlate_executor::Graph **out, xlate_executor::Graph *graph,
                                        unsigned long long = 0) {
  return XLATE_RESULT(cloneGraph(out, graph));
}
inline cudaError_t cudaGraphLaunch(xlate_executor::Graph *graph, xlate_executor::Stream *stream) {
  return XLATE_RESULT(launchGraph(graph, stream));
}
inline cudaError_t cudaGraphDestroy(xlate_executor::Graph *graph) {
  return XLATE_RESULT(destroyGraph(graph));
}
inline cudaError_t cudaGraphExecDestroy(xlate_executor::Graph *graph) {
  return XLATE_RESULT(destroyGraph(graph));
}
