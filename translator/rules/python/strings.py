"""Works out the text that an expression gives, with the origin of every character."""

import ast
import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import chain

from translator.rules.python.flow import elements
from translator.rules.python.literals import Character, Literal, characters
from translator.rules.python.module import Module, string_value

Text = list[Character]
Choices = list[Text]  # one for each value that it may have

# Identifiers that stand for what is known only at run time.
PLACEHOLDER = "_xlate_"
UNKNOWN = f"{PLACEHOLDER}unknown_"
_NUMBER = f"{PLACEHOLDER}number_"

_MOST_CHOICES = 200
_MOST_CHARACTERS = 5_000_000  # in all the steps of one file's strings
_TRIMMING_METHODS = ("strip", "lstrip", "rstrip", "expandtabs", "encode", "decode")
_WRAPPERS = ("dedent", "indent", "cleandoc", "str", "Template")
_NUMERIC_CALLS = ("int", "float", "len", "round", "hex")
_PERCENT = re.compile(r"%%|%(?:\((?P<key>[^)]*)\))?[-#+ \d.*]*[a-zA-Z]")
_BRACES = re.compile(r"\{\{|\}\}|\{(?P<key>[^{}!:]*)(?:[^{}]|\{[^{}]*\})*\}")
_DOLLAR = re.compile(r"\$\$|\$(\{)?(?P<key>[A-Za-z_]\w*)(?(1)\})")
_JINJA = re.compile(r"\{\{\s*(?P<key>.*?)\s*\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)


def value_of(text: Text) -> str:
    return "".join(character.value for character in text)


def fixed(value: str, offset: int) -> Text:
    """Text that the file does not spell out; findings in it go to `offset`."""
    return [Character(each, offset, offset) for each in value]


def joined(parts: Sequence[Choices]) -> Choices:
    """Not every combination, but enough that each choice of each part is in one."""
    count = max(map(len, parts), default=1)
    chosen = ((part[index % len(part)] for part in parts) for index in range(count))
    return [list(chain.from_iterable(each)) for each in chosen]


class Strings:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._flow = module.flow
        self._known: dict[ast.expr, Choices] = {}
        self._characters = 0
        self.read: set[ast.expr] = set()  # the literals that have been part of a text

    def choices(self, node: ast.expr) -> Choices:
        choices = [text for value in self._flow.values(node) for text in self._of_value(value)]
        return choices if len(choices) <= _MOST_CHOICES else self._unknown(node)

    def lines(self, node: ast.expr) -> Choices:
        """A string, or a list of strings that are joined by line breaks."""
        if not any(map(elements, self._flow.parts(node))):
            return self.choices(node)
        return self._join([fixed("\n", self._module.span(node).start)], node)

    def _unknown(self, node: ast.expr, name: str = UNKNOWN) -> Choices:
        # Before Python 3.12, a node inside an f-string has no reliable place.
        outer = [each for each in self._flow.around(node) if isinstance(each, ast.JoinedStr)]
        return [fixed(name, self._module.span(outer[-1] if outer else node).start)]

    def _of_value(self, node: ast.expr) -> Choices:
        if node not in self._known:
            self._known[node] = self._unknown(node)  # for a value that is built from itself
            choices = self._evaluate(node) or self._known[node]
            self._characters += sum(map(len, choices))
            if self._characters > _MOST_CHARACTERS:
                raise RecursionError
            self._known[node] = choices
        return self._known[node]

    def _evaluate(self, node: ast.expr) -> Choices | None:
        match node:
            case ast.Constant(value=str() | bytes()) | ast.JoinedStr():
                return self._literal(node)
            case ast.Constant(value=None):
                return [[]]
            case ast.Constant():
                return self._unknown(node, _NUMBER)
            case ast.BinOp(op=ast.Add()):
                return joined([self.choices(node.left), self.choices(node.right)])
            case ast.BinOp(op=ast.Mod()):
                return self._percent(node)
            case ast.Call(func=ast.Name(id=name)) if name in _NUMERIC_CALLS:
                return self._unknown(node, _NUMBER)
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[inner, *_]) if (
                name in _WRAPPERS
            ):
                return self.choices(inner)
            case ast.Call(func=ast.Attribute(attr=method, value=owner)):
                return self._method(node, method, owner)
        return None

    def _literal(self, node: ast.expr) -> Choices | None:
        if any(isinstance(each, ast.JoinedStr) for each in self._flow.around(node)):
            return None
        literals = self._module.literals
        first, last = (bisect_left(literals, at, key=_start) for at in self._module.span(node))
        inner = node.values if isinstance(node, ast.JoinedStr) else []
        self.read.update((node, *inner))
        fields = (each.value for each in inner if isinstance(each, ast.FormattedValue))
        parts: list[Choices] = [[[]]]
        for literal in literals[first:last]:
            for character in characters(literal, self._module.script.text):
                if character:
                    parts[-1][0].append(character)
                else:
                    place = parts[-1][0][-1].end if parts[-1][0] else literal.start
                    parts += [self._field(next(fields, None), place), [[]]]
        return joined(parts)

    def _field(self, value: ast.expr | None, offset: int) -> Choices:
        return [
            [
                c._replace(fills_field=True) if c.literal else c._replace(start=offset, end=offset)
                for c in text
            ]
            for text in (self.choices(value) if value else [fixed(UNKNOWN, offset)])
        ]

    def _method(self, call: ast.Call, method: str, owner: ast.expr) -> Choices | None:
        def named(key: str) -> ast.expr | None:
            mappings = [*call.args, *(k.value for k in call.keywords if k.arg is None)]
            values = [k.value for k in call.keywords if k.arg == key]
            return _any_of(
                values or [v for each in mappings for v in self._flow.entries(each, key)]
            )

        match method, call.args:
            case "format" | "format_map", _:
                return self._fill(owner, _BRACES, "{}", _lookup(call.args, named))
            case "substitute" | "safe_substitute", _:
                return self._fill(owner, _DOLLAR, "$", _lookup([], named))
            case "render", _:
                return self._fill(owner, _JINJA, "", _lookup([], named), ("{{", "{%", "{#"))
            case "replace", [old, new, *_] if string_value(old):
                pattern = re.compile(f"(?P<key>{re.escape(string_value(old))})")
                return self._fill(owner, pattern, "", lambda *_: new, (string_value(old),))
            case "join", [sequence]:
                return self._join(self.choices(owner), sequence)
        return self.choices(owner) if method in _TRIMMING_METHODS else None

    def _join(self, separator: Choices, sequence: ast.expr) -> Choices:
        items: list[Choices] = []
        for part in self._flow.parts(sequence):
            if not isinstance(part, ast.List | ast.Tuple | ast.ListComp | ast.GeneratorExp):
                items.append(self._unknown(part))
            items += (self.choices(e) for e in elements(part) if not isinstance(e, ast.Starred))
        return joined([each for item in items for each in (separator, item)][1:])

    def _percent(self, node: ast.BinOp) -> Choices:
        values = self._flow.values(node.right)[0]
        in_order = values.elts if isinstance(values, ast.Tuple) else [node.right]
        lookup = _lookup(in_order, lambda key: _any_of(self._flow.entries(node.right, key)))
        return self._fill(node.left, _PERCENT, "%", lookup)

    def _fill(
        self,
        template: ast.expr,
        pattern: re.Pattern[str],
        doubled: str,
        lookup: Callable[[str, int], ast.expr | None],
        replaced: tuple[str, ...] = (),
    ) -> Choices:
        choices = []
        for original in self.choices(template):
            text = [
                each._replace(doubled=each.doubled + doubled, replaced=each.replaced + replaced)
                for each in original
            ]
            parts: list[Choices] = []
            position = index = 0
            for match in pattern.finditer(value_of(text)):
                first, last = text[match.start()], text[match.end() - 1]
                parts.append([text[position : match.start()]])
                position = match.end()
                if match[0][0] in doubled and match[0] == match[0][0] * 2:
                    parts.append([[first._replace(end=last.end)]])
                elif match["key"] is None and pattern is _JINJA:
                    parts.append([fixed(" ", first.start)])
                elif pattern is _PERCENT and match[0][-1] not in "sra":
                    parts.append([fixed(_NUMBER, first.start)])
                    index += 1
                else:
                    parts.append(self._field(lookup(match["key"] or "", index), first.start))
                    index += 1
            choices += joined([*parts, [text[position:]]])
        return choices


def _start(literal: Literal) -> int:
    return literal.start


def _lookup(
    in_order: Sequence[ast.expr], named: Callable[[str], ast.expr | None]
) -> Callable[[str, int], ast.expr | None]:
    """Finds the value for a field, given its key and how many fields came before it."""

    def lookup(key: str, count: int) -> ast.expr | None:
        if key and not key.isdecimal():
            return named(key)
        index = int(key) if key else count
        return in_order[index] if index < len(in_order) else None

    return lookup


def _any_of(values: list[ast.expr]) -> ast.expr | None:
    return ast.copy_location(ast.BoolOp(ast.Or(), values), values[0]) if values else None
