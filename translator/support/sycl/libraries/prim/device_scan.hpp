// Device-wide scans, and the selections and run-length encoding that are built on them.
// A form with no output works in place.
#pragma once

#include "../dpl/select.hpp"
#include "device.hpp"

namespace xlate::prim {
namespace detail {
template <class Value> struct convert {
  Value operator()(const auto &value) const { return saturated<Value>(value); }
};
template <class Value> auto read_as(auto input) {
  return dpl::make_transform_iterator(input, convert<Value>());
}
} // namespace detail

template <class Input, class Combine>
status inclusive_scan(XLATE_SCRATCH, Input input, detail::iterator auto output, Combine combine,
                      std::ptrdiff_t count, XLATE_QUEUE) {
  const auto values =
      detail::read_as<detail::accumulator<Combine, detail::value_of<Input>, Input>>(input);
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    dpl::inclusive_scan(policy, values, values + count, output, combine);
  });
}
template <class Items>
status inclusive_scan(XLATE_SCRATCH, Items items,
                      detail::combiner<detail::value_of<Items>> auto combine, std::ptrdiff_t count,
                      XLATE_QUEUE) {
  return prim::inclusive_scan(scratch, bytes, items, items, combine, count, queue);
}
template <class Input, class Combine, class Start>
status inclusive_scan_from(XLATE_SCRATCH, Input input, auto output, Combine combine, Start start,
                           std::ptrdiff_t count, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    dpl::inclusive_scan(policy, input, input + count, output,
                        detail::accumulator<Combine, Start, Input>(start), combine);
  });
}
status inclusive_sum(XLATE_SCRATCH, auto input, detail::iterator auto output, std::ptrdiff_t count,
                     XLATE_QUEUE) {
  return prim::inclusive_scan(scratch, bytes, input, output, std::plus<>(), count, queue);
}
status inclusive_sum(XLATE_SCRATCH, auto items, std::ptrdiff_t count, XLATE_QUEUE) {
  return prim::inclusive_sum(scratch, bytes, items, items, count, queue);
}

template <class Input, class Combine, class Start>
status exclusive_scan(XLATE_SCRATCH, Input input, detail::iterator auto output, Combine combine,
                      Start start, std::ptrdiff_t count, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    dpl::exclusive_scan(policy, input, input + count, output,
                        detail::accumulator<Combine, Start, Input>(start), combine);
  });
}
template <class Items>
status exclusive_scan(XLATE_SCRATCH, Items items,
                      detail::combiner<detail::value_of<Items>> auto combine, auto start,
                      std::ptrdiff_t count, XLATE_QUEUE) {
  return prim::exclusive_scan(scratch, bytes, items, items, combine, start, count, queue);
}
template <class Input>
status exclusive_sum(XLATE_SCRATCH, Input input, detail::iterator auto output, std::ptrdiff_t count,
                     XLATE_QUEUE) {
  return prim::exclusive_scan(scratch, bytes, input, output, std::plus<>(),
                              detail::value_of<Input>{}, count, queue);
}
status exclusive_sum(XLATE_SCRATCH, auto items, std::ptrdiff_t count, XLATE_QUEUE) {
  return prim::exclusive_sum(scratch, bytes, items, items, count, queue);
}

template <class Input, class Combine, class Equal = std::equal_to<>>
status inclusive_scan_by_key(XLATE_SCRATCH, auto keys, Input input, auto output, Combine combine,
                             std::ptrdiff_t count, Equal same = {}, XLATE_QUEUE) {
  const auto values =
      detail::read_as<detail::accumulator<Combine, detail::value_of<Input>, Input>>(input);
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    dpl::inclusive_scan_by_key(policy, keys, keys + count, values, output, same, combine);
  });
}
template <class Equal = std::equal_to<>>
status inclusive_sum_by_key(XLATE_SCRATCH, auto keys, auto input, auto output, std::ptrdiff_t count,
                            Equal same = {}, XLATE_QUEUE) {
  return prim::inclusive_scan_by_key(scratch, bytes, keys, input, output, std::plus<>(), count,
                                     same, queue);
}
template <class Input, class Combine, class Start, class Equal = std::equal_to<>>
status exclusive_scan_by_key(XLATE_SCRATCH, auto keys, Input input, auto output, Combine combine,
                             Start start, std::ptrdiff_t count, Equal same = {}, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    dpl::exclusive_scan_by_key(policy, keys, keys + count, input, output,
                               detail::accumulator<Combine, Start, Input>(start), same, combine);
  });
}
template <class Input, class Equal = std::equal_to<>>
status exclusive_sum_by_key(XLATE_SCRATCH, auto keys, Input input, auto output,
                            std::ptrdiff_t count, Equal same = {}, XLATE_QUEUE) {
  return prim::exclusive_scan_by_key(scratch, bytes, keys, input, output, std::plus<>(),
                                     detail::value_of<Input>{}, count, same, queue);
}

template <class Input, class Output, class Combine>
status reduce_by_key(XLATE_SCRATCH, auto keys, auto keys_out, Input input, Output output,
                     auto runs_out, Combine combine, std::ptrdiff_t count, XLATE_QUEUE) {
  const auto values =
      detail::read_as<detail::accumulator<Combine, detail::output_value<Output, Input>, Input>>(
          input);
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::write(policy, runs_out,
                  dpl::reduce_by_key(policy, keys, keys + count, values, keys_out, output,
                                     std::equal_to<>(), combine)
                          .first -
                      keys_out);
  });
}
status run_length_encode(XLATE_SCRATCH, auto input, auto values_out, auto lengths_out,
                         auto runs_out, std::ptrdiff_t count, XLATE_QUEUE) {
  return prim::reduce_by_key(scratch, bytes, input, values_out, dpl::make_constant_iterator(1),
                             lengths_out, runs_out, std::plus<>(), count, queue);
}

status select_flagged_if(XLATE_SCRATCH, auto input, auto flags, auto output,
                         detail::iterator auto count_out, std::ptrdiff_t count, auto predicate,
                         XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::write(policy, count_out,
                  dpl::copy_if(policy, input, input + count, flags, output, predicate) - output);
  });
}
status select_flagged_if(XLATE_SCRATCH, auto items, auto flags, auto count_out,
                         std::ptrdiff_t count, auto predicate, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::write(policy, count_out,
                  dpl::remove_if(policy, items, items + count, flags, std::not_fn(predicate)) -
                      items);
  });
}
status select_flagged(XLATE_SCRATCH, auto input, auto flags, auto output,
                      detail::iterator auto count_out, std::ptrdiff_t count, XLATE_QUEUE) {
  return prim::select_flagged_if(scratch, bytes, input, flags, output, count_out, count,
                                 std::identity(), queue);
}
status select_flagged(XLATE_SCRATCH, auto items, auto flags, auto count_out, std::ptrdiff_t count,
                      XLATE_QUEUE) {
  return prim::select_flagged_if(scratch, bytes, items, flags, count_out, count, std::identity(),
                                 queue);
}
status select_if(XLATE_SCRATCH, auto input, auto output, detail::iterator auto count_out,
                 std::ptrdiff_t count, auto predicate, XLATE_QUEUE) {
  return prim::select_flagged_if(scratch, bytes, input, input, output, count_out, count, predicate,
                                 queue);
}
status select_if(XLATE_SCRATCH, auto items, auto count_out, std::ptrdiff_t count, auto predicate,
                 XLATE_QUEUE) {
  return prim::select_flagged_if(scratch, bytes, items, items, count_out, count, predicate, queue);
}
status select_unique(XLATE_SCRATCH, auto input, auto output, auto count_out, std::ptrdiff_t count,
                     XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::write(policy, count_out,
                  dpl::unique_copy(policy, input, input + count, output) - output);
  });
}
template <class Keys, detail::combiner<detail::value_of<Keys>> Equal>
status select_unique_by_key(XLATE_SCRATCH, Keys keys, auto values, auto keys_out, auto values_out,
                            auto count_out, std::ptrdiff_t count, Equal same, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    detail::write(
        policy, count_out,
        dpl::unique_by_key_copy(policy, keys, keys + count, values, keys_out, values_out, same)
                .first -
            keys_out);
  });
}
status select_unique_by_key(XLATE_SCRATCH, auto keys, auto values, auto keys_out, auto values_out,
                            auto count_out, std::ptrdiff_t count, XLATE_QUEUE) {
  return prim::select_unique_by_key(scratch, bytes, keys, values, keys_out, values_out, count_out,
                                    count, std::equal_to<>(), queue);
}

// The items that are not selected fill the output from its end, backwards.
status partition_flagged(XLATE_SCRATCH, auto input, auto flags, auto output, auto count_out,
                         std::ptrdiff_t count, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    const auto ends =
        dpl::partition_copy(policy, input, input + count, flags, output,
                            dpl::make_reverse_iterator(output + count), std::identity());
    detail::write(policy, count_out, ends.first - output);
  });
}
status partition_if(XLATE_SCRATCH, auto input, auto output, auto count_out, std::ptrdiff_t count,
                    auto predicate, XLATE_QUEUE) {
  return prim::partition_flagged(scratch, bytes, input,
                                 dpl::make_transform_iterator(input, predicate), output, count_out,
                                 count, queue);
}
template <class Input>
status partition_if(XLATE_SCRATCH, Input input, auto first_out, auto second_out,
                    detail::iterator auto rest_out, auto counts_out, std::ptrdiff_t count,
                    auto in_first, auto in_second, XLATE_QUEUE) {
  return detail::second_time(scratch, bytes, queue, [&](auto policy) {
    const auto others = dpl::detail::temporary<detail::value_of<Input>>(policy, count);
    const auto ends =
        dpl::partition_copy(policy, input, input + count, first_out, others.get(), in_first);
    detail::write(policy, counts_out, ends.first - first_out);
    detail::write(
        policy, counts_out + 1,
        dpl::partition_copy(policy, others.get(), ends.second, second_out, rest_out, in_second)
                .first -
            second_out);
  });
}

} // namespace xlate::prim
