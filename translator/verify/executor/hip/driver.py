"""Runs a HIP compiler's command so that what it makes runs on the CPU. See `Runtime.launcher`.

clang's own steps are run, with three changes. A GPU's compile step stops at optimised IR on its
way. That IR becomes a shared library for the host, which is appended to the GPU's code object. And
the program is linked with the executor's runtime in place of AMD's libraries.
"""

import json
import os
import re
import struct
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from translator.support import is_support_header
from translator.verify.executor.hip.jobs import GPU_TRIPLE, Job, environment_of, plan_of
from translator.verify.executor.hip.retargeting import Gpu, retargeted
from translator.verify.executor.hip.services import uses_services, with_services

LIBRARY, INTRINSICS, SETTINGS = "libxlate_executor.so", "intrinsics.bc", "settings.json"

AMD_LIBRARY = re.compile(
    r"(?:-l|(?:.*/)?lib)(?:amdhip64|hip(?:rtc|blas|blaslt|fft|rand|solver|sparse)"
    r"|roc(?:blas|fft|rand|solver|sparse|tx64)|rccl|MIOpen)(?:\.so[.\d]*)?"
)
_ACTIONS = ("-emit-obj", "-emit-llvm-bc", "-emit-llvm-uselists")
_TRAILER = struct.Struct("=24sII8s")  # as in host/code_objects.cpp


class Settings(NamedTuple):
    """What the runtime's folder says of itself."""

    clang: str
    host_flags: list[str]
    library_folders: list[str]  # of headers that are not the user's
    intrinsics: dict[str, bool]


class _StepFailedError(Exception):
    """The step has printed why, or if it was quiet, this has its messages."""


def main(runtime: str, gpus: str, checks_links: str, *command: str) -> int:
    """`gpus` are those whose code is to run, with commas between them. None means all."""
    with tempfile.TemporaryDirectory(prefix="xlate-") as scratch:
        jobs, log = plan_of(command, Path(scratch))
        if not any(job.compiles_for_gpu or job.links_for_gpu or job.links_for_host for job in jobs):
            return subprocess.run(command, check=False).returncode
        warnings = re.findall(r"^\S+: warning: .*\n", log, re.MULTILINE)
        sys.stderr.write(log if "-v" in command else "".join(warnings))
        driver = _Driver(Path(runtime), gpus, Path(scratch))
        try:
            for job in jobs:
                driver.run(job, checks_links=bool(checks_links))
        except _StepFailedError:
            return 1
    return 0


class _Driver:
    def __init__(self, runtime: Path, gpus: str, scratch: Path) -> None:
        self._runtime = runtime
        self._settings = Settings(**json.loads((runtime / SETTINGS).read_text()))
        self._gpus = set(filter(None, gpus.split(",")))
        self._scratch = scratch
        self._environment = environment_of(Path(self._settings.clang))
        self._optimised: dict[str, str] = {}  # the IR of each object for a GPU

    def run(self, job: Job, *, checks_links: bool) -> None:
        is_wanted = not self._gpus or job.gpu in self._gpus
        if job.compiles_for_gpu and is_wanted:
            self._compile_for_gpu(job)
        elif job.links_for_gpu and is_wanted:
            self._link_for_gpu(job)
        elif job.links_for_host:
            if checks_links:
                self._run(*job.words)
            self._run(*self._with_runtime(job.words))
        else:
            self._run(*job.without("-compress", "--compress").words)

    def _run(self, *words: str | Path, is_quiet: bool = False) -> None:
        """A quiet step shows its messages only if it passes."""
        stderr = subprocess.PIPE if is_quiet else None
        done = subprocess.run(words, env=self._environment, stderr=stderr, check=False)
        if done.returncode < 0:
            print(f"{words[0]}: error: ended by signal {-done.returncode}", file=sys.stderr)
        if done.returncode:
            raise _StepFailedError((done.stderr or b"").decode(errors="replace"))
        sys.stderr.buffer.write(done.stderr or b"")
        sys.stderr.flush()

    def _compile_for_gpu(self, job: Job) -> None:
        """The source is read once, for the executor and for the real object."""
        plain, diverted, optimised = (self._scratch / f"{name}.ll" for name in ("0", "1", "2"))
        has_lines = any(word.startswith("-debug-info-kind=") for word in job.words)
        lines = [] if has_lines else ["-debug-info-kind=line-tables-only", "-dwarf-version=5"]
        front_end = (*job.without(*_ACTIONS).words, *lines, "-disable-llvm-passes")
        self._run(*front_end, "-emit-llvm", "-o", plain)
        diverted.write_text(with_services(plain.read_text("latin-1")), "latin-1")
        back_end = _back_end(job)
        if "-emit-llvm-bc" in job.words:  # the linker goes on from here
            self._run(*back_end, "-emit-llvm-bc", diverted, "-o", job.output)
            return
        self._run(*back_end, "-emit-llvm", diverted, "-o", optimised)
        text = self._optimised[job.output] = optimised.read_text("latin-1")
        source = [plain] if uses_services(text) else ["-disable-llvm-passes", optimised]
        try:
            self._run(*back_end, "-emit-obj", *source, "-o", job.output, is_quiet=True)
        except _StepFailedError:
            self._run(*job.words)  # only with the source at hand do the errors have their places

    def _link_for_gpu(self, job: Job) -> None:
        text = next(filter(None, map(self._optimised.get, job.words)), None)
        self._run(*job.words, *([] if text else ["--save-temps"]))
        text = text or self._linked_ir(job)
        gpu = Gpu.of(job.gpu, text)
        try:
            library = self._library_for_host(text, gpu, job.program)
        except (_StepFailedError, LookupError, ValueError) as failure:
            # The GPU's compiler took the code, so the build goes on, and a run says what is wrong.
            reason = re.search(r"error: (.*)|$", str(failure))
            library = f"a way to compile this code for the host ({reason and reason[1]})\0".encode()
        library += bytes(-len(library) % 8)
        with Path(job.output).open("ab") as code_object:
            code_object.write(
                library + _TRAILER.pack(gpu.name.encode(), gpu.lanes, len(library), b"XLATECPU")
            )

    def _linked_ir(self, job: Job) -> str:
        """From before the linker's own passes, which give shared variables the GPU's addresses."""
        output, text = Path(job.output), self._scratch / "linked.ll"
        linked = output.with_name(f"{output.name}.0.2.internalize.bc")
        if not linked.exists():  # there was no device code
            return ""
        reading = ("-cc1", "-triple", GPU_TRIPLE, "-emit-llvm", "-disable-llvm-passes")
        self._run(self._settings.clang, *reading, linked, "-o", text)
        return text.read_text("latin-1")

    def _library_for_host(self, text: str, gpu: Gpu, lld: Path) -> bytes:
        source, code, library = (self._scratch / f"host.{suffix}" for suffix in ("ll", "o", "so"))
        settings = self._settings
        is_user_code = cache(self._is_user_code)
        source.write_text(retargeted(text, gpu, settings.intrinsics, is_user_code), "latin-1")
        bitcode = str(self._runtime / INTRINSICS)
        intrinsics = ("-Xclang", "-mlink-builtin-bitcode", "-Xclang", bitcode)
        options = (*settings.host_flags, "-O1", "-w", "-mllvm", "-trap-unreachable", *intrinsics)
        self._run(settings.clang, *options, "-c", source, "-o", code, is_quiet=True)
        linking = ("-flavor", "gnu", "-shared", "-Bsymbolic", "--strip-debug")
        self._run(lld, *linking, code, self._runtime / LIBRARY, "-o", library)
        return library.read_bytes()

    def _is_user_code(self, file: str) -> bool:
        path = Path(os.fsdecode(file.encode("latin-1"))).resolve()
        in_standard_library = "c++" in path.parts and "include" in path.parts
        in_toolkit = any(map(path.is_relative_to, self._settings.library_folders))
        return not (in_standard_library or in_toolkit or is_support_header(str(path)))

    def _with_runtime(self, words: Sequence[str]) -> list[str]:
        places = [
            index
            for index, word in enumerate(words)
            if AMD_LIBRARY.fullmatch(word) and words[index - 1] not in ("-o", "-soname")
        ]
        runtime = [str(self._runtime / LIBRARY), "-rpath", str(self._runtime)]
        return [
            each
            for index, word in enumerate(words)
            for each in (runtime if index in places else [word])
        ]


def _back_end(job: Job) -> list[str]:
    """The same step, to be given IR that has the device libraries in it already."""
    words = list(job.without(*_ACTIONS, "-discard-value-names").words)
    source = len(words) - 1 - words[::-1].index("-x")
    del words[source : source + 3]
    while "-mlink-builtin-bitcode" in words:
        index = words.index("-mlink-builtin-bitcode")
        del words[index : index + 2]
    return [*words, "-x", "ir"]
