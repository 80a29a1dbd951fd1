"""Matches brackets, and splits argument lists."""

import re
from bisect import bisect_left
from itertools import accumulate, count
from operator import add

from translator.frontend.directives import ALTERNATIVE_KINDS, OPENING_KINDS, Directive
from translator.frontend.lexer import Span, is_identifier, token_after, token_before, trimmed
from translator.frontend.limits import DEEPEST_BRACKETS, too_deep

_BRACKETS_TO_NUL = bytes.maketrans(b"(){}[]", bytes(6))
_OPENER_OF = {")": "(", "}": "{", "]": "["}
_LIST_MARK = re.compile(r"[(\[{,]|<<=?|<=|<")
_TEMPLATE_MARK = re.compile(r"[(\[{;)\]}]|->|<<|<=|<|>|\|\|")
_AFTER_TEMPLATE = frozenset({"(", "::", ",", ")", "{", ">", "", "*", "&", "&&", ";", "."})
# Bounds the look-ahead from each `<`, so that a long list of comparisons stays linear.
_LONGEST_TEMPLATE_ARGUMENTS = 1000
_NO_DIRECTIVE = Directive("", -1, -1, Span(-1, -1))


def _find_brackets(code: str) -> list[int]:
    # Several times faster than a regular expression. Source text has no NUL of its own.
    between = code.encode("latin-1").translate(_BRACKETS_TO_NUL).split(b"\0")[:-1]
    return list(map(add, accumulate(map(len, between)), count()))


def _top_after(kind: str, top: int, tops_at_if: list[int]) -> int:
    """The innermost open bracket after a directive, given the one before it."""
    if kind in OPENING_KINDS:
        tops_at_if.append(top)
    elif tops_at_if and kind in ALTERNATIVE_KINDS:
        return tops_at_if[-1]
    elif tops_at_if and kind == "endif":
        tops_at_if.pop()
    return top


def _check_depth(parents: dict[int, int]) -> None:
    if len(parents) > DEEPEST_BRACKETS:
        depths = {-1: 0}
        for offset, parent in parents.items():
            depths[offset] = depths[parent] + 1
        if max(depths.values()) > DEEPEST_BRACKETS:
            raise too_deep("brackets", DEEPEST_BRACKETS)


class Brackets:
    """Each directive is matched by itself, and each branch of an `#if` starts from the same depth.

    A bracket with no partner is simply absent, so half-written code spoils only its own part.
    """

    def __init__(self, code: str, directives: list[Directive]) -> None:
        self._code = code
        self._partners: dict[int, int] = {}
        # The innermost open bracket (or -1) that holds from each mark onwards.
        self._marks: list[int] = []
        self._innermost: list[int] = []
        self._match(directives)

    def _match(self, directives: list[Directive]) -> None:
        code, partners, innermost = self._code, self._partners, self._innermost
        edges = [(edge, each) for each in directives for edge in (each.start, each.end)]
        edges.append((len(code), _NO_DIRECTIVE))
        brackets = _find_brackets(code)
        parents: dict[int, int] = {}
        tops_at_if: list[int] = []
        top = outside = -1
        done = 0
        for edge, directive in edges:
            passed = brackets[done : bisect_left(brackets, edge, done)]
            done += len(passed)
            for offset in passed:
                opener = _OPENER_OF.get(code[offset])
                if opener is None:
                    parents[offset] = top
                    top = offset
                else:
                    while opener == "{" and top >= 0 and code[top] != "{":
                        top = parents[top]
                    if top >= 0 and code[top] == opener:
                        partners[top] = offset
                        partners[offset] = top
                        top = parents[top]
                innermost.append(top)
            if edge == directive.start:
                outside, top = top, -1
            elif directive is not _NO_DIRECTIVE:
                top = _top_after(directive.kind, outside, tops_at_if)
            self._marks += passed
            self._marks.append(edge)
            innermost.append(top)
        _check_depth(parents)

    def partner(self, offset: int) -> int | None:
        return self._partners.get(offset)

    def enclosing(self, offset: int) -> int | None:
        """The innermost bracket that is open at `offset`."""
        index = bisect_left(self._marks, offset) - 1
        return self._innermost[index] if index >= 0 and self._innermost[index] >= 0 else None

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
