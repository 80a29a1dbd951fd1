"""Matches brackets, and splits argument lists."""

import re
from array import array
from bisect import bisect_left, bisect_right
from itertools import accumulate, count
from operator import add

from translator.frontend.directives import ALTERNATIVE_KINDS, OPENING_KINDS, Directive
from translator.frontend.lexer import Span, is_identifier, token_after, token_before, trimmed
from translator.frontend.limits import DEEPEST_BRACKETS, too_deep

_BRACKETS_TO_NUL = bytes.maketrans(b"(){}[]", bytes(6))
_ALL_BUT_BRACKETS = bytes(range(256)).translate(None, b"(){}[]")
_OPENER_OF = {")": "(", "}": "{", "]": "["}
_LIST_MARK = re.compile(r"[(\[{,]|<<=?|<=|<")
_TEMPLATE_MARK = re.compile(r"[(\[{;)\]}]|->|<<|<=|<|>|\|\|")
_AFTER_TEMPLATE = frozenset({"(", "::", ",", ")", "{", ">", "", "*", "&", "&&", ";", "."})
# Bounds the look-ahead from each `<`, so that a long list of comparisons stays linear.
_LONGEST_TEMPLATE_ARGUMENTS = 1000
_NO_DIRECTIVE = Directive("", -1, -1, Span(-1, -1))


def _find_brackets(code: str) -> tuple[list[int], str]:
    """Their offsets, and the brackets themselves."""
    # Several times faster than a regular expression. Source text has no NUL of its own.
    data = code.encode("latin-1")
    between = data.translate(_BRACKETS_TO_NUL).split(b"\0")[:-1]
    offsets = list(map(add, accumulate(map(len, between)), count()))
    return offsets, data.translate(None, _ALL_BUT_BRACKETS).decode()


def _top_after(kind: str, top: int, tops_at_if: list[int]) -> int:
    """The innermost open bracket after a directive, given the one before it."""
    if kind in OPENING_KINDS:
        tops_at_if.append(top)
    elif tops_at_if and kind in ALTERNATIVE_KINDS:
        return tops_at_if[-1]
    elif tops_at_if and kind == "endif":
        tops_at_if.pop()
    return top


class Brackets:
    """Each directive is matched by itself, and each branch of an `#if` starts from the same depth.

    A bracket with no partner is simply absent, so half-written code spoils only its own part.
    """

    def __init__(self, code: str, directives: list[Directive]) -> None:
        self._code = code
        self._match(directives)

    def _match(self, directives: list[Directive]) -> None:
        """Brackets go by their numbers here. -1 stands for none."""
        offsets, kinds = _find_brackets(self._code)
        edges = [(edge, each) for each in directives for edge in (each.start, each.end)]
        edges.append((len(self._code), _NO_DIRECTIVE))
        partners, parents = [-1] * len(offsets), [-1] * len(offsets)
        depths = [0] * (len(offsets) + 1)
        # The innermost open bracket that holds from each bracket or directive's edge onwards.
        marks: list[int] = []
        innermost: list[int] = []
        tops_at_if: list[int] = []
        top = outside = -1
        done = 0
        for edge, directive in edges:
            first, done = done, bisect_left(offsets, edge, done)
            for number in range(first, done):
                opener = _OPENER_OF.get(kinds[number])
                if opener is None:
                    parents[number], depths[number] = top, depths[top] + 1
                    top = number
                else:
                    while opener == "{" and top >= 0 and kinds[top] != "{":
                        top = parents[top]
                    if top >= 0 and kinds[top] == opener:
                        partners[top], partners[number] = offsets[number], offsets[top]
                        top = parents[top]
                innermost.append(top)
            if edge == directive.start:
                outside, top = top, -1
            elif directive is not _NO_DIRECTIVE:
                top = _top_after(directive.kind, outside, tops_at_if)
            marks += offsets[first:done]
            marks.append(edge)
            innermost.append(top)
        if max(depths) > DEEPEST_BRACKETS:
            raise too_deep("brackets", DEEPEST_BRACKETS)
        # Scans are kept between the passes, and arrays take a tenth of the memory.
        self._offsets, self._partners = array("i", offsets), array("i", partners)
        self._marks, self._innermost = array("i", marks), array("i", innermost)

    def partner(self, offset: int) -> int | None:
        number = bisect_right(self._offsets, offset) - 1
        is_bracket = number >= 0 and self._offsets[number] == offset
        return self._partners[number] if is_bracket and self._partners[number] >= 0 else None

    def enclosing(self, offset: int) -> int | None:
        """The innermost bracket that is open at `offset`."""
        index = bisect_left(self._marks, offset)
        number = self._innermost[index - 1] if index else -1
        return self._offsets[number] if number >= 0 else None

    def template_end(self, less_than: int, limit: int) -> int | None:
        """The offset after the `>` that closes template arguments, if they look like such."""
        depth, position = 0, less_than
        limit = min(limit, less_than + _LONGEST_TEMPLATE_ARGUMENTS)
        while mark := _TEMPLATE_MARK.search(self._code, position, limit):
            position = mark.end()
            if mark[0] in "([{" and (close := self.partner(mark.start())):
                position = close + 1
            elif mark[0] in "<>":
                depth += 1 if mark[0] == "<" else -1
                if not depth:
                    return position
            elif mark[0] not in ("->", "<<", "<="):
                break
        return None

    def split(self, start: int, end: int, *, templates: bool = True) -> list[Span]:
        """The comma-separated items of a list. The preprocessor knows no `templates`."""
        code = self._code
        items, item_start, position = [], start, start
        while mark := _LIST_MARK.search(code, position, end):
            position = mark.end()
            if mark[0] == ",":
                items.append(trimmed(code, item_start, mark.start()))
                item_start = position
            elif mark[0] in "([{":
                position = (self.partner(mark.start()) or mark.start()) + 1
            elif (
                templates and mark[0] == "<" and is_identifier(token_before(code, mark.start())[0])
            ):
                after = self.template_end(mark.start(), end)
                if after and token_after(code, after)[0] in _AFTER_TEMPLATE:
                    position = after
        last = trimmed(code, item_start, end)
        return [*items, last] if items or last.start < last.end else []
