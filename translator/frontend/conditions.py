"""Evaluates `#if` conditions when only some macros are known."""

import operator
from collections.abc import Callable
from functools import lru_cache

from translator.frontend.directives import Chain, Directive
from translator.frontend.patterns import regex


class Undefined:
    """A macro that is known not to be defined."""


UNDEFINED = Undefined()
# Gives a macro's value, UNDEFINED, or None when that is not known.
Macros = Callable[[str], int | Undefined | None]

_TOKEN = regex(r"\w[\w']*|&&|\|\||<<|>>|[<>=!]=|\S")
_INTEGER = regex(r"(0[xX][\da-fA-F]+|0[bB][01]+|\d+)[uUlL]*")
_OPERATORS: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "||": (1, lambda a, b: bool(a or b)),
    "&&": (2, lambda a, b: bool(a and b)),
    "|": (3, operator.or_),
    "^": (4, operator.xor),
    "&": (5, operator.and_),
    "==": (6, operator.eq),
    "!=": (6, operator.ne),
    "<": (7, operator.lt),
    ">": (7, operator.gt),
    "<=": (7, operator.le),
    ">=": (7, operator.ge),
    "<<": (8, lambda a, b: a << min(b, 64)),
    ">>": (8, operator.rshift),
    "+": (9, operator.add),
    "-": (9, operator.sub),
    "*": (10, operator.mul),
    "/": (10, operator.floordiv),
    "%": (10, operator.mod),
}
_UNARY: dict[str, Callable[[int], int]] = {
    "!": operator.not_,
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.invert,
}


def parse_integer(token: str) -> int | None:
    match = _INTEGER.fullmatch(token.replace("'", ""))
    if not match:
        return None
    digits = match[1]
    try:
        return int(digits, 8) if digits.isdigit() and digits[0] == "0" else int(digits, 0)
    except ValueError:
        return None


def evaluate(expression: str, macros: Macros) -> int | None:
    """The value of an integer expression, or None if it is malformed or depends on unknowns."""
    if expression.isdigit():
        return parse_integer(expression)
    if expression.isidentifier() and expression not in ("defined", "true", "false"):
        known = macros(expression)
        return 0 if isinstance(known, Undefined) else known
    parser = _Parser(_TOKEN.findall(expression)[::-1], macros)
    try:
        value = parser.conditional()
    except (IndexError, ValueError, ZeroDivisionError, RecursionError):
        return None
    return None if parser.tokens or value is None else int(value)


def condition_of(code: str, directive: Directive) -> str:
    text = code[directive.body.start : directive.body.end]
    if directive.kind == "else":
        return "1"
    if directive.kind.endswith("def"):
        name = text.split()[0] if text else ""
        return f"!defined({name})" if directive.kind.endswith("ndef") else f"defined({name})"
    return text


def taken_branches(code: str, chain: Chain, macros: Macros) -> list[bool | None]:
    """For each branch: whether it is compiled, or None if that is not known."""
    taken: list[bool | None] = []
    reached: bool | None = True
    for branch in chain.branches:
        condition = condition_of(code, branch.directive)
        value = _value_given(condition, tuple(map(macros, _names_in(condition))))
        if reached is False or value == 0:
            taken.append(False)
        else:
            taken.append(True if value and reached else None)
            reached = False if value else None
    return taken


@lru_cache(maxsize=4096)
def _names_in(condition: str) -> tuple[str, ...]:
    tokens = set(_TOKEN.findall(condition)) - {"defined"}
    return tuple(sorted(filter(str.isidentifier, tokens)))


@lru_cache(maxsize=4096)
def _value_given(condition: str, values: tuple[int | Undefined | None, ...]) -> int | None:
    """Each condition is asked about for several compilers, and most mean the same to all."""
    return evaluate(condition, dict(zip(_names_in(condition), values, strict=True)).get)


class _Parser:
    def __init__(self, reversed_tokens: list[str], macros: Macros) -> None:
        self.tokens = reversed_tokens
        self._macros = macros

    def _accept(self, token: str) -> bool:
        if self.tokens[-1:] != [token]:
            return False
        self.tokens.pop()
        return True

    def _expect(self, token: str) -> None:
        if not self._accept(token):
            raise ValueError(token)

    def conditional(self) -> int | None:
        test = self._binary(1)
        if not self._accept("?"):
            return test
        if_true = self.conditional()
        self._expect(":")
        if_false = self.conditional()
        return None if test is None else if_true if test else if_false

    def _binary(self, lowest: int) -> int | None:
        left = self._operand()
        while self.tokens and self.tokens[-1] in _OPERATORS:
            precedence, function = _OPERATORS[self.tokens[-1]]
            if precedence < lowest:
                break
            symbol = self.tokens.pop()
            right = self._binary(precedence + 1)
            if left is not None and right is not None:
                left = function(left, right)
            elif symbol == "&&" and 0 in (left, right):
                left = 0
            else:
                left = 1 if symbol == "||" and (left or right) else None
        return left

    def _operand(self) -> int | None:
        token = self.tokens.pop()
        if token in _UNARY:
            value = self._operand()
            return None if value is None else _UNARY[token](value)
        if token == "(":
            value = self.conditional()
            self._expect(")")
            return value
        if token == "defined":
            bracketed = self._accept("(")
            known = self._macros(self.tokens.pop())
            if bracketed:
                self._expect(")")
            return None if known is None else known is not UNDEFINED
        if token[0].isdigit():
            return parse_integer(token)
        if not token.isidentifier():
            raise ValueError(token)
        if self._accept("("):
            depth = 1
            while depth:
                depth += {"(": 1, ")": -1}.get(self.tokens.pop(), 0)
            return None
        known = {"true": 1, "false": 0}.get(token, self._macros(token))
        return 0 if isinstance(known, Undefined) else known
