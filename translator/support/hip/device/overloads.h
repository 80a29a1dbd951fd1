// HIP defines what CUDA leaves to the program: operators on float2, atomicMax on float, and more.
#ifndef XLATE_OVERLOADS_H
#define XLATE_OVERLOADS_H

// Makes the program's function win where it would otherwise clash with HIP's.
#if defined(__clang__) && (defined(__HIP__) || !defined(__CUDACC__))
#pragma clang diagnostic ignored "-Wgcc-compat"
#define XLATE_PREFER_OVERLOAD __attribute__((enable_if(true, "")))
#else
#define XLATE_PREFER_OVERLOAD
#endif

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
extern "C++" {
namespace xlate {
namespace detail {
// Overloads `pick` as the program overloads its operator, so that C++ makes the same choice.
template <class... Scalars> struct ScalarChoice;
template <class Scalar> struct ScalarChoice<Scalar> {
  static Scalar pick(Scalar);
};
template <class Scalar, class Next, class... Rest>
struct ScalarChoice<Scalar, Next, Rest...> : ScalarChoice<Next, Rest...> {
  using ScalarChoice<Next, Rest...>::pick;
  static Scalar pick(Scalar);
};
template <class Given, class... Scalars>
using chosen_scalar = decltype(ScalarChoice<Scalars...>::pick(*static_cast<Given *>(nullptr)));
} // namespace detail
} // namespace xlate
}

// HIP's operators take a scalar of any type, and so beat one of the program's that would convert
// it. These beat HIP's in turn. After the vector's type come the types that the program takes.
#define XLATE_SCALAR_ON_THE_RIGHT(space, sign, Vector, ...)                                        \
  template <class Given, class Scalar = xlate::detail::chosen_scalar<Given, __VA_ARGS__>>          \
  space inline decltype(auto) operator sign(Vector vector, Given given) XLATE_PREFER_OVERLOAD {    \
    return operator sign(vector, static_cast<Scalar>(given));                                      \
  }
#define XLATE_SCALAR_ON_THE_LEFT(space, sign, Vector, ...)                                         \
  template <class Given, class Scalar = xlate::detail::chosen_scalar<Given, __VA_ARGS__>>          \
  space inline decltype(auto) operator sign(Given given, Vector vector) XLATE_PREFER_OVERLOAD {    \
    return operator sign(static_cast<Scalar>(given), vector);                                      \
  }
#else
#define XLATE_SCALAR_ON_THE_RIGHT(...)
#define XLATE_SCALAR_ON_THE_LEFT(...)
#endif

#endif
