// What C converts by itself: `void *` to any pointer, and a number to any enumeration.
#pragma once

namespace xlate {

template <class Given> struct from_c {
  Given given;

  constexpr from_c(Given value) : given(value) {}
  template <class Wanted> constexpr operator Wanted() const { return (Wanted)given; }
};

// A function that is declared as `f()`, which in C takes any arguments.
template <class Result, class... Parameters>
auto without_prototype(Result (*function)(Parameters...)) {
  if constexpr (sizeof...(Parameters) > 0) // an `#if` has chosen a prototype
    return function;
  else
    return reinterpret_cast<Result (*)(...)>(reinterpret_cast<void (*)()>(function));
}

// C's compound literal has an address.
template <class Value> constexpr Value &as_variable(Value &&temporary) {
  return static_cast<Value &>(temporary);
}

} // namespace xlate
