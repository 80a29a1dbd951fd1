"""CUDA's vectors are aggregates, and HIP's are classes: `float4{1}` fills one element, or all."""

import re

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.declarations import Declares, find_declarations
from translator.frontend.initialisers import find_initialisers, lists_with_depths
from translator.frontend.lexer import token_after, trimmed
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.rules.common.entries import BEHAVIOUR_DIFFERS
from translator.rules.definitions import (
    VECTOR_TYPE,
    declared_type,
    template_parameters,
    underlying_types,
)
from translator.rules.unit import Unit

_WIDE_VECTOR = r"u?(?:char|short|int|long|longlong|float|double)[2-4]"
_HALF_PAIRS = ("half2", "__half2")
_ZERO = regex(r"\{\s*+0(?:\.0|\.f|\.0f)?\s*\}")
_DECLARATION = regex(r"(\w+)(?:\s+const)?(?:\s+\w+)?\s*((?:\[[^\]]*\]\s*)*)=?\s*$")
_ASSIGNMENT = regex(r"\s*\*?\w+(?:\[.*\])?\s*=\s*")
_DESIGNATED = regex(r"\.\s*([xyzw])\s*=\s*")
_SCALAR = regex(r"[-+]?\.?\d.*|.*\.\s*[xyzw]|[A-Z_]{2,}", re.DOTALL)
_SCALAR_TYPE = regex(r"(?:(?:unsigned|long|short|char|int|float|double|u?int\d*_t|uint) ?)+")


def apply(unit: Unit) -> None:
    scan = unit.scan
    for outermost, stretches in find_initialisers(scan).items():
        type_name, rank = _target(unit, outermost)
        if not type_name:
            continue
        width = _width(unit, type_name, stretches[0].start)
        if not width and not rank and "template" in scan.words:
            _report_generic(unit, type_name, stretches[0])
        has_zero = any(_ZERO.search(scan.statements, *stretch) for stretch in stretches)
        if width or has_zero or type_name in _HALF_PAIRS:
            for braces, depth in lists_with_depths(scan, stretches):
                if depth <= rank:
                    _rewrite(unit, braces, type_name, width, is_element=depth == rank)


def _report_generic(unit: Unit, type_name: str, braces: Span) -> None:
    """`V v{1}` in a template that is given a vector."""
    scan = unit.scan
    item = trimmed(scan.code, braces.start + 1, braces.end - 1)
    if "," in scan.at(item) or _ZERO.fullmatch(scan.code, *braces):
        return
    if type_name not in template_parameters(scan, item.start) or not _is_scalar(unit, item):
        return
    programs = unit.context.index.programs_with(unit.path)
    for name in (each.name.rpartition(":")[2] for each in scan.scopes.around(item.start)):
        users = (unit.context.files.scan_if_has(path, name) for path in programs if name)
        given = re.compile(rf"\b{re.escape(name)}\s*<[^;()]*?\b({_WIDE_VECTOR})\b")
        if found := next(filter(None, (given.search(each.code) for each in users if each)), None):
            message = (
                f"If `{type_name}` is `{found[1]}`, these braces fill one element in CUDA and "
                "every element in HIP. Start from `{}`, and assign what is meant."
            )
            unit.report(BEHAVIOUR_DIFFERS, braces.start, message)
            return


def _target(unit: Unit, brace: int) -> tuple[str, int]:
    """The type that the braces initialise, and how many array dimensions it has."""
    scan = unit.scan
    head = scan.statements[scan.scopes.statement_start(brace) : brace].strip()[-200:]
    if head.endswith(")"):  # `(float2){...}`
        head = head[:-1].rpartition("(")[2]
    elif head == "return" and (function := scan.scopes.function_at(brace)):
        returned = re.search(rf"(\w+)\s+{re.escape(function.name)}\s*\(", scan.at(function.head))
        return returned[1] if returned else "", 0
    elif assigned := re.fullmatch(r"(\*?)\s*(\w+)\s*(\[.*\])?\s*=", head):
        declared = declared_type(scan, assigned[2], brace) or ""
        is_pointer = "*" in declared and not (assigned[1] or assigned[3])
        return "" if is_pointer else declared.strip(" *"), 0
    elif member := re.search(
        r"\)\s*:(?!:)\s*(\w+)$|^,\s*(\w+)$|\)\s*:.*,\s*(\w+)$", head, re.DOTALL
    ):
        return declared_type(scan, member[member.lastindex or 0], brace) or "", 0
    elif later := re.search(r",\s*(\w+)\s*((?:\[[^\]]*\]\s*)*)=$", head):
        return _first_declarators_type(scan, brace), later[2].count("[")
    match = _DECLARATION.search(re.sub(r"\b(?:return|new)\b", "", head))
    if not match or re.search(r"\b(?:enum|struct|class|union|namespace)(?:\s+\w*)?\s*$", head):
        return "", 0
    return match[1], match[2].count("[")


def _first_declarators_type(scan: Scan, offset: int) -> str:
    """The type in `float2 a = {...}, b = {...};`, from the second list."""
    start = scan.scopes.statement_start(offset)
    while (
        scan.statements[start - 1 : start] == "}" and token_after(scan.statements, start)[0] == ","
    ):
        start = scan.scopes.statement_start(scan.brackets.partner(start - 1) or 0)
    first = re.search(r"(\w+)\s+\w+\s*[=,\[{]", scan.statements[start:offset])
    return first[1] if first else ""


def _width(unit: Unit, type_name: str, offset: int) -> int:
    names = underlying_types(unit, type_name, offset)
    matches = [VECTOR_TYPE.fullmatch(name) for name in names]
    widths = {int(each[2]) if each and "half" not in each[1] else 0 for each in matches}
    width = widths.pop() if len(widths) == 1 else 0
    return 0 if width and unit.ownership.is_own(min(names), offset) else width


def _rewrite(unit: Unit, braces: Span, type_name: str, width: int, *, is_element: bool) -> None:
    scan = unit.scan
    # HIP's has several `operator=`.
    if type_name in _HALF_PAIRS and _ASSIGNMENT.fullmatch(
        scan.statements, scan.scopes.statement_start(braces.start), braces.start
    ):
        unit.insert(braces.start, type_name)
    is_zero = _ZERO.fullmatch(scan.code, *braces)
    if is_zero and (width or _starts_with_vector(unit, type_name, braces.start)):
        unit.replace(*braces, "{}")
    if is_zero or width < 2:
        return
    items = [
        each for each in scan.brackets.split(braces.start + 1, braces.end - 1) if each[0] < each[1]
    ]
    designated = [_DESIGNATED.match(scan.code, each.start) for each in items]
    if is_element and all(designated):
        values = {
            m[1]: Span(m.end(), item.end) for m, item in zip(designated, items, strict=True) if m
        }
        pieces: list[Piece] = [p for name in "xyzw"[:width] for p in (", ", values.get(name, "0"))]
        unit.replace(items[0].start, items[-1].end, pieces[1:])
    elif is_element and (len(items) > 1 or _is_scalar(unit, items[0])):
        if len(items) < width:
            unit.insert(items[-1].end, ", 0" * (width - len(items)))
    elif not is_element and _is_scalar(unit, items[0]):
        # An array's items run on from one vector into the next.
        for first in range(0, len(items), width):
            group = items[first : first + width]
            unit.insert(group[0].start, "{")
            unit.insert(group[-1].end, ", 0" * (width - len(group)) + "}")


def _is_scalar(unit: Unit, item: Span) -> bool:
    text = unit.scan.at(item)
    name = re.fullmatch(r"-?(\w+)(?:\[.*\])?", text)
    declared = declared_type(unit.scan, name[1], item.start) if name else None
    if declared:
        return bool(
            _SCALAR_TYPE.fullmatch(min(underlying_types(unit, declared.strip(" *"), item.start)))
        )
    return bool(_SCALAR.fullmatch(text)) and "make_" not in text


def _starts_with_vector(unit: Unit, type_name: str, offset: int) -> bool:
    types = (_first_fields_type(scan, type_name) for scan in unit.scans_with(type_name))
    first = next(filter(None, types), None)
    return bool(first and _width(unit, first, offset))


@per_scan
def _first_fields_type(scan: Scan, struct: str) -> str | None:
    # The search is slow, and most names that get here are no structure.
    if _SCALAR_TYPE.fullmatch(struct) or not any(
        each.kind is Declares.TYPE for each in find_declarations(scan, struct)
    ):
        return None
    name = re.escape(struct)
    match = re.search(
        rf"struct\s+{name}\s*\{{\s*(\w+)\s+\w|\{{\s*(\w+)\s+\w[^{{}}]*\}}\s*{name}\s*;",
        scan.statements,
    )
    return (match[1] or match[2]) if match else None
