"""Gives each compiler's command line what the translated sources need and nvcc did not."""

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

from translator.rules.build.lines.build import Build
from translator.rules.build.lines.model import Command
from translator.rules.build.lines.own_port import keep_port_building
from translator.rules.build.lines.programs import NVCC, Invocation, Program
from translator.rules.build.lines.wording import translate_words
from translator.rules.build.words import Word
from translator.rules.common.building.codes import CHANGED, CHECK_BY_HAND, UNSUPPORTED, Problem
from translator.rules.common.building.flags import (
    EXACT_DEVICE,
    HOST_ONLY,
    NOT_ERRORS,
    SEPARABLE_LINK,
    gpu_flags,
)
from translator.support import OLDER_C_FLAG, port_flags

_GPU_OPTION = r"--?(?:gencode|arch|gpu-architecture|generate-code|offload-arch|fsycl-targets)\b.*"
_GPU_OPTION_IF = rf"\$[({{](?:if|and) .*{_GPU_OPTION}"
_GPU_PROBE = r"(?:.*/)?(?:nvidia-smi|__nvcc_device_query|deviceQuery)"
_SEPARABLE_OPTION = r"-dc|--device-c|-rdc\b.*|--relocatable-device-code\b.*"
_CPP_STANDARD = r"(?:--?std=)?(?:c|gnu)\+\+\w\w"
# Open MPI's, MPICH's and Intel's wrappers each run the compiler that one of these names.
_MPI_COMPILERS = [f"{mpi}_{name}" for mpi in ("OMPI", "MPICH", "I_MPI") for name in ("CC", "CXX")]
_ANY_C_STANDARD = r"--?std=(?:c|gnu|iso9899:)\d\w+|-ansi"
_C_STANDARD = "-std=gnu17"


def translate_build(build: Build) -> None:
    rules = _Commands(build)
    for invocation in build.own_invocations if build.uses_cuda else ():
        if invocation.is_nvcc:
            rules.nvcc(invocation)
        elif Program.PORTED not in invocation.programs and not invocation.is_probe:
            rules.host(invocation)
    keep_port_building(build)
    rules.other_linkers()
    translate_words(build)
    rules.chosen_compilers()
    rules.archives()


def language_flags(build: Build) -> list[str]:
    """What the target's compiler needs in every command."""
    return [*build.script.context.target.compile_flags, *build.sources.implied_switches]


def host_flags(build: Build, command: Command) -> list[str]:
    """What a compiler needs to find the headers that a translated C++ unit includes."""
    flags = [build.support_flag(command)] if build.sources.support_headers else []
    if build.sources.is_sycl:
        return flags
    return ["-D__HIP_PLATFORM_AMD__", f"-I{build.toolkit_root()}/include", *flags]


class _Commands:
    def __init__(self, build: Build) -> None:
        self._build, self._sources = build, build.sources

    @cached_property
    def _asks_for_separable(self) -> bool:
        return any(e.is_nvcc and e.reach.has(_SEPARABLE_OPTION) for e in self._build.invocations)

    def _links_device_code(self) -> bool:
        return self._asks_for_separable and self._sources.is_separable

    def _gpus(self, invocation: Invocation) -> list[str]:
        return [] if self._always_names_gpus(invocation) else gpu_flags(self._build.script.options)

    def _always_names_gpus(self, invocation: Invocation) -> bool:
        """Not if that hangs on a condition, or on the answer of one of NVIDIA's tools."""
        reach = self._build.certain_variables.reach(invocation.command.words)
        is_unsure = invocation.reach.has(_GPU_PROBE) or invocation.reach.has(_GPU_OPTION_IF)
        return reach.has(_GPU_OPTION) and not is_unsure

    def _add(self, invocation: Invocation, first: Iterable[str], last: Iterable[str]) -> None:
        """The project's own flags override the first ones, and are searched before the last."""
        for end, flags in ((invocation.compiler.end, first), (invocation.end, last)):
            # A flag that only some branch adds cannot be relied on, unless the command has it.
            present = {each.text for each in invocation.command.words}
            self._build.add_after(end, [flag for flag in flags if flag not in present])

    def nvcc(self, invocation: Invocation) -> None:
        build, sources = self._build, self._sources
        if invocation.is_probe:
            if invocation.arguments and invocation.command.is_read:
                message = (
                    f"`{build.table.compiler}` answers otherwise. Check what reads the answer."
                )
                build.report(invocation.compiler.start, Problem(CHECK_BY_HAND, message))
            return
        if any(word.text in ("-dlink", "--device-link") for word in invocation.arguments):
            self._device_link(invocation)
            return
        is_c = [sources.stays_c(name) for name in invocation.sources]
        if sources.is_sycl and self._chooses_by_input(invocation):
            return
        if any(is_c) and not invocation.reach.has(r"(?:--?x=)?(?:cu|c\+\+)"):
            if all(is_c):
                self._c_sources(invocation)
                return
            if sources.is_sycl or invocation.reach.has(_CPP_STANDARD):
                message = (
                    "C and C++ need different flags now. Compile the `.c` files by themselves."
                )
                build.report(invocation.compiler.start, Problem(CHECK_BY_HAND, message))
        first, last = [], []
        if invocation.compiles and sources.support_headers:
            last.append(build.support_flag(invocation.command))
        # If a variable may also name a host compiler, the flags go where it names nvcc.
        if invocation.programs <= {Program.NVCC, Program.PORTED}:
            first = [*language_flags(build), *self._gpus(invocation)]
            if invocation.compiles or sources.is_sycl:
                first += build.port_flags(invocation.command)
            if (
                sources.is_sycl
                and invocation.reach.has("-[gG]")
                and not invocation.reach.has("-O.")
            ):
                first.append("-O2")  # nvcc optimises kernels all the same
            if invocation.links and self._links_device_code():
                first += [*SEPARABLE_LINK]
            if invocation.compiles and self._has_host_fast_math(invocation):
                last += EXACT_DEVICE
            if invocation.links:
                last += [flag for flag in sources.implied_libraries if flag not in first]
        if (
            invocation.compiles
            and self._is_linked_by_host
            and not invocation.reach.has(".*-fPIC.*")
        ):
            last.append("-fPIC")
        self._add(invocation, first, last)
        self._keep_object_names(invocation)

    def _has_host_fast_math(self, invocation: Invocation) -> bool:
        """As in `-Xcompiler "$(CFLAGS)"`, where the variable also serves the host's compiler."""
        return not self._holders_of_host_fast_math.isdisjoint(invocation.reach.parts.variables)

    @cached_property
    def _holders_of_host_fast_math(self) -> set[str]:
        variables, wrappers = self._build.variables, ("-Xcompiler", "--compiler-options")
        return variables.users_of(
            name
            for name in variables.values
            for before, flag in pairwise(["", *(word.text for word in variables.words_of(name))])
            if HOST_ONLY.fullmatch(flag) and before not in wrappers
        )

    @cached_property
    def _is_linked_by_host(self) -> bool:
        """GCC links position-independent programs, and ROCm's clang may not compile for those."""
        build = self._build
        is_host_link = (not each.is_nvcc and build.links_cuda(each) for each in build.invocations)
        return not self._sources.is_sycl and any(is_host_link)

    def _c_sources(self, invocation: Invocation) -> None:
        """nvcc hands C to the host's C compiler, without the C++ standard."""
        first = ["-x", "c"] if self._sources.is_sycl and not invocation.links else []
        first.append(OLDER_C_FLAG)
        last = [_C_STANDARD] if invocation.reach.has(_CPP_STANDARD) else []
        if any(map(self._sources.may_be_host_unit, invocation.sources)):
            last += host_flags(self._build, invocation.command)
        self._add(invocation, first, last)

    def _device_link(self, invocation: Invocation) -> None:
        arguments = invocation.arguments
        output = self._output(invocation)
        if output is None:
            return
        self._build.dealt_with.update(word.start for word in arguments)
        new = f"-x c++ -c /dev/null -o {output.text}"
        self._build.replace(arguments[0].start, arguments[-1].end, new)
        message = "Device code is linked with the program, so this step writes an empty object."
        self._build.report(arguments[0].start, Problem(CHANGED, message))

    @staticmethod
    def _output(invocation: Invocation) -> Word | None:
        pairs = pairwise(invocation.arguments)
        return next((name for flag, name in pairs if flag.text in ("-o", "--output-file")), None)

    def _keep_object_names(self, invocation: Invocation) -> None:
        """With no -o, `a.sycl.cpp` would give `a.sycl.o`."""
        names = [name for name in invocation.sources if name.endswith(".cu")]
        is_named = invocation.reach.has(r"-o.*|--output-file.*") or not invocation.reach.has("-d?c")
        if not self._sources.is_sycl or not names or is_named:
            return
        end = invocation.end
        stem = posixpath.basename(names[0]).removesuffix(".cu")
        if len(invocation.sources) == 1 and re.fullmatch(r"[\w.+-]+", stem):
            self._build.add_after(end, ["-o", f"{stem}.o"])
        elif len(invocation.sources) == 1 and invocation.command.inputs:
            self._build.add_after(end, ["-o", "$(@F)"])
        else:
            message = "These objects are now named `*.sycl.o`. Compile each with its own -o."
            self._build.report(invocation.compiler.start, Problem(CHECK_BY_HAND, message))

    def host(self, invocation: Invocation) -> None:
        build, sources = self._build, self._sources
        units = [name for name in invocation.sources if sources.may_be_host_unit(name)]
        is_unknown = invocation.compiles and not invocation.sources and bool(sources.host_units)
        compiles, links = bool(units) or is_unknown, build.links_cuda(invocation)
        last = host_flags(build, invocation.command) if compiles else []
        if sources.is_sycl:
            if self._chooses_by_input(invocation):
                return
            if units and any(map(sources.stays_c, invocation.sources)):
                message = "Some of these are now C++. Compile the plain C files by themselves."
                build.report(invocation.compiler.start, Problem(UNSUPPORTED, message))
            elif links or compiles:
                if invocation.reach.has(_ANY_C_STANDARD):  # the last one counts
                    last.append(f"-std=gnu++{sources.least_standard}")
                first = [*language_flags(build), *build.port_flags(invocation.command)]
                self._take_over(invocation, first, last)
            return
        if invocation.reach.has(build.toolkit.is_include_folder):
            last = [flag for flag in last if build.table.root_variable not in flag]
        if compiles and invocation.reach.has("-Werror"):
            last += NOT_ERRORS
        if links and self._links_device_code():
            self._take_over(invocation, [*SEPARABLE_LINK], last + sources.implied_libraries)
            return
        if links and not invocation.reach.has(build.toolkit.is_library_folder):
            last.append(f"-L{build.toolkit_root()}/lib")
        if links:  # as hipcc would
            last += [*sources.implied_libraries, f"-Wl,-rpath,{build.toolkit_root()}/lib"]
        self._add(invocation, [], (f for f in last if not invocation.reach.has(re.escape(f))))

    def _chooses_by_input(self, invocation: Invocation) -> bool:
        """Whether it is a pattern's recipe for plain C and for C that is now C++. Make chooses."""
        build, sources, word = self._build, self._sources, invocation.compiler
        names = invocation.sources
        is_shared = len(names) == 1 and "%" in names[0] and sources.stays_c(names[0])
        if not is_shared or not sources.c_as_cpp or Program.MPI in invocation.programs:
            return False
        listed = " ".join(sorted({posixpath.basename(each) for each in sources.c_as_cpp}))
        build.define(f"IS_SYCL_C = $(filter $(notdir $<),{listed})")
        first = [
            build.table.compiler,
            *language_flags(build),
            *build.port_flags(invocation.command),
        ]
        last = [*host_flags(build, invocation.command), f"-std=gnu++{sources.least_standard}"]
        plain = f"{build.table.compiler} -x c" if invocation.is_nvcc else word.text
        build.dealt_with.add(word.start)
        build.replace(word.start, word.end, f"$(if $(IS_SYCL_C),{' '.join(first)},{plain})")
        build.add_after(invocation.end, [f"$(if $(IS_SYCL_C),{' '.join(last)})"])
        return True

    def _take_over(self, invocation: Invocation, first: list[str], last: list[str]) -> None:
        """The target's compiler runs this command, since no other can."""
        build, word = self._build, invocation.compiler
        first = [*first, *self._gpus(invocation)]
        is_wrapper = invocation.programs == {Program.MPI}
        if Program.MPI in invocation.programs and not is_wrapper:
            message = (
                f"This must run `{' '.join([build.table.compiler, *first])}`. Tell MPI's wrapper "
                "so, with OMPI_CXX, MPICH_CXX or I_MPI_CXX, and add those flags."
            )
            build.report(word.start, Problem(UNSUPPORTED, message))
            return
        # What stands before the compiler in its word, such as `$(Q)`, stays.
        quiet = re.match(r"\$\(\w+\)(?=\$\(\w+\)$)", word.text)
        self._build.dealt_with.add(word.start)
        start = word.start + (quiet.end() if quiet else 0)
        if not is_wrapper:
            build.replace(start, word.end, build.table.compiler)
        elif not any(each.text.startswith("OMPI_CXX=") for each in invocation.command.words):
            chosen = (f"{name}={build.table.compiler}" for name in _MPI_COMPILERS)
            build.replace(start, start, f"env {' '.join(chosen)} ")
        self._add(invocation, first, last)

    def other_linkers(self) -> None:
        build = self._build
        known = {id(each.command) for each in build.own_invocations}
        for command in build.lines.commands:
            words = command.words
            if id(command) in known or not build.is_other_linker(words) or words[0].text == "echo":
                continue
            if self._sources.is_sycl or self._links_device_code():
                flags = language_flags(build)[:1] if self._sources.is_sycl else SEPARABLE_LINK
                needed = " ".join([build.table.compiler, *flags])
                message = f"Only `{needed}` can link the kernels. Link with that instead."
                build.report(words[0].start, Problem(UNSUPPORTED, message))
            else:
                folder = f"{build.toolkit_root()}/lib"
                build.add_after(words[-1].end, [f"-L{folder}", f"-Wl,-rpath,{folder}"])

    def archives(self) -> None:
        build = self._build
        is_archiver = re.compile(r"ar|\$[({]?AR[)}]?").fullmatch
        programs = (words[0] for words, *_ in build.lines.commands if words)
        for word in (word for word in programs if is_archiver(word.text)):
            if self._asks_for_separable and self._sources.shares_device_symbols:
                message = (
                    "Device code crosses files, and may not be found in an archive. "
                    "Link these objects themselves."
                )
                build.report(word.start, Problem(CHECK_BY_HAND, message))

    def chosen_compilers(self) -> None:
        build = self._build
        # Spelled out, since there is no telling in which folder the variable is used.
        flags = [*language_flags(build), *port_flags(build.script.options.target)]
        if not any(each.is_nvcc and self._always_names_gpus(each) for each in build.invocations):
            flags += gpu_flags(build.script.options)
        for name, words, *_ in build.lines.assignments:
            is_chosen = build.programs.of_variable(name) - {Program.NVCC, Program.PORTED}
            for word in words if is_chosen else ():
                if NVCC.fullmatch(word.text):
                    is_bare = build.is_shell and build.script.text[word.start - 1] == "="
                    escaped = "".join(f"\\ {flag}" if is_bare else f" {flag}" for flag in flags)
                    if escaped:
                        build.replace(word.end, word.end, escaped)
        is_unset = not build.variables.words_of("NVCC")
        for each in build.own_invocations if is_unset else ():
            if re.fullmatch(r'"?\$[({]?NVCC[)}]?"?', each.compiler.text):
                message = f"`NVCC` is not set here. Set it to `{build.table.compiler}`."
                build.report(each.compiler.start, Problem(CHECK_BY_HAND, message))
                break
