// Copies and fills in three dimensions, and copies out of arrays.
#pragma once

#include "textures.h"

struct cudaPos {
  size_t x, y, z;
};

struct cudaMemcpy3DParms {
  cudaArray_t srcArray;
  cudaPos srcPos;
  cudaPitchedPtr srcPtr;
  cudaArray_t dstArray;
  cudaPos dstPos;
  cudaPitchedPtr dstPtr;
  cudaExtent extent;
  cudaMemcpyKind kind;
};

inline cudaPos make_cudaPos(size_t x, size_t y, size_t z) { return {x, y, z}; }
inline cudaPitchedPtr make_cudaPitchedPtr(void *pointer, size_t pitch, size_t width,
                                          size_t height) {
  return {pointer, pitch, width, height};
}

namespace xlate_executor {

// One side of a copy. In an array, x counts texels; in pitched memory it counts bytes.
struct Volume {
  char *start, *allocation;
  size_t pitch, rows;

  Volume(cudaArray_t array, cudaPitchedPtr memory, cudaPos at)
      : start(array ? array->texels : static_cast<char *>(memory.ptr)),
        pitch(array ? array->pitch : memory.pitch), rows(array ? array->size[1] : memory.ysize) {
    allocation = allocationAt(start).start;
    start = slice(at.z) + at.y * pitch + at.x * (array ? texelBytes(array->format) : 1);
  }
  char *slice(size_t z) const { return start + z * rows * pitch; }
  // A slice past the end would otherwise pass for host memory, which has no known size.
  bool has(size_t slices) const {
    return !allocation || !slices || allocationAt(slice(slices - 1)).start == allocation;
  }
};

// All slices are checked before any is written, and a capture sees them as one node.
template <class Write> Error eachSlice(size_t depth, Stream *stream, Write write) {
  const auto enqueue = [&](Stream *recorder) {
    Error status = cudaSuccess;
    for (size_t z = 0; z < depth && !status; ++z)
      status = write(z, recorder);
    return status;
  };
  return withRecorded(enqueue, [&](Graph *work) { return launchGraph(work, stream); });
}

} // namespace xlate_executor

inline cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms *copy, XLATE_STREAM) {
  using namespace xlate_executor;
  if (!copy || !copy->srcArray == !copy->srcPtr.ptr || !copy->dstArray == !copy->dstPtr.ptr)
    return fail(kInvalidValue);
  const Volume from(copy->srcArray, copy->srcPtr, copy->srcPos),
      to(copy->dstArray, copy->dstPtr, copy->dstPos);
  if (!from.has(copy->extent.depth) || !to.has(copy->extent.depth))
    return fail(kInvalidValue);
  const auto array = copy->srcArray ? copy->srcArray : copy->dstArray;
  const size_t width = copy->extent.width * (array ? texelBytes(array->format) : 1);
  return eachSlice(copy->extent.depth, stream, [&](size_t z, Stream *recorder) {
    return cudaMemcpy2DAsync(to.slice(z), to.pitch, from.slice(z), from.pitch, width,
                             copy->extent.height, copy->kind, recorder);
  });
}
inline cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms *copy) { return cudaMemcpy3DAsync(copy); }

inline cudaError_t cudaMemset3DAsync(cudaPitchedPtr memory, int value, cudaExtent extent,
                                     XLATE_STREAM) {
  using namespace xlate_executor;
  const Volume to(nullptr, memory, {});
  if (!to.has(extent.depth))
    return fail(kInvalidValue);
  return eachSlice(extent.depth, stream, [&](size_t z, Stream *recorder) {
    return cudaMemset2DAsync(to.slice(z), to.pitch, value, extent.width, extent.height, recorder);
  });
}
inline cudaError_t cudaMemset3D(cudaPitchedPtr memory, int value, cudaExtent extent) {
  return cudaMemset3DAsync(memory, value, extent);
}

inline cudaError_t cudaMemcpy2DFromArray(void *to, size_t pitch, cudaArray_const_t from,
                                         size_t column, size_t row, size_t width, size_t height,
                                         cudaMemcpyKind kind) {
  return cudaMemcpy2D(to, pitch, from->texels + row * from->pitch + column, from->pitch, width,
                      height, kind);
}
