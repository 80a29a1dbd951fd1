// CUB's device-wide algorithms, as loops in a kernel of one thread. In a kernel, a program's
// functors take their device branch, and a stream capture records the work.
#pragma once

#include "cub_basics.h"

namespace xlate_executor {

// With no storage, a call only reports how much it needs.
template <class Work> Error deviceWide(void *storage, size_t &bytes, Stream *stream, Work work) {
  if (!storage) {
    bytes = 256;
    return cudaSuccess;
  }
  configure(1, 1, 0, stream);
  runKernel(work);
  return Error(lastLaunchStatus());
}

template <class Iterator> using ValueOf = typename std::iterator_traits<Iterator>::value_type;
// What results are accumulated in: the output's type, unless that is an iterator without one.
template <class In, class Out>
using ResultOf = std::conditional_t<std::is_void<ValueOf<Out>>::value, ValueOf<In>, ValueOf<Out>>;

// By halves, so that a long floating-point sum is as accurate as a GPU's.
template <class Result, class In, class Combine>
Result reduceRange(In in, int64_t begin, int64_t end, Combine &combine) {
  if (end - begin == 1)
    return in[begin];
  const int64_t middle = begin + (end - begin) / 2;
  return combine(reduceRange<Result>(in, begin, middle, combine),
                 reduceRange<Result>(in, middle, end, combine));
}

template <class In, class Combine, class Initial>
auto reduceFrom(Initial initial, In in, int64_t begin, int64_t end, Combine &combine) {
  using Result = std::decay_t<decltype(combine(initial, std::declval<ValueOf<In>>()))>;
  return begin < end ? Result(combine(initial, reduceRange<Result>(in, begin, end, combine)))
                     : Result(initial);
}

// A run's end is found before `visit` sees it, so results may overwrite the keys.
template <class Keys, class Equal, class Visit>
void eachRun(Keys keys, int64_t count, Equal &equal, Visit visit) {
  for (int64_t begin = 0, end = 0; begin < count; begin = end) {
    for (++end; end < count && equal(keys[end - 1], keys[end]);)
      ++end;
    visit(begin, end);
  }
}

} // namespace xlate_executor

namespace cub {

#define XLATE_DEVICE_CALL(name, ...)                                                               \
  static cudaError_t name(void *storage, size_t &bytes, __VA_ARGS__, XLATE_STREAM)
#define XLATE_DEVICE_WORK(...)                                                                     \
  {                                                                                                \
    return xlate_executor::deviceWide(storage, bytes, stream, [=]() mutable __VA_ARGS__);          \
  }
#define XLATE_COMMON_REDUCTIONS(DEFINE)                                                            \
  DEFINE(Sum, (xlate_executor::ResultOf<In, Out>()))                                               \
  DEFINE(Min, std::numeric_limits<xlate_executor::ValueOf<In>>::max())                             \
  DEFINE(Max, std::numeric_limits<xlate_executor::ValueOf<In>>::lowest())

struct DeviceReduce {
  template <class In, class Out, class Combine, class Initial>
  XLATE_DEVICE_CALL(Reduce, In in, Out out, int64_t count, Combine combine, Initial initial)
  XLATE_DEVICE_WORK({ *out = xlate_executor::reduceFrom(initial, in, 0, count, combine); })

#define XLATE_REDUCTION(name, initial)                                                             \
  template <class In, class Out> XLATE_DEVICE_CALL(name, In in, Out out, int64_t count) {          \
    return Reduce(storage, bytes, in, out, count, cub::name(), initial, stream);                   \
  }
      XLATE_COMMON_REDUCTIONS(XLATE_REDUCTION)
#undef XLATE_REDUCTION

#define XLATE_SEARCH(name, initial)                                                                \
  template <class In, class Out>                                                                   \
  XLATE_DEVICE_CALL(name, In in, Out out, int64_t count)                                           \
  XLATE_DEVICE_WORK({                                                                              \
    using Value = xlate_executor::ValueOf<In>;                                                     \
    xlate_executor::ValueOf<Out> best(1, std::numeric_limits<Value>::initial());                   \
    for (int64_t index = 0; index < count; ++index) {                                              \
      const decltype(best) next(index, in[index]);                                                 \
      best = index ? cub::name()(best, next) : next;                                               \
    }                                                                                              \
    *out = best;                                                                                   \
  })
          XLATE_SEARCH(ArgMin, max) XLATE_SEARCH(ArgMax, lowest)
#undef XLATE_SEARCH

              template <class Keys, class Unique, class In, class Out, class Runs, class Combine>
              XLATE_DEVICE_CALL(ReduceByKey, Keys keys, Unique unique, In in, Out out, Runs runs,
                                Combine combine, int64_t count)
              XLATE_DEVICE_WORK({
                int64_t run = 0;
                for (int64_t begin = 0, end = 0; begin < count; begin = end, ++run) {
                  for (++end; end < count && keys[end] == keys[begin];)
                    ++end;
                  unique[run] = keys[begin];
                  out[run] = xlate_executor::reduceRange<xlate_executor::ResultOf<In, Out>>(
                      in, begin, end, combine);
                }
                *runs = run;
              })
};

struct DeviceSegmentedReduce {
  template <class In, class Out, class Begins, class Ends, class Combine, class Initial>
  XLATE_DEVICE_CALL(Reduce, In in, Out out, int64_t segments, Begins begins, Ends ends,
                    Combine combine, Initial initial)
  XLATE_DEVICE_WORK({
    for (int64_t index = 0; index < segments; ++index)
      out[index] = xlate_executor::reduceFrom(initial, in, begins[index], ends[index], combine);
  })

#define XLATE_REDUCTION(name, initial)                                                             \
  template <class In, class Out, class Begins, class Ends>                                         \
  XLATE_DEVICE_CALL(name, In in, Out out, int64_t segments, Begins begins, Ends ends) {            \
    return Reduce(storage, bytes, in, out, segments, begins, ends, cub::name(), initial, stream);  \
  }
      XLATE_COMMON_REDUCTIONS(XLATE_REDUCTION)
#undef XLATE_REDUCTION
};

struct DeviceScan {
  template <class In, class Out, class Combine>
  XLATE_DEVICE_CALL(InclusiveScan, In in, Out out, Combine combine, int64_t count)
  XLATE_DEVICE_WORK({
    using Value = xlate_executor::ValueOf<In>;
    std::decay_t<decltype(combine(Value(), Value()))> total{};
    for (int64_t index = 0; index < count; ++index) {
      const Value value = in[index];
      out[index] = total = index ? combine(total, value) : value;
    }
  })

      template <class In, class Out, class Combine, class Initial>
      XLATE_DEVICE_CALL(ExclusiveScan, In in, Out out, Combine combine, Initial initial,
                        int64_t count)
      XLATE_DEVICE_WORK({
        using Value = xlate_executor::ValueOf<In>;
        std::decay_t<decltype(combine(initial, Value()))> total = initial;
        for (int64_t index = 0; index < count; ++index) {
          const Value value = in[index];
          out[index] = total;
          total = combine(total, value);
        }
      })

          template <class In, class Out>
          XLATE_DEVICE_CALL(InclusiveSum, In in, Out out, int64_t count) {
    return InclusiveScan(storage, bytes, in, out, Sum(), count, stream);
  }
  template <class In, class Out> XLATE_DEVICE_CALL(ExclusiveSum, In in, Out out, int64_t count) {
    return ExclusiveScan(storage, bytes, in, out, Sum(), xlate_executor::ValueOf<In>(), count,
                         stream);
  }

  template <class Keys, class In, class Out, class Combine, class Equal = Equality>
  XLATE_DEVICE_CALL(InclusiveScanByKey, Keys keys, In in, Out out, Combine combine, int64_t count,
                    Equal equal = {}) {
    return xlate_executor::deviceWide(storage, bytes, stream, [=]() mutable {
      xlate_executor::eachRun(keys, count, equal, [&](int64_t begin, int64_t end) {
        xlate_executor::ValueOf<In> total = in[begin];
        for (int64_t index = begin; index < end; ++index)
          out[index] = total = index > begin ? combine(total, in[index]) : total;
      });
    });
  }
  template <class Keys, class In, class Out, class Combine, class Initial, class Equal = Equality>
  XLATE_DEVICE_CALL(ExclusiveScanByKey, Keys keys, In in, Out out, Combine combine, Initial initial,
                    int64_t count, Equal equal = {}) {
    return xlate_executor::deviceWide(storage, bytes, stream, [=]() mutable {
      xlate_executor::eachRun(keys, count, equal, [&](int64_t begin, int64_t end) {
        std::decay_t<decltype(combine(initial, in[begin]))> total = initial;
        for (int64_t index = begin; index < end; ++index)
          out[index] = std::exchange(total, combine(total, in[index]));
      });
    });
  }
  template <class Keys, class In, class Out, class Equal = Equality>
  XLATE_DEVICE_CALL(InclusiveSumByKey, Keys keys, In in, Out out, int64_t count, Equal equal = {}) {
    return InclusiveScanByKey(storage, bytes, keys, in, out, Sum(), count, equal, stream);
  }
  template <class Keys, class In, class Out, class Equal = Equality>
  XLATE_DEVICE_CALL(ExclusiveSumByKey, Keys keys, In in, Out out, int64_t count, Equal equal = {}) {
    return ExclusiveScanByKey(storage, bytes, keys, in, out, Sum(), xlate_executor::ValueOf<In>(),
                              count, equal, stream);
  }
};

struct DeviceSelect {
#define XLATE_SELECT(isKept)                                                                       \
  XLATE_DEVICE_WORK({                                                                              \
    int64_t kept = 0;                                                                              \
    for (int64_t index = 0; index < count; ++index)                                                \
      if (isKept)                                                                                  \
        out[kept++] = in[index];                                                                   \
    *selected = kept;                                                                              \
  })
  template <class In, class Out, class Count, class Keep>
  XLATE_DEVICE_CALL(If, In in, Out out, Count selected, int64_t count, Keep keep)
  XLATE_SELECT(keep(in[index]))

      template <class In, class Flags, class Out, class Count>
      XLATE_DEVICE_CALL(Flagged, In in, Flags flags, Out out, Count selected, int64_t count)
      XLATE_SELECT(flags[index])

          template <class In, class Out, class Count>
          XLATE_DEVICE_CALL(Unique, In in, Out out, Count selected, int64_t count)
          XLATE_SELECT(!index || !(in[index] == in[index - 1]))
#undef XLATE_SELECT
};

struct DeviceRunLengthEncode {
  template <class In, class Unique, class Lengths, class Runs>
  XLATE_DEVICE_CALL(Encode, In in, Unique unique, Lengths lengths, Runs runs, int64_t count) {
    struct Ones {
      using value_type = int64_t;
      using difference_type = int64_t;
      using pointer = void;
      using reference = int64_t;
      using iterator_category = std::random_access_iterator_tag;
      int64_t operator[](int64_t) const { return 1; }
    };
    return DeviceReduce::ReduceByKey(storage, bytes, in, unique, Ones(), lengths, runs, Sum(),
                                     count, stream);
  }
};

struct DeviceHistogram {
  template <class In, class Counter, class Level>
  XLATE_DEVICE_CALL(HistogramEven, In in, Counter *bins, int levels, Level lower, Level upper,
                    int64_t count)
  XLATE_DEVICE_WORK({
    std::fill_n(bins, levels - 1, 0);
    const long double width = (long double)upper - lower;
    for (int64_t index = 0; index < count; ++index)
      if (const long double sample = in[index]; sample >= lower && sample < upper)
        ++bins[int((sample - lower) * (levels - 1) / width)];
  })

      template <class In, class Counter, class Level>
      XLATE_DEVICE_CALL(HistogramRange, In in, Counter *bins, int levels, const Level *bounds,
                        int64_t count) {
    return xlate_executor::deviceWide(storage, bytes, stream, [=]() mutable {
      std::fill_n(bins, levels - 1, 0);
      for (int64_t index = 0; index < count; ++index)
        if (const auto above = std::upper_bound(bounds, bounds + levels, Level(in[index])) - bounds;
            above > 0 && above < levels)
          ++bins[above - 1];
    });
  }
};

class DeviceRadixSort {
  // `valuesIn` is null when there are only keys.
template <class Key, class Value>
XLATE_DEVICE_CALL(sort, const Key *keysIn, Key *keysOut, const Value *valuesIn, Value *valuesOut,
                  int64_t count, bool descending, int begin, int end)
XLATE_DEVICE_WORK({
  std::vector<std::pair<Key, Value>> pairs(count);
  for (int64_t index = 0; index < count; ++index)
    pairs[index] = {keysIn[index], valuesIn ? valuesIn[index] : Value()};
  const auto less = xlate_executor::radixOrder<Key>(descending, begin, end);
  std::stable_sort(pairs.begin(), pairs.end(),
                   [&](const auto &a, const auto &b) { return less(a.first, b.first); });
  for (int64_t index = 0; index < count; ++index) {
    keysOut[index] = pairs[index].first;
    if (valuesIn)
      valuesOut[index] = pairs[index].second;
  }
})

    public :
#define XLATE_KEY_BITS int64_t count, int begin = 0, int end = 8 * sizeof(Key)
#define XLATE_SORTS(suffix, descending)                                                            \
  template <class Key, class Value>                                                                \
  XLATE_DEVICE_CALL(SortPairs##suffix, const Key *keysIn, Key *keysOut, const Value *valuesIn,     \
                    Value *valuesOut, XLATE_KEY_BITS) {                                            \
    return sort(storage, bytes, keysIn, keysOut, valuesIn, valuesOut, count, descending, begin,    \
                end, stream);                                                                      \
  }                                                                                                \
  template <class Key>                                                                             \
  XLATE_DEVICE_CALL(SortKeys##suffix, const Key *keysIn, Key *keysOut, XLATE_KEY_BITS) {           \
    return sort<Key, char>(storage, bytes, keysIn, keysOut, nullptr, nullptr, count, descending,   \
                           begin, end, stream);                                                    \
  }                                                                                                \
  template <class Key, class Value>                                                                \
  XLATE_DEVICE_CALL(SortPairs##suffix, DoubleBuffer<Key> &keys, DoubleBuffer<Value> &values,       \
                    XLATE_KEY_BITS) {                                                              \
    return sort(storage, bytes, keys.Current(), keys.Current(), values.Current(),                  \
                values.Current(), count, descending, begin, end, stream);                          \
  }                                                                                                \
  template <class Key>                                                                             \
  XLATE_DEVICE_CALL(SortKeys##suffix, DoubleBuffer<Key> &keys, XLATE_KEY_BITS) {                   \
    return SortKeys##suffix(storage, bytes, keys.Current(), keys.Current(), count, begin, end,     \
                            stream);                                                               \
  }
    XLATE_SORTS(, false) XLATE_SORTS(Descending, true)
#undef XLATE_SORTS
#undef XLATE_KEY_BITS
};

#undef XLATE_COMMON_REDUCTIONS

} // namespace cub
