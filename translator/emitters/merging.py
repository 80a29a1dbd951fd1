"""Merges a user's edits with a new translation."""

import re
import tempfile
from collections import Counter
from pathlib import Path

from translator.frontend.source import NotTextError, Source
from translator.project.git import git

_MINE, _BASE, _NEW = "your edits", "the last translation", "the new translation"
_CONFLICT = re.compile(rf"^(?:<{{7}} {_MINE}|>{{7}} {_NEW})\r?$", re.MULTILINE)
_CONFLICT_COUNTS = range(128)  # `git merge-file` ends with one


def merged(mine: bytes, base: bytes, new: bytes) -> bytes | None:
    """In the encoding and line ends of `mine`. None if it is not text, or there is no git."""
    try:
        sources = [Source("", each) for each in (mine, base, new)]
    except NotTextError:
        return None
    with tempfile.TemporaryDirectory() as folder:
        for name, source in zip((_MINE, _BASE, _NEW), sources, strict=True):
            text = source.text
            if source.newline != sources[0].newline:
                text = re.sub("\r?\n", sources[0].newline, text)
            Path(folder, name).write_bytes(text.encode("latin-1"))
        command = "merge-file", "--stdout", _MINE, _BASE, _NEW
        result = git(Path(folder), *command, statuses=_CONFLICT_COUNTS)
    try:
        return None if result is None else sources[0].encode(result.decode("latin-1"))
    except UnicodeError:  # 8-bit text has no one meaning in a UTF-16 file
        return None


def conflict_line(data: bytes) -> int | None:
    """The line of the first marker that a merge has left."""
    try:
        source = Source("", data)
    except NotTextError:
        return None
    marker = _CONFLICT.search(source.text)
    return source.line_of(marker.start()) if marker else None


def likeness(one: bytes, other: bytes) -> float:
    """The share of their text that lies in lines which both have."""
    ones, others = (Counter(map(bytes.strip, each.splitlines())) for each in (one, other))
    shared, whole = (sum(map(len, each.elements())) for each in (ones & others, ones + others))
    return 2 * shared / whole if whole else 0
