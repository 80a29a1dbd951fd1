// Buffers, loads straight into shared memory, and the atomics that have intrinsics of their own.
#pragma once

#include "lanes.h"
#include "numbers.h"

namespace xlate_executor {

// A buffer's descriptor, as the hardware has it.
struct Buffer {
  uint64_t base : 48, stride : 16;
  uint32_t bytes, flags;
};

GENERIC_INTRINSIC(amdgcn_make_buffer_rsrc) {
  call.result.set(
      Buffer{call[0].bits(), call[1].bits(), uint32_t(call[2].bits()), call[3].as<uint32_t>()});
}

// Calls `access` for each word with its place in the data, and its address or null if out of range.
// `where` is the descriptor, the lane's offset, and one for all lanes, which is not checked.
template <class Access>
void eachWord(const Operand *where, size_t bytes, uint32_t extra, Access access) {
  const auto buffer = where[0].as<Buffer>();
  const size_t step = bytes < 4 ? bytes : 4;
  for (size_t done = 0; done < bytes; done += step) {
    const uint64_t offset = uint32_t(where[1].as<uint32_t>() + extra) + done;
    char *const address = reinterpret_cast<char *>(buffer.base + where[2].as<uint32_t>() + offset);
    access(done, offset + step <= buffer.bytes ? address : nullptr, step);
  }
}

inline void loadBuffer(char *to, const Operand *where, size_t bytes, uint32_t extra = 0) {
  eachWord(where, bytes, extra, [=](size_t done, const char *address, size_t step) {
    address ? __builtin_memcpy(to + done, address, step) : __builtin_memset(to + done, 0, step);
  });
}

inline void storeBuffer(const Call &call) {
  eachWord(&call[1], call[0].bytes, 0, [&](size_t done, char *address, size_t step) {
    if (address)
      __builtin_memcpy(address, call[0].start + done, step);
  });
}

// The wavefront has one address in shared memory, and each lane fills its own slot after it.
// A slot is a word, or four for the wide loads of gfx950.
inline Operand slotInShared(const Operand &base, size_t bytes, int offset) {
  const Exchange lanes(base.bits());
  const size_t slot = bytes > 4 ? 16 : 4;
  char *const start =
      reinterpret_cast<char *>(lanes.from(lanes.first())) + offset + laneId() * slot;
  if (bytes < 4)
    __builtin_memset(start, 0, slot);
  return {start, bytes};
}

inline void loadToShared(const Call &call) {
  const int offset = call[3].as<int>();
  const Operand slot = slotInShared(call[1], call[2].as<unsigned>(), offset);
  __builtin_memcpy(slot.start, call[0].as<const char *>() + offset, slot.bytes);
  converge();
}

inline void loadBufferToShared(const Call &call) {
  const int offset = call[5].as<int>();
  const Operand slot = slotInShared(call[1], call[2].as<unsigned>(), offset);
  const Operand where[] = {call[0], call[3], call[4]};
  loadBuffer(slot.start, where, slot.bytes, offset);
  converge();
}

GENERIC_INTRINSIC(amdgcn_global_load_lds) { loadToShared(call); }
GENERIC_INTRINSIC(amdgcn_load_to_lds) { loadToShared(call); }

template <class Value> Value fetchAdd(Value *address, Value operand) {
  const Value old = *address;
  *address = old + operand;
  return old;
}

template <class Value> void addToBuffer(const Call &call) {
  call.result.set(Value());
  eachWord(&call[1], 1, 0, [&](size_t, char *address, size_t) {
    if (address)
      call.result.set(fetchAdd(reinterpret_cast<Value *>(address), call[0].as<Value>()));
  });
}

using HalfPair = Half __attribute__((vector_size(4)));

// A descriptor is either four words or a pointer of 128 bits.
#define BUFFER_ACCESSES(kind)                                                                      \
  GENERIC_INTRINSIC(kind##_load) { loadBuffer(call.result.start, &call[0], call.result.bytes); }   \
  GENERIC_INTRINSIC(kind##_store) { storeBuffer(call); }                                           \
  GENERIC_INTRINSIC(kind##_load_lds) { loadBufferToShared(call); }                                 \
  GENERIC_INTRINSIC(kind##_atomic_add_i32) { addToBuffer<uint32_t>(call); }                        \
  GENERIC_INTRINSIC(kind##_atomic_fadd_f32) { addToBuffer<float>(call); }                          \
  GENERIC_INTRINSIC(kind##_atomic_fadd_v2f16) { addToBuffer<HalfPair>(call); }

BUFFER_ACCESSES(amdgcn_raw_buffer)
BUFFER_ACCESSES(amdgcn_raw_ptr_buffer)

// Before clang 20, these were not yet LLVM's own atomic instructions.
#define FLOAT_ATOMICS(space)                                                                       \
  INTRINSIC(space##_fadd_f32, fetchAdd<float>)                                                     \
  INTRINSIC(space##_fadd_f64, fetchAdd<double>)                                                    \
  INTRINSIC(space##_fadd_v2f16, fetchAdd<HalfPair>)                                                \
  INTRINSIC(space##_fadd_v2bf16, [](Vector<Bfloat, 2> *address, Vector<Bfloat, 2> operand) {       \
    const Vector<Bfloat, 2> old = *address;                                                        \
    *address = {Bfloat(old[0] + operand[0]), Bfloat(old[1] + operand[1])};                         \
    return old;                                                                                    \
  })                                                                                               \
  INTRINSIC(space##_fmin_f64, [](double *address, double operand) {                                \
    const double old = *address;                                                                   \
    return *address = __builtin_fmin(old, operand), old;                                           \
  })                                                                                               \
  INTRINSIC(space##_fmax_f64, [](double *address, double operand) {                                \
    const double old = *address;                                                                   \
    return *address = __builtin_fmax(old, operand), old;                                           \
  })

FLOAT_ATOMICS(amdgcn_global_atomic)
FLOAT_ATOMICS(amdgcn_flat_atomic)

} // namespace xlate_executor
