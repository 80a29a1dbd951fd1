"""Rewrites a call from a table's template, keeping the layout and comments of its arguments."""

import re

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.patterns import regex
from translator.frontend.scan import Call, Scan
from translator.frontend.source import suffix_of

_CAST_TO_VOID = regex(r"\(\s*(?:const\s+)?void\s*\*\s*\)")
_PLACEHOLDER = regex(r"\{(\d+)(\.\.\.)?\}")


def fill_template(template: str, scan: Scan, call: Call) -> list[Piece] | None:
    """None if the call has too few arguments for the template."""
    arguments = call.arguments
    pieces: list[Piece] = []
    position, previous = 0, -1
    for placeholder in _PLACEHOLDER.finditer(template):
        between = template[position : placeholder.start()]
        position = placeholder.end()
        first = int(placeholder[1])
        if first >= len(arguments):
            if not placeholder[2]:
                return None
            pieces.append(between.rstrip().removesuffix(","))
            continue
        last = len(arguments) - 1 if placeholder[2] else first
        gap = Span(arguments[first - 1].end if first else call.open, arguments[first].start)
        mark = "," if first else "("
        if first == previous + 1 and mark in between:
            before, _, after = between.partition(mark)
            pieces += [before, gap, after.lstrip()]
        else:
            pieces += [between, *_comments_in(scan, gap)]
        pieces.append(Span(arguments[first].start, arguments[last].end))
        previous = last
    closing_gap = Span(arguments[-1].end if arguments else call.open + 1, call.close)
    rest = template[position:]
    if rest.endswith(")"):
        return [*pieces, rest[:-1], closing_gap, ")"]
    return [*pieces, *_comments_in(scan, closing_gap), rest]


def with_suitable_casts(template: str, scan: Scan, call: Call) -> str:
    """Leave out a cast that the argument has already, and write those for C in C."""
    for index, argument in enumerate(call.arguments):
        if _CAST_TO_VOID.match(scan.at(argument)):
            template = template.replace(
                f"reinterpret_cast<const void *>({{{index}}})", f"{{{index}}}"
            )
    if suffix_of(scan.source.path) == ".c":
        return re.sub(r"\w+_cast<([^<>]+)>", r"(\1)", template)
    return template


def _comments_in(scan: Scan, gap: Span) -> list[Piece]:
    """What a gap between arguments holds besides its punctuation, if that is more than space."""
    kept = "".join(
        text
        for text, code in zip(scan.text[gap.start : gap.end], scan.at(gap), strict=True)
        if code not in "(,"
    )
    return [kept] if "/" in kept else []
