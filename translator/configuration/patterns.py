"""Makes patterns in .gitignore's syntax start from another folder."""

import glob
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

# No file is in git's own folder, as far as a tree is concerned.
NOTHING = "/.git/"


def rebased(patterns: Sequence[str], old: Path, new: Path) -> list[str]:
    """From `new`, the result matches the files that `patterns` match from `old`."""
    result = []
    for pattern in patterns:
        sign = "!" * pattern.startswith("!")
        body = pattern.removeprefix("!")
        slash = "/" * body.endswith("/")
        parts = body.strip("/").split("/")
        if "/" not in body.rstrip("/"):
            parts.insert(0, "**")
        if new.is_relative_to(old):
            rests = dict.fromkeys(map("/".join, _rests(parts, new.relative_to(old).parts)))
            result += [f"{sign}/{rest}{slash}" if rest else f"{sign}*" for rest in rests]
        elif old.is_relative_to(new):
            prefix = glob.escape(old.relative_to(new).as_posix())
            result.append(f"{sign}/{prefix}/{'/'.join(parts)}{slash}")
        elif parts[0] == "**":
            result.append(pattern)  # a file named with --config may lie anywhere
    return result


def _rests(parts: list[str], folders: Sequence[str]) -> Iterator[list[str]]:
    """What is left of a pattern below the folders: nothing, if it matches one of them."""
    if not parts or not folders:
        yield parts
    elif parts[0] == "**":
        yield from _rests(parts[1:], folders)
        yield from _rests(parts, folders[1:])
    elif fnmatchcase(folders[0], parts[0]):
        yield from _rests(parts[1:], folders[1:])
