// Making a graph from the work that a program sends to its queues.
#pragma once

#include "capture.hpp"

#include <set>

namespace xlate {

namespace enumerations {
enum capture_status : int { not_capturing, capture_active, capture_failed };
}
using enumerations::capture_status;

namespace detail {

// Whether the queue that began the capture has waited for the work of all the others.
inline bool is_joined(const capture &ended) {
  const node_list &last = ended.queues.front()->last_nodes;
  std::set<graph_node *> awaited(last.begin(), last.end());
  const auto &nodes = ended.graph->nodes;
  for (auto each = nodes.rbegin(); each != nodes.rend(); ++each)
    if (awaited.contains(each->get()))
      awaited.insert((*each)->after.begin(), (*each)->after.end());
  return std::all_of(ended.queues.begin(), ended.queues.end(), [&](const shared_queue &queue) {
    return std::all_of(queue->last_nodes.begin(), queue->last_nodes.end(),
                       [&](graph_node *node) { return awaited.contains(node); });
  });
}

} // namespace detail

namespace calls {

inline status begin_capture(queue_ptr queue, capture_mode mode) {
  return detail::with_runtime([&] {
    const auto lock = detail::runtime::get().lock();
    if (!queue)
      return status::capture_unsupported;
    if (detail::capturing_state(queue))
      return status::illegal_state;
    return detail::join_capture(queue, std::make_shared<detail::capture>(detail::capture{mode, {}}),
                                {});
  });
}

inline status end_capture(queue_ptr queue, graph_record **graph) {
  if (graph)
    *graph = nullptr;
  return detail::with_runtime([&] {
    const auto lock = detail::runtime::get().lock();
    const detail::shared_queue state = detail::capturing_state(queue);
    if (!state)
      return status::illegal_state;
    const std::shared_ptr<detail::capture> ended = state->capturing;
    if (state != ended->queues.front())
      return status::capture_unmatched;
    if (ended->mode != capture_mode::relaxed && ended->thread != std::this_thread::get_id())
      return status::capture_wrong_thread;
    const status result = ended->has_failed()          ? status::capture_invalidated
                          : !detail::is_joined(*ended) ? status::capture_unjoined
                                                       : status::success;
    for (const detail::shared_queue &each : ended->queues) {
      each->capturing = nullptr;
      each->capture_failed = false;
      each->last_nodes.clear();
    }
    if (graph && result == status::success)
      *graph = ended->graph.release();
    return result;
  });
}

inline status get_capture_status(queue_ptr queue, capture_status *found) {
  return detail::with_runtime([&] {
    const auto lock = detail::runtime::get().lock();
    const detail::shared_queue state = detail::capturing_state(queue);
    if (!state)
      return detail::answer(found, capture_status::not_capturing);
    return detail::answer(found, state->capturing->has_failed() ? capture_status::capture_failed
                                                                : capture_status::capture_active);
  });
}

} // namespace calls
} // namespace xlate
