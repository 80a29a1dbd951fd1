"""Works out the text of an asm template: string literals, and the macros that make them."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.conditions import parse_integer
from translator.frontend.directives import Macro
from translator.frontend.lexer import token_after, trimmed
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.rules.ptx.refusal import RefusalError

_ESCAPE = regex(r"\\(\r?\n|x[\da-fA-F]{1,2}|[0-7]{1,3}|.)")
_LETTERS = {"n": "\n", "t": "\t", "r": "\r", "v": " ", "f": " "}
_DEEPEST_EXPANSION = 16


class Argument(NamedTuple):
    span: Span
    bindings: "Bindings"


Bindings = Mapping[str, Argument]


class Strings:
    """Only this file's macros are in sight, and only those with a single definition."""

    def __init__(self, scan: Scan, around: Macro | None) -> None:
        self._scan, self._around = scan, around
        # The parameters of the surrounding macro that are pasted into the text as numbers.
        self.pasted: list[str] = []

    def parts(self, span: Span, bindings: Bindings, depth: int = 0) -> Iterator[tuple[Span, str]]:
        """Each literal or macro in `span`, with its text."""
        scan, position = self._scan, span.start
        while True:
            token, start = token_after(scan.code, position)
            if not token or start >= span.end:
                return
            position = start + len(token)
            if token == '"' or (token == "R" and scan.code.startswith('"', position)):
                literal = next(iter(scan.strings_in(Span(start, span.end))), None)
                if not literal:  # a `#` has taken the opening quote
                    raise unreadable("#")
                position, text = literal.end, _contents(scan.text[start : literal.end])
            elif token == "#":
                name, name_start = token_after(scan.code, position)
                position, text = name_start + len(name), self._stringified(name, bindings)
            else:
                position, text = self._expanded(token, position, bindings, depth)
            yield Span(start, position), text

    def _expanded(self, name: str, end: int, bindings: Bindings, depth: int) -> tuple[int, str]:
        if name in bindings:
            span, inner = bindings[name]
        else:
            macro = self._definition(name)
            call = self._scan.call_after(end, templates=False)
            if not macro or depth > _DEEPEST_EXPANSION or (macro.parameters and not call):
                raise unreadable(name)
            span, inner = macro.body, {}
            if macro.parameters is not None and call:
                arguments = (Argument(each, bindings) for each in call.arguments)
                end, inner = call.close + 1, dict(zip(macro.parameters, arguments, strict=False))
        return end, "".join(text for _, text in self.parts(span, inner, depth + 1))

    def _definition(self, name: str) -> Macro | None:
        if self._around and name in (self._around.parameters or ()):
            return None
        found = [macro for macro in self._scan.macros if macro.name == name]
        return found[0] if len(found) == 1 else None

    def _stringified(self, name: str, bindings: Bindings) -> str:
        was_forwarded = False
        while name in bindings:
            span, bindings = bindings[name]
            name = self._scan.text[span.start : span.end]
            was_forwarded = was_forwarded or name in bindings
        if self._around and name in (self._around.parameters or ()):
            return self._pasted_number(self._around, name)
        # An argument that passes through a second macro is expanded on the way.
        if was_forwarded and (macro := self._definition(name)):
            return self._scan.at(trimmed(self._scan.code, *macro.body))
        return name

    def _pasted_number(self, macro: Macro, name: str) -> str:
        """A parameter for which every use gives a number acts as one more constant operand."""
        position = (macro.parameters or ()).index(name)
        uses = [each for each in self._scan.offsets(macro.name) if each > macro.body.end]
        calls = [self._scan.call_after(use + len(macro.name), templates=False) for use in uses]
        given = [each for call in calls if call for each in call.arguments[position:][:1]]
        if not given or any(parse_integer(self._scan.at(each)) is None for each in given):
            raise unreadable(name)
        self.pasted.append(name)
        return f"%[#{name}]"


def unreadable(name: str) -> RefusalError:
    return RefusalError(
        f"The text of this asm statement depends on `{name}`, which has no single value in this "
        "file. Write the instructions as string literals and convert again, or port it by hand."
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
