// Runtime calls that allocate, copy and fill memory.
#include "api.h"

#include <cstring>

namespace {

hipError_t take(void **pointer, size_t bytes, MemoryKind kind) {
  return hipError_t(allocate(pointer, bytes, kind));
}

bool isCapturing(hipStream_t stream) {
  bool capturing = false;
  describeStream(own(stream), nullptr, nullptr, &capturing);
  return capturing;
}

hipError_t addressIn(char **address, const void *symbol, size_t offset, size_t bytes) {
  const Allocation variable = variableOf(symbol);
  RETURN_IF_FAILED(require(variable.start, hipErrorInvalidSymbol));
  *address = variable.start + offset;
  return require(offset <= variable.bytes && bytes <= variable.bytes - offset);
}

template <class Element>
hipError_t fillWith(void *to, Element value, size_t count, hipStream_t stream) {
  const Allocation found = allocationAt(to);
  const size_t room = found.start + found.bytes - static_cast<char *>(to);
  RETURN_IF_FAILED(require(!count || (found.start ? count <= room / sizeof value : bool(to))));
  return submitWork(stream, [=] {
    for (size_t index = 0; index < count; ++index)
      memcpy(static_cast<char *>(to) + index * sizeof value, &value, sizeof value);
  });
}

// ROCm 7 made the source of some copies const.
using HostSource = std::conditional_t<HIP_VERSION_MAJOR >= 7, const void *, void *>;

} // namespace

hipError_t hipMalloc(void **out, size_t bytes) { return take(out, bytes, MemoryKind::Device); }
hipError_t hipExtMallocWithFlags(void **out, size_t bytes, unsigned) {
  return hipMalloc(out, bytes);
}
hipError_t hipMallocAsync(void **out, size_t bytes, hipStream_t) { return hipMalloc(out, bytes); }
hipError_t hipMallocManaged(void **out, size_t bytes, unsigned) {
  return take(out, bytes, MemoryKind::Managed);
}
hipError_t hipMallocHost(void **out, size_t bytes) { return take(out, bytes, MemoryKind::Pinned); }
hipError_t hipMemAllocHost(void **out, size_t bytes) { return hipMallocHost(out, bytes); }
hipError_t hipHostMalloc(void **out, size_t bytes, unsigned) { return hipMallocHost(out, bytes); }
hipError_t hipHostAlloc(void **out, size_t bytes, unsigned) { return hipMallocHost(out, bytes); }

hipError_t hipFree(void *pointer) { return hipError_t(release(pointer, false)); }
hipError_t hipHostFree(void *pointer) { return hipError_t(release(pointer, true)); }
hipError_t hipFreeHost(void *pointer) { return hipHostFree(pointer); }
// What a graph allocates is kept for all its launches.
hipError_t hipFreeAsync(void *pointer, hipStream_t stream) {
  if (isCapturing(stream))
    return hipSuccess;
  RETURN_IF_FAILED(hipStreamSynchronize(stream));
  return hipFree(pointer);
}

hipError_t hipMallocPitch(void **out, size_t *pitch, size_t width, size_t height) {
  RETURN_IF_FAILED(answer(pitch, (width + 255) / 256 * 256));
  return hipMalloc(out, *pitch * height);
}
hipError_t hipMemAllocPitch(hipDeviceptr_t *out, size_t *pitch, size_t width, size_t height,
                            unsigned) {
  return hipMallocPitch(out, pitch, width, height);
}
hipError_t hipMalloc3D(hipPitchedPtr *out, hipExtent extent) {
  RETURN_IF_FAILED(answer(out, {nullptr, 0, extent.width, extent.height}));
  return hipMallocPitch(&out->ptr, &out->pitch, extent.width, extent.height * extent.depth);
}

// There is one pool, which keeps nothing.
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int device) {
  static char onlyPool;
  RETURN_IF_FAILED(checkDevice(device));
  return answer(pool, reinterpret_cast<hipMemPool_t>(&onlyPool));
}
hipError_t hipDeviceGetMemPool(hipMemPool_t *pool, int device) {
  return hipDeviceGetDefaultMemPool(pool, device);
}
hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *) {
  return hipDeviceGetDefaultMemPool(pool, 0);
}
hipError_t hipMemPoolDestroy(hipMemPool_t pool) { return require(pool); }
hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t) { return require(pool); }
hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr, void *value) {
  return require(pool && value);
}
hipError_t hipMallocFromPoolAsync(void **out, size_t bytes, hipMemPool_t pool, hipStream_t) {
  RETURN_IF_FAILED(require(pool));
  return hipMalloc(out, bytes);
}

hipError_t hipMemGetInfo(size_t *available, size_t *total) {
  RETURN_IF_FAILED(answer(available, freeDeviceBytes()));
  return answer(total, kDeviceBytes);
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t *start, size_t *bytes, hipDeviceptr_t pointer) {
  const Allocation found = allocationAt(pointer);
  RETURN_IF_FAILED(require(found.start, hipErrorNotFound));
  RETURN_IF_FAILED(answer(start, found.start));
  return answer(bytes, found.bytes);
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *out, const void *pointer) {
  const MemoryKind kind = allocationAt(pointer).kind;
  void *const address = const_cast<void *>(pointer);
  return answer(out,
                {hipMemoryType(kind), 0, kind == MemoryKind::Unknown ? nullptr : address,
                 kind == MemoryKind::Device ? nullptr : address, kind == MemoryKind::Managed, 0});
}

// Kernels can reach all host memory here, so there is nothing to pin, map or migrate.
hipError_t hipHostRegister(void *pointer, size_t, unsigned) { return require(pointer); }
hipError_t hipHostUnregister(void *pointer) { return require(pointer); }
hipError_t hipHostGetDevicePointer(void **out, void *pointer, unsigned) {
  return answer(out, pointer);
}
hipError_t hipMemPrefetchAsync(const void *, size_t, int device, hipStream_t) {
  return checkDevice(device == hipCpuDeviceId ? 0 : device);
}
hipError_t hipMemAdvise(const void *pointer, size_t bytes, hipMemoryAdvise, int device) {
  return hipMemPrefetchAsync(pointer, bytes, device);
}
#if HIP_VERSION >= 70100000
hipError_t hipMemPrefetchAsync_v2(const void *pointer, size_t, hipMemLocation, unsigned,
                                  hipStream_t) {
  return require(pointer);
}
hipError_t hipMemAdvise_v2(const void *pointer, size_t, hipMemoryAdvise, hipMemLocation) {
  return require(pointer);
}
#endif

hipError_t hipMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  const bool isKnown = unsigned(kind) <= hipMemcpyDefault || kind == hipMemcpyDeviceToDeviceNoCU;
  RETURN_IF_FAILED(require(isKnown, hipErrorInvalidMemcpyDirection));
  return hipError_t(copyRows(to, toPitch, from, fromPitch, width, height, own(stream)));
}
hipError_t hipMemcpy2D(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
  return hipMemcpy2DAsync(to, toPitch, from, fromPitch, width, height, kind);
}
hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream) {
  return hipMemcpy2DAsync(to, bytes, from, bytes, bytes, 1, kind, stream);
}
hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
  return hipMemcpyAsync(to, from, bytes, kind);
}
hipError_t hipMemcpyWithStream(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                               hipStream_t stream) {
  return hipMemcpyAsync(to, from, bytes, kind, stream);
}
hipError_t hipMemcpyPeerAsync(void *to, int toDevice, const void *from, int fromDevice,
                              size_t bytes, hipStream_t stream) {
  RETURN_IF_FAILED(checkDevice(toDevice | fromDevice));
  return hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream);
}
hipError_t hipMemcpyPeer(void *to, int toDevice, const void *from, int fromDevice, size_t bytes) {
  return hipMemcpyPeerAsync(to, toDevice, from, fromDevice, bytes);
}

#define DIRECTED_COPY(direction, Source)                                                           \
  hipError_t hipMemcpy##direction##Async(void *to, Source from, size_t bytes,                      \
                                         hipStream_t stream) {                                     \
    return hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream);                              \
  }                                                                                                \
  hipError_t hipMemcpy##direction(void *to, Source from, size_t bytes) {                           \
    return hipMemcpy(to, from, bytes, hipMemcpyDefault);                                           \
  }
DIRECTED_COPY(HtoD, HostSource)
DIRECTED_COPY(DtoH, void *)
DIRECTED_COPY(DtoD, void *)

hipError_t hipMemset2DAsync(void *to, size_t pitch, int value, size_t width, size_t height,
                            hipStream_t stream) {
  return hipError_t(fillRows(to, pitch, value, width, height, own(stream)));
}
hipError_t hipMemset2D(void *to, size_t pitch, int value, size_t width, size_t height) {
  return hipMemset2DAsync(to, pitch, value, width, height);
}
hipError_t hipMemsetAsync(void *to, int value, size_t bytes, hipStream_t stream) {
  return hipMemset2DAsync(to, bytes, value, bytes, 1, stream);
}
hipError_t hipMemset(void *to, int value, size_t bytes) { return hipMemsetAsync(to, value, bytes); }

#define TYPED_FILL(bits, Element)                                                                  \
  hipError_t hipMemsetD##bits##Async(void *to, Element value, size_t count, hipStream_t stream) {  \
    return fillWith(to, value, count, stream);                                                     \
  }                                                                                                \
  hipError_t hipMemsetD##bits(void *to, Element value, size_t count) {                             \
    return fillWith(to, value, count, nullptr);                                                    \
  }
TYPED_FILL(8, unsigned char)
TYPED_FILL(16, unsigned short)
TYPED_FILL(32, int)

hipError_t hipMemcpyToSymbolAsync(const void *symbol, const void *from, size_t bytes, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream) {
  char *to;
  RETURN_IF_FAILED(addressIn(&to, symbol, offset, bytes));
  return hipMemcpyAsync(to, from, bytes, kind, stream);
}
hipError_t hipMemcpyToSymbol(const void *symbol, const void *from, size_t bytes, size_t offset,
                             hipMemcpyKind kind) {
  return hipMemcpyToSymbolAsync(symbol, from, bytes, offset, kind, nullptr);
}
hipError_t hipMemcpyFromSymbolAsync(void *to, const void *symbol, size_t bytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream) {
  char *from;
  RETURN_IF_FAILED(addressIn(&from, symbol, offset, bytes));
  return hipMemcpyAsync(to, from, bytes, kind, stream);
}
hipError_t hipMemcpyFromSymbol(void *to, const void *symbol, size_t bytes, size_t offset,
                               hipMemcpyKind kind) {
  return hipMemcpyFromSymbolAsync(to, symbol, bytes, offset, kind, nullptr);
}
hipError_t hipGetSymbolAddress(void **out, const void *symbol) {
  char *address;
  RETURN_IF_FAILED(addressIn(&address, symbol, 0, 0));
  return answer(out, address);
}
hipError_t hipGetSymbolSize(size_t *bytes, const void *symbol) {
  char *address;
  RETURN_IF_FAILED(addressIn(&address, symbol, 0, 0));
  return answer(bytes, variableOf(symbol).bytes);
}
