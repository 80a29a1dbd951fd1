// PTX's loads, stores, atomics and fences. Like the instructions, they take any address and access
// it as the type that they are given, whatever type the pointer has.
#ifndef XLATE_PTX_MEMORY_H
#define XLATE_PTX_MEMORY_H

#include "platform.h"
#include "ptx_integer.h"
#include "ptx_registers.h"
#include "ptx_target.h"
#include "scoped_atomics.h"
#include "traits.h"

#ifdef XLATE_SYCL
#include "atomics.hpp"
#endif

#ifdef XLATE_GPU

extern "C++" {
namespace xlate {
namespace ptx {

// [base + bytes], where the base is a pointer or an integer.
struct address {
  char *start;
  template <class Base>
  XLATE_DEVICE address(Base *base, long long bytes = 0) : start((char *)base + bytes) {}
  XLATE_DEVICE address(unsigned long long base, long long bytes = 0)
      : start((char *)(base + bytes)) {}
  template <class Value> XLATE_DEVICE Value *as_pointer() const {
    return static_cast<Value *>(__builtin_assume_aligned(start, sizeof(Value)));
  }
};

// An address in the .shared state space is an offset into the block's shared memory.
XLATE_DEVICE address shared(address offset) {
  return xlate::cvta_shared_to_generic((size_t)offset.start);
}

// ---- Fences ----

enum class scope { cta, gpu, sys };
enum class order { relaxed, acquire, release, acq_rel };

#ifdef XLATE_PORTED
template <scope Scope>
constexpr int reach = Scope == scope::cta   ? detail::block_wide
                      : Scope == scope::gpu ? detail::device_wide
                                            : detail::system_wide;
#endif

template <scope Scope> XLATE_DEVICE void fence() {
#ifdef XLATE_SYCL
  xlate::fence<sycl::memory_scope(reach<Scope>)>();
#else
  if (Scope == scope::cta)
    __threadfence_block();
  else if (Scope == scope::gpu)
    __threadfence();
  else
    __threadfence_system();
#endif
}

// The one-sided fences around a release or an acquire cost less than whole ones on AMD.
#ifdef XLATE_AMD
#define XLATE_PTX_HALF_FENCE(side)                                                                 \
  (Scope == scope::cta   ? __builtin_amdgcn_fence(side, "workgroup")                               \
   : Scope == scope::gpu ? __builtin_amdgcn_fence(side, "agent")                                   \
                         : __builtin_amdgcn_fence(side, ""))
#else
#define XLATE_PTX_HALF_FENCE(side) ptx::fence<Scope>()
#endif
template <order Order, scope Scope> XLATE_DEVICE void before_access() {
  if (Order == order::release || Order == order::acq_rel)
    XLATE_PTX_HALF_FENCE(__ATOMIC_RELEASE);
}
template <order Order, scope Scope> XLATE_DEVICE void after_access() {
  if (Order == order::acquire || Order == order::acq_rel)
    XLATE_PTX_HALF_FENCE(__ATOMIC_ACQUIRE);
}
#undef XLATE_PTX_HALF_FENCE

// ---- Loads and stores ----

template <class Value> XLATE_DEVICE Value ld(address source) {
  Value loaded;
  XLATE_MEMCPY(&loaded, source.as_pointer<Value>(), sizeof(Value));
  return loaded;
}
template <class Value> XLATE_DEVICE void st(address target, Value operand) {
  XLATE_MEMCPY(target.as_pointer<Value>(), &operand, sizeof(Value));
}

// A value as integers of up to 64 bits. PTX promises no single access for a wider vector either.
template <class Value> struct access_words {
  static constexpr int word_bytes = sizeof(Value) < 8 ? sizeof(Value) : 8;
  using word = typename detail::sized_unsigned<word_bytes>::type;
  word words[sizeof(Value) / word_bytes];
};

// A load that sees other threads' stores: .volatile, .relaxed, .acquire, and the hints that bypass
// the first cache.
template <class Value, order Order, scope Scope> XLATE_DEVICE Value ld(address source) {
  access_words<Value> pieces;
  auto *next = source.as_pointer<typename access_words<Value>::word>();
  for (auto &word : pieces.words) {
#ifdef XLATE_PORTED
    word = detail::scoped_load<reach<Scope>>(next++, __ATOMIC_RELAXED);
#else
    word = *static_cast<volatile typename access_words<Value>::word *>(next++);
#endif
  }
  ptx::after_access<Order, Scope>();
  return ptx::as<Value>(pieces);
}

template <class Value, order Order, scope Scope>
XLATE_DEVICE void st(address target, Value operand) {
  const auto pieces = ptx::as<access_words<Value>>(operand);
  auto *next = target.as_pointer<typename access_words<Value>::word>();
  ptx::before_access<Order, Scope>();
  for (auto word : pieces.words) {
#ifdef XLATE_PORTED
    detail::scoped_store<reach<Scope>>(next++, word, __ATOMIC_RELAXED);
#else
    *static_cast<volatile typename access_words<Value>::word *>(next++) = word;
#endif
  }
}

// .volatile also keeps the compiler from dropping the access or moving it past another.
template <class Value> XLATE_DEVICE Value ld_volatile(address source) {
  XLATE_COMPILER_BARRIER();
  const Value loaded = ptx::ld<Value, order::relaxed, scope::sys>(source);
  XLATE_COMPILER_BARRIER();
  return loaded;
}
template <class Value> XLATE_DEVICE void st_volatile(address target, Value operand) {
  XLATE_COMPILER_BARRIER();
  ptx::st<Value, order::relaxed, scope::sys>(target, operand);
  XLATE_COMPILER_BARRIER();
}

// Only a hint, which most of AMD's GPUs have no instruction for.
XLATE_DEVICE void prefetch(address) {}

// ---- Atomics. Each returns the value that it replaced. ----

template <class Value, order Order = order::relaxed, scope Scope = scope::gpu>
XLATE_DEVICE Value atom_cas(address target, Value expected, Value desired) {
  ptx::before_access<Order, Scope>();
  Value seen;
#ifdef XLATE_SYCL
  seen = atomic_compare_exchange<sycl::memory_scope(reach<Scope>)>(target.as_pointer<Value>(),
                                                                   expected, desired);
#else
  if constexpr (Scope == scope::sys)
    seen = atomicCAS_system(target.as_pointer<Value>(), expected, desired);
  else
    seen = atomicCAS(target.as_pointer<Value>(), expected, desired);
#endif
  ptx::after_access<Order, Scope>();
  return seen;
}

#ifdef XLATE_SYCL
#define XLATE_PTX_CHOOSE(built_in, helper) helper<sycl::memory_scope(reach<Scope>)>
#else
#define XLATE_PTX_CHOOSE(built_in, helper) built_in
#endif

// HIP lacks many of the system-wide functions, so that scope is built on compare-and-swap.
#define XLATE_PTX_ATOMIC(name, built_in, helper, outcome)                                          \
  template <class Value, order Order = order::relaxed, scope Scope = scope::gpu>                   \
  XLATE_DEVICE Value name(address target, Value operand) {                                         \
    Value seen = 0;                                                                                \
    ptx::before_access<Order, Scope>();                                                            \
    if constexpr (Scope == scope::sys) {                                                           \
      using Bits = detail::bits_of<Value>;                                                         \
      Bits expected, found = ptx::ld<Bits, order::relaxed, Scope>(target);                         \
      do {                                                                                         \
        seen = ptx::as<Value>(expected = found);                                                   \
        found = ptx::atom_cas<Bits, order::relaxed, Scope>(target, expected,                       \
                                                           ptx::as<Bits, Value>(outcome));         \
      } while (found != expected);                                                                 \
    } else {                                                                                       \
      seen = XLATE_PTX_CHOOSE(built_in, helper)(target.as_pointer<Value>(), operand);              \
    }                                                                                              \
    ptx::after_access<Order, Scope>();                                                             \
    return seen;                                                                                   \
  }
XLATE_PTX_ATOMIC(atom_add, atomicAdd, atomic_add, seen + operand)
XLATE_PTX_ATOMIC(atom_and, atomicAnd, atomic_and, (seen & operand))
XLATE_PTX_ATOMIC(atom_or, atomicOr, atomic_or, seen | operand)
XLATE_PTX_ATOMIC(atom_xor, atomicXor, atomic_xor, seen ^ operand)
XLATE_PTX_ATOMIC(atom_exch, atomicExch, atomic_exchange, operand)
XLATE_PTX_ATOMIC(atom_min, atomicMin, atomic_min, ptx::minimum(seen, operand))
XLATE_PTX_ATOMIC(atom_max, atomicMax, atomic_max, ptx::maximum(seen, operand))
XLATE_PTX_ATOMIC(atom_inc, atomicInc, atomic_increment, seen >= operand ? 0 : seen + 1)
XLATE_PTX_ATOMIC(atom_dec, atomicDec, atomic_decrement,
                 seen == 0 || seen > operand ? operand : seen - 1)
#undef XLATE_PTX_ATOMIC
#undef XLATE_PTX_CHOOSE

} // namespace ptx
} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_PTX_MEMORY_H
