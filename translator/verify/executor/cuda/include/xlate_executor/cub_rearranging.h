// CUB's device-wide partitions, merge sorts and segmented sorts.
#pragma once

#include "cub_device.h"

namespace xlate_executor {

// With a null pointer for `valuesIn`, there are only keys.
template <class KeysIn, class KeysOut, class ValuesIn, class ValuesOut, class Less>
void sortRange(KeysIn keysIn, KeysOut keysOut, ValuesIn valuesIn, ValuesOut valuesOut,
               int64_t begin, int64_t end, Less less) {
  std::vector<std::pair<ValueOf<KeysIn>, int64_t>> keys;
  for (int64_t index = begin; index < end; ++index)
    keys.emplace_back(keysIn[index], index);
  std::stable_sort(keys.begin(), keys.end(),
                   [&](const auto &a, const auto &b) { return less(a.first, b.first); });
  for (int64_t index = begin; index < end; ++index)
    keysOut[index] = keys[index - begin].first;
  if constexpr (!std::is_null_pointer<ValuesIn>::value) {
    std::vector<ValueOf<ValuesIn>> values;
    for (const auto &key : keys)
      values.push_back(valuesIn[key.second]);
    for (int64_t index = begin; index < end; ++index)
      valuesOut[index] = values[index - begin];
  }
}

// The rejected items go to the end, in reverse order.
template <class In, class Out, class IsKept>
int64_t partition(In in, Out out, int64_t count, IsKept isKept) {
  int64_t kept = 0, rejected = count;
  for (int64_t index = 0; index < count; ++index)
    out[isKept(index) ? kept++ : --rejected] = in[index];
  return kept;
}

} // namespace xlate_executor

namespace cub {

struct DevicePartition {
  template <class In, class Out, class Count, class Keep>
  XLATE_DEVICE_CALL(If, In in, Out out, Count selected, int64_t count, Keep keep) {
    return xlate_executor::deviceWide(storage, bytes, stream, [=]() mutable {
      *selected =
          xlate_executor::partition(in, out, count, [&](int64_t index) { return keep(in[index]); });
    });
  }
  template <class In, class Flags, class Out, class Count>
  XLATE_DEVICE_CALL(Flagged, In in, Flags flags, Out out, Count selected, int64_t count) {
    return xlate_executor::deviceWide(storage, bytes, stream, [=]() mutable {
      *selected = xlate_executor::partition(in, out, count,
                                            [&](int64_t index) { return bool(flags[index]); });
    });
  }
};

struct DeviceMergeSort {
  template <class KeysIn, class ValuesIn, class KeysOut, class ValuesOut, class Less>
  XLATE_DEVICE_CALL(SortPairsCopy, KeysIn keysIn, ValuesIn valuesIn, KeysOut keysOut,
                    ValuesOut valuesOut, int64_t count, Less less) {
    return xlate_executor::deviceWide(storage, bytes, stream, [=] {
      xlate_executor::sortRange(keysIn, keysOut, valuesIn, valuesOut, 0, count, less);
    });
  }
  template <class In, class Out, class Less>
  XLATE_DEVICE_CALL(SortKeysCopy, In in, Out out, int64_t count, Less less) {
    return SortPairsCopy(storage, bytes, in, nullptr, out, nullptr, count, less, stream);
  }

#define XLATE_SORTS(prefix)                                                                        \
  template <class Keys, class Values, class Less>                                                  \
  XLATE_DEVICE_CALL(prefix##Pairs, Keys keys, Values values, int64_t count, Less less) {           \
    return SortPairsCopy(storage, bytes, keys, values, keys, values, count, less, stream);         \
  }                                                                                                \
  template <class Keys, class Less>                                                                \
  XLATE_DEVICE_CALL(prefix##Keys, Keys keys, int64_t count, Less less) {                           \
    return SortKeysCopy(storage, bytes, keys, keys, count, less, stream);                          \
  }
  XLATE_SORTS(Sort)
  XLATE_SORTS(StableSort)
#undef XLATE_SORTS
};

// `bits` stands for the two parameters that only the radix sort has.
#define XLATE_SEGMENTS int64_t, int64_t segments, Begins begins, Ends ends
#define XLATE_SEGMENTED(prefix, suffix, descending, bits, order)                                   \
  template <class Key, class ValuesIn, class ValuesOut, class Begins, class Ends>                  \
  XLATE_DEVICE_CALL(prefix##Pairs##suffix, const Key *keysIn, Key *keysOut, ValuesIn valuesIn,     \
                    ValuesOut valuesOut, XLATE_SEGMENTS XLATE_SPREAD bits) {                       \
    const auto less = xlate_executor::radixOrder<Key>(descending, XLATE_SPREAD order);             \
    return xlate_executor::deviceWide(storage, bytes, stream, [=] {                                \
      for (int64_t index = 0; index < segments; ++index)                                           \
        xlate_executor::sortRange(keysIn, keysOut, valuesIn, valuesOut, begins[index],             \
                                  ends[index], less);                                              \
    });                                                                                            \
  }                                                                                                \
  template <class Key, class Begins, class Ends>                                                   \
  XLATE_DEVICE_CALL(prefix##Keys##suffix, const Key *keysIn, Key *keysOut,                         \
                    XLATE_SEGMENTS XLATE_SPREAD bits) {                                            \
    const auto less = xlate_executor::radixOrder<Key>(descending, XLATE_SPREAD order);             \
    return xlate_executor::deviceWide(storage, bytes, stream, [=] {                                \
      for (int64_t index = 0; index < segments; ++index)                                           \
        xlate_executor::sortRange(keysIn, keysOut, nullptr, nullptr, begins[index], ends[index],   \
                                  less);                                                           \
    });                                                                                            \
  }
#define XLATE_SPREAD(...) __VA_ARGS__
#define XLATE_BOTH_WAYS(prefix, bits, order)                                                       \
  XLATE_SEGMENTED(prefix, , false, bits, order)                                                    \
  XLATE_SEGMENTED(prefix, Descending, true, bits, order)

struct DeviceSegmentedRadixSort {
  XLATE_BOTH_WAYS(Sort, (, int begin = 0, int end = 8 * sizeof(Key)), (begin, end))
};

struct DeviceSegmentedSort {
  XLATE_BOTH_WAYS(Sort, (), (0, 8 * sizeof(Key)))
  XLATE_BOTH_WAYS(StableSort, (), (0, 8 * sizeof(Key)))
};

#undef XLATE_BOTH_WAYS
#undef XLATE_SPREAD
#undef XLATE_SEGMENTED
#undef XLATE_SEGMENTS

} // namespace cub
