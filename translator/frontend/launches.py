"""Finds kernel launches: `kernel<<<grid, block>>>(arguments)`, however they are spaced."""

from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import is_identifier, skip_space_back, token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Call, Scan, per_scan

_OPENING = regex(r"<\s*<\s*<")
_CLOSING_MARK = regex(r"[(\[{;}]|<<<|>(?:\s*>){2,}")
_KEYWORDS = frozenset({"return", "else", "do"})


class Launch(NamedTuple):
    kernel: Span
    opening: Span  # the `<<<`
    configuration: list[Span]
    closing: Span | None  # the `>>>`; None if the launch is not closed
    call: Call | None  # None in a macro that leaves the arguments to its user


@per_scan
def find_launches(scan: Scan) -> list[Launch]:
    launches = []
    for match in _OPENING.finditer(scan.code):
        # `operator<< <T>` and the markers of a merge conflict are no launches.
        if token_before(scan.code, match.start())[0] in ("operator", "<") or scan.code.startswith(
            "<", match.end()
        ):
            continue
        opening = Span(*match.span())
        closing = _find_closing(scan, opening.end)
        configuration = scan.brackets.split(opening.end, closing.start) if closing else []
        call = scan.call_after(closing.end, templates=False) if closing else None
        launches.append(Launch(_kernel(scan, opening.start), opening, configuration, closing, call))
    return launches


def text_among_brackets(scan: Scan, span: Span) -> str:
    """The comments and space in a span that otherwise holds only `<` and `>`."""
    pairs = zip(scan.text[span.start : span.end], scan.at(span), strict=True)
    return "".join(text for text, code in pairs if code not in "<>")


def _find_closing(scan: Scan, position: int) -> Span | None:
    code = scan.code
    while mark := _CLOSING_MARK.search(code, position):
        if mark[0].startswith(">"):
            # In `width<T>>>>`, the launch takes the last three.
            start = mark.end()
            for _ in range(3):
                start = code.rfind(">", 0, start)
            return Span(start, mark.end())
        close = scan.brackets.partner(mark.start()) if mark[0] in "([{" else None
        if close is None:
            break
        position = close + 1
    return None


def _kernel(scan: Scan, opening: int) -> Span:
    """Walk back over a name with its qualifiers, template arguments, subscripts and pastes."""
    code = scan.code_around(opening)
    macro = scan.macro_at(opening)
    floor = macro.body.start if macro else 0
    start = end = skip_space_back(code, opening)
    wants_operand = True
    while True:
        token, position = token_before(code, start)
        if position < floor:
            break
        if not wants_operand:
            if token not in ("::", ".", "->", "##"):
                break
            wants_operand = True
        elif token in (")", "]") and (partner := scan.brackets.partner(position)) is not None:
            if token_before(code, partner)[0] in ("if", "for", "while"):
                break
            position = partner
        elif token == ">" and (partner := _template_start(scan, position)) is not None:
            position = partner
        elif is_identifier(token) and token not in _KEYWORDS:
            wants_operand = False
        else:
            break
        start = position
    return Span(start, end)


def _template_start(scan: Scan, position: int) -> int | None:
    depth = 0
    while position >= 0 and (character := scan.code[position]) not in ";{}":
        if character in ")]":
            position = scan.brackets.partner(position) or position
        elif character in "<>":
            depth += 1 if character == ">" else -1
            if not depth:
                return position
        position -= 1
    return None
