"""Finds the ignored files that sources include, since no port builds without them."""

import os
import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path

from translator.core.paths import relative
from translator.frontend.index import Included, Summary
from translator.frontend.patterns import regex
from translator.project.manifest import MANIFEST_NAME
from translator.project.tree import Tree, can_be_included
from translator.support import is_support_header

# One search lists at most so many names.
MOST_LISTED = 50_000
# Searching for these would cost nearly every run a walk of the project.
SYSTEM_HEADER = regex(
    r"\w+|(?:sys|linux|thrust|cub|cuda|hip|sycl|oneapi|boost|cooperative_groups)/.*"
    r"|(?:std\w+|assert|ctype|errno|fcntl|float|getopt|inttypes|limits|malloc|math|memory|mpi|omp"
    r"|pthread|signal|string|time|unistd|windows|cooperative_groups|device_launch_parameters"
    r"|cuda(?:_runtime|_runtime_api|_fp16|_bf16)?|cu(?:blas|blas_v2|fft|rand|rand_kernel))\.h"
)
# A folder with one of these holds a build or an environment, not the project's sources.
NOT_SOURCES = frozenset({"CMakeCache.txt", "pyvenv.cfg", "conda-meta"})
# It marks a copy of the toolkit, whose headers are not the project's to translate.
_TOOLKIT_HEADER = "cuda_runtime_api.h"


class LeftOut:
    """What git ignores in a tree."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._ignored = frozenset(tree.ignored)

    def included_by(self, summaries: Iterable[Summary]) -> set[str]:
        if not self._ignored:
            return set()
        includes = {(posixpath.dirname(s.path), each) for s in summaries for each in s.includes}
        return {path for folder, include in includes for path in self._meant(folder, include)}

    def _meant(self, folder: str, include: Included) -> list[str]:
        beside = posixpath.normpath(posixpath.join(folder, include.path))
        if not include.angled and can_be_included(self._tree.root / beside):
            return self._ignored_parts(beside)
        if SYSTEM_HEADER.fullmatch(include.path) or is_support_header(include.path):
            return []
        # Include paths are unknown, so any file of that name may be meant.
        ending = "/" + posixpath.normpath(include.path).rpartition("../")[2]

        def among(files: dict[str, list[str]]) -> list[str]:
            named = files.get(posixpath.basename(ending), ())
            return [path for path in named if f"/{path}".endswith(ending)]

        found = among(self._taken) or among(self._left)
        files = (path for path in found if can_be_included(self._tree.root / path))
        return [each for path in files for each in self._ignored_parts(path)]

    def _ignored_parts(self, path: str) -> list[str]:
        """The file, if it is ignored, or else the ignored one that a link leads to."""
        if self._holds(path):
            return [path]
        if not self._tree.links:
            return []
        real = relative(Path(os.path.realpath(self._tree.root / path)), self._tree.root)
        return [real] if self._holds(real) else []

    def _holds(self, path: str) -> bool:
        while path.strip("/") and path not in self._ignored:
            path = posixpath.dirname(path)
        return path in self._ignored

    @cached_property
    def _taken(self) -> dict[str, list[str]]:
        return _by_name([*self._tree.sources, *self._tree.copies, *self._tree.links])

    @cached_property
    def _left(self) -> dict[str, list[str]]:
        return _by_name(
            path for name in self._tree.ignored for path in islice(self._files(name), MOST_LISTED)
        )

    def _files(self, name: str) -> Iterator[str]:
        root = self._tree.root
        if can_be_included(root / name):
            yield name
        for folder, folders, files in () if (root / name).is_symlink() else os.walk(root / name):
            if {*NOT_SOURCES, MANIFEST_NAME, _TOOLKIT_HEADER}.isdisjoint((*files, *folders)):
                folders[:] = sorted(set(folders) - {".git", "node_modules"})
                prefix = os.path.relpath(folder, root).replace(os.sep, "/")
                yield from (f"{prefix}/{each}" for each in files)
            else:
                folders.clear()


def _by_name(paths: Iterable[str]) -> dict[str, list[str]]:
    by_name = defaultdict(list)
    for path in paths:
        by_name[posixpath.basename(path)].append(path)
    return by_name
