"""Undoes the tables' call templates: their casts, moved arguments and dropped arguments."""

import re
from typing import NamedTuple

from translator.core.edits import Piece
from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.lexer import trimmed
from translator.frontend.scan import Call, Scan
from translator.frontend.source import Source
from translator.rules.common.entries import ARGUMENTS_DIFFER
from translator.rules.cuda.forward import reshaped_calls
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

TOOLKIT_SIGNATURE = Code(
    "toolkit-signature", Severity.WARNING, "A call has a form that the newest CUDA has changed."
)

_ANY_COUNT = -1
_PLACEHOLDER = re.compile(r"\{(\d+)(\.\.\.)?\}")
_DROPPED = re.compile(r"\(\(void\)\(\{(\d+)\}\), (.*)\)")
_DROPPED_BEFORE = re.compile(r"\(\(void\)\((.*)\), $", re.DOTALL)
_PLAIN_CAST = re.compile(r"\((?:(?!hip|HIP)\w+|hip\w*Complex) \*+\)\(\{\d+\}\)")


class _Form(NamedTuple):
    """A template, taken apart."""

    arity: int  # of the CUDA call
    dropped: int | None  # the argument that is only evaluated, in `((void)(x), call)`
    arguments: list[str]


@rule(phase=Phase.CLAIM, codes=[ARGUMENTS_DIFFER, TOOLKIT_SIGNATURE])
def undo_templates(unit: Unit) -> None:
    reshaped = reshaped_calls(unit.options)
    for offset, name in unit.uses(reshaped):
        cuda, entry = reshaped[name]
        if call := unit.scan.call_after(offset + len(name)):
            forms = [form for each in entry.calls if (form := _form(name, *each))]
            forms = [form for form in forms if _needs_undoing(unit, name, form)]
            if not any(_undo(unit, offset, call, cuda, form) for form in forms):
                for form in forms:
                    _report(unit, offset, call, cuda, form)


def _form(name: str, count: int, template: str) -> _Form | None:
    """None for a template that leads to another function, which has a way back of its own."""
    dropped = _DROPPED.fullmatch(template)
    scan = Scan(Source("", (dropped[2] if dropped else template).encode()))
    call = scan.call_after(len(name)) if scan.code.startswith(f"{name}(") else None
    if not call:
        return None
    return _Form(count, int(dropped[1]) if dropped else None, list(map(scan.at, call.arguments)))


def _order(form: _Form) -> list[int]:
    return [int(found[1]) for each in form.arguments if (found := _PLACEHOLDER.search(each))]


def _moves_arguments(form: _Form) -> bool:
    has_constants = len(_order(form)) < len(form.arguments)
    is_sorted = _order(form) == sorted(_order(form))
    return form.dropped is not None or not is_sorted or (has_constants and form.arity == _ANY_COUNT)


def _needs_undoing(unit: Unit, name: str, form: _Form) -> bool:
    """CUDA takes a default that is written out, and a cast that drops `const`, as they are."""
    wrapped = (
        e for e in form.arguments if _PLACEHOLDER.search(e) and not _PLACEHOLDER.fullmatch(e)
    )
    return (
        _moves_arguments(form)
        or not all(map(_PLAIN_CAST.fullmatch, wrapped))
        or bool(unit.context.vocabulary.tables.names[name].calls)
    )


def _undo(unit: Unit, offset: int, call: Call, cuda: str, form: _Form) -> bool:
    scan, whole = unit.scan, Span(offset, call.close + 1)
    originals = _original_arguments(scan, call, form)
    if originals is None:
        return False
    if form.dropped is not None:
        opening = scan.brackets.enclosing(offset)
        before = None if opening is None else _DROPPED_BEFORE.match(scan.code, opening, offset)
        if not before or scan.brackets.partner(before.start()) != whole.end:
            return False
        originals[form.dropped] = Span(*before.span(1))
        whole = Span(before.start(), whole.end + 1)
    kept = [originals[index] for index in sorted(originals)]
    pieces: list[Piece] = [cuda, Span(call.open, call.arguments[0].start)]
    for previous, span in zip([None, *kept], kept, strict=False):
        pieces += [_separator(call, previous, span), span] if previous else [span]
    unit.replace(*whole, [*pieces, Span(call.arguments[-1].end, call.close + 1)])
    for position in range(*whole):
        if not any(span.start <= position < span.end for span in kept):
            unit.claim(position)
    return True


def _original_arguments(scan: Scan, call: Call, form: _Form) -> dict[int, Span] | None:
    """By their place in CUDA's call; None if the call is not as the template writes it."""
    given = list(call.arguments)
    originals: dict[int, Span] = {}
    for position, pattern in enumerate(form.arguments):
        placeholder = _PLACEHOLDER.search(pattern)
        if not given:
            return originals if placeholder and placeholder[2] else None
        if placeholder and placeholder[2]:
            taken = len(given) - (len(form.arguments) - position - 1)
            if taken < 1:
                return None
            originals[int(placeholder[1])] = Span(given[0].start, given[taken - 1].end)
            given = given[taken:]
            continue
        argument = given.pop(0)
        if not placeholder:
            if scan.at(argument) != pattern:
                return None
            continue
        before, after = pattern[: placeholder.start()], pattern[placeholder.end() :]
        inner = Span(argument.start + len(before), argument.end - len(after))
        is_wrapped = scan.at(argument).startswith(before) and scan.at(argument).endswith(after)
        if not is_wrapped or (after and scan.brackets.partner(inner.end) != inner.start - 1):
            return None
        originals[int(placeholder[1])] = trimmed(scan.code, *inner)
    return None if given else originals


def _separator(call: Call, previous: Span, following: Span) -> Piece:
    """Arguments that stay neighbours keep the layout and comments between them."""
    for left, right in zip(call.arguments, call.arguments[1:], strict=False):
        if left.start < previous.end <= left.end and right.start <= following.start < right.end:
            return Span(left.end, right.start)
    return ", "


def _report(unit: Unit, offset: int, call: Call, cuda: str, form: _Form) -> None:
    if not _moves_arguments(form):
        if any(each.startswith("&") for each in form.arguments):
            message = f"`{cuda}` takes the symbol itself, where HIP takes its address."
            unit.report(ARGUMENTS_DIFFER, offset, message)
    elif form.arity == _ANY_COUNT:
        message = f"`{cuda}` takes other arguments than this call has. Change them by hand."
        unit.report(ARGUMENTS_DIFFER, offset, message)
    elif len(call.arguments) < form.arity:
        message = (
            f"This is `{cuda}` as CUDA 12 declares it. From CUDA 13 on it takes {form.arity} "
            "arguments: change the call if you build with that."
        )
        unit.report(TOOLKIT_SIGNATURE, offset, message)
