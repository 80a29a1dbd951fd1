"""The rules that are particular to SYCL."""

import re

from translator.frontend.prototypes import undefined_names
from translator.model.target import Target
from translator.rules.common.building.suffixes import UNIT_SUFFIX
from translator.rules.common.guards import arch_ceiling
from translator.rules.sycl import macros, paths

TARGET = Target(
    title="SYCL",
    runtime_header="xlate/runtime.hpp",
    native_suffix=UNIT_SUFFIX,
    native_headers=re.compile(r"(?:CL/)?sycl[/.]|oneapi/|xlate/runtime\.hpp"),
    compiler_macros=macros.SYCL_MACROS,
    switch_macros=re.compile(r"(?:\w+_)?(?:USE|WITH|HAVE|HAS|ENABLE)_(?:SYCL|DPCPP|ONEAPI)_*"),
    source_macros=macros.under_nvcc,
    target_macros=macros.under_dpcpp,
    arch_ceiling=arch_ceiling,
    translated_passes=macros.translated_passes,
    standard_header="sycl/sycl.hpp",
    language_macro="SYCL_LANGUAGE_VERSION",
    runtime_names=re.compile(r"\b(?:xlate|sycl)::|SYCL_EXTERNAL"),
    imports=undefined_names,
    kept_pastes=re.compile(r"make_.*##[1-4]"),  # see device_library/pastes.py
    new_paths=paths.new_paths,
    compile_flags=("-fsycl", "-std=c++20"),  # C++20 for initialised device variables
)
