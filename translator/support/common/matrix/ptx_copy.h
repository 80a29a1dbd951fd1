// PTX's `cp.async`, and CUDA's __pipeline functions for it.
//
// Off NVIDIA's GPUs the copy is made at once, which is one of the orders that PTX allows. Nothing
// is then left to commit or to wait for.
#ifndef XLATE_PTX_COPY_H
#define XLATE_PTX_COPY_H

#include "platform.h"
#include "ptx_memory.h"

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

#if defined(XLATE_NVIDIA) && __CUDA_ARCH__ >= 800

template <int Bytes>
XLATE_DEVICE void cp_async(address target, address source, unsigned source_bytes = Bytes) {
  const unsigned offset = xlate::cvta_generic_to_shared(target.start);
  if constexpr (Bytes == 16)
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(offset), "l"(source.start),
                 "r"(source_bytes)
                 : "memory");
  else
    asm volatile("cp.async.ca.shared.global [%0], [%1], %3, %2;" ::"r"(offset), "l"(source.start),
                 "r"(source_bytes), "n"(Bytes)
                 : "memory");
}
XLATE_DEVICE void cp_async_commit() { asm volatile("cp.async.commit_group;" ::: "memory"); }
XLATE_DEVICE void cp_async_wait_all() { asm volatile("cp.async.wait_all;" ::: "memory"); }
template <int Pending> XLATE_DEVICE void cp_async_wait() {
  asm volatile("cp.async.wait_group %0;" ::"n"(Pending) : "memory");
}

#else

// Reads only `source_bytes`, and fills the rest with zeros.
template <int Bytes>
XLATE_DEVICE void cp_async(address target, address source, unsigned source_bytes = Bytes) {
  using Block = vector_of<unsigned, Bytes / 4>;
  Block block = {};
  if (source_bytes >= Bytes)
    block = ptx::ld<Block>(source);
  ptx::st<Block>(target, block);
  if (__builtin_expect(source_bytes < Bytes, false)) {
#pragma unroll 1
    for (unsigned each = 0; each < source_bytes; ++each)
      target.start[each] = source.start[each];
  }
}
XLATE_DEVICE void cp_async_commit() {}
XLATE_DEVICE void cp_async_wait_all() {}
template <int Pending> XLATE_DEVICE void cp_async_wait() {}

#endif

// In place of a size, a predicate may say that all of it is zeros.
template <int Bytes, class Predicate>
XLATE_DEVICE detail::only_if<sizeof(Predicate) == 1> cp_async(address target, address source,
                                                              Predicate ignores_source) {
  ptx::cp_async<Bytes>(target, source, ignores_source ? 0u : Bytes);
}

} // namespace ptx

XLATE_DEVICE void pipeline_memcpy_async(void *target, const void *source, size_t byte_count,
                                        size_t zero_count = 0) {
  if (byte_count == 16)
    ptx::cp_async<16>(target, source, 16 - zero_count);
  else if (byte_count == 8)
    ptx::cp_async<8>(target, source, 8 - zero_count);
  else
    ptx::cp_async<4>(target, source, 4 - zero_count);
}

XLATE_DEVICE void pipeline_commit() { ptx::cp_async_commit(); }

// The instruction takes a constant. To wait for more groups than were asked for does no harm.
template <int Most = 8> XLATE_DEVICE void pipeline_wait_prior(size_t pending) {
  if (Most == 0 || pending >= Most)
    ptx::cp_async_wait<Most>();
  else if constexpr (Most > 0)
    xlate::pipeline_wait_prior<Most - 1>(pending);
}
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_COPY_H
