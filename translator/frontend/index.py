"""What the files of a project know about each other."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from translator.frontend.declarations import Declaration
from translator.frontend.namespaces import Namespaces, merge_namespaces
from translator.frontend.pasting import Paste
from translator.frontend.source import UNIT_SUFFIXES, suffix_of

_INCLUDE_FOLDERS = frozenset({"", "include", "includes", "inc"})


class Included(NamedTuple):
    path: str  # as written
    angled: bool
    nested: bool  # inside braces, where the included file cannot include headers of its own


class Summary(NamedTuple):
    """The little that other files need to know about one file."""

    path: str
    includes: list[Included]
    declarations: list[Declaration]  # only of names that the tables know or that look like theirs
    namespaces: Namespaces
    pastes: list[Paste]
    # True if it is written for the target already, False if not, None if nothing in it tells.
    native: bool | None


class View(NamedTuple):
    """What is in sight from one file."""

    files: list[str]
    declarations: Mapping[str, list[tuple[str, Declaration]]]  # by name, each with its file
    namespaces: Namespaces
    external_includes: frozenset[str]
    missing_includes: frozenset[str]  # quoted, yet neither in the tree nor the toolkit's
    native: bool


class ProjectIndex:
    def __init__(
        self,
        summaries: Iterable[Summary],
        is_toolkit_header: Callable[[str], bool],
        other_files: Iterable[str] = (),
    ) -> None:
        self.summaries = {summary.path: summary for summary in summaries}
        self._is_toolkit_header = is_toolkit_header
        self.paths = {*self.summaries, *other_files}
        units = (path for path in self.summaries if suffix_of(path) in UNIT_SUFFIXES)
        self._unit_folders = set(map(posixpath.dirname, units))
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in sorted(self.paths):
            self._by_name[posixpath.basename(path)].append(path)
        self._includes: dict[str, list[str]] = defaultdict(list)
        self._includers: dict[str, list[str]] = defaultdict(list)
        self._external: dict[str, list[Included]] = defaultdict(list)
        self.nested: set[str] = set()
        self.declared_names: set[str] = set()
        for path, summary in self.summaries.items():
            self.declared_names.update(each.name for each in summary.declarations)
            for include in summary.includes:
                found = self.resolve(path, include.path, angled=include.angled)
                if found is None:
                    self._external[path].append(include)
                elif found in self.summaries:
                    self._includes[path].append(found)
                    self._includers[found].append(path)
                    if include.nested:
                        self.nested.add(found)
        self._closures: dict[str, set[str]] = {}

    def resolve(self, includer: str, written: str, *, angled: bool) -> str | None:
        """The project's file that an include means. Include paths are unknown, so any may do."""
        folder = posixpath.dirname(includer)
        beside = posixpath.normpath(posixpath.join(folder, written))
        if not angled and beside in self.paths and beside != includer:
            return beside
        tail = "/" + posixpath.normpath(written).replace("../", "")
        candidates = [
            path
            for path in self._by_name.get(posixpath.basename(written), ())
            if ("/" + path).endswith(tail) and path != includer
        ]
        if self._is_toolkit_header(written):
            candidates = [
                path for path in candidates if self._hides_toolkit(path, written, folder, angled)
            ]
        return max(
            candidates,
            key=lambda path: (len(posixpath.commonpath([path, includer])), -path.count("/")),
            default=None,
        )

    def _hides_toolkit(self, path: str, written: str, from_folder: str, angled: bool) -> bool:
        """A project's `backend/cuda.h` is not what its `#include <cuda.h>` means."""
        summary = self.summaries.get(path)
        if summary and any(each.path == written for each in summary.includes):
            return False
        folder = posixpath.dirname(path)
        return (
            "/" in written
            or posixpath.basename(folder).lower() in _INCLUDE_FOLDERS
            or (not angled and (from_folder + "/").startswith(folder + "/"))
            or (not angled and folder not in self._unit_folders)
        )

    def includers(self, path: str) -> list[str]:
        return self._includers.get(path, [])

    def closure(self, path: str) -> set[str]:
        """The file and all that it includes, directly or not."""
        if path not in self._closures:
            self._closures[path] = _reachable(path, self._includes)
        return self._closures[path]

    def roots(self, path: str) -> list[str]:
        """The files that nothing includes and that include this one; itself, if there are none."""
        above = _reachable(path, self._includers)
        return sorted(each for each in above if not self.includers(each)) or [path]

    def view(self, path: str) -> View:
        roots = self.roots(path)
        # A header may rely on what its includers provide, but only on what all of them do.
        shared = set.intersection(*(self.closure(root) for root in roots))
        files = [*sorted((shared | self.closure(path)) - {path}), path]
        declarations = defaultdict(list)
        for file in files:
            for declaration in self.summaries[file].declarations:
                if not declaration.local:
                    declarations[declaration.name].append((file, declaration))
        external = [include for file in files for include in self._external.get(file, ())]
        native = self.summaries[path].native
        return View(
            files,
            declarations,
            merge_namespaces(
                self.summaries[path].namespaces,
                [self.summaries[file].namespaces for file in files[:-1]],
            ),
            frozenset(each.path for each in external),
            frozenset(
                each.path
                for each in external
                if not each.angled and not self._is_toolkit_header(each.path)
            ),
            all(map(self._is_native_program, roots)) if native is None else native,
        )

    def _is_native_program(self, root: str) -> bool:
        verdicts = {self.summaries[file].native for file in self.closure(root)}
        return self.summaries[root].native or verdicts - {None} == {True}


def _reachable(start: str, edges: Mapping[str, list[str]]) -> set[str]:
    seen, pending = {start}, [start]
    while pending:
        for neighbour in edges.get(pending.pop(), ()):
            if neighbour not in seen:
                seen.add(neighbour)
                pending.append(neighbour)
    return seen
