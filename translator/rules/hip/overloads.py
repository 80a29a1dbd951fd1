"""Functions that HIP has under CUDA's name, but for fewer types or with another result type."""

from translator.model.expressions import (
    arguments_of,
    call_of,
    call_taking,
    callee_name,
    object_of,
    qualifiers_of,
    with_parentheses,
)
from translator.model.functions import Space
from translator.model.syntax import Node
from translator.model.types import Type, decayed
from translator.model.unknown import Unknown
from translator.rules.rule import rule
from translator.rules.unit import Unit

_CUDA_RESULT_TYPES = {"__popc": "int", "__popcll": "int", "__umul24": "unsigned"}
_ATOMICS = ("atomicAdd", "atomicAdd_block", "atomicCAS", "atomicCAS_block", "__ldg")
_HALVES = ("__half", "__half2", "__nv_bfloat16", "__nv_bfloat162")
# The types that HIP lacks an overload for, and the words and headers that can bring them.
_MISSING = {
    "atomicAdd": (*_HALVES, "float2", "float4"),
    "atomicCAS": ("unsigned short",),
    "__ldg": _HALVES[2:],
}
_SPELLINGS = {
    "atomicAdd": (*_MISSING["atomicAdd"], "half", "half2", "nv_bfloat16", "nv_bfloat162"),
    "atomicCAS": ("short", "ushort", "uint16_t"),
    "__ldg": (*_MISSING["__ldg"], "nv_bfloat16", "nv_bfloat162"),
}


@rule(words=_CUDA_RESULT_TYPES)
def restore_result_types(unit: Unit) -> None:
    for offset, name, nodes in unit.model.occurrences(_CUDA_RESULT_TYPES):
        calls = [call_of(e) for e in nodes if unit.model.is_outside(e) and not qualifiers_of(e)]
        if any(call and _sign_matters(unit, call) for call in calls):
            unit.replace(offset, offset + len(name), f"({_CUDA_RESULT_TYPES[name]}){name}")


def _sign_matters(unit: Unit, call: Node) -> bool:
    """Not where the result is converted as a whole to a type that is written down."""
    model, value = unit.model, with_parentheses(call)
    outer, taken = value.parent, call_taking(value)
    if not outer or outer.kind in (
        "cast_expression",
        "subscript_argument_list",
        "condition_clause",
    ):
        return False
    if taken:  # the type of an argument chooses among overloads
        return callee_name(taken[0]) not in ("atomicAdd", "printf")
    if outer.kind == "assignment_expression":
        return outer.operator in ("/=", "%=")
    if outer.kind == "return_statement" and (function := model.function_around(outer)):
        return not function.name or "auto" in function.specifiers
    if outer.kind == "init_declarator" and outer.parent:
        return any("auto" in each.specifiers for each in model.declarations_in(outer.parent))
    return outer.kind != "expression_statement" or model.function_around(outer) is None


@rule(words=_ATOMICS)
def include_missing_overloads(unit: Unit) -> None:
    model, includes = unit.model, unit.view.external_includes
    is_open = bool(unit.view.missing_includes) or not includes.isdisjoint(
        ("cuda_fp16.h", "cuda_bf16.h")
    )
    for offset, name in unit.scan.find(_ATOMICS):
        kind = name.removesuffix("_block")
        if not unit.is_live(offset) or not (is_open or unit.model.has_in_program(_SPELLINGS[kind])):
            continue
        calls = filter(None, map(call_of, model.nodes_at(offset)))
        for address in (
            decayed(model.type_of(e)) for call in calls for e in arguments_of(call)[:1]
        ):
            target = address.element if isinstance(address, Type) else address
            if isinstance(target, Unknown) or target.name in _MISSING[kind]:
                unit.include("xlate/missing_overloads.h", for_offset=offset)
                return


@rule(words=["min", "max"])
def include_min_max(unit: Unit) -> None:
    """Only nvcc declares CUDA's, so a file for the host compiler cannot mean them."""
    for offset, _ in unit.scan.find(["min", "max"]) if unit.is_for_nvcc else ():
        is_plainly_other = unit.scan.is_member(offset) or unit.scan.code.endswith(
            "std::", 0, offset
        )
        nodes = [] if is_plainly_other or not unit.is_live(offset) else unit.model.nodes_at(offset)
        names = (e for e in nodes if not object_of(e) and not any(qualifiers_of(e)))
        calls = (each for each in map(call_of, names) if each and len(arguments_of(each)) == 2)
        if not all(_hip_has(unit, each) for each in calls if callee_name(each) in ("min", "max")):
            unit.include("xlate/min_max.h", for_offset=offset)
            return


def _hip_has(unit: Unit, call: Node) -> bool:
    """Whether the operands are both `int`, or of one real type in device code."""
    first, second = (decayed(unit.model.type_of(each)) for each in arguments_of(call))
    if isinstance(first, Unknown) or isinstance(second, Unknown):
        return False
    if not (first.is_arithmetic or first.is_enum):
        return True  # the project's own
    is_real = first.is_floating and unit.model.space_around(call) == Space.DEVICE
    return first == second and (first.name == "int" or is_real)
