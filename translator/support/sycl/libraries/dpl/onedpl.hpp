// oneDPL, which supplies the reduction, the scan and the sort that the other algorithms build on.
#pragma once

// Only the device's policy is used, so programs need not link TBB or OpenMP.
#ifndef ONEDPL_USE_TBB_BACKEND
#define ONEDPL_USE_TBB_BACKEND 0
#endif
#ifndef ONEDPL_USE_OPENMP_BACKEND
#define ONEDPL_USE_OPENMP_BACKEND 0
#endif

#include <oneapi/dpl/execution>

#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/iterator>
#include <oneapi/dpl/numeric>

#include "transform.hpp"

namespace xlate::dpl::detail {

inline auto native(device_policy policy) {
  return oneapi::dpl::execution::make_device_policy(queue_of(policy.queue));
}

// A function of two values as oneDPL can take it, whatever their type. It is a named type so that
// calls with the same function share their kernels, which are slow to compile.
template <class Result, class Value, class Function> struct on_boxes {
  portable<Function> function;

  explicit on_boxes(const Function &original) : function(original) {}
  boxed<Result> operator()(const boxed<Value> &left, const boxed<Value> &right) const {
    Value first(static_cast<const Value &>(left)), second(static_cast<const Value &>(right));
    return detail::combined<Result>(function, first, second);
  }
};

template <class Value> boxed<Value> *boxes(Value *values) {
  return reinterpret_cast<boxed<Value> *>(values);
}

} // namespace xlate::dpl::detail
