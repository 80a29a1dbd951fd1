// Texture and surface objects, on the host. An object is the address of a description in device
// memory, which the software sampler in sampling.hpp reads.
#pragma once

#include "arrays.hpp"

namespace xlate {

namespace enumerations {
enum resource_kind : int { array_resource, linear_resource = 2, pitched_resource };
enum address_mode : int { repeat, clamp_to_edge, mirrored_repeat, clamp_to_border };
enum filter_mode : int { nearest, linear };
enum read_mode : int { as_stored, as_normalized_float };
} // namespace enumerations
using enumerations::address_mode;
using enumerations::filter_mode;
using enumerations::read_mode;
using enumerations::resource_kind;

using texture_handle = unsigned long long;
using surface_handle = unsigned long long;

struct image_resource {
  resource_kind resType;
  union {
    struct {
      array_ptr array;
    } array;
    struct {
      void *devPtr;
      channel_format desc;
      std::size_t sizeInBytes;
    } linear;
    struct {
      void *devPtr;
      channel_format desc;
      std::size_t width, height, pitchInBytes;
    } pitch2D;
  } res;
  unsigned flags;
};

struct sampler_settings {
  address_mode addressMode[3];
  filter_mode filterMode;
  read_mode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  // These concern mipmaps and cube maps, which the sampler does not have.
  unsigned maxAnisotropy;
  filter_mode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, seamlessCubemap;
};

namespace detail {

struct image {
  char *texels;
  int size[3];
  std::size_t stride[3]; // in bytes
  channel_format format;
  sampler_settings settings;
  image_resource resource; // only to be given back
};

inline const image &image_of(unsigned long long handle) {
  return *reinterpret_cast<const image *>(handle);
}

inline image make_image(void *texels, channel_format format, extent size, std::size_t pitch = 0) {
  const auto [row_bytes, rows, slices] = bytes_in({texels, format, size, 0});
  pitch = pitch ? pitch : row_bytes;
  return {static_cast<char *>(texels),
          {static_cast<int>(size.width), static_cast<int>(rows), static_cast<int>(slices)},
          {texel_bytes(format), pitch, pitch * rows},
          format,
          {},
          {}};
}

// One with no texels, if the resource names none.
inline image image_in(const image_resource &resource) {
  if (resource.resType == resource_kind::linear_resource) {
    const auto &[texels, format, bytes] = resource.res.linear;
    return make_image(texels, format, {is_valid(format) ? bytes / texel_bytes(format) : 0, 0, 0});
  }
  if (resource.resType == resource_kind::pitched_resource) {
    const auto &[texels, format, across, rows, pitch] = resource.res.pitch2D;
    return make_image(texels, format, {across, rows, 0}, pitch);
  }
  const bool is_array = resource.resType == resource_kind::array_resource;
  const const_array_ptr array = is_array ? resource.res.array.array : nullptr;
  return array ? make_image(array->texels, array->format, array->size) : image{};
}

inline status create_image(unsigned long long *handle, const image_resource *resource,
                           const sampler_settings *settings) {
  image made = handle && resource && settings ? image_in(*resource) : image{};
  if (!made.texels)
    return record(status::invalid_value);
  if (!is_valid(made.format))
    return record(status::invalid_channel_format);
  made.resource = *resource;
  made.settings = *settings;
  const bool has_integers = made.format.f != channel_kind::floating_point;
  const bool normalizes = settings->readMode == read_mode::as_normalized_float;
  if (has_integers && normalizes && made.format.x == 32)
    return record(status::invalid_normalization);
  if (has_integers && !normalizes && settings->filterMode == filter_mode::linear &&
      resource->resType != resource_kind::linear_resource)
    return record(status::invalid_filter);
  image *description = nullptr;
  if (const status failure = malloc_device(&description, sizeof made))
    return failure;
  *handle = reinterpret_cast<unsigned long long>(description);
  return copy_memory(description, &made, sizeof made);
}

template <class Part> status read_back(Part *part, unsigned long long handle, Part image::*member) {
  if (!handle)
    return record(status::invalid_value);
  return copy_memory(part, &(image_of(handle).*member), sizeof(Part));
}

} // namespace detail

namespace calls {

// The last argument is a view, which the sampler does not have.
inline status create_texture(texture_handle *texture, const image_resource *resource,
                             const sampler_settings *settings, std::nullptr_t) {
  return detail::create_image(texture, resource, settings);
}

inline status create_surface(surface_handle *surface, const image_resource *resource) {
  const sampler_settings unused{};
  return detail::create_image(surface, resource, &unused);
}

// For textures and surfaces alike.
inline status destroy_image(texture_handle handle) {
  return free_device(reinterpret_cast<void *>(handle));
}

inline status get_image_resource(image_resource *resource, texture_handle handle) {
  return detail::read_back(resource, handle, &detail::image::resource);
}

inline status get_sampler_settings(sampler_settings *settings, texture_handle texture) {
  return detail::read_back(settings, texture, &detail::image::settings);
}

} // namespace calls
} // namespace xlate
