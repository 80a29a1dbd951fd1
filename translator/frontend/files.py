"""The project's files, read and scanned once for all the rules and files that ask."""

from collections.abc import Callable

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
        # What was asked for. The result cache empties it, to learn what a file's result rests on.
        self.consulted: set[str] = set()

    def source(self, path: str) -> Source:
        self.consulted.add(path)
        source = self._sources.pop(path, None)
        if source is None:
            source = self._read(path)
            self._kept += len(source.text)
            while self._sources and self._kept > _MOST_KEPT:
                self.forget(next(iter(self._sources)))
        self._sources[path] = source
        return source

    def forget(self, path: str) -> None:
        if source := self._sources.pop(path, None):
            self._kept -= len(source.text)
            self._scans.pop(path, None)

    def scan(self, path: str) -> Scan:
        source = self.source(path)
        if path not in self._scans:
            self._scans[path] = Scan(source)
        return self._scans[path]

    def holds(self, scan: Scan) -> bool:
        return self._scans.get(scan.source.path) is scan
