// The few type traits that the other headers need. Run-time compilers have no <type_traits>.
#ifndef XLATE_TRAITS_H
#define XLATE_TRAITS_H

#include "platform.h"

extern "C++" {
namespace xlate {
namespace detail {

template <class Type> struct identity {
  using type = Type;
};
template <class Type> using undeduced = typename identity<Type>::type;

template <class Type> struct unqualified : identity<Type> {};
template <class Type> struct unqualified<const Type> : identity<Type> {};
template <class Type> struct unqualified<volatile Type> : identity<Type> {};
template <class Type> struct unqualified<const volatile Type> : identity<Type> {};
template <class Type> struct unqualified<Type &> : unqualified<Type> {};
template <class Type> struct unqualified<Type &&> : unqualified<Type> {};
template <class Type> using plain = typename unqualified<Type>::type;

template <bool Condition, class Type> struct only_when {};
template <class Type> struct only_when<true, Type> : identity<Type> {};
template <bool Condition, class Type = void>
using only_if = typename only_when<Condition, Type>::type;

template <int Bytes> struct sized_unsigned;
template <> struct sized_unsigned<1> : identity<unsigned char> {};
template <> struct sized_unsigned<2> : identity<unsigned short> {};
template <> struct sized_unsigned<4> : identity<unsigned> {};
template <> struct sized_unsigned<8> : identity<unsigned long long> {};
template <class Type> using bits_of = typename sized_unsigned<sizeof(Type)>::type;

// For use inside decltype only.
#ifdef XLATE_GPU
template <class Type> XLATE_ANYWHERE Type some();
#endif

template <class Target, class Source> XLATE_HOST_DEVICE Target bit_cast(const Source &source) {
  static_assert(sizeof(Target) == sizeof(Source), "the types must have the same size");
  // A union, because the target need not have a default constructor.
  union Storage {
    char unset;
    Target target;
    XLATE_HOST_DEVICE Storage() {}
  } storage;
  XLATE_MEMCPY(static_cast<void *>(&storage), static_cast<const void *>(&source), sizeof(Target));
  return storage.target;
}

} // namespace detail
} // namespace xlate
}

#endif // XLATE_TRAITS_H
