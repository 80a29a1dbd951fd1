"""Keeps a tree's summaries and translations between runs.

A changed file is translated again, with those that have it in sight or whose rules read it.
So is one whose rules asked which files have a word, if it gains or loses that word.
Everything is, after a change to the set of files, their includes, the CUDA-like names that they
declare or paste, an option, a mapping file, xlate or Python. The project's files are compared by
SHA-256, and xlate's own by size and time. The cache holds plain data and no code.

So whatever keeps an answer for later files must add what it read to `consulted` for each of them.
"""

import importlib.util
import marshal
import os
import sys
from collections.abc import Iterable, Iterator, Set
from functools import cache
from pathlib import Path
from typing import NamedTuple

from translator.core.options import Options
from translator.engine import Translation
from translator.frontend.index import Summary
from translator.project.job import Reads, digest_of, read_file
from translator.project.records import codec_for
from translator.tables import mappings_folder
from translator.tables.cache import Shelf, key_of
from translator.version import VERSION

_FORMAT = 2
_SHELF = Shelf("results", most_files=64, most_bytes=256 * 2**20)
_UNITS = Shelf("units", most_files=2048, most_bytes=256 * 2**20)
_UNSTEADY = b"changed during a run"


class _Stored(NamedTuple):
    digests: dict[str, bytes]
    summaries: dict[str, bytes]
    shape: bytes
    # Each with the files that it rests on, and the words that were sought for it.
    translations: dict[str, tuple[frozenset[str], frozenset[str], bytes]]


class Results:
    """Hands out what the last run stored and is still true, and stores this run's in its place."""

    def __init__(self, root: Path, options: Options, unit: str = "") -> None:
        self._root = root
        self._summaries, self._translations = codec_for(Summary), codec_for(Translation)
        self._key, self._shelf = _key_for(root / unit, options), _UNITS if unit else _SHELF
        self._old = _Stored(*(self._shelf.load(self._key) or ({}, {}, b"", {})))
        self._new = _Stored({}, {}, b"", {})
        self._unchanged: dict[str, bytes | None] = {}
        self._changed_words: set[str] = set()  # those that some file has gained or lost

    def summary(self, path: str) -> Summary | None:
        if path not in self._old.summaries or not self._are_unchanged([path]):
            return None
        stored = self._new.summaries[path] = self._old.summaries[path]
        summary: Summary = self._summaries.unpack(marshal.loads(stored))
        return summary

    def add_summary(self, summary: Summary | None, reads: Reads) -> None:
        self._note(reads.digests.items())
        if summary:
            self._new.summaries[summary.path] = marshal.dumps(self._summaries.pack(summary))
            if stored := self._old.summaries.get(summary.path):
                before: str = self._summaries.unpack(marshal.loads(stored)).words
                self._changed_words |= set(before.split(" ")) ^ set(summary.words.split(" "))

    def set_shape(self, shape: bytes) -> None:
        self._new = self._new._replace(shape=shape)
        if shape != self._old.shape:
            self._old.translations.clear()

    def translation(self, path: str) -> Translation | None:
        paths, words, stored = self._old.translations.get(path, ((), (), None))
        if stored is None or not self._are_unchanged(paths):
            return None
        if not self._changed_words.isdisjoint(words):
            return None
        self._new.translations[path] = self._old.translations[path]
        file: Translation = self._translations.unpack(marshal.loads(stored))
        original = self._unchanged[path] or b""
        return file._replace(original=original, data=file.data or original)

    def add_translation(self, file: object, reads: Reads) -> None:
        self._note(reads.digests.items())
        # A file that was all deleted would look like one with no edits.
        if isinstance(file, Translation) and reads.paths and (file.data or not file.original):
            data = b"" if file.data == file.original else file.data
            lean = file._replace(original=b"", data=data)
            stored = marshal.dumps(self._translations.pack(lean))
            self._new.translations[file.path] = reads.paths, reads.words, stored

    def save(self) -> None:
        if self._new != self._old and _UNSTEADY not in self._new.digests.values():
            self._shelf.store(self._key, tuple(self._new))

    def _note(self, digests: Iterable[tuple[str, bytes]]) -> None:
        for path, digest in digests:
            if self._new.digests.setdefault(path, digest) != digest:
                self._new.digests[path] = _UNSTEADY

    def _are_unchanged(self, paths: Iterable[str]) -> bool:
        for path in paths:
            if path not in self._unchanged:
                self._unchanged[path] = self._read_if_unchanged(path)
            if self._unchanged[path] is None:
                return False
        return True

    def _read_if_unchanged(self, path: str) -> bytes | None:
        """By content: a file's size and time can stay the same through an edit."""
        try:
            data = read_file(self._root, path)
        except (OSError, ValueError):
            return None
        digest = digest_of(data)
        self._note([(path, digest)])
        return data if digest == self._old.digests.get(path) else None


def _key_for(root: Path, options: Options) -> str:
    steady = [sorted(each) if isinstance(each, Set) else each for each in options]
    settings = ascii((_FORMAT, sys.version, root.resolve(), steady)).encode()
    return key_of([settings, _own_digest(), *(path.read_bytes() for path in options.mappings)])


@cache
def _own_digest() -> bytes:
    """Of xlate's code, tables and headers, and of the parser that it has.

    Installing or editing one changes its times, and reading them all would take four times as long.
    """
    package = Path(__file__).parent.parent
    stamps = [stamp for top in (package, mappings_folder()) for stamp in _stamps(top)]
    for name in ("tree_sitter", "tree_sitter_cuda"):
        spec = importlib.util.find_spec(name)
        stamps += [_stamp(name, Path(spec.origin).stat())] if spec and spec.origin else []
    return key_of([ascii([VERSION, sorted(stamps)]).encode()]).encode()


def _stamps(folder: Path | str) -> Iterator[tuple[str, int, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_file():
                yield _stamp(entry.name, entry.stat())
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _stamps(entry.path)


def _stamp(name: str, status: os.stat_result) -> tuple[str, int, int, int]:
    return name, status.st_size, status.st_mtime_ns, status.st_ctime_ns
