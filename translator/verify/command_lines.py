"""Reads a compiler's command line for its inputs, outputs and GPUs."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

_SOURCE = re.compile(r".*\.(?:cu|hip|c|cc|cpp|cxx|C|c\+\+)")
_TAKES_A_WORD = frozenset(
    {"-o", "-x", "-I", "-L", "-D", "-U", "-include", "-isystem", "-iquote", "-idirafter"}
    | {"-MF", "-MT", "-MQ", "-Xlinker", "-Xclang", "-mllvm", "-Xarch_device", "-Xarch_host"}
)
_MAKES_NO_CODE = frozenset({"-E", "-S", "-M", "-MM", "-fsyntax-only", "--version", "-###"})
_STOPS_AT_OBJECTS = frozenset({"-c", "--genco", "--cuda-device-only", "--offload-device-only"})
_GPU_OPTION = re.compile(r"--(?:offload-arch|cuda-gpu-arch|amdgpu-target)=(.*)")


class Arguments(NamedTuple):
    """A command line of GCC's kind."""

    words: Sequence[str]

    @classmethod
    def read(cls, words: Sequence[str]) -> "Arguments":
        """With the words of the response files in place of their names."""
        whole: list[str] = []
        for word in words:
            is_file = word.startswith("@") and Path(word[1:]).is_file()
            whole += shlex.split(os.fsdecode(Path(word[1:]).read_bytes())) if is_file else [word]
        return cls(whole)

    def options(self) -> Iterator[tuple[str, str]]:
        """Each option with the word that it takes. An input is the word of no option."""
        remaining = iter(self.words)
        for word in remaining:
            if word in _TAKES_A_WORD:
                yield word, next(remaining, "")
            elif word.startswith(("-o", "-x")):
                yield word[:2], word[2:]
            else:
                yield (word, "") if word.startswith("-") else ("", word)

    def values_of(self, option: str) -> list[str]:
        return [value for name, value in self.options() if name == option]

    @property
    def inputs(self) -> list[str]:
        return self.values_of("")

    @property
    def sources(self) -> list[str]:
        return list(filter(_SOURCE.fullmatch, self.inputs))

    @property
    def makes_code(self) -> bool:
        return bool(self.inputs) and _MAKES_NO_CODE.isdisjoint(self.words)

    @property
    def links(self) -> bool:
        return self.makes_code and _STOPS_AT_OBJECTS.isdisjoint(self.words)

    @property
    def links_program(self) -> bool:
        return self.links and {"-shared", "-r", "--emit-static-lib"}.isdisjoint(self.words)

    @property
    def outputs(self) -> list[str]:
        if named := self.values_of("-o"):
            return named[-1:]
        return ["a.out"] if self.links else [f"{Path(each).stem}.o" for each in self.sources]

    @property
    def archs(self) -> list[str]:
        lists = filter(None, map(_GPU_OPTION.fullmatch, self.words))
        return [arch for each in lists for arch in each[1].split(",")]

    def without_archs(self) -> "Arguments":
        return Arguments([word for word in self.words if not _GPU_OPTION.fullmatch(word)])
