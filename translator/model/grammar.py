"""tree-sitter's parser, and the disguise in which it reads CUDA rightly."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from translator.frontend.lexer import find_word, skip_space
from translator.frontend.patterns import regex
from translator.model import facts

if TYPE_CHECKING:
    from tree_sitter import Language, Tree

_TO_ASCII = bytes(byte if byte < 128 else ord("_") for byte in range(256))
# A pattern that starts with a fixed character is sought ten times as fast, so those go first.
_ATTRIBUTES = (regex(r"_(?:_\w+|Pragma\b)"), regex(r"alignas\b"))
_SIGNS_OF_SPACED_LAUNCH = (regex(r"<\s<"), regex(r">\s>"))
_SIGN_OF_POINTER = regex(r"\(\s*\*")
_STAND_INS = {
    "typeid": b"sizeof",
    "__const__": b"constexpr",
}  # the grammar's `typeid` takes no type
_PARENTHESIS = regex(r"[()]")
_PASTE = regex(r"(?<=\w)\s*##\s*(?=\w)")
_RAW_PREFIX = regex(r'R(?=")')
_SPACED_LAUNCH = regex(r"(<\s*<\s*<)(?!<)([^;]*?)(>\s*>\s*>)(?=\s*\()")
# `dim3 block(x, y);` could declare a function. Inside a function's body, it hardly ever does.
_CONSTRUCTED = regex(
    r"[;{}]\s*+(?!(?:return|else|do|new|delete|throw|case|goto|if|void|extern|_*asm_*)\b)"
    r"(?:[\w:]++(?<![^:]:)(?:\s*+<[^;(){}=]*>[\w:]*+\s*+|\s++))++\w++\s*+\((?=\s*[^\s)])"
)
# The grammar takes `Alias (*f)(Alias);` and `Alias (*rows)[4];` for expressions. In a function they
# may be, unless a memory space comes first or an initialiser follows.
_POINTER = r"(?!(?:return|else|do|delete|throw|case|if|while|for|switch)\b)[\w:]++\s*+\(\s*\*"
_QUALIFIED_POINTER = regex(rf"__(?:shared|device|constant|managed)__\s+(?=(?:\w+\s+)*{_POINTER})")
_OUTER_POINTER = regex(rf"(?:^|[;{{}}])\s*+(?={_POINTER}[\w\s\[\]]+\)\s*[(\[][^{{}}]*?[;=])")
_LOCAL_POINTER = regex(rf"[;{{}}]\s*+(?={_POINTER}[\w\s\[\]]+\)\s*\([^;(){{}}]*\)\s*=[^=])")
# The grammar takes `typename` for the start of a declaration, even in `typename T::type(x)`.
_TYPENAME_CAST = regex(r"typename(?=\s++[\w:]++(?:<[^;{}=]*?>::[\w:]++)?\s*+[({])")
_DECLARING = b"static "
# Inside a function, `EACH(i, n) {` is a macro from outside the tree for the head of a loop.
_LOOP_MACRO = regex(r"[;{})]\s*+([A-Z][A-Z\d_]++)\s*\((?=\s*[^\s)])")
# The grammar has no braces for a default argument, so they become parentheses.
_DEFAULT_LIST = regex(r"=\s*+(\{(?:[^{};]++|\{[^{};]*+\})*+\})\s*+[,)]")
_LAMBDA_DEFAULT = regex(r"\][\s\w]*+\([^;(){}=]*+(?:=[^;(){}=]*+)+\{")
_TO_PARENTHESES = bytes.maketrans(b"{}", b"()")
_NEXT_CONSTRUCTED = regex(r"\s*,\s*\w+\s*\(")
_PARAMETER = regex(r"\s*(?:const\s|(?:unsigned|int|float|double|char|void|long)\b(?!\s*\())")


@cache
def _language() -> Language:
    # A file that raises no question need not load the grammar.
    import tree_sitter
    import tree_sitter_cuda

    return tree_sitter.Language(tree_sitter_cuda.language())


def parse(text: str, *, is_code: bool, hidden: Iterable[tuple[int, int]] = ()) -> Tree:
    """Every offset in the tree is one in `text`. What makes no sense becomes an ERROR node."""
    data = bytearray(text.encode("latin-1").translate(_TO_ASCII))
    for start, end in [*hidden, *_attributes(text)]:
        data[start:end] = b" " * (end - start)
    for word, other in _STAND_INS.items():
        for start in find_word(text, word) if word in text else ():
            data[start : start + len(word)] = other
    for paste in _PASTE.finditer(text) if "##" in text else ():  # in a macro that nothing uses
        data[slice(*paste.span())] = b"_" * len(paste[0])
    if 'R"' in text:
        for prefix in _RAW_PREFIX.finditer(text):
            data[prefix.start()] = ord(" ")
    if "<" in text and any(each.search(text) for each in _SIGNS_OF_SPACED_LAUNCH):
        for launch in _SPACED_LAUNCH.finditer(text):
            data[slice(*launch.span(1))] = b"<<<".ljust(len(launch[1]))
            data[slice(*launch.span(3))] = b">>>".rjust(len(launch[3]))
    if "=" in text and (not is_code or _LAMBDA_DEFAULT.search(text)):
        _round_default_lists(data, text)
    if is_code:
        for cast in _TYPENAME_CAST.finditer(text):
            data[slice(*cast.span())] = b"::".ljust(len(cast[0]))  # which keeps it in the name
        _brace_constructions(data)
        for macro in _LOOP_MACRO.finditer(text):
            if text.startswith("{", skip_space(text, closing(text, macro.end() - 1))):
                keyword = b"while" if len(macro[1]) >= len("while") else b"if"
                data[slice(*macro.span(1))] = keyword.ljust(len(macro[1]))
    if not _SIGN_OF_POINTER.search(text):
        return _parse_as_declarations(data, [])
    patterns = (_QUALIFIED_POINTER, _LOCAL_POINTER if is_code else _OUTER_POINTER)
    found = (each for pattern in patterns for each in pattern.finditer(text))
    return _parse_as_declarations(data, sorted({each.end() for each in found}))


def _parse_as_declarations(data: bytearray, starts: list[int]) -> Tree:
    """A keyword goes in at each start, and then out of the tree, which keeps an empty node."""
    import tree_sitter

    for start in reversed(starts):
        data[start:start] = _DECLARING
    tree = tree_sitter.Parser(_language()).parse(bytes(data))
    for start in starts:
        tree.edit(start, start + len(_DECLARING), start, (0, 0), (0, 0), (0, 0))
    return tree


def closing(text: str, opening: int) -> int:
    """Just past the parenthesis that matches."""
    depth = 0
    for mark in _PARENTHESIS.finditer(text, opening):
        depth += 1 if mark[0] == "(" else -1
        if not depth:
            return mark.end()
    return opening


def _attributes(text: str) -> list[tuple[int, int]]:
    """They stand in more places than the grammar allows, so they are read from the text."""
    spans = []
    for word in [each for pattern in _ATTRIBUTES for each in pattern.finditer(text)]:
        start, end = word.span()
        if text[start - 1 : start].isalnum():
            continue
        if word[0] in facts.SPECIFIERS:
            spans.append((start, end))
        elif word[0] in facts.ATTRIBUTES and text.startswith("(", at := skip_space(text, end)):
            spans.append((start, closing(text, at)))
    return spans


def _round_default_lists(data: bytearray, text: str) -> None:
    for found in _DEFAULT_LIST.finditer(text):
        start, end = found.span(1)
        is_in_parentheses = text.count("(", 0, start) > text.count(")", 0, start)
        if is_in_parentheses:
            is_empty = not found[1][1:-1].strip()
            data[start:end] = (
                b"0" * (end - start) if is_empty else data[start:end].translate(_TO_PARENTHESES)
            )


def _brace_constructions(data: bytearray) -> None:
    text = data.decode("ascii")
    for first in _CONSTRUCTED.finditer(text):
        found: re.Match[str] | None = None if _PARAMETER.match(text, first.end()) else first
        while found and (end := closing(text, found.end() - 1)) > found.end():
            if not text.startswith((";", ","), skip_space(text, end)):
                break
            data[found.end() - 1], data[end - 1] = b"{}"
            found = _NEXT_CONSTRUCTED.match(text, end)
