// Dynamic parallelism, for launches that nothing waits for on the device. A kernel writes each of
// its launches into a queue. The host waits for that kernel and makes the launches in order, each
// followed by its own, before its program goes on. That order suits every use of streams and
// events.
//
// `Target` is a class of the target's child_launches header, with what the two do differently.
#ifndef XLATE_CHILD_QUEUE_H
#define XLATE_CHILD_QUEUE_H

#include "platform.h"

#ifdef XLATE_PORTED
// The room for the launches of one grid. Each takes 64 bytes and its arguments.
#ifndef XLATE_CHILD_QUEUE_BYTES
#define XLATE_CHILD_QUEUE_BYTES (64ull << 20)
#endif

extern "C++" {
#include <cstdio>
#include <cstdlib>
#include <map>
#include <mutex>
#include <set>
#include <vector>

namespace xlate {

struct child_shape {
  unsigned grid[3], block[3];
  unsigned long long shared_bytes;
};

namespace detail {

// Names a place that launches, alike for host and device.
using site_id = unsigned long long;

constexpr site_id site_hash(const char *text, site_id hash = 0xcbf29ce484222325) {
  while (*text)
    hash = (hash ^ *text++) * 0x100000001b3;
  return hash;
}

// The arguments follow it.
struct alignas(16) child_record {
  site_id site;
  child_shape shape;
  unsigned long long thread;
  unsigned bytes;
  bool is_tail, is_refused, is_error_unread;
};

struct alignas(16) child_queue {
  static constexpr unsigned most_refusals = 1024;
  unsigned long long used, refusals;
  unsigned long long refused[most_refusals]; // where each such record starts, plus one

  XLATE_HOST_DEVICE child_record *at(unsigned long long start) {
    return reinterpret_cast<child_record *>(reinterpret_cast<char *>(this + 1) + start);
  }
};

template <class... Values> struct held {
  template <class Launch, class... Earlier>
  void pass(const Launch &launch, const child_shape &shape, const Earlier &...earlier) const {
    launch(shape, earlier...);
  }
};
template <class First, class... Rest> struct held<First, Rest...> {
  First first;
  held<Rest...> rest;
  XLATE_DEVICE held(const First &first, const Rest &...rest) : first(first), rest{rest...} {}
  template <class Launch, class... Earlier>
  void pass(const Launch &launch, const child_shape &shape, const Earlier &...earlier) const {
    rest.pass(launch, shape, earlier..., first);
  }
};

// `Launch` is a lambda that holds nothing, so any bytes will do for it.
template <class Launch, class... Arguments>
void run_child(const child_shape &shape, const void *from) {
  struct call {
    held<Arguments...> arguments;
    Launch launch;
  };
  alignas(call) char bytes[sizeof(call)] = {};
  XLATE_MEMCPY(bytes, from, sizeof(held<Arguments...>));
  const call &made = *reinterpret_cast<const call *>(bytes);
  made.arguments.pass(made.launch, shape);
}

// Filled in before the program starts.
struct child_sites {
  using runner = void (*)(const child_shape &, const void *arguments);
  using teller = void (*)(child_queue *); // sets the pointer that one unit's kernels read

  std::map<site_id, runner> runners;
  std::set<teller> tellers;
  std::recursive_mutex turn;

  static child_sites &all() {
    static child_sites sites;
    return sites;
  }
  static bool add(site_id site, runner run, teller tell) {
    all().runners[site] = run;
    return all().tellers.insert(tell).second;
  }
};

XLATE_DEVICE bool is_launchable_shape(const child_shape &shape) {
  const unsigned long long threads = 1ull * shape.block[0] * shape.block[1] * shape.block[2];
  return threads && threads <= 1024 && shape.grid[0] && shape.grid[1] && shape.grid[2];
}

template <class Target, class... Arguments>
XLATE_DEVICE void push_child(child_queue *queue, site_id site, const child_shape &shape,
                             bool is_tail, const Arguments &...arguments) {
  const held<Arguments...> given{arguments...};
  constexpr unsigned bytes = sizeof(child_record) + (sizeof given + 15) / 16 * 16;
  const unsigned long long start = Target::add(&queue->used, bytes);
  if (start + bytes > XLATE_CHILD_QUEUE_BYTES)
    return; // the host sees it, and stops the program
  const bool is_refused = !is_launchable_shape(shape);
  child_record *const record = queue->at(start);
  *record = {site, shape, Target::thread(), bytes, is_tail, is_refused, is_refused};
  XLATE_MEMCPY(static_cast<void *>(record + 1), static_cast<const void *>(&given), sizeof given);
  const unsigned long long slot = is_refused ? Target::add(&queue->refusals, 1) : -1;
  if (slot < child_queue::most_refusals)
    Target::add(&queue->refused[slot], start + 1);
}

// Whether a launch of this thread was refused since it last asked.
template <class Target> XLATE_DEVICE bool has_refused_child(child_queue *queue, bool clears) {
  const unsigned long long refusals = queue ? Target::add(&queue->refusals, 0) : 0;
  bool has = false;
  for (unsigned each = 0; each < refusals && each < child_queue::most_refusals; ++each)
    if (const unsigned long long place = Target::add(&queue->refused[each], 0)) {
      child_record *const record = queue->at(place - 1);
      if (record->thread == Target::thread() && record->is_error_unread) {
        has = true;
        record->is_error_unread = !clears;
      }
    }
  return has;
}

// In `(with_children(), a parent's launch)`, it lasts until that launch has been made.
template <class Target> class child_scope {
public:
  child_scope() : lock(child_sites::all().turn) {
    queue = static_cast<child_queue *>(Target::allocate(sizeof *queue + XLATE_CHILD_QUEUE_BYTES));
    if (!queue)
      stop("no device memory is left for the queue of child launches");
    Target::clear(queue, sizeof *queue);
    tell_units(queue);
  }

  ~child_scope() {
    run_children();
    tell_units(nullptr);
    Target::release(queue);
  }

private:
  [[noreturn]] static void stop(const char *reason) {
    std::fprintf(stderr, "xlate: %s\n", reason);
    std::abort();
  }

  // The parent may be in a stream that does not wait for the default one.
  static void tell_units(child_queue *queue) {
    for (const child_sites::teller tell : child_sites::all().tellers)
      tell(queue);
    Target::wait();
  }

  // A grid is complete only when its children are, and its tail launches come after the others.
  // A fault stays with the runtime, where the program's next call finds it.
  void run_children() {
    unsigned long long used = 0;
    if (!Target::wait() || !Target::read(&used, &queue->used, sizeof used) || !used)
      return;
    if (used > XLATE_CHILD_QUEUE_BYTES)
      stop("a grid made too many launches; compile with a larger XLATE_CHILD_QUEUE_BYTES");
    std::vector<char> records(used);
    if (!Target::read(records.data(), queue->at(0), used))
      return;
    Target::clear(queue, sizeof *queue);
    for (const bool tails : {false, true})
      for (unsigned long long start = 0; start < used;) {
        const auto *record = reinterpret_cast<const child_record *>(&records[start]);
        start += record->bytes;
        if (record->is_refused || record->is_tail != tails)
          continue;
        const auto found = child_sites::all().runners.find(record->site);
        if (found == child_sites::all().runners.end())
          stop("a kernel made a launch that the host's compiler has not seen");
        found->second(record->shape, record + 1);
        run_children();
      }
  }

  std::lock_guard<std::recursive_mutex> lock;
  child_queue *queue;
};

} // namespace detail
} // namespace xlate
}
#endif

#endif // XLATE_CHILD_QUEUE_H
