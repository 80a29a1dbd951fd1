// Runtime calls that allocate, copy and fill memory.
#pragma once

#include "device_api.h"

#define XLATE_STREAM xlate_executor::Stream *stream = nullptr
#define XLATE_ALLOCATE(pointer, bytes, kind)                                                       \
  XLATE_RESULT(allocate((void **)pointer, bytes, xlate_executor::MemoryKind::kind))

// Each takes a `void **`, and a typed pointer through a template.
#define XLATE_ALLOCATOR(name, kind, ...)                                                           \
  XLATE_CALL(name)(void **pointer, size_t bytes, ##__VA_ARGS__) {                                  \
    return XLATE_ALLOCATE(pointer, bytes, kind);                                                   \
  }                                                                                                \
  template <class Type> XLATE_CALL(name)(Type * *pointer, size_t bytes, ##__VA_ARGS__) {           \
    return XLATE_ALLOCATE(pointer, bytes, kind);                                                   \
  }
XLATE_ALLOCATOR(Malloc, Device)
XLATE_ALLOCATOR(MallocAsync, Device, xlate_executor::Stream *)
XLATE_ALLOCATOR(MallocManaged, Managed, unsigned = 1)
XLATE_ALLOCATOR(MallocHost, Pinned, unsigned = 0)
XLATE_ALLOCATOR(HostAlloc, Pinned, unsigned = 0)

XLATE_CALL(Free)(void *pointer) { return XLATE_RESULT(release(pointer, false)); }
XLATE_CALL(FreeHost)(void *pointer) { return XLATE_RESULT(release(pointer, true)); }
XLATE_CALL(FreeAsync)(void *pointer, xlate_executor::Stream *stream) {
  // A graph would use the memory after it had been freed.
  const auto status = XLATE_RESULT(synchronizeStream(stream));
  return status ? status : XLATE_API(Free)(pointer);
}

template <class Type>
XLATE_CALL(MallocPitch)(Type **pointer, size_t *pitch, size_t width, size_t height) {
  *pitch = (width + 255) / 256 * 256;
  return XLATE_ALLOCATE(pointer, *pitch * height, Device);
}

inline XLATE_API(Extent)
    XLATE_PICK(make_cudaExtent, make_hipExtent)(size_t width, size_t height, size_t depth) {
  return {width, height, depth};
}

XLATE_CALL(Malloc3D)(XLATE_API(PitchedPtr) * out, XLATE_API(Extent) extent) {
  *out = {nullptr, 0, extent.width, extent.height};
  return XLATE_API(MallocPitch)(&out->ptr, &out->pitch, extent.width, extent.height * extent.depth);
}

XLATE_CALL(MemGetInfo)(size_t *available, size_t *total) {
  *available = xlate_executor::freeDeviceBytes();
  return xlate_executor::answer(total, xlate_executor::kDeviceBytes);
}

XLATE_CALL(PointerGetAttributes)
(XLATE_PICK(cudaPointerAttributes, hipPointerAttribute_t) * out, const void *pointer) {
  using xlate_executor::MemoryKind;
  const MemoryKind kind = xlate_executor::allocationAt(pointer).kind;
  void *const address = const_cast<void *>(pointer);
  return xlate_executor::answer(out, {XLATE_API(MemoryType)(kind), 0,
                                      kind == MemoryKind::Unknown ? nullptr : address,
                                      kind == MemoryKind::Device ? nullptr : address});
}

// Kernels can reach all host memory here, so there is nothing to pin, map or migrate.
XLATE_CALL(HostRegister)(void *pointer, size_t, unsigned) {
  return fail(pointer ? xlate_executor::kSuccess : xlate_executor::kInvalidValue);
}
XLATE_CALL(HostUnregister)(void *pointer) { return XLATE_API(HostRegister)(pointer, 0, 0); }
template <class Type> XLATE_CALL(HostGetDevicePointer)(Type **out, void *pointer, unsigned) {
  return xlate_executor::answer(out, static_cast<Type *>(pointer));
}
XLATE_CALL(MemPrefetchAsync)(const void *, size_t, int device, XLATE_STREAM) {
  return xlate_executor::checkDevice(device == XLATE_API(CpuDeviceId) ? 0 : device);
}
XLATE_CALL(MemAdvise)(const void *pointer, size_t bytes, XLATE_API(MemoryAdvise), int device) {
  return XLATE_API(MemPrefetchAsync)(pointer, bytes, device);
}

XLATE_CALL(Memcpy2DAsync)
(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height,
 XLATE_API(MemcpyKind) kind, XLATE_STREAM) {
  if (unsigned(kind) > XLATE_API(MemcpyDefault))
    return fail(xlate_executor::kInvalidDirection);
  return XLATE_RESULT(copyRows(to, toPitch, from, fromPitch, width, height, stream));
}
XLATE_CALL(Memcpy2D)
(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height,
 XLATE_API(MemcpyKind) kind) {
  return XLATE_API(Memcpy2DAsync)(to, toPitch, from, fromPitch, width, height, kind);
}
XLATE_CALL(MemcpyAsync)
(void *to, const void *from, size_t bytes, XLATE_API(MemcpyKind) kind, XLATE_STREAM) {
  return XLATE_API(Memcpy2DAsync)(to, bytes, from, bytes, bytes, 1, kind, stream);
}
XLATE_CALL(Memcpy)(void *to, const void *from, size_t bytes, XLATE_API(MemcpyKind) kind) {
  return XLATE_API(MemcpyAsync)(to, from, bytes, kind);
}

XLATE_CALL(MemcpyPeerAsync)
(void *to, int toDevice, const void *from, int fromDevice, size_t bytes, XLATE_STREAM) {
  if (toDevice || fromDevice)
    return fail(xlate_executor::kInvalidDevice);
  return XLATE_API(MemcpyAsync)(to, from, bytes, XLATE_API(MemcpyDeviceToDevice), stream);
}
XLATE_CALL(MemcpyPeer)(void *to, int toDevice, const void *from, int fromDevice, size_t bytes) {
  return XLATE_API(MemcpyPeerAsync)(to, toDevice, from, fromDevice, bytes);
}

XLATE_CALL(Memset2DAsync)
(void *to, size_t pitch, int value, size_t width, size_t height, XLATE_STREAM) {
  return XLATE_RESULT(fillRows(to, pitch, value, width, height, stream));
}
XLATE_CALL(Memset2D)(void *to, size_t pitch, int value, size_t width, size_t height) {
  return XLATE_API(Memset2DAsync)(to, pitch, value, width, height);
}
XLATE_CALL(MemsetAsync)(void *to, int value, size_t bytes, XLATE_STREAM) {
  return XLATE_API(Memset2DAsync)(to, bytes, value, bytes, 1, stream);
}
XLATE_CALL(Memset)(void *to, int value, size_t bytes) {
  return XLATE_API(MemsetAsync)(to, value, bytes);
}

namespace xlate_executor {

// A device variable is an ordinary variable. Programs pass the variable itself, or its address.
struct Symbol {
  char *start;
  size_t bytes = ~size_t(0);

  template <class Type, class = decltype(sizeof(Type))>
  Symbol(Type &variable) : start((char *)&variable), bytes(sizeof(Type)) {}
  template <class Type> Symbol(Type (&unsized)[]) : start((char *)unsized) {}
  template <class Type> Symbol(Type *&&address) : start((char *)address) {}

  // Null, which a copy rejects, if the range is not inside the variable.
  char *range(size_t offset, size_t count) const {
    return offset <= bytes && count <= bytes - offset ? start + offset : nullptr;
  }
};

} // namespace xlate_executor

XLATE_CALL(MemcpyToSymbolAsync)
(xlate_executor::Symbol to, const void *from, size_t bytes, size_t offset = 0,
 XLATE_API(MemcpyKind) kind = XLATE_API(MemcpyHostToDevice), XLATE_STREAM) {
  return XLATE_API(MemcpyAsync)(to.range(offset, bytes), from, bytes, kind, stream);
}
XLATE_CALL(MemcpyToSymbol)
(xlate_executor::Symbol to, const void *from, size_t bytes, size_t offset = 0,
 XLATE_API(MemcpyKind) kind = XLATE_API(MemcpyHostToDevice)) {
  return XLATE_API(Memcpy)(to.range(offset, bytes), from, bytes, kind);
}
XLATE_CALL(MemcpyFromSymbolAsync)
(void *to, xlate_executor::Symbol from, size_t bytes, size_t offset = 0,
 XLATE_API(MemcpyKind) kind = XLATE_API(MemcpyDeviceToHost), XLATE_STREAM) {
  return XLATE_API(MemcpyAsync)(to, from.range(offset, bytes), bytes, kind, stream);
}
XLATE_CALL(MemcpyFromSymbol)
(void *to, xlate_executor::Symbol from, size_t bytes, size_t offset = 0,
 XLATE_API(MemcpyKind) kind = XLATE_API(MemcpyDeviceToHost)) {
  return XLATE_API(Memcpy)(to, from.range(offset, bytes), bytes, kind);
}
XLATE_CALL(GetSymbolAddress)(void **address, xlate_executor::Symbol symbol) {
  return xlate_executor::answer(address, symbol.start);
}
template <class Type> XLATE_CALL(GetSymbolSize)(size_t *bytes, Type &) {
  return xlate_executor::answer(bytes, sizeof(Type));
}

#ifndef __XLATE_CUDA__
XLATE_ALLOCATOR(HostMalloc, Pinned, unsigned = 0)
XLATE_CALL(HostFree)(void *pointer) { return hipFreeHost(pointer); }
XLATE_CALL(MemcpyHtoD)(void *to, const void *from, size_t bytes) {
  return hipMemcpy(to, from, bytes, hipMemcpyHostToDevice);
}
XLATE_CALL(MemcpyDtoH)(void *to, const void *from, size_t bytes) {
  return hipMemcpy(to, from, bytes, hipMemcpyDeviceToHost);
}
XLATE_CALL(MemcpyDtoD)(void *to, const void *from, size_t bytes) {
  return hipMemcpy(to, from, bytes, hipMemcpyDeviceToDevice);
}
#endif
