"""The values that an integer expression can have."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import NamedTuple

from translator.frontend.conditions import parse_integer
from translator.model import calls, deduction, names, types, uses, written_types
from translator.model.declarations import Declaration, Entity
from translator.model.expressions import (
    NAMED_CASTS,
    NAMES,
    arguments_of,
    bare,
    callee_name,
    callee_of,
    last_name,
    object_of,
    qualifiers_of,
    template_arguments_of,
)
from translator.model.facts import facts
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown, bounded


class Range(NamedTuple):
    low: int
    high: int  # inclusive

    def within(self, low: int, high: int) -> bool:
        return low <= self.low and self.high <= high


Value = Range | Unknown
_VARIES = Unknown("it is only known when the program runs")
_WIDEST_SHIFT = 64
_MONOTONIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: abs(a) // b * (1 if a >= 0 else -1),
    "<<": operator.lshift,
    ">>": operator.rshift,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "min": min,
    "max": max,
}
_EXACT: dict[str, Callable[[int, int], int]] = {
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "%": lambda a, b: abs(a) % b * (1 if a >= 0 else -1),
    "==": operator.eq,
    "!=": operator.ne,
    "&&": lambda a, b: bool(a and b),
    "||": lambda a, b: bool(a or b),
}


def constant_of(node: Node) -> int | Unknown:
    value = value_of(node)
    if isinstance(value, Unknown):
        return value
    return value.low if value.low == value.high else Unknown("it has several values")


@bounded
def value_of(node: Node) -> Value:
    node = bare(node)
    kind = node.kind
    if kind in ("number_literal", "true", "false"):
        text = {"true": "1", "false": "0"}.get(kind, node.text)
        number = parse_integer(text.lstrip("+- "))
        if number is None:
            return Unknown("it is no integer")
        return _converted(_exactly(-number if text[0] == "-" else number), deduction.type_of(node))
    if kind == "sizeof_expression":
        return _exactly(types.size_of(_measured(node)))
    if kind in ("argument_list", "initializer_list") and len(node.children) < 2:
        return next(map(value_of, node.children), Range(0, 0))
    if last_name(node).kind in NAMES:
        return _of_name(node)
    value = _of_call(node) if kind == "call_expression" else _of_operation(node)
    return value if isinstance(value, Unknown) else _converted(value, deduction.type_of(node))


def _exactly(number: int | Unknown) -> Value:
    return number if isinstance(number, Unknown) else Range(number, number)


def _measured(size: Node) -> Type | Unknown:
    operand = size.child("type") or bare(size.child("value") or size)
    is_type = operand.kind == "type_descriptor" or (
        operand.kind in NAMES and written_types.is_type(operand)
    )
    return written_types.named_type(operand) if is_type else deduction.type_of(operand)


def _spanning(values: list[Value]) -> Value:
    known = [each for each in values if isinstance(each, Range)]
    if len(known) < len(values) or not known:
        return next((each for each in values if isinstance(each, Unknown)), _VARIES)
    return Range(min(each.low for each in known), max(each.high for each in known))


def _converted(value: Value, type_: Type | Unknown) -> Value:
    """A constant wraps around. A range that would is given up."""
    if isinstance(value, Unknown) or isinstance(type_, Unknown) or type_.is_enum:
        return value
    size = types.size_of(type_)
    if not type_.is_integer or isinstance(size, Unknown):
        return Unknown("it is no integer")
    if type_.name == "bool":
        return Range(int(not value.low <= 0 <= value.high), int(value != (0, 0)))
    count = 1 << 8 * size
    low = 0 if type_.is_unsigned else -count // 2
    if value.within(low, low + count - 1):
        return value
    return _exactly((value.low - low) % count + low) if value.low == value.high else _VARIES


def _of_name(node: Node) -> Value:
    name, found = last_name(node), names.resolve(node)
    if isinstance(found, Unknown):
        return found
    owner = object_of(name)
    if found:
        return _spanning([_of_declared(each, node) for each in found])
    if owner and not names.is_outside(bare(owner)):
        return _VARIES
    if bodies := deduction.macro_expressions(name):
        return _spanning(list(map(value_of, bodies)))
    known = facts().ranges.get(f"{bare(owner).text}.{name.text}" if owner else name.text)
    return Range(*known) if known else Unknown(f"`{name.text}` is declared outside the tree")


def _of_declared(declaration: Declaration, use: Node) -> Value:
    if declaration.kind is Entity.TEMPLATE_PARAMETER:
        return Unknown(f"`{declaration.name}` is a template's parameter", parameter=declaration)
    if declaration.kind is Entity.ENUMERATOR:
        return _of_enumerator(declaration)
    type_, initial = deduction.declared_type(declaration), declaration.initial
    if declaration.kind is not Entity.VARIABLE or not initial:
        return _VARIES
    is_const = type_.is_const if isinstance(type_, Type) else "const" in declaration.specifiers
    if declaration.enclosing_class and "static" not in declaration.specifiers:
        return _VARIES
    if is_const and not written_types.is_reference(declaration):
        return _converted(value_of(initial), type_)
    changes = uses.changes_of(declaration)
    if isinstance(changes, Unknown) or written_types.is_reference(declaration):
        return _VARIES
    return (
        _of_counter(declaration, changes, use) if changes else _converted(value_of(initial), type_)
    )


def _of_enumerator(enumerator: Declaration) -> Value:
    listed = enumerator.statement.parent.children if enumerator.statement.parent else []
    earlier = reversed(listed[: listed.index(enumerator.statement) + 1])
    for steps, each in enumerate(earlier):
        if given := each.child("value"):
            return _combined("+", value_of(given), Range(steps, steps))
    return _exactly(listed.index(enumerator.statement))


def _of_counter(variable: Declaration, changes: list[Node], use: Node) -> Value:
    """In the body of a `for` whose head alone changes it, it lies between its start and bound."""
    loop, step = variable.scope, changes[0]
    body, test = (loop and loop.child(each) for each in ("body", "condition"))
    if not (loop and body and test and variable.initial and body.holds(use)):
        return _VARIES
    update, (counted, relation, bound) = loop.child("update"), _loop_test(bare(test))
    if len(changes) > 1 or not (update and update.holds(step)):
        return _VARIES
    start = value_of(variable.initial)
    amount = value_of(by) if (by := step.child("right")) else Range(1, 1)
    if names.resolve(counted) != [variable] or isinstance(start, Unknown):
        return _VARIES
    if isinstance(bound, Unknown) or isinstance(amount, Unknown) or amount.low < 0:
        return _VARIES
    grows = step.operator in ("++", "+=") or (step.operator in ("<<=", "*=") and start.low >= 0)
    if relation in ("<", "<=") and grows:
        low = min(start.low, 0) if step.operator == "*=" else start.low
        return Range(low, bound.high - (relation == "<"))
    if relation == "!=" and bound == (0, 0) and step.operator in ("--", ">>=", "/="):
        return Range(1, start.high) if start.low >= 0 else _VARIES  # these steps cannot pass 0
    if relation in (">", ">=") and step.operator in ("--", "-=", ">>=", "/=") and bound.low >= 0:
        return Range(bound.low + (relation == ">"), start.high)
    return _VARIES


def _loop_test(test: Node) -> tuple[Node, str, Value]:
    """What is compared, how, and with what. `i` is `i != 0`, and `0 < i` is `i > 0`."""
    operands = list(map(bare, calls.operands_of(test))) if test.kind == "binary_expression" else []
    if len(operands) != 2:
        return test, "!=", Range(0, 0)
    if operands[0].kind == "number_literal":
        return (
            operands[1],
            test.operator.translate(str.maketrans("<>", "><")),
            value_of(operands[0]),
        )
    return operands[0], test.operator, value_of(operands[1])


def _of_call(call: Node) -> Value:
    name, called, arguments = callee_name(call), callee_of(call), arguments_of(call)
    is_cast = name in NAMED_CASTS or bool(called and called.kind == "primitive_type")
    if len(arguments) == 1 and called and (is_cast or (name and written_types.is_type(called))):
        return value_of(arguments[0])
    found = calls.callees(call)
    if isinstance(found, Unknown):
        return found
    if found:
        bodies = [each for each in found if each.is_definition]
        results = (v for each in bodies for r in deduction.returns_of(each) for v in r.children)
        return _spanning(list(map(value_of, results)))
    scope = qualifiers_of(last_name(called))[-1:] if called and name == "max" else []
    if scope and scope[0] and (limits := last_name(scope[0])).text == "numeric_limits":
        types_ = map(written_types.named_type, template_arguments_of(limits))
        type_ = next(types_, _VARIES)
        return (
            _converted(Range(-1, -1), type_)
            if isinstance(type_, Type) and type_.is_unsigned
            else _VARIES
        )
    if name in ("min", "max") and len(arguments) == 2:
        return _combined(name, *map(value_of, arguments))
    return Range(*known) if (known := facts().ranges.get(name)) else _VARIES


def _of_operation(node: Node) -> Value:
    symbol, operands = node.operator, calls.operands_of(node)
    if node.kind == "cast_expression":
        return value_of(node.child("value") or node)
    if node.kind == "conditional_expression":
        test, *arms = map(value_of, node.children)
        is_settled = isinstance(test, Range) and test.low == test.high and len(arms) == 2
        return arms[test == (0, 0)] if is_settled else _spanning(arms)
    if node.kind == "unary_expression" and operands:
        first, second = {"~": ("-", -1), "!": ("==", 0)}.get(symbol, (symbol, 0))
        return _combined(first, Range(second, second), value_of(operands[0]))
    if node.kind != "binary_expression" or len(operands) != 2:
        return _VARIES
    left, right = map(value_of, operands)
    if symbol == "%" and isinstance(left, Unknown) and isinstance(right, Range) and right.low > 0:
        type_ = deduction.type_of(node)
        is_unsigned = isinstance(type_, Type) and type_.is_unsigned
        return Range(0 if is_unsigned else 1 - right.high, right.high - 1)
    if symbol in ("<", ">", "<=", ">=", "/", "%") and _is_unsigned_beside_negative(operands):
        return _VARIES
    return _combined(symbol, left, right)


def _is_unsigned_beside_negative(operands: list[Node]) -> bool:
    """The negative one is then converted first."""
    if not any(isinstance(each, Range) and each.low < 0 for each in map(value_of, operands)):
        return False
    return any(isinstance(e, Unknown) or e.is_unsigned for e in map(deduction.type_of, operands))


def _combined(symbol: str, left: Value, right: Value) -> Value:
    known = [each for each in (left, right) if isinstance(each, Range)]
    masks = [each.high for each in known if each.low >= 0]
    if isinstance(left, Unknown) or isinstance(right, Unknown):
        is_dependent = any(isinstance(e, Unknown) and e.is_dependent for e in (left, right))
        unknown = Unknown(_VARIES.reason, is_dependent=is_dependent)
        return Range(0, min(masks)) if symbol == "&" and masks else unknown
    if (symbol in ("/", "%") and right.low <= 0) or (
        symbol in ("<<", ">>") and not right.within(0, _WIDEST_SHIFT)
    ):
        return _VARIES
    if symbol in _MONOTONIC:
        corners = [int(_MONOTONIC[symbol](a, b)) for a in left for b in right]
        return Range(min(corners), max(corners))
    if symbol in _EXACT and left.low == left.high and right.low == right.high:
        return _exactly(int(_EXACT[symbol](left.low, right.low)))
    if symbol == "%":
        return Range(0 if left.low >= 0 else 1 - right.high, min(right.high - 1, max(left.high, 0)))
    if symbol == "&" and masks:
        return Range(0, min(masks))
    if symbol in ("|", "^") and len(masks) == 2:
        return Range(0, (1 << max(masks).bit_length()) - 1)
    return Range(0, 1) if symbol in ("==", "!=", "&&", "||") else _VARIES
