# Complex numbers. As in CUDA, they are the vectors of two.
version: 1
library: complex
headers:
  cuComplex.h: xlate/complex.hpp
names:
  cuComplex: xlate::float2
  cuFloatComplex: xlate::float2
  cuDoubleComplex: xlate::double2
  make_cuComplex: xlate::make_float2
  make_cuFloatComplex: xlate::make_float2
  make_cuDoubleComplex: xlate::make_double2
groups:
  - include: [xlate/complex.hpp]
    names:
      cuCabs: xlate::complex::abs
      cuCabsf: xlate::complex::abs
      cuCadd: xlate::complex::add
      cuCaddf: xlate::complex::add
      cuCsub: xlate::complex::subtract
      cuCsubf: xlate::complex::subtract
      cuCmul: xlate::complex::multiply
      cuCmulf: xlate::complex::multiply
      cuCdiv: xlate::complex::divide
      cuCdivf: xlate::complex::divide
      cuCfma: xlate::complex::fma
      cuCfmaf: xlate::complex::fma
      cuCreal: xlate::complex::real
      cuCrealf: xlate::complex::real
      cuCimag: xlate::complex::imag
      cuCimagf: xlate::complex::imag
      cuConj: xlate::complex::conj
      cuConjf: xlate::complex::conj
      cuComplexDoubleToFloat: xlate::complex::narrow
      cuComplexFloatToDouble: xlate::complex::widen
