"""Functions that HIP has under CUDA's name, but for fewer types or with another result type."""

import re

from translator.frontend.lexer import token_after, token_before, words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Call, Scan
from translator.frontend.source import suffix_of
from translator.model.regions import Region
from translator.rules.common.references import qualifier_before
from translator.rules.definitions import declared_type
from translator.rules.unit import Unit

_CUDA_RESULT_TYPES = {"__popc": "int", "__popcll": "int", "__umul24": "unsigned"}
# Between these, a result is converted as a whole, and its sign makes no difference.
_BEFORE_WHOLE_VALUE = frozenset({"=", "return", "[", "(", ",", "{", ";"})
_AFTER_WHOLE_VALUE = frozenset({";", "]", ")", ",", "}"})

_BFLOAT16_WORDS = frozenset({"__nv_bfloat16", "__nv_bfloat162", "nv_bfloat16", "nv_bfloat162"})
_HALF_WORDS = frozenset({"__half", "__half2", "half2"})
_SHORT = regex(r"\b(?:unsigned\s+short|uint16_t|ushort)\b")
_FLOAT_VECTOR = regex(r"\bfloat[24]\b")
_OPERAND = regex(r"\d*\.?\d\w*\.?|\w+")


def apply(unit: Unit) -> None:
    _restore_result_types(unit)
    _include_overloads(unit)
    _include_min_max(unit)


def _restore_result_types(unit: Unit) -> None:
    scan = unit.scan
    for offset, name in unit.uses(_CUDA_RESULT_TYPES):
        call = scan.call_after(offset + len(name))
        if call and qualifier_before(unit, offset) is None and _sign_matters(scan, offset, call):
            unit.replace(offset, offset + len(name), f"({_CUDA_RESULT_TYPES[name]}){name}")


def _sign_matters(scan: Scan, offset: int, call: Call) -> bool:
    code = scan.code_around(offset)
    before, before_start = token_before(code, offset)
    if before == ")" and re.search(r"\((?:int|unsigned)$", code[before_start - 9 : before_start]):
        return False
    after = token_after(code, call.close + 1)[0]
    if before not in _BEFORE_WHOLE_VALUE or after not in _AFTER_WHOLE_VALUE:
        return True
    opening = scan.brackets.enclosing(offset)
    if before == "return":
        # A lambda, an `auto` function and a macro's user may all take the type from here.
        function = scan.scopes.function_at(offset)
        return not function or not function.name or "auto" in words_in(scan.at(function.head))
    if before == "=":
        statement = code[scan.scopes.statement_start(offset) : offset]
        return "auto" in words_in(statement) or code[before_start - 1] in "/%"
    if before in ("(", ",") and opening is not None:
        # The type of an argument chooses among overloads, and that of `(...)` is passed on.
        return token_before(code, opening)[0] not in ("if", "while", "atomicAdd", "printf")
    return before == "{"


def _include_overloads(unit: Unit) -> None:
    scan, includes = unit.scan, unit.view.external_includes
    has_bfloat16 = "cuda_bf16.h" in includes or bool(scan.words & _BFLOAT16_WORDS)
    has_halves = has_bfloat16 or "cuda_fp16.h" in includes or bool(scan.words & _HALF_WORDS)
    names = ("atomicAdd", "atomicAdd_block", "atomicCAS", "atomicCAS_block", "__ldg")
    for offset, name in scan.find(names):
        call = scan.call_after(offset + len(name))
        if not call or not call.arguments or not unit.is_live(offset):
            continue
        address = scan.at(call.arguments[0])
        types = " ".join(declared_type(scan, each, offset) or each for each in _words(address))
        if name == "__ldg":
            is_missing = has_bfloat16
        elif name.startswith("atomicCAS"):
            is_missing = bool(_SHORT.search(types))
        else:
            is_whole = not re.search(r"(?:\.|->)\s*[xyzw]\b|\bfloat\s*\*", address)
            is_missing = has_halves or (is_whole and bool(_FLOAT_VECTOR.search(types)))
        if is_missing:
            unit.include("xlate/missing_overloads.h", for_offset=offset)
            return


def _words(expression: str) -> list[str]:
    return re.findall(r"[A-Za-z_]\w*", expression)


def _include_min_max(unit: Unit) -> None:
    scan = unit.scan
    # Only nvcc declares CUDA's, so a file for the host compiler cannot mean them.
    if suffix_of(unit.path) not in (".cu", ".cuh") and not scan.words & {
        "__device__",
        "__global__",
    }:
        return
    for offset, name in scan.find(name for name in ("min", "max") if not scan.defines(name)):
        call = scan.call_after(offset + len(name), templates=False)
        if not call or scan.is_member(offset) or qualifier_before(unit, offset):
            continue
        is_binary = len(scan.brackets.split(call.open + 1, call.close)) == 2
        if is_binary and unit.regions.at(offset) is Region.LIVE and not _hip_has(scan, call):
            unit.include("xlate/min_max.h", for_offset=offset)
            return


def _hip_has(scan: Scan, call: Call) -> bool:
    """Whether the operands are plainly all `int`, or all of one real type in device code."""
    operands = set(_OPERAND.findall(scan.code[call.open : call.close])) - {"min", "max"}
    types = {_type_of(scan, operand, call.open) for operand in operands}
    function = scan.scopes.function_at(call.open)
    head = words_in(scan.at(function.head)) if function else set()
    is_device_only = bool(head & {"__global__", "__device__"}) and "__host__" not in head
    return types == {"int"} or (is_device_only and types in ({"float"}, {"double"}))


def _type_of(scan: Scan, operand: str, offset: int) -> str | None:
    if operand.isdigit():
        return "int" if len(operand) < 10 else None
    if "." in operand:
        return "float" if operand.endswith(("f", "F")) else "double"
    return declared_type(scan, operand, offset)
