"""Names built with `##`: the leading token is renamed if that is right for every use."""

import re
from collections import Counter
from collections.abc import Iterator

from translator.core.findings import Code, Severity
from translator.core.spans import Span, Spans
from translator.frontend.pasting import Paste, Piece, find_pastes
from translator.rules.common import entries
from translator.rules.context import Context
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit
from translator.tables.vocabulary import is_branded

PASTED_NAME = Code(
    "pasted-name",
    Severity.ERROR,
    "Token pasting builds a name that renaming a prefix cannot reach.",
)
UNCHECKED_PASTE = Code(
    "unchecked-paste", Severity.WARNING, "Token pasting may build names that cannot be checked."
)
WRITTEN_OUT = Code(
    "macro-written-out", Severity.NOTE, "A macro's use gives way to the name it makes."
)


@rule(phase=Phase.CLAIM, codes=[PASTED_NAME, UNCHECKED_PASTE, WRITTEN_OUT, *entries.CODES])
def rename_pasted_names(unit: Unit) -> None:
    for paste in find_pastes(unit.scan):
        for piece in paste.pieces:
            unit.claim(piece.offset)
    if unit.embedded:
        return
    written_out = Spans(_write_out_made_names(unit))
    for path, offset in unit.context.pastes_by_file.get(unit.path, ()):
        uses = unit.context.pastes[path, offset]
        head, kept = uses[0].pieces[0], unit.context.target.kept_pastes
        spellings = ("##".join(piece.text for piece in use.pieces) for use in uses)
        if kept and all(map(kept.fullmatch, spellings)):
            continue
        new_head = _new_head(uses, unit.context)
        if path == unit.path and new_head != head.text and not written_out.holds(offset):
            unit.claim(offset)
            unit.replace(offset, offset + len(head.text), new_head)
        for use in uses:
            if use.site.path == unit.path and not written_out.holds(use.site.offset):
                _check(unit, use, new_head, is_only_use=len(uses) == 1)


def _write_out_made_names(unit: Unit) -> Iterator[Span]:
    """Those that libclang saw come out of a macro, and that no renamed paste gets right."""
    context = unit.context
    for offset, (name, end) in unit.model.file.told.made.items():
        entry = context.vocabulary.tables.names[name]
        pastes = (context.pastes[key] for key in context.pastes_by_file.get(unit.path, ()))
        own = [
            (e, uses) for uses in pastes for e in uses if e.name == name and e.site.offset == offset
        ]
        is_right = all(_built(use, _new_head(uses, context)) == entry.to for use, uses in own)
        if (own and is_right) or (not own and name in context.pasted_names):
            continue
        for code, message in entries.findings_of(entry, name, context):
            unit.report(code, offset, message)
        if entry.to is None or entry.to == name:
            continue
        if end and not entry.calls:
            unit.claimed.update(range(offset, end))
            unit.replace(offset, end, entry.to)
            for header in entry.include:
                unit.include(header, for_offset=offset)
            message = f"With the build's macros this makes `{name}`, so it becomes `{entry.to}`."
            unit.report(WRITTEN_OUT, offset, message)
            yield Span(offset, end)
        elif not own:
            message = (
                f"This macro makes `{name}`, which must become `{entry.to}`. Write the name out, "
                "or convert the macro's definition too."
            )
            unit.report(PASTED_NAME, offset, message)


def _built(use: Paste, new_head: str) -> str:
    return new_head + (use.name or "")[len(use.pieces[0].text) :]


def _possible_names(use: Paste, context: Context) -> list[str]:
    if use.name:
        return [use.name]
    pattern = re.compile("".join(r"\w*" if p.is_parameter else p.text for p in use.pieces))
    return sorted(filter(pattern.fullmatch, context.vocabulary.identifiers))


def _head_needed(name: str, head: Piece, context: Context) -> str | None:
    """The leading token with which the rest of the pieces build the right name, if any does."""
    entry = context.vocabulary.tables.names.get(name)
    if entry is None:
        return head.text
    rest = name[len(head.text) :]
    if entry.to and entry.to.isidentifier() and entry.to.endswith(rest) and entry.to != rest:
        return entry.to.removesuffix(rest)
    return None


def _new_head(uses: list[Paste], context: Context) -> str:
    head = uses[0].pieces[0]
    seen = [use for use in uses if use.name] or uses
    names = (name for use in seen for name in _possible_names(use, context))
    votes = Counter(filter(None, (_head_needed(name, head, context) for name in names)))
    return votes.most_common(1)[0][0] if votes else head.text


def _check(unit: Unit, use: Paste, new_head: str, *, is_only_use: bool) -> None:
    context, head, offset = unit.context, use.pieces[0], use.site.offset
    tables = context.vocabulary.tables.names
    if use.name is None:
        names = _possible_names(use, context)
        certain = all(
            _head_needed(name, head, context) == new_head
            and entries.is_plain(tables[name], context)
            for name in names
        )
        if is_only_use and is_branded(head.text) and not certain:
            spelling = "##".join(piece.text for piece in use.pieces)
            message = (
                f"`{spelling}` now begins with `{new_head}`, which is not right for every name "
                "that it can build, and the tree has no use of it to check. Check its uses by "
                "hand."
            )
            unit.report(UNCHECKED_PASTE, offset, message)
        return
    entry = tables.get(use.name)
    if (
        entry
        and use.name in unit.context.index.declared_names
        and unit.ownership.is_own(use.name, offset)
    ):
        entry = None
    built = _built(use, new_head)
    if entry:
        for code, message in entries.findings_of(entry, use.name, context):
            unit.report(code, offset, message)
        for header in entry.include:
            unit.include(header, for_offset=offset)
    wanted = entry.to if entry else use.name
    if wanted and wanted != built:
        message = (
            f"This builds `{built}` by token pasting, but `{use.name}` must become `{wanted}`. "
            "Write the name out in full."
        )
        unit.report(PASTED_NAME, offset, message)
    elif entry and entry.calls:
        forms = "; ".join(f"`{form}`" for _, form in entry.calls)
        message = f"This builds `{built}` by token pasting. Some calls need more: {forms}."
        unit.report(UNCHECKED_PASTE, offset, message)
