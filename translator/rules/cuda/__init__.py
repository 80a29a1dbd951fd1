"""The rules that are particular to the way back, from HIP to CUDA."""

import re

from translator.model.target import Target
from translator.rules.cuda import macros

TARGET = Target(
    title="CUDA",
    implies_runtime=True,
    runtime_header="cuda_runtime.h",
    native_suffix=".cu",
    native_headers=re.compile(r"cuda(?:_\w+)?\.h$|cu(?:blas|fft|rand|solver|sparse|dnn)\w*\.h$"),
    compiler_macros=macros.CUDA_MACROS,
    switch_macros=re.compile(r"(?:\w+_)?(?:USE|WITH|HAVE|HAS|ENABLE)_(?:CUDA|CUBLAS)_*"),
    source_macros=macros.under_hipcc,
    target_macros=macros.under_nvcc,
    translated_passes=macros.translated_passes,
)
