// Streams, events and captured graphs. Work runs in the order in which the host submits it, which
// is one of the orders that a GPU may choose.
#include "xlate_executor/abi.h"

#include <ctime>
#include <mutex>
#include <set>
#include <vector>

namespace xlate_executor {

struct Graph {
  struct Node {
    Task task;
    std::vector<char> closure;
  };
  std::vector<Node> nodes;
  std::vector<Stream *> capturing;
};

struct Stream {
  unsigned flags;
  int priority;
  Graph *capture;
};

struct Event {
  bool timed;
  uint64_t time; // 0 until recorded
  Graph *capture;
};

namespace {

// The live objects of one type, so that a stale or wild handle is an error and not a crash.
template <class Object> class Handles {
public:
  static int create(Object **handle, const Object &initial) {
    if (!handle)
      return recordStatus(kInvalidValue);
    const std::lock_guard<std::mutex> lock(get().mutex_);
    get().live_.insert(*handle = new Object(initial));
    return kSuccess;
  }
  static bool has(Object *handle) {
    const std::lock_guard<std::mutex> lock(get().mutex_);
    return get().live_.count(handle);
  }
  static int destroy(Object *handle) {
    const std::lock_guard<std::mutex> lock(get().mutex_);
    if (!get().live_.erase(handle))
      return recordStatus(kInvalidHandle);
    delete handle;
    return kSuccess;
  }

private:
  static Handles &get() {
    static Handles &instance = *new Handles;
    return instance;
  }
  std::mutex mutex_;
  std::set<Object *> live_;
};

// Handles 0, 1 and 2 are the default, legacy and per-thread streams.
Stream *lookUp(Stream *handle) {
  static Stream builtIn[3];
  const auto number = reinterpret_cast<uintptr_t>(handle);
  return number < 3 ? &builtIn[number] : Handles<Stream>::has(handle) ? handle : nullptr;
}

void joinCapture(Stream *stream, Graph *graph) {
  stream->capture = graph;
  graph->capturing.push_back(stream);
}

} // namespace

uint64_t nanoseconds() {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000ull + now.tv_nsec;
}

int submit(Stream *handle, Task task, const void *closure, size_t bytes) {
  Stream *const stream = lookUp(handle);
  if (!stream)
    return recordStatus(kInvalidHandle);
  const char *const begin = static_cast<const char *>(closure);
  if (stream->capture)
    stream->capture->nodes.push_back({task, {begin, begin + bytes}});
  else
    task(closure);
  return kSuccess;
}

int createStream(Stream **stream, unsigned flags, int priority) {
  return Handles<Stream>::create(stream, {flags, priority, nullptr});
}

int destroyStream(Stream *stream) { return Handles<Stream>::destroy(stream); }

int describeStream(Stream *handle, unsigned *flags, int *priority, bool *capturing) {
  const Stream *const stream = lookUp(handle);
  if (!stream)
    return recordStatus(kInvalidHandle);
  if (flags)
    *flags = stream->flags;
  if (priority)
    *priority = stream->priority;
  if (capturing)
    *capturing = stream->capture;
  return kSuccess;
}

int synchronizeStream(Stream *handle) {
  const Stream *const stream = lookUp(handle);
  return recordStatus(!stream ? kInvalidHandle : stream->capture ? kCaptureUnsupported : kSuccess);
}

int createEvent(Event **event, bool timed) {
  return Handles<Event>::create(event, {timed, 0, nullptr});
}

int destroyEvent(Event *event) { return Handles<Event>::destroy(event); }

int checkEvent(Event *event) {
  return recordStatus(Handles<Event>::has(event) ? kSuccess : kInvalidHandle);
}

int recordEvent(Event *event, Stream *handle) {
  const Stream *const stream = lookUp(handle);
  if (!stream || !Handles<Event>::has(event))
    return recordStatus(kInvalidHandle);
  event->capture = stream->capture;
  event->time = stream->capture ? 0 : nanoseconds();
  return kSuccess;
}

int awaitEvent(Stream *handle, Event *event) {
  Stream *const stream = lookUp(handle);
  if (!stream || !Handles<Event>::has(event))
    return recordStatus(kInvalidHandle);
  // Waiting for an event of a capture that is under way draws the stream into that capture.
  if (!stream->capture && Handles<Graph>::has(event->capture) && !event->capture->capturing.empty())
    joinCapture(stream, event->capture);
  return kSuccess;
}

int elapsedTime(float *milliseconds, Event *start, Event *stop) {
  for (Event *event : {start, stop})
    if (!Handles<Event>::has(event) || !event->timed || !event->time)
      return recordStatus(kInvalidHandle);
  *milliseconds = int64_t(stop->time - start->time) / 1e6;
  return kSuccess;
}

int beginCapture(Stream *handle) {
  Stream *const stream = lookUp(handle);
  if (!stream)
    return recordStatus(kInvalidHandle);
  if (reinterpret_cast<uintptr_t>(handle) < 2)
    return recordStatus(kCaptureUnsupported);
  if (stream->capture)
    return recordStatus(kIllegalState);
  Graph *graph;
  Handles<Graph>::create(&graph, {});
  joinCapture(stream, graph);
  return kSuccess;
}

int endCapture(Stream *handle, Graph **graph) {
  const Stream *const stream = lookUp(handle);
  if (!stream || !stream->capture)
    return recordStatus(stream ? kIllegalState : kInvalidHandle);
  *graph = stream->capture;
  for (Stream *member : (*graph)->capturing)
    if (member == stream || Handles<Stream>::has(member))
      member->capture = nullptr;
  (*graph)->capturing.clear();
  return kSuccess;
}

int cloneGraph(Graph **clone, Graph *graph) {
  return Handles<Graph>::has(graph) ? Handles<Graph>::create(clone, *graph)
                                    : recordStatus(kInvalidValue);
}

int destroyGraph(Graph *graph) { return Handles<Graph>::destroy(graph); }

int launchGraph(Graph *graph, Stream *stream) {
  if (!Handles<Graph>::has(graph))
    return recordStatus(kInvalidValue);
  for (const Graph::Node &node : graph->nodes)
    if (const int status = submit(stream, node.task, node.closure.data(), node.closure.size()))
      return status;
  return kSuccess;
}

} // namespace xlate_executor
