"""Under clang, `p->w` is no volatile access even where `p` is a `volatile float4 *`."""

import re

from translator.core.findings import Code, Severity
from translator.core.spans import Span, Spans
from translator.frontend.declarations import Declares, find_declarations
from translator.frontend.lexer import token_after, token_before
from translator.frontend.patterns import regex
from translator.rules.definitions import VECTOR_TYPE, underlying_types
from translator.rules.hip.warp_operands import operand_start
from translator.rules.unit import Unit

VOLATILE_VECTOR = Code(
    "volatile-vector", Severity.WARNING, "Members of a volatile vector may be read only once."
)

_MEMBER = regex(r"(\.|->)\s*[xyzw]\b")
_DECLARATOR = regex(r"(?:[\s*&]|\b(?:const|volatile|__restrict\w*)\b)*(\w*)")


def apply(unit: Unit) -> None:
    scan = unit.scan
    reaches: dict[str, list[Span]] = {}
    casts: list[int] = []
    for offset in scan.offsets("volatile"):
        type_end = _vector_type_end(unit, offset)
        declarator = _DECLARATOR.match(scan.code, type_end) if type_end else None
        if not declarator:
            continue
        found = (
            d for d in find_declarations(scan, declarator[1]) if d.offset == declarator.start(1)
        )
        declaration = next(found, None)
        if not declarator[1] and _is_used_at_once(unit, offset):
            casts.append(offset)
        elif declaration and declaration.kind is Declares.VARIABLE and declaration.local:
            reaches.setdefault(declaration.name, []).append(declaration.local)
        elif declarator[1]:
            message = (
                "clang drops `volatile` when it reads a member of a HIP vector, so a loop that "
                "polls one never ends. Point at the members with a `volatile float *`, or its like."
            )
            unit.report(VOLATILE_VECTOR, offset, message)
    if reaches or casts:
        _rewrite_accesses(unit, {name: Spans(spans) for name, spans in reaches.items()}, casts)


def _vector_type_end(unit: Unit, volatile: int) -> int | None:
    """Where the type ends that `volatile` qualifies, if it is a vector."""
    code, end = unit.scan.code, volatile + len("volatile")
    following, start = token_after(code, end)
    if following in ("const", "__shared__"):
        following, start = token_after(code, start + len(following))
    for name, type_end in (
        (token_before(code, volatile)[0], end),
        (following, start + len(following)),
    ):
        types = underlying_types(unit, name, volatile) if name.isidentifier() else set()
        if any(VECTOR_TYPE.fullmatch(each) and "half" not in each for each in types):
            return type_end
    return None


def _is_used_at_once(unit: Unit, cast: int) -> bool:
    return bool(_MEMBER.search(unit.scan.code, cast, unit.scan.code.find(";", cast)))


def _rewrite_accesses(unit: Unit, reaches: dict[str, Spans], casts: list[int]) -> None:
    scan = unit.scan
    for member in _MEMBER.finditer(scan.code):
        start = operand_start(scan, member.start())
        if start is None:
            continue
        # Subscripts may hold other vectors, and their accesses are found by themselves.
        head = re.match(r"[^\[]*", scan.code[start : member.start()])
        owner = head[0] if head else ""
        name = owner.strip("(*) ")
        is_volatile = name in reaches and reaches[name].holds(start)
        if is_volatile or any(start <= cast < start + len(owner) for cast in casts):
            opening = "xlate::members_of(" + "&" * (member[1] == ".")
            unit.replace(start, member.end(1), [opening, Span(start, member.start()), ")->"])
            unit.include("xlate/volatile_vectors.h", for_offset=start)
