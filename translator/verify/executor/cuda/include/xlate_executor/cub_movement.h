// CUB's loads, stores, exchanges and sorts across a block or a warp.
#pragma once

#include "cub_basics.h"

namespace xlate_executor {

// How a tile's items are dealt out to threads.
enum class Layout { Blocked, Striped, WarpStriped };

struct Tile {
  Layout layout;
  int threads, items;

  int indexOf(int thread, int item) const {
    if (layout == Layout::Blocked)
      return thread * items + item;
    const int stripe = layout == Layout::Striped ? threads : std::min(threads, kWarpSize);
    return thread / stripe * stripe * items + item * stripe + thread % stripe;
  }

  template <class Iterator, class Value, class... Filler>
  void load(int thread, Iterator source, Value *own, int valid = INT_MAX, Filler... filler) const {
    for (int item = 0; item < items; ++item)
      if (indexOf(thread, item) < valid)
        own[item] = source[indexOf(thread, item)];
      else
        ((own[item] = filler), ...);
  }

  template <class Iterator, class Value>
  void store(int thread, Iterator target, const Value *own, int valid = INT_MAX) const {
    for (int item = 0; item < items; ++item)
      if (indexOf(thread, item) < valid)
        target[indexOf(thread, item)] = own[item];
  }
};

template <class Value, int Items, class Scope, Layout InMemory>
struct TeamLoad : Collective<Scope> {
  using Collective<Scope>::Collective;
  template <class Iterator, class... Rest>
  void Load(Iterator source, Value (&items)[Items], Rest... rest) {
    Tile{InMemory, Scope::size(), Items}.load(Scope::team().rank(), source, items, rest...);
  }
};

template <class Value, int Items, class Scope, Layout InMemory>
struct TeamStore : Collective<Scope> {
  using Collective<Scope>::Collective;
  template <class Iterator>
  void Store(Iterator target, Value (&items)[Items], int valid = INT_MAX) {
    Tile{InMemory, Scope::size(), Items}.store(Scope::team().rank(), target, items, valid);
  }
};

// Lays the team's items out in one array, lets `change` work on it, and deals them out again.
template <class Scope, class Value, int Items, class Change>
void rearrange(Value (&items)[Items], Layout from, Layout to, Change change) {
  Scope::team().together(items, [&](auto all) {
    std::vector<Value> tile(Scope::size() * Items);
    for (int member = 0; member < Scope::size(); ++member)
      Tile{from, Scope::size(), Items}.store(member, tile.begin(), all[member]);
    change(tile);
    for (int member = 0; member < Scope::size(); ++member)
      Tile{to, Scope::size(), Items}.load(member, tile.begin(), all[member]);
  });
}

template <class Value, int Items, class Scope> struct TeamExchange : Collective<Scope> {
  using Collective<Scope>::Collective;

#define XLATE_EXCHANGE(from, to)                                                                   \
  void from##To##to(Value(&items)[Items]) {                                                        \
    rearrange<Scope>(items, Layout::from, Layout::to, [](auto &) {});                              \
  }                                                                                                \
  void from##To##to(const Value(&items)[Items], Value(&results)[Items]) {                          \
    std::copy_n(items, Items, results);                                                            \
    from##To##to(results);                                                                         \
  }
  XLATE_EXCHANGE(Blocked, Striped)
  XLATE_EXCHANGE(Striped, Blocked)
  XLATE_EXCHANGE(Blocked, WarpStriped)
  XLATE_EXCHANGE(WarpStriped, Blocked)
#undef XLATE_EXCHANGE

#define XLATE_SCATTER(to)                                                                          \
  template <class Rank>                                                                            \
  void ScatterTo##to(const Value(&items)[Items], Value(&results)[Items], Rank(&ranks)[Items]) {    \
    scatter(items, results, ranks, Layout::to);                                                    \
  }                                                                                                \
  template <class Rank> void ScatterTo##to(Value(&items)[Items], Rank(&ranks)[Items]) {            \
    scatter(items, items, ranks, Layout::to);                                                      \
  }
  XLATE_SCATTER(Blocked)
  XLATE_SCATTER(Striped)
#undef XLATE_SCATTER

private:
  template <class Rank> void scatter(const Value *items, Value *results, Rank *ranks, Layout to) {
    std::pair<Rank, Value> pairs[Items];
    for (int item = 0; item < Items; ++item)
      pairs[item] = {ranks[item], items[item]};
    rearrange<Scope>(pairs, Layout::Blocked, to, [](auto &tile) {
      for (const auto &pair : std::vector(tile))
        tile.at(pair.first) = pair;
    });
    for (int item = 0; item < Items; ++item)
      results[item] = pairs[item].second;
  }
};

// `values` is null when there are only keys.
template <class Scope, int Items, class Key, class Value, class Less>
void sortTile(Key (&keys)[Items], Value *values, Less less, Layout to, int valid = INT_MAX) {
  std::pair<Key, Value> pairs[Items];
  for (int item = 0; item < Items; ++item)
    pairs[item] = {keys[item], values ? values[item] : Value()};
  rearrange<Scope>(pairs, Layout::Blocked, to, [&](auto &tile) {
    std::stable_sort(tile.begin(), tile.begin() + std::min<size_t>(valid, tile.size()),
                     [&](const auto &a, const auto &b) { return less(a.first, b.first); });
  });
  for (int item = 0; item < Items; ++item) {
    keys[item] = pairs[item].first;
    if (values)
      values[item] = pairs[item].second;
  }
}

template <class Key, int Items, class Value, class Scope> struct TeamRadixSort : Collective<Scope> {
  using Collective<Scope>::Collective;

#define XLATE_RADIX_SORT(name, descending, to)                                                     \
  void name(Key(&keys)[Items], Value(&values)[Items], int begin = 0, int end = 8 * sizeof(Key)) {  \
    sortTile<Scope>(keys, values, radixOrder<Key>(descending, begin, end), Layout::to);            \
  }                                                                                                \
  void name(Key(&keys)[Items], int begin = 0, int end = 8 * sizeof(Key)) {                         \
    sortTile<Scope>(keys, (char *)nullptr, radixOrder<Key>(descending, begin, end), Layout::to);   \
  }
  XLATE_RADIX_SORT(Sort, false, Blocked)
  XLATE_RADIX_SORT(SortDescending, true, Blocked)
  XLATE_RADIX_SORT(SortBlockedToStriped, false, Striped)
  XLATE_RADIX_SORT(SortDescendingBlockedToStriped, true, Striped)
#undef XLATE_RADIX_SORT
};

template <class Key, int Items, class Value, class Scope> struct TeamMergeSort : Collective<Scope> {
  using Collective<Scope>::Collective;

  template <class Less>
  void Sort(Key (&keys)[Items], Value (&values)[Items], Less less, int valid = INT_MAX, Key = {}) {
    sortTile<Scope>(keys, values, less, Layout::Blocked, valid);
  }
  template <class Less> void Sort(Key (&keys)[Items], Less less, int valid = INT_MAX, Key = {}) {
    sortTile<Scope>(keys, (char *)nullptr, less, Layout::Blocked, valid);
  }
  template <class... Arguments> void StableSort(Arguments &&...arguments) { Sort(arguments...); }
};

} // namespace xlate_executor

namespace cub {

// Every algorithm but the striped one leaves the items blocked.
#define XLATE_ALGORITHMS(name, prefix)                                                             \
  enum name {                                                                                      \
    prefix##_DIRECT,                                                                               \
    prefix##_STRIPED,                                                                              \
    prefix##_VECTORIZE,                                                                            \
    prefix##_TRANSPOSE,                                                                            \
    prefix##_WARP_TRANSPOSE,                                                                       \
    prefix##_WARP_TRANSPOSE_TIMESLICED                                                             \
  };                                                                                               \
  constexpr xlate_executor::Layout layoutOf(name algorithm) {                                      \
    return algorithm == prefix##_STRIPED ? xlate_executor::Layout::Striped                         \
                                         : xlate_executor::Layout::Blocked;                        \
  }
XLATE_ALGORITHMS(BlockLoadAlgorithm, BLOCK_LOAD)
XLATE_ALGORITHMS(BlockStoreAlgorithm, BLOCK_STORE)
XLATE_ALGORITHMS(WarpLoadAlgorithm, WARP_LOAD)
XLATE_ALGORITHMS(WarpStoreAlgorithm, WARP_STORE)
#undef XLATE_ALGORITHMS

template <class Value, int DimX, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT,
          int DimY = 1, int DimZ = 1, int = 0>
using BlockLoad = xlate_executor::TeamLoad<Value, Items, XLATE_BLOCK, layoutOf(Algorithm)>;

template <class Value, int DimX, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT,
          int DimY = 1, int DimZ = 1, int = 0>
using BlockStore = xlate_executor::TeamStore<Value, Items, XLATE_BLOCK, layoutOf(Algorithm)>;

template <class Value, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT,
          int Lanes = xlate_executor::kWarpSize, int = 0>
using WarpLoad = xlate_executor::TeamLoad<Value, Items, XLATE_WARP, layoutOf(Algorithm)>;

template <class Value, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT,
          int Lanes = xlate_executor::kWarpSize, int = 0>
using WarpStore = xlate_executor::TeamStore<Value, Items, XLATE_WARP, layoutOf(Algorithm)>;

template <class Value, int DimX, int Items, bool = false, int DimY = 1, int DimZ = 1, int = 0>
using BlockExchange = xlate_executor::TeamExchange<Value, Items, XLATE_BLOCK>;

template <class Value, int Items, int Lanes = xlate_executor::kWarpSize, int = 0>
using WarpExchange = xlate_executor::TeamExchange<Value, Items, XLATE_WARP>;

template <class Key, int DimX, int Items, class Value = NullType, int = 4, bool = true, int = 0,
          int = 0, int DimY = 1, int DimZ = 1, int = 0>
using BlockRadixSort = xlate_executor::TeamRadixSort<Key, Items, Value, XLATE_BLOCK>;

template <class Key, int DimX, int Items, class Value = NullType, int DimY = 1, int DimZ = 1>
using BlockMergeSort = xlate_executor::TeamMergeSort<Key, Items, Value, XLATE_BLOCK>;

template <class Key, int Items, int Lanes = xlate_executor::kWarpSize, class Value = NullType,
          int = 0>
using WarpMergeSort = xlate_executor::TeamMergeSort<Key, Items, Value, XLATE_WARP>;

#define XLATE_DIRECT(layout, threads)                                                              \
  template <int Threads threads, class Value, int Items, class Iterator, class... Rest>            \
  void LoadDirect##layout(int thread, Iterator source, Value(&items)[Items], Rest... rest) {       \
    xlate_executor::Tile{xlate_executor::Layout::layout, Threads, Items}.load(thread, source,      \
                                                                              items, rest...);     \
  }                                                                                                \
  template <int Threads threads, class Value, int Items, class Iterator>                           \
  void StoreDirect##layout(int thread, Iterator target, Value(&items)[Items],                      \
                           int valid = INT_MAX) {                                                  \
    xlate_executor::Tile{xlate_executor::Layout::layout, Threads, Items}.store(thread, target,     \
                                                                               items, valid);      \
  }
XLATE_DIRECT(Striped, )
XLATE_DIRECT(Blocked, = xlate_executor::kMaxBlockThreads)
XLATE_DIRECT(WarpStriped, = xlate_executor::kMaxBlockThreads)
#undef XLATE_DIRECT

} // namespace cub
