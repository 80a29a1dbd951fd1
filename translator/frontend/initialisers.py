"""Finds the braces that hold no statement: initialisers, and enumerations."""

from collections.abc import Iterator

from translator.core.spans import Span
from translator.frontend.lexer import token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan

_INNERMOST_LIST = regex(r"\{\s*+[^{};]++\}")
_ROWS_OF_NUMBERS = regex(r"(?:[\d\s,{}.+-]++|(?<=[\d.])[A-Za-z]\w*+)*+")


@per_scan
def find_initialisers(scan: Scan) -> dict[int, list[Span]]:
    """The stretches that hold each one's lists, by its outermost brace.

    A generated table is a single stretch, so that a rule with no interest in it skips its rows.
    """
    code = scan.statements
    found: dict[int, list[Span]] = {}
    known: dict[int, tuple[int, int]] = {}
    end = 0
    while braces := _INNERMOST_LIST.search(code, end):
        start, end = braces.span()
        outermost, _ = _root(scan, start, known)
        limit = scan.brackets.partner(outermost) or end
        if limit > end and (rows := _ROWS_OF_NUMBERS.match(code, end, limit)):
            end = code.rfind("}", start, rows.end()) + 1
        found.setdefault(outermost, []).append(Span(start, end))
    return found


def lists_in(scan: Scan, stretches: list[Span]) -> Iterator[Span]:
    """The innermost braces."""
    for stretch in stretches:
        for braces in _INNERMOST_LIST.finditer(scan.statements, *stretch):
            yield Span(*braces.span())


def lists_with_depths(scan: Scan, stretches: list[Span]) -> Iterator[tuple[Span, int]]:
    """Each with how far inside the outermost brace it is."""
    known: dict[int, tuple[int, int]] = {}
    return ((each, _root(scan, each.start, known)[1]) for each in lists_in(scan, stretches))


def _root(scan: Scan, brace: int, known: dict[int, tuple[int, int]]) -> tuple[int, int]:
    """The brace that opens the whole initialiser, and how far inside it this one is."""
    outer: list[int] = []
    while brace not in known and token_before(scan.statements, brace)[0] in ("{", ","):
        parent = scan.brackets.enclosing(brace)
        if parent is None or scan.statements[parent] != "{":
            break
        outer.append(brace := parent)
    root, depth = known.get(brace, (brace, 0))
    for parent in reversed(outer):
        known[parent] = root, depth
        depth += 1
    return root, depth
