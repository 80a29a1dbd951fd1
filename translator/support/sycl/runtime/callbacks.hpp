// Host functions that run in a queue's order, and hold back its later work.
#pragma once

#include "capture.hpp"

namespace xlate {

using host_function = void (*)(void *data);
using queue_callback = void (*)(queue_ptr queue, status result, void *data);

namespace detail {

template <class Task> status enqueue_on_host(queue_ptr handle, Task task) {
  return enqueue(handle, [&](sycl::queue &queue) {
    queue.submit([&](sycl::handler &group) { group.host_task(task); });
  });
}

} // namespace detail

namespace calls {

inline status enqueue_host_function(queue_ptr queue, host_function function, void *data) {
  if (!function)
    return record(status::invalid_value);
  if (detail::is_recording(queue))
    return detail::record_work(queue, node_kind::host_node, [=](queue_ptr chosen) {
      return enqueue_host_function(chosen, function, data);
    });
  return detail::enqueue_on_host(queue, [=] { function(data); });
}

inline status enqueue_callback(queue_ptr queue, queue_callback callback, void *data,
                               unsigned flags) {
  if (!callback || flags)
    return record(status::invalid_value);
  return detail::enqueue_on_host(queue, [=] { callback(queue, status::success, data); });
}

} // namespace calls
} // namespace xlate
