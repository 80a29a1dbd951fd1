"""Builds what HIP programs need to run on the CPU, once for each ROCm, into the cache."""

import json
import os
import platform
import re
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from translator.core.errors import XlateError
from translator.verify.executor import toolchain
from translator.verify.executor.hip import driver
from translator.verify.executor.hip.intrinsics import definitions_in
from translator.verify.executor.hip.jobs import environment_of, plan_of
from translator.verify.processes import python_command
from translator.verify.toolchains import Toolchain

_HERE = Path(__file__).parent
_SOURCE_FOLDERS = (toolchain.RUNTIME, _HERE / "host", _HERE.with_name("libraries"))
# The folders of AMD's headers that declare what a program may call.
_INTERFACES = "hip hipblas hipblaslt hipfft hiprand hipsolver hipsparse miopen rccl rocblas rocrand"
_TEMPLATE_LIBRARIES = "hipcub rocprim rocwmma thrust"
_FUNCTION = re.compile(r"\b(?:hip[A-Za-z]|roc[a-z]+_|miopen|nccl)\w+(?=\s*\()")
_RENAMED = re.compile(r"#\s*define\s+hip\w+\s+(hip\w+R\d+)\b")
_PER_THREAD_STREAM = "_spt"


@dataclass(frozen=True)
class Runtime:
    folder: Path

    @property
    def library(self) -> Path:
        """Stands for all of AMD's. A program that was linked with theirs needs it preloaded."""
        return self.folder / driver.LIBRARY

    def launcher(self, gpus: Iterable[str] = (), *, checks_links: bool = False) -> list[str]:
        """To put before a command of hipcc, or of the clang behind it, as one would put ccache.

        The command then compiles and links as ever, with the same messages, and what it makes runs
        on the CPU. `gpus` saves time, if only some of those that it compiles for are to run. With
        `checks_links`, a link fails where it would with AMD's own libraries.
        """
        names = ",".join(each.partition(":")[0] for each in gpus)
        return [*python_command(driver.__name__), str(self.folder), names, "checked" * checks_links]


@cache
def runtime_for(rocm: Toolchain) -> Runtime:
    builder = _Builder(rocm)
    return Runtime(toolchain.cached("hip", builder.key, builder.build))


def _host_flags() -> list[str]:
    """Fused multiply-adds if the host has them, but nothing that flushes bfloat16's denormals."""
    has_fma = platform.machine() == "x86_64" and {"avx2", "fma", "f16c", "bmi2"} <= set(
        Path("/proc/cpuinfo").read_text().split()
    )
    return ["-fPIC", *(["-march=x86-64-v3"] if has_fma else [])]


class _Builder:
    def __init__(self, rocm: Toolchain) -> None:
        probe = ["-x", "hip", "--offload-arch=gfx942", "-c", os.devnull, "-o", os.devnull]
        with tempfile.TemporaryDirectory() as scratch:
            jobs, log = plan_of([str(rocm.compiler), *probe], Path(scratch))
        if not jobs or not rocm.include_folders:
            raise XlateError(f"{rocm.compiler} cannot compile for the CPU executor: {log[-400:]}")
        self._clang = jobs[0].program
        self._own_headers = Path(jobs[0].value_of("-resource-dir")).resolve()
        self._include = rocm.include_folders[0]
        self._flags = [
            *("--driver-mode=g++", "-std=c++17", "-O2", "-w", *_host_flags()),
            *("-D__HIP_PLATFORM_AMD__", "-isystem", str(self._include)),
        ]
        self._sources = [path for each in _SOURCE_FOLDERS for path in sorted(each.glob("*.cpp"))]
        files = [self._clang, self._include / "hip/hip_version.h", *self._interfaces()]
        stamps = [(str(path), path.stat().st_size, path.stat().st_mtime) for path in files]
        self._tools = repr((stamps, _host_flags()))

    @property
    def key(self) -> str:
        own = [*self._sources, *self._headers(), *sorted(_HERE.glob("device/*")), Path(__file__)]
        return self._tools + "".join(path.read_text() for path in own)

    def _headers(self, *folders: Path) -> list[Path]:
        shared = [toolchain.RUNTIME / "abi.h", _HERE / "code_object.h", *_HERE.glob("host/*.h")]
        return sorted(
            {*shared, *(p for each in folders or _SOURCE_FOLDERS for p in each.glob("*.h"))}
        )

    def _interfaces(self) -> list[Path]:
        return list(filter(Path.is_dir, (self._include / name for name in _INTERFACES.split())))

    def build(self, folder: Path) -> None:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(self._object_of, self._sources))
        stubs, aliases = self._stubs(folder)
        linking = ("-shared", "-Wl,-Bsymbolic", f"-Wl,-soname,{driver.LIBRARY}", *aliases)
        self._run(*linking, *objects, stubs, "-pthread", "-ldl", "-o", folder / driver.LIBRARY)
        stubs.unlink()

        text = folder / "intrinsics.ll"
        exact = ("-fno-exceptions", "-fno-math-errno", "-ffp-contract=off", "-fno-strict-aliasing")
        self._run(*exact, "-S", "-emit-llvm", _HERE / "device/intrinsics.cpp", "-o", text)
        self._run("-O0", "-c", "-emit-llvm", text, "-o", folder / driver.INTRINSICS)
        names = (*_INTERFACES.split(), *_TEMPLATE_LIBRARIES.split())
        libraries = [str(each) for each in (self._own_headers, *(self._include / n for n in names))]
        intrinsics = definitions_in(text.read_text())
        settings = driver.Settings(str(self._clang), _host_flags(), libraries, intrinsics)
        (folder / driver.SETTINGS).write_text(json.dumps(settings._asdict()))
        text.unlink()

    def _object_of(self, source: Path) -> Path:
        def compile_into(folder: Path) -> None:
            self._run("-ftls-model=initial-exec", "-c", source, "-o", folder / "unit.o")

        texts = (path.read_text() for path in (source, *self._headers(source.parent)))
        return toolchain.cached("object", self._tools + "".join(texts), compile_into) / "unit.o"

    def _stubs(self, folder: Path) -> tuple[Path, Sequence[str]]:
        """Weak definitions of all that AMD's headers declare, which say what the executor lacks."""
        headers = (path for each in self._interfaces() for path in each.rglob("*.h"))
        text = "".join(path.read_text("latin-1") for path in headers if "nvidia" not in str(path))
        names = {*_FUNCTION.findall(text), *_RENAMED.findall(text)}
        # All work runs at once here, so a thread's own default stream is like the common one.
        twins = names & {name + _PER_THREAD_STREAM for name in names}
        lines = (
            f'__attribute__((weak)) void {name}(void) {{ xlate_lacks("{name}"); }}\n'
            for name in sorted(names - twins)
        )
        source, stubs = folder / "stubs.c", folder / "stubs.o"
        source.write_text("void xlate_lacks(const char *);\n" + "".join(lines))
        self._run("-x", "c", "-std=c11", "-O0", "-c", source, "-o", stubs)
        source.unlink()
        pairs = (f"{name}={name.removesuffix(_PER_THREAD_STREAM)}" for name in sorted(twins))
        return stubs, [f"-Wl,--defsym={pair}" for pair in pairs]

    def _run(self, *arguments: str | Path) -> None:
        command = [self._clang, *self._flags, *arguments]
        variables = environment_of(self._clang)
        done = subprocess.run(command, env=variables, capture_output=True, check=False)
        if done.returncode:
            log = done.stderr.decode(errors="replace")
            raise XlateError(f"{self._clang} cannot build the executor's runtime:\n{log}")
