"""CMake's variables for CUDA, wherever they are set: in a CMake file or from outside one."""

import re

from translator.core.options import Options
from translator.rules.common.building.codes import Problem
from translator.rules.common.building.flags import gpus_dropped
from translator.rules.common.building.table import load_table

# What stands in for FindCUDA's list of options.
NVCC_FLAGS = {"hip": "HIP_HIPCC_FLAGS", "sycl": "SYCL_FLAGS"}

_RENAMED = re.compile(
    r"\bCMAKE_CUDA_(?=(?:FLAGS\w*|STANDARD\w*|EXTENSIONS|VISIBILITY_PRESET"
    r"|COMPILER(?:_LOADED|_LAUNCHER|_WORKS)?)\b)"
)
_FINDS_TOOLKIT = re.compile(
    r"CMAKE_CUDA_(?:HOST_)?COMPILER|CUDA_(?:HOST_COMPILER|NVCC_EXECUTABLE|TOOLKIT_ROOT_DIR)"
    r"|CUDAToolkit_ROOT"
)


def with_renamed_variables(text: str, target: str) -> str:
    text = _RENAMED.sub(f"CMAKE_{load_table(target).cmake_language}_", text)
    return re.sub(r"\bCUDA_NVCC_FLAGS", NVCC_FLAGS[target], text)


def cache_variable(name: str, options: Options) -> tuple[str, Problem | None]:
    """The new name of a variable that is given to CMake; empty if it is given no longer."""
    if name == "CMAKE_CUDA_ARCHITECTURES":
        return "", None if options.archs else gpus_dropped(options)
    if _FINDS_TOOLKIT.fullmatch(name):
        return "", None
    return with_renamed_variables(name, options.target), None
