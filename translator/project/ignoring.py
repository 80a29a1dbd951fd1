"""Which files git ignores. git itself says, where it is installed."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

IGNORE_FILE = ".gitignore"
_LIST_IGNORED = ("ls-files", "-z", "--others", "--ignored", "--directory")


class Ignored(NamedTuple):
    holds: Callable[[str], bool]  # takes a whole path, which for a folder ends in `/`
    knows_commits: bool  # if not, a committed file may be among them


def repository_of(folder: Path) -> Path | None:
    return next((f for f in (folder, *folder.parents) if os.path.lexists(f / ".git")), None)


def ignored_in(top: Path) -> Ignored:
    """It holds as far as the next repository below. `top` counts even if git ignores all of it."""
    import tempfile

    from translator.project.git import git

    repository = repository_of(top)
    listing = None
    if repository:
        listing = git(top, *_LIST_IGNORED, "--exclude-standard")
        if listing is not None and not listing.startswith(b"./\0"):
            return Ignored(_listed(top, listing).__contains__, True)
        if listing is not None or git(top, "check-ignore", ".") is not None:
            repository = None
    if not repository:
        with tempfile.TemporaryDirectory() as empty:
            git(Path(empty), "init", "--bare", "--template=")
            places = f"--git-dir={empty}", "--work-tree=."
            listing = git(top, *places, *_LIST_IGNORED, f"--exclude-per-directory={IGNORE_FILE}")
        if listing is not None:
            return Ignored(_listed(top, listing).__contains__, True)
    return Ignored(_by_patterns(top, repository or top), not repository)


def _listed(top: Path, listing: bytes) -> set[str]:
    names = os.fsdecode(listing).split("\0")
    return {os.path.normpath(top / name) + "/" * name.endswith("/") for name in names}


def _by_patterns(top: Path, repository: Path) -> Callable[[str], bool]:
    patterns_of = cache(_patterns_of)

    def holds(text: str) -> bool:
        path = Path(text)
        for folder in path.parents[: len(path.parts) - len(repository.parts)]:
            name = path.relative_to(folder).as_posix() + "/" * text.endswith("/")
            if (verdict := patterns_of(folder).check_file(name).include) is not None:
                return verdict
        return False

    return _by_patterns(top, top) if holds(f"{top}/") else holds


def _patterns_of(folder: Path) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    def patterns(data: bytes) -> Iterator[object]:
        for line in os.fsdecode(data).removeprefix("\ufeff").replace("\r\n", "\n").split("\n"):
            # For git, a malformed line matches nothing, and the others still hold.
            with suppress(ValueError, re.error):
                yield from GitIgnoreSpec.from_lines([line]).patterns

    path = folder / IGNORE_FILE
    with suppress(OSError):
        if path.is_file():  # reading a pipe would never end
            return GitIgnoreSpec(list(patterns(path.read_bytes())))  # type: ignore[arg-type]
    return GitIgnoreSpec([])
