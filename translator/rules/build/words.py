"""The words of a build file: where they are, and how to remove some."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

_CLOSING = {"(": ")", "{": "}"}
_GAP = re.compile(r"(?:\s|\\\r?\n)*")
_PLAIN_WORD = re.compile(r"""(?:[^\s$"'\\]|\$\(\w+\))++(?!\S)""")
_CALL = re.compile(r"([a-z-]+)[ \t]+")
# How many arguments each of Make's functions has. The last takes any further commas.
_ARGUMENTS = {
    **dict.fromkeys(("addprefix", "addsuffix", "filter", "filter-out", "findstring", "word"), 2),
    **dict.fromkeys(("subst", "patsubst", "foreach", "if", "wordlist"), 3),
    **dict.fromkeys(("call", "or", "and"), 99),
}
_REST_OF_LINE = re.compile(r"[ \t]*\\?\r?\n")
# Far more than any real file has, and a bound on the recursion.
_DEEPEST = 40


class Word(NamedTuple):
    start: int
    end: int
    text: str
    calls: tuple["Call", ...] = ()


class Call(NamedTuple):
    """One of Make's functions, or a shell's `$(command ...)`, which is named for the command."""

    start: int
    end: int
    name: str
    arguments: tuple[tuple[Word, ...], ...]


def end_of_reference(text: str, dollar: int, limit: int) -> int:
    """Just past the bracket that closes `$(` or `${`."""
    opening = text[dollar + 1]
    depth = 0
    for position in range(dollar + 1, limit):
        depth += (text[position] == opening) - (text[position] == _CLOSING[opening])
        if not depth:
            return position + 1
    return limit


def split_words(text: str, start: int, end: int, depth: int = 0) -> tuple[Word, ...]:
    """Quotes and references hold a word together; continued lines do not."""
    words = []
    while (start := _skip(text, start, end)) < end:
        words.append(_word(text, start, end, depth))
        start = words[-1].end
    return tuple(words)


def word_at(text: str, start: int, end: int) -> Word:
    """A word whose bounds are known."""
    calls = (call for part in split_words(text, start, end) for call in part.calls)
    return Word(start, end, text[start:end], tuple(calls))


def _skip(text: str, start: int, end: int) -> int:
    gap = _GAP.match(text, start, end)
    return gap.end() if gap else start


def _word(text: str, start: int, end: int, depth: int) -> Word:
    if plain := _PLAIN_WORD.match(text, start, end):
        return Word(start, plain.end(), plain[0])
    calls = []
    position, quote = start, ""
    while position < end and (quote or _skip(text, position, end) == position):
        character = text[position]
        if text.startswith(("$(", "${"), position, end):
            close = end_of_reference(text, position, end)
            name = _CALL.match(text, position + 2, close)
            if name and depth < _DEEPEST:
                parts = _arguments(text, name.end(), close - 1, _ARGUMENTS.get(name[1], 1))
                arguments = tuple(split_words(text, *part, depth + 1) for part in parts)
                calls.append(Call(position, close, name[1], arguments))
            position = close
            continue
        if character == quote:
            quote = ""
        elif character in "\"'" and not quote and text.find(character, position + 1, end) > 0:
            quote = character
        position += 2 if character == "\\" else 1
    position = min(position, end)
    return Word(start, position, text[start:position], tuple(calls))


def _arguments(text: str, start: int, end: int, most: int) -> Iterator[tuple[int, int]]:
    depth = 0
    for position in range(start, end):
        depth += (text[position] in "({") - (text[position] in ")}")
        if text[position] == "," and not depth and most > 1:
            yield start, position
            start, most = position + 1, most - 1
    yield start, end


def removals(text: str, words: Sequence[Word], gone: Collection[int]) -> Iterator[tuple[int, int]]:
    """What to cut so that the words at some indexes go, and leave no gap and no empty line."""
    for is_gone, group in groupby(range(len(words)), key=gone.__contains__):
        if not is_gone:
            continue
        run = list(group)
        start, end = words[run[0]].start, words[run[-1]].end
        before = text[words[run[0] - 1].end : start] if run[0] else None
        after = text[end : words[run[-1] + 1].start] if run[-1] + 1 < len(words) else None
        ends_line = after is None or _REST_OF_LINE.match(after)
        if before is not None and _GAP.fullmatch(before) and ("\n" not in before or ends_line):
            start -= len(before)
        elif after is not None and _GAP.fullmatch(after):
            end += len(after)
        elif before is None and after is None:
            start = len(text[:start].rstrip(" "))
        yield start, end
