"""Finds the decisions that code takes on the compute capability, which no target has."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.conditions import evaluate
from translator.frontend.lexer import after_last_statement, token_after, token_before, trimmed
from translator.frontend.nesting import Nesting
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.rules.common.references import qualifier_before
from translator.rules.definitions import is_member_through_macro
from translator.rules.unit import Unit

CAPABILITY = Code(
    "compute-capability", Severity.WARNING, "Code acts on NVIDIA's compute capability."
)
CAPABILITY_SETTLED = Code(
    "capability-settled", Severity.NOTE, "A capability test has one answer on all current GPUs."
)

_ATTRIBUTES = {
    "cudaDevAttrComputeCapabilityMajor": "major",
    "cudaDevAttrComputeCapabilityMinor": "minor",
    "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR": "major",
    "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR": "minor",
}
_CURRENT_NVIDIA = ((7, 5), (8, 0), (8, 6), (8, 9), (9, 0), (10, 0), (12, 0))
_OBJECT = r"[\w.:]+(?:\[[^\]]*\]|\(\)|->\w+|\.\w+)*?"
_FIELD = regex(rf"({_OBJECT})\s*(?:\.|->)\s*(major|minor)\b(?!\s*\()")
_ASSIGNMENT = regex(r"(?:^|[\s,])(\w+)\s*=(?!=)([^=]*)$")
_COMPARES = regex(r"[=!]=|(?<![<>-])[<>](?![<>])")
_SHOWS = regex(r"print|log|format|to_string|message|\bcout\b|\bcerr\b", re.IGNORECASE)
_CONDITION_EDGE = regex(r"[;{}?,]|(?<![=!<>])=(?!=)|\breturn\b")


class Use(NamedTuple):
    offset: int
    test: str = ""  # in terms of `major` and `minor`; empty if the value goes out of sight

    def answer(self, version: tuple[int, int]) -> str | None:
        """`true` or `false`, if nothing but the capability decides."""
        return _answer(self.test, *version) if self.test else None

    def settled_answer(self, versions: Iterable[tuple[int, int]]) -> str | None:
        """The one answer that these versions share with all of NVIDIA's current GPUs, if any."""
        answers = set(map(self.answer, (*versions, *_CURRENT_NVIDIA)))
        return answers.pop() if len(answers) == 1 else None


@lru_cache(maxsize=1024)
def _answer(test: str, major: int, minor: int) -> str | None:
    value = evaluate(test, {"major": major, "minor": minor}.get)
    return None if value is None else "true" if value else "false"


def capability_uses(unit: Unit) -> Iterator[Use]:
    scan = unit.scan
    # Each place that holds the capability, with its value as an expression in major and minor.
    places = dict(_fields(unit))
    holders = []
    for query in _queries(unit):
        if isinstance(query, Use):
            yield query
        else:
            holders.append(query)
    for span in places:
        holders += _assigned_from(unit, span, places)
    reaches: dict[str, list[tuple[Span, str]]] = {}
    for name, value, origin in holders:
        function = scan.scopes.function_at(origin)
        reach = Span(origin + 1, function.body.end if function else len(scan.code))
        reaches.setdefault(name, []).append((reach, value))
    for name, values in zip(reaches, map(Nesting, reaches.values()), strict=True):
        for offset in scan.offsets(name):
            held = values.innermost(offset)
            if held and not scan.is_member(offset) and token_before(scan.code, offset)[0] != "&":
                places[Span(offset, offset + len(name))] = held
    reported: set[int] = set()
    for span in sorted(places):
        line = scan.source.line_of(span.start)
        if line not in reported and (use := _use_at(unit, span, places)):
            reported.add(line)
            yield use


def _fields(unit: Unit) -> Iterator[tuple[Span, str]]:
    scan = unit.scan
    for offset, name in scan.find(["major", "minor"]):
        if not scan.is_member(offset):
            continue
        start = max(scan.code.rfind("\n", 0, offset), offset - 200, 0)
        matches = _FIELD.finditer(scan.code, start, offset + len(name) + 8)
        field = next((match for match in matches if match.start(2) == offset), None)
        is_written = token_after(scan.code, offset + len(name))[0] == "="
        if field and not is_written and _is_device_properties(unit, field[1]):
            yield Span(field.start(), offset + len(name)), name


def _is_device_properties(unit: Unit, expression: str, *, follow: bool = True) -> bool:
    name = re.findall(r"\w+", re.sub(r"\[.*?\]", "", expression))[-1]
    if "prop" in name.lower() and "auto" not in unit.scan.words:
        return True
    if any(_declares_properties(scan, name) for scan in unit.scans_with("cudaDeviceProp")):
        return True
    # `auto &each : all` and `auto first = all[0]` have the type of `all`.
    copied = "auto" in unit.scan.words and re.search(
        rf"auto(?<!\wauto)\b[\s&*]*(?:const[\s&*]+)?{name}\s*[:=]\s*[&*]?(?!{name}\b)(\w+)",
        unit.scan.code,
    )
    if copied and follow:
        return _is_device_properties(unit, copied[1], follow=False)
    # With a type from a header outside the tree, the name is all there is to go by.
    return "prop" in name.lower()


@per_scan
def _declares_properties(scan: Scan, name: str) -> bool:
    declared = rf"cudaDeviceProp\b[\s>*&]*(?:const\b[\s*&]*|\w+\s*,[\s*&]*)*{name}\b"
    return bool(re.search(declared, scan.code))


def _queries(unit: Unit) -> Iterator[tuple[str, str, int] | Use]:
    """The local variables that calls fill in, and the calls whose result goes elsewhere."""
    scan = unit.scan
    for offset in scan.offsets("major") if "cudaDeviceProp" in scan.words else ():
        if offset in unit.claimed:  # its type is known
            continue
        is_pointer = qualifier_before(unit, offset) == "cudaDeviceProp"
        if is_pointer or (not scan.is_member(offset) and is_member_through_macro(unit, offset)):
            yield Use(offset)
    for offset, name in unit.uses([*_ATTRIBUTES, "cuDeviceComputeCapability"]):
        opening = scan.brackets.enclosing(offset) if name in _ATTRIBUTES else offset + len(name)
        call = scan.call_after(opening) if opening is not None else None
        fields = [_ATTRIBUTES[name]] if name in _ATTRIBUTES else ["major", "minor"]
        for argument, field in zip(call.arguments if call else [], fields, strict=False):
            variable = re.fullmatch(r"&\s*(\w+)", scan.at(argument))
            if call and variable and scan.scopes.function_at(offset):
                yield variable[1], field, call.close
            elif field == "major":
                yield Use(offset)


def _assigned_from(unit: Unit, span: Span, places: dict[Span, str]) -> list[tuple[str, str, int]]:
    scan = unit.scan
    start = after_last_statement(scan.code, span.start)
    end = scan.code.find(";", span.end)
    assignment = _ASSIGNMENT.search(scan.code, start, span.start)
    if not assignment or end < 0 or _COMPARES.search(scan.code, assignment.start(2), end):
        return []
    value = _in_fields(unit, Span(assignment.start(2), end), places)
    # What a call returns is no capability; the call itself is reported.
    return [] if re.search(r"\w\s*\(", value) else [(assignment[1], value, end)]


def _in_fields(unit: Unit, expression: Span, places: dict[Span, str]) -> str:
    text, position = "", expression.start
    for span in sorted(each for each in places if position <= each.start < expression.end):
        if position <= span.start and span.end <= expression.end:
            text += f"{unit.scan.code[position : span.start]}({places[span]})"
            position = span.end
    return text + unit.scan.code[position : expression.end]


def _condition_around(unit: Unit, span: Span) -> tuple[Span, str]:
    """The expression that the value is part of, and the function or keyword that takes it."""
    scan = unit.scan
    opening = scan.brackets.enclosing(span.start)
    while opening is not None and scan.code[opening] == "(":
        taker = token_before(scan.code, opening)[0]
        if taker.isidentifier() and taker != "return":
            break
        opening = scan.brackets.enclosing(opening)
    else:
        taker = ""
    floor = 0 if opening is None else opening + 1
    ceiling = (scan.brackets.partner(opening) if opening is not None else None) or len(scan.code)
    edges = list(_CONDITION_EDGE.finditer(scan.code, max(floor, span.start - 400), span.start))
    following = _CONDITION_EDGE.search(scan.code, span.end, ceiling)
    start = edges[-1].end() if edges else floor
    taker = taker or (edges[-1][0] if edges else "")
    end = following.start() if following else ceiling
    # In `n * (major > 2 ? a : b)`, the test begins inside the parenthesis.
    inner = scan.brackets.enclosing(end)
    start = inner + 1 if inner is not None and inner >= start else start
    return trimmed(scan.code, start, end), taker


def _use_at(unit: Unit, span: Span, places: dict[Span, str]) -> Use | None:
    scan = unit.scan
    condition, taker = _condition_around(unit, span)
    text = scan.at(condition)
    if _COMPARES.search(text):
        return Use(span.start, _in_fields(unit, condition, places))
    is_shown = _SHOWS.search(taker) or _SHOWS.search(text) or re.search(r'<<\s*["\']', text)
    is_followed = taker == "=" and _assigned_from(unit, span, places) and _is_local(unit, span)
    # Pairs and tuples of the two fields serve to find GPUs that are alike, which still works.
    is_key = taker in ("make_pair", "make_tuple") and "return" not in _statement_before(unit, span)
    return None if is_shown or is_followed or is_key else Use(span.start)


def _is_local(unit: Unit, span: Span) -> bool:
    """Whether the statement declares the variable that it assigns, so all its uses are in sight."""
    return bool(re.match(r"\s*(?:[\w:]+\s+)+\w+\s*=", _statement_before(unit, span)))


def _statement_before(unit: Unit, span: Span) -> str:
    code = unit.scan.statements
    return code[after_last_statement(code, span.start) : span.start]
