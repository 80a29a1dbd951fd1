// Streams, events and graphs. Work runs in the order in which the host submits it, which
// is one of the orders that a GPU may choose.
#include "abi.h"

#include <algorithm>
#include <ctime>
#include <mutex>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace xlate_executor {

struct Step {
  Task task;
  std::vector<char> closure;
};

struct Graph {
  struct Node {
    std::vector<Step> steps;
    std::vector<size_t> predecessors;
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

void capture(Graph *graph, std::vector<Step> steps) {
  Graph::Node node{std::move(steps), {}};
  if (!graph->nodes.empty())
    node.predecessors.push_back(graph->nodes.size() - 1);
  graph->nodes.push_back(std::move(node));
}

GraphNode *handleOf(size_t position) { return reinterpret_cast<GraphNode *>(position + 1); }
size_t positionOf(GraphNode *node) { return reinterpret_cast<uintptr_t>(node) - 1; }
bool holds(Graph *graph, GraphNode *node) {
  return Handles<Graph>::has(graph) && positionOf(node) < graph->nodes.size();
}

// Each node's steps after those of its predecessors. Nothing, if the edges form a cycle.
std::optional<std::vector<Step>> stepsInOrder(const Graph &graph) {
  std::vector<Step> steps;
  std::vector<bool> done(graph.nodes.size());
  for (size_t left = done.size(), before = 0; left;) {
    if (std::exchange(before, left) == left)
      return std::nullopt;
    for (size_t position = 0; position < done.size(); ++position) {
      const auto &[own, predecessors] = graph.nodes[position];
      if (done[position] || !std::all_of(predecessors.begin(), predecessors.end(),
                                         [&](size_t other) { return bool(done[other]); }))
        continue;
      steps.insert(steps.end(), own.begin(), own.end());
      done[position] = true;
      --left;
    }
  }
  return steps;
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
    capture(stream->capture, {Step{task, {begin, begin + bytes}}});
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

int createGraph(Graph **graph) { return Handles<Graph>::create(graph, {}); }

int addNode(GraphNode **node, Graph *graph, Graph *work) {
  if (!node || !Handles<Graph>::has(graph))
    return recordStatus(kInvalidValue);
  graph->nodes.emplace_back();
  *node = handleOf(graph->nodes.size() - 1);
  const int status = setNodeWork(graph, *node, work);
  if (status)
    graph->nodes.pop_back();
  return status;
}

int setNodeWork(Graph *graph, GraphNode *node, Graph *work) {
  const auto steps = Handles<Graph>::has(work) ? stepsInOrder(*work) : std::nullopt;
  if (!steps || !holds(graph, node))
    return recordStatus(kInvalidValue);
  graph->nodes[positionOf(node)].steps = *steps;
  return kSuccess;
}

int addEdge(Graph *graph, GraphNode *from, GraphNode *to) {
  if (!holds(graph, from) || !holds(graph, to) || from == to)
    return recordStatus(kInvalidValue);
  graph->nodes[positionOf(to)].predecessors.push_back(positionOf(from));
  return kSuccess;
}

int listNodes(Graph *graph, GraphNode **nodes, size_t *count) {
  if (!count || !Handles<Graph>::has(graph))
    return recordStatus(kInvalidValue);
  const size_t present = graph->nodes.size();
  for (size_t position = 0; nodes && position < *count; ++position)
    nodes[position] = position < present ? handleOf(position) : nullptr;
  *count = nodes ? std::min(*count, present) : present;
  return kSuccess;
}

int cloneGraph(Graph **clone, Graph *graph) {
  return Handles<Graph>::has(graph) ? Handles<Graph>::create(clone, *graph)
                                    : recordStatus(kInvalidValue);
}

int destroyGraph(Graph *graph) { return Handles<Graph>::destroy(graph); }

int launchGraph(Graph *graph, Stream *handle) {
  const auto steps = Handles<Graph>::has(graph) ? stepsInOrder(*graph) : std::nullopt;
  const Stream *const stream = lookUp(handle);
  if (!steps || !stream)
    return recordStatus(stream ? kInvalidValue : kInvalidHandle);
  if (stream->capture)
    capture(stream->capture, *steps);
  else
    for (const Step &step : *steps)
      step.task(step.closure.data());
  return kSuccess;
}

} // namespace xlate_executor
