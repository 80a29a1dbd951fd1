"""Facts about a whole project, worked out once for all its build files."""

import posixpath
from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from translator.frontend.index import ProjectIndex
from translator.frontend.source import NotTextError
from translator.rules.context import Context

_Fact = TypeVar("_Fact")


def once_per_project(compute: Callable[[Context], _Fact]) -> Callable[[Context], _Fact]:
    known: WeakKeyDictionary[ProjectIndex, _Fact] = WeakKeyDictionary()

    @wraps(compute)
    def cached(context: Context) -> _Fact:
        if context.index not in known:
            known[context.index] = compute(context)
        return known[context.index]

    return cached


def text_of(context: Context, path: str) -> str:
    """Empty for a file that cannot be read, which is reported where it is translated."""
    try:
        return context.files.source(path).text
    except (OSError, NotTextError):
        return ""


def joined(folder: str, path: str) -> str:
    """A path from the project's root, which is itself the empty path."""
    whole = posixpath.normpath(posixpath.join(folder, path))
    return "" if whole == "." else whole


def is_under(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(folder + "/")


def way_to_root(path: str) -> str:
    """From a file's folder to the top of the output, where the support headers' folder is."""
    return "/".join([".."] * path.count("/")) or "."
