"""Relates what earlier runs wrote to this run: whose files those are, and which were renamed."""

import os
import posixpath
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from translator.core.errors import XlateError
from translator.core.paths import relative, short_path
from translator.emitters.outputs import Output
from translator.emitters.transaction import digest_of
from translator.project.manifest import Entry, base_of
from translator.project.tree import Tree
from translator.support import is_support_header

_LEAST_LIKENESS = 0.6


class History:
    """`origin` is the folder that is converted, or the file if the user has named its output."""

    def __init__(
        self, out: Path, entries: Mapping[str, Entry], origin: Path, outputs: Sequence[Output]
    ) -> None:
        self._out, self._entries, self._outputs = out.resolve(), entries, outputs
        self._origin, self._is_one_file = origin, not origin.is_dir()
        self._names = {each.name for each in outputs}
        try:
            self.origin = relative(origin, self._out)
        except ValueError:  # it is on another drive
            self.origin = origin.as_posix()

    def source_of(self, output: Output) -> str:
        return "" if self._is_one_file else output.source

    def is_inside(self, name: str) -> bool:
        """A link in the output, or an edited manifest, must not lead a removal elsewhere."""
        return (self._out / name).parent.resolve().is_relative_to(self._out)

    def refuse_to_replace_others(self) -> None:
        for output in self._outputs:
            last = self._entries.get(output.name)
            if not output.source or not last or last.origin in ("", self.origin):
                continue
            other = Path(os.path.normpath(self._out / last.origin / last.source))
            is_other = other != self._origin / self.source_of(output) and other.is_file()
            if is_other and last.digest != output.digest():
                raise XlateError(
                    f"{short_path(self._out / output.name)} is the output of {short_path(other)}, "
                    "so nothing was written. Choose another output. Or, if this source replaces "
                    "that one, move that one away first, and your edits are merged"
                )

    def left_behind(self, tree: Tree) -> tuple[list[str], list[str]]:
        """The outputs of sources that are gone: this tree's, and those that only may be."""
        by_origin: dict[str, list[str]] = {}
        for name, entry in self._entries.items():
            if not is_support_header(name) and (name in self._names or self.is_inside(name)):
                by_origin.setdefault(entry.origin, []).append(name)
        own, doubtful, taken = [], [], {each.source for each in self._outputs}
        for origin, names in by_origin.items():
            unused = [name for name in names if name not in self._names]
            sources = {name: self._entries[name].source or name for name in unused}
            gone = [
                name
                for name, source in sources.items()
                if not os.path.lexists(tree.root / name)
                and (source in taken or not os.path.lexists(tree.root / source))
            ]
            if origin == self.origin:
                own += gone
            elif not (origin and os.path.lexists(self._out / origin)):
                # The tree has moved, or version 1 did not record it. It is known by its files.
                if 2 * len(unused) < len(names):
                    own += gone
                elif len(unused) < len(names):
                    doubtful += gone
        return own, doubtful

    def renames(self, gone: Iterable[str]) -> dict[str, str]:
        """By its new name, each file whose edits belong with a source that was renamed."""
        new = [each for each in self._outputs if each.source and each.name not in self._entries]
        renames: dict[str, str] = {}
        for old in gone if new else ():
            present, entry = digest_of(self._out / old), self._entries[old]
            if present == entry.digest or (present or "").startswith("link:"):
                continue
            # Either the edits are still under the old name, or the user has moved them too.
            free = (each for each in new if each.name not in renames)
            fits = (e for e in free if os.path.lexists(self._out / e.name) != bool(present))
            scores = sorted((_score(old, entry, each), each.name) for each in fits)
            is_tie = len(scores) > 1 and scores[-1][0] == scores[-2][0]
            if scores and scores[-1][0][0] >= _LEAST_LIKENESS and not is_tie:
                renames[scores[-1][1]] = old
        return renames


def _score(old: str, entry: Entry, output: Output) -> tuple[float, bool]:
    from translator.emitters.merging import likeness

    has_same_name = posixpath.basename(old) == posixpath.basename(output.name)
    try:
        if entry.source == output.source:
            return 2, has_same_name
        if entry.digest == output.digest():
            return 1, has_same_name
        return likeness(base_of(entry) or b"", output.text() or b""), has_same_name
    except OSError:
        return 0, False
