"""A project's operators on `float2` and its like. CUDA defines none; HIP's work by element."""

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.source import suffix_of
from translator.model.declarations import Declaration, declared_by
from translator.model.facts import vector_names
from translator.model.functions import Space
from translator.model.syntax import Node
from translator.model.types import Type, decayed
from translator.model.unknown import Unknown, options_of
from translator.rules.hip.by_element import works_by_element
from translator.rules.hip.generic_operands import operands_given
from translator.rules.hip.own_builtins import prefer_overload
from translator.rules.rule import rule
from translator.rules.unit import Unit

OPERATOR_CLASH = Code(
    "operator-clash",
    Severity.WARNING,
    "A project's vector operator competes with one of HIP's that gives other results.",
)

_SYMBOLS = ("+", "-", "*", "/", "%", "^", "|", "&", "<<", ">>")
_UPDATES = tuple(f"{each}=" for each in _SYMBOLS)
_STEPS = ("++", "--")
_UNARY = ("-", "~", *_STEPS)
_NAMES = {f"operator{each}" for each in (*_SYMBOLS, *_UPDATES, *_UNARY, "==", "!=")}
# HIP's other operators are templates, which lose to an exact match by themselves.
_TYING = ("*", "/", *_UPDATES, *_STEPS)
_GENERIC = ("auto", "decltype", "typename")  # as in `typename Traits<V>::Scalar`
_SPACES = {Space.HOST: "", Space.DEVICE: "__device__", Space.BOTH: "__host__ __device__"}


@rule(words=["operator"], codes=[OPERATOR_CLASH])
def keep_own_operators(unit: Unit) -> None:
    model = unit.model
    if not unit.model.has_in_program(vector_names()):
        return
    in_macros = (at for at in unit.scan.offsets("operator") if unit.scan.macro_at(at))
    names = [
        *model.named(["operator"], in_bodies=False),
        *(e for at in in_macros for e in model.nodes_at(at)),
    ]
    declared = (
        each for each in dict.fromkeys(map(declared_by, names)) if each and each.name in _NAMES
    )
    scalars: dict[tuple[object, ...], list[Declaration]] = {}
    for operator in declared:
        counts = [2] * (_symbol(operator) != "~") + [1] * (_symbol(operator) in _UNARY)
        if len(operator.parameters) not in counts or model.class_of(operator):
            continue
        left, right = (_operand(unit, operator.parameters[each]) for each in (0, -1))
        if isinstance(left, Unknown) or isinstance(right, Unknown):
            if all(_may_suit_hip(unit, each) for each in operator.parameters):
                _outrank_for_template(unit, operator)
        elif left.width and (left == right or _symbol(operator) in _STEPS):
            _settle_tie(unit, operator)
        elif (left.width and right.is_arithmetic) or (left.is_arithmetic and right.width):
            key = operator.path, operator.name, left.width and left, right.width and right
            scalars.setdefault(key, []).append(operator)
    for overloads in scalars.values():
        _convert_scalars(unit, overloads)


def _operand(unit: Unit, parameter: Declaration) -> Type | Unknown:
    """Where an `#if` chooses between float and double, either shows what kind it is."""
    type_ = decayed(unit.model.declared_type(parameter))
    return next((each.plain for each in options_of(type_)), type_)


def _may_suit_hip(unit: Unit, parameter: Declaration) -> bool:
    operand = _operand(unit, parameter)
    if isinstance(operand, Unknown):
        return bool(operand.parameter) or not parameter.specifiers.isdisjoint(_GENERIC)
    return bool(operand.width or operand.is_arithmetic)


def _symbol(operator: Declaration) -> str:
    return operator.name.removeprefix("operator")


def _settle_tie(unit: Unit, operator: Declaration) -> None:
    model = unit.model
    if _symbol(operator) not in _TYING:
        return
    others = model.declarations_of(operator)
    is_written_out = [each.macro for each in operator.node.spellings] == [""]
    is_alone = others == [operator] and is_written_out
    is_same = _symbol(operator) not in _STEPS and works_by_element(operator)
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
    roots = map(suffix_of, unit.context.index.roots(unit.path))
    is_for_host = model.space_of(operator) != Space.DEVICE and not set(roots) <= {".cu", ".cuh"}
    if is_for_host and operator.is_definition and operator.file is model.file:
        message = (
            f"HIP has its own `{operator.name}` for this vector. This one is given priority, which "
            "only clang honours: compile the C++ files that use it with hipcc."
        )
        unit.report(OPERATOR_CLASH, operator.node.site, message)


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


def _add_after(unit: Unit, operator: Declaration, macro: str, *arguments: str) -> None:
    space = unit.model.space_of(operator)
    qualifiers = _SPACES[Space.BOTH if isinstance(space, Unknown) else space]
    line = f"{macro}({qualifiers}, {_symbol(operator)}, {', '.join(arguments)})"
    if operator.file is unit.model.file and line not in unit.scan.text:
        end = operator.node.fragment.span.end
        unit.add_lines(end, [line])
        unit.include("xlate/overloads.h", for_offset=end - 1)


def _new_spelling(unit: Unit, type_: Node | None) -> str:
    text = type_.text if type_ else ""
    entry = unit.context.vocabulary.tables.names.get(text)
    return entry.to if entry and entry.to and type_ and unit.model.is_outside(type_) else text


def _passed(operator: Declaration, number: int, type_name: str) -> str:
    is_changed = number == 0 and _symbol(operator) in _UPDATES
    return f"{type_name} &" if is_changed else f"const {type_name} &"


def _convert_scalars(unit: Unit, overloads: list[Declaration]) -> None:
    """HIP's take a scalar of any type, and so win wherever the project's would convert it."""
    last = overloads[-1]
    left, right = (_operand(unit, each) for each in last.parameters)
    side = 0 if isinstance(left, Type) and left.width else 1
    vector = left if side == 0 else right
    assert isinstance(vector, Type)
    scalars = [_operand(unit, each.parameters[1 - side]) for each in overloads]
    bodies = [each for one in overloads for each in unit.model.definitions_of(one)]
    if set(scalars) == {vector.element} and bodies and all(map(works_by_element, bodies)):
        return
    written = [[each.statement.child("type") for each in one.parameters] for one in overloads]
    names = dict.fromkeys(_new_spelling(unit, each[1 - side]) for each in written)
    macro = "XLATE_SCALAR_ON_THE_RIGHT" if side == 0 else "XLATE_SCALAR_ON_THE_LEFT"
    _add_after(
        unit, last, macro, _passed(last, side, _new_spelling(unit, written[-1][side])), *names
    )


def _outrank_for_template(unit: Unit, operator: Declaration) -> None:
    """HIP's are more special than a template for any type, so each use needs a plain function."""
    macro = "XLATE_OWN_OPERATOR" if len(operator.parameters) == 2 else "XLATE_OWN_UNARY_OPERATOR"
    for given in operands_given(unit.model, operator) if _is_first_usable(unit, operator) else ():
        operands = [
            _bound_to(unit, parameter, type_.name)
            for parameter, type_ in zip(operator.parameters, given, strict=True)
        ]
        if argument := _first_argument(unit, operator, given, operands):
            _add_after(unit, operator, macro, *operands, argument)
        elif operator.file is unit.model.file:
            message = (
                f"HIP has its own `{operator.name}` for vectors, which wins over this template. "
                "Make its first parameter the type of an operand."
            )
            unit.report(OPERATOR_CLASH, operator.node.site, message)


def _is_first_usable(unit: Unit, operator: Declaration) -> bool:
    """Uses may lie between a prototype and its definition, unless the result is deduced."""
    found = unit.model.declarations_of(operator)
    if "auto" in operator.specifiers or isinstance(found, Unknown):
        return operator.is_definition
    return operator is min(found, key=lambda e: (e.is_definition, e.file.path, e.node.site))


def _bound_to(unit: Unit, parameter: Declaration, type_name: str) -> str:
    if parameter.statement.words <= {"int", parameter.name}:
        return "int"  # a postfix operator may take nothing else
    is_changed = unit.model.is_reference(parameter) and "const" not in parameter.statement.words
    is_only_forwarded = "&&" in parameter.statement.text and unit.model.changes_of(parameter) == []
    return f"{type_name} &" if is_changed and not is_only_forwarded else f"const {type_name} &"


def _first_argument(
    unit: Unit, operator: Declaration, given: tuple[Type, ...], operands: list[str]
) -> str:
    """Of the template. To name it keeps HIP's templates out of the choice."""
    first = next(iter(operator.template_parameters), None)
    for parameter, type_, operand in zip(operator.parameters, given, operands, strict=True):
        wanted = _operand(unit, parameter)
        if isinstance(wanted, Unknown) and wanted.parameter is first:
            return operand if "&&" in parameter.statement.text else type_.name
    return ""
