// Reductions and scans within a sub-group or a work-group. SYCL's group algorithms do the sums of
// numbers; they take no other type or function, so those are combined through shuffles.
#pragma once

#include "../sub_group.hpp"
#include "basics.hpp"

namespace xlate::prim {
namespace detail {

// The value of the lane that is `step` further on. It need not be trivially copyable.
template <class Value> Value from_lane(Value value, int step) {
  unsigned words[divide_up(sizeof(Value), sizeof(unsigned))] = {};
  __builtin_memcpy(words, static_cast<const void *>(&value), sizeof value);
  for (unsigned &word : words)
    word = xlate::shuffle(word, lane() + step);
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof value);
  return value;
}

template <class Combine, class Value>
concept native_sum =
    std::is_arithmetic_v<Value> && sizeof(Value) >= 4 &&
    (std::is_same_v<Combine, std::plus<>> || std::is_same_v<Combine, std::plus<Value>>);

// Combines each lane's value with those after it, up to the first lane that `is_last`.
template <int Lanes, class Value> Value reduce_onwards(Value value, bool is_last, auto &combine) {
  int closed = is_last || warp_team<Lanes>::rank() == Lanes - 1;
  for (int step = 1; step < Lanes; step *= 2) {
    Value later = from_lane(value, closed ? 0 : step);
    const int closed_later = from_lane(closed, closed ? 0 : step);
    if (!closed)
      value = combine(value, later);
    closed = closed_later;
  }
  return value;
}

template <int Lanes, class Value> Value scan_lanes(Value value, auto &combine) {
  if constexpr (Lanes == warp_lanes && native_sum<std::remove_cvref_t<decltype(combine)>, Value>)
    return sycl::inclusive_scan_over_group(sub_group(), value, sycl::plus<Value>());
  const int rank = warp_team<Lanes>::rank();
  for (int step = 1; step < Lanes; step *= 2) {
    Value earlier = from_lane(value, rank < step ? 0 : -step);
    if (rank >= step)
      value = combine(earlier, value);
  }
  return value;
}

// An argument is one item, or an array of them.
template <class Items>
inline constexpr int item_count = std::is_array_v<Items> ? std::extent_v<Items> : 1;
template <class Items> auto &item(Items &items, int index) {
  if constexpr (std::is_array_v<Items>)
    return items[index];
  else
    return items;
}

template <class Value, class Items> Value reduce_items(const Items &items, auto &combine) {
  Value total = saturated<Value>(item(items, 0));
  for (int index = 1; index < item_count<Items>; ++index) {
    Value next = item(items, index);
    total = combine(total, next);
  }
  return total;
}

// What a team's scan tells one work-item. `before` means nothing to the first.
template <class Value> struct partial_sums {
  Value before, total;
};

// All forms of scan, over `Self::partial`. The last argument of each may be a variable for the
// total, or a function that takes the total and gives the value to start from.
template <class Self, class Team, class Value> class scan_forms {
public:
  template <combiner<Value> Combine>
  void InclusiveScan(const auto &input, auto &output, Combine combine, auto &...last) {
    run<true>(input, output, combine, nullptr, last...);
  }
  template <combiner<Value> Combine>
  void InclusiveScan(const auto &input, auto &output, Value start, Combine combine, auto &...last) {
    run<true>(input, output, combine, &start, last...);
  }
  template <combiner<Value> Combine>
  void ExclusiveScan(const auto &input, auto &output, Combine combine, auto &...last) {
    run<false>(input, output, combine, nullptr, last...);
  }
  template <combiner<Value> Combine>
  void ExclusiveScan(const auto &input, auto &output, Value start, Combine combine, auto &...last) {
    run<false>(input, output, combine, &start, last...);
  }
  void InclusiveSum(const auto &input, auto &output, auto &...last) {
    InclusiveScan(input, output, std::plus<>(), last...);
  }
  void ExclusiveSum(const auto &input, auto &output, auto &...last) {
    ExclusiveScan(input, output, Value{}, std::plus<>(), last...);
  }

private:
  template <bool Inclusive, class Items, class... Last>
  void run(const Items &input, auto &output, auto &combine, const Value *start, Last &...last) {
    Self &self = static_cast<Self &>(*this);
    partial_sums<Value> sums = self.partial(reduce_items<Value>(input, combine), combine);
    Value seed = start ? *start : sums.before;
    constexpr bool asks = (std::is_invocable_v<Last &, Value> || ...);
    if constexpr (asks)
      seed = self.ask(sums.total, last...);
    else
      ((last = sums.total), ...);
    const bool is_first = Team::rank() == 0, is_seeded = asks || start;
    Value running = is_first    ? seed
                    : is_seeded ? static_cast<Value>(combine(seed, sums.before))
                                : sums.before;
    for (int index = 0; index < item_count<Items>; ++index) {
      Value own = saturated<Value>(item(input, index));
      const Value next =
          is_first && !is_seeded && index == 0 ? own : static_cast<Value>(combine(running, own));
      item(output, index) = Inclusive ? next : running;
      running = next;
    }
  }
};

// Each of these gives its result to the team's first work-item.
template <class Self, class Team, class Value> struct reduce_forms {
  Value Reduce(const auto &input, auto combine, int valid = Team::size) {
    return static_cast<Self &>(*this).total(reduce_items<Value>(input, combine), combine,
                                            valid < Team::size ? valid : Team::size);
  }
  Value Sum(const auto &input, int valid = Team::size) {
    return Reduce(input, std::plus<>(), valid);
  }
};

} // namespace detail

template <int Lanes> auto shuffle_from(auto value, int source, unsigned) {
  return detail::from_lane(value, (source & (Lanes - 1)) - detail::warp_team<Lanes>::rank());
}
template <int Lanes> auto shuffle_from_below(auto value, int step, int first, unsigned) {
  return detail::from_lane(value,
                           detail::warp_team<Lanes>::rank() - step >= first % Lanes ? -step : 0);
}
template <int Lanes> auto shuffle_from_above(auto value, int step, int last, unsigned) {
  return detail::from_lane(value,
                           detail::warp_team<Lanes>::rank() + step <= last % Lanes ? step : 0);
}

template <class Value, int Lanes = warp_lanes, int Ignored = 0>
struct warp_reduce
    : detail::without_storage,
      detail::reduce_forms<warp_reduce<Value, Lanes, Ignored>, detail::warp_team<Lanes>, Value> {
  using without_storage::without_storage;

  Value TailSegmentedReduce(const auto &input, auto is_tail, auto combine) {
    return detail::reduce_onwards<Lanes, Value>(saturated<Value>(input), bool(is_tail), combine);
  }
  Value HeadSegmentedReduce(const auto &input, auto is_head, auto combine) {
    return TailSegmentedReduce(input, shuffle_from_above<Lanes>(bool(is_head), 1, Lanes - 1, 0),
                               combine);
  }
  Value TailSegmentedSum(const auto &input, auto is_tail) {
    return TailSegmentedReduce(input, is_tail, std::plus<>());
  }
  Value HeadSegmentedSum(const auto &input, auto is_head) {
    return HeadSegmentedReduce(input, is_head, std::plus<>());
  }

  Value total(Value value, auto &combine, int valid) {
    using Combine = std::remove_cvref_t<decltype(combine)>;
    if constexpr (Lanes == warp_lanes && detail::native_sum<Combine, Value>)
      return sycl::reduce_over_group(sub_group(), int(lane()) < valid ? value : Value{},
                                     sycl::plus<Value>());
    return detail::reduce_onwards<Lanes>(value, detail::warp_team<Lanes>::rank() >= valid - 1,
                                         combine);
  }
};

template <class Value, int Lanes = warp_lanes, int Ignored = 0>
struct warp_scan
    : detail::without_storage,
      detail::scan_forms<warp_scan<Value, Lanes, Ignored>, detail::warp_team<Lanes>, Value> {
  using without_storage::without_storage;

  Value Broadcast(Value input, int source) {
    return detail::from_lane(input, source - detail::warp_team<Lanes>::rank());
  }
  void Scan(const auto &input, Value &inclusive, Value &exclusive, auto... rest) {
    this->InclusiveScan(input, inclusive, rest...);
    this->ExclusiveScan(input, exclusive, rest...);
  }

  detail::partial_sums<Value> partial(Value value, auto &combine) {
    const Value inclusive = detail::scan_lanes<Lanes>(value, combine);
    return {shuffle_from_below<Lanes>(inclusive, 1, 0, 0), Broadcast(inclusive, Lanes - 1)};
  }
};

template <class Value, int SizeX, method Method = by_warps, int SizeY = 1, int SizeZ = 1,
          int Ignored = 0>
struct block_reduce
    : detail::with_storage<Value, divide_up(SizeX * SizeY * SizeZ, warp_lanes)>,
      detail::reduce_forms<block_reduce<Value, SizeX, Method, SizeY, SizeZ, Ignored>,
                           detail::block_team<SizeX * SizeY * SizeZ>, Value> {
  using block_reduce::with_storage::with_storage;

  template <class Combine> Value total(Value value, Combine &combine, int valid) {
    const int rank = work_group().get_local_linear_id();
    if constexpr (detail::native_sum<Combine, Value>) {
      barrier(); // programs count on the one inside CUB's
      return sycl::reduce_over_group(work_group(), rank < valid ? value : Value{},
                                     sycl::plus<Value>());
    } else {
      value = detail::reduce_onwards<warp_lanes>(value, rank >= valid - 1, combine);
      if (lane() == 0 && rank < valid)
        this->slots()[warp()] = value;
      barrier();
      if (rank == 0)
        for (int index = 1; index < divide_up(valid, warp_lanes); ++index)
          value = combine(value, this->slots()[index]);
      barrier();
      return value;
    }
  }
};

template <class Value, int SizeX, method Method = raking, int SizeY = 1, int SizeZ = 1,
          int Ignored = 0>
struct block_scan : detail::with_storage<Value, divide_up(SizeX * SizeY * SizeZ, warp_lanes)>,
                    detail::scan_forms<block_scan<Value, SizeX, Method, SizeY, SizeZ, Ignored>,
                                       detail::block_team<SizeX * SizeY * SizeZ>, Value> {
  using block_scan::with_storage::with_storage;

  template <class Combine> detail::partial_sums<Value> partial(Value value, Combine &combine) {
    constexpr int size = SizeX * SizeY * SizeZ;
    if constexpr (detail::native_sum<Combine, Value>) {
      barrier();
      return {sycl::exclusive_scan_over_group(work_group(), value, sycl::plus<Value>()),
              sycl::reduce_over_group(work_group(), value, sycl::plus<Value>())};
    } else {
      value = detail::scan_lanes<warp_lanes>(value, combine);
      Value before = shuffle_from_below<warp_lanes>(value, 1, 0, 0);
      if (lane() == warp_lanes - 1 || detail::block_team<size>::rank() == size - 1)
        this->slots()[warp()] = value;
      barrier();
      Value total = this->slots()[0];
      for (unsigned index = 1; index < divide_up(size, warp_lanes); ++index) {
        if (index == warp())
          before = lane() ? static_cast<Value>(combine(total, before)) : total;
        total = combine(total, this->slots()[index]);
      }
      barrier();
      return {before, total};
    }
  }

  // The first sub-group calls the function, and its first lane's answer counts.
  Value ask(Value total, auto &function) {
    if (warp() == 0) {
      const Value answer = function(total);
      if (lane() == 0)
        this->slots()[0] = answer;
    }
    barrier();
    const Value answer = this->slots()[0];
    barrier();
    return answer;
  }
};

} // namespace xlate::prim
