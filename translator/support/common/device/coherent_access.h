// Loads and stores of any trivially copyable type that other threads see, as relaxed atomics.
#ifndef XLATE_COHERENT_ACCESS_H
#define XLATE_COHERENT_ACCESS_H

#include "platform.h"
#include "scoped_atomics.h"
#include "traits.h"

#ifdef XLATE_PORTED

extern "C++" {
namespace xlate {
namespace detail {

// A value as the widest integers that its alignment allows: the built-ins take no structs.
template <class Value> struct access_units {
  static constexpr int unit_bytes = alignof(Value) < 8 ? alignof(Value) : 8;
  static constexpr int unit_count = sizeof(Value) / unit_bytes;
  using unit = typename sized_unsigned<unit_bytes>::type;
  unit units[unit_count];
};

template <int Scope, class Value> XLATE_DEVICE Value coherent_load(const Value *address) {
  access_units<Value> pieces;
  auto *source = reinterpret_cast<const typename access_units<Value>::unit *>(address);
  for (auto &piece : pieces.units)
    piece = detail::scoped_load<Scope>(source++, __ATOMIC_RELAXED);
  return detail::bit_cast<Value>(pieces);
}

template <int Scope, class Value>
XLATE_DEVICE void coherent_store(Value *address, const Value &operand) {
  const auto pieces = detail::bit_cast<access_units<Value>>(operand);
  auto *target = reinterpret_cast<typename access_units<Value>::unit *>(address);
  for (auto piece : pieces.units)
    detail::scoped_store<Scope>(target++, piece, __ATOMIC_RELAXED);
}

} // namespace detail
} // namespace xlate
}

#endif // XLATE_PORTED
#endif // XLATE_COHERENT_ACCESS_H
