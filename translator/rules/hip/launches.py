"""HIP has `<<<...>>>` too, but clang is stricter about it."""

from translator.core.spans import Span
from translator.frontend.launches import Launch, text_among_brackets
from translator.rules.common.entries import UNCLOSED_LAUNCH
from translator.rules.hip.macro_launches import rewrite_as_macro
from translator.rules.rule import rule
from translator.rules.unit import Unit


@rule(codes=[UNCLOSED_LAUNCH])
def respell_launches(unit: Unit) -> None:
    scan = unit.scan
    for launch in unit.launches:
        for extent in launch.configuration[:2]:
            if scan.at(extent).startswith("{"):
                unit.replace(*extent, ["dim3(", Span(extent.start + 1, extent.end - 1), ")"])
        if launch.opening.start in unit.claimed:  # a child launch has no brackets left
            continue
        # A parent's launch becomes part of an expression, and the macro is a statement.
        is_parent = launch.closing is not None and launch.closing.start in unit.claimed
        if is_parent or not (unit.options.launch_macro and rewrite_as_macro(unit, launch)):
            _join_brackets(unit, launch)
        if not launch.closing and not scan.macro_at(launch.opening.start):
            unit.report(UNCLOSED_LAUNCH, launch.opening.start, "This launch needs its `>>>`.")


def _join_brackets(unit: Unit, launch: Launch) -> None:
    for brackets, joined in ((launch.opening, "<<<"), (launch.closing, ">>>")):
        if brackets and unit.scan.text[brackets.start : brackets.end] != joined:
            unit.replace(*brackets, joined + text_among_brackets(unit.scan, brackets).strip(" \t"))
