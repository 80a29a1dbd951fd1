"""Translates the words that are there: options, nvcc's name, the toolkit's paths, file names."""

import re
from collections.abc import Sequence

from translator.rules.build.codes import CHECK_BY_HAND, UNSUPPORTED, Problem
from translator.rules.build.flags import unquoted
from translator.rules.build.lines.build import Build
from translator.rules.build.lines.model import SIGN_OF_CUDA
from translator.rules.build.lines.programs import NVCC
from translator.rules.build.lines.toolkit import CONVENTIONAL_ROOT
from translator.rules.build.words import Word, removals

_PRINTING = frozenset({"echo", "printf", "info", "warning", "error"})
_SEARCH_PATHS = frozenset({"PATH", "LD_LIBRARY_PATH"})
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
_SEARCH_FLAGS = ("-I", "-L", "-isystem", "-Wl,-rpath")


def translate_words(build: Build) -> None:
    lines, wording = build.lines, _Wording(build)
    for assignment in lines.assignments:
        if assignment.name not in _SEARCH_PATHS:
            wording.translate(assignment.words, for_nvcc=assignment.name in build.nvcc_variables)
    invocations = {id(each.command): each for each in build.own_invocations}
    for command in lines.commands:
        invocation = invocations.get(id(command))
        if _CUDA_PACKAGE.match(" ".join(word.text for word in command.words)):
            message = "This asks for NVIDIA's packages. Name the target's libraries instead."
            build.report(command.words[0].start, Problem(CHECK_BY_HAND, message))
        elif command.words and command.words[0].text not in _PRINTING:
            is_nvcc = bool(invocation and invocation.is_nvcc and not invocation.is_probe)
            wording.translate(command.words, for_nvcc=is_nvcc, has_flags=bool(invocation))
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

    def translate(self, words: Sequence[Word], *, for_nvcc: bool, has_flags: bool = True) -> None:
        build = self._build
        gone: set[int] = set()
        texts = ["" if word.start in self._done else word.text for word in words]
        changes = build.sources.flags(texts, for_nvcc=for_nvcc, raises=build.uses_cuda)
        for change in changes if has_flags else ():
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
            else:
                self._word(word, for_nvcc=for_nvcc)
        for start, end in removals(build.script.text, words, gone):
            build.replace(start, end, "")

    def _spelled(self, new: Sequence[str], first: Word) -> str:
        text = " ".join(new)
        is_whole_value = self._build.script.text[first.start - 1 : first.start] == "="
        return f'"{text}"' if self._build.is_shell and is_whole_value and " " in text else text

    def _word(self, word: Word, *, for_nvcc: bool) -> None:
        build = self._build
        self._done.add(word.start)
        if (nvcc := _NVCC_IN_WORD.fullmatch(word.text)) and not word.text.startswith("-"):
            start, end = word.start + nvcc.start(1), word.start + nvcc.end(1)
            build.replace(start, end, build.table.compiler)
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
