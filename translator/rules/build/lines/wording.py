"""Translates the words that are there: options, nvcc's name, the toolkit's paths, file names."""

import re
from collections.abc import Collection, Sequence

from translator.rules.build.cache_variables import cache_variable
from translator.rules.build.lines.build import NVCC_VARIABLE, Build
from translator.rules.build.lines.model import SIGN_OF_CUDA
from translator.rules.build.lines.programs import NVCC, Invocation
from translator.rules.build.lines.toolkit import CONVENTIONAL_ROOT
from translator.rules.build.words import Word, removals, split_words
from translator.rules.common.building.codes import CHECK_BY_HAND, UNSUPPORTED, Problem
from translator.rules.common.building.flags import no_such_library, translated_words, unquoted

_PRINTING = frozenset({"echo", "printf", "info", "warning", "error"})
_SEARCH_PATHS = frozenset({"PATH", "LD_LIBRARY_PATH"})
_READ_BY_NVCC = ("NVCC_APPEND_FLAGS", "NVCC_PREPEND_FLAGS")
_NVCC_IN_WORD = re.compile(
    rf"""["']?(?:\w+=["']?|\$\{{\w+:?[-=]|`?(?:which|command -v) )?({NVCC.pattern})[}}`"']*"""
)
_TOOLS = re.compile(
    r"(?:.*/)?(nvidia-smi|__nvcc_device_query|cuobjdump|nvdisasm|nvprune|fatbinary|bin2c|ptxas"
    r"|nvlink|nvc\+\+|nvfortran)"
)
# A probe may fail and do no harm, but nothing builds without its compiler.
_OTHER_COMPILERS = ("nvc++", "nvfortran")
_CUDA_PACKAGE = re.compile(r"pkg-config .*(?<!\S)cu(?:da|dart|blas|fft|rand|solver|sparse)\b")
_SETTING = re.compile(
    r"""(?P<flag>-D)?(?P<name>\w+)(?::[A-Z]+)?=(?P<quote>["']?)(?P<value>.*)(?P=quote)""", re.DOTALL
)
_QUOTED_COMMAND = re.compile(r"""["'](?:[^"']*(?:&&|;) *)?(?:\S*/)?nvcc .*(?:-[co] |\.cu\b)""")
_SEARCH_FLAGS = ("-I", "-L", "-isystem", "-Wl,-rpath")


def translate_words(build: Build) -> None:
    lines, wording = build.lines, _Wording(build)
    for assignment in lines.assignments:
        if assignment.name in _READ_BY_NVCC and assignment.words:
            message = f"Only nvcc reads `{assignment.name}`. Add these options to the commands."
            build.report(assignment.words[0].start, Problem(CHECK_BY_HAND, message))
        if "LIB" in assignment.name and build.prefixes_libraries:
            wording.library_names(assignment.words)
        if assignment.name not in _SEARCH_PATHS:
            wording.translate(assignment.words, for_nvcc=assignment.name in build.nvcc_variables)
    invocations = {id(each.command): each for each in build.own_invocations}
    for command in lines.commands:
        invocation = invocations.get(id(command))
        if _CUDA_PACKAGE.match(" ".join(word.text for word in command.words)):
            message = "This asks for NVIDIA's packages. Name the target's libraries instead."
            build.report(command.words[0].start, Problem(CHECK_BY_HAND, message))
        elif command.words and command.words[0].text not in _PRINTING:
            wording.command(command.words, invocation)
    for words in lines.others:
        wording.translate(words, for_nvcc=False)
        name = words[0].text if len(words) == 1 else ""
        if CONVENTIONAL_ROOT.fullmatch(name) and not build.variables.words_of(name):
            message = f"This tests for `{name}`, which the build no longer needs. Check the branch."
            build.report(words[0].start, Problem(CHECK_BY_HAND, message))
    for words in lines.names:
        for word in (word for word in words if word.start not in build.dealt_with):
            wording.rename_files(word)
    for start, end in lines.unread:
        is_edited = any(start <= edit.start < end for edit in build.script.edits)
        if not is_edited and (sign := SIGN_OF_CUDA.search(build.script.text, start, end)):
            message = "This could not be parsed, so it is not translated. Check it by hand."
            build.report(sign.start(), Problem(CHECK_BY_HAND, message))


class _Wording:
    def __init__(self, build: Build) -> None:
        self._build = build
        # A shell's `$(...)` is read both as a part of a word and as a command.
        self._done = build.dealt_with
        self._renamed: set[int] = set()

    def command(self, words: Sequence[Word], invocation: Invocation | None) -> None:
        if invocation:
            is_nvcc = invocation.is_nvcc and not invocation.is_probe
            self.translate([invocation.compiler, *invocation.arguments], for_nvcc=is_nvcc)
        elif words[0].text in self._build.nvcc_functions:
            self.translate(words, for_nvcc=True)
        elif any(word.text.endswith("cmake") for word in words):
            self._cmake_settings(words)
        elif self._build.is_other_linker(words):
            self.translate(words, for_nvcc=False)
        for word in (word for word in words[1:] if word.start not in self._done):
            if (given := _SETTING.fullmatch(word.text)) and NVCC_VARIABLE.search(given["name"]):
                self._setting(word, given)
            elif _QUOTED_COMMAND.match(word.text):
                message = "This string runs nvcc, and is not translated. Change it by hand."
                self._build.report(word.start, Problem(CHECK_BY_HAND, message))
        self.translate(words, for_nvcc=False, has_flags=False)

    def library_names(self, words: Sequence[Word]) -> None:
        """Names that get their `-l` later. `-qmkl` cannot, and the commands have it anyway."""
        build, gone = self._build, set()
        for position, word in enumerate(words):
            if not build.table.is_library(word.text):
                continue
            if (library := build.table.library(word.text)) is None:
                build.report(word.start, no_such_library(word.text, build.script.options))
            elif library.flag.startswith("-l"):
                build.replace(word.start, word.end, library.flag.removeprefix("-l"))
            else:
                gone.add(position)
        self._remove(words, gone)

    def _remove(self, words: Sequence[Word], gone: Collection[int]) -> None:
        for start, end in removals(self._build.script.text, words, gone):
            self._build.replace(start, end, "")

    def _cmake_settings(self, words: Sequence[Word]) -> None:
        build, gone = self._build, set[int]()
        for position, word in enumerate(words):
            given = _SETTING.fullmatch(word.text)
            if not given or not (given["flag"] or words[position - 1].text == "-D"):
                continue
            new, problem = cache_variable(given["name"], build.script.options)
            if problem:
                build.report(word.start, problem)
            if not new:
                gone.update(range(position - (not given["flag"]), position + 1))
                self._done.update(range(word.start, word.end))
            elif new != given["name"]:
                build.replace(word.start + given.start("name"), word.start + given.end("name"), new)
        self._remove(words, gone)

    def _setting(self, word: Word, given: re.Match[str]) -> None:
        """Options for another build, as in `make NVCCFLAGS="-G -O2"`."""
        start, end = (word.start + each for each in given.span("value"))
        self._done.add(word.start)
        if given["quote"]:
            self.translate(split_words(self._build.script.text, start, end), for_nvcc=True)
            return
        value = [given["value"]]
        changes = self._build.sources.flags(value, for_nvcc=True)
        for problem in filter(None, (change.problem for change in changes)):
            self._build.report(start, problem)
        if (new := translated_words(value, changes)) != value:
            self._build.replace(start, end, f'"{" ".join(new)}"' if len(new) > 1 else "".join(new))

    def translate(self, words: Sequence[Word], *, for_nvcc: bool, has_flags: bool = True) -> None:
        build = self._build
        gone: set[int] = set()
        texts = ["" if word.start in self._done else word.text for word in words]
        flags = texts if has_flags else []
        for change in build.sources.flags(flags, for_nvcc=for_nvcc, raises=build.uses_cuda):
            first, last = words[change.start], words[change.end - 1]
            if change.problem:
                build.report(first.start, change.problem)
            if change.new == ():
                gone.update(range(change.start, change.end))
            elif change.new:
                build.replace(first.start, last.end, self._spelled(change.new, first))
            self._done.update(word.start for word in words[change.start : change.end])
        for position, word in enumerate(words):
            if word.start in self._done:
                continue
            follows_flag = position > 0 and texts[position - 1] in _SEARCH_FLAGS
            is_search_path = follows_flag or unquoted(word.text).startswith(_SEARCH_FLAGS)
            path = build.toolkit.find(word.text) if not word.calls else None
            if build.sources.is_sycl and is_search_path and path and path.folder:
                gone.update(range(position - follows_flag, position + 1))
                self._done.add(word.start)
            else:
                self._word(word, for_nvcc=for_nvcc)
        self._remove(words, gone)

    def _spelled(self, new: Sequence[str], first: Word) -> str:
        text = " ".join(new)
        is_whole_value = self._build.script.text[first.start - 1 : first.start] == "="
        return f'"{text}"' if self._build.is_shell and is_whole_value and " " in text else text

    def _word(self, word: Word, *, for_nvcc: bool) -> None:
        build = self._build
        self._done.add(word.start)
        if (nvcc := _NVCC_IN_WORD.fullmatch(word.text)) and not word.text.startswith("-"):
            start, end = word.start + nvcc.start(1), word.start + nvcc.end(1)
            build.replace(start, end, self._compiler(word, nvcc[1]))
            self._done.update(range(word.start, word.end))
            return
        if tool := _TOOLS.fullmatch(word.text):
            message = f"`{tool[1]}` is NVIDIA's. Replace this step, or what depends on its answer."
            code = UNSUPPORTED if tool[1] in _OTHER_COMPILERS else CHECK_BY_HAND
            build.report(word.start, Problem(code, message))
            return
        for call in word.calls:
            if call.name not in _PRINTING and not build.is_shell:
                for argument in call.arguments:
                    self.translate(argument, for_nvcc=for_nvcc and call.name != "shell")
        if not word.calls:
            self._toolkit_path(word)
        self.rename_files(word)

    def _compiler(self, word: Word, written: str) -> str:
        build = self._build
        if written == "nvcc" or word.start not in build.file_words:
            return build.table.compiler
        is_pattern = written.startswith(("%", "/bin/", "bin/"))
        folder = written.rpartition("nvcc")[0] if is_pattern else f"{build.toolkit_root()}/bin/"
        return folder + build.table.compiler

    def _toolkit_path(self, word: Word) -> None:
        build = self._build
        path = build.toolkit.find(word.text)
        if path is None or (path.folder == "" and build.variables.words_of(path.variable)):
            return
        start, end = word.start + path.start, word.start + path.end
        if path.folder is None:
            message = "This path leads into the CUDA toolkit. Remove it, or supply what it holds."
            build.report(start, Problem(CHECK_BY_HAND, message))
        else:
            build.replace(start, end, build.toolkit_root() + path.folder)

    def rename_files(self, word: Word) -> None:
        for start, end, suffix in self._build.sources.renames(word.text):
            if word.start + start not in self._renamed:
                self._renamed.add(word.start + start)
                self._build.replace(word.start + start, word.start + end, suffix)
