"""Which files of a tree the user wants translated."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from translator.core.errors import XlateError
from translator.support import is_support_header

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# What in-place runs keep. Makefile.orig would pass for a Makefile.
_BACKUP = re.compile(r"\.(?:orig(?:\.\d+)?|prehip)$")


class Pattern(NamedTuple):
    text: str  # as in .gitignore
    folder: Path | None = None  # where it starts; by default, the tree's root


class Selection(NamedTuple):
    """A source that the patterns leave out is copied unchanged. A later pattern wins."""

    include: Sequence[Pattern] = ()
    exclude: Sequence[Pattern] = ()
    gitignore: bool = True

    def anchored_at(self, root: Path) -> "Selection":
        """It means the same in a tree with another root."""
        include, exclude = (
            tuple(Pattern(text, folder or root) for text, folder in patterns)
            for patterns in (self.include, self.exclude)
        )
        return self._replace(include=include, exclude=exclude)

    def chooser(self, root: Path) -> Callable[[str], bool]:
        """Tells by its path from `root` whether a file is chosen."""
        is_included, is_excluded = _matcher(self.include, root), _matcher(self.exclude, root)
        return lambda name: (
            not is_support_header(name)
            and not _BACKUP.search(name)
            and (not self.include or is_included(name))
            and not is_excluded(name)
        )


def compiled(lines: Sequence[str]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(lines)


def _matcher(patterns: Sequence[Pattern], root: Path) -> Callable[[str], bool]:
    by_folder: dict[Path, list[str]] = {}
    for text, folder in patterns:
        by_folder.setdefault(folder or root, []).append(text)
    try:
        groups = [
            (folder, compiled(lines), compiled(list(filter(_matches_anywhere, lines))))
            for folder, lines in by_folder.items()
        ]
    except ValueError as error:
        raise XlateError(f"bad --include or --exclude pattern: {error}") from None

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
