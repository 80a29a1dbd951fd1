"""Replaces one use of a macro, as the preprocessor does.

Only the names of macros and the operands of `##` need be tokens of their own. For speed, all else
stays in long stretches, which are cut when a call's arguments are taken from them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Set
from typing import TYPE_CHECKING

from translator.frontend.directives import Macro
from translator.frontend.lexer import find_word, words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan

if TYPE_CHECKING:
    from translator.model.files import File
    from translator.model.macros import Definition, Macros

# Macros that use each other twice over would grow without bound.
_MOST_TOKENS = 50_000
_DEEPEST_ARGUMENTS = 32
_MARKS = regex("[(),]")
_SMALL_TOKEN = regex(r"[0-9A-Za-z_\x80-\xff]+|##?|[(),]|\s+|[^0-9A-Za-z_\x80-\xff(),#]+")

# A name is painted if it may not be replaced again. `START` and `END` have no width. They enclose
# what replaces a macro or a parameter, and an `END` names its macro until it has been passed.
TEXT, PAINTED, START, END = range(4)


class Origin:
    """One reading of some text: a file's own, a macro's body for one use, or one argument."""

    __slots__ = ("file", "macro", "site")

    def __init__(self, file: File, macro: str = "", site: int = -1) -> None:
        self.file, self.macro = file, macro
        self.site = site  # of the outermost macro's use, in the file that is expanded


# Its text, origin, offset and kind. The offset is -1 if it is written nowhere, as a pasted name is
# not. Named tuples would double the time.
Token = tuple[str, Origin, int, int]
# Of a macro's body: the text and its offset, its two neighbours, and the space before it.
_Part = tuple[str, int, str, str, str]


class TooLargeError(Exception):
    pass


def tokens_of(text: str, offset: int, origin: Origin, names: Set[str]) -> list[Token]:
    """The names, and the stretches between them."""
    tokens, position = list[Token](), 0
    for start, name in places_of(text, names):
        if start > position:
            tokens.append((text[position:start], origin, offset + position, TEXT))
        tokens.append((name, origin, offset + start, TEXT))
        position = start + len(name)
    if position < len(text):
        tokens.append((text[position:], origin, offset + position, TEXT))
    return tokens


def places_of(text: str, names: Set[str]) -> list[tuple[int, str]]:
    present = words_in(text) & names
    return sorted([(at, each) for each in present for at in find_word(text, each)])


def is_solid(token: Token) -> bool:
    return token[3] < START and not token[0].isspace()


class Use:
    """All the replacements that one name in a file's own text sets off."""

    def __init__(self, macros: Macros, site: int) -> None:
        self._macros, self._names, self._site = macros, macros.names, site
        self._active: dict[str, int] = defaultdict(int)
        self._budget = _MOST_TOKENS

    def rescan(self, tokens: list[Token], depth: int = 0) -> list[Token]:
        names, active, done, pending = self._names, self._active, list[Token](), tokens[::-1]
        while pending:
            text, origin, offset, kind = token = pending.pop()
            if text not in names:
                done.append(token)
            elif kind == END:
                active[text] -= 1
                done.append(("", origin, offset, END))
            elif kind == PAINTED or active[text] > 0:
                done.append((text, origin, offset, PAINTED))
            elif replacement := self._replace(token, pending, depth):
                pending += reversed(replacement)
            else:
                done.append(token)
        return done

    def _replace(self, name: Token, pending: list[Token], depth: int) -> list[Token]:
        """Takes the arguments off `pending`. Empty if the name is no use of a macro."""
        text, origin, offset, _ = name
        definition = self._macros.to_expand(text, self._site)
        if not definition:
            return []
        arguments: list[list[Token]] = []
        end = text, origin, offset + len(text) if offset >= 0 else -1, END
        if (parameters := definition.macro.parameters) is not None:
            is_variadic = bool(parameters) and parameters[-1].endswith(("...", "__VA_ARGS__"))
            call = _call_in(pending, len(parameters) if is_variadic else 0)
            if not call:
                return []
            arguments, count, (rest, last, after, _) = call
            for passed, _, _, kind in pending[-count:]:
                if kind == END:
                    self._active[passed] -= 1
            pending[-count:] = [(rest, last, after, TEXT)] if rest else []
            end = text, last, after, END
        body = self._substituted(definition, arguments, depth)
        self._budget -= len(body) + 1
        if self._budget < 0 or depth > _DEEPEST_ARGUMENTS:
            raise TooLargeError
        self._active[text] += 1
        return [("", origin, offset, START), *body, end]

    def _substituted(
        self, definition: Definition, arguments: list[list[Token]], depth: int
    ) -> list[Token]:
        file, macro = definition
        origin, scan = Origin(file, macro.name, self._site), file.scan
        names, words = _words_of(scan, macro)
        given = dict(zip(names, [*arguments, *[[]] * len(names)], strict=False))
        expanded: dict[str, list[Token]] = {}
        result: list[Token] = []
        is_name = False  # a whole `a##b` stands for the name that it makes
        for text, offset, before, after, space in _parts_of(scan, macro, words & self._names):
            if text not in given:
                new = [(text, origin, offset, TEXT)]
            elif before == "#":
                new = [('""', origin, -1, TEXT)]
            elif "##" in (before, after):
                new = _for_pasting(given[text])
            else:
                if text not in expanded:
                    expanded[text] = self.rescan(given[text], depth + 1)
                end = "", origin, offset + len(text), END
                new = [("", origin, offset, START), *expanded[text], end]
            if before == "##":
                _paste(result, new, origin, is_optional=text in names[-1:])
                if after != "##" and is_name:
                    result.append(("", origin, offset + len(text), END))
                continue
            if space:
                result.append((space, origin, offset - len(space), TEXT))
            if is_name := after == "##" and text != ",":
                result.append(("", origin, offset, START))
            result += new or [("", origin, -1, TEXT)]
        return result


@per_scan
def _words_of(scan: Scan, macro: Macro) -> tuple[list[str], frozenset[str]]:
    """The names of its parameters, and the words of its body."""
    names = [each.removesuffix("...").strip() for each in macro.parameters or ()]
    return names, frozenset(words_in(scan.at(macro.body)))


@per_scan
def _parts_of(scan: Scan, macro: Macro, names: frozenset[str]) -> list[_Part]:
    """Without `#` and `##`. Their operands, the parameters and the names stand by themselves."""
    apart = {*names, *_words_of(scan, macro)[0]}
    body = list(_SMALL_TOKEN.finditer(scan.code, *macro.body))
    spaces = {each.end(): each[0] for each in body if each[0].isspace()}
    solid = [each for each in body if not each[0].isspace()]
    marks = ["", *(each[0] for each in solid), ""]
    parts: list[_Part] = []
    follows_stretch = False
    for each, before, after in zip(solid, marks, marks[2:], strict=False):
        is_plain = each[0] not in apart and "#" not in (each[0][0], before[:1]) and after != "##"
        if is_plain and follows_stretch:
            _, start, _, _, space = parts[-1]
            parts[-1] = scan.code[start : each.end()], start, "", "", space
        elif each[0][0] != "#":
            parts.append((each[0], each.start(), before, after, spaces.get(each.start(), "")))
        follows_stretch = is_plain
    return parts


def _call_in(pending: list[Token], most: int) -> tuple[list[list[Token]], int, Token] | None:
    """The arguments, how many tokens hold them, and what the last has after the parenthesis."""
    arguments: list[list[Token]] = [[]]
    depth = 0
    for count, token in enumerate(reversed(pending), 1):
        text, origin, offset, kind = token
        if not depth and not is_solid(token):
            continue
        if not depth and not text.lstrip().startswith("("):
            return None
        position = 0
        for mark in () if kind else _MARKS.finditer(text):
            start, end = mark.span()
            depth += (mark[0] == "(") - (mark[0] == ")")
            if depth > (mark[0] != ")") or (mark[0] == "," and len(arguments) == most):
                continue
            if start > position and mark[0] != "(":
                arguments[-1].append((text[position:start], origin, _past(offset, position), TEXT))
            if not depth:
                rest = text[end:], origin, _past(offset, end), TEXT
                return list(map(_apart, arguments)), count, rest
            if mark[0] == ",":
                arguments.append([])
            position = end
        if kind == END:
            arguments[-1].append(("", origin, offset, END))
        elif not position or position < len(text):
            arguments[-1].append((text[position:], origin, _past(offset, position), kind))
    return None


def _past(offset: int, distance: int) -> int:
    return offset + distance if offset >= 0 else -1


def _apart(argument: list[Token]) -> list[Token]:
    """With origins of its own, so that no span begins in one argument and ends outside it."""
    origins = {each: Origin(each.file, each.macro, each.site) for each in {e[1] for e in argument}}
    return [(text, origins[origin], offset, kind) for text, origin, offset, kind in argument]


def _for_pasting(argument: list[Token]) -> list[Token]:
    """As small tokens, with no space around them."""
    tokens = [
        (each[0], origin, _past(offset, each.start()), kind)
        for text, origin, offset, kind in argument
        if kind < START
        for each in _SMALL_TOKEN.finditer(text)
    ]
    solid = [index for index, each in enumerate(tokens) if is_solid(each)]
    return tokens[solid[0] : solid[-1] + 1] if solid else []


def _paste(result: list[Token], new: list[Token], origin: Origin, *, is_optional: bool) -> None:
    left = result[-1][0] if result else ""
    if left == "," and is_optional:  # GNU's `, ## __VA_ARGS__`
        result[-1:] = [result[-1], *new] if new else []
    elif left and new:
        result[-1:] = [(left.rstrip() + new[0][0].lstrip(), origin, -1, TEXT), *new[1:]]
    else:
        result += new
