"""Decides which files a run translates, reads for context, or only copies."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from translator.core.errors import XlateError
from translator.core.findings import Code, Finding, Severity, file_finding
from translator.frontend.source import SOURCE_SUFFIXES, suffix_of
from translator.project.ignoring import IGNORE_FILE, Ignored, ignored_in, repository_of
from translator.project.manifest import MANIFEST_NAME, written_in
from translator.project.selection import Selection
from translator.project.writing import is_scratch

UNREADABLE = Code("unreadable", Severity.ERROR, "A file or folder could not be read.")
NOT_COPIED = Code("not-copied", Severity.NOTE, "A pipe, socket or device is left out.")
OUTSIDE_LINK = Code(
    "outside-link", Severity.WARNING, "A link leads to a folder outside the tree, or to nothing."
)
MAYBE_COMMITTED = Code(
    "maybe-committed", Severity.WARNING, "git cannot say whether ignored files are committed."
)

_NEVER_COPIED = frozenset({".git", ".hg", ".svn", MANIFEST_NAME})


class Tree(NamedTuple):
    """Paths are relative to `root`, with `/`."""

    root: Path
    sources: list[str]  # to translate
    copies: list[str]
    # The copies and links that would be sources but for their suffix, and are if one includes them.
    includable: set[str]
    links: dict[str, str]
    folders: list[str]
    findings: list[Finding]
    is_whole_folder: bool
    ignored: Sequence[str] = ()  # files, and whole folders
    selection: Selection = Selection()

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
    walk = _Walk(root, resolved == [root], selection or Selection(), skip)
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


def has_source_suffix(name: str) -> bool:
    """A template such as kernel.cu.in is a source too."""
    return suffix_of(name.removesuffix(".in")) in SOURCE_SUFFIXES


class _Walk:
    def __init__(self, root: Path, is_whole: bool, selection: Selection, skip: Path | None) -> None:
        self._ignored: list[str] = []
        self.tree = Tree.empty(root, is_whole_folder=is_whole)._replace(
            ignored=self._ignored, selection=selection
        )
        self._is_chosen = selection.chooser(root)
        self._use_gitignore = selection.gitignore
        self._skip = skip.resolve() if skip else None
        self._written: set[str] = set()  # by earlier runs, to folders inside the tree

    def add_file(self, name: str) -> None:
        is_chosen = self._is_chosen(name)
        if is_chosen and has_source_suffix(name):
            self.tree.sources.append(name)
            return
        self.tree.copies.append(name)
        if is_chosen:
            self.tree.includable.add(name)

    def add_folder(self, top: Path) -> None:
        prefix = "".join(f"{part}/" for part in top.relative_to(self.tree.root).parts)
        pending: list[tuple[Path, str, Ignored | None]] = [(top, prefix, None)]
        while pending:
            folder, prefix, ignored = pending.pop()
            entries = self._entries(folder, is_top=folder is top)
            if self._use_gitignore and (
                ".git" in entries
                or (not ignored and IGNORE_FILE in entries and entries[IGNORE_FILE].is_file())
                or (folder is top and repository_of(top))
            ):
                ignored = ignored_in(folder)
            if folder is not top and MANIFEST_NAME in entries:
                self._written |= written_in(folder)
            if folder is not top and f"{folder}/" not in self._written:
                self.tree.folders.append(prefix[:-1])
            for entry in entries.values():
                if entry.name in _NEVER_COPIED or is_scratch(entry.name):
                    continue
                name, is_folder = prefix + entry.name, entry.is_dir(follow_symlinks=False)
                if entry.path in self._written or (is_folder and Path(entry.path) == self._skip):
                    continue
                if ignored and ignored.holds(entry.path + "/" * is_folder):
                    self._leave_out(name, ignored)
                elif is_folder:
                    pending.append((folder / entry.name, f"{name}/", ignored))
                elif entry.is_symlink():
                    self._add_link(Path(entry.path), name)
                elif entry.is_file():
                    self.add_file(name)
                else:
                    message = "This is not a regular file, so it is left out of the output."
                    self.tree.findings.append(file_finding(NOT_COPIED, name, message))

    def _entries(self, folder: Path, *, is_top: bool) -> dict[str, os.DirEntry[str]]:
        try:
            with os.scandir(folder) as listing:
                return {each.name: each for each in sorted(listing, key=lambda each: each.name)}
        except OSError as error:
            if is_top:
                raise XlateError(f"cannot read {folder}: {error.strerror}") from None
            name = folder.relative_to(self.tree.root).as_posix()
            message = f"This folder cannot be read ({error.strerror}), so it is left out."
            self.tree.findings.append(file_finding(UNREADABLE, name, message))
            return {}

    def _leave_out(self, name: str, ignored: Ignored) -> None:
        if not ignored.knows_commits and not self._ignored:
            message = (
                "This is left out, as is all that .gitignore lists, but it may be committed: git "
                "is missing, or refuses this repository. Make `git status` work, and run again."
            )
            self.tree.findings.append(file_finding(MAYBE_COMMITTED, name, message))
        self._ignored.append(name)

    def _add_link(self, path: Path, name: str) -> None:
        destination = Path(os.path.realpath(path))
        if destination.is_relative_to(self.tree.root):
            self.tree.links[name] = os.path.relpath(destination, path.parent)
        elif destination.is_file():
            # Only what is translated is brought in: the file may be large, or private.
            if self._is_chosen(name) and has_source_suffix(name):
                self.tree.sources.append(name)
                return
            self.tree.links[name] = str(destination)
            if self._is_chosen(name):
                self.tree.includable.add(name)
        else:
            self.tree.links[name] = str(destination)
            message = (
                f"This link leads out of the tree, to {destination}, and nothing there is "
                "translated. If it holds GPU code, convert a folder that has both."
            )
            self.tree.findings.append(file_finding(OUTSIDE_LINK, name, message))
