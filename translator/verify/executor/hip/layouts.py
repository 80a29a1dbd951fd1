"""The sizes and alignments that LLVM's types have on AMD's GPUs."""

import re
from typing import NamedTuple

from translator.verify.executor.llvm_ir import items

_NAMED_TYPE = re.compile(r'^(%[\w.$-]+|%"[^"]*") = type (.*)', re.MULTILINE)
_SEQUENCE = re.compile(r"[\[<](\d+) x (.*)[\]>]")
_SCALAR_BYTES = {"half": 2, "bfloat": 2, "float": 4, "double": 8}
_SHORT_POINTERS = ("ptr addrspace(3)", "ptr addrspace(5)")


class Layout(NamedTuple):
    size: int
    alignment: int


def rounded_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


class Layouts:
    def __init__(self, module_text: str) -> None:
        self._named = dict(_NAMED_TYPE.findall(module_text))

    def of(self, kind: str) -> Layout:
        kind = self._named.get(kind, kind)
        if sequence := _SEQUENCE.fullmatch(kind):
            element = self.of(sequence[2])
            size = int(sequence[1]) * element.size
            return Layout(size, element.alignment) if kind[0] == "[" else _aligned_to_size(size)
        if "{" in kind[:2]:
            return self._of_struct(items(kind, kind.index("{")), is_packed=kind[0] == "<")
        if kind.startswith("ptr"):
            return _aligned_to_size(4 if kind in _SHORT_POINTERS else 8)
        return _aligned_to_size(_SCALAR_BYTES.get(kind) or rounded_up(int(kind[1:]), 8) // 8)

    def _of_struct(self, members: list[str], *, is_packed: bool) -> Layout:
        size, widest = 0, 1
        for member in map(self.of, members):
            alignment = 1 if is_packed else member.alignment
            size, widest = rounded_up(size, alignment) + member.size, max(widest, alignment)
        return Layout(rounded_up(size, widest), widest)


def _aligned_to_size(size: int) -> Layout:
    power = 1 << (size - 1).bit_length()
    return Layout(power, power)
