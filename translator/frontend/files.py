"""Reads other files of the project again, for the rare rule that needs more than a summary."""

from collections.abc import Callable

from translator.frontend.scan import Scan
from translator.frontend.source import Source

# Bounds the memory that a large tree takes. Neighbours mostly ask for the same few headers.
_MOST_KEPT = 64


class ProjectFiles:
    def __init__(self, read: Callable[[str], Source]) -> None:
        self._read = read
        self._sources: dict[str, Source] = {}
        self._scans: dict[str, Scan] = {}

    def source(self, path: str) -> Source:
        if len(self._sources) > _MOST_KEPT:
            self._sources, self._scans = {}, {}
        if path not in self._sources:
            self._sources[path] = self._read(path)
        return self._sources[path]

    def scan(self, path: str) -> Scan:
        source = self.source(path)
        if path not in self._scans:
            self._scans[path] = Scan(source)
        return self._scans[path]

    def scan_if_has(self, path: str, word: str) -> Scan | None:
        if word not in self.source(path).text:
            return None
        scan = self.scan(path)
        return scan if word in scan.words else None
