"""Works on the text of paths."""

import os
import posixpath
from collections.abc import Iterable
from pathlib import Path


def short_path(path: Path) -> str:
    """Relative where that is shorter, so that an editor can open it from here."""
    try:
        return min(os.path.relpath(path), str(path), key=len)
    except ValueError:  # it is on another drive
        return str(path)


def shell_path(path: Path) -> str:
    """For a command that the user may paste."""
    import shlex

    text = short_path(path)
    if text.startswith("-"):
        text = f".{os.sep}{text}"
    return f'"{text}"' if os.name == "nt" else shlex.quote(text)


def with_parents(names: Iterable[str]) -> set[str]:
    """Paths with `/`, and the folders that they lie in. The top one is the empty string."""
    found, pending = set(), list(names)
    for name in pending:  # it grows
        if name not in found:
            found.add(name)
            pending.append(posixpath.dirname(name))
    return found


def relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()
