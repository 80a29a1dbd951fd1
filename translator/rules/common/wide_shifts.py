"""Shifts in masks and bit fields, whose count may reach the width, as in `(1u << n) - 1`.

NVIDIA's GPUs then shift every bit out. Others take the count modulo the width. The count is marked
with a type whose shift operators give NVIDIA's result everywhere.
"""

from translator.frontend.patterns import regex
from translator.model.expressions import bare, callee_name, last_name, uncast, with_parentheses
from translator.model.functions import Space
from translator.model.syntax import Node
from translator.model.types import Type, promoted
from translator.model.unknown import Unknown
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.unit import Unit

_MARK = "shift_count"
# Not before a string, a small number or the end of a template's arguments, and no launch.
_SHIFT = regex(r"""(?:<<|>>)=?+(?!\s*+(?:["';,)<>:{*&]|[12]?\d[uU]?\s*[;,)\]&|^?:<>=!]|std\b))""")
_BITWISE = ("&", "|", "^", "~", "&=", "|=", "^=")


@rule(codes=[UNSUPPORTED_FEATURE])
def keep_wide_shifts(unit: Unit) -> None:
    model, code = unit.model, unit.scan.code
    for sign in _SHIFT.finditer(code) if unit.is_for_nvcc and not unit.is_c else ():
        offset = sign.start()
        if (
            code[offset - 1] in "<>"
            or not unit.is_live(offset)
            or model.space_at(offset) == Space.HOST
        ):
            continue
        shifts = [each for each in model.nodes_at(offset) if each.operator == sign[0]]
        if not any(_may_pass_width(unit, each) and _is_for_bits(unit, each) for each in shifts):
            continue
        count = shifts[0].child("right")
        span = model.span_of(count, at=offset) if count else None
        if span and count and count.kind == "parenthesized_expression" and code[span.start] == "(":
            unit.wrap(span, f"xlate::{_MARK}", "")
        elif span:
            unit.wrap(span, f"xlate::{_MARK}(", ")")
        else:
            message = (
                "This count may reach the width. NVIDIA's GPUs then shift every bit out, and "
                "others do not. Put the whole count in parentheses, and convert again."
            )
            unit.report(UNSUPPORTED_FEATURE, offset, message)
        unit.include("xlate/shifts.h", for_offset=offset)


def _may_pass_width(unit: Unit, shift: Node) -> bool:
    model, left, count = unit.model, shift.child("left"), shift.child("right")
    if not left or not count or callee_name(count) == _MARK:
        return False
    type_, given, space = model.type_of(left), model.type_of(count), model.space_around(shift)
    if any(isinstance(e, Type) and not (e.is_integer or e.is_enum) for e in (type_, given)):
        return False
    # Of what the host runs too, a value of unknown type could be a stream.
    if space == Space.HOST or (
        isinstance(type_, Unknown) and not type_.is_dependent and space != Space.DEVICE
    ):
        return False
    size = model.size_of(promoted(type_)) if isinstance(type_, Type) else 4
    value = model.value_of(count)
    is_by_lane = unit.options.warp == "native" and "warpSize" in count.words
    return (
        isinstance(value, Unknown)
        or is_by_lane
        or not value.within(0, 8 * (size if isinstance(size, int) else 4) - 1)
    )


def _is_for_bits(unit: Unit, shift: Node) -> bool:
    """Others scale a number, by a count that has no reason to reach the width."""
    model, outer = unit.model, with_parentheses(shift).parent
    left, count = (uncast(shift.child(each) or shift) for each in ("left", "right"))
    found = model.resolve(count) if count.kind == "identifier" else []
    sources = [
        count,
        *(bare(e.initial) for e in ([] if isinstance(found, Unknown) else found) if e.initial),
    ]
    value = model.value_of(count)
    return (
        shift.kind == "assignment_expression"
        or not isinstance(value, Unknown)
        or _is_fixed(unit, left)
        or any(each.operator in ("-", "+") for each in sources)
        or left.operator in (*_BITWISE, "<<", ">>")
        or bool(outer and outer.operator in (*_BITWISE, "<<", ">>"))
    )


def _is_fixed(unit: Unit, value: Node) -> bool:
    """A constant, even if its value is not known, as in `T{1}`, `UINT32_C(1)` or `Mask<T>::all`."""
    if not isinstance(unit.model.constant_of(value), Unknown):
        return True
    if value.kind in ("call_expression", "compound_literal_expression"):
        given = value.children[-1].children
        is_limit = "numeric_limits" in value.words
        return is_limit or (len(given) == 1 and _is_fixed(unit, uncast(given[0])))
    if value.kind == "binary_expression":  # which `(T)-1` is read as
        return unit.model.is_type(bare(value.children[0])) and _is_fixed(unit, value.children[-1])
    found = unit.model.resolve(value) if last_name(value).kind == "identifier" else []
    return not isinstance(found, Unknown) and any("constexpr" in each.specifiers for each in found)
