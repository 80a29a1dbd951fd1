// Kernels that launch kernels, through the queue in child_queue.h.
#ifndef XLATE_CHILD_LAUNCHES_H
#define XLATE_CHILD_LAUNCHES_H

#include "child_queue.h"

#ifdef XLATE_AMD
#define XLATE_TAIL_LAUNCH ((hipStream_t)3)
#define XLATE_FIRE_AND_FORGET ((hipStream_t)4)

// Takes the place of `kernel<<<...>>>` in device code. The lambda's type cannot name the place:
// inside a kernel, clang mangles it differently for host and device.
#define XLATE_CHILD(...)                                                                           \
  ::xlate::child<::xlate::detail::site_hash(                                                       \
      #__VA_ARGS__, ::xlate::detail::site_hash(__PRETTY_FUNCTION__, __LINE__))>(                   \
      [] __host__(const ::xlate::child_shape &xlate_shape, auto... xlate_arguments) {              \
        __VA_ARGS__<<<::xlate::detail::as_dim3(xlate_shape.grid),                                  \
                      ::xlate::detail::as_dim3(xlate_shape.block), xlate_shape.shared_bytes>>>(    \
            xlate_arguments...);                                                                   \
      })

extern "C++" {
namespace xlate {
namespace detail {

inline dim3 as_dim3(const unsigned (&sizes)[3]) { return dim3(sizes[0], sizes[1], sizes[2]); }

template <class... Arguments> constexpr site_id with_types(site_id place) {
  return site_hash(__PRETTY_FUNCTION__, place);
}

struct hip_children {
  static XLATE_DEVICE unsigned long long add(unsigned long long *to, unsigned long long amount) {
    return __hip_atomic_fetch_add(to, amount, __ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_AGENT);
  }
  static XLATE_DEVICE unsigned long long thread() {
    const auto block = (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    return block * 1024 + (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }

  static void *allocate(size_t bytes) {
    void *memory;
    return hipMalloc(&memory, bytes) == hipSuccess ? memory : nullptr;
  }
  static void release(void *memory) { (void)hipFree(memory); }
  static void clear(void *memory, size_t bytes) { (void)hipMemset(memory, 0, bytes); }
  static bool wait() { return hipDeviceSynchronize() == hipSuccess; }
  static bool read(void *to, const void *from, size_t bytes) {
    return hipMemcpy(to, from, bytes, hipMemcpyDeviceToHost) == hipSuccess;
  }
};

// Each unit has its own device code, and so its own variable.
namespace {

__device__ child_queue *unit_queue;

inline void tell_unit(child_queue *queue) {
  (void)hipMemcpyToSymbol(unit_queue, &queue, sizeof queue);
}

template <site_id Site, class Launch, class... Arguments> struct site_entry {
  static inline const bool is_made =
      child_sites::add(Site, run_child<Launch, Arguments...>, tell_unit);
};

template <site_id Place, class Launch> struct shaped_child {
  child_shape shape;
  bool is_tail;

  template <class... Arguments> XLATE_DEVICE void operator()(Arguments... arguments) const {
    constexpr site_id site = with_types<Arguments...>(Place);
    (void)[] __host__ { return site_entry<site, Launch, Arguments...>::is_made; };
    if (!unit_queue) {
      printf("xlate: a kernel that launches kernels must be launched with xlate::with_children\n");
      __builtin_trap();
    }
    push_child<hip_children>(unit_queue, site, shape, is_tail, arguments...);
  }
};

template <site_id Place, class Launch> struct unshaped_child {
  XLATE_DEVICE shaped_child<Place, Launch>
  operator()(dim3 grid, dim3 block, size_t shared_bytes = 0, hipStream_t stream = nullptr) const {
    return {{{grid.x, grid.y, grid.z}, {block.x, block.y, block.z}, shared_bytes},
            stream == XLATE_TAIL_LAUNCH};
  }
};

template <class Byte>
__global__ void write_bytes(Byte *to, const Byte *from, Byte filler, size_t bytes) {
  for (size_t at = blockIdx.x * blockDim.x + threadIdx.x; at < bytes; at += gridDim.x * blockDim.x)
    to[at] = from ? from[at] : filler;
}

XLATE_DEVICE hipError_t child_error(bool clears) {
  return has_refused_child<hip_children>(unit_queue, clears) ? hipErrorInvalidConfiguration
                                                             : hipSuccess;
}

} // namespace
} // namespace detail

template <detail::site_id Place, class Launch>
static XLATE_DEVICE detail::unshaped_child<Place, Launch> child(Launch) {
  return {};
}

using with_children = detail::child_scope<detail::hip_children>;

} // namespace xlate

// The device's overloads of the runtime. Since launches run in order, streams and events need
// nothing.
#define XLATE_DEVICE_CALL static XLATE_DEVICE __attribute__((unused))
XLATE_DEVICE_CALL hipError_t hipGetLastError() { return xlate::detail::child_error(true); }
XLATE_DEVICE_CALL hipError_t hipPeekAtLastError() { return xlate::detail::child_error(false); }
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
XLATE_DEVICE_CALL hipError_t hipFree(void *memory) {
  free(memory);
  return hipSuccess;
}
template <class Object> XLATE_DEVICE_CALL hipError_t hipMalloc(Object **memory, size_t bytes) {
  *memory = static_cast<Object *>(malloc(bytes));
  return *memory || !bytes ? hipSuccess : hipErrorOutOfMemory;
}

// A copy takes its turn among the launches. As templates, they cost nothing until they are called.
template <class Byte = char>
XLATE_DEVICE_CALL hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind,
                                            hipStream_t stream = nullptr) {
  XLATE_CHILD(xlate::detail::write_bytes<Byte>)(64, 256, 0, stream)(
      static_cast<Byte *>(to), static_cast<const Byte *>(from), Byte(), bytes);
  return hipSuccess;
}
template <class Byte = char>
XLATE_DEVICE_CALL hipError_t hipMemsetAsync(void *to, int filler, size_t bytes,
                                            hipStream_t stream = nullptr) {
  XLATE_CHILD(xlate::detail::write_bytes<Byte>)(64, 256, 0, stream)(static_cast<Byte *>(to),
                                                                    nullptr, Byte(filler), bytes);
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
