"""A conversion as a unified diff, for `patch -p1` or `git apply` in the source folder."""

import difflib
import io
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from translator.emitters.outputs import links_of
from translator.project.conversion import Conversion

_FILE, _LINK = b"100644", b"120000"
_WINDOW = 400
_NEEDS_QUOTES = re.compile(rb'[\x00-\x1f"\\\x7f]')


def unified_diff(conversion: Conversion) -> Iterator[bytes]:
    root = conversion.tree.root
    for name, file in conversion.files.items():
        if not (root / name).is_symlink():
            yield from file_diff(name, file.original, file.data, file.new_path)
        elif file.data != file.original or file.new_path:
            # It leads out of the tree, and becomes a file as in an output folder.
            yield from _link_removal(root, name)
            yield from _creation(file.output_path, file.data)
    for name, (new_name, destination) in links_of(conversion).items():
        if (new_name, destination) != (name, conversion.tree.links[name]):
            yield from _link_removal(root, name)
            yield from _creation(new_name, os.fsencode(destination), _LINK)
    for name, data in conversion.support.items():
        if not (root / name).exists():
            yield from _creation(name, data)


def file_diff(name: str, old: bytes, new: bytes, new_name: str | None = None) -> Iterator[bytes]:
    if old == new and not new_name:
        return
    yield _heading(name, new_name or name)
    if new_name:
        yield b"rename from %s\nrename to %s\n" % (_quoted(name), _quoted(new_name))
    if old != new:
        yield from _hunks(f"a/{name}", old, f"b/{new_name or name}", new)


def matching_lines(olds: list[bytes], news: list[bytes]) -> dict[int, int]:
    """The new index of each line that stays."""
    blocks = _Matcher(olds, news).get_matching_blocks()
    return {old + step: new + step for old, new, size in blocks for step in range(size)}


def _creation(name: str, data: bytes, mode: bytes = _FILE) -> Iterator[bytes]:
    yield _heading(name, name) + b"new file mode %s\n" % mode
    yield from _hunks("/dev/null", b"", f"b/{name}", data)


def _link_removal(root: Path, name: str) -> Iterator[bytes]:
    yield _heading(name, name) + b"deleted file mode %s\n" % _LINK
    destination = os.readlink(root / name)  # noqa: PTH115  (a Path would drop a leading `./`)
    yield from _hunks(f"a/{name}", os.fsencode(destination), "/dev/null", b"")


def _heading(name: str, new_name: str) -> bytes:
    """Each file has one, or its hunks would pass for those of a renamed file before it."""
    return b"diff --git %s %s\n" % (_quoted(f"a/{name}"), _quoted(f"b/{new_name}"))


def _quoted(name: str) -> bytes:
    plain = os.fsencode(name)
    escaped = _NEEDS_QUOTES.sub(lambda match: b"\\%03o" % match[0][0], plain)
    return plain if escaped == plain else b'"%s"' % escaped


def _hunks(old_label: str, old: bytes, new_label: str, new: bytes) -> Iterator[bytes]:
    for sign, label in ((b"---", old_label), (b"+++", new_label)):
        # A tab ends a name that has spaces.
        yield b"%s %s%s\n" % (sign, _quoted(label), b"\t" * (" " in label))
    olds, news = io.BytesIO(old).readlines(), io.BytesIO(new).readlines()
    for group in _Matcher(olds, news).get_grouped_opcodes():
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = group[0], group[-1]
        yield b"@@ -%s +%s @@\n" % (_range(old_start, old_end), _range(new_start, new_end))
        for kind, old_start, old_end, new_start, new_end in group:
            yield from _marked(b" " if kind == "equal" else b"-", olds[old_start:old_end])
            yield from _marked(b"+", [] if kind == "equal" else news[new_start:new_end])


def _range(start: int, end: int) -> bytes:
    return b"%d,%d" % (start + (end > start), end - start)


def _marked(sign: bytes, lines: Sequence[bytes]) -> Iterator[bytes]:
    for line in lines:
        yield sign + (line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n")


class _Matcher(difflib.SequenceMatcher[bytes]):
    """Compares a window of lines at a time, since difflib is quadratic where changes are many."""

    def __init__(self, olds: list[bytes], news: list[bytes]) -> None:
        super().__init__(None, [], [])
        self._olds, self._news = olds, news

    def get_matching_blocks(self) -> list[difflib.Match]:
        blocks: list[difflib.Match] = []
        old = new = 0
        while old < len(self._olds) and new < len(self._news):
            olds, news = self._olds[old : old + _WINDOW], self._news[new : new + _WINDOW]
            found = difflib.SequenceMatcher(None, olds, news).get_matching_blocks()[:-1]
            # A match near the window's end may have a better one beyond it.
            sure = [each for each in found if each.a < _WINDOW // 2] or found[:1]
            blocks += (difflib.Match(old + a, new + b, size) for a, b, size in sure)
            a, b, size = sure[-1] if sure else (len(olds), len(news), 0)
            old, new = old + a + size, new + b + size
        return [*blocks, difflib.Match(len(self._olds), len(self._news), 0)]
