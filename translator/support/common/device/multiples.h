// Division that rounds up, and rounding to a multiple.
#ifndef XLATE_MULTIPLES_H
#define XLATE_MULTIPLES_H

extern "C++" {
#include <type_traits>

namespace xlate {

// For operands that are not negative. Unlike (a + b - 1) / b, this cannot overflow.
template <class Left, class Right>
constexpr ::std::common_type_t<Left, Right> ceil_div(Left dividend, Right divisor) {
  return dividend / divisor + (dividend % divisor != 0);
}
template <class Left, class Right>
constexpr ::std::common_type_t<Left, Right> round_up(Left operand, Right multiple) {
  return xlate::ceil_div(operand, multiple) * multiple;
}
template <class Left, class Right>
constexpr ::std::common_type_t<Left, Right> round_down(Left operand, Right multiple) {
  return operand / multiple * multiple;
}

} // namespace xlate
}

#endif // XLATE_MULTIPLES_H
