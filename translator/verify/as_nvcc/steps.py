"""Translates and compiles each source alone, and then links if that is asked for."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from translator.core.errors import XlateError
from translator.core.findings import Severity
from translator.core.options import Options
from translator.emitters import terminal
from translator.project.selection import Selection
from translator.rules.common.building.flags import SEPARABLE, SEPARABLE_LINK, gpu_flags
from translator.rules.hip.gpus import supported_gpus
from translator.rules.rule import load_target
from translator.support import OLDER_C_FLAG, library_flags, port_flags
from translator.verify import workspace as workspaces
from translator.verify.as_nvcc.originals import Originals
from translator.verify.as_nvcc.request import Request
from translator.verify.devices import find_gpus
from translator.verify.processes import run_tool
from translator.verify.toolchains import Toolchain
from translator.verify.workspace import Workspace

_OPTIMISED = ("-Xarch_device", "-O3")  # nvcc's -O0 is for the host alone
_PATH_OPTIONS = ("-I", "-isystem", "-iquote", "-idirafter", "-include")
# What an object holds if its device code is still to be linked, or if it calls a library that
# needed no linking under CUDA.
_LINK_NEEDS = {
    b"__CLANG_OFFLOAD_BUNDLE__hip-": SEPARABLE_LINK,
    b"\0roctx": ("-lroctx64",),
    b"\0amdsmi_": ("-lamd_smi",),
}


class StepFailedError(Exception):
    """The step has printed why."""


class Steps:
    def __init__(
        self, request: Request, options: Options, selection: Selection, toolchain: Toolchain
    ) -> None:
        self._request, self._arguments = request, request.arguments
        self._options, self._selection, self._toolchain = options, selection, toolchain
        self._is_sycl = options.target == "sycl"
        self._libraries: set[str] = set()

    def run(self) -> None:
        arguments = self._arguments
        named = arguments.values_of("-o")[-1:]
        if self._request.is_device_link:  # the program's own link does that work
            self._call(["-x", "c++", "-c", os.devnull, "-o", *(named or ["a_dlink.o"])])
            return
        if not arguments.inputs:
            raise XlateError("no input files")
        if named and len(arguments.sources) > 1 and not arguments.links:
            raise XlateError("-o names one file, and there are several sources")
        with tempfile.TemporaryDirectory(prefix="xlate-") as name:
            objects = {}
            for number, source in enumerate(arguments.sources):
                scratch = Path(name, str(number)).resolve()
                objects[source] = scratch / "unit.o"
                output = named or [f"{Path(source).stem}.o"] * arguments.makes_code
                self._compile(
                    source, scratch, [str(objects[source])] if arguments.links else output
                )
            if arguments.links:
                self._link(objects)

    def _translate(self, source: Path, folder: Path) -> Workspace:
        request = self._request
        paths, anywhere = [source, *request.forced_includes], [Path(source.resolve().anchor)]
        tree = workspaces.read_sources(paths, self._selection, request.include_folders, anywhere)
        unit = os.path.relpath(source, tree.root)
        workspace = workspaces.translated(tree, self._options, folder, jobs=1, unit=unit)
        serious = [each for each in workspace.findings if each.severity is not Severity.NOTE]
        terminal.print_findings(serious, tree.root)
        if any(each.severity is Severity.ERROR for each in serious):
            raise StepFailedError
        return workspace

    def _compile(self, source: str, scratch: Path, output: list[str]) -> None:
        workspace = self._translate(Path(source), scratch / "tree")
        original = Path(source).parent.resolve() / Path(source).name
        languages = self._arguments.values_of("-x")
        is_c = languages[-1] == "c" if languages else source.endswith(".c")
        support = (f"xlate/{each.name}" for each in workspace.folder.glob("xlate/*"))
        is_c = is_c and not (self._is_sycl and any(workspace.folder.glob("xlate/*.hpp")))
        self._libraries.update(library_flags(support))
        words = [
            *(self._c_flags() if is_c else [*self._gpu_flags(), *port_flags(self._options.target)]),
            *self._redirected_options(workspace, is_c=is_c),
            *_OPTIMISED * ((self._request.optimises_kernels or self._is_sycl) and not is_c),
            *(flag for flag in self._libraries if not flag.startswith("-l")),
            *(f"-idirafter{workspace.folder}", f"-iquote{original.parent}"),
            f"-ffile-prefix-map={workspace.folder}={os.path.relpath(workspace.tree.root)}",
            *["-c"] * self._arguments.links,
            *("-x", "c" if is_c else "c++" if self._is_sycl else "hip"),
            str(workspace.redirected(original)),
            *(["-o", *output] if output else []),
        ]
        originals = Originals(workspace)
        self._call(words, originals)
        for path in self._dependency_files(output):
            path.write_bytes(os.fsencode(originals.in_dependencies(os.fsdecode(path.read_bytes()))))

    def _gpu_flags(self) -> list[str]:
        """nvcc optimises kernels whatever the command line says."""
        needed = load_target(self._options.target).compile_flags
        if not self._arguments.makes_code:  # one text is wanted, and not one for each GPU
            return [*needed, *(() if self._is_sycl else ["--offload-host-only"])]
        return [*needed, "-O3", *gpu_flags(self._options._replace(archs=self._archs))]

    @cached_property
    def _archs(self) -> tuple[str, ...]:
        """Left to itself on a machine with no GPU, hipcc builds for gfx906 alone."""
        if self._arguments.archs:
            return ()
        if self._options.archs or self._is_sycl:
            return self._options.archs
        present = sorted({gpu.arch for gpu in find_gpus("hip", self._toolchain)})
        return tuple(present) or supported_gpus(self._toolchain.version)

    def _c_flags(self) -> list[str]:
        return [OLDER_C_FLAG, *["-D__HIP_PLATFORM_AMD__"] * (not self._is_sycl)]

    def _redirected_options(self, workspace: Workspace, *, is_c: bool) -> Iterator[str]:
        """A folder's translation has only the headers that were seen to be included.

        A path is joined to its option, or hipcc would take a folder named `llama.cpp` for a source.
        """
        for name, value in self._request.compile_options:
            if name in _PATH_OPTIONS and Path(value).exists():
                paths = [workspace.redirected(Path(value).resolve()), Path(value)]
                for path in paths[:1] if name == "-include" else paths:
                    yield f"{name}{path}"
            elif not (is_c and name.startswith(("-std=c++", "-std=gnu++", SEPARABLE))):
                yield from filter(None, (name, value))

    def _dependency_files(self, output: list[str]) -> list[Path]:
        words = set(self._arguments.words)
        paths = list(map(Path, self._arguments.values_of("-MF")[-1:]))
        if not paths and words & {"-M", "-MM"}:
            paths = list(map(Path, output))
        elif not paths and words & {"-MD", "-MMD"}:
            paths = [Path(each).with_suffix(".d") for each in output]
        return list(filter(Path.is_file, paths))

    def _link(self, objects: dict[str, Path]) -> None:
        words = list(self._request.link_words(objects))
        inputs = (Path(objects.get(each, each)) for each in self._arguments.inputs)
        folders = [word[2:] for word in words if word.startswith("-L")]
        folders += self._arguments.values_of("-L")
        archives = (Path(f, f"lib{w[2:]}.a") for w in words if w.startswith("-l") for f in folders)
        for path in filter(Path.is_file, [*inputs, *archives]) if not self._is_sycl else ():
            content = path.read_bytes()
            self._libraries.update(
                f for mark in _LINK_NEEDS if mark in content for f in _LINK_NEEDS[mark]
            )
        self._call([*self._gpu_flags(), *words, *sorted(self._libraries)])

    def _call(self, words: Sequence[str], originals: Originals | None = None) -> None:
        # One command line serves every step, and the numbers beside quoted lines would be wrong.
        quiet = ["-Wno-unused-command-line-argument", "-fno-diagnostics-show-line-numbers"]
        command = [str(self._toolchain.compiler), *quiet, *words]
        done = run_tool(command, environment=self._toolchain.environment)
        is_listing = originals and {"-M", "-MM"}.intersection(words)
        sys.stdout.write(
            originals.in_dependencies(done.stdout) if originals and is_listing else done.stdout
        )
        sys.stderr.write(originals.in_messages(done.stderr) if originals else done.stderr)
        if done.status:
            raise StepFailedError
