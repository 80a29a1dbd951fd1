// How an intrinsic is defined.
//
// intrinsics.py turns a call of `llvm.amdgcn.rcp.f32` into one of `xlate_amdgcn_rcp_f32`, or of the
// longest prefix of that name that is defined here. Operands travel in memory, so that one
// definition serves all overloads. These files are linked into device code as bitcode, and inlining
// removes the detour.
#pragma once

#include "../code_object.h"

namespace xlate_executor {

// Constants in each code object. An ISA's number is its name in hexadecimal, such as 0x90a.
extern "C" const unsigned xlate_lanes, xlate_isa;

struct Operand {
  char *start;
  size_t bytes;

  template <class Value> Value as(size_t index = 0) const {
    Value value;
    __builtin_memcpy(&value, start + index * sizeof value, sizeof value);
    return value;
  }
  template <class Value> void set(const Value &value, size_t index = 0) const {
    __builtin_memcpy(start + index * sizeof value, &value, sizeof value);
  }
  // For operands of at most eight bytes.
  uint64_t bits() const {
    uint64_t value = 0;
    __builtin_memcpy(&value, start, bytes);
    return value;
  }
  void setBits(uint64_t value) const { __builtin_memcpy(start, &value, bytes); }
};

struct Call {
  Operand result, arguments[];
  const Operand &operator[](size_t index) const { return arguments[index]; }
};

template <class Element, int Count> struct Vector {
  Element elements[Count];
  Element &operator[](int index) { return elements[index]; }
  const Element &operator[](int index) const { return elements[index]; }
};

template <class To, class From> To bitCast(const From &from) {
  return __builtin_bit_cast(To, from);
}

template <class Index, Index... Indices> struct Sequence {};

template <class Result, class... Parameters, size_t... Indices>
void invoke(const Call &call, Result (*function)(Parameters...), Sequence<size_t, Indices...>) {
  if constexpr (__is_same(Result, void))
    function(call[Indices].template as<Parameters>()...);
  else
    call.result.set(function(call[Indices].template as<Parameters>()...));
}

template <class Result, class... Parameters>
void invoke(const Call &call, Result (*function)(Parameters...)) {
  invoke(call, function, __make_integer_seq<Sequence, size_t, sizeof...(Parameters)>());
}

inline unsigned laneId() {
  const Extent at = xlate_thread_index, size = xlate_block_size;
  return (at.x + size.x * (at.y + size.y * at.z)) % xlate_lanes;
}

} // namespace xlate_executor

// Begins the definition of an intrinsic that reads its operands from `call`.
#define GENERIC_INTRINSIC(name) extern "C" void xlate_##name(const xlate_executor::Call &call)
// Defines one by a function, which may leave out the last parameters.
#define INTRINSIC(name, ...)                                                                       \
  GENERIC_INTRINSIC(name) { xlate_executor::invoke(call, +__VA_ARGS__); }
// For hints and waits, which change no result where every operation completes at once.
#define NO_EFFECT(name)                                                                            \
  GENERIC_INTRINSIC(name) {}
