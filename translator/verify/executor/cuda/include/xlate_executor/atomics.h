// Atomics. Only one fiber runs at a time, so each is a plain update, and then a chance to yield.
#pragma once

#include "basics.h"

namespace xlate_executor {

template <class Value, class Update> Value atomicUpdate(Value *address, Update update) {
  const Value before = *address, after = update(before);
  *address = after;
  xlate_meet_poll(address, __builtin_memcmp(&before, &after, sizeof(Value)) != 0);
  return before;
}

} // namespace xlate_executor

#define XLATE_SCOPED_ATOMIC(name, result)                                                          \
  template <class Value> Value name(Value *address, xlate_executor::NotDeduced<Value> value) {     \
    return xlate_executor::atomicUpdate(address, [&](Value old) -> Value { return result; });      \
  }
#define XLATE_ATOMIC(name, result)                                                                 \
  XLATE_SCOPED_ATOMIC(name, result)                                                                \
  XLATE_SCOPED_ATOMIC(name##_block, result)                                                        \
  XLATE_SCOPED_ATOMIC(name##_system, result)

XLATE_ATOMIC(atomicAdd, old + value)
XLATE_ATOMIC(atomicSub, old - value)
XLATE_ATOMIC(atomicExch, value)
XLATE_ATOMIC(atomicMin, value < old ? value : old)
XLATE_ATOMIC(atomicMax, value > old ? value : old)
XLATE_ATOMIC(atomicAnd, (old & value))
XLATE_ATOMIC(atomicOr, old | value)
XLATE_ATOMIC(atomicXor, old ^ value)
XLATE_ATOMIC(atomicInc, old >= value ? 0 : old + 1)
XLATE_ATOMIC(atomicDec, old == 0 || old > value ? value : old - 1)

#define XLATE_COMPARE_AND_SWAP(name)                                                               \
  template <class Value>                                                                           \
  Value name(Value *address, xlate_executor::NotDeduced<Value> expected,                           \
             xlate_executor::NotDeduced<Value> value) {                                            \
    return xlate_executor::atomicUpdate(address, [&](Value old) {                                  \
      return __builtin_memcmp(&old, &expected, sizeof old) == 0 ? value : old;                     \
    });                                                                                            \
  }
XLATE_COMPARE_AND_SWAP(atomicCAS)
XLATE_COMPARE_AND_SWAP(atomicCAS_block)
XLATE_COMPARE_AND_SWAP(atomicCAS_system)
