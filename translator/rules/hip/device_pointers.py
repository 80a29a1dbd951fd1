"""`CUdeviceptr` is an integer, but `hipDeviceptr_t` is a `void *`, which has no arithmetic."""

import re
from collections.abc import Iterator

from translator.core.spans import Span
from translator.frontend.declarations import Declaration, find_declarations
from translator.frontend.lexer import (
    after_last_statement,
    is_identifier,
    skip_space_back,
    token_after,
    token_before,
)
from translator.frontend.nesting import Nesting
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.rules.unit import Unit

_TYPE = "CUdeviceptr"
_DECLARATION = regex(rf"(?:vector\s*<\s*{_TYPE}\s*>|{_TYPE})(?=([^;(){{}}]*))")
_DECLARATOR = regex(
    r"(?:^|,)\s*(?:const\s+)?&?\s*(\*?)\s*(?:const\s+)?(\w+)\s*(\[?)(?:(?<=\[)|(?=[=,]|$))"
)
_OPERATOR = regex(r"\s*(\+\+|--|->|&&|\|\||(?:[-+*/%&|^]|<<|>>)=?|)")
_NAMED_CAST = regex(rf"\b(?:static|reinterpret)_cast\s*<\s*{_TYPE}\s*>")
_TYPE_ENDING = regex(rf"\*|\w+_t|int|long|{_TYPE}")
_OFFSETTING = ("+", "-")
_INTEGER_ONLY = ("*", "/", "%", "&", "|", "^", "<<", ">>")
_SCOPE_WORDS = frozenset({"return", "else", "case", "sizeof"})


def apply(unit: Unit) -> None:
    in_sight = _TYPE in unit.scan.words or "cuda.h" in unit.view.external_includes
    if not in_sight or unit.ownership.is_own(_TYPE, 0):
        return
    for offset in unit.scan.offsets(_TYPE):
        # Neither named cast takes all that CUDA's integer does.
        if cast := _NAMED_CAST.search(unit.scan.code, max(offset - 24, 0), offset + len(_TYPE) + 4):
            unit.replace(*cast.span(), ["(", Span(offset, offset + len(_TYPE)), ")"])
    for operand in sorted(set(_operands(unit))):
        _make_arithmetic(unit, operand)


def _operands(unit: Unit) -> Iterator[Span]:
    """The expressions whose type is plainly CUdeviceptr."""
    scan = unit.scan
    for name, is_array in {pair for each in unit.scans_with(_TYPE) for pair in _variables(each)}:
        for offset in scan.offsets(name):
            end = offset + len(name)
            following, position = token_after(scan.code, end)
            if (following == "[") != is_array or not _has_the_type(scan, name, offset):
                continue
            end = (scan.brackets.partner(position) or position) + 1 if is_array else end
            yield Span(_start_of_postfix(scan, offset), end)
    for offset in scan.offsets(_TYPE):
        if cast := _cast_at(scan, offset):
            yield cast


@per_scan
def _variables(scan: Scan) -> set[tuple[str, bool]]:
    """Each name, and whether it is an array."""
    return {
        (name, bool(pointer or bracket or declaration[0].startswith("vector")))
        for declaration in _DECLARATION.finditer(scan.code)
        for pointer, name, bracket in _DECLARATOR.findall(" ".join(declaration[1].split()))
    }


@per_scan
def _declarations(
    scan: Scan, name: str
) -> tuple[set[int], Nesting[Declaration], list[Declaration]]:
    """Their offsets, the local ones, and the others."""
    found = find_declarations(scan, name)
    locals_ = Nesting((each.local, each) for each in found if each.local)
    return {each.offset for each in found}, locals_, [each for each in found if not each.local]


def _has_the_type(scan: Scan, name: str, offset: int) -> bool:
    """Whether no declaration of another type hides the name here."""
    declarations, locals_, candidates = _declarations(scan, name)
    if offset in declarations:
        return False
    if (local := locals_.innermost(offset)) and not scan.is_member(offset):
        candidates = [local]
    for each in candidates:
        opening = scan.brackets.enclosing(each.offset)
        start = scan.scopes.statement_start(each.offset)
        if opening is not None and scan.code[opening] == "(":
            start = max(start, scan.code.rfind(",", start, each.offset))
        if _TYPE not in scan.code[start : each.offset]:
            return False
    return bool(candidates) or scan.is_member(offset) or not declarations


def _start_of_postfix(scan: Scan, start: int) -> int:
    token, position = token_before(scan.code, start)
    while token in (".", "->", "::"):
        token, start = token_before(scan.code, position)
        while token in (")", "]") and (opening := scan.brackets.partner(start)) is not None:
            token, position = token_before(scan.code, opening)
            start = position if is_identifier(token) or token in (")", "]") else opening
        token, position = token_before(scan.code, start)
    return start


def _cast_at(scan: Scan, offset: int) -> Span | None:
    code = scan.code
    previous, start = token_before(code, offset)
    following, position = token_after(code, offset + len(_TYPE))
    keyword, keyword_start = token_before(code, start)
    if (previous, following) == ("<", ">") and keyword.endswith("_cast"):
        call = scan.call_after(position + 1)
        return Span(keyword_start, call.close + 1) if call else None
    if following == "(" and not is_identifier(previous.replace("return", "")):
        call = scan.call_after(position)
        return Span(offset, call.close + 1) if call and code[position + 1] != "*" else None
    if (previous, following) != ("(", ")") or (is_identifier(keyword) and keyword != "return"):
        return None
    operand = re.compile(r"\s*&?\w+(?:(?:\.|->)\w+|\[[^\[\]]*\]|\(\s*\))*").match(
        code, position + 1
    )
    if operand:
        return Span(start, operand.end())
    call = scan.call_after(position + 1, templates=False)
    return Span(start, call.close + 1) if call else None


def _make_arithmetic(unit: Unit, operand: Span) -> None:
    code = unit.scan.code
    match = _OPERATOR.match(code, operand.end)
    after = match[1] if match else ""
    before, position = token_before(code, operand.start)
    neighbour, neighbour_start = token_before(code, position)
    is_binary = neighbour in (")", "]") or (
        neighbour[:1].isalnum() and neighbour not in _SCOPE_WORDS
    )
    # In `(void *)&pointer`, the parenthesis closes a cast and no operand.
    if neighbour == ")" and _TYPE_ENDING.fullmatch(token_before(code, neighbour_start)[0]):
        is_binary = False
    is_cast = before == ")" and _is_cast(unit.scan, position)
    if is_cast or (before in ("&", "*") and not is_binary):
        return
    if match and after[:-1] in _OFFSETTING + _INTEGER_ONLY and after.endswith("="):
        end = _end_of_expression(unit.scan, match.end())
        value = Span(token_after(code, match.end())[1], end)
        cast, symbol = " = (hipDeviceptr_t)((size_t)", f" {after[:-1]} ("
        unit.replace(operand.start, end, [operand, cast, operand, symbol, value, "))"])
    elif after in ("++", "--") and match:
        unit.replace(
            operand.start, match.end(), [operand, " = (char *)", operand, f" {after[0]} 1"]
        )
    elif (after in _INTEGER_ONLY and not _is_streamed(unit.scan, operand)) or (
        before in _INTEGER_ONLY[:6] and is_binary
    ):
        _as_integer(unit, operand)
    elif after in _OFFSETTING or (before in _OFFSETTING and is_binary):
        if re.search(
            r"[&%|]", _whole_expression(unit.scan, operand).replace("&&", "").replace("||", "")
        ):
            _as_integer(unit, operand)
        else:
            unit.insert(operand.start, "(char *)")


def _is_cast(scan: Scan, close: int) -> bool:
    opening = scan.brackets.partner(close)
    return opening is not None and token_before(scan.code, opening)[0] not in ("if", "while", "for")


def _is_streamed(scan: Scan, operand: Span) -> bool:
    return scan.code.endswith("<<", 0, skip_space_back(scan.code, operand.start))


def _end_of_expression(scan: Scan, start: int) -> int:
    opening = scan.brackets.enclosing(start)
    directive = scan.directive_at(start)
    limits = (
        scan.code.find(";", start),
        scan.brackets.partner(opening) if opening is not None else None,
        directive.body.end if directive else len(scan.code),
    )
    items = scan.brackets.split(
        start, min(each for each in limits if each is not None and each >= 0)
    )
    return items[0].end if items else start


def _assignment_around(scan: Scan, operand: Span) -> re.Match[str] | None:
    start = after_last_statement(scan.code, operand.start)
    return re.compile(r"(\w+)\s*=(?!=)\s*([\s(]*)$").search(scan.code, start, operand.start)


def _whole_expression(scan: Scan, operand: Span) -> str:
    """For `x = (pointer + 255) & ~255;`, all of the right side; otherwise nothing."""
    assignment = _assignment_around(scan, operand)
    if not assignment or not assignment[2]:
        return ""
    return scan.code[assignment.start(2) : _end_of_expression(scan, assignment.start(2))]


def _as_integer(unit: Unit, operand: Span) -> None:
    """Masks and remainders need an integer, and a result that is an address needs casting back."""
    scan = unit.scan
    assignment = _assignment_around(scan, operand)
    if assignment and (assignment[1], False) in _variables(scan):
        unit.insert(assignment.start(2), "(hipDeviceptr_t)(")
        unit.insert(_end_of_expression(scan, assignment.start(2)), ")")
    unit.insert(operand.start, "(size_t)")
