"""Narrowing in braces, which nvcc allows. The remedy is harmless, so rough types are enough."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.conditions import parse_integer
from translator.frontend.initialisers import find_initialisers, lists_in
from translator.frontend.lexer import token_after, token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.frontend.source import suffix_of
from translator.rules.definitions import constant, size_of, underlying_types
from translator.rules.unit import Unit

_TARGET = regex(r"([\w:]+(?:<.*>)?(?:\s+\w+)*?)(?:\s+\w+)?\s*(?:\[[^\]]*\]\s*)*=?\s*$", re.DOTALL)
_CONTAINER = regex(r"\w*(?:vector|array|initializer_list)\s*<([^,<>]+)")
_SPECIFIERS = regex(r"\b(?:__\w+__|static|const|constexpr|volatile|register|return|struct|new)\b")
_TYPE_BEFORE = regex(r"((?:\w+\s+)*\w+)(?:[\s*&]+\w+\s*(?:=[^,;()]*|\[\w*\])?,)*[\s*&]+$")
_FLOATING_LITERAL = regex(r"(?<![\w.])(?:\d+\.\d*|\.\d+|\d+(?=[eE]))(?:[eE][-+]?\d+)?([fF]?)")
_OPERAND = regex(r"(?<![\w.])[A-Za-z_]\w*(?:(?:\.|->)\w+)*")
_CAST = regex(r"(?:\(([\w\s]+)\)\s*[\w(]|static_cast\s*<([\w\s:]+)>|(\w+)\s*\()")
_FLAT_BODY = regex(r"\{([^{}]*)\}")
_INDEX = regex(r"(?:threadIdx|blockIdx|blockDim|gridDim)\.[xyz]")
_STATEMENTS = frozenset({"return", "else", "case", "sizeof", "new", "delete", "throw", "goto"})
# Generated tables repeat themselves, and each distinct name costs a search of the includes.
_MOST_EXPRESSIONS = 200


class _Number(NamedTuple):
    is_floating: bool
    size: int
    is_unsigned: bool = False


_INT, _UNSIGNED, _SIZE = _Number(False, 4), _Number(False, 4, True), _Number(False, 8, True)


def apply(unit: Unit) -> None:
    if suffix_of(unit.path) == ".c":
        return
    examined: set[tuple[str, _Number, int]] = set()
    for item, target in _initialisers(unit):
        text = unit.scan.at(item)
        narrows = _literal_narrows(text, target)
        if narrows is None:
            function = unit.scan.scopes.function_at(item.start)
            key = (text, target, function.body.start if function else 0)
            if key in examined or len(examined) > _MOST_EXPRESSIONS:
                continue
            examined.add(key)
            narrows = _narrows(unit, item, target)
        if narrows and unit.is_live(item.start):
            unit.include("xlate/narrowing.h", for_offset=item.start)
            return


@lru_cache(maxsize=1024)
def _literal_narrows(text: str, target: _Number) -> bool | None:
    """None if the text is no literal."""
    digits = text.lstrip("-+ ")
    if (value := parse_integer(digits)) is not None:
        return not _fits(-value if text[0] == "-" else value, target)
    return not target.is_floating if _FLOATING_LITERAL.fullmatch(digits) else None


def _initialisers(unit: Unit) -> Iterator[tuple[Span, _Number]]:
    scan = unit.scan
    for outermost, stretches in find_initialisers(scan).items():
        targets = _element_types(unit, outermost)
        most_rows = None if len(targets) == 1 else _MOST_EXPRESSIONS
        for braces in islice(lists_in(scan, stretches), most_rows) if any(targets) else ():
            if not _is_harmless_table(scan.at(braces), targets):
                items = scan.brackets.split(braces.start + 1, braces.end - 1)
                yield from ((item, each) for item, each in zip(items, cycle(targets)) if each)


def _is_harmless_table(braces: str, targets: list[_Number | None]) -> bool:
    """A quick answer for the long lists of plain numbers that generators write."""
    target = targets[0]
    if len(targets) > 1 or not target:
        return False
    others = {match[1].strip() for match in _after_small_numbers(target).finditer(braces, 1)}
    return all(_literal_narrows(item or "0", target) is False for item in others)


@cache
def _after_small_numbers(target: _Number) -> re.Pattern[str]:
    """Passes over the items that have too few digits to narrow, and takes the next."""
    sign = "" if target.is_unsigned else "-?"
    digits = 7 if target.is_floating else 2 * target.size
    number = rf"\d{{1,{digits}}}" + r"|\d+\.\d*(?:[eE][-+]?\d+)?[fF]?" * target.is_floating
    return re.compile(rf"(?:\s*+{sign}(?:{number})\s*+,)*+([^,}}]*+)[,}}]")


def _element_types(unit: Unit, brace: int) -> list[_Number | None]:
    """The types that the items of a list initialise, in turn."""
    scan = unit.scan
    head = _SPECIFIERS.sub(" ", scan.statements[scan.scopes.statement_start(brace) : brace])
    head = head.rstrip().removesuffix("=").rpartition("=")[2]
    container = _CONTAINER.search(head)
    target = _TARGET.fullmatch(" ".join(head.split())[-200:])
    if not target or head.split()[0] in ("enum", "typedef"):
        return []
    name = container[1] if container else target[1]
    if name == "dim3":
        return [_UNSIGNED]
    number = _number(unit, name, brace)
    return [number] if number else _field_types(unit, name, brace)


def _field_types(unit: Unit, name: str, offset: int) -> list[_Number | None]:
    for scan in unit.scans_with(name):
        if (body := _plain_struct(scan, name)) is not None:
            fields: list[_Number | None] = []
            for member in body.split(";")[:-1]:
                first, *others = member.partition("=")[0].split(",")
                type_text = " ".join(first.partition("[")[0].split()[:-1])
                number = None if "*" in member else _number(unit, type_text, offset)
                fields += [number] * (1 + len(others))
            return fields
    return []


@per_scan
def _plain_struct(scan: Scan, name: str) -> str | None:
    """The members of the first structure of this name that has no braces inside."""
    code = scan.statements
    for offset in scan.offsets(name):
        previous, start = token_before(code, offset)
        following, end = token_after(code, offset + len(name))
        if scan.directive_at(offset):
            continue
        if (previous, following) == ("struct", "{") and (body := _FLAT_BODY.match(code, end)):
            return body[1]
        if (previous, following) == ("}", ";"):
            body = _FLAT_BODY.fullmatch(code, max(code.rfind("{", 0, start), 0), start + 1)
            if body and body[1].rstrip().endswith(";"):
                return body[1]
    return None


def _number(unit: Unit, type_text: str, offset: int) -> _Number | None:
    name = min(underlying_types(unit, _SPECIFIERS.sub("", type_text), offset))
    is_scalar = re.fullmatch(
        r"(?:(?:unsigned|long|short|char|int|float|double|size_t|u?int\d+_t) ?)+", name
    )
    size = size_of(unit, name, offset) if is_scalar else None
    if not size:
        return None
    return _Number("float" in name or "double" in name, size, name.startswith(("u", "size_t")))


def _fits(value: int, target: _Number) -> bool:
    if target.is_floating:
        return abs(value) <= 2 ** (24 if target.size == 4 else 53)
    half = 2 ** (8 * target.size - 1)
    return 0 <= value < 2 * half if target.is_unsigned else -half <= value < half


def _narrows(unit: Unit, item: Span, target: _Number) -> bool:
    text = unit.scan.at(item)
    if "{" in text or '"' in text or text.startswith((".", "&", "'")):
        return False
    is_local = unit.scan.scopes.function_at(item.start) is not None
    value = constant(unit, text, item.start)
    if value is not None and not _fits(value, target):
        return True
    source = _type_of(unit, text, item.start) if is_local and not _is_constant(unit, text) else None
    if source is None or source == target:
        return False
    if source.is_floating != target.is_floating or source.size > target.size:
        return True
    return not source.is_floating and (
        target.is_unsigned > source.is_unsigned or source.size == target.size
    )


def _is_constant(unit: Unit, text: str) -> bool:
    names = _OPERAND.findall(re.sub(r"sizeof\s*\([^()]*\)", "", text))
    return all(unit.scan.defines(name) or (name.isupper() and len(name) > 1) for name in names)


def _type_of(unit: Unit, text: str, offset: int) -> _Number | None:
    """The usual arithmetic conversions, over the operands whose type can be seen."""
    cast = _CAST.match(text)
    if cast and (number := _number(unit, cast[1] or cast[2] or cast[3], offset)):
        return number
    text = re.sub(r"\[[^\]]*\]|(?<=\w)\([^()]*\)|^[^?]*\?", "", text)
    operands = [_Number(True, 4 if suffix else 8) for suffix in _FLOATING_LITERAL.findall(text)]
    for operand in _OPERAND.findall(text):
        if number := _declared_type(unit, operand, offset):
            operands.append(number)
    is_computed = bool(re.search(r"[-+*/%&|^<]", text.replace("->", "")))
    return max([*operands, _INT] if operands and is_computed else operands, default=None)


def _declared_type(unit: Unit, operand: str, offset: int) -> _Number | None:
    if _INDEX.fullmatch(operand):
        return _UNSIGNED
    name = re.split(r"\.|->", operand)[-1]
    if operand != name and name in ("size", "length"):
        return _SIZE
    if operand != name and name in "xyzw":
        return None
    for scan in unit.scans_with(name):
        places = scan.offsets(name)
        end = bisect_left(places, offset) if scan is unit.scan else len(places)
        for place in reversed(places[max(end - _MOST_EXPRESSIONS, 0) : end]):
            if type_text := _type_before(scan, place):
                return _number(unit, type_text, offset)
    return None


def _type_before(scan: Scan, offset: int) -> str | None:
    before = scan.statements[max(offset - 120, 0) : offset]
    before = re.split(r"[;{}()]", before)[-1]
    for start in reversed([0, *(comma.end() for comma in re.finditer(",", before))]):
        match = _TYPE_BEFORE.fullmatch(before[start:].lstrip().replace("std::", ""))
        if match and match[1].split()[-1] not in _STATEMENTS:
            return match[1]
    return None
