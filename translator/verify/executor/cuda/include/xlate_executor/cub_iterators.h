// CUB's input iterators, which compute their values.
#pragma once

#include "cub_basics.h"

namespace xlate_executor {

// Gives `source(position)`.
template <class Self, class Value, class Source> class ComputedIterator {
public:
  using value_type = Value;
  using difference_type = ptrdiff_t;
  using pointer = void;
  using reference = Value;
  using iterator_category = std::random_access_iterator_tag;

  explicit ComputedIterator(Source source) : source_(source) {}

  Value operator[](ptrdiff_t distance) const { return source_(position_ + distance); }
  Value operator*() const { return (*this)[0]; }
  Self &operator+=(ptrdiff_t distance) { return position_ += distance, static_cast<Self &>(*this); }
  Self &operator++() { return *this += 1; }
  Self operator++(int) { return ++*this - 1; }
  Self operator+(ptrdiff_t distance) const {
    return Self(static_cast<const Self &>(*this)) += distance;
  }
  Self operator-(ptrdiff_t distance) const { return *this + -distance; }

private:
  mutable Source source_;
  ptrdiff_t position_ = 0;
};

template <class Value, int Step> struct Progression {
  Value first;
  Value operator()(ptrdiff_t position) const {
    if constexpr (Step)
      return first + position;
    return first;
  }
};

template <class Convert, class Input> struct Converted {
  Input input;
  Convert convert;
  auto operator()(ptrdiff_t position) { return convert(input[position]); }
};

template <class Pair, class Input> struct Numbered {
  Input input;
  Pair operator()(ptrdiff_t position) const { return Pair(position, input[position]); }
};

} // namespace xlate_executor

namespace cub {

template <class Value, class Offset = ptrdiff_t>
struct CountingInputIterator
    : xlate_executor::ComputedIterator<CountingInputIterator<Value, Offset>, Value,
                                       xlate_executor::Progression<Value, 1>> {
  CountingInputIterator(Value first) : CountingInputIterator::ComputedIterator({first}) {}
};

template <class Value, class Offset = ptrdiff_t>
struct ConstantInputIterator
    : xlate_executor::ComputedIterator<ConstantInputIterator<Value, Offset>, Value,
                                       xlate_executor::Progression<Value, 0>> {
  ConstantInputIterator(Value value) : ConstantInputIterator::ComputedIterator({value}) {}
};

template <class Value, class Convert, class Input, class Offset = ptrdiff_t>
struct TransformInputIterator
    : xlate_executor::ComputedIterator<TransformInputIterator<Value, Convert, Input, Offset>, Value,
                                       xlate_executor::Converted<Convert, Input>> {
  TransformInputIterator(Input input, Convert convert)
      : TransformInputIterator::ComputedIterator({input, convert}) {}
};

template <class Input, class Offset = ptrdiff_t,
          class Value = typename std::iterator_traits<Input>::value_type>
struct ArgIndexInputIterator
    : xlate_executor::ComputedIterator<
          ArgIndexInputIterator<Input, Offset, Value>, KeyValuePair<Offset, Value>,
          xlate_executor::Numbered<KeyValuePair<Offset, Value>, Input>> {
  ArgIndexInputIterator(Input input) : ArgIndexInputIterator::ComputedIterator({input}) {}
};

} // namespace cub
