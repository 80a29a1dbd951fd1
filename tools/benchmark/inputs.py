"""The trees, the file and the buffer that are timed, all made from one folder."""

import shutil
from pathlib import Path

from translator.frontend.source import suffix_of
from translator.project.tree import read_tree

Sources = dict[str, bytes]


def sources_in(folder: Path) -> Sources:
    tree = read_tree([folder])
    return {name: (tree.root / name).read_bytes() for name in tree.sources}


def repeated(sources: Sources, times: int) -> Sources:
    """No two copies are the same, so that neither tool can gain from the repetition."""
    return {
        f"{copy}/{name}": data + f"\n// copy {copy}\n".encode()
        for copy in range(times)
        for name, data in sources.items()
    }


def write(sources: Sources, folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def nearest_in_length(sources: Sources, lines: int) -> list[str]:
    """The names, CUDA's units before all others."""

    def distance(name: str) -> tuple[bool, int]:
        return suffix_of(name) != ".cu", abs(sources[name].count(b"\n") - lines)

    return sorted(sources, key=distance)


def joined(sources: Sources, lines: int) -> bytes:
    """A text of so many lines, from the files that come nearest to it, one of each name."""
    texts: dict[str, bytes] = {}
    for name in nearest_in_length(sources, lines):
        texts.setdefault(Path(name).name, sources[name])
    return b"".join(b"\n".join(texts.values()).splitlines(keepends=True)[:lines])
