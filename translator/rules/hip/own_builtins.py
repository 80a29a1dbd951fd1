"""Functions that a project writes itself because CUDA lacks them, and that HIP already has."""

import re

from translator.frontend.declarations import Declares
from translator.frontend.patterns import regex
from translator.rules.unit import Unit

PREFER_OVERLOAD = "XLATE_PREFER_OVERLOAD"

_IN_HIP = (
    r"atomic(?:Add|Sub|Min|Max|Exch|CAS|And|Or|Xor)(?:_system)?|unsafeAtomicAdd"
    r"|__lane_id|__lanemask_(?:lt|gt|eq)|__smid|__shfl(?:_up|_down|_xor)?|powif?|min|max"
)
_BUILTIN_TYPE = regex(r"\b(?:float|double|long|size_t|u?int64_t|__half|half)\b|^$|^void$")


def apply(unit: Unit) -> None:
    scan = unit.scan
    for name in scan.words_like(_IN_HIP):
        for declaration in unit.ownership.declared_here(name):
            call = scan.call_after(declaration.offset + len(name))
            is_function = declaration.kind in (Declares.FUNCTION, Declares.PROTOTYPE)
            if not call or not is_function or declaration.path or declaration.local:
                continue
            first = scan.at(call.arguments[0]) if call.arguments else ""
            head = scan.statements[scan.scopes.statement_start(declaration.offset) : call.open]
            # clang has min and max as templates, and the others for built-in types.
            if name in ("min", "max"):
                clashes = "template" in head and len(call.arguments) == 2
            else:
                clashes = bool(_BUILTIN_TYPE.search(first)) and "template" not in head
            if clashes and "__device__" in head:
                prefer_overload(unit, call.close)


def prefer_overload(unit: Unit, parameters_end: int) -> None:
    """Let a function stand beside HIP's of the same signature, and win over it."""
    match = re.compile(rf"\)(?:\s*noexcept\b)?(\s*{PREFER_OVERLOAD})?").match(
        unit.scan.code, parameters_end
    )
    if match and not match[1]:
        unit.insert(match.end(), f" {PREFER_OVERLOAD}")
        unit.include("xlate/overloads.h", for_offset=parameters_end)
