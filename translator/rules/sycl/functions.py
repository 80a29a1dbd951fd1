"""The kernels and device functions that a file declares or defines."""

import re
from collections.abc import Iterator
from functools import cached_property

from translator.core.spans import Span
from translator.frontend.lexer import is_identifier, token_before, words_in
from translator.frontend.scan import Scan
from translator.frontend.scopes import Kind
from translator.rules.sycl.device_code import device_code
from translator.rules.sycl.parts import (
    ATTRIBUTES,
    NO_PARAMETERS,
    Part,
    declaration_start,
    items_of,
    parts_of,
)
from translator.rules.unit import Unit

_AFTER_PARAMETERS = frozenset(
    {"const", "volatile", "noexcept", "override", "final", "requires", "try", "__attribute__"}
)
_NOT_NAMES = ATTRIBUTES | {"decltype", "__cluster_dims__"}
_TEMPLATE_HEAD = re.compile(r"\btemplate\b\s*")


class Function:
    def __init__(self, scan: Scan, qualifier: int, name: Part, rest: list[Part]) -> None:
        self.scan, self.qualifier = scan, qualifier
        self.name, self.offset = name.text, name.start
        self.is_specialisation = rest[0].text == "<"
        self.parameter_list = rest[self.is_specialisation].span
        self.body = rest[-1].span if rest[-1].text == "{" else None
        self.is_prototype = rest[-1].text == ";"

    @cached_property
    def head(self) -> str:
        """All that stands before the name."""
        start = declaration_start(self.scan, self.qualifier)
        if macro := self.scan.macro_at(start):
            start = max(self.scan.code.rfind(mark, macro.body.start, start) for mark in ";{}") + 1
            return self.scan.code[max(start, macro.body.start) : self.offset]
        return self.scan.statements[self.scan.scopes.statement_start(start) : self.offset]

    @cached_property
    def template_parameters(self) -> list[list[Part]] | None:
        """None if it is no template, or an explicit instantiation."""
        match = _TEMPLATE_HEAD.search(self.head)
        if not match or not self.head.startswith("<", match.end()):
            return None
        opening = self.offset - len(self.head) + match.end()
        end = self.scan.brackets.template_end(opening, self.offset)
        return items_of(self.scan, Span(opening, end or self.offset))

    @property
    def is_instantiation(self) -> bool:
        return self.template_parameters is None and "template" in words_in(self.head)

    @cached_property
    def parameters(self) -> list[list[Part]]:
        items = items_of(self.scan, self.parameter_list)
        return [item for item in items if [part.text for part in item] != ["void"]]

    @cached_property
    def parameter_types(self) -> tuple[str, ...]:
        """Without names, defaults and `const`, so that two declarations compare equal."""
        return tuple(map(self._type_of, self.parameters))

    def _type_of(self, parameter: list[Part]) -> str:
        texts = [
            "".join(self.scan.at(part.span).split()) if part.text == "<" else part.text
            for part in parameter
        ]
        texts = texts[: texts.index("=")] if "=" in texts else texts
        texts = [each for each in texts if each != "const" and "restrict" not in each]
        words = [index for index, text in enumerate(texts) if is_identifier(text)]
        is_named = len(words) > 1 and texts[words[-1] - 1] != "::"
        if is_named and texts[words[-1]] not in ("int", "long", "short", "char", "double"):
            del texts[words[-1]]
        return " ".join(texts).replace("[", "*")

    @cached_property
    def owner(self) -> str:
        """The class of a method, whether it is defined inside it or outside."""
        code = self.scan.code_around(self.offset)
        mark, start = token_before(code, self.offset)
        if mark == "::":
            return token_before(code, start)[0]
        scope = next(self.scan.scopes.around(self.offset), None)
        return scope.name if scope and scope.kind is Kind.CLASS else ""


def _function_at(scan: Scan, qualifier: int) -> Function | None:
    if token_before(scan.code_around(qualifier), qualifier)[0] == "]":
        return None  # a lambda
    name, rest = None, list[Part]()
    for part in parts_of(scan, qualifier):
        if name and name.text == "operator" and not rest and part.text != "(":
            continue
        has_parameters = any(each.text == "(" for each in rest)
        if has_parameters and part.text in (";", "{", "="):
            return name and Function(scan, qualifier, name, [*rest, part])
        if part.text in (";", "{", "=", "[") and not has_parameters:
            return None
        in_tail = has_parameters and any(each.text in (":", "->", "requires") for each in rest)
        if is_identifier(part.text) and not in_tail and part.text not in _AFTER_PARAMETERS:
            name, rest = part, []  # what came before was a type, or a macro for an attribute
        elif name and name.text not in _NOT_NAMES and (rest or part.text in "(<"):
            if not has_parameters and NO_PARAMETERS.match(scan.code, part.start):
                if not name.text.isupper():  # or else a macro for an attribute
                    return None
                continue
            rest.append(part)
    return None


def functions_in(unit: Unit, scan: Scan, qualifier: str) -> Iterator[Function]:
    """Those marked `__global__`, or those marked `__device__`, even through a macro."""
    macros = device_code(unit).qualifier_macros
    words = [qualifier, *(name for name, meant in macros.items() if qualifier in meant)]
    seen = set()
    for offset, _ in scan.find(words):
        function = _function_at(scan, offset)
        if function and function.offset not in seen:
            seen.add(function.offset)
            yield function


def functions_named(unit: Unit, scan: Scan, name: str, qualifier: str) -> Iterator[Function]:
    """Quicker than `functions_in` for a file that has many."""
    code = device_code(unit)
    for offset in scan.offsets(name):
        view, macro = scan.code_around(offset), scan.macro_at(offset)
        floor = max(macro.body.start if macro else 0, offset - 400)
        start = max(floor, *(view.rfind(mark, floor, offset) + 1 for mark in ";{}"))
        marks = (
            match.start()
            for match in re.compile(r"\w+").finditer(view, start, offset)
            if match[0] == qualifier or qualifier in code.qualifier_macros.get(match[0], ())
        )
        mark = next(marks, None)
        function = None if mark is None else _function_at(scan, mark)
        if function and function.offset == offset:
            yield function
