"""Reads a declaration as parts: words, marks, and bracketed groups taken whole."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import is_identifier, token_after, token_before
from translator.frontend.scan import Scan

# These take a parenthesised group that is no parameter list.
ALIGNMENTS = frozenset({"__align__", "alignas", "__builtin_align__"})
ATTRIBUTES = ALIGNMENTS | {"__attribute__", "__declspec", "__launch_bounds__", "__maxnreg__"}
STORAGE = frozenset({"static", "extern", "inline"})
# Brackets that hold a pointer to a function, or a variable's initial values.
NO_PARAMETERS = re.compile(r"\(\s*(?:[-*\d\"']|(?:true|false|nullptr|NULL)\b)")
_PASTED_WORD = re.compile(r"\w+(?:\s*##\s*\w+)*")
_STARTS_STATEMENT = frozenset({"else", "do", "template"})


class Part(NamedTuple):
    text: str  # a word or a mark; for a group, only its opening bracket
    start: int
    end: int

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


def parts_of(scan: Scan, start: int, end: int | None = None) -> Iterator[Part]:
    """Stops at a closing bracket, and at the end of a macro. `<` after a word opens a group."""
    code, directive = scan.code_around(start), scan.directive_at(start)
    limit = min(directive.end if directive else len(code), len(code) if end is None else end)
    previous = ""
    while True:
        text, start = token_after(code, start)
        if not text or start >= limit or text in ")]}":
            return
        after = start + len(text)
        if text in "([{":
            after = (scan.brackets.partner(start) or limit) + 1
        elif text == "<" and is_identifier(previous) and previous != "operator":
            after = scan.brackets.template_end(start, limit) or after
        elif word := _PASTED_WORD.match(code, start):
            text, after = word[0], word.end()
        yield Part(text, start, after)
        previous, start = text, after


def items_of(scan: Scan, group: Span) -> list[list[Part]]:
    """The comma-separated declarations inside a pair of brackets."""
    items: list[list[Part]] = [[]]
    for part in parts_of(scan, group.start + 1, group.end - 1):
        if part.text == ",":
            items.append([])
        else:
            items[-1].append(part)
    return [item for item in items if item]


def declaration_start(scan: Scan, qualifier: int) -> int:
    """Where the specifiers around a qualifier begin, after any template head."""
    code, macro = scan.code_around(qualifier), scan.macro_at(qualifier)
    floor, start = macro.body.start if macro else 0, qualifier
    while True:
        token, position = token_before(code, start)
        if token == ")" and (opening := scan.brackets.partner(position)) is not None:
            token, position = token_before(code, opening)
            if token not in ATTRIBUTES:
                return start
        elif not (is_identifier(token) or token in ("::", "*", "&")) or token in _STARTS_STATEMENT:
            return start
        # A word on an earlier line may be a macro that needs no semicolon.
        is_foreign = "\n" in code[position:start] and token not in STORAGE | ATTRIBUTES
        if position < floor or (is_foreign and not token.startswith("__")):
            return start
        start = position
