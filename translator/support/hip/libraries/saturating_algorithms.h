// Makes rocThrust and hipCUB convert reals to integers as Thrust and CUB do; see saturating.h.
//
// `saturating_output(to)` is an iterator that converts what is stored through it, and
// `plain_output` gives the original back from an algorithm's result. `taking<Types...>(function)`
// converts the function's arguments, but for those whose type is given as `void`. Where nothing
// needs converting, as on NVIDIA's GPUs, each gives back what it is given.
#ifndef XLATE_SATURATING_ALGORITHMS_H
#define XLATE_SATURATING_ALGORITHMS_H

#include "saturating.h"

extern "C++" {
#include <iterator>

namespace xlate {
namespace detail {

template <class Iterator> struct saturating_iterator {
  using value_type = typename std::iterator_traits<Iterator>::value_type;
  using difference_type = typename std::iterator_traits<Iterator>::difference_type;
  using iterator_category = typename std::iterator_traits<Iterator>::iterator_category;
  using pointer = void;

  struct reference {
    Iterator place;

    template <class Value> XLATE_HOST_DEVICE const reference &operator=(const Value &value) const {
      *place = xlate::saturated<value_type>(value);
      return *this;
    }
    XLATE_HOST_DEVICE const reference &operator=(const reference &other) const {
      return *this = value_type(other);
    }
    XLATE_HOST_DEVICE operator value_type() const { return *place; }
  };

  Iterator place;

  using Self = saturating_iterator;
  using Step = difference_type;
  XLATE_HOST_DEVICE reference operator*() const { return {place}; }
  XLATE_HOST_DEVICE reference operator[](Step step) const { return {place + step}; }
  XLATE_HOST_DEVICE Self operator+(Step step) const { return {place + step}; }
  XLATE_HOST_DEVICE Self operator-(Step step) const { return {place - step}; }
  XLATE_HOST_DEVICE Step operator-(Self other) const { return place - other.place; }
  XLATE_HOST_DEVICE Self &operator+=(Step step) { return place += step, *this; }
  XLATE_HOST_DEVICE Self &operator-=(Step step) { return place -= step, *this; }
  XLATE_HOST_DEVICE Self &operator++() { return *this += 1; }
  XLATE_HOST_DEVICE Self &operator--() { return *this -= 1; }
  XLATE_HOST_DEVICE Self operator++(int) { return ++*this - 1; }
  XLATE_HOST_DEVICE Self operator--(int) { return --*this + 1; }
  XLATE_HOST_DEVICE bool operator==(Self other) const { return place == other.place; }
  XLATE_HOST_DEVICE bool operator!=(Self other) const { return place != other.place; }
  XLATE_HOST_DEVICE bool operator<(Self other) const { return place < other.place; }
};

template <class Function, class... Parameters> struct saturating_function {
  mutable Function function;

  template <class... Values> XLATE_HOST_DEVICE auto operator()(Values &&...values) const {
    return function(xlate::saturated<Parameters>(static_cast<Values &&>(values))...);
  }
};

} // namespace detail

template <class Iterator> XLATE_HOST_DEVICE auto saturating_output(Iterator to) {
#ifdef XLATE_PORTED
  if constexpr (detail::is_whole<typename std::iterator_traits<Iterator>::value_type>)
    return detail::saturating_iterator<Iterator>{to};
  else
#endif
    return to;
}

template <class Result> XLATE_HOST_DEVICE Result plain_output(Result result) { return result; }
template <class Iterator>
XLATE_HOST_DEVICE Iterator plain_output(detail::saturating_iterator<Iterator> end) {
  return end.place;
}
template <template <class, class> class Pair, class First, class Second,
          class = typename Pair<First, Second>::second_type>
XLATE_HOST_DEVICE auto plain_output(Pair<First, Second> ends) {
  const auto first = xlate::plain_output(ends.first);
  const auto second = xlate::plain_output(ends.second);
  return Pair<detail::plain<decltype(first)>, detail::plain<decltype(second)>>(first, second);
}

template <class... Parameters, class Function> XLATE_HOST_DEVICE auto taking(Function function) {
#ifdef XLATE_PORTED
  return detail::saturating_function<Function, Parameters...>{function};
#else
  return function;
#endif
}

} // namespace xlate
}

#endif // XLATE_SATURATING_ALGORITHMS_H
