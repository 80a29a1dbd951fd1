"""Decides which files a run translates, reads for context, or only copies."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from translator.core.errors import XlateError
from translator.core.findings import Code, Finding, Severity, file_finding
from translator.emitters.files import is_scratch
from translator.frontend.source import SOURCE_SUFFIXES, suffix_of
from translator.project.selection import Selection, compiled

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

UNREADABLE = Code("unreadable", Severity.ERROR, "A file or folder could not be read.")
NOT_COPIED = Code("not-copied", Severity.NOTE, "A pipe, socket or device is left out.")
OUTSIDE_LINK = Code(
    "outside-link", Severity.WARNING, "A link leads to a folder outside the tree, or to nothing."
)

MANIFEST_NAME = ".xlate-manifest.json"
_NEVER_COPIED = frozenset({".git", ".hg", ".svn", MANIFEST_NAME})

# Each .gitignore in force, with the folder that its patterns start from.
_Ignores = list[tuple[Path, "GitIgnoreSpec"]]


class Tree(NamedTuple):
    """Paths are relative to `root`, with `/`."""

    root: Path
    sources: list[str]  # to translate
    copies: list[str]
    # The copies that would be sources but for their suffix, and become so if one includes them.
    includable: set[str]
    links: dict[str, str]
    folders: list[str]
    findings: list[Finding]
    is_whole_folder: bool

    @classmethod
    def empty(cls, root: Path, *, is_whole_folder: bool) -> "Tree":
        return cls(root, [], [], set(), {}, [], [], is_whole_folder)


def read_tree(
    paths: Sequence[Path], selection: Selection | None = None, *, skip: Path | None = None
) -> Tree:
    """Several paths are taken relative to the folder that holds them all. `skip` is the output."""
    for path in paths:
        if not (path.is_dir() or path.is_file()):
            reason = "is neither a file nor a folder" if path.exists() else "does not exist"
            raise XlateError(f"{path} {reason}")
    resolved = sorted({p.resolve() if p.is_dir() else p.parent.resolve() / p.name for p in paths})
    resolved = [path for path in resolved if not any(each in path.parents for each in resolved)]
    try:
        root = Path(os.path.commonpath([p if p.is_dir() else p.parent for p in resolved]))
    except ValueError:
        raise XlateError("the sources are on different drives; convert them one by one") from None
    walk = _Walk(
        Tree.empty(root, is_whole_folder=resolved == [root]), selection or Selection(), skip
    )
    for path in resolved:
        if path.is_dir():
            walk.add_folder(path)
        else:
            walk.add_file(path.relative_to(root).as_posix())
    walk.tree.sources.sort()
    return walk.tree


def can_be_included(path: Path) -> bool:
    """Whether it is a file, and not one of the endless names that a loop of links gives it."""
    if not os.path.isfile(path):  # noqa: PTH113  (it never raises)
        return False
    if os.path.realpath(path.parent) == str(path.parent):
        return True
    folders = Path(os.path.normpath(path)).parents
    return len(set(map(os.path.realpath, folders))) == len(folders)


def _gitignore_of(folder: Path) -> _Ignores:
    path = folder / ".gitignore"
    try:
        if not path.is_file():  # reading a pipe would never end
            return []
        lines = path.read_text("utf-8-sig", errors="replace").splitlines()
        return [(folder, compiled(lines))]
    except (OSError, ValueError):
        return []


def _is_ignored(path: Path, ignores: _Ignores, *, is_folder: bool) -> bool:
    for folder, patterns in reversed(ignores):
        verdict = patterns.check_file(path.relative_to(folder).as_posix() + "/" * is_folder)
        if verdict.include is not None:
            return verdict.include
    return False


def _has_manifest(folder: Path) -> bool:
    """Whether an earlier run wrote the folder."""
    return os.path.lexists(f"{folder}/{MANIFEST_NAME}")


class _Walk:
    def __init__(self, tree: Tree, selection: Selection, skip: Path | None) -> None:
        self.tree = tree
        self._use_gitignore = selection.gitignore
        self._skip = skip.resolve() if skip else None
        self._is_chosen = selection.chooser(tree.root)

    def add_file(self, name: str) -> None:
        is_chosen = self._is_chosen(name)
        # A template such as kernel.cu.in is a source too.
        if is_chosen and suffix_of(name.removesuffix(".in")) in SOURCE_SUFFIXES:
            self.tree.sources.append(name)
            return
        self.tree.copies.append(name)
        if is_chosen:
            self.tree.includable.add(name)

    def add_folder(self, top: Path) -> None:
        prefix = "".join(f"{part}/" for part in top.relative_to(self.tree.root).parts)
        pending = [(top, prefix, self._inherited_ignores(top))]
        while pending:
            folder, prefix, ignores = pending.pop()
            if self._use_gitignore:
                ignores = ignores + _gitignore_of(folder)
            for entry in self._entries(folder, is_top=folder is top):
                name = prefix + entry.name
                is_folder = entry.is_dir(follow_symlinks=False)
                if ignores and _is_ignored(Path(entry.path), ignores, is_folder=is_folder):
                    continue
                if is_folder:
                    path = folder / entry.name
                    if path != self._skip and not _has_manifest(path):
                        self.tree.folders.append(name)
                        pending.append((path, f"{name}/", ignores))
                elif entry.is_symlink():
                    self._add_link(Path(entry.path), name)
                elif entry.is_file():
                    self.add_file(name)
                else:
                    message = "This is not a regular file, so it is left out of the output."
                    self.tree.findings.append(file_finding(NOT_COPIED, name, message))

    def _entries(self, folder: Path, *, is_top: bool) -> Iterator[os.DirEntry[str]]:
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            if is_top:
                raise XlateError(f"cannot read {folder}: {error.strerror}") from None
            name = folder.relative_to(self.tree.root).as_posix()
            message = f"This folder cannot be read ({error.strerror}), so it is left out."
            self.tree.findings.append(file_finding(UNREADABLE, name, message))
            return
        yield from (
            entry
            for entry in entries
            if entry.name not in _NEVER_COPIED and not is_scratch(entry.name)
        )

    def _inherited_ignores(self, top: Path) -> _Ignores:
        """The repository's patterns from above, unless they ignore the chosen folder itself."""
        repository = next((each for each in (top, *top.parents) if (each / ".git").exists()), top)
        above = [each for each in reversed(top.parents) if each.is_relative_to(repository)]
        ignores = [pair for folder in above for pair in _gitignore_of(folder)]
        return (
            ignores if self._use_gitignore and not _is_ignored(top, ignores, is_folder=True) else []
        )

    def _add_link(self, path: Path, name: str) -> None:
        destination = Path(os.path.realpath(path))
        if destination.is_relative_to(self.tree.root):
            self.tree.links[name] = os.path.relpath(destination, path.parent)
        elif destination.is_file():
            self.add_file(name)
        else:
            self.tree.links[name] = str(destination)
            message = (
                f"This link leads out of the tree, to {destination}, and nothing there is "
                "translated. If it holds GPU code, convert a folder that has both."
            )
            self.tree.findings.append(file_finding(OUTSIDE_LINK, name, message))
