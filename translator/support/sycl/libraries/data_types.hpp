// Element types as values, for library calls that take untyped pointers.
#pragma once

namespace xlate {
namespace data_types {
// The numbers are CUDA's, since programs print and store them.
enum data_type : int {
  real32 = 0,
  real64 = 1,
  real16 = 2,
  int8 = 3,
  complex32 = 4,
  complex64 = 5,
  int32 = 10,
  bfloat = 14
};
} // namespace data_types
using data_types::data_type;
} // namespace xlate
