"""String literals: the place of each character that they hold, and how to write more into them."""

import codecs
import io
import re
import tokenize
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_OPENING = re.compile(r"""([A-Za-z]*)('''|\"\"\"|'|")""")
_ESCAPE = re.compile(
    r"""\\(?:\r?\n|[\\'"abfnrtv]|[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|N\{.*?\})"""
)
_FIELD_TOKEN = re.compile(r"""'[^'\n]*'|"[^"\n]*"|[{}]""")
_MOST_ESCAPED_LINES = 3


class Literal(NamedTuple):
    start: int
    end: int
    prefix: str
    quote: str

    def spelled(self, text: str, newline: str) -> str:
        """`text`, for a place inside this literal. What does not fit gets a literal of its own."""
        prefix, mark = self.prefix.lower(), self.quote[0]
        is_triple = len(self.quote) == 3
        if "r" in prefix:
            clashes = self.quote in text or mark in (text[:1], text[-1:]) or text.endswith("\\")
            fits = not clashes and (is_triple or "\n" not in text)
        else:
            fits = is_triple or text.count("\n") <= _MOST_ESCAPED_LINES
        if not fits:
            own = "b" * ("b" in prefix) + literal_for(text, newline)
            return f"{self.quote} {own} {self.prefix}{self.quote}"
        if "f" in prefix:
            text = text.replace("{", "{{").replace("}", "}}")
        if "r" not in prefix:
            # Inside triple quotes, a lone quotation mark needs no escape.
            lone = f"(?<=[^{mark}]){mark}(?=[^{mark}])" if is_triple else "(?!)"
            text = re.sub(rf"\\|(?!{lone}){mark}", r"\\\g<0>", text)
        return text.replace("\n", newline if is_triple else "\\n")


class Character(NamedTuple):
    """One character of a string's value, and where it is written."""

    value: str
    start: int
    end: int
    literal: Literal | None = None  # None if the file does not spell it out
    # The marks of the templates that the string goes through, such as `%`, and what is replaced.
    doubled: str = ""
    replaced: tuple[str, ...] = ()
    fills_field: bool = False


def literal_for(text: str, newline: str = "\n", mark: str = '"') -> str:
    quote = mark * 3 if "\n" in text else mark
    return quote + Literal(0, 0, "", quote).spelled(text, newline) + quote


def find_literals(code: str, line_starts: Sequence[int]) -> list[Literal]:
    """From Python 3.12, an f-string is many tokens; here it is one literal."""
    literals = []
    depth = start = 0
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        kind = tokenize.tok_name[token.type]
        if "STRING" not in kind or kind.endswith("_MIDDLE"):
            continue
        if not depth:
            start = line_starts[token.start[0] - 1] + token.start[1]
        depth += kind.endswith("_START") - kind.endswith("_END")
        if not depth and (opening := _OPENING.match(code, start)):
            end = line_starts[token.end[0] - 1] + token.end[1]
            literals.append(Literal(start, end, opening[1], opening[2]))
    return literals


def characters(literal: Literal, text: str) -> Iterator[Character | None]:
    """Gives None for each field of an f-string."""
    prefix = literal.prefix.lower()
    position = literal.start + len(prefix) + len(literal.quote)
    end = literal.end - len(literal.quote)
    while position < end:
        value, after = text[position], position + 1
        if value == "\\" and "r" not in prefix and (escape := _ESCAPE.match(text, position, end)):
            value, after = _unescaped(escape[0]), escape.end()
        elif text.startswith("\r\n", position):
            value, after = "\n", position + 2
        elif value in "{}" and "f" in prefix:
            if text[after] != value:
                position = _field_end(text, position, end)
                yield None
                continue
            after += 1
        if value:
            yield Character(value, position, after, literal)
        position = after


def _unescaped(escape: str) -> str:
    if escape.endswith("\n"):
        return ""
    value = "" if escape[1] == "N" else codecs.decode(escape, "unicode_escape", "replace")
    return value if "\0" < value < "\x80" else "_"


def _field_end(text: str, start: int, end: int) -> int:
    depth = 0
    for token in _FIELD_TOKEN.finditer(text, start, end):
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            return token.end()
    return end
