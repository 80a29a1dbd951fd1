// Descriptions of sparse and dense vectors and matrices. They own no memory.
#pragma once

#include "mkl_sparse_handle.hpp"

namespace xlate::sparse {

struct index_array {
  void *start;
  index_type type;

  count operator[](count place) const {
    return type == index64 ? static_cast<std::int64_t *>(start)[place]
                           : static_cast<std::int32_t *>(start)[place];
  }
  void set(count place, count value) const {
    if (type == index64)
      static_cast<std::int64_t *>(start)[place] = value;
    else
      static_cast<std::int32_t *>(start)[place] = value;
  }
  index_array from(count place) const {
    return {library::advanced(start, place * (type == index64 ? 8 : 4)), type};
  }
};

struct vector_record {
  count length, nonzeros;
  index_array places;
  void *values;
  index_base base;
  data_type type;
};
struct dense_vector_record {
  count length;
  void *values;
  data_type type;
};
struct dense_matrix_record {
  count rows, columns, leading;
  void *values;
  data_type type;
  order layout;
  int batch = 1;
  count batch_stride = 0;
};
struct matrix_record {
  format form;
  count rows, columns, nonzeros;
  index_array outer; // where each line or slice starts; in COO, each entry's row
  index_array inner; // each entry's or block's place in its line
  void *values;
  index_base base;
  data_type type;
  count slots = nonzeros;                  // the length of `values`, with its padding
  count block_rows = 1, block_columns = 1; // a slice counts as a block of one column
  order block_layout = row_major;
  uplo triangle = lower;
  diag diagonal = nonunit;
  int batch = 1;
  count outer_stride = 0, inner_stride = 0, values_stride = 0;
};
// For the older routines, which take a matrix's arrays one by one.
struct properties_record {
  matrix_kind kind = general;
  uplo triangle = lower;
  diag diagonal = nonunit;
  index_base base = from_zero;
};

using vector = vector_record *;
using const_vector = const vector_record *;
using dense_vector = dense_vector_record *;
using const_dense_vector = const dense_vector_record *;
using matrix = matrix_record *;
using const_matrix = const matrix_record *;
using dense_matrix = dense_matrix_record *;
using const_dense_matrix = const dense_matrix_record *;
using properties = properties_record *;

namespace detail {

inline void *writable(const void *memory) { return const_cast<void *>(memory); }

inline index_array indices(const void *start, index_type type) {
  support(type == index32 || type == index64, "indices must have 32 or 64 bits");
  return {writable(start), type};
}

// `created` leads to a descriptor, constant or not.
status describe(auto **created, std::initializer_list<count> sizes, auto make) {
  return checked([&] {
    require(std::min(sizes) >= 0, "a size is negative");
    given(created) = new auto(make());
  });
}

status with(auto *record, auto action) {
  return checked([&] { action(given(record)); });
}
status with_format(auto *record, format form, auto action) {
  return with(record, [&](auto &known) {
    require(known.form == form, "the matrix has another format");
    action(known);
  });
}

inline matrix_record with_indices(format form, count rows, count columns, count nonzeros,
                                  const void *outer, const void *inner, const void *values,
                                  index_type outer_width, index_type inner_width, index_base base,
                                  data_type type) {
  const index_array starts = indices(outer, outer_width), places = indices(inner, inner_width);
  return {form, rows, columns, nonzeros, starts, places, writable(values), base, type};
}

} // namespace detail

status create_vector(auto **created, count length, count nonzeros, const void *places,
                     const void *values, index_type width, index_base base, data_type type) {
  return detail::describe(created, {nonzeros, length - nonzeros}, [&] {
    return vector_record{length, nonzeros, detail::indices(places, width), detail::writable(values),
                         base,   type};
  });
}
status create_dense_vector(auto **created, count length, const void *values, data_type type) {
  return detail::describe(created, {length}, [&] {
    return dense_vector_record{length, detail::writable(values), type};
  });
}
status create_dense_matrix(auto **created, count rows, count columns, count leading,
                           const void *values, data_type type, order layout) {
  const count padding = leading - (layout == row_major ? columns : rows);
  return detail::describe(created, {rows, columns, padding}, [&] {
    return dense_matrix_record{rows, columns, leading, detail::writable(values), type, layout};
  });
}

template <format form>
status create_compressed(auto **created, count rows, count columns, count nonzeros,
                         const void *outer, const void *inner, const void *values,
                         index_type outer_width, index_type inner_width, index_base base,
                         data_type type) {
  return detail::describe(created, {rows, columns, nonzeros}, [&] {
    return detail::with_indices(form, rows, columns, nonzeros, outer, inner, values, outer_width,
                                inner_width, base, type);
  });
}
status create_coo(auto **created, count rows, count columns, count nonzeros, const void *in_rows,
                  const void *in_columns, const void *values, index_type width, index_base base,
                  data_type type) {
  return create_compressed<coo>(created, rows, columns, nonzeros, in_rows, in_columns, values,
                                width, width, base, type);
}
// The sizes count blocks.
status create_bsr(auto **created, count rows, count columns, count nonzeros, count block_rows,
                  count block_columns, const void *outer, const void *inner, const void *values,
                  index_type outer_width, index_type inner_width, index_base base, data_type type,
                  order layout) {
  const auto record = [&] {
    matrix_record made = detail::with_indices(bsr, rows * block_rows, columns * block_columns,
                                              nonzeros * block_rows * block_columns, outer, inner,
                                              values, outer_width, inner_width, base, type);
    made.block_rows = block_rows, made.block_columns = block_columns, made.block_layout = layout;
    return made;
  };
  return detail::describe(created, {rows, columns, nonzeros, block_rows - 1, block_columns - 1},
                          record);
}
status create_blocked_ell(auto **created, count rows, count columns, count block,
                          count stored_columns, const void *inner, const void *values,
                          index_type width, index_base base, data_type type) {
  return detail::describe(created, {rows, columns, block - 1, stored_columns}, [&] {
    detail::require(rows % block == 0 && stored_columns % block == 0, "a block is cut short");
    const count slots = rows * stored_columns;
    return matrix_record{blocked_ell,
                         rows,
                         columns,
                         slots,
                         {},
                         detail::indices(inner, width),
                         detail::writable(values),
                         base,
                         type,
                         slots,
                         block,
                         block};
  });
}
status create_sliced_ell(auto **created, count rows, count columns, count nonzeros, count slots,
                         count slice, const void *outer, const void *inner, const void *values,
                         index_type outer_width, index_type inner_width, index_base base,
                         data_type type) {
  return detail::describe(created, {rows, columns, nonzeros, slots - nonzeros, slice - 1}, [&] {
    matrix_record made = detail::with_indices(sliced_ell, rows, columns, nonzeros, outer, inner,
                                              values, outer_width, inner_width, base, type);
    made.slots = slots, made.block_rows = slice;
    return made;
  });
}

status get_values(const auto *record, auto **values) {
  return detail::with(record, [&](auto &known) { detail::given(values) = known.values; });
}
status set_values(auto *record, void *values) {
  return detail::with(record, [&](auto &known) { known.values = values; });
}
status get_base(const auto *record, index_base *base) {
  return detail::with(record, [&](auto &known) { detail::given(base) = known.base; });
}
inline status get_format(const_matrix record, format *form) {
  return detail::with(record, [&](auto &known) { detail::given(form) = known.form; });
}
inline status get_size(const_matrix record, count *rows, count *columns, count *nonzeros) {
  return detail::with(record, [&](auto &known) {
    detail::tell(rows, known.rows, columns, known.columns, nonzeros, known.nonzeros);
  });
}

// In these, `Array` is `void *` or `const void *`.
template <class Array>
status get_vector(const_vector record, count *length, count *nonzeros, Array *places, Array *values,
                  index_type *width, index_base *base, data_type *type) {
  return detail::with(record, [&](auto &known) {
    detail::tell(length, known.length, nonzeros, known.nonzeros, places, known.places.start, values,
                 known.values, width, known.places.type, base, known.base, type, known.type);
  });
}
template <class Array>
status get_dense_vector(const_dense_vector record, count *length, Array *values, data_type *type) {
  return detail::with(record, [&](auto &known) {
    detail::tell(length, known.length, values, known.values, type, known.type);
  });
}
template <class Array>
status get_dense_matrix(const_dense_matrix record, count *rows, count *columns, count *leading,
                        Array *values, data_type *type, order *layout) {
  return detail::with(record, [&](auto &known) {
    detail::tell(rows, known.rows, columns, known.columns, leading, known.leading, values,
                 known.values, type, known.type, layout, known.layout);
  });
}
template <format form, class Array>
status get_compressed(const_matrix record, count *rows, count *columns, count *nonzeros,
                      Array *outer, Array *inner, Array *values, index_type *outer_width,
                      index_type *inner_width, index_base *base, data_type *type) {
  return detail::with_format(record, form, [&](auto &known) {
    detail::tell(rows, known.rows, columns, known.columns, nonzeros, known.nonzeros, outer,
                 known.outer.start, inner, known.inner.start, values, known.values, outer_width,
                 known.outer.type, inner_width, known.inner.type, base, known.base, type,
                 known.type);
  });
}
template <class Array>
status get_coo(const_matrix record, count *rows, count *columns, count *nonzeros, Array *in_rows,
               Array *in_columns, Array *values, index_type *width, index_base *base,
               data_type *type) {
  return get_compressed<coo>(record, rows, columns, nonzeros, in_rows, in_columns, values, width,
                             width, base, type);
}
template <class Array>
status get_blocked_ell(const_matrix record, count *rows, count *columns, count *block,
                       count *stored_columns, Array *inner, Array *values, index_type *width,
                       index_base *base, data_type *type) {
  return detail::with_format(record, blocked_ell, [&](auto &known) {
    detail::tell(rows, known.rows, columns, known.columns, block, known.block_rows, stored_columns,
                 known.rows ? known.slots / known.rows : 0, inner, known.inner.start, values,
                 known.values, width, known.inner.type, base, known.base, type, known.type);
  });
}

template <format form> status set_arrays(matrix record, void *outer, void *inner, void *values) {
  return detail::with_format(record, form, [&](auto &known) {
    known.outer.start = outer, known.inner.start = inner, known.values = values;
  });
}

inline status set_attribute(matrix record, attribute which, const void *value, std::size_t bytes) {
  return detail::with(record, [&](auto &known) {
    detail::require(value && bytes == sizeof(int), "the attribute has another size");
    std::memcpy(which == uplo_attribute ? (void *)&known.triangle : &known.diagonal, value, bytes);
  });
}
inline status get_attribute(const_matrix record, attribute which, void *value, std::size_t bytes) {
  return detail::with(record, [&](auto &known) {
    detail::require(value && bytes == sizeof(int), "the attribute has another size");
    std::memcpy(value, which == uplo_attribute ? (void *)&known.triangle : &known.diagonal, bytes);
  });
}

inline status set_bsr_batch(matrix record, int batch, count outer, count inner, count values) {
  return detail::with(record, [&](auto &known) {
    detail::require(batch > 0, "the batch is empty");
    known.batch = batch;
    known.outer_stride = outer, known.inner_stride = inner, known.values_stride = values;
  });
}
inline status set_csr_batch(matrix record, int batch, count outer, count entries) {
  return set_bsr_batch(record, batch, outer, entries, entries);
}
inline status set_coo_batch(matrix record, int batch, count entries) {
  return set_bsr_batch(record, batch, entries, entries, entries);
}
inline status get_batch(const_matrix record, int *batch) {
  return detail::with(record, [&](auto &known) { detail::given(batch) = known.batch; });
}
inline status set_dense_batch(dense_matrix record, int batch, count stride) {
  return detail::with(record, [&](auto &known) {
    detail::require(batch > 0, "the batch is empty");
    known.batch = batch, known.batch_stride = stride;
  });
}
inline status get_dense_batch(const_dense_matrix record, int *batch, count *stride) {
  return detail::with(
      record, [&](auto &known) { detail::tell(batch, known.batch, stride, known.batch_stride); });
}

#define XLATE_PROPERTY(name, Type)                                                                 \
  inline status set_##name(properties record, Type value) {                                        \
    return detail::with(record, [&](auto &known) { known.name = value; });                         \
  }                                                                                                \
  inline Type name##_of(const properties_record *record) { return record->name; }
XLATE_PROPERTY(kind, matrix_kind) // set_kind, kind_of
XLATE_PROPERTY(triangle, uplo)    // set_triangle, triangle_of
XLATE_PROPERTY(diagonal, diag)    // set_diagonal, diagonal_of
XLATE_PROPERTY(base, index_base)  // set_base, base_of
#undef XLATE_PROPERTY

} // namespace xlate::sparse
