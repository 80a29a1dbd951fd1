"""Works out the text of an asm template: string literals, and the macros that make them."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.directives import Macro
from translator.frontend.lexer import token_after, trimmed
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.model.files import File
from translator.model.macros import Definition
from translator.rules.ptx.refusal import RefusalError

_ESCAPE = regex(r"\\(\r?\n|x[\da-fA-F]{1,2}|[0-7]{1,3}|.)")
_LETTERS = {"n": "\n", "t": "\t", "r": "\r", "v": " ", "f": " "}
_DEEPEST_EXPANSION = 16


class Text(NamedTuple):
    """Some code, with the arguments of the macro that it lies in."""

    scan: Scan
    span: Span
    arguments: Mapping[str, "Text"]


class Strings:
    """The model blanks literals, so this expands the macros in sight that make them."""

    def __init__(self, file: File, around: Macro | None) -> None:
        self._file = file
        self._parameters = (around and around.parameters) or ()
        # Those of them that are pasted into the text. Each is taken for a number.
        self.pasted: list[str] = []

    def parts(self, text: Text, depth: int = 0) -> Iterator[tuple[Span, str]]:
        """Each literal or macro in the code, with what it adds to the template."""
        scan, (position, end), _ = text
        while True:
            token, start = token_after(scan.code, position)
            if not token or start >= end:
                return
            position = start + len(token)
            if token == '"' or (token == "R" and scan.code.startswith('"', position)):
                literal = next(iter(scan.strings_in(Span(start, end))), None)
                if not literal:  # a `#` has taken the opening quote
                    raise unreadable("#")
                position, part = literal.end, _contents(scan.text[start : literal.end])
            elif token == "#":
                name, name_start = token_after(scan.code, position)
                position, part = name_start + len(name), self._stringified(name, text)
            else:
                position, part = self._expanded(token, position, text, depth)
            yield Span(start, position), part

    def _expanded(self, name: str, end: int, around: Text, depth: int) -> tuple[int, str]:
        inner = around.arguments.get(name)
        if not inner:
            found, call = self._definition(name), around.scan.call_after(end, templates=False)
            if not found or depth > _DEEPEST_EXPANSION or (found.macro.parameters and not call):
                raise unreadable(name)
            arguments = {}
            if found.macro.parameters is not None and call:
                given = (around._replace(span=each) for each in call.arguments)
                arguments = dict(zip(found.macro.parameters, given, strict=False))
                end = call.close + 1
            inner = Text(found.file.scan, found.macro.body, arguments)
        return end, "".join(part for _, part in self.parts(inner, depth + 1))

    def _definition(self, name: str) -> Definition | None:
        found = [] if name in self._parameters else self._file.macros.definitions(name)
        return found[0] if len(found) == 1 else None

    def _stringified(self, name: str, text: Text) -> str:
        was_forwarded = False
        while name in text.arguments:
            text = text.arguments[name]
            name = text.scan.text[slice(*text.span)]
            was_forwarded = was_forwarded or name in text.arguments
        if name in self._parameters:
            self.pasted.append(name)
            return f"%[#{name}]"
        # An argument that passes through a second macro is expanded on the way.
        if was_forwarded and (found := self._definition(name)):
            return found.file.scan.at(trimmed(found.file.scan.code, *found.macro.body))
        return name


def unreadable(name: str) -> RefusalError:
    return RefusalError(
        f"The text of this asm statement depends on `{name}`, whose value cannot be told here. "
        "Write the instructions as string literals and convert again, or port it by hand."
    )


def _contents(literal: str) -> str:
    if literal.startswith("R"):
        return literal[literal.find("(") + 1 : literal.rfind(")")]
    return _ESCAPE.sub(_unescaped, literal[1:-1])


def _unescaped(escape: re.Match[str]) -> str:
    body = escape[1]
    if body[0] == "x" and body[1:]:
        return chr(int(body[1:], 16))
    if body[0] in "01234567":
        return chr(int(body, 8))
    return "" if body.endswith("\n") else _LETTERS.get(body, body)
