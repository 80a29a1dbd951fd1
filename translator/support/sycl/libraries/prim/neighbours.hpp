// Work-group primitives that relate each item to the one before or after it, and the histogram.
#pragma once

#include "basics.hpp"

namespace xlate::prim {

// An optional last argument stands for the item before the first, or after the last.
template <class Value, int SizeX, int SizeY = 1, int SizeZ = 1, int Ignored = 0>
class block_neighbours : public detail::with_storage<Value, SizeX * SizeY * SizeZ> {
  using team = detail::block_team<SizeX * SizeY * SizeZ>;

public:
  using block_neighbours::with_storage::with_storage;

  template <int Items>
  void SubtractLeft(Value (&input)[Items], auto &output, auto subtract, auto... edge) {
    SubtractLeftPartialTile(input, output, subtract, team::size * Items, edge...);
  }
  void SubtractLeftPartialTile(auto &input, auto &output, auto subtract, int valid, auto... edge) {
    differences<-1>(input, output, subtract, valid, edge...);
  }
  template <int Items>
  void SubtractRight(Value (&input)[Items], auto &output, auto subtract, auto... edge) {
    differences<1>(input, output, subtract, team::size * Items + sizeof...(edge), edge...);
  }
  void SubtractRightPartialTile(auto &input, auto &output, auto subtract, int valid) {
    differences<1>(input, output, subtract, valid);
  }

  template <int Items>
  void FlagHeads(auto &heads, Value (&input)[Items], auto differs, auto... edge) {
    visit<-1>(
        input,
        [&](int index, int place, const Value *before) {
          heads[index] = !before || flag(differs, *before, input[index], place);
        },
        edge...);
  }
  template <int Items>
  void FlagTails(auto &tails, Value (&input)[Items], auto differs, auto... edge) {
    visit<1>(
        input,
        [&](int index, int place, const Value *after) {
          tails[index] = !after || flag(differs, input[index], *after, place + 1);
        },
        edge...);
  }
  template <class Flag, int Items>
  void FlagHeadsAndTails(Flag (&heads)[Items], Flag (&tails)[Items], Value (&input)[Items],
                         auto differs) {
    FlagHeads(heads, input, differs), FlagTails(tails, input, differs);
  }
  template <class Flag, int Items>
  void FlagHeadsAndTails(Flag (&heads)[Items], Flag (&tails)[Items], Value after,
                         Value (&input)[Items], auto differs) {
    FlagHeads(heads, input, differs), FlagTails(tails, input, differs, after);
  }
  template <class Flag, int Items>
  void FlagHeadsAndTails(Flag (&heads)[Items], Value before, Flag (&tails)[Items],
                         Value (&input)[Items], auto differs) {
    FlagHeads(heads, input, differs, before), FlagTails(tails, input, differs);
  }
  template <class Flag, int Items>
  void FlagHeadsAndTails(Flag (&heads)[Items], Value before, Flag (&tails)[Items], Value after,
                         Value (&input)[Items], auto differs) {
    FlagHeads(heads, input, differs, before), FlagTails(tails, input, differs, after);
  }

  void Offset(Value input, Value &output, int step = 1) {
    fetch(input, output, team::rank() + step);
  }
  void Rotate(Value input, Value &output, unsigned step = 1) {
    fetch(input, output, (team::rank() + step) % team::size);
  }
  template <int Items> void Up(Value (&input)[Items], Value (&output)[Items], auto &...last) {
    (fetch(input[Items - 1], last, team::size - 1), ...);
    shift<-1>(input, output);
  }
  template <int Items> void Down(Value (&input)[Items], Value (&output)[Items], auto &...first) {
    (fetch(input[0], first, 0), ...);
    shift<1>(input, output);
  }

private:
  // Leaves `output` alone if there is no such work-item.
  bool fetch(const Value &input, Value &output, int source) {
    this->slots()[team::rank()] = input;
    team::wait();
    const bool exists = source >= 0 && source < team::size;
    if (exists)
      output = this->slots()[source];
    team::wait();
    return exists;
  }

  // Gives each item's neighbour, or null, before that can have been overwritten.
  template <int Step, int Items> void visit(Value (&input)[Items], auto action, auto... edge) {
    Value outer = input[0];
    ((outer = edge), ...);
    const bool has_outer =
        fetch(input[Step < 0 ? Items - 1 : 0], outer, team::rank() + Step) || sizeof...(edge);
    for (int count = 0; count < Items; ++count) {
      const int index = Step < 0 ? Items - 1 - count : count;
      action(index, team::rank() * Items + index,
             count < Items - 1 ? &input[index + Step]
             : has_outer       ? &outer
                               : nullptr);
    }
  }

  template <int Step>
  void differences(auto &input, auto &output, auto &subtract, int valid, auto... edge) {
    const auto action = [&](int index, int place, Value *other) {
      if (other && place + (Step > 0) < valid)
        output[index] = subtract(input[index], *other);
      else
        output[index] = input[index];
    };
    visit<Step>(input, action, edge...);
  }

  template <int Step> void shift(auto &input, auto &output) {
    visit<Step>(input, [&](int index, int, const Value *other) {
      if (other)
        output[index] = *other;
    });
  }

  static bool flag(auto &differs, const Value &left, const Value &right, int place) {
    if constexpr (requires { differs(left, right, place); })
      return differs(left, right, place);
    else
      return differs(left, right);
  }
};

template <class Value, int SizeX, int Items, int Bins, method = by_sorting, int SizeY = 1,
          int SizeZ = 1, int Ignored = 0>
struct block_histogram : detail::without_storage {
  using without_storage::without_storage;

  void InitHistogram(auto *counts) {
    for (int bin = work_group().get_local_linear_id(); bin < Bins; bin += SizeX * SizeY * SizeZ)
      counts[bin] = 0;
  }
  // CUB's usual method has barriers inside, which programs count on.
  template <class Count> void Composite(Value (&items)[Items], Count *counts) {
    barrier();
    for (const Value &bin : items)
      sycl::atomic_ref<Count, sycl::memory_order::relaxed, sycl::memory_scope::device>(counts[bin])
          .fetch_add(1);
    barrier();
  }
  void Histogram(Value (&items)[Items], auto *counts) {
    InitHistogram(counts);
    Composite(items, counts);
  }
};

} // namespace xlate::prim
