"""`threadIdx` and its like, which are plain values in CUDA and objects with no data in HIP."""

from translator.frontend.lexer import token_after, token_before
from translator.model.expressions import launch_configuration, with_parentheses
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.unit import Unit

_POSITIONS = {"threadIdx": "uint3", "blockIdx": "uint3", "blockDim": "dim3", "gridDim": "dim3"}
_MAKERS = {"dim3": "dim3", "uint3": "make_uint3"}


@rule(words=_POSITIONS, codes=[UNSUPPORTED_FEATURE])
def copy_whole_positions(unit: Unit) -> None:
    """A copy of HIP's object gives the position of whichever thread reads it."""
    model, code = unit.model, unit.scan.code
    for offset, name in unit.scan.find(_POSITIONS):
        end = offset + len(name)
        is_field = code.startswith(".", end) or token_after(code, end)[0] == "."
        if is_field and ("&" not in code[offset - 2 : offset] or _follows_operand(code, offset)):
            continue
        uses = [each for each in model.nodes_at(offset) if model.is_outside(each)]
        if any(map(_has_address_taken, uses)):
            message = f"HIP's `{name}` has no address. Copy it to a variable first."
            unit.report(UNSUPPORTED_FEATURE, offset, message)
        elif wholes := [each for each in uses if not _field_of(each)]:
            wanted = {_wanted(unit, each) for each in wholes}
            if wanted != {"dim3"}:  # the one conversion that HIP has
                made = "uint3" if wanted == {"uint3"} else _POSITIONS[name]
                unit.replace(offset, end, _spelled_out(made, name))


def _follows_operand(code: str, offset: int) -> bool:
    """Whether the `&` before the offset is plainly a binary one."""
    sign, start = token_before(code, offset)
    return sign != "&" or token_before(code, start)[0][-1:] not in tuple("=(,){?:n")


def _field_of(node: Node) -> Node | None:
    outer = with_parentheses(node).parent
    return outer if outer and outer.kind == "field_expression" else None


def _has_address_taken(node: Node) -> bool:
    outer = with_parentheses(_field_of(node) or node).parent
    return bool(outer and outer.kind == "pointer_expression" and outer.operator == "&")


def _spelled_out(made: str, name: str) -> str:
    return f"{_MAKERS[made]}({name}.x, {name}.y, {name}.z)"


@rule()
def convert_shapes(unit: Unit) -> None:
    """In CUDA, `uint3` and `dim3` convert to each other."""
    model = unit.model
    if not model.file.has_in_sight("uint3") or unit.is_c:
        return
    if model.file.words.isdisjoint(model.file.leading_to(["dim3"])) and not model.launch_places():
        return
    for node in model.expressions_from(_MAKERS):
        given, wanted = model.type_of(node), _wanted(unit, node)
        if wanted not in _MAKERS or not isinstance(given, Type) or given.name not in _MAKERS:
            continue
        span = model.span_of(node) if given.name != wanted else None
        if span and node.kind == "identifier":
            unit.replace(*span, _spelled_out(wanted, unit.scan.at(span)))
        elif span:
            unit.wrap(span, f"xlate::as_{wanted}(", ")")
            unit.include("xlate/vectors.h", for_offset=span.start)


def _wanted(unit: Unit, node: Node) -> str:
    outer = node.parent
    if outer and outer.parent and outer == launch_configuration(outer.parent):
        return "dim3"
    if outer and outer.kind == "argument_list" and outer.parent and len(outer.children) == 1:
        made = unit.model.expected_type(outer) if outer.parent.kind == "init_declarator" else None
        if isinstance(made, Type):
            return made.name
    wanted = unit.model.expected_type(node)
    return wanted.name if isinstance(wanted, Type) else ""
