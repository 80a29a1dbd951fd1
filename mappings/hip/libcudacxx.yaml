# The common parts of libcu++. `cuda` is a namespace of other libraries too, so its names are
# listed one by one; `cuda::std` is renamed whole, and what it then lacks is listed.
version: 1
library: libcudacxx
overrides: true
headers:
  cuda/std/algorithm: xlate/libcudacxx.h
  cuda/std/array: xlate/libcudacxx.h
  cuda/std/bit: xlate/libcudacxx.h
  cuda/std/cassert: xlate/libcudacxx.h
  cuda/std/cfloat: xlate/libcudacxx.h
  cuda/std/climits: xlate/libcudacxx.h
  cuda/std/cmath: xlate/libcudacxx.h
  cuda/std/cstddef: xlate/libcudacxx.h
  cuda/std/cstdint: xlate/libcudacxx.h
  cuda/std/cstdlib: xlate/libcudacxx.h
  cuda/std/cstring: xlate/libcudacxx.h
  cuda/std/functional: xlate/libcudacxx.h
  cuda/std/initializer_list: xlate/libcudacxx.h
  cuda/std/iterator: xlate/libcudacxx.h
  cuda/std/limits: xlate/libcudacxx.h
  cuda/std/numeric: xlate/libcudacxx.h
  cuda/std/optional: xlate/libcudacxx.h
  cuda/std/ratio: xlate/libcudacxx.h
  cuda/std/span: xlate/libcudacxx.h
  cuda/std/tuple: xlate/libcudacxx.h
  cuda/std/type_traits: xlate/libcudacxx.h
  cuda/std/utility: xlate/libcudacxx.h
  cuda/cmath: xlate/libcudacxx.h
  cuda/functional: xlate/libcudacxx.h
  cuda/atomic: xlate/libcudacxx_atomic.h
  cuda/std/atomic: xlate/libcudacxx_atomic.h
  cuda/std/chrono: xlate/libcudacxx_chrono.h
  cuda/std/ccomplex: xlate/libcudacxx_complex.h
  cuda/std/complex: xlate/libcudacxx_complex.h
namespaces:
  cuda::std: {to: "xlate::cuda::std", include: [xlate/libcudacxx.h]}
  cuda:
    advice: >-
      xlate has the common parts of libcu++ only, each under its full name, such as cuda::atomic.
      The rest may be in AMD's port, libhipcxx.
groups:
  - include: [xlate/libcudacxx.h]
    names:
      cuda::maximum: xlate::cuda::maximum
      cuda::minimum: xlate::cuda::minimum
      cuda::ceil_div: xlate::cuda::ceil_div
      cuda::round_up: xlate::cuda::round_up
      cuda::round_down: xlate::cuda::round_down
      cuda::ilog2: xlate::cuda::ilog2
      cuda::proclaim_return_type: xlate::cuda::proclaim_return_type
  - include: [xlate/libcudacxx_atomic.h]
    names:
      cuda::atomic: xlate::cuda::atomic
      cuda::atomic_ref: xlate::cuda::atomic_ref
      cuda::atomic_thread_fence: xlate::cuda::atomic_thread_fence
      cuda::thread_scope: xlate::cuda::thread_scope
      cuda::memory_order: xlate::cuda::memory_order
      cuda::thread_scope_system: xlate::cuda::thread_scope_system
      cuda::thread_scope_device: xlate::cuda::thread_scope_device
      cuda::thread_scope_block: xlate::cuda::thread_scope_block
      cuda::thread_scope_thread: xlate::cuda::thread_scope_thread
      cuda::memory_order_relaxed: xlate::cuda::memory_order_relaxed
      cuda::memory_order_consume: xlate::cuda::memory_order_consume
      cuda::memory_order_acquire: xlate::cuda::memory_order_acquire
      cuda::memory_order_release: xlate::cuda::memory_order_release
      cuda::memory_order_acq_rel: xlate::cuda::memory_order_acq_rel
      cuda::memory_order_seq_cst: xlate::cuda::memory_order_seq_cst
      cuda::std::atomic: xlate::cuda::std::atomic
      cuda::std::atomic_ref: xlate::cuda::std::atomic_ref
      __nv_atomic_load_n: xlate::atomic_load_n
      __nv_atomic_store_n: xlate::atomic_store_n
      __nv_atomic_exchange_n: xlate::atomic_exchange_n
      __nv_atomic_compare_exchange_n: xlate::atomic_compare_exchange_n
      __nv_atomic_fetch_add: xlate::atomic_fetch_add
      __nv_atomic_fetch_sub: xlate::atomic_fetch_sub
      __nv_atomic_fetch_and: xlate::atomic_fetch_and
      __nv_atomic_fetch_or: xlate::atomic_fetch_or
      __nv_atomic_fetch_xor: xlate::atomic_fetch_xor
      __nv_atomic_fetch_min: xlate::atomic_fetch_min
      __nv_atomic_fetch_max: xlate::atomic_fetch_max
      __nv_atomic_thread_fence: xlate::cuda::atomic_thread_fence
      __NV_ATOMIC_RELAXED: xlate::cuda::memory_order_relaxed
      __NV_ATOMIC_CONSUME: xlate::cuda::memory_order_consume
      __NV_ATOMIC_ACQUIRE: xlate::cuda::memory_order_acquire
      __NV_ATOMIC_RELEASE: xlate::cuda::memory_order_release
      __NV_ATOMIC_ACQ_REL: xlate::cuda::memory_order_acq_rel
      __NV_ATOMIC_SEQ_CST: xlate::cuda::memory_order_seq_cst
      __NV_THREAD_SCOPE_SYSTEM: xlate::cuda::thread_scope_system
      __NV_THREAD_SCOPE_DEVICE: xlate::cuda::thread_scope_device
      __NV_THREAD_SCOPE_BLOCK: xlate::cuda::thread_scope_block
      __NV_THREAD_SCOPE_THREAD: xlate::cuda::thread_scope_thread
  - include: [xlate/libcudacxx_complex.h]
    names:
      cuda::std::complex: xlate::cuda::std::complex
  - include: [xlate/libcudacxx_chrono.h]
    warning: its now() works on the host only. In device code, count wall_clock64()'s ticks.
    names:
      cuda::std::chrono::system_clock: xlate::cuda::std::chrono::system_clock
      cuda::std::chrono::high_resolution_clock: xlate::cuda::std::chrono::high_resolution_clock
unsupported:
  - advice: >-
      Host code can use the same name in std. For device code, write the loop or the call out.
    names: [
      "cuda::std::adjacent_difference", "cuda::std::adjacent_find", "cuda::std::copy_backward",
      "cuda::std::copy_if", "cuda::std::cref", "cuda::std::equal_range",
      "cuda::std::exclusive_scan", "cuda::std::find_end", "cuda::std::find_first_of",
      "cuda::std::find_if_not", "cuda::std::for_each_n", "cuda::std::generate",
      "cuda::std::generate_n", "cuda::std::includes", "cuda::std::inclusive_scan",
      "cuda::std::invoke", "cuda::std::is_heap", "cuda::std::is_heap_until",
      "cuda::std::is_partitioned", "cuda::std::is_permutation", "cuda::std::is_sorted",
      "cuda::std::is_sorted_until", "cuda::std::iter_swap", "cuda::std::lexicographical_compare",
      "cuda::std::make_heap", "cuda::std::mem_fn", "cuda::std::merge", "cuda::std::mismatch",
      "cuda::std::move_backward", "cuda::std::next_permutation", "cuda::std::not_fn",
      "cuda::std::partial_sort", "cuda::std::partial_sort_copy", "cuda::std::partial_sum",
      "cuda::std::partition", "cuda::std::partition_copy", "cuda::std::pop_heap",
      "cuda::std::prev_permutation", "cuda::std::push_heap", "cuda::std::ref",
      "cuda::std::reference_wrapper", "cuda::std::remove", "cuda::std::remove_copy",
      "cuda::std::remove_copy_if", "cuda::std::remove_if", "cuda::std::replace",
      "cuda::std::replace_copy", "cuda::std::replace_copy_if", "cuda::std::replace_if",
      "cuda::std::reverse_copy", "cuda::std::rotate", "cuda::std::rotate_copy",
      "cuda::std::search", "cuda::std::search_n", "cuda::std::set_difference",
      "cuda::std::set_intersection", "cuda::std::set_symmetric_difference", "cuda::std::set_union",
      "cuda::std::sort", "cuda::std::sort_heap", "cuda::std::swap_ranges",
      "cuda::std::transform_exclusive_scan", "cuda::std::transform_inclusive_scan",
      "cuda::std::transform_reduce", "cuda::std::unique", "cuda::std::unique_copy"]
  - advice: >-
      Use __syncthreads() or a cooperative group's sync(), or build it on cuda::atomic.
    names: [
      "cuda::std::barrier", "cuda::std::latch", "cuda::std::binary_semaphore",
      "cuda::std::counting_semaphore"]
  - advice: >-
      Use the form that ends in _n or begins with fetch_.
    names: [
      __nv_atomic_load, __nv_atomic_store, __nv_atomic_exchange, __nv_atomic_compare_exchange,
      __nv_atomic_add, __nv_atomic_sub, __nv_atomic_and, __nv_atomic_or, __nv_atomic_xor,
      __nv_atomic_min, __nv_atomic_max]
  - advice: >-
      xlate's stand-in for libcu++ does not have it. AMD's port, libhipcxx, may.
    names: [
      "cuda::std::acosl", "cuda::std::align", "cuda::std::aligned_accessor", "cuda::std::as_bytes",
      "cuda::std::as_writable_bytes", "cuda::std::asinl", "cuda::std::assignable_from",
      "cuda::std::assume_aligned", "cuda::std::atan2l", "cuda::std::atanl",
      "cuda::std::atomic_char", "cuda::std::atomic_char16_t", "cuda::std::atomic_char32_t",
      "cuda::std::atomic_compare_exchange_strong",
      "cuda::std::atomic_compare_exchange_strong_explicit",
      "cuda::std::atomic_compare_exchange_weak",
      "cuda::std::atomic_compare_exchange_weak_explicit", "cuda::std::atomic_exchange",
      "cuda::std::atomic_exchange_explicit", "cuda::std::atomic_fetch_add",
      "cuda::std::atomic_fetch_add_explicit", "cuda::std::atomic_fetch_and",
      "cuda::std::atomic_fetch_and_explicit", "cuda::std::atomic_fetch_or",
      "cuda::std::atomic_fetch_or_explicit", "cuda::std::atomic_fetch_sub",
      "cuda::std::atomic_fetch_sub_explicit", "cuda::std::atomic_fetch_xor",
      "cuda::std::atomic_fetch_xor_explicit", "cuda::std::atomic_flag_clear",
      "cuda::std::atomic_flag_clear_explicit", "cuda::std::atomic_flag_notify_all",
      "cuda::std::atomic_flag_notify_one", "cuda::std::atomic_flag_test",
      "cuda::std::atomic_flag_test_and_set", "cuda::std::atomic_flag_test_and_set_explicit",
      "cuda::std::atomic_flag_test_explicit", "cuda::std::atomic_flag_wait",
      "cuda::std::atomic_flag_wait_explicit", "cuda::std::atomic_init",
      "cuda::std::atomic_int16_t", "cuda::std::atomic_int8_t", "cuda::std::atomic_int_fast16_t",
      "cuda::std::atomic_int_fast32_t", "cuda::std::atomic_int_fast64_t",
      "cuda::std::atomic_int_fast8_t", "cuda::std::atomic_int_least16_t",
      "cuda::std::atomic_int_least32_t", "cuda::std::atomic_int_least64_t",
      "cuda::std::atomic_int_least8_t", "cuda::std::atomic_intmax_t", "cuda::std::atomic_intptr_t",
      "cuda::std::atomic_is_lock_free", "cuda::std::atomic_load",
      "cuda::std::atomic_load_explicit", "cuda::std::atomic_notify_all",
      "cuda::std::atomic_notify_one", "cuda::std::atomic_ptrdiff_t", "cuda::std::atomic_schar",
      "cuda::std::atomic_short", "cuda::std::atomic_signal_fence",
      "cuda::std::atomic_signed_lock_free", "cuda::std::atomic_store",
      "cuda::std::atomic_store_explicit", "cuda::std::atomic_uchar", "cuda::std::atomic_uint16_t",
      "cuda::std::atomic_uint8_t", "cuda::std::atomic_uint_fast16_t",
      "cuda::std::atomic_uint_fast32_t", "cuda::std::atomic_uint_fast64_t",
      "cuda::std::atomic_uint_fast8_t", "cuda::std::atomic_uint_least16_t",
      "cuda::std::atomic_uint_least32_t", "cuda::std::atomic_uint_least64_t",
      "cuda::std::atomic_uint_least8_t", "cuda::std::atomic_uintmax_t",
      "cuda::std::atomic_uintptr_t", "cuda::std::atomic_unsigned_lock_free",
      "cuda::std::atomic_ushort", "cuda::std::atomic_wait", "cuda::std::atomic_wait_explicit",
      "cuda::std::atomic_wchar_t", "cuda::std::bad_expected_access",
      "cuda::std::bad_variant_access", "cuda::std::basic_common_reference",
      "cuda::std::bidirectional_iterator", "cuda::std::bind_front", "cuda::std::bitset",
      "cuda::std::byteswap", "cuda::std::ceill", "cuda::std::cmp_equal", "cuda::std::cmp_greater",
      "cuda::std::cmp_greater_equal", "cuda::std::cmp_less", "cuda::std::cmp_less_equal",
      "cuda::std::cmp_not_equal", "cuda::std::common_reference", "cuda::std::common_reference_t",
      "cuda::std::common_reference_with", "cuda::std::common_with",
      "cuda::std::constructible_from", "cuda::std::contiguous_iterator",
      "cuda::std::contiguous_iterator_tag", "cuda::std::convertible_to",
      "cuda::std::copy_constructible", "cuda::std::copyable", "cuda::std::coshl",
      "cuda::std::cosl", "cuda::std::default_accessor", "cuda::std::default_delete",
      "cuda::std::default_initializable", "cuda::std::default_sentinel",
      "cuda::std::default_sentinel_t", "cuda::std::derived_from", "cuda::std::destructible",
      "cuda::std::dextents", "cuda::std::dims", "cuda::std::disable_sized_sentinel_for",
      "cuda::std::endian", "cuda::std::equality_comparable", "cuda::std::equality_comparable_with",
      "cuda::std::equivalence_relation", "cuda::std::erase", "cuda::std::erase_if",
      "cuda::std::expected", "cuda::std::expl", "cuda::std::extents", "cuda::std::fabsl",
      "cuda::std::floating_point", "cuda::std::floorl", "cuda::std::fmodl",
      "cuda::std::forward_iterator", "cuda::std::forward_like", "cuda::std::frexpl",
      "cuda::std::from_range", "cuda::std::from_range_t", "cuda::std::full_extent",
      "cuda::std::full_extent_t", "cuda::std::get_if", "cuda::std::holds_alternative",
      "cuda::std::in_range", "cuda::std::incrementable", "cuda::std::incrementable_traits",
      "cuda::std::indirect_binary_predicate", "cuda::std::indirect_equivalence_relation",
      "cuda::std::indirect_result_t", "cuda::std::indirect_strict_weak_order",
      "cuda::std::indirect_unary_predicate", "cuda::std::indirectly_comparable",
      "cuda::std::indirectly_copyable", "cuda::std::indirectly_copyable_storable",
      "cuda::std::indirectly_movable", "cuda::std::indirectly_movable_storable",
      "cuda::std::indirectly_readable", "cuda::std::indirectly_readable_traits",
      "cuda::std::indirectly_regular_unary_invocable", "cuda::std::indirectly_swappable",
      "cuda::std::indirectly_unary_invocable", "cuda::std::indirectly_writable",
      "cuda::std::inplace_vector", "cuda::std::input_iterator",
      "cuda::std::input_or_output_iterator", "cuda::std::integral", "cuda::std::invocable",
      "cuda::std::invoke_r", "cuda::std::is_bounded_array", "cuda::std::is_bounded_array_v",
      "cuda::std::is_constant_evaluated", "cuda::std::is_nothrow_convertible",
      "cuda::std::is_nothrow_convertible_v", "cuda::std::is_scoped_enum",
      "cuda::std::is_scoped_enum_v", "cuda::std::is_unbounded_array",
      "cuda::std::is_unbounded_array_v", "cuda::std::iter_common_reference_t",
      "cuda::std::iter_difference_t", "cuda::std::iter_reference_t",
      "cuda::std::iter_rvalue_reference_t", "cuda::std::iter_value_t", "cuda::std::layout_left",
      "cuda::std::layout_right", "cuda::std::layout_stride", "cuda::std::ldexpl",
      "cuda::std::lerp", "cuda::std::linalg", "cuda::std::log10l", "cuda::std::logl",
      "cuda::std::make_from_tuple", "cuda::std::make_unique",
      "cuda::std::make_unique_for_overwrite", "cuda::std::mdspan", "cuda::std::mergeable",
      "cuda::std::midpoint", "cuda::std::modfl", "cuda::std::monostate", "cuda::std::movable",
      "cuda::std::move_constructible", "cuda::std::move_sentinel", "cuda::std::numbers",
      "cuda::std::output_iterator", "cuda::std::permutable", "cuda::std::powl",
      "cuda::std::predicate", "cuda::std::projected", "cuda::std::random_access_iterator",
      "cuda::std::ranges", "cuda::std::reference_constructs_from_temporary",
      "cuda::std::reference_constructs_from_temporary_v",
      "cuda::std::reference_converts_from_temporary",
      "cuda::std::reference_converts_from_temporary_v", "cuda::std::regular",
      "cuda::std::regular_invocable", "cuda::std::relation", "cuda::std::same_as",
      "cuda::std::semiregular", "cuda::std::sentinel_for", "cuda::std::shift_left",
      "cuda::std::shift_right", "cuda::std::signed_integral", "cuda::std::sinhl",
      "cuda::std::sinl", "cuda::std::sized_sentinel_for", "cuda::std::sortable",
      "cuda::std::source_location", "cuda::std::sqrtl", "cuda::std::ssize",
      "cuda::std::strict_weak_order", "cuda::std::strided_slice", "cuda::std::submdspan",
      "cuda::std::submdspan_extents", "cuda::std::submdspan_mapping",
      "cuda::std::submdspan_mapping_result", "cuda::std::swappable", "cuda::std::swappable_with",
      "cuda::std::tanhl", "cuda::std::tanl", "cuda::std::to_address", "cuda::std::to_array",
      "cuda::std::totally_ordered", "cuda::std::totally_ordered_with", "cuda::std::tuple_cat",
      "cuda::std::unexpect", "cuda::std::unexpect_t", "cuda::std::unique_ptr",
      "cuda::std::unreachable", "cuda::std::unreachable_sentinel",
      "cuda::std::unreachable_sentinel_t", "cuda::std::unsigned_integral", "cuda::std::variant",
      "cuda::std::variant_alternative", "cuda::std::variant_alternative_t",
      "cuda::std::variant_npos", "cuda::std::variant_size", "cuda::std::variant_size_v",
      "cuda::std::views", "cuda::std::visit", "cuda::std::weakly_incrementable",
      "cuda::std::chrono::year", "cuda::std::chrono::month", "cuda::std::chrono::day",
      "cuda::std::chrono::weekday", "cuda::std::chrono::year_month_day", "cuda::std::chrono::days",
      "cuda::std::chrono::weeks", "cuda::std::chrono::months", "cuda::std::chrono::years",
      "cuda::std::chrono::sys_days", "cuda::std::chrono::sys_time",
      "cuda::std::chrono::sys_seconds", "cuda::std::chrono::hh_mm_ss"]
    headers: [
      cuda/std/bitset, cuda/std/concepts, cuda/std/ctime, cuda/std/expected,
      cuda/std/inplace_vector, cuda/std/linalg, cuda/std/mdspan, cuda/std/memory, cuda/std/numbers,
      cuda/std/ranges, cuda/std/source_location, cuda/std/variant, cuda/std/version, cuda/bit,
      cuda/numeric, cuda/type_traits, cuda/version, cuda/warp]
