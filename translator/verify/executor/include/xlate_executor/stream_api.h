// Runtime calls for streams, events, host callbacks and captured graphs.
#pragma once

#include "memory_api.h"

XLATE_CALL(StreamCreateWithPriority)(xlate_executor::Stream **out, unsigned flags, int priority) {
  return XLATE_RESULT(createStream(out, flags, priority));
}
XLATE_CALL(StreamCreateWithFlags)(xlate_executor::Stream **out, unsigned flags) {
  return XLATE_RESULT(createStream(out, flags, 0));
}
XLATE_CALL(StreamCreate)(xlate_executor::Stream **out) {
  return XLATE_RESULT(createStream(out, 0, 0));
}
XLATE_CALL(StreamDestroy)(xlate_executor::Stream *stream) {
  return XLATE_RESULT(destroyStream(stream));
}
XLATE_CALL(StreamSynchronize)(xlate_executor::Stream *stream) {
  return XLATE_RESULT(synchronizeStream(stream));
}
XLATE_CALL(StreamQuery)(xlate_executor::Stream *stream) {
  return XLATE_RESULT(synchronizeStream(stream));
}
XLATE_CALL(StreamGetFlags)(xlate_executor::Stream *stream, unsigned *flags) {
  return XLATE_RESULT(describeStream(stream, flags, nullptr, nullptr));
}
XLATE_CALL(StreamGetPriority)(xlate_executor::Stream *stream, int *priority) {
  return XLATE_RESULT(describeStream(stream, nullptr, priority, nullptr));
}
XLATE_CALL(DeviceGetStreamPriorityRange)(int *least, int *greatest) {
  if (least)
    *least = 0;
  if (greatest)
    *greatest = -1;
  return XLATE_API(Success);
}
XLATE_CALL(StreamWaitEvent)
(xlate_executor::Stream *stream, xlate_executor::Event *event, unsigned = 0) {
  return XLATE_RESULT(awaitEvent(stream, event));
}

XLATE_CALL(StreamAttachMemAsync)
(xlate_executor::Stream *stream, const void *, size_t = 0, unsigned = XLATE_API(MemAttachSingle)) {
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

XLATE_CALL(LaunchHostFunc)(xlate_executor::Stream *stream, XLATE_API(HostFn_t) call, void *data) {
  return submitWork(stream, [=] { call(data); });
}
XLATE_CALL(StreamAddCallback)
(xlate_executor::Stream *stream, XLATE_API(StreamCallback_t) call, void *data, unsigned) {
  return submitWork(stream, [=] { call(stream, XLATE_API(Success), data); });
}

XLATE_CALL(EventCreateWithFlags)(xlate_executor::Event **out, unsigned flags) {
  return XLATE_RESULT(createEvent(out, !(flags & XLATE_API(EventDisableTiming))));
}
XLATE_CALL(EventCreate)(xlate_executor::Event **out) {
  return XLATE_RESULT(createEvent(out, true));
}
#ifdef __XLATE_CUDA__
XLATE_CALL(EventCreate)(xlate_executor::Event **out, unsigned flags) {
  return cudaEventCreateWithFlags(out, flags);
}
XLATE_CALL(ThreadSynchronize)() { return cudaDeviceSynchronize(); }
XLATE_CALL(ThreadExit)() { return cudaDeviceReset(); }
#endif
XLATE_CALL(EventDestroy)(xlate_executor::Event *event) { return XLATE_RESULT(destroyEvent(event)); }
XLATE_CALL(EventRecord)(xlate_executor::Event *event, XLATE_STREAM) {
  return XLATE_RESULT(recordEvent(event, stream));
}
XLATE_CALL(EventQuery)(xlate_executor::Event *event) { return XLATE_RESULT(checkEvent(event)); }
XLATE_CALL(EventSynchronize)(xlate_executor::Event *event) {
  return XLATE_RESULT(checkEvent(event));
}
XLATE_CALL(EventElapsedTime)
(float *milliseconds, xlate_executor::Event *start, xlate_executor::Event *stop) {
  return XLATE_RESULT(elapsedTime(milliseconds, start, stop));
}

XLATE_CALL(StreamBeginCapture)(xlate_executor::Stream *stream, XLATE_API(StreamCaptureMode)) {
  return XLATE_RESULT(beginCapture(stream));
}
XLATE_CALL(StreamEndCapture)(xlate_executor::Stream *stream, xlate_executor::Graph **graph) {
  return XLATE_RESULT(endCapture(stream, graph));
}
XLATE_CALL(StreamIsCapturing)(xlate_executor::Stream *stream,
                              XLATE_API(StreamCaptureStatus) * out) {
  bool capturing = false;
  const auto status = XLATE_RESULT(describeStream(stream, nullptr, nullptr, &capturing));
  *out = XLATE_API(StreamCaptureStatus)(capturing);
  return status;
}
XLATE_CALL(GraphClone)(xlate_executor::Graph **out, xlate_executor::Graph *graph) {
  return XLATE_RESULT(cloneGraph(out, graph));
}
XLATE_CALL(GraphInstantiate)
(xlate_executor::Graph **out, xlate_executor::Graph *graph, XLATE_API(GraphNode_t) *, char *,
 size_t) {
  return XLATE_RESULT(cloneGraph(out, graph));
}
XLATE_CALL(GraphInstantiateWithFlags)
(xlate_executor::Graph **out, xlate_executor::Graph *graph, unsigned long long = 0) {
  return XLATE_RESULT(cloneGraph(out, graph));
}
#ifdef __XLATE_CUDA__
XLATE_CALL(GraphInstantiate)
(xlate_executor::Graph **out, xlate_executor::Graph *graph, unsigned long long = 0) {
  return XLATE_RESULT(cloneGraph(out, graph));
}
#endif
XLATE_CALL(GraphLaunch)(xlate_executor::Graph *graph, xlate_executor::Stream *stream) {
  return XLATE_RESULT(launchGraph(graph, stream));
}
XLATE_CALL(GraphDestroy)(xlate_executor::Graph *graph) { return XLATE_RESULT(destroyGraph(graph)); }
XLATE_CALL(GraphExecDestroy)(xlate_executor::Graph *graph) {
  return XLATE_RESULT(destroyGraph(graph));
}
