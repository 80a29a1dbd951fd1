"""Reads as much of LLVM's textual IR as the executor needs."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from translator.core.graphs import closure

SYMBOL = r'@(?:[\w.$-]+|"[^"]*")'
_FUNCTION = re.compile(
    rf"^(define [^@\n]*({SYMBOL})[^\n]*)\n((?:[^}}\n][^\n]*\n|\n)*+)", re.MULTILINE
)
_DECLARATION = re.compile(rf"^declare [^@\n]*({SYMBOL}).*", re.MULTILINE)
_SYMBOLS = re.compile(SYMBOL)
_GLOBAL = re.compile(rf"^({SYMBOL}) = (.*)", re.MULTILINE)
_METADATA = re.compile(r"^!(\d+) = (.*)", re.MULTILINE)
_LOCATION = re.compile(r"!dbg !(\d+)")
_FIELD = re.compile(r"(line|scope|file|inlinedAt): !?(\d+)")
_ESCAPE = re.compile(r"\\([0-9A-F]{2}|\\)")
_NESTING = re.compile(r'"[^"]*"|[(\[{<>}\]),]')
_PLAIN_TYPE = re.compile(r'%"[^"]*"|ptr addrspace\(\d+\)|[%\w.$-]+')
_RESULT_TYPE = re.compile(r'(?:<?\{.*\}>?|<.*>|\[.*\]|%"[^"]*"|ptr addrspace\(\d+\)|\S+) $')


@dataclass(frozen=True)
class Function:
    header: str
    start: int  # of the body, in the module's text
    body: str

    @cached_property
    def mentions(self) -> frozenset[str]:
        return frozenset(_SYMBOLS.findall(self.body))


class Place(NamedTuple):
    file: str  # the bytes of its name
    line: int


class Signature(NamedTuple):
    result: str
    parameters: list[str]  # each a type, followed by its attributes

    @classmethod
    def of(cls, header: str) -> "Signature":
        """`header` is the line that declares or defines a function."""
        name = _SYMBOLS.search(header)
        result = name and _RESULT_TYPE.search(header, 0, name.start())
        assert name
        assert result
        return cls(result[0].strip(), items(header, name.end()))

    @property
    def types(self) -> list[str]:
        return [type_at(each) for each in self.parameters]


class Module:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def functions(self) -> dict[str, Function]:
        return {m[2]: Function(m[1], m.start(3), m[3]) for m in _FUNCTION.finditer(self.text)}

    @cached_property
    def declarations(self) -> dict[str, str]:
        return {match[1]: match[0] for match in _DECLARATION.finditer(self.text)}

    @cached_property
    def globals(self) -> dict[str, str]:
        return dict(_GLOBAL.findall(self.text))

    @cached_property
    def references(self) -> dict[str, frozenset[str]]:
        """What each function or table of function pointers mentions."""
        tables = {name: frozenset(_SYMBOLS.findall(value)) for name, value in self.globals.items()}
        return tables | {name: function.mentions for name, function in self.functions.items()}

    @cached_property
    def _metadata(self) -> dict[str, str]:
        return dict(_METADATA.findall(self.text))

    def places(self, line: str) -> Iterator[Place]:
        """Where an instruction or a function was written, then the calls it was inlined at."""
        attached = _LOCATION.search(line)
        number = attached[1] if attached else None
        while number:
            fields = dict(_FIELD.findall(self._metadata[number]))
            scope = fields if "file" in fields else self._fields_of(fields.get("scope"))
            if "file" in scope:
                name, folder = re.findall(r'"([^"]*)"', self._metadata[scope["file"]])[:2]
                yield Place(unescaped(str(PurePath(folder, name))), int(fields.get("line", 0)))
            number = fields.get("inlinedAt")

    def _fields_of(self, number: str | None) -> dict[str, str]:
        return dict(_FIELD.findall(self._metadata[number])) if number else {}


def location_of(instruction: str) -> str:
    """What to append to another instruction, to put it at the same place in the source."""
    attached = _LOCATION.search(instruction)
    return f", {attached[0]}" if attached else ""


def items(text: str, opening: int) -> list[str]:
    """What lies between the commas of the bracket at `opening`."""
    found, start, depth = [], opening + 1, 0
    for mark in _NESTING.finditer(text, opening):
        depth += (mark[0] in "([{<") - (mark[0] in ")]}>")
        if depth == 0 or (depth == 1 and mark[0] == ","):
            found.append(text[start : mark.start()].strip())
            start = mark.end()
        if depth == 0:
            break
    return list(filter(None, found))


def type_at(text: str) -> str:
    """The type that the text begins with."""
    if plain := _PLAIN_TYPE.match(text):
        return plain[0]
    depth = 0
    for mark in _NESTING.finditer(text):
        depth += (mark[0] in "([{<") - (mark[0] in ")]}>")
        if depth == 0:
            return text[: mark.end()]
    return text


def unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda each: "\\" if each[1] == "\\" else chr(int(each[1], 16)), text)


def string_constant(text: str) -> str:
    escaped = "".join(f"\\{ord(character):02X}" for character in text)
    return f'[{len(text) + 1} x i8] c"{escaped}\\00"'


def reachable(roots: Iterable[str], edges: Mapping[str, Iterable[str]]) -> set[str]:
    return closure(roots, lambda each: edges.get(each, ()))


def leading_to(targets: Iterable[str], edges: Mapping[str, Iterable[str]]) -> set[str]:
    sources: dict[str, list[str]] = {}
    for source, ends in edges.items():
        for end in ends:
            sources.setdefault(end, []).append(source)
    return reachable(targets, sources)
