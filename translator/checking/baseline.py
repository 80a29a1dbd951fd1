"""The findings that a project has decided to live with. They are known by text, not by line."""

import json
import os
import zlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from translator.core.errors import XlateError
from translator.core.findings import Finding
from translator.frontend.source import NotTextError, Source
from translator.project.tree import UNREADABLE
from translator.project.writing import mode_for_quoting, write_quoting
from translator.textfiles import read_settings

FORMAT_VERSION = 1


class _Key(NamedTuple):
    path: str  # from the baseline's folder
    target: str
    code: str
    text: str  # the line, with its spacing evened out


class Baseline:
    """`originals` has the bytes of each checked file, by its path from `root`."""

    def __init__(self, path: Path, *, may_be_new: bool = False) -> None:
        self.path = path
        self._folder = path.parent.resolve()
        # For each copy of a finding, a checksum of the lines around it.
        self._known: dict[_Key, list[str]] = {}
        if path.exists():
            self._known = _read(path)
        elif not may_be_new:
            raise XlateError(f"the baseline {path} does not exist; --update-baseline writes it")

    def new_findings(
        self, root: Path, target: str, findings: Iterable[Finding], originals: Mapping[str, bytes]
    ) -> list[Finding]:
        findings = list(findings)
        new = [each for each in findings if each.code == UNREADABLE.name]
        for key, copies in self._grouped(root, target, findings, originals).items():
            known = self._known.get(key) or self._under_other_key(key, copies)
            unmatched = Counter(known)
            moved = []
            for finding, surroundings in copies:
                unmatched[surroundings] -= 1
                if unmatched[surroundings] < 0:
                    moved.append(finding)
            # A known copy whose surroundings have changed stands for any one of the rest.
            extra = moved[(+unmatched).total() :]
            remark = (
                f" (The baseline has {len(known)} like this here, and now there are {len(copies)}.)"
            )
            new += (e._replace(message=e.message + remark) if known else e for e in extra)
        return sorted(new)

    def record(
        self, root: Path, target: str, findings: Iterable[Finding], originals: Mapping[str, bytes]
    ) -> None:
        """What is known of other files and targets is kept, unless the file is gone."""
        checked = {self._name(root, path) for path in originals}
        self._known = {
            key: copies
            for key, copies in self._known.items()
            if (key.target != target or key.path not in checked)
            and os.path.lexists(self._folder / key.path)
        }
        for key, found in self._grouped(root, target, findings, originals).items():
            self._known[key] = [surroundings for _, surroundings in found]

    def write(self) -> int:
        """Gives the number of findings. One a line, so that changes are easy to review."""
        rows = (key._asdict() | {"copies": self._known[key]} for key in sorted(self._known))
        lines = ",".join(f"\n {json.dumps(row)}" for row in rows)
        text = f'{{"version": {FORMAT_VERSION}, "findings": [{lines}\n]}}\n'
        mode = mode_for_quoting(self._folder, (key.path for key in self._known))
        write_quoting(self.path, text.encode(), mode)
        return sum(map(len, self._known.values()))

    def _under_other_key(self, key: _Key, copies: list[tuple[Finding, str]]) -> list[str]:
        """What is known of this line among the same neighbours, in a file that is gone.

        Or in this file, if its encoding was taken for another, so that the line read differently.
        """
        present = {surroundings for _, surroundings in copies}
        for old in self._by_line.get(_line_key(key), ()):
            known = self._known.get(old, [])
            if not present.isdisjoint(known) and (
                old.path == key.path or not os.path.lexists(self._folder / old.path)
            ):
                return known
        return []

    @cached_property
    def _by_line(self) -> dict[tuple[str, ...], list[_Key]]:
        keys: dict[tuple[str, ...], list[_Key]] = defaultdict(list)
        for key in self._known:
            keys[_line_key(key)].append(key)
        return keys

    def _name(self, root: Path, path: str) -> str:
        return Path(os.path.relpath(root / path, self._folder)).as_posix()

    def _grouped(
        self, root: Path, target: str, findings: Iterable[Finding], originals: Mapping[str, bytes]
    ) -> dict[_Key, list[tuple[Finding, str]]]:
        groups = defaultdict(list)
        path, name, lines = None, "", [""]
        for finding in sorted(findings):
            if finding.path != path:
                path, name = finding.path, self._name(root, finding.path)
                lines = _lines(originals.get(path, b""))
            if finding.code != UNREADABLE.name:
                key = _Key(name, target, finding.code, " ".join(finding.source_line.split()))
                groups[key].append((finding, _surroundings(lines, finding.line)))
        return groups


def _line_key(key: _Key) -> tuple[str, ...]:
    return key.target, key.code, "".join(takewhile(str.isascii, key.text))


def _lines(data: bytes) -> list[str]:
    try:
        return Source("", data).text.split("\n")
    except NotTextError:
        return []


def _surroundings(lines: list[str], line: int) -> str:
    before, after = range(min(line - 1, len(lines)) - 1, -1, -1), range(line, len(lines))
    nearest = (next((lines[i] for i in side if lines[i].strip()), "") for side in (before, after))
    return f"{zlib.crc32(''.join(''.join(nearest).split()).encode()):08x}"


def _read(path: Path) -> dict[_Key, list[str]]:
    try:
        document = json.loads(read_settings(path))
    except (ValueError, RecursionError) as error:
        raise XlateError(f"{path}: not valid JSON: {error}") from None
    if not isinstance(document, dict) or document.keys() != {"version", "findings"}:
        raise XlateError(f"{path} is not a baseline; --update-baseline writes one to a new file")
    if document["version"] != FORMAT_VERSION:
        version = json.dumps(document["version"])
        if type(document["version"]) is not int:
            raise XlateError(
                f'{path}: the version is {version}, but must be a plain number: "version": '
                f"{FORMAT_VERSION}"
            )
        raise XlateError(f"{path} has version {version}, and this xlate reads {FORMAT_VERSION}")
    rows = document["findings"]
    if not isinstance(rows, list) or not all(map(_is_row, rows)):
        raise XlateError(f"{path}: each finding needs {', '.join(_Key._fields)} and copies")
    known: dict[_Key, list[str]] = defaultdict(list)
    for row in rows:
        known[_Key(*(row[field] for field in _Key._fields))] += row["copies"]
    return dict(known)


def _is_row(row: object) -> bool:
    if not isinstance(row, dict) or not isinstance(row.get("copies"), list):
        return False
    texts: Collection[object] = [*map(row.get, _Key._fields), *row["copies"]]
    return all(isinstance(each, str) for each in texts)
