// Stable sorts of a team's items, in local memory. SYCL 2020 has no sort among its group
// algorithms.
#pragma once

#include "../dpl/search.hpp"
#include "movement.hpp"

namespace xlate::prim {
namespace detail {

template <class Key, class Value> struct alignas(Key) alignas(Value) key_or_value {
  unsigned char bytes[sizeof(Key) < sizeof(Value) ? sizeof(Value) : sizeof(Key)];
};

// Each sort takes the keys, then optionally the values, then how to compare.
template <class Team, class Key, class Value, int Items>
class team_sort : public with_storage<key_or_value<Key, Value>, Team::size * Items> {
public:
  using team_sort::with_storage::with_storage;

protected:
  // Items stay with their work-items, and only their places are merged, in runs that double.
  // Those from `valid` onwards stay where they are.
  void sort(bool to_stripes, auto less, int valid, Key (&keys)[Items], auto &...values) {
    Key *const all = this->template slots<Key>();
    int places[Items];
    for (int index = 0; index < Items; ++index)
      places[index] = Team::rank() * Items + index;
    for (int length = 1; length < Team::size * Items; length *= 2) {
      for (int index = 0; index < Items; ++index)
        all[places[index]] = keys[index];
      Team::wait();
      for (int index = 0; index < Items; ++index) {
        const int own = places[index] & -length, other = own ^ length;
        const Key &key = keys[index];
        const auto goes_first = [&](const Key &rival) {
          return other < own ? !less(key, rival) : less(rival, key);
        };
        if (places[index] < valid && other < valid)
          places[index] += dpl::detail::prefix_length(
                               all + other, (std::min)(length, valid - other), goes_first) -
                           (own & length);
      }
      Team::wait();
    }
    const layout wanted =
        to_stripes ? layout{Team::rank(), Team::size} : blocked_layout(Team::rank(), Items);
    move(keys, places, wanted);
    (move(values, places, wanted), ...);
  }

private:
  template <class Item> void move(Item (&items)[Items], const int *places, layout wanted) {
    for (int index = 0; index < Items; ++index)
      this->template slots<Item>()[places[index]] = items[index];
    Team::wait();
    load(wanted, this->template slots<Item>(), items);
    Team::wait();
  }
};

template <class Team, class Key, class Value, int Items>
struct team_merge_sort : team_sort<Team, Key, Value, Items> {
  using team_merge_sort::team_sort::team_sort;

  void Sort(Key (&keys)[Items], combiner<Key> auto less, int valid = Team::size * Items,
            const auto &...) {
    sort_valid(less, valid, keys);
  }
  void Sort(Key (&keys)[Items], Value (&values)[Items], auto less, int valid = Team::size * Items,
            const auto &...) {
    sort_valid(less, valid, keys, values);
  }
  void StableSort(auto &&...arguments) { Sort(arguments...); }

private:
  void sort_valid(auto less, int valid, auto &...arrays) {
    this->sort(false, less, (std::min)(valid, Team::size * Items), arrays...);
  }
};

template <class Team, class Key, class Value, int Items>
struct team_radix_sort : team_sort<Team, Key, Value, Items> {
  using team_radix_sort::team_sort::team_sort;

  void Sort(auto &&...arguments) { by_bits<ascending>(false, arguments...); }
  void SortDescending(auto &&...arguments) { by_bits<descending>(false, arguments...); }
  void SortBlockedToStriped(auto &&...arguments) { by_bits<ascending>(true, arguments...); }
  void SortDescendingBlockedToStriped(auto &&...arguments) {
    by_bits<descending>(true, arguments...);
  }

private:
  template <order Order>
  void by_bits(bool to_stripes, Key (&keys)[Items], int begin_bit = 0,
               int end_bit = 8 * sizeof(Key)) {
    this->sort(to_stripes, radix_order<Key, Order>{begin_bit, end_bit}, Team::size * Items, keys);
  }
  template <order Order>
  void by_bits(bool to_stripes, Key (&keys)[Items], Value (&values)[Items], int begin_bit = 0,
               int end_bit = 8 * sizeof(Key)) {
    this->sort(to_stripes, radix_order<Key, Order>{begin_bit, end_bit}, Team::size * Items, keys,
               values);
  }
};

} // namespace detail

template <class Key, int SizeX, int Items, class Value = none, int RadixBits = 4,
          bool Memoize = true, method = by_warps, int Banks = 0, int SizeY = 1, int SizeZ = 1,
          int Ignored = 0>
using block_radix_sort =
    detail::team_radix_sort<detail::block_team<SizeX * SizeY * SizeZ>, Key, Value, Items>;
template <class Key, int SizeX, int Items, class Value = none, int SizeY = 1, int SizeZ = 1>
using block_merge_sort =
    detail::team_merge_sort<detail::block_team<SizeX * SizeY * SizeZ>, Key, Value, Items>;
template <class Key, int Items, int Lanes = warp_lanes, class Value = none, int Ignored = 0>
using warp_merge_sort = detail::team_merge_sort<detail::warp_team<Lanes>, Key, Value, Items>;

} // namespace xlate::prim
