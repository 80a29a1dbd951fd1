"""Reads the compilers' calls of one build: its errors, its kernels and its programs."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from translator.core.findings import Finding
from translator.verify import diagnostics
from translator.verify.building import compile_findings, link_findings
from translator.verify.own_build.calls import Call
from translator.verify.own_build.failures import BuildFailures
from translator.verify.own_build.stand_in import HIP_COMPILERS, REFUSED
from translator.verify.programs import Program, symbols_of_source
from translator.verify.resources import Kernel, kernels_in
from translator.verify.verdict import Step
from translator.verify.workspace import Workspace

_GPU_LIBRARY = re.compile(r"-l(?!(?:m|c|dl|rt|pthread|gomp|stdc\+\+(?:fs)?)$).+|.*\.(?:a|so[.\d]*)")


class Calls:
    def __init__(self, calls: Sequence[Call], workspace: Workspace, scratch: Path) -> None:
        self._workspace = workspace
        # A probe of the compiler reads nothing of the project's, and may fail on purpose.
        self._calls = [
            call
            for call in calls
            if any(path.is_relative_to(scratch) for path in call.paths(call.arguments.inputs))
        ]
        self._scratch = scratch

    def _own_sources(self, call: Call) -> list[str]:
        names = map(self._workspace.name_of, call.paths(call.arguments.sources))
        return [name for name in names if name and name in self._workspace.scans]

    @cached_property
    def units(self) -> list[str]:
        return list(dict.fromkeys(name for call in self._calls for name in self._own_sources(call)))

    @property
    def has_gpu_code(self) -> bool:
        return any(call.has_gpu_code for call in self._calls)

    @property
    def archs(self) -> list[str]:
        """The GPUs that HIP was compiled for."""
        calls = (c for c in self._calls if c.has_gpu_code and c.compiler in HIP_COMPILERS)
        return sorted({arch for call in calls for arch in call.arguments.archs})

    @property
    def linked(self) -> list[Path]:
        """The programs and the shared libraries."""
        return [path for path, call in self._makers.items() if call.arguments.links]

    @cached_property
    def _makers(self) -> dict[Path, Call]:
        """The call that wrote each file."""
        passed = (call for call in self._calls if call.arguments.makes_code and not call.status)
        return {
            path: call
            for call in passed
            for path in call.paths(call.arguments.outputs)
            if path.is_relative_to(self._scratch)
        }

    def outputs_for_gpu(self) -> list[Path]:
        """What must be made again for another device. The build then remakes what needs these."""
        return [
            path for path, call in self._makers.items() if call.has_gpu_code or call.arguments.links
        ]

    def _parts(self, link: Call) -> list[Call]:
        return [link, *filter(None, map(self._makers.get, link.paths(link.arguments.inputs)))]

    def _program(self, link: Call, build_file: str) -> Program:
        """The members of an archive are unknown, so every unit may be a part."""
        direct = [name for call in self._parts(link) for name in self._own_sources(call)]
        mains = (name for name in direct if symbols_of_source(self._workspace, name).defined)
        return Program(next(mains, build_file), tuple(dict.fromkeys([*direct, *self.units])))

    def programs(self, build_file: str) -> dict[Path, Program]:
        """By executable. A tool that the build made for its own use has no GPU code in reach."""
        return {
            path: self._program(call, build_file)
            for path, call in self._makers.items()
            if call.arguments.links_program and os.access(path, os.X_OK) and self._uses_gpu(call)
        }

    def _uses_gpu(self, link: Call) -> bool:
        parts = self._parts(link)
        is_direct = any(each.has_gpu_code or each.compiler in HIP_COMPILERS for each in parts)
        return is_direct or any(map(_GPU_LIBRARY.fullmatch, link.arguments.words))

    def kernels(self) -> Iterator[Kernel]:
        for call in (call for call in self._calls if call.has_gpu_code):
            yield from kernels_in(self._workspace, call.log, call.arguments.archs, call.folder)

    def errors(
        self, failures: BuildFailures, build_file: str, installed: Sequence[Path]
    ) -> Iterator[tuple[Step, Finding]]:
        """Of the calls that failed. `installed` has the toolkit's headers."""
        for call in (call for call in self._calls if call.status and call.compiler != REFUSED):
            is_of_code = any(each.places for each in diagnostics.compiler_errors(call.log))
            if refusal := diagnostics.refused_option(call.log):
                yield Step.COMPILED, failures.of_refused_option(call.compiler, refusal)
            elif libraries := diagnostics.missing_libraries(call.log):
                yield from ((Step.LINKED, failures.of_library(name)) for name in libraries)
            elif call.arguments.links and not is_of_code:
                program = self._program(call, build_file)
                found = link_findings(self._workspace, program, call.log)
                yield from ((Step.LINKED, each) for each in found)
            else:
                unit = next(iter(self._own_sources(call)), build_file)
                found = compile_findings(self._workspace, unit, call.log, installed, call.folder)
                yield from ((Step.COMPILED, each) for each in found)
