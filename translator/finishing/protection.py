"""Takes back the edits that the rules made in parts of a file which must stay as they are."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from translator.core.edits import Edit
from translator.core.spans import Span
from translator.frontend.lexer import skip_space, skip_space_back
from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.rules.draft import Draft
from translator.rules.unit import Unit, run_rules

_ADDED_INCLUDE = re.compile(r"\s*#include\b")
# All but what the rest of the file needs for its structure: braces, conditions and pragmas.
_CONTENT = re.compile(r"(^[ \t]*#[ \t]*(?:if|el|endif|pragma).*)|[^{}\n]", re.MULTILINE)


def adds_include(edit: Edit) -> bool:
    first = edit.pieces[0] if edit.pieces else ""
    return edit.start == edit.end and isinstance(first, str) and bool(_ADDED_INCLUDE.match(first))


def protect(draft: Draft, spans: Iterable[Span]) -> list[Edit]:
    """Gives the edits that are dropped. An edit that only carries a span along is kept."""
    regions = _merged(spans)
    kept: list[Edit] = []
    dropped: list[Edit] = []
    is_source = isinstance(draft, Unit)
    for edit in draft.edits:
        if not (is_source and adds_include(edit)):
            (dropped if _alters(edit, regions) else kept).append(edit)
    if isinstance(draft, Unit):
        # CUDA in a region keeps a file from counting as ported, though it has its includes.
        includes = _includes_without(draft, regions)
        kept[:0] = [each for each in includes if kept or not _is_present(each, draft.source.text)]
    draft.edits = kept
    return dropped


def keep_only(unit: Unit, construct: Span) -> None:
    """The toolkit's includes are translated too, since they declare what the construct becomes."""
    start, end = construct
    for edit in unit.edits:
        if edit.start < construct.end and construct.start < edit.end:
            start, end = min(start, edit.start), max(end, edit.end)
    directives = (include.directive for include in unit.scan.includes)
    kept = _merged([Span(start, end + 1), *(Span(each.start, each.end) for each in directives)])
    starts = [0, *(each.end for each in kept)]
    ends = [*(each.start for each in kept), len(unit.scan.text)]
    protect(unit, map(Span, starts, ends))


def _is_present(addition: Edit, text: str) -> bool:
    return all(line in text for line in str(addition.pieces[0]).splitlines())


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(each for each in spans if each.start < each.end):
        if merged and span.start <= merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def _overlapping(regions: Sequence[Span], start: int, end: int) -> Iterable[Span]:
    for index in range(bisect_right(regions, start, key=lambda each: each.end), len(regions)):
        if regions[index].start >= max(end, start + 1):
            return
        yield regions[index]


def _alters(edit: Edit, regions: Sequence[Span]) -> bool:
    carried = [piece for piece in edit.pieces if isinstance(piece, Span)]
    return not all(
        any(piece.start <= region.start and region.end <= piece.end for piece in carried)
        for region in _overlapping(regions, edit.start, edit.end)
    )


def _includes_without(unit: Unit, regions: Sequence[Span]) -> list[Edit]:
    """The includes that the file would get if the regions were not there."""
    code, text = unit.scan.code, unit.scan.text
    parts: list[str] = []
    position = 0
    for region in regions:
        # A region begins and ends in a comment, which must go whole. Header names are blank too.
        names = (each.name.end for each in unit.scan.includes if each.name.end <= region.start)
        start = max(skip_space_back(code, region.start), position, *names)
        end = skip_space(code, region.end)
        parts += (text[position:start], _CONTENT.sub(lambda m: m[1] or " ", code[start:end]))
        position = end
    parts.append(text[position:])
    if not "".join(parts[::2]).strip():
        return []
    source = Source(unit.path, "".join(parts).encode("latin-1"))
    source.newline = unit.source.newline
    rest = run_rules(Scan(source), unit.context)
    return list(filter(adds_include, rest.edits))


def lift_includes(unit: Unit, spans: Iterable[Span]) -> None:
    """Move the includes that would be added within a span, or at its end, to the line before it."""
    fences = _merged(Span(each.start, each.end + 1) for each in spans)
    for index, edit in enumerate(unit.edits):
        for fence in _overlapping(fences, edit.start, edit.end) if adds_include(edit) else ():
            start = unit.scan.code.rfind("\n", 0, fence.start) + 1
            lines = str(edit.pieces[0]).strip() + unit.source.newline
            unit.edits[index] = Edit(start, start, (lines,))
