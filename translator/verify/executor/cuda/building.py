"""Builds a CUDA program for the executor: preprocess, lower, instrument, compile and link."""

import platform
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from translator.core.errors import XlateError
from translator.verify.executor import toolchain
from translator.verify.executor.cuda.device_pass import merge_passes
from translator.verify.executor.cuda.instrumentation import Program
from translator.verify.executor.cuda.lowering import lower, without_marks
from translator.verify.executor.cuda.preprocessed import SystemText
from translator.verify.executor.cuda.thrust import thrust_flags
from translator.verify.executor.cuda.vendor_headers import vendor_headers
from translator.verify.executor.llvm_ir import Module
from translator.verify.executor.reports import Lacking, lacking_in

_INCLUDE = Path(__file__).with_name("include")
_GPU_UNIT = ["-D__CUDACC__", "-D__NVCC__", "-D__CUDACC_VER_MAJOR__=12", "-D__CUDACC_VER_MINOR__=6"]
_DEVICE_GUARD, _DEVICE_ARCH = "__CUDA_ARCH__", 800
_GPU_CODE = re.compile(rb"<<<|__global__")
_INCLUDES_GPU_HEADER = re.compile(rb'#\s*include\s*[<"]cuda')
_SOURCE_FILE = re.compile(r'^# \d+ "([^<].*)"$', re.MULTILINE)

_CODE_GENERATION = [
    *("-O1", "-fPIE", "-w"),
    *(["-march=native"] if platform.machine() == "x86_64" else []),
]
_FRONT_END = [
    *_CODE_GENERATION,
    *("-gline-tables-only", "-fdebug-compilation-dir=/", "-fno-discard-value-names"),
    *("-ferror-limit=0", "-Xclang", "-disable-llvm-passes"),
    # What nvcc lets pass.
    *("-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"),
    # What GPU code gets away with: punned types, wrapped integers, saturating conversions, a
    # missing return, and passing an unset value to a shuffle.
    *("-fno-strict-aliasing", "-fwrapv", "-fno-strict-float-cast-overflow", "-fno-strict-return"),
    *("-Xclang", "-no-enable-noundef-analysis"),
    # The same result on every host, and in a program's kernel and its reference.
    "-ffp-contract=off",
]


@dataclass(frozen=True, slots=True)
class Build:
    executable: Path | None
    log: str
    lacking: list[Lacking]


def build(
    tree: Path,
    units: Sequence[Path],
    scratch: Path,
    *,
    flags: Sequence[str] = (),
    unit_flags: Mapping[Path, Sequence[str]] | None = None,
    link_flags: Sequence[str] = (),
) -> Build:
    """Build one program from `units` (absolute, or relative to `tree`), writing only to `scratch`.

    `flags` are the program's own -I, -D and -std options, and `unit_flags` those of single units.
    Paths in the result are absolute.
    """
    scratch.mkdir(parents=True, exist_ok=True)
    given = {tree.absolute() / unit: [*flags, *(unit_flags or {}).get(unit, ())] for unit in units}

    def attempt(*preludes: str) -> Build:
        builder = _Builder(tree.absolute(), scratch.absolute(), given, preludes)
        try:
            executable = builder.build(link_flags)
        except _StepFailedError:
            executable = None
        log = "".join(builder.log)
        return Build(executable, log, list(dict.fromkeys([*builder.refused, *lacking_in(log)])))

    built = attempt()
    # Thrust's GPU back ends include much that its CPU back end does not, and programs rely on that.
    if any(each.name.startswith("thrust::") for each in built.lacking):
        return attempt("xlate_executor/thrust_algorithms.h")
    return built


def preprocess(tree: Path, unit: Path, scratch: Path, *, flags: Sequence[str] = ()) -> str | None:
    """The unit as the host pass reads it, without system headers. None if that fails."""
    scratch.mkdir(parents=True, exist_ok=True)
    unit = tree.absolute() / unit
    builder = _Builder(tree.absolute(), scratch.absolute(), {unit: flags}, ())
    try:
        return SystemText().set_aside(builder.preprocess(unit, scratch / "unit.o"))
    except _StepFailedError:
        return None


class _StepFailedError(Exception):
    """The builder's log or its refusals say why."""


class _Builder:
    def __init__(
        self,
        tree: Path,
        scratch: Path,
        units: Mapping[Path, Sequence[str]],
        preludes: Sequence[str],
    ) -> None:
        self._clang = toolchain.find_clang()
        self._tree = tree
        self._scratch = scratch
        self._units = units
        self._preludes = ["xlate_executor/runtime.h", *preludes]
        self._headers = [vendor_headers(), _INCLUDE]
        self._common_flags = [
            *("-I", str(tree), "-w", "-D__XLATE_EXECUTOR__"),
            *(f"-isystem{folder}" for folder in self._headers),
            *thrust_flags(),
        ]
        self.log: list[str] = []
        self.refused: list[Lacking] = []

    def build(self, link_flags: Sequence[str]) -> Path:
        objects, modules = [], {}
        for index, unit in enumerate(self._units):
            output = self._scratch / f"{index}-{unit.stem}.o"
            objects.append(output)
            if self._is_gpu_unit(unit):
                modules[output] = self._module(unit, output)
            else:
                self._compile_host_unit(unit, output)

        program = Program(list(modules.values()), [*self._headers, self._tree / "xlate"])
        self._refuse(list(program.gpu_assembly()))
        for output, module in modules.items():
            source = output.with_suffix(".ll")
            source.write_text(program.instrumented(module), "latin-1")
            self._run(*_CODE_GENERATION, "-c", source, "-o", output)

        executable = self._scratch / "program"
        runtime = toolchain.runtime_objects(self._clang)
        self._run(*objects, *runtime, *link_flags, "-pthread", "-o", executable)
        return executable

    def _standard(self, unit: Path) -> str:
        return ["-std=gnu++17", *filter(_is_newer_standard, self._units[unit])][-1]

    def _flags(self, unit: Path) -> list[str]:
        return [*_usable(self._units[unit]), *self._common_flags]

    def _is_gpu_unit(self, unit: Path) -> bool:
        return unit.suffix in (".cu", ".hip") or bool(_GPU_CODE.search(_read(unit)))

    def _compile_host_unit(self, unit: Path, output: Path) -> None:
        is_c = unit.suffix == ".c" and not _INCLUDES_GPU_HEADER.search(_read(unit))
        language = ("-x", "c") if is_c else ("-x", "c++", self._standard(unit))
        options = (*_CODE_GENERATION, "-ffp-contract=off", *self._flags(unit))
        try:
            self._run(*language, *options, "-c", unit, "-o", output)
        except _StepFailedError:
            if unit.suffix == ".c" and not is_c:
                self._refuse([Lacking("a runtime for C that is not also C++", str(unit), 1)])
            raise

    def _module(self, unit: Path, output: Path) -> Module:
        system = SystemText()
        text = system.set_aside(self.preprocess(unit, output))
        if self._mentions(text, _DEVICE_GUARD):
            device_text = system.set_aside(
                self.preprocess(unit, output, f"-D{_DEVICE_GUARD}={_DEVICE_ARCH}")
            )
            text, refused = merge_passes(text, device_text)
            self._refuse(refused)
        lowered, module = output.with_suffix(".ii"), output.with_suffix(".ll")
        lowered.write_text(without_marks(system.restore(lower(text))), "latin-1")
        self._run(self._standard(unit), *_FRONT_END, "-S", "-emit-llvm", lowered, "-o", module)
        return Module(module.read_text("latin-1"))

    def preprocess(self, unit: Path, output: Path, *defines: str) -> str:
        result = output.with_suffix(".ii")
        included = (word for header in self._preludes for word in ("-include", header))
        prelude = (*included, *_GPU_UNIT, *defines)
        options = (self._standard(unit), *_CODE_GENERATION, *self._flags(unit), *prelude)
        self._run("-x", "c++", *options, "-E", unit, "-o", result)
        return result.read_text("latin-1")

    def _mentions(self, text: str, macro: str) -> bool:
        """Whether any of the program's own files in this preprocessed text has the word."""
        names = {name.encode().decode("unicode_escape") for name in _SOURCE_FILE.findall(text)}
        files = (Path(name.encode("latin-1").decode(errors="surrogateescape")) for name in names)
        return any(file.is_file() and macro.encode() in _read(file) for file in files)

    def _refuse(self, refused: list[Lacking]) -> None:
        self.refused += refused
        self.log += (f"{r.path}:{r.line}: error: the executor lacks {r.name}\n" for r in refused)
        if refused:
            raise _StepFailedError

    def _run(self, *arguments: str | Path) -> None:
        result = toolchain.run(self._clang, *arguments)
        self.log.append(result.stdout)
        if result.returncode:
            raise _StepFailedError


def _usable(flags: Sequence[str]) -> Iterator[str]:
    """Without -std, and without a toolkit's include folder, which would hide the executor's."""
    remaining = iter(flags)
    for flag in remaining:
        if option := re.fullmatch(r"(-I|-isystem)(.*)", flag):
            folder = Path(option[2] or next(remaining, ""))
            if not (folder / "cuda_runtime_api.h").is_file():
                yield f"{option[1]}{folder}"
        elif not flag.startswith(("-std=", "--std=")):
            yield flag


def _is_newer_standard(flag: str) -> bool:
    """The executor's headers need C++17, which nvcc also defaults to."""
    return bool(re.fullmatch(r"-std=(?:c|gnu)\+\+2\w", flag))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise XlateError(f"cannot read {path}: {error.strerror}") from error
