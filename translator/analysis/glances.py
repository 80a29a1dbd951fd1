"""Looks at a function's tokens that rule a question out, and so spare most bodies a parse."""

from __future__ import annotations

from bisect import bisect_left

from translator.analysis.collectives import Collectives
from translator.core.spans import Span
from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.model.declarations import Declaration

_CONTROL = frozenset({"if", "else", "for", "while", "switch", "return", "goto"})
_SECOND_ARM = regex(r"\b(?:else|switch|return)\b|\?")
_PLAIN_ARM = regex(
    r"(?:else\s*(?:if\b[^\[]*\)\s*)?)\{|(?:else|\?)(?![^;]*\b(?:for|do|if)\b)[^;{]*;"
)
_OPEN_LOOP = regex(r"\bwhile\b|;\s*\)")


def _plain_body(function: Declaration) -> Span | None:
    """None if a macro may bring a branch, a loop or a jump, or the body is parsed already."""
    raw, file = function.statement.raw.child_by_field_name("body"), function.file
    body = function.statement.fragment.bodies.get(raw.start_byte) if raw else None
    macros = words_in(file.scan.at(body)) & file.macros.names if body else set()
    return None if any(file.macros.brought_by(each) & _CONTROL for each in macros) else body


def functions_that_may_cross(collectives: Collectives) -> list[Declaration]:
    """Those in which threads may meet from different arms of a branch."""
    found = [each for each in collectives.functions() if each.is_definition]
    words = collectives.words | collectives.names
    return [e for e in found if collectives.may_be_hidden or _may_be_in_second_arm(e, words)]


def _may_be_in_second_arm(function: Declaration, words: set[str]) -> bool:
    """Whether one of the words may stand behind an `else`, a `?`, a `case` or a `return`."""
    body, scan = _plain_body(function), function.file.scan
    if not body:
        return True
    found = scan.find(words | function.file.macros.bringing(words))
    places = sorted(offset for offset, _ in found if body.start < offset < body.end)
    for sign in _SECOND_ARM.finditer(scan.code, body.start, places[-1] if places else 0):
        arm = _PLAIN_ARM.match(scan.code, sign.start(), body.end)
        end = arm and (scan.brackets.partner(arm.end() - 1) if arm[0][-1] == "{" else arm.end())
        if not end or places[bisect_left(places, sign.end())] < end:
            return True
    return False


def may_have_open_loop(function: Declaration) -> bool:
    """One with no step of its own."""
    body = _plain_body(function)
    return not body or bool(_OPEN_LOOP.search(function.file.scan.code, *body))
