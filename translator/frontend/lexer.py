"""Separates code from comments and literals, keeping every offset."""

import re
from functools import cache
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.patterns import regex


class Lexed(NamedTuple):
    # The text at equal length with comments, line splices and the inside of literals blanked.
    # Their newlines are blanked too, so a directive is always one line of `code`.
    code: str
    strings: list[Span]  # string literals, with their quotes
    # A word that a splice cuts in two is joined in `code`. This maps its end there to its real end.
    spliced_ends: dict[int, int]


_SPLICE = r"\\[ \t]*\r?\n"
_INERT = re.compile(
    rf"""//[^\n]*+(?<![\\ \t\r]) | //(?:[^\n\\]+|{_SPLICE}|\\)*+
    | /\*(?:[^*]++|\*(?!/))*+(?:\*/)?
    | "(?:[^"\\\n]+|\\\r\n|\\.)*+"?
    | '(?:[^'\\\n]|\\.){{1,16}}'
    | {_SPLICE}""",
    re.VERBOSE | re.DOTALL,
)
_RAW_STRING = regex(r'"([^\s()\\"]{0,16})\(.*?(?:\)\1"|\Z)', re.DOTALL)
_RAW_PREFIXES = frozenset({"R", "LR", "uR", "UR", "u8R"})
_SPLICED_TAIL = regex(rf"(?:{_SPLICE}\w+)+", re.ASCII)
_TO_WORDS = bytes(c if chr(c).isalnum() or c == ord("_") or c > 127 else 32 for c in range(256))
_WORD_CHARACTERS = frozenset(chr(c) for c in range(256) if _TO_WORDS[c] != 32)
_WORD_LETTERS = "".join(sorted(_WORD_CHARACTERS))
# How much to copy at a time when looking back, which `rstrip` does faster than a loop.
_LOOK_BACK = 200
_SPACE = re.compile(r"\s*")
_TOKEN = re.compile(r"\s*(\w+|::|->|##|&&|\|\||[<>=!]=|\S|)")
_PAIRS = frozenset({"::", "->", "##", "&&", "||", "<=", ">=", "==", "!="})


def lex(text: str) -> Lexed:
    parts: list[str] = []
    strings: list[Span] = []
    spliced_ends: dict[int, int] = {}
    copied = position = 0
    # Finding one character is many times faster than a search for the pattern.
    openers = text.replace('"', "/").replace("'", "/").replace("\\", "/")
    while (start := openers.find("/", position)) >= 0:
        match = _INERT.match(text, start)
        if not match:
            position = start + 1
            continue
        end = match.end()
        first = text[start]
        if first == "/":
            end -= text[end - 1] == "\r"
            parts += (text[copied:start], " " * (end - start))
            copied = position = end
            continue
        if first == "'" and _is_digit_separator(text, start):
            position = start + 1
            continue
        if (
            first == '"'
            and text[start - 1] == "R"
            and _word_ending_at(text, start) in _RAW_PREFIXES
        ):
            end = (_RAW_STRING.match(text, start) or match).end()
        blank = ""
        if first == '"':
            strings.append(Span(start, end))
        if first in "\"'" and end - start > 1:
            blank = first + " " * (end - start - 2) + first
        elif _word_ending_at(text, start) and (tail := _SPLICED_TAIL.match(text, start)):
            end = tail.end()
            blank = re.sub(_SPLICE, "", tail[0])
            spliced_ends[start + len(blank)] = end
        parts += (text[copied:start], blank.ljust(end - start))
        copied = position = end
    parts.append(text[copied:])
    return Lexed("".join(parts), strings, spliced_ends)


def find_comments(text: str, start: int, end: int) -> list[Span]:
    """Raw strings are not recognised, so the caller must leave out what lies in one."""
    comments = (match for match in _INERT.finditer(text, start, end) if match[0][0] == "/")
    return [Span(match.start(), match.end() - match[0].endswith("\r")) for match in comments]


def _word_ending_at(code: str, end: int) -> str:
    start = end
    while start > 0 and code[start - 1] in _WORD_CHARACTERS:
        floor = start - _LOOK_BACK if start > _LOOK_BACK else 0
        start = floor + len(code[floor:start].rstrip(_WORD_LETTERS))
    return code[start:end]


def _is_digit_separator(text: str, quote: int) -> bool:
    word = _word_ending_at(text, quote)
    # In 0xAB'CD'EF, the word before the second quote begins with a letter.
    follows_group = text[quote - len(word) - 1 : quote - len(word)] == "'"
    return bool(word) and (word[0].isdigit() or follows_group)


def words_in(code: str) -> set[str]:
    # Several times faster than a regular expression.
    spaced = code.encode("latin-1").translate(_TO_WORDS)
    if code.isascii():
        return set(spaced.decode().split())
    return {word.decode("latin-1") for word in spaced.split()}  # `str` takes some for space


def find_word(code: str, word: str, start: int = 0, end: int | None = None) -> list[int]:
    if len(word) == 1:  # most other words would have it too
        end = len(code) if end is None else end
        return [at for e in _alone(word).finditer(code, start, end + 1) if (at := e.start()) < end]
    found = []
    position = code.find(word, start, end) if word else -1  # a node that is missing has none
    while position >= 0:
        after = position + len(word)
        if (
            code[position - 1 : position] not in _WORD_CHARACTERS
            and code[after : after + 1] not in _WORD_CHARACTERS
        ):
            found.append(position)
        position = code.find(word, after, end)
    return found


@cache
def _alone(letter: str) -> re.Pattern[str]:
    return re.compile(rf"{re.escape(letter)}(?<![\w\x80-\xff].)(?![\w\x80-\xff])")


def locate_words(code: str) -> dict[str, list[int]]:
    offsets: dict[str, list[int]] = {}
    for match in re.finditer(r"[0-9A-Za-z_\x80-\xff]+", code):
        offsets.setdefault(match[0], []).append(match.start())
    return offsets


def is_identifier(token: str) -> bool:
    return token[:1] in _WORD_CHARACTERS and not token[0].isdigit()


def skip_space(code: str, offset: int) -> int:
    match = _SPACE.match(code, offset)
    return match.end() if match else offset


def skip_space_back(code: str, offset: int) -> int:
    while offset > 0 and code[offset - 1].isspace():
        floor = offset - _LOOK_BACK if offset > _LOOK_BACK else 0
        offset = floor + len(code[floor:offset].rstrip())
    return offset


def token_after(code: str, offset: int) -> tuple[str, int]:
    """The next token and its start; the token is empty at the end of the code."""
    match = _TOKEN.match(code, offset)
    return (match[1], match.start(1)) if match else ("", offset)


def token_before(code: str, offset: int) -> tuple[str, int]:
    """The previous token and its start; the token is empty at the start of the code."""
    floor = offset - _LOOK_BACK if offset > _LOOK_BACK else 0
    before = code[floor:offset].rstrip()
    if len(before) < 2 and floor:
        end = skip_space_back(code, offset)
        floor = max(end - 2, 0)
        before = code[floor:end]
    end, token = floor + len(before), before[-1:]
    if token in _WORD_CHARACTERS:
        token = _word_ending_at(code, end)
    elif before[-2:] in _PAIRS:
        token = before[-2:]
    return token, end - len(token)


def after_last_statement(code: str, offset: int) -> int:
    """Just past the last `;` or brace before `offset`, even from inside parentheses."""
    last = code.rfind(";", 0, offset)
    return max(last, code.rfind("{", last + 1, offset), code.rfind("}", last + 1, offset)) + 1


def trimmed(code: str, start: int, end: int) -> Span:
    if start < end - _LOOK_BACK or start >= end:
        start = min(skip_space(code, start), end)
        return Span(start, max(skip_space_back(code, end), start))
    rest = code[start:end].lstrip()
    start = end - len(rest)
    return Span(start, start + len(rest.rstrip()))
