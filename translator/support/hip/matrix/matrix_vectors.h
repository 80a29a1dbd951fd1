// Operands for AMD's matrix built-ins, which take the compiler's own vector types.
#ifndef XLATE_MATRIX_VECTORS_H
#define XLATE_MATRIX_VECTORS_H

#include "matrix_formats.h"
#include "platform.h"
#include "traits.h"

#ifdef XLATE_AMD

extern "C++" {
namespace xlate {
namespace matrix {
namespace unit {

template <class Element, int Count> using vector = Element __attribute__((ext_vector_type(Count)));

// The same bytes, as a vector of such elements.
template <class Element, class Word, int Count>
XLATE_DEVICE auto vector_of(const words<Word, Count> &source) {
  return __builtin_bit_cast(vector<Element, sizeof(source) / sizeof(Element)>, source);
}

// Reads any lane of the wavefront, in either of its warps.
template <class Word> XLATE_DEVICE Word from_wavefront(Word own, int lane) {
  auto pieces = __builtin_bit_cast(words<int, sizeof(Word) / 4>, own);
#pragma unroll
  for (int &piece : pieces.at)
    piece = __builtin_amdgcn_ds_bpermute(4 * lane, piece);
  return __builtin_bit_cast(Word, pieces);
}

} // namespace unit
} // namespace matrix
} // namespace xlate
}

#endif // XLATE_AMD
#endif // XLATE_MATRIX_VECTORS_H
