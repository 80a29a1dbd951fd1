"""Drops masks that name a whole warp, and warns where code counts on more than SYCL promises."""

import re

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.lexer import words_in
from translator.frontend.scan import Call, Scan
from translator.rules.common.templates import fill_template
from translator.rules.definitions import constant
from translator.rules.sycl.device_code import is_device_code
from translator.rules.unit import Unit

PARTIAL_SUB_GROUP = Code(
    "partial-sub-group",
    Severity.WARNING,
    "Only some lanes of a warp may reach an operation that SYCL defines for a whole sub-group.",
)
WARP_SYNCHRONOUS = Code(
    "warp-synchronous",
    Severity.WARNING,
    "Lanes exchange values through volatile memory, with no barrier.",
)

PARTIAL_ADVICE = (
    "SYCL wants the whole sub-group to make the call. DPC++'s CPU device acts on the lanes that "
    "are there from -O1 up, and is wrong at -O0. Let every lane take part, or test on your device."
)

_WITHOUT_MASK = {
    "__shfl_sync": "xlate::shuffle({1...})",
    "__shfl_up_sync": "xlate::shuffle_up({1...})",
    "__shfl_down_sync": "xlate::shuffle_down({1...})",
    "__shfl_xor_sync": "xlate::shuffle_xor({1...})",
    "__ballot_sync": "xlate::ballot({1})",
    "__any_sync": "sycl::any_of_group(xlate::sub_group(), {1})",
    "__all_sync": "sycl::all_of_group(xlate::sub_group(), {1})",
    "__syncwarp": "sycl::group_barrier(xlate::sub_group())",
}
_MASKED = (
    *_WITHOUT_MASK,
    *("__uni_sync", "__match_any_sync", "__match_all_sync"),
    *(f"__reduce_{each}_sync" for each in ("add", "min", "max", "and", "or", "xor")),
)
_FULL = 0xFFFFFFFF
_SPELLED_OUT = re.compile(r"\bUINT(?:32)?_MAX\b|(?:std::)?numeric_limits<\s*u[\w ]+>::max\(\)")
_TYPE_NAME = re.compile(r"\(\s*uint(?:32_t)?\s*\)|\b(?:uint(?:32_t)?|unsigned)(?=\s*\()")
_VOLATILE = re.compile(r"volatile\b[^;(){}=,\[]*?(\w+)\s*[=\[,;)]")
_SYNCHRONISES = re.compile(r"sync|barrier", re.IGNORECASE)
_LOOP_HEAD = re.compile(r"\b(?:for\s*\([^;]*;[^;]*;|while\b)[^;}]*$")
_DEEPEST = 4


def apply(unit: Unit) -> None:
    scan = unit.scan
    for offset, name in unit.uses(_MASKED):
        call = scan.call_after(offset + len(name), templates=False)
        is_declaration = any(each.offset == offset for each in unit.ownership.declared_here(name))
        if not call or not call.arguments or is_declaration:
            continue
        mask = call.arguments[0]
        if _is_full_constant(unit, scan.at(mask), offset):
            _drop_mask(unit, offset, name, call)
        elif "__activemask" not in scan.at(mask) and not _is_always_full(unit, mask):
            message = f"The mask of `{name}` may leave lanes out. {PARTIAL_ADVICE}"
            unit.report(PARTIAL_SUB_GROUP, offset, message)
    for offset, name in unit.uses(["__activemask"]):
        message = f"`{name}` is for lanes that have diverged. {PARTIAL_ADVICE}"
        unit.report(PARTIAL_SUB_GROUP, offset, message)
    _report_volatile_exchanges(unit)


def _is_full_constant(unit: Unit, mask: str, offset: int) -> bool:
    value = constant(unit, _TYPE_NAME.sub("", _SPELLED_OUT.sub("-1", mask)), offset)
    return value is not None and value & _FULL == _FULL


def _drop_mask(unit: Unit, offset: int, name: str, call: Call) -> None:
    """A local variable stays, since it would be left unused."""
    words = words_in(unit.scan.at(call.arguments[0]))
    is_local = any(each.local for word in words for each in unit.ownership.declared_here(word))
    if is_local or name not in _WITHOUT_MASK:
        return
    if pieces := fill_template(_WITHOUT_MASK[name], unit.scan, call):
        unit.claim(offset)
        unit.replace(offset, call.close + 1, pieces)
        unit.include("xlate/sub_group.hpp", for_offset=offset)


def _is_always_full(unit: Unit, mask: Span, depth: int = 0) -> bool:
    """Also a parameter of a function or macro that this file only ever gives a full mask."""
    scan = unit.scan
    if _is_full_constant(unit, scan.at(mask), mask.start):
        return True
    owner = _owner_of_parameter(scan, scan.at(mask).strip("() "), mask.start)
    if not owner or depth > _DEEPEST:
        return False
    name, definition, position = owner
    default = scan.at(definition.arguments[position]).partition("=")[2]
    has_full_default = bool(default) and _is_full_constant(unit, default, definition.open)
    calls = (scan.call_after(offset + len(name)) for offset in scan.offsets(name))
    verdicts = [
        _is_always_full(unit, call.arguments[position], depth + 1)
        if position < len(call.arguments)
        else has_full_default
        for call in calls
        if call and call != definition
    ]
    return all(verdicts) if verdicts else has_full_default


def _owner_of_parameter(scan: Scan, parameter: str, offset: int) -> tuple[str, Call, int] | None:
    """The name and the parameters of the function or macro, and this one's position."""
    if macro := scan.macro_at(offset):
        name, opening = macro.name, macro.directive.body.start + len(macro.name)
    elif (function := scan.scopes.function_at(offset)) and (
        parameters := scan.scopes.parameters_of(function.head)
    ):
        name, opening = function.name.rpartition("::")[2], parameters.start
    else:
        return None
    definition = scan.call_after(opening, templates=False)
    for position, each in enumerate(definition.arguments if definition else ()):
        if definition and re.findall(r"\w+", scan.at(each).partition("=")[0])[-1:] == [parameter]:
            return name, definition, position
    return None


def _report_volatile_exchanges(unit: Unit) -> None:
    """`v[i] += v[i + 16]; v[i] += v[i + 8];` is right only while a warp's lanes run in step."""
    scan, code = unit.scan, unit.scan.statements
    for keyword in scan.offsets("volatile"):
        declared = _VOLATILE.match(code, keyword)
        if not declared:
            continue
        function = scan.scopes.function_at(keyword)
        end = function.body.end if function else _end_of_next_body(scan, keyword)
        start = _first_exchange(code, declared[1], Span(declared.end(), end))
        if start is not None and is_device_code(unit, start):
            unit.report(
                WARP_SYNCHRONOUS,
                start,
                f"Lanes read each other's `{declared[1]}` with no barrier, and a sub-group need "
                "not run in step. Put __syncwarp() between each read and write, or use shuffles.",
            )


def _first_exchange(code: str, name: str, span: Span) -> int | None:
    """A store to a lane's own element, if a neighbour's is read before the next barrier."""
    store = re.compile(rf"\b{name}\s*\[([^;\]]+)\]\s*[-+*|&^]?=(?!=)[^;]*;")
    for found in store.finditer(code, *span):
        neighbour = re.compile(rf"\b{name}\s*\[{re.escape(found[1])}\s*[-+^][^\]]*\](?!\s*=[^=])")
        later = neighbour.search(code, found.end(), span.end)
        if later and not _SYNCHRONISES.search(code, found.end(), later.start()):
            return found.start()
        # A loop brings a step round to itself.
        loop = _LOOP_HEAD.search(code, max(span.start, found.start() - 200), found.start())
        closing = code.find("}", found.end()) if loop and "{" in loop[0] else found.end()
        is_step = neighbour.search(found[0])
        if loop and is_step and not _SYNCHRONISES.search(code, loop.start(), closing):
            return found.start()
    return None


def _end_of_next_body(scan: Scan, offset: int) -> int:
    brace = scan.statements.find("{", offset)
    return (brace >= 0 and scan.brackets.partner(brace)) or offset
