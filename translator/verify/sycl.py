"""What is particular to DPC++: its command lines, and the device that a program will get."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from translator.rules.rule import load_target
from translator.support import OLDER_C_FLAG, library_flags, port_flags
from translator.verify.compilers import Compiler
from translator.verify.devices import ask_tool
from translator.verify.toolchains import Toolchain
from translator.verify.units import BuildUnit, Language, spelled
from translator.verify.workspace import Workspace

MKL_SWITCH = "-qmkl"
# What xlate/status.hpp prints for a failure that the program may never ask about.
RUNTIME_ERROR = re.compile(r"^SYCL error: .*", re.MULTILINE)

_LINES = "-gline-tables-only"  # to place a mix-up of pointers
_SELECTOR = "ONEAPI_DEVICE_SELECTOR"
_DEFAULT_DEVICE = re.compile(r"^default_selector\(\) *: (cpu|gpu), [^,]*, (.+)", re.MULTILINE)
_DRIVER_DETAILS = re.compile(r" OpenCL \d.*| [\d.]+ \[.*")
_VENDORS_HEADERS = {
    MKL_SWITCH: ("oneapi/mkl",),
    "-ldnnl": ("oneapi/dnnl/", "dnnl"),
    "-lccl": ("oneapi/ccl",),
}
_BEFORE_CXX20 = re.compile(r"\+\+(?:98|0.|1.)$")


class SyclDevice(NamedTuple):
    kind: str  # "cpu" or "gpu"
    name: str
    environment: dict[str, str]  # makes it a program's default device

    @property
    def title(self) -> str:
        return f"the SYCL {self.kind.upper()} device ({self.name})"


def find_device(toolchain: Toolchain | None, kind: str = "auto") -> SyclDevice | None:
    """The default device, which the user's own selector decides, unless it is of another kind."""
    for environment in ({}, {_SELECTOR: f"*:{kind}"})[: 1 if kind == "auto" else 2]:
        listing = ask_tool("sycl-ls", toolchain, "--verbose", environment=environment)
        found = _DEFAULT_DEVICE.search(listing)
        if found and kind in ("auto", found[1]):
            return SyclDevice(found[1], _DRIVER_DETAILS.sub("", found[2]), environment)
    return None


def libraries_of(workspace: Workspace, unit: str) -> dict[str, str]:
    """The flags for the libraries that the unit needs, each with the first header that does."""
    needed: dict[str, str] = {}
    for path in (each.path for scan in workspace.scans_seen_by([unit]) for each in scan.includes):
        direct = (flag for flag, starts in _VENDORS_HEADERS.items() if path.startswith(starts))
        for flag in (*library_flags([path]), *direct):
            needed.setdefault(flag, path)
    return needed


def _needed_flags() -> list[str]:
    return [*load_target("sycl").compile_flags, *port_flags("sycl")]


@dataclass(frozen=True)
class SyclCompiler(Compiler):
    """Host units go to it too, so that all objects suit the C library that it links with."""

    unit_libraries: Mapping[str, Collection[str]] = field(default_factory=dict)

    @property
    def compiles_for(self) -> str:
        return "SYCL devices"

    def compile_command(self, unit: BuildUnit, source: Path, output: Path) -> list[str | Path]:
        needed = _needed_flags()
        flags = list(unit.flags)
        if unit.language is Language.GPU:
            # The project's standard gives way only where it is too old for the support headers.
            flags = [f for f in flags if f.option != "-std=" or not _BEFORE_CXX20.search(f"{f[1]}")]
            mkl = [flag for flag in self._libraries([unit.name]) if flag == MKL_SWITCH]
            words = [*needed, "-Xarch_host", _LINES, *spelled(flags), *self.extra_flags, *mkl]
            words += ["-Xarch_device", "-O2"] * ("-O0" in words)  # that is for the host alone
        else:
            words = [*(e for e in needed if e.startswith("-fp-")), _LINES, *spelled(flags)]
        words += [OLDER_C_FLAG] * (unit.language is Language.C)
        language = "c" if unit.language is Language.C else "c++"
        return [self.toolchain.compiler, "-O2", *words, "-x", language, "-c", source, "-o", output]

    def link_command(
        self, objects: Mapping[str, Path], libraries: Sequence[str], output: Path
    ) -> list[str | Path]:
        words = [*_needed_flags(), "-O2", *self.extra_flags]
        words += [*map(str, objects.values()), *self.link_flags, *self._libraries(objects)]
        words += [f"-Wl,-rpath,{folder}" for folder in self.toolchain.library_folders]
        return [self.toolchain.compiler, *words, "-lpthread", "-o", output]

    def _libraries(self, units: Iterable[str]) -> list[str]:
        return sorted({flag for unit in units for flag in self.unit_libraries.get(unit, ())})
