// Device-wide stable sorts. One that is given double buffers leaves its result in the current ones.
#pragma once

#include "../dpl/sort.hpp"
#include "device.hpp"

namespace xlate::prim {
namespace detail {

// Indices are sorted, by the start of their segment first. One outside every segment is its own
// start, so it stays in its place, and its output is not written.
template <class Input>
void sort_segments(dpl::device_policy policy, Input input, auto output, auto keys,
                   std::ptrdiff_t count, std::ptrdiff_t segments, auto begins, auto ends,
                   auto less) {
  constexpr std::ptrdiff_t outside = -1, helpers = 32;
  const auto start_memory = dpl::detail::temporary<std::ptrdiff_t>(policy, count),
             index_memory = dpl::detail::temporary<std::ptrdiff_t>(policy, count);
  std::ptrdiff_t *const starts = start_memory.get(), *const indices = index_memory.get();
  for_index(policy, count,
            [=](std::ptrdiff_t index) { starts[index] = outside, indices[index] = index; });
  for_index(policy, segments * helpers,
            [=, firsts = unwrap(begins), lasts = unwrap(ends)](std::ptrdiff_t helper) {
              const std::ptrdiff_t first = firsts[helper / helpers], last = lasts[helper / helpers];
              for (std::ptrdiff_t index = first + helper % helpers; index < last; index += helpers)
                starts[index] = first;
            });
  dpl::sort(policy, indices, indices + count, [=](std::ptrdiff_t left, std::ptrdiff_t right) {
    const std::ptrdiff_t one = starts[left] == outside ? left : starts[left],
                         other = starts[right] == outside ? right : starts[right];
    return one == other ? less(keys[left], keys[right]) : one < other;
  });
  const auto original = dpl::detail::duplicate(policy, input, input + count);
  dpl::gather_if(policy, indices, indices + count, starts, original.get(), output,
                 dpl::placeholders::_1 != outside);
}

} // namespace detail

status merge_sort_keys(XLATE_SCRATCH, auto keys, std::ptrdiff_t count, auto less, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue,
                             [&](auto policy) { dpl::sort(policy, keys, keys + count, less); });
}
status merge_sort_pairs(XLATE_SCRATCH, auto keys, auto values, std::ptrdiff_t count, auto less,
                        XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    dpl::sort_by_key(policy, keys, keys + count, values, less);
  });
}
template <class Keys>
status merge_sort_keys_copy(XLATE_SCRATCH, Keys keys, auto keys_out, std::ptrdiff_t count,
                            auto less, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    const auto all = dpl::detail::duplicate(policy, keys, keys + count);
    dpl::sort(policy, all.get(), all.get() + count, less);
    dpl::copy_n(policy, all.get(), count, keys_out);
  });
}
template <class Less>
status merge_sort_pairs_copy(XLATE_SCRATCH, auto keys, auto values, auto keys_out, auto values_out,
                             std::ptrdiff_t count, Less less, XLATE_QUEUE) {
  return prim::merge_sort_keys_copy(scratch, bytes, dpl::make_zip_iterator(keys, values),
                                    dpl::make_zip_iterator(keys_out, values_out), count,
                                    dpl::detail::by_key<Less>{less}, queue);
}

#define XLATE_BITS int begin_bit = 0, int end_bit = 8 * sizeof(Key)

template <order Order = ascending, class Key>
status radix_sort_keys(XLATE_SCRATCH, const Key *keys, Key *keys_out, std::ptrdiff_t count,
                       XLATE_BITS, XLATE_QUEUE) {
  return prim::merge_sort_keys_copy(scratch, bytes, keys, keys_out, count,
                                    detail::radix_order<Key, Order>{begin_bit, end_bit}, queue);
}
template <order Order = ascending, class Key>
status radix_sort_keys(XLATE_SCRATCH, double_buffer<Key> &keys, std::ptrdiff_t count, XLATE_BITS,
                       XLATE_QUEUE) {
  return prim::radix_sort_keys<Order>(scratch, bytes, keys.Current(), keys.Current(), count,
                                      begin_bit, end_bit, queue);
}
template <order Order = ascending, class Key, class Value>
status radix_sort_pairs(XLATE_SCRATCH, const Key *keys, Key *keys_out, const Value *values,
                        Value *values_out, std::ptrdiff_t count, XLATE_BITS, XLATE_QUEUE) {
  return prim::merge_sort_pairs_copy(scratch, bytes, keys, values, keys_out, values_out, count,
                                     detail::radix_order<Key, Order>{begin_bit, end_bit}, queue);
}
template <order Order = ascending, class Key, class Value>
status radix_sort_pairs(XLATE_SCRATCH, double_buffer<Key> &keys, double_buffer<Value> &values,
                        std::ptrdiff_t count, XLATE_BITS, XLATE_QUEUE) {
  return prim::radix_sort_pairs<Order>(scratch, bytes, keys.Current(), keys.Current(),
                                       values.Current(), values.Current(), count, begin_bit,
                                       end_bit, queue);
}

#define XLATE_SEGMENTS std::ptrdiff_t count, std::ptrdiff_t segments, auto begins, auto ends

template <order Order = ascending, class Key>
status segmented_radix_sort_keys(XLATE_SCRATCH, const Key *keys, Key *keys_out, XLATE_SEGMENTS,
                                 XLATE_BITS, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::sort_segments(policy, keys, keys_out, keys, count, segments, begins, ends,
                          detail::radix_order<Key, Order>{begin_bit, end_bit});
  });
}
template <order Order = ascending, class Key>
status segmented_radix_sort_keys(XLATE_SCRATCH, double_buffer<Key> &keys, XLATE_SEGMENTS,
                                 XLATE_BITS, XLATE_QUEUE) {
  return prim::segmented_radix_sort_keys<Order>(scratch, bytes, keys.Current(), keys.Current(),
                                                count, segments, begins, ends, begin_bit, end_bit,
                                                queue);
}
template <order Order = ascending, class Key, class Value>
status segmented_radix_sort_pairs(XLATE_SCRATCH, const Key *keys, Key *keys_out,
                                  const Value *values, Value *values_out, XLATE_SEGMENTS,
                                  XLATE_BITS, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::sort_segments(policy, dpl::make_zip_iterator(keys, values),
                          dpl::make_zip_iterator(keys_out, values_out), keys, count, segments,
                          begins, ends, detail::radix_order<Key, Order>{begin_bit, end_bit});
  });
}
template <order Order = ascending, class Key, class Value>
status segmented_radix_sort_pairs(XLATE_SCRATCH, double_buffer<Key> &keys,
                                  double_buffer<Value> &values, XLATE_SEGMENTS, XLATE_BITS,
                                  XLATE_QUEUE) {
  return prim::segmented_radix_sort_pairs<Order>(scratch, bytes, keys.Current(), keys.Current(),
                                                 values.Current(), values.Current(), count,
                                                 segments, begins, ends, begin_bit, end_bit, queue);
}

// The same by all bits, so that the queue comes straight after the segments.
template <order Order = ascending, class Key>
status segmented_sort_keys(XLATE_SCRATCH, const Key *keys, Key *keys_out, XLATE_SEGMENTS,
                           XLATE_QUEUE) {
  return prim::segmented_radix_sort_keys<Order>(scratch, bytes, keys, keys_out, count, segments,
                                                begins, ends, 0, 8 * sizeof(Key), queue);
}
template <order Order = ascending, class Key>
status segmented_sort_keys(XLATE_SCRATCH, double_buffer<Key> &keys, XLATE_SEGMENTS, XLATE_QUEUE) {
  return prim::segmented_radix_sort_keys<Order>(scratch, bytes, keys, count, segments, begins, ends,
                                                0, 8 * sizeof(Key), queue);
}
template <order Order = ascending, class Key, class Value>
status segmented_sort_pairs(XLATE_SCRATCH, const Key *keys, Key *keys_out, const Value *values,
                            Value *values_out, XLATE_SEGMENTS, XLATE_QUEUE) {
  return prim::segmented_radix_sort_pairs<Order>(scratch, bytes, keys, keys_out, values, values_out,
                                                 count, segments, begins, ends, 0, 8 * sizeof(Key),
                                                 queue);
}
template <order Order = ascending, class Key, class Value>
status segmented_sort_pairs(XLATE_SCRATCH, double_buffer<Key> &keys, double_buffer<Value> &values,
                            XLATE_SEGMENTS, XLATE_QUEUE) {
  return prim::segmented_radix_sort_pairs<Order>(scratch, bytes, keys, values, count, segments,
                                                 begins, ends, 0, 8 * sizeof(Key), queue);
}

#undef XLATE_BITS
#undef XLATE_SEGMENTS

} // namespace xlate::prim
