"""C++ that nvcc accepts, and that hipcc or HIP's headers do not."""

from translator.frontend.lexer import token_after, token_before
from translator.frontend.source import suffix_of
from translator.rules.common.dialect import respell_for_clang
from translator.rules.common.references import qualifier_before
from translator.rules.definitions import is_device_only
from translator.rules.unit import Unit

_CLASSIFIERS = ("isnan", "isinf", "isfinite", "signbit")
_HOST_MATH = [
    name + suffix
    for name in (
        *("rsqrt", "rcbrt", "sinpi", "cospi", "sincospi"),
        *("erfcx", "erfinv", "erfcinv", "normcdf", "normcdfinv"),
    )
    for suffix in ("", "f")
]
_STRING_FUNCTIONS = (
    *("memset", "memcpy", "memmove", "memcmp", "strlen", "strcmp", "strncmp", "strcpy"),
    *("strncpy", "strcat", "strchr", "strrchr", "strstr", "strtok", "strdup", "strerror"),
)


def apply(unit: Unit) -> None:
    if suffix_of(unit.path) == ".c":
        return
    respell_for_clang(unit)
    _convert_whole_indices(unit)
    if any(suffix_of(root) in (".cu", ".cuh") for root in unit.context.index.roots(unit.path)):
        _declare_host_math(unit)
        _declare_string_functions(unit)


def _convert_whole_indices(unit: Unit) -> None:
    """CUDA's `threadIdx` is a `uint3`. HIP's only converts to `dim3`."""
    scan = unit.scan
    for offset, name in unit.uses(["threadIdx", "blockIdx"]) if "uint3" in scan.words else ():
        if token_after(scan.code, offset + len(name))[0] not in (";", ",", ")"):
            continue
        opening = scan.brackets.enclosing(offset)
        receiver = scan.code[scan.scopes.statement_start(offset) : offset]
        if opening is not None and scan.code[opening] == "(":
            callee = token_before(scan.code, opening)[0]
            first = next(iter(scan.offsets(callee)), opening)
            parameters = scan.call_after(first + len(callee))
            receiver = callee + (
                scan.code[parameters.open : parameters.close] if parameters else ""
            )
        if "uint3" in receiver and qualifier_before(unit, offset) is None:
            unit.replace(offset, offset + len(name), f"make_uint3({name}.x, {name}.y, {name}.z)")


def _declare_host_math(unit: Unit) -> None:
    scan = unit.scan
    for offset, name in unit.uses([*_CLASSIFIERS, *_HOST_MATH]):
        is_call = token_after(scan.code, offset + len(name))[0] == "("
        if not is_call or is_device_only(unit, offset) or qualifier_before(unit, offset):
            continue
        if name in _HOST_MATH:
            unit.include("xlate/host_math.h", for_offset=offset)
        elif "math.h" not in unit.view.external_includes:
            unit.include("math.h", for_offset=offset)


def _declare_string_functions(unit: Unit) -> None:
    """CUDA's runtime header includes <string.h>, and that of ROCm 7 does not."""
    if {"string.h", "cstring"}.isdisjoint(unit.view.external_includes):
        for offset, _ in unit.uses(_STRING_FUNCTIONS):
            if not is_device_only(unit, offset) and not qualifier_before(unit, offset):
                unit.include("string.h", for_offset=offset)
