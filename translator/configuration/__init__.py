"""A project's settings, from `xlate.toml` or `[tool.xlate]`. See docs/configuration.md."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from translator.core.errors import XlateError
from translator.core.findings import Finding, Severity
from translator.core.options import DEFAULT_ROCM, Macro, Options, Version, Warp, target_of_gpu
from translator.project.selection import Pattern, Selection
from translator.project.tree import UNREADABLE

OWN_FILE, SHARED_FILE = "xlate.toml", "pyproject.toml"


class Configuration(NamedTuple):
    path: Path | None = None  # the file that it came from
    targets: tuple[str, ...] = ()
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    gitignore: bool = True
    mappings: tuple[Path, ...] = ()
    warp: Warp = "logical"
    arch: tuple[str, ...] = ()
    rocm: Version | None = None
    ignore: tuple[str, ...] = ()
    define: tuple[Macro, ...] = ()
    undefine: tuple[Macro, ...] = ()
    # Only `check` and the server heed these.
    fail_on: Severity = Severity.ERROR
    strict: bool = False
    unused_suppressions: bool = False
    baseline: Path | None = None

    def options(self, target: str) -> Options:
        """The GPUs of all targets stand in one list, and each target takes its own."""
        archs = tuple(name for name in self.arch if target_of_gpu(name) == target)
        rocm = self.rocm or DEFAULT_ROCM
        macros = self.define + self.undefine
        return Options(
            target, self.warp, archs, rocm, self.mappings, ignore=self.ignore, macros=macros
        )

    def for_checking(self, options: Options) -> Options:
        return options._replace(strict=self.strict, unused_suppressions=self.unused_suppressions)

    @property
    def selection(self) -> Selection:
        folder = self.path.parent if self.path else None
        # They are compared with names as the system gives them, which depends on the locale.
        include, exclude = (
            tuple(Pattern(os.fsdecode(text.encode()), folder) for text in texts)
            for texts in (self.include, self.exclude)
        )
        return Selection(include, exclude, self.gitignore)


def load_configuration(path: Path) -> Configuration:
    from translator.configuration.reading import read_configuration

    configuration = read_configuration(path.parent.resolve() / path.name)
    if configuration is None:
        raise XlateError(f"{path} has no [tool.xlate] table")
    return configuration


def find_configuration(folder: Path) -> Configuration:
    """The nearest one, in the folder or above it; the defaults if there is none."""
    for each in (folder, *folder.parents):
        for path in (each / OWN_FILE, each / SHARED_FILE):
            if os.path.isfile(path) and _may_configure(path):  # noqa: PTH113  (it never raises)
                from translator.configuration.reading import read_configuration

                if configuration := read_configuration(path):
                    return configuration
    return Configuration()


def _may_configure(path: Path) -> bool:
    """Another tool's pyproject.toml is not parsed, so it costs no time and cannot be at fault."""
    if path.name == OWN_FILE:
        return True
    try:
        return b"xlate" in path.read_bytes().replace(b"\0", b"")
    except OSError:
        return False


def folder_of(paths: Sequence[Path]) -> Path:
    """The folder that holds them all, which is where a tree's paths start."""
    folders = [os.path.realpath(path if path.is_dir() else path.parent) for path in paths]
    try:
        return Path(os.path.commonpath(folders))
    except ValueError:
        raise XlateError("the sources are on different drives; take them one by one") from None


def without_ignored(findings: Iterable[Finding], options: Options) -> list[Finding]:
    """The engine drops those in the code itself; this is for those about files and folders."""
    ignored = set(options.ignore) - {UNREADABLE.name}
    return [each for each in findings if each.code not in ignored]
