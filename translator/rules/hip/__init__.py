"""The rules that are particular to HIP."""

from translator.frontend.patterns import regex
from translator.model.target import Target
from translator.rules.common.guards import arch_ceiling, architecture
from translator.rules.common.guards.cuda_macros import HIP_MACROS
from translator.rules.hip import macros

TARGET = Target(
    title="HIP",
    runtime_header="hip/hip_runtime.h",
    native_suffix=".hip",
    native_headers=regex(r"(?:hip|roc)(?:blas|blaslt|cub|fft|rand|solver|sparse|prim|wmma)?/"),
    compiler_macros=HIP_MACROS,
    switch_macros=regex(r"(?:\w+_)?(?:USE|WITH|HAVE|HAS|ENABLE)_(?:HIP|ROCM)(?:BLAS)?_*"),
    source_macros=macros.under_nvcc,
    target_macros=macros.under_hipcc,
    arch_ceiling=arch_ceiling,
    translated_passes=architecture.translated_passes,
)
