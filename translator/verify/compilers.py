"""The command lines of hipcc, nvcc and the host compiler."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from translator.core.errors import XlateError
from translator.frontend.compile_commands.flags import Flag
from translator.verify.resources import ORDERLY_LINK, REMARKS_FLAG
from translator.verify.toolchains import Toolchain, find_host_compiler
from translator.verify.units import BuildUnit, Language, spelled

# For HIP, one GPU of 64 lanes and one of 32. For CUDA, the oldest that has every warp function.
DEFAULT_ARCHS = {"hip": ("gfx942", "gfx1100"), "cuda": ("sm_80",)}
# clang allows all this in HIP without being asked.
_NVCC_DIALECT = ("--extended-lambda", "--expt-relaxed-constexpr")


@dataclass(frozen=True)
class Compiler:
    toolchain: Toolchain
    archs: tuple[str, ...]
    extra_flags: tuple[str, ...] = ()  # the user's, for the GPU compiler as they are
    link_flags: tuple[str, ...] = ()
    is_separable: bool = False
    launcher: tuple[str, ...] = ()  # the executor's, which makes objects that also run on the CPU

    @property
    def compiles_for(self) -> str:
        return ", ".join(self.archs)

    @property
    def separable_flag(self) -> str:
        return "-fgpu-rdc" if self.toolchain.dialect == "hip" else "-rdc=true"

    def compile_command(self, unit: BuildUnit, source: Path, output: Path) -> list[str | Path]:
        """To an object, since inline assembly and limits are checked only in code generation."""
        flags = list(unit.flags)
        if unit.language is not Language.C and all(each.option != "-std=" for each in flags):
            flags.insert(0, Flag("-std=", "c++17"))
        files: list[str | Path] = ["-c", source, "-o", output]
        if unit.language is not Language.GPU and (host := find_host_compiler(unit.language)):
            return [host, "-fPIC", *spelled(flags), *self._host_flags(), *files]
        if unit.language is Language.C:
            raise XlateError(f"{unit.name} needs a C compiler, and none was found; set CC")
        if self.toolchain.dialect == "hip":
            words = ["-O3", *spelled(flags), *self.extra_flags, "-x", "hip"]
        else:
            flags += [Flag("-isystem", folder) for folder in self.toolchain.include_folders]
            words = [*_NVCC_DIALECT, *_for_nvcc(flags), *self.extra_flags, "-x", "cu"]
        return [*self.launcher, self.toolchain.compiler, *self._device_flags(), *words, *files]

    def link_command(
        self, objects: Mapping[str, Path], libraries: Sequence[str], output: Path
    ) -> list[str | Path]:
        """`objects` are by their units' names."""
        words = [*self._device_flags(), *self.extra_flags]
        words += [*map(str, objects.values()), *self.link_flags]
        if self.toolchain.dialect == "hip" and self.is_separable:
            words += ["--hip-link", *ORDERLY_LINK]
        for folder in self.toolchain.library_folders:
            words.append(f"-L{folder}")
            if folder.name != "stubs":
                words += ["-Xlinker", "-rpath", "-Xlinker", str(folder)]
        words += [f"-l{name}" for name in (*libraries, "pthread", "m")]
        return [self.toolchain.compiler, *words, "-o", output]

    def _device_flags(self) -> list[str]:
        if self.toolchain.dialect == "hip":
            words = [*(f"--offload-arch={arch}" for arch in self.archs), REMARKS_FLAG]
        else:
            words = [f"-gencode=arch=compute_{arch[3:]},code={arch}" for arch in self.archs]
        return words + [self.separable_flag] * self.is_separable

    def _host_flags(self) -> list[str]:
        flags = [Flag("-idirafter", folder) for folder in self.toolchain.include_folders]
        if self.toolchain.dialect == "hip":
            flags.append(Flag("-D", "__HIP_PLATFORM_AMD__"))
        return spelled(flags)


def _for_nvcc(flags: Sequence[Flag]) -> Iterator[str]:
    for option, value in flags:
        # nvcc splits a value at its commas, unless a path is quoted or a macro's are escaped.
        text = f'"{value}"' if isinstance(value, Path) else value.replace(",", r"\,")
        if option == "-idirafter":
            yield f"-Xcompiler=-idirafter,{text}"
        elif option == "-std=":
            yield f"-std={text.replace('gnu', 'c')}"
        else:
            yield from spelled([Flag("-I" if option == "-iquote" else option, text)])
