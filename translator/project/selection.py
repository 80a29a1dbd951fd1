"""Which files of a tree the user wants translated."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from translator.core.errors import XlateError
from translator.support import is_support_header

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# What in-place runs keep. Makefile.orig would pass for a Makefile.
_BACKUP = re.compile(r"\.(?:orig|prehip)(?:\.\d+)?$")


class Pattern(NamedTuple):
    text: str  # as in .gitignore
    folder: Path | None = None  # where it starts; by default the tree's root, or else as a path


class Selection(NamedTuple):
    """A source that the patterns leave out is copied unchanged. A later pattern wins."""

    include: Sequence[Pattern] = ()
    exclude: Sequence[Pattern] = ()
    gitignore: bool = True

    def anchored_at(self, root: Path) -> "Selection":
        """It means the same in a tree with another root."""
        include, exclude = (
            tuple(reading for pattern in patterns for reading in _readings(pattern, root))
            for patterns in (self.include, self.exclude)
        )
        return self._replace(include=include, exclude=exclude)

    def chooser(self, root: Path) -> Callable[[str], bool]:
        """Tells by its path from `root` whether a file is chosen."""
        include, exclude, _ = self.anchored_at(root)
        is_included, is_excluded = _matcher(include, root), _matcher(exclude, root)
        return lambda name: (
            not is_support_header(name)
            and not _BACKUP.search(name)
            and (not self.include or is_included(name))
            and not is_excluded(name)
        )

    def unmatched(self, root: Path, names: Sequence[str]) -> list[Pattern]:
        """The patterns that match none of these paths from `root`."""

        def has_match(text: str, folder: Path | None) -> bool:
            readings = _readings(Pattern(text.removeprefix("!"), folder), root)
            return any(map(_matcher(readings, root), names))

        return [each for each in (*self.include, *self.exclude) if not has_match(*each)]


def _readings(pattern: Pattern, root: Path) -> Iterator[Pattern]:
    """On the command line, it may also be a path from the current folder, as a shell gives it."""
    yield Pattern(pattern.text, pattern.folder or root)
    if pattern.folder:
        return
    text = pattern.text.removeprefix("!")
    path = Path(text)
    known = next((each for each in (path, *path.parents) if os.path.lexists(each)), path)
    if known != path and not known.name:
        return
    whole = known.resolve() if known.is_dir() else known.parent.resolve() / known.name
    rest = path.relative_to(known).parts
    # `xlate convert src --exclude src` means src/src, if there is such a folder.
    if not rest and root.is_relative_to(whole) and os.path.lexists(root / text.lstrip("/")):
        return
    name = re.sub(r"[][*?\\ ]", r"\\\g<0>", whole.name)
    yield Pattern("!" * (text != pattern.text) + "/".join(["", name, *rest]), whole.parent)


def _compiled(lines: Iterable[str]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(lines)
    except (ValueError, re.error) as error:
        raise XlateError(f"bad --include or --exclude pattern: {error}") from None


def _matcher(patterns: Iterable[Pattern], root: Path) -> Callable[[str], bool]:
    groups: list[tuple[Path, GitIgnoreSpec, GitIgnoreSpec]] = []
    for folder, group in groupby(patterns, lambda each: each.folder or root):
        lines = [each.text for each in group]
        groups.append((folder, _compiled(lines), _compiled(filter(_matches_anywhere, lines))))

    def matches(name: str) -> bool:
        for folder, within, elsewhere in reversed(groups):
            path = root / name
            if path.is_relative_to(folder):
                verdict = within.check_file(path.relative_to(folder).as_posix())
            else:  # a file named with --config may lie anywhere
                verdict = elsewhere.check_file(name)
            if verdict.include is not None:
                return verdict.include
        return False

    return matches


def _matches_anywhere(text: str) -> bool:
    return "/" not in text.rstrip("/") or text.removeprefix("!").startswith("**/")
