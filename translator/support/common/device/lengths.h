// The Euclidean length of an array and its inverse, without overflow on the way.
#ifndef XLATE_LENGTHS_H
#define XLATE_LENGTHS_H

#include "platform.h"

#ifdef XLATE_PORTED

extern "C++" {
namespace xlate {

namespace detail {
template <class Real> XLATE_DEVICE Real scaled_length(int count, const Real *elements, Real scale) {
  Real length = 0;
  for (int position = 0; position < count; ++position)
    length = ::hypot(length, elements[position] * scale);
  return length;
}
// Keeps the length of the largest finite elements finite.
constexpr float shrinking = 1.0f / 65536;
} // namespace detail

template <class Real> XLATE_DEVICE Real length_of(int count, const Real *elements) {
  const Real scale = detail::shrinking, length = detail::scaled_length(count, elements, Real(1));
  return __builtin_isinf(length) ? detail::scaled_length(count, elements, scale) / scale : length;
}
template <class Real> XLATE_DEVICE Real inverse_length_of(int count, const Real *elements) {
  const Real scale = detail::shrinking, length = detail::scaled_length(count, elements, Real(1));
  return __builtin_isinf(length) ? scale / detail::scaled_length(count, elements, scale)
                                 : 1 / length;
}

// Of the operands themselves.
template <class Real, class... Numbers> XLATE_DEVICE Real length(Numbers... numbers) {
  const Real elements[] = {static_cast<Real>(numbers)...};
  return xlate::length_of(sizeof...(numbers), elements);
}
template <class Real, class... Numbers> XLATE_DEVICE Real inverse_length(Numbers... numbers) {
  const Real elements[] = {static_cast<Real>(numbers)...};
  return xlate::inverse_length_of(sizeof...(numbers), elements);
}

} // namespace xlate
}

#endif // XLATE_PORTED
#endif // XLATE_LENGTHS_H
