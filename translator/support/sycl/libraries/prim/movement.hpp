// Moves the items of a team's work-items: from and to memory, and between each other.
//
// Items are "blocked" when each work-item holds neighbours, and "striped" when neighbours lie with
// neighbouring work-items.
#pragma once

#include "basics.hpp"

namespace xlate::prim {

// All but `striped` give blocked items.
enum transfer {
  direct,
  striped,
  vectorized,
  transposed,
  warp_transposed,
  warp_transposed_in_turns
};

namespace detail {

// Where a work-item's items lie in the team's sequence.
struct layout {
  int first, step;
  int operator()(int index) const { return first + index * step; }
};
inline layout blocked_layout(int rank, int items) { return {rank * items, 1}; }
inline layout warp_striped_layout(int rank, int items, int lanes = warp_lanes) {
  return {rank / lanes * lanes * items + rank % lanes, lanes};
}

inline constexpr int all_valid = (std::numeric_limits<int>::max)();

template <class Value, int Items>
void load(layout place, auto from, Value (&items)[Items], int valid = all_valid) {
  for (int index = 0; index < Items; ++index)
    if (place(index) < valid)
      items[index] = saturated<Value>(dpl::detail::unwrap(from)[place(index)]);
}
template <class Value, int Items>
void load(layout place, auto from, Value (&items)[Items], int valid, auto fallback) {
  for (Value &each : items)
    each = saturated<Value>(fallback);
  load(place, from, items, valid);
}
template <class Value, int Items>
void store(layout place, auto to, Value (&items)[Items], int valid = all_valid) {
  for (int index = 0; index < Items; ++index)
    if (place(index) < valid)
      dpl::detail::assign(dpl::detail::unwrap(to)[place(index)], items[index]);
}

template <class Team, int Items, transfer Transfer> struct team_transfer : without_storage {
  using without_storage::without_storage;

  void Load(auto from, auto &items, auto... limits) { load(place(), from, items, limits...); }
  void Store(auto to, auto &items, auto... limit) { store(place(), to, items, limit...); }

private:
  static layout place() {
    return Transfer == striped ? layout{Team::rank(), Team::size}
                               : blocked_layout(Team::rank(), Items);
  }
};

// Each method works in place, or takes an array for its output after the first argument.
template <class Team, class Value, int Items>
class team_exchange : public with_storage<Value, Team::size * Items> {
public:
  using team_exchange::with_storage::with_storage;

  void BlockedToStriped(auto &items, auto &...output) {
    exchange(blocked(), stripes(), items, output...);
  }
  void StripedToBlocked(auto &items, auto &...output) {
    exchange(stripes(), blocked(), items, output...);
  }
  void BlockedToWarpStriped(auto &items, auto &...output) {
    exchange(blocked(), warp_stripes(), items, output...);
  }
  void WarpStripedToBlocked(auto &items, auto &...output) {
    exchange(warp_stripes(), blocked(), items, output...);
  }
  void ScatterToBlocked(auto &items, auto &ranks) { ScatterToBlocked(items, items, ranks); }
  void ScatterToBlocked(auto &items, auto &output, auto &ranks) {
    exchange([&](int index) { return ranks[index]; }, blocked(), items, output);
  }
  void ScatterToStriped(auto &items, auto &ranks) { ScatterToStriped(items, items, ranks); }
  void ScatterToStriped(auto &items, auto &output, auto &ranks) {
    exchange([&](int index) { return ranks[index]; }, stripes(), items, output);
  }
  void ScatterToStripedGuarded(auto &...arrays) { ScatterToStriped(arrays...); }
  void ScatterToStripedFlagged(auto &items, auto &ranks, auto &is_valid) {
    ScatterToStripedFlagged(items, items, ranks, is_valid);
  }
  void ScatterToStripedFlagged(auto &items, auto &output, auto &ranks, auto &is_valid) {
    exchange([&](int index) { return is_valid[index] ? int(ranks[index]) : -1; }, stripes(), items,
             output);
  }

private:
  static layout blocked() { return blocked_layout(Team::rank(), Items); }
  static layout stripes() { return {Team::rank(), Team::size}; }
  static layout warp_stripes() {
    return warp_striped_layout(Team::rank(), Items,
                               Team::size < warp_lanes ? Team::size : warp_lanes);
  }

  void exchange(auto held, layout wanted, auto &items) { exchange(held, wanted, items, items); }
  void exchange(auto held, layout wanted, auto &items, auto &output) {
    for (int index = 0; index < Items; ++index)
      if (const int place = held(index); place >= 0)
        this->slots()[place] = items[index];
    Team::wait();
    load(wanted, this->slots(), output);
    Team::wait();
  }
};

} // namespace detail

template <class Value, int Items>
void load_blocked(int rank, auto from, Value (&items)[Items], auto... limits) {
  detail::load(detail::blocked_layout(rank, Items), from, items, limits...);
}
template <int Size> void load_striped(int rank, auto from, auto &items, auto... limits) {
  detail::load({rank, Size}, from, items, limits...);
}
template <class Value, int Items>
void load_warp_striped(int rank, auto from, Value (&items)[Items], auto... limits) {
  detail::load(detail::warp_striped_layout(rank, Items), from, items, limits...);
}
template <class Value, int Items>
void store_blocked(int rank, auto to, Value (&items)[Items], auto... limit) {
  detail::store(detail::blocked_layout(rank, Items), to, items, limit...);
}
template <int Size> void store_striped(int rank, auto to, auto &items, auto... limit) {
  detail::store({rank, Size}, to, items, limit...);
}
template <class Value, int Items>
void store_warp_striped(int rank, auto to, Value (&items)[Items], auto... limit) {
  detail::store(detail::warp_striped_layout(rank, Items), to, items, limit...);
}

template <class Value, int SizeX, int Items, transfer Transfer = direct, int SizeY = 1,
          int SizeZ = 1, int Ignored = 0>
using block_transfer =
    detail::team_transfer<detail::block_team<SizeX * SizeY * SizeZ>, Items, Transfer>;
template <class Value, int Items, transfer Transfer = direct, int Lanes = warp_lanes,
          int Ignored = 0>
using warp_transfer = detail::team_transfer<detail::warp_team<Lanes>, Items, Transfer>;

template <class Value, int SizeX, int Items, bool InTurns = false, int SizeY = 1, int SizeZ = 1,
          int Ignored = 0>
using block_exchange =
    detail::team_exchange<detail::block_team<SizeX * SizeY * SizeZ>, Value, Items>;
template <class Value, int Items, int Lanes = warp_lanes, auto... Ignored>
using warp_exchange = detail::team_exchange<detail::warp_team<Lanes>, Value, Items>;

} // namespace xlate::prim
