"""What the files of a project know about each other."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from translator.frontend.declarations import Declaration
from translator.frontend.namespaces import Namespaces, merge_namespaces
from translator.frontend.nearest import NearestFiles
from translator.frontend.pasting import Paste
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.frontend.spelling import Spelling

_INCLUDE_FOLDERS = frozenset({"", "include", "includes", "inc"})


class Included(NamedTuple):
    path: str  # as written
    angled: bool
    nested: bool  # inside braces, where the included file cannot include headers of its own
    is_conditional: bool = False


class Summary(NamedTuple):
    """The little that other files need to know about one file."""

    path: str
    includes: list[Included]
    declarations: list[Declaration]  # only of names that the tables know or that look like theirs
    namespaces: Namespaces
    pastes: list[Paste]
    # True if it is written for the target already, False if not, None if nothing in it tells.
    native: bool | None
    # The kernels, device functions and device variables that it declares and leaves to others.
    imports: tuple[str, ...] = ()
    # CUDA's names that it defines as macros for the target: the project's own port.
    shims: tuple[str, ...] = ()
    words: str = ""  # all that its code has, joined by spaces


class View(NamedTuple):
    """What is in sight from one file."""

    files: list[str]
    declarations: Mapping[str, list[tuple[str, Declaration]]]  # by name, each with its file
    namespaces: Namespaces
    external_includes: frozenset[str]
    missing_includes: frozenset[str]  # quoted, yet neither in the tree nor the toolkit's
    native: bool


class _Summaries(Mapping[str, Summary]):
    """Notes which are looked at, so that the result cache knows what a result rests on."""

    def __init__(self, by_path: dict[str, Summary], consulted: set[str]) -> None:
        self._by_path, self._consulted = by_path, consulted

    def __getitem__(self, path: str) -> Summary:
        summary = self._by_path[path]
        self._consulted.add(path)
        return summary

    def __contains__(self, path: object) -> bool:
        return path in self._by_path

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_path)

    def __len__(self) -> int:
        return len(self._by_path)


class ProjectIndex:
    """Every answer must follow from `shape`, `consulted` files and words that `spelling` sought."""

    def __init__(
        self,
        summaries: Iterable[Summary],
        is_toolkit_header: Callable[[str], bool],
        other_files: Iterable[str] = (),
    ) -> None:
        self._summaries = {summary.path: summary for summary in summaries}
        self.consulted: set[str] = set()
        self.summaries: Mapping[str, Summary] = _Summaries(self._summaries, self.consulted)
        self.spelling = Spelling({path: each.words for path, each in self._summaries.items()})
        self._is_toolkit_header = is_toolkit_header
        self.paths = {*self._summaries, *other_files}
        self._nearest = NearestFiles(self.paths)
        self._resolved: dict[tuple[str, str, bool], str | None] = {}
        # Those that include a header of their own name, as a wrapper of the toolkit's does.
        self._wrappers = {
            (path, each.path)
            for path, summary in self._summaries.items()
            for each in summary.includes
            if path.endswith(each.path.rpartition("/")[2])
        }
        self._includes: dict[str, list[str]] = defaultdict(list)
        self._sure_includes: dict[str, list[str]] = defaultdict(list)  # under no `#if`
        self._includers: dict[str, list[str]] = defaultdict(list)
        self._external: dict[str, list[Included]] = defaultdict(list)
        self.has_shims = any(each.shims for each in self._summaries.values())
        self.nested: set[str] = set()
        self.declared_names: set[str] = set()
        self.importers: dict[str, set[str]] = {}
        for path, summary in self._summaries.items():
            for name in summary.imports:
                self.importers.setdefault(name, set()).add(path)
            self.declared_names.update(each.name for each in summary.declarations)
            for include in summary.includes:
                found = self.resolve(path, include.path, angled=include.angled)
                if found is None:
                    self._external[path].append(include)
                elif found in self._summaries:
                    self._includes[path].append(found)
                    self._sure_includes[path] += [] if include.is_conditional else [found]
                    self._includers[found].append(path)
                    if include.nested:
                        self.nested.add(found)
        self._closures: dict[str, set[str]] = {}
        self._roots: dict[str, list[str]] = {}
        self._programs: dict[tuple[str, ...], list[str]] = {}
        self._native_programs: dict[str, bool] = {}

    def shape(self) -> list[object]:
        """The facts about the project as a whole. Most edits to a file leave them as they are."""
        files = [
            (path, each.native, self._includes.get(path), self._sure_includes.get(path))
            for path, each in self._summaries.items()
        ]
        sets = (self.paths, self.nested, self.declared_names)
        imports = sorted((name, sorted(paths)) for name, paths in self.importers.items())
        return [files, imports, self.has_shims, sorted(self._wrappers), *map(sorted, sets)]

    def resolve(self, includer: str, written: str, *, angled: bool) -> str | None:
        """The project's file that an include means. Include paths are unknown, so any may do."""
        if not self._nearest.has_name(written.rpartition("/")[2]):
            return None
        key = includer, written, angled
        if key not in self._resolved:
            self._resolved[key] = self._resolve(*key)
        return self._resolved[key]

    def _resolve(self, includer: str, written: str, angled: bool) -> str | None:
        folder = includer.rpartition("/")[0]
        beside = posixpath.normpath(posixpath.join(folder, written))
        if not angled and beside in self.paths and beside != includer:
            return beside
        is_toolkits = self._is_toolkit_header(written)
        tail = posixpath.normpath(written).replace("../", "")
        for path in self._nearest.ending_with(tail, folder):
            if path != includer and (
                not is_toolkits or self._hides_toolkit(path, written, folder, angled)
            ):
                return path
        return None

    @cached_property
    def _unit_folders(self) -> set[str]:
        return set(map(posixpath.dirname, self.units))

    @cached_property
    def units(self) -> set[str]:
        """By their suffixes."""
        return {path for path in self._summaries if suffix_of(path) in UNIT_SUFFIXES}

    def _hides_toolkit(self, path: str, written: str, from_folder: str, angled: bool) -> bool:
        """A project's `backend/cuda.h` is not what its `#include <cuda.h>` means."""
        if (path, written) in self._wrappers:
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
        if path not in self._roots:
            above = _reachable(path, self._includers)
            self._roots[path] = sorted(each for each in above if each not in self._includers)
        return self._roots[path] or [path]

    def programs_with(self, path: str) -> list[str]:
        """All the files of every program that this one is part of."""
        roots = tuple(self.roots(path))
        if roots not in self._programs:
            self._programs[roots] = sorted(set().union(*map(self.closure, roots)))
        return self._programs[roots]

    def in_sight(self, path: str) -> set[str]:
        """A header may rely on what its includers provide, but only on what all of them do."""
        if path not in self._includers:
            return self.closure(path)
        return set.intersection(*map(self.closure, self.roots(path))) | self.closure(path)

    def view(self, path: str) -> View:
        roots = self.roots(path)
        files = [*sorted(self.in_sight(path) - {path}), path]
        self.consulted.update(files)
        declarations = defaultdict(list)
        for file in files:
            for declaration in self._summaries[file].declarations:
                if not declaration.local:
                    declarations[declaration.name].append((file, declaration))
        external = {include for file in files for include in self._external.get(file, ())}
        native = self._summaries[path].native
        return View(
            files,
            declarations,
            merge_namespaces(
                self._summaries[path].namespaces,
                [self._summaries[file].namespaces for file in files[:-1]],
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
        if root not in self._native_programs:
            verdicts = {self._summaries[file].native for file in self.closure(root)} - {None}
            # A header that only one configuration includes says nothing of the others.
            sure = (self._summaries[each].native for each in _reachable(root, self._sure_includes))
            is_ported = verdicts == {True} and any(sure)
            self._native_programs[root] = self._summaries[root].native or is_ported
        return self._native_programs[root]


def _reachable(start: str, edges: Mapping[str, list[str]]) -> set[str]:
    seen, pending = {start}, [start]
    while pending:
        for neighbour in edges.get(pending.pop(), ()):
            if neighbour not in seen:
                seen.add(neighbour)
                pending.append(neighbour)
    return seen
