"""The files of a project that the model has opened, and when it lets go of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from translator.collector import collect_young
from translator.frontend.files import ProjectFiles
from translator.frontend.index import ProjectIndex
from translator.frontend.scan import Scan
from translator.model.files import File, Sight
from translator.model.target import Target
from translator.model.told import Told
from translator.tables.vocabulary import Vocabulary

# Syntax trees take some hundred times the room of their text, so this bounds the memory.
_MOST_PARSED = 2_000_000
_TEXT_PER_TREE = 32  # so many characters that are only scanned count as one that is parsed


class OpenFiles:
    def __init__(
        self, index: ProjectIndex, sources: ProjectFiles, target: Target, vocabulary: Vocabulary
    ) -> None:
        self.index, self.sources, self.target, self.vocabulary = index, sources, target, vocabulary
        self._files: dict[str, File] = {}
        self._sight = Sight({}, {})
        self.parsed, self._program = 0, ""
        self.oracle: Callable[[str], Told] | None = None

    def sight_of(self, paths: list[str]) -> Sight:
        """Only the last is kept, since such files mostly come one after the other."""
        if self._sight.scans.keys() != set(paths):
            self._sight = Sight({each: self.sources.scan(each) for each in paths}, {})
        return self._sight

    def __getitem__(self, path: str) -> File:
        return self._files.get(path) or self.of(self.sources.scan(path))

    def visit(self, path: str) -> File:
        """One that may be out of sight. What it knows already, it learnt from those in its own."""
        self.index.consulted.update(self[path].view.files)
        return self[path]

    def of(self, scan: Scan) -> File:
        """The project's own file, unless the scan is of other text under its name."""
        path = scan.source.path
        known = self._files.get(path)
        if known and known.scan is scan:
            return known
        if self.sources.holds(scan):
            self.parsed -= known.parsed if known else 0
            self._files[path] = File(self, scan)
            self._files[path].count(len(scan.text) // _TEXT_PER_TREE)
            return self._files[path]
        return File(self, scan)

    def holds(self, file: File) -> bool:
        return self._files.get(file.path) is file

    def make_room(self) -> None:
        """Called between two units, when no node is in use."""
        if self.parsed > _MOST_PARSED:
            self.close()

    def close(self) -> None:
        self._close(list(self._files))

    def begin_program(self, root: str) -> None:
        """For a caller that takes them in reverse order, so that the later ones are finished."""
        if root == self._program:
            return
        self._program = root
        finished = {each for each in self._files if self.index.roots(each)[0] > root}
        for each in finished:
            self.sources.forget(each)
        while finished:
            self._close(finished)
            # Only headers that include each other, and are in no unit, can still see those.
            finished = {p for p, e in self._files.items() if not finished.isdisjoint(e.view.files)}

    def _close(self, paths: Iterable[str]) -> None:
        for file in map(self._files.pop, paths):
            self.parsed -= file.parsed
            file.close()
        self._sight = Sight({}, {})
        collect_young()
