// The function objects that the standard library lacks, and expressions such as `_1 * 2 + _2`.
#pragma once

#include "execution.hpp"

namespace xlate::dpl {

using std::max, std::min, std::swap;

template <class Argument, class Result> struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};
template <class First, class Second, class Result> struct binary_function {
  using first_argument_type = First;
  using second_argument_type = Second;
  using result_type = Result;
};

namespace detail {
// The type that a function object was given, or for `void` that of its arguments.
template <class Given, class... Arguments>
using operand = typename std::conditional_t<std::is_void_v<Given>, std::common_type<Arguments...>,
                                            std::type_identity<Given>>::type;
} // namespace detail

template <class Given = void> struct minimum {
  template <class Left, class Right>
  constexpr auto operator()(const Left &left, const Right &right) const {
    const detail::operand<Given, Left, Right> first = saturated<Given>(left),
                                              second = saturated<Given>(right);
    return second < first ? second : first;
  }
};
template <class Given = void> struct maximum {
  template <class Left, class Right>
  constexpr auto operator()(const Left &left, const Right &right) const {
    const detail::operand<Given, Left, Right> first = saturated<Given>(left),
                                              second = saturated<Given>(right);
    return first < second ? second : first;
  }
};
template <class Given = void> struct identity {
  template <class Value>
  constexpr detail::operand<Given, Value> operator()(const Value &value) const {
    return saturated<Given>(value);
  }
};
template <class Given = void> struct square {
  template <class Value> constexpr auto operator()(const Value &value) const {
    const detail::operand<Given, Value> factor = saturated<Given>(value);
    return static_cast<detail::operand<Given, decltype(factor * factor)>>(factor * factor);
  }
};
template <class First = void, class Second = void> struct project1st {
  template <class Value>
  constexpr detail::operand<First, Value> operator()(const Value &value, const auto &) const {
    return value;
  }
};
template <class First = void, class Second = void> struct project2nd {
  template <class Value>
  constexpr detail::operand<Second, Value> operator()(const auto &, const Value &value) const {
    return value;
  }
};

// Takes a tuple, and calls the function with its elements.
template <class Function> struct zip_function {
  mutable Function function;

  zip_function(Function wrapped = {}) : function(wrapped) {}
  decltype(auto) operator()(auto &&tuple) const {
    return std::apply(
        [&](auto &...parts) -> decltype(auto) { return detail::call(function, parts...); }, tuple);
  }
};
template <class Function> zip_function<Function> make_zip_function(Function function) {
  return function;
}

namespace placeholders {

template <class Evaluate> struct expression {
  Evaluate evaluate;

  // The result is copied, since it may refer to an argument that is a temporary.
  constexpr auto operator()(auto &&...arguments) const { return evaluate(arguments...); }
  constexpr auto operator=(const auto &right) const;
};

template <class Operand> constexpr bool is_expression = false;
template <class Evaluate> constexpr bool is_expression<expression<Evaluate>> = true;

template <std::size_t Position> struct argument {
  constexpr auto &operator()(auto &...arguments) const {
    return std::get<Position>(std::tie(arguments...));
  }
};

template <class Operand>
constexpr decltype(auto) operand_value(const Operand &operand, auto &...arguments) {
  if constexpr (is_expression<Operand>)
    return operand.evaluate(arguments...);
  else
    return operand;
}

template <class Evaluate> constexpr auto expression<Evaluate>::operator=(const auto &right) const {
  auto assign = [left = *this, right](auto &...all) {
    return left.evaluate(all...) = operand_value(right, all...);
  };
  return expression<decltype(assign)>{assign};
}

#define XLATE_BINARY(symbol)                                                                       \
  template <class Left, class Right>                                                               \
    requires(is_expression<Left> || is_expression<Right>)                                          \
  constexpr auto operator symbol(const Left &left, const Right &right) {                           \
    return expression{[=](auto &...all) {                                                          \
      return operand_value(left, all...) symbol operand_value(right, all...);                      \
    }};                                                                                            \
  }
#define XLATE_COMPOUND(symbol) XLATE_BINARY(symbol) XLATE_BINARY(symbol## =)
#define XLATE_UNARY(symbol)                                                                        \
  template <class Evaluate> constexpr auto operator symbol(const expression<Evaluate> &operand) {  \
    auto apply = [=](auto &...all) { return symbol operand.evaluate(all...); };                    \
    return expression<decltype(apply)>{apply};                                                     \
  }
// clang-format off
XLATE_COMPOUND(+) XLATE_COMPOUND(-) XLATE_COMPOUND(*) XLATE_COMPOUND(/) XLATE_COMPOUND(%)
XLATE_COMPOUND(&) XLATE_COMPOUND(|) XLATE_COMPOUND(^) XLATE_COMPOUND(<<) XLATE_COMPOUND(>>)
XLATE_COMPOUND(<) XLATE_COMPOUND(>)
XLATE_BINARY(==) XLATE_BINARY(!=) XLATE_BINARY(&&) XLATE_BINARY(||)
XLATE_UNARY(+) XLATE_UNARY(-) XLATE_UNARY(!) XLATE_UNARY(~) XLATE_UNARY(++) XLATE_UNARY(--)
#undef XLATE_BINARY
#undef XLATE_COMPOUND
#undef XLATE_UNARY

inline constexpr expression<argument<0>> _1{};
// clang-format on
inline constexpr expression<argument<1>> _2{};
inline constexpr expression<argument<2>> _3{};
inline constexpr expression<argument<3>> _4{};

} // namespace placeholders
} // namespace xlate::dpl
