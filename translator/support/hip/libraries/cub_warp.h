// The parts of CUB that depend on the width of a warp, fixed at 32 lanes. In hipCUB they take the
// hardware's width, and its shuffles ignore their first and last lane.
#ifndef XLATE_CUB_WARP_H
#define XLATE_CUB_WARP_H

#include "platform.h"
#include "warp.h"

#ifdef XLATE_GPU

extern "C++" {

#ifdef XLATE_AMD
#include <hipcub/block/block_load.hpp>
#include <hipcub/block/block_store.hpp>
#include <hipcub/warp/warp_reduce.hpp>
#include <hipcub/warp/warp_scan.hpp>
#else
#include <cub/block/block_load.cuh>
#include <cub/block/block_store.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#endif

// Older releases, and xlate's CPU executor, have no other warp collectives.
#if defined(XLATE_AMD) && __has_include(<hipcub/warp/warp_merge_sort.hpp>)
#define XLATE_ALL_WARP_COLLECTIVES 1
#include <hipcub/warp/warp_exchange.hpp>
#include <hipcub/warp/warp_load.hpp>
#include <hipcub/warp/warp_merge_sort.hpp>
#include <hipcub/warp/warp_store.hpp>
#elif defined(XLATE_NVIDIA) && __has_include(<cub/warp/warp_merge_sort.cuh>)
#define XLATE_ALL_WARP_COLLECTIVES 1
#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_merge_sort.cuh>
#include <cub/warp/warp_store.cuh>
#endif

namespace xlate {

#ifdef XLATE_AMD
namespace cub_library = ::hipcub;
// hipCUB transposes by warps only in blocks of whole wavefronts. To transpose the whole block
// gives the same arrangement at any size.
constexpr auto BLOCK_LOAD_WARP_TRANSPOSE = cub_library::BLOCK_LOAD_TRANSPOSE;
constexpr auto BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED = cub_library::BLOCK_LOAD_TRANSPOSE;
constexpr auto BLOCK_STORE_WARP_TRANSPOSE = cub_library::BLOCK_STORE_TRANSPOSE;
constexpr auto BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED = cub_library::BLOCK_STORE_TRANSPOSE;
#else
namespace cub_library = ::cub;
using cub_library::BLOCK_LOAD_WARP_TRANSPOSE;
using cub_library::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED;
using cub_library::BLOCK_STORE_WARP_TRANSPOSE;
using cub_library::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED;
#endif

// `Unused` is the architecture that CUB took before version 3. WarpExchange takes an algorithm
// there, whose choice does not change the result.

template <class Value, int Threads = warp_size, int Unused = 0>
using WarpReduce = cub_library::WarpReduce<Value, Threads>;

template <class Value, int Threads = warp_size, int Unused = 0>
using WarpScan = cub_library::WarpScan<Value, Threads>;

#ifdef XLATE_ALL_WARP_COLLECTIVES

template <class Value, int Items,
          cub_library::WarpLoadAlgorithm Algorithm = cub_library::WARP_LOAD_DIRECT,
          int Threads = warp_size, int Unused = 0>
using WarpLoad = cub_library::WarpLoad<Value, Items, Algorithm, Threads>;

template <class Value, int Items,
          cub_library::WarpStoreAlgorithm Algorithm = cub_library::WARP_STORE_DIRECT,
          int Threads = warp_size, int Unused = 0>
using WarpStore = cub_library::WarpStore<Value, Items, Algorithm, Threads>;

template <class Value, int Items, int Threads = warp_size, int... Unused>
using WarpExchange = cub_library::WarpExchange<Value, Items, Threads>;

template <class Key, int Items, int Threads = warp_size, class Value = cub_library::NullType,
          int Unused = 0>
using WarpMergeSort = cub_library::WarpMergeSort<Key, Items, Threads, Value>;

#endif

template <int Threads, int Unused = 0>
XLATE_HOST_DEVICE unsigned WarpMask(unsigned segment_number) {
  const bool is_tile = (Threads & (Threads - 1)) == 0 && Threads != warp_size;
  return detail::whole_warp >> (warp_size - Threads) << (is_tile ? segment_number * Threads : 0);
}

template <int Threads, class Value>
XLATE_DEVICE Value ShuffleUp(Value operand, int distance, int first_lane, unsigned members) {
  Value shifted = detail::shuffle<detail::route::upward>(members, operand, distance, Threads);
  return static_cast<int>(lane_id() % Threads) - distance >= first_lane % Threads ? shifted
                                                                                  : operand;
}

template <int Threads, class Value>
XLATE_DEVICE Value ShuffleDown(Value operand, int distance, int last_lane, unsigned members) {
  Value shifted = detail::shuffle<detail::route::downward>(members, operand, distance, Threads);
  return static_cast<int>(lane_id() % Threads) + distance <= last_lane % Threads ? shifted
                                                                                 : operand;
}

template <int Threads, class Value>
XLATE_DEVICE Value ShuffleIndex(XLATE_MAYBE_UNSET Value operand, int source_lane,
                                unsigned members) {
  return detail::shuffle<detail::route::indexed>(members, operand, source_lane, Threads);
}

// The lanes, among the first `Threads`, whose labels agree with the caller's in the low `Bits`.
template <int Bits, int Threads = warp_size> XLATE_DEVICE unsigned MatchAny(unsigned label) {
  unsigned peers = detail::whole_warp >> (warp_size - Threads);
  for (int position = 0; position < Bits; ++position) {
    const bool is_set = label >> position & 1;
    const unsigned lanes_set = ballot(is_set);
    peers &= is_set ? lanes_set : ~lanes_set;
  }
  return peers;
}

// In the warp-striped order, each warp has a stretch of the data, and deals it out lane by lane.

namespace detail {
constexpr int all_items = 0x7fffffff;

XLATE_DEVICE int warp_striped_index(int thread_number, int item, int item_count) {
  return thread_number / warp_size * warp_size * item_count + item * warp_size +
         thread_number % warp_size;
}
} // namespace detail

template <class Value, int Items, class Iterator>
XLATE_DEVICE void LoadDirectWarpStriped(int thread_number, Iterator source, Value (&items)[Items],
                                        int valid_count = detail::all_items) {
  for (int item = 0; item < Items; ++item) {
    const int position = detail::warp_striped_index(thread_number, item, Items);
    if (position < valid_count)
      items[item] = source[position];
  }
}

template <class Value, class Filler, int Items, class Iterator>
XLATE_DEVICE void LoadDirectWarpStriped(int thread_number, Iterator source, Value (&items)[Items],
                                        int valid_count, Filler filler) {
  for (Value &item : items)
    item = filler;
  xlate::LoadDirectWarpStriped(thread_number, source, items, valid_count);
}

template <class Value, int Items, class Iterator>
XLATE_DEVICE void StoreDirectWarpStriped(int thread_number, Iterator target, Value (&items)[Items],
                                         int valid_count = detail::all_items) {
  for (int item = 0; item < Items; ++item) {
    const int position = detail::warp_striped_index(thread_number, item, Items);
    if (position < valid_count)
      target[position] = items[item];
  }
}

} // namespace xlate
}

#endif // XLATE_GPU
#endif // XLATE_CUB_WARP_H
