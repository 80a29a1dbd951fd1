"""What the user asks of a verification."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from translator.core.options import Options
from translator.frontend.compile_commands.flags import Flag
from translator.project.selection import Selection


@dataclass(frozen=True)
class Comparison:
    tolerance: float = 1e-5  # relative
    absolute_tolerance: float = 1e-8
    ignore: tuple[re.Pattern[str], ...] = ()


@dataclass(frozen=True)
class Running:
    device: Literal["auto", "cpu", "gpu"] = "auto"
    waves: tuple[int, ...] = ()  # empty: whatever the device has
    arguments: tuple[str, ...] = ()
    stdin: Path | None = None
    time_limit: float = 120.0
    fail_on: tuple[re.Pattern[str], ...] = ()
    comparison: Comparison | None = None
    # Run in a copy of the program's own folder, and not in the current one.
    in_own_folder: bool = False


@dataclass(frozen=True)
class OwnBuild:
    """How the tree's own build files are used."""

    system: str | None = None  # "cmake" or "make"; otherwise whichever the tree has
    targets: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    test_command: str | None = None

    @property
    def is_required(self) -> bool:
        """Otherwise a tree whose build files cannot serve has its units compiled one by one."""
        return self != OwnBuild()


@dataclass(frozen=True)
class Plan:
    options: Options
    selection: Selection = Selection()  # noqa: RUF009
    jobs: int | None = None
    rocm_is_chosen: bool = False  # otherwise the translation targets the ROCm that is found
    as_is: bool = False
    own_build: OwnBuild | None = None
    flags: tuple[Flag, ...] = ()
    shared_folders: tuple[Path, ...] = ()  # what is included from these is translated too
    database: Path | None = None
    compiler_flags: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()
    gpu_compile: bool = True
    link: bool = True
    running: Running | None = None
