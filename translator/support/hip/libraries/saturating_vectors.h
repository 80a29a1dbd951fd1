// A device vector of reals' integers, converted as Thrust's constructors do on NVIDIA's GPUs.
#ifndef XLATE_SATURATING_VECTORS_H
#define XLATE_SATURATING_VECTORS_H

#include "saturating_algorithms.h"

#if __has_include(<thrust/device_vector.h>)

extern "C++" {
#include <thrust/copy.h>
#include <thrust/device_vector.h>

namespace xlate {

template <class Item, class Iterator>
thrust::device_vector<Item> saturated_vector(Iterator first, Iterator last) {
  thrust::device_vector<Item> made(std::distance(first, last));
  thrust::copy(first, last, xlate::saturating_output(made.begin()));
  return made;
}
template <class Item, class Reals> auto saturated_vector(const Reals &reals) {
  return xlate::saturated_vector<Item>(reals.begin(), reals.end());
}

} // namespace xlate
}

#endif
#endif // XLATE_SATURATING_VECTORS_H
