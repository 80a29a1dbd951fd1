"""Shifts by 32, as in the lane mask `~0u >> (32 - lane)`.

NVIDIA's GPUs shift every bit out. Others take the count modulo 32, and so shift nothing. Two
shorter shifts give NVIDIA's result everywhere.
"""

import re

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.lexer import token_before
from translator.frontend.patterns import regex
from translator.rules.common.entries import BEHAVIOUR_DIFFERS
from translator.rules.definitions import GPU_WORDS, constant, is_device_only, meanings
from translator.rules.unit import Unit

_OPERAND = r"\w+(?:\.\w+)?(?:\(\))?|\([^()]*\)"
_COUNT = (
    rf"(?:(?P<size>\w+)\s*-\s*(?P<below>{_OPERAND})|(?P<above>{_OPERAND})\s*\+\s*1[uU]?"
    r"|(?P<whole>\w+))"
)
_SHIFT = regex(rf"(<<=?|>>=?)(?![<>=])\s*(\()?\s*{_COUNT}(?(2)\s*\))(?=\s*(?:[;,)\]&|^?:<>=!]|$))")
_SIGNS = (regex(r"<<"), regex(r">>"))
_LANE_NAME = regex(r"(?i)(?:\w+\.|_*(?:my|get|warp)?_?)lane_?(?:id|idx|index)?(?:\(\))?")
_LANE_VALUE = regex(r"\(?\s*[\w.]+(?:\(\))?\s*([&%])\s*([^&|^?<>+*]+?)\s*\)?")
_NARROW_LITERAL = regex(r"(?:0[xX][\da-fA-F]{1,8}|\d{1,9})[uU]?")
_WARP = 32


def split_wide_shifts(unit: Unit) -> None:
    scan = unit.scan
    if scan.words.isdisjoint(GPU_WORDS):
        return
    for sign in (each for pattern in _SIGNS for each in pattern.finditer(scan.code)):
        directive = scan.directive_at(sign.start())
        end = directive.end if directive else len(scan.code)
        shift = _SHIFT.match(scan.code, sign.start(), end)
        one_less = shift and _count_less_one(unit, shift)
        if not shift or not one_less or not _is_surely_a_shift(unit, shift.start()):
            continue
        if shift[1].endswith("="):
            message = (
                "This count can reach 32. NVIDIA's GPUs then shift every bit out, and others "
                "shift nothing. Shift by one less, and then by 1."
            )
            unit.report(BEHAVIOUR_DIFFERS, shift.start(), message)
        else:
            unit.replace(*shift.span(), [f"{shift[1]} ", *one_less, f" {shift[1]} 1"])


def _is_surely_a_shift(unit: Unit, sign: int) -> bool:
    """Code that the host runs too, as a macro's may be, could be writing to a stream."""
    scan = unit.scan
    if scan.directive_at(sign):
        may_run_on_device = bool(scan.macro_at(sign))
    elif is_device_only(unit, sign):
        return True
    else:
        function = scan.scopes.function_at(sign)
        may_run_on_device = function is not None and "__device__" in scan.at(function.head)
    left, start = token_before(scan.code, sign)
    starts_from_number = left[:1].isdigit() and token_before(scan.code, start)[0] != "<"
    return may_run_on_device and (starts_from_number or scan.code.startswith(">>", sign))


def _count_less_one(unit: Unit, shift: re.Match[str]) -> list[Piece] | None:
    """None unless the count runs from 1 to 32."""
    at = shift.start()
    if shift["above"] and _is_lane(unit, shift["above"], at):
        return [Span(*shift.span("above"))]
    if shift["below"] and _is_lane(unit, shift["below"], at) and _is_32(unit, shift["size"], at):
        return ["(31 - ", Span(*shift.span("below")), ")"]
    is_narrow = shift["whole"] and _NARROW_LITERAL.fullmatch(token_before(unit.scan.code, at)[0])
    return ["31"] if is_narrow and _is_32(unit, shift["whole"], at) else None


def _is_32(unit: Unit, expression: str, offset: int) -> bool:
    is_logical = unit.options.warp == "logical"
    return (
        constant(unit, expression.replace("warpSize", "32" if is_logical else "?"), offset) == _WARP
    )


def _is_lane(unit: Unit, operand: str, offset: int) -> bool:
    texts = meanings(unit, operand, offset) if operand.isidentifier() else {operand}
    for text in texts:
        if value := _LANE_VALUE.fullmatch(text.strip()):
            bound = value[2] + ")" * (value[2].count("(") - value[2].count(")"))
            return _is_32(unit, f"{bound} + 1" if value[1] == "&" else bound, offset)
    # The name alone will not do where a sum could take it to -1 or to 32.
    function = unit.scan.scopes.function_at(offset)
    code = unit.scan.at(function.body) if function else " ".join(f"{operand} = {t}" for t in texts)
    name = re.escape(operand)
    is_moved = rf"\b{name}\s*(?:=(?!=)[^;]*[-+](?!>)|[-+][-+=])|[-+]{{2}}\s*{name}\b"
    return bool(_LANE_NAME.fullmatch(operand)) and not re.search(is_moved, code)
