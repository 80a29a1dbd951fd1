"""What the tokens around an expression tell about it, for rules that have no types to go by."""

import re

from translator.frontend.lexer import is_identifier, token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan

_KEYWORDS = frozenset(
    {"return", "else", "case", "if", "while", "for", "switch", "do", "sizeof", "throw"}
)
_CASTS = frozenset({"static_cast", "reinterpret_cast", "const_cast", "dynamic_cast"})
WRITE = regex(r"\s*(?:(?:[-+*/%&|^]|<<|>>)?=(?!=)|\+\+|--)")


def operand_start(scan: Scan, end: int) -> int | None:
    """Where the postfix expression begins that ends at `end`, such as `all[i].props`."""
    code = scan.code_around(end)
    macro = scan.macro_at(end)
    floor = macro.body.start if macro else 0
    start = None
    while True:
        token, at = token_before(code, end)
        if at < floor:
            return start
        if token in (")", "]"):
            opening = scan.brackets.partner(at)
            if opening is None or token_before(code, opening)[0] in _KEYWORDS - {"return", "else"}:
                return start
            start = end = opening
            if token == ")" and (angle := _template_start(code, opening)) is not None:
                end = angle
            elif token == ")" and token_before(code, opening)[0] == ")":
                return start  # what comes before is a cast, or a statement's condition
        elif is_identifier(token) and token not in _KEYWORDS:
            start = at
            link, end = token_before(code, at)
            if link not in (".", "->", "::", "##"):
                return start
            if link == "::":
                start = end
        else:
            return start


def _template_start(code: str, call_open: int) -> int | None:
    """The `<` in `name<...>(`, unless the `>` looks like a comparison."""
    if code[call_open - 1] != ">":
        return None
    angle = code.rfind("<", max(call_open - 200, 0), call_open)
    name, name_start = token_before(code, max(angle, 0))
    is_tight = name_start + len(name) == angle and is_identifier(name)
    inside = code[angle + 1 : call_open - 1]
    return angle if (is_tight or name in _CASTS) and re.fullmatch(r"[\w\s:*&,]+", inside) else None


def is_written(scan: Scan, start: int, end: int) -> bool:
    """Whether the expression is assigned to, or has its address taken."""
    code = scan.code_around(start)
    token, at = token_before(code, start)
    takes_address = token == "&" and token_before(code, at)[0] in ("(", ",", "=", "return", "{")
    return takes_address or code[at - 1 : at + 1] in ("++", "--") or bool(WRITE.match(code, end))
