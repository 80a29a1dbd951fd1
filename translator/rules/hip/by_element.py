"""Tells whether an operator on vectors does just what HIP's does: `a.x OP b.x` for each element."""

from collections.abc import Iterator

from translator.model import deduction
from translator.model.declarations import Declaration, declarations_in
from translator.model.expressions import arguments_of, bare, callee_name
from translator.model.syntax import Node
from translator.model.unknown import options_of

_COMPLEX = {"+": ("cuCadd", "cuCaddf"), "-": ("cuCsub", "cuCsubf")}


def _text(node: Node) -> str:
    return bare(node).text.replace(" ", "")


def works_by_element(operator: Declaration) -> bool:
    symbol, names = operator.name.removeprefix("operator"), [e.name for e in operator.parameters]
    types = (options_of(deduction.declared_type(each)) for each in operator.parameters)
    widths = [each[0].width if each else 0 for each in types]
    sides = [
        [f"{name}.{element}" if width else name for name, width in zip(names, widths, strict=True)]
        for element in "xyzw"[: max(widths)]
    ]
    if not operator.body:
        return False
    if symbol in ("==", "!="):
        tests = ("&&" if symbol == "==" else "||").join(map(symbol.join, sides))
        return _text(operator.body).replace("(", "").replace(")", "") == f"{{return{tests};}}"
    sign = symbol.removesuffix("=")
    values: dict[str, list[str]] = {}  # of the elements of each variable, and of the result
    for step in _steps(operator.body):
        if not _follow(step, sign, names, values):
            return False
    result = values.get(names[0] if symbol.endswith("=") else "return", [])
    allowed = [{sign.join(each), sign.join(each[:: -1 if sign in "+*" else 1])} for each in sides]
    is_whole = result == [sign.join(names)]
    return is_whole or (len(result) == len(sides) and all(map(set.__contains__, allowed, result)))


def _steps(body: Node) -> Iterator[Node]:
    pending = body.children[::-1]
    while pending:
        node = pending.pop()
        if node.kind in ("expression_statement", "comma_expression"):
            pending += node.children[::-1]
        else:
            yield node


def _follow(step: Node, sign: str, names: list[str], values: dict[str, list[str]]) -> bool:
    """Notes what a statement stores. False for one that is more than that."""
    left, right = step.child("left"), step.child("right")
    if step.kind == "return_statement":
        values["return"] = [
            e for value in step.children for e in _elements(value, sign, names, values)
        ]
    elif step.kind == "declaration":
        for each in declarations_in(step):
            values[each.name] = _elements(each.initial, sign, names, values) if each.initial else []
    elif step.kind != "assignment_expression" or not left or not right:
        return False
    elif left.kind == "identifier":
        values[left.text] = _elements(right, sign, names, values) if step.operator == "=" else []
    else:
        variable, _, element = _text(left).partition(".")
        known = values.setdefault(variable, [])
        is_next = element == "xyzw"[len(known) : len(known) + 1]
        own = "" if step.operator == "=" else _text(left) + step.operator[:-1]
        known.append(own + _text(right) if is_next else "")
    return True


def _elements(value: Node, sign: str, names: list[str], values: dict[str, list[str]]) -> list[str]:
    value = bare(value)
    listed = value.child("value") if value.kind == "compound_literal_expression" else value
    if listed and listed.kind in ("initializer_list", "argument_list"):
        return list(map(_text, listed.children))
    given = list(map(_text, arguments_of(value)))
    if callee_name(value) in _COMPLEX.get(sign, ()) and given == names:
        return [sign.join(names)]
    return given if callee_name(value).startswith("make_") else list(values.get(value.text, []))
