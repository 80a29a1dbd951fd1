"""`__shared__` variables become references to objects in the work-group's local memory."""

import re
from collections.abc import Iterator

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.declarations import find_declarations
from translator.frontend.lexer import find_word, token_before
from translator.frontend.scan import Scan
from translator.frontend.scopes import Kind, Scope
from translator.rules.sycl.parts import parts_of
from translator.rules.sycl.variables import (
    Declarator,
    Variables,
    base_type,
    keep_declared_type,
    next_line,
    read_variables,
    rewrite,
    spaced,
    type_of,
    variables_in,
)
from translator.rules.unit import Unit

SHARED = frozenset({"__shared__"})
_LABEL = re.compile(r"[;{}:]\s*(?:(case|default)\b|(\w+)\s*:(?!:))")


def apply(unit: Unit) -> None:
    scan = unit.scan
    for variables in variables_in(unit, scan, SHARED):
        if not variables.declarators:
            _rewrite_anonymous_union(unit, variables)
            continue
        base, preamble = base_type(unit, variables)
        is_local = is_in_function(scan, variables)
        is_reference = is_local and not _is_jumped_past(scan, variables.start)
        declare = _as_reference if is_reference else _as_handle
        declarations = [
            declare(scan, variables, each, type_of(scan, base, each))
            for each in variables.declarators
        ]
        rewrite(unit, variables, [preamble + declarations[0], *declarations[1:]])
        names = [each.name for each in variables.declarators]
        if is_reference:
            _capture_by_reference(unit, names)
        if is_local and (not is_reference or "decltype" in scan.words):
            for use in (use for name in names for use in _uses(scan, name)):
                keep_declared_type(unit, *use)
                if not is_reference:
                    unit.replace(*use, [use, ".get()"])


def is_in_function(scan: Scan, variables: Variables) -> bool:
    """A macro that declares shared memory is nearly always used inside one."""
    return bool(scan.directive_at(variables.start) or scan.scopes.function_at(variables.start))


def _is_jumped_past(scan: Scan, start: int) -> bool:
    """C++ forbids a jump past a reference's declaration, to a label in its scope."""
    if scan.words.isdisjoint(("switch", "goto")) or scan.directive_at(start):
        return False
    block, function = next(scan.scopes.around(start)), scan.scopes.function_at(start)
    code, body = scan.statements, function.body if function else block.body
    for label in _LABEL.finditer(code, start, block.body.end):
        if label[1] and scan.brackets.enclosing(label.start(1)) == block.body.start:
            return True
        jumps = re.compile(rf"\bgoto\s+{label[2]}\b").finditer(code, *body) if label[2] else ()
        if any(not start < each.start() < block.body.end for each in jumps):
            return True
    return False


def _uses(scan: Scan, name: Span) -> Iterator[Span]:
    word, block = scan.at(name), next(scan.scopes.around(name.start), None)
    declarations = find_declarations(scan, word)
    inner = [each for each in declarations if each.local and each.offset > name.start]
    for use in find_word(scan.code, word, name.end, block.body.end) if block else ():
        is_hidden = any(each.local and each.offset <= use < each.local.end for each in inner)
        if not is_hidden and not scan.is_member(use) and token_before(scan.code, use)[0] != "::":
            yield Span(use, use + len(word))


def _alignment(variables: Variables) -> list[Piece]:
    return [", ", *variables.alignment] if variables.alignment else []


def _as_reference(
    _scan: Scan, variables: Variables, declarator: Declarator, whole_type: list[Piece]
) -> list[Piece]:
    start: list[Piece] = ["auto &", declarator.name, " = xlate::"]
    if "extern" in variables.words:
        return [*start, "dynamic_local_memory<", *whole_type, ">()"]
    return [*start, "local_memory<", *whole_type, *_alignment(variables), ">([] {})"]


def _as_handle(
    scan: Scan, variables: Variables, declarator: Declarator, whole_type: list[Piece]
) -> list[Piece]:
    """An empty constant, whose `get()` finds the memory."""
    start = "static " * is_in_function(scan, variables) + "constexpr xlate::"
    if "extern" in variables.words:
        return [f"{start}dynamic_local_variable<", *whole_type, "> ", declarator.name]
    tag = [f", struct {scan.at(declarator.name)}_tag", *_alignment(variables), "> "]
    return [f"{start}local_variable<", *whole_type, *tag, declarator.name]


def _rewrite_anonymous_union(unit: Unit, variables: Variables) -> None:
    """Its members are variables of the function, so each gets a reference."""
    scan, record = unit.scan, variables.record
    if not record or not is_in_function(scan, variables):
        return
    ends = (part.end for part in parts_of(scan, record.start + 1) if part.text == ";")
    starts = [record.start + 1, *ends][:-1]
    members = [read_variables(unit, scan, start) for start in starts]
    names = [each.name for member in members if member for each in member.declarators]
    if not names or None in members:
        return
    whole = scan.at(names[0]) + "_union"
    then = ";" + next_line(unit, variables)
    pieces: list[Piece] = [
        *("typedef ", *spaced(variables.type), f"{whole}_type{then}"),
        *(f"auto &{whole} = xlate::local_memory<{whole}_type", *_alignment(variables), ">([] {})"),
        *(f"{then}auto &{name} = {whole}.{name}" for name in map(scan.at, names)),
    ]
    for span in variables.dropped:
        unit.claim(span.start)
    unit.replace(variables.start, record.end, pieces)
    _capture_by_reference(unit, [Span(*name) for name in names], after=record.end)


def _capture_by_reference(unit: Unit, names: list[Span], *, after: int = 0) -> None:
    """A lambda sees a `__shared__` variable itself, but would copy what a reference names."""
    scan = unit.scan
    block = next(scan.scopes.around(after or names[0].start), None)
    if not block or scan.directive_at(names[0].start) or "[" not in scan.at(block.body):
        return
    for name in names:
        word = scan.at(name)
        uses = find_word(scan.statements, word, max(after, name.end), block.body.end)
        lambdas = {
            scope
            for use in uses
            if not scan.is_member(use)
            for scope in scan.scopes.around(use)
            if scope.kind is Kind.FUNCTION and not scope.name and scope.body.start > name.start
        }
        for scope in lambdas:
            _add_capture(unit, scope, word)


def _add_capture(unit: Unit, function: Scope, name: str) -> None:
    code = unit.scan.statements
    close = function.body.start
    while (token := token_before(code, close))[0] != "]" and token[0]:
        close = unit.scan.brackets.partner(token[1]) or token[1] if token[0] == ")" else token[1]
    close = token[1]
    opening = unit.scan.brackets.partner(close)
    captures = [each.strip() for each in code[(opening or close) + 1 : close].split(",")]
    if "&" in captures:
        return
    is_first = captures == [""] and not any(edit.start == close for edit in unit.edits)
    unit.insert(close, f"&{name}" if is_first else f", &{name}")
