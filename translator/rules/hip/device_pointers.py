"""Handles that are integers in CUDA and pointers in HIP, such as `CUdeviceptr`."""

from translator.model.calls import operands_of
from translator.model.expressions import (
    NAMED_CASTS,
    arguments_of,
    bare,
    call_taking,
    callee_name,
    with_parentheses,
)
from translator.model.syntax import Node
from translator.model.types import Type, decayed
from translator.model.unknown import Unknown
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.hip.handle_places import TAKING_HANDLES, values_near, wanted_type
from translator.rules.rule import rule
from translator.rules.unit import Unit

_ADDRESS = "CUdeviceptr"
_PLAN = "cufftHandle"
_HANDLES = (
    *(_ADDRESS, _PLAN, "cudaTextureObject_t", "cudaSurfaceObject_t"),
    *("CUtexObject", "CUsurfObject"),
)
_ARITHMETIC = ("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>")
_COMPARISONS = ("==", "!=", "<", ">", "<=", ">=")


@rule(codes=[UNSUPPORTED_FEATURE])
def cast_handles(unit: Unit) -> None:
    model = unit.model
    is_named = model.file.told.types or model.file.has_in_sight(*_HANDLES)
    kinds = _HANDLES if is_named or not model.file.words.isdisjoint(TAKING_HANDLES) else ()
    seeds = model.expressions_from(kinds)
    for node in seeds:
        if node.kind == "parenthesized_expression" or not _handle(unit, node):
            continue
        if callee_name(node) in NAMED_CASTS and (name := node.named(callee_name(node))[:1]):
            _respell_cast(unit, node, name[0])
        _cast_use(unit, with_parentheses(node))
    for value in values_near(unit, kinds, seeds) if kinds else ():
        _convert(unit, value)
    for offset, kind, nodes in model.occurrences(kinds):
        statement = nodes[0].around("declaration", "compound_statement") if nodes else None
        function = model.function_around(nodes[0]) if nodes and not statement else None
        if function and function.body and offset < function.node.site:
            _cast_results(unit, function.body, kind)


def _cast_results(unit: Unit, body: Node, handle: str) -> None:
    for value in (each for end in body.find("return_statement") for each in end.children):
        is_computed = bare(value).kind == "binary_expression" and not _handle(unit, value)
        if unit.model.expected_type(value) == Type(handle) and (
            is_computed or _is_number(unit, value)
        ):
            _wrap(unit, value, f"({_new_name(unit, handle)})(size_t)(", ")")


def _handle(unit: Unit, node: Node) -> str:
    return _handle_named(unit.model.type_of(node))


def _handle_named(type_: object) -> str:
    is_one = isinstance(type_, Type) and type_.name in _HANDLES and not type_.declaration
    return type_.name if isinstance(type_, Type) and is_one else ""


def _is_integer(type_: object) -> bool:
    return isinstance(type_, Type) and type_.is_integer and type_.name != "bool"


def _is_number(unit: Unit, node: Node) -> bool:
    """Zero is a null pointer too."""
    return _is_integer(unit.model.type_of(node)) and bare(node).text.rstrip("uUlL") != "0"


def _new_name(unit: Unit, handle: str) -> str:
    return unit.context.vocabulary.tables.names[handle].to or handle


def _wrap(unit: Unit, node: Node, before: str, after: str = "") -> None:
    if span := unit.model.span_of(node):
        unit.wrap(span, before, after)
    else:
        message = f"Under HIP this handle is a pointer. In the macro, write `{before}...{after}`."
        unit.report(UNSUPPORTED_FEATURE, node.site, message)


def _respell_cast(unit: Unit, cast: Node, keyword: Node) -> None:
    """Neither named cast takes all that CUDA's integer does."""
    called = cast.child("function")
    whole = unit.model.span_of(called) if called else None
    written = keyword.parent.children[-1].children[:1] if keyword.parent else []
    if whole and written and (type_ := unit.model.span_of(written[0])):
        unit.replace(*whole, ["(", type_, ")"])


def _convert(unit: Unit, value: Node) -> None:
    """An integer where a handle is wanted, or the address of either for that of the other."""
    model, wanted = unit.model, wanted_type(unit, value)
    if (handle := _handle_named(wanted)) and _is_number(unit, value):
        is_constant = not isinstance(model.constant_of(value), Unknown)
        if handle == _PLAN and not is_constant:
            _report_narrow(unit, value, handle)
        else:
            _wrap(unit, value, f"({_new_name(unit, handle)})(size_t)(", ")")
    elif isinstance(wanted, Type) and wanted.is_pointer:
        to, given = wanted.element, decayed(model.type_of(value))
        held = given.element if isinstance(given, Type) and given.is_pointer else None
        number, handle = (
            (held, _handle_named(to)) if _is_integer(held) else (to, _handle_named(held))
        )
        if not handle or not isinstance(number, Type) or not _is_integer(number):
            return
        if model.size_of(number) == 8:
            name = _new_name(unit, handle) if number is held else number.name
            _wrap(unit, value, f"({name} *)(", ")")
        else:
            _report_narrow(unit, value, handle)


def _report_narrow(unit: Unit, value: Node, handle: str) -> None:
    message = f"Under HIP this handle is a pointer, which `int` cannot hold. Declare a `{handle}`."
    unit.report(UNSUPPORTED_FEATURE, value.site, message)


def _cast_use(unit: Unit, node: Node) -> None:
    model, outer, handle = unit.model, node.parent, _handle(unit, node)
    if not outer:
        return
    symbol, other = outer.operator, next((e for e in operands_of(outer) if e is not node), node)
    if outer.kind == "binary_expression" and symbol in _ARITHMETIC:
        if _handle(unit, outer) or _is_integer(model.type_of(outer)) or handle != _ADDRESS:
            _cast_operand(unit, node)
    elif outer.kind == "assignment_expression" and node == outer.child("left"):
        if symbol != "=":
            _spell_out(unit, outer, node, symbol[:-1], other)
    elif outer.kind == "conditional_expression" and node != outer.child("condition"):
        for arm in (each for each in outer.children[1:] if _is_number(unit, each)):
            if _is_integer(wanted_type(unit, outer)):
                _wrap(unit, node, "(size_t)")
            else:
                _wrap(unit, arm, f"({_new_name(unit, handle)})(size_t)(", ")")
    elif outer.parent and callee_name(outer.parent) == "exchange" and node == outer.children[0]:
        for new in (each for each in outer.children[1:] if _is_integer(model.type_of(each))):
            _wrap(unit, new, f"({_new_name(unit, handle)})(size_t)(", ")")  # even zero is deduced
    elif outer.kind == "update_expression":
        _spell_out(unit, outer, node, symbol[0], None)
    elif (symbol in _COMPARISONS and _is_number(unit, other)) or _becomes_integer(unit, node):
        _wrap(unit, node, "(size_t)")


def _becomes_integer(unit: Unit, node: Node) -> bool:
    model, taken = unit.model, call_taking(node)
    cast = taken[0] if taken and len(arguments_of(taken[0])) == 1 else node.parent
    if cast and (cast.kind == "cast_expression" or callee_name(cast) == "static_cast"):
        type_ = model.type_of(cast)
        return _is_integer(type_) and (cast.kind != "cast_expression" or model.size_of(type_) != 8)
    return _is_integer(wanted_type(unit, node))


def _cast_operand(unit: Unit, operand: Node) -> None:
    """Offsets count bytes. Masks need an integer, and an address that comes of one a cast back."""
    whole, symbols = operand, set()
    while (outer := with_parentheses(whole).parent) and outer.operator in _ARITHMETIC:
        if outer.kind != "binary_expression":
            break
        whole = outer
        symbols.add(outer.operator)
    is_wanted_as_number = _becomes_integer(unit, with_parentheses(whole))
    is_distance = not _handle(unit, whole) and symbols == {"-"}
    if (
        _handle(unit, operand) == _ADDRESS
        and symbols <= {"+", "-"}
        and (is_distance or not is_wanted_as_number)
    ):
        _wrap(unit, operand, "(char *)")
        return
    _wrap(unit, operand, "(size_t)")
    outer = with_parentheses(whole).parent
    is_value = outer and (
        outer.kind not in ("binary_expression", "condition_clause", "cast_expression")
    )
    if _handle(unit, whole) and is_value and not is_wanted_as_number:
        _wrap(unit, whole, f"({_new_name(unit, _handle(unit, whole))})(", ")")


def _spell_out(unit: Unit, change: Node, target: Node, symbol: str, amount: Node | None) -> None:
    model, cast = unit.model, f" = ({_new_name(unit, _handle(unit, target))})((size_t)"
    whole, place, by = (
        model.span_of(change),
        model.span_of(target),
        amount and model.span_of(amount),
    )
    is_repeatable = not target.find("call_expression", "update_expression")
    is_statement = change.parent and change.parent.kind in (
        "expression_statement",
        "for_statement",
        "comma_expression",
    )
    if whole and place and is_repeatable and (by or (not amount and is_statement)):
        unit.replace(*whole, [place, cast, place, f" {symbol} (", by or "1", "))"])
    else:
        message = "Under HIP this handle is a pointer with no arithmetic. Keep the offset apart."
        unit.report(UNSUPPORTED_FEATURE, change.site, message)
