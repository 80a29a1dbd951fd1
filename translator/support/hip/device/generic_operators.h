// HIP's operators on vectors are more special than a program's template for any type, and so win.
//
// XLATE_OWN_OPERATOR(form, space, sign, (operands), (arguments), (passed over)) declares, for each
// of the vector types, an operator that beats HIP's and calls `operator sign<arguments>`. None is
// instantiated until it is used, so the template need not suit them all. The operands are those of
// `xlate::operand`, the arguments may name `Vector` and `Other`, and the vectors that are passed
// over have operators of their own.
#ifndef XLATE_GENERIC_OPERATORS_H
#define XLATE_GENERIC_OPERATORS_H

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)

#include "overloads.h"
#include "traits.h"

#ifndef XLATE_RTC
extern "C++" {
#include <hip/hip_vector_types.h>
}
#endif

extern "C++" {
namespace xlate {
namespace operand {
template <class Vector, class Other> using vector = const Vector &;
template <class Vector, class Other> using changed_vector = Vector &;
template <class Vector, class Other> using other = const Other &;
template <class Vector, class Other> using changed_other = Other &;
template <class Vector, class Other> using forwarded_other = Other &&;
template <class Number> struct exactly {
  template <class Vector, class Other> using type = Number;
};
} // namespace operand

namespace detail {

template <class Vector> struct passed_over {};
template <class Vector, class Listed> struct unless_listed;
template <class Vector, class... Listed> struct unless_listed<Vector, void(Listed...)> {
  template <bool is_listed, class = void> struct choice : identity<Vector> {};
  template <class Void> struct choice<true, Void> : identity<passed_over<Vector>> {};
  using type = typename choice<(__is_same(Vector, Listed) || ...)>::type;
};

template <int Use> using distinct = char (*)[Use + 1];
template <class Type> using giving = Type (*)();

} // namespace detail
} // namespace xlate
}

#define XLATE_OWN_OPERATOR(form, ...) XLATE_NUMBERED(XLATE_##form, __COUNTER__, __VA_ARGS__)
#define XLATE_NUMBERED(form, ...) form(__VA_ARGS__)

// CHECKED stands aside for operands that the template refuses, and DEDUCED does not ask. Nor
// does it look in their namespaces, where the standard's `<<` would take the same arguments.
// Preferred twice, they also beat the conversions of scalars in overloads.h.
#define XLATE_CHECKED(...)                                                                         \
  XLATE_EACH_VECTOR(XLATE_TEMPLATE_FOR, XLATE_RESULT, XLATE_LIST, __VA_ARGS__)
#define XLATE_DEDUCED(...)                                                                         \
  XLATE_EACH_VECTOR(XLATE_TEMPLATE_FOR, XLATE_ANY_RESULT, XLATE_ENCLOSED, __VA_ARGS__)
#define XLATE_TEMPLATE_FOR(Made, result, callee, use, space, sign, operands, arguments, listed)    \
  template <::xlate::detail::distinct<use> = nullptr, class Vector = Made, class Other = Made>     \
  space inline result(sign, operands, arguments) operator sign XLATE_PARAMETERS(                   \
      operands, XLATE_UNLESS(Made, listed)) XLATE_PREFER_OVERLOAD XLATE_PREFER_OVERLOAD {          \
    return XLATE_CALL(callee, sign, operands, arguments);                                          \
  }
#define XLATE_ANY_RESULT(...) decltype(auto)
#define XLATE_RESULT(sign, operands, arguments)                                                    \
  decltype(operator sign<XLATE_LIST arguments> XLATE_EACH_OPERAND(XLATE_SOME, operands, Vector))

// Where HIP's is no template, only a plain function can beat it. A friend is one, and yet it is
// instantiated only when it is used.
#define XLATE_PLAIN(use, space, sign, operands, arguments, listed)                                 \
  template <class Vector, class Other = void> struct xlate_operator_##use {                        \
    friend space inline decltype(auto) operator sign XLATE_PARAMETERS(operands, Vector)            \
        XLATE_PREFER_AS(use) {                                                                     \
      return XLATE_CALL(XLATE_LIST, sign, operands, arguments);                                    \
    }                                                                                              \
  };                                                                                               \
  XLATE_EACH_VECTOR(XLATE_PLAIN_FOR, use, space, sign, operands, listed)
#define XLATE_PLAIN_FOR(Made, use, space, sign, operands, listed)                                  \
  space inline decltype(auto) operator sign XLATE_EACH_OPERAND(                                    \
      XLATE_UNNAMED, operands, XLATE_UNLESS(Made, listed)) XLATE_PREFER_AS(use);                   \
  static_assert(sizeof(xlate_operator_##use<XLATE_UNLESS(Made, listed)>) == 1, "");
#ifdef __clang__
#define XLATE_PREFER_AS(use) __attribute__((enable_if(use >= 0, "")))
#else
#define XLATE_PREFER_AS(use)
#endif

#define XLATE_UNLESS(Made, listed) ::xlate::detail::unless_listed<Made, void listed>::type
#define XLATE_LIST(...) __VA_ARGS__
#define XLATE_ENCLOSED(...) (__VA_ARGS__)

#define XLATE_PARAMETERS(operands, Made) XLATE_EACH_OPERAND(XLATE_NAMED, operands, Made)
#define XLATE_CALL(callee, sign, operands, arguments)                                              \
  callee(operator sign<XLATE_LIST arguments>) XLATE_EACH_OPERAND(XLATE_PASSED, operands, void)
#define XLATE_NAMED(Operand, name, ...) ::xlate::operand::Operand<__VA_ARGS__, Other> name
#define XLATE_UNNAMED(Operand, name, ...) ::xlate::operand::Operand<__VA_ARGS__, void>
#define XLATE_SOME(Operand, name, ...)                                                             \
  ::xlate::detail::giving<XLATE_NAMED(Operand, , __VA_ARGS__)>()()
#define XLATE_PASSED(Operand, name, ...) static_cast<decltype(name)>(name)

#define XLATE_EACH_OPERAND(make, operands, ...)                                                    \
  XLATE_APPLY(XLATE_THIRD(XLATE_LIST operands, XLATE_TWO_OPERANDS, XLATE_ONE_OPERAND, ), make,     \
              XLATE_LIST operands, __VA_ARGS__)
#define XLATE_ONE_OPERAND(make, Only, ...) (make(Only, only, __VA_ARGS__))
#define XLATE_TWO_OPERANDS(make, Left, Right, ...)                                                 \
  (make(Left, left, __VA_ARGS__), make(Right, right, __VA_ARGS__))
#define XLATE_APPLY(macro, ...) macro(__VA_ARGS__)
#define XLATE_THIRD(...) XLATE_THIRD_OF(__VA_ARGS__)
#define XLATE_THIRD_OF(first, second, third, ...) third

#define XLATE_EACH_WIDTH(make, stem, ...)                                                          \
  make(::stem##1, __VA_ARGS__) make(::stem##2, __VA_ARGS__) make(::stem##3, __VA_ARGS__)           \
      make(::stem##4, __VA_ARGS__)
#define XLATE_EACH_SIGN(make, stem, ...)                                                           \
  XLATE_EACH_WIDTH(make, stem, __VA_ARGS__) XLATE_EACH_WIDTH(make, u##stem, __VA_ARGS__)
#define XLATE_EACH_VECTOR(make, ...)                                                               \
  XLATE_EACH_SIGN(make, char, __VA_ARGS__)                                                         \
  XLATE_EACH_SIGN(make, short, __VA_ARGS__)                                                        \
  XLATE_EACH_SIGN(make, int, __VA_ARGS__)                                                          \
  XLATE_EACH_SIGN(make, long, __VA_ARGS__)                                                         \
  XLATE_EACH_SIGN(make, longlong, __VA_ARGS__)                                                     \
  XLATE_EACH_WIDTH(make, float, __VA_ARGS__)                                                       \
  XLATE_EACH_WIDTH(make, double, __VA_ARGS__)

#else
#define XLATE_OWN_OPERATOR(...)
#endif

#endif
