// The functions of complex numbers. DPC++ runs the standard library's in kernels.
#pragma once

#include "functional.hpp"

#include <complex>

namespace xlate::dpl {
using std::abs, std::arg, std::conj, std::norm, std::polar, std::proj;
using std::acos, std::acosh, std::asin, std::asinh, std::atan, std::atanh;
using std::cos, std::cosh, std::sin, std::sinh, std::tan, std::tanh;
using std::exp, std::log, std::log10, std::pow, std::sqrt;
} // namespace xlate::dpl
