"""The compiled form of the tables: plain tuples, which `marshal` loads in a few milliseconds."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from translator.tables.model import Entry

# An entry's `to`, then its library and its fields after `to`. Most rows share the second part.
Row = tuple[str | None, tuple[Any, ...]]
# Names, headers and patterns.
Layer = tuple[dict[str, Row], dict[str, Row], list[tuple[str, Row]]]


class TableFile(NamedTuple):
    path: Path
    content: bytes


def mappings_folder() -> Path:
    package = Path(__file__).parent.parent
    in_wheel = package / "_mappings"
    return in_wheel if in_wheel.is_dir() else package.parent / "mappings"


def to_row(entry: Entry, shared: dict[tuple[Any, ...], tuple[Any, ...]]) -> Row:
    rest = (entry.library, *entry[2:])
    return entry.to, shared.setdefault(rest, rest)


def to_entry(row: Row) -> Entry:
    to, rest = row
    return Entry(rest[0], to, *rest[1:])


class LazyEntries(Mapping[str, Entry]):
    """Makes an entry when it is asked for; a run uses a few hundred of many thousands."""

    __slots__ = ("_entries", "_rows")

    def __init__(self, rows: dict[str, Row]) -> None:
        self._rows = rows
        self._entries: dict[str, Entry] = {}

    def __getitem__(self, key: str) -> Entry:
        if key not in self._entries:
            self._entries[key] = to_entry(self._rows[key])
        return self._entries[key]

    def get(self, key: str, default: Any = None) -> Any:
        """Quicker than the inherited one, which would raise and catch for a missing key."""
        return self._entries.get(key) or (self[key] if key in self._rows else default)

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)
