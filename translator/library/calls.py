"""The library's entry points. They print nothing and write nothing but xlate's cache."""

import os
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypedDict, Unpack

from translator.checking.baseline import Baseline
from translator.checking.neighbours import project_folder
from translator.checking.trees import moved, reported, tree_in_project
from translator.checking.workspace import Workspace, without_fault
from translator.configuration import Configuration, find_configuration, without_ignored
from translator.configuration.reading import with_values
from translator.core.errors import XlateError
from translator.core.options import Options
from translator.engine import Engine
from translator.library.publishing import (
    header_texts,
    public_findings,
    public_translation,
    to_bytes,
)
from translator.library.results import Finding, Translation, TreeTranslation
from translator.project.conversion import convert_tree
from translator.project.tree import read_tree

Target = Literal["hip", "sycl", "cuda", "triton"]
AnyPath = str | os.PathLike[str]


class Settings(TypedDict, total=False):
    """Each means what the key of the same name does in xlate.toml."""

    warp: Literal["logical", "native"]
    arch: Sequence[str]
    rocm: str
    mappings: Sequence[AnyPath]
    ignore: Sequence[str]
    define: Sequence[str]
    undefine: Sequence[str]
    strict: bool  # for checks only


def translate(
    source: str, target: Target = "hip", *, name: AnyPath = "main.cu", **settings: Unpack[Settings]
) -> Translation:
    """Translate text with no project around it. `name` tells what kind of file it is."""
    return _alone(source, name, _configured(Configuration(), target, settings).options(target))


def check(
    source: str, target: Target = "hip", *, name: AnyPath = "main.cu", **settings: Unpack[Settings]
) -> tuple[Finding, ...]:
    """What would not port, in text with no project around it."""
    configuration = _configured(Configuration(), target, settings)
    return _alone(source, name, configuration.for_checking(configuration.options(target))).findings


class Project:
    """A folder of sources. It notices files that change, and reads the configuration once.

    `target` and the settings override the nearest xlate.toml, which `isolated` leaves unread.
    """

    def __init__(
        self,
        folder: AnyPath,
        target: Target | None = None,
        *,
        isolated: bool = False,
        **settings: Unpack[Settings],
    ) -> None:
        self._folder = Path(os.path.realpath(_path(folder)))
        if not self._folder.is_dir():
            raise XlateError(f"{folder} is not a folder")
        found = Configuration() if isolated else find_configuration(self._folder)
        chosen = (*found.targets, "hip")[0] if target is None else target
        self._configuration = _configured(found, chosen, settings)
        self._options = self._configuration.options(chosen)
        project = project_folder(self._folder, found.path) or self._folder
        self._workspace = Workspace(self._folder, project)
        self._lock = threading.Lock()

    def translate(self, path: AnyPath, text: str | None = None) -> Translation:
        """Translate one file; `text` stands for what is on disk, if anything is."""
        file, data = self._buffer(path, text)
        with self._lock:
            result = self._workspace.translate(file, {file: data}, self._options)
        return public_translation(result, self._options.target, text)

    def check(self, path: AnyPath, text: str | None = None) -> tuple[Finding, ...]:
        """As `xlate check` does: an excluded file has no findings, and the baseline applies."""
        file, data = self._buffer(path, text)
        configuration, workspace = self._configuration, self._workspace
        with self._lock:
            if workspace.is_excluded(file, configuration):
                return ()
            options = configuration.for_checking(self._options)
            result = workspace.translate(file, {file: data}, options)
            return public_findings(workspace.reported(result, configuration, options.target))

    def translate_tree(self, *, jobs: int = 1) -> TreeTranslation:
        """As `xlate convert` does, but in memory. More `jobs` than one start processes."""
        tree = read_tree([self._folder], self._configuration.selection)
        conversion = convert_tree(tree, self._options, jobs=_positive(jobs))
        target = self._options.target
        return TreeTranslation(
            {p: public_translation(file, target, None) for p, file in conversion.files.items()},
            public_findings(without_ignored(conversion.findings, self._options)),
            header_texts(conversion.support, target),
        )

    def check_tree(self, *, jobs: int = 1) -> tuple[Finding, ...]:
        """As `xlate check` does for the folder."""
        configuration, folder = self._configuration, self._folder
        options = configuration.for_checking(self._options)
        tree = tree_in_project([folder], configuration.selection, configuration.path)
        conversion = convert_tree(tree, options, jobs=_positive(jobs))
        baseline = (
            Baseline(configuration.baseline, may_be_new=True) if configuration.baseline else None
        )
        return public_findings(moved(reported(conversion, baseline), tree.root, folder))

    def _buffer(self, path: AnyPath, text: str | None) -> tuple[Path, bytes]:
        given = self._folder / _path(path)
        file = Path(os.path.realpath(given.parent), given.name)
        if text is not None:
            return file, _encoded(text)
        try:
            if file.exists() and not file.is_file():
                raise XlateError(f"{file} is not a regular file")
            return file, file.read_bytes()
        except OSError as error:
            raise XlateError(f"cannot read {file}: {error.strerror}") from None


def _configured(configuration: Configuration, target: str, settings: Settings) -> Configuration:
    for key in settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {key!r}")
    if not isinstance(target, str):
        raise TypeError(f"the target must be one str, not {type(target).__name__}")
    return with_values(configuration, {"targets": target, **settings})


def _path(path: AnyPath) -> Path:
    if "\0" in str(result := Path(path)):
        raise XlateError(f"{str(path)!r} cannot be the name of a file")
    return result


def _alone(source: str, path: AnyPath, options: Options) -> Translation:
    engine, data, name = Engine(options), _encoded(source), _path(path).as_posix()
    file = without_fault(name, data, lambda: engine.translate_alone(name, data))
    return public_translation(file, options.target, source)


def _encoded(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"the source must be a str, not {type(text).__name__}")
    return to_bytes(text)


def _positive(jobs: int) -> int:
    if not isinstance(jobs, int):
        raise TypeError(f"jobs must be an int, not {type(jobs).__name__}")
    if jobs < 1:
        raise XlateError(f"jobs must be 1 or more, not {jobs}")
    return jobs
