"""A file's text and changes as people read them, with the kind and library of each change."""

import re
from collections.abc import Iterator
from functools import partial

from translator.core.edits import Change
from translator.engine import Translation
from translator.frontend.source import NotTextError, Source, readable
from translator.reports.libraries import Libraries
from translator.reports.model import ChangeKind, ChangeRecord

_NAME = re.compile(r"\s*(?:(?:struct|enum|union)\s+)?(?:::)?[A-Za-z_]\w*(?:::\w+)*(?:::)?\s*")
_QUALIFIERS = re.compile(r"\s*(?:__[a-z]+__\s*)+")
_BUILT_IN_AS_CALL = re.compile(r"[\w:]+\(\)")
_INCLUDE = re.compile(r"\s*#\s*include\b")
_ONLY_INCLUDES = re.compile(r'\s*(?:#\s*include\s*[<"][^\n>"]*[>"]\s*)*')
_LINES_BEFORE = re.compile(r"(?:#.*\n)+")
_LINES_AFTER = re.compile(r"(?:\r?\n#include .*)+\Z")
_HELPERS = "xlate::"
_NEARBY = 200  # characters; a generated file may be one long line


def text_and_changes(
    file: Translation, target: str, libraries: Libraries
) -> tuple[str, list[ChangeRecord]] | None:
    """The offsets count characters of the text that is returned. None if the file is not text."""
    try:
        source = Source(file.path, file.original)
    except NotTextError:
        return None
    text, decoded = source.text, partial(_decoded, codec=source.codec)
    parts: list[str] = []
    records = []
    position = length = 0
    for start, end, new in (part for each in file.changes() for part in _parts(each, text)):
        if text[start:end] == new:
            continue
        kept, old = decoded(text[position:start]), decoded(text[start:end])
        before = text[max(start - _NEARBY, 0) : start].rpartition("\n")[2]
        after = text[end : end + _NEARBY].partition("\n")[0]
        kind = _kind(before, old, new, target)
        # A cast or an added argument names nothing itself, and belongs to the call on its line.
        line = "" if "\n" in new else before + after
        records.append(
            ChangeRecord(
                start=length + len(kept),
                end=length + len(kept) + len(old),
                text=decoded(new),
                kind=kind,
                library=libraries.of_code(file.path, old, line),
            )
        )
        parts += kept, old
        position, length = end, length + len(kept) + len(old)
    return "".join(parts) + decoded(text[position:]), records


def _parts(change: Change, text: str) -> Iterator[Change]:
    """Edits that touch come as one change. Apart, an added include and a rename are both plain."""
    start, end, new = change
    old = text[start:end]
    if old and "#" not in old and (before := _LINES_BEFORE.match(new)):
        yield Change(start, start, before[0])
        new = new[before.end() :]
    after = _LINES_AFTER.search(new) if old and "\n" not in old else None
    new = new[: after.start()] if after else new
    # A rewritten call writes its own closing bracket again, which is no change.
    while "(" not in old and old.endswith(")") and new.endswith(")"):
        old, new = old[:-1], new[:-1]
    yield Change(start, start + len(old), new)
    if after:
        yield Change(end, end, after[0])


def _decoded(text: str, codec: str) -> str:
    """Line by line, as for findings, so one stray byte does not garble the rest."""
    return text if text.isascii() else "\n".join(readable(line, codec) for line in text.split("\n"))


def _kind(line_before: str, old: str, new: str, target: str) -> ChangeKind:
    is_in_include = _INCLUDE.match(line_before)
    if is_in_include and old and "\n" not in new:
        return "rename"
    if _ONLY_INCLUDES.fullmatch(old) and _ONLY_INCLUDES.fullmatch(new) and (old + new).strip():
        return "include"
    if not (_NAME.fullmatch(old) or _QUALIFIERS.fullmatch(old)):
        return "rewrite"
    if not new.strip() or _BUILT_IN_AS_CALL.fullmatch(new):
        return "rename"
    # Between CUDA and HIP, a helper under another name means that the target does something
    # differently. In SYCL, most of the runtime is helpers.
    stands_out = target != "sycl" and new.startswith(_HELPERS) and new != _HELPERS + old
    return "rename" if _NAME.fullmatch(new) and not stands_out else "rewrite"
