"""A conversion as a unified diff, for `patch -p1` or `git apply` in the source folder."""

import difflib
import io
import os
from collections.abc import Iterator

from translator.project.conversion import Conversion


def unified_diff(conversion: Conversion) -> Iterator[bytes]:
    for name, file in conversion.files.items():
        yield from file_diff(name, file.original, file.data)
    for name, data in conversion.support.items():
        if not (conversion.tree.root / name).exists():
            yield from file_diff(name, None, data)


def file_diff(name: str, old: bytes | None, new: bytes) -> Iterator[bytes]:
    if old == new:
        return
    # A tab ends a name that has spaces.
    path = os.fsencode(name) + (b"\t" if " " in name else b"")
    old_name = b"/dev/null" if old is None else b"a/" + path
    old_lines, new_lines = io.BytesIO(old or b"").readlines(), io.BytesIO(new).readlines()
    for line in difflib.diff_bytes(
        difflib.unified_diff, old_lines, new_lines, old_name, b"b/" + path
    ):
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"
