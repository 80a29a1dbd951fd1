"""A project's operators on `float2` and its like. CUDA defines none; HIP's work by element."""

from translator.core.spans import Span
from translator.model.declarations import Declaration
from translator.model.facts import vector_names
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.hip.by_element import works_by_element
from translator.rules.hip.free_operators import (
    OPERATOR_CLASH,
    STEPS,
    TYING,
    UPDATES,
    add_after,
    free_operators,
    operand_type,
    report_host_compiler,
    space_text,
    symbol_of,
)
from translator.rules.hip.own_builtins import prefer_overload
from translator.rules.rule import rule
from translator.rules.unit import Unit


@rule(words=["operator"], codes=[OPERATOR_CLASH])
def keep_own_operators(unit: Unit) -> None:
    if not unit.model.has_in_program(vector_names()):
        return
    scalars: dict[tuple[object, ...], list[Declaration]] = {}
    for operator in free_operators(unit.model):
        left, right = (operand_type(operator.parameters[each]) for each in (0, -1))
        if isinstance(left, Unknown) or isinstance(right, Unknown):
            continue
        if left.width and (left == right or symbol_of(operator) in STEPS):
            _settle_tie(unit, operator)
        elif (left.width and right.is_arithmetic) or (left.is_arithmetic and right.width):
            key = operator.path, operator.name, left.width and left, right.width and right
            scalars.setdefault(key, []).append(operator)
    for overloads in scalars.values():
        _convert_scalars(unit, overloads)


def _settle_tie(unit: Unit, operator: Declaration) -> None:
    model = unit.model
    if symbol_of(operator) not in TYING:
        return
    others = model.declarations_of(operator)
    is_written_out = [each.macro for each in operator.node.spellings] == [""]
    is_alone = others == [operator] and is_written_out
    is_same = symbol_of(operator) not in STEPS and works_by_element(operator)
    is_private = not operator.specifiers.isdisjoint(
        ("inline", "static", "__forceinline__", "__inline__")
    )
    if (
        is_same
        and is_alone
        and (is_private or len(unit.view.files) == 1)
        and _leave_to_hip(unit, operator)
    ):
        return
    prefer_overload(unit, operator)
    if operator.is_definition:
        report_host_compiler(unit, operator)


def _leave_to_hip(unit: Unit, operator: Declaration) -> bool:
    scan, (start, end) = unit.scan, operator.node.fragment.span
    if len(operator.node.fragment.tops) > 1 or scan.directives_in(Span(start, end)):
        return False
    if scan.text[max(start - 80, 0) : start].rstrip().endswith("HIP has this operator */"):
        return True
    newline, line_start = scan.source.newline, scan.code.rfind("\n", 0, start) + 1
    begins_line = not scan.text[line_start:start].strip()
    guard = f"#ifndef __HIP_PLATFORM_AMD__ /* HIP has this operator */{newline}"
    unit.insert(line_start if begins_line else start, guard if begins_line else newline + guard)
    unit.add_lines(end, ["#endif"])
    return True


def _new_spelling(unit: Unit, type_: Node | None) -> str:
    text = type_.text if type_ else ""
    entry = unit.context.vocabulary.tables.names.get(text)
    return entry.to if entry and entry.to and type_ and unit.model.is_outside(type_) else text


def _passed(operator: Declaration, number: int, type_name: str) -> str:
    is_changed = number == 0 and symbol_of(operator) in UPDATES
    return f"{type_name} &" if is_changed else f"const {type_name} &"


def _convert_scalars(unit: Unit, overloads: list[Declaration]) -> None:
    """HIP's take a scalar of any type, and so win wherever the project's would convert it."""
    last = overloads[-1]
    left, right = (operand_type(each) for each in last.parameters)
    side = 0 if isinstance(left, Type) and left.width else 1
    vector = left if side == 0 else right
    assert isinstance(vector, Type)
    scalars = [operand_type(each.parameters[1 - side]) for each in overloads]
    bodies = [each for one in overloads for each in unit.model.definitions_of(one)]
    if set(scalars) == {vector.element} and bodies and all(map(works_by_element, bodies)):
        return
    written = [[each.statement.child("type") for each in one.parameters] for one in overloads]
    names = dict.fromkeys(_new_spelling(unit, each[1 - side]) for each in written)
    macro = "XLATE_SCALAR_ON_THE_RIGHT" if side == 0 else "XLATE_SCALAR_ON_THE_LEFT"
    passed = _passed(last, side, _new_spelling(unit, written[-1][side]))
    arguments = ", ".join((space_text(last), symbol_of(last), passed, *names))
    add_after(unit, last, f"{macro}({arguments})", "xlate/overloads.h")
