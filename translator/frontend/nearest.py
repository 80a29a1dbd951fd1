"""Finds the files whose paths end alike, nearest first, however many share a name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator


class NearestFiles:
    def __init__(self, paths: Iterable[str]) -> None:
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in paths:
            self._by_name[path.rpartition("/")[2]].append(path)
        # For a name that was asked for: its paths, by how they end and by a folder that holds them.
        self._by_place: dict[str, dict[tuple[str, str], list[str]]] = {}

    def has_name(self, name: str) -> bool:
        return name in self._by_name

    def ending_with(self, tail: str, folder: str) -> Iterator[str]:
        """Those in `folder`, then those in its parent, and so on; the shallowest first in each."""
        name = tail.rpartition("/")[2]
        if name not in self._by_place:
            self._by_place[name] = _by_place(self._by_name.get(name, ()))
        while True:
            yield from self._by_place[name].get((tail, folder), ())
            if not folder:
                return
            folder = folder.rpartition("/")[0]


def _by_place(paths: Iterable[str]) -> dict[tuple[str, str], list[str]]:
    places = defaultdict(list)
    for path in sorted(paths, key=lambda each: (each.count("/"), each)):
        parts = path.split("/")
        folders = ["/".join(parts[:depth]) for depth in range(len(parts))]
        for tail in ("/".join(parts[depth:]) for depth in range(len(parts))):
            for folder in folders:
                places[tail, folder].append(path)
    return places
