// Texture and surface objects, on the host. An object is the address of a description in device
// memory, which the software sampler in sampler.h reads.
#pragma once

#include "arrays.hpp"

namespace xlate {

namespace enumerations {
enum resource_kind : int { array_resource, linear_resource = 2, pitched_resource };
} // namespace enumerations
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

namespace detail {

struct image_object {
  image sampled; // first, since a handle points to it
  image_resource resource;
};

// One with no texels, if the resource names none.
inline image image_in(const image_resource &resource) {
  if (resource.resType == resource_kind::linear_resource) {
    const auto &[texels, format, bytes] = resource.res.linear;
    return make_image(texels, format, is_valid(format) ? bytes / texel_bytes(format) : 0, 0, 0);
  }
  if (resource.resType == resource_kind::pitched_resource) {
    const auto &[texels, format, across, rows, pitch] = resource.res.pitch2D;
    return make_image(texels, format, across, rows, 0, pitch);
  }
  const bool is_array = resource.resType == resource_kind::array_resource;
  const const_array_ptr array = is_array ? resource.res.array.array : nullptr;
  if (!array)
    return {};
  const auto [across, rows, slices] = array->size;
  return make_image(array->texels, array->format, across, rows, slices);
}

inline status create_image(unsigned long long *handle, const image_resource *resource,
                           const sampler_settings *settings) {
  image made = handle && resource && settings ? image_in(*resource) : image{};
  if (!made.texels)
    return record(status::invalid_value);
  if (!is_valid(made.format))
    return record(status::invalid_channel_format);
  made.settings = *settings;
  if (has_invalid_normalization(made))
    return record(status::invalid_normalization);
  if (has_invalid_filter(made) && resource->resType != resource_kind::linear_resource)
    return record(status::invalid_filter);
  const image_object object{made, *resource};
  image_object *stored = nullptr;
  if (const status failure = malloc_device(&stored, sizeof object))
    return failure;
  *handle = reinterpret_cast<unsigned long long>(stored);
  return copy_memory(stored, &object, sizeof object);
}

template <class Part> status read_back(Part *part, unsigned long long handle, std::size_t offset) {
  if (!handle)
    return record(status::invalid_value);
  return copy_memory(part, reinterpret_cast<const char *>(handle) + offset, sizeof(Part));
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
  return detail::read_back(resource, handle, offsetof(detail::image_object, resource));
}

inline status get_sampler_settings(sampler_settings *settings, texture_handle texture) {
  return detail::read_back(settings, texture, offsetof(detail::image, settings));
}

} // namespace calls
} // namespace xlate
