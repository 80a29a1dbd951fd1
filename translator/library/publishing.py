"""Turns the engine's results, which count bytes, into the library's, which count characters."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, cast

from translator import engine
from translator.core import findings
from translator.frontend.source import NotTextError, Source
from translator.library.results import Edit, Finding, Lines, Translation
from translator.support import support_files

_SURROGATE = re.compile("[\ud800-\udfff]")


def to_bytes(text: str) -> bytes:
    """Half of a surrogate pair has no UTF-8, so one other character stands in for it."""
    return _SURROGATE.sub("\ufffd", text).encode()


def public_findings(found: Iterable[findings.Finding]) -> tuple[Finding, ...]:
    return tuple(
        Finding(f.path, f.line, f.column, f.code, cast(Any, f.severity.value), f.message)
        for f in found
    )


def header_texts(names: Iterable[str], target: str) -> dict[str, str]:
    return {name: data.decode() for name, data in support_files(names, target).items()}


def public_translation(file: engine.Translation, target: str, text: str | None) -> Translation:
    """`text` is what the caller gave, if the file did not come from disk."""
    try:
        source = Source(file.path, file.original)
        raw, codec = source.text, source.codec
    except NotTextError:
        raw, codec = file.original.decode("latin-1"), "utf-8"
    is_cr_only = b"\r" in file.original and b"\n" not in file.original
    try:
        decoded = raw.encode("latin-1").decode(codec)
    except UnicodeDecodeError:
        codec, decoded = "latin-1", raw
    newline = "\r" if is_cr_only else "\n"
    original = decoded.replace("\n", newline) if text is None else text
    edits = tuple(_edits(file, raw, original, codec, newline))
    ends = [0, *(edit.end.offset for edit in edits)]
    parts = (original[end : e.start.offset] + e.text for end, e in zip(ends, edits, strict=False))
    return Translation(
        file.path,
        file.output_path,
        original,
        "".join(parts) + original[ends[-1] :],
        file.data,
        edits,
        public_findings(file.findings),
        header_texts(file.support_headers, target),
    )


def _edits(
    file: engine.Translation, raw: str, original: str, codec: str, newline: str
) -> Iterator[Edit]:
    def decoded(piece: str) -> str:
        return piece.encode("latin-1").decode(codec, "replace")

    lines = Lines(original)
    position, offset = 0, int(original.startswith("\ufeff"))
    for change in file.changes():
        start = offset + len(decoded(raw[position : change.start]))
        position, offset = change.end, start + len(decoded(raw[change.start : change.end]))
        new = decoded(change.text).replace("\n", newline)
        if new != original[start:offset]:
            yield Edit(lines.position(start), lines.position(offset), new)
