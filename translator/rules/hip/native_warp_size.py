"""Under `--warp native`, keeps `warpSize` an `int`. ROCm 7 makes it an object that converts."""

from translator.model.expressions import whole_name, with_parentheses
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

_NAME = "warpSize"
_CONVERTING = ("binary_expression", "cast_expression", "subscript_argument_list")


@rule(words=[_NAME], phase=Phase.RENAME)
def convert_warp_size(unit: Unit) -> None:
    for offset, _ in unit.uses([_NAME]) if unit.options.warp == "native" else ():
        names = [whole_name(each) for each in unit.model.nodes_at(offset)]
        if offset in unit.claimed or all(_is_converted(unit, each) for each in names):
            continue
        if span := unit.model.span_of(names[0], at=offset):
            unit.wrap(span, "int(", ")")


def _is_converted(unit: Unit, name: Node) -> bool:
    """Whether the place takes a number, so that nothing deduces the object's own type."""
    outer = with_parentheses(name).parent
    if outer is None or outer.kind in _CONVERTING:
        return True
    if outer.kind == "assignment_expression":
        return isinstance(wanted := unit.model.expected_type(name), Type) and wanted.is_arithmetic
    if outer.kind in ("init_declarator", "return_statement"):
        declared = outer.around("declaration", "function_definition", "lambda_expression")
        written = declared and declared.child("type")
        return written is not None and written.words.isdisjoint(("auto", "decltype"))
    return outer.kind == "argument_list" and outer.parent is not None and _is_cast(outer.parent)


def _is_cast(call: Node) -> bool:
    callee = call.child("function")
    return callee is not None and callee.text.partition("<")[0].strip() in ("int", "static_cast")
