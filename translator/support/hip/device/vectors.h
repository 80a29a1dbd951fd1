// Where HIP's vector classes differ from CUDA's plain structures.
#ifndef XLATE_VECTORS_H
#define XLATE_VECTORS_H

#include "platform.h"
#include "traits.h"

#ifdef __HIP_PLATFORM_AMD__
#include <hip/hip_vector_types.h>
#endif

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#endif

extern "C++" {
namespace xlate {
namespace detail {

template <class Made> struct Braces {
  template <class... Items> static constexpr XLATE_HOST_DEVICE Made make(Items &&...items) {
    return Made{static_cast<Items &&>(items)...};
  }
};

template <class Any> constexpr bool is_wide_vector = false;
template <class Any> constexpr bool holds_wide_vectors = false;
template <class Any>
constexpr bool is_wide = is_wide_vector<plain<Any>> || holds_wide_vectors<plain<Any>>;

template <class Member, bool = is_wide<Member>> struct Alignment {
  using type = Member;
};
template <class Member> struct Alignment<Member, true> {
  typedef Member type __attribute__((aligned(16)));
};

template <class Member> struct Alignment<Member &, true> : identity<Member &> {};

template <class Any> struct Original : identity<Any> {};
template <class Any> struct Original<const Any> : identity<const typename Original<Any>::type> {};

#if defined(XLATE_AMD) || defined(__HIP_PLATFORM_AMD__)
template <class Element, unsigned count> struct Braces<HIP_vector_type<Element, count>> {
  using Vector = HIP_vector_type<Element, count>;
  static constexpr XLATE_HOST_DEVICE Vector make(const Vector &whole) { return whole; }
  static constexpr XLATE_HOST_DEVICE Vector make(Element x = 0, Element y = 0, Element z = 0,
                                                 Element w = 0) {
    if constexpr (count == 1)
      return Vector(x);
    else if constexpr (count == 2)
      return Vector(x, y);
    else if constexpr (count == 3)
      return Vector(x, y, z);
    else
      return Vector(x, y, z, w);
  }
};

template <class Element>
constexpr bool is_wide_vector<HIP_vector_type<Element, 4>> = sizeof(Element) > 4;
template <class Item, decltype(sizeof 0) count>
constexpr bool holds_wide_vectors<Item[count]> = is_wide<Item>;
// The standard's arrays, and its pairs and tuples of one type.
template <template <class, decltype(sizeof 0)> class Array, class Item, decltype(sizeof 0) count>
constexpr bool holds_wide_vectors<Array<Item, count>> =
    is_wide<Item> && sizeof(Array<Item, count>) == count * sizeof(Item);
template <template <class...> class Tuple, class... Items>
constexpr bool holds_wide_vectors<Tuple<Items...>> =
    (is_wide<Items> && ...) && alignof(Tuple<Items...>) == 32;

template <class Element, unsigned count> struct Original<HIP_vector_type<Element, count>> {
  static constexpr unsigned bytes = (count == 3 ? 1 : count) * sizeof(Element);
  struct alignas(bytes < 16 ? bytes : 16) type {
    Element each[count];
  };
};
#endif

} // namespace detail

// `Made{items...}` as CUDA reads it: a vector's other elements are zero.
template <class Made, class... Items>
constexpr XLATE_HOST_DEVICE detail::plain<Made> braced(Items &&...items) {
  return detail::Braces<detail::plain<Made>>::make(static_cast<Items &&>(items)...);
}

// `vector.x` and so on, for a constant expression. Before ROCm 7, it can read only the whole.
template <int Place, class Vector> constexpr XLATE_HOST_DEVICE auto part_of(const Vector &vector) {
#if defined(HIP_VERSION_MAJOR) && HIP_VERSION_MAJOR < 7 && defined(__clang__)
  struct Parts {
    decltype(vector.x) each[sizeof(Vector) / sizeof(vector.x)];
  };
  return __builtin_bit_cast(Parts, vector.data).each[Place];
#else
  if constexpr (Place == 0)
    return vector.x;
  else if constexpr (Place == 1)
    return vector.y;
  else if constexpr (Place == 2)
    return vector.z;
  else
    return vector.w;
#endif
}

// The same type, for a member: `double4` and its like are aligned to 16 bytes, not to 32.
template <class Member> using as_aligned_in_cuda = typename detail::Alignment<Member>::type;

// For the standard's traits: a plain structure in place of a vector, and any other type itself.
template <class Any> using as_in_cuda = typename detail::Original<Any>::type;

#ifdef XLATE_GPU
template <class Position> XLATE_HOST_DEVICE dim3 as_dim3(const Position &position) {
  return dim3(position.x, position.y, position.z);
}
template <class Position> XLATE_HOST_DEVICE uint3 as_uint3(const Position &position) {
  return make_uint3(position.x, position.y, position.z);
}
#endif

} // namespace xlate
}

#ifdef __clang__
#pragma clang diagnostic pop
#endif

#endif // XLATE_VECTORS_H
