# Complex numbers.
version: 1
library: complex

headers:
  cuComplex.h: hip/hip_complex.h

names:
  cuComplex: hipComplex
  cuDoubleComplex: hipDoubleComplex
  cuFloatComplex: hipFloatComplex
  cuCadd: hipCadd
  cuCaddf: hipCaddf
  cuCfma: hipCfma
  cuCfmaf: hipCfmaf
  cuCimag: hipCimag
  cuCimagf: hipCimagf
  cuCmul: hipCmul
  cuCmulf: hipCmulf
  cuComplexDoubleToFloat: hipComplexDoubleToFloat
  cuComplexFloatToDouble: hipComplexFloatToDouble
  cuConj: hipConj
  cuConjf: hipConjf
  cuCreal: hipCreal
  cuCrealf: hipCrealf
  cuCsub: hipCsub
  cuCsubf: hipCsubf
  make_cuComplex: make_hipComplex
  make_cuDoubleComplex: make_hipDoubleComplex
  make_cuFloatComplex: make_hipFloatComplex
groups:
  - include: [xlate/complex.h]
    names:
      cuCabs: xlate_cabs
      cuCabsf: xlate_cabsf
      cuCdiv: xlate_cdiv
      cuCdivf: xlate_cdivf
