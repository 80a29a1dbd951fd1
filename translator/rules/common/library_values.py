"""`auto f = cusparseSpMV`: one function of CUDA's may be a template or several functions here."""

from functools import cache

from translator.core.spans import Span
from translator.frontend.lexer import token_after, token_before
from translator.model.declarations import declared_by
from translator.model.expressions import call_of, whole_name, with_parentheses
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.unit import Unit
from translator.tables.documents import read_document

_FORWARDING = ("[](auto... arguments) { return ", "(arguments...); }")
# Where a lambda does not do what a function's address does.
_NEEDING_ADDRESS = (
    "decltype",
    "conditional_expression",
    "binary_expression",
    "type_descriptor",
    "template_argument_list",
)


@cache
def _kinds(target: str) -> dict[str, str]:
    listed = read_document("facts/overloads.yaml", 1)[target]
    return {name: kind for kind, names in listed.items() for name in names.split()}


@rule(codes=[UNSUPPORTED_FEATURE])
def choose_one_function(unit: Unit) -> None:
    scan, kinds = unit.scan, _kinds(unit.options.target)
    if unit.options.target == "hip" and unit.is_c:  # which sees none of HIP's overloads
        return
    for offset, name in scan.find(kinds.keys() & scan.words):
        span = Span(offset, offset + len(name))
        if token_after(scan.code, span.end)[0] in ("(", "<", "##"):
            continue
        uses = (each for each in unit.model.nodes_at(offset) if each.text == name)
        values = [each for each in uses if _is_value(unit, each)]
        if not values or unit.ownership.is_own(name, offset):
            continue
        if kinds[name] == "defaulted":
            unit.wrap(span, "", "<>")
        elif any(_needs_address(unit, each) for each in values):
            message = (
                f"`{name}` becomes a function with other parameters, or several. Call "
                "it from a function of your own, and name that here."
            )
            unit.report(UNSUPPORTED_FEATURE, offset, message)
        else:
            _forward(unit, span)


def _is_value(unit: Unit, name: Node) -> bool:
    return not call_of(name) and not declared_by(name) and unit.model.is_outside(name)


def _needs_address(unit: Unit, name: Node) -> bool:
    value = with_parentheses(whole_name(name))
    if value.parent and value.parent.operator == "&":
        value = with_parentheses(value.parent)
    outer = value.parent
    is_cast = outer and outer.kind == "cast_expression"
    wanted = unit.model.type_of(outer) if outer and is_cast else unit.model.expected_type(value)
    target = wanted.element if isinstance(wanted, Type) and wanted.is_pointer else None
    is_untyped = isinstance(target, Type) and target.name == "void"
    return is_untyped or not outer or outer.kind in _NEEDING_ADDRESS


def _forward(unit: Unit, name: Span) -> None:
    """The lambda also converts to a pointer with CUDA's own parameters."""
    start = name.start
    for prefix in ("::", "&"):
        token, at = token_before(unit.scan.code, start)
        start = at if token == prefix else start
    unit.replace(start, name.end, [_FORWARDING[0], name, _FORWARDING[1]])
