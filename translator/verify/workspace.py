"""The folder that the compilers see, and the way back from it to the user's own lines."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from translator.core.findings import Code, Finding
from translator.core.options import Options
from translator.emitters.folder import write_folder
from translator.engine import Translation
from translator.frontend.index import Included, ProjectIndex, Summary
from translator.frontend.namespaces import NO_NAMESPACES
from translator.frontend.scan import Scan
from translator.frontend.source import SOURCE_SUFFIXES, NotTextError, Source, suffix_of
from translator.project.conversion import Conversion, convert_tree
from translator.project.selection import Selection
from translator.project.tree import Tree, read_tree
from translator.support import is_support_header
from translator.verify.diagnostics import Place

_LONGEST_QUOTED_LINE = 400
_LINE_DIRECTIVE = re.compile(r'#[ \t]*line[ \t]+(\d+)(?:[ \t]+"([^"\n]*)")?')


class _Renumbering(NamedTuple):
    name: str
    lines: range
    first: int  # what a compiler calls the first of these lines
    presumed: str  # and the file


@dataclass
class Workspace:
    """Files go by their original names, relative to `tree.root`; `file` finds one in `folder`."""

    tree: Tree
    dialect: str  # of the code in `folder`
    folder: Path
    translations: Mapping[str, Translation] = field(default_factory=dict)
    findings: Sequence[Finding] = ()

    @cached_property
    def scans(self) -> dict[str, Scan]:
        """The user's sources, as the compiler gets them."""
        names = [name for name in self.tree.copies if suffix_of(name) in SOURCE_SUFFIXES]
        names = [name for name in names + self.tree.sources if not is_support_header(name)]
        scans = ((name, _scan(self.file(name), name)) for name in names)
        return {name: scan for name, scan in scans if scan}

    def file(self, name: str) -> Path:
        translation = self.translations.get(name)
        return self.folder / (translation.output_path if translation else name)

    @cached_property
    def _original_names(self) -> dict[str, str]:
        return {each.new_path: name for name, each in self.translations.items() if each.new_path}

    def includes_of(self, scan: Scan) -> Iterator[Included]:
        """With the original names of files that were renamed."""
        renamed = {Path(new).name: Path(old).name for new, old in self._original_names.items()}
        for include in scan.includes:
            folder, slash, name = include.path.rpartition("/")
            yield Included(folder + slash + renamed.get(name, name), include.angled, False)

    @cached_property
    def index(self) -> ProjectIndex:
        summaries = []
        for name, scan in self.scans.items():
            includes = list(self.includes_of(scan))
            summaries.append(Summary(name, includes, [], NO_NAMESPACES, [], None))
        return ProjectIndex(summaries, lambda _: False, self.tree.copies)

    def scans_seen_by(self, units: Iterable[str]) -> Iterator[Scan]:
        """The units themselves, then the project's files that they include."""
        units = [unit for unit in units if unit in self.scans]
        included = sorted(name for unit in units for name in self.index.closure(unit))
        return (self.scans[name] for name in dict.fromkeys(units + included))

    def redirected(self, path: Path) -> Path:
        """The translation of a file or folder of the user's, if there is one."""
        if path.is_relative_to(self.tree.root):
            mirrored = self.file(path.relative_to(self.tree.root).as_posix())
            if mirrored.exists():
                return mirrored
        return path

    def disposable_folder(self, scratch: Path) -> Path:
        """The tree, in a place where a program may write what it likes."""
        if self.folder != self.tree.root:
            return self.folder
        copy = scratch / "copy"
        if not copy.exists():
            copied(self.tree, self.dialect, copy)
        return copy

    def own_place(self, place: Place) -> Place | None:
        """The place by its name in the tree; None in a vendor's header or a support header."""
        place = self._before_renumbering(place)
        name = self.name_of(self.folder / place.path)
        return place._replace(path=name) if name in self.scans else None

    def name_of(self, path: Path) -> str | None:
        """The original name of a file in `folder`; None for one that is not the user's."""
        path = path.resolve()
        if not path.is_relative_to(self.folder):
            return None
        name = path.relative_to(self.folder).as_posix()
        name = self._original_names.get(name, name)
        return name if name in self._names else None

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset([*self.tree.sources, *self.tree.copies, *self.translations])

    def _before_renumbering(self, place: Place) -> Place:
        """Generated files have #line, and a compiler counts as that says."""
        for name, lines, first, presumed in self._renumberings:
            is_meant = self.folder / place.path in (self.folder / presumed, self.file(presumed))
            if is_meant and 0 <= place.line - first < len(lines):
                return Place(name, lines[place.line - first], place.column)
        return place

    @cached_property
    def _renumberings(self) -> list[_Renumbering]:
        return [each for scan in self.scans.values() for each in _renumberings_in(scan)]

    def place_of_name(self, name: str, units: Iterable[str]) -> Place | None:
        """Where the units use a name or include a header. A use is preferred to a declaration."""
        places = []
        for scan in self.scans_seen_by(units):
            included = [each.name.start for each in scan.includes if each.path == name]
            for offset in included or scan.offsets(name):
                is_use = bool(included or scan.scopes.function_at(offset))
                places.append((not is_use, _place_at(scan, offset)))
        return min(places, key=lambda each: each[0])[1] if places else None

    def place_of_symbol(self, symbol: str, units: Iterable[str]) -> Place | None:
        """`symbol` is as a linker prints it, such as `void ns::scale<float>(float*)`."""
        words = re.findall(r"\w+", re.split(r"[(<\[]", symbol.replace("(anonymous ", ""))[0])
        if not words:
            return None
        name, units = words[-1].removeprefix("__device_stub__"), list(units)
        # The vendors' headers map a call to a version of itself.
        unversioned = re.sub(r"_v\d+$", "", name)
        return self.place_of_name(name, units) or self.place_of_name(unversioned, units)

    def original_place(self, place: Place) -> Place:
        """Where a place in one of the user's files was before the translation."""
        if translation := self.translations.get(place.path):
            return Place(place.path, *translation.original_position(place.line, place.column))
        return place

    def finding(self, code: Code, place: Place, message: str) -> Finding:
        """A finding at the original of a place in one of the user's files."""
        return self.original_finding(code, self.original_place(place), message)

    def original_finding(self, code: Code, place: Place, message: str) -> Finding:
        _, line, column = place
        quoted = ""
        if original := _source(self.tree.root / place.path, place.path):
            for text in original.text.split("\n")[line - 1 : line]:
                quoted = Source(place.path, text.encode("latin-1")).line_text(0)
        message = message.replace(f"{self.folder}/", "")
        return Finding(
            place.path,
            line,
            column,
            code.name,
            code.severity,
            message,
            code.category,
            quoted[:_LONGEST_QUOTED_LINE],
        )


def read_sources(
    paths: Sequence[Path],
    selection: Selection,
    include_folders: Sequence[Path],
    shared_folders: Sequence[Path],
) -> Tree:
    """The sources, and what they include from a shared folder or from beside a single file."""
    tree = read_tree(paths, selection)
    homes = [*shared_folders, *([] if tree.is_whole_folder else [tree.root])]
    known = {tree.root / name for name in (*tree.sources, *tree.copies)}
    pending = [tree.root / name for name in tree.sources] if homes else []
    reached = []
    while pending:
        includer = pending.pop()
        scan = _scan(includer, includer.name)
        for include in scan.includes if scan else ():
            found = (folder / include.path for folder in (includer.parent, *include_folders))
            path = next((each.resolve() for each in found if each.is_file()), None)
            if path and path not in known and any(map(path.is_relative_to, homes)):
                known.add(path)
                pending.append(path)
                reached.append(path)
    return read_tree([*paths, *reached], selection.anchored_at(tree.root)) if reached else tree


def as_it_is(tree: Tree, dialect: str) -> Workspace:
    return Workspace(tree, dialect, tree.root, findings=tree.findings)


def copied(tree: Tree, dialect: str, folder: Path) -> Workspace:
    """As it is, in a place where a build may write."""
    as_copies = tree._replace(sources=[], copies=tree.sources + tree.copies)
    write_folder(Conversion(as_copies, Options(), {}, []), folder)
    return Workspace(tree, dialect, folder.resolve(), findings=tree.findings)


def translated(
    tree: Tree,
    options: Options,
    folder: Path,
    jobs: int | None,
    *,
    scripts: bool = False,
    unit: str = "",
) -> Workspace:
    conversion = convert_tree(tree, options, jobs=jobs, scripts=scripts, unit=unit)
    findings = sorted(conversion.findings + write_folder(conversion, folder))
    return Workspace(tree, options.target, folder.resolve(), conversion.files, findings)


def _source(path: Path, name: str) -> Source | None:
    try:
        return Source(name, path.read_bytes())
    except (OSError, NotTextError):
        return None


def _scan(path: Path, name: str) -> Scan | None:
    source = _source(path, name)
    return Scan(source) if source else None


def _renumberings_in(scan: Scan) -> Iterator[_Renumbering]:
    source = scan.source
    found = [m for m in _LINE_DIRECTIVE.finditer(source.text) if scan.code[m.start()] == "#"]
    bounds = [source.line_of(each.start()) for each in found] + [source.text.count("\n") + 2]
    presumed = source.path
    for directive, (start, end) in zip(found, pairwise(bounds), strict=True):
        presumed = directive[2] or presumed
        yield _Renumbering(source.path, range(start + 1, end), int(directive[1]), presumed)


def _place_at(scan: Scan, offset: int) -> Place:
    source = scan.source
    return Place(source.path, source.line_of(offset), offset - source.line_start(offset) + 1)
