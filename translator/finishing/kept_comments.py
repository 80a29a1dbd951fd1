"""Keeps the comments inside a construct that a rule rewrites, so that no rule has to."""

from bisect import bisect_left
from collections.abc import Iterator

from translator.core.edits import Edit
from translator.core.spans import Span, Spans
from translator.frontend.lexer import find_comments
from translator.frontend.scan import Scan


def with_comments_kept(scan: Scan, edits: list[Edit]) -> list[Edit]:
    """A comment that an edit would drop follows the new text, as a block comment."""
    kept = list(edits)
    for index, edit in enumerate(edits):
        if scan.text.find("/", edit.start, edit.end) >= 0:
            kept[index] = edit._replace(pieces=(*edit.pieces, *_dropped_comments(scan, edit)))
    return kept


def _dropped_comments(scan: Scan, edit: Edit) -> Iterator[str]:
    before = bisect_left(scan.strings, (edit.start,))  # an edit may start inside a string
    strings = scan.strings[before - 1 : before] + scan.strings_in(Span(edit.start, edit.end))
    skipped = Spans([*strings, *(each for each in edit.pieces if isinstance(each, Span))])
    written = " ".join("".join(each for each in edit.pieces if isinstance(each, str)).split())
    for start, end in find_comments(scan.source.plain_text, edit.start, edit.end):
        if skipped.holds(start) or scan.code[start] != " ":
            continue
        is_line = scan.text.startswith("//", start)
        words = scan.text[start + 2 : end].removesuffix("" if is_line else "*/")
        words = words.replace("*/", "* /") + " " * is_line
        if not ("/" in written and " ".join(words.split()) in written):
            yield f" /*{words}*/"
