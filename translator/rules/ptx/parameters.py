"""Renames a macro's parameters that would capture a word of the new C++, such as `shared`."""

import re
from collections.abc import Iterable, Sequence

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.directives import Macro
from translator.frontend.lexer import find_word, words_in
from translator.rules.unit import Unit

# What stands for a parameter on purpose, and what is only text.
_NOT_CAPTURED = re.compile(r'#\w+|"(?:\\.|[^"\\])*"|/\*.*?\*/')


class Replacement:
    def __init__(self, span: Span, pieces: Sequence[Piece], own_text: str) -> None:
        """`own_text` is the new C++ without the statement's operands."""
        self.span, self.pieces = span, list(pieces)
        self.words = words_in(_NOT_CAPTURED.sub(" ", own_text))

    def drops(self, offset: int) -> bool:
        kept = (each for each in self.pieces if isinstance(each, Span))
        is_kept = any(each.start <= offset < each.end for each in kept)
        return self.span.start <= offset < self.span.end and not is_kept


def replace_all(unit: Unit, replacements: Iterable[Replacement]) -> None:
    by_macro: dict[Macro | None, list[Replacement]] = {}
    for each in replacements:
        by_macro.setdefault(unit.scan.macro_at(each.span.start), []).append(each)
    for macro, inside in by_macro.items():
        for name in (macro and macro.parameters) or ():
            if macro and any(name in each.words for each in inside):
                _rename(unit, macro, name, inside)
        for each in inside:
            unit.replace(*each.span, each.pieces)


def _rename(unit: Unit, macro: Macro, name: str, inside: list[Replacement]) -> None:
    new, body = f"{name}_", macro.directive.body
    while new in unit.scan.words:
        new += "_"
    for offset in find_word(unit.scan.code, name, body.start + len(macro.name), body.end):
        if not any(each.drops(offset) for each in inside):
            unit.replace(offset, offset + len(name), new)
    for each in inside:
        each.pieces = [
            re.sub(rf"^{name}$|(?<=#){name}\b", new, piece) if isinstance(piece, str) else piece
            for piece in each.pieces
        ]
