// Texture objects over linear memory, pitched memory and arrays of one or two dimensions.
#pragma once

#include "stream_api.h"

#include <type_traits>

enum cudaChannelFormatKind {
  cudaChannelFormatKindSigned,
  cudaChannelFormatKindUnsigned,
  cudaChannelFormatKindFloat,
};
enum cudaResourceType {
  cudaResourceTypeArray,
  cudaResourceTypeLinear = 2,
  cudaResourceTypePitch2D,
};
enum cudaTextureAddressMode {
  cudaAddressModeWrap,
  cudaAddressModeClamp,
  cudaAddressModeMirror,
  cudaAddressModeBorder,
};
enum cudaTextureFilterMode { cudaFilterModePoint, cudaFilterModeLinear };
enum cudaTextureReadMode {
  cudaReadModeElementType,
  cudaReadModeNormalizedFloat,
};

struct cudaChannelFormatDesc {
  int x, y, z, w;
  cudaChannelFormatKind f;
};

struct cudaArray {
  char *texels;
  cudaChannelFormatDesc format;
  size_t size[2], pitch;
};
using cudaArray_t = cudaArray *;
using cudaArray_const_t = const cudaArray *;

struct cudaResourceDesc {
  cudaResourceType resType;
  union {
    struct {
      cudaArray_t array;
    } array;
    struct {
      void *devPtr;
      cudaChannelFormatDesc desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void *devPtr;
      cudaChannelFormatDesc desc;
      size_t width, height, pitchInBytes;
    } pitch2D;
  } res;
};

struct cudaTextureDesc {
  cudaTextureAddressMode addressMode[3];
  cudaTextureFilterMode filterMode;
  cudaTextureReadMode readMode;
  int normalizedCoords;
  float borderColor[4];
};

namespace xlate_executor {

using Format = cudaChannelFormatDesc;

inline size_t texelBytes(const Format &format) {
  return (format.x + format.y + format.z + format.w) / 8;
}

// A texel is a scalar, or a vector whose first member is x.
template <class Texel> auto channelOf(int) -> decltype(Texel::x);
template <class Texel> Texel channelOf(...);

struct Texture {
  cudaArray image;
  cudaTextureDesc settings;

  double channel(const long (&at)[2], int index) const {
    const Format &format = image.format;
    for (int axis = 0; axis < 2; ++axis)
      if (size_t(at[axis]) >= image.size[axis])
        return settings.borderColor[index];
    const size_t bytes = format.x / 8;
    if (index * bytes >= texelBytes(format))
      return 0;
    const char *const row = image.texels + at[1] * image.pitch;
    uint32_t bits = 0;
    __builtin_memcpy(&bits, row + at[0] * texelBytes(format) + index * bytes, bytes);
    if (format.f == cudaChannelFormatKindFloat)
      return bytes == 2 ? float(bitCast<_Float16>(uint16_t(bits))) : bitCast<float>(bits);
    const bool isSigned = format.f == cudaChannelFormatKindSigned;
    const double value = isSigned ? double(int(bits << (32 - format.x)) >> (32 - format.x)) : bits;
    if (settings.readMode == cudaReadModeElementType)
      return value;
    return __builtin_fmax(value / ((1ull << (format.x - isSigned)) - 1), -1);
  }

  // Out of range only for the border. Wrapping and mirroring need normalised coordinates.
  long address(long index, int axis) const {
    const long size = image.size[axis], folded = (index % (2 * size) + 2 * size) % (2 * size);
    const auto mode = settings.addressMode[axis];
    if (mode == cudaAddressModeBorder)
      return index;
    if (mode == cudaAddressModeClamp || !settings.normalizedCoords)
      return index < 0 ? 0 : index < size ? index : size - 1;
    if (mode == cudaAddressModeWrap)
      return folded % size;
    return folded < size ? folded : 2 * size - 1 - folded;
  }

  double sample(const float (&point)[2], int axes, int index) const {
    const bool blends = settings.filterMode == cudaFilterModeLinear;
    double sum = 0;
    for (int corner = 0; corner < (blends ? 1 << axes : 1); ++corner) {
      long at[2] = {};
      double weight = 1;
      for (int axis = 0; axis < axes; ++axis) {
        const float scale = settings.normalizedCoords ? image.size[axis] : 1;
        const double place = point[axis] * scale - (blends ? 0.5 : 0), low = __builtin_floor(place);
        // The hardware keeps eight bits of the fraction.
        const double fraction = blends ? __builtin_rint((place - low) * 256) / 256 : 0;
        const bool isUpper = corner >> axis & 1;
        at[axis] = address(long(low) + isUpper, axis);
        weight *= isUpper ? fraction : 1 - fraction;
      }
      sum += weight ? weight * channel(at, index) : 0;
    }
    return sum;
  }
};

template <class Texel, class Read> Texel readTexel(Read read) {
  using Channel = decltype(channelOf<Texel>(0));
  Channel channels[sizeof(Texel) / sizeof(Channel)];
  for (Channel &channel : channels)
    channel = read(&channel - channels);
  return bitCast<Texel>(channels);
}

} // namespace xlate_executor

using cudaTextureObject_t = unsigned long long;
#define XLATE_TEXTURE(handle) reinterpret_cast<xlate_executor::Texture *>(handle)

inline xlate_executor::Format cudaCreateChannelDesc(int x, int y, int z, int w,
                                                    cudaChannelFormatKind kind) {
  return {x, y, z, w, kind};
}
template <class Texel> xlate_executor::Format cudaCreateChannelDesc() {
  using Channel = decltype(xlate_executor::channelOf<Texel>(0));
  constexpr int bits = 8 * sizeof(Channel), count = sizeof(Texel) / sizeof(Channel);
  return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0,
          !std::is_integral<Channel>::value ? cudaChannelFormatKindFloat
          : std::is_signed<Channel>::value  ? cudaChannelFormatKindSigned
                                            : cudaChannelFormatKindUnsigned};
}

inline cudaError_t cudaMallocArray(cudaArray_t *out, const xlate_executor::Format *format,
                                   size_t width, size_t height = 0, unsigned = 0) {
  const size_t pitch = width * xlate_executor::texelBytes(*format), rows = height ? height : 1;
  char *texels;
  const auto status = cudaMalloc(&texels, pitch * rows);
  if (!status)
    *out = new cudaArray{texels, *format, {width, rows}, pitch};
  return status;
}
inline cudaError_t cudaFreeArray(cudaArray_t array) {
  const auto status = cudaFree(array ? array->texels : nullptr);
  delete array;
  return status;
}
inline cudaError_t cudaMemcpy2DToArray(cudaArray_t to, size_t column, size_t row, const void *from,
                                       size_t pitch, size_t width, size_t height,
                                       cudaMemcpyKind kind) {
  return cudaMemcpy2D(to->texels + row * to->pitch + column, to->pitch, from, pitch, width, height,
                      kind);
}
inline cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t column, size_t row, const void *from,
                                     size_t bytes, cudaMemcpyKind kind) {
  return cudaMemcpy(to->texels + row * to->pitch + column, from, bytes, kind);
}

inline cudaError_t cudaCreateTextureObject(cudaTextureObject_t *out,
                                           const cudaResourceDesc *resource,
                                           const cudaTextureDesc *settings, decltype(nullptr)) {
  using namespace xlate_executor;
  cudaArray image;
  if (resource->resType == cudaResourceTypeArray) {
    image = *resource->res.array.array;
  } else if (resource->resType == cudaResourceTypeLinear) {
    const auto &[texels, format, bytes] = resource->res.linear;
    image = {static_cast<char *>(texels), format, {bytes / texelBytes(format), 1}, bytes};
  } else {
    const auto &[texels, format, width, height, pitch] = resource->res.pitch2D;
    image = {static_cast<char *>(texels), format, {width, height}, pitch};
  }
  return answer(out, reinterpret_cast<cudaTextureObject_t>(new Texture{image, *settings}));
}
inline cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texture) {
  delete XLATE_TEXTURE(texture);
  return cudaSuccess;
}

template <class Texel> Texel tex1Dfetch(cudaTextureObject_t texture, int x) {
  return xlate_executor::readTexel<Texel>(
      [&](int index) { return XLATE_TEXTURE(texture)->channel({x}, index); });
}
template <class Texel> Texel tex1D(cudaTextureObject_t texture, float x) {
  return xlate_executor::readTexel<Texel>(
      [&](int index) { return XLATE_TEXTURE(texture)->sample({x}, 1, index); });
}
template <class Texel> Texel tex2D(cudaTextureObject_t texture, float x, float y) {
  return xlate_executor::readTexel<Texel>(
      [&](int index) { return XLATE_TEXTURE(texture)->sample({x, y}, 2, index); });
}
