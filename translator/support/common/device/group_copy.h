// A copy that several threads make together.
#ifndef XLATE_GROUP_COPY_H
#define XLATE_GROUP_COPY_H

#include "platform.h"

#ifdef XLATE_PORTED

extern "C++" {
namespace xlate {
namespace detail {

// One thread's part of it. Both addresses are multiples of `Alignment`.
template <size_t Alignment>
XLATE_DEVICE void copy_share(size_t own_rank, size_t thread_count, void *target, const void *source,
                             size_t byte_count) {
  constexpr size_t stride = Alignment < 16 ? Alignment : 16;
  char *const to = static_cast<char *>(__builtin_assume_aligned(target, stride));
  const char *const from = static_cast<const char *>(__builtin_assume_aligned(source, stride));
  const size_t whole = byte_count / stride;
  for (size_t piece = own_rank; piece < whole; piece += thread_count)
    __builtin_memcpy(to + piece * stride, from + piece * stride, stride);
  for (size_t rest = whole * stride + own_rank; rest < byte_count; rest += thread_count)
    to[rest] = from[rest];
}

} // namespace detail
} // namespace xlate
}

#endif // XLATE_PORTED
#endif // XLATE_GROUP_COPY_H
