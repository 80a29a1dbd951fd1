"""The names that `.cu` files get, since a SYCL compiler takes those for CUDA."""

import posixpath
from collections.abc import Set

from translator.frontend.index import ProjectIndex
from translator.frontend.source import suffix_of
from translator.rules.common.building.suffixes import INCLUDED_SUFFIX, UNIT_SUFFIX


def new_paths(index: ProjectIndex, paths: Set[str]) -> dict[str, str]:
    renamed: dict[str, str] = {}
    taken = set(index.paths)
    for path in sorted(paths):
        name = path.removesuffix(".in")
        if suffix_of(name) != ".cu":
            continue
        stem = posixpath.splitext(name)[0]
        suffix = (INCLUDED_SUFFIX if index.includers(path) else UNIT_SUFFIX) + path[len(name) :]
        while stem + suffix in taken:
            stem += "_"
        renamed[path] = stem + suffix
        taken.add(stem + suffix)
    return renamed
