"""A range's loop converts each element to its variable's type, with no text for that value."""

from collections.abc import Callable

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.patterns import regex
from translator.model.functions import Space
from translator.model.types import Type
from translator.rules.common.conversions.differences import Judge
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.common.waiting import free_name
from translator.rules.unit import Unit

_RANGE_LOOP = regex(r"for\s*\((?![\w\s]*\bauto\b)[^;()]*[^:]:(?!:)")


def saturate_elements(unit: Unit, differs: Callable[[Type, Type], bool], header: str) -> None:
    """The loop takes the real, and the variable is declared from it ahead of the body."""
    model, scan, judge = unit.model, unit.scan, Judge(unit.model, differs)
    for head in _RANGE_LOOP.finditer(scan.code):
        if model.space_at(head.start()) == Space.HOST:
            continue
        loops = (each for each in model.nodes_at(head.start()) if each.kind == "for_range_loop")
        cases = [
            (variable, model.element_type(items), model.declared_type(variable))
            for loop in loops
            for items in loop.fields("right")
            for variable in model.declarations_in(loop)
        ]
        if not any(judge.may_differ(source, target, each.node) for each, source, target in cases):
            continue
        opening = scan.code.index("(", head.start())
        if (close := scan.brackets.partner(opening)) is None:
            message = "This loop converts reals. Take them as they are, and convert in its body."
            unit.report(UNSUPPORTED_FEATURE, head.start(), message)
            continue
        real, variable = free_name(unit, "element"), Span(opening + 1, head.end() - 1)
        is_certain = len(cases) == 1 and all(isinstance(each, Type) for each in cases[0][1:])
        taken = "auto " if is_certain else "auto &&"
        helper = "saturating" if is_certain else f"saturated<decltype({cases[0][0].name})>"
        start: list[Piece] = [f"{taken}{real} ", Span(variable.end, close + 1), " if ("]
        rest = f"= xlate::{helper}({real}); false) {{}} else"
        unit.replace(variable.start, close + 1, [*start, variable, rest])
        unit.include(header, for_offset=opening)
