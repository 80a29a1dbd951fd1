// Arrays, copies in three dimensions, and texture and surface objects.
#include "api.h"

#include <algorithm>

// HIP leaves this type to the runtime.
struct hipArray {
  char *texels;
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags;

  size_t pitch() const { return extent.width * texelBytes(format); }
  size_t rows() const { return std::max<size_t>(extent.height, 1); }
  size_t slices() const { return std::max<size_t>(extent.depth, 1); }
  char *at(size_t column, size_t row) const { return texels + row * pitch() + column; }
};

namespace {

// One side of a copy. In an array, x counts texels; in pitched memory it counts bytes.
struct Volume {
  char *start, *allocation;
  size_t pitch, rows;

  Volume(hipArray_t array, hipPitchedPtr memory, hipPos at)
      : start(array ? array->texels : static_cast<char *>(memory.ptr)),
        allocation(allocationAt(start).start), pitch(array ? array->pitch() : memory.pitch),
        rows(array ? array->rows() : memory.ysize) {
    start = slice(at.z) + at.y * pitch + at.x * (array ? texelBytes(array->format) : 1);
  }
  char *slice(size_t z) const { return start + z * rows * pitch; }
  // A slice past the end would otherwise pass for host memory, which has no known size.
  bool has(size_t slices) const {
    return !allocation || !slices || allocationAt(slice(slices - 1)).start == allocation;
  }
};

// All slices are checked before any is written, and a capture sees them as one node.
template <class Write> hipError_t eachSlice(size_t depth, hipStream_t stream, Write write) {
  const auto enqueue = [&](hipStream_t recorder) {
    for (size_t z = 0; z < depth; ++z)
      RETURN_IF_FAILED(write(z, recorder));
    return hipSuccess;
  };
  return withRecorded(enqueue, [&](Graph *work) { return launchGraph(work, own(stream)); });
}

Image imageOf(void *texels, const hipChannelFormatDesc &format, hipExtent size, size_t pitch) {
  Image image{static_cast<char *>(texels), {size.width, size.height, size.depth}, pitch};
  image.channelBytes = format.x / 8;
  image.channels = texelBytes(format) / image.channelBytes;
  image.kind = Image::Kind(format.f);
  return image;
}

hipError_t describe(Image *image, const hipResourceDesc *resource) {
  RETURN_IF_FAILED(require(resource));
  const auto &[array] = resource->res.array;
  const auto &linear = resource->res.linear;
  const auto &plane = resource->res.pitch2D;
  switch (resource->resType) {
  case hipResourceTypeArray:
    RETURN_IF_FAILED(require(array));
    *image = imageOf(array->texels, array->format,
                     {array->extent.width, array->rows(), array->slices()}, array->pitch());
    return hipSuccess;
  case hipResourceTypeLinear:
    RETURN_IF_FAILED(require(linear.devPtr && linear.desc.x >= 8));
    *image = imageOf(linear.devPtr, linear.desc,
                     {linear.sizeInBytes / texelBytes(linear.desc), 1, 1}, linear.sizeInBytes);
    return hipSuccess;
  case hipResourceTypePitch2D:
    RETURN_IF_FAILED(require(plane.devPtr && plane.desc.x >= 8));
    *image = imageOf(plane.devPtr, plane.desc, {plane.width, plane.height, 1}, plane.pitchInBytes);
    return hipSuccess;
  default:
    diagnoseLack("mipmapped textures");
  }
}

hipError_t checkImageSupport() {
  int isSupported;
  RETURN_IF_FAILED(hipDeviceGetAttribute(&isSupported, hipDeviceAttributeImageSupport, 0));
  return require(isSupported, hipErrorNotSupported);
}

} // namespace

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

hipError_t hipMalloc3DArray(hipArray_t *out, const hipChannelFormatDesc *format, hipExtent extent,
                            unsigned flags) {
  RETURN_IF_FAILED(require(out && format && format->x >= 8 && extent.width));
  RETURN_IF_FAILED(checkImageSupport());
  hipArray array{nullptr, *format, extent, flags};
  RETURN_IF_FAILED(hipMalloc(&array.texels, array.pitch() * array.rows() * array.slices()));
  return answer(out, new hipArray(array));
}

hipError_t hipMallocArray(hipArray_t *out, const hipChannelFormatDesc *format, size_t width,
                          size_t height, unsigned flags) {
  return hipMalloc3DArray(out, format, {width, height, 0}, flags);
}

hipError_t hipFreeArray(hipArray_t array) {
  RETURN_IF_FAILED(hipFree(array ? array->texels : nullptr));
  delete array;
  return hipSuccess;
}

hipError_t hipGetChannelDesc(hipChannelFormatDesc *format, hipArray_const_t array) {
  RETURN_IF_FAILED(require(array));
  return answer(format, array->format);
}

hipError_t hipMemcpy2DToArrayAsync(hipArray_t to, size_t column, size_t row, const void *from,
                                   size_t pitch, size_t width, size_t height, hipMemcpyKind kind,
                                   hipStream_t stream) {
  RETURN_IF_FAILED(require(to));
  return hipMemcpy2DAsync(to->at(column, row), to->pitch(), from, pitch, width, height, kind,
                          stream);
}
hipError_t hipMemcpy2DToArray(hipArray_t to, size_t column, size_t row, const void *from,
                              size_t pitch, size_t width, size_t height, hipMemcpyKind kind) {
  return hipMemcpy2DToArrayAsync(to, column, row, from, pitch, width, height, kind);
}
hipError_t hipMemcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from, size_t column,
                                     size_t row, size_t width, size_t height, hipMemcpyKind kind,
                                     hipStream_t stream) {
  RETURN_IF_FAILED(require(from));
  return hipMemcpy2DAsync(to, pitch, from->at(column, row), from->pitch(), width, height, kind,
                          stream);
}
hipError_t hipMemcpy2DFromArray(void *to, size_t pitch, hipArray_const_t from, size_t column,
                                size_t row, size_t width, size_t height, hipMemcpyKind kind) {
  return hipMemcpy2DFromArrayAsync(to, pitch, from, column, row, width, height, kind);
}
hipError_t hipMemcpyToArray(hipArray_t to, size_t column, size_t row, const void *from,
                            size_t bytes, hipMemcpyKind kind) {
  RETURN_IF_FAILED(require(to));
  return hipMemcpy(to->at(column, row), from, bytes, kind);
}
hipError_t hipMemcpyFromArray(void *to, hipArray_const_t from, size_t column, size_t row,
                              size_t bytes, hipMemcpyKind kind) {
  RETURN_IF_FAILED(require(from));
  return hipMemcpy(to, from->at(column, row), bytes, kind);
}

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *copy, hipStream_t stream) {
  RETURN_IF_FAILED(require(copy && !copy->srcArray != !copy->srcPtr.ptr &&
                           !copy->dstArray != !copy->dstPtr.ptr));
  const Volume from(copy->srcArray, copy->srcPtr, copy->srcPos);
  const Volume to(copy->dstArray, copy->dstPtr, copy->dstPos);
  RETURN_IF_FAILED(require(from.has(copy->extent.depth) && to.has(copy->extent.depth)));
  const hipArray_t array = copy->srcArray ? copy->srcArray : copy->dstArray;
  const size_t width = copy->extent.width * (array ? texelBytes(array->format) : 1);
  return eachSlice(copy->extent.depth, stream, [&](size_t z, hipStream_t recorder) {
    return hipMemcpy2DAsync(to.slice(z), to.pitch, from.slice(z), from.pitch, width,
                            copy->extent.height, copy->kind, recorder);
  });
}
hipError_t hipMemcpy3D(const hipMemcpy3DParms *copy) { return hipMemcpy3DAsync(copy); }

hipError_t hipMemset3DAsync(hipPitchedPtr memory, int value, hipExtent extent, hipStream_t stream) {
  const Volume to(nullptr, memory, {});
  RETURN_IF_FAILED(require(to.has(extent.depth)));
  return eachSlice(extent.depth, stream, [&](size_t z, hipStream_t recorder) {
    return hipMemset2DAsync(to.slice(z), to.pitch, value, extent.width, extent.height, recorder);
  });
}
hipError_t hipMemset3D(hipPitchedPtr memory, int value, hipExtent extent) {
  return hipMemset3DAsync(memory, value, extent);
}

// AMD's samplers have no colour for the border: it reads as 0.
hipError_t hipCreateTextureObject(hipTextureObject_t *out, const hipResourceDesc *resource,
                                  const hipTextureDesc *settings, const hipResourceViewDesc *view) {
  RETURN_IF_FAILED(require(out && settings));
  RETURN_IF_FAILED(checkImageSupport());
  if (view)
    diagnoseLack("resource views of textures");
  Image image;
  RETURN_IF_FAILED(describe(&image, resource));
  for (int axis = 0; axis < 3; ++axis)
    image.addressModes[axis] = Image::AddressMode(settings->addressMode[axis]);
  image.blends = settings->filterMode == hipFilterModeLinear;
  image.normalizesValues = settings->readMode == hipReadModeNormalizedFloat;
  image.normalizesCoordinates = settings->normalizedCoords;
  return answer(out, reinterpret_cast<hipTextureObject_t>(new Image(image)));
}

hipError_t hipDestroyTextureObject(hipTextureObject_t texture) {
  delete reinterpret_cast<Image *>(texture);
  return hipSuccess;
}

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *out, const hipResourceDesc *resource) {
  const hipTextureDesc plain{};
  return hipCreateTextureObject(reinterpret_cast<hipTextureObject_t *>(out), resource, &plain,
                                nullptr);
}

hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surface) {
  return hipDestroyTextureObject(reinterpret_cast<hipTextureObject_t>(surface));
}
