"""Finds the files that some sources need for context, without reading the whole project."""

import os
import stat
import time
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, tee
from pathlib import Path
from typing import NamedTuple

from translator.frontend.patterns import regex
from translator.frontend.source import SOURCE_SUFFIXES, UNIT_SUFFIXES, Source, suffix_of
from translator.project.left_out import MOST_LISTED, NOT_SOURCES, SYSTEM_HEADER
from translator.project.manifest import MANIFEST_NAME, written_in
from translator.project.tree import can_be_included
from translator.support import is_support_header

# One search opens at most so many files to find includers.
MOST_OPENED = 300
_MOST_INCLUDERS = 8

_INCLUDE = regex(r'#[ \t]*include[ \t]*(?:<([^>\n]+)>|"([^"\n]+)")')
_MARKERS = NOT_SOURCES | {MANIFEST_NAME}
_REPOSITORIES = (".git", ".hg", ".svn")
_BUILD_FILES = ("CMakeLists.txt", "Makefile", "meson.build", "setup.py")
_PARTS_OF_A_PROJECT = frozenset({"src", "source", "lib", "include", "inc", "test", "tests"})

# Some file systems keep times to two seconds, and a second change within those leaves them alone.
_CLOCK_TICK_NS = 2 * 10**9

Stamp = tuple[int, int, int, int]


class _Listing(NamedTuple):
    files: frozenset[str] = frozenset()
    folders: tuple[Path, ...] = ()


def stamp_of(path: Path) -> Stamp | None:
    """It changes whenever the file does. None if there is no such file."""
    try:
        status, contents = path.stat(), 0
        if 0 <= time.time_ns() - status.st_mtime_ns < _CLOCK_TICK_NS:
            if stat.S_ISDIR(status.st_mode):
                contents = hash(frozenset(os.listdir(path)))  # noqa: PTH208
            elif stat.S_ISREG(status.st_mode):
                contents = hash(path.read_bytes())
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, contents


def project_folder(folder: Path, configuration: Path | None) -> Path | None:
    """The configuration's folder, or else the repository's."""
    if configuration and folder.is_relative_to(configuration.parent):
        return configuration.parent
    above = (folder, *folder.parents)
    return next((f for f in above if any(os.path.lexists(f / n) for n in _REPOSITORIES)), None)


def likely_project_folder(folder: Path) -> Path:
    """For files with neither a configuration nor a repository above them."""
    near = [each for each in (folder, *folder.parents)[:3] if len(each.parts) > 2]
    top = next((each for each in near if os.path.lexists(each / "include")), folder)
    top = next((each.parent for each in near if each.name in _PARTS_OF_A_PROJECT), top)
    while top != top.parent and any(os.path.lexists(top.parent / name) for name in _BUILD_FILES):
        top = top.parent
    return top


def support_folder(folder: Path, project: Path) -> Path | None:
    """The nearest folder of the project that has xlate's headers already."""
    for each in _up_to(project, folder):
        if any(is_support_header(f"xlate/{name}") for name in _list(each / "xlate").files):
            return each
    return None


def _up_to(project: Path, folder: Path) -> list[Path]:
    if folder.parts[: len(project.parts)] != project.parts:
        return []
    return [folder, *folder.parents[: len(folder.parts) - len(project.parts)]]


class Neighbours:
    """Keeps what it has read, and reads it again once it changes on disk. Paths are absolute."""

    def __init__(self, project: Path) -> None:
        self._project = project
        self._listings: dict[Path, tuple[Stamp | None, _Listing]] = {}
        self._includes: dict[Path, tuple[Stamp | None, list[tuple[str, bool]]]] = {}
        self._written: dict[Path, tuple[Stamp | None, set[str]]] = {}
        # These last for one question, during which the disk is taken to stand still.
        self._unsaved: Mapping[Path, bytes] = {}
        self._fresh: set[Path] = set()
        self._resolved: dict[tuple[Path, str, bool], Path | None] = {}
        self._walks: dict[Path, Iterator[tuple[Path, _Listing]]] = {}

    def around(self, files: Iterable[Path], unsaved: Mapping[Path, bytes]) -> set[Path]:
        """What the files include, and for a header some of the files that include it."""
        self._unsaved, self._fresh, self._resolved, self._walks = unsaved, set(), {}, {}
        given = set(files)
        found = self._included_by(given)
        headers = (path for path in given - found if suffix_of(path.name) not in UNIT_SUFFIXES)
        includers = {each for header in headers for each in self._includers(header)}
        return (found | includers | self._included_by(includers)) - given

    def files_near(self, start: Path) -> Iterator[Path]:
        for folder, listing in self._outward(start):
            yield from (folder / name for name in sorted(listing.files))

    def _included_by(self, files: set[Path]) -> set[Path]:
        found: set[Path] = set()
        pending = list(files)
        while pending:
            path = pending.pop()
            for written, angled in self._includes_of(path):
                included = self.resolve(path, written, angled)
                if included and included not in found and included != path:
                    found.add(included)
                    pending.append(included)
        return found

    def _includers(self, header: Path) -> list[Path]:
        """A header may rely on what comes before it in the files that include it."""
        files = self.files_near(header.parent)
        sources = (path for path in files if suffix_of(path.name) in SOURCE_SUFFIXES)
        near = list(islice(sources, MOST_OPENED))
        found = [header]
        for included in found:  # it grows: a header's includer may be a header too
            found += islice(
                (path for path in near if path not in found and self._has(path, included)),
                _MOST_INCLUDERS + 1 - len(found),
            )
        return found[1:]

    def _has(self, path: Path, included: Path) -> bool:
        return any(
            written.endswith(included.name) and self.resolve(path, written, angled) == included
            for written, angled in self._includes_of(path)
        )

    def _includes_of(self, path: Path) -> list[tuple[str, bool]]:
        if path in self._unsaved:
            return _includes_in(self._unsaved[path])
        if path not in self._fresh:
            self._fresh.add(path)
            stamp = stamp_of(path)
            if path not in self._includes or self._includes[path][0] != stamp:
                try:
                    self._includes[path] = stamp, _includes_in(path.read_bytes())
                except OSError:
                    self._includes[path] = stamp, []
        return self._includes[path][1]

    def resolve(self, includer: Path, written: str, angled: bool) -> Path | None:
        key = includer.parent, written, angled
        if key not in self._resolved:
            candidates = self._candidates(*key)
            self._resolved[key] = next(filter(self._is_file, candidates), None)
        return self._resolved[key]

    def _candidates(self, folder: Path, written: str, angled: bool) -> Iterator[Path]:
        """Include paths are unknown, so the nearest file of that name is taken."""
        if is_support_header(written):
            return
        if not angled:
            yield Path(os.path.normpath(folder / written))
        parts = tuple(part for part in written.split("/") if part not in ("", ".", ".."))
        if parts and not SYSTEM_HEADER.fullmatch(written):
            for each, listing in self._outward(folder):
                if parts[-1] in listing.files and (each / parts[-1]).parts[-len(parts) :] == parts:
                    yield each / parts[-1]
        # The usual places need no listing, so they are found in a project of any size.
        for each in _up_to(self._project, folder) if "." in written or "/" in written else ():
            yield from (each.joinpath(name, *parts) for name in ("include", "inc", ""))

    def _is_file(self, path: Path) -> bool:
        return path in self._unsaved or can_be_included(path)

    def _outward(self, start: Path) -> Iterator[tuple[Path, _Listing]]:
        """Each include sets out anew, but the way is walked once, as far as any has gone."""
        if start not in self._walks:
            self._walks[start] = self._walk(start)
        self._walks[start], walk = tee(self._walks[start])
        return walk

    def _walk(self, start: Path) -> Iterator[tuple[Path, _Listing]]:
        """The project's folders, the nearest first, until enough names have been listed."""
        listed, done, written = 0, None, set[str]()
        for top in _up_to(self._project, start):
            pending = deque([top])
            while pending and listed < MOST_LISTED:
                folder = pending.popleft()
                listing = self._listing(folder)
                listed += len(listing.files) + len(listing.folders)
                if folder != top and MANIFEST_NAME in listing.files:
                    written |= self._written_in(folder)
                if written:
                    prefix = f"{folder}{os.sep}"
                    own = (name for name in listing.files if prefix + name not in written)
                    listing = listing._replace(files=frozenset(own))
                if folder == top or listing.files.isdisjoint(NOT_SOURCES):
                    yield folder, listing
                    pending += (each for each in listing.folders if each != done)
            done = top

    def _written_in(self, folder: Path) -> set[str]:
        path = folder / MANIFEST_NAME
        if path not in self._fresh:
            self._fresh.add(path)
            stamp = stamp_of(path)
            if path not in self._written or self._written[path][0] != stamp:
                self._written[path] = stamp, written_in(folder)
        return self._written[path][1]

    def _listing(self, folder: Path) -> _Listing:
        if folder not in self._fresh:
            self._fresh.add(folder)
            stamp = stamp_of(folder)
            if folder not in self._listings or self._listings[folder][0] != stamp:
                self._listings[folder] = stamp, _list(folder)
        return self._listings[folder][1]


def _list(folder: Path) -> _Listing:
    try:
        with os.scandir(folder) as listing:
            entries = [each for each in listing if each.name[0] != "." or each.name in _MARKERS]
        folders = sorted(each.name for each in entries if each.is_dir(follow_symlinks=False))
        files = frozenset(each.name for each in entries if each.is_file())
    except OSError:
        return _Listing()
    return _Listing(files, tuple(folder / name for name in folders if name != "node_modules"))


def _includes_in(data: bytes) -> list[tuple[str, bool]]:
    """Those in comments too: a file too many does no harm, and lexing would take longer."""
    try:
        text = Source("", data).text
    except ValueError:
        return []
    return [
        (os.fsdecode((angled or quoted).encode("latin-1")).replace("\\", "/"), bool(angled))
        for angled, quoted in _INCLUDE.findall(text)
    ]
