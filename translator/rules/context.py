"""What all the files of one run share."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from translator.core.options import Options
from translator.frontend.files import ProjectFiles
from translator.frontend.index import ProjectIndex
from translator.frontend.pasting import Paste
from translator.model.facts import TOOLKIT_VERSIONS
from translator.model.open_files import OpenFiles
from translator.model.target import Target
from translator.model.unknown import Answer
from translator.tables.vocabulary import Vocabulary

if TYPE_CHECKING:
    from translator.model.libclang.project import TypedProject

# The uses of each paste, by the file and offset of the token that begins the pasted name.
Pastes = Mapping[tuple[str, int], list[Paste]]


class Context:
    """A new field that depends on the sources belongs in `Job.shape` too, for the cache."""

    def __init__(
        self,
        options: Options,
        target: Target,
        vocabulary: Vocabulary,
        index: ProjectIndex,
        files: ProjectFiles,
        pastes: Pastes,
        outside: frozenset[str],
        new_paths: Mapping[str, str],
        root: Path | None = None,
    ) -> None:
        self.options, self.target, self.vocabulary = options, target, vocabulary
        self.index, self.files, self.pastes = index, files, pastes
        # Included files that are read but not written: above the source folder, or ignored by git.
        self.outside = outside
        self.new_paths = new_paths  # the sources that the target needs under another name
        self.typed_project: TypedProject | None = None
        self.remembered: dict[object, Any] = {}
        self.root = root  # the folder that paths start from; a lone buffer has none

    def replaced(
        self,
        *,
        index: ProjectIndex | None = None,
        files: ProjectFiles | None = None,
        pastes: Pastes | None = None,
    ) -> "Context":
        return Context(
            self.options,
            self.target,
            self.vocabulary,
            index or self.index,
            files or self.files,
            self.pastes if pastes is None else pastes,
            self.outside,
            self.new_paths,
            self.root,
        )

    def remember(self, key: Hashable, work: Callable[[], Answer]) -> Answer:
        """Keeps an answer for other files, with all that it rests on for the result cache."""
        logs = self.index.consulted, self.files.consulted, self.index.spelling.sought
        if key not in self.remembered:
            before = [each.copy() for each in logs]
            for each in logs:
                each.clear()
            try:
                self.remembered[key] = work(), [each.copy() for each in logs]
            finally:
                for log, earlier in zip(logs, before, strict=True):
                    log.update(earlier)
        answer: Answer = self.remembered[key][0]
        for log, read in zip(logs, self.remembered[key][1], strict=True):
            log.update(read)
        return answer

    @cached_property
    def with_types(self) -> "Context":
        """With `-p`: includes are found by the build's include paths, and libclang is asked."""
        database = self.options.compile_commands
        if not self.root or not database or self.options.target == "cuda" or self.typed_project:
            return self
        from translator.model.libclang.project import TypedProject  # slow to load, and an extra

        project = TypedProject(
            self.index, self.files, self.vocabulary, self.root, database, TOOLKIT_VERSIONS
        )
        typed = self.replaced(index=project.index)
        typed.typed_project, typed.model_files.oracle = project, project.told
        return typed

    @cached_property
    def model_files(self) -> OpenFiles:
        return OpenFiles(self.index, self.files, self.target, self.vocabulary)

    @cached_property
    def pasted_names(self) -> set[str | None]:
        return {use.name for uses in self.pastes.values() for use in uses}

    @cached_property
    def pastes_by_file(self) -> Mapping[str, list[tuple[str, int]]]:
        """The keys of the pastes that begin in each file, or are used in it."""
        keys: dict[str, list[tuple[str, int]]] = {}
        for key, uses in self.pastes.items():
            for path in {key[0], *(use.site.path for use in uses)}:
                keys.setdefault(path, []).append(key)
        return keys
