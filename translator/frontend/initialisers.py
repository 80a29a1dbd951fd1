"""Finds the braces that hold no statement, without a parse. The model says what they are."""

from typing import NamedTuple

from translator.frontend.lexer import token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan

_INNERMOST_LIST = regex(r"\{\s*+[^{};]++\}")
_NAME = regex(r"[A-Za-z_](?<![\w.].)")
_BUILT_IN_TYPE = regex(
    r"\s*(?:(?:static|const|constexpr|typedef|__\w+__)\s+)*"
    r"(?:enum|(?:unsigned|char|short|int|long|float|double|bool|u?int\d+_t)\b[^(]*=\s*$)"
)


class BracedList(NamedTuple):
    start: int  # of the outermost brace
    has_names: bool  # False for a table of literals
    has_built_in_type: bool  # it is plainly an enumeration's, or an array's of a built-in type


@per_scan
def find_lists(scan: Scan) -> list[BracedList]:
    code, found, end = scan.code, [], 0
    while braces := _INNERMOST_LIST.search(code, end):
        start = braces.start()
        while token_before(code, start)[0] in ("{", ","):
            outer = scan.brackets.enclosing(start)
            if outer is None or code[outer] != "{" or outer < end:
                break
            if code.find(";", outer, scan.brackets.partner(outer)) >= 0:
                break
            start = outer
        end = max(scan.brackets.partner(start) or 0, braces.end())
        head = scan.scopes.statement_start(start)
        is_default = code.endswith("(", 0, head)  # the first parameter's type says nothing of it
        is_built_in = not is_default and bool(
            _BUILT_IN_TYPE.match(scan.code_around(start), head, start)
        )
        found.append(BracedList(start, bool(_NAME.search(code, start, end)), is_built_in))
    return found
