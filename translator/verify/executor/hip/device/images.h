// Textures and surfaces, in place of the device library's functions that read AMD's descriptors.
#pragma once

#include "numbers.h"

namespace xlate_executor {

// Four channels, each the bits of a float or of an integer.
using Texel = Vector<uint32_t, 4>;
using Index = Vector<long, 3>;

// Null outside the image.
inline char *texelAt(const Image &image, Index at) {
  for (int axis = 0; axis < 3; ++axis)
    if (size_t(at[axis]) >= image.size[axis])
      return nullptr;
  const size_t row = at[2] * image.size[1] + at[1];
  return image.texels + row * image.pitch + at[0] * image.channels * image.channelBytes;
}

inline uint32_t decodeChannel(const Image &image, const Operand &channel) {
  if (image.kind == Image::kFloat)
    return channel.bytes == 2 ? bitCast<uint32_t>(float(channel.as<Half>())) : channel.bits();
  const bool isSigned = image.kind == Image::kSigned;
  const int64_t value = field(channel.bits(), 0, 8 * channel.bytes, isSigned);
  if (!image.normalizesValues)
    return value;
  const double largest = (1ull << (8 * channel.bytes - isSigned)) - 1;
  return bitCast<uint32_t>(float(__builtin_fmax(value / largest, -1)));
}

inline Texel loadTexel(const Image &image, Index at) {
  char *const start = texelAt(image, at);
  if (!start)
    return {};
  const bool isReal = image.kind == Image::kFloat || image.normalizesValues;
  Texel texel{0, 0, 0, isReal ? bitCast<uint32_t>(1.0f) : 1};
  const size_t bytes = image.channelBytes;
  for (int channel = 0; channel < image.channels; ++channel)
    texel[channel] = decodeChannel(image, {start + channel * bytes, bytes});
  return texel;
}

inline void storeTexel(const Image &image, Index at, Texel texel) {
  char *const start = texelAt(image, at);
  const size_t bytes = image.channelBytes;
  for (int channel = 0; start && channel < image.channels; ++channel) {
    const Operand stored{start + channel * bytes, bytes};
    if (image.kind == Image::kFloat && bytes == 2)
      stored.set(Half(bitCast<float>(texel[channel])));
    else
      stored.setBits(texel[channel]);
  }
}

// Out of range only for the border. Wrapping and mirroring need normalised coordinates.
inline long addressOf(const Image &image, long index, int axis) {
  const long size = image.size[axis];
  const Image::AddressMode mode = image.addressModes[axis];
  if (mode == Image::kBorder)
    return index;
  if (mode == Image::kClamp || !image.normalizesCoordinates)
    return clamped(index, 0l, size - 1);
  const long folded = (index % (2 * size) + 2 * size) % (2 * size);
  return mode == Image::kWrap ? folded % size : folded < size ? folded : 2 * size - 1 - folded;
}

struct Geometry {
  int axes;
  bool hasLayers;

  Index index(const Operand &coordinates) const {
    Index at{};
    for (int axis = 0; axis < axes; ++axis)
      at[axis] = coordinates.as<int>(axis);
    if (hasLayers)
      at[2] = coordinates.as<int>(axes);
    return at;
  }

  // One of the texels around a point, with its weight. Bit n of `corner` is the side on axis n.
  Texel neighbour(const Image &image, const Operand &point, bool blends, int corner,
                  double &weight) const {
    Index at{};
    weight = 1;
    for (int axis = 0; axis < axes; ++axis) {
      const float scale = image.normalizesCoordinates ? image.size[axis] : 1;
      const double place = point.as<float>(axis) * scale - (blends ? 0.5 : 0);
      const double low = __builtin_floor(place);
      // The hardware keeps eight bits of the fraction.
      const double fraction = blends ? __builtin_rint((place - low) * 256) / 256 : 0;
      const bool isUpper = corner >> axis & 1;
      at[axis] = addressOf(image, long(saturated<int32_t>(low)) + isUpper, axis);
      weight *= isUpper ? fraction : 1 - fraction;
    }
    if (hasLayers)
      at[2] = clamped<long>(__builtin_rint(point.as<float>(axes)), 0, image.size[2] - 1);
    return loadTexel(image, at);
  }

  __attribute__((noinline)) Texel sample(const Image &image, const Operand &point) const {
    double weight, sums[4] = {};
    if (!image.blends)
      return neighbour(image, point, false, 0, weight);
    for (int corner = 0; corner < 1 << axes; ++corner) {
      const Texel texel = neighbour(image, point, true, corner, weight);
      for (int channel = 0; weight && channel < 4; ++channel)
        sums[channel] += weight * bitCast<float>(texel[channel]);
    }
    Texel blended;
    for (int channel = 0; channel < 4; ++channel)
      blended[channel] = bitCast<uint32_t>(float(sums[channel]));
    return blended;
  }
};

inline const Image &imageOf(const Call &call) { return *call[0].as<const Image *>(); }

// These two give HSA's numbers, from which AMD's headers work out a texel's size.
inline int channelType(const Image *image) {
  const int ofSize = image->channelBytes / 2;
  return ofSize + (image->kind == Image::kSigned ? 8 : image->kind == Image::kUnsigned ? 11 : 13);
}
inline int channelOrder(const Image *image) {
  return image->channels == 1 ? 1 : image->channels == 2 ? 3 : 8;
}

// An image has one level of detail here, so a level or a gradient changes nothing.
#define SAMPLE(name, ...)                                                                          \
  GENERIC_INTRINSIC(ockl_image_##name) {                                                           \
    call.result.set(Geometry{__VA_ARGS__}.sample(imageOf(call), call[2]));                         \
  }

#define GEOMETRY(name, ...)                                                                        \
  SAMPLE(sample_##name, __VA_ARGS__)                                                               \
  SAMPLE(sample_lod_##name, __VA_ARGS__)                                                           \
  SAMPLE(sample_grad_##name, __VA_ARGS__)                                                          \
  GENERIC_INTRINSIC(ockl_image_load_##name) {                                                      \
    call.result.set(loadTexel(imageOf(call), Geometry{__VA_ARGS__}.index(call[1])));               \
  }                                                                                                \
  GENERIC_INTRINSIC(ockl_image_store_##name) {                                                     \
    storeTexel(imageOf(call), Geometry{__VA_ARGS__}.index(call[1]), call[2].as<Texel>());          \
  }                                                                                                \
  INTRINSIC(ockl_image_channel_data_type_##name, channelType)                                      \
  INTRINSIC(ockl_image_channel_order_##name, channelOrder)

GEOMETRY(1D, 1, false)
GEOMETRY(1Db, 1, false)
GEOMETRY(1Da, 1, true)
GEOMETRY(2D, 2, false)
GEOMETRY(2Da, 2, true)
GEOMETRY(3D, 3, false)

inline void gatherChannel(const Call &call, int channel) {
  const int corners[] = {2, 3, 1, 0};
  double weight;
  for (int index = 0; index < 4; ++index) {
    const Texel texel = Geometry{2}.neighbour(imageOf(call), call[2], true, corners[index], weight);
    call.result.set(texel[channel], index);
  }
}

GENERIC_INTRINSIC(ockl_image_gather4r_2D) { gatherChannel(call, 0); }
GENERIC_INTRINSIC(ockl_image_gather4g_2D) { gatherChannel(call, 1); }
GENERIC_INTRINSIC(ockl_image_gather4b_2D) { gatherChannel(call, 2); }
GENERIC_INTRINSIC(ockl_image_gather4a_2D) { gatherChannel(call, 3); }

} // namespace xlate_executor
