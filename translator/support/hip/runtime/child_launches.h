// Dynamic parallelism, for launches that nothing waits for on the device. A kernel writes each of
// its launches into a queue. The host waits for that kernel and makes the launches in order, each
// followed by its own, before its program goes on. That order suits every use of streams and
// events.
#ifndef XLATE_CHILD_LAUNCHES_H
#define XLATE_CHILD_LAUNCHES_H

#include "platform.h"

#ifdef XLATE_AMD
extern "C++" {
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <vector>

// The room for the launches of one grid. Each takes 64 bytes and its arguments.
#ifndef XLATE_CHILD_QUEUE_BYTES
#define XLATE_CHILD_QUEUE_BYTES (64ull << 20)
#endif

#define XLATE_TAIL_LAUNCH ((hipStream_t)3)
#define XLATE_FIRE_AND_FORGET ((hipStream_t)4)

// Takes the place of `kernel<<<...>>>` in device code.
#define XLATE_CHILD(...)                                                                           \
  ::xlate::child<::xlate::detail::hash_of(                                                         \
      #__VA_ARGS__, ::xlate::detail::hash_of(__PRETTY_FUNCTION__, __LINE__))>(                     \
      [] __host__(const ::xlate::child_shape &xlate_shape, auto... xlate_arguments) {              \
        __VA_ARGS__<<<xlate_shape.grid, xlate_shape.block, xlate_shape.shared_bytes>>>(            \
            xlate_arguments...);                                                                   \
      })

namespace xlate {

struct child_shape {
  dim3 grid, block;
  size_t shared_bytes;
};

namespace detail {

using child_runner = void (*)(const child_shape &, const void *call);

// The call and its arguments follow it.
struct alignas(16) child_record {
  child_runner run; // null if the launch was refused
  child_shape shape;
  unsigned long long thread;
  unsigned bytes;
  bool is_tail, is_error_unread;
};

struct alignas(16) child_queue {
  unsigned long long used;
  // Where each refused launch is, plus one, for `hipGetLastError`.
  unsigned long long refusals, refused[1024];
  XLATE_HOST_DEVICE char *records() { return reinterpret_cast<char *>(this + 1); }
};

// What the host tells each place in the device code that launches.
struct child_site {
  child_queue *queue;
  child_runner run;
};

struct known_site {
  hipError_t (*tell)(child_site);
  child_runner run;
};

inline std::vector<known_site> &known_sites() {
  static std::vector<known_site> sites;
  return sites;
}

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

template <class Launch, class... Arguments> struct child_call {
  Launch launch;
  held<Arguments...> arguments;
  static void run(const child_shape &shape, const void *bytes) {
    alignas(child_call) char aligned[sizeof(child_call)];
    XLATE_MEMCPY(aligned, bytes, sizeof aligned);
    const auto &call = *reinterpret_cast<const child_call *>(aligned);
    call.arguments.pass(call.launch, shape);
  }
};

struct no_call {
  static constexpr child_runner run = nullptr;
};

// Names a place that launches, alike for host and device. A lambda's type cannot: inside a kernel,
// clang mangles it differently for the two.
using site_id = unsigned long long;
constexpr site_id hash_of(const char *text, site_id hash) {
  while (*text)
    hash = (hash ^ *text++) * 0x100000001b3;
  return hash;
}
template <class... Arguments> constexpr site_id with_types(site_id place) {
  return hash_of(__PRETTY_FUNCTION__, place);
}

XLATE_DEVICE unsigned long long thread_in_grid() {
  const unsigned long long block =
      (blockIdx.z * 1ull * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  return block * 1024 + (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

XLATE_DEVICE bool is_launchable(const child_shape &shape) {
  const unsigned long long threads = shape.block.x * 1ull * shape.block.y * shape.block.z;
  return threads && threads <= 1024 && shape.grid.x && shape.grid.y && shape.grid.z;
}

// Each unit has its own device code, and so its own variables.
namespace {

template <site_id Id> __device__ child_site site_of;

template <site_id Id, class Call> struct site_entry {
  static hipError_t tell(child_site site) {
    return hipMemcpyToSymbol(site_of<Id>, &site, sizeof site);
  }
  static inline const bool is_made = (known_sites().push_back({tell, Call::run}), true);
};

template <site_id Id, class Call> XLATE_DEVICE child_site find_site() {
  (void)[] __host__ { return site_entry<Id, Call>::is_made; };
  return site_of<Id>;
}

template <site_id Place, class Launch> struct pending_child {
  Launch launch;
  child_shape shape;
  bool is_tail;

  template <class... Arguments> XLATE_DEVICE void operator()(Arguments... arguments) const {
    using Call = child_call<Launch, Arguments...>;
    const child_site site = find_site<with_types<Arguments...>(Place), Call>();
    if (!site.queue) {
      printf("xlate: a kernel that launches kernels must be launched with xlate::with_children\n");
      __builtin_trap();
    }
    constexpr unsigned bytes = sizeof(child_record) + (sizeof(Call) + 15) / 16 * 16;
    const unsigned long long start = atomicAdd(&site.queue->used, 1ull * bytes);
    if (start + bytes > XLATE_CHILD_QUEUE_BYTES)
      return; // the host sees it, and stops the program
    const bool is_refused = !is_launchable(shape);
    auto *record = reinterpret_cast<child_record *>(site.queue->records() + start);
    *record = {
        is_refused ? nullptr : site.run, shape, thread_in_grid(), bytes, is_tail, is_refused};
    const Call call{launch, {arguments...}};
    XLATE_MEMCPY(static_cast<void *>(record + 1), static_cast<const void *>(&call), sizeof call);
    if (is_refused) {
      __threadfence();
      atomicExch(&site.queue->refused[atomicAdd(&site.queue->refusals, 1ull) % 1024], start + 1);
    }
  }
};

template <site_id Place, class Launch> struct unshaped_child {
  Launch launch;
  XLATE_DEVICE pending_child<Place, Launch>
  operator()(dim3 grid, dim3 block, size_t shared_bytes = 0, hipStream_t stream = nullptr) const {
    return {launch, {grid, block, shared_bytes}, stream == XLATE_TAIL_LAUNCH};
  }
};

XLATE_DEVICE hipError_t last_child_error(bool clears) {
  child_queue *const queue = find_site<0, no_call>().queue;
  const unsigned long long refusals = queue ? atomicAdd(&queue->refusals, 0ull) : 0;
  hipError_t error = hipSuccess;
  for (unsigned each = 0; each < refusals && each < 1024; ++each)
    if (const unsigned long long place = atomicAdd(&queue->refused[each], 0ull)) {
      __threadfence();
      auto *record = reinterpret_cast<child_record *>(queue->records() + place - 1);
      if (record->thread == thread_in_grid() && record->is_error_unread) {
        error = hipErrorInvalidConfiguration;
        record->is_error_unread = !clears;
      }
    }
  return error;
}

} // namespace
} // namespace detail

template <detail::site_id Place, class Launch>
static XLATE_DEVICE detail::unshaped_child<Place, Launch> child(Launch launch) {
  return {launch};
}

// In `(with_children(), parent<<<...>>>(...))`, it lasts until the launch has been made.
class with_children {
public:
  with_children() : lock(turn()) {
    if (hipMalloc(&queue, sizeof *queue + XLATE_CHILD_QUEUE_BYTES) != hipSuccess)
      stop("no device memory is left for the queue of child launches");
    empty_queue();
    tell_sites(queue);
  }

  ~with_children() {
    run_children();
    tell_sites(nullptr);
    (void)hipFree(queue);
  }

private:
  static std::recursive_mutex &turn() {
    static std::recursive_mutex one;
    return one;
  }

  [[noreturn]] static void stop(const char *reason) {
    std::fprintf(stderr, "xlate: %s\n", reason);
    std::abort();
  }

  // The parent may be in a stream that does not wait for the default one.
  static void tell_sites(detail::child_queue *queue) {
    for (const detail::known_site &site : detail::known_sites())
      (void)site.tell({queue, site.run});
    (void)hipStreamSynchronize(nullptr);
  }

  void empty_queue() { (void)hipMemset(queue, 0, sizeof *queue); }

  // A grid is complete only when its children are, and its tail launches come after the others.
  // A fault stays with the runtime, where the program's next call finds it.
  void run_children() {
    unsigned long long used = 0;
    if (hipDeviceSynchronize() != hipSuccess ||
        hipMemcpy(&used, &queue->used, sizeof used, hipMemcpyDeviceToHost) != hipSuccess || !used)
      return;
    if (used > XLATE_CHILD_QUEUE_BYTES)
      stop("a grid made too many launches; compile with a larger XLATE_CHILD_QUEUE_BYTES");
    std::vector<char> records(used);
    if (hipMemcpy(records.data(), queue->records(), used, hipMemcpyDeviceToHost) != hipSuccess)
      return;
    empty_queue();
    for (const bool tails : {false, true})
      for (size_t at = 0; at < used;) {
        const auto *record = reinterpret_cast<const detail::child_record *>(&records[at]);
        at += record->bytes;
        if (record->run && record->is_tail == tails) {
          record->run(record->shape, record + 1);
          run_children();
        }
      }
  }

  std::lock_guard<std::recursive_mutex> lock;
  detail::child_queue *queue = nullptr;
};

} // namespace xlate

// The device's overloads of the runtime. Since launches run in order, streams and events need
// nothing.
#define XLATE_DEVICE_CALL static XLATE_DEVICE __attribute__((unused))
XLATE_DEVICE_CALL hipError_t hipGetLastError() { return xlate::detail::last_child_error(true); }
XLATE_DEVICE_CALL hipError_t hipPeekAtLastError() { return xlate::detail::last_child_error(false); }
XLATE_DEVICE_CALL const char *hipGetErrorString(hipError_t error) {
  return error == hipSuccess                     ? "no error"
         : error == hipErrorInvalidConfiguration ? "invalid configuration argument"
                                                 : "unknown error";
}
XLATE_DEVICE_CALL hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned) {
  *stream = nullptr;
  return hipSuccess;
}
XLATE_DEVICE_CALL hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned) {
  *event = nullptr;
  return hipSuccess;
}
XLATE_DEVICE_CALL hipError_t hipStreamDestroy(hipStream_t) { return hipSuccess; }
XLATE_DEVICE_CALL hipError_t hipEventDestroy(hipEvent_t) { return hipSuccess; }
XLATE_DEVICE_CALL hipError_t hipEventRecord(hipEvent_t, hipStream_t = nullptr) {
  return hipSuccess;
}
XLATE_DEVICE_CALL hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t, unsigned = 0) {
  return hipSuccess;
}
#undef XLATE_DEVICE_CALL
}

#elif defined(XLATE_NVIDIA)
#define XLATE_TAIL_LAUNCH cudaStreamTailLaunch
#define XLATE_FIRE_AND_FORGET cudaStreamFireAndForget
#define XLATE_CHILD(...) __VA_ARGS__ XLATE_CHILD_SHAPE
#define XLATE_CHILD_SHAPE(...) <<<__VA_ARGS__>>>

namespace xlate {
inline void with_children() {}
} // namespace xlate
#endif

#endif // XLATE_CHILD_LAUNCHES_H
