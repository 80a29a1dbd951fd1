"""A project index that knows the include paths, where the plain one must guess."""

import os
import posixpath
from collections.abc import Callable, Mapping
from pathlib import Path

from translator.frontend.index import ProjectIndex
from translator.model.libclang.database import Command


class SearchingIndex(ProjectIndex):
    def __init__(
        self,
        plain: ProjectIndex,
        is_toolkit_header: Callable[[str], bool],
        root: Path,
        commands: Mapping[str, Command],
    ) -> None:
        self._root = root
        self._commands = commands
        self._every_search = {command.folders for command in commands.values()}
        self._is_toolkits = is_toolkit_header
        self._found: dict[tuple[Path, str], bool] = {}
        super().__init__(plain.summaries.values(), is_toolkit_header, plain.paths)

    def resolve(self, includer: str, written: str, *, angled: bool) -> str | None:
        """A header has no command of its own, so all the commands that find the file must agree."""
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(includer), written))
        if angled or beside not in self.paths:
            command = self._commands.get(includer)
            searches = {command.folders} if command else self._every_search
            found = {self._search(each, written, angled) for each in searches} - {None}
            if len(found) == 1 and (file := found.pop()):
                path = file.relative_to(self._root) if file.is_relative_to(self._root) else file
                return path.as_posix() if path.as_posix() in self.paths else None
            if command and self._is_toolkits(written):
                return None
        return super().resolve(includer, written, angled=angled)

    def _search(
        self, folders: tuple[tuple[str, Path], ...], written: str, angled: bool
    ) -> Path | None:
        for option, folder in folders:
            if (folder, written) not in self._found:
                self._found[folder, written] = os.path.isfile(folder / written)  # noqa: PTH113
            if self._found[folder, written] and not (angled and option == "-iquote"):
                return Path(os.path.normpath(folder / written))
        return None
