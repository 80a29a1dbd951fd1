"""What the compiler's and the toolkit's macros become under HIP."""

from translator.rules.common.guards.feature_macros import report_lost_macros
from translator.rules.common.guards.rewriting import CODES, Spelling, settle_guards
from translator.rules.rule import rule
from translator.rules.unit import Unit

_SPELLING = Spelling("__HIP_DEVICE_COMPILE__", "__HIPCC__", "HIP_VERSION", "AMD")
# Elsewhere these vanish, but code also tests them to learn whether a header is included.
_LINKAGE_MACROS = {
    "CUDARTAPI": "HIP_INCLUDE_HIP_HIP_RUNTIME_API_H",
    "CUBLASAPI": "HIPBLAS_H",
    "CUFFTAPI": "HIPFFT_H_",
    "CURANDAPI": "HIPRAND_H_",
    "CUSOLVERAPI": "HIPSOLVER_H",
    "CUSPARSEAPI": "HIPSPARSE_H",
}


@rule(codes=CODES)
def translate_guards(unit: Unit) -> None:
    for offset, name in unit.uses(_LINKAGE_MACROS):
        directive = unit.scan.directive_at(offset)
        if directive and directive.kind.startswith(("if", "elif")):
            unit.claim(offset)
            unit.replace(offset, offset + len(name), _LINKAGE_MACROS[name])
    settle_guards(unit, _SPELLING)
    report_lost_macros(unit, _SPELLING.hardware)
