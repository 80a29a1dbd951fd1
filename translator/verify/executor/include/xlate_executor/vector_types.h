// int2, float4 and the like. CUDA's are plain structs; HIP's have constructors and operators.
#pragma once

#include "dialect.h"

#ifdef __XLATE_CUDA__

#define XLATE_VECTOR_TYPES(name, Scalar)                                                           \
  struct name##1 { Scalar x; };                                                                    \
  struct alignas(2 * sizeof(Scalar)) name##2 { Scalar x, y; };                                     \
  struct name##3 { Scalar x, y, z; };                                                              \
  struct alignas(sizeof(Scalar) < 4 ? 4 * sizeof(Scalar) : 16) name##4 { Scalar x, y, z, w; };

#else

#include <type_traits>

template <class Scalar, unsigned Rank> struct HIP_vector_base;
template <class Scalar> struct HIP_vector_base<Scalar, 1> {
  Scalar x;
};
template <class Scalar> struct alignas(2 * sizeof(Scalar)) HIP_vector_base<Scalar, 2> {
  Scalar x, y;
};
template <class Scalar> struct HIP_vector_base<Scalar, 3> {
  Scalar x, y, z;
};
template <class Scalar>
struct alignas(sizeof(Scalar) < 4 ? 4 * sizeof(Scalar) : 16) HIP_vector_base<Scalar, 4> {
  Scalar x, y, z, w;
};

template <class Scalar, unsigned Rank> struct HIP_vector_type : HIP_vector_base<Scalar, Rank> {
  using value_type = Scalar;
  template <class From> using IfScalar = std::enable_if_t<std::is_convertible<From, Scalar>::value>;

  HIP_vector_type() = default;
  template <class From, class = IfScalar<From>>
  explicit constexpr HIP_vector_type(From all) : HIP_vector_base<Scalar, Rank>{} {
    for (unsigned index = 0; index < Rank; ++index)
      (*this)[index] = static_cast<Scalar>(all);
  }
  template <class... From, std::enable_if_t<(Rank > 1 && sizeof...(From) == Rank), int> = 0>
  constexpr HIP_vector_type(From... parts)
      : HIP_vector_base<Scalar, Rank>{static_cast<Scalar>(parts)...} {}
  template <class From, unsigned FromRank>
  explicit constexpr HIP_vector_type(const HIP_vector_type<From, FromRank> &from)
      : HIP_vector_base<Scalar, Rank>{} {
    for (unsigned index = 0; index < Rank && index < FromRank; ++index)
      (*this)[index] = static_cast<Scalar>(from[index]);
  }

  constexpr Scalar &operator[](size_t index) { return index ? (&this->x)[index] : this->x; }
  constexpr const Scalar &operator[](size_t index) const {
    return index ? (&this->x)[index] : this->x;
  }

#define XLATE_VECTOR_ASSIGNMENT(op)                                                                \
  HIP_vector_type &operator op(const HIP_vector_type & right) {                                    \
    for (unsigned index = 0; index < Rank; ++index)                                                \
      (*this)[index] op right[index];                                                              \
    return *this;                                                                                  \
  }
#define XLATE_SCALAR_ASSIGNMENT(op)                                                                \
  XLATE_VECTOR_ASSIGNMENT(op)                                                                      \
  template <class From, class = IfScalar<From>> HIP_vector_type &operator op(From right) {         \
    return operator op(HIP_vector_type(right));                                                    \
  }
  XLATE_SCALAR_ASSIGNMENT(+=)
  XLATE_SCALAR_ASSIGNMENT(-=)
  XLATE_SCALAR_ASSIGNMENT(*=)
  XLATE_SCALAR_ASSIGNMENT(/=)
  XLATE_VECTOR_ASSIGNMENT(%=)
  XLATE_VECTOR_ASSIGNMENT(&=)
  XLATE_VECTOR_ASSIGNMENT(|=)
  XLATE_VECTOR_ASSIGNMENT(^=)
  XLATE_VECTOR_ASSIGNMENT(<<=)
  XLATE_VECTOR_ASSIGNMENT(>>=)

  HIP_vector_type &operator++() { return operator+=(HIP_vector_type(1)); }
  HIP_vector_type &operator--() { return operator-=(HIP_vector_type(1)); }
  HIP_vector_type operator++(int) {
    const HIP_vector_type before = *this;
    return operator++(), before;
  }
  HIP_vector_type operator--(int) {
    const HIP_vector_type before = *this;
    return operator--(), before;
  }
  template <int = 0> HIP_vector_type operator-() const {
    return HIP_vector_type(*this).operator*=(HIP_vector_type(-1));
  }
  template <int = 0> HIP_vector_type operator~() const {
    return HIP_vector_type(*this).operator^=(HIP_vector_type(-1));
  }
};

#define XLATE_VECTOR HIP_vector_type<Scalar, Rank>
#define XLATE_VECTOR_OPERATOR(op)                                                                  \
  template <class Scalar, unsigned Rank>                                                           \
  XLATE_VECTOR operator op(const XLATE_VECTOR &left, const XLATE_VECTOR &right) {                  \
    return XLATE_VECTOR(left).operator op##=(right);                                               \
  }                                                                                                \
  template <class Scalar, unsigned Rank, class Other>                                              \
  XLATE_VECTOR operator op(const XLATE_VECTOR &left, Other right) {                                \
    return XLATE_VECTOR(left).operator op##=(XLATE_VECTOR(right));                                 \
  }                                                                                                \
  template <class Scalar, unsigned Rank, class Other,                                              \
            class = typename XLATE_VECTOR::template IfScalar<Other>>                               \
  XLATE_VECTOR operator op(Other left, const XLATE_VECTOR &right) {                                \
    return XLATE_VECTOR(left).operator op##=(right);                                               \
  }
XLATE_VECTOR_OPERATOR(+)
XLATE_VECTOR_OPERATOR(-)
XLATE_VECTOR_OPERATOR(*)
XLATE_VECTOR_OPERATOR(/)
XLATE_VECTOR_OPERATOR(%)
XLATE_VECTOR_OPERATOR(&)
XLATE_VECTOR_OPERATOR(|)
XLATE_VECTOR_OPERATOR(^)
XLATE_VECTOR_OPERATOR(<<)
XLATE_VECTOR_OPERATOR(>>)

template <class Scalar, unsigned Rank>
bool operator==(const XLATE_VECTOR &left, const XLATE_VECTOR &right) {
  for (unsigned index = 0; index < Rank; ++index)
    if (left[index] != right[index])
      return false;
  return true;
}

template <class Scalar, unsigned Rank>
bool operator!=(const XLATE_VECTOR &left, const XLATE_VECTOR &right) {
  return !(left == right);
}

#define XLATE_VECTOR_TYPES(name, Scalar)                                                           \
  using name##1 = HIP_vector_type<Scalar, 1>;                                                      \
  using name##2 = HIP_vector_type<Scalar, 2>;                                                      \
  using name##3 = HIP_vector_type<Scalar, 3>;                                                      \
  using name##4 = HIP_vector_type<Scalar, 4>;

#endif

#define XLATE_VECTORS(name, Scalar)                                                                \
  XLATE_VECTOR_TYPES(name, Scalar)                                                                 \
  template <int = 0> constexpr name##1 make_##name##1(Scalar x) { return name##1 {x}; }            \
  template <int = 0> constexpr name##2 make_##name##2(Scalar x, Scalar y) { return {x, y}; }       \
  template <int = 0> constexpr name##3 make_##name##3(Scalar x, Scalar y, Scalar z) {              \
    return {x, y, z};                                                                              \
  }                                                                                                \
  template <int = 0> constexpr name##4 make_##name##4(Scalar x, Scalar y, Scalar z, Scalar w) {    \
    return {x, y, z, w};                                                                           \
  }

XLATE_VECTORS(char, XLATE_PICK(signed char, char))
XLATE_VECTORS(uchar, unsigned char)
XLATE_VECTORS(short, short)
XLATE_VECTORS(ushort, unsigned short)
XLATE_VECTORS(int, int)
XLATE_VECTORS(uint, unsigned)
XLATE_VECTORS(long, long)
XLATE_VECTORS(ulong, unsigned long)
XLATE_VECTORS(longlong, long long)
XLATE_VECTORS(ulonglong, unsigned long long)
XLATE_VECTORS(float, float)
XLATE_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
};
