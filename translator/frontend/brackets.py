"""Matches brackets, and splits argument lists."""

from array import array
from bisect import bisect_left, bisect_right
from itertools import accumulate

from translator.core.spans import Span
from translator.frontend.directives import ALTERNATIVE_KINDS, OPENING_KINDS, Directive
from translator.frontend.lexer import is_identifier, token_after, token_before, trimmed
from translator.frontend.limits import DEEPEST_BRACKETS, too_deep
from translator.frontend.patterns import regex

# The marks are the brackets, and two bytes that stand for the edges of a directive.
_MARKS = b"([{)]}\0\r"
_BRACE, _FIRST_CLOSER, _CLOSING_BRACE, _DIRECTIVE_START, _DIRECTIVE_END = 2, 3, 5, 6, 7
_TO_KINDS = bytes.maketrans(_MARKS, bytes(range(len(_MARKS))))
_TO_LINES = bytes.maketrans(_MARKS + b"\n", b"\n" * len(_MARKS) + b" ")
_LIST_MARK = regex(r"[(\[{,]|<<=?|<=|<")
_TEMPLATE_MARK = regex(r"[(\[{;)\]}]|->|<<|<=|<|>|\|\|")
_AFTER_TEMPLATE = frozenset({"(", "::", ",", ")", "{", ">", "", "*", "&", "&&", ";", "."})
# Bounds the look-ahead from each `<`, so that a long list of comparisons stays linear.
_LONGEST_TEMPLATE_ARGUMENTS = 1000


def _find_marks(code: str, directives: list[Directive]) -> tuple[list[int], bytes]:
    """The offset and kind of each. The first is the added space at -1, and stands for none."""
    # Several times faster than a regular expression. Source text has no NUL of its own.
    data = bytearray(f"{code}  ".replace("\r", " "), "latin-1")
    for _, start, end, _ in directives:
        data[start], data[end] = _MARKS[_DIRECTIVE_START], _MARKS[_DIRECTIVE_END]
    stretches = bytes(data.translate(_TO_LINES)).splitlines(keepends=True)
    offsets = list(accumulate(map(len, stretches), initial=-1))[:-1]
    kinds = bytes(map(data.__getitem__, offsets)).translate(_TO_KINDS)
    return offsets, kinds


def _open_after(kind: str, open_now: list[int], open_at_if: list[list[int]]) -> list[int]:
    """The brackets that are open after a directive, given those before it."""
    if kind in OPENING_KINDS:
        open_at_if.append(open_now.copy())
    elif open_at_if and kind in ALTERNATIVE_KINDS:
        return open_at_if[-1].copy()
    elif open_at_if and kind == "endif":
        open_at_if.pop()
    return open_now


class Brackets:
    """Each directive is matched by itself, and each branch of an `#if` starts from the same depth.

    A bracket with no partner is simply absent, so half-written code spoils only its own part.
    """

    def __init__(self, code: str, directives: list[Directive]) -> None:
        self._code = code
        offsets, kinds = _find_marks(code, directives)
        # Marks go by their numbers here. `innermost` has the bracket that is open after each.
        partners, innermost = [0] * len(kinds), list(range(len(kinds)))
        open_at_if: list[list[int]] = []
        stack = outside = [0]
        remaining = iter(directives)
        for number, kind in enumerate(kinds):
            if kind < _FIRST_CLOSER:
                if len(stack) > DEEPEST_BRACKETS:
                    raise too_deep("brackets", DEEPEST_BRACKETS)
                stack.append(number)
                continue
            if kind == _CLOSING_BRACE:
                while kinds[stack[-1]] < _BRACE:
                    stack.pop()
            if kind > _CLOSING_BRACE:
                if kind == _DIRECTIVE_START:
                    outside, stack = stack, [0]
                elif kind == _DIRECTIVE_END:
                    stack = _open_after(next(remaining).kind, outside, open_at_if)
            elif kinds[stack[-1]] == kind - _FIRST_CLOSER:
                partners[number] = opening = stack.pop()
                partners[opening] = number
            innermost[number] = stack[-1]
        # Scans are kept between the passes, and arrays take a tenth of the memory.
        self._offsets, self._partners = array("i", offsets), array("i", partners)
        self._innermost = array("i", innermost)

    def partner(self, offset: int) -> int | None:
        number = bisect_right(self._offsets, offset) - 1
        partner = self._offsets[number] == offset and self._partners[number]
        return self._offsets[partner] if partner else None

    def enclosing(self, offset: int) -> int | None:
        """The innermost bracket that is open at `offset`."""
        number = self._innermost[bisect_left(self._offsets, offset, 1) - 1]
        return self._offsets[number] if number else None

    def last_before(self, offset: int) -> int:
        """The offset of the last bracket or directive's edge, or -1."""
        return self._offsets[bisect_left(self._offsets, offset, 1) - 1]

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
