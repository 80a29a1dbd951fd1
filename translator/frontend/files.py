"""The project's files, read and scanned once for all the rules and files that ask."""

from collections.abc import Callable

from translator.frontend.lexer import words_in
from translator.frontend.scan import Scan
from translator.frontend.source import Source

# Characters of source. A scan takes about ten times as many bytes, so this bounds the memory.
_MOST_KEPT = 32_000_000


class ProjectFiles:
    def __init__(self, read: Callable[[str], Source]) -> None:
        self._read = read
        self._sources: dict[str, Source] = {}  # the one that was last asked for comes last
        self._scans: dict[str, Scan] = {}
        self._kept = 0
        # The words of those that made room, so that a search of a large tree reads few again.
        self._dropped: dict[str, str] = {}
        # What was asked for. The result cache empties it, to learn what a file's result rests on.
        self.consulted: set[str] = set()
        self.missed: set[str] = set()  # the words that were all that some file was asked for

    def source(self, path: str) -> Source:
        self.consulted.add(path)
        return self._source(path)

    def _source(self, path: str) -> Source:
        source = self._sources.pop(path, None)
        if source is None:
            source = self._read(path)
            self._kept += len(source.text)
            while self._sources and self._kept > _MOST_KEPT:
                oldest = next(iter(self._sources))
                text = self._sources.pop(oldest).text
                self._kept -= len(text)
                if oldest not in self._dropped:
                    self._dropped[oldest] = " ".join(words_in(text))
                self._scans.pop(oldest, None)
        self._sources[path] = source
        return source

    def scan(self, path: str) -> Scan:
        source = self.source(path)
        if path not in self._scans:
            self._scans[path] = Scan(source)
        return self._scans[path]

    def holds(self, scan: Scan) -> bool:
        return self._scans.get(scan.source.path) is scan

    def scan_if_has(self, path: str, word: str) -> Scan | None:
        scan = self._scans.get(path)
        # Whether a file is scanned already must not matter, even for a word that a splice cuts.
        if scan and not scan.spliced_ends:
            may_have = word in scan.words
        else:
            may_have = word in (self._dropped.get(path) or self._source(path).text)
        if may_have:
            return self.scan(path) if word in self.scan(path).words else None
        if path not in self.consulted:
            self.missed.add(word)
        return None
