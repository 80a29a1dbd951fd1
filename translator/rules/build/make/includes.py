"""Which Makefiles share their variables."""

import posixpath
import re
from collections import defaultdict

from translator.core.graphs import closure
from translator.rules.common.building.projects import joined, once_per_project, text_of
from translator.rules.context import Context
from translator.rules.script import kind_of

_INCLUDE = re.compile(r"^ *[-s]?include[ \t]+([^#\n]+)", re.MULTILINE)


@once_per_project
def _includes(context: Context) -> dict[str, set[str]]:
    """Any file may be included, whatever its name."""
    by_name = defaultdict(list)
    for path in sorted(context.index.paths):
        by_name[posixpath.basename(path)].append(path)
    includes: dict[str, set[str]] = {}
    for path in (path for path in context.index.paths if kind_of(path) == "build.make"):
        includes[path] = set()
        for written in " ".join(_INCLUDE.findall(text_of(context, path))).split():
            beside = joined(posixpath.dirname(path), written)
            named = by_name.get(posixpath.basename(re.split("[)}]", written)[-1]), [])
            if beside in named:
                includes[path].add(beside)
            elif others := [each for each in named if each != path]:
                includes[path].add(max(others, key=lambda p: len(posixpath.commonpath([p, path]))))
    return includes


@once_per_project
def _families(context: Context) -> dict[str, set[str]]:
    includes = _includes(context)
    families: dict[str, set[str]] = defaultdict(set)
    for top in filter(includes.get, includes):
        family = closure([top], lambda each: includes.get(each, ()))
        for path in family:
            families[path] |= family
    return families


def related_makefiles(context: Context, path: str) -> list[str]:
    """Those that it includes, those that include it, and what else they include."""
    return sorted(_families(context).get(path, set()) - {path})


@once_per_project
def _included(context: Context) -> set[str]:
    return set().union(*_includes(context).values())


def is_included(context: Context, path: str) -> bool:
    return path in _included(context)
