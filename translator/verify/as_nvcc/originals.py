"""Makes what a compiler says of the translation speak of the user's own files."""

import os
import re
from pathlib import Path

from translator.verify.diagnostics import Place
from translator.verify.workspace import Workspace


class Originals:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        folder = re.escape(str(workspace.folder))
        self._place = re.compile(rf"({folder}/[^:\n]+):(\d+)(?::(\d+))?")
        # A blank in a name is escaped, and -MP gives each header a rule of its own.
        self._prerequisite = re.compile(rf"({folder}/(?:\\.|[^\s:\\])+)(:?)")

    def _path(self, name: str) -> str:
        """Relative inside the current folder, as a Makefile names it."""
        path = self._workspace.tree.root / name
        return os.path.relpath(path) if path.is_relative_to(Path.cwd()) else str(path)

    def in_messages(self, log: str) -> str:
        def original(found: re.Match[str]) -> str:
            place = self._workspace.own_place(Place(found[1], int(found[2]), int(found[3] or 1)))
            if not place:  # in a support header
                return found[0].removeprefix(f"{self._workspace.folder}/")
            name, line, column = self._workspace.original_place(place)
            return f"{self._path(name)}:{line}" + (f":{column}" if found[3] else "")

        return self._place.sub(original, log)

    def in_dependencies(self, rules: str) -> str:
        """The support headers are left out, since they will be gone."""

        def original(found: re.Match[str]) -> str:
            name = self._workspace.name_of(Path(re.sub(r"\\(.)", r"\1", found[1])))
            return re.sub(r"[ #]", r"\\\g<0>", self._path(name)) + found[2] if name else ""

        return self._prerequisite.sub(original, rules).replace(".sycl.o:", ".o:")
