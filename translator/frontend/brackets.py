"""Matches brackets, and splits argument lists."""

import re
from bisect import bisect_left

from translator.frontend.directives import ALTERNATIVE_KINDS, OPENING_KINDS, Directive
from translator.frontend.lexer import Span, is_identifier, token_after, token_before, trimmed

_BRACKET = re.compile(r"[(){}\[\]]")
_OPENER_OF = {")": "(", "}": "{", "]": "["}
_LIST_MARK = re.compile(r"[(\[{,]|<<=?|<=|<")
_TEMPLATE_MARK = re.compile(r"[(\[{;)\]}]|->|<<|<=|<|>|\|\|")
_AFTER_TEMPLATE = frozenset({"(", "::", ",", ")", "{", ">", "", "*", "&", "&&", ";", "."})
# Bounds the look-ahead from each `<`, so that a long list of comparisons stays linear.
_LONGEST_TEMPLATE_ARGUMENTS = 1000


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
        self._parents: dict[int, int] = {}
        top, position = -1, 0
        tops_at_if: list[int] = []
        for directive in directives:
            top = self._match(position, directive.start, top)
            self._mark(directive.start, -1)
            self._match(directive.start, directive.end, -1)
            if directive.kind in OPENING_KINDS:
                tops_at_if.append(top)
            elif tops_at_if and directive.kind in ALTERNATIVE_KINDS:
                top = tops_at_if[-1]
            elif tops_at_if and directive.kind == "endif":
                tops_at_if.pop()
            self._mark(directive.end, top)
            position = directive.end
        self._match(position, len(code), top)

    def _mark(self, offset: int, top: int) -> None:
        self._marks.append(offset)
        self._innermost.append(top)

    def _match(self, start: int, end: int, top: int) -> int:
        code, parents, partners = self._code, self._parents, self._partners
        marks, innermost = self._marks, self._innermost
        for match in _BRACKET.finditer(code, start, end):
            offset = match.start()
            opener = _OPENER_OF.get(match[0])
            if opener is None:
                parents[offset] = top
                top = offset
            else:
                while opener == "{" and top >= 0 and code[top] != "{":
                    top = parents[top]
                if top >= 0 and code[top] == opener:
                    partners[top], partners[offset] = offset, top
                    top = parents[top]
            marks.append(offset)
            innermost.append(top)
        return top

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
