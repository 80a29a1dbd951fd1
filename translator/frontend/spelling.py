"""Says which files have a word, without reading any."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Set
from functools import cached_property


class Spelling:
    def __init__(self, words_by_path: Mapping[str, str]) -> None:
        """Each file's words are joined by spaces."""
        self._words = words_by_path
        # Searching is quicker for a few files, as after an edit. For more, an index pays.
        self._searches_left = len(words_by_path) // 2
        self._found: dict[frozenset[str], set[str]] = {}
        # What was asked for. The result cache empties it, to learn what a file's result rests on.
        self.sought: set[str] = set()

    def files_with(self, words: Iterable[str], among: Collection[str] | None = None) -> Set[str]:
        """Those that have one of the words outside comments and literals."""
        wanted = frozenset(words)
        self.sought |= wanted
        if wanted not in self._found:
            paths = self._words if among is None else among
            self._searches_left -= len(paths)
            if self._searches_left > 0:
                return {each for each in paths if not wanted.isdisjoint(self._words_of(each))}
            self._found[wanted] = {path for e in wanted for path in self._paths.get(e, ())}
        found = self._found[wanted]
        return found if among is None else found.intersection(among)

    def _words_of(self, path: str) -> list[str]:
        return self._words.get(path, "").split(" ")

    @cached_property
    def _paths(self) -> dict[str, list[str]]:
        paths = defaultdict(list)
        for path in self._words:
            for word in self._words_of(path):
                paths[word].append(path)
        return paths
