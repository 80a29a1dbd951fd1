"""The flags that the translating commands share, and what they come to with a configuration."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from translator.configuration import Configuration, find_configuration, load_configuration
from translator.core.errors import XlateError
from translator.core.findings import Finding, Severity
from translator.core.options import Options, Warp, parse_macro, parse_version, target_of_gpu
from translator.project.selection import Pattern, Selection
from translator.project.tree import UNREADABLE


class Settings(NamedTuple):
    options: Options
    selection: Selection
    reports: tuple[Path, ...]
    jobs: int | None


class Flags(NamedTuple):
    """As they are when none is given."""

    warp: Warp | None = None
    archs: tuple[str, ...] = ()
    rocm: str | None = None
    mappings: tuple[Path, ...] = ()
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    no_gitignore: bool = False
    reports: tuple[Path, ...] = ()
    config: Path | None = None
    isolated: bool = False
    jobs: int | None = None
    compile_commands: Path | None = None
    macros: tuple[str, ...] = ()
    undefined: tuple[str, ...] = ()

    @classmethod
    def among(cls, given: Mapping[str, Any]) -> "Flags":
        return cls(**{name: given[name] for name in cls._fields if name in given})

    def configuration(self, folder: Path) -> Configuration:
        if self.config and self.isolated:
            raise XlateError("choose one of --config and --isolated")
        if self.config:
            return load_configuration(self.config)
        return Configuration() if self.isolated else find_configuration(folder)

    def check_files(self) -> None:
        """Before any work is done."""
        if self.reports:
            from translator.reports import check_report_path

            for path in self.reports:
                check_report_path(path)
        if self.compile_commands:
            from translator.model.libclang.database import load_database

            load_database(self.compile_commands)

    def selection(self, base: Configuration) -> Selection:
        configured = base.selection
        return Selection(
            tuple(map(Pattern, self.include)) or configured.include,
            (*configured.exclude, *map(Pattern, self.exclude)),
            configured.gitignore and not self.no_gitignore,
        )

    def settings(self, base: Configuration, targets: Sequence[str]) -> list[Settings]:
        """One for each target. A flag replaces a value, but adds to the lists."""
        if list(targets) == ["hip"] and any(target_of_gpu(name) != "hip" for name in self.archs):
            raise XlateError("--arch takes AMD's GPUs for HIP, such as gfx942 or gfx1100")
        if list(targets) == ["triton"] and any(target_of_gpu(x) != "hip" for x in self.archs):
            raise XlateError("--arch takes AMD's GPUs for Triton, such as gfx942 or gfx1201")
        if "sycl" not in targets and any(target_of_gpu(name) == "sycl" for name in self.archs):
            raise XlateError("--arch takes Intel's GPUs for SYCL alone")
        configuration = base._replace(
            warp=self.warp or base.warp,
            arch=self.archs or base.arch,
            rocm=parse_version(self.rocm) if self.rocm else base.rocm,
            mappings=base.mappings + self.mappings,
        )
        macros = [parse_macro(each) for each in self.macros]
        macros += (parse_macro(each, is_defined=False) for each in self.undefined)
        selection = self.selection(base)
        settings = []
        for target in dict.fromkeys(targets):
            options = configuration.options(target)._replace(compile_commands=self.compile_commands)
            options = options._replace(macros=(*options.macros, *macros))
            if self.archs and len(targets) == 1:
                options = options._replace(archs=self.archs)
            settings.append(Settings(options, selection, self.reports, self.jobs))
        return settings


def exit_status(findings: Iterable[Finding], fail_on: Severity = Severity.ERROR) -> int:
    failing = (each for each in findings if each.severity in (Severity.ERROR, fail_on))
    return max((2 if each.code == UNREADABLE.name else 1 for each in failing), default=0)
