"""A conversion as a unified diff, for `patch -p1` or `git apply` in the source folder."""

import difflib
import io
import os
from collections.abc import Iterator

from translator.project.conversion import Conversion


def unified_diff(conversion: Conversion) -> Iterator[bytes]:
    for name, file in conversion.files.items():
        yield from file_diff(name, file.original, file.data, file.new_path)
    for name, data in conversion.support.items():
        if not (conversion.tree.root / name).exists():
            yield from file_diff(name, None, data)


def file_diff(
    name: str, old: bytes | None, new: bytes, new_name: str | None = None
) -> Iterator[bytes]:
    source, target = os.fsencode(name), os.fsencode(new_name or name)
    if new_name:
        yield b"diff --git a/%s b/%s\nrename from %s\nrename to %s\n" % (
            source,
            target,
            source,
            target,
        )
    if old == new:
        return
    ending = b"\t" if " " in name else b""  # a tab ends a name that has spaces
    old_label = b"/dev/null" if old is None else b"a/" + source + ending
    old_lines, new_lines = io.BytesIO(old or b"").readlines(), io.BytesIO(new).readlines()
    for line in difflib.diff_bytes(
        difflib.unified_diff, old_lines, new_lines, old_label, b"b/" + target + ending
    ):
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"
