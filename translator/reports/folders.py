"""Chooses the folders for a chart, at a depth that tells a project's parts apart."""

from collections import defaultdict
from typing import NamedTuple


class Group(NamedTuple):
    name: str  # empty for the source folder; otherwise it ends in `/`
    whole: bool  # with its subfolders, or only the files directly in it
    paths: list[str]


def group_by_folder(paths: list[str]) -> list[Group]:
    """A folder that holds most of the files, as src/ often does, gives way to its parts."""
    groups = []
    pending = [Group("", True, paths)] if paths else []
    while pending:
        group = pending.pop()
        has_subfolders = any("/" in path[len(group.name) :] for path in group.paths)
        if group.whole and has_subfolders and 2 * len(group.paths) > len(paths):
            pending += _parts(group)
        else:
            groups.append(group)
    return sorted(groups)


def _parts(group: Group) -> list[Group]:
    parts = defaultdict(list)
    for path in group.paths:
        end = path.find("/", len(group.name)) + 1
        parts[path[:end] or group.name].append(path)
    return [Group(name, name != group.name, paths) for name, paths in parts.items()]
