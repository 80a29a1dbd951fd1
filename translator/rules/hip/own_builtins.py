"""Functions that a project writes itself because CUDA lacks them, and that HIP already has."""

from translator.model.declarations import Declaration, Entity, declared_by
from translator.model.types import Type, innermost
from translator.rules.rule import rule
from translator.rules.unit import Unit

PREFER_OVERLOAD = "XLATE_PREFER_OVERLOAD"

_ATOMICS = ("Add", "Sub", "Min", "Max", "Exch", "CAS", "And", "Or", "Xor")
_IN_HIP = frozenset(
    {f"atomic{kind}{scope}" for kind in _ATOMICS for scope in ("", "_system")}
    | {"unsafeAtomicAdd", "__lane_id", "__lanemask_lt", "__lanemask_gt", "__lanemask_eq", "__smid"}
    | {"__shfl", "__shfl_up", "__shfl_down", "__shfl_xor", "powi", "powif", "min", "max"}
)


@rule(words=_IN_HIP)
def prefer_own_builtins(unit: Unit) -> None:
    for name in unit.model.named(_IN_HIP, in_bodies=False):
        function = declared_by(name)
        if (
            function
            and function.kind is Entity.FUNCTION
            and unit.is_live(name.site)
            and _clashes(unit, function)
        ):
            prefer_overload(unit, function)


def _clashes(unit: Unit, function: Declaration) -> bool:
    """clang has min and max as templates, and the others for the wider built-in types."""
    if function.path or function.scope or "__device__" not in unit.model.qualifiers_of(function):
        return False
    if function.name in ("min", "max"):
        return bool(function.template) and len(function.parameters) == 2
    types = [innermost(unit.model.declared_type(each)) for each in function.parameters[:1]]
    return not function.template and all(
        isinstance(e, Type) and (e.is_floating or "long" in e.name or e.name == "__half")
        for e in types
    )


def prefer_overload(unit: Unit, function: Declaration) -> None:
    """Let a function stand beside HIP's of the same signature, and win over it."""
    for file, span, _ in function.signature.spellings[-1:] if function.signature else ():
        is_done = unit.scan.code[span.end :][:100].lstrip().startswith(PREFER_OVERLOAD)
        if file is unit.model.file and not is_done and PREFER_OVERLOAD not in unit.scan.at(span):
            unit.insert(span.end, f" {PREFER_OVERLOAD}")
            unit.include("xlate/overloads.h", for_offset=span.start)
