// CUB's reductions, scans and differences across a block or a warp.
#pragma once

#include "cub_basics.h"

namespace xlate_executor {

template <class Value, class Scope> struct TeamReduce : Collective<Scope> {
  using Collective<Scope>::Collective;

  // Only the first thread gets the result. Neighbours are combined first, as in a GPU's tree.
  template <class Combine> Value Reduce(Value value, Combine combine, int valid = INT_MAX) {
    Value result = value;
    Scope::team().together(result, [&](auto all) {
      const int count = std::min(valid, all.count);
      for (int stride = 1; stride < count; stride *= 2)
        for (int member = 0; member + stride < count; member += 2 * stride)
          all[member] = combine(all[member], all[member + stride]);
    });
    return result;
  }
  template <int Items, class Combine> Value Reduce(Value (&items)[Items], Combine combine) {
    Value own = items[0];
    for (int item = 1; item < Items; ++item)
      own = combine(own, items[item]);
    return Reduce(own, combine);
  }
  Value Sum(Value value, int valid = INT_MAX) { return Reduce(value, cub::Sum(), valid); }
  template <int Items> Value Sum(Value (&items)[Items]) { return Reduce(items, cub::Sum()); }

  // The first thread of each segment gets that segment's result.
  template <class Flag, class Combine>
  Value HeadSegmentedReduce(Value value, Flag isHead, Combine combine) {
    return segmented<1>(value, isHead, combine);
  }
  template <class Flag, class Combine>
  Value TailSegmentedReduce(Value value, Flag isTail, Combine combine) {
    return segmented<0>(value, isTail, combine);
  }
  template <class Flag> Value HeadSegmentedSum(Value value, Flag isHead) {
    return segmented<1>(value, isHead, cub::Sum());
  }
  template <class Flag> Value TailSegmentedSum(Value value, Flag isTail) {
    return segmented<0>(value, isTail, cub::Sum());
  }

private:
  // A segment ends at a thread if the one `FlagAhead` places on has set its flag.
  template <int FlagAhead, class Combine> Value segmented(Value value, bool flag, Combine combine) {
    std::pair<Value, bool> own{value, flag};
    Scope::team().together(own, [&](auto all) {
      for (int member = all.count - 2; member >= 0; --member)
        if (!all[member + FlagAhead].second)
          all[member].first = combine(all[member].first, all[member + 1].first);
    });
    return own.first;
  }
};

template <class Value, class Scope> class TeamScan : public Collective<Scope> {
  template <class Type>
  using IfCallable = decltype(std::declval<Type &>()(std::declval<Value>(), std::declval<Value>()));

public:
  using Collective<Scope>::Collective;

  // `Output` is a Value or an array of them. The optional last argument receives the total, or is
  // a callback that turns the total into a prefix for all results.
  template <class Input, class Output, class Combine, class... Last>
  void InclusiveScan(Input &&input, Output &output, Combine combine, Last &...last) {
    scan<true>(input, output, nullptr, combine, last...);
  }
  template <class Input, class Output, class Combine, class = IfCallable<Combine>, class... Last>
  void ExclusiveScan(Input &&input, Output &output, Value initial, Combine combine, Last &...last) {
    scan<false>(input, output, &initial, combine, last...);
  }
  template <class Input, class Output, class Combine, class = IfCallable<Combine>, class... Last>
  void ExclusiveScan(Input &&input, Output &output, Combine combine, Last &...last) {
    scan<false>(input, output, nullptr, combine, last...);
  }
  template <class Input, class Output, class... Last>
  void InclusiveSum(Input &&input, Output &output, Last &...last) {
    InclusiveScan(input, output, cub::Sum(), last...);
  }
  template <class Input, class Output, class... Last>
  void ExclusiveSum(Input &&input, Output &output, Last &...last) {
    ExclusiveScan(input, output, Value{}, cub::Sum(), last...);
  }

  template <class Combine>
  void Scan(Value input, Value &inclusive, Value &exclusive, Value initial, Combine combine) {
    scan<true>(input, inclusive, &initial, combine);
    scan<false>(input, exclusive, &initial, combine);
  }
  template <class Combine>
  void Scan(Value input, Value &inclusive, Value &exclusive, Combine combine) {
    scan<true>(input, inclusive, nullptr, combine);
    scan<false>(input, exclusive, nullptr, combine);
  }

  Value Broadcast(Value value, int source) {
    Scope::team().together(value, [&](auto all) {
      for (int member = 0; member < all.count; ++member)
        all[member] = all[source];
    });
    return value;
  }

private:
  template <bool Inclusive, class Input, class Output, class Combine, class... Last>
  void scan(Input &input, Output &output, const Value *initial, Combine combine, Last &...last) {
    constexpr int count = ItemsOf<Output>::count;
    struct {
      Value items[count], total;
    } own;
    std::copy_n(ItemsOf<Input>::begin(input), count, own.items);
    Scope::team().together(own, [&](auto all) {
      Value total = all[0].items[0];
      for (int index = 1; index < all.count * count; ++index) {
        Value &item = all[index / count].items[index % count];
        const Value next = combine(total, item);
        item = Inclusive ? next : total;
        total = next;
      }
      for (int member = 0; member < all.count; ++member)
        all[member].total = total;
    });
    Value prefix = initial ? *initial : own.total;
    const bool hasPrefix = (deliver(own.total, prefix, last) || ... || false) || initial;
    Value *const results = ItemsOf<Output>::begin(output);
    for (int item = 0; item < count; ++item) {
      const bool isEmpty = !Inclusive && item == 0 && Scope::team().rank() == 0;
      results[item] = isEmpty     ? prefix
                      : hasPrefix ? Value(combine(prefix, own.items[item]))
                                  : own.items[item];
    }
  }

  bool deliver(const Value &total, Value &, Value &aggregate) { return aggregate = total, false; }

  // The whole first warp calls the callback, and its first lane's answer counts.
  template <class Callback> bool deliver(const Value &total, Value &prefix, Callback &callback) {
    if (Scope::team().rank() < kWarpSize)
      prefix = callback(total);
    prefix = Broadcast(prefix, 0);
    return true;
  }
};

template <class Value, class Scope> struct TeamNeighbours : Collective<Scope> {
  using Collective<Scope>::Collective;

protected:
  // Applies `visit` to each item and the one `Step` places on. The team's one item that has no such
  // neighbour is compared with `*edge`, or without that gets `alone(item)`.
  template <int Step, int Items, class Result, class Visit, class Alone>
  void eachPair(Value (&items)[Items], Result (&results)[Items], Value *edge, int valid,
                Visit visit, Alone alone) {
    struct {
      Value items[Items], beyond;
    } own;
    std::copy_n(items, Items, own.items);
    Scope::team().together(own, [&](auto all) {
      for (int member = Step < 0; member < all.count - (Step > 0); ++member)
        all[member].beyond = all[member + Step].items[Step < 0 ? Items - 1 : 0];
    });
    valid = std::min(valid, Scope::size() * Items);
    for (int item = 0; item < Items; ++item) {
      const int index = Scope::team().rank() * Items + item, other = item + Step;
      Value &value = own.items[item];
      if (index < valid && index + Step >= 0 && index + Step < valid)
        results[item] = visit(value, other < 0 || other == Items ? own.beyond : own.items[other]);
      else
        results[item] = edge && index < valid ? Result(visit(value, *edge)) : Result(alone(value));
    }
  }
};

} // namespace xlate_executor

namespace cub {

enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  BLOCK_REDUCE_RAKING,
  BLOCK_REDUCE_WARP_REDUCTIONS
};
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };

template <class Value, int DimX, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int DimY = 1,
          int DimZ = 1, int = 0>
using BlockReduce = xlate_executor::TeamReduce<Value, XLATE_BLOCK>;

template <class Value, int Lanes = xlate_executor::kWarpSize, int = 0>
using WarpReduce = xlate_executor::TeamReduce<Value, XLATE_WARP>;

template <class Value, int DimX, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int DimY = 1, int DimZ = 1,
          int = 0>
using BlockScan = xlate_executor::TeamScan<Value, XLATE_BLOCK>;

template <class Value, int Lanes = xlate_executor::kWarpSize, int = 0>
using WarpScan = xlate_executor::TeamScan<Value, XLATE_WARP>;

enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };

template <class Value, int DimX, int Items, int Bins, BlockHistogramAlgorithm = BLOCK_HISTO_SORT,
          int DimY = 1, int DimZ = 1, int = 0>
struct BlockHistogram : xlate_executor::Collective<XLATE_BLOCK> {
  using xlate_executor::Collective<XLATE_BLOCK>::Collective;

  template <class Counter> void InitHistogram(Counter *bins) {
    for (int bin = XLATE_BLOCK::team().rank(); bin < Bins; bin += XLATE_BLOCK::size())
      bins[bin] = 0;
  }
  template <class Counter> void Composite(Value (&items)[Items], Counter *bins) {
    for (const Value item : items)
      ++bins[item];
  }
  template <class Counter> void Histogram(Value (&items)[Items], Counter *bins) {
    InitHistogram(bins);
    XLATE_BLOCK::team().sync();
    Composite(items, bins);
  }
};

template <class Value, int DimX, int DimY = 1, int DimZ = 1, int = 0>
struct BlockAdjacentDifference : xlate_executor::TeamNeighbours<Value, XLATE_BLOCK> {
  using xlate_executor::TeamNeighbours<Value, XLATE_BLOCK>::TeamNeighbours;

#define XLATE_SUBTRACT(name, step, edge, valid, ...)                                               \
  template <int Items, class Result, class Subtract>                                               \
  void name(Value(&items)[Items], Result(&results)[Items], Subtract subtract, ##__VA_ARGS__) {     \
    this->template eachPair<step>(items, results, edge, valid, subtract,                           \
                                  [](const Value &item) { return item; });                         \
  }
  XLATE_SUBTRACT(SubtractLeft, -1, nullptr, INT_MAX)
  XLATE_SUBTRACT(SubtractLeft, -1, &before, INT_MAX, Value before)
  XLATE_SUBTRACT(SubtractLeftPartialTile, -1, nullptr, valid, int valid)
  XLATE_SUBTRACT(SubtractRight, 1, nullptr, INT_MAX)
  XLATE_SUBTRACT(SubtractRight, 1, &after, INT_MAX, Value after)
  XLATE_SUBTRACT(SubtractRightPartialTile, 1, nullptr, valid, int valid)
#undef XLATE_SUBTRACT
};

template <class Value, int DimX, int DimY = 1, int DimZ = 1, int = 0>
struct BlockDiscontinuity : xlate_executor::TeamNeighbours<Value, XLATE_BLOCK> {
  using xlate_executor::TeamNeighbours<Value, XLATE_BLOCK>::TeamNeighbours;

#define XLATE_FLAG(name, step, edge, ...)                                                          \
  template <int Items, class Flag, class Differ>                                                   \
  void name(Flag(&flags)[Items], Value(&items)[Items], Differ differ, ##__VA_ARGS__) {             \
    this->template eachPair<step>(                                                                 \
        items, flags, edge, INT_MAX,                                                               \
        [&](Value &a, Value &b) { return step < 0 ? differ(b, a) : differ(a, b); },                \
        [](const Value &) { return 1; });                                                          \
  }
  XLATE_FLAG(FlagHeads, -1, nullptr)
  XLATE_FLAG(FlagHeads, -1, &before, Value before)
  XLATE_FLAG(FlagTails, 1, nullptr)
  XLATE_FLAG(FlagTails, 1, &after, Value after)
#undef XLATE_FLAG
};

} // namespace cub
