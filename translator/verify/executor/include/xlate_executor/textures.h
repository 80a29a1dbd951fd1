// Texture objects over linear memory, pitched memory and arrays of one or two dimensions.
#pragma once

#include "stream_api.h"

#include <type_traits>

enum XLATE_API(ChannelFormatKind) {
  XLATE_API(ChannelFormatKindSigned),
  XLATE_API(ChannelFormatKindUnsigned),
  XLATE_API(ChannelFormatKindFloat),
};
enum XLATE_API(ResourceType) {
  XLATE_API(ResourceTypeArray),
  XLATE_API(ResourceTypeLinear) = 2,
  XLATE_API(ResourceTypePitch2D),
};
enum XLATE_API(TextureAddressMode) {
  XLATE_API(AddressModeWrap),
  XLATE_API(AddressModeClamp),
  XLATE_API(AddressModeMirror),
  XLATE_API(AddressModeBorder),
};
enum XLATE_API(TextureFilterMode) { XLATE_API(FilterModePoint), XLATE_API(FilterModeLinear) };
enum XLATE_API(TextureReadMode) {
  XLATE_API(ReadModeElementType),
  XLATE_API(ReadModeNormalizedFloat),
};

struct XLATE_API(ChannelFormatDesc) {
  int x, y, z, w;
  XLATE_API(ChannelFormatKind) f;
};

struct XLATE_API(Array) {
  char *texels;
  XLATE_API(ChannelFormatDesc) format;
  size_t size[2], pitch;
};
using XLATE_API(Array_t) = XLATE_API(Array) *;
using XLATE_API(Array_const_t) = const XLATE_API(Array) *;

struct XLATE_API(ResourceDesc) {
  XLATE_API(ResourceType) resType;
  union {
    struct {
      XLATE_API(Array_t) array;
    } array;
    struct {
      void *devPtr;
      XLATE_API(ChannelFormatDesc) desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void *devPtr;
      XLATE_API(ChannelFormatDesc) desc;
      size_t width, height, pitchInBytes;
    } pitch2D;
  } res;
};

struct XLATE_API(TextureDesc) {
  XLATE_API(TextureAddressMode) addressMode[3];
  XLATE_API(TextureFilterMode) filterMode;
  XLATE_API(TextureReadMode) readMode;
  int normalizedCoords;
  float borderColor[4];
};

namespace xlate_executor {

using Format = XLATE_API(ChannelFormatDesc);

inline size_t texelBytes(const Format &format) {
  return (format.x + format.y + format.z + format.w) / 8;
}

// A texel is a scalar, or a vector whose first member is x.
template <class Texel> auto channelOf(int) -> decltype(Texel::x);
template <class Texel> Texel channelOf(...);

struct Texture {
  XLATE_API(Array) image;
  XLATE_API(TextureDesc) settings;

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
    if (format.f == XLATE_API(ChannelFormatKindFloat))
      return bytes == 2 ? float(bitCast<_Float16>(uint16_t(bits))) : bitCast<float>(bits);
    const bool isSigned = format.f == XLATE_API(ChannelFormatKindSigned);
    const double value = isSigned ? double(int(bits << (32 - format.x)) >> (32 - format.x)) : bits;
    if (settings.readMode == XLATE_API(ReadModeElementType))
      return value;
    return __builtin_fmax(value / ((1ull << (format.x - isSigned)) - 1), -1);
  }

  // Out of range only for the border. Wrapping and mirroring need normalised coordinates.
  long address(long index, int axis) const {
    const long size = image.size[axis], folded = (index % (2 * size) + 2 * size) % (2 * size);
    const auto mode = settings.addressMode[axis];
    if (mode == XLATE_API(AddressModeBorder))
      return index;
    if (mode == XLATE_API(AddressModeClamp) || !settings.normalizedCoords)
      return index < 0 ? 0 : index < size ? index : size - 1;
    if (mode == XLATE_API(AddressModeWrap))
      return folded % size;
    return folded < size ? folded : 2 * size - 1 - folded;
  }

  double sample(const float (&point)[2], int axes, int index) const {
    const bool blends = settings.filterMode == XLATE_API(FilterModeLinear);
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

using XLATE_API(TextureObject_t) = XLATE_PICK(unsigned long long, xlate_executor::Texture *);
#define XLATE_TEXTURE(handle) reinterpret_cast<xlate_executor::Texture *>(handle)

inline xlate_executor::Format XLATE_API(CreateChannelDesc)(int x, int y, int z, int w,
                                                           XLATE_API(ChannelFormatKind) kind) {
  return {x, y, z, w, kind};
}
template <class Texel> xlate_executor::Format XLATE_API(CreateChannelDesc)() {
  using Channel = decltype(xlate_executor::channelOf<Texel>(0));
  constexpr int bits = 8 * sizeof(Channel), count = sizeof(Texel) / sizeof(Channel);
  return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0,
          !std::is_integral<Channel>::value ? XLATE_API(ChannelFormatKindFloat)
          : std::is_signed<Channel>::value  ? XLATE_API(ChannelFormatKindSigned)
                                            : XLATE_API(ChannelFormatKindUnsigned)};
}

XLATE_CALL(MallocArray)
(XLATE_API(Array_t) * out, const xlate_executor::Format *format, size_t width, size_t height = 0,
 unsigned = 0) {
  const size_t pitch = width * xlate_executor::texelBytes(*format), rows = height ? height : 1;
  char *texels;
  const auto status = XLATE_API(Malloc)(&texels, pitch * rows);
  if (!status)
    *out = new XLATE_API(Array){texels, *format, {width, rows}, pitch};
  return status;
}
XLATE_CALL(FreeArray)(XLATE_API(Array_t) array) {
  const auto status = XLATE_API(Free)(array ? array->texels : nullptr);
  delete array;
  return status;
}
XLATE_CALL(Memcpy2DToArray)
(XLATE_API(Array_t) to, size_t column, size_t row, const void *from, size_t pitch, size_t width,
 size_t height, XLATE_API(MemcpyKind) kind) {
  return XLATE_API(Memcpy2D)(to->texels + row * to->pitch + column, to->pitch, from, pitch, width,
                             height, kind);
}
XLATE_CALL(MemcpyToArray)
(XLATE_API(Array_t) to, size_t column, size_t row, const void *from, size_t bytes,
 XLATE_API(MemcpyKind) kind) {
  return XLATE_API(Memcpy)(to->texels + row * to->pitch + column, from, bytes, kind);
}

XLATE_CALL(CreateTextureObject)
(XLATE_API(TextureObject_t) * out, const XLATE_API(ResourceDesc) * resource,
 const XLATE_API(TextureDesc) * settings, decltype(nullptr)) {
  using namespace xlate_executor;
  XLATE_API(Array) image;
  if (resource->resType == XLATE_API(ResourceTypeArray)) {
    image = *resource->res.array.array;
  } else if (resource->resType == XLATE_API(ResourceTypeLinear)) {
    const auto &[texels, format, bytes] = resource->res.linear;
    image = {static_cast<char *>(texels), format, {bytes / texelBytes(format), 1}, bytes};
  } else {
    const auto &[texels, format, width, height, pitch] = resource->res.pitch2D;
    image = {static_cast<char *>(texels), format, {width, height}, pitch};
  }
  return answer(out, reinterpret_cast<XLATE_API(TextureObject_t)>(new Texture{image, *settings}));
}
XLATE_CALL(DestroyTextureObject)(XLATE_API(TextureObject_t) texture) {
  delete XLATE_TEXTURE(texture);
  return XLATE_API(Success);
}

template <class Texel> Texel tex1Dfetch(XLATE_API(TextureObject_t) texture, int x) {
  return xlate_executor::readTexel<Texel>(
      [&](int index) { return XLATE_TEXTURE(texture)->channel({x}, index); });
}
template <class Texel> Texel tex1D(XLATE_API(TextureObject_t) texture, float x) {
  return xlate_executor::readTexel<Texel>(
      [&](int index) { return XLATE_TEXTURE(texture)->sample({x}, 1, index); });
}
template <class Texel> Texel tex2D(XLATE_API(TextureObject_t) texture, float x, float y) {
  return xlate_executor::readTexel<Texel>(
      [&](int index) { return XLATE_TEXTURE(texture)->sample({x, y}, 2, index); });
}
