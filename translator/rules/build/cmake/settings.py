"""Variables and properties for compiling CUDA: GPUs, standards, separable compilation."""

import re

from translator.rules.build.cmake.listfile import Listfile
from translator.rules.build.cmake.reading import Command, bare
from translator.rules.common.building.codes import CHECK_BY_HAND, UNSUPPORTED, Problem
from translator.rules.common.building.flags import (
    SEPARABLE,
    gpus_dropped,
    is_below,
    standard_raised,
)

_FALSE = frozenset({"", "0", "OFF", "NO", "FALSE", "N"})
_PROPERTY_COMMANDS = ("set_target_properties", "set_source_files_properties", "set_property")
_RENAMED = re.compile(r"CUDA_(STANDARD\w*|EXTENSIONS|VISIBILITY_PRESET|COMPILER_LAUNCHER)")
_DROPPED = re.compile(r"CUDA_(?:RUNTIME_LIBRARY|RESOLVE_DEVICE_SYMBOLS)")
_OTHER_OUTPUT = re.compile(r"CUDA_(?:PTX|CUBIN|FATBIN|OPTIX)_COMPILATION")
_FEATURE = re.compile(r"\b(cuda|cxx)_std_(\d+)\b")


def translate(file: Listfile, command: Command) -> None:
    if command.variable:
        _variable(file, command)
    elif command.name in _PROPERTY_COMMANDS:
        _properties(file, command)
    elif command.name in ("cuda_select_nvcc_arch_flags", "cuda_detect_installed_gpus"):
        _drop_gpus(file, command, None)
        command.is_removed = True
    for position, text in enumerate(command.texts):
        if text and "_std_" in text and command.name != "message":
            command.texts[position] = _with_features(file, command, position, text)


def _variable(file: Listfile, command: Command) -> None:
    name, is_set = command.variable, command.name == "set" and len(command.words) > 1
    changes = is_set or command.values[0] in (
        "APPEND",
        "PREPEND",
        "INSERT",
        "REMOVE_ITEM",
        "FILTER",
    )
    if name == "CMAKE_CUDA_ARCHITECTURES" and changes:
        _drop_gpus(file, command, command.variable_position)
        command.is_removed = True
    elif name in ("CMAKE_CUDA_COMPILER", "CUDA_NVCC_EXECUTABLE"):
        command.is_removed = True
        later = (each for each in file.commands if each.span.start > command.span.start)
        is_sought = command.name == "find_program" and name.startswith("CMAKE")
        if is_sought and not file.is_sycl and not any(each.name == "project" for each in later):
            command.after += ["include(CheckLanguage)", "check_language(HIP)"]
    elif is_set and name in ("CMAKE_CUDA_STANDARD", "CMAKE_CXX_STANDARD"):
        _standard(file, command, 1)
    elif is_set and re.fullmatch(r"(?:CMAKE_)?CUDA_SEPARABLE_COMPILATION", name):
        command.is_removed = True
        if command.values[1].upper() not in _FALSE and file.sources.is_separable:
            command.after += [
                f"add_compile_options({file.for_language(SEPARABLE)})",
                file.device_linking(None),
            ]
    elif is_set and file.is_sycl and _is_shared_now(file, command):
        _keep_value(command)


def _is_shared_now(file: Listfile, command: Command) -> bool:
    """For SYCL, CUDA's flags and those of C++ are one variable, and neither must be lost."""
    if not command.variable.startswith("CMAKE_CXX_FLAGS"):
        return command.variable.startswith("CMAKE_CUDA_FLAGS")
    twin = command.variable.replace("CXX", "CUDA")
    return any(e.variable == twin and e.span.start < command.span.start for e in file.commands)


def _keep_value(command: Command) -> None:
    own = f"${{{command.variable}}}"
    if own not in " ".join(command.values) and (text := command.texts[1]):
        command.texts[1] = f'"{own} {bare(text)}"'


def _drop_gpus(file: Listfile, command: Command, position: int | None) -> None:
    says_nothing_new = {"native", "${CMAKE_CUDA_ARCHITECTURES}"}.intersection(command.values)
    if not file.options.archs and not says_nothing_new and file.is_first("the GPUs", command):
        file.report(command, position, gpus_dropped(file.options))


def least_standard(file: Listfile, *, is_cuda: bool) -> int:
    """Plain C++ keeps its standard unless it has to do with the GPU."""
    sources = file.sources
    is_touched = file.family.uses_cuda and (
        file.is_sycl or sources.has_gpu_units or sources.host_units
    )
    return sources.least_standard if is_cuda or is_touched else 0


def _standard(file: Listfile, command: Command, position: int) -> None:
    least = least_standard(file, is_cuda="CUDA" in command.values[position - 1])
    raise_standard(file, command, position, least)


def raise_standard(file: Listfile, command: Command, position: int, least: int) -> None:
    value = "".join(command.values[position : position + 1])
    if is_below(value, least):
        command.texts[position] = str(least)
        file.report(command, position, standard_raised(least))
    elif any(is_below(each, least) for each in file.values.get(value.strip("${}"), ())):
        message = f"The headers need C++{least}. Raise `{value}` to that."
        file.report(command, position, Problem(CHECK_BY_HAND, message))


def _with_features(file: Listfile, command: Command, position: int, text: str) -> str | None:
    def translated(match: re.Match[str]) -> str:
        if match[1] == "cxx":  # a lower bound, which another cannot contradict
            return match[0]
        least = file.sources.least_standard
        if is_low := is_below(match[2], least):
            file.report(command, position, standard_raised(least))
        return f"{file.language.lower()}_std_{least if is_low else match[2]}"

    return _FEATURE.sub(translated, text)


def _properties(file: Listfile, command: Command) -> None:
    values = command.values
    keyword = "PROPERTY" if command.name == "set_property" else "PROPERTIES"
    if keyword not in values:
        return
    first = values.index(keyword) + 1
    if keyword == "PROPERTY":
        targets = [each for each in values[1 : first - 1] if not each.startswith("APPEND")]
        pairs = [range(first, len(values))]
    else:
        targets = values[: first - 1]
        pairs = [range(each, each + 2) for each in range(first, len(values) - 1, 2)]
    for pair in (pair for pair in pairs if len(pair) > 1):
        if not _is_kept(file, command, pair[0], targets):
            command.texts[pair.start : pair.stop] = [None] * len(pair)
    command.is_removed = len(values) > first and not any(command.texts[first:])


def _is_kept(file: Listfile, command: Command, position: int, targets: list[str]) -> bool:
    name, value = command.values[position : position + 2]
    if name in ("CUDA_STANDARD", "CXX_STANDARD"):
        _standard(file, command, position + 1)
    if renamed := _RENAMED.fullmatch(name):
        command.texts[position] = f"{file.language}_{renamed[1]}"
    elif name in ("LANGUAGE", "LINKER_LANGUAGE") and value == "CUDA":
        command.texts[position + 1] = file.language
    elif name == "CUDA_SOURCE_PROPERTY_FORMAT" and value == "OBJ":
        command.texts[position : position + 2] = ["LANGUAGE", file.language]
    elif name == "CUDA_ARCHITECTURES":
        _drop_gpus(file, command, position)
        return False
    elif name == "CUDA_SEPARABLE_COMPILATION":
        for target in targets if value.upper() not in _FALSE and file.sources.is_separable else ():
            command.after += [
                f"target_compile_options({target} PRIVATE {file.for_language(SEPARABLE)})",
                file.device_linking(target),
            ]
        return False
    elif _OTHER_OUTPUT.fullmatch(name) and value.upper() not in _FALSE:
        message = f"`{name}` has no counterpart. Compile the kernels into the program."
        file.report(command, position, Problem(UNSUPPORTED, message))
    return not _DROPPED.fullmatch(name)
