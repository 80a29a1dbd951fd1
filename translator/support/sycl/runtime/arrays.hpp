// The memory behind textures and surfaces: device memory with a format, and no padding.
#pragma once

#include "images.h"
#include "pitched.hpp"

namespace xlate {

namespace array_flags {
inline constexpr unsigned none = 0, layered = 1, surface = 2, gather = 8;
}

struct image_array {
  void *texels;
  channel_format format;
  extent size; // as it was asked for, with 0 for an axis that it lacks
  unsigned flags;
};
using array_ptr = image_array *;
using const_array_ptr = const image_array *;

// Each side is an array or a pointer. An array counts in texels, and a pointer in bytes.
struct copy_3d_parameters {
  array_ptr srcArray;
  position srcPos;
  pitched_ptr srcPtr;
  array_ptr dstArray;
  position dstPos;
  pitched_ptr dstPtr;
  xlate::extent extent;
  copy_kind kind;
};

namespace detail {

constexpr channel_format format_of(int channels, int bits, channel_kind kind) {
  return {bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 3 ? bits : 0, kind};
}

inline extent bytes_in(const image_array &array) {
  const auto [across, rows, slices] = array.size;
  return {across * texel_bytes(array.format), rows ? rows : 1, slices ? slices : 1};
}

// A box with no start, which no copy accepts, if the part does not lie within the array.
inline box part_of(const_array_ptr array, position offset, extent size) {
  const extent whole = array ? bytes_in(*array) : extent{};
  const bool fits = offset.x + size.width <= whole.width &&
                    offset.y + size.height <= whole.height && offset.z + size.depth <= whole.depth;
  if (!array || !fits)
    return {nullptr, size.width};
  return {array->texels, whole.width, whole.height, offset};
}

inline void *address_in(const_array_ptr array, std::size_t column, std::size_t row) {
  return part_of(array, {column, row, 0}, {1, 1, 1}).start;
}

inline status copy_3d(const copy_3d_parameters *copy, queue_ptr queue, bool blocking) {
  if (!copy || !copy->srcArray == !copy->srcPtr.ptr || !copy->dstArray == !copy->dstPtr.ptr)
    return record(status::invalid_value);
  const const_array_ptr either = copy->srcArray ? copy->srcArray : copy->dstArray;
  const std::size_t unit = either ? texel_bytes(either->format) : 1;
  const extent size{copy->extent.width * unit, copy->extent.height, copy->extent.depth};
  const auto side = [&](const_array_ptr array, pitched_ptr memory, position offset) {
    return array ? part_of(array, {offset.x * unit, offset.y, offset.z}, size)
                 : box(memory.ptr, memory.pitch, memory.ysize, offset);
  };
  return copy_box(side(copy->dstArray, copy->dstPtr, copy->dstPos),
                  side(copy->srcArray, copy->srcPtr, copy->srcPos), size, copy->kind, queue,
                  blocking);
}

// An asynchronous copy that has been submitted, made into one that is over.
inline status finished(status submitted) {
  return submitted == status::success ? wait_for_queue(nullptr) : submitted;
}

} // namespace detail

namespace calls {

constexpr channel_format make_channel_format(int x, int y, int z, int w, channel_kind kind) {
  return {x, y, z, w, kind};
}

template <class Texel> constexpr channel_format make_channel_format() {
  using channel = detail::channel_of<Texel>;
  constexpr channel_kind kind = !std::is_integral_v<channel> ? channel_kind::floating_point
                                : std::is_signed_v<channel>  ? channel_kind::signed_integer
                                                             : channel_kind::unsigned_integer;
  return detail::format_of(sizeof(Texel) / sizeof(channel), 8 * sizeof(channel), kind);
}

template <int Channels> constexpr channel_format make_half_format() {
  return detail::format_of(Channels, 16, channel_kind::floating_point);
}

inline status malloc_array_3d(array_ptr *array, const channel_format *format, extent size,
                              unsigned flags = array_flags::none) {
  if (!array || !format || !size.width)
    return record(status::invalid_value);
  if (!detail::is_valid(*format))
    return record(status::invalid_channel_format);
  return guarded([&] {
    auto made = std::make_unique<image_array>(image_array{nullptr, *format, size, flags});
    const auto [row_bytes, rows, slices] = detail::bytes_in(*made);
    const status result = malloc_device(&made->texels, row_bytes * rows * slices);
    *array = result == status::success ? made.release() : nullptr;
    return result;
  });
}

inline status malloc_array(array_ptr *array, const channel_format *format, std::size_t across,
                           std::size_t rows = 0, unsigned flags = array_flags::none) {
  return malloc_array_3d(array, format, {across, rows, 0}, flags);
}

inline status free_array(array_ptr array) {
  const std::unique_ptr<image_array> owned(array);
  return free_device(array ? array->texels : nullptr);
}

inline status get_array_info(channel_format *format, extent *size, unsigned *flags,
                             const_array_ptr array) {
  if (!array)
    return record(status::invalid_handle);
  if (format)
    *format = array->format;
  if (size)
    *size = array->size;
  if (flags)
    *flags = array->flags;
  return status::success;
}

inline status get_array_format(channel_format *format, const_array_ptr array) {
  return get_array_info(format, nullptr, nullptr, array);
}

inline status copy_3d(const copy_3d_parameters *copy) {
  return detail::copy_3d(copy, nullptr, true);
}
inline status copy_3d_async(const copy_3d_parameters *copy, queue_ptr queue = nullptr) {
  return detail::copy_3d(copy, queue, false);
}

// In the calls below, `column` is in bytes.

inline status copy_2d_to_array_async(array_ptr to, std::size_t column, std::size_t row,
                                     const void *from, std::size_t pitch, std::size_t row_bytes,
                                     std::size_t rows, copy_kind kind, queue_ptr queue = nullptr) {
  const extent size{row_bytes, rows, 1};
  return detail::copy_box(detail::part_of(to, {column, row, 0}, size), {from, pitch}, size, kind,
                          queue, false);
}

inline status copy_2d_from_array_async(void *to, std::size_t pitch, const_array_ptr from,
                                       std::size_t column, std::size_t row, std::size_t row_bytes,
                                       std::size_t rows, copy_kind kind,
                                       queue_ptr queue = nullptr) {
  const extent size{row_bytes, rows, 1};
  return detail::copy_box({to, pitch}, detail::part_of(from, {column, row, 0}, size), size, kind,
                          queue, false);
}

inline status copy_to_array_async(array_ptr to, std::size_t column, std::size_t row,
                                  const void *from, std::size_t bytes, copy_kind kind,
                                  queue_ptr queue = nullptr) {
  return copy_memory_async(detail::address_in(to, column, row), from, bytes, kind, queue);
}

inline status copy_from_array_async(void *to, const_array_ptr from, std::size_t column,
                                    std::size_t row, std::size_t bytes, copy_kind kind,
                                    queue_ptr queue = nullptr) {
  return copy_memory_async(to, detail::address_in(from, column, row), bytes, kind, queue);
}

inline status copy_2d_to_array(array_ptr to, std::size_t column, std::size_t row, const void *from,
                               std::size_t pitch, std::size_t row_bytes, std::size_t rows,
                               copy_kind kind) {
  return detail::finished(
      copy_2d_to_array_async(to, column, row, from, pitch, row_bytes, rows, kind));
}

inline status copy_2d_from_array(void *to, std::size_t pitch, const_array_ptr from,
                                 std::size_t column, std::size_t row, std::size_t row_bytes,
                                 std::size_t rows, copy_kind kind) {
  return detail::finished(
      copy_2d_from_array_async(to, pitch, from, column, row, row_bytes, rows, kind));
}

inline status copy_to_array(array_ptr to, std::size_t column, std::size_t row, const void *from,
                            std::size_t bytes, copy_kind kind) {
  return copy_memory(detail::address_in(to, column, row), from, bytes, kind);
}

inline status copy_from_array(void *to, const_array_ptr from, std::size_t column, std::size_t row,
                              std::size_t bytes, copy_kind kind) {
  return copy_memory(to, detail::address_in(from, column, row), bytes, kind);
}

inline status copy_2d_between_arrays(array_ptr to, std::size_t to_column, std::size_t to_row,
                                     const_array_ptr from, std::size_t from_column,
                                     std::size_t from_row, std::size_t row_bytes, std::size_t rows,
                                     copy_kind kind = copy_kind::device_to_device) {
  const extent size{row_bytes, rows, 1};
  return detail::copy_box(detail::part_of(to, {to_column, to_row, 0}, size),
                          detail::part_of(from, {from_column, from_row, 0}, size), size, kind,
                          nullptr, true);
}

} // namespace calls
} // namespace xlate
