// Iterators that compute their elements. Unlike oneDPL's, they remember whether they point to the
// host or the device, and the host can read a device's element through them.
#pragma once

#include "functional.hpp"

namespace xlate::dpl {

struct use_default;

template <class Iterator> using iterator_value_t = detail::value_of<Iterator>;
template <class Iterator> struct iterator_value {
  using type = detail::value_of<Iterator>;
};
template <class Iterator> struct iterator_difference {
  using type = std::iter_difference_t<Iterator>;
};
template <class Iterator> struct iterator_reference {
  using type = std::iter_reference_t<Iterator>;
};

namespace detail {

template <class Given, class Default>
using or_default = std::conditional_t<std::is_same_v<Given, use_default>, Default, Given>;

// A random-access iterator that moves by moving `Base`. `Self` supplies `read()`.
template <class Self, class Base, class Value, class Reference, space Where> class adaptor {
public:
  using value_type = Value;
  using reference = Reference;
  using pointer = void;
  using difference_type = std::ptrdiff_t;
  using iterator_category = std::random_access_iterator_tag;
  static constexpr space where = Where;

  adaptor() = default;
  explicit adaptor(Base start) : base_(start) {}

  const Base &base() const { return base_; }
  Reference operator*() const { return static_cast<const Self &>(*this).read(); }
  Reference operator[](difference_type step) const {
    return *(static_cast<const Self &>(*this) + step);
  }

  Self &operator+=(difference_type step) { return base_ += step, static_cast<Self &>(*this); }
  Self &operator-=(difference_type step) { return *this += -step; }
  Self &operator++() { return *this += 1; }
  Self &operator--() { return *this -= 1; }
  Self operator++(int) { return ++*this - 1; }
  Self operator--(int) { return --*this + 1; }
  friend Self operator+(Self start, difference_type step) { return start += step; }
  friend Self operator+(difference_type step, Self start) { return start += step; }
  friend Self operator-(Self start, difference_type step) { return start -= step; }

  friend difference_type operator-(const Self &left, const Self &right) {
    if constexpr (std::is_integral_v<Base>) // an unsigned difference would wrap
      return difference_type(left.base_) - difference_type(right.base_);
    else
      return difference_type(left.base_ - right.base_);
  }
  friend bool operator==(const Self &left, const Self &right) { return left.base_ == right.base_; }
  friend auto operator<=>(const Self &left, const Self &right) { return left - right <=> 0; }

protected:
  Base base_{};
};

template <class... Iterators> struct in_step {
  std::tuple<Iterators...> all;

  void operator+=(std::ptrdiff_t step) {
    std::apply([=](auto &...each) { ((each += step), ...); }, all);
  }
  std::ptrdiff_t operator-(const in_step &other) const {
    return std::get<0>(all) - std::get<0>(other.all);
  }
  bool operator==(const in_step &other) const { return *this - other == 0; }
};

template <class Iterator> struct backwards {
  Iterator after;

  void operator+=(std::ptrdiff_t step) { after -= step; }
  std::ptrdiff_t operator-(const backwards &other) const { return other.after - after; }
  bool operator==(const backwards &) const = default;
};

struct sink {
  sink() = default;
  sink(const auto &) {}
};

// What a transform_iterator gives: a reference only if that cannot be to a temporary.
template <class Function, class Iterator> struct transformed {
  using result = std::invoke_result_t<Function &, std::iter_reference_t<unwrapped<Iterator>> &>;
  using type = std::conditional_t<std::is_reference_v<std::iter_reference_t<Iterator>>, result,
                                  std::decay_t<result>>;
};

template <class Function, class Iterator> struct transforming_reference {
  Function function;
  Iterator position;

  void operator=(const auto &value) { detail::assign(*position, detail::call(function, value)); }
};

} // namespace detail

template <class Value, class... Ignored>
struct counting_iterator
    : detail::adaptor<counting_iterator<Value, Ignored...>, Value, Value, Value, space::anywhere> {
  counting_iterator() = default;
  explicit counting_iterator(Value start) : counting_iterator::adaptor(start) {}
  Value read() const { return this->base_; }
};

template <class Value, class... Ignored>
struct constant_iterator : detail::adaptor<constant_iterator<Value, Ignored...>, std::ptrdiff_t,
                                           Value, Value, space::anywhere> {
  Value constant{};

  constant_iterator() = default;
  explicit constant_iterator(Value value, std::ptrdiff_t index = 0)
      : constant_iterator::adaptor(index), constant(value) {}
  Value read() const { return constant; }
};

template <class... Ignored>
struct discard_iterator : detail::adaptor<discard_iterator<Ignored...>, std::ptrdiff_t,
                                          detail::sink, detail::sink, space::anywhere> {
  explicit discard_iterator(std::ptrdiff_t index = 0) : discard_iterator::adaptor(index) {}
  detail::sink read() const { return {}; }
};

template <class Function, class Iterator, class Reference = use_default, class Value = use_default,
          class Result =
              detail::or_default<Reference, typename detail::transformed<Function, Iterator>::type>>
struct transform_iterator
    : detail::adaptor<transform_iterator<Function, Iterator, Reference, Value, Result>, Iterator,
                      detail::or_default<Value, std::decay_t<Result>>, Result,
                      detail::space_of<Iterator>()> {
  mutable Function function;

  transform_iterator() = default;
  transform_iterator(Iterator start, Function apply = {})
      : transform_iterator::adaptor(start), function(apply) {}
  Function functor() const { return function; }
  Result read() const {
    if constexpr (detail::space_of<Iterator>() == space::device) {
      detail::value_of<Iterator> element = *this->base_;
      return detail::call(function, element);
    } else {
      auto &&element = *this->base_;
      return detail::call(function, element);
    }
  }
  auto unwrapped() const {
    return transform_iterator<Function, detail::unwrapped<Iterator>, Reference, Value>(
        detail::unwrap(this->base_), function);
  }
};

template <class Function, class Iterator>
struct transform_output_iterator
    : detail::adaptor<
          transform_output_iterator<Function, Iterator>, Iterator, detail::value_of<Iterator>,
          detail::transforming_reference<Function, Iterator>, detail::space_of<Iterator>()> {
  Function function;

  transform_output_iterator(Iterator start, Function apply)
      : transform_output_iterator::adaptor(start), function(apply) {}
  detail::transforming_reference<Function, Iterator> read() const {
    return {function, this->base_};
  }
  auto unwrapped() const {
    return transform_output_iterator<Function, detail::unwrapped<Iterator>>(
        detail::unwrap(this->base_), function);
  }
};

template <class Elements, class Indices>
struct permutation_iterator
    : detail::adaptor<permutation_iterator<Elements, Indices>, Indices, detail::value_of<Elements>,
                      std::iter_reference_t<Elements>, detail::common_space<Elements, Indices>> {
  Elements elements{};

  permutation_iterator() = default;
  permutation_iterator(Elements first, Indices start)
      : permutation_iterator::adaptor(start), elements(first) {}
  std::iter_reference_t<Elements> read() const {
    return elements[detail::value_of<Indices>(*this->base_)];
  }
  auto unwrapped() const {
    return permutation_iterator<detail::unwrapped<Elements>, detail::unwrapped<Indices>>(
        detail::unwrap(elements), detail::unwrap(this->base_));
  }
};

template <class Iterator>
struct reverse_iterator
    : detail::adaptor<reverse_iterator<Iterator>, detail::backwards<Iterator>,
                      detail::value_of<Iterator>, std::iter_reference_t<Iterator>,
                      detail::space_of<Iterator>()> {
  reverse_iterator() = default;
  explicit reverse_iterator(Iterator after) : reverse_iterator::adaptor({after}) {}
  std::iter_reference_t<Iterator> read() const { return this->base_.after[-1]; }
  auto unwrapped() const {
    return reverse_iterator<detail::unwrapped<Iterator>>(detail::unwrap(this->base_.after));
  }
  Iterator base() const { return this->base_.after; }
};

template <class Tuple> struct zip_iterator;
template <class... Iterators>
struct zip_iterator<std::tuple<Iterators...>>
    : detail::adaptor<zip_iterator<std::tuple<Iterators...>>, detail::in_step<Iterators...>,
                      std::tuple<detail::value_of<Iterators>...>,
                      std::tuple<std::iter_reference_t<Iterators>...>,
                      detail::common_space<Iterators...>> {
  zip_iterator() = default;
  zip_iterator(std::tuple<Iterators...> all) : zip_iterator::adaptor({all}) {}
  const std::tuple<Iterators...> &get_iterator_tuple() const { return this->base_.all; }
  auto read() const {
    return std::apply(
        [](auto &...each) { return std::tuple<std::iter_reference_t<Iterators>...>(*each...); },
        this->base_.all);
  }
  auto unwrapped() const {
    using plain = std::tuple<detail::unwrapped<Iterators>...>;
    return zip_iterator<plain>(
        std::apply([](auto &...each) { return plain(detail::unwrap(each)...); }, this->base_.all));
  }
};
template <class... Iterators>
zip_iterator(std::tuple<Iterators...>) -> zip_iterator<std::tuple<Iterators...>>;

template <class Value> auto make_counting_iterator(Value start) {
  return counting_iterator<Value>(start);
}
template <class Value> auto make_constant_iterator(Value value, std::ptrdiff_t index = 0) {
  return constant_iterator<Value>(value, index);
}
inline auto make_discard_iterator(std::ptrdiff_t index = 0) { return discard_iterator<>(index); }
template <class Function, class Iterator>
auto make_transform_iterator(Iterator start, Function function) {
  return transform_iterator<Function, Iterator>(start, function);
}
auto make_transform_output_iterator(auto start, auto function) {
  return transform_output_iterator(start, function);
}
auto make_permutation_iterator(auto elements, auto indices) {
  return permutation_iterator(elements, indices);
}
template <class Iterator> auto make_reverse_iterator(Iterator after) {
  return reverse_iterator<Iterator>(after);
}
template <class... Iterators> auto make_zip_iterator(std::tuple<Iterators...> all) {
  return zip_iterator<std::tuple<Iterators...>>(all);
}
template <detail::iterator... Iterators> auto make_zip_iterator(Iterators... all) {
  return dpl::make_zip_iterator(std::tuple<Iterators...>(all...));
}

} // namespace xlate::dpl
